"""Answering: a prediction, a question or a challenge. The pupil draws on a separate workbench.

What may be done at each stage is in `lesson/stages.py`, and what is said in `answer_words.py`.
"""

from __future__ import annotations

from functools import partial

from jeuvie.controller.activities.activity import DRAWING, Activity, Banner, Scope, Stack
from jeuvie.controller.activities.answer_words import AnswerWords, Refusal
from jeuvie.controller.drawing.toolbox import Tool
from jeuvie.controller.lesson.question import OpenQuestion
from jeuvie.controller.lesson.stages import May, Stage
from jeuvie.controller.session import Workbench
from jeuvie.controller.workspace import Workspace
from jeuvie.i18n import Message, tr
from jeuvie.model.lesson.chapter import Overlay
from jeuvie.model.lesson.differences import Differences, differences_of
from jeuvie.model.lesson.fields import MAX_TEXT_LENGTH
from jeuvie.model.lesson.note import Note
from jeuvie.model.lesson.tasks.task import AnswerShape, Value
from jeuvie.model.lesson.verdict import Verdict
from jeuvie.model.lesson.wording import hides_the_count
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.patch import Cell
from jeuvie.model.life.wording import status_text, time_text
from jeuvie.render.board.scene import MISTAKES, Highlight, Scene, asked_scene, predicted_on
from jeuvie.render.board.steps import PacedStep

_DECIDING = ("skip", "reveal", "remote", "retry", "check_empty")
_CONFIRMING = ("next", "check", "confirm")


def actions_of(note: Note | None) -> tuple[str, ...]:
    """The commands that a note offers."""
    offers = {
        "zoom_there": note and note.zoom,
        "other_luck": note and note.luck,
        "run_experiment": note and note.experiment,
        "get_starter": note and note.has_starter,
    }
    return tuple(name for name, is_offered in offers.items() if is_offered)


