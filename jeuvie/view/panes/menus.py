"""Menus, filled from the command table each time that they are opened."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from itertools import groupby
from typing import Any, Callable, Iterable, Iterator

from jeuvie.controller.commands.command import MENUS, CommandTable
from jeuvie.view.widgets.buttons import Controls
from jeuvie.view.widgets.shortcuts import accelerator
from jeuvie.view.widgets.tk_objects import Flag

_LINE = "-"


class Menu(tk.Menu):
    """A list of commands, each shown with its key, and greyed when it does not apply."""

    def __init__(
        self, parent: tk.Misc, controls: Controls, names: Callable[[], Iterable[str]]
    ) -> None:
        super().__init__(parent, tearoff=False, postcommand=self._fill, relief="solid", bd=1)
        self._controls = controls
        self._names = names
        self._ticks: dict[str, Flag] = {}

    def _fill(self) -> None:
        commands = self._controls.commands
        self.delete(0, "end")
        for name in self._names():
            if name == _LINE:
                self.add_separator()
                continue
            command = commands.table[name]
            entry: Any = {
                "label": command.label,
                "command": partial(self._controls.run, name),
                "accelerator": accelerator(command.keys),
                "state": "normal" if commands.enabled(name) else "disabled",
            }
            if command.checked:
                ticked = self._ticks[name] = self._ticks.get(name) or Flag(self)
                ticked.set(bool(command.checked()))
                self.add_checkbutton(variable=ticked, **entry)
            else:
                self.add_command(**entry)

    def drop_from(self, button: tk.Widget) -> None:
        self.tk_popup(button.winfo_rootx(), button.winfo_rooty() + button.winfo_height())


def _names_in(menu: str, controls: Controls, recent: Callable[[], CommandTable]) -> Iterator[str]:
    table = controls.commands.table
    table.update(recent())
    places = ((command.menu.split(), name) for name, command in table.items() if command.menu)
    ranked = sorted((int(rank), name) for (title, rank), name in places if title == menu)
    for index, (_, group) in enumerate(groupby(ranked, lambda entry: entry[0] // 10)):
        if index > 0:
            yield _LINE
        yield from (name for _, name in group)


def menu_bar(root: tk.Tk, controls: Controls, recent: Callable[[], CommandTable]) -> tk.Menu:
    """Build the bar. `recent` gives the commands that come and go: the files last opened."""
    bar = tk.Menu(root, tearoff=False, bd=0)
    taken = ""
    for name, message in MENUS.items():
        # With Alt, the first plain letter that no earlier menu has.
        title = str(message)
        letter = next(c for c in title.lower() if c.isascii() and c not in taken)
        taken += letter
        menu = Menu(bar, controls, partial(_names_in, name, controls, recent))
        bar.add_cascade(label=title, menu=menu, underline=title.lower().index(letter))
    return bar
