"""Which of the teacher's questions an answer is for: known by its fingerprint, or else asked."""

import zipfile
from dataclasses import replace
from pathlib import Path

import pytest
from a_class import (
    ALL_RIGHT,
    BLINKER,
    BLOCK,
    NOTES,
    decide,
    give,
    hand_in,
    lesson,
    lesson_of,
    results,
)

from jeuvie.classroom.marks.services.doubts import Ruling
from jeuvie.classroom.marks.store import Given
from jeuvie.content.lessons import LESSONS, find
from jeuvie.model.lesson.chapter import Chapter
from jeuvie.model.lesson.copies import pupils_copy
from jeuvie.model.lesson.note import Mark, Note
from jeuvie.model.lesson.run import Run
from jeuvie.model.lesson.tasks.build import Build
from jeuvie.model.lesson.tasks.choose import Choose
from jeuvie.model.lesson.tasks.give_number import GiveNumber
from jeuvie.model.lesson.tasks.predict import Predict
from jeuvie.model.lesson.tasks.write import Write
from jeuvie.model.lesson.work import Answer, Work
from jeuvie.services.matching import carried_over
from jeuvie.services.questions import questions_of

REORDERED = Choose(("two", "three", "one"), frozenset({0}))
RINGED = replace(NOTES["n"], marks=(Mark(((1, 1),)),))


@pytest.mark.parametrize("copy", ["practice", "test"])
@pytest.mark.parametrize(
    "teachers, statuses",
    [
        (lesson(c=REORDERED), "right right right right"),
        (lesson(c=Choose(("one", "two", "three"), frozenset({0}))), "right wrong right right"),
        (lesson(n=GiveNumber(4)), "right right wrong right"),
        (lesson(n=" How\n many\N{NO-BREAK SPACE}? "), "right right right right"),
        (lesson(n="How many now?"), "right right answered right"),
        (lesson(n=RINGED), "right right answered right"),
        (lesson(c=Choose(("one", "2", "three"), frozenset({1}))), "right answered right right"),
        (lesson(n=Write(), p=Predict(2)), "answered right answered right"),
        (lesson(b=Build("still", cells=(4, 4))), "right right right answered"),
        (lesson(BLINKER.step()), "answered answered answered answered"),
    ],
)
def test_a_question_that_was_corrected_afterwards(marked, teachers, statuses, copy):
    hand_in("class/a.jeuvie", copy=copy, **ALL_RIGHT)
    (row,) = marked(teachers=teachers)
    assert [row["tasks"][task] for task in "pcnb"] == statuses.split()
    assert row["copy"] == copy
    assert row["provisional"] == ("answered" in statuses)


def test_a_fingerprint_never_changes():
    """The library keeps marks under it."""
    found = [question.fingerprint for question in questions_of(lesson(n=RINGED), None)]
    assert [fingerprint[:8] for fingerprint in found] == [
        "5716e125",
        "96152dcd",
        "5407664f",
        "d4f7831e",
        "f4c6946e",
        "27b86d5e",
    ]


def test_a_test_saved_under_another_name_is_not_marked_by_the_first(sent):
    def test(generation, right):
        return lesson_of(Note(f"How many at generation {generation}?", GiveNumber(right), id="a1"))

    hand_in("class/a.jeuvie", "Zoé", given=test(40, 7), copy="test", a1=7)
    hand_in("class/b.jeuvie", "Ali", given=test(40, 7), copy="test", a1=5)
    grades, said = sent(rows=[(1, "Zoé"), (2, "Ali")], teachers=test(20, 5))
    assert grades == ["", ""]
    assert "In their copy: How many at generation 40?" in said
    assert "In the lesson: How many at generation 20?" in said
    assert "Zoé: waits for the teacher. Question 1 has changed" in said


def test_the_id_and_the_order_are_not_in_the_fingerprint(marked):
    hand_in("class/a.jeuvie", **ALL_RIGHT)
    swapped = {"p": "c", "c": "n", "n": "b", "b": "p", "t": "1.0", "v": "x"}
    notes = [replace(note, id=swapped[name]) for name, note in reversed(NOTES.items())]
    (row,) = marked(teachers=lesson_of(*notes))
    assert (row["points"], row["total"], row["provisional"]) == (5, 8, False)


