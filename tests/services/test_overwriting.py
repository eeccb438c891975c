"""No output destroys work that nobody asked to replace."""

import errno
import os
import shutil
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from jeuvie import files, write_board
from jeuvie.errors import JeuvieError
from jeuvie.model.life.boards.surface import new_board

FROZEN = Path(__file__).parents[1] / "frozen"
PROGRAM = "grille = [[0, 1], [1, 1]]\nprint(grille)\n"


@pytest.fixture
def folder():
    shutil.copy(FROZEN / "version-3.jeuvie", "l.jeuvie")
    shutil.copy(FROZEN / "version-3-handed-in.jeuvie", "h.jeuvie")
    Path("cut.jeuvie").write_bytes(Path("h.jeuvie").read_bytes()[:-50])
    for name in ("vie.py", "jeuvie.pyw", "fiche-2.png"):
        Path(name).write_text(PROGRAM)
    Path("in.txt").write_text("8\n4\n4 3\n")
    shutil.make_archive("class", "zip", ".", "h.jeuvie")
    return lambda: {path: path.read_bytes() for path in Path().iterdir() if path.is_file()}


@pytest.mark.parametrize(
    "command, said",
    [
        ("run l.jeuvie -o l.jeuvie", "would replace"),
        ("export l.jeuvie ./l.jeuvie --test", "would replace"),
        ("results l.jeuvie class.zip --feedback class.zip", "would replace"),
        ("export glider h.jeuvie", "a pupil's answers"),
        ("run glider --format rle -o cut.jeuvie", "a pupil's answers"),
        ("run glider -o vie.py", "Python program"),
        ("virus in.txt vie.py", "Python program"),
        ("results l.jeuvie h.jeuvie --csv vie.py", "Python program"),
        ("sheet glider --worksheet -o fiche.png", "fiche-2.png” is in the way"),
        ("portable .", "jeuvie.pyw” is in the way"),
    ],
)
def test_what_is_refused(jeuvie, folder, command, said):
    before = folder()
    assert said in jeuvie(*command.split(), status=1).err
    assert folder() == before


def test_the_api_and_the_window_obey_the_same_rule(folder, ui):
    before = folder()
    with pytest.raises(JeuvieError, match="Python program"):
        write_board(new_board(), "vie.py")
    ui.choose_file("l.jeuvie")
    ui.press("Prepare", "Open", "A file…")
    for name, said in (("l.jeuvie", "would replace"), ("h.jeuvie", "a pupil's answers")):
        ui.choose_file(name)
        ui.press("Hand out…", "Hand out…")
        assert said in ui.texts()
        ui.press("OK", "Close")
    assert folder() == before


@pytest.mark.parametrize(
    "command", ["run glider -o g.py", "export rules r.jeuvie", "sheet glider --worksheet -o s.png"]
)
def test_the_same_command_runs_twice(jeuvie, command):
    assert jeuvie(*command.split()).out == jeuvie(*command.split()).out
    assert os.listdir()


def test_a_board_may_replace_the_file_that_it_came_from(jeuvie):
    Path("g.rle").write_text("3o!")
    jeuvie("run", "g.rle", "-n", 1, "-o", "g.rle")
    assert "o$o$o!" in Path("g.rle").read_text()


def test_the_pages_of_a_longer_run_do_not_stay(jeuvie):
    jeuvie(*"sheet glider --size 8x8 --variants 3 -o s.png".split())
    assert len(os.listdir()) > 3
    jeuvie(*"sheet glider --size 8x8 --worksheet -o s.png".split())
    assert sorted(os.listdir()) == ["s-2.png", "s.png"]


def test_a_file_that_an_antivirus_holds_is_tried_again(monkeypatch):
    refusals, replace = [PermissionError(), PermissionError()], os.replace

    def held(*paths):
        if refusals:
            raise refusals.pop()
        replace(*paths)

    monkeypatch.setattr(os, "replace", held)
    files.write_text(Path("a.txt"), "oui")
    assert Path("a.txt").read_text() == "oui"
    assert not refusals


def test_windows_expands_no_star(jeuvie, monkeypatch):
    for name in ("a[1].rle", "b.rle"):
        Path(name).write_text("3o!")
    monkeypatch.setattr(
        "jeuvie.cli.command.sys", SimpleNamespace(platform="win32", stdout=sys.stdout)
    )
    assert [row["source"] for row in jeuvie("info", "*.rle", "--json").json] == [
        "a[1].rle",
        "b.rle",
    ]


def test_a_closed_pipe_on_windows_is_no_fault(python):
    script = f"""
import builtins, sys
from jeuvie.cli import main
def closed(*_, **__): raise OSError({errno.EINVAL}, "Invalid argument")
builtins.print = closed
sys.exit(main(["info", "glider"]))
"""
    assert python("-c", script, status=1).err == ""
