"""The window's commands that are about pupils' programs."""

from __future__ import annotations

from jeuvie.controller.activities.activity import Scope
from jeuvie.controller.commands.command import Command, CommandTable
from jeuvie.i18n import tr
from jeuvie.view.dialogs.host import Host

_HERE = "jeuvie.classroom.programs.view"


def commands(host: Host) -> CommandTable:
    def note_has_a_starter() -> bool:
        note = host.app.session.document.state.note
        return note is not None and note.has_starter

    def note_has_an_exercise() -> bool:
        note = host.app.session.document.state.note
        return note is not None and bool(note.exercise)

    return {
        "starter": Command(
            tr("Make a starter folder…"),
            host.opener(f"{_HERE}.starter:ask_for_starter"),
            bar="programs",
        ),
        "own_exercise": Command(
            tr("Make an exercise from my solution…"),
            host.opener(f"{_HERE}.own_exercise:ask_for_solution"),
            bar="programs",
        ),
        "detach_exercise": Command(
            tr("Take the exercise off this note"),
            host.opener(f"{_HERE}.own_exercise:detach"),
            scope=Scope.LESSON,
            enabled=note_has_an_exercise,
            bar="programs",
        ),
        "check_code": Command(
            tr("Check pupils' code…"),
            host.opener(f"{_HERE}.check:CheckDialog"),
            bar="programs",
        ),
        "watch_code": Command(
            tr("Watch my program…"),
            host.opener(f"{_HERE}.watch:ask_and_watch"),
            menu="simulation 42",
            bar="programs",
        ),
        "get_starter": Command(
            tr("Get the starter folder…"),
            host.opener(f"{_HERE}.starter:get_starter"),
            enabled=note_has_a_starter,
        ),
    }
