"""What grows with the class, and with the library."""

import io
import random
import zipfile
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path

from measuring import best, peak_megabytes, race, row

from jeuvie.cli import main
from jeuvie.formats.lesson import lesson_file
from jeuvie.model.lesson.chapter import Lesson
from jeuvie.model.lesson.copies import pupils_copy
from jeuvie.model.lesson.run import Run
from jeuvie.model.lesson.work import Answer, Work
from jeuvie.model.life.boards.surface import new_board
from jeuvie.store.database import Database
from jeuvie.store.library import Library

FROZEN = Path(__file__).parents[1] / "frozen"


def hand_in(folder, lesson, pupils):
    """Each with a drawing and a sentence of their own."""
    rng, empty = random.Random(1), lesson.chapters[1].run.start
    Path(folder).mkdir()
    for number in range(pupils):
        drawn = empty.with_cells((rng.randrange(9), rng.randrange(7)) for _ in range(5))
        values = {"suite": drawn, "retour": drawn, "seuil": number, "pourquoi": f"Raison {number}"}
        answers = {task: Answer(value, 1, value) for task, value in values.items()}
        work = Work(f"Élève {number}", answers, str(number))
        lesson_file.save(Path(folder, f"{number}.jeuvie"), "", pupils_copy(lesson, "test"), work)


def marking():
    """The whole command: the table, the spreadsheet and the feedback pages."""
    path = FROZEN / "version-3.jeuvie"
    lesson = lesson_file.read(path.read_text("utf-8")).lesson

    def results(pupils):
        with redirect_stdout(io.StringIO()):
            outputs = "--csv", "table.csv", "--feedback", "pages.zip"
            assert main(["results", str(path), f"class-{pupils}", *outputs]) == 0

    for pupils in (35, 350):
        hand_in(f"class-{pupils}", lesson, pupils)
    many, few = race(partial(results, 350), partial(results, 35), 5)
    row("`jeuvie results` for 350 pupils", many, "35 pupils", few, 10)


def refusing():
    Path("wide.csv").write_text(("0,1," * 2500 + "0\n") * 3890)
    with zipfile.ZipFile("huge.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for number in range(35):
            archive.writestr(f"{number}.jeuvie", bytes(35 << 20))
    for name, command in (
        ("a 39 MB table that is too wide", "info wide.csv"),
        ("a zip of 1.2 GB", "results rules huge.zip"),
    ):
        script = f"from jeuvie.cli import main; assert main({command.split()}) == 1"
        seconds, megabytes = best(partial(peak_megabytes, script), 3)
        row(f"Refusing {name}", seconds, "the limit", 2, 1)
        row("Its peak memory", megabytes, "the limit", 200, 1, "MB")


def measure():
    marking()
    refusing()
    board, times = Lesson.of(Run.of(new_board())), []
    for held in (5000, 1):
        library = Library(Database(Path(f"library-{held}.db")))
        library.add((f"old {n}", board) for n in range(held))
        new = [(f"new {n}", board) for n in range(200)]
        times.append(best(lambda library=library, new=new: library.add(new), 1)[0])
    row("Adding 200 boards to a library of 5,000", times[0], "to an empty one", times[1], None)
