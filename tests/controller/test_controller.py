"""The controller with no display: time is a fake that the tests turn by hand."""

import itertools
import random
import threading

import pytest
from oracle import GLIDER, drawn, evolve, random_board

from jeuvie.controller.app import App
from jeuvie.exercices.propagation import propager
from jeuvie.i18n import Message
from jeuvie.model.lesson.chapter import Chapter, Lesson, Overlay, Staging
from jeuvie.model.lesson.run import Note, Run
from jeuvie.model.life.board import Edges
from jeuvie.model.life.neighbours import Flood
from jeuvie.model.life.patch import Rect, cells_of
from jeuvie.model.life.surface import new_board
from jeuvie.services.sources import Source


class FakeTime:
    def __init__(self):
        self.now, self.pending, self._tokens = 0.0, {}, itertools.count()

    def after(self, milliseconds, action):
        assert isinstance(milliseconds, int) and milliseconds > 0
        token = next(self._tokens)
        self.pending[token] = (self.now + milliseconds / 1000, action)
        return token

    def after_cancel(self, token):
        del self.pending[token]

    def wait(self, seconds):
        end = self.now + seconds
        while self.pending:
            token = min(self.pending, key=lambda token: self.pending[token][0])
            if self.pending[token][0] > end:
                break
            self.now, action = self.pending.pop(token)
            action()
        self.now = end


class Discarding:
    def choose(self, text, choices):
        dict(choices)["Do not save"]()


@pytest.fixture
def time():
    return FakeTime()


@pytest.fixture
def app(database, time):
    app = App(database, {}, Discarding(), time, lambda: time.now)
    app.autosave.stop()
    show(app, Run.of(new_board(20, 20, "torus").with_cells(GLIDER)))
    yield app
    app.close()
    assert not time.pending


def show(app, run):
    app.show(Source("", Lesson.of(run)))


@pytest.mark.parametrize("speed, generations", [(0.5, 5), (2, 20), (60, 600), (1000, 10_000)])
def test_speed_is_kept(app, time, speed, generations):
    app.player.set_speed(speed)
    app.player.play()
    time.wait(10.01)
    assert app.session.generation == pytest.approx(generations, rel=0.01)


def test_toggling_play_five_times_leaves_one_timer(app, time):
    time.wait(5)
    for _ in range(5):
        app.player.toggle()
    assert [timer for _, timer in time.pending.values()].count(app.player._timer._fire) == 1
    time.wait(2.1)
    assert app.session.generation == 4


def test_new_during_play_takes_effect(app, time):
    app.player.play()
    time.wait(3)
    app.documents.new()
    time.wait(3)
    assert (app.session.board.population, app.session.run.length, app.player.playing) == (
        0,
        0,
        False,
    )


def test_a_stretch_of_play_is_one_undo_and_every_generation_stays(app, time):
    start = app.session.board
    for _ in range(2):
        app.player.play()
        time.wait(5.1)
        app.player.pause()
    for generation in range(19, -1, -1):
        app.player.step_back()
        assert set(app.session.board.cells()) == evolve(start, generation)
    app.undo()
    assert (app.session.run.length, app.session.frame) == (10, 10)
    app.undo()
    assert not app.session.modified and not app.session.history.can_undo
    app.redo()
    assert app.session.board == start.step(10)


def test_replay_shows_edits_and_stops_at_notes_and_at_the_end(app, time):
    start = app.session.board
    show(app, Run({0: start, 301: start.cleared()}, 900, {500: Note("here")}))
    frames = []
    app.session.followers.append(lambda _: frames.append(app.session.frame))
    app.player.set_speed(0)
    for stop in (500, 900):
        app.player.play()
        time.wait(1)
        assert (app.session.frame, app.player.playing) == (stop, False)
    assert 301 in frames and app.session.generation == 899 and not app.session.modified


def test_an_edit_rewrites_only_its_chapter_and_says_what_it_drops(app):
    run = Run.of(app.session.board, 9).with_note(2, Note("a")).with_note(8, Note("b"))
    lesson = Lesson(
        (Chapter(run, "one"), Chapter(run, "two", Staging(None, 8, frozenset({Overlay.FATES}))))
    )
    app.show(Source("", lesson))
    app.player.seek(4)
    app.editor.clear()
    first, second = app.session.lesson.chapters
    assert (first.run.length, list(first.run.notes), second) == (5, [2], lesson.chapters[1])
    assert str(app.session.notice).startswith("1 note was removed")
    app.undo()
    assert app.session.state == (lesson, 0, 4)
    app.player.seek(0, chapter=1)
    assert (app.player.speed, app.overlays) == (8, {Overlay.FATES})


@pytest.mark.parametrize(
    "picture, stop", [("XX", 1), ("XXX -X-", 11), ("------X- XX------ -X---XXX", 130)]
)
@pytest.mark.parametrize("speed", [8, 0])
def test_play_can_pause_when_the_board_dies_or_repeats(app, time, picture, stop, speed):
    show(app, Run.of(new_board(edges="infinite").with_cells(drawn(picture))))
    app.player.pauses_when_settled = True
    app.player.set_speed(speed)
    app.player.play()
    time.wait(20)
    assert (app.session.generation, app.player.playing) == (stop, False)


def test_the_curve_and_checkpoints_fill_in_when_idle(app, time):
    board = random_board(random.Random(3), "torus", 30)
    show(app, Run.of(board, 5000))
    time.wait(5)
    samples = app.session.replay.populations.items()
    assert [frame for frame, _ in samples] == list(range(0, 5001, 4))
    assert all(board.step(frame).population == count for frame, count in samples[::100])
    assert all(frame - app.session.replay.nearest(frame)[0] < 32 for frame in range(5000))


def test_shrinking_says_what_does_not_fit(app):
    app.editor.set_edges(Edges.INFINITE)
    app.editor.set_edges(Edges.DEAD)
    assert app.session.board == new_board(20, 20).with_cells(GLIDER) and not app.session.notice
    app.editor.resize("3", "1")
    assert str(app.session.notice).startswith("4 cells do not fit")


def test_the_wand_agrees_with_the_exercise():
    rng = random.Random(1)
    for _ in range(60):
        board = random_board(rng, "dead")
        _, _, width, height = board.bounds
        x, y = rng.randrange(width), rng.randrange(height)
        flood = Flood(board, (x, y), Rect(0, 0, width, height))
        list(flood.waves())
        table = [[board.alive(i, j) for i in range(width)] for j in range(height)]
        assert {c[::-1] for c in cells_of(flood.region().strips())} == set(propager(table, (y, x)))


def test_idle_work_waits_for_the_job_that_the_user_waits_for(app, time):
    show(app, Run.of(new_board(6, 6).with_cells(drawn("XX XX"))))
    may_end = threading.Event()
    job = app.jobs.run(Message("Exporting…"), lambda _: may_end.wait())
    time.wait(5)
    fate_meanwhile = app.lookout.fate
    may_end.set()
    job.thread.join()
    time.wait(1)
    assert fate_meanwhile is None and app.lookout.fate.kind == "still"
