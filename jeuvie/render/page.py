"""An A4 page at 300 dots an inch, filled from the top, in pure black and white. Needs Pillow."""

from __future__ import annotations

from PIL import Image, ImageDraw

from jeuvie.model.life.patch import Patch, cells_of
from jeuvie.render.lettering import line_height, line_mask, wrapped

DPI = 300
WIDTH, HEIGHT, MARGIN = 2480, 3508, 180
INNER_WIDTH = WIDTH - 2 * MARGIN
TEXT, TITLE = 46, 76


class Page:
    def __init__(self) -> None:
        self.image = Image.new("1", (WIDTH, HEIGHT), 1)
        self.y = MARGIN

    @property
    def room(self) -> int:
        return HEIGHT - MARGIN - self.y

    def preview(self, height: int) -> bytes:
        """As a grey PGM image."""
        small = self.image.convert("L").resize((WIDTH * height // HEIGHT, height), 4)  # 4: box.
        return b"P5 %d %d 255\n" % small.size + small.tobytes()

    def label(self, text: str, x: int, y: int, size: int = TEXT) -> int:
        """Returns where the text ends."""
        mask = line_mask(text, size).point([0] * 112 + [255] * 144, "1")
        self.image.paste(0, (x, y), mask)
        return x + mask.width

    def paragraph(self, text: str, size: int = TEXT) -> None:
        for line in wrapped(text, size, INNER_WIDTH):
            self.label(line, MARGIN, self.y, size)
            self.y += line_height(size)
        self.y += TEXT // 2

    def blank_line(self, text: str) -> None:
        """A label, then a line to write on."""
        self.y += TEXT
        start = self.label(text, MARGIN, self.y) + TEXT // 2
        baseline = self.y + TEXT
        ImageDraw.Draw(self.image).rectangle((start, baseline, WIDTH - MARGIN, baseline + 2), 0)
        self.y += 2 * TEXT

    def grid(self, patch: Patch, x: int, y: int, cell: int) -> None:
        draw, (left, top, width, height) = ImageDraw.Draw(self.image), patch.rect
        right, bottom = x + width * cell, y + height * cell
        ruled = cell >= 12
        for column in range(0, width + 1, 1 if ruled else width):
            draw.rectangle((x + column * cell, y, x + column * cell + 1, bottom + 1), 0)
        for row in range(0, height + 1, 1 if ruled else height):
            draw.rectangle((x, y + row * cell, right + 1, y + row * cell + 1), 0)
        # White around each live cell, so that they can be counted.
        near, far = (3 + cell // 12, cell - 2 - cell // 12) if ruled else (0, cell - 1)
        for column, row in cells_of(patch.strips()):
            x0, y0 = x + (column - left) * cell, y + (row - top) * cell
            draw.rectangle((x0 + near, y0 + near, x0 + far, y0 + far), 0)
