"""Export a GIF."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Callable

from jeuvie.controller.jobs import Report
from jeuvie.i18n import Message, tr
from jeuvie.model.lesson.chapter import MAX_TITLE_LENGTH, Overlay
from jeuvie.model.life.board import MAX_GENERATIONS
from jeuvie.render import pillow
from jeuvie.render.clips import Clip
from jeuvie.render.film import MAX_CELL, MAX_DELAY, MAX_SIDE, MIN_WIDTH, Film, Look
from jeuvie.render.gif import SHORTEST_DELAY
from jeuvie.render.stills import preview
from jeuvie.render.theme import THEME_NAMES, THEMES
from jeuvie.services.exports import UNPLAYED_LENGTH, lesson_clips
from jeuvie.text import whole_number
from jeuvie.view.export_dialog import PreviewedDialog, write_file

if TYPE_CHECKING:
    from jeuvie.view.window import Window


class GifDialog(PreviewedDialog):
    def __init__(self, window: Window) -> None:
        super().__init__(window, tr("Export a GIF…"))
        app, session = window.app, window.app.session
        spans = {"range": tr("This run")}
        if len(session.lesson.chapters) > 1:
            spans = {"range": tr("This chapter"), "lesson": tr("The whole lesson")}
        self.span = self.choice(
            self.row(tr("Frames")), {**spans, "period": tr("One period, as a loop")}
        )
        row = self.row(tr("From"))
        self.first = self.field(row, 0, tr("to"))
        self.last = self.field(row, session.run.length or UNPLAYED_LENGTH, tr("in steps of"))
        self.every = self.field(row, 1, width=4)
        areas = {
            "board": tr("The whole board"),
            "fit": tr("Fitted to the pattern"),
            "view": tr("What is in view"),
        }
        areas.update({"selection": tr("The selection")} if app.editor.selection else {})
        self.area = self.choice(self.row(tr("Area")), areas)
        self.area.show("view" if session.state.current.staging.view else "board")
        row = self.row(tr("Size"))
        self.pixels = self.field(row, "auto", " ")
        self.unit = self.choice(row, {"cell": tr("pixels a cell"), "width": tr("pixels wide")})
        row = self.row(tr("Timing"))
        self.delay = self.field(row, Look.delay, tr("ms a frame"))
        self.pause = self.field(row, 0, tr("ms at the end"))
        self.theme = self.choice(self.row(tr("Theme")), THEME_NAMES)
        self.theme.show(window.theme_name)
        axes = {None: tr("None"), Overlay.AXES_XY: "(x, y)", Overlay.AXES_ROWS: tr("(row, column)")}
        self.axes = self.choice(self.row(tr("Axes")), axes)
        self.axes.show(next((overlay for overlay in axes if overlay in app.overlays), None))
        title_row = self.row(tr("Title"))
        self.heading = self.field(title_row, "", " ", width=16)
        row = self.row(tr("Captions"))
        captions = {
            "generation": tr("Generation"),
            "population": tr("Population"),
            "notes": tr("Notes"),
        }
        self.captions = {
            name: self.tick(row, text, name in Look.captions) for name, text in captions.items()
        }
        row = self.row(tr("Show"))
        self.lines = self.tick(row, tr("Grid"), app.grid)
        overlays = {Overlay.COUNTS: tr("Neighbours"), Overlay.FATES: tr("Future")}
        self.overlays = {o: self.tick(row, text, o in app.overlays) for o, text in overlays.items()}
        self.captions["title"] = self.tick(title_row, tr("Show"), True)
        self.loop = self.tick(self.row(""), tr("Loop"), True)
        self.present()

    def _look(self) -> Look:
        app, area, sizes = self.window.app, self.area.value, {}
        if self.pixels.get().strip().lower() not in ("", "auto"):
            limits = (1, MAX_CELL) if self.unit.value == "cell" else (MIN_WIDTH, MAX_SIDE)
            sizes[self.unit.value] = whole_number(self.pixels.get(), Message("The size"), *limits)
        visible, selection = app.camera.view.visible, app.editor.selection
        rects = {
            "view": visible.overlap(app.session.board.bounds or visible),
            "selection": selection.rect if selection else None,
        }
        overlays = [overlay for overlay, tick in self.overlays.items() if tick.on]
        return Look(
            area=rects.get(area),
            fitted=area == "fit",
            cell=sizes.get("cell"),
            width=sizes.get("width"),
            delay=whole_number(self.delay.get(), Message("The time"), SHORTEST_DELAY, MAX_DELAY),
            end_pause=whole_number(self.pause.get(), Message("The time"), 0, MAX_DELAY),
            loop=self.loop.on,
            theme=self.theme.value,
            grid=self.lines.on,
            overlays=frozenset(filter(None, [*overlays, self.axes.value])),
            captions=frozenset(name for name, tick in self.captions.items() if tick.on),
        )

    def _film_maker(self) -> Callable[[Report], Film]:
        """The form is read here, on Tk's thread; the rest may take long."""
        state, span, look = self.window.app.session.state, self.span.value, self._look()
        for entry in (self.first, self.last):
            entry.state(["!disabled" if span == "range" else "disabled"])
        for control in (self.axes, *self.overlays.values()):
            control.state(["disabled" if span == "lesson" else "!disabled"])
        first, last, every = (
            whole_number(entry.get(), Message("A frame number"), least, MAX_GENERATIONS)
            for entry, least in ((self.first, 0), (self.last, 0), (self.every, 1))
        )
        typed = self.heading.get().strip()[:MAX_TITLE_LENGTH]
        run, title = state.current.run, typed or state.current.title

        def make(report: Report) -> Film:
            if span == "lesson":
                # This chapter's view and overlays would not suit the others: each has its own.
                own = replace(look, area=None, overlays=frozenset())
                return Film(lesson_clips(state.lesson, every, typed), own, report)
            if span == "period":
                return Film([Clip.one_period(run, state.frame, title, report)], look, report)
            return Film([Clip(run, first, last, every, title)], look, report)

        return make

    def prepare_preview(self) -> Callable[[Report], tuple[bytes, str]]:
        make = self._film_maker()

        def work(report: Report) -> tuple[bytes, str]:
            film = make(report)
            shown = film
            if not pillow.version():  # Nothing could shrink it smoothly: draw it small.
                shown = Film(
                    film.clips, replace(film.look, cell=None, width=self.preview_size[0]), report
                )
            picture = preview(
                next(shown.frames(report))[0], THEMES[film.look.theme], *self.preview_size
            )
            return picture, film.summary

        return work

    def export(self) -> None:
        make, window = self._film_maker(), self.window
        path = window.prompts.ask_target(window.app.session.name, "GIF", ".gif")
        if path:
            self.close()
            write_file(window, path, lambda report: make(report).write_gif(path, report))
