"""Answer: a prediction, a question or a challenge. The pupil's drawing is a track of its own."""

from __future__ import annotations

from contextlib import suppress
from functools import cached_property, partial
from typing import TYPE_CHECKING, Callable

from jeuvie.controller.activities.activity import DRAWING, Activity, Banner, Scope, Stack
from jeuvie.controller.drawing.toolbox import Tool
from jeuvie.controller.session import Track
from jeuvie.controller.workspace import Workspace
from jeuvie.errors import JeuvieError
from jeuvie.i18n import Message, tr
from jeuvie.model.lesson.chapter import PRACTICE, Overlay
from jeuvie.model.lesson.differences import Differences, differences_of
from jeuvie.model.lesson.fields import MAX_TEXT_LENGTH
from jeuvie.model.lesson.note import Note
from jeuvie.model.lesson.tasks.task import AnswerShape, BoardTask, TooLong, Value, counted_effort
from jeuvie.model.lesson.verdict import RIGHT, WRONG, Verdict
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.patch import Cell
from jeuvie.model.life.wording import (
    cell_text,
    status_text,
    time_text,
)
from jeuvie.render.board.scene import MISTAKES, Highlight, Scene, asked_scene, predicted_on
from jeuvie.render.board.steps import Step
from jeuvie.text import decimal_number

if TYPE_CHECKING:
    from jeuvie.controller.lesson.attempt import Attempt


def actions_of(note: Note | None) -> tuple[str, ...]:
    """The commands that a note offers."""
    offers = {
        "zoom_there": note and note.zoom,
        "other_luck": note and note.luck,
        "run_experiment": note and note.experiment,
        "get_starter": note and note.starter,
    }
    return tuple(name for name, is_offered in offers.items() if is_offered)


