"""What marking adds to the terminal and to the window."""

from jeuvie.feature import Feature, TerminalCommand
from jeuvie.i18n import Message

MARKS = Feature(
    commands={
        "results": TerminalCommand(
            "jeuvie.classroom.marks.cli:results", Message("read what a class answered")
        ),
    },
    dialogs=["jeuvie.classroom.marks.view.commands:commands"],
)
