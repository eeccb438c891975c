"""Puts boards, rules and fates into sentences, in the user's language."""

from __future__ import annotations

from jeuvie.i18n import Message, alternatives, language, tr
from jeuvie.model.life.analysis.identify import Fate
from jeuvie.model.life.analysis.neighbours import live_neighbours, next_values
from jeuvie.model.life.boards.board import Board, Edges
from jeuvie.model.life.boards.bounded import StateBoard
from jeuvie.model.life.boards.digits import selection
from jeuvie.model.life.engine.state_kernel import firings, outcome
from jeuvie.model.life.luck import Dice
from jeuvie.model.life.patch import Rect
from jeuvie.model.life.rules.rule import Rule, Spread
from jeuvie.model.life.rules.sentences import ANY_WAY, CERTAIN, SIGNS, Sentence, Sentences
from jeuvie.model.life.rules.states import state_of
from jeuvie.model.life.rules.table import EIGHT, FOUR

EDGE_NAMES = {
    Edges.DEAD: Message("Dead edges"),
    Edges.TORUS: Message("Torus"),
    Edges.INFINITE: Message("Infinite plane"),
}
EDGE_MEANINGS = {
    Edges.DEAD: Message("Beyond the edges, every cell is dead."),
    Edges.TORUS: Message("Opposite edges touch: what leaves on one side comes back on the other."),
    Edges.INFINITE: Message("The board goes on for ever in every direction."),
}
KIND_NAMES = {"board": Message("Board"), "run": Message("Run"), "lesson": Message("Lesson")}
SIDE_NAMES = {
    "up": Message("above"),
    "down": Message("below"),
    "left": Message("on the left"),
    "right": Message("on the right"),
}
MOVE_NAMES = {
    ANY_WAY: Message("moves at random"),
    "up": Message("moves up"),
    "down": Message("moves down"),
    "left": Message("moves left"),
    "right": Message("moves right"),
}
_DESTINATIONS = {
    ANY_WAY: Message("a neighbouring cell taken at random"),
    "up": Message("the cell above"),
    "down": Message("the cell below"),
    "left": Message("the cell on its left"),
    "right": Message("the cell on its right"),
}
_SPREADS = {
    Spread.WAVE: Message("A selection spreads to the cells of the same value, by the sides only."),
    Spread.BREADTH: Message(
        "The cell at the head of the queue is selected. Those of the same value that touch its "
        "sides join the queue."
    ),
    Spread.DEPTH: Message(
        "The selection goes on to a cell of the same value, by a side: up, down, left or right. "
        "At a dead end, it goes back along the stack."
    ),
    Spread.MINES: Message("A cell with no mine around it opens its eight neighbours."),
}
_DIRECTIONS = {
    (0, -1): Message("up"),
    (0, 1): Message("down"),
    (-1, 0): Message("to the left"),
    (1, 0): Message("to the right"),
    (-1, -1): Message("up and to the left"),
    (1, -1): Message("up and to the right"),
    (-1, 1): Message("down and to the left"),
    (1, 1): Message("down and to the right"),
}


def generation_text(generation: int) -> str:
    return tr("Generation {n:,}", n=generation)


def time_text(rule: Rule, generation: int) -> str:
    """Where a run is: “Generation 3”, or “Step 3” on a table of digits."""
    return tr("Step {n:,}", n=generation) if rule.grows_selection else generation_text(generation)


def counted_cells(board: Board) -> int:
    """The number of live cells, or of selected cells on a table of digits."""
    return (selection(board) if board.rule.grows_selection else board).population


def status_text(board: Board, generation: int) -> str:
    return f"{time_text(board.rule, generation)} · {population_text(counted_cells(board))}"


def population_text(population: int) -> str:
    return tr("{n:,} {n:cell|cells}", n=population)


def size_text(size: tuple[int, int] | None) -> str:
    return f"{size[0]} × {size[1]}" if size else "∞"


def percent_text(percent: float) -> str:
    """A percentage without its sign, with the language's decimal mark."""
    text = f"{percent:.9f}".rstrip("0").rstrip(".")
    return text.replace(".", ",") if language() == "fr" else text


def state_counts_text(board: Board) -> str:
    """How many cells are in each state, leaving out the states that have none."""
    counts = [(state, count) for state, count in enumerate(board.state_counts) if count]
    return " · ".join(state_count_text(board.rule, *pair) for pair in counts)


