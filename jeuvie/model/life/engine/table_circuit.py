"""A truth table as a boolean circuit of a cell and its eight neighbours.

Signals are known by their own truth tables, so one that is already there is found and used again.
"""

from __future__ import annotations

from functools import lru_cache
from itertools import combinations
from typing import Callable, NamedTuple, Sequence

from jeuvie.model.life.rules.table import BITS, CASES, SQUARE, truth_of

_CELLS = ("nw", "n", "ne", "w", "c", "e", "sw", "s", "se")
_ALL = (1 << len(CASES)) - 1


class TableCircuit(NamedTuple):
    decide: Callable[..., int]  # (the nine cells in reading order, every cell) -> next cells.


class _Builder:
    def __init__(self) -> None:
        self.cells = {name: _cell_table(BITS[at]) for name, at in zip(_CELLS, SQUARE)}
        self._inputs = {0: "0", _ALL: "full", **{t: name for name, t in self.cells.items()}}
        self._gates: dict[int, tuple[int, str, int]] = {}
        self._known = list(self._inputs)

    def gate(self, left: int, operator: str, right: int) -> int:
        table = {"&": left & right, "|": left | right, "^": left ^ right}[operator]
        if table not in self._gates and table not in self._inputs:
            self._gates[table] = left, operator, right
            self._known.append(table)
        return table

    def added(self, first: int, second: int, third: int = 0) -> tuple[int, int]:
        """The units and the twos of their sum."""
        odd = self.gate(first, "^", second)
        carry = self.gate(self.gate(first, "&", second), "^", self.gate(odd, "&", third))
        return self.gate(odd, "^", third), carry

    def count(self, names: str) -> list[int]:
        """The binary digits of the number of those cells that are alive, the lowest first."""
        digits, column = [], [self.cells[name] for name in names.split()]
        while column:
            carries = []
            while len(column) > 1:
                units, carry = self.added(*column[:3])
                column = [*column[3:], units]
                carries.append(carry)
            digits.append(column[0])
            column = carries
        return digits

    def solve(self, on: int, off: int, order: Sequence[int]) -> int:
        """A signal that is true in the cases `on` and false in the cases `off`."""
        found = self._within_one_gate(on, off)
        if found is not None:
            return found
        signal, *rest = order
        high, low = signal, _ALL ^ signal
        if not (on | off) & high or not (on | off) & low:
            return self.solve(on, off, rest)
        if not on & low:
            return self.gate(signal, "&", self.solve(on, off & high, rest))
        base = self.solve(on & low, off & low, rest)
        wrong = on & ~base | off & base
        if wrong and not off & high:
            return self.gate(base, "|", signal)
        fix = self.solve(wrong, (on | off) & high & ~wrong, rest)
        return self.gate(base, "^", self.gate(signal, "&", fix))

    def _within_one_gate(self, on: int, off: int) -> int | None:
        care = on | off
        seen = {table & care: table for table in reversed(self._known)}
        if on in seen:
            return seen[on]
        for part, table in seen.items():
            if part ^ on in seen:
                return self.gate(table, "^", seen[part ^ on])
        for a, b in combinations([part for part in seen if part & on == on], 2):
            if a & b == on:
                return self.gate(seen[a], "&", seen[b])
        for a, b in combinations([part for part in seen if not part & off], 2):
            if a | b == on:
                return self.gate(seen[a], "|", seen[b])
        return None

    def lines(self, result: int) -> list[str]:
        """Only the gates that lead to `result`."""
        names = dict(self._inputs)
        lines: list[str] = []

        def name(table: int) -> str:
            if table not in names:
                left, operator, right = self._gates[table]
                value = f"{name(left)} {operator} {name(right)}"
                names[table] = f"g{len(lines)}"
                lines.append(f"{names[table]} = {value}")
            return names[table]

        last = name(result)
        return [*lines, f"return {last}"]


@lru_cache(maxsize=None)
def _cell_table(bit: int) -> int:
    return truth_of(lambda case: case & bit)


# (groups of cells whose counts are looked at first, then the cells one by one). Counting pays
# for a rule that is nearly Life-like, and is wasted on one that is far from it.
_PLANS: Sequence[tuple[list[str], str]] = (
    (["c", "nw n ne w e sw s se", "n w e s"], "n s w e nw se ne sw"),
    (["c", "n w e s", "nw ne sw se"], "n s w e nw se ne sw"),
    (["n w e s"], "c n w e s nw ne sw se"),
    ([], "c n w e s nw ne sw se"),
    ([], "n s w e c nw se ne sw"),
)


def _lines(truth: int, groups: list[str], cells: str) -> list[str]:
    builder = _Builder()
    order = [digit for group in groups for digit in reversed(builder.count(group))]
    order += [builder.cells[name] for name in cells.split()]
    return builder.lines(builder.solve(truth, _ALL ^ truth, order))


@lru_cache(maxsize=64)
def table_circuit(truth: int) -> TableCircuit:
    lines = min((_lines(truth, *plan) for plan in _PLANS), key=len)
    namespace: dict[str, Callable[..., int]] = {}
    exec("\n    ".join([f"def decide({', '.join(_CELLS)}, full):", *lines]), namespace)
    return TableCircuit(namespace["decide"])
