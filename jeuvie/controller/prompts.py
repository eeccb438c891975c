"""What the controller may ask of whoever shows it. Answers come back through callbacks."""

from __future__ import annotations

from pathlib import Path
from typing import Callable, Protocol, Sequence, Tuple

Action = Callable[[], object]
Choice = Tuple[str, Action]


class Prompts(Protocol):
    def error(self, text: str) -> None: ...

    def choose(self, text: str, choices: Sequence[Choice], cancel: str = "") -> None:
        """Doing nothing is always offered as well, under the word `cancel` or "Cancel"."""

    def ask_text(self, title: str, label: str, initial: str, use: Callable[[str], object]) -> None:
        """If `use` raises JeuvieError, the user is told and may type again."""

    def ask_target(self, name: str, kind: str, extension: str) -> Path | None: ...
