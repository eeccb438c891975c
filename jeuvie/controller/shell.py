"""What the controller may ask of whoever shows it. Answers come back through callbacks."""

from __future__ import annotations

from pathlib import Path
from typing import Callable, NamedTuple, Protocol, Sequence

from jeuvie.model.life.boards.board import Board

Action = Callable[[], object]


class Option(NamedTuple):
    label: str
    action: Action
    picture: Board | None = None


class Prompts(Protocol):
    def tell(self, text: str) -> None: ...

    def choose(
        self, text: str, options: Sequence[Option], cancel: str = "", is_risky: bool = False
    ) -> None:
        """Doing nothing is offered too, as `cancel` or "Cancel"; if `is_risky`, Enter takes it."""

    def ask_text(self, title: str, label: str, initial: str, use: Callable[[str], object]) -> None:
        """If `use` raises JeuvieError, the user is told and may type again."""

    def ask_target(
        self,
        name: str,
        kind: str,
        extension: str,
        reading: Sequence[str] = (),
        work: str | None = None,
    ) -> Path | None:
        """A file that `check_output` allows, given those last two."""

    def clipboard(self) -> str: ...

    def set_clipboard(self, text: str) -> None: ...