def test_only_the_id_tells_twins_apart(marked):
    def twins(*ids):
        return lesson_of(*(Note("And?", GiveNumber(ord(name)), id=name) for name in ids))

    hand_in("class/a.jeuvie", given=twins("a", "b"), a=ord("a"), b=0)
    assert marked(teachers=twins("b", "a"))[0]["tasks"] == {"b": "wrong", "a": "right"}
    assert "another lesson" in marked(teachers=twins("x", "y"))[0]["error"]


@pytest.mark.parametrize(
    "other",
    [
        Note("How many?", GiveNumber(59.3), id="x", marks=RINGED.marks),
        Note("How many cells?", GiveNumber(59.3, 0.5), id="x"),
        Note("How many?", Write(), id="x"),
    ],
)
def test_a_likeness_is_no_evidence(marked, other):
    hand_in("class/a.jeuvie", **ALL_RIGHT)
    (row,) = marked(teachers=lesson(n=other))
    assert (row["tasks"]["x"], row["provisional"]) == ("missing", True)


def test_reworded_questions_are_the_same_if_the_teacher_says_so(sent):
    hand_in("class/a.jeuvie", **ALL_RIGHT)
    reworded = lesson(n="How many now?", c=replace(NOTES["c"], text="Which one?", task=REORDERED))
    grades, said = sent(teachers=reworded)
    assert grades == [""]
    assert "add --reworded same" in said
    assert sent("--reworded", "same", teachers=reworded)[0] == ["5.0"]
    assert sent("--reworded", "same", teachers=lesson(p=Predict(2)))[0] == [""]


@pytest.mark.parametrize(
    "ruling, status, points, total, provisional",
    [
        (Ruling.SAME, "right", 5, 8, False),
        (Ruling.BY_HAND, "answered", 4, 7, True),
        (Ruling.LEAVE_OUT, "answered", 4, 7, False),
    ],
)
def test_each_ruling(marked, library, ruling, status, points, total, provisional):
    hand_in("class/a.jeuvie", **ALL_RIGHT)
    teachers = lesson(n="How many now?")
    (case,) = results(library, teachers).cases
    decide(library, case.deciding(ruling))
    hand_in("class/late.jeuvie", "Ali", **ALL_RIGHT)  # It was said once for the class.
    for row in marked(teachers=teachers):
        found = row["tasks"]["n"], row["points"], row["total"], row["provisional"]
        assert found == (status, points, total, provisional)


def test_a_ruling_holds_for_that_class_and_those_words(marked, library):
    hand_in("class/a.jeuvie", **ALL_RIGHT)
    (case,) = results(library, lesson(n="How many now?")).cases
    decide(library, case.deciding(Ruling.SAME))
    assert marked(teachers=lesson(n="How many then?"))[0]["provisional"]
    hand_in("class/a.jeuvie", "Next year's pupil", **ALL_RIGHT)
    assert marked(teachers=lesson(n="How many now?"))[0]["provisional"]


@pytest.mark.parametrize("task", [Write(), Choose(("one", "2", "three"), frozenset({1}))])
def test_another_kind_or_other_options_are_never_the_same(library, task):
    hand_in("class/a.jeuvie", **ALL_RIGHT)
    teachers = lesson(c=task)
    (case,) = results(library, teachers).cases
    assert list(case.doubt.choices) == [Ruling.BY_HAND, Ruling.LEAVE_OUT]
    decide(library, case.deciding(Ruling.BY_HAND))
    outcome = results(library, teachers).rows[0].outcomes["c"]
    assert outcome.counted.judged.value == "two"
    give(library, outcome, Given(1))
    assert results(library, teachers).graded[0].share == 5 / 8


def test_answers_to_a_question_that_is_gone_are_listed_and_wait(sent):
    hand_in("class/a.jeuvie", t="It is alone.", **ALL_RIGHT)
    hand_in("class/b.jeuvie", "Ali", **ALL_RIGHT)
    rows, teachers = [(1, "Zoé"), (2, "Ali")], lesson(t=None)
    grades, said = sent("--csv", "t.csv", rows=rows, teachers=teachers)
    assert grades == ["", "8.0"]
    assert "does not have the question “Why?”. (Zoé)\n    Zoé: It is alone." in said
    assert "Their answer: It is alone." in Path("t.csv").read_text("utf-8")
    assert sent("--common", rows=rows, teachers=teachers)[0] == ["8.0", "8.0"]