def state_count_text(rule: Rule, state: int, count: int) -> str:
    return tr("{state}: {n:,}", state=state_of(rule, state).label, n=count)


def _amount_text(least: int, most: int, neighbours: int) -> tuple[str, int]:
    """A range of neighbours in words, and the number that the noun agrees with."""
    if least == most:
        return tr("exactly {n}", n=least), least
    if most == neighbours:
        return tr("at least {n:,}", n=least), least
    if not least:
        return tr("at most {n:,}", n=most), most
    return tr("{least:,} to {most:,}", least=least, most=most), most


def sentence_text(rule: Sentences, sentence: Sentence) -> str:
    text = f"{_subject_text(rule, sentence)} {action_text(rule, sentence)}"
    if sentence.chance == CERTAIN:
        return f"{text}."
    return tr("{sentence}, with chance {n}%.", sentence=text, n=percent_text(sentence.chance))


def _subject_text(rule: Sentences, sentence: Sentence) -> str:
    state = rule.states[sentence.state].label
    if sentence.condition is None:
        return tr("Any “{state}” cell", state=state)
    seen, least, most, side = sentence.condition
    counted = rule.states[seen].label
    if side:
        return tr(
            "Any “{state}” cell whose neighbour {side} is “{counted}”",
            state=state,
            side=SIDE_NAMES[side],
            counted=counted,
        )
    amount, number = _amount_text(least, most, rule.neighbours)
    return tr(
        "Any “{state}” cell with {amount} “{counted}” {n:neighbour|neighbours}",
        state=state,
        amount=amount,
        counted=counted,
        n=number,
    )


def action_text(rule: Sentences, sentence: Sentence) -> str:
    becomes = rule.states[sentence.becomes].label
    if sentence.move is None:
        return tr("becomes “{state}”", state=becomes)
    where = _DESTINATIONS[sentence.move.way]
    onto = rule.states[sentence.move.onto].label
    if sentence.becomes == sentence.state:  # It is then in both cells.
        return tr("breeds into {where}, if that is “{state}”", where=where, state=onto)
    text = tr("moves to {where}, if that is “{state}”", where=where, state=onto)
    if sentence.becomes:
        return tr(
            "{moves}, and the cell that it leaves becomes “{state}”", moves=text, state=becomes
        )
    return text


def _sentences_text(rule: Sentences) -> list[str]:
    signed = [f"{state.label} ({SIGNS[state.sign]})" for state in rule.states]
    order = tr("Nothing else changes.")
    if len({sentence.state for sentence in rule.sentences}) < len(rule.sentences):
        order = tr("The first sentence that fires decides; otherwise the cell stays as it is.")
    return [
        *(sentence_text(rule, sentence) for sentence in rule.sentences),
        order,
        tr("The states are: {states}.", states=", ".join(signed)),
    ]


def case_text(case: int) -> str:
    """Three cells of a row, in a one-dimensional rule."""
    return format(case, "03b").replace("0", "-").replace("1", "X")


def _cases_text(number: int) -> str:
    return alternatives(case_text(case) for case in range(7, -1, -1) if number >> case & 1)


def rule_text(rule: Rule) -> str:
    """What a rule does, in whole sentences."""
    number = rule.wolfram_number
    if rule.spread:
        return str(_SPREADS[rule.spread])
    if rule.sentences:
        parts = _sentences_text(rule.sentences)
    elif rule.elementary_number:
        parts = [
            tr(
                "A cell will be alive if, with its left and right neighbours, it makes {cases} "
                "(X is alive).",
                cases=_cases_text(rule.elementary_number),
            )
        ]
    elif number:
        parts = [
            tr(
                "Live cells stay. A dead cell is born if the three cells above it are {cases} "
                "(X is alive).",
                cases=_cases_text(number),
            )
        ]
    elif rule.table and rule.around == EIGHT:
        parts = [
            tr(
                "What a cell becomes depends on how its live neighbours are arranged, "
                "as {rule} says.",
                rule=rule.table.notation,
            )
        ]
    else:
        parts = [_counts_text(rule)]
    if rule.around == FOUR:
        parts.append(tr("A cell's neighbours are the four that touch its sides."))
    elif rule.sentences and not rule.is_of_one_row:
        parts.append(tr("A cell's neighbours are the eight that touch its sides or its corners."))
    if rule.has_states and not rule.sentences:
        parts.append(
            tr(
                "A cell takes {n} {n:generation|generations} to die, and meanwhile does not "
                "count as a neighbour.",
                n=rule.states - 2,
            )
        )
    return " ".join(parts)


