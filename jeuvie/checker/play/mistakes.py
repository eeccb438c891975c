"""Which known mistake gives exactly what a program gave. The edges are left out of it."""

from __future__ import annotations

from itertools import combinations, permutations
from typing import Sequence, Tuple

from jeuvie.checker.play.edges import AROUND, inside
from jeuvie.checker.trial import Cells, Size, drawing
from jeuvie.model.life.patch import Cell
from jeuvie.model.life.rules.rule import CONWAY, Rule

Steps = Sequence[Tuple[Cells, Cells]]  # Each: a board, and what the program made of it.
_MOST_DIFFERENCES = 3  # Further from the rule than this, it may be another function altogether.


def _core(size: Size) -> list[Cell]:
    return inside(size, 2 if min(size) > 6 else 1)


def _count(cells: Cells, x: int, y: int, offsets: Sequence[Cell]) -> int:
    return sum((x + dx, y + dy) in cells for dx, dy in offsets)


def follows(steps: Steps, size: Size, rule: Rule, offsets: Sequence[Cell] = AROUND) -> bool:
    core = _core(size)
    return all(
        rule.lives(cell in before, _count(before, *cell, offsets)) == (cell in after)
        for before, after in steps
        for cell in core
    )


def is_in_place(steps: Steps, size: Size, rule: Rule) -> bool:
    def holds(earlier: list[Cell]) -> bool:
        later = [offset for offset in AROUND if offset not in earlier]
        return all(
            rule.lives(cell in before, _count(after, *cell, earlier) + _count(before, *cell, later))
            == (cell in after)
            for before, after in steps
            for cell in _core(size)
        )

    return holds(AROUND[:4]) or holds(sorted(AROUND)[:4])


def _other_rule(steps: Steps, size: Size, rule: Rule) -> str:
    seen = {
        (cell in before, _count(before, *cell, AROUND), cell in after)
        for before, after in steps
        for cell in _core(size)
    }
    is_a_rule = len(seen) == len({outcome[:2] for outcome in seen})
    # Half of a step gives only births, or only deaths.
    is_whole = len({(alive, lives) for alive, _, lives in seen}) == 4
    wrong, unlike_life = (
        [alive for alive, count, lives in seen if lives != known.lives(alive, count)]
        for known in (rule, CONWAY)
    )
    if is_a_rule and is_whole and min(len(wrong), len(unlike_life)) <= _MOST_DIFFERENCES:
        return "survival-count" if all(wrong) else "birth-count"
    return ""


def _other_neighbours(steps: Steps, size: Size, rule: Rule) -> bool:
    some = [list(part) for count in range(3, 8) for part in combinations(AROUND, count)]
    one_twice = [[a, *(o for o in AROUND if o != b)] for a, b in permutations(AROUND, 2)]
    with_itself = [[(0, 0), *part] for part in some]
    return any(follows(steps, size, rule, offsets) for offsets in some + one_twice + with_itself)


def _shares_rows(steps: Steps, size: Size) -> bool:
    """Every row is the last one, or all of them together, and it depends on the board."""
    results = {after for _, after in steps}

    def striped(cells: Cells) -> bool:
        rows = drawing(cells, size)
        return len(set(rows)) == 1 or all(len(set(row)) == 1 for row in rows)

    return len(results) > 3 and all(map(striped, results))


def known_mistake(steps: Steps, size: Size, rule: Rule) -> str:
    if not any(after for _, after in steps):
        return ""
    if is_in_place(steps, size, rule):
        return "in-place"
    if follows(steps, size, CONWAY):  # Under the virus's rule, so does a cell that counts itself.
        return "other-rule"
    if follows(steps, size, rule, [(0, 0), *AROUND]):
        return "counts-itself"
    if follows([(a, frozenset((y, x) for x, y in b)) for a, b in steps], size, rule):
        return "swapped-axes"
    if _shares_rows(steps, size):
        return "shared-rows"
    cause = _other_rule(steps, size, rule)
    return cause or ("neighbours" if _other_neighbours(steps, size, rule) else "")
