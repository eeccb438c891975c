"""Programs' marks: in the terminal, in the teacher's table, and on their way out."""

import csv
import zipfile
from pathlib import Path

from checker import programs
from checker.checking import open_dialog

from jeuvie.services.programs.starters import write_exercise


def moodle_class():
    texts = {
        "Ana_1": programs.FUNCTION,
        "Bob_2": programs.WRONG["or-constant"],
        "Cy_3": programs.FLAT,
    }
    for name, text in texts.items():
        path = Path("class", f"{name}_assignsubmission_file", "tp.py")
        path.parent.mkdir(parents=True)
        path.write_text(text)
    return "class"


def test_an_unknown_is_left_empty_in_the_worksheet(jeuvie):
    lines = [f"Participant {n},{name},,10.00" for n, name in enumerate(["Ana", "Bob", "Cy"], 1)]
    Path("in.csv").write_text("\n".join(["Identifier,Full name,Grade,Maximum grade", *lines]))
    done = jeuvie(
        "check", moodle_class(), "--json", "--grades", "in.csv", "-o", "out.csv", status=1
    )
    assert [(row["participant"], row["mark"]) for row in done.json] == [(1, 20), (2, 0), (3, None)]
    grades = [row["Grade"] for row in csv.DictReader(Path("out.csv").read_text().splitlines())]
    assert grades == ["10.0", "0.0", ""] and "Cy: waits for the teacher" in done.err


def test_an_exercise_is_marked_by_its_questions(jeuvie):
    write_exercise("life", Path("done"), solution=True)
    write_exercise("propagation", Path("class/wand"), solution=True)
    for name in ("half", "untouched"):
        write_exercise("life", Path("class", name), solution=False)
    Path("done/cellule.py").replace("class/half/cellule.py")
    found = jeuvie("check", "class", "--json", "--out-of", 23, status=1).json
    assert {r["pupil"]: r["mark"] for r in found} == {"half": 9, "untouched": None, "wand": 23}


def test_the_teacher_sees_a_fault_in_its_code_and_comments(ui, jeuvie, tmp_path):
    ui.choose_file(tmp_path / moodle_class())
    open_dialog(ui, "check_code")
    ui.press("Choose a folder…")
    dialog = ui.dialog
    assert [dialog.table.set(row, 1) for row in "012"] == ["20", "0", "?"]
    (flag,) = dialog.flags
    assert (flag.winfo_x(), flag.winfo_y()) == dialog.table.bbox("1", 2)[:2]
    ui.click(flag)
    assert "n == 2 or 3" in dialog.code.get(*dialog.code.tag_ranges("wrong"))
    assert "Expected" in dialog.details.get("1.0", "end")
    ui.type("<b>Revois « or »", dialog.comment)
    dialog.table.selection_set("2")
    ui.settle()
    ui.type("25", dialog.mark)
    assert "from 0 to 20" in ui.texts() and dialog.table.set("2", 1) == "?"
    ui.type("12,5", dialog.mark)
    assert dialog.table.set("2", 1) == "12.5"
    ui.choose_file(tmp_path / "back.zip")
    ui.press("Send the marks…", "A feedback page for each pupil…")
    with zipfile.ZipFile("back.zip") as pages:
        assert "&lt;b&gt;Revois" in pages.read("Bob_2_assignsubmission_file_jeuvie.html").decode()
    marks = [row["mark"] for row in jeuvie("check", "class", "--json", status=1).json]
    assert marks == [20, 0, 12.5]


def test_every_column_of_the_exercise_is_in_sight(ui, tmp_path):
    write_exercise("life", tmp_path / "tp", solution=True)
    ui.choose_file(tmp_path / "tp")
    open_dialog(ui, "check_code")
    ui.press("Choose a folder…")
    assert ui.dialog.table.xview() == (0, 1) and len(ui.dialog.table["columns"]) == 3 + 23
    assert ui.dialog.winfo_rootx() + ui.dialog.winfo_width() <= ui.root.winfo_screenwidth()
