"""Nothing that a test withholds is in its file, its page or its paper, whatever the lesson."""

import random
from itertools import count
from pathlib import Path

import pytest
from oracle import evolve

from jeuvie.content.lessons import LESSONS
from jeuvie.formats.lesson import lesson_file
from jeuvie.model.lesson.chapter import TEST, About, Chapter, Lesson, Overlay, Staging
from jeuvie.model.lesson.copies import pupils_copy
from jeuvie.model.lesson.faults import faults_of
from jeuvie.model.lesson.note import Mark, Note, Role
from jeuvie.model.lesson.run import Run
from jeuvie.model.lesson.tasks.build import Build
from jeuvie.model.lesson.tasks.choose import Choose
from jeuvie.model.lesson.tasks.give_number import GiveNumber
from jeuvie.model.lesson.tasks.predict import Predict
from jeuvie.model.lesson.tasks.write import Write
from jeuvie.model.life.boards.surface import new_board

EMPTY = new_board(9, 8, "torus")
ROW = EMPTY.with_cells([(3, 3), (4, 3), (5, 3)])
EXAMPLE = EMPTY.with_cells([(1, 1), (2, 1), (1, 2), (3, 2), (2, 3)])  # A boat.
COMMANDS = (
    "export l.jeuvie t.jeuvie --test",
    "page l.jeuvie --test -o t.html",
    "sheet l.jeuvie --pupil -o t.pdf",
)


class RandomLesson:
    """Each text is a word of its own, listed as `given` or `withheld` as it is made."""

    def __init__(self, seed):
        self.rng = random.Random(seed)
        self.numbers = count(70_000_001, 1009)
        self.given = []
        self.withheld = []
        chapters = [self.chapter() for _ in range(self.rng.randint(1, 3))]
        opening = Chapter(Run({0: ROW}, 0, {0: (Note(self.word(self.given)),)}))
        self.lesson = Lesson((opening, *chapters), About(preparation=self.word(self.withheld)))

    def word(self, words):
        words.append(f"word{next(self.numbers)}")
        return words[-1]

    def board(self):
        return EMPTY.with_cells((self.rng.randrange(9), self.rng.randrange(8)) for _ in range(30))

    def chapter(self):
        run = Run.of(self.board(), 6)
        if self.rng.random() < 0.4:
            run = run.edited(self.rng.randint(1, 4), self.board()).extended(6)
        for _ in range(self.rng.randint(1, 6)):
            frame = self.rng.randint(0, 6)
            run = run.with_notes(frame, [*run.notes.get(frame, ()), self.note()])
        return Chapter(run)

    def note(self):
        teacher = self.word(self.withheld)
        role = self.rng.choice([None, None, None, *Role])
        if role:
            mark = Mark(((2, 2),), label=self.word(self.withheld))
            return Note(self.word(self.withheld), marks=(mark,), teacher=teacher, role=role)
        text = self.word(self.given)
        if self.rng.random() < 0.4:
            return Note(text, teacher=teacher)
        hint = self.word(self.withheld)
        explanation = self.word(self.withheld)
        return Note(text, self.task(), id=text, hint=hint, explanation=explanation, teacher=teacher)

    def task(self):
        kind = self.rng.choice([Predict, Predict, GiveNumber, Choose, Build, Write])
        if kind is Predict:
            return Predict(self.rng.randint(1, 2))
        if kind is GiveNumber:
            right = next(self.numbers)
            self.withheld.append(str(right))
            return GiveNumber(right, 0.5)
        if kind is Choose:
            return Choose((self.word(self.given), self.word(self.given)), frozenset({1}))
        if kind is Build:
            return Build("still", example=EXAMPLE)
        return Write()


def shows_a_solution(lesson):
    """By counting neighbours: whether a note stands on the way to an earlier prediction's end."""
    for asked, note in lesson.notes.items():
        if isinstance(note.task, Predict):
            steps = range(1, note.task.steps + 1)
            on_the_way = [evolve(lesson.board_at(asked), step) for step in steps]
            for place in lesson.notes:
                is_later = place.chapter == asked.chapter and place.frame > asked.frame
                if is_later and set(lesson.board_at(place).cells()) in on_the_way:
                    return True
    return False


