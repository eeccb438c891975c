"""Chance as a function of a seed and a generation. SHAKE is the same on every Python."""

from __future__ import annotations

from typing import NamedTuple, Sequence

from jeuvie.model.life.bits import bytes_for

_PRECISION = 32


class Luck(NamedTuple):
    """All that decides the throws of dice at one step: the run's seed, and where the run is."""

    seed: str = ""
    generation: int = 0


def noise(key: str, size: int) -> int:
    """That many bytes of fair coins."""
    import hashlib  # Late: it is slow to load, and the window starts without it.

    return int.from_bytes(hashlib.shake_128(key.encode("utf-8", "replace")).digest(size), "little")


class Dice:
    """For one generation, a number from 0 to 1 for each cell and each of its throws."""

    def __init__(self, luck: Luck) -> None:
        self._luck = luck

    def under(self, throw: int, bets: Sequence[tuple[float, int]]) -> list[int]:
        """For each (percentage, cells), those of the cells whose number is under it.

        The numbers are drawn a binary digit at a time, and only as far as an undecided cell.
        """
        limits = [round(percent / 100 * 2**_PRECISION) for percent, _ in bets]
        won = [cells if limit >> _PRECISION else 0 for limit, (_, cells) in zip(limits, bets)]
        undecided = [
            cells if limit % 2**_PRECISION else 0 for limit, (_, cells) in zip(limits, bets)
        ]
        for place in range(_PRECISION):
            weight = 1 << _PRECISION - 1 - place
            reach = max(undecided).bit_length()
            if not reach:
                break
            digit = self._digit(throw, place, reach)
            for n, cells in enumerate(undecided):
                high = cells & digit
                if limits[n] & weight:
                    won[n] ^= cells ^ high
                    undecided[n] = high if limits[n] % weight else 0
                else:
                    undecided[n] = cells ^ high
        return won

    def deal(self, cells: int, hands: int) -> list[int]:
        """The cells shared out fairly, into a number of hands that is a power of two."""
        dealt = [cells]
        for place in range(hands.bit_length() - 1):
            digit = self._digit("way", place, cells.bit_length())
            dealt = [part for hand in dealt for part in (hand ^ hand & digit, hand & digit)]
        return dealt

    def rank(self, way: tuple[int, int]) -> int:
        """The place of a direction in this generation's random order: the lowest goes first."""
        return noise(f"order:{self._luck.generation}:{way[0]}:{way[1]}:{self._luck.seed}", 8)

    def _digit(self, throw: int | str, place: int, cells: int) -> int:
        key = f"luck:{self._luck.generation}:{throw}:{place}:{self._luck.seed}"
        return noise(key, bytes_for(cells))
