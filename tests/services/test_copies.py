"""Who sees what: in a file, in a page and on paper."""

import json
from pathlib import Path

import pytest

from jeuvie.formats.lesson import lesson_file
from jeuvie.model.lesson.revising import with_note_changed

SAMPLE = Path(__file__).parents[1] / "frozen" / "version-3.jeuvie"
LESSON = "lesson.jeuvie"
TEACHERS = ["Laisser deux minutes", "Imprimer la fiche"]
ANSWERS = ["Comptez les voisines", "Les bouts meurent", "est dress", "La revoil", "un chemin", "59"]


@pytest.fixture(autouse=True)
def cured_sample():
    """The sample asks a question on the board that solves its prediction: that is not marked."""
    name, lesson, _ = lesson_file.read(SAMPLE.read_text("utf-8"))
    prediction = next(at for at, note in lesson.notes.items() if note.is_marked_prediction)
    lesson_file.save(Path(LESSON), name, with_note_changed(lesson, prediction, points=0))


def flat(text):
    return " ".join(text.split())


def test_a_practice_copy_lacks_only_what_is_for_the_teacher(jeuvie):
    jeuvie("export", LESSON, "p.jeuvie", "--practice")
    text = Path("p.jeuvie").read_text("utf-8")
    assert json.loads(text)["copy"] == "practice"
    assert not any(words in text for words in TEACHERS)
    assert all(words in text for words in ANSWERS)
    assert '"example"' in text


def test_a_test_copy_holds_no_answer(jeuvie):
    jeuvie("export", LESSON, "t.jeuvie", "--test")
    jeuvie("export", "t.jeuvie", "again.jeuvie", "--practice")
    text = Path("t.jeuvie").read_text("utf-8")
    keys = ['"right"', '"tolerance"', '"example"', '"hint"', '"explanation"']
    assert [words for words in TEACHERS + ANSWERS + keys if words in text] == []
    _, lesson, _ = lesson_file.read(text)
    assert len(lesson.tasks) == 7
    assert [c.run.length for c in lesson.chapters[:3]] == [1, 0, 3]
    assert lesson.copy == "test"
    assert Path("again.jeuvie").read_text("utf-8") == text
    for command in ("results t.jeuvie .", "sheet t.jeuvie --teacher -o t.pdf"):
        assert "holds no answers" in jeuvie(*command.split(), status=1).err


def test_the_two_copies_exclude_each_other(jeuvie):
    assert (
        "not allowed" in jeuvie("export", LESSON, "a.jeuvie", "--test", "--practice", status=2).err
    )


def test_the_solutions_are_on_the_teachers_sheet_alone(jeuvie, tool):
    sheets = {}
    for half in ("pupil", "teacher", "handout"):
        jeuvie("sheet", LESSON, f"--{half}", "-o", "s.pdf")
        sheets[half] = flat(tool("pdftotext", "s.pdf", "-"))
    assert [words for words in TEACHERS + ANSWERS if words in sheets["pupil"]] == []
    assert [words for words in TEACHERS + ANSWERS if words not in sheets["teacher"]] == []
    assert "Question 7" in sheets["pupil"]
    assert "Question 3 (1 point)" in sheets["teacher"]
    assert sheets["handout"] == f"{sheets['pupil']} {sheets['teacher']}"
