"""Course material, described once. PDF, .docx and .pptx are writers of this description.

A `Material` is a list of segments. A `Segment` is a few passages beside their pictures: a part of
a page, or a slide. Every text is markup, except titles and headings.
"""

from __future__ import annotations

from typing import IO, Callable, NamedTuple, Sequence

from jeuvie.model.lesson.chapter import Lesson
from jeuvie.model.lesson.markup import after_words, escaped
from jeuvie.model.life.analysis.plan import Plan
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.render.drawing.shapes import Drawing
from jeuvie.render.layouts.chart import Chart


class Topic(NamedTuple):
    """What a sheet or a deck is made from."""

    title: str
    lesson: Lesson
    charting: Callable[[Plan, Board], Sequence[Chart]]  # Runs a note's experiment.
    progress: Progress = None
    only_chapter: int | None = None  # Its questions keep the numbers that they have in the lesson.

    @property
    def chapter_indices(self) -> Sequence[int]:
        if self.only_chapter is None:
            return range(len(self.lesson.chapters))
        return [self.only_chapter]


class Motion(NamedTuple):
    """Generations that pass, for a medium that can play them and for one that cannot."""

    write_gif: Callable[[IO[bytes]], None]
    stills: Callable[[], Drawing]


class Illustration(NamedTuple):
    """A board or a chart."""

    drawing: Drawing
    description: str  # For those who cannot see it.
    motion: Motion | None = None  # How the board came to be as it is drawn.


class Passage(NamedTuple):
    """The words of one note or question."""

    text: str
    label: str = ""  # Such as "Question 3".
    is_question: bool = False
    options: Sequence[str] = ()
    room: int = 0  # To write the answer in, counted in letters.
    aside: str = ""  # For the teacher: along a bar on paper, and the speaker's notes of a slide.

    @property
    def labelled(self) -> str:
        """The text after its label, on the same line if the text opens with a sentence."""
        if not self.label:
            return self.text
        return f"**{escaped(self.label)}**  {after_words(self.text)}"


class Segment(NamedTuple):
    """Passages, and the pictures that they speak of."""

    passages: Sequence[Passage] = ()
    pictures: Sequence[Illustration] = ()
    heading: str = ""
    fold: str = ""  # The words on a line under it, which hides what follows until a guess is made.


class Material(NamedTuple):
    """A sheet or a deck."""

    title: str
    segments: Sequence[Segment]
    subtitle: str = ""
    name_label: str = ""  # Before the line on which the pupil writes their name.
    text_size: int = 44  # On paper, in a printer's dots: 10.5 points.
