"""The errors that users are meant to read."""

from __future__ import annotations

from jeuvie.i18n import Message


class JeuvieError(Exception):
    """Bad input or a failed operation. `str()` names the cause in the user's language."""

    def __init__(self, template: str, /, **values: object) -> None:
        super().__init__(template)
        self.message = Message(template, **values)

    def __str__(self) -> str:
        return str(self.message)


class WrongCall(JeuvieError):
    """The command line itself is at fault."""


def excerpt(text: object, length: int = 40) -> str:
    """Users' text, short and on one line, to be quoted in a message."""
    line = " ".join(str(text)[: length * 4].split())
    return line if len(line) <= length else line[: length - 1] + "…"