@pytest.mark.parametrize("seed", range(24))
def test_nothing_withheld_is_in_the_file_the_page_or_the_paper(jeuvie, tool, seed):
    made = RandomLesson(seed)
    lesson_file.save(Path("l.jeuvie"), "L", made.lesson)
    if any(faults_of(made.lesson, TEST)):
        for command in COMMANDS:
            assert "shows the solution of" in jeuvie(*command.split(), status=1).err
        assert not list(Path().glob("t.*"))
        return
    for command in COMMANDS:
        jeuvie(*command.split())
    file = Path("t.jeuvie").read_text("utf-8")
    page = Path("t.html").read_text("utf-8")
    for text in (file, page, tool("pdftotext", "t.pdf", "-")):
        assert [word for word in made.withheld if word in text] == []
        assert [word for word in made.given if word not in text] == []
    for key in ('"right"', '"tolerance"', '"example"'):
        assert key not in file
    copy = lesson_file.read(file).lesson
    assert not shows_a_solution(copy)
    for task, place in made.lesson.tasks.items():
        assert copy.board_at(copy.tasks[task]) == made.lesson.board_at(place)


def test_the_random_lessons_are_both_refused_and_accepted():
    refused = [seed for seed in range(24) if any(faults_of(RandomLesson(seed).lesson, TEST))]
    assert 3 <= len(refused) <= 12


def after_a_prediction(frame, later, points=1):
    prediction = Note("Next?", Predict(), id="p", points=points)
    return Lesson.of(Run({0: ROW}, 5, {0: (prediction,), frame: (later,)}))


@pytest.mark.parametrize(
    ("lesson", "is_refused"),
    [
        (after_a_prediction(1, Note("Look.")), True),
        (after_a_prediction(2, Note("Back at the start.")), False),
        (after_a_prediction(3, Note("The blinker is at its solution again.")), True),
        (after_a_prediction(1, Note("Why?", Write(), id="w")), True),
        (after_a_prediction(1, Note("Words alone.", board=False)), False),
        (after_a_prediction(1, Note("So.", role=Role.SOLUTION)), False),
        (after_a_prediction(1, Note("Look."), points=0), False),
    ],
)
def test_a_later_note_may_not_show_a_marked_predictions_solution(lesson, is_refused):
    assert any(faults_of(lesson, TEST)) == is_refused
    assert not any(faults_of(lesson, "practice"))


def test_the_refusal_names_both_notes(jeuvie):
    lesson_file.save(Path("l.jeuvie"), "L", after_a_prediction(1, Note("Look.")))
    said = jeuvie(*COMMANDS[0].split(), status=1).err
    assert "the note “Look.” shows the solution of “Next?”" in said


def test_a_solution_that_was_drawn_goes_with_its_note():
    solution = Note("A boat.", role=Role.SOLUTION)
    notes = {0: (Note("Build.", Build("still"), id="b"),), 2: (solution,), 4: (Note("Now."),)}
    drawn_later = Chapter(Run({0: EMPTY, 2: EXAMPLE, 4: ROW}, 4, notes))
    drawn_apart = Chapter(Run({0: EXAMPLE}, 0, {0: (solution,)}), "The boat")
    (chapter,) = pupils_copy(Lesson((drawn_later, drawn_apart)), TEST).chapters
    assert list(chapter.run.boards.values()) == [EMPTY, ROW]
    assert chapter.run.generation(max(chapter.run.notes)) == drawn_later.run.generation(4)


def test_births_and_deaths_are_not_shown_beside_a_prediction():
    run = Run({0: ROW}, 0, {0: (Note("Next?", Predict(), id="p"), Note("Take your time."))})
    lesson = Lesson((Chapter(run, staging=Staging(overlays=frozenset({Overlay.FATES}))),))
    assert not pupils_copy(lesson, TEST).chapters[0].staging.overlays


@pytest.mark.parametrize("built_in", LESSONS, ids=lambda each: each.names[0])
def test_each_built_in_lesson_makes_a_test(built_in):
    lesson = built_in.lesson
    copy = pupils_copy(lesson, TEST)
    assert list(faults_of(lesson, TEST)) == []
    assert list(copy.tasks) == list(lesson.tasks)
    assert len(copy.chapters) == len(lesson.chapters)
