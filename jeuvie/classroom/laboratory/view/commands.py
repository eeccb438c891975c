"""The window's commands that open the laboratory."""

from __future__ import annotations

from jeuvie.controller.commands.command import Command, CommandTable
from jeuvie.i18n import tr
from jeuvie.view.dialogs.host import Host

_HERE = "jeuvie.classroom.laboratory.view"


def commands(host: Host) -> CommandTable:
    def is_outside_a_test() -> bool:
        attempt = host.app.activities.attempt
        return not (attempt and attempt.is_test)

    def note_has_an_experiment() -> bool:
        note = host.app.session.document.state.note
        return note is not None and note.experiment is not None

    return {
        "laboratory": Command(
            tr("Laboratory…"),
            host.opener(f"{_HERE}.laboratory:LaboratoryDialog"),
            "Ctrl+l",
            enabled=is_outside_a_test,
            menu="simulation 41",
        ),
        "run_experiment": Command(
            tr("Run the experiment"),
            host.opener(f"{_HERE}.laboratory:run_from_note"),
            enabled=note_has_an_experiment,
        ),
    }
