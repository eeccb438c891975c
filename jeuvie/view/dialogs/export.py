"""Export: a form whose rows follow the kind of file, and a preview that follows the form."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from pathlib import Path
from tkinter import ttk
from typing import Sequence

from jeuvie.controller.dialogs.export_form import ExportForm
from jeuvie.controller.jobs import Job, Report
from jeuvie.controller.playback.film import Film
from jeuvie.controller.timing import Timer
from jeuvie.errors import JeuvieError
from jeuvie.i18n import Message, tr
from jeuvie.render.writers.pixels import picture_of
from jeuvie.services.exports.handing_out import kept_text, remarks_on_notes, write_and_keep
from jeuvie.services.exports.lesson import AS_TEXT, COPY, LESSON
from jeuvie.services.exports.request import Export, Preview, Request, Written
from jeuvie.view.dialogs.dialog import Dialog
from jeuvie.view.dialogs.host import Host
from jeuvie.view.widgets.form import FormView
from jeuvie.view.widgets.screen import screen_of
from jeuvie.view.widgets.tk_objects import Photo
from jeuvie.view.widgets.updating import set_enabled


class ExportDialog(Dialog):
    """The Export window: the form on the left, and what it would give on the right."""

    def __init__(self, host: Host) -> None:
        super().__init__(host.prompts.root, host.prompts.style, tr("Export…"))
        self._host = host
        self._jobs = host.app.jobs
        self._form = ExportForm(host.app)
        gap = self.style.gap
        self._timer = Timer(self._jobs.timers, self._start_preview)
        self._job: Job | None = None
        self._film = Film(self._jobs, self._show_picture)
        self._fields = fields = FormView(self.body, self.style, self._form, self._changed)
        fields.pack(side="left", anchor="n")
        self.controls = fields.controls
        side = ttk.Frame(self.body)
        side.pack(side="left", fill="both", expand=True, padx=(2 * gap, 0))
        self._canvas = tk.Canvas(side, background=self.style.theme.border, highlightthickness=0)
        self._canvas.pack()
        self.photo = Photo(self._canvas)
        self._picture = self._canvas.create_image(0, 0, image=self.photo)
        self.summary = ttk.Label(side, anchor="nw", text="\n\n")
        self.summary.pack(fill="both", expand=True, pady=(gap, 0))
        self._exporter = self.button(tr("Export…"), self._export, default=True)
        self.button(tr("Cancel"), self.close)
        self._changed()
        self.present(self.controls["kind"])

    def _changed(self) -> None:
        self._stop_preview()
        self._timer.start(0.12)
        self._fit_preview()

    def _fit_preview(self) -> None:
        """Size the preview. On a narrow screen it makes way for the form."""
        line = self.style.line
        self.update_idletasks()
        room = screen_of(self.root).width - self._fields.winfo_reqwidth() - 5 * line
        wanted = max(430, 22 * line)
        width = max(8 * line, min(room, wanted))
        height = 19 * line
        self._size = width, height
        self._canvas.configure(width=width, height=height)
        self._canvas.coords(self._picture, width // 2, height // 2)
        self.summary.configure(wraplength=width)
        self.event_generate("<<Resized>>")

    def _stop_preview(self) -> None:
        self._timer.cancel()
        self._film.stop()
        if self._job:
            self._job.cancel()

    def _start_preview(self) -> None:
        preview = self._form.export.preview
        size = self._size

        def work(report: Report) -> tuple[bytes, Preview | None]:
            if preview is None:
                return b"", None
            found = preview(request, report)
            return picture_of(found.drawing).preview(found.drawing.theme, *size), found

        try:
            request = self._form.request()
        except JeuvieError as error:
            self._refuse(error)
            return
        set_enabled(self._exporter, True)
        self._job = self._jobs.run(None, work, lambda done: self._show(*done), self._refuse)

    def _show(self, picture: bytes, preview: Preview | None) -> None:
        self.photo.blank()
        self.complain("")
        summary = preview.summary if preview else tr("This kind of file has no preview.")
        self.summary.configure(text=summary)
        if picture:
            self._show_picture(picture)
        if preview and preview.film:
            self._film.play(preview.film, self._size)
        if preview and preview.details:
            self._job = self._jobs.run(
                None, preview.details, lambda text: self.summary.configure(text=text), self._refuse
            )

    def _show_picture(self, picture: bytes) -> None:
        self.photo.configure(data=picture, format="ppm")

    def _refuse(self, error: JeuvieError) -> None:
        self._film.stop()
        self.photo.blank()
        self.summary.configure(text="")
        self.complain(error)
        set_enabled(self._exporter, False)

    def _export(self) -> None:
        app = self._host.app
        request = self._form.request()
        output = self._form.export
        stem, extension = self._form.file_name
        # Only the whole lesson may replace its own file.
        is_whole = output is AS_TEXT or (output is LESSON and not request[COPY])
        reading = [] if is_whole else [app.session.document.path]
        path = self._host.prompts.ask_target(stem, str(output.label), extension, reading)
        if path:
            app.remember(**self._form.settings)
            self.close()
            write_export(self._host, output, request, path, remarks_on_notes(output, request))

    def close(self) -> None:
        self._stop_preview()
        super().close()


def write_export(
    host: Host, export: Export, request: Request, path: Path, remarks: Sequence[Message] = ()
) -> None:
    """Write the file, and say so. The `remarks` are told with its own warnings."""
    app = host.app

    def done(written: Written) -> None:
        notice = Message("Written to “{path}”.", path=written.paths[0])
        if written.kept_as:
            notice = Message("{first} {second}", first=notice, second=kept_text(written))
        app.session.say(notice)
        if remarks or written.warnings:
            host.prompts.tell("\n".join(map(str, [*remarks, *written.warnings])))

    work = partial(write_and_keep, export, request, path, app.library)
    app.jobs.run(Message("Exporting…"), work, done, writes=True)
