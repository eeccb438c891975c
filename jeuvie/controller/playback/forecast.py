"""Work done in idle moments: the population curve, checkpoints, and what the board becomes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jeuvie.controller.jobs import Job, Jobs
from jeuvie.controller.session import Session
from jeuvie.controller.timing import SLICE, Strides, Timer
from jeuvie.model.life.analysis.identify import Fate, Search
from jeuvie.model.life.boards.board import Board

if TYPE_CHECKING:
    from jeuvie.model.life.analysis.lifetime import Ending

_LOOK_AHEAD = 300  # Generations: the longest period that shows without playing.


def _is_heavy(board: Board) -> bool:
    """Whether one turn of the search would stall the window. On the plane it lists the cells."""
    if board.bounds:
        return board.weight > 3 << 20
    return board.population > 3000 or board.weight > 150_000


class Forecast:
    """Looks ahead of the board on screen, to tell when it dies, repeats or settles."""

    def __init__(self, session: Session, jobs: Jobs) -> None:
        self._session = session
        self._jobs = jobs
        self._clock = jobs.timers.clock
        self._strides = Strides(self._clock)
        self.resting = False  # Set during fast play, which needs the processor more.
        self.timer = Timer(jobs.timers, self._work)
        self._proof: Job | None = None
        self._lifetime: int | None = None
        self._restart()
        session.on_move.append(self._follow)
        self.timer.start(0.5)  # The first picture comes first.

    def _restart(self, here: bool = False) -> None:
        session = self._session
        self._origin = session.run.origin(session.frame)
        self._origin_board = session.run.boards[self._origin]
        self._base = session.frame if here else self._origin
        board = session.board if here else self._origin_board
        if self._proof:
            self._proof.cancel()
        self._proof = None
        self._lifetime = None
        self._search = Search(board)
        self._search.finished = _is_heavy(board)

    def _follow(self) -> None:
        run = self._session.run
        frame = self._session.frame
        origin = run.origin(frame)
        same_origin = origin == self._origin and run.boards[origin] is self._origin_board
        if not same_origin or frame < self._base:
            self._restart()
        if not self.timer.pending:
            self.timer.start(0.1)

    @property
    def fate(self) -> Fate | None:
        """What the board becomes, once the one shown has reached it: no future is given away."""
        fate = self._search.fate
        return fate if fate and self._base + fate.since <= self._session.frame else None

    @property
    def since(self) -> int | None:
        """The generation at which that fate began, when it was seen to begin."""
        fate = self.fate
        if fate and fate.since:
            return self._session.run.generation(self._base + fate.since)
        return None

    @property
    def settled_since(self) -> int | None:
        """The generation at which a board that ships are leaving settled, once it is reached."""
        if self._lifetime is None:
            return None
        frame = self._origin + self._lifetime
        if frame > self._session.frame:
            return None
        return self._session.run.generation(frame)

    def _prove_lifetime(self) -> None:
        from jeuvie.model.life.analysis.lifetime import ending_of

        board = self._origin_board
        if not (
            self._proof or self._search.fate or self.resting or board.bounds or _is_heavy(board)
        ):
            self._proof = self._jobs.run(
                None, lambda job: ending_of(board, job), self._proved, lambda _: None
            )

    def _proved(self, ending: Ending | None) -> None:
        self._lifetime = ending.lifetime if ending else None

    def safe_until(self, frame: int) -> tuple[int, bool]:
        """How far play may go towards `frame`, and whether the board dies or repeats there."""
        self._search_to(frame)
        search = self._search
        now = self._session.frame
        if search.fate and now < self._base + search.fate.evident_at <= frame:
            return self._base + search.fate.evident_at, True
        if search.finished:
            return frame, False
        return max(now, min(frame, self._base + search.reached)), False

    def _search_to(self, frame: int) -> bool:
        """Search for one slice of time, and return whether there is more to do."""
        search = self._search
        deadline = self._clock() + SLICE
        if search.finished and not search.fate:
            if self._session.frame > self._base + search.reached + 1:
                self._restart(here=True)
                return True
        while not search.finished and self._base + search.reached < frame:
            if self._clock() > deadline:
                return True
            search.advance()
            if _is_heavy(search.board):
                search.finished = True
        return False

    def _work(self) -> None:
        if self._jobs.awaited:  # A moment spent waiting for a result is not an idle one.
            self.timer.start(0.25)
            return
        known = self.fate
        surveyed = False
        unfinished = self._search_to(self._session.frame + _LOOK_AHEAD)
        deadline = self._clock() + SLICE
        while not self.resting and self._session.workbench.run_cache.survey(self._strides.step):
            surveyed = True
            if self._clock() > deadline:
                unfinished = True
                break
        if not unfinished and self._session.frame > self._origin:
            self._prove_lifetime()
        if unfinished:
            self.timer.start(0.25 if self.resting else SLICE)
        if surveyed or self.fate != known:
            self._session.changed()
