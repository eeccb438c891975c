"""A class's files, as they come back."""

import io
import json
import tarfile
import zipfile
from pathlib import Path

import pytest
from oracle import drawn

from jeuvie.classroom.marks.services import class_files, results, statistics, tables
from jeuvie.content import lessons
from jeuvie.formats.lesson import board_json, lesson_file
from jeuvie.formats.spreadsheet import write_csv
from jeuvie.model.lesson.chapter import Lesson
from jeuvie.model.lesson.note import Note
from jeuvie.model.lesson.run import Run
from jeuvie.model.lesson.tasks.build import Build
from jeuvie.model.lesson.tasks.choose import Choose
from jeuvie.model.lesson.tasks.give_number import GiveNumber
from jeuvie.model.lesson.tasks.predict import Predict
from jeuvie.model.lesson.tasks.write import Write
from jeuvie.model.lesson.work import Answer, Work

FROZEN = Path(__file__).parents[2] / "frozen"
LESSON = lessons.find("challenges").lesson
EMPTY = LESSON.chapters[1].run.start


def board(picture, empty=EMPTY):
    return empty.with_cells((x + 3, y + 3) for x, y in drawn(picture))


def handed(pupil, lesson=LESSON, name="Défis", **answers):
    given = {
        "challenge-" + task.replace("_", "-"): Answer(value, 1) for task, value in answers.items()
    }
    return lesson_file.write(name, lesson, Work(pupil, given)).encode()


def zipped(files):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return stream.getvalue()


def test_a_moodle_download(jeuvie):
    forged = json.loads(handed("Eve", cell=(0,)))
    forged["chapters"][0]["notes"][1]["task"]["right"] = [0]
    files = {
        "Zoé Un_1_assignsubmission_file/a.jeuvie": handed("Zoé", cell=(1,), why="=1+1 \x1b[2J"),
        "Zoé Un_1_assignsubmission_file/a (1).jeuvie": handed("zoé", cell=(0,)),
        "Ali Deux_2_assignsubmission_file_b.zip": zipped(
            {"b.txt": handed("Ali", still_4=board("XXXX"))}
        ),
        "Eve_3_assignsubmission_file_/c.jeuvie": json.dumps(forged),
        "Léo Quatre_4_assignsubmission_file/d.jeuvie": handed("Léo")[:-99],
        "Max_5_assignsubmission_file/e.jeuvie": handed(
            "Max", lessons.find("rules").lesson, "Règles"
        ),
        "Ana_6_assignsubmission_file/f.jeuvie": lesson_file.write("Défis", LESSON),
        "Bob_7_assignsubmission_file/g.zip": b"PK\3\4 cut short",
        "__MACOSX/._a.jeuvie": b"\0",
    }
    Path("class.zip").write_bytes(zipped(files))
    rows = {row["pupil"]: row for row in jeuvie("results", "défis", "class.zip", "--json").json}
    done = {
        pupil: {task[10:]: status for task, status in row["tasks"].items() if status != "missing"}
        for pupil, row in rows.items()
        if "tasks" in row
    }
    assert done == {
        "Zoé Un": {"cell": "right", "why": "answered"},
        "Ali Deux": {"still-4": "wrong"},
        "Eve": {"cell": "wrong"},
    }
    said = {"Léo Quatre": "damaged", "Max": "another lesson", "Ana": "no answers", "Bob": "zip"}
    assert len(rows) == 7
    assert all(word in rows[pupil]["error"] for pupil, word in said.items())
    assert rows["Zoé Un"]["participant"] == 1
    assert "\x1b" not in jeuvie("results", "défis", "class.zip", "--csv", "a.csv").out
    assert ",to be marked,,1,'=1+1" in Path("a.csv").read_text("utf-8")


