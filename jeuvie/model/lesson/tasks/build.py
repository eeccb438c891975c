"""Build a pattern: any board that meets every condition given."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Iterator

from jeuvie.errors import JeuvieError
from jeuvie.i18n import Message, alternatives, tr
from jeuvie.model.lesson.differences import Differences, differences_of
from jeuvie.model.lesson.fields import NO_LIMIT, Drawn, OneOf, Pattern, Span, Whole, YesNo, typed
from jeuvie.model.lesson.tasks.task import MAX_STEPS, BoardTask, TooLong, Value, moved_onto
from jeuvie.model.lesson.verdict import RIGHT, WRONG, Verdict, compared
from jeuvie.model.life.analysis.lifetime import Ending, ending_of
from jeuvie.model.life.analysis.neighbours import live_neighbours
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.rules.rule import CONWAY, Rule
from jeuvie.model.life.wording import fate_text

_FATES = {
    None: Message("a pattern"),
    "still": Message("a still life"),
    "oscillator": Message("an oscillator"),
    "spaceship": Message("a spaceship"),
    "extinct": Message("a pattern that dies out"),
}
_EXAMPLE = Drawn(Message("Example"), Message("a solution, to show to whoever asks"), secret=True)


@dataclass(frozen=True)
class Build(BoardTask):
    """The pupil draws a pattern, which is played to see whether it meets the conditions."""

    kind = "build"
    title = Message("Build a pattern")
    counts_tries = False

    fate: str | None = typed(OneOf(Message("Draw"), names=_FATES), None)
    period: int | None = typed(Whole(Message("of period"), Message("(optional)"), least=1), None)
    cells: tuple[int, int] | None = typed(Span(Message("with"), Message("cells (optional)")), None)
    lifetime: tuple[int, int] | None = typed(
        Span(Message("that ends or settles after"), Message("generations (optional)")), None
    )
    becomes: Board | None = typed(Pattern(after=Message("that becomes this board")), None)
    steps: int = typed(Whole(Message("in"), Message("generation(s)"), least=1, most=MAX_STEPS), 1)
    example: Board | None = typed(_EXAMPLE, None)
    catalogue: bool = typed(YesNo(after=Message("Known patterns may be stamped")), False)

    def __post_init__(self) -> None:
        if any(span and span[0] > span[1] for span in (self.cells, self.lifetime)):
            raise JeuvieError("A range must go from the smaller number to the larger.")

    def check(self, board: Board | None = None) -> None:
        if board is not None and self.becomes is not None and not self.becomes.population:
            raise JeuvieError("This pattern has no live cell.")
        if board is not None and self.example is not None:
            status, reason, _ = self.verdict(board, self.example)
            if status == WRONG:
                raise JeuvieError("The example is not a solution. {reason}", reason=reason)

    @property
    def looks_ahead(self) -> bool:
        return bool(self.fate or self.period or self.lifetime or self.becomes is not None)

    @property
    def has_example(self) -> bool:
        return self.example is not None

    @property
    def allows_catalogue(self) -> bool:
        return self.catalogue

    def start(self, board: Board) -> Board:
        return board if self.becomes is None else board.cleared()

    def target(self, board: Board) -> Board | None:
        return None if self.becomes is None else self.drawn_on(board, self.becomes)

    def solution(self, board: Board, progress: Progress = None) -> Board | None:
        return None if self.example is None else self.drawn_on(board, self.example)

    def with_solution(self, value: Value) -> Build:
        return replace(self, example=value) if isinstance(value, Board) else self

    def instruction(self, rule: Rule = CONWAY) -> str:
        what = self._wanted_text()
        sentence = tr("Draw {what}.", what=what)
        if self.cells:
            sentence = tr(
                "With {span} {n:cell|cells}, draw {what}.",
                span=_span_text(self.cells),
                n=self.cells[1],
                what=what,
            )
        if self.lifetime and self.fate != "extinct":
            meaning = tr("It has settled once all that is left keeps still, repeats or flies away.")
            return f"{sentence} {meaning}"
        return sentence

    def _wanted_text(self) -> str:
        """The pattern that is asked for, with every condition but its number of cells."""
        what = str(_FATES[self.fate])
        clauses = []
        if self.period:
            clauses.append(tr("of period {n:,}", n=self.period))
        if self.lifetime:
            span = _span_text(self.lifetime)
            length = tr("{span} {n:generation|generations}", span=span, n=self.lifetime[1])
            if self.fate == "extinct":
                what = tr("a pattern that takes {length} to die out", length=length)
            else:
                clauses.append(tr("that takes {length} to settle", length=length))
        if self.becomes is not None:
            clauses.append(
                tr(
                    "that becomes the pattern shown in {n:,} {n:generation|generations}",
                    n=self.steps,
                )
            )
        if not clauses:
            return what
        joint = ", " if self.fate == "extinct" else " "  # Its own words are already a clause.
        return what + joint + ", ".join(clauses)

    def _verdict(self, board: Board, drawn: Board, progress: Progress) -> Verdict:
        return next(self._faults(drawn, progress), Verdict(RIGHT))

    def _faults(self, drawn: Board, progress: Progress) -> Iterator[Verdict]:
        """The cheapest to find come first."""
        count = drawn.population
        if not count:
            yield Verdict(WRONG, tr("The board is empty."))
        if self.cells and not self.cells[0] <= count <= self.cells[1]:
            span = _span_text(self.cells)
            yield Verdict(
                WRONG,
                tr("It has {n:,} {n:cell|cells}, and should have {span}.", n=count, span=span),
            )
        if self.becomes is not None:
            yield from _not_reached(self.becomes, self.steps, drawn.step(self.steps, progress))
        period = 1 if self.fate == "still" else self.period
        if period == 1 and self.fate not in ("extinct", "spaceship") and drawn.step() != drawn:
            yield _first_change(drawn)
        if self.lifetime or self.period or self.fate not in (None, "still"):
            ending = ending_of(drawn, progress)
            if ending is None:
                raise TooLong
            yield from (Verdict(WRONG, reason) for reason in self._wrong_ending(ending))

    def _wrong_ending(self, ending: Ending) -> Iterator[str]:
        lifetime, fate = ending
        if self.fate or self.period:
            if fate is None:
                yield tr("It never comes back: ships leave it for good.")
            elif self.fate == "extinct" and fate.kind != "extinct":
                yield tr("It never dies out: {fate}.", fate=fate_text(fate, lifetime or None))
            elif self.fate != "extinct" and lifetime:
                yield tr(
                    "It never comes back as you drew it: {fate}.", fate=fate_text(fate, lifetime)
                )
            elif self.fate not in (None, fate.kind):
                yield tr("It is something else: {fate}.", fate=fate_text(fate, None))
            elif self.period not in (None, fate.period):
                yield tr(
                    "Its period is {n:,}, and should be {period:,}.",
                    n=fate.period,
                    period=self.period,
                )
        if self.lifetime and not self.lifetime[0] <= lifetime <= self.lifetime[1]:
            yield tr(
                "It settles after {n:,} {n:generation|generations}, and should take {span}.",
                n=lifetime,
                span=_span_text(self.lifetime),
            )


def _span_text(span: tuple[int, int]) -> str:
    least, most = span
    if least == most:
        return tr("{n:,}", n=least)
    if most >= NO_LIMIT:
        return tr("at least {n:,}", n=least)
    if not least:
        return tr("at most {n:,}", n=most)
    if most == least + 1:
        return alternatives(span)
    return tr("{least:,} to {most:,}", least=least, most=most)


def _not_reached(target: Board, steps: int, reached: Board) -> Iterator[Verdict]:
    """Anywhere on the board will do, unless the target was drawn on that very board."""
    dx = dy = 0
    if not (target.bounds and target.bounds == reached.bounds) and target.box and reached.box:
        dx, dy = reached.box.x - target.box.x, reached.box.y - target.box.y
    expected = moved_onto(reached.cleared(), target, dx, dy)
    verdict = compared(reached, expected)
    if verdict.status == WRONG or expected.population != target.population:
        later = tr(
            "After {n:,} {n:generation|generations}, it is not the board asked for.", n=steps
        )
        yield verdict._replace(status=WRONG, reason=f"{later} {verdict.reason}")


def _first_change(drawn: Board) -> Verdict:
    born, dying = differences_of(drawn, drawn.step())
    cell = next((dying if dying.population else born).cells())
    empty = drawn.cleared()
    count = live_neighbours(drawn, *cell)
    alone = empty.with_cells([cell])
    if drawn.rule.has_states:
        text = tr("This cell (×) changes at generation 1.")
    elif dying.population:
        text = tr(
            "This cell (×) dies at generation 1: it has {n} {n:neighbour|neighbours}.", n=count
        )
    else:
        text = tr(
            "This cell (○) is born at generation 1: it has {n} {n:neighbour|neighbours}.", n=count
        )
        return Verdict(WRONG, text, Differences(alone, empty))
    return Verdict(WRONG, text, Differences(empty, alone))
