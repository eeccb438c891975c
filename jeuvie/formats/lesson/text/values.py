"""The value of each setting: how it is read, and how it is written."""

from __future__ import annotations

import re
from typing import Any, Sequence

from jeuvie.errors import JeuvieError, excerpt
from jeuvie.formats.lesson.text import command_line, words
from jeuvie.formats.lesson.text.prose import (
    BULLETS,
    read_line,
    read_text,
    written_line,
    written_lines,
)
from jeuvie.formats.lesson.text.words import Words
from jeuvie.i18n import Message
from jeuvie.model.lesson import fields
from jeuvie.model.lesson.chapter import MAX_MINUTES, MAX_TITLE_LENGTH, Overlay, Pace
from jeuvie.model.lesson.markup import is_longer
from jeuvie.model.lesson.note import MAX_RINGED_CELLS, Mark, is_packed_exercise
from jeuvie.model.lesson.tasks.task import MAX_STEPS
from jeuvie.model.life.analysis import plan
from jeuvie.model.life.boards.board import MAX_GENERATIONS
from jeuvie.model.life.patch import Cell, Rect
from jeuvie.text import decimal_number, whole_number

_LONGEST_VALUE = 400  # Of one that is no text. It keeps every pattern below quick.
_LARGEST = 1e300
_TO = r"(?:\.\.\.?|…|à|a|to|-|–)"
_CELL = r"\(?\s?(-?[0-9]{1,54})\s?[,;]\s?(-?[0-9]{1,54})\s?\)?"
_CELLS = re.compile(rf"{_CELL}(?:\s?{_TO}\s?(?=\(){_CELL})?[\s,;]{{0,3}}")
_FARTHEST_MARK = 1 << 160  # As in a lesson file.


class Form:
    """One type of value. `code` is the language of its key."""

    def read(self, lines: Sequence[str], code: str) -> Any:
        text = " ".join(" ".join(lines).split())
        check_length(text, _LONGEST_VALUE)
        return self.parse(text, code)

    def write(self, value: Any, code: str) -> list[str]:
        return [self.spell(value, code)]

    def parse(self, text: str, code: str) -> Any:
        raise NotImplementedError

    def spell(self, value: Any, code: str) -> str:
        return str(value)


def check_length(text: str, most: int) -> str:
    if is_longer(text, most):
        raise JeuvieError(
            "This has {count:,} characters, and may have {most:,}.", count=len(text), most=most
        )
    return text


class Text(Form):
    """Words, on one line or several."""

    def __init__(self, most: int = fields.MAX_TEXT_LENGTH) -> None:
        self._most = most

    def read(self, lines: Sequence[str], code: str) -> str:
        return check_length(read_text(lines), self._most)

    def write(self, value: str, code: str) -> list[str]:
        return written_lines(value)


class PackedExercise(Form):
    """A teacher's own exercise, as the window attached it to the note: one long word."""

    def read(self, lines: Sequence[str], code: str) -> str:
        word = "".join("".join(lines).split())
        if not is_packed_exercise(word):
            raise JeuvieError("An exercise is not typed: attach it to the note in the window.")
        return word


class Points(Form):
    """Short texts, each after a bullet."""

    def read(self, lines: Sequence[str], code: str) -> tuple[str, ...]:
        bare = (re.sub(rf"^[{BULLETS}](?!\S)", "", line.strip()) for line in lines if line)
        return tuple(check_length(read_line(line), fields.MAX_LINE_LENGTH) for line in bare)

    def write(self, value: Sequence[str], code: str) -> list[str]:
        return ["", *(f"- {written_line(line)}".rstrip() for line in value)]


class Whole(Form):
    """A whole number within limits."""

    def __init__(self, least: int, most: int) -> None:
        self._least = least
        self._most = most

    def parse(self, text: str, code: str) -> int:
        bare = re.sub(r"(?i)(?<=\d) ?(min|minutes?|g[ée]n[ée]rations?)$", "", text)
        return whole_number(bare, Message("The value"), self._least, self._most)


class Real(Form):
    """A number. After a French key its comma is a decimal point."""

    def __init__(self, least: float = -_LARGEST) -> None:
        self._least = least

    def parse(self, text: str, code: str) -> float:
        if re.fullmatch(r"-?[0-9]+", text):
            number: float = int(text)
        elif re.fullmatch(r"-?[0-9]+([.,][0-9]+)?[eE][-+]?[0-9]{1,3}", text):
            number = float(text.replace(",", "."))
        else:
            number = decimal_number(text.replace("–", "-"), code)
        if not self._least <= number <= _LARGEST:
            raise JeuvieError("The number “{text}” is out of range.", text=excerpt(text))
        return number

    def spell(self, value: float, code: str) -> str:
        text = re.sub(r"\.0$", "", repr(value))
        return text.replace(".", ",") if code == "fr" else text


