"""The model in the user's words."""

from __future__ import annotations

from jeuvie.i18n import Message, alternatives, tr
from jeuvie.model.life.board import Board, Edges
from jeuvie.model.life.identify import Fate
from jeuvie.model.life.neighbours import live_neighbours
from jeuvie.model.life.rule import Rule

EDGE_NAMES = {
    Edges.DEAD: Message("Dead edges"),
    Edges.TORUS: Message("Torus"),
    Edges.INFINITE: Message("Infinite plane"),
}
EDGE_MEANINGS = {
    Edges.DEAD: Message("Beyond the edges, every cell is dead."),
    Edges.TORUS: Message("Opposite edges touch: what leaves on one side comes back on the other."),
    Edges.INFINITE: Message("The board goes on for ever in every direction."),
}
KIND_NAMES = {"board": Message("Board"), "run": Message("Run"), "lesson": Message("Lesson")}
_DIRECTIONS = {
    (0, -1): Message("up"),
    (0, 1): Message("down"),
    (-1, 0): Message("to the left"),
    (1, 0): Message("to the right"),
    (-1, -1): Message("up and to the left"),
    (1, -1): Message("up and to the right"),
    (-1, 1): Message("down and to the left"),
    (1, 1): Message("down and to the right"),
}


def generation_text(generation: int) -> str:
    return tr("Generation {n:,}", n=generation)


def population_text(population: int) -> str:
    return tr("{n:,} {n:cell|cells}", n=population)


def size_text(size: tuple[int, int] | None) -> str:
    return f"{size[0]} × {size[1]}" if size else "∞"


def rule_text(rule: Rule) -> str:
    birth, survival = tr("No cell is ever born."), tr("Every live cell dies.")
    if rule.birth:
        birth = tr(
            "A dead cell is born if it has {counts} live {n:neighbour|neighbours}.",
            counts=alternatives(sorted(rule.birth)),
            n=max(rule.birth),
        )
    if rule.survival:
        survival = tr(
            "A live cell survives if it has {counts} live {n:neighbour|neighbours}; "
            "otherwise it dies.",
            counts=alternatives(sorted(rule.survival)),
            n=max(rule.survival),
        )
    return f"{birth} {survival}"


def cell_text(board: Board, x: int, y: int) -> str:
    """Why that cell lives or dies."""
    alive, count = board.alive(x, y), live_neighbours(board, x, y)
    state = tr("Alive") if alive else tr("Dead")
    return tr(
        "{state}, {n} {n:neighbour|neighbours}: {outcome}.",
        state=state,
        n=count,
        outcome=_outcome(board.rule, alive, count),
    )


def _outcome(rule: Rule, alive: bool, count: int) -> str:
    if rule.lives(alive, count):
        return tr("it survives") if alive else tr("it is born")
    if not alive:
        return tr("it stays dead")
    if rule.survival and count < min(rule.survival):
        return tr("it dies of loneliness")
    if rule.survival and count > max(rule.survival):
        return tr("it dies of overcrowding")
    return tr("it dies")


def fate_text(fate: Fate, since: int | None) -> str:
    """`since` is the generation from which it holds, when that is worth saying."""
    if fate.kind == "extinct":
        text = tr("extinct")
    elif fate.kind == "still":
        text = tr("still life")
    elif fate.kind == "oscillator":
        text = tr("oscillator of period {period:,}", period=fate.period)
    else:
        text = tr(
            "spaceship of period {period:,}, moving {direction}",
            period=fate.period,
            direction=_DIRECTIONS[(fate.dx > 0) - (fate.dx < 0), (fate.dy > 0) - (fate.dy < 0)],
        )
    return text if since is None else tr("{fate} from generation {n:,}", fate=text, n=since)
