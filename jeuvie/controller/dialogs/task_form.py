"""Writing a task: a kind, then a sentence with blanks."""

from __future__ import annotations

from jeuvie.controller.dialogs.form import Field, Form
from jeuvie.errors import JeuvieError
from jeuvie.i18n import Message, language, tr
from jeuvie.model.lesson.chapter import MAX_TITLE_LENGTH
from jeuvie.model.lesson.note import Note
from jeuvie.model.lesson.task import (
    MAX_STEPS,
    NO_LIMIT,
    Build,
    Choose,
    GiveNumber,
    Predict,
    Task,
    Write,
)
from jeuvie.model.lesson.wording import FATE_NAMES
from jeuvie.model.life.boards.board import Board
from jeuvie.text import decimal_number

_KINDS = {
    Predict: Message("Predict the board"),
    Build: Message("Build a pattern"),
    Choose: Message("Choose among answers"),
    GiveNumber: Message("Give a number"),
    Write: Message("Write a sentence"),
    None: Message("Only read this note"),
}
_ROWS = {Predict: "steps", Build: "fate period cells lifetime becomes", GiveNumber: "number"}
_USUAL_OPTIONS = 5


def _span_fields(name: str, span: tuple[int, int] | None, unit: str) -> list[Field]:
    least, most = span or (0, NO_LIMIT)
    return [
        Field(f"least {name}", least or "", tr("to")),
        Field(f"most {name}", most if most < NO_LIMIT else "", unit),
    ]


class TaskForm(Form):
    def __init__(self, note: Note | None, board: Board) -> None:
        task = note.task if note else None
        build = task if isinstance(task, Build) else Build("still")
        options, right = (
            (task.options, task.right) if isinstance(task, Choose) else ((), frozenset())
        )
        self._target = board if build.becomes is None else build.becomes
        self._options = range(max(_USUAL_OPTIONS, len(options)))
        steps = task.steps if isinstance(task, (Predict, Build)) else 1
        number = str(task.right) if isinstance(task, GiveNumber) else ""
        number = number.replace(".", ",") if language() == "fr" else number
        # fmt: off
        rows = {
            "kind": (tr("The pupil must"), [
                Field("kind", type(task or Predict()), choices=_KINDS)]),
            "text": (tr("Question"), [Field("text", note.text if note else "", lines=3)]),
            "steps": (tr("As it will be in"), [Field("steps", steps, tr("generation(s)"))]),
            "fate": (tr("Draw"), [Field("fate", build.fate, choices=FATE_NAMES)]),
            "period": (tr("of period"), [Field("period", build.period or "", tr("(optional)"))]),
            "cells": (tr("with"), _span_fields("cells", build.cells, tr("cells (optional)"))),
            "lifetime": (tr("that changes for"),
                         _span_fields("lifetime", build.lifetime, tr("generations (optional)"))),
            "becomes": ("", [
                Field("becomes", build.becomes is not None, tr("that becomes this board in")),
                Field("delay", steps, tr("generation(s)"))]),
            "number": (tr("The right answer"), [Field("number", number)]),
            **{f"option {n}": (tr("Choice {n}", n=n + 1), [
                Field(f"option {n}", "".join(options[n : n + 1]), lines=1),
                Field(f"right {n}", n in right, tr("right"))]) for n in self._options},
        }
        # fmt: on
        super().__init__(rows)

    def set(self, name: str, value: object) -> None:
        super().set(name, value)
        if name == "becomes" and value:  # A parent that never changes would be the board itself.
            self.values["fate"] = None

    @property
    def shown_rows(self) -> list[str]:
        kind = self.values["kind"]
        own = (
            [f"option {n}" for n in self._options]
            if kind is Choose
            else _ROWS.get(kind, "").split()
        )
        if kind is Build and self.values["fate"] not in ("oscillator", "spaceship"):
            own.remove("period")
        if kind is Build and self.values["fate"] not in (None, "extinct"):
            own.remove("lifetime")
        return ["kind", "text", *own]

    def _span(self, name: str) -> tuple[int, int] | None:
        ends = {f"least {name}": 0, f"most {name}": NO_LIMIT}
        if name not in self.shown_rows or all(map(self._is_blank, ends)):
            return None
        least, most = (
            usual if self._is_blank(end) else self._number(end, Message("The value"), 0, NO_LIMIT)
            for end, usual in ends.items()
        )
        return least, most

    def _steps(self, name: str) -> int:
        return self._number(name, Message("The number of generations"), 1, MAX_STEPS)

    def task(self) -> Task | None:
        values, kind = self.values, self.values["kind"]
        if kind is Predict:
            return Predict(self._steps("steps"))
        if kind is GiveNumber:
            return GiveNumber(decimal_number(str(values["number"])))
        if kind is Choose:
            given = [n for n in self._options if values[f"option {n}"].strip()]
            options = tuple(values[f"option {n}"].strip()[:MAX_TITLE_LENGTH] for n in given)
            return Choose(
                options, frozenset(i for i, n in enumerate(given) if values[f"right {n}"])
            )
        if kind is not Build:
            return Write() if kind else None
        period = None
        if "period" in self.shown_rows and not self._is_blank("period"):
            period = self._number("period", Message("The period"), 2, MAX_STEPS)
        spans = self._span("cells"), self._span("lifetime")
        if not values["becomes"]:
            return Build(values["fate"], period, *spans)
        if not self._target.population:
            raise JeuvieError("This pattern has no live cell.")
        return Build(values["fate"], period, *spans, self._target, self._steps("delay"))
