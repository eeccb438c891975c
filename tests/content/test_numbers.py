"""What each note states, worked out again: by plain counting wherever that is quick enough."""

from collections import Counter
from itertools import combinations, count, product
from statistics import mean

from oracle import counts, evolve, next_cells, plane, states_of
from told import notes_of

from jeuvie.exercices import propagation, virus
from jeuvie.formats.shape import Shape
from jeuvie.model.life.analysis.lifetime import ending_of
from jeuvie.model.life.boards.digits import selection
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.luck import Luck

TREE, BURNING, ASH = 1, 2, 3
HEALTHY, ILL, IMMUNE, VACCINATED = 1, 2, 3, 4
PREY, PREDATOR = 1, 2


def moved(cells, dx, dy):
    return {(x + dx, y + dy) for x, y in cells}


def test_the_four_rules():
    note = notes_of("rules", "rules")
    lonely, safe, birth, crowd = (note("end", later) for later in (-7, -5, -3, -1))
    assert lonely.changes() == (0, 3, 0)
    lonely.states(text=sorted({counts(lonely.cells)[cell] for cell in lonely.cells}))
    assert safe.changes() == (8, 0, 0)
    safe.states(text=sorted({counts(safe.cells)[cell] for cell in safe.cells}))
    assert birth.changes() == (3, 0, 1)
    birth.states(text=[counts(birth.cells)[4, 3]])
    assert crowd.changes() == (4, 1, 4)
    crowd.states(text=[4])
    note("end", -2).states(text=[counts(crowd.cells)[4, 3]])


def test_rules():
    note = notes_of("rules", "rules")
    blinker = note("blinker")
    assert blinker.changes() == (1, 2, 2)
    blinker.says("explanation", "above and below", "au-dessus et au-dessous")
    note("end").states(explanation=[counts(blinker.cells)[3, 3]])
    note("blinker", 1).states(text=[blinker.period()])
    note("middle").states(explanation=[counts(blinker.cells)[4, 3]])
    slant = note("slant")
    slant.answers(len(evolve(slant.start)))
    slant.states(explanation=[counts(slant.cells)[4, 3]])
    bar = note("bar")
    survive, die, _ = bar.changes()
    around = counts(bar.cells)
    bar.states(explanation=[survive, around[3, 3], die, around[4, 3]], teacher=[around[2, 3]])
    assert evolve(bar.start, 2) == evolve(bar.start)
    five = note("six", -1)
    five.states(text=[ending_of(five.start, None).lifetime, five.board.population / 3])
    six = note("six", 1)
    assert six.end() == six.generation
    six.states(text=[six.end()])
    note("six").comes_true("Nothing at all", "Plus rien du tout")


