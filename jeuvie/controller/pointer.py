"""What a press, a drag and a release do with each tool. The keyboard's cursor is a pointer too."""

from __future__ import annotations

from enum import Enum
from typing import TYPE_CHECKING, Callable, Iterator

from jeuvie.controller.jobs import Report
from jeuvie.controller.timing import Scheduler, Timer
from jeuvie.i18n import Message
from jeuvie.model.life.neighbours import Flood
from jeuvie.model.life.patch import MAX_SIDE, Cell, Patch, Rect, check_area, line

if TYPE_CHECKING:
    from jeuvie.controller.app import App

_WAVES_PER_GENERATION = 4
_MOST_WAVES_SHOWN = 80


class Tool(Enum):
    PENCIL = "pencil"
    ERASER = "eraser"
    SELECT = "select"
    WAND = "wand"
    WHY = "why"


class Pointer:
    def __init__(self, app: App, scheduler: Scheduler) -> None:
        self._app = app
        self.tool = Tool.PENCIL
        self.cell: Cell | None = None
        self.by_keyboard = False
        self._on_drag: Callable[[Cell, Cell], None] | None = None
        self._on_release: Callable[[], None] | None = None
        self._spreading: tuple[Flood, Iterator[int]] | None = None
        self.wave_timer = Timer(scheduler, self._next_wave)

    def choose(self, tool: Tool) -> None:
        self.dismiss()
        self.tool = tool

    def dismiss(self) -> None:
        self._on_release = None
        self.release()
        self.wave_timer.cancel()
        self._app.editor.ghost = None
        self._app.editor.select(None)
        self._app.session.say(None)

    def move(self, cell: Cell | None) -> None:
        previous, editor = self.cell, self._app.editor
        if cell == previous or (cell is None and self._on_drag):
            return
        self.cell = cell
        if cell and previous and self._on_drag:
            self._on_drag(previous, cell)
        elif cell and editor.ghost:
            editor.ghost = editor.ghost.centred_on(*cell)
        self._app.session.changed()

    def carry_ghost(self) -> None:
        """Bring a new ghost to the pointer, or to the middle of the view."""
        editor = self._app.editor
        editor.select(None)
        editor.hold(editor.ghost and editor.ghost.centred_on(*(self.cell or self._middle())))

    def _middle(self) -> Cell:
        visible = self._app.camera.view.visible
        return (visible.overlap(self._app.board.bounds or visible) or self._app.board.extent).centre

    def press(self, cell: Cell) -> None:
        app = self._app
        self.release()
        self.move(cell)
        self.wave_timer.cancel()
        if app.prediction:
            self._start_guess(cell)
        elif app.editor.ghost:
            app.editor.put_down()
        elif self.tool in (Tool.PENCIL, Tool.ERASER):
            self._start_stroke(cell)
        elif self.tool is Tool.WHY:
            app.session.say(None)
        elif app.editor.selection and app.editor.selection.contains(*cell):
            self._start_move()
        elif self.tool is Tool.SELECT:
            self._start_rectangle(cell)
        elif app.board.contains(*cell):
            self._start_wand(cell)
        app.player.held = self._on_drag is not None

    def release(self) -> None:
        finish, self._on_drag, self._on_release = self._on_release, None, None
        self._app.player.held = False
        if finish:
            finish()

    def nudge(self, dx: int, dy: int) -> None:
        """The first press only shows the cursor."""
        camera, board = self._app.camera, self._app.board
        if self.cell is None or not board.contains(*self.cell):
            cell = self._middle()
        else:
            cell = self.cell[0] + dx, self.cell[1] + dy
        self.by_keyboard = True
        if board.contains(*cell):
            self.move(cell)
            if not camera.view.visible.contains(*cell):
                camera.keep_in_view(Rect(*cell, 1, 1))

    def strike(self) -> None:
        """A click by the keyboard. For a selection, one starts the drag and the next ends it."""
        if self.cell is None:
            self.nudge(0, 0)
        elif self._on_drag:
            self.release()
        else:
            self.by_keyboard = True
            self.press(self.cell)
            if self._on_release is None:
                self.release()

    def _line(self, start: Cell, end: Cell) -> list[Cell]:
        """Zoomed out, a pixel is many cells: one is drawn for each."""
        shrink = self._app.camera.view.shrink
        ends = [(x >> shrink, y >> shrink) for x, y in (start, end)]
        return [(x << shrink, y << shrink) for x, y in line(*ends)] if shrink else line(start, end)

    def _start_stroke(self, cell: Cell) -> None:
        """The pencil erases when it starts on a live cell, so a click undoes a click."""
        session, stroke = self._app.session, object()
        alive = self.tool is Tool.PENCIL and not session.board.alive(*cell)

        def draw(start: Cell, end: Cell) -> None:
            session.edit(session.board.with_cells(self._line(start, end), alive), stroke)

        self._on_drag = draw
        draw(cell, cell)

    def _start_guess(self, cell: Cell) -> None:
        prediction = self._app.prediction
        if prediction and not prediction.judged:
            prediction.strokes.append(prediction.guess)
            alive = self.tool is not Tool.ERASER and not prediction.guess.alive(*cell)
            self._on_drag = lambda start, end: prediction.draw(self._line(start, end), alive)
            self._on_drag(cell, cell)
            self._app.session.changed()

    def _start_rectangle(self, corner: Cell) -> None:
        def stretch(_: Cell, end: Cell) -> None:
            rect = Rect.spanning(corner, end)
            if max(rect.width, rect.height) <= MAX_SIDE:
                self._app.editor.select(Patch.solid(rect))

        self._on_drag, self._on_release = stretch, self._app.session.changed
        stretch(corner, corner)

    def _start_move(self) -> None:
        editor = self._app.editor
        selection = editor.selection

        def carry(start: Cell, end: Cell) -> None:
            cells = editor.ghost or editor.selected_cells()
            editor.hold(cells and cells.moved(end[0] - start[0], end[1] - start[1]))

        def drop() -> None:
            carried, editor.ghost = editor.ghost, None
            if carried and selection:
                dx, dy = carried.rect.x - selection.rect.x, carried.rect.y - selection.rect.y
                editor.transform(lambda patch: patch.moved(dx, dy))

        self._on_drag, self._on_release = carry, drop

    def _start_wand(self, cell: Cell) -> None:
        """On the plane the dead cells never end: the wand keeps to what is in view."""
        app = self._app
        app.player.pause()
        area = app.board.bounds or check_area(app.camera.view.visible.union(Rect(*cell, 1, 1)))
        flood = Flood(app.board, cell, area)
        self._spreading = flood, (count for count, _ in enumerate(flood.waves()))
        app.editor.select(flood.region())
        self._wait_for_wave(0)

    def _wait_for_wave(self, shown: int) -> None:
        player = self._app.player
        if player.is_slow and shown < _MOST_WAVES_SHOWN:
            self.wave_timer.start(1 / (player.speed * _WAVES_PER_GENERATION))
        elif self._spreading:
            flood, waves = self._spreading

            def finish(report: Report) -> Patch:
                for count in waves:
                    report(count, count + MAX_SIDE // 4)  # The total is not known.
                return flood.region()

            self._app.jobs.run(Message("Selecting…"), finish, self._app.editor.select)

    def _next_wave(self) -> None:
        if self._spreading:
            flood, waves = self._spreading
            count = next(waves, None)
            if count is not None:
                self._app.editor.select(flood.region())
                self._wait_for_wave(count)
