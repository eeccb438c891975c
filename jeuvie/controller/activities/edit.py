"""Edit: drawing on a free board, or preparing a lesson. Only here does the document change."""

from __future__ import annotations

from jeuvie.controller.activities.activity import FREE_BOARD, Activity, Banner, Scope
from jeuvie.controller.drawing.toolbox import Drag, Tool
from jeuvie.controller.lesson.author import Author
from jeuvie.controller.workspace import Workspace
from jeuvie.i18n import tr
from jeuvie.model.lesson.wording import heading_of, instruction
from jeuvie.model.life.patch import Cell


class Edit(Activity):
    allows = FREE_BOARD | Scope.PLACE | Scope.LESSON

    def __init__(self, workspace: Workspace, offers_lesson: bool = False) -> None:
        super().__init__(workspace, workspace.session.document)
        self._offers_lesson = offers_lesson

    def press(self, cell: Cell) -> Drag | None:
        tool = self.workspace.toolbox.tool
        if tool in (Tool.RING, Tool.ARROW) and not self.editor.ghost:
            return Author(self.workspace).start_mark(cell, is_arrow=tool is Tool.ARROW)
        return super().press(cell)

    def banner(self) -> Banner:
        banner, state = super().banner(), self.session.state
        if state.lesson.kind != "lesson":
            offer = ("first_lesson",) if self._offers_lesson else ()
            return banner._replace(commands=banner.commands or offer)
        if state.note and state.note.task and self.workspace.toolbox.tool is Tool.PENCIL:
            banner = banner._replace(
                detail=banner.detail if banner.commands else instruction(state.note.task)
            )
        return banner._replace(
            text=state.note.text if state.note else "",
            commands=banner.commands or ("back", "next", "present"),
            heading=tr("Editing: {chapter}", chapter=heading_of(state.lesson, state.chapter)),
        )
