"""A wheel and an install from git each do the main job outside the checkout. Needs pip's index."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from screen import virtual_screen

TESTS = Path(__file__).resolve().parent


def run(*command):
    return subprocess.run(
        list(map(str, command)), check=True, stdout=subprocess.PIPE, text=True
    ).stdout


def check(name, requirement):
    run(sys.executable, "-m", "venv", name)
    scripts = Path(name, "Scripts" if os.name == "nt" else "bin").resolve()
    run(
        scripts / "python", "-m", "pip", "install", "-q", "--disable-pip-version-check", requirement
    )
    package = Path(
        run(scripts / "python", "-c", "import jeuvie; print(jeuvie.__path__[0])").strip()
    )
    assert scripts.parent in package.parents
    assert (package / "py.typed").exists()
    assert list(package.parent.glob("jeuvie-*.dist-info/**/LICENSE.txt"))
    assert run(scripts / "jeuvie", "--version") == run(scripts / "jeuvie-gui", "--version") != ""
    assert "Bords morts" in run(scripts / "jeuvie", "info", "règles", "--lang", "fr")
    assert "done" in run(scripts / "python", TESTS / "main_job.py", name)
    run(scripts / "jeuvie", "portable", f"{name}-key")
    assert "5 cells" in run(
        sys.executable, "-S", f"{name}-key/jeuvie.pyz", "info", "glider", "--lang", "en"
    )
    print(f"{name}: installed, and did the main job")


with tempfile.TemporaryDirectory() as scratch, virtual_screen():
    os.chdir(scratch)
    os.environ.pop("PYTHONPATH", None)
    os.environ["JEUVIE_DB"] = os.path.join(scratch, "jeuvie.db")
    run("git", "clone", "-q", TESTS.parent, "source")
    run(
        sys.executable,
        "-m",
        "pip",
        "wheel",
        "-q",
        "--disable-pip-version-check",
        "--no-deps",
        "./source",
    )
    check("wheel", next(Path().glob("jeuvie-*.whl")))
    check("git", "git+" + TESTS.parent.as_uri())
    os.chdir(TESTS)
