"""A GIF can be read: its code, how long its pictures stay, and the name of its rule."""

from pathlib import Path

import pytest
from a_coded_lesson import FUNCTION, HOSTILE, OLD_OPTIONS, OLD_TEXT, OPTIONS, coded_file, old_file
from gif_reader import read_gif
from PIL import Image, ImageSequence

from jeuvie.formats.shape import Shape
from jeuvie.model.lesson.chapter import Lesson
from jeuvie.model.lesson.markup import Typeface
from jeuvie.model.lesson.note import Note
from jeuvie.model.lesson.run import Run
from jeuvie.model.life.boards.surface import new_board
from jeuvie.render.drawing.code_colours import CODE_COLOURS
from jeuvie.render.drawing.lettering import line_height, text_width
from jeuvie.render.drawing.shapes import Cells, Text
from jeuvie.render.drawing.theme import THEMES, colour_of
from jeuvie.services.exports.animation import animation_of
from jeuvie.services.exports.request import Request
from jeuvie.services.sources import find_source

GIF = Path("a.gif")
BLINKER = new_board(5, 5).with_cells([(1, 2), (2, 2), (3, 2)])
LONG_LINE = "    return sum(g[a][b] for a in (i-1, i, i+1) for b in (j-1, j, j+1)) - g[i][j]"
either_layout = pytest.mark.parametrize("slide", [False, True], ids=["figure", "slide"])


def drawings(lesson, slide, **values):
    animation = animation_of(Request(lesson, values=values), slide)
    return list(animation.drawings(animation.shots))


def noted(*notes, board=BLINKER):
    return Lesson.of(Run({0: board}, 1, {0: notes}))


def texts(drawing, face=None):
    found = (shape for shape in drawing.shapes if isinstance(shape, Text))
    return [text for text in found if face in (None, text.face)]


def lines(drawing, face=None):
    """Its words, put together again along each baseline."""
    by_baseline = {}
    for text in texts(drawing, face):
        by_baseline.setdefault(text.y + text.size, []).append(text.text)
    return ["".join(pieces) for pieces in by_baseline.values()]


def check_inside(drawing):
    for text in texts(drawing):
        width = text_width(text.text, text.size, text.face)
        assert 0 <= text.x - text.anchor * width <= drawing.width - width
        assert 0 <= text.y <= drawing.height - line_height(text.size)


@either_layout
def test_code_bold_and_lists_are_drawn(library, slide):
    lesson = find_source(coded_file(), library, Shape()).lesson
    note, choice, hostile = drawings(lesson, slide)
    assert lines(note, Typeface.CODE) == ["g[0]", *FUNCTION.splitlines()]
    assert lines(note, Typeface.BOLD) == ["this"]
    assert lines(note)[-2:] == ["– first point", "– second point"]
    starts = {text.y: text.x for text in reversed(texts(note, Typeface.CODE)[1:])}
    assert len(set(starts.values())) == 1, "every line of the block starts at one edge"
    assert lines(choice)[-2:] == [f"A. {OPTIONS[0]}", f"B. {OPTIONS[1]}"]
    assert lines(hostile, Typeface.CODE) == [HOSTILE] * 3
    for drawing in (note, choice, hostile):
        check_inside(drawing)


@pytest.mark.parametrize("flags", [[], ["--slide"]])
def test_code_is_coloured_with_and_without_pillow(python, jeuvie, flags):
    def frames(path):
        with Image.open(path) as gif:
            return [frame.convert("RGB") for frame in ImageSequence.Iterator(gif)]

    jeuvie("gif", coded_file(), *flags, "-o", GIF)
    python("-S", "-m", "jeuvie", "gif", coded_file(), *flags, "-o", "plain.gif")
    assert frames("plain.gif") == frames(GIF)
    seen = {bytes(colour) for _, colour in frames(GIF)[0].getcolors()}
    assert {colour_of(colour, THEMES["light"]) for colour in CODE_COLOURS.values()} <= seen


@either_layout
def test_a_long_line_of_code_is_shrunk_and_stays_readable(slide):
    first, *_ = drawings(noted(Note(f"Read:\n```python\n{LONG_LINE}\n```")), slide)
    assert lines(first, Typeface.CODE) == [LONG_LINE]
    assert min(text.size for text in texts(first, Typeface.CODE)) >= (22 if slide else 13)
    check_inside(first)


