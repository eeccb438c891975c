"""The window's commands that are about pupils' programs."""

from __future__ import annotations

from jeuvie.controller.commands.command import Command, CommandTable
from jeuvie.i18n import tr
from jeuvie.view.dialogs.host import Host

_HERE = "jeuvie.classroom.programs.view"


def commands(host: Host) -> CommandTable:
    def note_has_a_starter() -> bool:
        note = host.app.session.document.state.note
        return note is not None and note.starter is not None

    return {
        "starter": Command(
            tr("Make a starter folder…"),
            host.opener(f"{_HERE}.starter:ask_for_starter"),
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
