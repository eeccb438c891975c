"""The controller with no display: time is a fake that the tests turn by hand."""

import random
import threading

import pytest
from oracle import GLIDER, drawn, evolve, random_board

from jeuvie.errors import JeuvieError
from jeuvie.exercices.propagation import propager
from jeuvie.formats.lesson import lesson_file
from jeuvie.formats.shape import Shape
from jeuvie.i18n import Message
from jeuvie.model.lesson.chapter import Lesson
from jeuvie.model.lesson.note import Note
from jeuvie.model.lesson.run import Run
from jeuvie.model.life.analysis.neighbours import Flood
from jeuvie.model.life.boards.board import Edges
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.patch import Rect, cells_of
from jeuvie.services.source import Source
from jeuvie.store.drafts import Drafts


@pytest.fixture
def time(app):
    return app.time


@pytest.fixture
def app(open_app):
    app = open_app()
    app.autosave.timer.cancel()
    show(app, Run.of(new_board(20, 20, "torus").with_cells(GLIDER)))
    return app


def show(app, run):
    app.documents.show(Source("", Lesson.of(run)))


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
    assert len(time.pending) == 1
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
    app.run("undo")
    assert (app.session.run.length, app.session.frame) == (10, 10)
    app.run("undo")
    assert not app.session.modified
    assert not app.session.workbench.history.can_undo
    app.run("redo")
    assert app.session.board == start.step(10)


def test_replay_shows_edits_and_stops_at_notes_and_at_the_end(app, time):
    start = app.session.board
    show(app, Run({0: start, 301: start.cleared()}, 900, {500: (Note("here"),)}))
    frames = []
    app.session.on_move.append(lambda: frames.append(app.session.frame))
    app.player.set_speed(0)
    for stop in (500, 900):
        app.player.play()
        time.wait(1)
        assert (app.session.frame, app.player.playing) == (stop, False)
    assert 301 in frames
    assert app.session.generation == 899
    assert not app.session.modified


def test_fill_and_clear_start_a_free_board_again(app):
    for command in ("random", "clear"):
        app.player.seek(7)
        app.run(command)
        assert (app.session.generation, app.session.run.length) == (0, 0)


def test_an_edit_that_could_not_be_saved_is_refused_at_once(app, monkeypatch):
    monkeypatch.setattr(lesson_file, "MAX_FILE_BYTES", 2 << 20)
    show(app, Run.of(Shape(size=(1024, 1024), seed="").random_board()))
    with pytest.raises(JeuvieError, match="too large"):
        for number in range(18):
            app.run("step")
            app.click((number, 0))
    assert len(app.session.run.boards) > 3
    assert lesson_file.read(lesson_file.write("", app.session.lesson)).lesson == app.session.lesson


def test_a_failing_autosave_says_so_once_and_backs_off(app, database, monkeypatch):
    database.parent.touch()
    tries, notices, write = [], set(), Drafts.write
    monkeypatch.setattr(Drafts, "write", lambda *a: (tries.append(app.time.now), write(*a)))
    app.session.on_change.append(lambda: notices.add(app.session.notice))
    app.click((9, 9))
    app.autosave.timer.start(3)
    for _ in range(400):
        app.wait(1)
    assert 3 < len(tries) < 9
    assert len(notices - {None}) == 1
    assert "no autosave" in app.saving_status()


def test_a_cancelled_opening_opens_nothing_even_if_it_ends(app):
    may_end, before = threading.Event(), app.session.lesson
    app.documents.read(lambda _: may_end.wait() and Source.of(new_board()), app.documents.show)
    app.jobs.awaited.cancel()
    assert app.jobs.awaited is None
    may_end.set()
    app.wait()
    assert app.session.lesson is before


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
    samples = app.session.workbench.run_cache.populations.items()
    assert [frame for frame, _ in samples] == list(range(0, 5001, 4))
    assert all(board.step(frame).population == count for frame, count in samples[::100])
    assert all(
        frame - app.session.workbench.run_cache.nearest(frame)[0] < 32 for frame in range(5000)
    )


def test_shrinking_says_what_does_not_fit(app):
    app.activities.current.editor.set_edges(Edges.INFINITE)
    app.activities.current.editor.set_edges(Edges.DEAD)
    assert app.session.board == new_board(20, 20).with_cells(GLIDER)
    assert not app.session.notice
    app.activities.current.editor.resize("3", "1")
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
    fate_meanwhile = app.workspace.forecast.fate
    may_end.set()
    job.thread.join()
    time.wait(1)
    assert fate_meanwhile is None
    assert app.workspace.forecast.fate.kind == "still"
