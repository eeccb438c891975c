"""A command: its words, its keys, its place in a menu, and when it applies."""

from __future__ import annotations

from typing import Callable, Dict, NamedTuple

from jeuvie.controller.activities.activity import Scope
from jeuvie.i18n import Message

MENUS = {
    "file": Message("File"),
    "edit": Message("Edit"),
    "simulation": Message("Simulation"),
    "view": Message("View"),
    "help": Message("Help"),
}


class Command(NamedTuple):
    """Something that the user can do. One with no label takes arguments, or is only a key."""

    label: str
    action: Callable[..., object]
    keys: str = ""  # Separated by spaces, such as "Ctrl+y Ctrl+Shift+z".
    scope: Scope = Scope.NOTHING
    enabled: Callable[[], object] = lambda: True
    checked: Callable[[], object] | None = None
    # Such as "edit 21": a line comes between the tens, and the units give the order.
    menu: str = ""
    # In Prepare's top bar: "prepare" for a button, "programs" for the list under Pupils' programs.
    bar: str = ""


CommandTable = Dict[str, Command]
Runner = Callable[..., None]  # Runs another command by its name, if it is enabled.


def switch(label: str, owner: object, attribute: str, menu: str, keys: str = "") -> Command:
    def toggle() -> None:
        setattr(owner, attribute, not getattr(owner, attribute))

    return Command(label, toggle, keys, checked=lambda: getattr(owner, attribute), menu=menu)
