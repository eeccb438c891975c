"""What the web page adds to the terminal and to the window."""

from jeuvie.feature import Feature, TerminalCommand
from jeuvie.i18n import Message

WEB = Feature(
    commands={
        "page": TerminalCommand(
            "jeuvie.cli.exports:write", Message("make one web page that plays it")
        ),
    },
    exports=["jeuvie.classroom.web.exports:WEB_PAGE"],
)
