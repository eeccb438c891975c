"""The tab for a lesson: its outline, and what an author or a pupil can do with it."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk

from jeuvie.controller.activities.stack import Activities
from jeuvie.controller.lesson.answers import Answers
from jeuvie.controller.lesson.outline import Line, outline
from jeuvie.controller.session import Session
from jeuvie.i18n import tr
from jeuvie.view.panes.note_editor import NoteEditor
from jeuvie.view.widgets.buttons import CommandButton, Controls
from jeuvie.view.widgets.scrolling import choose_row, scrolled_list
from jeuvie.view.widgets.updating import set_shown

# What each button does to the selected chapter, and to the selected note.
_ARRANGING = {
    "↑": ("chapter_up", "note_up"),
    "↓": ("chapter_down", "note_down"),
    "✕": ("delete_chapter", "delete_note"),
}


class LessonTab(ttk.Frame):
    def __init__(
        self,
        parent: tk.Misc,
        controls: Controls,
        session: Session,
        activities: Activities,
        answers: Answers,
    ) -> None:
        super().__init__(parent)
        self._controls, self._session, gap = controls, session, controls.style.gap
        self._activities, self._answers = activities, answers
        frame, self.list, _ = scrolled_list(self, show="tree", height=3, style="Outline.Treeview")
        frame.grid(sticky="nsew")
        self.list.tag_configure("chapter", font=controls.style.font(1, "bold"))
        self.rowconfigure(0, weight=1)
        self.columnconfigure(0, weight=1)
        self._arranging = ttk.Frame(self)
        self._arranging.grid(sticky="ew", pady=(gap // 2, 0))
        for name, text in (("add_chapter", tr("+ Chapter")), ("write_a_note", tr("+ Note"))):
            CommandButton(self._arranging, controls, name, text=text).pack(
                side="left", fill="x", expand=True
            )
        self._movers = {
            text: CommandButton(self._arranging, controls, names[0], text=text)
            for text, names in _ARRANGING.items()
        }
        for button in self._movers.values():
            button.pack(side="left", padx=(gap // 4, 0))
        self.editor = NoteEditor(self, controls, session)
        self.editor.grid(sticky="ew", pady=(gap // 2, 0))
        self._for_class = [
            CommandButton(self, controls, name) for name in ("hand_in", "edit_lesson")
        ]
        for button in self._for_class:
            button.grid(sticky="ew", pady=(gap // 2, 0))
        self._lines: list[Line] = []
        self._listed: object = None
        self._selected = -1
        self._emptied: object = None  # A second ✕ there must not take the whole chapter.
        self._chosen: Line | None = None  # A chapter and its first note are at the same place.
        self.list.bind("<<TreeviewSelect>>", lambda _: self._go())
        self.list.bind("<Configure>", lambda _: self.after_idle(self._see_selected))
        self.list.bind("<ButtonRelease-1>", lambda _: controls.take_focus())
        self.list.bind("<Double-Button-1>", lambda _: self._rename())

    def _go(self) -> None:
        # The event also follows our own selecting, by which time the lesson may have changed.
        for index in map(int, self.list.selection()):
            if index != self._selected and self._listed == self._state_of_list():
                self._chosen, self._selected = self._lines[index], -1
                self._controls.commands.run("go_to_place", self._chosen.place)

    def _see_selected(self) -> None:
        for row in self.list.selection() if self.winfo_exists() else ():
            self.list.see(row)

    def _rename(self) -> None:
        if self._chosen and self._chosen.is_chapter:
            self._controls.run("rename_chapter")

    def _state_of_list(self) -> object:
        chapters = [
            (c.title, c.run.notes, c.run.first_generation) for c in self._session.lesson.chapters
        ]
        mode = self._activities.presenting, self._activities.has_edited
        return chapters, mode, dict(self._answers.statuses)

    def refresh(self) -> None:
        state, presenting = self._session.document.state, self._activities.presenting
        if self._listed != self._state_of_list():
            self._listed, self._selected = self._state_of_list(), -1
            was_on_a_note = self._movers["✕"].name == "delete_note"
            self._emptied = state.place if was_on_a_note and not state.note else None
            self._lines = outline(state.lesson, self._answers.statuses if presenting else None)
            self.list.delete(*self.list.get_children())
            for index, line in enumerate(self._lines):
                text, tags = (line.text, "chapter") if line.is_chapter else (f"    {line.text}", "")
                self.list.insert("", "end", str(index), text=text, tags=tags)
            for part in (self._arranging, self.editor):
                set_shown(part, not presenting)
            set_shown(self._for_class[0], presenting and state.lesson.tasks)
            # The editor shows the right answers: a pupil is not invited in.
            invites = self._activities.has_edited or not state.lesson.tasks
            set_shown(self._for_class[1], presenting and invites)
            self.event_generate("<<Refit>>")
        if not (
            self._chosen
            and self._chosen.is_chapter
            and not state.frame
            and self.focus_get() is not self.editor.text
        ):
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
