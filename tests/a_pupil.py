"""A short lesson, and what a pupil does with it in the controller."""

from pathlib import Path

from jeuvie.model.lesson.chapter import Chapter, Lesson, Place
from jeuvie.model.lesson.copies import pupils_copy
from jeuvie.model.lesson.note import Note, Role
from jeuvie.model.lesson.run import Run
from jeuvie.model.lesson.tasks.build import Build
from jeuvie.model.lesson.tasks.give_number import GiveNumber
from jeuvie.model.lesson.tasks.predict import Predict
from jeuvie.model.life.boards.surface import new_board
from jeuvie.services.source import Source

ROW = new_board(9, 7).with_cells([(3, 3), (4, 3), (5, 3)])
PREDICT = Note("Next?", Predict(), id="p", hint="Count.", explanation="It turns.", teacher="Wait.")
NUMBER = Note("How many?", GiveNumber(3), id="n", explanation="Three.")
SOLUTION = Note("So.", role=Role.SOLUTION)
LESSON = Lesson(
    (
        Chapter(
            Run({0: ROW}, 6, {0: (Note("Look."),), 2: (Note("Now."), PREDICT), 6: (SOLUTION,)})
        ),
        Chapter(Run({0: ROW}, 0, {0: (NUMBER,)})),
        Chapter(Run({0: ROW.cleared()}, 0, {0: (Note("Still?", Build("still"), id="b"),)})),
    )
)
GATE = Place(0, 2, 1)


def lesson_of(*notes):
    return Lesson.of(Run({0: ROW}, 0, {0: notes}))


def begin(open_app, copy="practice", *answers, at=GATE, lesson=LESSON, pupil="Zoé"):
    """A new window on that copy. `answers` are the options to take when asked."""
    app = open_app()
    app.prompts.answers = set(answers)
    app.prompts.typed = pupil
    app.documents.show(Source("L", pupils_copy(lesson, copy)))
    app.wait()
    if at:
        app.run("go_to_place", at)
    return app


def place(app):
    return app.session.document.state.place


def said(app):
    banner = app.activities.current.banner()
    return f"{banner.detail} | {banner.more}"


def answer(app, task):
    return app.activities.attempt.answer(task)


def summary(app):
    app.run("summary")
    return [(line.state, line.points) for line in app.activities.current.lines]


def hand_in(app, pupil):
    """Returns the file, which is named after the pupil."""
    app.prompts.typed = pupil
    app.prompts.target = Path(f"{pupil}.jeuvie")
    app.prompts.answers.add("Hand in the test")
    app.run("hand_in")
    app.wait()
    return app.prompts.target
