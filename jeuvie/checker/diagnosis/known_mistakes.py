"""Which known mistake gives exactly what a program gave."""

from __future__ import annotations

from functools import lru_cache
from itertools import combinations, permutations
from typing import Sequence

from jeuvie.checker.boards import (
    NEGATIVE_INDEX,
    Cells,
    Size,
    Steps,
    differing,
    drawing,
    every_cell,
    states_in,
    transposed,
    with_states,
)
from jeuvie.checker.diagnosis.expecting import expected
from jeuvie.model.life.patch import Cell
from jeuvie.model.life.rules.rule import CONWAY, Rule
from jeuvie.model.life.rules.table import EIGHT, SQUARE

_MOST_DIFFERENCES = 3  # Further from the rule than this, it may be another function altogether.


def core(size: Size) -> list[Cell]:
    return every_cell(size, 2 if min(size) > 6 else 1)


def _count(cells: Cells, x: int, y: int, offsets: Sequence[Cell]) -> int:
    return sum((x + dx, y + dy) in cells for dx, dy in offsets)


def follows(steps: Steps, size: Size, rule: Rule) -> bool:
    """Away from the edges, which a program may treat in many ways."""
    return all(differing(expected(a, b, size, rule), b).isdisjoint(core(size)) for a, b in steps)


def _counts(steps: Steps, size: Size, rule: Rule, offsets: Sequence[Cell]) -> bool:
    """Whether it is these neighbours that it counts."""
    cells = core(size)
    return all(
        rule.lives(cell in before, _count(before, *cell, offsets)) == (cell in after)
        for before, after in steps
        for cell in cells
    )


@lru_cache(maxsize=4096)
def _may_become(square: Cells, state: int, rule: Rule) -> bool:
    """Whether the middle of these 3 × 3 cells may take that state."""
    after = expected(square, with_states({(1, 1): state}), (3, 3), rule)
    return states_in(after).get((1, 1), 0) == state


def is_in_place(steps: Steps, size: Size, rule: Rule) -> bool:
    """Each cell sees the new states of those that came before it, by rows or by columns."""

    def holds(earlier: Sequence[Cell], old: dict[Cell, int], new: dict[Cell, int]) -> bool:
        for x, y in core(size):
            seen = {
                (1 + dx, 1 + dy): (new if (dx, dy) in earlier else old).get((x + dx, y + dy), 0)
                for dx, dy in SQUARE
            }
            if not _may_become(with_states(seen), new.get((x, y), 0), rule):
                return False
        return True

    return any(
        all(holds(earlier, states_in(before), states_in(after)) for before, after in steps)
        for earlier in (EIGHT[:4], sorted(EIGHT)[:4])
    )


def _other_rule(steps: Steps, size: Size, rule: Rule, is_the_step: bool) -> str:
    seen = {
        (cell in before, _count(before, *cell, rule.around), cell in after)
        for before, after in steps
        for cell in core(size)
    }
    is_a_rule = len(seen) == len({outcome[:2] for outcome in seen})
    # Half of a step gives only births, or only deaths.
    is_whole = len({(alive, lives) for alive, _, lives in seen}) == 4
    wrong, unlike_life = (
        [alive for alive, count, lives in seen if lives != known.lives(alive, count)]
        for known in (rule, CONWAY)
    )
    is_near = is_whole and min(len(wrong), len(unlike_life)) <= _MOST_DIFFERENCES
    if is_a_rule and wrong and (is_near or is_the_step):
        return "survival-count" if all(wrong) else "birth-count"
    return ""


def _other_neighbours(steps: Steps, size: Size, rule: Rule) -> bool:
    some = [list(part) for count in range(3, 9) for part in combinations(EIGHT, count)]
    one_twice = [[a, *(o for o in EIGHT if o != b)] for a, b in permutations(EIGHT, 2)]
    with_itself = [[(0, 0), *part] for part in some]
    return any(_counts(steps, size, rule, offsets) for offsets in some + one_twice + with_itself)


def _shares_rows(steps: Steps, size: Size) -> bool:
    """Every row is the last one, or all of them together, and it depends on the board."""
    results = {after for _, after in steps}

    def striped(cells: Cells) -> bool:
        rows = drawing(cells, size)
        return len(set(rows)) == 1 or all(len(set(row)) == 1 for row in rows)

    return len(results) > 3 and all(map(striped, results))


def known_mistake(steps: Steps, size: Size, rule: Rule, is_the_step: bool = False) -> str:
    """Of steps that are wrong. `is_the_step` when nothing else can have been meant."""
    if not any(after for _, after in steps):
        return ""
    if all(before == after for before, after in steps):
        return "no-change"
    if follows(steps, size, rule):
        wraps = all(expected(a, b, size, rule, NEGATIVE_INDEX) == b for a, b in steps)
        return NEGATIVE_INDEX if wraps else ""
    if is_in_place(steps, size, rule):
        return "in-place"
    if rule.has_states or size[1] == 1:  # The others are mistakes in counting live neighbours.
        return ""
    if follows(steps, size, CONWAY):  # Under the virus's rule, so does a cell that counts itself.
        return "other-rule"
    if _counts(steps, size, rule, [(0, 0), *rule.around]):
        return "counts-itself"
    if follows([(before, transposed(after)) for before, after in steps], size, rule):
        return "swapped-axes"
    if _shares_rows(steps, size):
        return "shared-rows"
    cause = _other_rule(steps, size, rule, is_the_step)
    return cause or ("neighbours" if _other_neighbours(steps, size, rule) else "")
