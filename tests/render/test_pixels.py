"""The plain rasteriser and compressor, against Pillow's; and the screen, against the board."""

import random

import pytest
from oracle import random_board
from PIL import Image, ImageChops, ImageDraw, ImageFont

from jeuvie.render.board import placement
from jeuvie.render.board.scene import Scene
from jeuvie.render.board.viewport import Viewport
from jeuvie.render.drawing import font, lettering
from jeuvie.render.drawing.theme import ALIVE, SHADES, THEMES, palette
from jeuvie.render.writers import letters, lzw
from jeuvie.render.writers.picture import Picture
from jeuvie.render.writers.pixels import picture_of

LIGHT = THEMES["light"]


@pytest.mark.parametrize("name", list(font.FAMILIES)[:4])
def test_letters_are_pillows(monkeypatch, fonts, name):
    monkeypatch.setattr(font, "FAMILIES", {name: name})
    fonts(*font._folders())
    found, size, fine = font.system_font(), 28, 32
    if not found or found.path.name.lower() != name:
        pytest.skip(f"the font {name} is not installed")
    # Drawn large, then shrunk: at the real size Pillow would bend the outlines to the pixels.
    large = ImageFont.truetype(str(found.path), size * fine)
    for letter in "aegj8%éèêàçœÉÎ’«…αΩж\U000e1234":
        left, rows = letters.lettered(letter, size, 0)
        ours = Image.frombytes("L", (len(rows[0]), len(rows)), b"".join(rows))
        theirs = Image.new("L", (ours.width * fine, ours.height * fine))
        origin = -left * fine, size * fine
        ImageDraw.Draw(theirs).text(origin, letter, 255, large, anchor="ls")
        ours = ours.point(lambda cover: cover * 255 // SHADES)
        assert ours.getbbox()
        assert ImageChops.difference(ours, theirs.reduce(fine)).getextrema()[1] < 50
        assert lettering.advance(letter) * size * fine == pytest.approx(
            large.getlength(letter), abs=1
        )


def test_lines_fit_and_lose_nothing():
    text = "Le cœur d’un motif, ça reste élégant ! " * 6 + "m" * 99
    lines = lettering.wrapped(text, 15, 300)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert all(lettering.text_width(line, 15) <= 300 and line[0] != "!" for line in lines)


def test_plain_lzw_decodes_in_pillow_at_every_length(monkeypatch):
    monkeypatch.setattr(lzw, "has_pillow", bool)
    rng = random.Random(1)
    for depth in (2, 4, 8):
        noise = bytes(rng.randrange(min(255, 1 << depth)) for _ in range(30_000))
        runs = b"".join(bytes([pixel]) * rng.choice([1, 8, 90]) for pixel in noise[:9000])
        lengths = [*range(1, 300), *range(3935, 3975), len(noise)]
        for pixels in (runs, *(noise[:length] for length in lengths)):
            data = lzw.compress(pixels, len(pixels), depth)
            image = Image.frombytes("L", (len(pixels), 1), data[1:], "gif", depth, 0, -1)
            assert image.tobytes() == pixels


def test_a_preview_is_the_mean_of_the_pixels():
    rng = random.Random(3)
    picture = Picture(40, [bytes(rng.randrange(12) for _ in range(40)) for _ in range(24)])
    image = Image.frombytes("P", (40, 24), b"".join(picture.rows))
    image.putpalette(palette(LIGHT))
    header, _, ours = picture.preview(LIGHT, 10, 10).partition(b"\n")
    assert header == b"P6 10 6 255"
    assert list(ours) == pytest.approx(list(image.convert("RGB").reduce(4).tobytes()), abs=1)


def test_the_screen_shows_the_right_cells_at_any_zoom():
    rng = random.Random(2)
    for _ in range(60):
        board, view = random_board(rng, most=60), Viewport(50, 40)
        view = view.fitted(board.extent, 0).panned(rng.randint(-9, 9), rng.randint(-9, 9))
        for _ in range(rng.randrange(4)):
            view = view.zoomed(rng.random() < 0.5, 25, 20)
        drawing, left, top = placement.in_view(Scene(board, grid=False), view, LIGHT, 12)
        picture = picture_of(drawing)
        squares = {
            (x >> view.shrink << view.shrink, y >> view.shrink << view.shrink)
            for x, y in board.cells()
        }
        for y, row in enumerate(picture.rows, top):
            expected = [view.cell_at(x, y) in squares for x in range(left, left + picture.width)]
            assert [pixel == ALIVE for pixel in row] == expected