@pytest.mark.parametrize(
    "name, pupil, participant, owner, file",
    [
        ("Zoé_Un_12_assignsubmission_file", "Zoé_Un", 12, "Zoé_Un_12", ""),
        ("Zoé_12_assignsubmission_onlinetext_a_1.html", "Zoé", 12, "Zoé_12", "a_1.html"),
        ("Participant_7_assignsubmission_file_", "Participant 7", 7, "Participant_7", ""),
        ("Groupe_assignsubmission_file", "Groupe", None, "Groupe", ""),
    ],
)
def test_the_names_that_moodle_gives(name, pupil, participant, owner, file):
    prefix = f"{owner}_assignsubmission_file_"
    assert class_files.moodle_folder(name) == (pupil, participant, prefix, file)
    assert class_files.moodle_folder(owner) is None


def test_a_missing_argument_is_named(jeuvie):
    Path("défis").mkdir()
    Path("class").mkdir()
    for name in ("Ali", "Zoé"):
        Path(f"class/{name}.jeuvie").write_bytes(handed(name, cell=(1,)))
    Path("class.zip").write_bytes(zipped({"a.jeuvie": handed("Ali")}))
    for arguments in ("class", "class.zip", "class/Ali.jeuvie", "class défis"):
        assert "The lesson is missing" in jeuvie("results", *arguments.split(), status=2).err
    assert "files are missing" in jeuvie("results", "défis", status=2).err
    assert "a pupil's file" in jeuvie("results", "class/Ali.jeuvie", "class/Zoé.jeuvie").err
    assert not jeuvie("results", "défis", "--json", "class").err


@pytest.mark.parametrize(
    "code, typed, right, status",
    [
        ("fr", "3 arbres", 3, "right"),
        ("fr", " 1\xa0103 générations. ", 1103, "right"),
        ("fr", "12,5 %", 12.5, "right"),
        ("fr", "5,790", 5.79, "answered"),  # Nothing says in which language it was typed.
        ("en", "5,790", 5.79, "answered"),
        ("en", "5,790", 5790, "answered"),
        ("en", "5,790", 6, "wrong"),
        ("en", "0,125", 0.125, "right"),
        ("fr", "4 arbres", 3, "wrong"),
        ("fr", "3 ou 4", 3, "wrong"),
        ("fr", "plus de 3", 3, "wrong"),
        ("fr", "3 millions", 3, "wrong"),
        ("fr", "3x", 3, "wrong"),
    ],
)
def test_a_number_as_it_is_typed(jeuvie, code, typed, right, status):
    lesson = Lesson.of(Run({0: EMPTY}, 0, {0: (Note("?", GiveNumber(right), id="n"),)}))
    lesson_file.save(Path("l.jeuvie"), "l", lesson)
    lesson_file.save(Path("a.jeuvie"), "l", lesson, Work("Zoé", {"n": Answer(typed, 1)}))
    (row,) = jeuvie("results", "l.jeuvie", "a.jeuvie", "--json", "--lang", code).json
    assert row["tasks"] == {"n": status}


def test_numbers_reach_the_spreadsheet_as_numbers(jeuvie):
    lesson = lessons.find("fire").lesson
    work = Work("Zoé", {"fire-spared": Answer(-1.5, 1)})
    lesson_file.save(Path("a.jeuvie"), "", lesson, work)
    for code, line in (("fr", "Zoé;0;0;8;0;faux;0;1;-1,5;"), ("en", "Zoé,0,0,8,0,wrong,0,1,-1.5,")):
        jeuvie("results", "fire", "a.jeuvie", "--csv", "a.csv", "--lang", code)
        assert line in Path("a.csv").read_text("utf-8")


def test_a_spreadsheet_is_kept_from_making_dates():
    write_csv(Path("a.csv"), [["345/2/4", "3-4", "007", "12", "B3/S23", "3 cells", 0.5]])
    assert Path("a.csv").read_text("utf-8-sig") == "'345/2/4,'3-4,'007,12,B3/S23,3 cells,0.5\n"


def test_a_moved_prediction_without_an_id_is_still_known():
    old = json.loads((FROZEN / "version-1.jeuvie").read_bytes())
    right = lesson_file.read(json.dumps(old)).lesson.chapters[0].run.start.step()
    answer = {"task": "1.0", "tries": 1, **board_json.write(right)}
    Path("a.jeuvie").write_text(
        json.dumps({**old, "version": 2, "pupil": "Zoé", "answers": [answer]})
    )
    old["chapters"].reverse()
    (row,) = tables.json_lines(
        results.collect("", lesson_file.read(json.dumps(old)).lesson, ["a.jeuvie"])
    )
    assert row["tasks"] == {"2.0": "right"}


