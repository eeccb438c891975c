"""The mistakes of a file, gathered so that its author reads them all at once."""

from __future__ import annotations

from contextlib import contextmanager
from typing import Iterator

from jeuvie.errors import JeuvieError
from jeuvie.formats.lines import at_line
from jeuvie.i18n import Message

_MOST_SHOWN = 20
_MOST_SOUGHT = 200  # With more, it is hardly a lesson, and the reading stops.


class Mistakes(JeuvieError):
    """Those of a whole file, one a line and in order."""


class Problems:
    """What is wrong so far, by line."""

    def __init__(self) -> None:
        self._found: list[tuple[int, Message]] = []

    def __len__(self) -> int:
        return len(self._found)

    def add(self, line: int, problem: Message) -> None:
        self._found.append((line, problem))
        if len(self._found) >= _MOST_SOUGHT:
            self.raise_any()

    @contextmanager
    def at(self, line: int) -> Iterator[None]:
        """An error of the block is noted, and the reading goes on after the block."""
        try:
            yield
        except Mistakes:
            raise
        except JeuvieError as error:
            self.add(line, error.message)

    def raise_any(self) -> None:
        if not self._found:
            return
        in_order = sorted(self._found, key=lambda found: found[0])
        problems = [at_line(line, problem).message for line, problem in in_order]
        shown = problems[:_MOST_SHOWN]
        if len(problems) > _MOST_SHOWN:
            shown.append(Message("There are more mistakes further on."))
        error = Mistakes("")
        error.message = _one_a_line(shown)
        raise error


def _one_a_line(messages: list[Message]) -> Message:
    first, *others = messages
    if not others:
        return first
    return Message("{first}\n{others}", first=first, others=_one_a_line(others))
