"""What `python -m jeuvie` runs."""

import sys

from jeuvie.cli import main

sys.exit(main())
