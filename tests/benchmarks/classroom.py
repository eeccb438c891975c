"""What grows with the class, and with the library."""

import random
from pathlib import Path

from measuring import best, race, row

from jeuvie.classroom.marks.services.results import collect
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


def measure():
    lesson = lesson_file.read((FROZEN / "version-3.jeuvie").read_text("utf-8")).lesson
    for pupils in (30, 300):
        hand_in(f"class-{pupils}", lesson, pupils)
    many, few = race(*(lambda n=n: collect("", lesson, [f"class-{n}"]).rows for n in (300, 30)), 5)
    row("Marking 300 pupils", many, "30 pupils", few, 10)
    board, times = Lesson.of(Run.of(new_board())), []
    for held in (5000, 1):
        library = Library(Database(Path(f"library-{held}.db")))
        library.add((f"old {n}", board) for n in range(held))
        new = [(f"new {n}", board) for n in range(200)]
        times.append(best(lambda library=library, new=new: library.add(new), 1)[0])
    row("Adding 200 boards to a library of 5,000", times[0], "to an empty one", times[1], None)
