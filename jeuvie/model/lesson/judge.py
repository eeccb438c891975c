"""Whether an answer is right, and if not why. The window, the class table and the tests all ask."""

from __future__ import annotations

from math import isclose
from typing import Iterator, NamedTuple

from jeuvie.i18n import tr
from jeuvie.model.lesson.task import NO_LIMIT, Build, Choose, GiveNumber, Predict, Task, Value
from jeuvie.model.life.analysis.lifetime import Ending, ending_of
from jeuvie.model.life.analysis.neighbours import live_neighbours
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.boards.surface import transferred
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.wording import fate_text

RIGHT, WRONG, ANSWERED = "right", "wrong", "answered"  # The last is for the teacher to judge.
MAX_JUDGED_CELLS = 20_000
_MAX_EFFORT = 30_000  # Reports of progress, which come at a steady rate: a few seconds.
_ON_THE_PLANE = 5  # There, each report stands for more work.
_HEAVY = 30_000  # The weight past which a board's step is more than one effort.


class Verdict(NamedTuple):
    status: str
    reason: str = ""
    missed: Board | None = None  # Cells that should be alive, and are not.
    extra: Board | None = None


class _TooLong(Exception):
    pass


def judge(task: Task, board: Board, value: Value, progress: Progress = None) -> Verdict:
    """`board` is the lesson's at that task. Effort is counted, so a slow PC is no harsher."""
    if isinstance(task, Choose):
        return Verdict(RIGHT if isinstance(value, tuple) and set(value) == task.right else WRONG)
    if isinstance(task, GiveNumber):
        return Verdict(
            RIGHT if isinstance(value, (int, float)) and isclose(value, task.right) else WRONG
        )
    if not isinstance(task, (Predict, Build)):
        return Verdict(ANSWERED)
    if not isinstance(value, Board):
        return Verdict(WRONG, tr("This answer is not a board."))
    if board.rule.has_chance and _looks_ahead(task):
        return Verdict(ANSWERED, tr("What happens next depends on luck: it cannot be judged."))
    effort = 0

    def spend(done: int, total: int) -> None:
        nonlocal effort
        effort += _ON_THE_PLANE if board.bounds is None else 1 + board.weight // _HEAVY
        if effort > _MAX_EFFORT:
            raise _TooLong
        if progress:
            progress(done, total)

    try:
        if value.population > MAX_JUDGED_CELLS:
            raise _TooLong
        drawn = as_drawn_on(board, task, value)
        if drawn.population < value.population:
            return Verdict(WRONG, tr("Some of its cells lie outside the board."))
        if isinstance(task, Predict):
            return compared(drawn, board.step(task.steps, spend))
        return next(_faults(task, drawn, spend), Verdict(RIGHT))
    except _TooLong:
        return Verdict(ANSWERED, tr("This one takes too long to follow: jeuvie cannot tell."))


def _looks_ahead(task: Predict | Build) -> bool:
    return isinstance(task, Predict) or task != Build(cells=task.cells, steps=task.steps)


def _moved_onto(empty: Board, board: Board, dx: int = 0, dy: int = 0) -> Board:
    if empty.bounds and board.rule.has_states:
        return empty.stamped(board.patch(empty.bounds._replace(x=-dx, y=-dy)).moved(dx, dy))
    return empty.painted((x + dx, y + dy, row) for x, y, row in board.strips())


def as_drawn_on(board: Board, task: Task, answer: Board) -> Board:
    """Under the lesson's rule and edges, whatever the answer claims."""
    in_place = isinstance(task, Predict) or answer.bounds == board.bounds
    if in_place:
        return _moved_onto(board.cleared(), answer)
    return transferred(answer, board.cleared(), centred=True)


def compared(drawn: Board, expected: Board) -> Verdict:
    missed = expected.painted(drawn.strips(), alive=False)
    extra = drawn.painted(expected.strips(), alive=False)
    if not missed.population and not extra.population:
        return _compared_states(drawn, expected) if expected.rule.has_states else Verdict(RIGHT)
    counts = [
        tr("{n:,} {n:cell is|cells are} missing (○).", n=missed.population),
        tr("{n:,} {n:cell is|cells are} one too many (×).", n=extra.population),
    ]
    reason = " ".join(text for text, part in zip(counts, (missed, extra)) if part.population)
    return Verdict(WRONG, reason, missed, extra)