class Answering(Activity):
    pane = "lesson"

    def __init__(
        self,
        workspace: Workspace,
        attempt: Attempt,
        name: str,
        heading: str,
        in_lesson: bool = False,
    ) -> None:
        """Out of a lesson it is only practice, on the attempt's own board."""
        self.attempt, self.name, self._heading = attempt, name, heading
        self.note, self.task = attempt.lesson.asked(name)
        self._in_lesson, self.is_aside = in_lesson, not in_lesson
        session, given = workspace.session, attempt.answer(name).value
        run = attempt.lesson.chapters[0].run
        self._asked = session.board if in_lesson else run.start
        self._generation = session.generation if in_lesson else run.first_generation
        self._drawn = self.task if isinstance(self.task, BoardTask) else None
        self._typed: Value | None = None if isinstance(given, Board) else given
        track = session.document if in_lesson else Track.of(self._asked, self._generation)
        if self._drawn:
            start = self._drawn.start(self._asked)
            board = self._drawn.drawn_on(self._asked, given) if isinstance(given, Board) else start
            track, self._blank = Track.of(board), start
            workspace.toolbox.tool = Tool.PENCIL  # Or a click might not draw the answer.
        super().__init__(workspace, track)
        self._followed, self._warning = self.value, ""

    @property
    def _is_played(self) -> bool:
        return bool(self._drawn and not self._drawn.is_over_the_board)

    @property
    def verdict(self) -> Verdict | None:
        return self.attempt.verdicts.get(self.name)

    @property
    def is_locked(self) -> bool:
        """A judged answer does not change by a stray touch."""
        return bool(self.verdict) or self.attempt.is_final(self.name)

    @property
    def _is_told(self) -> bool:
        """Whether the solution may be seen."""
        return self.attempt.is_settled(self.name) and not self.attempt.is_test

    @property
    def allows(self) -> Scope:
        scope = Scope.TIME | Scope.LATER | Scope.FUTURE if self._is_played else Scope.NOTHING
        if self._drawn and not self.is_locked:
            scope |= Scope.CELLS | Scope.HISTORY
            scope |= Scope.STAMP if self._drawn.allows_catalogue else Scope.NOTHING
        return scope

    @property
    def makes_way(self) -> Scope:
        if not self._in_lesson:
            return Scope.NOTHING
        is_passable = self.attempt.is_settled(self.name) and not self._is_played
        scope = Scope.PLACE | (Scope.LATER if is_passable else Scope.NOTHING)
        return scope if self._drawn else scope | Scope.TIME

    @property
    def shows_board(self) -> bool:
        return self.note.shows_board

    @property
    def board(self) -> Board:
        return self.session.board if self._is_played else self._asked

    @property
    def step(self) -> Step:
        return super().step if self._is_played else Step(Scene(self._asked))

    @property
    def value(self) -> Value | None:
        """None while nothing is given."""
        if self._drawn:
            drawn = self.track.state.current.run.start
            return None if drawn == self._blank else drawn
        is_blank = self._typed == () or (isinstance(self._typed, str) and not self._typed.strip())
        return None if is_blank else self._typed

    @cached_property
    def solution(self) -> Value | None:
        if self._asked.rule.has_chance and self._drawn and self._drawn.looks_ahead:
            return None
        with suppress(TooLong):
            return self.task.solution(self._asked, counted_effort(self._asked, None))
        return None

    def refuse_press(self) -> None:
        if self.can_retry:
            self._warning = "locked"
            self.session.changed()

    def enter(self, value: Value) -> None:
        self._typed = value[:MAX_TEXT_LENGTH] if isinstance(value, str) else value

    def follow(self) -> None:
        if self.value != self._followed:
            self._followed, self._warning = self.value, ""
            self.attempt.enter(self.name, self.value)

    def prepare(self, scope: Scope) -> None:
        """What is judged is the first board: that is the one to draw on."""
        if self._drawn and self.session.frame and scope & DRAWING:
            self.workspace.player.seek(0)

    def check(self, is_empty: bool = False, then: Callable[[], object] = bool) -> None:
        """An empty board is an answer only if the pupil says that it `is_empty`."""
        value = self._blank if is_empty else self.value
        if value is None:
            self._warning = "nothing"
            return
        if self.task.shape is AnswerShape.NUMBER and isinstance(value, str):
            try:
                value = decimal_number(value)
            except JeuvieError:
                self._warning = "number"
                return
        meant: Value = value

        def done(verdict: Verdict) -> None:
            self.attempt.record(self.name, meant, verdict)
            self._warning = ""
            self.workspace.toolbox.cell = None  # So that the first mistake is the one explained.
            self.session.changed()
            then()

        self.prepare(Scope.CELLS)
        self.dismiss()
        judge = partial(self.attempt.verdict_of, self.name, meant)
        self.workspace.jobs.run(Message("Checking…"), judge, done)

    @property
    def can_retry(self) -> bool:
        return bool(self.verdict and self.verdict.status == WRONG)

    def retry(self) -> None:
        del self.attempt.verdicts[self.name]
        self._warning = ""

    @property
    def can_reveal(self) -> bool:
        """After a try; or at the projector, where the class may have answered aloud."""
        may_ask = self.attempt.answer(self.name).tries or self.workspace.display.projecting
        if not may_ask or self.attempt.is_test or self.attempt.is_settled(self.name):
            return False
        return bool(self.note.explanation) or self.solution is not None

    def reveal(self) -> None:
        self.attempt.reveal(self.name)
        self._warning = ""

    def skip(self, stack: Stack) -> None:
        if self.attempt.is_test:
            self.attempt.enter(self.name, None)  # Passing is not answering.
        if self.attempt.is_followed(self.name):
            self.attempt.reveal(self.name)
        stack.pass_on(later=True)

    def confirm(self, stack: Stack) -> None:
        """Unlike Next, it never passes a question, however often it is pressed."""
        if self.attempt.is_settled(self.name):
            self.go(True, stack)
        else:
            self.check(then=partial(stack.pass_on, True) if self.attempt.is_test else bool)

    def go(self, later: bool, stack: Stack) -> None:
        """Next never passes over a verdict, and passes a question only at its second press."""
        is_settled = self.attempt.is_settled(self.name)
        is_given = self.value is not None and not self._warning
        if later and is_given and not (self.is_locked or is_settled):
            self.confirm(stack)
        elif later and not is_settled and self._warning != "passing":
            self._warning = "passing"
        elif not self._in_lesson:
            stack.pop()
        elif later and not is_settled:
            self.skip(stack)
        else:
            stack.pass_on(later)

    @property
    def _mistakes(self) -> Differences | None:
        """A wrong prediction is shown one of them, as all of them would be the solution."""
        mistakes = self.verdict and self.verdict.mistakes
        if self._is_played:
            return None if self.session.frame else mistakes
        if self.attempt.is_solved(self.name):
            return None
        if self._drawn and self._is_told and isinstance(self.solution, Board):
            return differences_of(self.track.moment.board, self.solution)
        return mistakes and mistakes.first_alone()

    @property
    def explained(self) -> Cell | None:
        if self._is_played or not self._drawn:
            return super().explained
        cell = self._mistakes and self._mistakes.first
        return (self._is_told and self._drawn.is_next_generation and self.pointed) or cell or None

    def scene(self) -> Scene:
        scene = super().scene()
        asked = asked_scene(self._asked, self.note, scene.overlays)
        overlays = asked.overlays
        if not self._is_played:  # Only its author may show what the board will become.
            staging = self.attempt.lesson.chapters[
                self.attempt.lesson.tasks[self.name].chapter
            ].staging
            overlays -= {Overlay.FATES} - staging.overlays
        scene = scene._replace(overlays=overlays, marks=asked.marks)
        if not self._drawn:
            return scene
        if self._is_played:
            example = self.solution if self.attempt.answer(self.name).revealed else None
            guess = example if isinstance(example, Board) and not self.session.frame else None
        else:
            scene, guess = predicted_on(scene._replace(highlights=())), self.session.board
        shown = [(Highlight.SELECTED, self._drawn.target(self._asked)), (Highlight.GUESS, guess)]
        marked = zip(MISTAKES, self._mistakes or ())
        return self.highlighted(scene, *shown, *marked)

    def _verdict_text(self) -> str:
        verdict, said = self.verdict, []
        if self.attempt.is_test:
            kept = (
                tr("Your answer is kept for the teacher.")
                if verdict
                else tr("You have passed this question.")
            )
            return kept if self.is_locked else ""
        if verdict:
            miss = tr("✗ That was not it.") if self._is_told else tr("✗ Not yet.")
            words = {RIGHT: tr("✓ Well done!"), WRONG: miss}
            said.append(words.get(verdict.status, tr("Your answer is kept for the teacher.")))
            is_prediction = verdict.mistakes and not self._is_played and not self._is_told
            count = verdict.mistakes.cells if verdict.mistakes else 0
            wrong = tr("{n:,} {n:cell is|cells are} wrong.", n=count)
            said.append(wrong if is_prediction else verdict.reason)
        if self.attempt.answer(self.name).revealed and self.solution is not None:
            drawn = tr("○ is a missing cell, and × one too many.")
            if self._is_played:
                drawn = tr("The dots are one solution.")
            elif self.value is None:
                drawn = tr("The circles are the solution.")
            solution = self.task.solution_text(self.solution)
            said.append(tr("The right answer: {text}", text=solution) if solution else drawn)
        if self.explained and self._drawn and self._drawn.is_next_generation:
            said.append(
                tr("The framed cell: {reason}", reason=cell_text(self.board, *self.explained))
            )
        elif self.explained and not self._is_played:
            said.append(tr("The framed cell is one of the mistakes."))
        return " ".join(filter(None, said))

    def _warning_text(self) -> str:
        if self._warning == "number":
            return tr("Answer with a number.")
        if self._warning == "nothing":
            return tr("Give your answer first.")
        if self._warning == "locked":
            return f"{self._verdict_text()} {tr('Press “Try again” to change your answer.')}"
        if not self._warning:
            return ""
        said = [
            tr("This answer is not right yet.")
            if self.verdict
            else tr("This question has no answer yet.")
        ]
        said.append(tr("The same key again passes it."))
        if self.note.worth and self.attempt.is_followed(self.name) and not self.attempt.is_test:
            said.append(tr("You will then see its solution, and earn no points for it."))
        if self.can_reveal and self.workspace.display.projecting:
            said.append(tr("The remote's third button, or B, shows the solution."))
        return " ".join(said)

    def _commands(self) -> tuple[str, ...]:
        """The last is the one to press."""
        asking: tuple[str, ...] = ("reveal",) if self.can_reveal else ()
        if self._warning == "nothing" and self._drawn and not self._is_played:
            asking += ("check_empty",)
        trying = ("retry",) if self.can_retry else () if self.is_locked else ("check",)
        if not self._in_lesson:
            solved = self.attempt.is_solved(self.name) and self.value is not None
            keeps = (
                solved
                and self.value is not None
                and self.task.with_solution(self.value) != self.task
            )
            own = ("keep_example",) if keeps else () if self.note.id != PRACTICE else ("practise",)
            return (
                (*own, *asking, *trying, "close") if solved else ("close", *own, *asking, *trying)
            )
        if self.attempt.is_settled(self.name):
            return ("back", *trying, "next")
        return (
            ("back", "skip", "next") if self.attempt.is_test else ("back", "skip", *asking, *trying)
        )

    def banner(self) -> Banner:
        banner, note, attempt = super().banner(), self.note, self.attempt
        labels = {"next": tr("Confirm and go on")} if attempt.is_test and not self.is_locked else {}
        if self._in_lesson and attempt.is_followed(self.name) and (note.worth or attempt.is_test):
            labels["skip"] = (
                tr("Pass, for good") if attempt.is_test else tr("Pass, without its points")
            )
        if not self.task.is_marked or self.task.shape is AnswerShape.TEXT:
            labels["check"] = tr("Confirm")
        more = note.explanation if self._is_told else ""
        # A sentence is never wrong, so its hint comes at once.
        is_read = self.task.shape is AnswerShape.TEXT
        if more and is_read:
            more = tr("{label}: {text}", label=tr("Model answer"), text=more)
        if note.hint and not self._is_told and (is_read or attempt.answer(self.name).tries):
            more = tr("{label}: {text}", label=tr("Hint"), text=note.hint)
        if note.experiment and self._in_lesson and not more:
            more = tr("Run the experiment to see its chart.")
        tools = actions_of(note) if self._in_lesson else ()
        if self._drawn and not self.is_locked:
            tools += ("pencil", "eraser", "undo", *(("select", "why") if self._is_played else ()))
        tool = banner.detail if self.editor.ghost or super().explained else ""
        detail = self._warning_text() or tool or self._verdict_text()
        commands = banner.commands or self._commands()
        # What the keys do is for the teacher, and need not shout at the class.
        is_muted = self._warning == "passing" and self.workspace.display.projecting
        return Banner(
            note.text, detail, commands, self._heading, is_muted, more, tools, (*labels.items(),)
        )

    def status(self, brief: bool = False) -> str:
        generation = self.session.generation if self._is_played else self._generation
        if self.board.rule.has_states:  # The palette counts each state.
            return time_text(self.board.rule, generation)
        return status_text(self.board, generation)
