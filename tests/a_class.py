"""A small lesson with a question of each kind, and files that pupils hand in for it."""

import base64
import csv
import json
from dataclasses import replace
from pathlib import Path

from jeuvie.classroom.marks.services.results import collect
from jeuvie.classroom.marks.store import Settled, read_settled, write_settled
from jeuvie.formats.lesson import lesson_file
from jeuvie.model.lesson.chapter import Lesson
from jeuvie.model.lesson.copies import pupils_copy
from jeuvie.model.lesson.note import Note
from jeuvie.model.lesson.run import Run
from jeuvie.model.lesson.tasks.build import Build
from jeuvie.model.lesson.tasks.choose import Choose
from jeuvie.model.lesson.tasks.give_number import GiveNumber
from jeuvie.model.lesson.tasks.predict import Predict
from jeuvie.model.lesson.tasks.write import Write
from jeuvie.model.lesson.work import Answer, Work
from jeuvie.model.life.boards.surface import new_board

BLINKER = new_board(7, 7).with_cells([(2, 3), (3, 3), (4, 3)])
BLOCK = BLINKER.cleared().with_cells([(1, 1), (1, 2), (2, 1), (2, 2)])
NOTES = {
    "p": Note("Next?", Predict(), id="p", points=2),
    "c": Note("Which?", Choose(("one", "two", "three"), frozenset({1})), id="c"),
    "n": Note("How many?", GiveNumber(59.3, 0.5), id="n"),
    "b": Note("Still?", Build("still"), id="b"),
    "t": Note("Why?", Write(), id="t", points=3, explanation="Because."),
    "v": Note("Your view?", Choose(("yes", "no")), id="v"),
}
ALL_RIGHT = {"p": BLINKER.step(), "c": (1,), "n": 59.3, "b": BLOCK}  # 5 points out of 8.
SEEN = Answer(None, revealed=True)
EARLY, LATE = "2026-01-01T08:00:00+00:00", "2026-01-01T09:00:00+00:00"


def lesson_of(*notes, board=BLINKER):
    return Lesson.of(Run({0: board}, 0, {0: notes}))


def lesson(board=BLINKER, **changes):
    """Each change is a task, a text, a whole note, or None to remove that question."""
    notes = []
    for name, note in {**NOTES, **changes}.items():
        if isinstance(note, Note):
            notes.append(note)
        elif isinstance(note, str):
            notes.append(replace(NOTES[name], text=note))
        elif note is not None:
            notes.append(replace(NOTES[name], task=note))
    return lesson_of(*notes, board=board)


def handed_in(pupil="Zoé", work=None, at="", copy="practice", given=None, **answers):
    """The text of a hand-in. `given` is the lesson that was handed out."""
    answers = {k: a if isinstance(a, Answer) else Answer(a, 1, a) for k, a in answers.items()}
    work = Work(pupil, answers, pupil if work is None else work, at)
    return lesson_file.write("L", pupils_copy(given or lesson(), copy), work)


def write(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text, "utf-8")


def hand_in(path, *arguments, **keywords):
    write(path, handed_in(*arguments, **keywords))


def as_version_3(text):
    return json.dumps({**json.loads(text), "version": 3})


def pasted(text):
    return f"JEUVIE-BEGIN\n{base64.encodebytes(text.encode()).decode()}JEUVIE-END\n"


def folder(name, number):
    return f"class/{name}_{number}_assignsubmission_file"


def results(library, teachers=None, path="class"):
    found = collect("L", teachers or lesson(), [path])
    return replace(found, settled=read_settled(library))


def decide(library, decisions):
    write_settled(library, Settled(decisions=decisions))


def give(library, outcome, given):
    write_settled(library, Settled({claim.key: given for claim in outcome.claims}))


def write_worksheet(rows, *columns):
    """Each row has its number, then a cell for each column. Marks are out of 8."""
    with open("w.csv", "w", encoding="utf-8-sig", newline="") as stream:
        writer = csv.writer(stream)
        writer.writerow(["Identifier", *columns, "Grade", "Maximum Grade"])
        writer.writerows([f"Participant {number}", *cells, "", "8.00"] for number, *cells in rows)


def grades_in(path="out.csv"):
    lines = Path(path).read_text("utf-8-sig").splitlines()[1:]
    return [line.split(",")[-2] for line in lines]
