"""What the window should show for the controller's state: the scene, and the words around it."""

from __future__ import annotations

from typing import NamedTuple

from jeuvie.controller.app import App
from jeuvie.controller.pointer import Tool
from jeuvie.controller.prediction import Prediction
from jeuvie.i18n import Message, tr
from jeuvie.model.lesson.chapter import Overlay
from jeuvie.model.life.neighbours import neighbours
from jeuvie.model.life.patch import Cell, Patch, Rect
from jeuvie.model.life.rule import CONWAY
from jeuvie.model.life.wording import cell_text, fate_text, generation_text, population_text
from jeuvie.render.scene import SMALLEST_DIGIT, Highlight, Scene

_HINTS = {
    Tool.PENCIL: Message("Click or drag to draw cells, then press Play."),
    Tool.ERASER: Message("Click or drag to erase cells."),
    Tool.SELECT: Message("Drag to select a rectangle; drag the selection to move it."),
    Tool.WAND: Message("Click a cell to select the like cells joined to it by their sides."),
    Tool.WHY: Message("Point at a cell to see what will become of it, and why."),
}
_PHASES = {
    "jeu": Message("jeu(): each cell works out its future (+ is born, × dies). None changes yet."),
    "actualise": Message("actualise(): all the cells take their future state at once."),
}


class Banner(NamedTuple):
    text: str
    commands: tuple[str, ...] = ()
    is_hint: bool = False


def _pointed(app: App) -> Cell | None:
    cell = app.pointer.cell
    return cell if cell and app.board.contains(*cell) and not app.camera.view.shrink else None


def _explained(app: App) -> Cell | None:
    cell, prediction = _pointed(app), app.prediction
    if prediction is None:
        return cell if app.pointer.tool is Tool.WHY and not app.editor.ghost else None
    if cell and prediction.judged:
        return cell
    return prediction.mistakes[prediction.shown_mistake] if prediction.mistakes else None


def _single(cell: Cell) -> Patch:
    return Patch.solid(Rect(*cell, 1, 1))


def scene_of(app: App) -> Scene:
    view, editor, prediction = app.camera.view, app.editor, app.prediction
    overlays = app.overlays | {Overlay.FATES} if app.player.phase == "jeu" else app.overlays
    marks = [(Highlight.SELECTED, editor.selection), (Highlight.GHOST, editor.ghost)]
    explained = _explained(app)
    if explained and not prediction:
        marks += [(Highlight.SELECTED, _single(cell)) for cell in neighbours(app.board, *explained)]
    if prediction and not view.shrink:
        overlays -= {Overlay.FATES}  # It would give the answer away.
        drawn = zip(
            (Highlight.GUESS, Highlight.MISSED, Highlight.EXTRA),
            (prediction.guess, prediction.missed, prediction.extra),
        )
        marks += [
            (mark, Patch(view.visible, tuple(board.rows(view.visible)))) for mark, board in drawn
        ]
    shown = tuple((mark, patch) for mark, patch in marks if patch)
    return Scene(app.board, overlays, app.grid, shown)


def focus_of(app: App) -> Cell | None:
    """The cell to outline: the one being explained, or the keyboard's cursor."""
    return _explained(app) or (_pointed(app) if app.pointer.by_keyboard else None)


def banner_of(app: App) -> Banner:
    session, editor = app.session, app.editor
    banner = _prediction_banner(app, app.prediction) if app.prediction else _usual_banner(app)
    if editor.ghost and not session.notice:
        text = tr("Click where it should go.")
        return Banner(text, ("turn", "mirror", "flip", "cancel"), is_hint=True)
    if editor.selection:
        banner = Banner("", ("fill", "erase", "random", "turn", "mirror", "flip", "cancel"))
    return banner._replace(text=str(session.notice), is_hint=False) if session.notice else banner


def _usual_banner(app: App) -> Banner:
    session, player, explained = app.session, app.player, _explained(app)
    commands: tuple[str, ...] = ()
    if session.lesson.kind == "lesson":
        commands = ("previous_note", "resume")
    if session.saved and session.saved.kind == "lesson" and session.modified:
        commands = ("return", *commands)
    if explained:
        return Banner(cell_text(app.board, *explained), commands)
    if session.note and session.note.text and player.phase != "jeu":
        return Banner(session.note.text, commands)
    if player.phase:
        return Banner(str(_PHASES[player.phase]), commands)
    if Overlay.COUNTS in app.overlays and app.camera.view.cell < SMALLEST_DIGIT:
        return Banner(tr("Zoom in to read the neighbour counts."), commands, is_hint=True)
    if commands:
        return Banner(session.state.current.title, commands, is_hint=True)
    offer = ("first_lesson",) * app.is_first_start
    return Banner(str(_HINTS[app.pointer.tool]), offer, is_hint=True)


def _prediction_banner(app: App, prediction: Prediction) -> Banner:
    if not prediction.judged:
        how = tr("Click every cell that will be alive at the next generation, survivors included.")
        return Banner(f"{prediction.prompt}\n{how}".strip(), ("end_prediction", "judge"))
    explained = _explained(app)
    lines = [prediction.verdict()] + [prediction.reason(cell) for cell in [explained] if cell]
    commands = ("next_mistake",) * (len(prediction.mistakes) > 1) + ("retry",) * bool(
        prediction.mistakes
    )
    if prediction.by_program:
        return Banner("\n".join(lines), (*commands[:-1], "end_prediction"))
    if prediction.board is app.session.board:
        return Banner("\n".join(lines), (*commands, "reveal"))
    return Banner("\n".join(lines), (*commands, "practise", "end_prediction"))


def speed_of(app: App) -> str:
    speed = app.player.speed
    if 0 < speed < 1:
        return tr("1 gen./{n} s", n=round(1 / speed))
    return tr("{n:,} gen./s", n=round(speed)) if speed else tr("maximum")


def status_of(app: App, brief: bool = False) -> str:
    if app.board is not app.session.board:
        return population_text(app.board.population)
    parts = [generation_text(app.session.generation), population_text(app.board.population)]
    if brief and app.board.rule != CONWAY:  # The panel that shows the rule is hidden.
        parts.append(app.board.rule.name)
    fate = app.lookout.fate
    # While a prediction or a later note awaits, naming the pattern would give the answer away.
    secret = app.prediction or any(at > app.session.frame for at in app.session.run.notes)
    if fate and not brief and not secret and (fate.kind != "extinct" or fate.since):
        parts.append(fate_text(fate, app.lookout.since))
    return " · ".join(parts)


def position_of(app: App) -> str:
    cell = _pointed(app)
    if cell is None:
        return ""
    if Overlay.AXES_ROWS in app.overlays:
        return tr("row {row}, column {column}", row=cell[1] + 1, column=cell[0] + 1)
    return f"x = {cell[0]}, y = {cell[1]}"


def saving_of(app: App) -> str:
    if app.session.modified:
        return tr("Not saved, and no autosave") if app.autosave.failure else tr("Not saved")
    saved_at = app.documents.saved_at
    return tr("Saved at {time}", time=f"{saved_at:%H:%M}") if saved_at else ""