@either_layout
@pytest.mark.parametrize("code", ["x = 1\n" * 60 + "end", "x" * 400], ids=["tall", "wide"])
def test_a_huge_block_of_code_is_neither_wrapped_nor_cut(slide, code):
    shown = drawings(noted(Note(f"Read:\n```\n{code}\n```\nDone.")), slide)
    with_code = [lines(drawing, Typeface.CODE) for drawing in shown]
    assert code.splitlines() in with_code
    for drawing in shown:
        check_inside(drawing)


@either_layout
def test_what_version_2_stored_is_drawn_as_it_was_typed(library, slide):
    lesson = find_source(old_file(), library, Shape()).lesson
    first = drawings(lesson, slide, captions=frozenset({"notes"}), width=900)[0]
    assert {text.face for text in texts(first)} == {Typeface.PLAIN}
    typed = [OLD_TEXT, "A.", OLD_OPTIONS[0], "B.", OLD_OPTIONS[1]]
    assert " ".join(lines(first)).split() == " ".join(typed).split()


@either_layout
def test_a_note_without_a_board_takes_its_place(slide):
    alone, after = drawings(noted(Note("Words. " * 90, board=False)), slide)
    assert not any(isinstance(shape, Cells) for shape in alone.shapes)
    assert " ".join(lines(alone)).count("Words.") == 90
    check_inside(alone)
    assert any(isinstance(shape, Cells) for shape in after.shapes)


@pytest.mark.parametrize(
    "options, delay",
    [
        ("", 200),
        ("--overlays xy", 200),
        ("--overlays counts", 800),
        ("--overlays fates --captions none", 800),
        ("--overlays counts --delay 100", 100),
        ("--pace phase", 3000),
        ("--pace phase --captions none", 3000),
        ("--pace phase --delay 900", 900),
    ],
)
def test_counts_and_fates_stay_and_two_phases_keep_one_beat(jeuvie, options, delay):
    jeuvie("gif", "blinker", "--size", "5x5", "-n", 2, "-o", GIF, *options.split())
    delays = read_gif(GIF).delays
    assert len(delays) >= 3
    assert set(delays) == {delay}


@pytest.mark.parametrize("options, delay", [("--overlays fates", 800), ("--pace phase", 3000)])
def test_a_slide_is_as_slow(jeuvie, options, delay):
    jeuvie("gif", "blinker", "--size", "5x5", "-n", 2, "--slide", "-o", GIF, *options.split())
    with Image.open(GIF) as gif:
        assert {frame.info["duration"] for frame in ImageSequence.Iterator(gif)} == {delay}


def test_a_visited_cell_stays_unless_it_has_nothing_to_count():
    animation = animation_of(Request(Lesson.of(Run.of(BLINKER, 1)), values={"pace": "cell"}))
    for shot, delay in zip(animation.shots, animation.delays):
        assert (delay < 800) == shot.passage.words.startswith("Dead, 0 neighbours")


@either_layout
@pytest.mark.parametrize(
    "rule, named",
    [
        ("B3/S23", []),
        ("B36/S23", ["Rule: HighLife (B36/S23)"]),
        ("B25/S7", ["Rule: B25/S7"]),
        ("Fire", ["Rule: Forest fire"]),
    ],
)
def test_another_rule_than_conways_is_named(slide, rule, named):
    lesson = Lesson.of(Run.of(new_board(5, 5, rule=rule), 1))
    for drawing in drawings(lesson, slide):
        assert [text.text for text in texts(drawing) if "Rule" in text.text] == named
        check_inside(drawing)
    unnamed = drawings(lesson, slide, captions=frozenset({"generation"}))
    assert "Rule" not in " ".join(lines(unnamed[0]))


@either_layout
def test_the_name_follows_a_change_of_rule(slide):
    run = Run.of(BLINKER, 1).edited(1, new_board(5, 5, rule="B25/S7"))
    shown = drawings(Lesson.of(run), slide)
    is_named = [any(text.text == "Rule: B25/S7" for text in texts(each)) for each in shown]
    assert is_named == [False, False, True]
