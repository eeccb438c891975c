"""Checking the programs of a class."""

import io
import json
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path

from measuring import race, row

from jeuvie.classroom.programs.services.starters import write_exercise
from jeuvie.cli import main

SAMPLES = Path(__file__).parents[1] / "classroom/programs/own/samples"
PUPILS = 30


def joined(*names):
    return "\n".join((SAMPLES / name).read_text("utf-8") for name in names)


def check(folder, questions, *options):
    """The whole command. Every pupil is right, so that every case is run."""
    with redirect_stdout(io.StringIO()) as printed:
        assert main(["check", folder, "--json", *options]) == 0
    reports = list(map(json.loads, printed.getvalue().splitlines()))
    assert len(reports) == PUPILS
    assert len(reports[0]["questions"]) >= questions


def measure():
    Path("model.py").write_text(joined("mines-2/solution.py", "sand-2/solution.py"), "utf-8")
    work = joined("mines-2/class/right_sets.py", "sand-2/class/right_stack.py")
    write_exercise("life", Path("life"), solution=True)
    for number in range(PUPILS):
        Path(f"own/pupil {number}").mkdir(parents=True)
        Path(f"own/pupil {number}/tp.py").write_text(work, "utf-8")
        Path(f"ours/pupil {number}").mkdir(parents=True)
        for name in ("cellule.py", "grille.py", "main.py"):
            Path(f"ours/pupil {number}", name).write_bytes(Path("life", name).read_bytes())
    against_the_model = partial(check, "own", 10, "--model", "model.py")
    own, ours = race(against_the_model, partial(check, "ours", 10), 2)
    row("Checking 30 pupils against a model of ten functions", own, "our Game of Life", ours, 1)
