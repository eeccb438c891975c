"""A class as it is downloaded, what goes back to it, and what is left running."""

import inspect
import io
import os
import re
import signal
import subprocess
import sys
import time
import zipfile
from pathlib import Path

import pytest
from classroom.programs import programs

from jeuvie.classroom.marks.services import class_files
from jeuvie.classroom.programs.services.pupils import read_class
from jeuvie.classroom.programs.services.starters import write_exercise
from jeuvie.exercices import cellule, grille, propagation, virus

TP = programs.FUNCTION


def zipped(files):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return stream.getvalue()


def folder(files):
    for name, data in files.items():
        path = Path("class", name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
    return "class"


@pytest.mark.parametrize(
    "files, pupils, skipped",
    [
        (
            {"consignes.py": TP, "a/tp.py": TP, "b/x/y/z/t/tp.py.txt": TP, "c/tp.pdf": ""},
            {"a": ["tp.py"], "b": ["tp.py.txt"], "c": ["tp.pdf"]},
            ["consignes.py"],
        ),
        ({"1G/tp/a/t.py": TP, "1G/tp/b/u.py": TP}, {"a": ["t.py"], "b": ["u.py"]}, []),
        (
            {"a_b.py": TP, "a_b(1).py": TP, "c_d.ipynb": "{}", "rapport.txt": "", "e.pdf": ""},
            {"a_b": ["a_b.py"], "a_b(1)": ["a_b(1).py"], "c_d": ["c_d.ipynb"]},
            ["e.pdf"],
        ),
        ({"jeu.py": "import Outils", "outils.py": TP}, {"class": ["jeu.py", "outils.py"]}, []),
        ({"virus.py": TP, "virus (1).py": TP}, {"class": ["virus (1).py", "virus.py"]}, []),
        ({"src/a.py": TP, "tests/b.py": TP}, {"class": ["a.py", "b.py"]}, []),
        (
            {"a.py": "import outils\n" + TP, "b.py": "import outils\n" + TP, "outils.py": ""},
            {"a": ["a.py", "outils.py"], "b": ["b.py", "outils.py"]},
            [],
        ),
        (
            {
                "Zoé B_1_assignsubmission_file_/t.zip": zipped(
                    {"t/tp.py": TP, "__MACOSX/x.py": ""}
                ),
                "Ali_2_assignsubmission_file_cellule.py": TP,
                "Ali_2_assignsubmission_file_grille.py": TP,
            },
            {"Ali": ["cellule.py", "grille.py"], "Zoé B": ["tp.py"]},
            [],
        ),
        ({"a.zip": zipped({"t.py": TP}), "b.zip": "junk"}, {"a": ["t.py"], "b": ["b.zip"]}, []),
    ],
)
def test_whose_files_are_whose(files, pupils, skipped):
    Path("class.zip").write_bytes(zipped(files))
    for path in (folder(files), "class.zip"):
        found = read_class(path)
        names = {p.name: sorted(f.parts[-1] for f in p.files if f.parts[-1]) for p in found.pupils}
        assert (names, found.skipped) == (pupils, skipped)


def test_the_worked_copy_beats_the_untouched_starter(jeuvie):
    write_exercise("virus", Path("done"), solution=True)
    write_exercise("virus", Path("pupil"), solution=False)
    Path("done/virus.py").rename("pupil/virus (1).py")
    (report,) = jeuvie("check", "pupil", "--json").json
    assert report["plays"] == "right"
    assert report["skipped"] == []


def test_feedback_goes_back_to_moodle(jeuvie, tmp_path, monkeypatch):
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(scratch))
    files = {
        "<b>A_1_assignsubmission_file/../../../out.py": TP,
        "B_2_assignsubmission_file_Src/Outils.py": programs.COUNT,
        "B_2_assignsubmission_file_tp.py": programs.WRONG["birth-count"].replace(
            programs.COUNT, "from src.outils import *\n"
        ),
    }
    Path("moodle.zip").write_bytes(zipped(files))
    out = jeuvie("check", "moodle.zip", "--feedback", "back.zip", status=1).out
    assert "Commonest mistakes: wrong count for a birth (1)" in out
    assert not list(scratch.iterdir())
    assert not list(tmp_path.rglob("out.py"))
    with zipfile.ZipFile("back.zip") as archive:
        first = archive.read("<b>A_1_assignsubmission_file_jeuvie.html").decode()
        second = archive.read("B_2_assignsubmission_file_jeuvie.html").decode()
    assert "&lt;b&gt;A" in first
    assert "<b>" not in first
    assert "✓ plays the game" in first
    assert "needed for a birth" in second
    assert "<table>" in second


