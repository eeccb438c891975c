"""Export a strip of generations or worksheets, starting from the board shown."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from jeuvie.controller.jobs import Report
from jeuvie.i18n import Message, tr
from jeuvie.model.lesson.chapter import MAX_TITLE_LENGTH
from jeuvie.model.lesson.run import Run
from jeuvie.render import pillow
from jeuvie.render.clips import Clip
from jeuvie.render.sheet import MAX_GRIDS, MAX_VARIANTS, SheetPlan, pages, write_sheet
from jeuvie.text import whole_number
from jeuvie.view.export_dialog import PreviewedDialog, write_file

if TYPE_CHECKING:
    from jeuvie.view.window import Window


class SheetDialog(PreviewedDialog):
    def __init__(self, window: Window) -> None:
        pillow.require()
        super().__init__(window, tr("Sheet to print…"))
        session = window.app.session
        kinds = {True: tr("Worksheet, with its answers"), False: tr("Strip of generations")}
        self.worksheet = self.choice(self.row(tr("Kind")), kinds)
        self.heading = self.field(self.row(tr("Title")), session.state.current.title, width=20)
        self.length = self.field(self.row(tr("Generations")), 3)
        self.variants = self.field(self.row(tr("Different sheets")), 1)
        areas = {False: tr("The whole board"), True: tr("Fitted to the pattern")}
        self.fitted = self.choice(self.row(tr("Area")), areas)
        self.fitted.show(max(session.board.extent[2:]) > 20)
        self.extension = self.choice(self.row(tr("Format")), {".pdf": "PDF (A4)", ".png": "PNG"})
        self.present()

    def _plan(self) -> SheetPlan:
        session, worksheet = self.window.app.session, self.worksheet.value
        self.variants.state(["!disabled" if worksheet else "disabled"])
        length = whole_number(
            self.length.get(), Message("The number of generations"), 1, MAX_GRIDS - 1
        )
        variants = whole_number(
            self.variants.get(), Message("The number of sheets"), 1, MAX_VARIANTS
        )
        run = Run.of(session.board, 0, session.generation)
        clip = Clip(run, 0, length, 1, self.heading.get().strip()[:MAX_TITLE_LENGTH])
        return SheetPlan(clip, worksheet, variants if worksheet else 1, self.fitted.value)

    def prepare_preview(self) -> Callable[[Report], tuple[bytes, str]]:
        plan = self._plan()
        return lambda report: (
            next(pages(plan, report)).preview(self.preview_size[1]),
            tr("First page"),
        )

    def export(self) -> None:
        plan, window, extension = self._plan(), self.window, self.extension.value
        name = plan.clip.title or window.app.session.name
        path = window.prompts.ask_target(name, extension[1:].upper(), extension)
        if path:
            self.close()
            write_file(window, path, lambda report: write_sheet(path, plan, report))
