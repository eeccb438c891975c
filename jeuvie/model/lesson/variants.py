"""Boards of like difficulty, for different worksheets and for practice."""

from __future__ import annotations

import math
import random

from jeuvie.errors import JeuvieError
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.patch import Cell, Patch, Rect, cells_of
from jeuvie.model.life.rules.rule import Rule

_JUDGED_GENERATIONS = 4
_CANDIDATES_PER_VARIANT = 4
_TRIES_PER_VARIANT = 300


def _story(board: Board, generations: int) -> list[Board]:
    boards = [board]
    for _ in range(generations):
        boards.append(boards[-1].step())
    return boards


def _is_lively(story: list[Board]) -> bool:
    """Something is left, and something has changed, at every generation."""
    return all(later.population >= 2 and later != board for board, later in zip(story, story[1:]))


def _work(story: list[Board]) -> int:
    """The cells to shade."""
    return sum(board.population for board in story[1:])


def _scattered(model: Board, cells: list[Cell]) -> Board:
    """The model's states, in like numbers, on those cells."""
    states = [state for state, count in enumerate(model.state_counts) if state and count]
    board = model.cleared().with_cells(cells)
    if not model.rule.has_states:
        return board
    done = 0
    share = 0
    for state in states:
        share += model.state_counts[state]
        end = math.ceil(share * len(cells) / model.population)
        board = board.with_cells(cells[done:end], state)
        done = end
    return board


def variants_of(
    board: Board, area: Rect, count: int, generations: int, progress: Progress = None
) -> list[Board]:
    """The board, then others in its place with as many cells, and about as many to find."""
    if board.rule.has_chance:
        raise JeuvieError("A rule with chance cannot be predicted, so it makes no worksheet.")
    generations = min(max(1, generations), _JUDGED_GENERATIONS)
    place = (board.box or area).grown(1).overlap(area) or area
    places = list(cells_of(Patch.solid(place).strips()))
    population = min(max(board.population, 4), len(places) * 3 // 4)
    model = _story(board, generations)
    chance = random.Random(population)
    wanted = _work(model) if _is_lively(model) else population * generations
    by_answer: dict[Board, list[Board]] = {}
    lively = 0
    enough = _CANDIDATES_PER_VARIANT * (count - 1)
    for _ in range(_TRIES_PER_VARIANT * (count - 1)):
        if progress:
            progress(lively, enough)
        story = _story(_scattered(board, chance.sample(places, population)), generations)
        if story[1] not in by_answer and story[1] != model[1] and _is_lively(story[:2]):
            by_answer[story[1]] = story
            if _is_lively(story):
                lively += 1
        if lively >= enough:
            break
    if len(by_answer) < count - 1:
        raise JeuvieError("This board is too small to make {count} different sheets.", count=count)
    best = sorted(by_answer.values(), key=lambda s: (not _is_lively(s), abs(_work(s) - wanted)))
    return [board, *(story[0] for story in best[: count - 1])]


def practice_board(rule: Rule) -> Board:
    """A small board with room around, and no trick question unless the rule leaves no other."""
    for _ in range(50):
        cells = Patch.random(Rect(2, 2, 4, 3), 45, str(random.random()))
        board = new_board(8, 7, rule=rule).painted(cells.strips())
        if rule.has_states:
            for cell in board.cells():
                board = board.with_cells([cell], random.randrange(1, min(rule.states, 4)))
        if board.population >= 4 and _is_lively(_story(board, 1)):
            break
    return board
