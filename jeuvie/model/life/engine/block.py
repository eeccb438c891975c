"""The plane's one kernel: a square of 2 × 2 leaves, held in one integer, and stepped.

No edge is masked. Errors creep in from the edges, a cell a generation, so the leaf in the middle
stays right for half a leaf's side of generations.
"""

from __future__ import annotations

from functools import lru_cache
from typing import Callable

from jeuvie.model.life.engine.circuit import circuit_of, table_circuit
from jeuvie.model.life.engine.quadtree import LEAF, STRIDE
from jeuvie.model.life.rules.rule import Rule

FORESIGHT = LEAF // 2  # In generations.
LOWER_HALF = LEAF * STRIDE  # The shift from a block's upper leaves to its lower ones.
DIAGONAL = STRIDE + 1  # The shift by one cell down and one to the right.
TO_CENTRE = LEAF // 2 * DIAGONAL
_WHOLE = (1 << 2 * LOWER_HALF) - 1

BlockStepper = Callable[[int, int], int]  # From a block and a number of generations.


@lru_cache(maxsize=8)
def block_stepper(rule: Rule) -> BlockStepper:
    circuit = circuit_of(rule)
    decide = table_circuit(rule.table.truth).decide if rule.table else None

    def by_counts(alive: int, generations: int) -> int:
        for _ in range(generations):
            west, east = alive << 1, alive >> 1
            beside1, beside2 = west ^ east, west & east
            row1, row2 = beside1 ^ alive, beside2 ^ beside1 & alive
            above1, above2 = row1 << STRIDE, row2 << STRIDE
            below1, below2 = row1 >> STRIDE, row2 >> STRIDE
            alive = circuit(alive, beside1, beside2, above1, above2, below1, below2, _WHOLE)
        return alive

    def by_table(alive: int, generations: int) -> int:
        assert decide
        for _ in range(generations):
            west, east = alive << 1, alive >> 1
            above = west << STRIDE, alive << STRIDE, east << STRIDE
            below = west >> STRIDE, alive >> STRIDE, east >> STRIDE
            alive = decide(*above, west, alive, east, *below, _WHOLE)
        return alive

    return by_table if decide else by_counts
