"""What the lessons on the fire and the epidemic say, checked by running them."""

from jeuvie import Rule
from jeuvie.content import lessons
from jeuvie.model.life.luck import Luck
from jeuvie.services.sources import Shape


def ends(chapter):
    return chapter.run.start, chapter.run.board_at(chapter.run.length)


def reach(board):
    values = board.values(board.bounds)
    return max(n % board.bounds.width for n, state in enumerate(values) if state == 3)


def share_left(chapter):
    start, end = ends(chapter)
    assert end.state_counts[2] == 0
    return end.state_counts[1] / start.state_counts[1]


def test_the_fire():
    copse, thin, thick, under, over = lessons.find("fire").lesson.chapters
    assert ends(copse)[1].state_counts[1:3] == (3, 0)
    assert share_left(thin) > 0.9 and share_left(thick) < 0.1 and reach(ends(thick)[1]) == 49
    assert share_left(under) > 0.5 and reach(ends(under)[1]) < 90 and reach(ends(over)[1]) == 179


def test_the_threshold_is_near_59_per_cent():
    def crossings(density):
        shapes = (Shape(Rule.parse("Fire"), None, (120, 120), density, str(n)) for n in range(10))
        return sum(reach(shape.random_board().step(10**6)) == 119 for shape in shapes)

    assert (crossings(55), crossings(63)) == (0, 10)


def test_the_epidemic():
    endemic, wave, vaccine = lessons.find("epidemic").lesson.chapters
    later = ends(endemic)[1]
    assert later.state_counts[2] > later.population / 2
    assert share_left(wave) < 0.2 and share_left(vaccine) > 0.8
    town = vaccine.run.start
    assert 0.45 < town.state_counts[3] / town.population < 0.55
    others = [town.with_luck(Luck(seed)).step(1000).state_counts[1] for seed in "abcdef"]
    assert min(others) > town.state_counts[1] / 2
