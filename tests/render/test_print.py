"""A figure for a test paper: black on white, of one size in every format, and clear in grey."""

import re
from itertools import combinations
from xml.etree import ElementTree

import pytest
from PIL import Image

from jeuvie import read_board

GLIDER = "glider --size 8x6".split()


def test_a_figure_is_black_on_white_and_cut_to_its_board(jeuvie):
    jeuvie("run", *GLIDER, "-o", "a.rle")
    jeuvie("run", *GLIDER, "--theme", "print", "-o", "a.png")
    with Image.open("a.png") as image:
        assert round(image.info["dpi"][0]) == 300
        rgb = image.convert("RGB")
    assert all(red == green == blue for _, (red, green, blue) in rgb.getcolors())
    six_millimetres = 71
    assert 0 < rgb.width - 8 * six_millimetres < 12
    assert 0 < rgb.height - 6 * six_millimetres < 12
    black = {
        (x, y)
        for x in range(8)
        for y in range(6)
        if rgb.getpixel((40 + six_millimetres * x, 40 + six_millimetres * y)) == (0, 0, 0)
    }
    assert black == set(read_board("a.rle").cells())


def test_a_figure_has_the_same_size_in_every_format(jeuvie, tool):
    for name in ("a.png", "a.svg", "a.pdf"):
        jeuvie("run", *GLIDER, "--theme", "print", "-o", name)
    with Image.open("a.png") as image:
        inches = [side / 300 for side in image.size]
    svg = ElementTree.parse("a.svg").getroot()
    millimetres = [float(svg.get(side).replace("mm", "")) for side in ("width", "height")]
    points = re.search(r"Page size: +([\d.]+) x ([\d.]+)", tool("pdfinfo", "a.pdf")).groups()
    assert [length / 25.4 for length in millimetres] == pytest.approx(inches, abs=0.01)
    assert [float(length) / 72 for length in points] == pytest.approx(inches, abs=0.01)


def test_a_dark_pdf_has_its_background(jeuvie, tool):
    jeuvie("run", *GLIDER, "--theme", "dark", "-o", "a.pdf")
    tool("pdftoppm", "-gray", "-singlefile", "a.pdf", "a")
    with Image.open("a.pgm") as page:
        assert page.getpixel((3, 3)) < 40


@pytest.mark.parametrize("rule", ["Epidemic", "Fire", "Predators", "Segregation"])
def test_each_state_of_a_large_board_is_one_flat_grey(jeuvie, rule):
    town = f"random --rule {rule} --size 60x40 --density 70 --seed a -n 8".split()
    jeuvie("run", *town, "-o", "a.rle")
    jeuvie("run", *town, "--theme", "print", "--cell", "20", "-o", "a.png")
    board = read_board("a.rle")
    with Image.open("a.png") as image:
        grey = image.convert("L")
    tones = {}
    for place, state in enumerate(board.values(board.bounds)):
        y, x = divmod(place, 60)
        cell = grey.crop((4 + 20 * x, 4 + 20 * y, 24 + 20 * x, 24 + 20 * y))
        tones.setdefault(state, set()).update(cell.getextrema())
    assert len(tones) == board.rule.states
    assert all(len(seen) == 1 for seen in tones.values())
    for one, other in combinations(tones.values(), 2):
        assert abs(min(one) - min(other)) >= 50
