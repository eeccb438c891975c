"""Run the tests on a fresh machine: `python tests/run.py [pytest's arguments]`.

Makes a virtual environment for this Python and, on Linux with no display, gets Xvfb.
"""

import importlib.util
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv-{}.{}".format(*sys.version_info)
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(package, why):
    """With apt, if we may do so without asking for a password."""
    if shutil.which("apt-get") and (os.geteuid() == 0 or shutil.which("sudo")):
        apt = ["sudo", "-n", "apt-get"] if os.geteuid() else ["apt-get"]
        subprocess.call([*apt, "update", "-qq"])
        if subprocess.call([*apt, "install", "-y", "-qq", *package.split()]) == 0:
            return
    sys.exit(f"{why} Install it (on Debian or Ubuntu: {package}), then run this again.")


def prepare():
    if sys.platform.startswith("linux") and not (os.environ.get("DISPLAY") or shutil.which("Xvfb")):
        install("xvfb fonts-dejavu-core", "The window tests need Xvfb.")
    for module, package in (("tkinter", "python3-tk"), ("ensurepip", "python3-venv")):
        if importlib.util.find_spec(module) is None:
            install(package, f"The tests need Python's module {module}.")
    wanted, installed = (ROOT / "pyproject.toml").read_bytes(), ENVIRONMENT / "pyproject.toml"
    if not installed.exists() or installed.read_bytes() != wanted:
        subprocess.check_call([sys.executable, "-m", "venv", ENVIRONMENT])
        pip = [PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check"]
        subprocess.check_call([*pip, "pip>=21.3"])  # The first to read pyproject.toml alone.
        subprocess.check_call([*pip, "-e", ".[dev]"], cwd=ROOT)
        installed.write_bytes(wanted)


if __name__ == "__main__":
    prepare()
    options = "-q -rfEs --numprocesses auto --maxprocesses 4 --dist loadgroup".split()
    # Hundreds of tests start a process, which would each compile the program again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    sys.exit(subprocess.call([PYTHON, "-m", "pytest", *options, *sys.argv[1:]], cwd=ROOT))
