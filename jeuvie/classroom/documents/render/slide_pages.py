"""A deck laid out on slides of 1920 × 1080: where things go, and how large the words can be."""

from __future__ import annotations

import re
from typing import Iterator, NamedTuple, Sequence

from jeuvie.classroom.documents.render.document import Illustration, Material, Passage
from jeuvie.classroom.documents.render.panels import moved
from jeuvie.i18n import Message
from jeuvie.model.lesson.markup import Code, Typeface, blocks, escaped, plain
from jeuvie.model.lesson.wording import option_label
from jeuvie.model.life.patch import Rect
from jeuvie.render.drawing.lettering import line_height, stacked, wrapped
from jeuvie.render.drawing.shapes import RIGHT, Box, Drawing, Shape, Text
from jeuvie.render.drawing.theme import ACCENT, DEAD, MUTED, THEMES
from jeuvie.render.drawing.typesetting import TextRow, height_of, placed, typeset

WIDTH, HEIGHT = 1920, 1080
_DOTS_PER_INCH = 144  # Two pixels make a point.
THEME = THEMES["light"]._replace(background="#ffffff")
NUMBER = Rect(1700, 1024, 140, 40)  # Where a slide's number goes.
NUMBER_SIZE = 26
_NOWHERE = Rect(0, 0, 0, 0)
_TINIEST = 2
_COMFORTABLE = 46
_SMALLEST_CODE = 28
_SMALLEST_READ = 32  # 16 points. Longer words go on a second slide.
_SLACK = 0.95  # Slideware may have a wider font than ours.
_SENTENCE_END = re.compile(r"(?<=[.!?…»”]) +(?![ »!?:;a-zà-ÿ])|\n")


class Arrangement(NamedTuple):
    """The places of a slide's title, words and picture, and the usual sizes of its letters."""

    name: Message
    columns: Sequence[Rect] = ()  # Of words.
    picture: Rect = _NOWHERE
    size: int = 48
    title: Rect = Rect(80, 30, 1760, 110)
    title_size: int = 64
    is_centred: bool = False  # Whether its words stand halfway down their column.

    @property
    def underline(self) -> Rect:
        return Rect(self.title.x, self.title.bottom + 6, 160, 6)


OPENING = Arrangement(
    Message("Title"), [Rect(160, 600, 1600, 240)], title=Rect(160, 240, 1600, 320), title_size=96
)
BESIDE = Arrangement(
    Message("Picture and text"),
    [Rect(1090, 184, 750, 836)],
    Rect(80, 184, 970, 836),
    is_centred=True,
)
UNDER = Arrangement(
    Message("Picture over text"), [Rect(80, 640, 1760, 380)], Rect(80, 175, 1760, 440)
)
WORDS = Arrangement(Message("Text alone"), [Rect(80, 200, 1760, 820)], size=56)
COLUMNS = Arrangement(Message("Two texts"), [Rect(80, 200, 920, 820), Rect(1070, 200, 770, 820)])
WORDY = Arrangement(
    Message("Text and small picture"),
    [Rect(80, 184, 1100, 836), Rect(1240, 700, 600, 320)],
    Rect(1240, 175, 600, 495),
)
WIDE = Arrangement(
    Message("Small picture under text"), [Rect(80, 184, 1760, 480)], Rect(80, 680, 1760, 340)
)
ALONE = Arrangement(Message("Picture alone"), picture=Rect(240, 184, 1440, 836))
ARRANGEMENTS = (OPENING, BESIDE, UNDER, WORDS, COLUMNS, WORDY, WIDE, ALONE)


