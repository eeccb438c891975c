"""Every kind of output is decoded and compared with the boards."""

import os
import random
import re
import zlib
from pathlib import Path
from xml.etree import ElementTree

import pytest
from gif_reader import live_cells, read_gif
from oracle import GLIDER, evolve, plane, random_board
from PIL import Image, ImageSequence

from jeuvie import read_board, write_board
from jeuvie.content.lessons import LESSONS
from jeuvie.model.lesson.chapter import Overlay
from jeuvie.model.lesson.run import Note, Run
from jeuvie.model.life.patch import Rect
from jeuvie.model.life.surface import new_board
from jeuvie.render import lettering, pillow
from jeuvie.render.clips import Clip
from jeuvie.render.film import Film, Look
from jeuvie.render.page import Page
from jeuvie.render.scene import Scene
from jeuvie.render.theme import ALIVE
from jeuvie.render.viewport import Viewport, render_view
from jeuvie.services.exports import write_board as write_named_board

GIF = Path("out.gif")


@pytest.fixture(params=["with Pillow", "without Pillow"])
def either_encoder(request, monkeypatch):
    if request.param == "without Pillow":
        monkeypatch.setattr(pillow, "version", tuple)


def timeline(gif, delay):
    """One frame per `delay`, however they were merged."""
    return [frame for frame, lasts in zip(gif.frames, gif.delays) for _ in range(lasts // delay)]


def test_every_frame_is_the_board(either_encoder):
    rng = random.Random(1)
    for most, cell in [(4, 1), (12, 3), (30, 7), (200, 2)] * 3:
        board = random_board(rng, rng.choice(["dead", "torus"]), most)
        Film([Clip(Run.of(board), 0, 3)], Look(cell=cell, bare=True)).write_gif(GIF)
        gif, size = read_gif(GIF), board.bounds[2:]
        assert (gif.width, gif.height) == (size[0] * cell, size[1] * cell)
        shown = [live_cells(gif, frame, size, cell) for frame in timeline(gif, 200)]
        assert shown == [evolve(board, n) for n in range(4)]
        with Image.open(GIF) as image:
            second_opinion = [
                frame.convert("RGB").tobytes() for frame in ImageSequence.Iterator(image)
            ]
        colours = [bytes.fromhex(colour[1:]) for colour in gif.palette]
        assert second_opinion == [b"".join(colours[i] for i in frame) for frame in gif.frames]


def test_overlays_and_captions_survive_encoding(either_encoder):
    clips = [Clip(c.run, 0, c.run.length, 1, c.title) for c in LESSONS[0].lesson.chapters[2:]]
    film = Film(clips, Look(width=300, theme="dark", overlays=frozenset(Overlay)))
    film.write_gif(GIF)
    assert read_gif(GIF).frames == [b"".join(picture.rows) for picture, _ in film.frames()]


def test_frames_hold_only_what_changed(jeuvie):
    jeuvie("gif", "blinker", "--size", "99x99", "-n", 2, "--cell", 2, "--bare", "-o", GIF)
    assert read_gif(GIF).areas == [(0, 0, 198, 198), (96, 96, 6, 6), (96, 96, 6, 6)]


@pytest.mark.parametrize(
    "source, options, total",
    [
        ("block", "-n 699 --delay 1000", 700_000),
        ("blinker", "-n 29 --delay 33", 990),
        ("blinker", "-n 9 --delay 1 --pause 500", 700),
        ("glider", "-n 100 --first 10 --every 10", 2000),
        ("pulsar", "--period", 600),
        ("glider", "--period --edges torus --size 8x6 --delay 20", 96 * 20),
    ],
)
def test_playing_time(jeuvie, source, options, total):
    jeuvie("gif", source, "--bare", "--cell", 2, "-o", GIF, *options.split())
    gif = read_gif(GIF)
    assert sum(gif.delays) == pytest.approx(total, abs=19) and min(gif.delays) >= 20 and gif.loops


def test_the_plane_is_framed_over_the_whole_range(jeuvie):
    jeuvie("gif", "glider", "-n", 40, "--bare", "--cell", 1, "-o", GIF)
    gif = read_gif(GIF)
    assert (gif.width, gif.height) == (15, 15)
    assert live_cells(gif, gif.frames[-1], (15, 15), 1) == {(x + 11, y + 11) for x, y in GLIDER}


def test_a_lesson_keeps_its_chapters_views_and_overlays(jeuvie):
    def film(*options):
        jeuvie("gif", *options, "--captions", "none", "-n", 0, "-o", GIF)
        return read_gif(GIF)

    assert len(set(film("rules").frames[0])) > len(
        set(film("rules", "--overlays", "none").frames[0])
    )
    assert [film("chaos", "--bare", "--cell", 1, *a).width for a in ([], ["--area", "board"])] == [
        130,
        5,
    ]


def test_notes_wrap_and_stay_long_enough():
    note = "Le cœur d’un motif, ça reste élégant. " * 6
    run = Run.of(plane(GLIDER), 9).with_note(3, Note(note))
    Film([Clip(run, 0, 8, 4)], Look(width=400)).write_gif(GIF)
    assert read_gif(GIF).delays == [200, 1500 + 60 * len(note), 200, 200]
    lines = lettering.wrapped(note + "m" * 99, 15, 300)
    assert "".join(lines).replace(" ", "") == (note + "m" * 99).replace(" ", "")
    assert max(lettering.text_width(line, 15) for line in lines) <= 300


@pytest.mark.parametrize("fonts", [lettering.FONTS, ()])
def test_french_letters_are_not_boxes(monkeypatch, fonts):
    monkeypatch.setattr(lettering, "FONTS", fonts)
    lettering._system_font.cache_clear()
    drawn = {lettering.line_mask(letter, 20).tobytes() for letter in "éèàçœ’e\ue123"}
    lettering._system_font.cache_clear()
    assert len(drawn) == 8


@pytest.mark.parametrize(
    "options, said",
    [
        ("-n 10^9", "too many"),
        ("--size 4096 --cell 99", "lower the cell size"),
        ("--first 9 -n 2", "after the last"),
    ],
)
def test_absurd_exports_are_refused(jeuvie, options, said):
    assert said in jeuvie("gif", "glider", "-o", GIF, *options.split(), status=1).err
    assert os.listdir() == []


def test_a_cancelled_export_keeps_the_old_file():
    def progress(done, _):
        if done == 5:
            raise KeyboardInterrupt

    GIF.write_bytes(b"old")
    with pytest.raises(KeyboardInterrupt):
        Film([Clip(Run.of(new_board()), 0, 9)], Look()).write_gif(GIF, progress)
    assert os.listdir() == ["out.gif"] and GIF.read_bytes() == b"old"


def test_the_screen_shows_the_right_cells_at_any_zoom():
    rng = random.Random(2)
    for _ in range(60):
        board, view = random_board(rng, most=60), Viewport(50, 40)
        view = view.fitted(board.extent, 0).panned(rng.randint(-9, 9), rng.randint(-9, 9))
        for _ in range(rng.randrange(4)):
            view = view.zoomed(rng.random() < 0.5, 25, 20)
        picture, left, top = render_view(Scene(board, grid=False), view, 12)
        squares = {
            (x >> view.shrink << view.shrink, y >> view.shrink << view.shrink)
            for x, y in board.cells()
        }
        for y, row in enumerate(picture.rows, top):
            expected = [view.cell_at(x, y) in squares for x in range(left, left + picture.width)]
            assert [pixel == ALIVE for pixel in row] == expected


def test_png_and_svg():
    board = new_board(21, 15).with_cells(GLIDER | {(20, 14)})
    write_board(board, "a.png")
    with Image.open("a.png") as image:
        rgb = image.convert("RGB")
    dark = {
        (x, y)
        for x in range(21)
        for y in range(15)
        if rgb.getpixel((32 + 40 * x, 32 + 40 * y))[0] < 99
    }
    assert dark == set(board.cells())
    write_named_board(Path("a.svg"), Run.of(board), "<b> & œ")
    title, _, cells, _ = ElementTree.parse("a.svg").getroot()
    runs = [map(int, run) for run in re.findall(r"M(\d+) (\d+)h(\d+)", cells.get("d"))]
    assert {(x + i, y) for x, y, length in runs for i in range(length)} == dark
    assert title.text == "<b> & œ"
    assert write_board(board, "a.rle") == [] and read_board("a.rle") == board


@pytest.fixture
def grids(monkeypatch):
    """Where each grid was put: (page, x, y, cell size, width, height)."""
    placed, pages, draw = [], [], Page.grid

    def record(page, patch, x, y, cell):
        pages.extend([page] * (page not in pages))
        placed.append((len(pages) - 1, x, y, cell, *patch.rect[2:]))
        draw(page, patch, x, y, cell)

    monkeypatch.setattr(Page, "grid", record)
    return placed


def inked(pages, grid):
    page, left, top, cell, width, height = grid
    middles = {
        (x, y): (left + x * cell + cell // 2, top + y * cell + cell // 2)
        for x in range(width)
        for y in range(height)
    }
    return {place for place, pixel in middles.items() if not pages[page].getpixel(pixel)}


def test_worksheets_differ_and_their_answers_are_right(jeuvie, grids):
    jeuvie("sheet", "glider", "--size", "7x6", "-n", 2, "--variants", 3, "-o", "a.pdf")
    streams = re.findall(
        rb"FlateDecode/Length \d+>>\nstream\n(.*?)\nendstream", Path("a.pdf").read_bytes(), re.S
    )
    pages = [Image.frombytes("1", (2480, 3508), zlib.decompress(data)) for data in streams]
    assert [grid[0] for grid in grids] == sorted(list(range(6)) * 3)
    found = [[inked(pages, grid) for grid in grids[i : i + 3]] for i in range(0, 18, 3)]
    for question, answer in zip(found, found[3:]):
        board = new_board(7, 6).with_cells(question[0])
        assert question[1:] == [set(), set()] and answer == [evolve(board, n) for n in range(3)]
    assert len({frozenset(answer[1]) for answer in found[3:]}) == 3


def test_a_strip_as_png(jeuvie, grids):
    jeuvie("sheet", "glider", "--size", "9x9", "-n", 4, "-o", "a.png")
    start = new_board(9, 9).with_cells((x + 3, y + 3) for x, y in GLIDER)
    with Image.open("a.png") as image:
        assert image.mode == "1"
        assert [inked([image], grid) for grid in grids] == [evolve(start, n) for n in range(5)]


def test_without_pillow_the_user_is_told(python):
    assert "no text" in python("-S", "-m", "jeuvie", "gif", "glider", "-n", 4, "-o", GIF).err
    assert len(read_gif(GIF).frames) == 5
    assert (
        "pip install Pillow"
        in python("-S", "-m", "jeuvie", "sheet", "glider", "-o", "a.pdf", status=1).err
    )
    python("-S", "-m", "jeuvie", "run", "glider", "-o", "a.svg")
    assert sorted(os.listdir()) == ["a.svg", "out.gif"]


def test_an_area_off_the_board_is_blank():
    film = Film(
        [Clip(Run.of(new_board().with_cells(GLIDER)), 0, 0)],
        Look(area=Rect(99, 99, 5, 5), bare=True),
    )
    film.write_gif(GIF)
    assert len(set(read_gif(GIF).frames[0])) == 1
