"""Hand out: its ways, and what the pupils will get, to be read before anything is written."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from tkinter import ttk

from jeuvie.controller.dialogs.hand_out_form import HandOutForm
from jeuvie.controller.lesson.proofreading import Cure, Point, Proofs, proofs_of, whereabouts
from jeuvie.errors import JeuvieError
from jeuvie.i18n import Message, tr
from jeuvie.model.lesson.chapter import Place
from jeuvie.view.dialogs.dialog import Dialog
from jeuvie.view.dialogs.export import write_export
from jeuvie.view.dialogs.host import Host
from jeuvie.view.widgets.form import FormView
from jeuvie.view.widgets.screen import screen_of
from jeuvie.view.widgets.updating import set_enabled

_WIDTH_IN_LINES = 44


class HandOutDialog(Dialog):
    """The form, then the notes that need the teacher's eye, each with its cures."""

    def __init__(self, host: Host) -> None:
        super().__init__(host.prompts.root, host.prompts.style, tr("Hand out…"))
        self._host = host
        self._session = host.app.session
        self._form = HandOutForm(self._session.name, host.app.settings)
        line = self.style.line
        self._width = min(_WIDTH_IN_LINES * line, screen_of(self.root).width - 5 * line)
        fields = FormView(self.body, self.style, self._form, self._proofread)
        fields.pack(anchor="w")
        self.controls = fields.controls
        ttk.Frame(self.body, width=self._width).pack()  # Its width does not follow its points.
        self._points = ttk.Frame(self.body)
        self._points.pack(fill="x")
        self._writer = self.button(tr("Hand out…"), self._write, default=True)
        self.button(tr("Close"), self.close)
        self.present(self.controls["way"])
        self._proofread()

    def _proofread(self) -> None:
        self.complain("")
        lesson = self._session.lesson
        work = partial(proofs_of, lesson, self._form.withholds(lesson))
        self._clear()
        self._host.app.jobs.run(Message("Checking…"), work, self._show)

    def _clear(self) -> None:
        set_enabled(self._writer, False)
        for widget in self._points.winfo_children():
            widget.destroy()

    def _show(self, proofs: Proofs) -> None:
        if not self.winfo_exists():
            return
        self._clear()
        set_enabled(self._writer, not proofs.faults)
        self._section(tr("To settle before you hand it out"), proofs.faults, "Error.TLabel")
        self._section(
            tr("Pupils will read these notes after a question. Does one give its answer?"),
            proofs.after_a_question,
        )
        self._section(tr("These choices have no right answer, and are not marked"), proofs.polls)
        self._section(tr("Pupils will not get these notes"), proofs.left_out)
        self.event_generate("<<Resized>>")

    def _section(self, heading: str, points: list[Point], look: str = "TLabel") -> None:
        if not points:
            return
        title = ttk.Label(self._points, text=heading, style="Strong.TLabel", wraplength=self._width)
        title.pack(anchor="w", pady=(2 * self.style.gap, 0))
        for point in points:
            self._point(point, look)

    def _point(self, point: Point, look: str) -> None:
        """Its words, with one cure beside them or several under them."""
        gap = self.style.gap
        ttk.Separator(self._points).pack(fill="x", pady=gap // 2)
        row = ttk.Frame(self._points)
        row.pack(fill="x")
        buttons = self._buttons(row, point)
        room = self._width
        if len(point.cures) > 1:
            buttons.pack(side="bottom", anchor="e")
        else:
            buttons.pack(side="right", anchor="n")
            room -= sum(button.winfo_reqwidth() + gap for button in buttons.winfo_children())
        where = whereabouts(self._session.lesson, point.place)
        ttk.Label(row, text=where, style="Muted.TLabel").pack(anchor="w")
        ttk.Label(row, text=point.text, style=look, wraplength=room - gap).pack(anchor="w")

    def _buttons(self, parent: tk.Misc, point: Point) -> ttk.Frame:
        frame = ttk.Frame(parent)
        actions = [(cure.label, partial(self._apply, cure)) for cure in point.cures]
        actions.append((tr("See it"), partial(self._go_to, point.place)))
        for label, action in actions:
            button = ttk.Button(frame, text=label, command=action)
            button.pack(side="left", padx=(self.style.gap, 0))
        return frame

    def _apply(self, cure: Cure) -> None:
        try:
            revised = cure.revised()
        except JeuvieError as error:
            self.complain(str(error))
            return
        self._host.run("revise", revised)
        self.controls["way"].focus_set()  # The button that has the focus is about to go.
        self._proofread()

    def _go_to(self, place: Place) -> None:
        self.close()
        self._host.run("go_to_place", place)

    def _write(self) -> None:
        form = self._form
        stem, extension = form.file_name
        reading = [self._session.document.path]
        path = self._host.prompts.ask_target(stem, str(form.export.label), extension, reading)
        if path:
            request = form.request(self._session.lesson)
            self.close()
            write_export(self._host, form.export, request, path)

    def close(self) -> None:
        """The choices are remembered even so: the teacher may only have left to mend a note."""
        self._host.app.remember(**self._form.settings)
        super().close()
