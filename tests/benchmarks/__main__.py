"""Us and the peers side by side, on the same work: `python tests/benchmarks [PART...]`.

Needs NumPy, Pillow, bgolly (Debian's golly) and gifsicle. Results are checked to agree.
"""

import os
import platform
import sys
import tempfile
from importlib import import_module
from pathlib import Path

TESTS = Path(__file__).resolve().parent.parent
PARTS = (
    "engine",
    "rules",
    "gifs",
    "decks",
    "laboratory",
    "classroom",
    "programs",
    "window",
    "memory",
)

sys.path[1:1] = [str(TESTS.parent), str(TESTS)]
os.environ["PYTHONPATH"] = os.pathsep.join(sys.path[:3])
print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores\n")
print("| Work | Ours | Against | Ratio | Target |\n|---|---|---|---|---|")
# One screen for all the parts: Tk keeps its connection to a display, even one that has gone.
screen = import_module("screen").virtual_screen("1600x1000")
with screen, tempfile.TemporaryDirectory() as scratch:
    os.chdir(scratch)
    # Child processes start as they do for users: from cached bytecode.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["PYTHONPYCACHEPREFIX"] = os.path.join(scratch, "bytecode")
    os.environ["JEUVIE_DB"] = os.path.join(scratch, "jeuvie.db")
    for part in sys.argv[1:] or PARTS:
        import_module(part).measure()
    os.chdir(TESTS)
