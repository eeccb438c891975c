"""Which activity the user is in, and every way from one to another."""

from __future__ import annotations

from dataclasses import replace
from typing import Callable

from jeuvie.controller.activities.activity import FREE_BOARD, Activity, Scope
from jeuvie.controller.activities.answer import Answering, Question
from jeuvie.controller.activities.edit import Edit
from jeuvie.controller.activities.present import Present, Try
from jeuvie.controller.drawing.toolbox import Tool
from jeuvie.controller.lesson.answers import Answers
from jeuvie.controller.lesson.author import Author
from jeuvie.controller.session import Moment, Track
from jeuvie.controller.workspace import Workspace
from jeuvie.errors import JeuvieError
from jeuvie.i18n import Message, tr
from jeuvie.model.lesson.note import Note
from jeuvie.model.lesson.task import Predict
from jeuvie.model.lesson.variants import practice_board
from jeuvie.model.lesson.wording import heading_of
from jeuvie.model.life.patch import Cell


class Activities:
    """At the bottom is Edit or Present. The others go over it, and return to what they covered."""

    def __init__(self, workspace: Workspace, answers: Answers, offers_lesson: bool) -> None:
        self._workspace, self._session, self._answers = workspace, workspace.session, answers
        self.stack: list[Activity] = [Edit(workspace, offers_lesson)]
        self._bookmarks: list[Callable[[], None]] = []
        self._asked: object = None  # The moment whose question has been put.
        self._surface: object = None
        self.has_edited = True  # This document: then it is its author who presents it.
        workspace.session.followers.append(self._follow)

    @property
    def current(self) -> Activity:
        return self.stack[-1]

    @property
    def presenting(self) -> bool:
        return isinstance(self.stack[0], Present)

    @property
    def question(self) -> Answering | None:
        return self.current if isinstance(self.current, Answering) else None

    def allows(self, scope: Scope) -> bool:
        """A try or a question of the lesson can always be left for another place in it."""
        starts_a_try = (
            FREE_BOARD ^ Scope.HISTORY if isinstance(self.current, Present) else Scope.NOTHING
        )
        return scope in self.current.allows | starts_a_try | (
            Scope.PLACE if self.presenting else Scope.NOTHING
        )

    def prepare(self, scope: Scope) -> None:
        """Before a command that `allows` lets through."""
        at_the_end = self._session.frame == self._session.run.length
        drawing = scope & (Scope.CELLS | Scope.SURFACE)
        if isinstance(self.current, Present) and (drawing or (scope is Scope.LATER and at_the_end)):
            self.push(Try(self._workspace))
        elif scope is Scope.PLACE:
            self.return_to_base()
        elif drawing and self.question:
            self.question.rewind()

    def press(self, cell: Cell) -> None:
        if self._workspace.toolbox.tool is not Tool.WHY or self.current.editor.ghost:
            if self.current.board.contains(*cell) and isinstance(self.current, Present):
                self.push(Try(self._workspace))
            if self._workspace.toolbox.tool not in (Tool.SELECT, Tool.WAND):
                self.current.editor.selection = None  # Or its buttons would hide the usual ones.
            self.current.drag = self.current.press(cell)

    def _interrupt(self) -> None:
        self._workspace.player.pause()
        self.current.dismiss()
        self._stop_marking()

    def _stop_marking(self) -> None:
        if self._workspace.toolbox.tool in (Tool.RING, Tool.ARROW):
            self._workspace.toolbox.tool = Tool.PENCIL

    def push(self, activity: Activity) -> None:
        self._interrupt()
        if isinstance(activity, Answering) and Scope.CELLS in activity.allows:
            self._workspace.toolbox.tool = Tool.PENCIL  # Or a click might not draw the answer.
        self._bookmarks.append(self._workspace.display.bookmark())
        self.stack.append(activity)
        self._session.switch(activity.track)

    def pop(self) -> None:
        self._interrupt()
        self.stack.pop()
        self._session.switch(self.current.track)
        self._bookmarks.pop()()

    def return_to_base(self) -> None:
        while len(self.stack) > 1:
            self.pop()

    def begin(self, presenting: bool, moment: Moment | None = None) -> None:
        """Edit or Present, where we are; or in a document that has just been opened."""
        self.return_to_base()
        self._interrupt()
        session, self._asked = self._session, None
        if moment:
            session.document = Track(moment)
        self.has_edited |= not presenting
        session.document.locked = presenting
        self.stack = [Edit(self._workspace)]  # No question is put until the board is staged.
        session.switch(session.document)
        if moment or presenting:
            self._workspace.display.stage(session.state.current.staging)
        if presenting:
            self.stack = [Present(self._workspace)]
            self._follow()

    def keep_try(self) -> None:
        chapter = replace(
            self._session.state.current, title=tr("A try"), staging=self._workspace.display.staging
        )
        self.begin(presenting=False)
        Author(self._workspace).insert(chapter)
        self.begin(presenting=True)

    def _follow(self) -> None:
        current, session = self.current, self._session
        surface = current, session.state.chapter, session.board.bounds
        if surface != self._surface:
            current.editor.selection, self._surface = None, surface
            self._stop_marking()
        current.tools.wave_timer.cancel()
        if isinstance(current, Answering):
            current.follow()
        elif isinstance(current, Present) and session.track.moment is not self._asked:
            self._asked, question = session.track.moment, self._question_here()
            if question:
                task = session.lesson.task_id(session.state.place)
                given = self._answers.work.answers.get(task)
                answering = Answering(
                    self._workspace, question, given, lambda *a: self._answers.record(task, *a)
                )
                self.push(answering)
                if task in self._answers.statuses:
                    answering.check(again=False)

    def _question_here(self) -> Question | None:
        session, note = self._session, self._session.state.note
        if not (note and note.task):
            return None
        heading = heading_of(session.lesson, session.state.chapter)
        return Question(note, note.task, session.board, session.generation, heading)

    def try_as_pupil(self) -> None:
        question = self._question_here()
        if question:
            self.push(
                Answering(self._workspace, question._replace(heading=tr("As a pupil sees it")))
            )

    def predict(self, new_board: bool) -> None:
        if self.question and not self.question.is_in_lesson:
            self.pop()
        board, generation = self.current.board, self._session.generation
        if new_board:
            board, generation = practice_board(board.rule), 0
        self.push(
            Answering(
                self._workspace, Question(Note(""), Predict(), board, generation, tr("Prediction"))
            )
        )

    def take_census(self) -> None:
        from jeuvie.controller.activities.census import Census
        from jeuvie.services.laboratory.census import Remains, remains_of

        run = self._session.run
        origin = run.origin(self._session.frame)

        def done(remains: Remains | None) -> None:
            if remains is None:
                raise JeuvieError("It does not settle soon enough to tell.")
            self.push(Census(self._workspace, remains, run.generation(origin)))
            self._workspace.display.camera.fit(remains.board)

        self._workspace.player.pause()
        label = Message("Computing generations…")
        self._workspace.jobs.run(label, lambda job: remains_of(run.boards[origin], job), done)

    def go(self, later: bool, skipping: bool = False) -> None:
        """Next and Back, by key, button or remote. Next never passes over a verdict."""
        question, player = self.question, self._workspace.player
        if question and later and not skipping and question.awaits_verdict:
            question.check()
        elif question and later and not (skipping or question.verdict or question.warned):
            question.warned = True
            self._session.say(Message("This question has no answer yet. Press again to skip it."))
        elif question or (len(self.stack) == 1 and self._session.lesson.kind == "lesson"):
            if question:
                self.pop()
            if not question or question.is_in_lesson:
                self._leave_stop(later)
        elif isinstance(self.current, Try) and not (later or self._session.frame):
            self.pop()  # A remote may have no other key.
        elif Scope.TIME in self.current.allows:
            (player.step if later else player.step_back)()

    def _leave_stop(self, later: bool) -> None:
        player = self._workspace.player
        if player.neighbouring_stop(later):
            (player.next_stop if later else player.previous_stop)()
        elif not later:
            self._asked = None  # There is nothing before this question: it stays.
            self._follow()
