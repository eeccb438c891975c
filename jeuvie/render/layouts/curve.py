"""A run's curves against time: how many cells are in each state, up to one frame."""

from __future__ import annotations

from jeuvie.i18n import tr
from jeuvie.model.lesson.run import Run
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.rules.rule import Rule
from jeuvie.model.life.rules.sentences import State
from jeuvie.model.life.rules.states import state_of
from jeuvie.model.life.wording import counted_cells
from jeuvie.render.drawing.theme import ACCENT, DYING, INK, MUTED
from jeuvie.render.layouts.chart import MAX_SERIES, Chart
from jeuvie.render.layouts.clips import Clip

_MOST_POINTS = 200  # Of one curve.
# The states' own colours are too pale for a thin line.
_PENS = {"red": DYING, "blue": ACCENT, "sky": ACCENT, "grey": MUTED}


def curves_until(run: Run, frame: int, progress: Progress = None) -> Chart:
    """The curves start at the last board that was drawn, and use the rule's own words."""
    first = run.origin(frame)
    frames = [*range(first, frame, (frame - first) // _MOST_POINTS + 1), frame]
    counts = {
        run.generation(at): _counts(board)
        for at, board in Clip(run, first, frame).boards(progress, frames)
    }
    start = run.generation(first)
    end = run.generation(frame)
    names = [name for name, _ in counts[start]]
    points = [(time, count) for time, row in counts.items() for _, count in row]
    if len(names) == 1:
        return Chart(tr("Generation"), names[0], (start, end), points, is_curve=True)
    series = list(range(len(names))) * len(counts)
    return Chart(
        tr("Generation"),
        tr("Number in each state"),
        (start, end),
        points,
        is_curve=True,
        series=series,
        legend=names,
        looks=[_look(state) for state in _plotted_states(run.boards[first].rule).values()],
    )


def _plotted_states(rule: Rule) -> dict[int, State]:
    """Empty cells have no curve."""
    return {number: state_of(rule, number) for number in range(1, rule.states)[:MAX_SERIES]}


def _look(state: State) -> tuple[str, int]:
    """A curve has its state's sign, and a pen that is not the colour of another state."""
    sign = "+" if state.sign == "none" else state.sign
    return sign, _PENS.get(state.colour, INK)


def _counts(board: Board) -> list[tuple[str, int]]:
    """The name and the height of each curve."""
    rule = board.rule
    if rule.grows_selection:
        return [(tr("selected"), counted_cells(board))]
    if not rule.has_named_states:
        return [(tr("Live cells"), board.population)]
    states = _plotted_states(rule)
    return [(state.label, board.state_counts[number]) for number, state in states.items()]
