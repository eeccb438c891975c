"""Letters that the usual font lacks, and the fonts that a PDF embeds."""

import shutil
import struct
from pathlib import Path

import pytest
from a_coded_lesson import coded_file
from PIL import Image, ImageChops, ImageDraw, ImageFont

from jeuvie.render.drawing import font
from jeuvie.render.drawing.shapes import Drawing, Text
from jeuvie.render.drawing.theme import THEMES
from jeuvie.render.writers.files import write_drawing

SIZE = 100


@pytest.fixture
def two_fonts(fonts, tmp_path):
    """The second has the snowman and the smiling face, and no name that we know."""
    files = {path.name: path for path in font._font_files()}
    if not {"LiberationSans-Regular.ttf", "DejaVuSans.ttf"} <= set(files):
        pytest.skip("Liberation Sans and DejaVu Sans are not both installed")
    shutil.copy(files["LiberationSans-Regular.ttf"], tmp_path)
    shutil.copy(files["DejaVuSans.ttf"], tmp_path / "other (1).ttf")
    fonts(tmp_path)
    return tmp_path / "other (1).ttf"


def written(name, text):
    drawing = Drawing(600, 160, [Text(20, 10, text, SIZE)], THEMES["light"])
    return list(map(str, write_drawing(Path(name), drawing, "")))


@pytest.mark.parametrize("letter", "☃😀")
def test_another_font_draws_what_the_usual_one_lacks(two_fonts, letter):
    assert not font.system_font().glyph(letter)
    assert not written("a.png", letter)
    theirs = Image.new("L", (600, 160))
    face = ImageFont.truetype(str(two_fonts), SIZE)
    ImageDraw.Draw(theirs).text((20, 10 + SIZE), letter, 255, face, anchor="ls")
    with Image.open("a.png") as picture:
        ours = picture.convert("L").point(lambda grey: 255 * (grey < 128))
    assert ours.getbbox() == pytest.approx(theirs.getbbox(), abs=2)
    wrong = ImageChops.difference(ours, theirs).histogram()[200:]
    assert sum(wrong) < ours.histogram()[255] / 5


def test_a_pdf_embeds_each_font_that_it_needs(two_fonts, tool):
    assert not written("a.pdf", "é ☃ a😀")
    tool("qpdf", "--check", "a.pdf")
    assert tool("pdftotext", "a.pdf", "-").split() == ["é", "☃", "a😀"]
    assert tool("pdffonts", "a.pdf").count("JEUVIE+") == 2


@pytest.mark.parametrize("name", ["a.png", "a.pdf"])
def test_a_letter_that_no_font_has_is_named(two_fonts, name):
    assert written(name, "é ☃ 漢") == ["No font on this computer can draw 漢."]


def test_an_embedded_font_has_the_checksums_of_the_standard(two_fonts):
    def total(data):
        data += bytes(-len(data) % 4)
        return sum(struct.unpack(f">{len(data) // 4}I", data)) % 2**32

    usual = font.system_font()
    data = usual.subset(map(usual.glyph, "Cœur élégant"))
    assert total(data) == 0xB1B0AFBA
    for tag, checksum, at, length in struct.iter_unpack(">4s3I", data[12 : 12 + 16 * data[5]]):
        table = data[at : at + length]
        assert checksum == total(table[:8] + bytes(4) + table[12:] if tag == b"head" else table)


@pytest.mark.parametrize(
    "call", ["gif -o a.gif", "sheet -o a.pdf", "sheet -o a.png", "run -o a.png"]
)
def test_each_export_names_it(two_fonts, jeuvie, call):
    said = jeuvie(*call.split(), "blinker", "-n", 1, "--title", "☃ 漢").err
    assert said.strip() == "No font on this computer can draw 漢."


@pytest.mark.parametrize("title", ["שלום", "مرحبا"])
@pytest.mark.parametrize(
    "call, is_backwards",
    [
        ("gif -o a.gif", True),
        ("gif --slide -o a.gif", True),
        ("run -o a.png", True),
        ("run -o a.pdf", True),
        ("sheet -o a.pdf", True),
        ("sheet --teacher -o a.pdf", True),
        ("slides -o a.pdf", True),
        ("run -o a.svg", False),
        ("sheet --teacher -o a.docx", False),
        ("slides -o a.pptx", False),
    ],
)
def test_hebrew_and_arabic_are_said_to_be_backwards(jeuvie, title, call, is_backwards):
    said = jeuvie(*call.split(), coded_file(), "--title", title).err
    assert ("backwards" in said) == is_backwards
    assert (".docx" in said) == is_backwards
