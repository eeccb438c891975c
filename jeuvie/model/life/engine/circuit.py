"""A rule as a boolean circuit, which decides every cell of a big integer at once.

Each argument of a circuit holds one bit per cell. A small number is "sliced" over several
integers: its units in one, its twos in another. Adding such numbers takes a few `&`, `|` and `^`,
however many cells there are. There is no `~`: negative big integers are slow.
"""

from __future__ import annotations

from collections import Counter
from functools import lru_cache
from itertools import combinations, permutations
from typing import Callable, Iterable, NamedTuple, Sequence, Union

from jeuvie.model.life.rules.rule import Rule
from jeuvie.model.life.rules.table import BITS, CASES, CENTRE, truth_of

# (alive, beside 1s, beside 2s, above 1s, above 2s, below 1s, below 2s, every cell) -> next cells.
# `beside` counts a cell's 2 neighbours in its row; `above` and `below` the 3 in those rows.
Circuit = Callable[..., int]


class TableCircuit(NamedTuple):
    """A compiled rule that needs each of the eight neighbours, and not only their sum."""

    decide: Callable[..., int]  # (the nine cells in reading order, every cell) -> next cells.


AnyCircuit = Union[Circuit, TableCircuit]
_ALL = (1 << len(CASES)) - 1
_CELLS = {
    name: truth_of(bit.__and__) for name, bit in zip("nw n ne w c e sw s se".split(), BITS.values())
}


class _Builder:
    """Builds a circuit gate by gate.

    Signals are known by their truth tables, so one that is already there is used again.
    """

    def __init__(self, inputs: dict[str, int]) -> None:
        self._inputs = {0: "0", _ALL: "full", **{table: name for name, table in inputs.items()}}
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
        digits, column = [], [_CELLS[name] for name in names.split()]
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

    def steps(self, result: int) -> dict[int, tuple[int, str, int]]:
        """The gates that lead to `result`, each after those that it needs."""
        needed = {result}
        for table, (left, _, right) in reversed(list(self._gates.items())):
            needed |= {left, right} if table in needed else set()
        return {table: gate for table, gate in self._gates.items() if table in needed}

    def compiled(self, result: int) -> Callable[..., int]:
        """Only what is used twice gets a name: the rest is freed at once, and spares the cache."""
        steps, texts, lines = self.steps(result), dict(self._inputs), []
        uses = Counter(part for left, _, right in steps.values() for part in (left, right))
        for number, (table, (left, operator, right)) in enumerate(steps.items()):
            texts[table] = f"({texts[left]} {operator} {texts[right]})"
            if uses[table] > 1:
                lines.append(f"g{number} = {texts[table]}")
                texts[table] = f"g{number}"
        _, full, *inputs = self._inputs.values()
        head = f"def decide({', '.join(inputs)}, {full}):"
        namespace: dict[str, Callable[..., int]] = {}
        exec("\n    ".join([head, *lines, f"return {texts[result]}"]), namespace)
        return namespace["decide"]


def _shortest(truth: int, plans: Iterable[tuple[_Builder, list[int]]]) -> Callable[..., int]:
    """A plan is the order in which signals are looked at."""
    solved = []
    for builder, order in plans:
        builder.solve(truth, _ALL ^ truth, order)
        solved.append(builder)
    return min(solved, key=lambda builder: len(builder.steps(truth))).compiled(truth)


def _counting_plan(order: Sequence[int]) -> tuple[_Builder, list[int]]:
    sums = {"alive": _CELLS["c"]}
    for row, names in (("beside", "w e"), ("above", "nw n ne"), ("below", "sw s se")):
        sums[f"{row}1"], sums[f"{row}2"] = _Builder(_CELLS).count(names)
    builder = _Builder(sums)
    ones, carry = builder.added(sums["above1"], sums["below1"], sums["beside1"])
    pairs, fours = builder.added(sums["above2"], sums["below2"], sums["beside2"])
    signals = sums["alive"], ones, builder.gate(carry, "^", pairs), fours
    return builder, [*(signals[index] for index in order), carry]


@lru_cache(maxsize=64)
def circuit_of(rule: Rule) -> Circuit:
    """For a rule that only counts. It is compiled once: nothing is looked up at each step."""
    truth = truth_of(lambda case: rule.lives(bool(case & CENTRE), bin(case & ~CENTRE).count("1")))
    return _shortest(truth, map(_counting_plan, permutations(range(4))))


# (groups of cells whose counts are looked at first, then the cells one by one). Counting pays
# for a rule that is nearly Life-like, and is wasted on one that is far from it.
_PLANS: Sequence[tuple[list[str], str]] = (
    (["c", "nw n ne w e sw s se", "n w e s"], "n s w e nw se ne sw"),
    (["c", "n w e s", "nw ne sw se"], "n s w e nw se ne sw"),
    (["n w e s"], "c n w e s nw ne sw se"),
    ([], "c n w e s nw ne sw se"),
    ([], "n s w e c nw se ne sw"),
)


def _table_plan(groups: list[str], cells: str) -> tuple[_Builder, list[int]]:
    builder = _Builder(_CELLS)
    digits = [digit for group in groups for digit in reversed(builder.count(group))]
    return builder, digits + [_CELLS[name] for name in cells.split()]


@lru_cache(maxsize=64)
def table_circuit(truth: int) -> TableCircuit:
    return TableCircuit(_shortest(truth, (_table_plan(*plan) for plan in _PLANS)))


def any_circuit_of(rule: Rule) -> AnyCircuit:
    """Sums are enough for a rule that only counts; a table needs each neighbour apart."""
    return table_circuit(rule.table.truth) if rule.table else circuit_of(rule)