def test_families():
    note = notes_of("families", "families")
    assert note("impostors", -1).period() == 1
    impostors = note("impostors")
    assert {x // 6 for x, _ in evolve(impostors.start) ^ impostors.cells} == {0, 2}
    impostors.says("explanation", "On the left nothing dies", "À gauche, rien ne meurt")
    toad = note("toad")
    survive, die, born = toad.changes()
    toad.states(text=[len(toad.cells)], explanation=[die, survive, born])
    assert toad.period() == note("toad", 1).generation

    drawings = note("pulsar")
    pulsar = {(x, y) for x, y in drawings.cells if x < 17}
    beat = next(n for n in count(1) if evolve(plane(pulsar), n) == pulsar)
    side_by_side = (moved(evolve(plane(pulsar), n), 18 * n, 0) for n in range(4))
    assert drawings.cells == set().union(*side_by_side)
    drawings.answers(beat)
    drawings.states(explanation=[beat * n for n in (1, 2, 3, 4)])
    drawings.states(teacher=[len(evolve(toad.start))])

    clocks = note("together")
    clocks.answers(clocks.period())
    eight = {(x, y) for x, y in clocks.cells if x > 17}
    assert clocks.cells - eight == pulsar
    period = next(n for n in count(1) if evolve(plane(eight), n) == eight)
    clocks.states(text=[period], explanation=[beat, period, clocks.period()])
    note("together", 1).states(text=[clocks.period()])

    glider = note("glider")
    assert glider.first(moved(glider.cells, 1, 1).__eq__) == glider.generation
    assert evolve(glider.start, 20) == moved(glider.cells, 5, 5)
    glider.answers(5)
    glider.states(text=[glider.generation, 20], explanation=[4, 20, 4, 5])
    glider.says("text", "to the right and one down", "plus à droite et une plus bas")
    note("travel").comes_true("Yes, and it arrives whole", "Oui, et il arrive entier")

    ship = note("speed")
    nose = max(ship.cells)[0]
    assert evolve(ship.start, 4) == moved(ship.cells, 2, 0)
    arrival = ship.first(moved(ship.cells, 25 - nose, 0).__eq__)
    ship.answers(arrival)
    ship.states(text=[nose, 4, 25], explanation=[2, 4, 25 - nose, arrival])

    crash = note("crash", 1)
    assert crash.first({cell for cell in crash.cells if cell > (7, 0)}.__eq__) == crash.generation
    note("crash").comes_true(
        "The still life, without a scratch", "La structure stable, sans une égratignure"
    )


def test_edges():
    note = notes_of("edges", "edges")
    full = note("survivors")
    around = counts(full.cells)
    full.answers(len(evolve(full.start)))
    full.states(explanation=[around[3, 2], around[3, 0], around[0, 0], len(evolve(full.start))])
    ceiling = note("ceiling")
    assert evolve(ceiling.start) == {(3, 0), (3, 1)}
    ceiling.says("explanation", "is born under it", "naît dessous")
    assert ceiling.end() == note("ceiling", 1).generation
    wall = note("wall", 1)
    wall.states(text=[wall.first(lambda cells: next_cells(cells, size=(8, 8)) == cells)])
    note("wall").comes_true("It turns into something else", "Il se change en autre chose")
    assert note("seam").period() == 2
    corners = note("corners")
    assert {counts(corners.cells, (7, 5), True)[cell] for cell in corners.cells} == {3}
    steps = note("remainder")
    column = min(steps.cells)[0]
    steps.answers((column + 100) % steps.start.bounds.width)
    steps.states(text=[column, 100], explanation=[100, 100 // 8, 8, 100 % 8])
    lap = note("lap")
    lap.answers(lap.period())
    lap.states(text=lap.start.bounds[2:], explanation=[8, 4, lap.period()])
    shorter = new_board(8, 6, "torus").with_cells(lap.cells)
    lap.states(teacher=[8, 6, next(n for n in count(1) if evolve(shorter, n) == lap.cells)])
    paper = note("half")
    around = counts(set(paper.note.task.example.cells()), (7, 6), True)
    paper.states(text=[7 * 6], explanation=sorted(set(around.values())))


def test_chaos():
    note = notes_of("chaos", "chaos")
    escape, peak, calm = (note("bet", later) for later in (1, 2, 3))
    boards = [calm.start]
    for _ in range(calm.generation):
        boards.append(boards[-1].step())
    sizes = [board.population for board in boards]
    escape.states(text=[escape.generation, sizes[escape.generation]])
    ringed = set(escape.board.cells()) & set(escape.note.marks[0].cells)
    later = set(boards[escape.generation + 400].cells())
    assert max(len(ringed & moved(later, *way)) for way in product((-100, 100), repeat=2)) == 5
    peak.states(text=[sizes.index(max(sizes)), max(sizes)])
    gliders = sum(max(map(abs, cell)) > 200 for cell in calm.start.step(3000).cells()) / 5
    lifetime = ending_of(calm.start, None).lifetime
    calm.states(text=[lifetime, sizes[-1], gliders])
    note("bet").comes_true("Over 1,000", "Plus de 1 000")
    first = note("first")
    assert first.changes() == (4, 1, 2)
    first.states(explanation=[4, lifetime - 1])
    more = note("past")
    assert more.cells - calm.cells == {(0, 0)}
    more.states(text=[more.end()])
    note("one-more").comes_true("A much shorter story", "À une histoire bien plus courte")
    gun = note("gun")
    at_first, now, at_last = (gun.start.step(n).population for n in (0, gun.generation, 3000))
    gun.answers(at_last)
    gun.states(text=[at_first, now, gun.generation, 3000], explanation=[at_last])
    gun.states(teacher=[now * 20])
    fired = note("gliders")
    fired.answers(next(n for n in count() if gun.start.step(30 * n).population == 136))
    fired.states(text=[at_first, 5, 136], explanation=[136 - at_first, fired.note.task.right])
    fired.states(teacher=[next(n for n in count() if at_first + 5 * n > 1000)])


def still_lifes(size):
    """Within 4 by 4, told apart by the distances between their cells."""
    patterns = map(set, combinations(product(range(4), repeat=2), size))
    pairs = (combinations(cells, 2) for cells in patterns if next_cells(cells) == cells)
    return {tuple(sorted((a - c) ** 2 + (b - d) ** 2 for (a, b), (c, d) in p)) for p in pairs}


def test_challenges():
    note = notes_of("challenges", "challenge")
    cell = note("cell")
    cell.states(explanation=[counts(cell.cells)[4, 3]])
    assert evolve(cell.start) ^ cell.cells == {(5, 2), (4, 1)}
    note("predict").says("explanation", "The right end dies", "Le bout de droite meurt")
    note("predict").says("explanation", "above the middle", "au-dessus du milieu")
    for told in (note("slow-death"), note("100")):
        told.states(explanation=[ending_of(told.note.task.example, None).lifetime])
    assert [len(still_lifes(size)) for size in (2, 4, 5)] == [0, 2, 1]
    note("still-4").says("explanation", "There are two", "Il y en a deux")
    note("still-5").says("explanation", "There is no other", "Il n'y en a pas d'autre")
    beehive = note("rectangle", 1).board
    assert evolve(beehive) == set(beehive.cells())
    assert beehive.population == 6


def test_cellule():
    note = notes_of("classes", "cellule")
    cells = set(product(range(4), range(3)))
    lengths = [counts(cells)[cell] for cell in cells]
    places = Counter(lengths)
    links = note("links")
    links.answers(sum(lengths))
    links.states(explanation=[places[3], 3, places[5], 5, places[8], 8, sum(lengths)])
    links.states(teacher=[8 * len(cells), sum(lengths) + len(cells)])
    torus = note("torus")
    width, height = torus.start.bounds[2:]
    torus.states(explanation=[width, height, -1 % height, 7 % width, 0, 6, -1 % height])


def test_propagation():
    note = notes_of("propagation", "propagation")
    wand = note("wand")
    table = [[states_of(wand.start)[x, y] % 16 for x in range(8)] for y in range(6)]
    size = len(propagation.propager(table, (1, 1)))
    wand.states(explanation=[size])
    assert selection(note("wand", 1).board).population == size
    maze = note("maze")

    def distance(wall):
        free = {cell for cell, state in states_of(maze.start).items() if state != 1} - {wall}
        reached = {(0, 0)}
        steps = 0
        while (8, 4) not in reached:
            sides = [moved(reached, *way) for way in ((0, 1), (1, 0), (0, -1), (-1, 0))]
            reached |= free & set().union(*sides)
            steps += 1
        return steps

    maze.answers(distance(None))
    maze.states(explanation=[distance(None), distance((0, 1))])
    maze.says("explanation", "16 steps by the bottom", "16 étapes par le bas")
    halfway = note("shape", 1)
    assert max(x for x, _ in selection(halfway.board).cells()) == 2
    halfway.says("text", "to the right of the start", "à droite du départ")
    note("shape").comes_true("All on one side", "Toutes du même côté")


def test_viruses():
    note = notes_of("viruses", "virus")
    index = note("index")
    ((x, y),) = index.note.marks[0].cells
    assert (x, y) in index.cells
    index.states(text=[y + 1, x + 1])
    square = note("square")
    survive, _, _ = square.changes()
    around = sorted({counts(square.cells)[cell] for cell in square.cells})
    square.states(text=[len(square.cells)], explanation=[survive, *around])
    note("square", 1).states(text=[square.end()])
    in_place = note("in-place")
    table = virus.construire_tableau(6, [(y + 1, x + 1) for x, y in in_place.cells])
    right = virus.evolution(table)
    wrong = virus.evolution_sur_place(table)
    in_place.states(text=[sum(map(sum, table)), sum(map(sum, right))])
    in_place.comes_true("More", "Davantage")
    assert right[0][2:4] == [1, 0]
    assert wrong[0][2:4] == [1, 1]
    note("in-place", 1).states(text=[sum(map(sum, wrong)), 1, 3, 1, 4])
    wheel = note("period")
    wheel.answers(wheel.first(set(wheel.start.step(1000).cells()).__eq__))
    wheel.states(text=[wheel.period(), 1000], explanation=[1000 // 16, wheel.period(), 1000 % 16])


def test_wolfram():
    note = notes_of("wolfram", "wolfram")
    afar = note("count")
    afar.answers(afar.at(31).population)
    afar.states(explanation=[afar.at(n).population for n in (1, 3, 7, 15, 31)])
    assert all(afar.at(n).population == 2 ** bin(n).count("1") for n in range(32))
    cases = list(product((1, 0), repeat=3))
    rules = len(list(product((0, 1), repeat=len(cases))))
    note("rules").answers(rules)
    note("rules").states(text=[len(cases)], explanation=[len(cases), rules])

    def bits(answer):
        return "".join(str(answer(*case)) for case in cases)

    xor = bits(lambda left, middle, right: left ^ right)
    note("number", -1).states(text=[int(xor), int(xor, 2)])
    from_left = bits(lambda left, middle, right: left)
    from_right = bits(lambda left, middle, right: right)
    number = note("number")
    number.answers(int(from_left, 2))
    number.says("text", "its left neighbour", "sa voisine de gauche")
    number.says("explanation", "slides to the right", "glisse vers la droite")
    number.states(explanation=[int(from_left), int(from_left, 2)])
    number.states(teacher=[int(from_left[::-1], 2), int(from_right, 2)])
    changing = bits(lambda left, middle, right: 1 - middle)
    note("decode").states(text=[int(changing, 2)], explanation=[int(changing, 2), int(changing)])
    note("cycle").states(text=[10], explanation=[2**10])


def test_laboratory():
    note = notes_of("laboratory", "lab")
    full = note("why")
    assert full.start.population > 1000
    full.states(text=[1000, full.end()])
    many = note("density")
    left = many.trials()
    many.states(text=[len(left), len(left[35])], explanation=[25, 55, 60, 100])
    assert all(60 < mean(left[density]) < 100 for density in (25, 35, 45, 55))
    assert max(mean(left[density]) for density in (5, 85, 95)) < 10
    note("conjecture").comes_true(
        "A middling density leaves the most", "C'est une densité moyenne qui en laisse le plus"
    )
    note("one-trial").states(text=[35, 119, 45, 64])
    assert 119 in left[35]
    assert 64 in left[45]
    assert max(left[35]) > 3 * min(left[35])
    small = note("frequency")
    (few,) = small.trials().values()
    small.answers(mean(few) / 4)
    small.states(explanation=[round(mean(few)), 400, round(min(few) / 4), max(few) / 4])
    large = note("range")
    (lots,) = large.trials().values()
    large.answers((max(lots) - min(lots)) / 100)
    large.states(text=[(max(few) - min(few)) // 4])
    large.states(explanation=[round(min(lots), -2), round(max(lots), -2)])
    note("larger").comes_true("Less", "Moins")
    square = list(product(range(3), repeat=2))
    pictures = [set(cells) for size in range(10) for cells in combinations(square, size)]
    alive = sum((1, 1) in next_cells(cells) for cells in pictures)
    ways = [len(list(combinations(range(8), size))) for size in (3, 2)]
    percent = round(100 * alive / len(pictures), 1)
    hidden = note("probability")
    hidden.answers(percent)
    hidden.states(text=[len(pictures), *ways], explanation=[alive, len(pictures), percent])
    hidden.states(teacher=[round(100 * sum(ways) / len(pictures), 1)])


def crossings(rule, density):
    """In how many large forests, out of 6, the fire reaches the right edge."""
    boards = (Shape(rule, None, (120, 120), density, str(n)).random_board() for n in range(6))
    return sum(ASH in board.step(10**4).values(board.bounds)[119::120] for board in boards)


def trees(told):
    """How many there are at the start, and at that note."""
    return told.start.state_counts[TREE], told.board.state_counts[TREE]


def test_fire_by_hand():
    note = notes_of("fire", "fire")
    for told in (note("spared", 1), note("break", 1), note("share"), note("thick", 1)):
        assert told.at(told.generation - 1).state_counts[BURNING]
        assert not told.board.state_counts[BURNING]
    _, spared = trees(note("spared", 1))
    note("spared").answers(spared)
    note("spared").says("explanation", f"{spared} trees on the right", f"{spared} arbres de droite")
    wood = note("break", 1)

    def saves(felled):
        burnt = states_of(wood.start.with_cells(felled, 0).step(50))
        return all(state != ASH for (x, _), state in burnt.items() if x >= 7)

    assert not any(saves([cell]) for cell in wood.cells)
    assert saves([mark.cells[0] for mark in wood.note.marks])
    note("break").answers(len(wood.note.marks))
    thin = note("share")
    before, after = trees(thin)
    burnt = round(100 * (before - after) / before, 1)
    thin.answers(burnt)
    thin.states(text=[before, after], explanation=[before - after, before, burnt])
    thin.states(teacher=[round(100 - burnt), before - after])
    note("thin").comes_true("Hardly any", "Presque aucun")
    note("thick").states(explanation=[round(burnt / 10 * 75 / 45), 10])
    note("thick").comes_true("Burn nearly every tree", "Brûler presque tous les arbres")
    before, after = trees(note("thick", 1))
    note("thick", 1).states(text=[after, before])


def steepest(ash):
    """The density near which the mean climbs most."""
    densities = sorted(ash)
    steps = zip(densities, densities[1:])
    return mean(max(steps, key=lambda step: mean(ash[step[1]]) - mean(ash[step[0]])))


def test_fire_thresholds():
    note = notes_of("fire", "fire")
    sides = note("threshold")
    ash = sides.trials()
    sides.answers(59)
    assert abs(steepest(ash) - 59) <= 3
    widest = max(ash, key=lambda density: max(ash[density]) - min(ash[density]))
    assert abs(widest - 59) <= 3
    corners = note("moved")
    assert states_of(corners.start) == states_of(note("thin").start)
    before, after = trees(corners)
    assert after < before / 10
    note("corners").comes_true("Most of the forest will burn", "Presque toute la forêt brûlera")
    ash = corners.trials()
    corners.states(text=[9, 10, len(ash[40])])
    assert 37 <= steepest(ash) < 45
    for told, threshold in ((sides, 59), (corners, 41)):
        told.states(explanation=[threshold])
        assert [crossings(told.start.rule, threshold + gap) for gap in (-4, 4)] == [0, 6]


def test_epidemic_in_one_town():
    note = notes_of("epidemic", "epidemic")
    day = note("exposed")
    people = states_of(day.start)
    near = counts({cell for cell, state in people.items() if state == ILL})
    exposed = sum(state == HEALTHY and cell in near for cell, state in people.items())
    day.answers(0.3 * exposed)
    day.states(explanation=[exposed, 30, exposed, 3 * exposed / 10])
    chances = [sentence.chance for sentence in day.start.rule.sentences.sentences]
    note("exposed", -1).states(text=chances)
    endemic = note("exposed", 2)
    town = endemic.start.population
    note("exposed", 1).states(text=[round(town, -2), endemic.start.state_counts[ILL]])
    assert endemic.board.state_counts[ILL] > town / 2
    peak = note("peak")
    ill = [peak.at(n).state_counts[ILL] for n in range(peak.generation + 1)]
    worst_days = [n for n, number in enumerate(ill) if number > 0.9 * max(ill)]
    assert all(abs(n - peak.note.task.right) <= peak.note.task.tolerance for n in worst_days)
    peak.states(explanation=[28, 38, round(mean(ill[28:39]), -1)])
    wave = note("end")
    assert not wave.board.state_counts[ILL]
    fell_ill = round(100 * wave.board.state_counts[IMMUNE] / town)
    wave.states(text=[fell_ill], explanation=chances)
    vaccine = note("spared")
    healthy = vaccine.start.state_counts[HEALTHY]
    spared = vaccine.board.state_counts[HEALTHY]
    vaccine.states(text=[healthy, spared])
    note("vaccine").states(text=[round(100 * vaccine.start.state_counts[VACCINATED] / town)])
    note("vaccine").comes_true("Most will escape it", "La plupart y échapperont")
    note("others").states(explanation=[10 * spared // healthy, 10, 100 - fell_ill, 100])


def with_other_luck(told):
    """The start of its chapter, with its own luck, then with each that a web page offers."""
    seed = told.start.luck.seed
    return [told.start.with_luck(Luck(each)) for each in (seed, *(f"{seed} {n}" for n in range(3)))]


def test_other_luck_gives_other_numbers_and_the_same_conclusion():
    vaccine = notes_of("epidemic", "epidemic")("vaccine", 1)
    ends = [start.step(vaccine.generation).state_counts for start in with_other_luck(vaccine)]
    assert not any(end[ILL] for end in ends)
    assert len({end[HEALTHY] for end in ends}) == len(ends)
    assert all(end[HEALTHY] > vaccine.start.state_counts[HEALTHY] / 2 for end in ends)
    for start in with_other_luck(notes_of("moving", "moving")("lag", 1)):
        prey, predators = populations(start, 60)
        assert prey.index(max(prey)) < predators.index(max(predators))


def test_epidemic_experiments():
    note = notes_of("epidemic", "epidemic")
    cover = note("cover")
    ill = cover.trials()
    cover.answers(min(share for share in ill if max(ill[share]) < 250))
    cover.states(text=[len(ill[0]), 250], teacher=[round(mean(ill[0]), -2)])
    cover.states(explanation=[50, round(mean(ill[50]), -1), round(cover.start.population / 2, -2)])
    ill = note("catching").trials()
    assert mean(ill[40, 90]) > 2 * mean(ill[40, 30])
    assert max(ill[70, 90]) < 50
    note("catching").states(text=[90, 30], explanation=[40])
    note("measles").answers(100 * 14 / 15)
    note("measles").states(text=[15], explanation=[14, 15, round(100 * 14 / 15)])


def populations(board, generations):
    """The prey at each generation, and the predators."""
    prey = []
    predators = []
    for _ in range(generations + 1):
        prey.append(board.state_counts[PREY])
        predators.append(board.state_counts[PREDATOR])
        board = board.step()
    return prey, predators


def test_moving():
    note = notes_of("moving", "moving")
    peak = note("peak")
    prey, predators = populations(peak.start, peak.generation)
    risk = peak.start.rule.sentences.sentences[0].chance
    deaths = note("deaths")
    deaths.answers(round(predators[0] * risk / 100))
    deaths.states(text=[predators[0], risk], explanation=[predators[0] * risk / 100])
    note("meadow").states(text=[prey[0], predators[0]])
    note("meadow").comes_true("The numbers go up and down", "Les effectifs montent et descendent")
    most = predators.index(max(predators))
    peak.answers(most)
    peak.states(explanation=[most, max(predators), prey.index(max(prey))])
    lowest = [round(curve.index(min(curve[most:]), most), -1) for curve in (prey, predators)]
    note("recovery").states(explanation=lowest)
    found = note("prey").trials()
    assert all(550 < mean(each) < 750 for each in found.values())
    assert mean(found[80]) - mean(found[40]) < max(found[40]) - min(found[40])
    note("prey").states(text=[40, 80], explanation=[550, 750])
    found = note("predators").trials()
    ratio = mean(found[80]) / mean(found[40])
    note("predators").answers(ratio)
    note("predators").states(text=[40, 80], explanation=[round(ratio, 1)])
    note("help").comes_true("Mostly the predators", "Surtout les prédateurs")