def _allowed_counts_text(counts: frozenset[int]) -> str:
    """A count alone is said to be exact: pupils read “3” as “3 or more”."""
    if len(counts) == 1:
        return tr("exactly {n}", n=min(counts))
    return alternatives(sorted(counts))


def _counts_text(rule: Rule) -> str:
    birth = tr("No cell is ever born.")
    survival = tr("Every live cell dies.")
    if rule.birth:
        birth = tr(
            "A dead cell is born if it has {counts} live {n:neighbour|neighbours}.",
            counts=_allowed_counts_text(rule.birth),
            n=max(rule.birth),
        )
    if rule.survival:
        survival = tr(
            "A live cell survives if it has {counts} live {n:neighbour|neighbours}; "
            "otherwise it dies.",
            counts=_allowed_counts_text(rule.survival),
            n=max(rule.survival),
        )
    return f"{birth} {survival}"


def cell_text(board: Board, x: int, y: int) -> str:
    """Why that cell lives or dies."""
    rule = board.rule
    if rule.spread:
        return str(_SPREADS[rule.spread])
    if isinstance(board, StateBoard) and rule.sentences:
        return _sentence_applied(board, rule.sentences, x, y)
    now = board.state(x, y)
    count = live_neighbours(board, x, y)
    if rule.is_life_like:
        later = int(rule.lives(bool(now), count))
    else:
        later = next_values(board, Rect(x, y, 1, 1))[0]
    state = tr("Alive") if now else tr("Dead")
    fate = _outcome(rule, now, later, count)
    if now > 1:
        return tr("Dying, whatever its neighbours: {outcome}.", outcome=fate)
    if rule.table and len(rule.table.outcomes(bool(now), count)) > 1:
        return tr(
            "{state}, {n} {n:neighbour|neighbours} in this arrangement: {outcome}.",
            state=state,
            n=count,
            outcome=fate,
        )
    return tr(
        "{state}, {n} {n:neighbour|neighbours}: {outcome}.", state=state, n=count, outcome=fate
    )


def _sentence_applied(board: StateBoard, rule: Sentences, x: int, y: int) -> str:
    layout = board.layout
    parts = []
    is_decided = False
    cell = 1 << y * layout.stride + x
    _, gone, arrived = outcome(board.planes, layout, rule, board.luck)
    for sentence, met, fired in firings(board.planes, layout, rule, Dice(board.luck)):
        if not met & cell:
            continue
        parts.append(sentence_text(rule, sentence))
        is_decided = bool(fired & cell)
        if not is_decided:
            parts.append(tr("This time, it does not happen."))
        elif sentence.move:
            parts.append(tr("It goes.") if gone & cell else tr("It tries, but cannot go."))
        elif sentence.chance < CERTAIN:
            parts.append(tr("This time, it happens."))
    state = rule.states[board.state(x, y)].label
    if arrived & cell:
        parts.append(tr("A neighbour moves onto this cell."))
    elif parts and not is_decided:
        parts.append(tr("The cell stays “{state}”.", state=state))
    return " ".join(parts) or tr("No sentence applies: the cell stays “{state}”.", state=state)


def _outcome(rule: Rule, now: int, later: int, count: int) -> str:
    if now > 1 or later > 1:
        return tr("it becomes “{state}”", state=state_of(rule, later).label)
    if later:
        return tr("it survives") if now else tr("it is born")
    if not now:
        return tr("it stays dead")
    if rule.is_life_like and rule.survival and count < min(rule.survival):
        return tr("it dies of loneliness")
    if rule.is_life_like and rule.survival and count > max(rule.survival):
        return tr("it dies of overcrowding")
    return tr("it dies")


def _sign(number: int) -> int:
    return max(-1, min(1, number))


def fate_text(fate: Fate, since: int | None) -> str:
    """What a board becomes, in words: “still life from generation 12”.

    `since` is the generation from which it holds, or None when that is not worth saying.
    """
    if fate.kind == "extinct":
        text = tr("extinct")
    elif fate.kind == "still":
        text = tr("still life")
    elif fate.kind == "oscillator":
        text = tr("oscillator of period {period:,}", period=fate.period)
    else:
        text = tr(
            "spaceship of period {period:,}, moving {direction}",
            period=fate.period,
            direction=_DIRECTIONS[_sign(fate.dx), _sign(fate.dy)],
        )
    return text if since is None else tr("{fate} from generation {n:,}", fate=text, n=since)
