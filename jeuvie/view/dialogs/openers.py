"""The commands that open a dialog. Each is imported late, so that the window starts sooner."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Callable

from jeuvie.controller.activities.activity import Scope
from jeuvie.controller.activities.answer import Answering
from jeuvie.controller.activities.present import Present
from jeuvie.controller.app import App
from jeuvie.controller.commands import Commands
from jeuvie.controller.commands.command import Command, Table
from jeuvie.controller.session import Mode
from jeuvie.i18n import tr
from jeuvie.render.drawing.theme import THEMES
from jeuvie.view.dialogs.prompts import TkPrompts

if TYPE_CHECKING:
    from jeuvie.controller.dialogs.class_review import ClassReview
    from jeuvie.controller.dialogs.laboratory import Laboratory
    from jeuvie.controller.dialogs.program_review import ProgramReview


class Openers:
    def __init__(self, app: App, prompts: TkPrompts, commands: Callable[[], Commands]) -> None:
        self._app, self._prompts, self._commands = app, prompts, commands
        self._programs: ProgramReview | None = None
        self._lab: Laboratory | None = None
        self._review: ClassReview | None = None

    def table(self) -> Table:
        def paused(open_dialog: Callable[[], None]) -> Callable[[], None]:
            def run() -> None:
                self._app.player.pause()
                open_dialog()

            return run

        def has_board() -> bool:
            return self._app.session.mode is not Mode.LESSONS

        def may_experiment() -> bool:
            present = self._app.activities.find(Present)
            return not (present and present.attempt.is_test)

        session, lesson = self._app.session, Scope.LESSON
        # fmt: off
        return {
            "open": Command(tr("Open…"), paused(self._library), "Ctrl+o", menu="file 11"),
            "open_a_file": Command("", self._file),
            "export": Command(tr("Export…"), paused(self._export), "Ctrl+e Ctrl+p",
                              enabled=has_board, menu="file 22"),
            "hand_out": Command(tr("Hand out…"), paused(partial(self._export, for_pupils=True)),
                                scope=lesson, enabled=lambda: session.lesson.notes),
            "task": Command(tr("Question…"), paused(self._task), scope=lesson),
            "new_task": Command("", paused(partial(self._task, is_new=True)), scope=lesson),
            "about_lesson": Command(tr("Level and goals…"), paused(self._about_lesson),
                                    scope=lesson),
            "write_rule": Command(tr("Write the rule in sentences…"), paused(self._rule),
                                  scope=Scope.SURFACE,
                                  enabled=lambda: not session.board.rule.spread),
            "results": Command(tr("The class's answers…"), paused(self._results), scope=lesson,
                               enabled=lambda: session.lesson.tasks),
            "check_code": Command(tr("Check pupils' code…"), paused(self._check)),
            "laboratory": Command(tr("Laboratory…"), paused(self._laboratory), "Ctrl+l",
                                  enabled=may_experiment, menu="simulation 41"),
            "run_experiment": Command(tr("Run the experiment"), paused(lambda: self._laboratory(
                True, locked=not may_experiment())), enabled=lambda: session.document.state.note
                and session.document.state.note.experiment),
            "watch_code": Command(tr("Watch my program…"), paused(self._watch),
                                  menu="simulation 42"),
            "starter": Command(tr("Make a starter folder…"), paused(self._starter)),
            "get_starter": Command(tr("Get the starter folder…"), paused(self._notes_starter),
                                   enabled=lambda: session.document.state.note
                                   and session.document.state.note.starter),
            "help": Command(tr("Rules and shortcuts"), paused(self._help), "F1", menu="help 10"),
            "about": Command(tr("About jeuvie"), paused(self._about), menu="help 11"),
        }
        # fmt: on

    def _file(self) -> None:
        path = self._prompts.ask_file()
        if path:
            self._app.documents.open_file(str(path))

    def _library(self) -> None:
        from jeuvie.controller.dialogs.library_browser import LibraryBrowser
        from jeuvie.view.dialogs.library import LibraryDialog

        app = self._app
        LibraryDialog(
            self._prompts,
            LibraryBrowser(app.library, app.database, app.documents, app.jobs, app.prompts),
        )

    def _export(self, for_pupils: bool = False) -> None:
        from jeuvie.controller.dialogs.export_form import ExportForm, OnScreen
        from jeuvie.services.exports.lesson import LESSON
        from jeuvie.view.dialogs.export import ExportDialog

        session, display, activity = (
            self._app.session,
            self._app.display,
            self._app.activities.current,
        )
        theme = next(
            name for name, colours in THEMES.items() if colours is self._prompts.style.theme
        )
        selection = activity.editor.selection
        screen = OnScreen(
            theme,
            display.grid,
            display.overlays,
            display.visible,
            selection.rect if selection else None,
            display.staging.pace,
        )
        # At a question it is the document that is meant, not the answer being drawn.
        track = session.document if self._app.activities.find(Answering) else session.track
        form = ExportForm(
            session.name,
            track.state,
            screen,
            LESSON if for_pupils else None,
            self._app.settings.get("export", ""),
        )
        ExportDialog(self._prompts, self._app.jobs, form, session, self._app.remember)

    def _task(self, is_new: bool = False) -> None:
        from jeuvie.controller.dialogs.task_form import TaskForm
        from jeuvie.view.dialogs.task import edit_task

        session, selection = self._app.session, self._app.activities.current.editor.selection
        area = selection.rect if selection else self._app.display.visible
        edit_task(
            self._prompts,
            self._commands(),
            TaskForm(None if is_new else session.state.note, session.board, area),
            is_new,
        )

    def _about_lesson(self) -> None:
        from jeuvie.controller.dialogs.typed_form import AboutForm
        from jeuvie.view.dialogs.task import edit_about

        edit_about(self._prompts, self._commands(), AboutForm(self._app.session.lesson.about))

    def _rule(self) -> None:
        from jeuvie.view.dialogs.rule import RuleDialog

        board = self._app.activities.current.editor.last_drawn
        RuleDialog(self._prompts, self._commands(), self._app.jobs.timers, board)

    def _results(self) -> None:
        from jeuvie.controller.dialogs.class_review import ClassReview
        from jeuvie.view.dialogs.results import ResultsDialog

        self._review = self._review or ClassReview(
            self._app.session, self._app.jobs, self._app.library
        )
        ResultsDialog(self._prompts, self._commands(), self._app.jobs, self._review)

    def _check(self) -> None:
        from jeuvie.controller.dialogs.program_review import ProgramReview
        from jeuvie.view.dialogs.check import CheckDialog

        self._programs = self._programs or ProgramReview(self._app.jobs, self._app.library)
        CheckDialog(self._prompts, self._commands(), self._app.jobs, self._programs)

    def _laboratory(self, from_note: bool = False, locked: bool = False) -> None:
        from jeuvie.controller.dialogs.laboratory import Laboratory
        from jeuvie.view.dialogs.laboratory import LaboratoryDialog

        app = self._app
        self._lab = self._lab or Laboratory(app.jobs, lambda: app.activities.current.board)
        note = app.session.document.state.note
        dialog = LaboratoryDialog(self._prompts, self._commands(), app.jobs.timers, self._lab, note)
        if from_note:
            dialog.run_from_note(locked)

    def _watch(self) -> None:
        from jeuvie.view.dialogs.watch import ask_and_watch

        ask_and_watch(self._prompts, self._app.jobs, self._app.session.board)

    def _starter(self) -> None:
        from jeuvie.view.dialogs.starter import ask_for_starter

        ask_for_starter(self._prompts, self._app.jobs)

    def _notes_starter(self) -> None:
        from jeuvie.view.dialogs.starter import write_starter

        note = self._app.session.document.state.note
        assert note and note.starter
        write_starter(self._prompts, self._app.jobs, note.starter)

    def _help(self) -> None:
        from jeuvie.view.dialogs.help import show_help

        show_help(self._prompts, self._app.activities.current.board, self._commands().table)

    def _about(self) -> None:
        from jeuvie.view.dialogs.help import show_about

        show_about(self._prompts, self._app.library.database.path)
