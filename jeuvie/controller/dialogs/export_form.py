"""The Export dialog without its widgets: a row for each option that the chosen export declares."""

from __future__ import annotations

import json
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any, Iterable, Iterator

from jeuvie.controller.activities.answer import Answering
from jeuvie.controller.app import App
from jeuvie.controller.dialogs.form import FLAT, Field, Form, Row, is_blank, remark
from jeuvie.errors import JeuvieError
from jeuvie.i18n import Message, tr
from jeuvie.model.lesson.history import LessonState
from jeuvie.render.layouts.layout import Appearance
from jeuvie.services.exports.animation import ANIMATION, BY_CHAPTER
from jeuvie.services.exports.options import AREA, AREAS, CELL, OVERLAYS, PACE, WIDTH
from jeuvie.services.exports.outputs import EXPORTS
from jeuvie.services.exports.request import Export, Frames, Request
from jeuvie.services.option import Option

# The others belong to one board, or follow the screen.
_REMEMBERED = (
    "ending cell width delay pause once by_chapter worksheet variants for captions".split()
)
_LARGEST_ON_PAPER = 20  # Cells a side, for a board that pupils shade in.
_KINDS = {kind.label.template: kind for kind in EXPORTS}


def _usual_last(state: LessonState, pace: str) -> int:
    """The generation at which an animation ends. A slower pace covers fewer of them."""
    run = state.current.run
    values = {PACE.name: pace} if run.start.rule.follows_neighbours else {}
    (clip,) = Request(state.lesson, chapter=state.chapter, values=values).clips()
    return run.generation(clip.last)


def _from_the_screen(app: App) -> dict[str, Any]:
    """The values that show the board as the window does."""
    display = app.display
    return {
        **{f"captions {word}": True for word in Appearance().captions},
        **{f"overlays {overlay.value}": True for overlay in display.overlays},
        "theme": app.settings.get("theme"),
        "no_grid": not display.grid,
        "pace": display.staging.pace.value,
        "worksheet": True,
    }


