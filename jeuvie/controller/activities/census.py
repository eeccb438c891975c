"""Inspecting what a board leaves: the objects of the chosen kind are ringed."""

from __future__ import annotations

from itertools import islice

from jeuvie.content.objects import name_of
from jeuvie.controller.activities.activity import Activity, Banner
from jeuvie.controller.session import Workbench
from jeuvie.controller.workspace import Workspace
from jeuvie.i18n import tr
from jeuvie.model.lesson.note import Mark
from jeuvie.model.life.analysis.census import Remains
from jeuvie.model.life.patch import Patch
from jeuvie.render.board.scene import Scene

_MOST_RINGED = 500


class Census(Activity):
    """Shows the settled board, beside a list of the kinds of object on it."""

    pane = "census"
    is_aside = True

    def __init__(self, workspace: Workspace, remains: Remains, first_generation: int) -> None:
        super().__init__(
            workspace, Workbench.of(remains.board, first_generation + remains.lifetime)
        )
        self._remains = remains
        self._marks: tuple[Mark, ...] = ()

    def rows(self) -> list[tuple[str, int, str, Patch]]:
        """The code, the number, the name and a picture of each kind."""
        board = self._remains.board
        rows = []
        for code, count in self._remains.census.items():
            samples = (
                board.cleared().with_cells(o.cells) for o in self._remains.objects if o.code == code
            )
            # Not across an edge.
            whole = min(
                islice(samples, 9),
                key=lambda sample: max(sample.extent.width, sample.extent.height),
            )
            rows.append((code, count, name_of(code, board.rule), whole.miniature(32)))
        return rows

    def choose(self, code: str) -> None:
        chosen = [found.cells for found in self._remains.objects if found.code == code]
        around = [
            {(x + dx, y + dy) for x, y in cells for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
            for cells in chosen[:_MOST_RINGED]
        ]
        self._marks = tuple(Mark(tuple(sorted(cells))) for cells in around)
        self.session.changed()

    def scene(self) -> Scene:
        return super().scene()._replace(marks=self._marks)

    def banner(self) -> Banner:
        text = tr(
            "It settles at generation {n:,}, and leaves {count:,} {count:object|objects}.",
            n=self.session.generation,
            count=len(self._remains.objects),
        )
        return Banner(
            text, tr("Choose a row to see where they are."), ("close",), tr("What is left"), True
        )
