"""The lesson on paper."""

import re
from pathlib import Path

import pytest
from on_paper import printed_pages
from oracle import GLIDER

from jeuvie.classroom.documents.render.handout import answer_key, pupils_sheet, teachers_sheet
from jeuvie.classroom.documents.render.paper import HEIGHT, MARGIN
from jeuvie.content import lessons
from jeuvie.formats.lesson import lesson_file
from jeuvie.i18n import set_language
from jeuvie.model.lesson.chapter import Chapter, Lesson
from jeuvie.model.lesson.markup import plain
from jeuvie.model.lesson.note import Note
from jeuvie.model.lesson.run import Run
from jeuvie.model.lesson.tasks.choose import Choose
from jeuvie.model.lesson.tasks.give_number import GiveNumber
from jeuvie.model.lesson.tasks.predict import Predict
from jeuvie.model.life.analysis.plan import Plan
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.wording import rule_text
from jeuvie.render.drawing.shapes import Cells, Text
from jeuvie.render.drawing.theme import DOTS_PER_INCH


def squeezed(text):
    return "".join(text.split())


def shown(markup):
    return squeezed(plain(markup))


def body(pages):
    texts = (shape for page in pages for shape in page.shapes if isinstance(shape, Text))
    return squeezed("".join(text.text for text in texts if text.y < HEIGHT - MARGIN))


@pytest.mark.parametrize("built_in", lessons.LESSONS, ids=lambda lesson: lesson.names[0])
def test_the_teacher_has_everything_and_the_pupil_no_answer(built_in):
    lesson = built_in.lesson
    pupils, teachers = (
        body(printed_pages(sheet, lesson)) for sheet in (pupils_sheet, teachers_sheet)
    )
    assert shown(lesson.about.preparation) in teachers
    for note in lesson.notes.values():
        assert shown(note.text) in teachers
        assert shown(note.text) in pupils or not note.task
        for secret in map(shown, filter(None, (note.explanation, note.hint, note.teacher))):
            assert secret in teachers
            assert secret not in pupils
        assert not note.starter or "Askyourteacher" in pupils


def test_a_picture_is_printed_once():
    notes = Note("Look."), Note("How many?", GiveNumber(1), id="a"), Note("So.")
    lesson = Lesson.of(Run({0: new_board(5, 5).with_cells([(1, 1)])}, 0, {0: notes}))
    (page,) = printed_pages(teachers_sheet, lesson)
    assert sum(isinstance(shape, Cells) for shape in page.shapes) == 1


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_wave_has_cells_to_write_in_and_no_question_is_left_alone(language):
    set_language(language)
    pages = list(printed_pages(pupils_sheet, lessons.find("propagation").in_language(language)))
    shapes = [shape for page in pages for shape in page.shapes]
    tables = [shape for shape in shapes if isinstance(shape, Cells) and shape.columns > 1]
    assert sum(table.sprites.side / DOTS_PER_INCH * 25.4 > 8 for table in tables) == 4  # In mm.
    assert len(tables) == 4
    assert len(pages) <= 4
    assert body(pages[-1:]).count("Question") > 1


def pages_of(tool, name):
    tool("qpdf", "--check", name)
    return [" ".join(page.split()) for page in tool("pdftotext", name, "-").split("\f")[:-1]]


def test_a_handout_keeps_its_answers_for_the_last_pages(jeuvie, tool):
    jeuvie("sheet", "families", "--handout", "-o", "a.pdf")
    pages = pages_of(tool, "a.pdf")
    first = next(number for number, page in enumerate(pages) if page.startswith("Teacher"))
    asked, answers = " ".join(pages[:first]), " ".join(pages[first:])
    assert "Name:" in pages[0]
    assert "Answer: 24" not in asked
    assert "Answer: 24" in answers
    numbers = [*range(1, first + 1), *range(1, len(pages) - first + 1)]
    assert [int(page.split()[-1]) for page in pages] == numbers


def test_an_experiment_is_printed_as_its_chart(jeuvie, tool, tmp_path):
    plan = Plan(("density=10,50",), "end:3", trials=2, generations=20)
    note = Note("Read it.", GiveNumber(1), id="a", experiment=plan)
    lesson = Lesson.of(Run({0: new_board(20, 20, rule="Fire")}, 0, {0: (note,)}))
    lesson_file.save(tmp_path / "a.jeuvie", "T", lesson)
    jeuvie("sheet", tmp_path / "a.jeuvie", "--handout", "-o", "a.pdf")
    assert [page.count("Starting density") for page in pages_of(tool, "a.pdf")] == [1, 1]


def test_a_fold_hides_how_a_guess_turns_out():
    guess = Note("Will it last?", Choose(("Yes", "No")), id="a")
    notes = {0: (guess,), 1: (Note("It is gone."),)}
    (page,) = printed_pages(pupils_sheet, Lesson.of(Run({0: new_board(5, 5)}, 1, notes)))
    tops = {shape.text[:9]: shape.y for shape in page.shapes if isinstance(shape, Text)}
    assert tops["Yes"] < tops["Fold here"] < tops["It is gon"]


