"""A GIF written as its frames come, each holding only what changed."""

from __future__ import annotations

import struct
from typing import IO

from jeuvie.render import lzw
from jeuvie.render.picture import Picture
from jeuvie.render.theme import UNCHANGED, Theme, palette

SHORTEST_DELAY = 20  # Milliseconds. Browsers slow anything shorter down to 100.
_LONGEST_DELAY = 65_000  # Hundredths of a second, a little under the format's limit.
_FRAMES_BETWEEN_TRIALS = 16
_KEEP_CHANGED = b"\0" + b"\xff" * 255
_NOTHING = struct.pack("<B4HB", 0x2C, 0, 0, 1, 1, 0) + b"\x02\x02\x44\x01\0"


class GifWriter:
    def __init__(self, stream: IO[bytes], theme: Theme, depth: int, loop: bool) -> None:
        """No pixel may reach 2**depth."""
        self._stream, self._theme, self._depth, self._loop = stream, theme, depth, loop
        self._previous: Picture | None = None
        self._pending = b""  # Held back until we know how long it stays.
        self._elapsed = self._written = self._frames = 0
        self._masking_pays = True

    def add(self, picture: Picture, milliseconds: int) -> None:
        """For at least SHORTEST_DELAY."""
        previous, self._previous = self._previous, picture
        if previous is None:
            self._write_header(picture)
            self._pending = _descriptor(0, 0, picture.width, picture.height) + _compressed(picture)
        elif picture != previous:
            self._flush()
            self._pending = self._difference(previous, picture)
        self._elapsed += milliseconds

    def close(self) -> None:
        self._flush()
        self._stream.write(b";")

    def _write_header(self, picture: Picture) -> None:
        flags = 0xF0 | self._depth - 1
        self._stream.write(
            b"GIF89a" + struct.pack("<2H3B", picture.width, picture.height, flags, 0, 0)
        )
        self._stream.write(palette(self._theme)[: 3 << self._depth])
        if self._loop:
            self._stream.write(b"\x21\xff\x0bNETSCAPE2.0\x03\x01\0\0\0")

    def _flush(self) -> None:
        # Rounding the total, not each delay, keeps the playing time right.
        left = (self._elapsed + 5) // 10 - self._written
        image = self._pending
        while left:
            delay = left if left <= 0xFFFF else _LONGEST_DELAY
            # The frame stays under the next one; after the first, index 0 lets it show through.
            flags = 0x05 if self._written else 0x04
            self._stream.write(struct.pack("<4BH2B", 0x21, 0xF9, 4, flags, delay, UNCHANGED, 0))
            self._stream.write(image)
            image, left, self._written = _NOTHING, left - delay, self._written + delay

    def _difference(self, old: Picture, new: Picture) -> bytes:
        pairs = list(zip(old.rows, new.rows))
        changed = [y for y, (before, after) in enumerate(pairs) if before != after]
        pairs = pairs[changed[0] : changed[-1] + 1]
        masked, columns = {}, 0
        for before, after in set(pairs):
            pixels = int.from_bytes(after, "little") if before != after else 0
            delta = pixels and pixels ^ int.from_bytes(before, "little")
            mask = delta.to_bytes(new.width, "little").translate(_KEEP_CHANGED)
            kept = pixels & int.from_bytes(mask, "little")
            masked[before, after] = kept.to_bytes(new.width, "little")
            columns |= delta
        left, right = ((columns & -columns).bit_length() - 1) // 8, (columns.bit_length() + 7) // 8
        area = (left, 0, right - left, len(pairs))
        # Blanking what did not change usually packs better, not always: try both now and then.
        rows = {True: [masked[pair] for pair in pairs], False: [after for _, after in pairs]}
        trial = self._frames % _FRAMES_BETWEEN_TRIALS == 0 or area[2] * area[3] < 20_000
        choices = rows if trial else [self._masking_pays]
        packed = {c: _compressed(Picture(new.width, rows[c]).cropped(*area)) for c in choices}
        self._masking_pays = min(packed, key=lambda choice: len(packed[choice]))
        self._frames += 1
        return _descriptor(left, changed[0], *area[2:]) + packed[self._masking_pays]


def _descriptor(x: int, y: int, width: int, height: int) -> bytes:
    return struct.pack("<B4HB", 0x2C, x, y, width, height, 0)


def _compressed(picture: Picture) -> bytes:
    used = b"".join(set(picture.rows))
    depth = next(d for d in range(2, 9) if not used.translate(None, bytes(range(1 << d))))
    return lzw.compress(b"".join(picture.rows), picture.width, depth)
