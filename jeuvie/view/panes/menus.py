"""The menu bar: names from the command table. A menu is filled when it is opened."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from typing import Sequence, Tuple, Union

from jeuvie.i18n import LANGUAGES, Message, tr
from jeuvie.render.drawing.theme import THEMES
from jeuvie.view.widgets.buttons import Controls
from jeuvie.view.widgets.shortcuts import spelled
from jeuvie.view.widgets.style import TEXT_SIZES
from jeuvie.view.widgets.tk_objects import Flag

# Names separated by spaces, with "-" for a line; or a submenu.
MenuItems = Sequence[Union[str, Tuple[Message, str]]]

# fmt: off
MENUS: Sequence[tuple[Message, MenuItems]] = (
    (Message("File"), ["new open save save_as export - quit"]),
    (Message("Edit"), [
        "undo redo - cut copy paste select_all - fill erase turn mirror flip - random clear -",
        (Message("Tool"), "pencil eraser select wand why")]),
    (Message("Simulation"), [
        "play step step_back to_start to_end go_to - faster slower -",
        "two_phases pause_settled - predict practise - census compare laboratory"]),
    (Message("View"), [
        "zoom_in zoom_out fit follow - grid counts fates axes_xy axes_rows - project -",
        (Message("Theme"), " ".join(f"theme_{name}" for name in THEMES)),
        (Message("Text size"), " ".join(f"text_{size}" for size in TEXT_SIZES)),
        (Message("Language / Langue"), " ".join(f"language_{code}" for code in LANGUAGES))]),
    (Message("Lesson"), [
        "lessons - edit_lesson present write_a_note",
        (Message("This chapter"),
         "rename_chapter duplicate_chapter - trim_start trim_end keep_view"),
        "- hand_in results - starter check_code watch_code"]),
    (Message("Help"), ["help about"]),
)
# fmt: on


class Menu(tk.Menu):
    def __init__(self, parent: tk.Menu, controls: Controls, items: MenuItems) -> None:
        super().__init__(parent, tearoff=False, postcommand=self._prepare, relief="solid", bd=1)
        self._controls, self._items = controls, items
        self._commands: dict[int, tuple[str, Flag]] = {}

    def _prepare(self) -> None:
        commands = self._controls.commands
        for item in self._items if self.index("end") is None else ():
            if isinstance(item, str):
                for name in item.split():
                    self._add(name)
            else:
                self.add_cascade(label=str(item[0]), menu=Menu(self, self._controls, item[1:]))
        for index, (name, ticked) in self._commands.items():
            checked = commands.table[name].checked
            self.entryconfigure(index, state="normal" if commands.enabled(name) else "disabled")
            ticked.set(bool(checked and checked()))

    def _add(self, name: str) -> None:
        if name == "-":
            self.add_separator()
        elif name == "lessons":
            from jeuvie.content.lessons import LESSONS

            for index, lesson in enumerate(LESSONS):
                label = tr("Lesson {number}: {title}", number=index + 1, title=lesson.name)
                self.add_command(
                    label=label, command=partial(self._controls.run, "open_lesson", index)
                )
        else:
            command, ticked = self._controls.commands.table[name], Flag(self)
            run, keys = partial(self._controls.run, name), spelled(command.keys)
            if command.checked:
                self.add_checkbutton(
                    label=command.label, command=run, accelerator=keys, variable=ticked
                )
            else:
                self.add_command(label=command.label, command=run, accelerator=keys)
            self._commands[self.index("end") or 0] = name, ticked


def menu_bar(root: tk.Tk, controls: Controls) -> tk.Menu:
    bar = tk.Menu(root, tearoff=False, bd=0)
    taken = ""
    for message, items in MENUS:
        # With Alt, the first plain letter that no earlier menu has.
        title = str(message)
        letter = next(c for c in title.lower() if c.isascii() and c not in taken)
        taken += letter
        menu = Menu(bar, controls, items)
        bar.add_cascade(label=title, menu=menu, underline=title.lower().index(letter))
    return bar
