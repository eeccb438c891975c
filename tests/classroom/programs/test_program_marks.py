"""Programs' marks: in the terminal, in the teacher's table, and on their way out."""

import csv
import hashlib
import json
import os
import zipfile
import zlib
from pathlib import Path

from classroom.programs import programs
from classroom.programs.checking import open_dialog

from jeuvie.classroom.marks.store import Given, Settled, write_settled
from jeuvie.classroom.programs.checker.report import Order
from jeuvie.classroom.programs.services.checking import check_class
from jeuvie.classroom.programs.services.starters import write_exercise
from jeuvie.store.schema import OLD_MARKS_UNTIL


def moodle_class():
    texts = {
        "Ana_1": programs.FUNCTION,
        "Bob_2": programs.WRONG["or-constant"],
        "Cy_3": programs.BITS,
    }
    for name, text in texts.items():
        path = Path("class", f"{name}_assignsubmission_file", "tp.py")
        path.parent.mkdir(parents=True)
        path.write_text(text)
    return "class"


def sent(jeuvie, *options):
    """What reaches the JSON, the worksheet, the table and the first pupil's page."""
    lines = [f"Participant {n},{name},,10.00" for n, name in enumerate(["Ana", "Bob", "Cy"], 1)]
    Path("in.csv").write_text("\n".join(["Identifier,Full name,Grade,Maximum grade", *lines]))
    outputs = "--json --grades in.csv -o out.csv --csv table.csv --feedback back.zip".split()
    done = jeuvie("check", "class", *outputs, *options, status=1)
    done.grades = [row["Grade"] for row in rows_of("out.csv")]
    done.table = [(row["Mark"], row["Proposed mark"]) for row in rows_of("table.csv")]
    with zipfile.ZipFile("back.zip") as pages:
        done.page = pages.read("Ana_1_assignsubmission_file_jeuvie.html").decode()
    return done


def rows_of(path):
    return csv.DictReader(Path(path).read_text("utf-8-sig").splitlines())


def marks_in(jeuvie, *paths):
    return [row["mark"] for row in jeuvie("check", *paths, "--json", status=1).json]


def test_a_searched_verdict_only_proposes_its_mark(jeuvie):
    moodle_class()
    done = sent(jeuvie)
    assert [(r["mark"], r["proposed"]) for r in done.json] == [(None, 20), (None, 0), (None, None)]
    assert done.grades == ["", "", ""]
    assert [(mark, float(proposed)) for mark, proposed in done.table[:2]] == [("", 20), ("", 0)]
    assert "/ 20" not in done.page
    assert "Ana: has a proposed mark, not yet accepted" in done.err
    assert "2 marks are only proposed" in done.err
    said = jeuvie("check", "class", status=1).out
    assert "Proposed mark: 20 / 20" in said
    assert "(0)" in said.split("Plays")[-1]
    assert "--accept" in said


def test_accepted_marks_go_out_and_an_unknown_is_left_empty(jeuvie):
    moodle_class()
    done = sent(jeuvie, "--accept")
    assert [(row["participant"], row["mark"]) for row in done.json] == [(1, 20), (2, 0), (3, None)]
    assert done.grades == ["10.0", "0.0", ""]
    assert [proposed for _, proposed in done.table] == ["", "", ""]
    assert "Mark: 20 / 20" in done.page
    assert "Cy: waits for the teacher" in done.err


def test_a_model_gives_marks_at_once(jeuvie):
    Path("model.py").write_text(programs.FUNCTION)
    ana = jeuvie("check", moodle_class(), "--model", "model.py", "--json", status=1).json[0]
    assert (ana["mark"], ana["proposed"]) == (20, None)


def test_the_teacher_accepts_one_proposal_then_all(ui, jeuvie, tmp_path):
    moodle_class()
    write_files({"class/Dan_4_assignsubmission_file/tp.py": programs.WRONG["edges"]})
    dialog = checked_in_the_window(ui, tmp_path / "class")
    assert "3 marks are only proposed" in ui.texts()
    ui.press("Accept this one")
    assert shown_marks(dialog) == ["20", "(0)", "?", "(0)"]
    assert dialog.table.selection() == ("1",)
    ui.type("8", dialog.mark)
    ui.press("Accept them all")
    assert shown_marks(dialog) == ["20", "8", "?", "0"]
    assert "only proposed" not in ui.texts()
    ui.wait_until(lambda: not ui.app.jobs.running)
    assert marks_in(jeuvie, "class") == [20, 8, None, 0]


