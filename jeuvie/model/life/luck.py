"""Chance as a function of a seed and a generation. SHAKE is the same on every Python."""

from __future__ import annotations

from typing import NamedTuple

_PRECISION = 32


class Luck(NamedTuple):
    seed: str = ""
    generation: int = 0


def noise(key: str, size: int) -> int:
    """That many bytes of fair coins."""
    import hashlib  # Late: it is slow to load, and the window starts without it.

    return int.from_bytes(hashlib.shake_128(key.encode("utf-8", "replace")).digest(size), "little")


class Dice:
    """For one generation, a number from 0 to 1 for each cell and each of its throws.

    The numbers are drawn a binary digit at a time, and only while some cell is still undecided.
    """

    def __init__(self, luck: Luck, size: int) -> None:
        self._luck, self._size = luck, size
        self._digits: dict[tuple[int, int], int] = {}

    def under(self, percent: float, cells: int, throw: int) -> int:
        """Those of `cells` whose number is under that percentage."""
        threshold, won = round(percent / 100 * 2**_PRECISION), 0
        if threshold >> _PRECISION:
            return cells
        for place in range(_PRECISION):
            weight = 1 << _PRECISION - 1 - place
            if not cells or not threshold % (2 * weight):
                break
            high = cells & self._digit(throw, place)
            if threshold & weight:
                won, cells = won | cells ^ high, high
            else:
                cells ^= high
        return won

    def _digit(self, throw: int, place: int) -> int:
        if (throw, place) not in self._digits:
            key = f"luck:{self._luck.generation}:{throw}:{place}:{self._luck.seed}"
            self._digits[throw, place] = noise(key, self._size)
        return self._digits[throw, place]
