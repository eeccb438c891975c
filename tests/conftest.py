import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from screen import virtual_screen

from jeuvie.cli import main
from jeuvie.i18n import set_language
from jeuvie.render.drawing import font, lettering, typesetting
from jeuvie.render.writers import letters
from jeuvie.store.database import Database
from jeuvie.store.library import Library

ROOT = Path(__file__).resolve().parent.parent


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Windows take turns: on a real screen they would steal each other's focus."""
    for item in items:
        if "screen" in item.fixturenames:
            item.add_marker(pytest.mark.xdist_group("screen"))


@pytest.fixture(autouse=True)
def database(tmp_path, monkeypatch):
    """Every test has its own folder and library, and speaks English."""
    path = tmp_path / "store" / "jeuvie.db"
    monkeypatch.setenv("JEUVIE_DB", str(path))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(ROOT), str(ROOT / "tests")]))
    monkeypatch.chdir(tmp_path)
    set_language("en")
    return path


@pytest.fixture
def library(database):
    return Library(Database(database))


@pytest.fixture
def jeuvie(capsys):
    """Runs the command line in this process."""

    def run(*arguments, status=0):
        returned = main([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        assert returned == status, err
        assert "unexpected" not in err, err
        lines = [json.loads(line) for line in out.splitlines()] if "--json" in arguments else None
        return SimpleNamespace(out=out, err=err, json=lines)

    return run


@pytest.fixture
def python():
    """Runs a real Python process."""

    def run(*arguments, status=0, typed="", **options):
        command = [sys.executable, *map(str, arguments)]
        done = subprocess.run(
            command, input=typed.encode(), capture_output=True, timeout=200, **options
        )
        out, err = (
            data.decode("utf-8", "replace").replace("\r\n", "\n")
            for data in (done.stdout, done.stderr)
        )
        assert done.returncode == status, out + err
        return SimpleNamespace(out=out, err=err)

    return run


@pytest.fixture(scope="session")
def screen():
    with virtual_screen():
        yield


@pytest.fixture
def open_window(screen, database):
    from driver import Driver

    opened = []

    def open_one():
        opened.append(Driver(database))
        return opened[-1]

    yield open_one
    for driver in opened:
        driver.close()


@pytest.fixture
def ui(open_window):
    """A window on an empty torus."""
    driver = open_window()
    driver.key("Control-n")
    return driver


@pytest.fixture
def tool():
    """Runs a program that reads our files. `.ci/run` installs them all, and skips nothing."""

    def run(name, *arguments):
        if not shutil.which(name):
            assert not os.environ.get("JEUVIE_ALL_TESTS"), f"{name} is missing"
            pytest.skip(f"{name} is not installed")
        command = [name, *map(str, arguments)]
        return subprocess.run(command, capture_output=True, check=True).stdout.decode()

    return run


@pytest.fixture
def fonts(monkeypatch):
    """Lets a test choose the fonts that the system seems to have."""

    def forget():
        for remembered in (
            font._font_files,
            font.system_font,
            font.letter_of,
            lettering.advance,
            lettering.wrapped,
            typesetting.typeset,
            letters.lettered,
        ):
            remembered.cache_clear()

    def choose(*folders):
        monkeypatch.setattr(font, "_folders", lambda: folders)
        forget()

    yield choose
    forget()


@pytest.fixture
def open_app(database):
    """The controller, with no window."""
    from fakes import Headless

    opened = []

    def open_one():
        opened.append(Headless(database))
        return opened[-1]

    yield open_one
    for app in reversed(opened):
        app.close()
        assert not app.time.pending
