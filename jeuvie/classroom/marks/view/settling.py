"""To settle: what the program will not guess about a class's files, one doubt at a time."""

from __future__ import annotations

from functools import partial
from tkinter import ttk
from typing import Callable

from jeuvie.classroom.marks.controller.class_review import ClassReview
from jeuvie.classroom.marks.services.doubts import Case, ChangedQuestion, Ruling
from jeuvie.classroom.marks.services.tables import question_text
from jeuvie.errors import excerpt
from jeuvie.i18n import tr
from jeuvie.render.board.cover import cover
from jeuvie.services.questions import Aspect, Question
from jeuvie.view.dialogs.dialog import Dialog
from jeuvie.view.dialogs.prompts import TkPrompts
from jeuvie.view.widgets.drawing_canvas import DrawingCanvas
from jeuvie.view.widgets.fields import set_text, text_box
from jeuvie.view.widgets.updating import set_enabled, set_selected

_WIDTH = 42  # In lines of text.


class SettlingDialog(Dialog):
    """Shows a doubt, and a button for each ruling. A ruling moves on to the next open doubt."""

    def __init__(self, prompts: TkPrompts, review: ClassReview, then: Callable[[], object]) -> None:
        super().__init__(prompts.root, prompts.style, tr("To settle…"))
        self._review = review
        self._then = then
        self._cases = list(review.results.cases)  # They keep their order while they are settled.
        self._index = self._first_open() or 0
        self._title = self.paragraph("", "Strong.TLabel", _WIDTH)
        self._who = self.paragraph("", "Muted.TLabel", _WIDTH)
        self._rulings = ttk.Frame(self.body)
        self._rulings.pack(side="bottom", fill="x", pady=(self.style.gap, 0))
        line = self.style.line
        self._details = ttk.Frame(self.body, width=_WIDTH * line, height=14 * line)
        self._details.pack(fill="both", expand=True)
        self._details.grid_propagate(False)
        self._details.rowconfigure(1, weight=1)
        closer = self.button(tr("Close"), self.close)
        self._back = self.button(tr("Back"), partial(self._go, -1), side="left")
        self._next = self.button(tr("Next"), partial(self._go, 1), side="left")
        self._rest = self.button(tr("Leave out all that is left"), self._leave_out, side="left")
        self._show()
        self.present(closer)

    def _first_open(self) -> int | None:
        return next((at for at, case in enumerate(self._cases) if case.ruling is None), None)

    def _show(self) -> None:
        case = self._cases[self._index]
        names = excerpt(", ".join(pupil.name for pupil in case.pupils), 200)
        self._title.configure(text=case.doubt.title)
        self._who.configure(text=f"{self._index + 1}/{len(self._cases)} · {names}")
        for old in (*self._details.winfo_children(), *self._rulings.winfo_children()):
            old.destroy()
        self._show_details(case)
        for ruling, label in case.doubt.choices.items():
            is_chosen = ruling is case.ruling
            # A second click takes the ruling back.
            rule = partial(self._rule, None if is_chosen else ruling)
            text = f"✓ {label}" if is_chosen else str(label)
            button = ttk.Button(self._rulings, text=text, command=rule)
            button.pack(side="left", padx=(0, self.style.gap), ipadx=self.style.gap)
            set_selected(button, is_chosen)
        set_enabled(self._back, self._index > 0)
        set_enabled(self._next, self._index + 1 < len(self._cases))
        set_enabled(self._rest, self._first_open() is not None)
        self.focus_set()  # Its button may just have gone.
        self.event_generate("<<Resized>>")

    def _show_details(self, case: Case) -> None:
        """A changed question stands beside what it was. Anything else is one text."""
        if isinstance(case.doubt, ChangedQuestion):
            has_another_board = Aspect.BOARD in case.doubt.match.changes
            for column, (label, question) in enumerate(case.doubt.shown()):
                self._show_text(column, label, question_text(question))
                if has_another_board:
                    self._show_board(column, question)
            return
        paragraphs = [f"{label}\n{question_text(asked)}" for label, asked in case.doubt.shown()]
        for pupil in case.pupils:
            for answer in case.doubt.answers_of(pupil):
                paragraphs.append(tr("{label}: {text}", label=pupil.name, text=answer))
        self._show_text(0, str(case.doubt.advice), "\n\n".join(paragraphs))
        self._details.columnconfigure(1, weight=0, uniform="")

    def _show_text(self, column: int, label: str, text: str) -> None:
        self._details.columnconfigure(column, weight=1, uniform="sides")
        heading = ttk.Label(self._details, text=label, wraplength=_WIDTH * self.style.line)
        heading.grid(row=0, column=column, sticky="w")
        if text:
            box = text_box(self._details, self.style, 1, width=1)
            box.grid(row=1, column=column, sticky="nsew", padx=(0, self.style.gap))
            box.configure(state="disabled")
            set_text(box, text)

    def _show_board(self, column: int, question: Question) -> None:
        if question.board is not None:
            side = 7 * self.style.line
            canvas = DrawingCanvas(self._details, self.style, (side, side))
            canvas.grid(row=2, column=column, pady=(self.style.gap, 0))
            canvas.show(cover(question.board, side, self.style.theme, question.note.marks))

    def _go(self, way: int) -> None:
        self._index += way
        self._show()

    def _rule(self, ruling: Ruling | None) -> None:
        case = self._cases[self._index]
        self._review.decide(case.deciding(ruling))
        self._cases[self._index] = case._replace(ruling=ruling)
        following = self._first_open()
        if following is None:
            self.close()
            return
        if ruling is not None:
            self._index = following
        self._show()

    def _leave_out(self) -> None:
        self._review.leave_out_the_rest()
        self.close()

    def close(self) -> None:
        super().close()
        self._then()