def _compared_states(drawn: Board, expected: Board) -> Verdict:
    wrong = drawn.cleared()
    for ours, theirs in zip(
        *(board.patch(expected.extent).planes() for board in (drawn, expected))
    ):
        wrong = wrong.painted((ours - theirs).strips() + (theirs - ours).strips())
    if not wrong.population:
        return Verdict(RIGHT)
    text = tr("{n:,} {n:cell is|cells are} in the wrong state (×).", n=wrong.population)
    return Verdict(WRONG, text, None, wrong)


def span_text(span: tuple[int, int]) -> str:
    least, most = span
    if least == most:
        return tr("{n:,}", n=least)
    if most >= NO_LIMIT:
        return tr("at least {n:,}", n=least)
    if not least:
        return tr("at most {n:,}", n=most)
    return tr("{least:,} to {most:,}", least=least, most=most)


def _faults(task: Build, drawn: Board, progress: Progress) -> Iterator[Verdict]:
    """The cheapest to find come first."""
    count = drawn.population
    if not count:
        yield Verdict(WRONG, tr("The board is empty."))
    if task.cells and not task.cells[0] <= count <= task.cells[1]:
        text = tr(
            "It has {n:,} {n:cell|cells}, and should have {span}.",
            n=count,
            span=span_text(task.cells),
        )
        yield Verdict(WRONG, text)
    if task.becomes is not None:
        yield from _not_reached(task.becomes, task.steps, drawn.step(task.steps, progress))
    period = 1 if task.fate == "still" else task.period
    if period == 1 and task.fate not in ("extinct", "spaceship") and drawn.step() != drawn:
        yield _first_change(drawn)
    if task.lifetime or task.period or task.fate not in (None, "still"):
        ending = ending_of(drawn, progress)
        if ending is None:
            raise _TooLong
        yield from (Verdict(WRONG, reason) for reason in _wrong_ending(task, ending))


def _not_reached(target: Board, steps: int, reached: Board) -> Iterator[Verdict]:
    """Anywhere on the board will do, unless the target was drawn on that very board."""
    dx = dy = 0
    if not (target.bounds and target.bounds == reached.bounds) and target.box and reached.box:
        dx, dy = reached.box.x - target.box.x, reached.box.y - target.box.y
    expected = _moved_onto(reached.cleared(), target, dx, dy)
    verdict = compared(reached, expected)
    if verdict.status == WRONG or expected.population != target.population:
        later = tr(
            "After {n:,} {n:generation|generations}, it is not the board asked for.", n=steps
        )
        yield verdict._replace(status=WRONG, reason=f"{later} {verdict.reason}")


def _first_change(drawn: Board) -> Verdict:
    _, _, dying, born = compared(drawn.step(), drawn)
    if drawn.rule.has_states:
        cell = next(cell for part in (dying, born) if part for cell in part.cells())
        text = tr("This cell (×) changes at generation 1.")
        return Verdict(WRONG, text, None, drawn.cleared().with_cells([cell]))
    assert dying is not None and born is not None
    cell = next((dying if dying.population else born).cells())
    count, alone = live_neighbours(drawn, *cell), drawn.cleared().with_cells([cell])
    if dying.population:
        text = tr(
            "This cell (×) dies at generation 1: it has {n} {n:neighbour|neighbours}.", n=count
        )
        return Verdict(WRONG, text, None, alone)
    text = tr(
        "This cell (○) is born at generation 1: it has {n} {n:neighbour|neighbours}.", n=count
    )
    return Verdict(WRONG, text, alone)


def _wrong_ending(task: Build, ending: Ending) -> Iterator[str]:
    lifetime, fate = ending
    if task.fate or task.period:
        if fate is None:
            yield tr("It never comes back: ships leave it for good.")
        elif task.fate == "extinct" and fate.kind != "extinct":
            yield tr("It never dies out: {fate}.", fate=fate_text(fate, lifetime or None))
        elif task.fate != "extinct" and lifetime:
            yield tr("It never comes back as you drew it: {fate}.", fate=fate_text(fate, lifetime))
        elif task.fate not in (None, fate.kind):
            yield tr("It is something else: {fate}.", fate=fate_text(fate, None))
        elif task.period not in (None, fate.period):
            yield tr(
                "Its period is {n:,}, and should be {period:,}.", n=fate.period, period=task.period
            )
    if task.lifetime and not task.lifetime[0] <= lifetime <= task.lifetime[1]:
        yield tr(
            "It settles after {n:,} {n:generation|generations}, and should take {span}.",
            n=lifetime,
            span=span_text(task.lifetime),
        )
