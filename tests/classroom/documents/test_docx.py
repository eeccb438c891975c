"""Sheets as .docx, read back by python-docx, openxml-audit and LibreOffice."""

import zipfile

import pytest
from docx import Document
from docx.text.paragraph import Paragraph

from jeuvie.model.lesson.chapter import Lesson
from jeuvie.model.lesson.note import Note
from jeuvie.model.lesson.run import Run
from jeuvie.model.life.boards.surface import new_board

SECRETS = ("Book the room", "hands up", "Look left", "One on each", "for ever", "period two")


def paragraphs_of(jeuvie, *arguments):
    """In reading order, with those of the tables."""
    jeuvie("sheet", *arguments, "-o", "a.docx")
    document = Document("a.docx")
    return [Paragraph(each, document) for each in document.element.xpath("//w:p")]


def styled(paragraphs, style):
    return [each.text.replace("\xa0", " ") for each in paragraphs if each.style.name == style]


def test_each_part_of_a_sheet_has_its_style(jeuvie, every_kind):
    paragraphs = paragraphs_of(jeuvie, every_kind, "--pupil")
    assert styled(paragraphs, "Title") == ["Blinkers & <friends>"]
    assert styled(paragraphs, "Heading 1") == ["1. A row", "2. In Python"]
    assert styled(paragraphs, "List Bullet") == ["what dies,", "what is born."]
    assert styled(paragraphs, "Question")[0].startswith("Question 1  How many neighbours")
    assert styled(paragraphs, "Code in a question") == ["for cell in row:\n    print(cell)"]
    options = styled(paragraphs, "Option to tick")
    assert options == ["☐ A. The row & its <length>", "☐ B. Each cell"]
    runs = {run.text: run.style for each in paragraphs for run in each.runs}
    assert runs["side by side"].font.bold
    assert runs["step(board)"].font.name == "Courier New"


def test_pictures_are_described_and_keep_their_shape(jeuvie, every_kind):
    paragraphs_of(jeuvie, every_kind, "--pupil")
    document = Document("a.docx")
    descriptions = document.element.xpath("//wp:docPr/@descr")
    assert "Generation 0 · 3 cells" in descriptions[0]
    assert "Your answer" in descriptions[-1]
    for shape, link in zip(document.inline_shapes, document.element.xpath("//a:blip/@r:embed")):
        image = document.part.related_parts[link].image
        assert (shape.width, shape.height) == pytest.approx((image.width, image.height), abs=1)


@pytest.mark.parametrize("reader", ["pupil", "teacher"])
def test_only_the_teachers_file_holds_the_answers(jeuvie, every_kind, reader):
    paragraphs_of(jeuvie, every_kind, f"--{reader}")
    with zipfile.ZipFile("a.docx") as archive:
        everything = b"".join(map(archive.read, archive.namelist()))
    held = [secret for secret in SECRETS if secret.encode() in everything]
    assert held == (list(SECRETS) if reader == "teacher" else [])


def test_hebrew_is_set_from_right_to_left(jeuvie, saved):
    run = Run({0: new_board(5, 5)}, 0, {0: (Note("שלום עולם"),)})
    paragraphs = paragraphs_of(jeuvie, saved(Lesson.of(run)), "--pupil")
    assert [each.text for each in paragraphs if each._p.xpath(".//w:bidi")] == ["שלום עולם"]


def test_writer_starts_the_teachers_sheet_on_a_new_page(jeuvie, every_kind, libreoffice):
    paragraphs_of(jeuvie, every_kind, "--handout")
    pupils, teachers, *_ = libreoffice("a.docx")
    assert "Question 4 Why does it come back?" in pupils
    assert not any(secret in pupils for secret in SECRETS)
    assert teachers.startswith("Teacher's sheet: Blinkers & <friends>")


@pytest.mark.parametrize("reader", ["handout", "key"])
def test_a_sheet_follows_the_schemas(jeuvie, every_kind, audit, reader):
    paragraphs_of(jeuvie, every_kind, f"--{reader}", "--title", "שלום \x07 ]]>")
    audit("a.docx")
