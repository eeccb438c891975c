"""The Export dialog without its widgets: a row for each option that the chosen export declares."""

from __future__ import annotations

import json
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from jeuvie.controller.dialogs.form import Field, Form
from jeuvie.errors import JeuvieError
from jeuvie.i18n import Message, tr
from jeuvie.model.lesson.chapter import Overlay, Pace
from jeuvie.model.lesson.copies import COPY_NAMES
from jeuvie.model.lesson.history import State
from jeuvie.model.life.patch import Rect
from jeuvie.render.layouts.layout import Appearance
from jeuvie.render.layouts.sheet import MAX_GRIDS
from jeuvie.services.exports.animation import ANIMATION, BY_CHAPTER, SLIDE
from jeuvie.services.exports.options import AREA, AREAS, CELL, OVERLAYS, PACE, WIDTH
from jeuvie.services.exports.outputs import EXPORTS
from jeuvie.services.exports.printed import SHEET_LENGTH
from jeuvie.services.exports.request import Export, Frames, Request
from jeuvie.services.option import Option


class OnScreen(NamedTuple):
    """How the board is being shown, which is where the form starts from."""

    theme: str
    grid: bool
    overlays: frozenset[Overlay]
    visible: Rect | None
    selection: Rect | None
    pace: Pace = Pace.GENERATION


# The others belong to one board, or follow the screen.
_REMEMBERED = (
    "ending cell width delay pause once by_chapter worksheet variants for captions".split()
)
_SIZES = (CELL, WIDTH)


