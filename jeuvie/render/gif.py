"""A GIF written as its frames come, each holding only what changed."""

from __future__ import annotations

import struct
from functools import reduce
from operator import or_
from typing import IO

from jeuvie.model.bits import bytes_for, lowest_bit
from jeuvie.render import lzw
from jeuvie.render.picture import Picture
from jeuvie.render.theme import UNCHANGED, Theme, palette

SHORTEST_DELAY = 20  # Milliseconds. Browsers slow anything shorter down to 100.
_LONGEST_DELAY = 65_000  # Hundredths of a second, a little under the format's limit.
_FRAMES_BETWEEN_TRIALS, _CHEAP_AREA = 32, 100_000
_KEEP_CHANGED = b"\0" + b"\xff" * 255
_NOTHING = struct.pack("<B4HB", 0x2C, 0, 0, 1, 1, 0) + b"\x02\x02\x44\x01\0"


class GifWriter:
    def __init__(self, stream: IO[bytes], theme: Theme, depth: int, loop: bool) -> None:
        """No pixel may reach 2**depth."""
        self._stream, self._theme, self._depth, self._loop = stream, theme, depth, loop
        self._previous: Picture | None = None
        self._pending = b""  # Held back until we know how long it stays.
        self._elapsed = self._written = self._frames = 0
        self._blanking_pays, self._tried_area = True, 1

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
        deltas = {pair: _number(pair[0]) ^ _number(pair[1]) for pair in set(pairs)}
        columns = reduce(or_, deltas.values())
        left, right = lowest_bit(columns) // 8, bytes_for(columns.bit_length())
        width = right - left

        def packed(blanking: bool) -> bytes:
            rows = {
                pair: (_blanked(pair[1], delta) if blanking else pair[1])[left:right]
                for pair, delta in deltas.items()
            }
            return _compressed(Picture(width, [rows[pair] for pair in pairs]))

        # Blanking what did not change packs better, or worse: try both when it is cheap, and
        # now and then, and when the area has changed much.
        area, self._frames = width * len(pairs), self._frames + 1
        alike = 0.8 < area / self._tried_area < 1.25 and self._frames % _FRAMES_BETWEEN_TRIALS
        if alike and area > _CHEAP_AREA:
            data = packed(self._blanking_pays)
        else:
            blanked, plain = packed(True), packed(False)
            self._blanking_pays, self._tried_area = len(blanked) < len(plain), area
            data = min(blanked, plain, key=len)
        return _descriptor(left, changed[0], width, len(pairs)) + data


def _number(row: bytes) -> int:
    return int.from_bytes(row, "little")


def _blanked(row: bytes, delta: int) -> bytes:
    """UNCHANGED, which is 0, wherever `delta` has a zero byte."""
    mask = delta.to_bytes(len(row), "little").translate(_KEEP_CHANGED)
    return (_number(row) & _number(mask)).to_bytes(len(row), "little")


def _descriptor(x: int, y: int, width: int, height: int) -> bytes:
    return struct.pack("<B4HB", 0x2C, x, y, width, height, 0)


def _compressed(picture: Picture) -> bytes:
    used = b"".join(set(picture.rows))
    depth = next(d for d in range(2, 9) if not used.translate(None, bytes(range(1 << d))))
    return lzw.compress(b"".join(picture.rows), picture.width, depth)
