"""The board beside a copy of it, in which a cell, the rule or the edges are changed."""

from __future__ import annotations

from tkinter import ttk

from jeuvie.controller.dialogs.comparing import Comparing
from jeuvie.errors import JeuvieError
from jeuvie.i18n import tr
from jeuvie.view.dialogs.dialog import Dialog
from jeuvie.view.dialogs.prompts import TkPrompts
from jeuvie.view.widgets.form import FormView
from jeuvie.view.widgets.pair import PairView
from jeuvie.view.widgets.screen import room_for
from jeuvie.view.widgets.updating import set_enabled


class ComparisonDialog(Dialog):
    def __init__(self, prompts: TkPrompts, comparing: Comparing) -> None:
        super().__init__(prompts.root, prompts.style, tr("Compare…"))
        self._prompts, self._comparing = prompts, comparing
        fields = FormView(self.body, self.style, comparing.form, self._restart)
        fields.pack(anchor="w")
        self.controls = fields.controls
        hint = tr("Click a cell to change it in the copy.")
        ttk.Label(self.body, text=hint, style="Muted.TLabel").pack(anchor="w", pady=self.style.gap)
        size = room_for(self.root, self.style, (60, 24), 16)
        self.pair = PairView(self.body, self.style, size, comparing)
        self.pair.pack(fill="both", expand=True)
        self.button(tr("Close"), self.close)
        self._exporter = self.button(tr("Export (GIF)…"), self._export, side="left")
        comparing.changed = self._refresh
        self._restart()
        self.present(self.controls["rule"])

    def _restart(self) -> None:
        try:
            self._comparing.restart()
            self.complain("")
        except JeuvieError as error:
            self.complain(str(error))

    def _refresh(self) -> None:
        self.pair.refresh()
        set_enabled(self._exporter, self._comparing.last)

    def _export(self) -> None:
        path = self._prompts.ask_target(tr("comparison"), "GIF", ".gif")
        if path:
            self._comparing.export(path, self.style.theme)

    def close(self) -> None:
        self._comparing.close()
        super().close()
