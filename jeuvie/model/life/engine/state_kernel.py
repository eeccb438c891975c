"""Generations of a board with several states: by sentences, or by a circuit and dying states."""

from __future__ import annotations

from collections import Counter
from typing import Iterator, NamedTuple

from jeuvie.model.life.bit_layers import Planes, in_state, occupied, painted
from jeuvie.model.life.engine.circuit import any_circuit_of
from jeuvie.model.life.engine.kernel import Layout, Progress, next_bits
from jeuvie.model.life.luck import Dice, Luck
from jeuvie.model.life.rules.rule import Rule
from jeuvie.model.life.rules.sentences import CERTAIN, Sentence, Sentences

_CELLS_BETWEEN_REPORTS = 1 << 19


class Firing(NamedTuple):
    sentence: Sentence
    met: int  # The cells that it speaks of, and that no earlier sentence has decided.
    fired: int  # Those of them that luck chose.


def advance(
    planes: Planes, layout: Layout, rule: Rule, luck: Luck, steps: int, progress: Progress
) -> Planes:
    batch = max(1, min(64, _CELLS_BETWEEN_REPORTS // (layout.width * layout.height)))
    repeats = not rule.has_chance
    done, mark, marked_at = 0, planes, 0
    while done < steps:
        if progress and not done % batch:
            progress(done, steps)
        if rule.sentences is None:
            planes = _aged(planes, layout, rule)
        else:
            now = Luck(luck.seed, luck.generation + done)
            found = firings(planes, layout, rule.sentences, now)
            changes = [(s, fired) for s, met, fired in found if met and s.becomes != s.state]
            if not changes and repeats:
                break
            if not changes and _is_at_rest(planes, layout, rule.sentences):
                break
            for sentence, fired in changes:
                planes = painted(planes, fired, sentence.becomes)
        done += 1
        # Without chance a bounded board ends in a cycle: once in it, skip its whole turns.
        if repeats and planes == mark:
            done, repeats = steps - (steps - done) % (done - marked_at), False
        elif done >= 2 * marked_at:
            mark, marked_at = planes, done
    return planes


def _is_at_rest(planes: Planes, layout: Layout, rule: Sentences) -> bool:
    """Whether no luck at all could change a cell."""
    found = firings(planes, layout, rule, None)
    return not any(met and sentence.becomes != sentence.state for sentence, met, _ in found)


def _aged(planes: Planes, layout: Layout, rule: Rule) -> Planes:
    dying = occupied(planes[1:])
    used = planes[0] | dying
    alive = used ^ dying
    lives = next_bits(alive, layout, any_circuit_of(rule))
    # Every cell that is not empty and does not survive adds one to its state.
    carry, older = used ^ alive & lives, []
    for plane in planes:
        older.append(plane ^ carry)
        carry &= plane
    result = tuple(older)
    if rule.states < 1 << len(planes):  # Or else the last state has overflowed to 0 by itself.
        result = painted(result, in_state(result, rule.states, used), 0)
    return (result[0] | lives ^ lives & used, *result[1:])


def firings(planes: Planes, layout: Layout, rule: Sentences, luck: Luck | None) -> Iterator[Firing]:
    """What each sentence that can fire does. With no `luck`, only the certain ones fire."""
    dice = Dice(luck, layout.row_bytes * layout.height) if luck else None
    undecided: dict[int, int] = {}
    counts: dict[int, Planes] = {}
    throws: Counter[int] = Counter()  # A cell is in one state, so states can share their dice.
    for sentence in rule.sentences:
        state, _, condition, chance = sentence
        throws[state] += 1
        if not chance:
            continue
        if state not in undecided:
            undecided[state] = in_state(planes, state, layout.full)
        met = undecided[state]
        if met and condition:
            counted, least, most = condition
            if not counted:  # Beyond dead edges cells are empty too, so count the others.
                least, most = rule.neighbours - most, rule.neighbours - least
            if counted not in counts:
                cells = in_state(planes, counted, layout.full) if counted else occupied(planes)
                counts[counted] = _counts(cells, layout, rule.neighbours)
            met = _at_least(counts[counted], least, met)
            if most < rule.neighbours:
                met ^= _at_least(counts[counted], most + 1, met)
        if chance == CERTAIN:
            fired = met
        else:
            fired = dice.under(chance, met, throws[state] - 1) if dice else 0
        undecided[state] ^= fired
        yield Firing(sentence, met, fired)


def _added(first: int, second: int, third: int) -> tuple[int, int]:
    odd = first ^ second
    return odd ^ third, first & second ^ odd & third


def _counts(cells: int, layout: Layout, neighbours: int) -> Planes:
    """How many of each cell's neighbours are among `cells`, in binary."""
    west, east = layout.west(cells), layout.east(cells)
    beside1, beside2 = west ^ east, west & east
    if neighbours == 4:
        ones, carry = _added(beside1, layout.north(cells), layout.south(cells))
        return ones, carry ^ beside2, carry & beside2
    row1, row2 = beside1 ^ cells, beside2 ^ beside1 & cells
    ones, carry = _added(beside1, layout.north(row1), layout.south(row1))
    pairs, fours = _added(beside2, layout.north(row2), layout.south(row2))
    more = carry & pairs
    return ones, carry ^ pairs, fours ^ more, fours & more


def _at_least(counts: Planes, least: int, among: int) -> int:
    enough = among
    for place, digit in enumerate(counts if least else ()):
        enough = enough & digit if least >> place & 1 else enough | digit
    return enough & among
