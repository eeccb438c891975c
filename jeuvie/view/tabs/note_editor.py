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
from jeuvie.view.widgets.note_typing import NoteTyping
from jeuvie.view.widgets.updating import set_enabled, set_shown


class NoteEditor(ttk.Frame):
    """The fields of the note in hand. Typing where there is no note makes one."""

    def __init__(self, parent: tk.Misc, controls: Controls, session: Session) -> None:
        super().__init__(parent)
        self._controls = controls
        self._session = session
        self._gap = controls.style.gap // 2
        self._typing = object()  # All that is typed in one go is one undo.
        self._shown: object = None
        self._marks = 0
        self.columnconfigure(0, weight=1)
        self.rowconfigure(1, weight=1)
        self._build_settings().grid(row=0, sticky="ew")
        self.text = text_box(self, controls.style, 3, width=10)
        self.text.grid(row=1, sticky="nsew", pady=self._gap)
        on_typing(self.text, self._write)
        self._markup = NoteTyping(self.text, controls.style)
        self._label_row = self._build_label()
        self._label_row.grid(row=2, sticky="ew", pady=(0, self._gap))
        self._build_tools().grid(row=3, sticky="ew")
        for field in (self.generation, self.text, self.label):
            field.bind("<Escape>", lambda _: controls.take_focus())
            field.bind("<FocusIn>", lambda _: self._start_typing())

    def _build_settings(self) -> ttk.Frame:
        row = ttk.Frame(self)
        self.generation = self._field(row, tr("Generation"))
        on_enter(self.generation, self._move)
        self.role = DropDown(row, ROLE_NAMES, partial(self._controls.run, "set_role"))
        self.role.configure(width=6)  # It takes the room that is left.
        self.role.pack(side="left", fill="x", expand=True, padx=(0, self._gap))
        CommandButton(row, self._controls, "task").pack(side="left")
        return row

    def _build_label(self) -> ttk.Frame:
        """This row is only shown for a note that has a ring or an arrow."""
        row = ttk.Frame(self)
        self.label = self._field(row, tr("Label of the mark"))
        self.label.pack(fill="x", expand=True, padx=0)
        on_enter(self.label, self._controls.take_focus)
        on_typing(self.label, lambda text: self._typed("label_mark", text[:MAX_LABEL_LENGTH]))
        return row

    def _build_tools(self) -> ttk.Frame:
        row = ttk.Frame(self)
        for button in (
            ttk.Button(row, text=tr("Code"), command=self._markup.code),
            ttk.Button(row, text=tr("Bold"), command=self._markup.bold),
            CommandButton(row, self._controls, "ring"),
            CommandButton(row, self._controls, "arrow"),
        ):
            button.pack(side="left", padx=(0, self._gap))
        return row

    def _field(self, row: ttk.Frame, label: str) -> ttk.Entry:
        ttk.Label(row, text=label).pack(side="left", padx=(0, self._gap))
        entry = ttk.Entry(row, width=4)
        entry.pack(side="left", padx=(0, self._gap))
        return entry

    def _start_typing(self) -> None:
        self._typing = object()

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
        if (note, generation, writable, dragging) == self._shown:
            return
        self._shown = note, generation, writable, dragging
        marks = note.marks if note else ()
        set_text(self.text, note.text if note else "")
        self._markup.paint()
        self.text.configure(state="normal" if writable else "disabled")
        set_text(self.generation, str(generation))
        set_enabled(self.generation, note and writable)
        set_text(self.label, marks[-1].label if marks else "")
        set_enabled(self.label, marks and writable)
        set_shown(self._label_row, marks)
        self._show_role(note)
        if not dragging:  # By keyboard, the arrows are still drawing the mark.
            if len(marks) > self._marks and self._is_marking:
                self.label.focus_set()  # What is typed next is its label.
            self._marks = len(marks)

    @property
    def _is_marking(self) -> bool:
        table = self._controls.commands.table
        tests = table["ring"].checked, table["arrow"].checked
        return any(is_in_hand() for is_in_hand in tests if is_in_hand)
