"""Join or set aside: the teacher says whose a line of the class's table is."""

from __future__ import annotations

from functools import partial
from tkinter import ttk
from typing import Callable, Mapping, Sequence

from jeuvie.classroom.marks.controller.class_review import ClassReview
from jeuvie.classroom.marks.services import pupils
from jeuvie.classroom.marks.services.hand_ins import HandIn
from jeuvie.classroom.marks.services.results import MarkedPupil
from jeuvie.errors import excerpt
from jeuvie.i18n import tr
from jeuvie.store.library import local_date
from jeuvie.text import name_key
from jeuvie.view.dialogs.dialog import Dialog
from jeuvie.view.dialogs.prompts import TkPrompts
from jeuvie.view.widgets.fields import DropDown
from jeuvie.view.widgets.updating import set_enabled


class RowDialog(Dialog):
    """Lists the files of one line, and offers what can be done with them. All can be undone."""

    def __init__(
        self,
        prompts: TkPrompts,
        review: ClassReview,
        line: MarkedPupil | HandIn,
        then: Callable[[], object],
    ) -> None:
        super().__init__(prompts.root, prompts.style, tr("Join or set aside…"))
        self._review = review
        self._then = then
        if isinstance(line, MarkedPupil):
            self._list(line.pupil.name, line.pupil.all_files)
            self._offer_joining(line)
            if pupils.is_joined(line.pupil, review.results.settled.decisions):
                self._offer(tr("Separate them again"), pupils.separating(line.pupil))
            self._offer(tr("Set aside"), pupils.setting_aside(line.pupil.all_files))
        elif line in review.results.set_aside:
            self._list(line.pupil, [line])
            self._offer(tr("Bring it back"), pupils.bringing_back([line]))
        else:
            self._list(line.pupil, [line])
            self._offer(tr("Set aside"), pupils.setting_aside([line]))
        self.present(self.button(tr("Cancel"), self.close))

    def _list(self, name: str, files: Sequence[HandIn]) -> None:
        self.paragraph(name, "Strong.TLabel", 34)
        for file in files:
            date = f" · {local_date(file.work.saved_at)}" if file.work.saved_at else ""
            self.paragraph(file.file + date, "Muted.TLabel", 34)

    def _offer(self, text: str, decisions: Mapping[str, str]) -> None:
        self.button(text, partial(self._decide, decisions), side="left")

    def _offer_joining(self, row: MarkedPupil) -> None:
        others = [other for other in self._review.results.rows if other.pupil is not row.pupil]
        if not others:
            return
        others.sort(key=lambda other: name_key(other.pupil.name) != name_key(row.pupil.name))
        labels = {index: excerpt(other.label, 50) for index, other in enumerate(others)}
        line = ttk.Frame(self.body)
        line.pack(fill="x", pady=(self.style.gap, 0))
        ttk.Label(line, text=tr("These files belong to")).pack(side="left")

        def join() -> None:
            self._decide(pupils.joining(row.pupil, others[self.other.value].pupil))

        joiner = ttk.Button(line, text=tr("Join"), command=join)
        self.other = DropDown(line, labels, lambda _: set_enabled(joiner, True))
        self.other.set("")  # Nobody is proposed: one click must not join two strangers.
        self.other.pack(side="left", padx=self.style.gap)
        joiner.lift()
        joiner.pack(side="left")
        set_enabled(joiner, False)

    def _decide(self, decisions: Mapping[str, str]) -> None:
        self._review.decide(decisions)
        self.close()
        self._then()
