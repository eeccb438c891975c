"""An activity says what a press does, which commands apply, what is drawn and what is written.

It also says what may open over it, and for which commands it makes way.
"""

from __future__ import annotations

from enum import Flag, auto
from typing import TYPE_CHECKING, NamedTuple, Protocol

from jeuvie.controller.drawing.editor import Editor
from jeuvie.controller.drawing.toolbox import Drag, Tool
from jeuvie.controller.drawing.tools import Tools
from jeuvie.controller.session import Workbench
from jeuvie.controller.workspace import Workspace
from jeuvie.i18n import Message, tr
from jeuvie.model.lesson.chapter import Overlay
from jeuvie.model.life.analysis.neighbours import neighbours
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.patch import Cell, Patch, Rect
from jeuvie.model.life.rules.rule import CONWAY, Rule
from jeuvie.model.life.wording import cell_text, fate_text, population_text, time_text
from jeuvie.render.board.scene import SMALLEST_DIGIT, Highlight, Scene
from jeuvie.render.board.steps import PacedStep, edit_text

if TYPE_CHECKING:
    from jeuvie.controller.lesson.attempt import Attempt
    from jeuvie.render.layouts.chart import Chart


class Scope(Flag):
    """What a command touches."""

    NOTHING = 0
    TIME = auto()  # The position in the run on screen.
    LATER = auto()  # Generations that may lie past its end.
    CELLS = auto()
    BOARD_SETTINGS = auto()  # The rule, the edges and the size.
    HISTORY = auto()
    PLACE = auto()  # The position in the open lesson.
    LESSON = auto()  # Its chapters and notes.
    STAMP = auto()  # Cells that the user did not draw.
    OUTCOME = auto()  # Whatever tells what the board will become.
    FILE = auto()  # The document, as a whole.


DRAWING = Scope.CELLS | Scope.BOARD_SETTINGS | Scope.STAMP
FREE_BOARD = DRAWING | Scope.TIME | Scope.LATER | Scope.HISTORY | Scope.OUTCOME
_HINTS = {
    Tool.PENCIL: Message("Click or drag to draw cells, then press Play."),
    Tool.ERASER: Message("Click or drag to erase cells."),
    Tool.SELECT: Message("Drag to select a rectangle; drag the selection to move it."),
    Tool.WAND: Message("Click a cell to select the like cells joined to it by their sides."),
    Tool.WHY: Message("Point at a cell to see what will become of it, and why."),
    Tool.RING: Message(
        "Click a cell, or drag over a rectangle, to ring it. Start on a mark to remove it."
    ),
    Tool.ARROW: Message("Drag to draw an arrow. Start on a mark to remove it."),
}


def _key_text(rule: Rule, is_fated: bool, scene: Scene) -> str:
    if any(kind is not Highlight.SELECTED and cells.population for kind, cells in scene.highlights):
        return tr("○ is a missing cell, and × one too many.")
    if not is_fated or not rule.follows_neighbours:
        return ""
    return (
        tr("(+ will change, × will be empty)")
        if rule.has_states
        else tr("(+ will be born, × will die)")
    )


class Banner(NamedTuple):
    """The words and the buttons that go with what is on screen. `text` and `more` hold markup."""

    text: str = ""  # A note or a question: nothing else ever takes its place.
    detail: str = ""  # A hint, an explanation or a verdict.
    commands: tuple[str, ...] = ()  # In a lesson, the last is the highlighted one.
    heading: str = ""
    is_hint: bool = False
    more: str = ""  # A hint or an explanation.
    tools: tuple[str, ...] = ()  # The commands that the note needs, in a lesson.
    labels: tuple[tuple[str, str], ...] = ()  # Of the commands that say more than usual here.
    title: str = ""  # Over the text: the number of a question, or the word for a summary.
    curves: Chart | None = None  # Under the text: the run against time.


class Stack(Protocol):
    """What an activity may do to those around it."""

    def push(self, activity: Activity) -> None: ...

    def pop(self) -> None: ...

    def pass_on(self, later: bool) -> None:
        """Close, and let the one beneath go on or back."""


