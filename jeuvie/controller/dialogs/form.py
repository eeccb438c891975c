"""A dialog's form without its widgets: rows of fields, which follow what has been entered."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import Any, Callable, Iterable, Mapping, NamedTuple

from jeuvie.i18n import Message
from jeuvie.model.life.boards.board import MAX_GENERATIONS
from jeuvie.text import whole_number

MUTED = "Muted.TLabel"
ERROR = "Error.TLabel"
FLAT = "Flat.TButton"


class Field(NamedTuple):
    """One control of a form, described without any widget.

    It is a list if it has `choices`, and a button if it has an `action`.
    Otherwise it is a tick box if its value is a boolean, only words if it has none, or some text.
    """

    name: str
    value: object = None  # Until another is entered.
    text: str = ""  # Comes after it.
    choices: Mapping[Any, object] | None = None
    lines: int = 0  # For text that is more than a number.
    width: int = 0  # In letters, if it is not the usual one.
    action: Callable[[], str] | None = None  # It returns the name of the field to go on with.
    look: str = ""  # The style of its words, or of its button.


class Row(NamedTuple):
    """One line of a form: a label, and the fields beside it."""

    label: str
    fields: list[Field]
    shown: bool = True


def remark(name: str, text: object, look: str = MUTED) -> Row:
    """A row of words alone, which takes no room if there are none."""
    return Row("", [Field(name, text=str(text or ""), look=look)], shown=bool(text))


class Form(ABC):
    """What a dialog asks. A subclass yields its rows, anew each time something is entered."""

    def __init__(self, entered: Mapping[str, Any] | None = None) -> None:
        self.entered = dict(entered or {})  # It stays, even while its field is away.
        self.arrange()
        self._at_first = {**self.entered, **self.values}

    @abstractmethod
    def _rows(self) -> Iterable[Row]:
        """The rows as they are now. One may depend on the `values` of those before it."""

    def arrange(self) -> None:
        self.rows: list[Row] = []
        self.values: dict[str, Any] = {}
        for row in self._rows():
            self.rows.append(row)
            for field in row.fields:
                value = self.entered.get(field.name, field.value)
                is_offered = not field.choices or value in field.choices
                self.values[field.name] = value if is_offered else field.value

    def set(self, name: str, value: object) -> None:
        self.entered[name] = value
        self.arrange()

    @property
    def is_changed(self) -> bool:
        return {**self.entered, **self.values} != self._at_first

    def _number(self, name: str, what: Message, least: int, most: int = MAX_GENERATIONS) -> int:
        return whole_number(str(self.values[name]), what, least, most)


def is_blank(value: object) -> bool:
    return str(value).strip().lower() in ("", "auto")