@pytest.mark.skipif(sys.platform == "win32", reason="no SIGHUP")
@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM", "SIGKILL"])
def test_neither_the_child_nor_its_copy_outlives_the_checker(tmp_path, name):
    holds = "import os\nos.mkfifo('alive')\nf = open('alive', 'w')\nf.write('x')\nf.flush()\n"
    Path("tp.py").write_text(TP + holds + "sum(range(10**12))\n")
    command = [sys.executable, "-m", "jeuvie", "check", "tp.py"]

    def wait_for(data):
        deadline = time.monotonic() + 20
        while True:
            try:
                if os.read(reader, 1) == data:
                    return
            except BlockingIOError:
                pass
            assert time.monotonic() < deadline
            time.sleep(0.02)

    with subprocess.Popen(command, env={**os.environ, "TMPDIR": str(tmp_path)}) as checker:
        deadline = time.monotonic() + 20
        while not (pipes := list(tmp_path.glob("jeuvie-*/code/alive"))):
            assert time.monotonic() < deadline
            time.sleep(0.02)
        reader = os.open(pipes[0], os.O_RDONLY | os.O_NONBLOCK)
        wait_for(b"x")
        assert list(tmp_path.glob("jeuvie-*/code/tp.py"))
        checker.send_signal(getattr(signal, name))
    wait_for(b"")  # The pipe's last writer has gone.
    os.close(reader)
    deadline = time.monotonic() + 20
    while list(tmp_path.glob("jeuvie-*")):
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_an_oversized_folder_is_refused_and_is_no_pupil(jeuvie, monkeypatch):
    monkeypatch.setattr(class_files, "MAX_FILES", 2)
    folder({f"{name}/tp.py": TP for name in "abc"})
    alone = jeuvie("check", "class", "--csv", "a.csv", status=1)
    assert not alone.out
    assert alone.err.startswith("“class” is too much")
    assert not Path("a.csv").exists()
    among = jeuvie("check", "class", "class/a", "--json", status=1)
    assert [(r["pupil"], r["passed"]) for r in among.json] == [("a", True)]
    assert among.err == alone.err


def test_a_starter_folder_checks_itself_with_nothing_installed(python, monkeypatch):
    write_exercise("life", Path("made"), solution=True)
    Path("made").rename("moved é")
    Path("moved é/brouillon.py").write_text("print(1)")
    monkeypatch.delenv("PYTHONPATH")
    out = python("-S", "moved é/verifier.py").out
    assert "23/23" in out
    assert "joue correctement" in out
    assert "brouillon" not in out
    assert "Quand on appelle Grille.jeu() puis Grille.actualise(), le programme suit" in out
    assert "11. " in Path("moved é/ENONCE.txt").read_text("utf-8")


def test_the_table_never_replaces_a_pupils_work(jeuvie):
    for name in ("ana.py", "bob.py"):
        Path(name).write_text("x = 1")
    assert "is a Python program" in jeuvie("check", "--csv", "ana.py", "bob.py", status=1).err
    assert Path("ana.py").read_text() == "x = 1"


def test_no_solution_can_be_taken_from_a_starter_folder(python, monkeypatch):
    write_exercise("life", Path("tp"), solution=False)
    with zipfile.ZipFile("tp/jeuvie.pyz") as archive:
        handed = b"".join(map(archive.read, archive.namelist()))
    handed += b"".join(path.read_bytes() for path in Path("tp").glob("*.py"))
    for module in (cellule, grille, propagation, virus):
        lines = [line.strip() for line in inspect.getsource(module).splitlines()]
        bodies = [line for line in lines if re.match(r"(return|if|for) .{35}", line)]
        assert bodies
        assert not [line for line in bodies if line.encode() in handed]
    monkeypatch.delenv("PYTHONPATH")
    for command in (["exercise", "life", "out", "--solution"], ["propagation"], ["virus"]):
        assert "no solutions" in python("-S", "tp/jeuvie.pyz", *command, status=1).err
    assert "0/23" in python("-S", "tp/verifier.py").out
    write_exercise("life", Path("done"), solution=True)
    for name in ("cellule.py", "grille.py"):
        Path("done", name).replace(Path("tp", name))
    no_window = "import runpy, sys; sys.modules['tkinter'] = None; "
    observer = no_window + "runpy.run_path('tp/observer.py', run_name='__main__')"
    assert "Aucune différence en 100" in python("-S", "-c", observer).out
