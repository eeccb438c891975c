"""A4 pages filled from the top, in black and white. Lengths are a printer's dots."""

from __future__ import annotations

from typing import Iterable

from jeuvie.render.drawing.lettering import line_height, text_width, wrapped
from jeuvie.render.drawing.shapes import Box, Drawing, Shape, Text
from jeuvie.render.drawing.theme import INK, PAPER

DOTS_PER_INCH = 300
WIDTH, HEIGHT, MARGIN = 2480, 3508, 180
INNER_WIDTH = WIDTH - 2 * MARGIN
TEXT, TITLE = 48, 78


class Paper:
    """What does not fit goes on a new page."""

    def __init__(self) -> None:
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

    def blank_line(self, label: str = "") -> None:
        """A label, then a line to write on."""
        y = self.reserve(3 * TEXT) + TEXT
        start = MARGIN + text_width(label, TEXT) + TEXT // 2
        self.add(
            [Text(MARGIN, y, label, TEXT), Box(start, y + TEXT, WIDTH - MARGIN - start, 3, INK)]
        )

    def end_page(self, trimmed: bool = False) -> None:
        height = min(HEIGHT, self.y + MARGIN // 2) if trimmed else HEIGHT
        self._finished.append(Drawing(WIDTH, height, self._shapes, PAPER))
        self._shapes, self.y = [], MARGIN

    def finished(self) -> list[Drawing]:
        """The pages ended since the last call, so that few are held at once."""
        pages, self._finished = self._finished, []
        return pages
