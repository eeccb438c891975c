"""A lesson as slides, read back by python-pptx, openxml-audit, LibreOffice and poppler."""

import io
import random
from pathlib import Path

import pytest
from any_lesson import SIGNS
from docx import Document
from oracle import GLIDER
from PIL import Image, ImageSequence
from pptx import Presentation
from pptx.enum.shapes import PP_PLACEHOLDER

from jeuvie.classroom.documents.exports import DECK
from jeuvie.classroom.documents.render.deck import deck_of
from jeuvie.classroom.documents.render.slide_pages import fitted_slides
from jeuvie.classroom.documents.services.material import topic_of
from jeuvie.content import lessons
from jeuvie.i18n import set_language
from jeuvie.model.lesson.chapter import Lesson
from jeuvie.model.lesson.markup import plain
from jeuvie.model.lesson.note import Note, tidy_text
from jeuvie.model.lesson.run import Run
from jeuvie.model.lesson.tasks.give_number import GiveNumber
from jeuvie.model.lesson.tasks.predict import Predict
from jeuvie.model.lesson.tasks.select import Select
from jeuvie.model.life.analysis.plan import Plan
from jeuvie.model.life.boards.digits import started_at
from jeuvie.model.life.boards.surface import new_board
from jeuvie.render.writers.files import words_of
from jeuvie.services.exports.request import Request

ROW = {(1, 2), (2, 2), (3, 2)}
COLUMN = {(2, 1), (2, 2), (2, 3)}
ALIVE = (0x1E, 0x2A, 0x44)
GRID = (0xD5, 0xDB, 0xE5)


def slides_of(jeuvie, *arguments):
    jeuvie("slides", *arguments, "-o", "a.pptx")
    return list(Presentation("a.pptx").slides)


def bodies(slide):
    return [s for s in slide.placeholders if s.placeholder_format.type == PP_PLACEHOLDER.BODY]


def words(slide):
    return "\n".join(body.text_frame.text for body in bodies(slide)).replace("\xa0", " ")


def notes(slide):
    return slide.notes_slide.notes_text_frame.text if slide.has_notes_slide else ""


def picture(slide):
    return next((shape for shape in slide.shapes if hasattr(shape, "image")), None)


def frames(slide):
    with Image.open(io.BytesIO(picture(slide).image.blob)) as image:
        return [frame.convert("RGB") for frame in ImageSequence.Iterator(image)]


def cells(image, side=5):
    """The live cells of a square board, which is found by the colour of its grid."""
    middle = image.height // 2 + 7
    columns = [x for x in range(image.width) if image.getpixel((x, middle)) == GRID]
    left = columns[0]
    top = next(y for y in range(image.height) if image.getpixel((left, y)) == GRID)
    step = (columns[-1] - left) / side
    return {
        (x, y)
        for x in range(side)
        for y in range(side)
        if image.getpixel((int(left + (x + 0.5) * step), int(top + (y + 0.5) * step))) == ALIVE
    }


def test_a_question_stands_still_and_the_next_slide_solves_it(jeuvie, every_kind):
    _, _, number, its_answer, prediction, solved, *_ = slides_of(jeuvie, every_kind)
    assert words(number) == "Question 1\nHow many neighbours has the middle cell?"
    assert words(its_answer) == "Question 1: solution\nAnswer: 2\n\nOne on each side."
    assert list(map(cells, frames(prediction))) == [ROW]
    assert "It stands up." not in words(prediction)
    assert list(map(cells, frames(solved))) == [COLUMN]
    assert "It stands up." in words(solved)


def test_generations_that_pass_are_a_gif_that_stops_on_its_note(jeuvie, every_kind):
    (slide,) = (each for each in slides_of(jeuvie, every_kind) if "for ever" in words(each))
    on_paper, *played = frames(slide)
    assert list(map(cells, played)) == [ROW, COLUMN, ROW, COLUMN, ROW]
    assert on_paper.tobytes() == played[-1].tobytes()
    assert b"NETSCAPE" not in picture(slide).image.blob


def test_everything_stands_in_a_placeholder_and_pictures_are_described(jeuvie, every_kind):
    slides = slides_of(jeuvie, every_kind)
    titles = [slide.shapes.title.text for slide in slides]
    assert titles == ["Blinkers & <friends>", *["1. A row"] * 6, *["2. In Python"] * 4, "Summary"]
    for slide in slides:
        of_layout = {shape.placeholder_format.idx for shape in slide.slide_layout.placeholders}
        assert {shape.placeholder_format.idx for shape in slide.shapes} <= of_layout
    (description,) = picture(slides[1]).element.xpath(".//p:cNvPr/@descr")
    assert description == "A grid of 5 × 5 cells · Generation 0 · 3 cells"