def write_files(texts):
    for name, text in texts.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text)


def checked_in_the_window(ui, path):
    ui.choose_file(path)
    open_dialog(ui, "check_code")
    ui.press("Choose a folder…")
    return ui.dialog


def shown_marks(dialog):
    return [str(dialog.table.set(row, 1)) for row in dialog.table.get_children()]


def test_two_years_folders_with_one_number_are_two_pupils(jeuvie):
    folder = "Participant_12_assignsubmission_file/tp.py"
    write_files(
        {
            f"class/2025/{folder}": programs.FUNCTION,
            f"class/2025 unpacked/{folder}": programs.FUNCTION,
            f"class/2026/{folder}": programs.WRONG["edges"],
        }
    )
    assert sorted(marks_in(jeuvie, "class", "--accept")) == [0, 20]


def test_a_mark_by_hand_reaches_no_namesake(ui, jeuvie, tmp_path):
    write_files({f"class/{group}/{name}/tp.py": programs.BITS for group in "AB" for name in "xy"})
    write_files({"2025/Léa/tp.py": "", "2026/Léa/tp.py": ""})
    write_files({"2025/Tom/tp.py": "a = 1", "2026/Tom/tp.py": "a = 2"})
    dialog = checked_in_the_window(ui, tmp_path / "2025")
    ui.type("3", dialog.mark)
    ui.wait_until(lambda: not ui.app.jobs.running)
    assert marks_in(jeuvie, "2025") == [3, None]
    assert marks_in(jeuvie, "2026") == [None, None]
    twins = check_class(["class/A", "class/B"], Order(plays=False)).reports
    assert len({report.key for report in twins}) == 4


def key_of_2_0(name, *texts):
    contents = [zlib.crc32(text.encode()) for text in texts]
    return hashlib.sha256(json.dumps(["program", name, "", contents]).encode()).hexdigest()[:24]


def test_marks_that_2_0_kept_hold_for_the_work_of_that_time(jeuvie, library):
    marks = {key_of_2_0("Léa"): Given(0.1), key_of_2_0("Tom", "a = 1"): Given(0.5)}
    write_settled(library, Settled(marks, {OLD_MARKS_UNTIL: "2020-01-01T00:00:00+00:00"}))
    write_files({f"{year}/Léa/tp.py": "" for year in ("before", "after")})
    write_files({f"{year}/Tom/tp.py": "a = 1" for year in ("before", "after")})
    for path in Path("before").rglob("*"):
        os.utime(path, (1e9, 1e9))
    assert marks_in(jeuvie, "before") == [2, 10]
    assert marks_in(jeuvie, "after") == [None, 10]  # Tom's is the very same work.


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
    assert [dialog.table.set(row, 1) for row in "012"] == ["(20)", "(0)", "?"]
    (flag,) = dialog.flags
    assert (flag.winfo_x(), flag.winfo_y()) == dialog.table.bbox("1", 2)[:2]
    ui.click(flag)
    assert "n == 2 or 3" in dialog.code.get(*dialog.code.tag_ranges("wrong"))
    assert "Expected" in dialog.details.get("1.0", "end")
    ui.type("<b>Revois « or »", dialog.comment)
    dialog.table.selection_set("2")
    ui.settle()
    ui.type("25", dialog.mark)
    assert "from 0 to 20" in ui.texts()
    assert dialog.table.set("2", 1) == "?"
    ui.type("12,5", dialog.mark)
    assert dialog.table.set("2", 1) == "12.5"
    ui.choose_file(tmp_path / "back.zip")
    ui.press("Send the marks…", "A feedback page for each pupil…")
    with zipfile.ZipFile("back.zip") as pages:
        assert "&lt;b&gt;Revois" in pages.read("Bob_2_assignsubmission_file_jeuvie.html").decode()
    marks = [row["mark"] for row in jeuvie("check", "class", "--json", status=1).json]
    assert marks == [None, None, 12.5]


def test_every_column_of_the_exercise_is_in_sight(ui, tmp_path):
    write_exercise("life", tmp_path / "tp", solution=True)
    ui.choose_file(tmp_path / "tp")
    open_dialog(ui, "check_code")
    ui.press("Choose a folder…")
    assert ui.dialog.table.xview() == (0, 1)
    assert len(ui.dialog.table["columns"]) == 3 + 23
    assert shown_marks(ui.dialog) == ["20"]
    assert "proposed" not in ui.texts()
    assert ui.dialog.winfo_rootx() + ui.dialog.winfo_width() <= ui.root.winfo_screenwidth()
