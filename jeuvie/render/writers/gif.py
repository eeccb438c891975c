"""A GIF written as its frames come, each holding only what changed."""

from __future__ import annotations

import io
import struct
from functools import lru_cache, reduce
from operator import ne, or_
from typing import IO

from jeuvie.model.life.bits import bytes_for, lowest_bit
from jeuvie.render.drawing.theme import UNCHANGED, Theme, palette
from jeuvie.render.writers import lzw
from jeuvie.render.writers.picture import Picture

SHORTEST_DELAY = 20  # Milliseconds. Browsers slow anything shorter down to 100.
_LONGEST_DELAY_IN_HUNDREDTHS = 65_000  # A little under the format's limit.
_FRAMES_BETWEEN_TRIALS = 32
_CHEAP_AREA = 100_000
_NEARLY_ALL = 0.85
# One transparent pixel. It prolongs a picture that stays longer than one frame can.
_EMPTY_FRAME = struct.pack("<B4HB", 0x2C, 0, 0, 1, 1, 0) + b"\x02\x02\x44\x01\0"


class GifWriter:
    """Turns pictures, given one at a time with how long each stays, into an animated GIF."""

    def __init__(
        self,
        stream: IO[bytes],
        theme: Theme,
        depth: int,
        loop: bool,
        caption_top: int | None = None,
    ) -> None:
        """Start a GIF of 2**depth colours.

        From the row `caption_top` down, a few texts keep coming back. Each is packed only once.
        """
        self._caption_top = caption_top
        self._stream = stream
        self._theme = theme
        self._depth = depth
        self._loop = loop
        self._previous: Picture | None = None
        self._numbers: dict[bytes, int] = {}
        self._pending = b""  # Held back until we know how long it stays.
        self._milliseconds_given = 0
        self._hundredths_written = 0
        self.pictures = 0  # The different ones.
        self._blanking_pays = True
        self._tried_area = 1

    def add(self, picture: Picture, milliseconds: int) -> None:
        """Show that picture next, for a time that is at least SHORTEST_DELAY."""
        previous = self._previous
        self._previous = picture
        if previous is None:
            self.pictures = 1
            self._write_header(picture)
            self._pending = _descriptor(0, 0, picture.width, picture.height) + _compressed(picture)
        elif picture != previous:
            self.pictures += 1
            self._flush()
            self._pending = self._difference(previous, picture)
        self._milliseconds_given += milliseconds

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
        """Write the pending frame, now that we know how long it stays."""
        # Rounding the total, not each delay, keeps the playing time right.
        remaining = (self._milliseconds_given + 5) // 10 - self._hundredths_written
        image = self._pending
        while remaining:
            delay = remaining if remaining <= 0xFFFF else _LONGEST_DELAY_IN_HUNDREDTHS
            # The frame stays under the next one; after the first, index 0 lets it show through.
            flags = 0x05 if self._hundredths_written else 0x04
            self._stream.write(struct.pack("<4BH2B", 0x21, 0xF9, 4, flags, delay, UNCHANGED, 0))
            self._stream.write(image)
            image = _EMPTY_FRAME
            remaining -= delay
            self._hundredths_written += delay

    def _difference(self, old: Picture, new: Picture) -> bytes:
        """The frame that turns the `old` picture into the `new` one."""
        changed = list(map(ne, old.rows, new.rows))
        top, bottom = _span(changed)
        if self._caption_top is not None and top < self._caption_top < bottom:
            return self._difference_with_caption(old, new, changed[: self._caption_top])
        pairs = list(zip(old.rows[top:bottom], new.rows[top:bottom]))
        # Rows are compared as integers, which the next frame needs again.
        before = _numbers(old.rows[top:bottom], self._numbers)
        after = self._numbers = _numbers(new.rows[top:bottom], before)
        deltas = {pair: before[pair[0]] ^ after[pair[1]] for pair in set(pairs)}
        columns = reduce(or_, deltas.values())
        left, right = lowest_bit(columns) // 8, bytes_for(columns.bit_length())
        width = right - left

        def packed(blanking: bool) -> bytes:
            rows = {}
            for pair, delta in deltas.items():
                row = _blanked(after[pair[1]], delta, new.width) if blanking else pair[1]
                rows[pair] = row[left:right]
            return _compressed(Picture(width, list(map(rows.__getitem__, pairs))))

        # Blanking what did not change packs better, or worse: try both when it is cheap, and
        # now and then, and when the area has changed much. It always pays when little changed.
        area = width * len(pairs)
        has_same_area = 0.8 < area / self._tried_area < 1.25
        is_time_to_try = self.pictures % _FRAMES_BETWEEN_TRIALS == 0
        kept = {
            pair: delta.to_bytes(right, "little").count(0, left) for pair, delta in deltas.items()
        }
        if sum(map(kept.__getitem__, pairs)) > _NEARLY_ALL * area:
            data = packed(True)
        elif has_same_area and not is_time_to_try and area > _CHEAP_AREA:
            data = packed(self._blanking_pays)
        else:
            blanked = packed(True)
            plain = packed(False)
            self._blanking_pays = len(blanked) < len(plain)
            self._tried_area = area
            data = min(blanked, plain, key=len)
        return _descriptor(left, top, width, len(pairs)) + data

    def _difference_with_caption(self, old: Picture, new: Picture, changed: list[bool]) -> bytes:
        """The frame for a picture whose cells and words have both changed.

        It has three parts: the cells, a gap, and the words. Only the first must be packed anew.
        """
        top, bottom = _span(changed)
        width = new.width
        pairs = list(zip(old.rows[top:bottom], new.rows[top:bottom]))
        numbers = _numbers(old.rows[top:bottom] + new.rows[top:bottom], {})
        rows = {(a, b): _blanked(numbers[b], numbers[a] ^ numbers[b], width) for a, b in set(pairs)}
        cells = b"".join(map(rows.__getitem__, pairs))
        gap = (bytes(width),) * (len(changed) - bottom)
        words = tuple(new.rows[len(changed) :])
        data = lzw.compress(cells, width, self._depth, (gap, words))
        return _descriptor(0, top, width, new.height - top) + data