class Speed(Real):
    """Generations a second, or 0 for the fastest."""

    def parse(self, text: str, code: str) -> float:
        speed = super().parse(text, code)
        if speed and not 1e-9 <= speed <= 1e6:
            raise JeuvieError("The number “{text}” is out of range.", text=excerpt(text))
        return speed


class Answer(Form):
    """A right number and its tolerance: `59,3 ± 1`. A test copy has neither."""

    def parse(self, text: str, code: str) -> tuple[float | None, float]:
        right, *margin = (part.strip() for part in re.split(r"±|\+ ?/? ?[-–]", text, maxsplit=1))
        tolerance = Real(0).parse(margin[0], code) if margin else 0
        return Real().parse(right, code) if right else None, tolerance

    def spell(self, value: tuple[float | None, float], code: str) -> str:
        right, tolerance = value
        text = "" if right is None else Real().spell(right, code)
        return f"{text} ± {Real().spell(tolerance, code)}".lstrip() if tolerance else text


class OneOf(Form):
    """One of some words. `values` has those that do not stand for their own name."""

    def __init__(self, choices: Words, **values: object) -> None:
        self._choices = choices
        self._values = values

    def parse(self, text: str, code: str) -> object:
        name = self._choices.one_of(text, code)
        return self._values.get(name, name)

    def spell(self, value: Any, code: str) -> str:
        name = next((name for name, each in self._values.items() if each == value), value)
        return self._choices.spelled(name, code)


class Overlays(Form):
    """Some of them, between commas."""

    def parse(self, text: str, code: str) -> frozenset[Overlay]:
        names = re.findall(r"[^\s,;]+", text)
        return frozenset(Overlay(words.OVERLAYS.one_of(name, code)) for name in names)

    def spell(self, value: frozenset[Overlay], code: str) -> str:
        return ", ".join(words.OVERLAYS.spelled(each.value, code) for each in sorted(value))


class Span(Form):
    """`4`, `4 to 8` or `4 or more`."""

    def parse(self, text: str, code: str) -> tuple[int, int]:
        whole = Whole(0, MAX_GENERATIONS)
        endless = re.fullmatch(r"(?i)(.*?) ?(or more|ou plus|\+|\.\.|…)", text)
        if endless:
            return whole.parse(endless[1], code), fields.NO_LIMIT
        ends = re.split(rf"(?<=\d) ?{_TO} ?(?=\d)", text, maxsplit=1)
        return whole.parse(ends[0], code), whole.parse(ends[-1], code)

    def spell(self, value: tuple[int, int], code: str) -> str:
        least, most = value
        if most == fields.NO_LIMIT:
            return f"{least} ou plus" if code == "fr" else f"{least} or more"
        return str(least) if least == most else _from_to(least, most, code)


def _from_to(first: object, last: object, code: str) -> str:
    return f"{first} à {last}" if code == "fr" else f"{first} to {last}"


def _rectangles(text: str) -> list[Rect]:
    """Each is a cell, `(2, 1)`, or two opposite corners, `(2, 1) to (4, 3)`."""
    text = " ".join(text.replace("−", "-").split())
    rectangles: list[Rect] = []
    position = 0
    while position < len(text) or not rectangles:
        match = _CELLS.match(text, position)
        if match is None or len(rectangles) > MAX_RINGED_CELLS:
            raise JeuvieError(
                "Expected cells such as (2, 1), or (2, 1) to (4, 3), not “{text}”.",
                text=excerpt(text[position:]),
            )
        left, right = sorted((int(match[1]), int(match[3] or match[1])))
        top, bottom = sorted((int(match[2]), int(match[4] or match[2])))
        rectangles.append(Rect(left, top, right - left + 1, bottom - top + 1))
        position = match.end()
    return rectangles


def _cells_in(area: Rect) -> list[Cell]:
    columns = range(area.x, area.x + area.width)
    return [(x, y) for y in range(area.y, area.y + area.height) for x in columns]


def read_cells(text: str) -> list[Cell]:
    rectangles = _rectangles(text)
    if sum(each.width * each.height for each in rectangles) > MAX_RINGED_CELLS:
        raise JeuvieError("A mark has at most {most:,} cells.", most=MAX_RINGED_CELLS)
    cells = [cell for each in rectangles for cell in _cells_in(each)]
    if any(abs(number) >= _FARTHEST_MARK for cell in cells for number in cell):
        raise JeuvieError("The number “{text}” is out of range.", text=excerpt(text))
    return cells


class Area(Form):
    """A rectangle, by two opposite corners."""

    def parse(self, text: str, code: str) -> Rect:
        area, *others = _rectangles(text)
        if others:
            raise JeuvieError("Give one rectangle, such as (2, 1) to (4, 3).")
        return area

    def spell(self, value: Rect, code: str) -> str:
        x, y, width, height = value
        return _from_to((x, y), (x + width - 1, y + height - 1), code)


