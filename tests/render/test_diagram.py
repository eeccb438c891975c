"""The run of one row, as its exports show it."""

import pytest
from PIL import Image

RULE_30 = ["----X----", "---XXX---", "--XX--X--", "-XX-XXXX-", "XX--X---X"]
ROW = "random --rule E30 --size 9 -n 4".split()
BARE = "--cell 4 --no-grid --captions none".split()


def rows_of(picture):
    """The dark cells, from the top left corner of the first row's only one."""
    grey = picture.convert("L")
    dark = [
        (x, y) for y in range(grey.height) for x in range(grey.width) if grey.getpixel((x, y)) < 90
    ]
    (left, top), bottom = dark[0], dark[-1][1]
    return [
        "".join("X" if (left + 4 * x, y) in dark else "-" for x in range(-4, 5))
        for y in range(top, bottom, 4)
    ], top


def test_a_picture_is_the_diagram(jeuvie):
    jeuvie("run", *ROW, *BARE, "-o", "a.png")
    with Image.open("a.png") as picture:
        assert rows_of(picture)[0] == RULE_30


@pytest.mark.parametrize("every", [1, 2])
def test_an_animation_fills_it_from_the_top(jeuvie, every):
    jeuvie("gif", *ROW, *BARE, "--every", every, "-o", "a.gif")
    with Image.open("a.gif") as film:
        top = rows_of(film)[1]
        for frame in range(0, 5, every):
            film.seek(frame // every)
            assert rows_of(film) == (RULE_30[: frame + 1], top)
