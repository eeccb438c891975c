"""How the board is shown: the camera, overlays, speed and pace, which a chapter remembers."""

from __future__ import annotations

from copy import copy
from typing import Callable

from jeuvie.controller.playback.camera import Camera
from jeuvie.controller.playback.player import Player
from jeuvie.controller.session import Session
from jeuvie.model.lesson.chapter import Overlay, Staging
from jeuvie.model.life.patch import Rect

_AXES = {Overlay.AXES_XY, Overlay.AXES_ROWS}


class Display:
    """The settings of the picture, kept in step with the chapter on screen."""

    def __init__(self, session: Session, player: Player) -> None:
        self._session = session
        self._player = player
        self.camera = Camera(session.changed)
        self.overlays: frozenset[Overlay] = frozenset()
        self.grid = True
        self.projecting = False
        self._workbench = session.workbench
        self._snapshot = session.workbench.snapshot
        self.camera.fit(session.board)
        session.on_move.append(self._follow)

    @property
    def staging(self) -> Staging:
        camera = self.camera
        whole = camera.is_home and self._session.board.bounds
        view = None if whole else camera.area or camera.view.visible
        return Staging(view, self._player.speed, self.overlays, self._player.pace)

    @property
    def visible(self) -> Rect | None:
        """The cells of the board that are in view."""
        visible = self.camera.view.visible
        return visible.overlap(self._session.board.bounds or visible)

    def stage(self, staging: Staging) -> None:
        self.overlays = staging.overlays
        self._player.set_pace(staging.pace)
        self._player.set_speed(staging.speed)
        if staging.view:
            self.camera.show(staging.view)
        else:
            self.camera.fit(self._session.board)

    def bookmark(self) -> Callable[[], None]:
        """Return a function that puts everything back as it is now."""
        camera = copy(self.camera)
        staging = self.staging

        def restore() -> None:
            vars(self.camera).update(vars(camera))
            self.overlays = staging.overlays
            self._player.set_pace(staging.pace)
            self._player.set_speed(staging.speed)

        return restore

    def toggle(self, overlay: Overlay) -> None:
        rivals = _AXES - {overlay} if overlay in _AXES else set()
        self.overlays = (self.overlays ^ {overlay}) - rivals

    def _follow(self) -> None:
        workbench = self._workbench
        old, old_board = self._snapshot
        self._workbench = self._session.workbench
        self._snapshot = self._workbench.snapshot
        new, board = self._snapshot
        has_other_chapters = len(old.lesson.chapters) != len(new.lesson.chapters)
        moved_on = old.chapter != new.chapter or has_other_chapters
        restaged = new.current.staging not in (old.current.staging, self.staging)
        if workbench is self._workbench and (moved_on or restaged):
            self.stage(new.current.staging)
        elif old_board.bounds != board.bounds:
            self.camera.fit(board)
        if self.camera.follows:
            self.camera.keep_in_view(board.box)
