import sys

from jeuvie.cli import main

sys.exit(main())