class Answering(Activity):
    """A question on screen, and what the pupil is giving for it."""

    is_a_question = True
    pane = "lesson"

    def __init__(
        self,
        workspace: Workspace,
        question: OpenQuestion,
        generation: int,
        heading: str,
        is_aside: bool = False,
    ) -> None:
        """A question `is_aside` when it is asked out of any lesson."""
        super().__init__(workspace, workspace.session.document)
        self.question = question
        self.is_aside = is_aside
        self._generation = generation
        self._heading = heading
        self._refusal: Refusal | None = None
        self._typed: Value | None = None
        self._blank: Board | None = None  # What a drawing begins from.
        self._is_blank_meant = False
        given = question.value
        if question.drawn:
            self._blank = drawing = question.drawn.start(question.board)
            if isinstance(given, Board):
                drawing = question.drawn.drawn_on(question.board, given)
                self._is_blank_meant = question.may_be_empty and drawing == self._blank
            self.workbench = Workbench.of(drawing)
            self.toolbox.tool = Tool.PENCIL  # Or a click might not draw the answer.
        elif not isinstance(given, Board):
            self._typed = given
        if is_aside and not question.drawn:
            self.workbench = Workbench.of(question.board, generation)
        self._entered = self.value

    @property
    def value(self) -> Value | None:
        """What is given on screen. None while nothing is."""
        if self.question.drawn:
            drawing = self.workbench.state.current.run.start
            return drawing if drawing != self._blank or self._is_blank_meant else None
        if self._typed == () or (isinstance(self._typed, str) and not self._typed.strip()):
            return None
        return self._typed

    @property
    def is_locked(self) -> bool:
        """A judged answer does not change by a stray touch."""
        return not self.question.allows(May.CHANGE)

    @property
    def allowed_scopes(self) -> Scope:
        drawn = self.question.drawn
        scope = Scope.NOTHING
        if self.question.can_be_run:
            scope |= Scope.TIME | Scope.LATER | Scope.OUTCOME
        if drawn and not self.is_locked:
            scope |= Scope.CELLS | Scope.HISTORY
            if drawn.allows_catalogue:
                scope |= Scope.STAMP
        return scope

    @property
    def makes_way(self) -> Scope:
        if self.is_aside:
            return Scope.NOTHING
        scope = Scope.PLACE
        if self.question.allows(May.GO_ON) and not self.question.is_played:
            scope |= Scope.LATER
        if not self.question.drawn:
            scope |= Scope.TIME
        return scope

    @property
    def deliberate(self) -> tuple[str, ...]:
        """Hasty presses end at a question, and only bring up what Next would do there."""
        if self.question.stage in (Stage.IN_A_TEST, Stage.HANDED_IN):
            return ()
        is_untouched = self.question.stage is Stage.UNTRIED and self.value is None
        if is_untouched and not (self._refusal or self.display.projecting):
            return _DECIDING
        if Scope.CELLS in self.allowed_scopes:  # Enter draws.
            return _DECIDING + _CONFIRMING
        return (*_DECIDING, *_CONFIRMING, "click_at_cursor")

    def enter(self, value: Value) -> None:
        self._typed = value[:MAX_TEXT_LENGTH] if isinstance(value, str) else value

    def follow(self) -> None:
        if self.value != self._entered:
            self._is_blank_meant = self.value == self._blank
            self._entered = self.value
            self._refusal = None
            self.question.enter(self.value)

    def prepare(self, scope: Scope) -> None:
        """Go back to the first board before drawing, since that is the one to be judged."""
        if self.question.drawn and self.session.frame and scope & DRAWING:
            self.player.seek(0)

    def refuse_press(self) -> None:
        if self.is_locked:
            self._refusal = Refusal.LOCKED
            self.session.changed()

    @property
    def can_say_empty(self) -> bool:
        return self.question.may_be_empty and self.value is None and not self.is_locked

    def say_empty(self) -> None:
        """An empty board is an answer only if the pupil says so."""
        self._is_blank_meant = True
        self.follow()
        if self.question.allows(May.CHECK):
            self.check()

    @property
    def _is_not_a_number(self) -> bool:
        if self.question.task.shape is not AnswerShape.NUMBER or self.value is None:
            return False
        return isinstance(self.question.as_meant(self.value), str)

    def check(self) -> None:
        if self.value is None:
            self._refusal = Refusal.NOTHING_GIVEN
            return
        if self._is_not_a_number:
            self._refusal = Refusal.NOT_A_NUMBER
            return
        value = self.question.as_meant(self.value)

        def done(verdict: Verdict) -> None:
            self.question.record(value, verdict)
            self._refusal = None
            self.toolbox.cell = None  # So that the first mistake is the one explained.
            self.session.changed()

        self.prepare(Scope.CELLS)
        self.dismiss()
        self.jobs.run(Message("Checking…"), partial(self.question.verdict_of, value), done)

    def retry(self) -> None:
        self.question.retry()
        self._refusal = None

    @property
    def can_reveal(self) -> bool:
        """After a try; or at the projector, where the class may have answered aloud."""
        question = self.question
        is_asked_aloud = self.display.projecting and question.stage is Stage.UNTRIED
        may_ask = is_asked_aloud or question.allows(May.ASK_FOR_THE_SOLUTION)
        return may_ask and question.has_something_to_show

    def reveal(self) -> None:
        self.question.reveal()
        self._refusal = None

    def skip(self, stack: Stack) -> None:
        """Pass the question. If its chapter goes on to answer it, its solution comes first."""
        if self.question.is_answered_further_on:
            self.reveal()
            if self.question.has_something_to_show and not self.display.projecting:
                return
        stack.pass_on(later=True)

    def confirm(self, stack: Stack) -> None:
        """Check the answer, or in a test go on. Unlike Next, it never passes a question."""
        if self.question.allows(May.CHECK):
            self.check()
        elif self._is_not_a_number:
            self._refusal = Refusal.NOT_A_NUMBER
        else:
            self.go(True, stack)

    def go(self, later: bool, stack: Stack) -> None:
        if later and not self.question.allows(May.GO_ON):
            self._press_on(stack)
        elif self.is_aside:
            stack.pop()
        else:
            stack.pass_on(later)

    def _press_on(self, stack: Stack) -> None:
        """Next, at a question that is not settled. It takes two presses to pass it."""
        if self.value is not None and self.question.allows(May.CHECK) and not self._refusal:
            self.check()
        elif self.display.projecting and self.can_reveal:  # A remote may have no third button.
            self.reveal()
        elif not self.display.projecting and self._refusal is not Refusal.NOT_SETTLED:
            self._refusal = Refusal.NOT_SETTLED
        elif self.is_aside:
            stack.pop()
        else:
            self.skip(stack)

    @property
    def shows_board(self) -> bool:
        return self.question.note.shows_board

    @property
    def board(self) -> Board:
        return self.session.board if self.question.is_played else self.question.board

    @property
    def step(self) -> PacedStep:
        return super().step if self.question.is_played else PacedStep(Scene(self.question.board))

    @property
    def _mistakes(self) -> Differences | None:
        """A wrong prediction is shown one of them, as all of them would be the solution."""
        question = self.question
        mistakes = question.verdict.mistakes if question.verdict else None
        if question.is_played:
            return None if self.session.frame else mistakes
        if question.stage is Stage.CONFIRMED:
            return None
        if question.allows(May.SEE_THE_SOLUTION) and isinstance(question.solution, Board):
            return differences_of(self.workbench.snapshot.board, question.solution)
        return mistakes.first_alone() if mistakes else None

    @property
    def explained(self) -> Cell | None:
        question = self.question
        if question.is_played or not question.drawn:
            return super().explained
        explains_any = question.allows(May.SEE_THE_SOLUTION) and question.drawn.is_next_generation
        if explains_any and self.pointed:
            return self.pointed
        mistakes = self._mistakes
        return mistakes.first if mistakes else None

    def scene(self) -> Scene:
        question = self.question
        scene = super().scene()
        asked = asked_scene(question.board, question.note, scene.overlays)
        overlays = asked.overlays
        if not question.can_be_run:  # Only its author may show what the board will become.
            overlays -= {Overlay.FATES} - question.staging.overlays
        scene = scene._replace(overlays=overlays, marks=asked.marks)
        if not question.drawn:
            return scene
        if question.is_played:
            dots = self._example
        else:
            scene = predicted_on(scene._replace(highlights=()))
            dots = self.session.board
        target = question.drawn.target(question.board)
        mistakes = zip(MISTAKES, self._mistakes or ())
        return self.highlighted(
            scene, (Highlight.SELECTED, target), (Highlight.GUESS, dots), *mistakes
        )

    @property
    def _example(self) -> Board | None:
        """The author's solution of a build, once it was asked for."""
        if self.question.was_revealed and not self.session.frame:
            solution = self.question.solution
            return solution if isinstance(solution, Board) else None
        return None

    def banner(self) -> Banner:
        note = self.question.note
        of_the_tool = super().banner()
        words = AnswerWords(
            self.question,
            self.value,
            self._refusal,
            self.explained,
            self.can_reveal,
            self.display.projecting,
        )
        tool_text = of_the_tool.detail if self.editor.ghost or super().explained else ""
        banner = Banner(
            text=note.text,
            detail=words.refusal_text() or tool_text or words.verdict_text(),
            commands=of_the_tool.commands or words.buttons_aside(),
            heading=self._heading,
            more=words.more_text(),
            tools=words.tools(),
            labels=words.labels(),
        )
        if self.is_aside:
            return banner
        if note.experiment and not banner.more:
            banner = banner._replace(more=tr("Run the experiment to see its chart."))
        return banner._replace(
            title=tr("Question {n}", n=self.question.number),
            commands=of_the_tool.commands or words.buttons_in_a_lesson(),
            tools=actions_of(note) + banner.tools,
            curves=self.workspace.curves.of_the_note(),
        )

    def position(self) -> str:
        """While no cell is pointed at, the status bar says how to answer without a mouse."""
        if self.pointed or self.is_locked:
            return super().position()
        shape = self.question.task.shape
        if shape is AnswerShape.BOARD:
            return tr("Keys: Shift + arrows and Enter, then Ctrl + Enter.")
        if shape is AnswerShape.OPTIONS:
            return tr("Keys: arrows and Space, then Enter.")
        if shape is AnswerShape.TEXT and self.question.stage is not Stage.IN_A_TEST:
            return tr("Ctrl + Enter confirms it.")
        return ""

    def status(self, brief: bool = False) -> str:
        generation = self.session.generation if self.question.is_played else self._generation
        is_in_the_palette = self.board.rule.has_states
        run = self.session.document.state.current.run
        is_secret = not self.question.is_played and hides_the_count(run, self.board)
        if is_in_the_palette or is_secret:
            return time_text(self.board.rule, generation)
        return status_text(self.board, generation)
