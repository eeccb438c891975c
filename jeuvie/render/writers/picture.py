"""An image as rows of palette indices. Equal rows are often one object, and are worked on once."""

from __future__ import annotations

from math import ceil
from typing import NamedTuple

from jeuvie.render.drawing.theme import Theme, palette

_SAMPLES = 16  # Averaged for each pixel of a preview, across and then down.


class Picture(NamedTuple):
    """The pixels of a drawing, a byte each, which a theme turns into colours."""

    width: int
    rows: list[bytes]

    @property
    def height(self) -> int:
        return len(self.rows)

    def ppm(self, theme: Theme) -> bytes:
        """The picture as a PPM file, which a Tk PhotoImage reads fastest."""
        distinct = list(set(self.rows))
        view = memoryview(_coloured(b"".join(distinct), theme))
        length = 3 * self.width
        coloured = {row: view[i * length : (i + 1) * length] for i, row in enumerate(distinct)}
        header = b"P6 %d %d 255\n" % (self.width, self.height)
        return b"".join([header, *map(coloured.__getitem__, self.rows)])

    def preview(self, theme: Theme, width: int, height: int) -> bytes:
        """A PPM no larger than that, smoothly shrunk by a whole factor."""
        factor = ceil(max(self.width / width, self.height / height))
        if factor <= 1:
            return self.ppm(theme)
        width, height = max(1, self.width // factor), max(1, self.height // factor)
        offsets = [sample * factor // _SAMPLES for sample in range(_SAMPLES)]
        narrow = {}
        for row in set(self.rows):
            parts = {at: row[at::factor][:width].ljust(width, row[-1:]) for at in set(offsets)}
            sums = {at: _widened(_coloured(part, theme)) for at, part in parts.items()}
            narrow[row] = sum(map(sums.__getitem__, offsets))
        last = self.height - 1
        lines = []
        for top in range(0, height * factor, factor):
            total = sum(narrow[self.rows[min(last, top + at)]] for at in offsets)
            lines.append(total.to_bytes(6 * width, "little")[1::2])  # The sum of 256, over 256.
        return b"P6 %d %d 255\n" % (width, height) + b"".join(lines)


def _coloured(indices: bytes, theme: Theme) -> bytearray:
    rgb = bytearray(3 * len(indices))
    colours = palette(theme)
    for channel in range(3):
        rgb[channel::3] = indices.translate(colours[channel::3])
    return rgb


def _widened(values: bytearray) -> int:
    """Two bytes a value, so that sums do not run into each other."""
    wide = bytearray(2 * len(values))
    wide[::2] = values
    return int.from_bytes(wide, "little")
