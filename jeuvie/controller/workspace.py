"""What every activity works with."""

from __future__ import annotations

from typing import NamedTuple

from jeuvie.controller.drawing.toolbox import Toolbox
from jeuvie.controller.jobs import Jobs
from jeuvie.controller.playback.curves import Curves
from jeuvie.controller.playback.display import Display
from jeuvie.controller.playback.forecast import Forecast
from jeuvie.controller.playback.player import Player
from jeuvie.controller.session import Session


class Workspace(NamedTuple):
    """The parts of one window's controller, passed together to each activity."""

    session: Session
    jobs: Jobs
    forecast: Forecast
    player: Player
    display: Display
    toolbox: Toolbox
    curves: Curves
