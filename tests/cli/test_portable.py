"""The USB copy, on a Python with nothing added, away from the checkout."""

import ast
import os
import shutil
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

TESTS = Path(__file__).parents[1]


@pytest.fixture
def key(jeuvie, tmp_path, monkeypatch):
    folder = tmp_path / "Clé de l’école"
    jeuvie("portable", folder)
    for variable in ("PYTHONPATH", "JEUVIE_DB"):
        monkeypatch.delenv(variable)
    for variable in ("XDG_DATA_HOME", "XDG_CACHE_HOME", "APPDATA", "LOCALAPPDATA", "HOME"):
        monkeypatch.setenv(variable, str(tmp_path / "home"))
    return folder


def test_everything_is_in_the_copy(key, python):
    assert sorted(os.listdir(key)) == ["jeuvie.bat", "jeuvie.pyw", "jeuvie.pyz", "saves"]
    program = "-S", key / "jeuvie.pyz"
    assert "Enregistré" in python(*program, "save", "règles", "Cours", "--lang", "fr").out
    assert "Cours" in python("-S", key / "jeuvie.pyw", "list").out
    assert (key / "saves" / "jeuvie.db").exists()
    python(*program, "exercise", "virus", "tp", "--solution")
    assert "7/7" in python(*program, "check", "tp").out
    python(*program, "portable", "second")
    assert "5 cells" in python("-S", "second/jeuvie.pyz", "info", "planeur").out


def test_the_copy_does_the_main_job(key, screen, python, monkeypatch, tmp_path):
    monkeypatch.setenv("PYTHONPATH", str(key / "jeuvie.pyz"))
    assert "done" in python("-S", TESTS / "main_job.py", tmp_path).out


def test_it_is_unpacked_once_even_by_several_at_a_time(key, python, tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    with ThreadPoolExecutor(4) as pool:
        runs = pool.map(lambda _: python("-S", key / "jeuvie.pyz", "info", "glider"), range(4))
        assert all("5 cells" in run.out for run in runs)
    (package,) = (tmp_path / "home").rglob("jeuvie/*/jeuvie")
    assert os.listdir(package.parents[1]) == [package.parent.name]
    assert list(package.glob("__pycache__/*.pyc"))
    shutil.rmtree(package)
    assert "5 cells" in python("-S", key / "jeuvie.pyz", "info", "glider").out
    assert package.exists()


def test_a_cache_that_lost_a_file_or_its_content_is_mended(key, python, tmp_path):
    command = "-S", key / "jeuvie.pyz", "info", "glider"
    python(*command)
    (module,) = (tmp_path / "home").rglob("jeuvie/cli/console.py")
    whole = module.read_bytes()
    for damage in (module.unlink, lambda: module.write_bytes(b"")):
        damage()
        assert "5 cells" in python(*command).out
        assert module.read_bytes() == whole


def test_old_versions_leave_the_cache(key, python, tmp_path):
    command = "-S", key / "jeuvie.pyz", "--version"
    python(*command)
    (package,) = (tmp_path / "home").rglob("jeuvie/*/jeuvie")
    cache = package.parents[1]

    def left_among(days_unused):
        for name, days in days_unused.items():
            (cache / name / "jeuvie").mkdir(parents=True, exist_ok=True)
            os.utime(cache / name, (time.time() - days * 24 * 3600,) * 2)
        python(*command)
        return set(os.listdir(cache)) - {package.parent.name}

    first, second, third = (digit * 16 for digit in "123")
    assert left_among({first: 3, second: 2, third: 1, "tmpkilled_1": 1}) == {second, third}
    assert left_among({second: 40, "mine": 400, "tmpin_use_1": 0}) == {third, "mine", "tmpin_use_1"}
    assert package.exists()


def test_it_runs_where_no_cache_can_be_written(key, python, tmp_path):
    (tmp_path / "home").touch()  # Nothing can be written into this, even by root.
    assert "Enregistré" in python(key / "jeuvie.pyz", "save", "glider", "a", "--lang", "fr").out
    assert (key / "saves" / "jeuvie.db").exists()


def test_with_no_writable_saves_it_uses_the_users_folder(key, python, tmp_path):
    shutil.rmtree(key / "saves")
    (key / "saves").touch()  # Nothing can be written into this, even by root.
    python("-S", key / "jeuvie.pyz", "save", "glider", "a")
    assert len(list((tmp_path / "home").rglob("jeuvie.db"))) == 1


def test_the_copy_writes_a_web_page(key, python):
    python("-S", key / "jeuvie.pyz", "page", "rules", "-o", "page.html")
    assert "addEventListener" in Path("page.html").read_text(encoding="utf-8")


def test_an_update_spares_a_program_that_is_running_and_does_not_grow(key, python, jeuvie):
    size = (key / "jeuvie.pyz").stat().st_size
    jeuvie("portable", key)
    assert (key / "jeuvie.pyz").stat().st_size == size
    script = """
import runpy, sys
from contextlib import suppress
with suppress(SystemExit):
    runpy.run_path(sys.argv.pop(1), run_name="__main__")
open(sys.argv[-1], "wb").close()
from jeuvie.cli import main
sys.exit(main(["gif", "glider", "-o", "a.gif"]))
"""
    archive = key / "jeuvie.pyz"
    python("-S", "-c", script.replace("sys.argv[-1]", repr(str(archive))), archive, "--version")
    assert Path("a.gif").read_bytes().startswith(b"GIF89a")


def test_an_old_python_is_told_which_is_needed(key, python):
    with zipfile.ZipFile(key / "jeuvie.pyz") as archive:
        for name in ("__main__.py", "jeuvie/__init__.py", "jeuvie/too_old.py"):
            assert b"__future__" not in archive.read(name)
            ast.parse(archive.read(name), feature_version=(3, 4))
    old = "import sys; sys.path[0] = sys.argv[1]; sys.version_info = 3, 7, 9; import jeuvie"
    assert (
        "needs Python 3.8 or later. This is 3.7"
        in python("-c", old, key / "jeuvie.pyz", status=1).err
    )