def test_a_built_in_lesson_is_marked_in_either_language(jeuvie):
    Path("a.jeuvie").write_bytes(handed("Zoé", cell=(1,)))
    (row,) = jeuvie("results", "challenges", "a.jeuvie", "--json", "--lang", "fr").json
    assert row["tasks"]["challenge-cell"] == "right"


def test_groups_tarballs_and_names_from_french_windows(jeuvie):
    Path("a.jeuvie").write_bytes(handed("Tar"))
    with tarfile.open("a.tar.gz", "w:gz") as archive:
        archive.add("a.jeuvie")
    files = {
        "Groupe_assignsubmission_file/b.jeuvie": handed("Groupé"),
        "T_1_assignsubmission_file/a.tar.gz": Path("a.tar.gz").read_bytes(),
        "LEF#VRE_2_assignsubmission_file/c.jeuvie": handed("c"),
    }
    Path("class.zip").write_bytes(zipped(files).replace(b"LEF#VRE", "LEFÈVRE".encode("cp850")))
    rows = jeuvie("results", "défis", "class.zip", "--json").json
    assert [row["pupil"] for row in rows if "tasks" in row] == ["Groupé", "LEFÈVRE", "T"]


def test_the_gallery_and_the_map_of_mistakes():
    right = LESSON.chapters[0].run.start.step()
    ships = ["XX- X-X -XX", "-XX X-X XX-", "-XX- X--X -XX-", "XXXXXX"]
    for number, picture in enumerate(ships):
        guess = right.with_cells([(0, 0)] * (number > 0) + [(1, 0)] * (number > 2))
        Path(f"{number}.jeuvie").write_bytes(
            handed(f"P{number}", still_6=board(picture), predict=guess)
        )
    found = results.collect("", LESSON, ["."])
    assert [pupils for _, pupils in statistics.patterns(found, "challenge-still-6")] == [
        ["P0", "P1"],
        ["P2"],
    ]
    assert statistics.mistakes(found, "challenge-predict") == {(0, 0): 3, (1, 0): 1}


def test_limits_on_zips(jeuvie, monkeypatch):
    nested = handed("Zoé")
    for _ in range(4):
        nested = zipped({"inner.zip" if nested[:2] == b"PK" else "a.jeuvie": nested})
    Path("deep.zip").write_bytes(nested)
    Path("bomb.zip").write_bytes(zipped({"a.jeuvie": bytes(41 << 20)}))
    errors = [
        row["error"] for row in jeuvie("results", "défis", "deep.zip", "bomb.zip", "--json").json
    ]
    assert sorted(errors) == ["The file holds more than 40 MB.", "Zips are only opened 3 deep."]
    monkeypatch.setattr(class_files, "MAX_FILES", 2)
    assert "too much for one class" in jeuvie("results", "défis", "deep.zip", status=1).err


def test_a_version_2_file_opens_whole():
    text = (FROZEN / "version-2.jeuvie").read_text("utf-8")
    name, lesson, work = lesson_file.read(text)
    assert lesson_file.read(lesson_file.write(name, lesson, work)) == (name, lesson, work)
    kinds = [type(lesson.notes[place].task) for place in lesson.tasks.values()]
    assert kinds == [Predict, Predict, Build, Choose, GiveNumber, Write]
    (row,) = tables.json_lines(results.collect(name, lesson, [str(FROZEN / "version-2.jeuvie")]))
    assert list(row["tasks"].values()) == "missing right right wrong right answered".split()


def test_a_class_that_is_too_large_is_refused_before_any_file_is_read(monkeypatch):
    Path("class.zip").write_bytes(zipped({f"{n}.jeuvie": bytes(1000) for n in range(5)}))
    monkeypatch.setattr(class_files, "MAX_TOTAL_BYTES", 4500)
    with pytest.raises(class_files.TooMuch):
        next(class_files.files_in(["class.zip"], 2000))
