"""Life by plain neighbour counting, sharing no code with the program, and boards to try it on."""

from collections import Counter

from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.rules.rule import Rule
from jeuvie.model.life.rules.sentences import (
    COLOURS,
    SIGNS,
    Condition,
    Move,
    Sentence,
    Sentences,
    State,
)

GLIDER = {(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)}


def counts(cells, size=None, torus=False):
    around = [
        (x + dx, y + dy) for x, y in cells for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy
    ]
    return Counter((x % size[0], y % size[1]) for x, y in around) if torus else Counter(around)


def next_cells(cells, birth=(3,), survival=(2, 3), size=None, torus=False):
    count = counts(cells, size, torus)
    if size:
        candidates = [(x, y) for x in range(size[0]) for y in range(size[1])]
    else:
        candidates = {*count, *cells}
    return {c for c in candidates if count[c] in (survival if c in cells else birth)}


def evolve(board, generations=1):
    """The cells that `board` should have after that many generations."""
    cells, size = set(board.cells()), board.bounds and board.bounds[2:]
    for _ in range(generations):
        cells = next_cells(
            cells, board.rule.birth, board.rule.survival, size, board.edges == "torus"
        )
    return cells


def drawn(picture):
    rows = picture.split()
    return {(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "X"}


def plane(cells, rule="B3/S23"):
    return new_board(edges="infinite", rule=rule).with_cells(cells)


def random_rule(rng, b0=True):
    birth = frozenset(n for n in range(0 if b0 else 1, 9) if rng.random() < 0.35)
    return Rule(birth, frozenset(n for n in range(9) if rng.random() < 0.4))


def random_board(rng, edges=None, most=12, rule=None):
    edges = edges or rng.choice(["dead", "torus", "infinite"])
    width, height = rng.randint(1, most), rng.randint(1, most)
    left, top = (rng.randint(-70, 70), rng.randint(-70, 70)) if edges == "infinite" else (0, 0)
    cells = [(left + x, top + y) for x in range(width) for y in range(height) if rng.random() < 0.4]
    rule = rule or random_rule(rng, b0=edges != "infinite")
    return new_board(width, height, edges, rule).with_cells(cells)


def states_of(board):
    """{(x, y): state}, for every cell of a bounded board."""
    _, _, width, _ = board.bounds
    return {(n % width, n // width): state for n, state in enumerate(board.values(board.bounds))}


def with_states(board, states):
    for state in set(states.values()):
        board = board.with_cells([cell for cell in states if states[cell] == state], state)
    return board


SIDES = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


def next_states(board, dice=None):
    """The sentences, read for one cell at a time; then the moves, one mover at a time."""
    rule, old, (_, _, width, height) = board.rule.sentences, states_of(board), board.bounds
    around = [(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy]
    around = [way for way in around if rule.neighbours == 8 or 0 in way]

    def beside(cell, way):
        x, y = cell[0] + way[0], cell[1] + way[1]
        return (x % width, y % height) if board.edges == "torus" else (x, y)

    def holds(cell, when):
        ways = [SIDES[when.side]] if when.side else around
        seen = [old.get(beside(cell, way), 0) for way in ways]
        return when.least <= seen.count(when.state) <= when.most

    cells, movers = dict(old), {}
    for cell, state in old.items():
        own = [pair for pair in enumerate(rule.sentences) if pair[1].state == state]
        for throw, (index, (_, becomes, when, chance, move)) in enumerate(own):
            if (when is None or holds(cell, when)) and (
                chance == 100 or (dice and dice.lucky(cell, throw, chance))
            ):
                if move:
                    way = SIDES.get(move.way) or around[dice.way(cell, len(around))]
                    movers.setdefault((way, index), []).append(cell)
                else:
                    cells[cell] = becomes
                break
    taken = set()
    for way, index in sorted(movers, key=lambda key: (dice and dice.rank(key[0]), key[1])):
        sentence, before = rule.sentences[index], dict(cells)
        for cell in movers[way, index]:
            target = beside(cell, way)
            if before.get(target) == sentence.move.onto and not {cell, target} & taken:
                cells[cell], cells[target] = sentence.becomes, sentence.state
                taken.add(target)
    return cells


def random_sentences(rng, chances=(100,), ways=()):
    count, neighbours = rng.randint(2, 4 if ways else 8), rng.choice([4, 8])
    states = tuple(State(f"é{n}", *look) for n, look in zip(range(count), zip(COLOURS, SIGNS)))

    def sentence():
        span = sorted(rng.randint(0, neighbours) for _ in range(2))
        seen, (state, onto) = rng.randrange(count), rng.sample(range(count), 2)
        when = rng.choice(
            [None, Condition(seen, *span), Condition(seen, *span), Condition(seen, 1, neighbours)]
            + [Condition(seen, side=rng.choice(list(SIDES)))]
        )
        move = Move(rng.choice(ways), onto) if ways and rng.random() < 0.7 else None
        return Sentence(state, rng.randrange(count), when, rng.choice(chances), move)

    sentences = tuple(sentence() for _ in range(rng.randint(0, 12)))
    return Rule.of(Sentences(states, sentences, neighbours))


def random_states(rng, rule, edges=None, size=None):
    width, height = size or (rng.randint(1, 12), rng.randint(1, 12))
    board = new_board(width, height, edges or rng.choice(["dead", "torus"]), rule)
    often = [0, 1, rng.randrange(board.rule.states)]
    states = {
        cell: rng.choice([*often, rng.randrange(board.rule.states)]) for cell in states_of(board)
    }
    return with_states(board, states)
