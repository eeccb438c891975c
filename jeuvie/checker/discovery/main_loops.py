"""Which loops go from one generation to the next, as far as the source shows."""

from __future__ import annotations

import ast
import builtins

from jeuvie.checker.discovery.outline import Outline
from jeuvie.checker.process.running import Running
from jeuvie.checker.process.user import user

_LOOPS = (ast.For, ast.While, ast.ListComp, ast.GeneratorExp)


def mark_turns(outline: Outline, code: ast.AST) -> None:
    """Makes each loop over generations wait as it starts a turn, even one that never sleeps."""
    vars(builtins)["__turn__"] = _turn
    for node in ast.iter_child_nodes(code):
        if isinstance(node, (ast.While, ast.For)) and outline.decides(node):
            if not _visits_cells(node):
                turn = ast.parse("__turn__()").body[0]
                for part in ast.walk(turn):
                    ast.copy_location(part, node)
                node.body.insert(0, turn)
        else:
            mark_turns(outline, node)


def _visits_cells(loop: ast.While | ast.For) -> bool:
    """Its own variable is an index, or is handed to a function by an inner loop."""
    if isinstance(loop, ast.For) and "id='range'" not in ast.dump(loop.iter):
        return True
    own = _names(loop.test if isinstance(loop, ast.While) else loop.target)
    if isinstance(loop, ast.While):
        own &= _names(loop, ast.Store)
    inner = [n for line in loop.body for n in ast.walk(line) if isinstance(n, _LOOPS)]
    uses = [n.slice for n in ast.walk(loop) if isinstance(n, ast.Subscript)]
    calls = [n for nested in inner for n in ast.walk(nested) if isinstance(n, ast.Call)]
    return any(own & _names(use) for use in [*uses, *calls])


def _names(code: ast.AST, context: type = ast.expr_context) -> set[str]:
    return {n.id for n in ast.walk(code) if isinstance(n, ast.Name) and isinstance(n.ctx, context)}


def _turn() -> None:
    if isinstance(running := user(), Running):
        running.turn()
