"""The window's commands that lead to a class's marks."""

from __future__ import annotations

from jeuvie.controller.activities.activity import Scope
from jeuvie.controller.commands.command import Command, CommandTable
from jeuvie.i18n import tr
from jeuvie.view.dialogs.host import Host

_HERE = "jeuvie.classroom.marks.view"


def commands(host: Host) -> CommandTable:
    return {
        "results": Command(
            tr("The class's answers…"),
            host.opener(f"{_HERE}.results:ResultsDialog"),
            scope=Scope.LESSON,
            enabled=lambda: host.app.session.lesson.tasks,
            bar="prepare",
        ),
    }
