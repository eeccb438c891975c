"""What the controller may ask of whoever shows it. Answers come back through callbacks."""

from __future__ import annotations

from pathlib import Path
from typing import Callable, NamedTuple, Protocol, Sequence

from jeuvie.model.life.boards.board import Board

Action = Callable[[], object]


class PromptChoice(NamedTuple):
    """One answer that the user can pick in a question, and what picking it does."""

    label: str
    action: Action
    picture: Board | None = None


class Prompts(Protocol):
    """The ways to tell the user something or to ask them, without knowing about windows."""

    def tell(self, text: str) -> None: ...

    def tell_aside(self, text: str) -> Action:
        """Tell it without taking the keyboard from another program. The action takes it away."""

    def is_asking(self) -> bool:
        """Whether a dialog is open."""

    def choose(
        self, text: str, options: Sequence[PromptChoice], cancel: str = "", is_risky: bool = False
    ) -> None:
        """Ask the user to pick an option.

        Doing nothing is offered too, as `cancel` or "Cancel". If `is_risky`, Enter takes it.
        """

    def ask_text(self, title: str, label: str, initial: str, use: Callable[[str], object]) -> None:
        """Ask for a line of text. If `use` raises JeuvieError, the user may type again."""

    def ask_target(
        self,
        name: str,
        kind: str,
        extension: str,
        reading: Sequence[str] = (),
        work: str | None = None,
    ) -> Path | None:
        """Ask where to write a file, or None if the user cancels.

        It is one that `check_output` allows, given `reading` and `work`.
        """

    def clipboard(self) -> str: ...

    def set_clipboard(self, text: str) -> None: ...