def test_a_small_pattern_on_a_large_board_is_printed_on_a_grid_that_stays_put():
    board = new_board(40, 30).with_cells((x + 20, y + 10) for x, y in GLIDER)
    lesson = Lesson.of(Run({0: board}, 4, {0: (Note("Here."),), 4: (Note("There."),)}))
    (page,) = printed_pages(pupils_sheet, lesson)
    first, second = (shape for shape in page.shapes if isinstance(shape, Cells))
    assert first.columns == second.columns == 16
    assert first.sprites.line


@pytest.mark.parametrize("language", ["en", "fr"])
def test_paper_is_dear(language):
    set_language(language)
    sides = {}
    for built_in in lessons.LESSONS:
        lesson = built_in.in_language(language)
        sides[built_in.names[0]] = len(printed_pages(pupils_sheet, lesson))
        assert len(printed_pages(answer_key, lesson)) == 1
    assert max(sides.values()) <= 4, sides
    assert sum(sides.values()) <= 41, sides


def test_the_key_has_the_answers_and_nothing_for_the_teacher_alone(jeuvie, every_kind, tool):
    jeuvie("sheet", every_kind, "--key", "-o", "a.pdf")
    (page,) = pages_of(tool, "a.pdf")
    assert "Question 1 (1 point): 2 " in page
    assert "B. Each cell" in page
    assert "Each state makes the other." in page
    assert "Summary A blinker has period two." in page
    for secret in ("Book the room", "hands up", "Look left"):
        assert secret not in page


def test_a_rule_is_stated_once():
    rules = ["Fire", "Fire", "Conway", "Fire", "Epidemic"]
    boards = [new_board(5, 5, rule=rule) for rule in rules]
    boards.append(new_board(5, 5, rule=boards[-1].rule.with_chance(90, 1)))
    lesson = Lesson(tuple(Chapter(Run.of(board)) for board in boards))
    text = body(printed_pages(pupils_sheet, lesson))
    for board in boards[:-1]:
        assert text.count(squeezed(rule_text(board.rule))) == 1
    assert text.count(squeezed("The rule is that of chapter 1.")) == 1
    _, changed = text.split(squeezed("As in chapter 5, but for one sentence:"))
    assert "90%" in changed
    assert "20%" not in changed


def test_a_chapter_of_words_alone_states_no_rule():
    lesson = Lesson.of(Run({0: new_board(5, 5)}, 0, {0: (Note("Welcome.", board=False),)}))
    assert body(printed_pages(pupils_sheet, lesson)) == "TName:Welcome."


def test_two_small_boards_stand_side_by_side():
    notes = {0: (Note("Before."),), 1: (Note("After."),)}
    (page,) = printed_pages(pupils_sheet, Lesson.of(Run({0: new_board(5, 5)}, 1, notes)))
    before, after = (shape for shape in page.shapes if isinstance(shape, Cells))
    assert before.y == after.y
    assert before.x < after.x


def test_one_chapter_keeps_the_numbers_of_its_questions(jeuvie, every_kind, tool):
    jeuvie("sheet", every_kind, "--pupil", "--chapter", 2, "-o", "a.pdf")
    (page,) = pages_of(tool, "a.pdf")
    assert re.findall(r"Question (\d)", page) == ["3", "4"]


def test_code_is_in_a_fixed_width_font_and_keeps_its_indent(jeuvie, every_kind, tool, fonts):
    fonts()
    jeuvie("sheet", every_kind, "--pupil", "-o", "a.pdf")
    assert "Courier" in tool("pdffonts", "a.pdf")
    boxes = tool("pdftotext", "-bbox", "a.pdf", "-")
    starts = {word: float(x) for x, word in re.findall(r'xMin="([\d.]+)".*>(.+)</word>', boxes)}
    letter = (starts["row:"] - starts["for"]) / len("for cell in ")
    assert starts["print(cell)"] - starts["for"] == pytest.approx(4 * letter, abs=0.5)


def test_a_plain_board_has_no_key(jeuvie):
    assert "no question" in jeuvie("sheet", "glider", "--key", "-o", "a.pdf", status=1).err


def test_the_teacher_sees_the_past_of_a_single_row():
    row = new_board(9, 1, rule="E90").with_cells([(4, 0)])
    lesson = Lesson.of(Run({0: row}, 2, {2: (Note("", Predict(), id="a"),)}))
    (page,) = printed_pages(teachers_sheet, lesson)
    rows = [shape.rows for shape in page.shapes if isinstance(shape, Cells)]
    assert rows == [1, 2, 1, 3]  # The question's row and its past, then the solution's.


def test_the_pupils_sheet_gives_every_marked_question_its_points(jeuvie, tool):
    Path("a.md").write_text(
        "---\njeuvie: 1\n---\n### Question\nWhy?\n> points: 3\n"
        "### Question\nWhich?\n- [x] A\n- [ ] B\n### Question\nYour view?\n- [ ] C\n- [ ] D\n"
    )
    jeuvie("sheet", "a.md", "--pupil", "-o", "a.pdf")
    words = " ".join(tool("pdftotext", "a.pdf", "-").split())
    assert "Question 1 (3 points)" in words
    assert "Question 2 (1 point)" in words
    assert "Question 3 (" not in words
