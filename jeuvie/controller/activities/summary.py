"""The summary of a lesson: whether it is handed in, its mark, and a line for each question."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from jeuvie.controller.activities.activity import Activity, Banner, Scope, Stack
from jeuvie.controller.lesson.score import earned_by, mark_text, points_text
from jeuvie.controller.workspace import Workspace
from jeuvie.errors import excerpt
from jeuvie.i18n import tr
from jeuvie.model.lesson.chapter import Place
from jeuvie.model.lesson.markup import escaped

if TYPE_CHECKING:
    from jeuvie.controller.lesson.attempt import Attempt


class SummaryLine(NamedTuple):
    """One question in the summary."""

    place: Place
    question: str
    state: str
    points: str


class Summary(Activity):
    """What was done and what is left."""

    pane = "lesson"

    def __init__(self, workspace: Workspace, attempt: Attempt) -> None:
        super().__init__(workspace, workspace.session.document)
        self.attempt = attempt

    @property
    def makes_way(self) -> Scope:
        return Scope.PLACE

    @property
    def shows_board(self) -> bool:
        return False

    @property
    def deliberate(self) -> tuple[str, ...]:
        return ("click_at_cursor", "hand_in", "gallery")

    def go(self, later: bool, stack: Stack) -> None:
        if not later:
            stack.pop()

    @property
    def lines(self) -> list[SummaryLine]:
        """A question's words may answer an earlier one: they wait for the pupil to get there."""
        attempt = self.attempt
        lesson = attempt.lesson
        lines = []
        is_reached = True
        for number, (task, place) in enumerate(lesson.tasks.items(), 1):
            is_seen = is_reached or task in attempt.work.answers
            words = lesson.notes[place].words if is_seen else lesson.title_of(place.chapter)
            line = SummaryLine(place, f"{number}. {excerpt(words, 200)}", "", "")
            if not self.display.projecting:
                earned = earned_by(attempt, task)
                line = line._replace(state=f"{earned.sign} {earned.why}")
            if attempt.counts:
                line = line._replace(points=points_text(attempt, task))
            lines.append(line)
            is_reached = is_reached and attempt.is_settled(task)
        return lines

    def banner(self) -> Banner:
        attempt = self.attempt
        is_over = attempt.is_test or attempt.left
        heading = attempt.heading(tr("Where am I?") if is_over else tr("End of the lesson."))
        if not (attempt.counts and attempt.lesson.tasks):
            text = "" if self.display.projecting else self._left_text()
            return Banner(text, "", ("back", "gallery"), heading)
        mark = mark_text(attempt) if attempt.is_begun and not attempt.is_test else ""
        if attempt.is_handed_in:
            again = (("hand_in", tr("Write the file again…")),)
            buttons = ("back", "hand_in", "gallery")
            return Banner(escaped(self._handed_in_text()), mark, buttons, heading, labels=again)
        text = tr("Your work is not handed in yet.")
        buttons = ("back", "gallery", "hand_in")
        return Banner(text, mark, buttons, heading, more=self._left_text())

    def _handed_in_text(self) -> str:
        if self.attempt.file:
            path = self.attempt.file
            return tr("Your work is in “{path}”. Give that file to your teacher.", path=path)
        return tr("Your work was written to a file, for you to give to your teacher.")

    def _left_text(self) -> str:
        total = len(self.attempt.lesson.tasks)
        left = len(self.attempt.left)
        if not left:
            return tr("You have been through every question.") if total else ""
        said = tr("{n} {n:question is|questions are} left, out of {total}.", n=left, total=total)
        return f"{said} {tr('Choose a line to go to its question.')}"
