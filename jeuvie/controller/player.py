"""Moving through time: play, pause, step and seek."""

from __future__ import annotations

from jeuvie.controller.jobs import Jobs
from jeuvie.controller.lookout import Lookout
from jeuvie.controller.session import Moment, Session
from jeuvie.controller.timing import Clock, Pace, Scheduler, Timer
from jeuvie.i18n import Message
from jeuvie.model.lesson.chapter import Staging
from jeuvie.model.lesson.history import State
from jeuvie.model.life.board import MAX_GENERATIONS
from jeuvie.text import whole_number

FASTEST = 0
SPEEDS = (0.5, 1, 2, 4, 8, 15, 30, 60, 200, 1000, FASTEST)  # Generations a second.
SLOW = 8  # Up to this speed there is time to watch phases and waves.
_SHORTEST_TICK = 1 / 60
_LONGEST_STRIDE = 1024  # Or a settled board would race to astronomical generations.


class Player:
    def __init__(
        self, session: Session, jobs: Jobs, lookout: Lookout, scheduler: Scheduler, clock: Clock
    ) -> None:
        self._session, self._jobs, self._lookout, self._clock = session, jobs, lookout, clock
        self._timer = Timer(scheduler, self._tick)
        self._pace = Pace(clock)
        self._stretch = object()
        self._stops_at_end = False
        self._due = 0.0
        self.playing = False
        self.held = False  # While a button is down on the board, time waits.
        self.speed: float = Staging.speed
        self.pauses_when_settled = False
        self.two_phases = False
        self.phase = ""  # "jeu" between the two phases of a step, "actualise" after the second.
        session.followers.append(self._forget_phase)

    def _forget_phase(self, _: Moment) -> None:
        self.phase = ""

    @property
    def is_slow(self) -> bool:
        return FASTEST < self.speed <= SLOW

    def set_speed(self, speed: float) -> None:
        changed, self.speed = speed != self.speed, speed
        if self.playing and changed:
            self._schedule_afresh()
        self._session.changed()

    @property
    def speed_index(self) -> int:
        """Of the nearest of SPEEDS: a lesson file may give any speed."""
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
        recorded = not session.modified or session.lesson.kind == "lesson"
        self._stops_at_end = recorded and session.frame < session.run.length
        self.playing, self._stretch = True, object()
        self._schedule_afresh()
        session.say(None)

    def _schedule_afresh(self) -> None:
        self._lookout.resting = not 0 < self.speed <= 30
        delay = min(0.5, 1 / self.speed) if self.speed else 0
        self._due = self._clock() + delay
        self._timer.start(delay)

    def pause(self) -> None:
        if self.playing:
            self.playing = self._lookout.resting = False
            self._timer.cancel()
            self._lookout.timer.start(0.1)
            self._session.changed()

    def _tick(self) -> None:
        now, count = self._clock(), _LONGEST_STRIDE
        if self.speed:
            # Paced by the clock, since timers are coarse; but a long delay is not caught up on.
            self._due = max(self._due, now - 0.1)
            count = 1 + int(max(0, now - self._due) * self.speed) * (not self.is_slow)
            self._due += count / self.speed
        try:
            if not self.held and not (self.is_slow and self._show_first_phase()):
                self._advance(count)
        except Exception:
            self.pause()
            raise
        if self.playing:
            self._timer.start(max(self._due, now + _SHORTEST_TICK) - self._clock())

    def _advance(self, count: int) -> None:
        session, run = self._session, self._session.run
        stops = [at for at in run.notes if at > session.frame] + [run.length] * self._stops_at_end
        edits = [at for at in run.stored_frames if at > session.frame][:1]
        target, settles = min([session.frame + count, *stops, *edits]), False
        if self.pauses_when_settled and target not in edits:
            target, settles = self._lookout.safe_until(target)
        frame, board = session.replay.nearest(max(target, session.frame))
        if frame < target:
            board, gone = self._pace.step(board, target - frame)
            frame += gone
        was_first_phase = self.phase == "jeu"
        if frame > session.frame:
            session.arrive(frame, board, self._stretch)
            self.phase = "actualise" * was_first_phase
        if frame >= min(stops, default=frame + 1) or (settles and frame == target):
            self.pause()

    def _show_first_phase(self) -> bool:
        if (
            not self.two_phases
            or self.phase == "jeu"
            or self._session.frame + 1 in self._session.run.boards
        ):
            return False
        self.phase = "jeu"
        self._session.say(None)
        return True

    def seek(self, frame: int, chapter: int | None = None, phase: str = "") -> None:
        self.pause()
        session, frame = self._session, max(0, frame)
        if chapter is not None and chapter != session.state.chapter:
            lesson = session.lesson
            self._jobs.run(
                Message("Computing generations…"),
                lambda report: lesson.chapters[chapter].run.board_at(frame, report),
                lambda board: session.move(Moment(State(lesson, chapter, frame), board)),
            )
            return
        start, known = session.replay.nearest(frame)
        if start == frame:
            session.arrive(frame, known)
        else:
            self._jobs.run(
                Message("Computing generations…"),
                lambda report: known.step(frame - start, report),
                lambda board: session.arrive(frame, board),
            )
        self.phase = phase

    def step(self) -> None:
        self.pause()
        if not self._show_first_phase():
            self.seek(self._session.frame + 1, phase="actualise" * (self.phase == "jeu"))

    def step_back(self) -> None:
        self.seek(self._session.frame - (self.phase != "jeu"))

    def to_start(self) -> None:
        self.seek(0)

    def to_end(self) -> None:
        self.seek(self._session.run.length)

    def go_to_generation(self, text: str) -> None:
        run = self._session.run
        generation = whole_number(
            text, Message("The generation"), run.first_generation, MAX_GENERATIONS
        )
        self.seek(run.frame_of(generation))

    @property
    def ends_chapter(self) -> bool:
        """Whether another chapter comes next."""
        state = self._session.state
        return state.frame == state.current.run.length and state.chapter + 1 < len(
            state.lesson.chapters
        )

    def forward(self) -> None:
        """A presenter's "next": a step, or the next chapter."""
        if self.ends_chapter:
            self.seek(0, self._session.state.chapter + 1)
        else:
            self.step()

    def backward(self) -> None:
        lesson, chapter, frame = self._session.state
        if frame == 0 and chapter > 0 and self.phase != "jeu":
            self.seek(lesson.chapters[chapter - 1].run.length, chapter - 1)
        else:
            self.step_back()

    def resume(self) -> None:
        """On to the next note, or into the next chapter."""
        if self.ends_chapter:
            self.forward()
        elif self.playing:
            run, frame = self._session.run, self._session.frame
            self.seek(min((at for at in run.notes if at > frame), default=run.length))
        else:
            self.play()

    def previous_note(self) -> None:
        frame = self._session.frame
        if frame:
            self.seek(max((at for at in self._session.run.notes if at < frame), default=0))
        else:
            self.backward()
