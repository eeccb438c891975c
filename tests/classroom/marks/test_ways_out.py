"""Moodle's worksheet, the column for Pronote, and the feedback pages."""

import csv
import zipfile
from pathlib import Path

import pytest
from a_class import BLOCK, folder, give, hand_in, results, write_worksheet

from jeuvie.classroom.marks.services import grades
from jeuvie.classroom.marks.services.grades import Graded
from jeuvie.classroom.marks.store import Given
from jeuvie.store.works import kept_works, load_work


@pytest.mark.parametrize(
    "heading, maximum, mark",
    [
        ("Identifier,Full name,Status,Grade,Maximum Grade,Last modified (grade)", "10.00", "1.3"),
        ("Identifiant,Nom complet,Statut,Note,Note maximale,Dernière modification", "10,00", "1,3"),
    ],
)
def test_moodles_worksheet(run, heading, maximum, mark):
    for number, answers in ((1, {"c": (1,)}), (2, {"t": "So."}), (9, {"c": (1,)})):
        hand_in(f"{folder(f'P{number}', number)}/a.jeuvie", f"P{number}", **answers)
    rows = [heading.split(",")]
    rows += [[f"Participant {n}", f"=P{n}", 'a "b",\nc', "", maximum, "-"] for n in (3, 2, 1)]
    rows.append(["  "])
    with open("w.csv", "w", encoding="utf-8-sig", newline="") as stream:
        csv.writer(stream).writerows(rows)
    *remarks, advice = run("--grades", "w.csv", "-o", "out.csv").err.splitlines()
    rows[3][3] = mark
    with open("out.csv", encoding="utf-8-sig", newline="") as stream:
        assert list(csv.reader(stream)) == rows
    assert remarks == [
        "=P3: has no work to mark",
        "=P2: waits for the teacher",
        "P9: handed in, but matches nobody in the list",
    ]
    assert "upload this worksheet first" in advice
    assert "Allow updating records" in advice


def test_the_identifier_is_found_by_its_title(run):
    hand_in(f"{folder('Participant', 8)}/a.jeuvie", c=(1,))
    Path("w.csv").write_text("Maximum grade,Grade,Identifier\n8,,Participant 3\n8,,Participant 8\n")
    run("--grades", "w.csv", "-o", "out.csv")
    assert Path("out.csv").read_text().splitlines()[1:] == [
        "8,,Participant 3",
        "8,1.0,Participant 8",
    ]


def test_a_long_online_text_is_kept(sent):
    hand_in("class/a.jeuvie", c=(1,))
    text = "A" * 300_000
    assert sent(rows=[(1, "Zoé", text)], columns=("Full name", "Online text"))[0] == ["1.0"]
    assert text in Path("out.csv").read_text("utf-8")


@pytest.mark.parametrize(
    "text, said",
    [
        ("", "lacks the column"),
        ("a,b\n1,2", "lacks the column"),
        ("Id,Grade,Maximum grade\nx,,9", "lacks a number"),
        ('Identifiant,Note,Barème\nParticipant1,,"Acquis\nNon acquis"', "graded on a scale"),
    ],
)
def test_a_worksheet_that_cannot_be_filled_stops_nothing_else(run, text, said):
    hand_in("class/a.jeuvie")
    Path("w.csv").write_text(text, "utf-8")
    assert said in run(*"--csv t.csv --grades w.csv -o out.csv".split(), status=1).err
    assert Path("t.csv").exists()
    assert not Path("out.csv").exists()


@pytest.mark.parametrize(
    "options, status",
    [
        ("--csv w.csv --grades w.csv -o out.csv", 1),
        ("--csv w.csv", 1),
        ("--csv ./w.csv --grades w.csv -o w.csv", 2),
        ("--csv out.csv --grades w.csv -o out.csv", 2),
    ],
)
def test_the_worksheet_is_not_destroyed(run, options, status):
    hand_in("class/a.jeuvie")
    write_worksheet([(1, "Zoé")], "Full name")
    before = Path("w.csv").read_bytes()
    run(*options.split(), status=status)
    assert Path("w.csv").read_bytes() == before
    assert not Path("out.csv").exists()


def test_the_worksheet_may_be_filled_in_place(run):
    hand_in("class/a.jeuvie", c=(1,))
    write_worksheet([(1, "Zoé")], "Full name")
    run("--grades", "w.csv", "-o", "w.csv")
    assert "Zoé,1.0,8.00" in Path("w.csv").read_text("utf-8")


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
    listed = "DUPONT\tLéa\nMARTIN\tTom\nROY Ana\nLI Jo\nUN Max\nUn Max\n"
    found, unplaced = grades.column(listed, pupils, 20)
    assert grades.column_text(found) == "10\n\n\n\n\n\n"
    remarks = [str(entry.remark)[:6] for entry in found[1:]]
    assert remarks == ["has no", "two pu", "waits ", "two pu", "two pu"]
    assert [entry.name for entry in unplaced] == ["Tom"]


@pytest.mark.parametrize(
    "listed, column",
    [
        ("Élèves\nDUPONT Léa\n\nROY Ana\nLI Jo\n\n", ["", "10", "", "5", "20"]),
        ("\nDUPONT Léa\r\n \r\nROY Ana\r\nLI Jo", ["", "10", "", "5", "20"]),
        ("N°\tNom\tPrénom\n1\tDUPONT\tLéa\n2\tROY\tAna\n3\tLI\tJo", ["", "10", "5", "20"]),
        ("1. DUPONT Léa\n2. ROY Ana\n3. LI Jo", ["10", "5", "20"]),
        ("DUPONT Léa;2nde A\nROY Ana;2nde B\nLI Jo;1re C", ["10", "5", "20"]),
        ("Nom,Classe\nDUPONT Léa,TA\nROY Ana,TB\n,\nLI Jo,TA", ["", "10", "5", "", "20"]),
    ],
)
def test_the_column_lines_up_with_the_list(listed, column):
    shares = {"Léa Dupont": 0.5, "Ana Roy": 0.25, "Jo Li": 1}
    found, unplaced = grades.column(listed, [Graded(n, None, s) for n, s in shares.items()], 20)
    assert grades.column_text(found).splitlines() == column
    assert [entry for entry in (*found, *unplaced) if entry.remark] == []


def test_a_feedback_page_for_each_pupil(marked, library):
    hand_in(f"{folder('Tom', 7)}/a.jeuvie", p=BLOCK, c=(0,), t="<b>So</b>")
    give(library, results(library).rows[0].outcomes["t"], Given(1, "Good & clear"))
    marked("--feedback", "f.zip")
    page = zipfile.ZipFile("f.zip").read("Tom_7_assignsubmission_file_jeuvie.html").decode()
    told = ["Mark: 7.5 / 20", "&lt;b&gt;So", "Good &amp; clear", "The right answer: two", "<img"]
    assert [words for words in told if words not in page] == []


@pytest.mark.parametrize("command", ["import a.jeuvie", "save a.jeuvie Mine"])
def test_the_library_keeps_the_answers_of_a_hand_in(jeuvie, library, command):
    hand_in("a.jeuvie", t="So.")
    assert "holds a pupil's answers" in jeuvie(*command.split()).err
    (kept,) = kept_works(library.database)
    assert load_work(library.database, kept)[2].answers["t"].value == "So."
