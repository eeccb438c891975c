"""What the checking of programs adds to the terminal and to the window."""

from jeuvie.feature import Feature, TerminalCommand
from jeuvie.i18n import Message

PROGRAMS = Feature(
    commands={
        "exercise": TerminalCommand(
            "jeuvie.classroom.programs.cli.exercise:exercise",
            Message("write a starter folder for pupils"),
        ),
        "check": TerminalCommand(
            "jeuvie.classroom.programs.cli.check:check", Message("check pupils' code")
        ),
        "watch": TerminalCommand(
            "jeuvie.classroom.programs.cli.watch:watch",
            Message("run a pupil's program beside the real game"),
        ),
    },
    dialogs=["jeuvie.classroom.programs.view.commands:commands"],
)
