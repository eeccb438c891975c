"""A rule as a boolean circuit, which decides every cell of a big integer at once.

Each argument of a circuit holds one bit per cell. A small number is "sliced" over several
integers: its units in one, its twos in another. Adding such numbers takes a few `&`, `|` and `^`,
however many cells there are.
"""

from __future__ import annotations

from functools import lru_cache
from itertools import product
from typing import Callable, NamedTuple, Union

from jeuvie.model.life.engine.table_circuit import TableCircuit, table_circuit
from jeuvie.model.life.rules.rule import Rule

# (alive, beside 1s, beside 2s, above 1s, above 2s, below 1s, below 2s, every cell) -> next cells.
# `beside` counts a cell's 2 neighbours in its row; `above` and `below` the 3 in those rows.
Circuit = Callable[[int, int, int, int, int, int, int, int], int]
AnyCircuit = Union[Circuit, TableCircuit]

# The neighbour count is ones + 2 * twos + 4 * (fours + (carry & pairs)).
# Where two terms exclude each other, `^` stands for `|`: CPython computes it faster.
_SOURCE = """
def circuit(alive, beside1, beside2, above1, above2, below1, below2, full):
    odd = above1 ^ below1
    ones = odd ^ beside1
    carry = above1 & below1 ^ odd & beside1
    odd = above2 ^ below2
    pairs = odd ^ beside2
    fours = above2 & below2 ^ odd & beside2
    twos = carry ^ pairs
    return {decision}
"""
_SIGNALS = ("alive", "ones", "twos", "fours", "carry")
_CASES = [dict(zip(_SIGNALS, values)) for values in product((0, 1), repeat=len(_SIGNALS))]
_ALL = (1 << len(_CASES)) - 1


class _Formula(NamedTuple):
    operations: int
    text: str
    table: int  # Bit i is the formula's value in _CASES[i].


def _table(holds: Callable[[dict[str, int]], object]) -> int:
    return sum(1 << i for i, case in enumerate(_CASES) if holds(case))


def _neighbours(case: dict[str, int]) -> int:
    pairs = case["twos"] ^ case["carry"]
    return case["ones"] + 2 * (case["carry"] + pairs) + 4 * case["fours"]


def _both(signal: _Formula, rest: _Formula) -> _Formula:
    return signal if rest.table == _ALL else _joined(signal, "&", rest, signal.table & rest.table)


def _joined(left: _Formula, operator: str, right: _Formula, table: int) -> _Formula:
    operations = left.operations + right.operations + 1
    return _Formula(operations, f"({left.text} {operator} {right.text})", table)


def _shortest(on: int, off: int, signals: tuple[_Formula, ...]) -> _Formula:
    """A short formula, true in the cases `on` and false in the cases `off`."""
    if not on:
        return _Formula(0, "0", 0)
    if not off:
        return _Formula(0, "full", _ALL)
    splits = (
        _split(on, off, signal, signals[:i] + signals[i + 1 :]) for i, signal in enumerate(signals)
    )
    return min(splits)


def _split(on: int, off: int, signal: _Formula, others: tuple[_Formula, ...]) -> _Formula:
    """Solve the cases where `signal` is 0, then correct those where it is 1."""
    high, low = signal.table, ~signal.table
    if not on & low:
        return _both(signal, _shortest(on, off & high, others))
    base = _shortest(on & low, off & low, others)
    either = _joined(base, "|", signal, base.table | high)
    if not off & high:
        return either
    if not on & high:
        # "base and not signal", without `~`: negative big integers are slow.
        return _joined(either, "^", signal, base.table & low)
    wrong = on & ~base.table | off & base.table
    fix = _both(signal, _shortest(wrong & high, (on | off) & ~wrong & high, others))
    return _joined(base, "^", fix, base.table ^ fix.table) if fix.table else base


@lru_cache(maxsize=64)
def circuit_of(rule: Rule) -> Circuit:
    """Work out the rule's expression once, and compile it: nothing is looked up per step."""
    possible = _table(lambda case: _neighbours(case) <= 8)
    on = _table(lambda case: rule.lives(bool(case["alive"]), _neighbours(case)))
    signals = tuple(
        _Formula(0, name, sum(case[name] << i for i, case in enumerate(_CASES)))
        for name in _SIGNALS
    )
    decision = _shortest(on & possible, ~on & possible, signals)
    namespace: dict[str, Circuit] = {}
    exec(_SOURCE.format(decision=decision.text), namespace)
    return namespace["circuit"]


def any_circuit_of(rule: Rule) -> AnyCircuit:
    """Sums are enough for a rule that only counts; a table needs each neighbour apart."""
    return table_circuit(rule.table.truth) if rule.table else circuit_of(rule)
