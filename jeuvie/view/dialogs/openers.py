"""The window's commands that open a dialog: those of the core, then those of each feature."""

from __future__ import annotations

from jeuvie.controller.activities.activity import Scope
from jeuvie.controller.commands.command import Command, CommandTable
from jeuvie.controller.session import Mode
from jeuvie.feature import imported
from jeuvie.i18n import tr
from jeuvie.view.dialogs.host import Host

_HERE = "jeuvie.view.dialogs"


class Openers(Host):
    """The host of every dialog, with the commands that open them."""

    def of_the_features(self) -> CommandTable:
        from jeuvie.features import FEATURES  # Late: the first screen needs none.

        table: CommandTable = {}
        for feature in FEATURES:
            for name in feature.dialogs:
                table.update(imported(name)(self))
        return table

    def of_the_core(self) -> CommandTable:
        session = self.app.session
        return {
            "open": Command(
                tr("Open…"), self.opener(f"{_HERE}.library:LibraryDialog"), "Ctrl+o", menu="file 11"
            ),
            "open_a_file": Command("", self._open_a_file),
            "export": Command(
                tr("Export…"),
                self.opener(f"{_HERE}.export:ExportDialog"),
                "Ctrl+e Ctrl+p",
                enabled=lambda: session.mode is not Mode.LESSONS,
                menu="file 22",
            ),
            "hand_out": Command(
                tr("Hand out…"),
                self._hand_out,
                scope=Scope.LESSON,
                enabled=lambda: session.lesson.notes,
                bar="prepare",
            ),
            "task": Command(
                tr("Question…"), self.opener(f"{_HERE}.task:edit_task"), scope=Scope.LESSON
            ),
            "new_task": Command(
                tr("New question…"),
                self.opener(f"{_HERE}.task:edit_task", is_new=True),
                "Ctrl+Shift+t",
                Scope.LESSON,
            ),
            "about_lesson": Command(
                tr("Level and goals…"), self.opener(f"{_HERE}.task:edit_about"), scope=Scope.LESSON
            ),
            "choose_chapter": Command(
                tr("Move the note to another chapter…"),
                self.opener(f"{_HERE}.chapters:send_note"),
                scope=Scope.LESSON,
                enabled=lambda: session.state.note and len(session.lesson.chapters) > 1,
            ),
            "borrow_chapter": Command(
                tr("Bring in a chapter of another lesson…"),
                self.opener(f"{_HERE}.chapters:borrow_chapter"),
                scope=Scope.LESSON,
            ),
            "write_rule": Command(
                tr("Write the rule in sentences…"),
                self.opener(f"{_HERE}.rule:RuleDialog"),
                scope=Scope.BOARD_SETTINGS,
                enabled=lambda: session.board.rule.follows_neighbours,
            ),
            "help": Command(
                tr("Rules and shortcuts"),
                self.opener(f"{_HERE}.help:show_help"),
                "F1",
                menu="help 10",
            ),
            "about": Command(
                tr("About jeuvie"), self.opener(f"{_HERE}.help:show_about"), menu="help 11"
            ),
        }

    def _hand_out(self) -> None:
        """The copies bear the lesson's name, so it needs one."""
        hand_out = self.opener(f"{_HERE}.hand_out:HandOutDialog")
        if self.app.session.name:
            hand_out()
        else:
            self.app.documents.saving.save(self.app.session.document, hand_out)

    def _open_a_file(self) -> None:
        path = self.prompts.ask_file()
        if path:
            self.app.documents.open_file(str(path))
