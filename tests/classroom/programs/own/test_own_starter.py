"""The starter folder of a teacher's own exercise, its note, and its windows."""

import ast
import base64
import json
import subprocess
import sys
import zlib
from dataclasses import replace
from pathlib import Path

import pytest
from classroom.programs.checking import open_dialog

from jeuvie.classroom.programs.services.own_exercise import (
    exercise_from,
    packed,
    unpacked,
    write_own_exercise,
)
from jeuvie.errors import JeuvieError
from jeuvie.formats.lesson import lesson_file
from jeuvie.model.lesson.chapter import PRACTICE, TEST, Lesson
from jeuvie.model.lesson.copies import pupils_copy
from jeuvie.model.lesson.note import Note
from jeuvie.model.lesson.run import Run
from jeuvie.model.life.boards.surface import new_board
from jeuvie.services.sources import Source

SAMPLES = Path(__file__).parent / "samples"
FROZEN = Path(__file__).parents[3] / "frozen"
EXAMPLES = Path(__file__).parents[4] / "docs/examples"


def verified(folder):
    """What verifier.py prints, on a Python that has nothing installed."""
    command = [sys.executable, "-I", "-S", "-X", "utf8", str(Path(folder, "verifier.py"))]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout


def test_the_starter_checks_itself_and_holds_no_body(jeuvie):
    solution = (EXAMPLES / "ant.py").read_text("utf-8")
    assert "✓ 4. Ant.step" in jeuvie("exercise", str(EXAMPLES / "ant.py"), "out").out
    handed_out = "".join(
        Path("out", name).read_text("utf-8")
        for name in ("ant.py", "questions.json", "STATEMENT.txt", "verifier.py")
    )
    functions = [n for n in ast.walk(ast.parse(solution)) if isinstance(n, ast.FunctionDef)]
    for function in functions:
        assert ast.get_docstring(function).split("\n")[0] in handed_out
        for statement in function.body[1:]:
            line = solution.split("\n")[statement.lineno - 1].strip()
            assert line not in handed_out
            assert json.dumps(line)[1:-1] not in handed_out
    assert "ant  0/6" in verified("out").replace("out ", "ant ")
    Path("out/ant.py").write_text(solution.replace("1 if to_the_right else -1", "1"), "utf-8")
    said = verified("out")
    assert "? 4. Ant.step – It needs “turn” to work first." in said
    assert "mark" not in said
    Path("out/ant.py").write_text(solution, "utf-8")
    assert "6/6" in verified("out")


def test_comments_helpers_and_the_main_program_stay_with_the_teacher(jeuvie):
    Path("tp corrigé.py").write_text(
        "# SECRET\nSIDE = 3\nhalf = lambda n: n // 2 # SECRET\n"
        "_TABLE = ['SECRET']\ndef _helper(): return _TABLE\n"
        "def one(n): 'SECRET, a first draft'\n"
        "def one(n): return half(n)  # SECRET\n"
        "def two(\n    n,\n):  # SECRET\n    # SECRET\n\treturn n\n\t# SECRET\n"
        "def main():\n    print('SECRET', one(4), two(2))\nmain()\n",
        "utf-8",
    )
    jeuvie("exercise", "tp corrigé.py", "out")
    assert Path("out/tp.py").read_text("utf-8") == (
        "SIDE = 3\n\n\ndef one(n):\n    pass  # To be completed\n\n\n"
        "def two(\n    n,\n):\n\tpass  # To be completed\n"
    )
    assert "SECRET" not in Path("out/questions.json").read_text("utf-8")


def test_the_statement_tells_of_a_class_and_no_file_is_overwritten(jeuvie):
    Path("verifier.py").write_text(
        "class Die:\n    'It shows self.face.'\n"
        "    def __init__(self):\n        self.face = 1\nDie()"
    )
    jeuvie("exercise", "verifier.py", "out")
    assert "It shows self.face.\n\n1. Die.__init__(self)" in Path("out/STATEMENT.txt").read_text(
        "utf-8"
    )
    assert "class Die:" in Path("out/tp.py").read_text("utf-8")
    assert "0/1" in verified("out")


