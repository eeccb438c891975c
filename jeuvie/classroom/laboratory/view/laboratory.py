"""The laboratory: a question, then its charts, its gallery of shapes, or two boards."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from tkinter import ttk

from jeuvie.classroom.laboratory.controller.laboratory import Laboratory
from jeuvie.classroom.laboratory.services import findings
from jeuvie.classroom.laboratory.services.experiment import ShapeTrial, Trial
from jeuvie.classroom.laboratory.view.dots import DotChart
from jeuvie.controller.timing import Timer
from jeuvie.errors import JeuvieError, excerpt
from jeuvie.i18n import tr
from jeuvie.model.lesson.note import Note
from jeuvie.render.drawing.lettering import one_line
from jeuvie.view.dialogs.dialog import Dialog
from jeuvie.view.dialogs.host import Host
from jeuvie.view.widgets.fields import DropDown, Tick, on_enter
from jeuvie.view.widgets.form import FormView
from jeuvie.view.widgets.images import thumbnail
from jeuvie.view.widgets.pair import PairView
from jeuvie.view.widgets.screen import room_for
from jeuvie.view.widgets.scrolling import choose_row, scrolled_list
from jeuvie.view.widgets.tk_objects import Photo
from jeuvie.view.widgets.updating import set_enabled, set_shown

_SECONDS_BETWEEN_PICTURES = 0.4
_LONGEST_QUESTION = 280


class LaboratoryDialog(Dialog):
    """The window in which an experiment is set up, and its results appear as they come."""

    def __init__(self, host: Host, has_form: bool = True) -> None:
        super().__init__(host.prompts.root, host.prompts.style, tr("Laboratory…"))
        app = host.app
        line = self.style.line
        lab = host.kept(Laboratory, app.jobs, lambda: app.activities.current.board)
        self._host = host
        self._lab = lab
        self._note = app.session.document.state.note or Note("")
        self._timer = Timer(app.jobs.timers, self._follow)
        self.comparing = lab.opened(self._note.experiment)
        asked = one_line(self._note.words) if self._note.experiment else ""
        self._question = excerpt(asked, _LONGEST_QUESTION)  # This dialog hides the note.
        form_lines = 11 if has_form else 0
        question_lines = 1 if asked else 0
        self._size = room_for(self.root, self.style, (62, 20), 10 + form_lines + question_lines)
        self.body.columnconfigure(1, weight=1)
        self.body.rowconfigure(0, minsize=form_lines * line)
        self.body.rowconfigure(1, minsize=self._size[1])
        fields = FormView(self.body, self.style, lab.form, self._asked)
        if has_form:
            fields.grid(row=0, column=0, sticky="nw")
        self.controls = fields.controls
        self._has_form = has_form
        look = "Muted.TLabel" if has_form else "Strong.TLabel"
        self._said = ttk.Label(self.body, style=look, wraplength=self._size[0])
        self._said.grid(row=2 if has_form else 0, columnspan=2, sticky="w")
        self.chart = DotChart(self.body, self.style, self._size, self._open)
        self.chart.grid(row=1, columnspan=2)
        self._build_gallery()
        self.pair = PairView(
            self.body, self.style, (self._size[0], self._size[1] - 3 * line), self.comparing
        )
        self.pair.grid(row=1, columnspan=2, sticky="nsew")
        self.comparing.changed = self._follow
        self._drawn: object = None
        self._has_pair = False
        self._starter = self.button("", self.start, default=True)
        closer = self.button(tr("Close"), self.close)
        self._exporter = self.button(tr("Export…"), self._export, side="left")
        kinds = {kind: kind[1:].upper() for kind in findings.EXTENSIONS}
        self._kind = findings.EXTENSIONS[0]
        self._format = DropDown(self.footer, kinds, partial(setattr, self, "_kind"))
        self._format.configure(width=5)
        self._format.pack(side="left")
        self.offered = Tick(
            self.footer, tr("Offer it in the note"), self._offer, bool(self._note.experiment)
        )
        if host.commands().enabled("set_note"):
            self.offered.pack(side="left", padx=(line, 0))
        self._bar = ttk.Progressbar(self.footer, maximum=1)
        self._bar.pack(fill="x", expand=True, padx=2 * line)
        self._asked()
        self.present(self.controls["question"] if has_form else closer)
        if not has_form:
            lab.stop()
            self.start()

    def _build_gallery(self) -> None:
        self._holder, self.gallery, _ = scrolled_list(
            self.body, columns=[1, 2, 3], style="Pictured.Treeview", height=2
        )
        self._holder.grid(row=1, columnspan=2, sticky="nsew")
        line = self.style.line
        self._order = 0
        for index, (title, width) in enumerate(zip(findings.shape_titles(), (5, 8, 9, 0))):
            self.gallery.heading(
                f"#{index}",
                text=f"{title} ↕" if index in (1, 2) else str(title),
                anchor="w",
                command=partial(self._sort, index),
            )
            self.gallery.column(
                f"#{index}", width=width * line or self._size[0] - 24 * line, stretch=not width
            )
        self.gallery.bind(
            "<ButtonRelease-1>", lambda event: self._open_row(self.gallery.identify_row(event.y))
        )
        self.gallery.bind("<Left>", lambda _: self._sort(1))
        self.gallery.bind("<Right>", lambda _: self._sort(2))
        on_enter(self.gallery, lambda: self._open_row(self.gallery.focus()))

    @property
    def _compares(self) -> bool:
        return bool(self._lab.form.values["question"] == "compare")

    def _asked(self) -> None:
        """A comparison is quick, so it follows the form without being started."""
        self.comparing.close()
        self._has_pair = False
        with self.complaining():
            if self._compares:
                self._lab.stop()
                self.comparing.vary(*self._lab.form.copy())
                self._has_pair = True
        self._format.show("" if self._compares else self._kind, "GIF")
        set_enabled(self.offered, self._lab.form.is_an_experiment)
        for control in (self._starter, self._format):
            set_enabled(control, not self._compares)
        self._follow()

    def _offer(self) -> None:
        """The note gets the settings that are in the form, if they make an experiment."""
        with self.complaining():
            plan = self._lab.checked_plan() if self.offered.on else None
            self._note = replace(self._note, experiment=plan)
            self._host.run("set_note", self._note)
        self.offered.variable.set(bool(self._note.experiment))

    def start(self) -> None:
        """Or stop."""
        with self.complaining():
            if self._lab.progress is None:
                self._lab.start(self._failed, None if self._has_form else self._note.experiment)
                self.gallery.delete(*self.gallery.get_children())
                if self.offered.on and self.offered.winfo_manager() and self._lab.experiment:
                    self._offer()
            else:
                self._lab.stop()
        self._follow()

    def _failed(self, error: JeuvieError) -> None:
        """The experiment outlives this dialog, while one of its trials is watched."""
        tell = self.complain if self.winfo_exists() else self._host.prompts.tell
        tell(str(error))

    def _follow(self) -> None:
        lab = self._lab
        progress = self._lab.progress
        trials = list(lab.trials)
        shapes = list(lab.shapes)
        compares = self._compares
        hint = tr("Click a trial to watch it.") if trials or shapes else ""
        said = self._question or f"{lab.conditions}    {hint}"
        self._said.configure(
            text=tr("Click a cell to change it in the copy.") if compares else said
        )
        self._starter.configure(text=tr("Run the experiment") if progress is None else tr("Stop"))
        self._bar.configure(value=progress or 0)
        set_enabled(
            self._exporter, self._has_pair and self.comparing.last if compares else trials or shapes
        )
        set_shown(self.chart, not compares and not shapes)
        set_shown(self._holder, not compares and shapes)
        set_shown(self.pair, self._has_pair)
        if self._has_pair:
            self.pair.refresh()
        if lab.experiment and (lab.experiment, len(trials)) != self._drawn:
            self._drawn = lab.experiment, len(trials)
            charts = findings.TrialCharts(
                lab.experiment, trials, self._size, self.style.line * 5 // 6
            )
            self.chart.plot(charts.drawing(self.style.theme), charts.dots())
        for index in range(len(self.gallery.get_children()), len(shapes)):
            self._list(index, shapes[index])
        if progress is not None:
            self._timer.start(_SECONDS_BETWEEN_PICTURES)

    def _list(self, index: int, trial: ShapeTrial) -> None:
        picture = thumbnail(trial.start.miniature(32), self.style.thumbnail, self.style.theme)
        values = ["?" if value is None else value for value in findings.shape_row(trial)[1:]]
        self.gallery.insert(
            "", "end", str(index), image=Photo(self.gallery, picture), values=values
        )

    def _sort(self, column: int) -> None:
        """Order the shapes by that column: the largest first, or the smallest if asked again."""

        def key(row: str) -> float:
            value = findings.shape_row(self._lab.shapes[int(row)])[column]
            if isinstance(value, int):
                return value
            if value is None:  # It never settled.
                return float("inf")
            return -int(row)

        self._order = -column if self._order == column else column
        rows = sorted(self.gallery.get_children(), key=key, reverse=self._order >= 0)
        self.gallery.set_children("", *rows)
        if rows:
            choose_row(self.gallery, rows[0])

    def _open_row(self, row: str) -> None:
        if row:
            self._open(self._lab.shapes[int(row)])

    def _open(self, trial: Trial | ShapeTrial) -> None:
        """The experiment goes on meanwhile."""
        self._timer.cancel()
        super().close()
        back = "laboratory" if self._has_form else "run_experiment"
        self._host.run("inspect", self._lab.exhibit(trial), back)

    def _export(self) -> None:
        kind = ".gif" if self._compares else self._kind
        path = self._host.prompts.ask_target(tr("experiment"), kind[1:].upper(), kind)
        if path and self._compares:
            self.comparing.export(path, self.style.theme)
        elif path:
            self._lab.export(path, lambda warnings: self.complain(" ".join(map(str, warnings))))

    def close(self) -> None:
        self._timer.cancel()
        self._lab.stop()
        self.comparing.close()
        super().close()


def run_from_note(host: Host) -> None:
    """With no form: a pupil needs none, and its other questions could answer the lesson's."""
    LaboratoryDialog(host, has_form=False)
