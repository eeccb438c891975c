import pytest
from oracle import evolve

from jeuvie.content import patterns
from jeuvie.model.lesson.variants import variants_of
from jeuvie.model.life.boards.surface import new_board, transferred


@pytest.mark.parametrize("name", ["glider", "toad", "beehive", "pulsar"])
def test_variants_are_of_like_difficulty(name):
    board = transferred(patterns.find(name).board, new_board(15, 15), centred=True)
    work = []
    for variant in variants_of(board, board.bounds, 30, 3)[1:]:
        story = [evolve(variant, n) for n in range(4)]
        assert len(story[0]) == board.population
        assert all(after and after != before for before, after in zip(story, story[1:]))
        work.append(sum(map(len, story[1:])))
    assert max(work) <= 1.5 * min(work)