class Activity:
    """What the user is doing. Each kind overrides what differs for it."""

    scope = Scope.NOTHING
    pane = ""  # The one that replaces the usual tabs while it lasts.
    has_pace = False  # Whether a generation may be shown in steps.
    is_a_question = False
    is_aside = False  # Whether it must be plain to the class that this is not the lesson.

    def __init__(self, workspace: Workspace, workbench: Workbench) -> None:
        self.workspace = workspace
        self.session = workspace.session
        self.jobs = workspace.jobs
        self.player = workspace.player
        self.display = workspace.display
        self.toolbox = workspace.toolbox
        self.workbench = workbench
        self.editor = Editor(workspace.session, workspace.toolbox)
        self.tools = Tools(self.editor, workspace.jobs, workspace.player, workspace.display.camera)
        self.drag: Drag | None = None

    @property
    def allowed_scopes(self) -> Scope:
        """What commands may touch now. For some activities, that is not always `scope`."""
        return self.scope

    @property
    def played_attempt(self) -> Attempt | None:
        """The pupil's attempt, if this is the activity that plays a lesson."""
        return None

    @property
    def makes_way(self) -> Scope:
        """The commands for which it closes, so that the activity under it takes them."""
        return Scope.NOTHING

    @property
    def opens(self) -> Scope:
        """The commands for which it may open another activity over itself."""
        return Scope.NOTHING

    @property
    def deliberate(self) -> tuple[str, ...]:
        """The commands that a held key or a double click must not run here."""
        return ()

    def prepare(self, scope: Scope) -> Activity | None:
        """Before a command or a press: what must open over it first."""
        return None

    def follow(self) -> Activity | None:
        """After each move: what must open over it now."""
        return None

    def go(self, later: bool, stack: Stack) -> None:
        """Next and Back, by key, button or remote."""
        if Scope.TIME in self.allowed_scopes:
            if later:
                self.player.step()
            else:
                self.player.step_back()

    def refuse_press(self) -> None:
        """React to a click on a board whose cells cannot change."""

    def closed(self) -> None:
        """React to the user's closing it."""

    @property
    def shows_board(self) -> bool:
        return True

    @property
    def board(self) -> Board:
        """The board on screen."""
        return self.player.shown.scene.board

    def press(self, cell: Cell) -> Drag | None:
        return self.tools.press(cell) if Scope.CELLS in self.allowed_scopes else None

    def dismiss(self) -> None:
        """Drop whatever is selected, carried or half done."""
        self.drag = self.editor.ghost = self.editor.selection = None

    @property
    def pointed(self) -> Cell | None:
        cell = self.toolbox.cell
        view = self.display.camera.view
        return cell if cell and self.board.contains(*cell) and not view.shrink else None

    @property
    def explained(self) -> Cell | None:
        is_asking = self.toolbox.tool is Tool.WHY and not self.editor.ghost
        return self.pointed if is_asking and Scope.OUTCOME in self.allowed_scopes else None

    def scene(self) -> Scene:
        display = self.display
        note = self.session.state.note
        patches = [
            (Highlight.SELECTED, self.editor.selection),
            (Highlight.GHOST, self.editor.ghost),
        ]
        if self.explained:
            for cell in neighbours(self.board, *self.explained):
                patches.append((Highlight.SELECTED, Patch.solid(Rect(*cell, 1, 1))))
        highlights = tuple((kind, patch) for kind, patch in patches if patch)
        scene = self.step.scene.over(display.overlays, None if self.player.substep else note)
        return scene._replace(grid=display.grid, highlights=scene.highlights + highlights)

    @property
    def step(self) -> PacedStep:
        """What the chapter's pace shows and says now."""
        step = self.player.shown
        run = self.session.run
        frame = self.session.frame
        if self.board is not step.scene.board:
            return PacedStep(Scene(self.board))
        is_replayed = frame < run.length or self.workbench.locked
        edit = edit_text(run, frame, frame - 1) if is_replayed else ""
        return step._replace(text=edit) if edit and not self.player.substep else step

    def highlighted(self, scene: Scene, *boards: tuple[Highlight, Board | None]) -> Scene:
        view = self.display.camera.view
        shown = [(kind, board) for kind, board in boards if board is not None and not view.shrink]
        patches = [(kind, board.patch(view.visible)) for kind, board in shown]
        return scene._replace(highlights=(*scene.highlights, *patches))

    def banner(self) -> Banner:
        """The words and buttons of the tool in hand, to which each activity adds its own."""
        display = self.display
        shaping = ("turn", "mirror", "flip", "cancel")
        if self.editor.ghost:
            return Banner("", tr("Click where it should go."), shaping, is_hint=True)
        if self.editor.selection:
            by_wand = self.toolbox.tool is Tool.WAND
            sides = (
                tr("The wand spreads by the sides only, never by the corners.") if by_wand else ""
            )
            return Banner("", sides, ("copy", "fill", "erase", "random", *shaping), is_hint=True)
        if self.explained:
            return Banner(detail=cell_text(self.board, *self.explained))
        is_fated = Overlay.FATES in display.overlays | self.step.scene.overlays
        key = _key_text(self.board.rule, is_fated, self.step.scene)
        if self.step.text:
            return Banner(detail=f"{self.step.text} {key}".strip())
        if Overlay.COUNTS in display.overlays and display.camera.view.cell < SMALLEST_DIGIT:
            return Banner(detail=tr("Zoom in to read the neighbour counts."), is_hint=True)
        hint = f"{_HINTS[self.toolbox.tool]} {key}".strip()
        if self.board.rule.has_digits and self.toolbox.tool is Tool.PENCIL:
            hint = tr("Draw, type or paste the cells, then click a start with the Wand.")
        return Banner(detail=hint, is_hint=True)

    @property
    def tells_the_count(self) -> bool:
        """Under a rule with states, the palette counts each one instead: ash is not alive."""
        return not self.board.rule.has_states

    def status(self, brief: bool = False) -> str:
        session = self.session
        forecast = self.workspace.forecast
        parts = [time_text(self.board.rule, session.generation)]
        if self.tells_the_count:
            parts.append(population_text(self.board.population))
        if brief and self.board.rule != CONWAY:  # The tab that shows the rule is hidden.
            parts.append(self.board.rule.name)
        # While a later note awaits, naming the pattern could give its answer away.
        here = session.frame, session.state.rank
        secret = any((at, rank) > here for at, rank, _ in session.run.placed_notes())
        secret = secret or not self.board.rule.follows_neighbours
        if brief or secret:
            return " · ".join(parts)
        fate = forecast.fate
        if fate and (fate.kind != "extinct" or fate.since):
            parts.append(fate_text(fate, forecast.since))
        elif not fate and forecast.settled_since is not None:
            parts.append(tr("settled from generation {n:,}", n=forecast.settled_since))
        return " · ".join(parts)

    def position(self) -> str:
        if self.pointed is None:
            return ""
        x, y = self.pointed
        where = f"x = {x}, y = {y}"
        if Overlay.AXES_ROWS in self.display.overlays:
            where = tr("row {row}, column {column}", row=y + 1, column=x + 1)
        if self.toolbox.by_keyboard:
            return f"{where} · {tr('Shift + arrows move the cursor, and Enter clicks.')}"
        return where
