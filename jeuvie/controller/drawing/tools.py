"""What a press and a drag do with each drawing tool."""

from __future__ import annotations

from jeuvie.controller.drawing.editor import Editor
from jeuvie.controller.drawing.toolbox import Drag, Tool
from jeuvie.controller.jobs import Jobs, Report
from jeuvie.controller.playback.camera import Camera
from jeuvie.controller.playback.player import Player
from jeuvie.i18n import Message
from jeuvie.model.life.analysis.neighbours import Flood
from jeuvie.model.life.boards.digits import started_at
from jeuvie.model.life.patch import MAX_SIDE, Cell, Patch, Rect, check_area, line


class Tools:
    """Turns a press on a cell into an edit or a selection, according to the tool in hand."""

    def __init__(self, editor: Editor, jobs: Jobs, player: Player, camera: Camera) -> None:
        self._editor = editor
        self._session = editor.session
        self._toolbox = editor.toolbox
        self._jobs = jobs
        self._player = player
        self._camera = camera

    def press(self, cell: Cell) -> Drag | None:
        editor = self._editor
        tool = self._toolbox.tool
        if editor.ghost:
            editor.put_down()
        elif tool in (Tool.PENCIL, Tool.ERASER):
            return self._stroke(cell, tool is Tool.PENCIL)
        elif editor.selection and editor.selection.contains(*cell):
            return self._carry(editor.selection)
        elif tool is Tool.SELECT:
            return self._rectangle(cell)
        elif tool is Tool.WAND and self._session.board.rule.grows_selection:
            self._start_wave(cell)
        elif tool is Tool.WAND and self._session.board.contains(*cell):
            self._spread(cell)
        return None

    def _stroke(self, cell: Cell, pencil: bool) -> Drag:
        """Start drawing or erasing from that cell.

        The pencil erases when it starts on a cell like its own, so a click undoes a click.
        """
        session = self._session
        gesture = object()  # Only its identity matters: it ties the stroke's edits together.
        held = self._toolbox.state_for(session.board.rule)
        state = held if pencil and session.board.state(*cell) != held else 0

        def draw(start: Cell, end: Cell) -> None:
            # Zoomed out, a pixel is many cells. Draw only one cell for each pixel.
            shrink = self._camera.view.shrink
            squares = line(*((x >> shrink, y >> shrink) for x, y in (start, end)))
            cells = [(x << shrink, y << shrink) for x, y in squares]
            session.edit(session.board.with_cells(cells, state), gesture)

        draw(cell, cell)
        return Drag(draw)

    def _rectangle(self, corner: Cell) -> Drag:
        def stretch(_: Cell, end: Cell) -> None:
            rect = Rect.spanning(corner, end)
            if max(rect.width, rect.height) <= MAX_SIDE:
                self._editor.select(Patch.solid(rect))

        stretch(corner, corner)
        return Drag(stretch, self._session.changed)

    def _carry(self, selection: Patch) -> Drag:
        editor = self._editor

        def carry(start: Cell, end: Cell) -> None:
            cells = editor.ghost or editor.selected_cells()
            if cells:
                cells = cells.moved(end[0] - start[0], end[1] - start[1])
            editor.hold(cells)

        def drop() -> None:
            carried = editor.ghost
            editor.ghost = None
            if carried:
                dx, dy = carried.rect.x - selection.rect.x, carried.rect.y - selection.rect.y
                editor.transform(lambda patch: patch.moved(dx, dy))

        return Drag(carry, drop)

    def _start_wave(self, cell: Cell) -> None:
        """Select a cell of a table of digits, and play the wave that spreads from it.

        That selection is a run, which can be kept, annotated and exported.
        """
        session = self._session
        table = self._editor.last_drawn
        if table.rule.grows_selection and table.contains(*cell):
            origin = session.run.origin(session.frame)
            table = started_at(table, cell)
            if session.run.notes or session.run.stored_frames[-1] > origin:
                session.replace_board_at(origin, table)
            else:
                session.commit_run(session.run.edited(origin, table), origin, table)
            self._player.play()

    def _spread(self, cell: Cell) -> None:
        """Select the like cells that touch this one, as the wand does.

        On the plane the dead cells never end, so it keeps to what is in view.
        """
        board = self._session.board
        visible = self._camera.view.visible
        self._player.pause()
        flood = Flood(board, cell, board.bounds or check_area(visible.union(Rect(*cell, 1, 1))))

        def flood_fill(report: Report) -> Patch:
            for count, _ in enumerate(flood.waves()):
                report(count, count + MAX_SIDE // 4)  # The total is not known.
            return flood.region()

        self._jobs.run(Message("Selecting…"), flood_fill, self._editor.select)
