"""A deck laid out on slides of 1920 × 1080: where things go, and how large the words can be."""

from __future__ import annotations

import re
from typing import Iterator, NamedTuple

from jeuvie.classroom.documents.render.answers import option_label
from jeuvie.classroom.documents.render.document import Illustration, Material, Passage
from jeuvie.classroom.documents.render.panels import moved
from jeuvie.model.lesson.markup import Typeface, escaped, plain
from jeuvie.model.life.patch import Rect
from jeuvie.render.drawing.lettering import line_height, stacked, wrapped
from jeuvie.render.drawing.shapes import RIGHT, Box, Drawing, Shape, Text
from jeuvie.render.drawing.theme import ACCENT, DEAD, MUTED, THEMES
from jeuvie.render.drawing.typesetting import TextRow, height_of, placed, typeset

WIDTH, HEIGHT = 1920, 1080
_DOTS_PER_INCH = 144  # Two pixels make a point.
THEME = THEMES["light"]
NUMBER = Rect(1700, 1024, 140, 40)  # Where a slide's number goes.
NUMBER_SIZE = 26
_TITLE = Rect(80, 36, 1760, 110)
_NOWHERE = Rect(0, 0, 0, 0)
_SMALLEST_READ = 32  # 16 points. Longer words go on a second slide.
_SLACK = 0.95  # Slideware may have a wider font than ours.
_SENTENCE_END = re.compile(r"(?<=[.!?…»”]) +(?![ »!?:;a-zà-ÿ])|\n")


class Arrangement(NamedTuple):
    """The places of a slide's title, words and picture, and the usual sizes of its letters."""

    name: str
    title: Rect
    words: Rect
    picture: Rect
    title_size: int = 64
    size: int = 48

    @property
    def underline(self) -> Rect:
        return Rect(self.title.x, self.title.bottom, 160, 6)


OPENING = Arrangement("Title", Rect(160, 240, 1600, 320), Rect(160, 600, 1600, 240), _NOWHERE, 96)
BESIDE = Arrangement("Picture and text", _TITLE, Rect(1090, 180, 750, 840), Rect(80, 180, 970, 840))
UNDER = Arrangement("Picture over text", _TITLE, Rect(80, 680, 1760, 340), Rect(80, 170, 1760, 500))
WORDS = Arrangement("Text", _TITLE, Rect(80, 180, 1760, 840), _NOWHERE, size=56)
ALONE = Arrangement("Picture", _TITLE, _NOWHERE, Rect(240, 180, 1440, 840))
ARRANGEMENTS = (OPENING, BESIDE, UNDER, WORDS, ALONE)


class FittedSlide(NamedTuple):
    """One slide, with the sizes at which its title and its words fit."""

    arrangement: Arrangement
    title: str
    title_size: int
    passage: Passage
    size: int
    picture: Illustration | None

    @property
    def rows(self) -> list[TextRow]:
        return _rows(self.passage, self.size, self.arrangement.words)

    @property
    def code_size(self) -> int:
        """That of the smallest block of code, which is shrunk so that it is never wrapped."""
        cards = (row.shapes for row in self.rows if any(isinstance(s, Box) for s in row.shapes))
        words = (shape for shapes in cards for shape in shapes if isinstance(shape, Text))
        return min((text.size for text in words if text.face is Typeface.CODE), default=self.size)


def fitted_slides(deck: Material) -> Iterator[FittedSlide]:
    """A slide for each exhibit, or several if its words are long. One with no heading opens."""
    for exhibit in deck.exhibits:
        (passage,) = exhibit.passages
        picture = exhibit.pictures[0] if exhibit.pictures else None
        arrangement = _arrangement(picture) if exhibit.heading else OPENING
        title = exhibit.heading or deck.title
        title_size = arrangement.title_size
        while (
            len(_title_lines(title, title_size)) * line_height(title_size)
            > arrangement.title.height
        ):
            title_size -= 2
        for part in _parts(passage, arrangement.words):
            sizes = range(arrangement.size, 2, -2)
            size = next((size for size in sizes if _fits(part, size, arrangement.words)), 2)
            yield FittedSlide(arrangement, title, title_size, part, size, picture)
            if picture:  # It has played already.
                picture = picture._replace(motion=None)


def _arrangement(picture: Illustration | None) -> Arrangement:
    """The one for which the picture was drawn."""
    if picture is None:
        return WORDS
    return next(each for each in ARRANGEMENTS if each.picture.width == picture.drawing.width)


def _title_lines(title: str, size: int) -> tuple[str, ...]:
    return wrapped(title, size, OPENING.title.width * 9 // 10)  # Bold letters are wider.


def _rows(passage: Passage, size: int, place: Rect) -> list[TextRow]:
    width = int(place.width * _SLACK)
    rows = list(typeset(f"**{escaped(passage.label)}**", size, width)) if passage.label else []
    rows += typeset(passage.text, size, width, tallest=place.height * 3 // 4)
    for index, option in enumerate(passage.options):
        rows.append(TextRow((), 0, size // 3))
        rows += typeset(option, size, width, option_label(index))
    return rows


def _fits(passage: Passage, size: int, place: Rect) -> bool:
    return height_of(_rows(passage, size, place)) <= place.height


def _parts(passage: Passage, place: Rect) -> list[Passage]:
    """The passage, cut between sentences until each part fits. A question is never cut."""
    if passage.is_question or _fits(passage, _SMALLEST_READ, place):
        return [passage]
    text = passage.text
    cuts = sorted(_SENTENCE_END.finditer(text), key=lambda cut: abs(cut.start() - len(text) // 2))
    for cut in cuts:
        halves = text[: cut.start()].rstrip(), text[cut.end() :].lstrip("\n")
        # A cut inside code or bold words would change what is shown.
        if all(halves) and " ".join(map(plain, halves)).split() == plain(text).split():
            if not _is_in_code(halves[0]):
                return [
                    part for half in halves for part in _parts(passage._replace(text=half), place)
                ]
    return [passage]


def _is_in_code(start: str) -> bool:
    """Whether a text stops inside a block of code, where stars would show as they are."""
    return plain(start + "\n**a**").endswith("**a**")


def slide_drawing(slide: FittedSlide, number: int) -> Drawing:
    """The slide as a page of a PDF, where an animation is a few stills."""
    _, title, words, place, _, _ = slide.arrangement
    lines = _title_lines(slide.title, slide.title_size)
    top = title.bottom - len(lines) * line_height(slide.title_size)
    heading = stacked(lines, title.x, top, slide.title_size)
    shapes: list[Shape] = [text._replace(face=Typeface.BOLD) for text in heading]
    shapes.append(Box(*slide.arrangement.underline, ACCENT))
    rows = slide.rows
    spare = words.height - height_of(rows) if slide.arrangement is BESIDE else 0
    shapes += placed(rows, words.x, words.y + spare // 2)
    if slide.picture:
        motion = slide.picture.motion
        drawing = motion.stills() if motion else slide.picture.drawing
        shapes += moved(drawing.shapes, place.x, place.y)
    shapes.append(Text(NUMBER.right, NUMBER.y, str(number), NUMBER_SIZE, MUTED, RIGHT))
    return Drawing(WIDTH, HEIGHT, shapes, THEME, DEAD, _DOTS_PER_INCH)
