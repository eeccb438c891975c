"""Whose a file is, and what several files of one pupil earn together."""

import zipfile
from pathlib import Path

import pytest
from a_class import (
    ALL_RIGHT,
    BLINKER,
    BLOCK,
    EARLY,
    LATE,
    SEEN,
    decide,
    folder,
    give,
    hand_in,
    handed_in,
    pasted,
    results,
    write,
)

from jeuvie.classroom.marks.services import grades, pupils
from jeuvie.classroom.marks.services.doubts import Ruling
from jeuvie.classroom.marks.store import Given
from jeuvie.model.lesson.work import Answer


def summary(rows):
    return [(row["pupil"], row.get("points")) for row in rows]


def test_who_is_who(marked):
    hand_in("class/1.jeuvie", "Léa", "w1", c=(1,))
    hand_in("class/2.jeuvie", "léa", "w2", c=(0,))
    for number in (7, 8):
        hand_in(f"{folder(f'Tom {number}', number)}/a.jeuvie", "Tom", f"t{number}", c=(1,))
    found = [(row["pupil"], row["participant"], row["points"]) for row in marked()]
    assert found == [("Léa", None, 1), ("léa", None, 0), ("Tom 7", 7, 1), ("Tom 8", 8, 1)]


def test_a_groups_number_is_not_a_participants(sent):
    hand_in(f"{folder('Binôme A', 1)}/a.jeuvie", "Zoé", **ALL_RIGHT)
    hand_in(f"{folder('Lautre', 2)}/a.jeuvie", "Ali", c=(1,))
    hand_in("class/Groupe par défaut_assignsubmission_file/a.jeuvie", "Max", p=BLINKER.step())
    rows = [
        (1, "Ali", "L'autre"),
        (2, "Zoé", "Binôme A"),
        (3, "Léa", "Binôme A"),
        (4, "Tom", "Binôme A+"),
        (5, "Max Un", "Groupe par défaut"),
    ]
    assert sent(rows=rows, columns=("Full name", "Groupe"))[0] == ["1.0", "5.0", "5.0", "", "2.0"]
    assert sent(rows=[row[:2] for row in rows])[0] == [""] * 5


def test_two_years_folders_with_one_number_are_two_pupils(marked, sent):
    hand_in(f"{folder('Zoé', 1)}/a.jeuvie", "z", at=EARLY, c=(1,))
    hand_in(f"{folder('Ali', 1)}/a.jeuvie", "a", at=LATE, **ALL_RIGHT)
    assert summary(marked()) == [("Ali", 5), ("Zoé", 1)]
    found, said = sent()
    assert found == ["1.0"]
    assert "Ali: handed in, but matches nobody" in said
    assert sent(rows=[(2, "Zoé")])[0] == [""]
    assert sent(rows=[(1,)], columns=())[0] == [""]


def test_blind_marking_has_only_numbers(sent):
    hand_in(f"{folder('Participant', 4)}/a.jeuvie", c=(1,))
    assert sent(rows=[(3,), (4,)], columns=())[0] == ["", "1.0"]
    assert sent(rows=[(3, "Zoé"), (4, "Ali")])[0] == ["", "1.0"]


def test_moodle_drops_an_apostrophe(sent, library):
    hand_in(f"{folder('Awa NDiaye', 1)}/a.jeuvie", c=(1,))
    assert sent(rows=[(1, "Awa N'Diaye")])[0] == ["1.0"]
    found, _ = grades.column("N’DIAYE Awa", results(library).graded, 8)
    assert grades.column_text(found) == "1\n"


def test_one_work_is_one_pupil_under_the_latest_name(sent):
    hand_in("class/b.jeuvie", "Zoe D", "w", EARLY, c=(1,))
    hand_in("class/a.jeuvie", "Zoé Dupont", "w", LATE, **ALL_RIGHT)
    assert sent(rows=[(1, "Zoé Dupont"), (2, "Zoe D")])[0] == ["5.0", ""]


def test_one_work_in_two_folders_is_pointed_out(sent):
    for number, name in enumerate(("Zoé", "Ali"), 1):
        hand_in(f"{folder(name, number)}/a.jeuvie", "Zoé", c=(1,))
    found, said = sent(rows=[(1, "Zoé"), (2, "Ali")])
    assert found == ["1.0", "1.0"]
    assert "One and the same work was handed in by: Ali, Zoé." in said


def test_rows_are_joined_separated_and_set_aside(marked, library, run):
    hand_in("class/a.jeuvie", "Zoé Dupont", at=EARLY, c=(1,))
    hand_in("class/b.jeuvie", "zz", at=LATE, n=59.3)
    kept, other = (row.pupil for row in results(library).rows)
    decide(library, pupils.joining(other, kept))
    assert summary(marked()) == [("Zoé Dupont", 2)]
    decide(library, pupils.separating(results(library).rows[0].pupil))
    decide(library, pupils.setting_aside(other.files))
    assert summary(marked()) == [("Zoé Dupont", 1)]
    assert "Set aside: b.jeuvie" in run().out
    decide(library, pupils.bringing_back(other.files))
    assert summary(marked()) == [("Zoé Dupont", 1), ("zz", 1)]


@pytest.mark.parametrize("quoting", ["", "> ", ">> ", "<p>&gt; "])
def test_every_work_pasted_in_a_text_is_read(marked, quoting):
    works = [pasted(handed_in(name, c=(1,))) for name in ("Ali", "Léa", "Max", "Zoé", "Tom")]
    works[1], works[4] = works[1][:900], works[4][:900]
    lines = "Bonjour,\n" + "\nCordialement\n".join(works)
    write("class/all.txt", "".join(quoting + line for line in lines.splitlines(True)))
    assert summary(marked()) == [("Ali", 1), ("Max", 1), ("Zoé", 1), ("Léa", None), ("Tom", None)]