def test_what_is_for_the_teacher_is_in_the_speakers_notes_alone(jeuvie, every_kind):
    slides = slides_of(jeuvie, every_kind)
    for index, secret in enumerate(["Book the room.", "Ask for hands up.", "Look left and right."]):
        assert secret in notes(slides[index])
        assert secret not in "".join(map(words, slides))


def test_markup_becomes_bold_code_and_lists(jeuvie, every_kind):
    slides = slides_of(jeuvie, every_kind)
    sentence, *points = bodies(slides[1])[0].text_frame.paragraphs
    assert [run.text for run in sentence.runs if run.font.bold] == ["side by side"]
    assert [run.text for run in sentence.runs if run.font.name == "Courier New"] == ["step(board)"]
    assert [point.text for point in points] == ["what dies,", "what is born."]
    assert all(point._p.xpath(".//a:buChar") for point in points)
    assert "for cell in row:\v    print(cell)" in words(slides[7])


def test_a_chapter_keeps_the_numbers_of_its_questions(jeuvie, every_kind):
    first, *_ = slides_of(jeuvie, every_kind, "--chapter", 2)
    assert words(first).startswith("Question 3\n")


def test_a_test_copy_gives_no_answer(jeuvie, every_kind):
    jeuvie("export", every_kind, "test.jeuvie", "--test")
    slides = slides_of(jeuvie, "test.jeuvie")
    said = "".join(words(slide) + notes(slide) for slide in slides)
    assert "Draw the next generation." in said
    for secret in ("solution", "Answer", "Look left", "One on each", "for ever", "period two"):
        assert secret not in said
    shown = [cells(frame) for slide in slides if picture(slide) for frame in frames(slide)]
    assert shown == [ROW] * 3


@pytest.mark.parametrize("generations", [0, 3])
def test_a_plain_board_is_one_slide(jeuvie, generations):
    Path("row.txt").write_text("-----\n-----\n-XXX-\n-----\n-----\n")
    (slide,) = slides_of(jeuvie, "row.txt", "-n", generations, "--title", "Tick")
    assert slide.shapes.title.text == "Tick"
    assert list(map(cells, frames(slide))) == [ROW, COLUMN, ROW, COLUMN][: generations + 1]


def test_a_long_note_is_cut_between_sentences(jeuvie, saved):
    sentences = [f"Sentence {n} has **two bold. Parts** and `a. B` in it." for n in range(30)]
    run = Run({0: new_board(5, 5)}, 0, {0: (Note(" ".join(sentences)),)})
    _, *slides = slides_of(jeuvie, saved(Lesson.of(run)))
    assert len(slides) > 1
    assert all(words(slide).endswith("in it.") for slide in slides)
    assert " ".join(map(words, slides)) == " ".join(sentences).replace("**", "").replace("`", "")


def test_an_experiment_and_a_curve_have_their_chart(jeuvie, saved, tool):
    plan = Plan(("density=10,50",), "end:3", trials=2, generations=20, vertical="Trees lost")
    forest = new_board(20, 20, rule="Fire").with_cells(GLIDER)
    asked = Note("Read it.", GiveNumber(1), id="a", experiment=plan)
    name = saved(Lesson.of(Run({0: forest}, 3, {0: (asked,), 3: (Note("So.", curve=True),)})))
    pictures = filter(None, map(picture, slides_of(jeuvie, name)))
    described = [each.element.xpath(".//p:cNvPr/@descr")[0] for each in pictures]
    assert described[0] == "A chart: Trees lost against Starting density (%)"
    assert described[-1].endswith("against Generation")
    jeuvie("slides", name, "-o", "a.pdf")
    assert "burning" in tool("pdftotext", "a.pdf", "-").split("\f")[-2]


def test_the_pdf_has_the_same_slides_with_stills_for_a_gif(jeuvie, every_kind, tool):
    slides = slides_of(jeuvie, every_kind)
    jeuvie("slides", every_kind, "-o", "a.pdf")
    tool("qpdf", "--check", "a.pdf")
    pages = tool("pdftotext", "a.pdf", "-").split("\f")[:-1]
    assert len(pages) == len(slides)
    assert "960 x 540 pts" in tool("pdfinfo", "a.pdf")
    assert [f"Generation {n}" in pages[6] for n in range(5)] == [True, True, True, False, True]


def test_impress_shows_every_slide_with_lettered_options(jeuvie, every_kind, libreoffice):
    slides = slides_of(jeuvie, every_kind)
    pages = libreoffice("a.pptx")
    assert len(pages) == len(slides)
    assert "A. The row & its <length> B. Each cell" in pages[7]
    assert "Answer: B. Each cell" in pages[8]
    assert pages[8].endswith(" 9")


def test_a_deck_follows_the_schemas(jeuvie, every_kind, audit):
    slides_of(jeuvie, every_kind, "--title", "שלום \x07 ]]>")
    audit("a.pptx")


