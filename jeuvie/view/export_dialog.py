"""What the export dialogs share: a form, and a preview that follows it. And the two small ones."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from pathlib import Path
from tkinter import ttk
from typing import TYPE_CHECKING, Callable, Mapping, TypeVar

from jeuvie.controller.jobs import Job, Report
from jeuvie.controller.timing import Timer
from jeuvie.errors import JeuvieError
from jeuvie.formats.pattern import WRITERS
from jeuvie.i18n import Message, tr
from jeuvie.model.lesson.run import Run
from jeuvie.render import pillow
from jeuvie.services import exports
from jeuvie.view.dialog import Dialog
from jeuvie.view.held import Photo
from jeuvie.view.widgets import Choice, Tick

if TYPE_CHECKING:
    from jeuvie.view.window import Window

_Value = TypeVar("_Value")


def write_file(window: Window, path: Path, write: Callable[[Report], object]) -> None:
    """In a job; then the banner says where the file is, and what `write` returned as a warning."""

    def done(result: object) -> None:
        warnings = [w for w in result if isinstance(w, Message)] if isinstance(result, list) else []
        window.app.session.say(Message("Written to “{path}”.", path=path))
        if warnings:
            window.prompts.error(" ".join(map(str, warnings)))

    window.app.jobs.run(Message("Exporting…"), write, done)


def export_board(window: Window) -> None:
    session, dialog = window.app.session, window.prompts.dialog(tr("Export the board…"))
    kinds = {".png": tr("PNG picture"), ".svg": tr("SVG drawing")}
    kinds.update({name: str(writer.label) for name, writer in WRITERS.items()})
    dialog.paragraph(tr("Format"))
    choice = Choice(dialog.body, kinds, lambda _: None)
    choice.pack(fill="x")

    def export() -> None:
        kind, writer = choice.value, WRITERS.get(choice.value)
        name = "GEN_INIT" if kind == "virus" else session.name
        path = window.prompts.ask_target(name, kinds[kind], writer.extension if writer else kind)
        run = Run.of(session.board, session.run.length - session.frame, session.generation)
        if path:
            dialog.close()
            write_file(window, path, lambda _: exports.write_board(path, run, session.name, writer))

    dialog.button(tr("Export…"), export, default=True)
    dialog.button(tr("Cancel"), dialog.close)
    dialog.present(choice)


def export_populations(window: Window) -> None:
    session = window.app.session
    path = window.prompts.ask_target(session.name, "CSV", ".csv")
    if path:
        write_file(window, path, partial(exports.write_populations, path, session.run))


class PreviewedDialog(Dialog):
    def __init__(self, window: Window, title: str) -> None:
        super().__init__(window.root, window.style, title)
        self.window, style = window, window.style
        self.form = ttk.Frame(self.body)
        self.form.pack(side="left", anchor="n")
        side = ttk.Frame(self.body)
        side.pack(side="left", fill="both", expand=True, padx=(3 * style.gap, 0))
        self.preview_size = 22 * style.line, 18 * style.line
        self._canvas = tk.Canvas(side, background=style.theme.border, highlightthickness=0)
        self._canvas.configure(width=self.preview_size[0], height=self.preview_size[1])
        self._canvas.pack()
        self._photo = Photo(self._canvas)
        self._canvas.create_image(
            self.preview_size[0] // 2, self.preview_size[1] // 2, image=self._photo
        )
        self.summary = ttk.Label(side, wraplength=self.preview_size[0], anchor="nw")
        self.summary.pack(fill="both", expand=True, pady=(style.gap, 0))
        self._timer = Timer(window.root, self._start_preview)
        self._job: Job | None = None
        self.exporter = self.button(tr("Export…"), self.export, default=True)
        self.button(tr("Cancel"), self.close)
        self.changed()

    def prepare_preview(self) -> Callable[[Report], tuple[bytes, str]]:
        """Read the form; return the work that gives the picture and the words under it."""
        raise NotImplementedError

    def export(self) -> None:
        raise NotImplementedError

    def row(self, label: str) -> ttk.Frame:
        row, gap = self.form.grid_size()[1], self.style.gap
        ttk.Label(self.form, text=label).grid(row=row, column=0, sticky="w", padx=(0, gap))
        frame = ttk.Frame(self.form)
        frame.grid(row=row, column=1, sticky="ew", pady=gap // 3)
        return frame

    def choice(self, row: ttk.Frame, names: Mapping[_Value, object]) -> Choice[_Value]:
        choice = Choice(row, names, lambda _: self.changed())
        choice.pack(side="left", fill="x", expand=True)
        return choice

    def field(self, row: ttk.Frame, value: object, after: str = "", width: int = 6) -> ttk.Entry:
        entry = ttk.Entry(row, width=width)
        entry.insert(0, str(value))
        entry.configure(validate="key", validatecommand=self.register(self.changed))
        entry.pack(side="left", fill="x", expand=width > 10)
        if after:
            ttk.Label(row, text=after).pack(side="left", padx=self.style.gap)
        return entry

    def tick(self, row: ttk.Frame, text: str, on: bool) -> Tick:
        tick = Tick(row, text, self.changed, on)
        tick.pack(side="left", padx=(0, 2 * self.style.gap), pady=self.style.gap // 3)
        return tick

    def changed(self) -> bool:
        """Returns True, which tells a field to accept what was typed."""
        if self._job:
            self._job.cancel()
        self._timer.start(0.12)
        return True

    def _start_preview(self) -> None:
        try:
            self._job = self.window.app.jobs.run(
                None, self.prepare_preview(), self._show, self._refuse
            )
        except JeuvieError as error:
            self._refuse(error)

    def _show(self, preview: tuple[bytes, str]) -> None:
        self._photo.configure(data=preview[0], format="ppm")
        self.summary.configure(text=preview[1])
        self.complain(str(pillow.gif_warning() or ""))
        self.exporter.state(["!disabled"])

    def _refuse(self, error: JeuvieError) -> None:
        self._photo.blank()
        self.summary.configure(text="")
        self.complain(str(error))
        self.exporter.state(["disabled"])

    def close(self) -> None:
        self.changed()
        self._timer.cancel()
        super().close()