def test_pasted_work_is_not_overwritten(jeuvie):
    write("all.txt", pasted(handed_in()))
    assert "a pupil's answers" in jeuvie("run", "glider", "-o", "all.txt", status=1).err
    for _ in range(2):  # The page's script names the markers too.
        jeuvie("page", "rules", "-o", "page.html")


@pytest.mark.parametrize("count", ["first", "last"])
@pytest.mark.parametrize(
    "skimmed",
    [
        dict.fromkeys("pcnbt", SEEN),
        {"p": BLOCK, "c": (0,), "n": 0, "b": BLINKER, "t": "x"},
        {"b": Answer(BLINKER, 1, BLINKER, True), "t": Answer("x", 0, None, True)},
    ],
)
def test_a_later_file_takes_nothing_away(marked, library, skimmed, count):
    hand_in(f"{folder('Zoé', 1)}/a.jeuvie", at=EARLY, t="It is alone.", **ALL_RIGHT)
    earlier = results(library).rows[0].outcomes["t"]
    hand_in(f"{folder('Zoé', 1)}/b.jeuvie", work="again", at=LATE, **skimmed)
    (row,) = marked("--count", count)
    assert (row["points"], row["total"], row["provisional"]) == (5, 5, True)
    give(library, earlier, Given(1))
    (row,) = marked("--count", count)
    assert (row["mark"], row["provisional"]) == (20, False)


def test_each_sentence_of_a_pupil_is_read_and_the_best_counts(run, library):
    hand_in("class/a.jeuvie", at=EARLY, t="A draft")
    give(library, results(library).rows[0].outcomes["t"], Given(1 / 3))
    hand_in("class/b.jeuvie", at=LATE, t="A better one")
    assert "Zoé: A better one" in run().out
    outcome = results(library).rows[0].outcomes["t"]
    give(library, outcome._replace(claims=[outcome.counted]), Given(0))
    assert results(library).graded[0].share == 1 / 8


def test_starting_again_buys_no_new_first_try(marked):
    hand_in(f"{folder('Tom', 7)}/b.jeuvie", work="w1", at=EARLY, c=(0,), p=BLOCK)
    hand_in(f"{folder('Tom', 7)}/a.jeuvie", work="w2", at=LATE, c=(1,), n=59.3)
    (row,) = marked()
    assert (row["first"]["c"], row["tasks"]["c"]) == ("wrong", "right")
    assert (row["first"]["n"], row["tasks"]["n"]) == ("right", "right")
    assert row["points"] == 1
    assert row["file"].endswith("a.jeuvie")


def test_a_solution_seen_in_an_earlier_file_is_still_seen(marked):
    hand_in(f"{folder('Tom', 7)}/a.jeuvie", work="w1", at=EARLY, **dict.fromkeys("pcnbt", SEEN))
    hand_in(f"{folder('Tom', 7)}/b.jeuvie", work="w2", at=LATE, t="Because.", **ALL_RIGHT)
    (row,) = marked()
    assert (row["points"], row["total"], row["provisional"]) == (0, 8, False)


@pytest.mark.parametrize("copy, points", [("practice", 2), ("test", 1)])
def test_handing_in_a_test_is_a_try_but_a_draft_in_practice_is_none(marked, copy, points):
    hand_in("class/a.jeuvie", at=EARLY, copy=copy, n=Answer(5), c=Answer((1,)))
    hand_in("class/b.jeuvie", at=LATE, copy=copy, n=Answer(59.3), c=Answer((0,)))
    assert marked()[0]["points"] == points


@pytest.mark.parametrize("place", [folder("Zoé", 1), "class"])
def test_a_pupil_whose_only_file_is_damaged_did_hand_in(sent, place):
    write(f"{place}/a.jeuvie", handed_in(c=(1,))[:-50])
    found, said = sent()
    assert found == [""]
    assert "Zoé: their file was refused. The lesson is damaged" in said


@pytest.mark.parametrize(
    "place, name, text",
    [
        ("class", "b.jeuvie", handed_in(**ALL_RIGHT)[:-50]),
        ("class", "b.txt", pasted(handed_in(**ALL_RIGHT))[:-50]),
        (folder("Zoé", 1), "b.jeuvie", ""),
        (folder("Zoé", 1), "b.zip", "PK cut"),
    ],
    ids=["cut", "pasted", "empty", "zip"],
)
def test_a_damaged_file_holds_back_the_older_mark(sent, library, place, name, text):
    hand_in(f"{place}/a.jeuvie", c=(1,))
    write(f"{place}/{name}", text)
    found, said = sent("--common")
    assert found == [""]
    assert f"{name}” cannot be read" in said
    (case,) = results(library).cases
    decide(library, case.deciding(Ruling.LEAVE_OUT))
    assert sent()[0] == ["1.0"]


def test_a_file_that_is_plainly_no_work_holds_nothing_back(sent):
    hand_in(f"{folder('Zoé', 1)}/a.jeuvie", c=(1,))
    Path(folder("Zoé", 1), "onlinetext.html").write_text("<p>Voici mon travail.</p>")
    assert sent()[0] == ["1.0"]


def test_feedback_says_that_the_first_answer_is_the_one_marked(run):
    hand_in("class/a.jeuvie", at="2027-01-01T08:00:00+00:00", copy="test", c=(0,))
    hand_in("class/b.jeuvie", at="2027-01-01T09:00:00+00:00", copy="test", c=(1,))
    run("--feedback", "f.zip")
    with zipfile.ZipFile("f.zip") as pages:
        page = pages.read(pages.namelist()[0]).decode()
    assert "right, but not at first" in page
    assert "Your first answer: one" in page
