"""What the page's script needs to ask a task, and to judge it. Cells count from `area`'s corner."""

from __future__ import annotations

import hashlib
import json
from contextlib import suppress

from jeuvie.errors import JeuvieError
from jeuvie.formats.json_fields import Json
from jeuvie.formats.lesson.board_json import rle_lines
from jeuvie.formats.patterns import golly, letters, rule_json
from jeuvie.model.lesson import fields
from jeuvie.model.lesson.chapter import Overlay
from jeuvie.model.lesson.markup import plain
from jeuvie.model.lesson.note import Note
from jeuvie.model.lesson.tasks.task import BoardTask, Task, TooLong, counted_effort
from jeuvie.model.lesson.wording import explanation_text, hint_text, solution_in_brief
from jeuvie.model.life.boards.board import Board, Edges
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.patch import MAX_SIDE, Rect
from jeuvie.model.life.rules.sentences import SIDES
from jeuvie.model.life.rules.states import look_of, state_of
from jeuvie.model.life.rules.table import CASES, CENTRE
from jeuvie.model.life.wording import cell_text
from jeuvie.render.board.scene import Scene, asked_scene, predicted_on
from jeuvie.render.writers.web_text import nodes_of

# In cells.
_MOST_DRAWN = 250_000
_MOST_EXPLAINED = 2500
# Generations that the script follows, and their weight. It must not judge what jeuvie cannot.
_FOLLOWED = 2048
_ON_THE_PLANE = 10_000
_MOST_WORK = 1 << 26
_FURTHEST = 100  # From a pattern on the plane to the edge of its prediction.


def within(board: Board, area: Rect) -> Rect:
    """A single row's area holds its past as well."""
    return area if board.is_one_row else area.overlap(board.bounds or area) or board.extent


def is_drawable(area: Rect) -> bool:
    return area.width * area.height <= _MOST_DRAWN and max(area.width, area.height) <= MAX_SIDE


def _drawing_area(task: Task, board: Board, area: Rect) -> Rect:
    """All that an answer may need. It never depends on the solution, which it would give away."""
    if board.bounds and is_drawable(board.bounds):
        return board.bounds
    margin = min(getattr(task, "steps", 1), _FURTHEST)
    area = within(board, area.union(board.box and board.box.grown(margin)))
    if not is_drawable(area):
        raise JeuvieError(
            "In a web page, an answer is drawn on at most {most:,} cells.", most=_MOST_DRAWN
        )
    return area


