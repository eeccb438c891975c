"""What the readers share: a text's lines, faults at a line, and what goes with a reading."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from jeuvie.errors import JeuvieError, excerpt
from jeuvie.i18n import Message
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.rules.rule import Rule

MAX_LINES = 300_000
TERMINAL_CODES = re.compile(r"\x1b(\[[0-9;?]*[A-Za-z]|c)|\f")


@dataclass
class Reading:
    """Goes with one file through the readers: what the user said of it, and their remarks."""

    alive: str | None = None  # The live symbol, when the user has named it.
    progress: Progress = None
    remarks: list[Message] = field(default_factory=list)  # How the file was interpreted.
    rule: Rule | None = None  # When the user has named it: its states can then be read.
    suffix: str = ""  # Of the file's name.

    def report(self, done: int, total: int) -> None:
        if self.progress:
            self.progress(done, total)


class WhichIsAlive(JeuvieError):
    """A grid's symbols do not tell which cells are alive, so the user must be asked.

    `readings` has the board for each symbol that could be the live one.
    """

    readings: dict[str, Board]


def lines_of(text: str) -> list[str]:
    """The lines of a text, without their ends or any invisible marks."""
    text = text.rstrip("\x1a\0")
    if "\0" in text:
        raise JeuvieError("This is not a text file, so it holds no pattern.")
    if max(text.count("\n"), text.count("\r")) > MAX_LINES:
        raise JeuvieError("The file has more than {most:,} lines.", most=MAX_LINES)
    if not text.isascii():
        text = re.sub("[\ufeff\u200b]", "", re.sub("[\xa0\u202f]", " ", text))
    if "\x1b" in text or "\f" in text:  # A program that cleared the screen, sent to a file.
        text = TERMINAL_CODES.sub("", text)
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return text.split("\n")


class _AtLine(JeuvieError):
    number: int
    problem: Message


def at_line(number: int, problem: Message) -> JeuvieError:
    error = _AtLine("")
    error.message = Message("Line {number}: {problem}", number=number, problem=problem)
    error.number = number
    error.problem = problem
    return error


def line_and_problem(error: JeuvieError) -> tuple[int, Message]:
    """What `at_line` was given. Any other error is about the first line."""
    return (error.number, error.problem) if isinstance(error, _AtLine) else (1, error.message)


def unexpected(number: int, text: str) -> JeuvieError:
    return at_line(number, Message("“{text}” has no meaning here.", text=excerpt(text)))
