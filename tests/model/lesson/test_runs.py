import random

import pytest
from oracle import GLIDER, drawn, evolve, plane, random_board

from jeuvie.model.lesson import history, run_cache
from jeuvie.model.lesson.chapter import Lesson
from jeuvie.model.lesson.correcting import corrected
from jeuvie.model.lesson.note import Note
from jeuvie.model.lesson.run import Run
from jeuvie.model.lesson.run_cache import RunCache
from jeuvie.model.life.analysis.identify import Fate, identify
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.rules.rule import CONWAY, Rule


def seek(player, frame):
    start, board = player.nearest(frame)
    board = board.step(frame - start) if frame > start else board
    player.visit(frame, board)
    return board


def test_random_runs_match_a_plain_list_of_frames():
    rng = random.Random(1)
    frames = [(0, random_board(rng, "torus"))]
    run = Run.of(frames[0][1])
    player = RunCache(run)
    for _ in range(150):
        if rng.random() < 0.3:
            at, board = rng.randint(max(0, run.length - 40), run.length), random_board(rng, "dead")
            generation = frames[at][0]
            was_edit = at == 0 or frames[at - 1][0] == generation
            frames[at + (not was_edit) :] = [(generation, board)]
            run = run.edited(at, board)
        else:
            for _ in range(rng.randint(1, 30)):
                frames.append((frames[-1][0] + 1, frames[-1][1].step()))
            run = run.extended(len(frames) - 1)
        player.follow(run)
        assert run.length == len(frames) - 1
        for at in rng.choices(range(len(frames)), k=5) + [run.length]:
            assert (run.generation(at), seek(player, at)) == frames[at]
            assert run.frame_of(frames[at][0]) == [g for g, _ in frames].index(frames[at][0])


def test_trimming_keeps_generations_and_notes():
    run = Run.of(plane(GLIDER), 10).with_notes(2, [Note("a")]).with_notes(7, [Note("b")])
    tail = run.since(4, run.board_at(4))
    assert (tail.length, tail.generation(0), tail.notes) == (6, 4, {3: (Note("b"),)})
    assert set(tail.board_at(6).cells()) == evolve(run.start, 10)
    assert run.until(5).notes == {2: (Note("a"),)}


def test_a_correction_keeps_every_generation_edit_and_note():
    rng = random.Random(4)
    for _ in range(60):
        boards = {at: random_board(rng, "torus") for at in [0, *rng.sample(range(1, 20), 3)]}
        notes = {at: (Note(str(at)),) for at in rng.sample(range(21), 5)}
        run, at, board = Run(boards, 20, notes), rng.randrange(21), random_board(rng, "dead")
        new, frame, _ = corrected(run, at, board)

        def story(run):
            return [(run.generation(at), note) for at, _, note in run.placed_notes()]

        assert (story(new), new.generations) == (story(run), run.generations)
        assert new.generation(frame) == run.generation(at)
        assert new.notes.get(frame) == notes.get(at)
        assert sum(f > frame for f in new.boards) == sum(f > at for f in run.boards)
        if frame + 1 not in new.boards:
            assert set(new.board_at(frame + 1).cells()) == evolve(board)


def drawn_at_generation_4():
    start = new_board(20, 20, "torus").with_cells(GLIDER)
    block = {(15, 15), (16, 15), (15, 16), (16, 16)}
    return start, block, Run.of(start, 4).edited(4, start.step(4).with_cells(block)).extended(9)


def test_a_correction_and_a_later_drawing_are_both_kept():
    start, block, run = drawn_at_generation_4()
    fixed = start.with_cells([(10, 3), (11, 3), (12, 3)])
    new, _, reaches = corrected(run, 0, fixed)
    assert reaches
    assert set(new.board_at(9).cells()) == evolve(fixed, 8) | block
    assert corrected(new, 0, start)[0] == run


@pytest.mark.parametrize(
    "surface",
    [(20, 20, "torus", "HighLife"), (30, 25, "torus"), (20, 20, "dead"), (1, 1, "infinite")],
)
def test_a_new_rule_size_or_edges_outlives_a_later_drawing(surface):
    start, block, run = drawn_at_generation_4()
    fixed = new_board(*surface).with_cells(start.cells())
    end = corrected(run, 0, fixed)[0].board_at(9)
    assert end.cleared() == fixed.cleared()
    assert set(end.cells()) == evolve(fixed, 8) | block


def test_a_later_change_of_rule_and_a_later_fresh_start_stay():
    start, block, _ = drawn_at_generation_4()
    fresh, fixed = start.cleared().with_cells(block), start.with_cells([(9, 9)])
    for later in (fresh, start.step(4).with_rule(Rule.parse("Seeds"))):
        assert corrected(Run.of(start, 4).edited(4, later), 0, fixed)[0].boards[5] == later


def test_checkpoints_are_bounded():
    player = RunCache(Run.of(new_board(8, 6, "torus").with_cells(GLIDER), 40_000))
    for frame in range(0, 40_000, 7):
        seek(player, frame)
    assert run_cache.MAX_CHECKPOINTS // 2 <= len(player.checkpoints) <= run_cache.MAX_CHECKPOINTS
    assert len(player.populations) <= run_cache.MAX_CURVE_POINTS
    assert seek(player, 96 * 200) == player.run.start


def test_history_drops_its_oldest_steps_past_its_budget():
    states = [history.LessonState(Lesson.of(Run.of(new_board(), n))) for n in range(6)]
    steps = history.History()
    for before, after in zip(states, states[1:]):
        steps.record(before, after, history.MAX_BYTES // 2)
    assert [steps.undo(), steps.undo()] == [states[4], states[3]]
    assert not steps.can_undo


@pytest.mark.parametrize(
    "board, fate",
    [
        (plane(drawn("XX")), Fate("extinct", 1)),
        (plane(drawn("XX X-")), Fate("still", 1)),
        (plane(drawn("XXX")), Fate("oscillator", 0, 2)),
        (plane(drawn("XXX -X-")), Fate("oscillator", 9, 2)),
        (plane(GLIDER), Fate("spaceship", 0, 4, 1, 1)),
        (new_board(8, 6, "torus").with_cells(GLIDER).step(13), Fate("spaceship", 0, 4, 1, 1)),
        (new_board(2, 2, rule="B0/S"), Fate("oscillator", 0, 2)),
    ],
)
def test_fates(board, fate):
    assert identify(board) == fate


def test_fates_match_a_list_of_every_board_seen():
    rng = random.Random(2)
    boards = [random_board(rng, "dead", 9, CONWAY) for _ in range(40)]
    boards += [new_board(width, 1, rule="B1/S1").with_cells([(0, 0)]) for width in (18, 37)]
    for board in boards:
        seen = {}
        later = board
        while later not in seen:
            seen[later] = len(seen)
            later = later.step()
        fate = identify(board)
        assert (fate.since, fate.period) == (seen[later], len(seen) - seen[later])
    assert identify(boards[-1]).period > 64