def _span(changed: list[bool]) -> tuple[int, int]:
    return changed.index(True), len(changed) - changed[::-1].index(True)


def add_comment(stream: IO[bytes], comment: bytes) -> None:
    """Add a comment to the GIF that has just been written to the stream."""
    stream.seek(-1, io.SEEK_CUR)
    stream.write(b"\x21\xfe" + bytes([len(comment)]) + comment + b"\0;")


def _numbers(rows: list[bytes], known: dict[bytes, int]) -> dict[bytes, int]:
    return {row: known.get(row) or int.from_bytes(row, "little") for row in set(rows)}


def _blanked(row: int, delta: int, width: int) -> bytes:
    """The row with UNCHANGED, which is 0, wherever `delta` has a zero byte."""
    low, high = _byte_masks(width)
    changed = ((delta & low) + low | delta) & high  # Any low bit carries into its byte's top bit.
    return (row & (changed | changed - (changed >> 7))).to_bytes(width, "little")


@lru_cache(maxsize=1)
def _byte_masks(width: int) -> tuple[int, int]:
    """The seven low bits of every byte, and the top one."""
    return int.from_bytes(b"\x7f" * width, "little"), int.from_bytes(b"\x80" * width, "little")


def _descriptor(x: int, y: int, width: int, height: int) -> bytes:
    return struct.pack("<B4HB", 0x2C, x, y, width, height, 0)


def _compressed(picture: Picture) -> bytes:
    used = b"".join(set(picture.rows))
    depth = next(d for d in range(2, 9) if not used.translate(None, bytes(range(1 << d))))
    return lzw.compress(b"".join(picture.rows), picture.width, depth)
