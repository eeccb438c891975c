"""The commands that open a dialog. Each is imported late, so that the window starts sooner."""

from __future__ import annotations

from importlib import import_module
from typing import Callable

from jeuvie.controller.activities.activity import Scope
from jeuvie.controller.activities.present import Present
from jeuvie.controller.commands.command import Command, Table
from jeuvie.controller.session import Mode
from jeuvie.i18n import tr
from jeuvie.view.dialogs.host import Host


class Openers(Host):
    def table(self) -> Table:
        session, lesson, opens = self.app.session, Scope.LESSON, self._opener

        def note_has(what: str) -> Callable[[], object]:
            return lambda: getattr(session.document.state.note, what, None)

        def may_experiment() -> bool:
            present = self.app.activities.find(Present)
            return not (present and present.attempt.is_test)

        # fmt: off
        return {
            "open": Command(tr("Open…"), opens("library.LibraryDialog"), "Ctrl+o", menu="file 11"),
            "open_a_file": Command("", self._file),
            "export": Command(tr("Export…"), opens("export.ExportDialog"), "Ctrl+e Ctrl+p",
                              enabled=lambda: session.mode is not Mode.LESSONS, menu="file 22"),
            "hand_out": Command(tr("Hand out…"), self._hand_out, scope=lesson,
                                enabled=lambda: session.lesson.notes),
            "task": Command(tr("Question…"), opens("task.edit_task"), scope=lesson),
            "new_task": Command(tr("New question…"), opens("task.edit_task", is_new=True),
                                "Ctrl+Shift+t", lesson),
            "about_lesson": Command(tr("Level and goals…"), opens("task.edit_about"), scope=lesson),
            "write_rule": Command(tr("Write the rule in sentences…"), opens("rule.RuleDialog"),
                                  scope=Scope.SURFACE,
                                  enabled=lambda: not session.board.rule.spread),
            "results": Command(tr("The class's answers…"), opens("results.ResultsDialog"),
                               scope=lesson, enabled=lambda: session.lesson.tasks),
            "check_code": Command(tr("Check pupils' code…"), opens("check.CheckDialog")),
            "laboratory": Command(tr("Laboratory…"), opens("laboratory.LaboratoryDialog"), "Ctrl+l",
                                  enabled=may_experiment, menu="simulation 41"),
            "run_experiment": Command(tr("Run the experiment"), opens("laboratory.run_from_note"),
                                      enabled=note_has("experiment")),
            "watch_code": Command(tr("Watch my program…"), opens("watch.ask_and_watch"),
                                  menu="simulation 42"),
            "starter": Command(tr("Make a starter folder…"), opens("starter.ask_for_starter")),
            "get_starter": Command(tr("Get the starter folder…"), opens("starter.get_starter"),
                                   enabled=note_has("starter")),
            "help": Command(tr("Rules and shortcuts"), opens("help.show_help"), "F1",
                            menu="help 10"),
            "about": Command(tr("About jeuvie"), opens("help.show_about"), menu="help 11"),
        }
        # fmt: on

    def _opener(self, name: str, **options: bool) -> Callable[[], None]:
        """`name` is that of a module of this folder, then of what in it takes a `Host`."""
        module, attribute = name.split(".")

        def run() -> None:
            self.app.player.pause()
            getattr(import_module(f"jeuvie.view.dialogs.{module}"), attribute)(self, **options)

        return run

    def _hand_out(self) -> None:
        """The copies bear the lesson's name, so it needs one."""
        session, hand_out = self.app.session, self._opener("hand_out.HandOutDialog")
        if session.name:
            hand_out()
        else:
            self.app.documents.saving.save(session.document, hand_out)

    def _file(self) -> None:
        path = self.prompts.ask_file()
        if path:
            self.app.documents.open_file(str(path))
