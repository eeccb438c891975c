"""Present: following a lesson, note by note. And Try: drawing in the middle of one."""

from __future__ import annotations

from jeuvie.controller.activities.activity import FREE_BOARD, Activity, Banner, Scope
from jeuvie.controller.drawing.toolbox import Tool
from jeuvie.controller.session import Track
from jeuvie.controller.workspace import Workspace
from jeuvie.i18n import tr
from jeuvie.model.lesson.wording import heading_of


class Present(Activity):
    """It changes the position alone: a command that would change more starts a try first."""

    allows = Scope.TIME | Scope.PLACE

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, workspace.session.document)

    def banner(self) -> Banner:
        banner, state = super().banner(), self.session.state
        if banner.is_hint and self.workspace.toolbox.tool is not Tool.WHY:
            ended = self.workspace.player.neighbouring_stop(later=True) is None
            banner = banner._replace(detail=tr("End of the lesson.") if ended else "")
        heading = heading_of(state.lesson, state.chapter)
        text = state.note.text if state.note else ""
        return banner._replace(text=text, commands=("back", "next"), heading=heading)


class Try(Activity):
    allows, is_aside = FREE_BOARD, True

    def __init__(self, workspace: Workspace) -> None:
        session = workspace.session
        super().__init__(
            workspace, Track.of(session.board, session.generation, workspace.display.staging)
        )

    def banner(self) -> Banner:
        banner = super().banner()
        commands = banner.commands or ("keep_try", "return")
        return banner._replace(commands=commands, heading=tr("A try: the lesson does not change"))
