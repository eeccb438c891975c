"""Marking by hand: the model answer at the top, one key for the points, and on to the next."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from tkinter import ttk
from typing import Any, Callable

from jeuvie.classroom.marks.controller.class_review import ClassReview, Pile
from jeuvie.classroom.marks.services.doubts import Ruling
from jeuvie.classroom.marks.store import Given
from jeuvie.errors import excerpt
from jeuvie.i18n import number_text, tr
from jeuvie.model.lesson.fields import MAX_TEXT_LENGTH
from jeuvie.model.lesson.wording import introduced
from jeuvie.model.life.boards.board import Board
from jeuvie.view.dialogs.dialog import Dialog
from jeuvie.view.dialogs.prompts import TkPrompts
from jeuvie.view.widgets.fields import on_enter, set_text, text_box
from jeuvie.view.widgets.images import thumbnail
from jeuvie.view.widgets.marked_text import MarkedText
from jeuvie.view.widgets.tk_objects import Photo
from jeuvie.view.widgets.updating import set_selected

# Without Shift, the digits' keys of an AZERTY keyboard.
_AZERTY = "agrave ampersand eacute quotedbl apostrophe parenleft minus egrave underscore ccedilla"
_MOST_BUTTONS = 9


class MarkingDialog(Dialog):
    """Goes through piles of answers, one at a time."""

    def __init__(
        self, prompts: TkPrompts, review: ClassReview, piles: list[Pile], then: Callable[[], object]
    ) -> None:
        super().__init__(prompts.root, prompts.style, tr("Mark by hand…"))
        self._review = review
        self._piles = piles
        self._then = then
        self._index = next((n for n, p in enumerate(piles) if review.given(p).share is None), 0)
        self._number = self.paragraph("", "Strong.TLabel", 40)
        self.question = MarkedText(self.body, self.style)
        self.question.pack(anchor="w", pady=(0, self.style.gap))
        self._who = self.paragraph("", "Muted.TLabel", 40)
        middle = ttk.Frame(self.body)
        middle.pack(fill="both", expand=True)
        self._picture = ttk.Label(middle)
        self._picture.pack(side="right")
        self.answer = text_box(middle, self.style, 5, self.style.font(1.3))
        self.answer.pack(fill="both", expand=True)
        self.answer.configure(state="disabled", takefocus=False)
        self._points = ttk.Frame(self.body, takefocus=True)
        self._points.pack(fill="x", pady=self.style.gap)
        self.paragraph(
            tr("Comment for the pupil (optional; C to write one, then Enter)"), "Muted.TLabel", 40
        )
        self.comment = ttk.Entry(self.body)
        self.comment.pack(fill="x")
        on_enter(self.comment, self._points.focus_set)
        self.bind("<Key>", self._key)
        self.button(tr("Close"), self.close)
        self.button(tr("Back"), partial(self._go, -1), side="left")
        self.button(tr("Next"), partial(self._go, 1), side="left")
        self.button(tr("Remove my mark"), partial(self._give, None), side="left")
        self._show()
        self.present(self._points)

    @property
    def _pile(self) -> Pile:
        return self._piles[self._index]

    def _show(self) -> None:
        results = self._review.results
        pile = self._pile
        note = results.lesson.asked(pile.task)[0]
        given = self._review.given(pile)
        number = tr("Question {n}", n=list(results.lesson.tasks).index(pile.task) + 1)
        claim = pile.claims[0]
        self._number.configure(text=number)
        texts = [claim.question.note.marked_words]
        if claim.ruling is Ruling.SAME:  # Otherwise ours are about another question than theirs.
            texts.append(introduced(tr("Model answer"), note.explanation))
            texts.append(introduced(tr("For the teacher"), note.teacher))
        self.question.show("\n".join(filter(None, texts)), 40 * self.style.line)
        self._who.configure(text=self._whose_text())
        set_text(self.answer, pile.text)
        set_text(self.comment, given.comment)
        value = claim.judged.value
        side = 7 * self.style.line
        drawn = isinstance(value, Board) and thumbnail(
            value.miniature(side - 2), side, self.style.theme
        )
        self._picture.configure(image=Photo(self._picture, drawn) if drawn else "")
        for old in self._points.winfo_children():
            old.destroy()
        self._worth = note.worth or 1
        ttk.Label(self._points, text=tr("Points (its digit, or H for a half):")).pack(side="left")
        wholes = range(min(int(self._worth), _MOST_BUTTONS) + 1)
        for points in sorted({*wholes, self._worth / 2, self._worth}):
            give = partial(self._give, points / self._worth)
            button = ttk.Button(
                self._points, text=number_text(points), command=give, takefocus=False
            )
            button.pack(side="left", padx=(self.style.gap, 0), ipadx=self.style.gap)
            set_selected(button, given.share == points / self._worth)
        self._points.focus_set()
        self.event_generate("<<Resized>>")

    def _whose_text(self) -> str:
        pile = self._pile
        parts = [f"{self._index + 1}/{len(self._piles)}", excerpt(", ".join(pile.pupils), 150)]
        others = (other for other in self._piles if other is not pile and other.task == pile.task)
        if any(set(other.pupils) & set(pile.pupils) for other in others):
            parts.append(tr("another version was handed in too: the better mark counts"))
        return " · ".join(parts)

    def _key(self, event: tk.Event[Any]) -> None:
        key = event.keysym
        row = _AZERTY.split()
        digit = str(row.index(key)) if key in row else key.replace("KP_", "")
        if event.widget is self.comment:
            return
        if digit.isdecimal():  # The next digit up stands for a last half point.
            if int(digit) < self._worth + 1:
                self._give(min(1, int(digit) / self._worth))
        elif key.lower() in ("h", "m"):
            self._give(0.5)
        elif key.lower() == "c":
            self.comment.focus_set()
        elif key in ("Left", "Right"):
            self._go(-1 if key == "Left" else 1)

    def _keep(self, share: float | None) -> None:
        given = Given(share, self.comment.get().strip()[:MAX_TEXT_LENGTH])
        if given != self._review.given(self._pile):
            self._review.give(self._pile, given)

    def _give(self, share: float | None) -> None:
        self._keep(share)
        if self._index + 1 < len(self._piles):
            self._go(1)
        else:
            self.close()

    def _go(self, way: int) -> None:
        self._keep(self._review.given(self._pile).share)
        self._index = max(0, min(len(self._piles) - 1, self._index + way))
        self._show()

    def close(self) -> None:
        self._keep(self._review.given(self._pile).share)
        super().close()
        self._then()
