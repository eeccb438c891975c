"""An image as rows of palette indices. Equal rows are often one object, and are worked on once."""

from __future__ import annotations

from typing import Callable, NamedTuple

from jeuvie.render.theme import BACKGROUND, Theme, palette


class Picture(NamedTuple):
    width: int
    rows: list[bytes]

    @staticmethod
    def blank(width: int, height: int, colour: int = BACKGROUND) -> Picture:
        return Picture(width, [bytes([colour]) * width] * height)

    @property
    def height(self) -> int:
        return len(self.rows)

    def _mapped(self, change: Callable[[bytes], bytes]) -> list[bytes]:
        changed = {row: change(row) for row in set(self.rows)}
        return [changed[row] for row in self.rows]

    def cropped(self, x: int, y: int, width: int, height: int) -> Picture:
        band = Picture(self.width, self.rows[y : y + height])
        return Picture(width, band._mapped(lambda row: row[x : x + width]))

    def placed(self, x: int, y: int, width: int, height: int, colour: int = BACKGROUND) -> Picture:
        """At (x, y) on a plain picture of that size, cut if it is too large."""
        fill = bytes([colour])
        rows = self._mapped(lambda row: (fill * x + row).ljust(width, fill)[:width])
        plain = [fill * width]
        return Picture(width, (plain * y + rows + plain * (height - y - len(rows)))[:height])

    def centred(self, width: int, height: int, colour: int = BACKGROUND) -> Picture:
        x, y = max(0, width - self.width) // 2, max(0, height - self.height) // 2
        return self.placed(x, y, width, height, colour)

    def beside(self, other: Picture) -> Picture:
        return Picture(self.width + other.width, [a + b for a, b in zip(self.rows, other.rows)])

    def above(self, other: Picture) -> Picture:
        return Picture(self.width, self.rows + other.rows)

    def ppm(self, theme: Theme) -> bytes:
        """What a Tk PhotoImage reads fastest."""
        distinct = list(set(self.rows))
        indices, colours, length = b"".join(distinct), palette(theme), 3 * self.width
        rgb = bytearray(3 * len(indices))
        for channel in range(3):
            rgb[channel::3] = indices.translate(colours[channel::3])
        view = memoryview(rgb)
        coloured = {row: view[i * length : (i + 1) * length] for i, row in enumerate(distinct)}
        header = b"P6 %d %d 255\n" % (self.width, self.height)
        return b"".join([header, *map(coloured.__getitem__, self.rows)])
