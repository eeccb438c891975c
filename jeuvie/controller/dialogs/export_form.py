"""The Export dialog without its widgets: what it asks, and the request that the answers make."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from jeuvie.controller.dialogs.form import Field, Form, Rows
from jeuvie.i18n import Message, tr
from jeuvie.model.lesson.chapter import MAX_TITLE_LENGTH, Overlay
from jeuvie.model.lesson.history import State
from jeuvie.model.life.patch import Rect
from jeuvie.render.drawing.theme import THEME_NAMES
from jeuvie.render.layouts.animation import MAX_DELAY, USUAL_DELAY, Timing
from jeuvie.render.layouts.layout import CAPTIONS, MAX_CELL, MAX_WIDTH, MIN_WIDTH, Appearance
from jeuvie.render.layouts.sheet import MAX_GRIDS, MAX_VARIANTS
from jeuvie.render.writers.files import PICTURES
from jeuvie.render.writers.gif import SHORTEST_DELAY
from jeuvie.services.exports.outputs import OUTPUTS
from jeuvie.services.exports.request import SHEET_LENGTH, Request, clips_of

_AUTOMATIC = "auto"
_AXES = (Overlay.AXES_XY, Overlay.AXES_ROWS)
_PICTURED = "area theme axes shown title captions"
# The rows that each output has. The others have none.
_ROWS = {
    "slide": f"span range {_PICTURED} loop",
    "gif": f"span range size timing {_PICTURED} loop",
    "page": "theme title",
    "handout": "title extension",
    "curve": "title picture",
    "png": f"size {_PICTURED}",
    "svg": f"size {_PICTURED}",
    "worksheet": "area title length variants instructions extension",
    "strip": "area title length extension",
}
_OF_ONE_CHAPTER = {"lesson": {"range", "axes", "shown"}, "period": {"range"}}


class OnScreen(NamedTuple):
    """How the board is being shown, which is where the form starts from."""

    theme: str
    grid: bool
    overlays: frozenset[Overlay]
    visible: Rect | None
    selection: Rect | None


class ExportForm(Form):
    def __init__(self, name: str, state: State, screen: OnScreen) -> None:
        self._name, self._state, self._screen = name, state, screen
        super().__init__(self._rows())

    def _rows(self) -> Rows:
        (lesson, index, *_), screen = self._state, self._screen
        run, view = self._state.current.run, self._state.current.staging.view
        spans = {"range": tr("This run")}
        if len(lesson.chapters) > 1:
            spans = {"lesson": tr("The whole lesson"), "range": tr("This chapter")}
        spans["period"] = tr("One period, as a loop")
        areas = {"view": tr("As the lesson shows it")} if view or len(lesson.chapters) > 1 else {}
        areas.update(board=tr("The whole board"), fit=tr("Fitted to the pattern"))
        areas.update({"visible": tr("What is in view")} if screen.visible else {})
        areas.update({"selection": tr("The selection")} if screen.selection else {})
        self._usual_area = next(iter(areas))
        last = run.generation(clips_of(Request(lesson, chapter=index))[0].last)
        kinds = {name: output.label for name, output in OUTPUTS.items()}
        kind = "slide" if lesson.kind == "lesson" else "gif"
        units = {"cell": tr("pixels a cell"), "width": tr("pixels wide")}
        axes = {None: tr("None"), _AXES[0]: "(x, y)", _AXES[1]: tr("(row, column)")}
        axis = next((overlay for overlay in _AXES if overlay in screen.overlays), None)
        # fmt: off
        return {
            "kind": (tr("Export as"), [Field("kind", kind, choices=kinds)]),
            "span": (tr("What"), [Field("span", next(iter(spans)), choices=spans)]),
            "range": (tr("Generations"), [
                Field("first", run.first_generation, tr("to")),
                Field("last", last, tr("in steps of")), Field("every", _AUTOMATIC)]),
            "length": (tr("Generations"), [Field("length", SHEET_LENGTH)]),
            "variants": (tr("Different sheets"), [Field("variants", 1)]),
            "area": (tr("Area"), [Field("area", self._usual_area, choices=areas)]),
            "size": (tr("Size"), [
                Field("pixels", _AUTOMATIC), Field("unit", "cell", choices=units)]),
            "timing": (tr("Timing"), [
                Field("delay", USUAL_DELAY, tr("ms a frame")),
                Field("pause", 0, tr("ms at the end"))]),
            "theme": (tr("Theme"), [Field("theme", screen.theme, choices=THEME_NAMES)]),
            "axes": (tr("Axes"), [Field("axes", axis, choices=axes)]),
            "shown": (tr("On the board"), [
                Field("grid", screen.grid, tr("Lines")),
                Field("counts", Overlay.COUNTS in screen.overlays, tr("Neighbours")),
                Field("fates", Overlay.FATES in screen.overlays, tr("Births, deaths"))]),
            "title": (tr("Title"), [Field("heading", "", lines=1)]),
            "captions": (tr("Captions"), [
                Field("title", True, tr("Title")), Field("generation", True, tr("Generation")),
                Field("population", False, tr("Cells")), Field("notes", True, tr("Notes"))]),
            "instructions": (tr("Instructions"), [Field("instructions", "", lines=4)]),
            "extension": (tr("Format"), [
                Field("extension", ".pdf", choices={".pdf": "PDF (A4)", ".png": "PNG"})]),
            "picture": (tr("Format"), [
                Field("picture", ".png", choices={kind: kind[1:].upper() for kind in PICTURES})]),
            "loop": (tr("Playing"), [Field("loop", True, tr("Loop"))]),
        }
        # fmt: on

    def set(self, name: str, value: object) -> None:
        super().set(name, value)
        if name == "kind" and self.values["area"] in (self._usual_area, "fit"):
            chapter = self._state.current
            too_large = max((chapter.staging.view or chapter.run.start.extent)[2:]) > 20
            on_paper = "extension" in self.shown_rows
            self.values["area"] = "fit" if on_paper and too_large else self._usual_area

    @property
    def shown_rows(self) -> list[str]:
        names = ["kind", *_ROWS.get(self.values["kind"], "").split()]
        hidden = _OF_ONE_CHAPTER.get(self.values["span"], set()) if "span" in names else set()
        return [name for name in names if name not in hidden]

    @property
    def extension(self) -> str:
        chosen = [self.values[row] for row in ("extension", "picture") if row in self.shown_rows]
        extension: str = [*chosen, *OUTPUTS[self.values["kind"]].extensions][0]
        return extension

    @property
    def file_name(self) -> str:
        return "GEN_INIT" if self.values["kind"] == "virus" else self._name

    def request(self) -> Request:
        (lesson, chapter, frame, _), values, rows = self._state, self.values, self.shown_rows
        title = values["heading"].strip()[:MAX_TITLE_LENGTH]
        request = Request(lesson, self._name, chapter, frame, frame, title=title)
        if values["kind"] in ("page", "handout"):
            return Request(
                lesson, self._name, title=title, appearance=Appearance(theme=values["theme"])
            )
        if "area" in rows:
            request = replace(request, appearance=self._appearance(rows))
        if "loop" in rows:
            request = replace(self._spanned(request), timing=self._timing(rows))
        if "length" in rows:
            length = self._number("length", Message("The number of generations"), 1, MAX_GRIDS - 1)
            run = self._state.current.run
            request = replace(request, last=run.frame_of(run.generation(frame) + length))
        if "variants" in rows:
            variants = self._number("variants", Message("The number of sheets"), 1, MAX_VARIANTS)
            request = replace(request, variants=variants, instructions=values["instructions"])
            request = replace(request, last=frame + length)
        return request

    def _spanned(self, request: Request) -> Request:
        if self.values["span"] == "lesson":
            return replace(request, chapter=None, first=0, last=None)
        if self.values["span"] == "period":
            return replace(request, period=True)
        run, what = request.run, Message("The generation")
        first, last = (self._number(end, what, run.first_generation) for end in ("first", "last"))
        every = None if self._is_blank("every") else self._number("every", Message("The step"), 1)
        # The last generation comes with its edits.
        return replace(
            request, first=run.frame_of(first), last=run.frame_of(last + 1) - 1, every=every
        )

    def _timing(self, rows: list[str]) -> Timing:
        if "timing" not in rows:
            return Timing(loop=self.values["loop"])
        delay = self._number("delay", Message("The time"), SHORTEST_DELAY, MAX_DELAY)
        return Timing(
            delay, self._number("pause", Message("The time"), 0, MAX_DELAY), self.values["loop"]
        )

    def _appearance(self, rows: list[str]) -> Appearance:
        values, screen = self.values, self._screen
        rects = {"visible": screen.visible, "selection": screen.selection}
        captions = frozenset(name for name in CAPTIONS if values[name])
        area = rects.get(values["area"]) or values["area"]
        appearance = Appearance(area, theme=values["theme"], captions=captions)
        if "shown" in rows:  # Otherwise each chapter has its own.
            ticked = [
                overlay for overlay in (Overlay.COUNTS, Overlay.FATES) if values[overlay.value]
            ]
            overlays = frozenset(ticked + [axis for axis in _AXES if axis is values["axes"]])
            appearance = replace(appearance, overlays=overlays, grid=values["grid"])
        if "size" not in rows or self._is_blank("pixels"):
            return appearance
        if values["unit"] == "cell":
            return replace(
                appearance, cell=self._number("pixels", Message("The size"), 1, MAX_CELL)
            )
        return replace(
            appearance, width=self._number("pixels", Message("The size"), MIN_WIDTH, MAX_WIDTH)
        )
