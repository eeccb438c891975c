"""What the laboratory adds to the terminal and to the window."""

from jeuvie.feature import Feature, TerminalCommand
from jeuvie.i18n import Message

LABORATORY = Feature(
    commands={
        "experiment": TerminalCommand(
            "jeuvie.classroom.laboratory.cli:experiment",
            Message("run many boards, and see what became of them"),
        ),
    },
    dialogs=["jeuvie.classroom.laboratory.view.commands:commands"],
)
