"""What course material adds to the terminal and to the window."""

from jeuvie.feature import Feature, TerminalCommand
from jeuvie.i18n import Message

DOCUMENTS = Feature(
    commands={
        "slides": TerminalCommand(
            "jeuvie.cli.exports:write", Message("make slides to present (.pptx or .pdf)")
        ),
        "sheet": TerminalCommand(
            "jeuvie.cli.exports:write", Message("make a sheet to print (.pdf, .docx or .png)")
        ),
    },
    exports=[
        "jeuvie.classroom.documents.exports:DECK",
        "jeuvie.classroom.documents.exports:WORKSHEET",
        "jeuvie.classroom.documents.exports:ON_PAPER",
    ],
)