def test_a_hand_in_of_one_chapter_waits_and_gives_nothing_away(sent, library):
    secret = Note("And then?", GiveNumber(4321), id="late", explanation="A secret.", points=8)
    teachers = lesson().spliced(1, 0, Chapter(Run({0: BLOCK}, 0, {0: (secret,)})))
    hand_in("class/a.jeuvie", **ALL_RIGHT)
    grades, said = sent("--feedback", "f.zip", teachers=teachers)
    assert grades == [""]
    assert "Question 7 was not in their copy. (Zoé)" in said
    page = zipfile.ZipFile("f.zip").read("Zoé.html").decode()
    assert "Because." in page
    assert [words for words in ("And then", "4321", "secret") if words in page] == []
    assert sent("--common", teachers=teachers)[0] == ["5.0"]
    (case,) = results(library, teachers).cases
    decide(library, case.deciding(Ruling.ZERO))
    hand_in("class/b.jeuvie", "Ali", **ALL_RIGHT)  # Who may have more to hand in.
    assert sent(rows=[(1, "Zoé"), (2, "Ali")], teachers=teachers)[0] == ["2.5", ""]


def test_the_chapters_of_one_work_count_together(sent):
    first, second = lesson(t=None, v=None, b=None), lesson(p=None, c=None, n=None)
    hand_in("class/a.jeuvie", given=first, p=BLINKER.step(), c=(1,), n=59.3)
    hand_in("class/b.jeuvie", given=second, b=BLOCK)
    assert sent()[0] == ["5.0"]


def test_feedback_on_a_changed_question_shows_their_words_and_not_our_key(marked):
    hand_in("class/a.jeuvie", **ALL_RIGHT)
    changed = Note("How many at 40?", GiveNumber(4321), id="n", explanation="A secret.")
    marked("--feedback", "f.zip", teachers=lesson(n=changed))
    page = zipfile.ZipFile("f.zip").read("Zoé.html").decode()
    assert "How many?" in page
    assert [words for words in ("at 40", "4321", "secret") if words in page] == []


def test_one_shared_question_does_not_make_another_lesson_ours(sent):
    other = lesson_of(NOTES["c"], Note("Else?", GiveNumber(1), id="e"))
    hand_in("class/a.jeuvie", given=other, c=(1,), e=1)
    grades, said = sent()
    assert grades == [""]
    assert "does not have the question “Else?”" in said


@pytest.mark.parametrize("task_id, is_ours", [("1.0", False), ("a1", True)])
def test_the_id_of_a_position_does_not_make_it_the_same_lesson(marked, task_id, is_ours):
    note = Note("Next?", Predict(), id=task_id)
    hand_in("class/a.jeuvie", given=lesson_of(note), **{task_id: BLOCK})
    (row,) = marked(teachers=lesson_of(note, board=BLOCK))
    assert row.get("error") == (None if is_ours else "These are answers to another lesson.")


@pytest.mark.parametrize("built_in", LESSONS, ids=lambda each: each.names[0])
def test_a_built_in_lesson_is_known_in_any_copy_and_language(library, built_in):
    for code, copy in (("en", "test"), ("fr", "test"), ("fr", "practice")):
        hand_in(
            f"class/{code}{copy}.jeuvie", code + copy, copy=copy, given=built_in.in_language(code)
        )
    found = results(library, built_in.in_language("en"))
    assert (len(found.rows), found.cases) == (3, [])


def test_the_other_language_survives_edits_to_a_built_in_lesson(marked):
    challenges = find("challenges")
    hand_in("class/a.jeuvie", given=challenges.in_language("fr"), **{"challenge-cell": (1,)})
    english = challenges.in_language("en")
    place, (note, task) = english.tasks["challenge-cell"], english.asked("challenge-cell")
    turned = Choose(task.options[::-1], frozenset({len(task.options) - 2}))
    teachers = lesson_of(replace(note, task=turned), board=english.board_at(place))
    assert marked(teachers=teachers)[0]["tasks"] == {"challenge-cell": "right"}


def test_work_in_progress_only_keeps_answers_to_the_same_questions():
    work = Work("Zoé", {"c": Answer((1,), 1, (1,)), "n": Answer(3, 1, 3)})
    old = pupils_copy(lesson(), "practice")
    new = pupils_copy(lesson(c=REORDERED, n="How many now?"), "practice")
    assert carried_over(work, old, new, None).answers == {"c": Answer((0,), 1, (0,))}
