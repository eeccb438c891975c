"""The rule for marks."""

import zipfile

import pytest
from a_class import BLINKER, BLOCK, NOTES, hand_in, lesson, lesson_of

from jeuvie.classroom.marks.services.results import collect
from jeuvie.formats.lesson import lesson_file
from jeuvie.model.lesson.chapter import Chapter
from jeuvie.model.lesson.note import Note
from jeuvie.model.lesson.run import Run
from jeuvie.model.lesson.tasks.give_number import GiveNumber
from jeuvie.model.lesson.work import Answer, mark_of


@pytest.mark.parametrize(
    "answers, first, last, total",
    [
        ({"p": BLINKER.step(), "c": (1,), "n": 59, "b": BLOCK, "v": (0,)}, 5, 5, 8),
        ({"p": Answer(BLINKER.step(), 2, BLOCK), "b": Answer(BLOCK, 5, BLINKER)}, 1, 3, 8),
        ({"c": Answer((1,), 0), "n": Answer(59.3, 2)}, 1, 2, 8),
        ({"c": Answer((1,), 1, (1,), True), "b": Answer(BLOCK, 2, BLINKER, True)}, 0, 2, 8),
        ({"c": Answer((0,), 2, (1,))}, 1, 0, 8),
        ({"c": (1,), "t": "Because."}, 1, 1, 5),
    ],
)
def test_the_rule_for_marks(marked, answers, first, last, total):
    hand_in("class/a.jeuvie", **answers)
    for points, options in ((first, ()), (last, ("--count", "last"))):
        (row,) = marked(*options)
        assert (row["points"], row["total"], row["mark"]) == (points, total, 20 * points / total)
    assert marked("--out-of", 8)[0]["mark"] == 8 * first / total


def test_halves_go_up_and_an_empty_total_has_no_mark(marked):
    assert [mark_of(share, 20) for share in (1 / 16, 5 / 16, 1 / 3)] == [1.3, 6.3, 6.7]
    hand_in("class/a.jeuvie", t="So.")
    assert marked(teachers=lesson_of(NOTES["t"]))[0]["mark"] is None


def test_an_answer_that_waits_is_said_to_be_outside_the_total(jeuvie, marked):
    hand_in("class/a.jeuvie", t="So.")
    marked("--feedback", "f.zip")
    said = "1 answer is still to be marked, and left out of the total"
    assert said in jeuvie("results", "l.jeuvie", "class").out
    assert said in zipfile.ZipFile("f.zip").read("Zoé.html").decode()


def test_each_question_says_who_got_it_and_the_commonest_mistake(jeuvie, marked):
    for number, choice in enumerate([(1,), (2,), (2,), Answer((1,), 2, (0,))]):
        hand_in(f"class/{number}.jeuvie", f"P{number}", c=choice)
    marked()
    said = jeuvie("results", "l.jeuvie", "class").out
    assert "25% got it at once. Commonest wrong answer (2 pupils): three" in said
    assert [line.split()[4] for line in said.splitlines()[1:5]] == list("✓✗✗↻")


def test_a_class_holds_one_lesson_which_is_read_once(monkeypatch):
    for number in range(20):
        hand_in(f"class/{number}.jeuvie", f"P{number}", c=(1,))
    calls, read = [], lesson_file.lesson_in
    monkeypatch.setattr(lesson_file, "lesson_in", lambda c: calls.append(1) or read(c))
    assert len(collect("L", lesson(), ["class"]).rows) == 20
    assert calls == [1]


def test_a_question_added_afterwards_is_outside_the_total(marked):
    hand_in("class/a.jeuvie", c=(1,))
    added = Chapter(Run({0: BLOCK}, 0, {0: (Note("And?", GiveNumber(1), id="late"),)}))
    (row,) = marked(teachers=lesson().spliced(1, 0, added))
    assert (row["tasks"]["late"], row["points"], row["total"]) == ("missing", 1, 8)
