"""A class's answers to the open lesson: the table, the wall, marking, an answer on the board."""

from __future__ import annotations

from dataclasses import replace
from typing import Callable, NamedTuple

from jeuvie.controller.activities.inspect import Exhibit
from jeuvie.controller.app import App
from jeuvie.controller.dialogs.hand_marks import HandMarks
from jeuvie.controller.jobs import Report
from jeuvie.i18n import Message, tr
from jeuvie.model.lesson.tasks.task import MAX_JUDGED_CELLS, BoardTask
from jeuvie.model.lesson.verdict import ANSWERED, RIGHT
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.patch import Rect
from jeuvie.render.drawing.lettering import line_height
from jeuvie.render.drawing.shapes import Drawing
from jeuvie.render.drawing.theme import Theme
from jeuvie.render.layouts import gallery
from jeuvie.services.marking.outcomes import Outcome, Standing
from jeuvie.services.marking.results import Results, Row, collect
from jeuvie.store.marks import Given


class Pile(NamedTuple):
    """The pupils who gave one answer to one question. The teacher marks it once."""

    task: str
    key: str
    rows: list[Row]

    @property
    def outcome(self) -> Outcome:
        return self.rows[0].outcomes[self.task]


class ClassReview:
    def __init__(self, app: App) -> None:
        self._session, self._jobs = app.session, app.jobs
        self._marks = HandMarks(app.jobs, app.library)
        self._results: Results | None = None
        self._path, self._document = "", app.session.document
        self.row = self.column = 0  # Where the teacher was, for the way back from the board.

    @property
    def is_current(self) -> bool:
        """Results lapse when the lesson changes, as its right answers may have."""
        return self._results is not None and self._results.lesson is self._session.lesson

    @property
    def results(self) -> Results:
        """With no pupil, unless they are current."""
        current = self._results if self.is_current else None
        return current or Results(self._session.name, self._session.lesson)

    def resume(self, then: Callable[[], object]) -> None:
        """After a question has been corrected, the same files are judged again."""
        if self._path and not self.is_current and self._document is self._session.document:
            self.read(self._path, then)

    def read(self, path: str, then: Callable[[], object]) -> None:
        name, lesson, old = self._session.name, self._session.lesson, self._results

        def work(report: Report) -> Results:
            self._marks.read()
            found = collect(name, lesson, [path], report)
            return replace(found, marks=self._marks.all, by_last=bool(old and old.by_last))

        def done(results: Results) -> None:
            self._results, self._path, self._document = results, path, self._session.document
            self.row = self.column = 0
            then()

        self._jobs.run(Message("Checking…"), work, done)

    @property
    def inputs(self) -> list[str]:
        return [self._path, self._session.document.path]

    def count_last(self, by_last: bool) -> None:
        self._results = replace(self.results, by_last=by_last)

    @property
    def task(self) -> str:
        return list(self._session.lesson.tasks)[self.column]

    def piles(self) -> list[Pile]:
        """Question by question, all that the teacher has to read."""
        piles: dict[tuple[str, str], Pile] = {}
        for task in self.results.lesson.tasks:
            for row, outcome in self.results.answers_to(task):
                is_read = outcome.standing in (Standing.WAITING, Standing.BY_HAND)
                if is_read and outcome.verdict.status == ANSWERED:
                    key = outcome.shared_key
                    piles.setdefault((task, key), Pile(task, key, [])).rows.append(row)
        return list(piles.values())

    def own_pile(self, row: Row) -> Pile:
        """For overruling one pupil's verdict."""
        return Pile(self.task, row.outcomes[self.task].own_key, [row])

    def given(self, pile: Pile) -> Given:
        return self.results.marks.get(pile.key, Given())

    def give(self, pile: Pile, given: Given) -> None:
        self._marks.give(pile.key, given)
        self._results = replace(self.results, marks=self._marks.all)

    def said_of(self, row: Row, task: str) -> str:
        outcome, asked = row.outcomes[task], self._session.lesson.asked(task)[1]
        answer, others = outcome.judged.answer, []
        for label, value in ((tr("First answer"), answer.first), (tr("Last answer"), answer.value)):
            if value != outcome.counted and asked.value_text(value):
                others.append(tr("{label}: {text}", label=label, text=asked.value_text(value)))
        tries = tr("({n:,} {n:try|tries})", n=answer.tries) if answer.tries > 1 else ""
        said = asked.value_text(outcome.counted), outcome.verdict.reason, tries
        return "\n".join([" ".join(filter(None, said)) or str(outcome.standing.label), *others])

    def exhibit(self, row: Row, name: str) -> Exhibit | None:
        (note, task), outcome = self._session.lesson.asked(name), row.outcomes[name]
        value = outcome.counted
        if not (isinstance(value, Board) and value.population <= MAX_JUDGED_CELLS):
            return None
        board, heading = self.results.boards[name], f"{outcome.standing.sign} {row.label}"
        if not isinstance(task, BoardTask) or outcome.verdict.status == ANSWERED:
            return Exhibit(heading, note.words, value, outcome.verdict)
        drawn = task.drawn_on(board, value)
        if task.is_over_the_board:
            return Exhibit(
                heading, note.words, board, outcome.verdict, drawn, task.is_next_generation
            )
        return Exhibit(heading, note.words, drawn, outcome.verdict)

    def wall(self, width: int, height: int, size: int, theme: Theme, names: bool) -> Drawing:
        """What the whole class made of the chosen task."""
        results, name = self.results, self.task
        note, task = results.lesson.asked(name)
        top = Rect(size, size // 2, width - 2 * size, line_height(size) * 4)
        room = Rect(size, top.bottom, top.width, max(8, height - top.bottom - size // 2))
        said = [note.words, results.summary(name)]

        def who(pupils: list[str]) -> str:
            return ", ".join(pupils) if names else tr("{n:,} {n:pupil|pupils}", n=len(pupils))

        if isinstance(task, BoardTask) and task.is_over_the_board:
            said.append(tr("How many pupils got each cell wrong."))
            shapes = gallery.heat_map(results.boards[name], results.mistakes(name), room)
        elif isinstance(task, BoardTask):
            found = results.patterns(name)
            said.append(tr("{n:,} different {n:pattern|patterns} found.", n=len(found)))
            shapes = gallery.of_patterns([(p, who(pupils)) for p, pupils in found], room, size)
        else:
            split = self._split(results, name)
            bars = [(f"{text} ({who(pupils)})", len(pupils)) for text, pupils in split]
            shapes = gallery.bars(bars, room, size * 5 // 4)
        return Drawing(
            width, height, shapes + gallery.fitted_text("\n".join(said), top, size), theme
        )

    def _split(self, results: Results, name: str) -> list[tuple[str, list[str]]]:
        """Every choice in its order; or else the answers given, the commonest first."""
        task = results.lesson.asked(name)[1]
        right = task.solution(results.boards[name]) if task.choices else None
        labels = [
            f"{text} – {tr('right')}" if isinstance(right, tuple) and n in right else text
            for n, text in enumerate(task.choices)
        ]
        split: dict[str, list[str]] = {label: [] for label in labels}
        for row, outcome in results.answers_to(name):
            value, words = outcome.counted, " ".join(task.value_text(outcome.counted).split())
            texts = [f"{words} – {tr('right')}" if outcome.verdict.status == RIGHT else words]
            if isinstance(value, tuple):
                texts = [label for n, label in enumerate(labels) if n in value]
            for text in texts:
                split.setdefault(text, []).append(row.label)
        return sorted(split.items(), key=lambda item: 0 if labels else -len(item[1]))
