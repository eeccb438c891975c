"""The pictures of course material: a board with its label and its key, or charts."""

from __future__ import annotations

from typing import Iterable, NamedTuple, Sequence

from jeuvie.classroom.documents.render import paper
from jeuvie.classroom.documents.render.document import Illustration, Topic
from jeuvie.i18n import tr
from jeuvie.model.lesson.chapter import Pace
from jeuvie.model.lesson.markup import plain
from jeuvie.model.lesson.note import Note
from jeuvie.model.lesson.run import Run
from jeuvie.model.life.patch import Rect
from jeuvie.model.life.wording import counted_cells, population_text, state_counts_text
from jeuvie.render.board import axes
from jeuvie.render.board.legend import Entry, key_of, legend_height, legend_shapes
from jeuvie.render.board.placement import Framing
from jeuvie.render.board.scene import Highlight, Scene
from jeuvie.render.board.viewport import scale_to_fit
from jeuvie.render.drawing.lettering import line_height, stacked, text_width, wrapped
from jeuvie.render.drawing.shapes import LEFT, Drawing, Shape, Text
from jeuvie.render.drawing.theme import DEAD, MUTED, PAPER, Theme
from jeuvie.render.layouts.chart import Chart, Plot
from jeuvie.render.layouts.curve import curves_until

_NARROWEST_KEY = 16  # In letter heights.


class Mount(NamedTuple):
    """The room that a picture may take, and how it is drawn there."""

    width: int
    height: int
    theme: Theme
    text: int  # The size of its letters.
    largest_cell: int
    smallest_grid: int  # Between smaller cells, lines would turn the picture grey.

    def coarser(self) -> Mount:
        """The same picture with two pixels for three."""
        return self._replace(
            width=self.width * 2 // 3,
            height=self.height * 2 // 3,
            text=self.text * 2 // 3,
            largest_cell=self.largest_cell * 2 // 3,
        )


class Panel(NamedTuple):
    """A part of a board, under a label."""

    scene: Scene
    area: Rect
    label: str = ""
    pace: Pace = Pace.GENERATION  # The key explains the signs of that pace.
    has_key: bool = True

    def illustration(self, mount: Mount) -> Illustration:
        board = self.scene.board
        contents = population_text(counted_cells(board))
        if board.rule.has_named_states:
            contents = state_counts_text(board)
        grid = tr("A grid of {w:,} × {h:,} cells", w=self.area.width, h=self.area.height)
        marks = [plain(mark.label) for mark in self.scene.marks]
        description = " · ".join(filter(None, (grid, self.label, contents, *marks)))
        return Illustration(self.drawing(mount), description)

    def drawing(self, mount: Mount) -> Drawing:
        """The picture, no larger than it needs to be."""
        key = self._key(mount)
        top = line_height(mount.text)
        digits = mount.text * 4 // 5
        beside = over = 0
        if axes.first_number(self.scene.overlays) is not None:
            beside, over = axes.margins(self.area, digits)
        beside += 3 * paper.BORDER
        over += 3 * paper.BORDER
        tallest = mount.height - top - over - legend_height(key, mount.width, mount.text)
        scale = scale_to_fit(self.area, mount.width - beside, tallest, mount.largest_cell)
        framing = Framing(self.area, *scale)
        place = Rect(0, top, framing.size[0] + beside, framing.size[1] + over)
        width = max(place.width, text_width(self.label, mount.text))
        if key:
            width = max(width, _width_of_key(key, mount))
        scene = self.scene._replace(
            grid=framing.cell >= mount.smallest_grid,
            printed=mount.theme == PAPER,
            projected=mount.theme != PAPER,
        )
        shapes = [
            Text(0, 0, self.label, mount.text, MUTED),
            *paper.outlined_board(scene, framing, place, digits),
            *legend_shapes(key, 0, place.bottom, width, mount.text, LEFT),
        ]
        height = place.bottom + legend_height(key, width, mount.text)
        return Drawing(width, height, shapes, mount.theme, DEAD)

    def _key(self, mount: Mount) -> list[Entry]:
        if not self.has_key:
            return []
        shows_a_mistake = Highlight.MISSED in dict(self.scene.highlights)
        pace = Pace.IN_PLACE if shows_a_mistake else self.pace
        return key_of(self.scene.board.rule, self.scene.overlays, pace, mount.theme == PAPER)


def _width_of_key(key: Sequence[Entry], mount: Mount) -> int:
    """The least width in which the key takes no more lines than in the whole mount."""
    height = legend_height(key, mount.width, mount.text)
    widths = range(_NARROWEST_KEY * mount.text, mount.width, mount.text)
    return next((w for w in widths if legend_height(key, w, mount.text) == height), mount.width)


def charts_of(note: Note, run: Run, frame: int, topic: Topic) -> list[Chart]:
    """Those of the note's experiment, then its curves."""
    charts: list[Chart] = []
    if note.experiment:
        charts += topic.charting(note.experiment, run.boards[run.origin(frame)])
    if note.curve:
        charts.append(curves_until(run, frame, topic.progress))
    return charts


def charts_illustration(charts: Sequence[Chart], mount: Mount) -> Illustration:
    """The charts side by side, filling the mount."""
    width = mount.width // len(charts)
    shapes: list[Shape] = []
    for column, chart in enumerate(charts):
        # Without a key, the room that a plot keeps for one falls outside the picture.
        height = mount.height if chart.key else mount.height + line_height(mount.text)
        shapes += Plot(
            chart, Rect(column * width, 0, width - mount.text, height), mount.text
        ).shapes()
    descriptions = (
        tr("A chart: {y} against {x}", y=chart.y_title, x=chart.x_title) for chart in charts
    )
    drawing = Drawing(mount.width, mount.height, shapes, mount.theme, DEAD)
    return Illustration(drawing, " · ".join(descriptions))


def captioned(drawing: Drawing, caption: str, mount: Mount, lines: int) -> Drawing:
    """The drawing in the middle of its mount, over that many lines kept for a caption."""
    room = lines * line_height(mount.text)
    x = max(0, mount.width - drawing.width) // 2
    y = max(0, mount.height - room - drawing.height) // 2
    size = mount.text
    while size > 1 and len(wrapped(caption, size, mount.width)) * line_height(size) > room:
        size -= 1
    words = stacked(wrapped(caption, size, mount.width), 0, y + drawing.height, size)
    shapes = [*moved(drawing.shapes, x, y), *words]
    return Drawing(mount.width, mount.height, shapes, mount.theme, DEAD)


def moved(shapes: Iterable[Shape], x: int, y: int) -> list[Shape]:
    return [shape._replace(x=shape.x + x, y=shape.y + y) for shape in shapes]
