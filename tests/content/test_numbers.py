"""What the lessons state, worked out again: by plain counting wherever that is quick enough."""

import re
from collections import Counter
from itertools import combinations, count, product
from statistics import mean

import pytest
from oracle import counts, evolve, next_cells, plane, states_of

from jeuvie.classroom.laboratory.services.experiment import Experiment
from jeuvie.content import lessons
from jeuvie.exercices import propagation, virus
from jeuvie.formats.shape import Shape
from jeuvie.model.life.analysis.lifetime import ending_of
from jeuvie.model.life.analysis.shapes import polyominoes
from jeuvie.model.life.boards.digits import selection, started_at, visited_and_waiting
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.luck import Luck


class Told:
    """A chapter."""

    def __init__(self, chapter):
        self.start, self.at, self.last = chapter.run.start, chapter.run.board_at, chapter.run.length
        self.cells, self.notes = (
            set(self.start.cells()),
            [n for *_, n in chapter.run.placed_notes()],
        )

    def states(self, *numbers):
        words = " ".join(f"{n.text} {n.hint} {n.explanation} {n.teacher}" for n in self.notes)
        stated = re.findall(r"\d+(?:\.\d+)?", re.sub(r"(?<=\d),(?=\d{3})", "", words))
        assert set(numbers) <= set(map(float, stated))

    def answers(self, number):
        (task,) = [n.task for n in self.notes if n.task and n.task.kind == "number"]
        assert task.right == pytest.approx(number, abs=task.tolerance / 2)

    def changes(self):
        """How many cells survive, die and are born."""
        later = evolve(self.start)
        return len(self.cells & later), len(self.cells - later), len(later - self.cells)

    def first(self, condition):
        return next(n for n in count(1) if condition(evolve(self.start, n)))

    def period(self):
        return self.first(self.cells.__eq__)

    def lasts_until_none_is(self, state):
        assert [bool(self.at(self.last + n).state_counts[state]) for n in (-1, 0)] == [True, False]

    def trials(self):
        """The measures of its experiment, by what was varied."""
        plan = next(note.experiment for note in self.notes if note.experiment)
        experiment, found = Experiment.planned(plan, self.start), {}
        for trial in experiment.run():
            case = trial.case[0] if len(trial.case) == 1 else trial.case
            found.setdefault(case, []).append(trial.measured(experiment.measure))
        return found


def chapters(name):
    return [Told(chapter) for chapter in lessons.find(name).in_language("en").chapters]


def moved(cells, dx, dy):
    return {(x + dx, y + dy) for x, y in cells}


def test_rules():
    lonely, safe, birth, crowd, blinker, slant, _, bar, five, six, *_ = chapters("rules")
    assert [c.changes() for c in (lonely, safe, birth, crowd, blinker, bar)] == [
        (0, 3, 0), (8, 0, 0), (3, 0, 1), (4, 1, 4), (1, 2, 2), (4, 2, 2),
    ]  # fmt: skip
    assert blinker.period() == blinker.last
    assert evolve(bar.start, 2) == evolve(bar.start)
    slant.answers(len(evolve(slant.start)))
    bar.states(counts(bar.cells)[3, 3], counts(bar.cells)[4, 3], counts(bar.cells)[2, 3])
    five.states(ending_of(five.start, None).lifetime, len(evolve(five.start, five.last)) / 3)
    assert six.first(set().__eq__) == six.last
    six.states(six.last)


