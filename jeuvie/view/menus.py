"""The menu bar: names from the command table. A menu is filled when it is opened."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from typing import TYPE_CHECKING, Sequence, Tuple, Union

from jeuvie.i18n import LANGUAGES, Message, tr
from jeuvie.render.theme import THEMES
from jeuvie.view.actions import open_lesson
from jeuvie.view.commands import TEXT_SIZES
from jeuvie.view.held import Flag
from jeuvie.view.shortcuts import spelled

if TYPE_CHECKING:
    from jeuvie.view.window import Window

# Names separated by spaces, with "-" for a line; or a submenu.
Entry = Union[str, Tuple[Message, str]]

MENUS: Sequence[tuple[Message, Sequence[Entry]]] = (
    (
        Message("File"),
        [
            "new open open_file open_clipboard - save save_as save_board save_file -",
            "export - quit",
        ],
    ),
    (
        Message("Edit"),
        [
            "undo redo - cut copy paste select_all - fill erase turn mirror flip - random clear -",
            (Message("Tool"), "pencil eraser select wand why"),
        ],
    ),
    (
        Message("Simulation"),
        [
            "play step step_back to_start to_end go_to - faster slower -",
            "two_phases pause_settled - predict practise",
        ],
    ),
    (
        Message("View"),
        [
            "zoom_in zoom_out fit follow - grid counts fates axes_xy axes_rows - project -",
            (Message("Theme"), " ".join(f"theme_{name}" for name in THEMES)),
            (Message("Text size"), " ".join(f"text_{size}" for size in TEXT_SIZES)),
            (Message("Language / Langue"), " ".join(f"language_{code}" for code in LANGUAGES)),
        ],
    ),
    (
        Message("Lesson"),
        [
            "lessons - note add_chapter",
            (
                Message("This chapter"),
                "rename_chapter duplicate_chapter delete_chapter chapter_up chapter_down",
            ),
            "trim_start trim_end keep_view - return - check",
        ],
    ),
    (Message("Help"), ["help about"]),
)


class Menu(tk.Menu):
    def __init__(self, parent: tk.Menu, window: Window, entries: Sequence[Entry]) -> None:
        super().__init__(parent, tearoff=False, postcommand=self._prepare, relief="solid", bd=1)
        self._window, self._entries = window, entries
        self._commands: dict[int, tuple[str, Flag]] = {}

    def _prepare(self) -> None:
        if self.index("end") is None:
            for entry in self._entries:
                if isinstance(entry, str):
                    for name in entry.split():
                        self._add(name)
                else:
                    self.add_cascade(label=str(entry[0]), menu=Menu(self, self._window, entry[1:]))
        for index, (name, ticked) in self._commands.items():
            command = self._window.commands[name]
            self.entryconfigure(index, state="normal" if command.enabled() else "disabled")
            ticked.set(bool(command.checked and command.checked()))

    def _add(self, name: str) -> None:
        if name == "-":
            self.add_separator()
        elif name == "lessons":
            self._add_lessons()
        else:
            command, ticked = self._window.commands[name], Flag(self)
            run, keys = partial(self._window.run, name), spelled(command.keys)
            if command.checked:
                self.add_checkbutton(
                    label=command.label, command=run, accelerator=keys, variable=ticked
                )
            else:
                self.add_command(label=command.label, command=run, accelerator=keys)
            self._commands[self.index("end") or 0] = name, ticked

    def _add_lessons(self) -> None:
        from jeuvie.content.lessons import LESSONS

        for index, lesson in enumerate(LESSONS):
            label = tr("Lesson {number}: {title}", number=index + 1, title=lesson.name)
            self.add_command(label=label, command=partial(open_lesson, self._window, index))


def menu_bar(window: Window) -> tk.Menu:
    bar = tk.Menu(window.root, tearoff=False, bd=0)
    for title, entries in MENUS:
        bar.add_cascade(label=str(title), menu=Menu(bar, window, entries))
    return bar