def test_a_strangers_exercise_stays_in_its_folder():
    exercise = exercise_from(str(SAMPLES / "sand/solution.py"))
    assert unpacked(packed(exercise)) == exercise
    write_own_exercise(replace(exercise, data={"../../x.txt": ""}), Path("a/b/c"))
    assert [path.parent for path in Path().rglob("*x.txt")] == [Path("a/b/c")]
    with pytest.raises(JeuvieError, match="damaged"):
        unpacked(packed(exercise)[:400])


def test_a_note_carries_the_exercise(ui, jeuvie, tmp_path):
    run = Run({0: new_board(5, 5)}, 0, {0: (Note("To work."),)})
    ui.press("Prepare")
    ui.app.documents.show(Source("Ant", Lesson.of(run)))
    ui.choose_file(EXAMPLES / "ant.py")
    open_dialog(ui, "own_exercise")
    assert "6. Ant.show" in ui.dialog.text.get("1.0", "end")
    ui.press("Attach to this note", "OK")
    ui.press("Question…", "OK")  # The form has no field for it, and keeps it.
    assert unpacked(ui.app.session.state.note.exercise).name == "ant"
    ui.choose_file(tmp_path)
    open_dialog(ui, "get_starter")
    assert "To be completed" in (tmp_path / "ant/ant.py").read_text("utf-8")
    ui.press("OK")
    open_dialog(ui, "detach_exercise")
    assert not ui.app.session.state.note.has_starter


@pytest.mark.parametrize("kind", [PRACTICE, TEST])
def test_a_pupils_copy_gives_the_starter_and_never_the_solution(jeuvie, kind):
    note = Note("To work.", exercise=packed(exercise_from(str(EXAMPLES / "ant.py"))))
    lesson = Lesson.of(Run({0: new_board(5, 5)}, 0, {0: (note,)}))
    text = lesson_file.write("Ant", pupils_copy(lesson, kind))
    word = json.loads(text)["chapters"][0]["notes"][0]["exercise"]
    inside = zlib.decompress(base64.b64decode(word)).decode()
    assert "def step(self):" in inside
    for secret in ("_black", "_column", "quarter =", "moves", ".join"):
        assert secret in (EXAMPLES / "ant.py").read_text("utf-8")
        assert secret not in inside + text


def test_the_frozen_lesson_still_gives_its_exercise():
    lesson = lesson_file.read((FROZEN / "version-4.jeuvie").read_text("utf-8")).lesson
    (word,) = [note.exercise for note in lesson.notes.values() if note.exercise]
    write_own_exercise(unpacked(word), Path("out"))
    Path("out/double.py").write_text("def double(n):\n    return n + n")
    assert "1/1" in verified("out")


def test_the_teacher_decides_once_and_the_terminal_remembers(ui, jeuvie):
    model = SAMPLES / "traffic/solution.py"
    pupil = SAMPLES / "traffic/class/wrong_avancer.py"
    open_dialog(ui, "check_code")
    dialog = ui.dialog
    ui.choose_file(model)
    ui.press("My own solution…")
    ui.choose_file(pupil)
    ui.press("A zip or a file…")
    assert dialog.table.set("0", 1) == "?"
    ui.pick(dialog.doubts.decision, "Any order is right")
    assert dialog.table.set("0", 1) == "20"
    ui.pick(dialog.doubts.decision, "Only my order is right")
    assert dialog.table.set("0", 1) == "16"
    (flag,) = dialog.flags
    assert (flag.winfo_x(), flag.winfo_y()) == dialog.table.bbox("0", 5)[:2]
    ui.wait_until(lambda: not ui.app.jobs.running)
    (report,) = jeuvie("check", str(pupil), "--model", str(model), "--json", status=1).json
    assert report["mark"] == 16
