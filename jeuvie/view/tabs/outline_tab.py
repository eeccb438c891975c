"""The tab for writing a lesson: its outline, and the note in hand."""

from __future__ import annotations

import tkinter as tk
from functools import lru_cache
from tkinter import ttk

from jeuvie.controller.activities.stack import Activities
from jeuvie.controller.lesson.outline import OutlineLine, outline
from jeuvie.controller.session import Session
from jeuvie.errors import JeuvieError
from jeuvie.i18n import tr
from jeuvie.view.panes.menus import Menu
from jeuvie.view.tabs.note_editor import NoteEditor
from jeuvie.view.widgets.buttons import CommandButton, Controls
from jeuvie.view.widgets.fields import on_enter, on_typing, set_text
from jeuvie.view.widgets.scrolling import choose_row, scrolled_list
from jeuvie.view.widgets.updating import set_enabled

# What each button does to the selected chapter, and to the selected note.
_ARRANGING = {
    "↑": ("chapter_up", "note_up"),
    "↓": ("chapter_down", "note_down"),
    "✕": ("delete_chapter", "delete_note"),
}

_MORE = (
    "duplicate_note",
    "choose_chapter",
    "-",
    "rename_chapter",
    "duplicate_chapter",
    "start_here",
    "end_here",
    "keep_view",
    "-",
    "borrow_chapter",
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
        self._activities = activities
        self._lines: list[OutlineLine] = []
        self._listed: object = None
        self._selected = -1
        self._emptied: object = None  # A second ✕ there must not take the whole chapter.
        self._chosen: OutlineLine | None = None  # A chapter and its first note share a place.
        self._timed: object = None  # The chapter whose minutes are shown, and those minutes.
        self._shortened = lru_cache(maxsize=2000)(self._shorten)
        gap = controls.style.gap // 2
        self.columnconfigure(0, weight=1)
        self.rowconfigure(0, weight=2)
        self.rowconfigure(3, weight=3)
        self._build_list().grid(row=0, sticky="nsew")
        self._build_adding_buttons().grid(row=1, sticky="ew", pady=gap)
        self._build_arranging_buttons().grid(row=2, sticky="ew")
        self.editor = NoteEditor(self, controls, session)
        self.editor.grid(row=3, sticky="nsew", pady=(gap, 0))

    def _build_list(self) -> tk.Widget:
        style = self._controls.style
        frame, self.list, _ = scrolled_list(
            self, show="tree", height=3, style="Outline.Treeview", columns=("aside",)
        )
        self.list.column("#0", width=style.line)
        self.list.column("aside", width=4 * style.line, stretch=False, anchor="e")
        self.list.tag_configure("chapter", font=style.font(1, "bold"))
        self.list.bind("<<TreeviewSelect>>", lambda _: self._go())
        self.list.bind("<Configure>", lambda _: self.after_idle(self._fit_list))
        self.list.bind("<ButtonRelease-1>", lambda _: self._controls.take_focus())
        self.list.bind("<Double-Button-1>", lambda _: self._rename())
        return frame

    def _build_adding_buttons(self) -> ttk.Frame:
        frame = ttk.Frame(self)
        labels = {
            "write_a_note": tr("+ Note"),
            "new_task": tr("+ Question"),
            "add_solution": tr("+ Solution"),
            "add_chapter": tr("+ Chapter"),
        }
        for column, (name, text) in enumerate(labels.items()):
            button = CommandButton(frame, self._controls, name, text=text)
            button.grid(row=0, column=column, sticky="ew", padx=1)
            frame.columnconfigure(column, weight=1)
            if name == "add_solution":
                button.configure(command=self._write_a_solution)
        return frame

    def _build_arranging_buttons(self) -> ttk.Frame:
        frame = ttk.Frame(self)
        controls = self._controls
        self._movers = {
            text: CommandButton(frame, controls, names[0], text=text)
            for text, names in _ARRANGING.items()
        }
        self.more = Menu(self, controls, lambda: _MORE)
        more = ttk.Button(frame, text=tr("More…"), command=lambda: self.more.drop_from(more))
        for button in (*self._movers.values(), more):
            button.pack(side="left", fill="x", expand=True, padx=1)
        gap = controls.style.gap // 2
        ttk.Label(frame, text=tr("Chapter:")).pack(side="left", padx=gap)
        self.minutes = ttk.Entry(frame, width=3)
        self.minutes.pack(side="left")
        ttk.Label(frame, text=tr("min")).pack(side="left", padx=(gap, 0))
        on_typing(self.minutes, self._type_minutes)
        on_enter(self.minutes, controls.take_focus)
        self.minutes.bind("<Escape>", lambda _: controls.take_focus())
        return frame

    def _type_minutes(self, text: str) -> None:
        """They count at once. What is refused gives way to the minutes that are kept."""
        self._timed = None
        self._controls.changed()
        try:
            self._controls.commands.run("set_minutes", text)
        except JeuvieError as error:
            self._session.say(error.message)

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

    def _rename(self) -> None:
        if self._chosen and self._chosen.is_chapter:
            self._controls.run("rename_chapter")

    def _fit_list(self) -> None:
        if not self.winfo_exists():
            return
        for index, line in enumerate(self._lines):
            self.list.item(str(index), text=self._text_of(line))
        for row in self.list.selection():
            self.list.see(row)

    def _text_of(self, line: OutlineLine) -> str:
        room = self.list.column("#0", "width") - 2 * self._controls.style.line
        if not self.list.winfo_ismapped():  # It has no width yet.
            room = self.winfo_screenwidth()
        if line.is_chapter:
            return self._shortened(line.text, "bold", room)
        return self._shortened(f"    {line.text}", "normal", room)

    def _shorten(self, text: str, weight: str, room: int) -> str:
        """The text, ended by an ellipsis if it is wider than that many pixels."""
        font = self._controls.style.font(1, weight)
        shown = text
        while text and (width := int(self.tk.call("font", "measure", font, shown))) > room:
            fitting = len(text) * max(room, 0) // width
            text = text[:fitting].rstrip()
            shown = f"{text}…"
        return shown

    def _state_of_list(self) -> object:
        return [
            (chapter.title, chapter.minutes, chapter.run.notes, chapter.run.first_generation)
            for chapter in self._session.lesson.chapters
        ]

    def refresh(self) -> None:
        if self._listed != self._state_of_list():
            self._fill_list()
        self._select_line()
        state = self._session.document.state
        timed = state.chapter, state.current.minutes
        if timed != self._timed:
            self._timed = timed
            set_text(self.minutes, str(state.current.minutes or ""))
        set_enabled(self.minutes, self._controls.commands.enabled("set_minutes"))
        self.editor.refresh(dragging=self._activities.current.drag is not None)

    def _fill_list(self) -> None:
        state = self._session.document.state
        self._listed = self._state_of_list()
        self._selected = -1
        was_on_a_note = self._movers["✕"].name == "delete_note"
        self._emptied = state.place if was_on_a_note and not state.note else None
        self._lines = outline(state.lesson)
        self.list.delete(*self.list.get_children())
        for index, line in enumerate(self._lines):
            tags = "chapter" if line.is_chapter else ""
            text = self._text_of(line)
            self.list.insert("", "end", str(index), text=text, values=[line.aside], tags=tags)
        self.event_generate("<<Refit>>")

    def _select_line(self) -> None:
        """Select the note in hand, or else its chapter. The arranging buttons act on that line."""
        state = self._session.document.state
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
            for text, (on_chapter, on_note) in _ARRANGING.items():
                is_chapter = self._lines[selected].is_chapter
                self._movers[text].name = on_chapter if is_chapter else on_note