class ExportForm(Form):
    """What to export, and how. The options that few people need are folded away."""

    def __init__(self, app: App) -> None:
        """It starts from how the board is being shown, and from the choices of the last time."""
        session = app.session
        # At a question it is the document that is meant, not the answer being drawn.
        workbench = session.document if app.activities.find(Answering) else session.workbench
        self._name = session.name
        self._state = workbench.state
        # The rows are made again at each key, and a wave has to be played to know its length.
        self._usual_last = lru_cache(partial(_usual_last, self._state))
        self._rects = {app.display.visible: tr("What is in view")}
        if selection := app.activities.current.editor.selection:
            self._rects[selection.rect] = tr("The selection")
        self._untouched = _from_the_screen(app)
        self._is_unfolded = False
        self._in_sight: set[str] = set()  # The labels of folded rows that hold a choice.
        kept = dict(self._untouched)
        with suppress(ValueError, TypeError):
            kept.update(json.loads(app.settings.get("export", "")))
        # A lesson and a plain board are not exported alike.
        self._usual = "lesson" if self._state.lesson.kind == "lesson" else "board"
        super().__init__({**kept, "kind": kept.get(self._usual), "copy": app.settings.get("copy")})

    @property
    def export(self) -> Export:
        return _KINDS[self.values["kind"]]

    @property
    def settings(self) -> dict[str, str]:
        """The choices that are remembered for the next time."""
        names = (*_REMEMBERED, "lesson", "board")
        kept = {name: value for name, value in self.entered.items() if name.split()[0] in names}
        settings = {"export": json.dumps({**kept, self._usual: self.values["kind"]})}
        if self.values.get("copy"):  # Which of the pupils' copies: Hand out shares it.
            settings["copy"] = self.values["copy"]
        return settings

    def _rows(self) -> Iterator[Row]:
        usual = EXPORTS[0] if self._usual == "lesson" else ANIMATION
        kinds = {name: kind.label for name, kind in _KINDS.items()}
        yield Row(tr("Export as"), [Field("kind", usual.label.template, choices=kinds)])
        formats = {ending: name for ending, name in self.export.formats.items() if name}
        if len(formats) > 1:
            yield Row(tr("Format"), [Field("ending", next(iter(formats)), choices=formats)])
            # A flag of the terminal may be a format here, which its words then explain.
            chosen = formats[self.values["ending"]]
            yield from (remark(o.name, o.after) for o in self.export.options if o.help is chosen)
        yield from self._frame_rows()
        options = [option for option in self.export.options if option.row]
        folded = [option for option in options if option in self.export.folded]
        yield from self._option_rows(option for option in options if option not in folded)
        if folded:
            label = tr("▾ Fewer options") if self._is_unfolded else tr("▸ More options")
            yield Row("", [Field("more", text=label, action=self._fold_or_unfold, look=FLAT)])
            yield from map(self._folded, self._option_rows(folded))

    def _option_rows(self, options: Iterable[Option[Any]]) -> Iterable[Row]:
        """Options that have the same label share a row."""
        rows: dict[str, Row] = {}
        for option in options:
            row = Row(str(option.row), [], self._is_asked(option))
            rows.setdefault(row.label, row).fields.extend(self._fields(option))
        return rows.values()

    def _fold_or_unfold(self) -> str:
        self._is_unfolded = not self._is_unfolded
        self._in_sight.clear()
        return "more"

    def _folded(self, row: Row) -> Row:
        """A row that holds a choice stays in sight: nothing hidden may change the file."""
        if any(map(self._is_chosen, row.fields)):
            self._in_sight.add(row.label)
        is_in_sight = self._is_unfolded or row.label in self._in_sight
        return row._replace(shown=row.shown and is_in_sight)

    def _is_chosen(self, field: Field) -> bool:
        """Whether the user has changed it, this time or the last."""
        untouched = self._untouched.get(field.name, field.value)
        entered = self.entered.get(field.name, untouched)
        return not is_blank(entered) and str(entered) != str(untouched)

    def _is_asked(self, option: Option[Any]) -> bool:
        """Whether its value counts, given the rest of the form."""
        is_whole = self.values.get("span") == "lesson"
        if option in (OVERLAYS, PACE):  # Each chapter has its own, and a table of digits has none.
            return not is_whole and self._state.current.run.start.rule.follows_neighbours
        if option in (CELL, WIDTH):  # A size is given in one unit: the other's field makes way.
            sizes = (size for size in (CELL, WIDTH) if size in self.export.options)
            given = (size for size in sizes if not is_blank(self.entered.get(size.name, "")))
            return option is next(given, option)
        return is_whole if option is BY_CHAPTER else option.row is not None

    def _fields(self, option: Option[Any]) -> list[Field]:
        name = option.name
        choices = self._areas() if option is AREA else option.choices
        if choices and option.several:
            return [Field(f"{name} {word}", False, str(label)) for word, label in choices.items()]
        if choices:
            return [Field(name, option.default or next(iter(choices)), choices=choices)]
        if option.default is False:
            return [Field(name, False, str(option.after or option.help).capitalize())]
        usual = "auto" if option.default is None else option.default
        return [Field(name, usual, str(option.after), lines=option.lines)]

    def _areas(self) -> dict[Any, object]:
        """The parts of the board that can be shown. The likeliest comes first."""
        chapter = self._state.current
        names = ["board", "fit"]
        if chapter.staging.view or len(self._state.lesson.chapters) > 1:
            names.insert(0, "view")
        area = chapter.staging.view or chapter.run.start.extent
        too_large = max(area.width, area.height) > _LARGEST_ON_PAPER
        if self.export.frames is Frames.SEVERAL and too_large:
            names.reverse()
        rects = {rect: name for rect, name in self._rects.items() if rect}
        return {**{name: AREAS[name] for name in names}, **rects}

    def _frame_rows(self) -> Iterator[Row]:
        if self.export.frames is Frames.SEVERAL:
            yield Row(tr("Generations"), [Field("length", self.export.length.usual)])
        elif self.export.frames is Frames.RANGE:
            spans = {"range": tr("This run")}
            if len(self._state.lesson.chapters) > 1:
                spans = {"lesson": tr("The whole lesson"), "range": tr("This chapter")}
            spans["period"] = tr("One period, as a loop")
            yield Row(tr("What"), [Field("span", next(iter(spans)), choices=spans)])
            ends = [
                Field("first", self._state.current.run.first_generation, tr("to")),
                Field("last", self._usual_last(self.entered[PACE.name]), tr("in steps of")),
                Field("every", "auto"),
            ]
            yield Row(tr("Generations"), ends, shown=self.values["span"] == "range")

    @property
    def file_name(self) -> tuple[str, str]:
        """Its stem and its extension."""
        ending = self.values.get("ending", next(iter(self.export.formats)))
        stem, _, extension = ending.rpartition(".")
        tag = self.export.name_tag(self.values)
        name = f"{self._name} ({tag})" if tag else self._name
        return stem or name, "." + extension

    def request(self) -> Request:
        values = {o.name: self._value(o) for o in self.export.options if self._is_asked(o)}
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
            return option.default if is_blank(typed) else option.read(typed)
        except JeuvieError as error:
            raise JeuvieError("{label}: {text}", label=option.row, text=error.message) from None

    def _with_frames(self, request: Request) -> Request:
        """The request, with the chapter and the frames that the form names."""
        span = self.values.get("span")
        if self.export.frames is Frames.LESSON or span == "lesson":
            return request
        frame = self._state.frame
        request = replace(request, chapter=self._state.chapter, last=frame).having(first=frame)
        if self.export.frames is Frames.SEVERAL:
            return replace(request, last=self._last_of_several())
        if span == "range":
            return self._with_range(request)
        return request.having(period=span == "period")

    def _last_of_several(self) -> int:
        most = self.export.length.most
        length = self._number("length", Message("The number of generations"), 1, most)
        frame = self._state.frame
        if self.values["worksheet"]:
            return frame + length
        run = self._state.current.run
        return run.frame_of(run.generation(frame) + length)  # A strip shows the edits too.

    def _with_range(self, request: Request) -> Request:
        run = self._state.current.run
        what = Message("The generation")
        first = self._number("first", what, run.first_generation)
        last = self._number("last", what, run.first_generation)
        every = None
        if not is_blank(self.values["every"]):
            every = self._number("every", Message("The step"), 1)
        # The last generation comes with its edits.
        request = replace(request, last=run.frame_of(last + 1) - 1)
        return request.having(first=run.frame_of(first), every=every)
