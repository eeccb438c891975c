"""A dialog's form without its widgets: rows of fields, and what has been entered in them."""

from __future__ import annotations

from typing import Any, Mapping, NamedTuple, Tuple

from jeuvie.i18n import Message
from jeuvie.model.life.boards.board import MAX_GENERATIONS
from jeuvie.text import whole_number


class Field(NamedTuple):
    """A list if it has `choices`, else a tick box if its value is a boolean, else some text."""

    name: str
    value: object
    text: str = ""  # Comes after it.
    choices: Mapping[Any, object] | None = None
    lines: int = 0  # For text that is more than a number.


Rows = Mapping[str, Tuple[str, "list[Field]"]]  # By name: a label, and what follows it.


class Form:
    def __init__(self, rows: Rows) -> None:
        self.rows = rows
        self.values: dict[str, Any] = {f.name: f.value for _, row in rows.values() for f in row}

    @property
    def shown_rows(self) -> list[str]:
        return list(self.rows)

    def set(self, name: str, value: object) -> None:
        self.values[name] = value

    def _is_blank(self, name: str) -> bool:
        return str(self.values[name]).strip().lower() in ("", "auto")

    def _number(self, name: str, what: Message, least: int, most: int = MAX_GENERATIONS) -> int:
        return whole_number(str(self.values[name]), what, least, most)