@pytest.mark.parametrize("language", ["en", "fr"])
def test_no_built_in_slide_overflows_or_has_tiny_words(language):
    set_language(language)
    for built_in in lessons.LESSONS:
        topic = topic_of(Request(built_in.in_language(language), "T"))
        quick = topic._replace(charting=with_one_short_trial(topic.charting))
        for slide in fitted_slides(deck_of(quick)):
            for column in slide.columns:
                assert column.fits
                assert column.smallest_letters >= 28, (built_in.names, column.passage)  # 14 points.


def with_one_short_trial(charting):
    return lambda plan, board: charting(plan._replace(trials=1, generations=1), board)


def test_any_text_comes_back_from_a_slide_and_from_its_notes():
    chance = random.Random(1)
    texts = ["x" + "".join(chance.choices(SIGNS, k=10)) for _ in range(60)]
    row = tuple(Note(text, teacher=text, board=False) for text in map(tidy_text, texts))
    DECK.write(Request(Lesson.of(Run({0: new_board()}, 0, {0: row}))), Path("a.pptx"))
    _, *slides = Presentation("a.pptx").slides
    expected = [letters(plain(note.text)) for note in row]
    assert [letters(words(slide)) for slide in slides] == expected
    assert [letters(notes(slide)) for slide in slides] == expected


def letters(text):
    """A list's dashes are not part of a slide's text."""
    return "".join(text.replace("–", "").split())


def test_the_solution_of_a_selection_keeps_its_digits():
    table = started_at(new_board(3, 3, rule="Digits"), (0, 0))
    lesson = Lesson.of(Run({0: table}, 0, {0: (Note("", Select(), id="a"),)}))
    _, asked, solved = deck_of(topic_of(Request(lesson))).segments
    assert "selected" in words_of(solved.pictures[0].drawing)
    assert asked.pictures[0].description.endswith("1 cell")
    assert solved.pictures[0].description.endswith("9 cells")


def test_the_solution_for_a_single_row_goes_under_its_past():
    row = new_board(9, 1, rule="E90").with_cells([(4, 0)])
    lesson = Lesson.of(Run({0: row}, 2, {2: (Note("", Predict(), id="a"),)}))
    *_, asked, solved = deck_of(topic_of(Request(lesson))).segments
    assert asked.pictures[0].description.startswith("A grid of 9 × 3 cells")
    assert solved.pictures[0].description.startswith("A grid of 9 × 4 cells")


def test_the_gif_before_a_question_does_not_open_on_its_end(jeuvie, saved):
    asked = Note("How many?", GiveNumber(3), id="a")
    run = Run({0: new_board(5, 5).with_cells(ROW)}, 1, {1: (asked,)})
    _, film, question, _ = slides_of(jeuvie, saved(Lesson.of(run)))
    assert list(map(cells, frames(film))) == [ROW, COLUMN]
    assert list(map(cells, frames(question))) == [COLUMN]


def test_the_window_offers_a_lesson_as_slides_first(open_window):
    ui = open_window()
    ui.open_lesson("The rules of the game")
    ui.press("edit_lesson", "Edit or print")
    ui.key("Control-e")
    assert ui.dialog.controls["kind"].get() == "Slides"
    ui.wait_until(lambda: "slides" in ui.dialog.summary["text"])
    announced = ui.dialog.summary["text"]
    ui.choose_file("a.pptx")
    ui.press("Export…")
    assert announced == f"{len(Presentation('a.pptx').slides)} slides"
    ui.press("Hand out…")
    ui.pick(ui.dialog.controls["way"], "The pupil's sheet: room to answer")
    ui.pick(ui.dialog.controls["ending"], "Word, Writer (.docx)")
    ui.choose_file("a.docx")
    ui.press("Hand out…")
    assert Document("a.docx").paragraphs[1].text.startswith("Name:")


def test_a_long_line_of_code_takes_room_from_the_board(jeuvie, saved):
    line = "total = " + " + ".join(["g[i][j]"] * 7)
    run = Run({0: new_board(5, 5)}, 0, {0: (Note(f"Look:\n```\n{line}\n```"),)})
    _, slide = slides_of(jeuvie, saved(Lesson.of(run)))
    (body,) = bodies(slide)
    (code,) = body.text_frame.paragraphs[1].runs
    assert code.font.size.pt >= 16
    assert len(line) * 0.6 * code.font.size <= body.width  # A Courier letter is 0.6 em wide.
    assert body.top + body.height <= picture(slide).top


@pytest.mark.parametrize("generation, count", [(1, 3), (2, 4)])
def test_a_solution_is_not_shown_twice_in_a_row(jeuvie, generation, count):
    Path("a.md").write_text(
        "---\njeuvie: 1\n---\n```board\nblinker --size 5x5\n```\n"
        f"### Question\nNext?\n> predict: 1\n### Solution\nIt turns.\n> generation: {generation}\n"
    )
    slides = slides_of(jeuvie, "a.md")
    assert len(slides) == count
    assert "It turns." in words(slides[-1])
