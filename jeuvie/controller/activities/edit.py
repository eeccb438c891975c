"""Drawing and playing freely, in the mode Explore."""

from __future__ import annotations

from jeuvie.controller.activities.activity import FREE_BOARD, Activity, Scope
from jeuvie.controller.workspace import Workspace


class Edit(Activity):
    """The user draws on a board and plays it freely, in Explore."""

    scope = FREE_BOARD | Scope.FILE
    has_pace = True

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, workspace.session.document)
