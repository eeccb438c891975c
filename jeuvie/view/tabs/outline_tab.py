"""The tab for writing a lesson: its outline, and the note in hand."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk

from jeuvie.controller.activities.stack import Activities
from jeuvie.controller.lesson.outline import OutlineLine, outline
from jeuvie.controller.session import Session
from jeuvie.i18n import tr
from jeuvie.view.panes.menus import Menu
from jeuvie.view.tabs.note_editor import NoteEditor
from jeuvie.view.widgets.buttons import CommandButton, Controls
from jeuvie.view.widgets.scrolling import choose_row, scrolled_list

# What each button does to the selected chapter, and to the selected note.
_ARRANGING = {
    "↑": ("chapter_up", "note_up"),
    "↓": ("chapter_down", "note_down"),
    "✕": ("delete_chapter", "delete_note"),
}


_MORE = (
    "rename_chapter",
    "duplicate_chapter",
    "start_here",
    "end_here",
    "keep_view",
    "about_lesson",
)


class OutlineTab(ttk.Frame):
    """The list of chapters and notes, the buttons that arrange them, and the note's editor."""

    def __init__(
        self, parent: tk.Misc, controls: Controls, session: Session, activities: Activities
    ) -> None:
        super().__init__(parent)
        self._controls = controls
        self._session = session
        gap = controls.style.gap
        self._activities = activities
        frame, self.list, _ = scrolled_list(self, show="tree", height=3, style="Outline.Treeview")
        frame.grid(sticky="nsew")
        self.list.tag_configure("chapter", font=controls.style.font(1, "bold"))
        self.rowconfigure(0, weight=1)
        self.columnconfigure(0, weight=1)
        self._arranging = ttk.Frame(self)
        self._arranging.grid(sticky="ew", pady=(gap // 2, 0))
        adding = ttk.Frame(self._arranging)
        adding.pack(side="top", fill="x", pady=(0, gap // 2))
        self._fill_with_adding_buttons(adding)
        self._movers = {
            text: CommandButton(self._arranging, controls, names[0], text=text)
            for text, names in _ARRANGING.items()
        }
        for button in self._movers.values():
            button.pack(side="left", fill="x", expand=True, padx=(0, gap // 4))
        self.more = Menu(self, controls, lambda: _MORE)
        more = ttk.Button(
            self._arranging, text=tr("More…"), command=lambda: self.more.drop_from(more)
        )
        more.pack(side="left", fill="x", expand=True)
        self.editor = NoteEditor(self, controls, session)
        self.editor.grid(sticky="ew", pady=(gap // 2, 0))
        self._lines: list[OutlineLine] = []
        self._listed: object = None
        self._selected = -1
        self._emptied: object = None  # A second ✕ there must not take the whole chapter.
        self._chosen: OutlineLine | None = (
            None  # A chapter and its first note are at the same place.
        )
        self.list.bind("<<TreeviewSelect>>", lambda _: self._go())
        self.list.bind("<Configure>", lambda _: self.after_idle(self._see_selected))
        self.list.bind("<ButtonRelease-1>", lambda _: controls.take_focus())
        self.list.bind("<Double-Button-1>", lambda _: self._rename())

    def _fill_with_adding_buttons(self, frame: ttk.Frame) -> None:
        labels = {
            "write_a_note": tr("+ Note"),
            "new_task": tr("+ Question"),
            "add_solution": tr("+ Solution"),
            "add_chapter": tr("+ Chapter"),
        }
        frame.columnconfigure((0, 1), weight=1, uniform="adding")
        for index, (name, text) in enumerate(labels.items()):
            button = CommandButton(frame, self._controls, name, text=text)
            button.grid(row=index // 2, column=index % 2, sticky="ew")
            if name == "add_solution":
                button.configure(command=self._write_a_solution)

    def _write_a_solution(self) -> None:
        self._controls.run("add_solution")
        self.editor.text.focus_set()

    def _go(self) -> None:
        # The event also follows our own selecting, by which time the lesson may have changed.
        for index in map(int, self.list.selection()):
            if index != self._selected and self._listed == self._state_of_list():
                self._chosen = self._lines[index]
                self._selected = -1
                self._controls.commands.run("go_to_place", self._chosen.place)

    def _see_selected(self) -> None:
        if self.winfo_exists():
            for row in self.list.selection():
                self.list.see(row)

    def _rename(self) -> None:
        if self._chosen and self._chosen.is_chapter:
            self._controls.run("rename_chapter")

    def _state_of_list(self) -> object:
        return [
            (c.title, c.run.notes, c.run.first_generation) for c in self._session.lesson.chapters
        ]

    def refresh(self) -> None:
        state = self._session.document.state
        if self._listed != self._state_of_list():
            self._listed = self._state_of_list()
            self._selected = -1
            was_on_a_note = self._movers["✕"].name == "delete_note"
            self._emptied = state.place if was_on_a_note and not state.note else None
            self._lines = outline(state.lesson)
            self.list.delete(*self.list.get_children())
            for index, line in enumerate(self._lines):
                text, tags = (line.text, "chapter") if line.is_chapter else (f"    {line.text}", "")
                self.list.insert("", "end", str(index), text=text, tags=tags)
            self.event_generate("<<Refit>>")
        # focus_get fails on a menu.
        is_typing = str(self.tk.call("focus")) == str(self.editor.text)
        if not (self._chosen and self._chosen.is_chapter) or state.frame or is_typing:
            self._chosen = None
        here = [n for n, line in enumerate(self._lines) if line.place.chapter == state.chapter]
        noted = [n for n in here if self._lines[n].place == state.place and not self._chosen]
        selected = noted[-1] if noted else here[0]
        if self._emptied == state.place and not self._chosen:
            self.list.selection_set(())
        elif selected != self._selected:
            self._selected = selected
            choose_row(self.list, selected)
            for text, button in self._movers.items():
                button.name = _ARRANGING[text][0 if self._lines[selected].is_chapter else 1]
        self.editor.refresh(dragging=self._activities.current.drag is not None)
