"""Writing a lesson, in the mode Prepare."""

from __future__ import annotations

from jeuvie.controller.activities.activity import Banner, Scope, Stack
from jeuvie.controller.activities.edit import Edit
from jeuvie.controller.drawing.toolbox import Drag, Tool
from jeuvie.controller.lesson.author import Author
from jeuvie.i18n import tr
from jeuvie.model.lesson.wording import doubt_text
from jeuvie.model.life.patch import Cell


class Prepare(Edit):
    """The teacher draws, and also moves among the notes and chapters of a lesson."""

    scope = Edit.scope | Scope.PLACE | Scope.LESSON

    def press(self, cell: Cell) -> Drag | None:
        tool = self.workspace.toolbox.tool
        if tool in (Tool.RING, Tool.ARROW) and not self.editor.ghost:
            return Author(self.workspace).start_mark(cell, is_arrow=tool is Tool.ARROW)
        return super().press(cell)

    def go(self, later: bool, stack: Stack) -> None:
        if later:
            self.player.next_stop()
        else:
            self.player.previous_stop()

    def banner(self) -> Banner:
        banner = super().banner()
        state = self.session.state
        if banner.is_hint and not banner.commands and self.workspace.toolbox.tool is Tool.PENCIL:
            banner = self._advice() or banner
        # Beside the wide outline, a small screen has no room for it. The Board tab has it too.
        commands = tuple(name for name in banner.commands if name != "random")
        is_shaping = self.editor.selection or self.editor.ghost  # Its buttons take all the width.
        return banner._replace(
            text=state.note.text if state.note and not is_shaping else "",
            commands=commands or ("back", "next"),
            heading=state.lesson.heading_of(state.chapter),
        )

    def _advice(self) -> Banner | None:
        """What the teacher should know of the frame or the note in hand."""
        state = self.session.state
        note = state.note
        if state.frame > state.current.run.length:
            ahead = tr("You are past the end of the chapter. Add a note here, or end it here.")
            return Banner(detail=ahead, commands=("end_here",), is_hint=True)
        if note and note.review:
            doubt = f"{tr('The board has changed.')} {doubt_text(note)}"
            return Banner(detail=doubt, commands=("task", "confirm_answer"))
        if note and note.task:
            return Banner(detail=note.task.instruction(self.board.rule), is_hint=True)
        if note and note.role:
            hidden = tr("A test and the pupil's sheet are without this note.")
            return Banner(detail=hidden, is_hint=True)
        if note and note.text:  # It gets all the room, with no hint about the pencil.
            return Banner(is_hint=True)
        if not state.lesson.notes:
            first = tr("Draw the board, then write on the right what the class will read.")
            return Banner(detail=first, is_hint=True)
        return None