class Column(NamedTuple):
    """A passage in its place on a slide, with the size of its letters."""

    passage: Passage
    place: Rect
    size: int

    @property
    def width(self) -> int:
        return int(self.place.width * _SLACK)

    @property
    def rows(self) -> list[TextRow]:
        passage, place, size = self
        rows: list[TextRow] = []
        if passage.label:
            rows += typeset(f"**{escaped(passage.label)}**", size, self.width)
        rows += typeset(passage.text, size, self.width, tallest=place.height * 3 // 4)
        for index, option in enumerate(passage.options):
            rows.append(TextRow((), 0, size // 3))
            rows += typeset(option, size, self.width, option_label(index))
        return rows

    @property
    def fits(self) -> bool:
        return height_of(self.rows) <= self.place.height

    @property
    def code_size(self) -> int:
        """That of the smallest block of code, which is shrunk so that it is never wrapped."""
        cards = (row.shapes for row in self.rows if any(isinstance(s, Box) for s in row.shapes))
        words = (shape for shapes in cards for shape in shapes if isinstance(shape, Text))
        return min((text.size for text in words if text.face is Typeface.CODE), default=self.size)

    @property
    def smallest_letters(self) -> int:
        shapes = (shape for row in self.rows for shape in row.shapes)
        return min((shape.size for shape in shapes if isinstance(shape, Text)), default=self.size)

    def shrunk(self) -> Column:
        """The column in the largest letters that fit."""
        smaller = (self._replace(size=size) for size in range(self.size, _TINIEST, -2))
        return next((column for column in smaller if column.fits), self._replace(size=_TINIEST))


class FittedSlide(NamedTuple):
    """One slide, with the sizes at which its title and its words fit."""

    arrangement: Arrangement
    title: str
    title_size: int
    columns: Sequence[Column]
    picture: Illustration | None
    speakers_notes: str


def fitted_slides(deck: Material) -> Iterator[FittedSlide]:
    """A slide for each segment, or several if its words are long. One with no heading opens."""
    for segment in deck.segments:
        picture = segment.pictures[0] if segment.pictures else None
        passages = segment.passages if picture else _without_a_picture(segment.passages)
        arrangement = _arrangement(picture, len(passages)) if segment.heading else OPENING
        if arrangement is WORDY:
            passages = _options_apart(passages[0])
        title = segment.heading or deck.title
        title_size = _title_size(title, arrangement)
        notes = segment.passages[-1].aside
        for columns in _columns_of_each_slide(passages, arrangement):
            yield FittedSlide(arrangement, title, title_size, columns, picture, notes)
            if picture:  # It has played already.
                picture = picture._replace(motion=None)


def arrangement_for(passage: Passage, usual: Arrangement) -> Arrangement:
    """The usual one, unless a smaller picture saves a question or some code from tiny letters."""
    cannot_be_cut = passage.is_question or any(isinstance(b, Code) for b in blocks(passage.text))
    if not cannot_be_cut:
        return usual

    def legibility(arrangement: Arrangement) -> int:
        passages = _options_apart(passage) if arrangement is WORDY else [passage]
        return min(_SMALLEST_READ, _smallest_letters(passages, arrangement))

    return max((usual, WORDY, WIDE), key=legibility)


def _options_apart(passage: Passage) -> list[Passage]:
    if not passage.options:
        return [passage]
    return [passage._replace(options=()), passage._replace(text="", label="")]


def _smallest_letters(passages: Sequence[Passage], arrangement: Arrangement) -> int:
    columns = (Column(*pair, arrangement.size) for pair in zip(passages, arrangement.columns))
    return min(column.shrunk().smallest_letters for column in columns)


def _without_a_picture(passages: Sequence[Passage]) -> Sequence[Passage]:
    """What goes in each column. Two columns are given up if their code would be too small.

    A tall question has its options beside it. A solution has its question beside it.
    """
    last = passages[-1]
    alone = Column(last, WORDS.columns[0], WORDS.size).shrunk()
    if last.options and alone.size < _COMFORTABLE:
        passages = _options_apart(last)
    if len(passages) == 1:
        return passages
    smallest = _smallest_letters(passages, COLUMNS)
    return passages if smallest >= min(_SMALLEST_CODE, alone.smallest_letters) else [last]


def _columns_of_each_slide(
    passages: Sequence[Passage], arrangement: Arrangement
) -> Iterator[list[Column]]:
    """Only the last passage is ever cut. Columns share one size, unless it would be too small."""
    if not arrangement.columns:
        yield []
        return
    *others, last = passages
    for part in _parts(last, arrangement.columns[len(others)]):
        placed_passages = zip([*others, part], arrangement.columns)
        columns = [Column(*pair, arrangement.size).shrunk() for pair in placed_passages]
        shared = max(_SMALLEST_READ, min(column.size for column in columns))
        yield [column._replace(size=min(column.size, shared)) for column in columns]


def _arrangement(picture: Illustration | None, passages: int) -> Arrangement:
    """The one for which the picture was drawn, or else one for that many passages."""
    if picture is None:
        return WORDS if passages == 1 else COLUMNS
    size = picture.drawing.width, picture.drawing.height
    return next(each for each in ARRANGEMENTS if each.picture.size == size)


def _title_lines(title: str, size: int) -> tuple[str, ...]:
    return wrapped(title, size, OPENING.title.width * 9 // 10)  # Bold letters are wider.


def _title_size(title: str, arrangement: Arrangement) -> int:
    for size in range(arrangement.title_size, _TINIEST, -2):
        if len(_title_lines(title, size)) * line_height(size) <= arrangement.title.height:
            return size
    return _TINIEST


def _parts(passage: Passage, place: Rect) -> list[Passage]:
    """The passage, cut between sentences until each part fits. A question is never cut."""
    if passage.is_question or Column(passage, place, _SMALLEST_READ).fits:
        return [passage]
    halves = _halves(passage.text)
    if not halves:
        return [passage]
    return [part for half in halves for part in _parts(passage._replace(text=half), place)]


def _halves(text: str) -> Sequence[str]:
    """The text cut at the end of the sentence nearest its middle; nothing if it has only one."""
    cuts = sorted(_SENTENCE_END.finditer(text), key=lambda cut: abs(cut.start() - len(text) // 2))
    for cut in cuts:
        first = text[: cut.start()].rstrip()
        second = text[cut.end() :].lstrip("\n")
        # A cut inside code or bold words would change what is shown.
        shows_the_same = plain(first).split() + plain(second).split() == plain(text).split()
        if first and second and shows_the_same and not _is_in_code(first):
            return first, second
    return ()


def _is_in_code(start: str) -> bool:
    """Whether a text stops inside a block of code, where stars would show as they are."""
    return plain(start + "\n**a**").endswith("**a**")


def slide_drawing(slide: FittedSlide, number: int) -> Drawing:
    """The slide as a page of a PDF, where an animation is a few stills."""
    arrangement = slide.arrangement
    place = arrangement.picture
    lines = _title_lines(slide.title, slide.title_size)
    top = arrangement.title.bottom - len(lines) * line_height(slide.title_size)
    heading = stacked(lines, arrangement.title.x, top, slide.title_size)
    shapes: list[Shape] = [text._replace(face=Typeface.BOLD) for text in heading]
    shapes.append(Box(*arrangement.underline, ACCENT))
    for column in slide.columns:
        shapes += _column_shapes(column, arrangement.is_centred)
    if slide.picture:
        motion = slide.picture.motion
        drawing = motion.stills() if motion else slide.picture.drawing
        shapes += moved(drawing.shapes, place.x, place.y)
    shapes.append(Text(NUMBER.right, NUMBER.y, str(number), NUMBER_SIZE, MUTED, RIGHT))
    return Drawing(WIDTH, HEIGHT, shapes, THEME, DEAD, _DOTS_PER_INCH)


def _column_shapes(column: Column, is_centred: bool) -> list[Shape]:
    rows = column.rows
    x, y, _, height = column.place
    if is_centred:
        y += (height - height_of(rows)) // 2
    label = rows[:1] if column.passage.label else []
    return placed(label, x, y, ACCENT) + placed(rows[len(label) :], x, y + height_of(label))