class ExportForm(Form):
    def __init__(
        self, name: str, state: State, screen: OnScreen, export: Export | None, last: str = ""
    ) -> None:
        """`last` is what `choices` gave the time before."""
        self._name, self._state, self._screen = name, state, screen
        self._kept: dict[str, Any] = {f"captions {word}": True for word in Appearance().captions}
        self._kept.update({f"overlays {overlay.value}": True for overlay in screen.overlays})
        self._kept.update(theme=screen.theme, no_grid=not screen.grid, worksheet=True)
        self._kept["pace"] = screen.pace.value
        with suppress(ValueError, TypeError):
            self._kept.update(json.loads(last))
        # A lesson and a plain board are not exported alike.
        is_lesson = state.lesson.kind == "lesson"
        self._usual, self._is_imposed = "lesson" if is_lesson else "board", export is not None
        named = (kind for kind in EXPORTS if kind.label.template == self._kept.get(self._usual))
        usual = next(named, SLIDE if is_lesson else ANIMATION)
        self._choose(export or usual)

    @property
    def choices(self) -> str:
        """Those that are worth remembering."""
        names = (*_REMEMBERED, "lesson", "board")
        kept = {name: value for name, value in self._kept.items() if name.split()[0] in names}
        kind = {} if self._is_imposed else {self._usual: self.export.label.template}
        return json.dumps({**kept, **kind})

    def _choose(self, export: Export) -> None:
        self.export, kinds = export, {n: kind.label for n, kind in enumerate(EXPORTS)}
        rows = {"kind": (tr("Export as"), [Field("kind", EXPORTS.index(export), choices=kinds)])}
        formats = {ending: name for ending, name in export.formats.items() if name}
        if len(formats) > 1:
            rows["ending"] = tr("Format"), [Field("ending", next(iter(formats)), choices=formats)]
        rows.update(self._frame_rows())
        for option in export.options:
            if option.row:
                rows.setdefault(option.row.template, (str(option.row), []))[1].extend(
                    self._fields(option)
                )
        super().__init__(rows)
        for field in (field for _, fields in rows.values() for field in fields):
            kept = self._kept.get(field.name, field.value)
            self.values[field.name] = kept if kept in (field.choices or [kept]) else field.value

    def set(self, name: str, value: Any) -> None:
        super().set(name, value)
        if name == "kind":
            self._choose(EXPORTS[value])
        else:
            self._kept[name] = value

    def _fields(self, option: Option[Any]) -> list[Field]:
        name, choices = option.name, self._areas() if option is AREA else option.choices
        if choices and option.several:
            return [Field(f"{name} {word}", False, str(label)) for word, label in choices.items()]
        if choices:
            return [Field(name, option.default or next(iter(choices)), choices=choices)]
        if option.default is False:
            return [Field(name, False, str(option.after or option.help).capitalize())]
        usual = "auto" if option.default is None else option.default
        return [Field(name, usual, str(option.after), lines=option.lines)]

    def _areas(self) -> dict[Any, object]:
        """The likeliest comes first."""
        state, screen = self._state, self._screen
        names = ["view"] if state.current.staging.view or len(state.lesson.chapters) > 1 else []
        names += ["board", "fit"]
        too_large = max((state.current.staging.view or state.current.run.start.extent)[2:]) > 20
        if self.export.frames is Frames.SEVERAL and too_large:
            names.reverse()
        rects = {screen.visible: tr("What is in view"), screen.selection: tr("The selection")}
        return {**{name: AREAS[name] for name in names}, **{r: n for r, n in rects.items() if r}}

    def _frame_rows(self) -> dict[str, tuple[str, list[Field]]]:
        if self.export.frames is Frames.SEVERAL:
            return {"length": (tr("Generations"), [Field("length", SHEET_LENGTH)])}
        if self.export.frames is not Frames.RANGE:
            return {}
        lesson, run = self._state.lesson, self._state.current.run
        spans = {"range": tr("This run")}
        if len(lesson.chapters) > 1:
            spans = {"lesson": tr("The whole lesson"), "range": tr("This chapter")}
        spans["period"] = tr("One period, as a loop")
        pace = {} if run.start.rule.spread else {PACE.name: self._screen.pace.value}
        last = run.generation(Request(lesson, "", self._state.chapter, None, pace).clips()[0].last)
        ends = [
            Field("first", run.first_generation, tr("to")),
            Field("last", last, tr("in steps of")),
            Field("every", "auto"),
        ]
        return {
            "span": (tr("What"), [Field("span", next(iter(spans)), choices=spans)]),
            "range": (tr("Generations"), ends),
        }

    @property
    def shown_rows(self) -> list[str]:
        span = self.values.get("span", "range")
        hidden = [] if span == "range" else ["range"]
        # Each chapter has its own overlays and pace, and a table of digits has no use for them.
        is_table = self._state.current.run.start.rule.spread
        unused: list[Option[Any]] = [OVERLAYS, PACE] if span == "lesson" or is_table else []
        unused += [] if span == "lesson" else [BY_CHAPTER]
        # A size is given in one unit: the other's field makes way.
        given = [
            size for size in _SIZES if size.name in self.values and not self._is_blank(size.name)
        ]
        unused += [size for size in _SIZES if given and size is not given[0]]
        hidden += [option.row.template for option in unused if option.row]
        return [name for name in self.rows if name not in hidden]

    @property
    def file_name(self) -> tuple[str, str]:
        """Its stem and its extension."""
        stem, _, extension = self.values.get("ending", [*self.export.formats][0]).rpartition(".")
        copy = COPY_NAMES.get(self.values.get("copy", ""))
        return stem or (f"{self._name} ({copy})" if copy else self._name), "." + extension

    def request(self) -> Request:
        shown = self.shown_rows
        options = [o for o in self.export.options if o.row and o.row.template in shown]
        values = {option.name: self._value(option) for option in options}
        if self.file_name[0] == "GEN_INIT":
            values["format"] = "virus"
        return self._with_frames(Request(self._state.lesson, self._name, values=values))

    def _value(self, option: Option[Any]) -> object:
        if option.choices and option.several:
            return frozenset(
                word for word in option.choices if self.values[f"{option.name} {word}"]
            )
        if option.choices or not option.read:
            return self.values[option.name]
        try:
            typed = str(self.values[option.name])
            return option.default if self._is_blank(option.name) else option.read(typed)
        except JeuvieError as error:
            raise JeuvieError("{label}: {text}", label=option.row, text=error.message) from None

    def _with_frames(self, request: Request) -> Request:
        (_, chapter, frame, _), run = self._state, self._state.current.run
        if self.export.frames is Frames.LESSON or self.values.get("span") == "lesson":
            return request
        request = replace(request, chapter=chapter, last=frame).having(first=frame)
        if self.export.frames is Frames.SEVERAL:
            length = self._number("length", Message("The number of generations"), 1, MAX_GRIDS - 1)
            is_strip = not self.values["worksheet"]  # A strip shows the edits too.
            last = run.frame_of(run.generation(frame) + length) if is_strip else frame + length
            return replace(request, last=last)
        if self.values.get("span") != "range":
            return request.having(period="span" in self.values)
        what = Message("The generation")
        first, last = (self._number(end, what, run.first_generation) for end in ("first", "last"))
        every = None if self._is_blank("every") else self._number("every", Message("The step"), 1)
        # The last generation comes with its edits.
        request = replace(request, last=run.frame_of(last + 1) - 1)
        return request.having(first=run.frame_of(first), every=every)
