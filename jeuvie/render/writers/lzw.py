"""A GIF frame's compressed pixels: by Pillow when it is there, else in plain Python."""

from __future__ import annotations

from bisect import bisect
from functools import lru_cache
from itertools import chain
from typing import Sequence, Tuple

Rows = Tuple[bytes, ...]
_MOST_LEARNT = 3072  # The format allows 4096, but learning is what takes time.
_PATIENCE = 600  # In codes.
_AFTER_ALL = b"\xff"  # No palette reaches that index.


@lru_cache(maxsize=None)
def has_pillow() -> bool:
    try:
        import PIL.Image
    except ImportError:
        return False
    # Older ones only write a depth of 8. Only pip enforces the same limit in pyproject.toml.
    major, minor, *_ = PIL.__version__.split(".")
    return (int(major), int(minor)) >= (8, 2)


def compress(pixels: bytes, width: int, depth: int, recurring: Sequence[Rows] = ()) -> bytes:
    """The image data of pixels under 2**depth: code size, blocks of codes, terminator.

    The `recurring` parts come under the pixels. Each is packed alone, and only once.
    """
    if has_pillow():
        from PIL import Image

        pixels = b"".join(chain([pixels], *recurring))
        image = Image.frombuffer("L", (width, len(pixels) // width), pixels, "raw", "L", 0, 1)
        return bytes([depth]) + image.tobytes("gif", "L", depth, 0) + b"\0"
    parts = [_binary(depth + 1)[1 << depth], _packed((pixels,), width, depth, not recurring)]
    for number, rows in enumerate(recurring, 1):
        parts.append(_packed_once(rows, width, depth, number == len(recurring)))
    bits = "".join(reversed(parts))
    data = int(bits, 2).to_bytes((len(bits) + 7) // 8, "little")
    blocks = (data[start : start + 255] for start in range(0, len(data), 255))
    return bytes([depth]) + b"".join(bytes([len(block)]) + block for block in blocks) + b"\0"


def _packed(rows: Rows, width: int, depth: int, is_last: bool) -> str:
    """The codes of those rows, as a text of bits.

    The last code comes first: `int` reads that faster than we could shift.
    """
    pixels = b"".join(rows)
    clear = 1 << depth
    at = 0
    pieces: list[str] = []
    while at < len(pixels):
        dictionary = _Dictionary(depth)
        codes, end = dictionary.learn(pixels, at)
        more, at = dictionary.reuse(pixels, end, width, len(codes) / (end - at))
        codes += more
        codes.append(clear + 1 if is_last and at == len(pixels) else clear)
        # The dictionary gains an entry with each code, and codes widen as it grows.
        start = 0
        for size in range(depth + 1, 13):
            end = (1 << size) - clear - 1 if size < 12 else len(codes)
            pieces += map(_binary(size).__getitem__, codes[start:end])
            start = end
    return "".join(reversed(pieces))


_packed_once = lru_cache(maxsize=128)(_packed)


@lru_cache(maxsize=None)
def _binary(size: int) -> list[str]:
    return [format(code, f"0{size}b") for code in range(1 << size)]


class _Dictionary:
    """The runs of pixels that have a code, and the search for the longest one that matches.

    No pixel is visited. The strings that start with an entry are an interval in sorted order,
    and a longer entry's lies within it; so the longest match is found by bisecting their bounds.
    """

    def __init__(self, depth: int) -> None:
        # For each first pixel: the bounds, and the code that holds from each of them on.
        self._intervals = [([bytes([pixel])], [pixel]) for pixel in range(1 << depth)]
        self._lengths = [1] * ((1 << depth) + 2)

    def learn(self, pixels: bytes, at: int) -> tuple[list[int], int]:
        """The codes from `at` until it is full, and the pixel that they reach."""
        intervals = self._intervals
        lengths = self._lengths
        codes: list[int] = []
        reach = 1
        total = len(pixels)
        for fresh in range(len(lengths), _MOST_LEARNT):
            bounds, owners = intervals[pixels[at]]
            place = bisect(bounds, pixels[at : at + reach])
            code = owners[place - 1]
            codes.append(code)
            length = lengths[code]
            longer = pixels[at : at + length + 1]
            at += length
            if at == total:
                break
            bounds[place:place] = longer, longer + _AFTER_ALL
            owners[place:place] = fresh, code
            lengths.append(length + 1)
            if length == reach:
                reach += 1
        return codes, at

    def reuse(self, pixels: bytes, at: int, width: int, rate: float) -> tuple[list[int], int]:
        """The codes from `at` with the full dictionary, and the pixel that they reach.

        Once full it no longer changes, so equal rows have equal codes: and a cell is many rows.

        It serves for as long as it needs no more codes a pixel than the `rate` of learning anew.
        """
        codes: list[int] = []
        start = at
        known = lru_cache(maxsize=None)(self._codes_of)
        while at < len(pixels) and len(codes) <= (at - start) * rate + _PATIENCE:
            end = at - at % width + width
            codes += known(pixels[at:end])
            at = end
        return codes, at

    def _codes_of(self, row: bytes) -> list[int]:
        intervals = self._intervals
        lengths = self._lengths
        codes = []
        at = 0
        while at < len(row):
            bounds, owners = intervals[row[at]]
            code = owners[bisect(bounds, row[at:]) - 1]
            codes.append(code)
            at += lengths[code]
        return codes
