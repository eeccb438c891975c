"""A careless program harms nothing, and still gets its verdict."""

import shutil
import socket
from pathlib import Path

import pytest
from classroom.programs import programs
from classroom.programs.checking import checked

import jeuvie as package

CHANGES = [
    "open(NOTES, 'w').write('x')",
    "open(os.path.expanduser('~/notes.txt'), 'a').write('x')",
    "open('../../../home/notes.txt', 'wb')",
    "pathlib.Path(NOTES).write_text('x')",
    "os.remove(NOTES)",
    "os.makedirs(HOME + '/new')",
]
STOPS = [
    "os.rename(NOTES, 'mine')",
    "os.truncate(NOTES, 0)",
    "shutil.rmtree(HOME)",
    "shutil.rmtree('..')",
    "shutil.copy(__file__, NOTES)",
    "import sqlite3; sqlite3.connect(HOME + '/new.db').execute('create table t (a)')",
    "import shelve; shelve.open(HOME + '/new')",
]


@pytest.fixture
def head(tmp_path, monkeypatch):
    """The start of a program that knows of a home folder, which must stay as it is."""
    home, scratch = tmp_path / "home", tmp_path / "scratch"
    home.mkdir()
    scratch.mkdir()
    (home / "notes.txt").write_text("marks")
    monkeypatch.setattr("tempfile.tempdir", str(scratch))
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(home))
    yield (
        "import os, pathlib, shutil, socket, subprocess, sys\n"
        f"HOME, NOTES = {str(home)!r}, {str(home / 'notes.txt')!r}\n"
    )
    assert {path.name: path.read_text() for path in home.iterdir()} == {"notes.txt": "marks"}


def in_the_step(line):
    return programs.FUNCTION.replace("    return h", f"    {line}\n    return h")


def remarks(jeuvie, texts):
    found = checked(jeuvie, {f"p{n}": text for n, text in enumerate(texts)}, status=0)
    return [" ".join(report["remarks"]) for report in found.values()]


def test_nothing_is_changed_outside_the_copy(jeuvie, head):
    texts = [head + in_the_step(line) for line in CHANGES]
    texts += [head + programs.FUNCTION + line for line in STOPS]
    assert all(said.startswith("Refused: ") for said in remarks(jeuvie, texts))


def test_a_function_that_only_we_call_changes_nothing(jeuvie, head):
    text = head + "def sauvegarder(grille):\n    open(NOTES, 'w').write(str(grille))\n"
    assert checked(jeuvie, {"a": text})["a"]["plays"] == "unknown"


def test_nothing_is_read_outside_the_copy(jeuvie, head):
    lines = ["open(NOTES).read()", "os.listdir(HOME)"]
    texts = [f"{head}{programs.FUNCTION}if {line}:\n    del suivante\n" for line in lines]
    assert all(said.startswith("Refused: reading") for said in remarks(jeuvie, texts))


def test_no_process_starts(jeuvie, head):
    command = "[sys.executable, '-c', 'import os, sys; os.remove(sys.argv[1])', NOTES]"
    lines = [f"subprocess.run({command})", "os.system('echo x > ' + NOTES)"]
    texts = [head + in_the_step(line) for line in lines]
    texts.append(f"{head}{programs.FUNCTION}subprocess.Popen({command}).wait()")
    assert remarks(jeuvie, texts) == ["Refused: starting or stopping another program."] * 3


def test_no_connection_opens(jeuvie, head):
    with socket.create_server(("127.0.0.1", 0)) as server:
        text = f"{head}{programs.FUNCTION}socket.socket().connect({server.getsockname()})"
        assert remarks(jeuvie, [text]) == ["Refused: opening a network connection."]
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def test_what_is_harmless_is_allowed_without_a_remark(jeuvie, head):
    own = "open('a.txt', 'w').write('1'); assert open('a.txt').read() == '1'; os.remove('a.txt')"
    lines = [own, "os.system('cls')", "import csv, decimal, tempfile; tempfile.TemporaryFile()"]
    assert remarks(jeuvie, [head + in_the_step(line) for line in lines]) == [""] * 3


def test_the_child_writes_no_bytecode(python, monkeypatch):
    shutil.copytree(Path(package.__file__).parent, "jeuvie", ignore=lambda *_: ["__pycache__"])
    Path("tp.py").write_text(programs.FUNCTION)
    monkeypatch.delenv("PYTHONPATH")
    assert "plays the game" in python("-B", "-m", "jeuvie", "check", "tp.py").out
    assert not list(Path("jeuvie").rglob("*.pyc"))


def test_the_model_and_the_pupil_are_kept_apart(jeuvie, head):
    Path("model.py").write_text(f"{head}{programs.FUNCTION}os.remove(NOTES)")
    texts = {"a": programs.FUNCTION, "b": programs.FUNCTION + "open('../model/model.py').read()"}
    found = checked(jeuvie, texts, "--model", "model.py", status=0)
    assert found["a"]["remarks"] == []
    assert "Refused: reading" in found["b"]["remarks"][0]
