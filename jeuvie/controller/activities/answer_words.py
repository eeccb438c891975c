"""What is written beside a question, and which buttons it has."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple

from jeuvie.controller.lesson.question import OpenQuestion
from jeuvie.controller.lesson.stages import May, Stage
from jeuvie.i18n import tr
from jeuvie.model.lesson.chapter import PRACTICE
from jeuvie.model.lesson.tasks.task import AnswerShape, Value
from jeuvie.model.lesson.verdict import RIGHT, WRONG, Verdict
from jeuvie.model.lesson.wording import explanation_text, hint_text, solution_in_brief
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.patch import Cell
from jeuvie.model.life.wording import cell_text


class Refusal(Enum):
    """Why the pupil's last press did not do what they may have hoped."""

    NOTHING_GIVEN = auto()
    NOT_A_NUMBER = auto()
    LOCKED = auto()
    NOT_SETTLED = auto()  # Next was pressed. Pressed again, it passes the question.


class AnswerWords(NamedTuple):
    """The words and buttons for one moment of answering."""

    question: OpenQuestion
    given: Value | None
    refusal: Refusal | None
    explained: Cell | None
    can_reveal: bool
    is_projected: bool

    def refusal_text(self) -> str:
        if self.refusal is Refusal.NOT_A_NUMBER:
            return tr("Answer with a number.")
        if self.refusal is Refusal.NOTHING_GIVEN:
            return tr("Give your answer first.")
        if self.refusal is Refusal.LOCKED:
            return self._locked_text()
        if self.refusal is Refusal.NOT_SETTLED:
            return self._passing_text()
        return ""

    def _locked_text(self) -> str:
        if self.question.stage is Stage.HANDED_IN:
            return self.verdict_text()
        if self.question.allows(May.RETRY):
            return f"{self.verdict_text()} {tr('Press “Try again” to change your answer.')}"
        return f"{self.verdict_text()} {tr('This answer is confirmed: it no longer changes.')}"

    @property
    def _passing_costs(self) -> bool:
        question = self.question
        is_at_stake = bool(question.note.worth) and question.is_handed_to_a_teacher
        return is_at_stake and question.is_answered_further_on

    def _passing_text(self) -> str:
        if self.question.verdict:
            said = [tr("This answer is not right yet.")]
        else:
            said = [tr("This question has no answer yet.")]
        said.append(tr("The same key again passes it."))
        if self._passing_costs and self.question.has_something_to_show:
            said.append(tr("You will then see its solution, and earn no points for it."))
        elif self._passing_costs:
            said.append(tr("You will then earn no points for it."))
        return " ".join(said)

    def verdict_text(self) -> str:
        question = self.question
        if question.stage is Stage.HANDED_IN:
            return tr("This test is handed in: its answers no longer change.")
        if question.stage is Stage.IN_A_TEST:
            return self._test_text()
        said = []
        if question.verdict:
            said += [self._judgement(question.verdict), self._reason(question.verdict)]
        if question.was_revealed and question.solution is not None:
            said.append(self._solution_text(question.solution))
        if self.explained and not question.is_played:
            said.append(self._framed_text(self.explained))
        return " ".join(filter(None, said))

    def _test_text(self) -> str:
        if isinstance(self.given, Board) and self.question.may_be_empty:
            return "" if self.given.population else tr("Your answer: no cell is alive.")
        return ""

    def _judgement(self, verdict: Verdict) -> str:
        question = self.question
        if verdict.status == RIGHT:
            return tr("✓ Well done!")
        if verdict.status == WRONG and question.allows(May.SEE_THE_SOLUTION):
            return tr("✗ That was not it.")
        if verdict.status == WRONG:
            return tr("✗ Not yet.")
        noted = tr("Your answer is noted.")
        if question.note.worth and question.is_handed_to_a_teacher:
            return f"{noted} {tr('Your teacher will read it once you hand in your work.')}"
        return noted

    def _reason(self, verdict: Verdict) -> str:
        """A prediction's reason names its mistakes, so until the solution they are only counted."""
        is_secret = not (self.question.is_played or self.question.allows(May.SEE_THE_SOLUTION))
        if verdict.mistakes and is_secret:
            return tr("{n:,} {n:cell is|cells are} wrong.", n=verdict.mistakes.cells)
        return verdict.reason

    def _solution_text(self, solution: Value) -> str:
        question = self.question
        if not isinstance(solution, Board):
            return tr("The right answer: {text}", text=solution_in_brief(question.task, solution))
        if question.is_played:
            return tr("The dots are one solution.")
        if self.given is not None:
            return tr("○ is a missing cell, and × one too many.")
        if not solution.population:
            return tr("The right answer: {text}", text=tr("No cell is alive"))
        return tr("The circles are the solution.")

    def _framed_text(self, cell: Cell) -> str:
        question = self.question
        if question.drawn and question.drawn.is_next_generation:
            return tr("The framed cell: {reason}", reason=cell_text(question.board, *cell))
        return tr("The framed cell is one of the mistakes.")

    def more_text(self) -> str:
        """The explanation, or else the hint. A sentence is never wrong: its hint comes at once."""
        question = self.question
        note = question.note
        is_a_sentence = question.task.shape is AnswerShape.TEXT
        if question.stage is Stage.IN_A_TEST:
            return tr("This is a test: you can change any answer until you hand in.")
        if question.allows(May.SEE_THE_SOLUTION):
            return explanation_text(note)
        if is_a_sentence or question.allows(May.SEE_THE_HINT):
            return hint_text(note)
        return ""

    def labels(self) -> tuple[tuple[str, str], ...]:
        """The buttons that say more than usual here."""
        task = self.question.task
        labels = {}
        if self._passing_costs:
            labels["skip"] = tr("Pass, without its points")
        if not task.is_marked or task.shape is AnswerShape.TEXT:
            labels["check"] = tr("Confirm")
        return tuple(labels.items())

    def tools(self) -> tuple[str, ...]:
        question = self.question
        if not (question.drawn and question.allows(May.CHANGE)):
            return ()
        if question.is_played:
            return ("pencil", "eraser", "undo", "clear", "select", "why")
        return ("pencil", "eraser", "undo", "clear")

    def _answering_buttons(self) -> list[str]:
        question = self.question
        buttons = ["reveal"] if self.can_reveal else []
        if self.refusal is Refusal.NOTHING_GIVEN or question.stage is Stage.IN_A_TEST:
            buttons.append("check_empty")
        if question.allows(May.RETRY):
            buttons.append("retry")
        if question.allows(May.CHECK):
            buttons.append("check")
        return buttons

    def buttons_in_a_lesson(self) -> tuple[str, ...]:
        """The last is the one to press. At the projector it is what a remote's Next does."""
        buttons = self._answering_buttons()
        if self.question.allows(May.GO_ON):
            return ("back", *buttons, "next")
        waits_for_a_check = self.given is not None and self.question.allows(May.CHECK)
        if self.is_projected and not waits_for_a_check:
            others = [button for button in buttons if button != "reveal"]
            if self.can_reveal:
                return ("back", "skip", *others, "reveal")
            return ("back", *others, "next")
        return ("back", "skip", *buttons)

    def buttons_aside(self) -> tuple[str, ...]:
        """For a prediction in Explore, and for a question that its author tries."""
        question = self.question
        buttons = self._answering_buttons()
        if question.note.id == PRACTICE:
            buttons.insert(0, "practise")
        if question.stage is not Stage.CONFIRMED:
            return ("close", *buttons)
        if self.given is not None and question.task.with_solution(self.given) != question.task:
            buttons.insert(0, "keep_example")
        return (*buttons, "close")
