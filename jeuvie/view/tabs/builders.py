"""The list of the tabs. Each is imported only when it is first shown, for a quicker start."""

from __future__ import annotations

import tkinter as tk
from typing import Any, Callable

from jeuvie.controller.app import App
from jeuvie.view.tabs.board_tab import BoardTab
from jeuvie.view.widgets.buttons import Controls


def tab_builders(app: App, controls: Controls) -> dict[str, Callable[[tk.Misc], Any]]:
    """For each tab's name, a function that builds it in a parent widget."""

    def board(parent: tk.Misc) -> tk.Misc:
        return BoardTab(parent, controls, app.activities, app.workspace.toolbox)

    def patterns(parent: tk.Misc) -> tk.Misc:
        from jeuvie.view.tabs.patterns_tab import PatternsTab

        return PatternsTab(parent, controls)

    def outline(parent: tk.Misc) -> tk.Misc:
        from jeuvie.view.tabs.outline_tab import OutlineTab

        return OutlineTab(parent, controls, app.session, app.activities)

    def census(parent: tk.Misc) -> tk.Misc:
        from jeuvie.view.tabs.census_tab import CensusTab

        return CensusTab(parent, controls.style, app.activities)

    return {"board": board, "patterns": patterns, "outline": outline, "census": census}
