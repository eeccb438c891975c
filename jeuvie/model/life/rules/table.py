"""Two-state rules of the 3 × 3 neighbourhood as truth tables, and the notations that name them.

A case is a number of nine bits, one for each cell in reading order, north-west highest.
"""

from __future__ import annotations

import binascii
import re
from collections import defaultdict
from functools import lru_cache
from typing import Callable, Iterable, NamedTuple, Tuple

Offsets = Tuple[Tuple[int, int], ...]

CASES = range(512)
SQUARE: Offsets = tuple((dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1))
BITS = {offset: 256 >> place for place, offset in enumerate(SQUARE)}
CENTRE = BITS[0, 0]
EIGHT: Offsets = tuple(offset for offset in SQUARE if any(offset))
FOUR: Offsets = tuple(offset for offset in EIGHT if not all(offset))
ABOVE: Offsets = ((-1, -1), (0, -1), (1, -1))
BESIDE: Offsets = ((-1, 0), (1, 0))
HALF = r"(?:\d(?:-?[cekainyqjrtwz]+)?)*"  # Of an isotropic rule: its births, or its survivals.

_COMPASS = dict(zip("NW N NE W E SW S SE".split(), EIGHT))
# One arrangement for each of Hensel's letters. Those of 5, 6 and 7 are the complements.
_LETTERS = {
    1: "c NW,e N",
    2: "c NW NE,e N W,k NE W,a NW N,i W E,n NE SW",
    3: "c NW NE SW,e N W E,k N E SW,a NW N W,i NW N NE,n NW NE W,y NW E SW,q N NE SW,j N NE W,"
    "r NW W E",
    4: "c NW NE SW SE,e N W E S,k NW N E SW,a NW N NE W,i NW NE W E,n NW N NE SW,y NW NE E SW,"
    "q N NE E SW,j N W E SW,r NW N W E,t NW W E SW,w N NE W SW,z NE W E SW",
}


class Table(NamedTuple):
    """A rule that lists a cell's future for each of the 512 ways to fill its 3 × 3 square."""

    truth: int  # Bit i says whether the cell of case i is alive at the next generation.
    notation: str
    around: Offsets = EIGHT  # The neighbours that matter.

    def lives(self, case: int) -> bool:
        return bool(self.truth >> case & 1)

    def outcomes(self, alive: bool, count: int) -> set[bool]:
        """Whether a cell with that many neighbours lives: both, if their arrangement decides."""
        return {self.lives(case) for case in _cases_by_count(self.around)[alive, count]}


@lru_cache(maxsize=None)
def _cases_by_count(around: Offsets) -> dict[tuple[bool, int], list[int]]:
    mask = case_of(around)
    cases = defaultdict(list)
    for case in CASES:
        cases[bool(case & CENTRE), _count(case & mask)].append(case)
    return cases


def case_of(cells: Iterable[tuple[int, int]]) -> int:
    return sum(BITS[cell] for cell in cells)


def truth_of(lives: Callable[[int], object]) -> int:
    return sum(1 << case for case in CASES if lives(case))


def _count(case: int) -> int:
    return bin(case).count("1")


@lru_cache(maxsize=None)
def _arrangements(count: int) -> dict[str, frozenset[int]]:
    """The cases of each letter. No neighbour, or all eight, has the one letter ""."""
    ring = case_of(EIGHT)
    if count > 4:
        fewer = _arrangements(8 - count).items()
        return {letter: frozenset(ring ^ case for case in cases) for letter, cases in fewer}
    if not count:
        return {"": frozenset([0])}
    found = {}
    for letter, *names in map(str.split, _LETTERS[count].split(",")):
        cells = [_COMPASS[name] for name in names]
        cases = set()
        for _ in range(4):
            cells = [(-y, x) for x, y in cells]
            cases |= {case_of(cells), case_of((-x, y) for x, y in cells)}
        found[letter] = frozenset(cases)
    return found


def _read_half(half: str) -> tuple[set[int], str]:
    """The cases that births or survivals such as `2-a3` stand for, and their shortest spelling.

    Raises KeyError for a letter that its count lacks.
    """
    chosen: dict[int, set[str]] = {}
    for digit, minus, letters in re.findall(r"(\d)(-?)([a-z]*)", half):
        every = set(_arrangements(int(digit)))
        if not every.issuperset(letters):
            raise KeyError(digit + min(set(letters) - every))
        kept = every - set(letters) if minus or not letters else set(letters)
        chosen.setdefault(int(digit), set()).update(kept)
    cases: set[int] = set()
    spelling = ""
    for count, kept in sorted(chosen.items()):
        cases = cases.union(*(_arrangements(count)[letter] for letter in kept))
        others = "".join(sorted(set(_arrangements(count)) - kept))
        if kept and not others:
            spelling += str(count)
        elif kept:
            spelling += str(count) + min("".join(sorted(kept)), "-" + others, key=len)
    return cases, spelling


@lru_cache(maxsize=64)
def isotropic(birth: str, survival: str) -> Table:
    born, birth = _read_half(birth)
    kept, survival = _read_half(survival)
    truth = sum(1 << case for case in born) + sum(1 << case + CENTRE for case in kept)
    return Table(truth, f"B{birth}/S{survival}")


@lru_cache(maxsize=64)
def orthogonal(birth: str, survival: str) -> Table:
    sides = case_of(FOUR)
    truth = truth_of(lambda c: str(_count(c & sides)) in (survival if c & CENTRE else birth))
    birth, survival = ("".join(sorted(set(half))) for half in (birth, survival))
    return Table(truth, f"B{birth}/S{survival}V", FOUR)


@lru_cache(maxsize=64)
def wolfram(number: int) -> Table:
    """The table of a rule such as W30: live cells stay, and each generation adds a row."""
    return Table(truth_of(lambda c: c & CENTRE or number >> (c >> 6) & 1), f"W{number}", ABOVE)


@lru_cache(maxsize=64)
def elementary(number: int) -> Table:
    """Wolfram's rule as it is taught: the row changes in place."""
    return Table(truth_of(lambda c: number >> (c >> 3 & 7) & 1), f"E{number}", BESIDE)


@lru_cache(maxsize=64)
def mapped(digits: str) -> Table:
    """Golly's MAP: the table itself in base 64, case 0 first."""
    data = binascii.a2b_base64(digits + "==")
    truth = truth_of(lambda case: data[case // 8] >> 7 - case % 8 & 1)
    return Table(truth, "MAP" + binascii.b2a_base64(data).decode()[: len(digits)])
