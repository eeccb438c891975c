"""Generations of a board with several states: by sentences, or by a circuit and dying states."""

from __future__ import annotations

from collections import defaultdict
from typing import Callable, NamedTuple

from jeuvie.model.life.bit_layers import Planes, in_state, occupied, painted, turned
from jeuvie.model.life.engine import wave
from jeuvie.model.life.engine.circuit import any_circuit_of
from jeuvie.model.life.engine.kernel import Layout, Progress, next_bits
from jeuvie.model.life.luck import Dice, Luck
from jeuvie.model.life.rules.rule import Rule
from jeuvie.model.life.rules.sentences import (
    ANY_WAY,
    CERTAIN,
    SIDES,
    Condition,
    Move,
    Sentence,
    Sentences,
)

_CELLS_BETWEEN_REPORTS = 1 << 19


class Firing(NamedTuple):
    """The cells that one sentence applies to in one generation."""

    sentence: Sentence
    met: int  # The cells that it speaks of, and that no earlier sentence has decided.
    fired: int  # Those of them that luck chose.


class SentenceEffect(NamedTuple):
    """The cells after one generation of sentences, and which of them moved."""

    planes: Planes
    gone: int = 0  # The cells that moved away,
    arrived: int = 0  # and those that were moved onto.


def advance(
    planes: Planes,
    layout: Layout,
    rule: Rule,
    luck: Luck,
    steps: int,
    progress: Progress,
    watch: Callable[[Planes], bool] | None = None,
) -> Planes:
    """`watch` is shown each generation, except those that only repeat earlier ones.

    It answers True when it has seen enough: the planes are then those of that generation.
    """
    if rule.spread:
        planes = wave.advance(planes, layout, rule.spread, steps, progress)[0]
        if watch:
            watch(planes)
        return planes
    batch = max(1, min(64, _CELLS_BETWEEN_REPORTS // (layout.width * layout.height)))
    repeats = not rule.has_chance
    done, mark, marked_at = 0, planes, 0
    while done < steps:
        if progress and not done % batch:
            progress(done, steps)
        if rule.sentences is None:
            planes = _aged(planes, layout, rule)
        else:
            before, now = planes, Luck(luck.seed, luck.generation + done)
            planes = outcome(planes, layout, rule.sentences, now).planes
            if planes == before and _is_at_rest(planes, layout, rule.sentences):
                break
        if watch and watch(planes):
            break
        done += 1
        # Without chance a bounded board ends in a cycle: once in it, skip its whole turns.
        if repeats and planes == mark:
            done, repeats = steps - (steps - done) % (done - marked_at), False
        elif done >= 2 * marked_at:
            mark, marked_at = planes, done
    return planes


def outcome(planes: Planes, layout: Layout, rule: Sentences, luck: Luck) -> SentenceEffect:
    """Every cell decides on the old board. Changes come first, then moves."""
    dice, movers = Dice(luck), []
    for sentence, _, fired in firings(planes, layout, rule, dice):
        if fired and sentence.move:
            movers.append((sentence, sentence.move, fired))
        elif fired:
            planes = turned(planes, fired, sentence.state, sentence.becomes)
    return _moved(planes, layout, rule, dice, movers) if movers else SentenceEffect(planes)


def _moved(
    planes: Planes,
    layout: Layout,
    rule: Sentences,
    dice: Dice,
    movers: list[tuple[Sentence, Move, int]],
) -> SentenceEffect:
    """One pass for each direction and sentence. Within one, no two movers have the same target."""
    passes = defaultdict(list)
    wanderers = occupied(cells for _, move, cells in movers if move.way == ANY_WAY)
    drawn = dict(zip(rule.around, dice.deal(wanderers, rule.neighbours)))
    for sentence, move, cells in movers:
        for way in rule.ways_of(move):
            going = cells & drawn[way] if move.way == ANY_WAY else cells
            passes[way].append((sentence.state, move.onto, sentence.becomes, going))
    # By state, the cells that can still be moved onto.
    free = {move.onto: in_state(planes, move.onto, layout.full) for _, move, _ in movers}
    gone = arrived = 0
    for dx, dy in sorted(passes, key=dice.rank):
        for state, onto, leaving, going in passes[dx, dy]:
            going ^= going & arrived
            reached = layout.towards(-dx, -dy, going) & free[onto]
            if not reached:
                continue
            left = layout.towards(dx, dy, reached)
            planes = turned(turned(planes, reached, onto, state), left, state, leaving)
            free[onto] ^= reached
            for changed in (state, leaving):
                if changed in free:
                    free[changed] ^= left
            gone, arrived = gone | left, arrived | reached
    return SentenceEffect(planes, gone, arrived)


def _is_at_rest(planes: Planes, layout: Layout, rule: Sentences) -> bool:
    """Whether no luck at all could change a cell."""
    for sentence, met, _ in firings(planes, layout, rule, None):
        if met and sentence.move:
            targets = in_state(planes, sentence.move.onto, layout.full)
            if any(met & layout.towards(*way, targets) for way in rule.ways_of(sentence.move)):
                return False
        elif met and sentence.becomes != sentence.state:
            return False
    return True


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


def firings(planes: Planes, layout: Layout, rule: Sentences, dice: Dice | None) -> list[Firing]:
    """What each sentence does. With no `dice`, only the certain ones fire."""
    undecided: dict[int, int] = {}
    sums: dict[int, Planes] = {}
    found: dict[int, Firing] = {}
    for throw, indices in enumerate(rule.throws):  # A cell is in one state, so states share dice.
        bets = []
        for state, _, when, chance, _ in (rule.sentences[index] for index in indices):
            if state not in undecided:
                undecided[state] = in_state(planes, state, layout.full)
            met = undecided[state] if chance else 0
            if met and when:
                met = _meeting(met, when, planes, layout, rule.neighbours, sums)
            bets.append((chance, met))
        won = (
            dice.under(throw, bets)
            if dice
            else [met if chance == CERTAIN else 0 for chance, met in bets]
        )
        for index, (_, met), fired in zip(indices, bets, won):
            found[index] = Firing(rule.sentences[index], met, fired)
            undecided[rule.sentences[index].state] ^= fired
    return [found[index] for index in range(len(found))]


def _meeting(
    among: int,
    when: Condition,
    planes: Planes,
    layout: Layout,
    neighbours: int,
    sums: dict[int, Planes],
) -> int:
    """The cells of `among` for which the condition holds. `sums` keeps those of each state."""
    counted, least, most, side = when
    neighbours = 1 if side else neighbours
    if not counted:  # Beyond dead edges cells are empty too, so count the others.
        least, most = neighbours - most, neighbours - least
    cells = in_state(planes, counted, layout.full) if counted else occupied(planes)
    if side:
        counts: Planes = (layout.towards(*SIDES[side], cells),)
    elif (least, most) == (1, neighbours):  # The commonest condition needs no sum.
        return among & _near(cells, layout, neighbours)
    else:
        counts = sums[counted] = sums.get(counted) or _counts(cells, layout, neighbours)
    enough = _at_least(counts, least, among)
    return enough ^ _at_least(counts, most + 1, enough) if most < neighbours else enough


def _near(cells: int, layout: Layout, neighbours: int) -> int:
    """The cells that have a neighbour among `cells`."""
    beside = layout.west(cells) | layout.east(cells)
    row = cells if neighbours == 4 else cells | beside
    return beside | layout.north(row) | layout.south(row)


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
