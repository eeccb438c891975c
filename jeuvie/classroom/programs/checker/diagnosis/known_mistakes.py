"""Which known mistake gives exactly what a program gave."""

from __future__ import annotations

from functools import lru_cache
from itertools import combinations, permutations
from typing import Sequence

from jeuvie.classroom.programs.checker.boards import (
    NEGATIVE_INDEX,
    CellStates,
    Size,
    Steps,
    every_cell,
)
from jeuvie.classroom.programs.checker.diagnosis.expecting import expected
from jeuvie.model.life.patch import Cell
from jeuvie.model.life.rules.rule import CONWAY, Rule
from jeuvie.model.life.rules.table import EIGHT, SQUARE

_MOST_DIFFERENCES = 3  # Further from the rule than this, it may be another function altogether.
_EARLIER = (EIGHT[:4], sorted(EIGHT)[:4])  # The neighbours seen before a cell, by rows or columns.


def core(size: Size) -> list[Cell]:
    return every_cell(size, 2 if min(size) > 6 else 1)


def _count(cells: CellStates, x: int, y: int, offsets: Sequence[Cell]) -> int:
    return sum((x + dx, y + dy) in cells for dx, dy in offsets)


def follows(steps: Steps, rule: Rule) -> bool:
    """Away from the edges, which a program may treat in many ways."""
    return all(expected(a, b, rule).differing(b).isdisjoint(core(a.size)) for a, b in steps)


def _counts(
    steps: Steps, rule: Rule, offsets: Sequence[Cell], earlier: Sequence[Cell] = ()
) -> bool:
    """Whether it is these neighbours that it counts, the `earlier` ones in their new states."""
    old = [offset for offset in offsets if offset not in earlier]
    new = [offset for offset in offsets if offset in earlier]
    return all(
        rule.lives(cell in before, _count(before, *cell, old) + _count(after, *cell, new))
        == (cell in after)
        for before, after in steps
        for cell in core(before.size)
    )


@lru_cache(maxsize=4096)
def _may_become(square: CellStates, state: int, rule: Rule) -> bool:
    """Whether the middle of these 3 × 3 cells may take that state."""
    return expected(square, CellStates((3, 3), [((1, 1), state)]), rule)[1, 1] == state


def is_in_place(steps: Steps, rule: Rule) -> bool:
    """Each cell sees the new states of those that came before it, by rows or by columns."""

    def holds(earlier: Sequence[Cell], old: CellStates, new: CellStates, x: int, y: int) -> bool:
        boards = {offset: new if offset in earlier else old for offset in SQUARE}
        seen = (((1 + dx, 1 + dy), board[x + dx, y + dy]) for (dx, dy), board in boards.items())
        return _may_become(CellStates((3, 3), seen), new[x, y], rule)

    return any(
        all(holds(earlier, old, new, *cell) for old, new in steps for cell in core(old.size))
        for earlier in _EARLIER
    )


def _other_rule(steps: Steps, rule: Rule, is_the_step: bool) -> str:
    seen = {
        (cell in before, _count(before, *cell, rule.around), cell in after)
        for before, after in steps
        for cell in core(before.size)
    }
    is_a_rule = len(seen) == len({(alive, count) for alive, count, _ in seen})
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


def _other_neighbours(steps: Steps, rule: Rule, earlier: Sequence[Cell] = ()) -> bool:
    # Three neighbours that were just born would explain any board that fills up.
    fewest = 7 if earlier else 3
    some = [list(part) for count in range(fewest, 9) for part in combinations(EIGHT, count)]
    one_twice = [[a, *(o for o in EIGHT if o != b)] for a, b in permutations(EIGHT, 2)]
    with_itself = [[(0, 0), *part] for part in some]
    every = some + one_twice + with_itself
    return any(_counts(steps, rule, offsets, earlier) for offsets in every)


def _shares_rows(steps: Steps) -> bool:
    """Every row is the last one, or all of them together, and it depends on the board."""
    results = {after for _, after in steps}

    def striped(cells: CellStates) -> bool:
        rows = cells.drawing()
        return len(set(rows)) == 1 or all(len(set(row)) == 1 for row in rows)

    return len(results) > 3 and all(map(striped, results))


def known_mistake(steps: Steps, rule: Rule, is_the_step: bool = False) -> str:
    """Of steps that are wrong. `is_the_step` when nothing else can have been meant."""
    if not any(after for _, after in steps):
        return ""
    if all(before == after for before, after in steps):
        return "no-change"
    if follows(steps, rule):
        wraps = all(expected(a, b, rule, NEGATIVE_INDEX) == b for a, b in steps)
        return NEGATIVE_INDEX if wraps else ""
    if is_in_place(steps, rule):
        return "in-place"
    # The others are mistakes in counting live neighbours.
    if rule.has_states or steps[0][0].size[1] == 1:
        return ""
    if follows(steps, CONWAY):  # Under the virus's rule, so does a cell that counts itself.
        return "other-rule"
    if _counts(steps, rule, [(0, 0), *rule.around]):
        return "counts-itself"
    if follows([(before, after.transposed()) for before, after in steps], rule):
        return "swapped-axes"
    if _shares_rows(steps):
        return "shared-rows"
    if cause := _other_rule(steps, rule, is_the_step):
        return cause
    if _other_neighbours(steps, rule):
        return "neighbours"
    has_both_mistakes = any(_other_neighbours(steps, rule, earlier) for earlier in _EARLIER)
    return "in-place" if has_both_mistakes else ""
