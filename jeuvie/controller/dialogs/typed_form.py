"""A form made from typed fields: those of a task, of a note, or of a lesson's description."""

from __future__ import annotations

from dataclasses import MISSING
from typing import Any, Iterable, Iterator, Mapping, Sequence

from jeuvie.controller.dialogs.form import MUTED, Field, Form, Row, is_blank, remark
from jeuvie.controller.lesson.code_typing import inline_code
from jeuvie.errors import JeuvieError
from jeuvie.i18n import Message, number_text, tr
from jeuvie.model.lesson import fields
from jeuvie.model.lesson.chapter import About, Lesson
from jeuvie.model.lesson.markup import is_longer, plain
from jeuvie.model.lesson.note import tidy_text
from jeuvie.text import decimal_number

_USUAL_OPTIONS = 4


class TypedForm(Form):
    """Makes a row of each typed field of a class, and reads the values back.

    `at_hand` is what a ticked `Pattern` or `Area` takes, by its type.
    """

    def __init__(self, at_hand: Mapping[type, object]) -> None:
        self._at_hand = at_hand
        self._held: dict[str, object] = {}  # What each field had at first.
        super().__init__()

    def _rows_of(self, owner: type, instance: object) -> list[Row]:
        rows = []
        for key, kind, usual in fields.fields_of(owner):
            name = f"{owner.__name__} {key}"
            value = getattr(instance, key, usual)
            if value is MISSING:
                value = None
            self._held[name] = value
            if isinstance(kind, fields.Options):
                texts = value or ()
                are_code = bool(texts) and all(map(_is_code, texts))
                if are_code:
                    texts = [plain(text) for text in texts]
                options = self._option_rows(name, texts)
                rows += options
                as_code = Field(f"{name} code", are_code, tr("Each choice is a line of code"))
                rows.append(Row("", [as_code]))
            elif isinstance(kind, fields.Ticked):
                for n, row in enumerate(options):
                    row.fields.append(Field(f"{name} {n}", n in (value or ()), str(kind.after)))
                rows.append(remark(name, kind.label))
            else:
                rows.append(Row(str(kind.label), _fields(name, kind, value)))
        return rows

    def _option_rows(self, name: str, texts: Sequence[str]) -> list[Row]:
        """A row for each choice, and always a blank one to go on with."""
        typed = [n for n in range(fields.MAX_OPTIONS) if f"{name} {n}" in self.entered]
        count = max(_USUAL_OPTIONS, len(texts) + 1, max(typed, default=0) + 2)
        given = dict(enumerate(texts))
        return [
            Row(tr("Choice {n}", n=n + 1), [Field(f"{name} {n}", given.get(n, ""), lines=1)])
            for n in range(min(count, fields.MAX_OPTIONS))
        ]

    def _entered(self, owner: type) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for key, kind, usual in fields.fields_of(owner):
            name = f"{owner.__name__} {key}"
            if isinstance(kind, fields.Options):
                texts = [str(self.values.get(f"{name} {n}", "")) for n in range(fields.MAX_OPTIONS)]
                used = [n for n, text in enumerate(texts) if text.strip()]
                are_code = self.values[f"{name} code"]
                found[key] = _short(_option(texts[n], are_code) for n in used)
            elif isinstance(kind, fields.Ticked):
                found[key] = frozenset(i for i, n in enumerate(used) if self.values[f"{name} {n}"])
            else:
                value = self._value(name, kind)
                found[key] = usual if value is None else value
        return found

    def _value(self, name: str, kind: fields.Type) -> object:
        """What was entered in a field, as its type wants it. None if it was left blank."""
        entered = self.values[name]
        what = Message("The value")
        if isinstance(kind, (fields.Pattern, fields.Area)):
            held = self._held[name]
            if not entered:
                return None
            return self._at_hand[type(kind)] if held is None else held
        if isinstance(kind, fields.Words):
            return tidy_text(entered).strip()
        if isinstance(kind, fields.ShortTexts):
            return _short(" ".join(line.split()) for line in entered.splitlines())
        if isinstance(kind, fields.Span):
            most = f"{name} most"
            span = (
                0 if is_blank(entered) else self._number(name, what, 0),
                fields.NO_LIMIT if is_blank(self.values[most]) else self._number(most, what, 0),
            )
            return None if is_blank(entered) and is_blank(self.values[most]) else span
        if isinstance(kind, (fields.Whole, fields.Real)) and is_blank(entered):
            return None
        if isinstance(kind, fields.Whole):
            return self._number(name, what, kind.least or 0, kind.most)
        if isinstance(kind, fields.Real):
            if kind.least is not None and decimal_number(str(entered)) < kind.least:
                raise JeuvieError("“{label}” cannot be negative.", label=kind.label)
            return decimal_number(str(entered))
        return entered


def _fields(name: str, kind: fields.Type, value: Any) -> list[Field]:
    after = str(kind.after)
    if isinstance(kind, fields.Drawn) and value is None:
        how = tr("To give one, try the task as a pupil and keep your answer.")
        return [Field(name, text=how, look=MUTED)]
    if isinstance(kind, (fields.Pattern, fields.Area)):
        return [Field(name, value is not None, after)]
    if isinstance(kind, fields.OneOf):
        return [Field(name, value, choices=kind.names)]
    if isinstance(kind, fields.Span):
        least, most = value or (0, fields.NO_LIMIT)
        last = most if most != fields.NO_LIMIT else ""
        return [Field(name, least or "", tr("to")), Field(f"{name} most", last, after)]
    if isinstance(kind, fields.ShortTexts):
        return [Field(name, "\n".join(value), lines=4)]
    if isinstance(kind, fields.Words):
        return [Field(name, value, lines=kind.lines)]
    if isinstance(kind, fields.YesNo):
        return [Field(name, value, after)]
    return [Field(name, "" if value is None else number_text(value), after)]


def _is_code(text: str) -> bool:
    return text == inline_code(plain(text))


def _option(text: str, is_code: bool) -> str:
    """A choice as it is kept. Spaces only count where there is code."""
    if is_code and not _is_code(text.strip()):
        return inline_code(text.strip())
    return text.strip() if "`" in text else " ".join(text.split())


def _short(texts: Iterable[str]) -> tuple[str, ...]:
    lines = tuple(text for text in texts if text)
    if any(is_longer(line, fields.MAX_LINE_LENGTH) for line in lines):
        raise JeuvieError(
            "A choice or a goal has at most {most} characters.", most=fields.MAX_LINE_LENGTH
        )
    return lines


class AboutForm(TypedForm):
    """Asks for a lesson's level, length, goals and preparation."""

    def __init__(self, lesson: Lesson) -> None:
        self._lesson = lesson
        super().__init__({})

    def _rows(self) -> Iterator[Row]:
        for row in self._rows_of(About, self._lesson.about):
            if row.fields[0].name == "About minutes" and self._is_timed:
                total = tr("{n} min, the sum of the chapters' minutes", n=self._lesson.minutes)
                yield Row(row.label, [Field("total", text=total)])
                yield row._replace(shown=False)
            else:
                yield row

    @property
    def _is_timed(self) -> bool:
        return all(chapter.minutes for chapter in self._lesson.chapters)

    def about(self) -> About:
        return About(**self._entered(About))
