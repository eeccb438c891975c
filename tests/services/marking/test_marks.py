"""The rule for marks, who is who, and the ways out."""

import csv
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest

from jeuvie.formats.lesson import lesson_file
from jeuvie.model.lesson.chapter import Chapter, Lesson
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
from jeuvie.services.marking import grades
from jeuvie.services.marking.grades import Graded
from jeuvie.services.marking.results import collect
from jeuvie.store.marks import Given, write_marks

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


def lesson(board=BLINKER, **changes):
    notes = [replace(note, task=changes.get(name, note.task)) for name, note in NOTES.items()]
    return Lesson.of(Run({0: board}, 0, {0: tuple(notes)}))


def hand_in(path, pupil="Zoé", work="w", at="", copy="practice", **answers):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    given = {k: a if isinstance(a, Answer) else Answer(a, 1, a) for k, a in answers.items()}
    lesson_file.save(Path(path), "L", pupils_copy(lesson(), copy), Work(pupil, given, work, at))


@pytest.fixture
def marked(jeuvie):
    def run(*options, teachers=None):
        lesson_file.save(Path("l.jeuvie"), "L", teachers or lesson())
        return jeuvie("results", "l.jeuvie", "class", "--json", *options).json

    return run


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


def test_halves_go_up_and_an_empty_total_has_no_mark():
    assert [grades.mark_of(share, 20) for share in (1 / 16, 5 / 16, 1 / 3)] == [1.3, 6.3, 6.7]
    only = Lesson.of(Run({0: BLINKER}, 0, {0: (NOTES["t"],)}))
    hand_in("a.jeuvie", t="So.")
    assert next(collect("L", only, ["a.jeuvie"]).as_json())["mark"] is None


def test_who_is_who(marked):
    hand_in("class/1.jeuvie", "Léa", "w1", c=(1,))
    hand_in("class/2.jeuvie", "léa", "w2", c=(0,))
    for number in (7, 8):
        hand_in(f"class/Tom {number}_{number}_assignsubmission_file/a.jeuvie", "Tom", c=(1,))
    found = [(row["pupil"], row["participant"], row["points"]) for row in marked()]
    assert found == [("Léa", None, 1), ("léa", None, 0), ("Tom 7", 7, 1), ("Tom 8", 8, 1)]


def test_starting_again_buys_no_new_first_try(marked):
    folder = "class/Tom_7_assignsubmission_file"
    hand_in(f"{folder}/b.jeuvie", work="w1", at="2026-01-01T08:00:00+00:00", c=(0,), p=BLOCK)
    hand_in(f"{folder}/a.jeuvie", work="w2", at="2026-01-01T09:00:00+00:00", c=(1,), n=59.3)
    (row,) = marked()
    assert [(row["first"][t], row["tasks"][t]) for t in "cn"] == [
        ("wrong", "right"),
        ("right", "right"),
    ]
    assert row["points"] == 1 and row["file"].endswith("a.jeuvie")


@pytest.mark.parametrize("copy", ["practice", "test"])
@pytest.mark.parametrize(
    "teachers, statuses",
    [
        (lesson(c=Choose(("two", "three", "one"), frozenset({0}))), "right right right right"),
        (lesson(c=Choose(("one", "two", "three"), frozenset({0}))), "right wrong right right"),
        (lesson(n=GiveNumber(4)), "right right wrong right"),
        (lesson(c=Choose(("one", "2", "three"), frozenset({1}))), "right answered right right"),
        (lesson(n=Write(), p=Predict(2)), "answered right answered right"),
        (lesson(b=Build("still", cells=(6, 6))), "right right right answered"),
        (lesson(BLINKER.step()), "answered answered answered answered"),
    ],
)
def test_a_question_that_was_corrected_afterwards(marked, teachers, statuses, copy):
    hand_in("class/a.jeuvie", copy=copy, p=BLINKER.step(), c=(1,), n=59.3, b=BLOCK)
    (row,) = marked(teachers=teachers)
    assert [row["tasks"][task] for task in "pcnb"] == statuses.split() and row["copy"] == copy


def test_the_teachers_marks_follow_the_answer(marked, library):
    hand_in("class/a.jeuvie", "Ali", t="It is alone.", c=(0,))
    outcomes = collect("L", lesson(), ["class"]).rows[0].outcomes
    write_marks(library, {outcomes["t"].shared_key: Given(0.5), outcomes["c"].own_key: Given(1)})
    hand_in("class/late.jeuvie", "Zoé", "z", t="it is  ALONE", c=(0,))
    assert [(row["points"], row["total"]) for row in marked()] == [(2.5, 8), (1.5, 8)]
    hand_in("class/a.jeuvie", "Ali", t="It is crowded.", c=(0,))
    assert [(row["points"], row["total"]) for row in marked()] == [(1, 5), (1.5, 8)]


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


