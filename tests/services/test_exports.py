"""Every kind of output is decoded and compared with the boards."""

import os
import random
import signal
import subprocess
import sys
import time
from itertools import count
from pathlib import Path
from xml.etree import ElementTree

import pytest
from gif_reader import live_cells, read_gif
from oracle import GLIDER, evolve, plane, random_board
from PIL import Image, ImageChops, ImageSequence

from jeuvie import read_board, write_board
from jeuvie.classroom.documents.render import paper
from jeuvie.content.lessons import LESSONS
from jeuvie.formats.lesson import lesson_file
from jeuvie.model.lesson.chapter import Chapter, Lesson, Overlay, Staging
from jeuvie.model.lesson.note import Note
from jeuvie.model.lesson.run import Run
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.patch import Rect
from jeuvie.render.drawing.lettering import line_height, text_width
from jeuvie.render.drawing.shapes import Cells, Text
from jeuvie.render.writers import lzw
from jeuvie.render.writers.pixels import picture_of
from jeuvie.services.exports.animation import ANIMATION, SLIDE, animation_of
from jeuvie.services.exports.request import Request

GIF = Path("out.gif")


@pytest.fixture(params=["with Pillow", "without Pillow"])
def either_encoder(request, monkeypatch):
    if request.param == "without Pillow":
        monkeypatch.setattr(lzw, "has_pillow", bool)


def write_gif(run, progress=None, last=None, **options):
    ANIMATION.write(Request(Lesson.of(run), last=last, values=options), GIF, progress)


