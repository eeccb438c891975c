"""Beside the board: the role, the words, the marks and the task of the note at this frame."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from tkinter import ttk

from jeuvie.controller.session import Session
from jeuvie.i18n import tr
from jeuvie.model.lesson.note import MAX_LABEL_LENGTH, ROLE_NAMES, Note
from jeuvie.view.widgets.buttons import CommandButton, Controls
from jeuvie.view.widgets.fields import DropDown, on_enter, on_typing, set_text, text_box
from jeuvie.view.widgets.updating import set_enabled


class NoteEditor(ttk.Frame):
    """The fields of the note in hand. Typing where there is no note makes one."""

    def __init__(self, parent: tk.Misc, controls: Controls, session: Session) -> None:
        super().__init__(parent)
        self._controls = controls
        self._session = session
        gap = controls.style.gap
        self.columnconfigure(0, weight=1)
        self._typing = object()  # All that is typed in one go is one undo.
        self._shown: object = None
        fields = ttk.Frame(self)
        fields.grid(sticky="ew")
        self.generation = self._field(fields, tr("Generation"), 4)
        self.role = DropDown(fields, ROLE_NAMES, partial(controls.run, "set_role"))
        self.role.configure(width=6)  # It takes the room that is left.
        self.role.pack(side="left", fill="x", expand=True, padx=(0, gap // 2))
        CommandButton(fields, controls, "task").pack(side="left")
        self._marks = 0
        on_enter(self.generation, self._move)
        self.text = text_box(self, controls.style, 3, width=10)
        self.text.grid(sticky="ew", pady=gap // 2)
        on_typing(self.text, self._write)
        tools = ttk.Frame(self)
        tools.grid(sticky="ew")
        for name in ("ring", "arrow"):
            CommandButton(tools, controls, name).pack(side="left", padx=(0, gap // 2))
        self.label = self._field(tools, tr("Label of the mark"), 4)
        self.label.pack(fill="x", expand=True, padx=0)
        on_enter(self.label, controls.take_focus)
        on_typing(self.label, lambda text: self._typed("label_mark", text[:MAX_LABEL_LENGTH]))
        for field in (self.generation, self.text, self.label):
            field.bind("<Escape>", lambda _: controls.take_focus())
            field.bind("<FocusIn>", lambda _: setattr(self, "_typing", object()))

    def _field(self, row: ttk.Frame, label: str, width: int) -> ttk.Entry:
        gap = self._controls.style.gap // 2
        ttk.Label(row, text=label).pack(side="left", padx=(0, gap))
        entry = ttk.Entry(row, width=width)
        entry.pack(side="left", padx=(0, gap))
        return entry

    def _typed(self, command: str, text: str) -> None:
        self._controls.commands.run(command, text, self._typing)

    def _write(self, text: str) -> None:
        self._shown = None  # What was refused or tidied is then shown as it is kept.
        self._typed("write_note", text)

    def _move(self) -> None:
        self._shown = None
        self._controls.run("move_note", self.generation.get())

    def _show_role(self, note: Note | None) -> None:
        if note and note.task:
            self.role.set(tr("Question"))
        else:
            self.role.show(note.role if note else None)
        set_enabled(self.role, self._controls.commands.enabled("set_role"))

    def refresh(self, dragging: bool) -> None:
        note = self._session.state.note
        generation = self._session.generation
        writable = self._controls.commands.enabled("write_note")
        if (note, generation, writable, dragging) != self._shown:
            self._shown = note, generation, writable, dragging
            set_text(self.text, note.text if note else "")
            set_text(self.generation, str(generation))
            set_text(self.label, note.marks[-1].label if note and note.marks else "")
            self.text.configure(state="normal" if writable else "disabled")
            set_enabled(self.generation, note and writable)
            marks = len(note.marks) if note else 0
            table = self._controls.commands.table
            set_enabled(self.label, marks and writable)
            self._show_role(note)
            is_marking = any(c and c() for c in (table["ring"].checked, table["arrow"].checked))
            if not dragging:  # By keyboard, the arrows are still drawing it.
                if marks > self._marks and is_marking:  # What is typed next is its label.
                    self.label.focus_set()
                self._marks = marks