@pytest.mark.parametrize(
    "heading, maximum, mark",
    [
        ("Identifier,Full name,Status,Grade,Maximum Grade,Last modified (grade)", "10.00", "1.3"),
        ("Identifiant,Nom complet,Statut,Note,Note maximale,Dernière modification", "10,00", "1,3"),
    ],
)
def test_moodles_worksheet(jeuvie, marked, heading, maximum, mark):
    for number, answers in ((1, {"c": (1,)}), (2, {"t": "So."}), (9, {"c": (1,)})):
        hand_in(f"class/P{number}_{number}_assignsubmission_file/a.jeuvie", **answers)
    rows = [heading.split(",")]
    rows += [[f"Participant {n}", f"=P{n}", 'a "b",\nc', "", maximum, "-"] for n in (3, 2, 1)]
    rows.append(["  "])
    with open("w.csv", "w", encoding="utf-8-sig", newline="") as stream:
        csv.writer(stream).writerows(rows)
    marked()
    said = jeuvie("results", "l.jeuvie", "class", "--grades", "w.csv", "-o", "out.csv").err
    rows[3][3] = mark
    with open("out.csv", encoding="utf-8-sig", newline="") as stream:
        assert list(csv.reader(stream)) == rows
    assert said.splitlines() == [
        "=P3: handed nothing in",
        "=P2: waits for the teacher",
        "P9: handed in, but matches nobody in the list",
    ]


@pytest.mark.parametrize(
    "text, said",
    [
        ("", "lacks the column"),
        ("a,b\n1,2", "lacks the column"),
        ("Id,Grade,Maximum grade\nx,,9", "lacks a number"),
    ],
)
def test_a_worksheet_that_is_not_one_stops_nothing_else(jeuvie, marked, text, said):
    hand_in("class/a.jeuvie")
    marked()
    Path("w.csv").write_text(text)
    run = jeuvie(*"results l.jeuvie class --csv t.csv --grades w.csv -o out.csv".split(), status=1)
    assert said in run.err and Path("t.csv").exists() and not Path("out.csv").exists()


def test_a_column_for_pronote_never_guesses():
    shares = {
        "léa dupont": 0.5,
        "Tom": 1,
        "Ana Roy": 0.25,
        "ana roy": 1,
        "Jo Li": None,
        "Max Un": 1,
    }
    pupils = [Graded(name, None, share) for name, share in shares.items()]
    listed = "DUPONT\tLéa\n\nMARTIN Tom\nROY Ana\nLI Jo\nUN Max\nUn Max\n"
    found, unplaced = grades.column(listed, pupils, 20)
    assert grades.column_text(found) == "10\n\n\n\n\n\n"
    assert [str(entry.remark)[:6] for entry in found[1:]] == [
        "handed",
        "two pu",
        "waits ",
        "two pu",
        "two pu",
    ]
    assert [entry.name for entry in unplaced] == ["Tom"]


def test_a_feedback_page_for_each_pupil(marked, library):
    hand_in("class/Tom_7_assignsubmission_file/a.jeuvie", p=BLOCK, c=(0,), t="<b>So</b>")
    key = collect("L", lesson(), ["class"]).rows[0].outcomes["t"].shared_key
    write_marks(library, {key: Given(1, "Good & clear")})
    marked("--feedback", "f.zip")
    page = zipfile.ZipFile("f.zip").read("Tom_7_assignsubmission_file_jeuvie.html").decode()
    told = ["Mark: 7.5 / 20", "&lt;b&gt;So", "Good &amp; clear", "The right answer: two", "<img"]
    assert [words for words in told if words not in page] == []


def test_a_class_holds_one_lesson_which_is_read_once(monkeypatch):
    for number in range(20):
        hand_in(f"class/{number}.jeuvie", f"P{number}", c=(1,))
    calls, read = [], lesson_file.lesson_in
    monkeypatch.setattr(lesson_file, "lesson_in", lambda c: calls.append(1) or read(c))
    assert len(collect("L", lesson(), ["class"]).rows) == 20 and calls == [1]


def test_a_question_added_afterwards_is_outside_the_total(marked):
    hand_in("class/a.jeuvie", c=(1,))
    added = Chapter(Run({0: BLOCK}, 0, {0: (Note("And?", GiveNumber(1), id="late"),)}))
    (row,) = marked(teachers=lesson().spliced(1, 0, added))
    assert (row["tasks"]["late"], row["points"], row["total"]) == ("missing", 1, 8)