def timeline(gif, delay):
    """One frame per `delay`, however they were merged."""
    return [frame for frame, lasts in zip(gif.frames, gif.delays) for _ in range(lasts // delay)]


def test_every_frame_is_the_board(either_encoder):
    rng = random.Random(1)
    for most, cell in [(4, 1), (12, 3), (30, 7), (200, 2)] * 3:
        board = random_board(rng, rng.choice(["dead", "torus"]), most)
        write_gif(Run.of(board, 3), cell=cell, bare=True, area=board.bounds)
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
    options = {"width": 300, "theme": "dark", "overlays": frozenset(Overlay)}
    request = Request(LESSONS[0].lesson, values=options)
    ANIMATION.write(request, GIF, None)
    animation = animation_of(request)
    pictures = map(picture_of, animation.drawings(animation.shots))
    assert read_gif(GIF).frames == [b"".join(picture.rows) for picture in pictures]


@pytest.mark.parametrize("pace, slide", [("cell", False), ("in-place", False), ("cell", True)])
def test_a_frame_redrawn_in_part_is_the_whole_drawing(either_encoder, pace, slide):
    board = new_board(4, 4, "torus").with_cells([(0, 0), (1, 1), (2, 1), (1, 2), (3, 3)])
    request = Request(Lesson.of(Run.of(board, 1)), values={"pace": pace, "cell": 25})
    (SLIDE if slide else ANIMATION).write(request, GIF, None)
    animation = animation_of(request, slide)
    whole = [b"".join(picture_of(each).rows) for each in animation.drawings(animation.shots)]
    assert len(whole) > 16
    with Image.open(GIF) as image:
        colours = bytes(image.getpalette())
        read = [frame.convert("RGB").tobytes() for frame in ImageSequence.Iterator(image)]
        expected = [Image.frombytes("P", image.size, pixels) for pixels in whole]
    for picture in expected:
        picture.putpalette(colours)
    assert read == [picture.convert("RGB").tobytes() for picture in expected]
    assert slide or read_gif(GIF).frames == whole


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
    assert sum(gif.delays) == pytest.approx(total, abs=19)
    assert min(gif.delays) >= 20
    assert gif.loops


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
    run = Run.of(plane(GLIDER), 9).with_notes(3, [Note(note)])
    write_gif(run, last=8, every=4, width=400)
    assert read_gif(GIF).delays == [200, 1500 + 60 * len(note), 200, 200]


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
        write_gif(Run.of(new_board(), 9), progress)
    assert os.listdir() == ["out.gif"]
    assert GIF.read_bytes() == b"old"


def test_a_killed_export_leaves_nothing():
    script = """
import sys
from jeuvie.cli import main
from jeuvie.render.writers.gif import GifWriter
GifWriter.close = lambda _: (print(flush=True), sys.stdin.read())
main("gif glider -o a.gif".split())
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], **pipes) as export:
        assert export.stdout.readline()
        export.send_signal(getattr(signal, "SIGKILL", signal.SIGTERM))
    assert os.listdir() == []


def test_a_draft_that_a_power_cut_left_is_swept_by_the_next_export(jeuvie):
    old, in_use = (Path(f".jeuvie-{digit * 12}.tmp") for digit in "01")
    old.touch()
    in_use.touch()
    os.utime(old, (time.time() - 3600,) * 2)
    jeuvie("run", "glider", "-o", "a.rle")
    assert sorted(os.listdir()) == [in_use.name, "a.rle"]


def test_a_view_is_forgotten_when_the_board_moves(jeuvie):
    jeuvie(*"gif chaos --chapter 1 --size 120x120 -n 5 --bare --cell 1 -o out.gif".split())
    gif = read_gif(GIF)
    assert [len(live_cells(gif, frame, (120, 120), 1)) for frame in gif.frames] == [
        5,
        6,
        7,
        9,
        8,
        9,
    ]


@pytest.mark.parametrize("built_in", LESSONS, ids=lambda lesson: lesson.name)
def test_slides_of_the_built_in_lessons(built_in):
    lesson = built_in.lesson
    SLIDE.write(Request(lesson), GIF, None)
    with Image.open(GIF) as image:
        assert image.size == (1280, 720)
        assert image.n_frames <= 200
    assert GIF.stat().st_size < 4 << 20
    slide = animation_of(Request(lesson), slide=True)
    assert {(shot.clip, shot.frame) for shot in slide.shots if shot.note} == {
        (index, frame) for index, c in enumerate(lesson.chapters) for frame in c.run.notes
    }
    said = [shape.text for shape in next(slide.drawings(slide.shots)).shapes if type(shape) is Text]
    assert {lesson.chapters[0].title, f"1/{len(lesson.chapters)}"} <= set(said)
    assert "".join(slide.shots[0].passage.words.split()) in "".join("".join(said).split())
    assert slide.likely_size() == pytest.approx(GIF.stat().st_size, rel=0.35)


@pytest.mark.parametrize("speed, length", [(1, 5), (8, 40), (60, 600), (1000, 9000)])
def test_a_slide_keeps_the_chapters_speed(speed, length):
    lesson = Lesson((Chapter(Run.of(plane(GLIDER), length), "", Staging(Rect(0, 0, 9, 9), speed)),))
    delays = animation_of(Request(lesson), slide=True).delays
    assert sum(delays[:-1]) == pytest.approx(1000 * length / speed, rel=0.02)
    assert min(delays) >= 60


def test_a_heavy_slide_is_made_again_with_fewer_frames(monkeypatch):
    run = Run.of(random_board(random.Random(5), "torus", 60, "B2/S"), 30).with_notes(
        17, [Note("Hi")]
    )
    SLIDE.write(Request(Lesson.of(run)), GIF, None)
    most = GIF.stat().st_size // 2
    monkeypatch.setattr("jeuvie.services.exports.animation.MOST_SLIDE_BYTES", most)
    SLIDE.write(Request(Lesson.of(run)), GIF, None)
    with Image.open(GIF) as image:
        delays = [frame.info["duration"] for frame in ImageSequence.Iterator(image)]
    assert GIF.stat().st_size <= most
    assert len(delays) > 4
    assert max(delays) > 1500


def test_a_long_lesson_is_written_as_a_slide_for_each_chapter(jeuvie, monkeypatch):
    monkeypatch.setattr("jeuvie.services.exports.animation.MOST_SLIDE_FRAMES", 5)
    run = Run.of(plane(GLIDER)).with_notes(0, [Note(text) for text in "abc"])
    Path("l.jeuvie").write_text(lesson_file.write("", Lesson((Chapter(run),) * 2)), "utf-8")
    call = "gif l.jeuvie --slide -o l.gif".split()
    assert "one slide for each chapter" in jeuvie(*call, status=1).err
    for _ in "again", "over its own files":
        assert jeuvie(*call, "--by-chapter").out.split() == ["l.gif", "l-2.gif"]
    with Image.open("l-2.gif") as image:
        assert image.n_frames == 3
    Path("l-2.gif").write_bytes(b"Mine")
    assert "is in the way" in jeuvie(*call, "--by-chapter", status=1).err


def test_a_long_note_is_split_over_frames_and_never_cut():
    note, title = ("Un très long commentaire sur le planeur. " * 48).strip(), "W" * 200
    chapter = Chapter(Run.of(plane(GLIDER)).with_notes(0, [Note(note)]), title)
    slide = animation_of(Request(Lesson((chapter,)), last=0), slide=True)
    assert len(slide.shots) > 5
    assert " ".join(shot.passage.words for shot in slide.shots) == note
    for drawing in slide.drawings(slide.shots):
        texts = [shape for shape in drawing.shapes if isinstance(shape, Text)]
        assert "".join(text.text for text in texts).startswith(title)
        for text in texts:
            assert text.x + text_width(text.text, text.size) <= 1280
            assert 0 <= text.y <= 720 - line_height(text.size)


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
    write_board(board, "a.svg")
    root = ElementTree.parse("a.svg").getroot()
    assert (root.get("width"), root.get("height")) == ("420", "300")
    assert write_board(board, "a.rle") == []
    assert read_board("a.rle") == board


@pytest.mark.parametrize(
    "options", ["--cell 30", "--width 500 --theme dark --overlays counts,fates,xy --area 2,1,6,5"]
)
def test_an_svg_looks_like_the_png(jeuvie, tool, options):
    for name in ("a.png", "a.svg"):
        jeuvie("run", "rules", "--chapter", 4, "-n", 0, *options.split(), "-o", name)
    tool("rsvg-convert", "a.svg", "--output", "svg.png")
    with Image.open("a.png") as ours, Image.open("svg.png") as theirs:
        assert ours.size == theirs.size
        differences = ImageChops.difference(ours.convert("L"), theirs.convert("L")).histogram()
    assert sum(differences[100:]) < 0.01 * sum(differences)


def test_a_picture_is_the_gifs_frame(jeuvie):
    options = "rules --chapter 3 -n 0 --overlays fates --captions title,notes --cell 20".split()
    jeuvie("run", *options, "-o", "a.png")
    jeuvie("gif", *options, "-o", GIF)
    with Image.open("a.png") as png, Image.open(GIF) as gif:
        assert png.convert("RGB").tobytes() == gif.convert("RGB").tobytes()


def test_a_title_stays_text(jeuvie, tool):
    title = "<b> & ) \\ œ αβ \ufffe\x00"
    jeuvie("run", "glider", "--title", title, "-o", "a.svg")
    assert "<b> & ) \\ œ αβ ??" in [element.text for element in ElementTree.parse("a.svg").iter()]
    jeuvie("sheet", "glider", "--title", title, "-o", "a.pdf")
    tool("qpdf", "--check", "a.pdf")
    assert tool("pdftotext", "a.pdf", "-").startswith("<b> & ) \\ œ αβ ??")


@pytest.fixture
def grids(monkeypatch):
    """Where each grid was put: (page, x, y, cell size, width, height)."""
    placed, numbers, paginate = [], count(), paper.pages

    def record(*blocks, **options):
        for page in paginate(*blocks, **options):
            number, boards = next(numbers), (s for s in page.shapes if isinstance(s, Cells))
            placed.extend((number, b.x, b.y, b.sprites.side, b.columns, b.rows) for b in boards)
            yield page

    monkeypatch.setattr(paper, "pages", record)
    return placed


def inked(pages, grid):
    page, left, top, cell, width, height = grid
    middles = {
        (x, y): (left + x * cell + cell // 2, top + y * cell + cell // 2)
        for x in range(width)
        for y in range(height)
    }
    return {place for place, pixel in middles.items() if not pages[page].getpixel(pixel)}


def test_worksheets_differ_and_their_answers_are_right(jeuvie, grids, tool):
    jeuvie("sheet", "glider", "--size", "7x6", "-n", 2, "--variants", 3, "-o", "a.pdf")
    tool("qpdf", "--check", "a.pdf")
    assert "(A4)" in tool("pdfinfo", "a.pdf")
    assert Path("a.pdf").stat().st_size < 50_000
    tool("pdftoppm", "-r", 300, "-gray", "a.pdf", "page")
    pages = [Image.open(f"page-{number}.pgm").copy() for number in range(1, 7)]
    assert [grid[0] for grid in grids] == sorted(list(range(6)) * 3)
    found = [[inked(pages, grid) for grid in grids[i : i + 3]] for i in range(0, 18, 3)]
    for question, answer in zip(found, found[3:]):
        board = new_board(7, 6).with_cells(question[0])
        assert question[1:] == [set(), set()]
        assert answer == [evolve(board, n) for n in range(3)]
    assert len({frozenset(answer[1]) for answer in found[3:]}) == 3


def test_a_worksheet_on_a_table_of_digits_speaks_of_its_selection(jeuvie, tool):
    jeuvie("sheet", "propagation", "--worksheet", "-o", "a.pdf")
    text = " ".join(tool("pdftotext", "a.pdf", "-").split())
    assert text.count("Step 3") == 2
    assert "shade in the cells that are selected" in text
    assert not any(word in text.lower() for word in ("generation", "dead", "live", "sign"))
    Path("a.txt").write_text("1 2 2\n0 2 3")
    assert "the start" in jeuvie("sheet", "a.txt", "--worksheet", "-o", "b.pdf", status=1).err


def test_a_strip_as_png(jeuvie, grids):
    jeuvie("sheet", "glider", "--size", "9x9", "-n", 4, "-o", "a.png")
    start = new_board(9, 9).with_cells((x + 3, y + 3) for x, y in GLIDER)
    with Image.open("a.png") as image:
        assert round(image.info["dpi"][0]) == 300
        assert [inked([image.convert("L")], grid) for grid in grids] == [
            evolve(start, n) for n in range(5)
        ]


def test_the_teacher_writes_the_instructions(jeuvie, tool):
    instructions = "Entoure le cœur du motif. " * 200
    jeuvie("sheet", "toad", "--instructions", instructions, "-o", "a.pdf")
    text = " ".join(tool("pdftotext", "a.pdf", "-").split())
    assert instructions in text
    assert "Shade in" not in text


@pytest.mark.parametrize(
    "command",
    ["gif rules --slide -o a.gif", "run rules --captions title,notes -o a.png"]
    + [f"sheet toad --worksheet -o a.{kind}" for kind in ("pdf", "png")],
)
def test_pillow_changes_nothing(python, jeuvie, command):
    def content(path):
        if path.suffix != ".gif":
            return path.read_bytes()
        with Image.open(path) as gif:
            return [(f.convert("RGB").tobytes(), f.info) for f in ImageSequence.Iterator(gif)]

    assert not python("-S", "-m", "jeuvie", *command.split()).err
    plain = {path: content(path) for path in Path().glob("a*")}
    jeuvie(*command.split())
    assert plain
    assert plain == {path: content(path) for path in plain}


def test_with_no_font_the_export_says_what_it_left_out(jeuvie, fonts, tool, tmp_path):
    (tmp_path / "arial.ttf").write_bytes(b"\0\1\0\0\0\x09" + b"junk" * 99)
    fonts(tmp_path)
    for command in ("gif rules --slide -o a.gif", "sheet toad -o a.png"):
        assert "words were left out" in jeuvie(*command.split()).err
    assert not jeuvie("run", "rules", "-o", "b.png").err
    assert not jeuvie("sheet", "toad", "--title", "Cœur", "-o", "a.pdf").err
    assert tool("pdftotext", "a.pdf", "-").startswith("Cœur")


def test_an_area_off_the_board_is_blank():
    write_gif(Run.of(new_board().with_cells(GLIDER)), last=0, area=Rect(99, 99, 5, 5), bare=True)
    assert len(set(read_gif(GIF).frames[0])) == 1