class Marking(Form):
    """The cells of a ring or the ends of an arrow; then perhaps a colon and a label."""

    def __init__(self, is_arrow: bool) -> None:
        self._is_arrow = is_arrow

    def read(self, lines: Sequence[str], code: str) -> Mark:
        where, _, label = " ".join(lines).partition(":")
        if self._is_arrow:
            where = re.sub(rf"\)\s?(?:{_TO}|->|→)\s?\(", ") (", where)
        cells = read_cells(where)
        if self._is_arrow and len(cells) != 2:
            raise JeuvieError("An arrow has two ends, such as (2, 1) to (4, 3).")
        return Mark(tuple(cells), self._is_arrow, read_line(label))

    def spell(self, value: Mark, code: str) -> str:
        where = self._where(value.cells, code)
        return f"{where} : {written_line(value.label)}" if value.label else where

    def _where(self, cells: Sequence[Cell], code: str) -> str:
        if self._is_arrow:
            return _from_to(cells[0], cells[1], code)
        (left, top), (right, bottom) = cells[0], cells[-1]
        area = Rect(left, top, right - left + 1, bottom - top + 1)
        if 2 < len(cells) == area.width * area.height and _cells_in(area) == list(cells):
            return Area().spell(area, code)
        return " ".join(map(str, cells))


class Experiment(Form):
    """The options of the terminal's `experiment`."""

    def read(self, lines: Sequence[str], code: str) -> plan.Plan:
        start, options = command_line.split(" ".join(lines), plan.Plan._fields)
        vary = tuple(value for name, value in options if name == "vary")
        if start.strip() or len(vary) > 2:
            raise JeuvieError(
                "An experiment is written with options, and varies two things at most: "
                "--vary density=10..90:10 --trials 20."
            )
        for _, value in options:
            check_length(value, fields.MAX_TEXT_LENGTH)
        given = dict(options)
        trials = given.get("trials", str(plan.USUAL_TRIALS))
        generations = given.get("generations", str(plan.USUAL_GENERATIONS))
        density = Real(0).read([given["density"]], code) if "density" in given else None
        if density is not None and density > 100:
            raise JeuvieError("The number “{text}” is out of range.", text=density)
        return plan.Plan(
            vary,
            given.get("measure", ""),
            Whole(1, plan.MAX_TRIALS).read([trials], code),
            Whole(1, plan.MAX_GENERATIONS).read([generations], code),
            density,
            *(given.get(name, "") for name in plan.CHART_WORDS),
        )

    def spell(self, value: plan.Plan, code: str) -> str:
        options: list[tuple[str, object]] = [("vary", each) for each in value.vary]
        if value.measure:
            options.append(("measure", value.measure))
        options += [("trials", value.trials), ("generations", value.generations)]
        if value.density is not None:
            options.append(("density", Real().spell(value.density, "en")))
        words = ((name, getattr(value, name)) for name in plan.CHART_WORDS)
        options += [(name, text) for name, text in words if text]
        return command_line.joined(options)


_YES_OR_NO = OneOf(words.YES_NO, yes=True, no=False)
_GENERATION = Whole(0, 2 * MAX_GENERATIONS)
_STEPS = Whole(1, MAX_STEPS)

HEADER_FORMS: dict[str, Form] = {
    "jeuvie": Whole(1, fields.NO_LIMIT),
    "level": Text(),
    "minutes": Whole(1, fields.NO_LIMIT),
    "goals": Points(),
    "programme": Text(),
    "preparation": Text(),
    "copy": OneOf(words.COPIES),
}
# `becomes` and `example` are boards, which have a module of their own.
FORMS: dict[str, Form] = {
    "minutes": Whole(1, MAX_MINUTES),
    "speed": Speed(),
    "view": Area(),
    "overlays": Overlays(),
    "pace": OneOf(words.PACES, **{pace.name.lower(): pace for pace in Pace}),
    "first_generation": _GENERATION,
    "length": _GENERATION,
    "generation": _GENERATION,
    "number": Answer(),
    "predict": _STEPS,
    "build": OneOf(words.FATES, pattern=None),
    "select": OneOf(Words(yes="oui"), yes=True),
    "tolerance": Real(0),
    "several": _YES_OR_NO,
    "period": Whole(1, fields.NO_LIMIT),
    "cells": Span(),
    "lifetime": Span(),
    "steps": _STEPS,
    "catalogue": _YES_OR_NO,
    "ring": Marking(is_arrow=False),
    "arrow": Marking(is_arrow=True),
    "hint": Text(),
    "explanation": Text(),
    "points": Real(0),
    "teacher": Text(),
    "board": _YES_OR_NO,
    "zoom": Area(),
    "luck": _YES_OR_NO,
    "curve": _YES_OR_NO,
    "starter": OneOf(words.STARTERS),
    "exercise": PackedExercise(),
    "experiment": Experiment(),
    "review": _YES_OR_NO,
    "id": Text(MAX_TITLE_LENGTH),
}
