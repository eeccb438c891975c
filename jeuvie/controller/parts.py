"""What every activity works with."""

from __future__ import annotations

from typing import NamedTuple

from jeuvie.controller.display import Display
from jeuvie.controller.forecast import Forecast
from jeuvie.controller.jobs import Jobs
from jeuvie.controller.player import Player
from jeuvie.controller.session import Session
from jeuvie.controller.toolbox import Toolbox


class Parts(NamedTuple):
    session: Session
    jobs: Jobs
    forecast: Forecast
    player: Player
    display: Display
    toolbox: Toolbox