def asked_picture(
    note: Note, board: Board, overlays: frozenset[Overlay], area: Rect, view: Rect
) -> tuple[Scene, Rect, Rect]:
    """Its scene, its area, and the part of it that is in view at first."""
    task = note.task
    scene = asked_scene(board, note, overlays)
    if not isinstance(task, BoardTask):
        return scene, area, view
    if task.is_over_the_board and board.is_one_row:
        rows = min(len(board.past) + 2, _MOST_DRAWN // board.extent.width)
        area = board.extent._replace(y=1 - rows, height=rows)
        return predicted_on(scene), area, area
    if not task.is_over_the_board:
        scene = scene._replace(board=task.start(board), overlays=overlays - {Overlay.FATES})
    area = _drawing_area(task, board, area)
    return scene, area, within(board, view.union(board.box and board.box.grown(task.reach)))


def question_of(note: Note, board: Board, area: Rect, is_test: bool, progress: Progress) -> Json:
    task = note.task
    solution = None
    assert task is not None
    is_luck = isinstance(task, BoardTask) and task.looks_ahead and board.rule.has_chance
    if not (is_test or is_luck):
        with suppress(TooLong):
            solution = task.solution(board, counted_effort(board, progress))
    area = _drawing_area(task, board, area) if isinstance(task, BoardTask) else Rect(0, 0, 1, 1)
    choices = task.plain_choices
    same = [note.id, plain(note.text), task.kind, sorted(choices), rle_lines(board), area[:2]]
    typed = fields.fields_of(task)
    asked = {
        "id": note.id,
        "kind": task.kind,
        "shape": task.shape,
        "how": task.instruction(board.rule),
        # Work is kept under this key, so it follows its question into a later export.
        "key": hashlib.sha256(json.dumps(same).encode()).hexdigest()[:8],
        "hint": nodes_of(hint_text(note)),
        "explanation": nodes_of(explanation_text(note)),
        "worth": note.worth,
        "isMarked": task.is_marked,
        "countsTries": task.counts_tries,
        "choices": [nodes_of(choice) for choice in task.choices],
        "takesSeveral": task.takes_several,
        "alphabetical": sorted(range(len(choices)), key=choices.__getitem__),
        "fields": {name: _field(kind, getattr(task, name), board, area) for name, kind, _ in typed},
        "solution": _cells(solution, area) if isinstance(solution, Board) else solution,
        "solutionText": "" if solution is None else solution_in_brief(task, solution),
    }
    if isinstance(task, BoardTask):
        x, y = golly.origin(board)
        start = task.start(board)
        target = task.target(board)
        size = f"x = {area.width}, y = {area.height}, rule = {golly.rule_field(start)}"
        rule = start.rule
        world = _world(board, area)
        is_played = not task.is_over_the_board
        can_run = "table" in world or "sentences" in world
        asked.update(
            header=[f"#CXRLE Pos={area.x - x},{area.y - y}", *rule_json.comments(start), size],
            letters=letters.LETTERS[: rule.states] if rule.has_states else ["b", "o"],
            states=[(state_of(rule, n).label, look_of(rule, n)) for n in range(rule.states)],
            start=_cells(start, area),
            granted=_cells(task.granted(board) or start.cleared(), area),
            target=target and _cells(target, area),
            world=world,
            isPlayed=is_played,
            isLuck=is_luck,
            isBeyondPage=is_played and task.looks_ahead and not (is_luck or can_run),
        )
        if task.is_next_generation and solution and area.width * area.height <= _MOST_EXPLAINED:
            rows, columns = range(area.y, area.bottom), range(area.x, area.right)
            reasons = [cell_text(board, x, y) for y in rows for x in columns]
            texts = list(dict.fromkeys(reasons))
            asked["why"] = {"texts": texts, "byCell": list(map(texts.index, reasons))}
    return asked


def _field(kind: fields.Type, value: object, board: Board, area: Rect) -> object:
    if isinstance(value, Board):
        is_placed = value.bounds is not None and value.bounds == board.bounds
        return {"cells": _cells(value, area if is_placed else value.extent), "isPlaced": is_placed}
    if isinstance(kind, fields.Real) and value is not None:
        return repr(value)  # The script's own numbers would round it.
    return sorted(value) if isinstance(value, frozenset) else value


def _cells(board: Board, area: Rect) -> object:
    has_states = board.rule.has_states
    return [
        (x - area.x, y - area.y, board.state(x, y) if has_states else 1) for x, y in board.cells()
    ]


def _world(board: Board, area: Rect) -> Json:
    """With neither a table nor sentences, the script cannot run it."""
    rule = board.rule
    world: Json = {
        "bounds": board.bounds and board.bounds._replace(x=-area.x, y=-area.y),
        "isTorus": board.edges is Edges.TORUS,
        "fillsEmptiness": rule.fills_emptiness,
        "states": rule.states,
        "around": rule.around,
        "counted": rule.counted_state,
        "furthest": min(_FOLLOWED, _MOST_WORK // board.weight) if board.bounds else _ON_THE_PLANE,
    }
    if rule.sentences and not (rule.has_chance or rule.sentences.has_moves):
        certain = (sentence for sentence in rule.sentences.sentences if sentence.chance)
        world.update(sentences=[(s.state, s.becomes, s.condition) for s in certain], sides=SIDES)
    elif rule.table:
        world["table"] = [int(rule.table.lives(case)) for case in CASES]
    elif rule.follows_neighbours and not rule.sentences:
        counts = ((bool(case & CENTRE), bin(case & ~CENTRE).count("1")) for case in CASES)
        world["table"] = [int(rule.lives(*each)) for each in counts]
    return world
