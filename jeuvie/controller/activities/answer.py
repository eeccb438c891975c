"""Answer: a prediction, a question or a challenge. The pupil's drawing is a track of its own."""

from __future__ import annotations

from dataclasses import replace
from typing import Callable, NamedTuple

from jeuvie.controller.activities.activity import FREE_BOARD, Activity, Banner, Scope
from jeuvie.controller.drawing.toolbox import Drag
from jeuvie.controller.session import Track
from jeuvie.controller.workspace import Workspace
from jeuvie.i18n import Message, tr
from jeuvie.model.lesson.judge import RIGHT, WRONG, Verdict, as_drawn_on, judge
from jeuvie.model.lesson.note import Note
from jeuvie.model.lesson.task import (
    MAX_TEXT_LENGTH,
    Answer,
    Build,
    GiveNumber,
    Predict,
    Task,
    Value,
)
from jeuvie.model.lesson.wording import instruction
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.patch import Cell
from jeuvie.model.life.wording import cell_text, generation_text, population_text
from jeuvie.render.board.scene import Highlight, Scene, asked_scene
from jeuvie.text import decimal_number


class Question(NamedTuple):
    note: Note
    task: Task
    board: Board
    generation: int = 0
    heading: str = ""


def first_mistake(verdict: Verdict | None) -> Cell | None:
    parts = (verdict.missed, verdict.extra) if verdict else ()
    cells = [next(part.cells()) for part in parts if part is not None and part.population]
    return min(cells, key=lambda cell: (cell[1], cell[0])) if cells else None


class Answering(Activity):
    def __init__(
        self,
        workspace: Workspace,
        question: Question,
        given: Answer | None = None,
        record: Callable[[Answer, str | None], None] | None = None,
    ) -> None:
        """`record` is told of each change and each verdict. With none, this is only practice."""
        task, board = question.task, question.board
        self.question, self._record = question, record
        self.tries = given.tries if given else 0
        self._typed: Value = "" if given is None or isinstance(given.value, Board) else given.value
        if given and isinstance(given.value, Board):
            board = as_drawn_on(board, task, given.value)
        elif isinstance(task, Predict) or (isinstance(task, Build) and task.becomes is not None):
            board = board.cleared()
        super().__init__(workspace, Track.of(board))
        self._untouched = None if given else self.value
        self._judged: tuple[Value, Verdict] | None = None
        self._recorded, self.warned = self.value, False
        self.allows = Scope.PLACE if record else Scope.NOTHING
        if isinstance(task, (Predict, Build)):
            self.allows |= (
                FREE_BOARD ^ Scope.SURFACE
                if isinstance(task, Build)
                else Scope.CELLS | Scope.HISTORY
            )

    @property
    def is_in_lesson(self) -> bool:
        return self._record is not None

    @property
    def is_aside(self) -> bool:  # type: ignore[override]
        return not self.is_in_lesson

    @property
    def board(self) -> Board:
        return self.session.board if isinstance(self.question.task, Build) else self.question.board

    @property
    def value(self) -> Value:
        drawn = isinstance(self.question.task, (Predict, Build))
        return self.track.state.current.run.start if drawn else self._typed

    @property
    def verdict(self) -> Verdict | None:
        """It stands until the answer changes."""
        return self._judged[1] if self._judged and self._judged[0] == self.value else None

    @property
    def awaits_verdict(self) -> bool:
        return not self.verdict and self.value not in (self._untouched, "", ())

    def enter(self, value: Value) -> None:
        self._typed = value[:MAX_TEXT_LENGTH] if isinstance(value, str) else value
        self.follow()

    def follow(self) -> None:
        if self._record and self.value != self._recorded:
            self._recorded = self.value
            self._record(Answer(self.value, self.tries), None)

    def rewind(self) -> None:
        """What is judged is the first board: that is the one to draw on."""
        if self.session.frame:
            self.workspace.player.seek(0)

    def press(self, cell: Cell) -> Drag | None:
        if self.session.frame:
            self.rewind()
            return None
        return super().press(cell)

    def check(self, again: bool = True) -> None:
        """If not `again`, this shows the verdict on an earlier answer, and is no new try."""
        task, board, value = self.question.task, self.question.board, self.value
        meant = (
            decimal_number(value)
            if isinstance(task, GiveNumber) and isinstance(value, str)
            else value
        )

        def done(verdict: Verdict) -> None:
            self._judged, self.tries = (value, verdict), self.tries + int(again)
            self.workspace.toolbox.cell = None  # So that the first mistake is the one explained.
            if self._record and again:
                self._record(Answer(meant, self.tries), verdict.status)
            self.session.changed()

        self.rewind()
        self.dismiss()
        self.workspace.jobs.run(
            Message("Checking…"), lambda report: judge(task, board, meant, report), done
        )

    @property
    def explained(self) -> Cell | None:
        if self.question.task == Predict() and self.verdict:
            return self.pointed or first_mistake(self.verdict)
        return super().explained if isinstance(self.question.task, Build) or self.verdict else None

    def scene(self) -> Scene:
        scene, (note, task, board, _, _) = super().scene(), self.question
        scene = replace(
            scene, overlays=asked_scene(board, note, scene.overlays).overlays, marks=note.marks
        )
        if isinstance(task, Predict):
            scene = replace(scene, highlights=()) if self.verdict else scene
            scene = self.highlighted(scene, (Highlight.GUESS, self.session.board))
        if isinstance(task, Build) and task.becomes is not None:
            scene = self.highlighted(
                scene, (Highlight.SELECTED, as_drawn_on(board, task, task.becomes))
            )
        if not self.verdict or self.session.frame:
            return scene
        return self.highlighted(
            scene, (Highlight.MISSED, self.verdict.missed), (Highlight.EXTRA, self.verdict.extra)
        )

    def _verdict_text(self, verdict: Verdict) -> str:
        words = {RIGHT: tr("✓ Well done!"), WRONG: tr("✗ Not yet: try again.")}
        usual = tr("Your answer is kept for the teacher.")
        if self.explained and self.question.task == Predict():
            why = tr("The framed cell: {reason}", reason=cell_text(self.board, *self.explained))
            return f"{words.get(verdict.status, usual)} {verdict.reason} {why}"
        return f"{words.get(verdict.status, usual)} {verdict.reason}"

    def banner(self) -> Banner:
        banner, (note, task, _, _, heading) = super().banner(), self.question
        detail = banner.detail if self.explained or self.editor.ghost else instruction(task)
        if isinstance(task, Predict) and self.board.rule.has_states and detail == instruction(task):
            detail = tr(
                "Draw every cell in the state that it will have {n:,} "
                "{n:generation|generations} later.",
                n=task.steps,
            )
        if self.verdict and not super().explained:
            detail = self._verdict_text(self.verdict)
        commands: tuple[str, ...]
        is_done = self.verdict and self.verdict.status != WRONG
        if self.is_in_lesson:
            commands = ("back", "next") if is_done else ("back", "skip", "check")
        elif self.verdict and not note.text:
            commands = ("close", "practise") if is_done else ("close", "practise", "check")
        else:
            commands = ("close", "check")
        return Banner(note.text, detail, banner.commands or commands, heading)

    def status(self, brief: bool = False) -> str:
        generation = (
            self.session.generation
            if isinstance(self.question.task, Build)
            else self.question.generation
        )
        return f"{generation_text(generation)} · {population_text(self.board.population)}"
