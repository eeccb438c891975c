"""A4 pages filled from the top, in black and white. Lengths are a printer's dots."""

from __future__ import annotations

from typing import Iterable

from jeuvie.render.drawing.lettering import line_height, text_width, wrapped
from jeuvie.render.drawing.shapes import RIGHT, Box, Drawing, Shape, Text
from jeuvie.render.drawing.theme import INK, MUTED, PAPER

DOTS_PER_INCH = 300
WIDTH, HEIGHT, MARGIN = 2480, 3508, 180
INNER_WIDTH = WIDTH - 2 * MARGIN
SMALL, TEXT, TITLE = 38, 48, 78
WRITING = 110  # Between two lines to write on.


class Paper:
    """What does not fit goes on a new page."""

    def __init__(self, footer: str = "") -> None:
        """With a footer, the pages are numbered."""
        self._footer, self._number = footer, 0
        self._finished: list[Drawing] = []
        self._shapes: list[Shape] = []
        self.y = MARGIN

    @property
    def room(self) -> int:
        return HEIGHT - MARGIN - self.y

    def add(self, shapes: Iterable[Shape]) -> None:
        self._shapes += shapes

    def keep_together(self, height: int) -> None:
        if height > self.room and self._shapes:
            self.end_page()

    def reserve(self, height: int) -> int:
        """The top of a band of that height."""
        self.keep_together(height)
        self.y += height
        return self.y - height

    def paragraph(self, text: str, size: int = TEXT) -> None:
        for line in wrapped(text, size, INNER_WIDTH):
            y = self.reserve(line_height(size))
            self.add([Text(MARGIN, y, line, size)])
        self.y += TEXT // 2 if text else 0

    def aside_height(self, text: str) -> int:
        return len(wrapped(text, SMALL, INNER_WIDTH - TEXT)) * line_height(SMALL)

    def aside(self, text: str, gap: int) -> None:
        """In small letters, along a bar. It takes half of the gap before it, and leaves one."""
        self.y -= gap // 2 if text else 0
        for line in wrapped(text, SMALL, INNER_WIDTH - TEXT):
            y = self.reserve(line_height(SMALL))
            bar = Box(MARGIN, y, TEXT // 4, line_height(SMALL), INK)
            self.add([bar, Text(MARGIN + TEXT, y, line, SMALL)])
        self.y += gap if text else 0

    def place(self, drawing: Drawing) -> None:
        top = self.reserve(drawing.height)
        self.add(shape._replace(x=shape.x + MARGIN, y=shape.y + top) for shape in drawing.shapes)

    def blank_line(self, label: str = "") -> None:
        """A label, then a line to write on."""
        y = self.reserve(WRITING) + TEXT
        start = MARGIN + text_width(label, TEXT) + TEXT // 2
        self.add(
            [Text(MARGIN, y, label, TEXT), Box(start, y + TEXT, WIDTH - MARGIN - start, 3, INK)]
        )

    def end_page(self, trimmed: bool = False) -> None:
        height = min(HEIGHT, self.y + MARGIN // 2) if trimmed else HEIGHT
        self._number += 1
        if self._footer:
            y, words = HEIGHT - MARGIN * 3 // 4, wrapped(self._footer, SMALL, INNER_WIDTH - MARGIN)
            number = Text(WIDTH - MARGIN, y, str(self._number), SMALL, anchor=RIGHT)
            self.add([Text(MARGIN, y, words[0], SMALL, MUTED), number])
        self._finished.append(Drawing(WIDTH, height, self._shapes, PAPER))
        self._shapes, self.y = [], MARGIN

    def finished(self) -> list[Drawing]:
        """The pages ended since the last call, so that few are held at once."""
        pages, self._finished = self._finished, []
        return pages