def test_families():
    still, impostors, toad, pulsar, clocks, glider, ship, crash, *_ = chapters("families")
    assert still.period() == 1
    assert toad.period() == toad.last
    assert toad.changes() == (2, 4, 4)
    changed = evolve(impostors.start) ^ impostors.cells
    assert {x // 6 for x, _ in changed} == {0, 2}
    pulsar.answers(pulsar.period())
    pulsar.states(*(len(evolve(pulsar.start, n)) for n in range(7)))
    clocks.answers(clocks.period())
    eight = {(x, y) for x, y in clocks.cells if x > 17}
    clocks.states(next(n for n in count(1) if evolve(plane(eight), n) == eight))
    assert [evolve(glider.start, n) for n in (4, 20)] == [moved(glider.cells, d, d) for d in (1, 5)]
    assert max(ship.cells)[0] == 5
    assert evolve(ship.start, 4) == moved(ship.cells, 2, 0)
    ship.answers(ship.first(moved(ship.cells, 25 - 5, 0).__eq__))
    assert crash.first({cell for cell in crash.cells if cell > (7, 0)}.__eq__) == crash.last


def test_edges():
    full, ceiling, wall, seam, corners, steps, tour, paper, _ = chapters("edges")
    full.answers(len(evolve(full.start)))
    full.states(*(counts(full.cells)[cell] for cell in full.cells))
    assert ceiling.changes() == (1, 2, 1)
    assert not evolve(ceiling.start, 2)
    assert wall.first(lambda cells: next_cells(cells, size=(8, 8)) == cells) == wall.last
    wall.states(wall.last)
    assert seam.period() == 2
    assert corners.period() == 1
    assert {counts(corners.cells, (7, 5), True)[cell] for cell in corners.cells} == {3}
    steps.answers((min(steps.cells)[0] + 100) % steps.start.bounds.width)
    steps.states(*divmod(100, 8))
    tour.answers(tour.period())
    tour.states(96 / 4 / 8, 96 / 4 / 6, 2 * 96)
    paper.states(7 * 6, *counts(set(paper.notes[0].task.example.cells()), (7, 6), True).values())


def test_chaos():
    story, first, more, _, gun, thousand, _ = chapters("chaos")
    boards = [story.start]
    for _ in range(story.last):
        boards.append(boards[-1].step())
    sizes = [board.population for board in boards]
    gliders = sum(max(map(abs, cell)) > 200 for cell in story.start.step(3000).cells()) / 5
    lifetime = ending_of(story.start, None).lifetime
    story.states(sizes[69], max(sizes), sizes.index(max(sizes)), lifetime, sizes[-1], gliders)
    now, later = (set(boards[n].cells()) for n in (69, 469))
    now &= set(story.notes[1].marks[0].cells)
    assert max(len(now & moved(later, *way)) for way in product((-100, 100), repeat=2)) == 5
    assert first.changes() == (4, 1, 2)
    assert more.cells - story.cells == {(0, 0)}
    more.states(more.first(set().__eq__))
    gun.states(*(gun.start.step(n).population for n in (0, 150, 3000)), 61 * 20)
    gun.answers(gun.start.step(3000).population)
    around = [gun.start.step(n).population for n in (5760, 5790)]
    assert around[0] <= 1000 < around[1]
    thousand.states(*around, 5760 / 30, 5790 / 30)


def test_challenges():
    warm_up, *_, goodbye, centenarian, _ = chapters("challenges")
    assert warm_up.changes() == (3, 1, 1)
    warm_up.states(counts(warm_up.cells)[4, 3])
    for told in (goodbye, centenarian):
        told.states(ending_of(told.notes[0].task.example, None).lifetime)

    def still_lifes(size):
        """Within 4 by 4, told apart by the distances between their cells."""
        patterns = map(set, combinations(product(range(4), repeat=2), size))
        pairs = (combinations(cells, 2) for cells in patterns if next_cells(cells) == cells)
        return {tuple(sorted((a - c) ** 2 + (b - d) ** 2 for (a, b), (c, d) in p)) for p in pairs}

    assert [len(still_lifes(size)) for size in (2, 4, 5)] == [0, 2, 1]


def test_cellule():
    _, _, _, edge, torus, alias, _, phases, *_ = chapters("cellule")
    cells = set(product(range(4), range(3)))
    lengths = [counts(cells)[cell] for cell in cells]
    edge.answers(sum(lengths))
    edge.states(*Counter(lengths), *Counter(lengths).values(), 8 * 12, sum(lengths) + 12)
    assert ((6 + 1) % 7, (0 - 1) % 5) == (0, 4)
    assert torus.start.bounds[2:] == (7, 5)
    alias.answers(len({id(cell) for column in [[object()] * 3] * 4 for cell in column}))
    assert (2, 1) in evolve(phases.start) - evolve(phases.start, 2)


def test_propagation():
    wand, mines, maze, queue, _, deep, *_ = chapters("propagation")
    table = [[states_of(wand.start)[x, y] % 16 for x in range(8)] for y in range(6)]
    wand.states(len(propagation.propager(table, (1, 1))))
    for told in (wand, mines):
        assert told.at(told.last - 1) != told.at(told.last) == told.at(told.last + 1)
    assert selection(mines.at(mines.last)).population >= (7 * 5 - 3) / 2

    def distance(wall):
        free = {cell for cell, state in states_of(maze.start).items() if state != 1} - {wall}
        reached, steps = {(0, 0)}, 0
        while (8, 4) not in reached:
            sides = [moved(reached, *way) for way in ((0, 1), (1, 0), (0, -1), (-1, 0))]
            reached, steps = reached | free & set().union(*sides), steps + 1
        return steps

    maze.answers(distance(None))
    maze.states(distance((0, 1)))
    order = propagation.propager([[0] * 5] * 5, (2, 2))[:6]
    assert [visited_and_waiting(queue.at(n))[0][::-1] for n in range(6)] == order
    assert all(str(cell) in queue.notes[1].explanation for cell in order)
    large = started_at(new_board(40, 30, rule=deep.start.rule), (0, 0))
    deep.answers(len(set(visited_and_waiting(large.step(40 * 30 - 1)))))
    deep.states(len(set(visited_and_waiting(deep.at(deep.last)))))


def test_viruses():
    file, square, afar, in_place, _, _, wheel, *_ = chapters("viruses")
    assert (5 - 1, 2 - 1) in file.cells
    assert square.changes() == (4, 5, 4)
    square.states(square.first(set().__eq__), *(counts(square.cells)[c] for c in square.cells))
    assert counts(afar.cells, (6, 6), torus=True)[2, 0] == 3
    table = virus.construire_tableau(6, [(y + 1, x + 1) for x, y in in_place.cells])
    right, wrong = virus.evolution(table), virus.evolution_sur_place(table)
    in_place.states(*(sum(map(sum, each)) for each in (table, right, wrong)))
    assert (right[0][2:4], wrong[0][2:4]) == ([1, 0], [1, 1])
    wheel.states(wheel.period(), 1000 // 16)
    wheel.answers(wheel.first(set(wheel.start.step(1000).cells()).__eq__))


def test_wolfram():
    _, afar, rules, number, thirty, _, odd, python, *_ = chapters("wolfram")
    afar.states(*(afar.at(n).population for n in (1, 3, 7, 15)))
    afar.answers(afar.at(31).population)
    assert all(afar.at(n).population == 2 ** bin(n).count("1") for n in range(32))
    cases = list(product((1, 0), repeat=3))
    rules.answers(len(list(product((0, 1), repeat=len(cases)))))
    xor, left, right = ("".join(str(f(*case)) for case in cases) for f in (
        lambda g, c, d: g ^ d, lambda g, c, d: g, lambda g, c, d: d))  # fmt: skip
    number.answers(int(left, 2))
    number.states(int(xor), int(left), *(int(bits, 2) for bits in (xor, left[::-1], right)))
    rows = ("".join(map(str, thirty.at(n).values(thirty.start.bounds))) for n in (2, 3))
    thirty.states(int(f"{30:b}"), *(int(row.strip("0")) for row in rows))
    odd.answers(odd.at(5).population)
    task = python.notes[0].task
    is_right = [
        all(eval(text, {"r": 30, "k": k}) == 30 >> k & 1 for k in range(2, 6))
        for text in task.options
    ]
    assert {n for n, holds in enumerate(is_right) if holds} == task.right


def test_laboratory():
    full, many, small, large, hidden, eleven, twelfth, *_ = chapters("laboratory")
    assert full.start.population > 1000
    assert not evolve(full.start, 2)
    left = many.trials()
    many.states(len(left), len(left[35]))
    assert all(60 < mean(left[density]) < 100 for density in (25, 35, 45, 55))
    assert max(mean(left[density]) for density in (5, 85, 95)) < 10
    assert 119 in left[35]
    assert 64 in left[45]
    assert max(left[35]) > 3 * min(left[35])
    (few,), (lots,) = small.trials().values(), large.trials().values()
    small.answers(mean(few) / 4)
    small.states(round(mean(few)), max(few) / 4, round(min(few) / 4))
    large.answers((max(lots) - min(lots)) / 100)
    large.states(round(min(lots), -2), round(max(lots), -2), (max(few) - min(few)) // 4)
    square = list(product(range(3), repeat=2))
    pictures = [set(cells) for size in range(10) for cells in combinations(square, size)]
    alive = sum((1, 1) in next_cells(cells) for cells in pictures)
    hidden.answers(100 * alive / len(pictures))
    ways = [len(list(combinations(range(8), size))) for size in (3, 2)]
    hidden.states(alive, len(pictures), *ways, round(100 * sum(ways) / 512, 1))
    shapes = [plane([]).painted(shape.strips()) for shape in polyominoes(5)]
    *quick, slow = sorted(ending_of(shape, None).lifetime for shape in shapes)
    eleven.states(len(shapes), len(quick), max(quick))
    assert (
        eleven.at(10).population
        == sum(s.step(10).population for s in shapes) - twelfth.at(10).population
    )
    assert eleven.at(10) == eleven.at(12)
    twelfth.states(slow)


def crossings(rule, density):
    boards = (Shape(rule, None, (120, 120), density, str(n)).random_board() for n in range(6))
    return sum(3 in board.step(10**4).values(board.bounds)[119::120] for board in boards)


def test_fire():
    copse, wood, thin, thick, hundred, sparks, *_ = chapters("fire")
    for told in (copse, wood, thin, thick, sparks):
        told.lasts_until_none_is(2)
    copse.answers(copse.at(copse.last).state_counts[1])

    def saves(felled):
        burnt = states_of(wood.start.with_cells(felled, 0).step(50))
        return all(state != 3 for (x, _), state in burnt.items() if x >= 7)

    assert not any(saves([cell]) for cell in wood.cells)
    assert saves([mark.cells[0] for mark in wood.notes[-1].marks])
    trees, left = ([told.at(n * told.last).state_counts[1] for told in (thin, thick, sparks)]
                   for n in (0, 1))  # fmt: skip
    thin.answers(100 * (1 - left[0] / trees[0]))
    thin.states(trees[0], left[0], trees[0] - left[0], round(100 * left[0] / trees[0]))
    thick.states(trees[1], left[1])
    assert round(10 * (1 - left[0] / trees[0]) * 75 / 45) == 1
    assert left[2] < trees[2] / 10
    assert states_of(sparks.start) == states_of(thin.start)
    ash = hundred.trials()
    steepest = max(range(40, 80, 2), key=lambda d: mean(ash[d + 2]) - mean(ash[d])) + 1
    widest = max(ash, key=lambda density: max(ash[density]) - min(ash[density]))
    assert abs(steepest - 59) <= 3
    assert abs(widest - 59) <= 3
    for told, threshold in ((hundred, 59), (sparks, 41)):
        told.states(threshold)
        assert [crossings(told.start.rule, threshold + gap) for gap in (-4, 4)] == [0, 6]


def test_epidemic():
    day, endemic, wave, vaccine, cover, catching, measles, _, answer = chapters("epidemic")
    people = states_of(day.start)
    near = counts({cell for cell, state in people.items() if state == 2})
    exposed = sum(state == 1 and cell in near for cell, state in people.items())
    day.answers(0.3 * exposed)
    day.states(exposed, *(sentence.chance for sentence in day.start.rule.sentences.sentences))
    town = endemic.start.population
    endemic.states(round(town, -2), endemic.start.state_counts[2])
    assert endemic.at(endemic.last).state_counts[2] > town / 2
    for told in (wave, vaccine):
        assert not told.at(told.last).state_counts[2]
    fell_ill = round(100 * wave.at(wave.last).state_counts[3] / town)
    wave.states(fell_ill)
    healthy, spared = (vaccine.at(n).state_counts[1] for n in (0, vaccine.last))
    vaccine.states(healthy, spared, round(100 * vaccine.start.state_counts[3] / town))
    answer.states(100 - fell_ill, 10 * spared // healthy)
    others = [vaccine.start.with_luck(Luck(seed)).step(1000).state_counts[1] for seed in "abcdef"]
    assert min(others) > healthy / 2
    ill = cover.trials()
    cover.answers(min(share for share in ill if max(ill[share]) < 250))
    cover.states(round(mean(ill[50]), -1), round(mean(ill[0]), -2), round(town / 2, -2))
    ill = catching.trials()
    assert mean(ill[40, 90]) > 2 * mean(ill[40, 30])
    assert max(ill[70, 90]) < 50
    measles.answers(100 * (1 - 1 / 15))


def test_moving():
    road, jam, flow, phantom, meadow, prey, predators, _ = chapters("moving")
    road.states(len(road.cells), len(road.cells - set(road.at(1).cells())))

    def waiting(board):
        cars = {x for x, _ in board.cells()}
        return {x for x in cars if (x + 1) % board.bounds.width in cars}

    assert all(waiting(jam.at(n)) == {x - n for x in range(24, 29)} for n in range(jam.last + 1))
    cars, cells = flow.start.population, flow.start.bounds.width
    flow.states(cars, cells)
    roads = (set(range(cells)) - set(gaps) for gaps in combinations(range(cells), cells - cars))
    flow.answers(max(sum((x + 1) % cells not in each for x in each) for each in roads))
    assert not waiting(phantom.start)
    for board in (phantom.start, *(phantom.start.with_luck(Luck(seed)) for seed in "abcd")):
        assert len(waiting(board.step(phantom.last))) >= 3
    meadow.states(*(n for at in (0, 10, 20, 45, 80) for n in meadow.at(at).state_counts[1:]))
    later = [meadow.at(n).state_counts for n in range(30, 81, 5)]
    lowest = [later.index(min(later, key=lambda each: each[state])) for state in (1, 2)]
    assert lowest[0] < lowest[1]
    found = prey.trials()
    assert all(550 < mean(each) < 750 for each in found.values())
    assert mean(found[80]) - mean(found[40]) < max(found[40]) - min(found[40])
    found = predators.trials()
    predators.answers(mean(found[80]) / mean(found[40]))
