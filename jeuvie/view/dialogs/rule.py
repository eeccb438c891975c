"""Writing a rule by filling in sentences, beside a board where it already runs."""

from __future__ import annotations

from contextlib import suppress
from tkinter import ttk

from jeuvie.controller.dialogs.rule_form import RuleForm
from jeuvie.controller.dialogs.rule_preview import RulePreview
from jeuvie.controller.timing import Timer
from jeuvie.errors import JeuvieError
from jeuvie.i18n import tr
from jeuvie.model.life.boards.surface import DEFAULT_SIZE
from jeuvie.model.life.rules.sentences import MAX_NAMED_STATES
from jeuvie.render.board.scene import Scene, cells_in
from jeuvie.render.drawing.shapes import Drawing
from jeuvie.render.writers.pixels import ppm_of
from jeuvie.view.dialogs.dialog import Dialog
from jeuvie.view.dialogs.host import Host
from jeuvie.view.widgets.form import FormView
from jeuvie.view.widgets.images import swatch
from jeuvie.view.widgets.tk_objects import Photo

_SECONDS_PER_FRAME = 0.15


class RuleDialog(Dialog):
    """The window in which the user writes a rule's states and sentences, and sees it run."""

    def __init__(self, host: Host) -> None:
        super().__init__(host.prompts.root, host.prompts.style, tr("Write the rule in sentences…"))
        board = host.app.activities.current.editor.last_drawn
        gap = self.style.gap
        self.form = RuleForm(board.rule)
        self.preview = RulePreview(board)
        if self.form.told is None:
            blank = tr(
                "Sentences cannot tell the rule {rule}: this is a new one.", rule=board.rule.name
            )
            self.paragraph(blank, "Muted.TLabel", 45)
        top = ttk.Frame(self.body)
        top.pack(fill="x", pady=(0, gap))
        self._picture = Photo(top)
        self._swatches = [Photo(top) for _ in range(MAX_NAMED_STATES)]
        ttk.Label(top, image=self._picture).pack(side="right", anchor="n", padx=(gap, 0))
        ttk.Label(top, text=tr("States"), style="Strong.TLabel").pack(anchor="w")
        self.states = FormView(top, self.style, self.form.states, self._states_changed, False)
        self.states.pack(anchor="w")
        order = tr("The first sentence that fires decides; otherwise the cell stays as it is.")
        self.paragraph(order, "Strong.TLabel", 50)
        self.sentences = FormView(self.body, self.style, self.form, self._changed, False)
        self.sentences.pack(anchor="w")
        self._states_changed()
        self._timer = Timer(host.app.jobs.timers, self._animate)
        self._animate()
        self.accept_or_cancel(tr("OK"), lambda: host.run("run_rule", self.form.rule()))
        host.prompts.protect(self, lambda: self.form.is_changed or self.form.states.is_changed)
        self.present()

    def _states_changed(self) -> None:
        for number, (state, image) in enumerate(zip(self.form.states.states(), self._swatches)):
            image.configure(data=swatch(state, self.style.line, self.style.theme))
            self.states.controls[f"swatch {number}"].configure(image=image)
        self.form.arrange()
        self.sentences.refresh()
        self._changed()

    def _changed(self) -> None:
        self.complain("")
        with suppress(JeuvieError):  # Its row says why; the last rule that made sense runs on.
            self.preview.restart(self.form.rule())

    def _animate(self) -> None:
        board = self.preview.board
        across, down = DEFAULT_SIZE
        larger = min(across / board.extent.width, down / board.extent.height)
        cell = int(self.style.line // 2 * larger)
        cells = cells_in(Scene(board, grid=False), board.extent, cell, 0, 0, 0)
        width, height = board.extent.width * cell, board.extent.height * cell
        self._picture.configure(data=ppm_of(Drawing(width, height, [cells], self.style.theme)))
        self.preview.advance()
        self._timer.start(_SECONDS_PER_FRAME)

    def close(self) -> None:
        self._timer.cancel()
        super().close()
