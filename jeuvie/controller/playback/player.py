"""Moving through time: play, pause, step and seek."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from typing import Callable, Protocol

from jeuvie.controller.jobs import Jobs
from jeuvie.controller.playback.forecast import Forecast
from jeuvie.controller.session import Session, Snapshot
from jeuvie.controller.timing import Strides, Timer
from jeuvie.errors import JeuvieError
from jeuvie.i18n import Message
from jeuvie.model.lesson.chapter import FASTEST, Lesson, Pace, Place, Staging
from jeuvie.model.lesson.history import LessonState
from jeuvie.model.life.boards.board import MAX_GENERATIONS
from jeuvie.model.life.boards.digits import steps_left
from jeuvie.render.board.scene import Scene
from jeuvie.render.board.steps import PacedStep, unfolded
from jeuvie.text import whole_number

SPEEDS = (0.5, 1, 2, 4, 8, 15, 30, 60, 200, 1000, FASTEST)  # Generations a second.
SLOW = 8  # Up to this speed there is time to watch each picture.
_SHORTEST_TICK = 1 / 60
_LONGEST_STRIDE = 1024  # Or a settled board would race to astronomical generations.


class Guide(Protocol):
    """What may be seen of a lesson that is being followed."""

    def reachable(self, place: Place) -> Place: ...

    def last_played_frame(self, chapter: int) -> int: ...


class Player:
    """Plays the run on screen, and moves to any place of its lesson."""

    def __init__(self, session: Session, jobs: Jobs, forecast: Forecast) -> None:
        self._session = session
        self._jobs = jobs
        self._forecast = forecast
        self._timer = Timer(jobs.timers, self._tick)
        self._clock = jobs.timers.clock
        self._strides = Strides(self._clock)
        self._stretch = object()
        self._stops_at_end = False
        self._due = 0.0
        self._stops: tuple[Lesson | None, list[Place]] = None, []
        self.playing = False
        self.waits: Callable[[], bool] = lambda: False  # While a button is down on the board.
        self.guide: Guide | None = None
        self.speed: float = Staging().speed
        self.pauses_when_settled = False
        self.pace = Pace.GENERATION
        self.substep = 0  # Among those that the frame on screen unfolds into.
        self._steps: list[PacedStep] = []
        session.on_move.append(self._fold)

    def _fold(self) -> None:
        self.substep = 0
        self._steps = []

    def set_pace(self, pace: Pace) -> None:
        if pace is not self.pace:
            self.pace = pace
            self._fold()

    @property
    def steps(self) -> list[PacedStep]:
        """The steps that the pace makes of this frame. If it does not suit, one step says why."""
        session = self._session
        if not self._steps:
            try:
                self._steps = unfolded(session.run, session.frame, session.board, self.pace)
            except JeuvieError as error:
                self._steps = [PacedStep(Scene(session.board), str(error))]
        return self._steps

    @property
    def shown(self) -> PacedStep:
        return self.steps[self.substep]

    @property
    def is_slow(self) -> bool:
        return FASTEST < self.speed <= SLOW

    def set_speed(self, speed: float) -> None:
        changed = speed != self.speed
        self.speed = speed
        if self.playing and changed:
            self._schedule_afresh()
        self._session.changed()

    @property
    def speed_index(self) -> int:
        """The index of the nearest of SPEEDS: a lesson file may give any speed."""
        if self.speed == FASTEST:
            return len(SPEEDS) - 1
        return min(range(len(SPEEDS) - 1), key=lambda index: abs(SPEEDS[index] - self.speed))

    def shift_speed(self, notches: int) -> None:
        self.set_speed(SPEEDS[min(len(SPEEDS) - 1, max(0, self.speed_index + notches))])

    def toggle(self) -> None:
        if self.playing:
            self.pause()
        else:
            self.play()

    def play(self) -> None:
        session = self._session
        # A recording stops at its end; free play goes on.
        is_as_saved = session.workbench is session.document and not session.modified
        recorded = is_as_saved or session.state.lesson.kind == "lesson"
        self._stops_at_end = recorded and session.frame < session.run.length
        self.playing = True
        self._stretch = object()
        self._schedule_afresh()
        session.say(None)

    def _schedule_afresh(self) -> None:
        self._forecast.resting = not 0 < self.speed <= 30
        delay = min(0.5, 1 / self.speed) if self.speed else 0
        self._due = self._clock() + delay
        self._timer.start(delay)

    def pause(self) -> None:
        if self.playing:
            self.playing = self._forecast.resting = False
            self._timer.cancel()
            self._forecast.timer.start(0.1)
            self._session.changed()

    def _tick(self) -> None:
        now = self._clock()
        count = _LONGEST_STRIDE
        if self.speed:
            # Paced by the clock, since timers are coarse; but a long delay is not caught up on.
            self._due = max(self._due, now - 0.1)
            count = 1 if self.is_slow else 1 + int(max(0, now - self._due) * self.speed)
            self._due += count / self.speed
        try:
            if not self.waits() and not self._turn(count):
                self._advance(max(1, count // len(self.steps)))
        except Exception:
            self.pause()
            raise
        if self.playing:
            self._timer.start(max(self._due, now + _SHORTEST_TICK) - self._clock())

    def _advance(self, count: int) -> None:
        session = self._session
        run = self._session.run
        if self.last_open_frame <= session.frame < run.length:
            self.seek(session.frame + 1)  # It ends on the question that is in the way.
            return
        stops = [at for at in run.notes if at > session.frame]
        if self._stops_at_end or session.workbench.locked:
            stops.append(run.length)
        if session.board.rule.grows_selection and session.frame >= run.stored_frames[-1]:
            left = steps_left(session.board, count + 1)
            if left <= count:
                stops.append(max(run.length, session.frame + left))
        edits = [at for at in run.stored_frames if at > session.frame][:1]
        target = min([session.frame + count, *stops, *edits])
        settles = False
        if self.pauses_when_settled and target not in edits:
            target, settles = self._forecast.safe_until(target)
        frame, board = session.workbench.run_cache.nearest(max(target, session.frame))
        if frame < target:
            board, gone = self._strides.step(board, target - frame)
            frame += gone
        if frame > session.frame:
            session.arrive(frame, board, 0, self._stretch)
        if any(frame >= stop for stop in stops) or (settles and frame == target):
            self.pause()

    @property
    def last_open_frame(self) -> int:
        """The last frame that may be played to."""
        if self.guide and self._session.workbench.locked:
            return self.guide.last_played_frame(self._session.state.chapter)
        return self._session.run.length

    def _reachable(self, place: Place) -> Place:
        if self.guide and self._session.workbench.locked:
            return self.guide.reachable(place)
        return place

    def _turn(self, count: int) -> bool:
        """Go to another step of this frame, if it may be seen. Return whether it did."""
        session = self._session
        is_barred = session.workbench.locked and self.last_open_frame <= session.frame
        if is_barred or self.substep + count >= len(self.steps):
            return False
        self.substep += count
        session.say(None)
        return True

    def go_to(self, place: Place) -> None:
        self.pause()
        session = self._session
        place = self._reachable(place)
        chapter, frame, rank = place
        lesson = session.state.lesson
        label = Message("Computing generations…")
        if session.workbench.locked and frame > lesson.chapters[chapter].run.length:
            frame = lesson.chapters[chapter].run.length
            rank = session.state.rank if frame == session.frame else 0
        if chapter != session.state.chapter:
            self._jobs.run(
                label,
                lambda report: lesson.chapters[chapter].run.board_at(frame, report),
                lambda board: session.move(Snapshot(LessonState(lesson, *place), board)),
            )
            return
        frame = max(0, frame)
        start, known = session.workbench.run_cache.nearest(frame)
        if start == frame:
            session.arrive(frame, known, rank)
        else:
            self._jobs.run(
                label,
                lambda report: known.step(frame - start, report),
                lambda board: session.arrive(frame, board, rank),
            )

    def seek(self, frame: int) -> None:
        self.go_to(Place(self._session.state.chapter, frame))

    def step(self) -> None:
        self.pause()
        if not self._turn(1):
            self.seek(self._session.frame + 1)

    def step_back(self) -> None:
        self.pause()
        if not (self.substep and self._turn(-1)):
            self.seek(self._session.frame - 1)

    def go_to_generation(self, text: str) -> None:
        run = self._session.run
        what = Message("The generation")
        self.seek(run.frame_of(whole_number(text, what, run.first_generation, MAX_GENERATIONS)))

    def neighbouring_stop(self, later: bool) -> Place | None:
        """The next or the previous stop: a note, or either end of a chapter."""
        state = self._session.state
        if state.lesson is not self._stops[0]:
            ends = [
                (index, chapter.run.length) for index, chapter in enumerate(state.lesson.chapters)
            ]
            places = {Place(index, frame) for index, length in ends for frame in (0, length)}
            self._stops = state.lesson, sorted(places.union(state.lesson.notes))
        stops = self._stops[1]
        index = bisect_right(stops, state.place) if later else bisect_left(stops, state.place) - 1
        return stops[index] if 0 <= index < len(stops) else None

    def next_stop(self) -> None:
        """Play up to the next stop. Asked again on the way, jump to it."""
        stop = self.neighbouring_stop(later=True)
        if stop and stop.frame > self._session.frame and not self.playing:
            self.play()
        elif stop:
            self.go_to(stop)

    def previous_stop(self) -> None:
        stop = self.neighbouring_stop(later=False)
        if stop:
            self.go_to(stop)
