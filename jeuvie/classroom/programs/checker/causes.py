"""The known mistakes: as the pupil is told of them, and by name for the teacher."""

from __future__ import annotations

from jeuvie.i18n import Message

CAUSES = {
    "in-place": Message(
        "Cells are changed while their neighbours are still being counted. "
        "Work out every next state first, and only then change them all."
    ),
    "counts-itself": Message("A cell is counted among its own neighbours."),
    "shared-rows": Message(
        "Several rows or cells are one and the same object, as with [[...]] * n. "
        "Build each one in a loop."
    ),
    "swapped-axes": Message("Width and height (or rows and columns) are mixed up."),
    "negative-index": Message(
        "The index -1 is accepted: Python then takes the last row or column, "
        "so the grid wraps on one side only."
    ),
    "birth-count": Message("The number of neighbours needed for a birth is wrong."),
    "survival-count": Message("The number of neighbours needed to survive is wrong."),
    "rate-as-fraction": Message(
        "The rate is read as a fraction (0.55), but it is a percentage (55)."
    ),
    "stale-future": Message("In some cases “futur” keeps its old value. Set it in every case."),
    "diagonals": Message("The selection spreads through corners; it must only cross sides."),
    "numbered-from-0": Message(
        "Rows and columns are counted from 0, but here they start at 1: "
        "(i, j) is tableau[i - 1][j - 1]."
    ),
    "no-change": Message("Nothing changes: no next state is worked out, or none is kept."),
    "all-die": Message("Every cell dies, whatever its neighbours."),
    "other-rule": Message("The result is that of Conway's rule, which is not the one asked for."),
    "square-only": Message("It is right on a square board, but not on an oblong one."),
    "edges": Message("The middle of the board is right, but one edge is not treated like another."),
    "neighbours": Message("The cells that are counted are not exactly the eight neighbours."),
}
CAUSE_NAMES = {
    "in-place": Message("cells changed in place"),
    "counts-itself": Message("a cell counts itself"),
    "shared-rows": Message("shared rows"),
    "swapped-axes": Message("axes mixed up"),
    "negative-index": Message("index -1"),
    "birth-count": Message("wrong count for a birth"),
    "survival-count": Message("wrong count for survival"),
    "all-die": Message("every cell dies"),
    "square-only": Message("square boards only"),
    "edges": Message("wrong edges"),
    "neighbours": Message("wrong neighbours"),
    "or-constant": Message("“== 2 or 3”"),
    "not-called": Message("a method without its parentheses"),
    "missing-self": Message("a forgotten “self.”"),
    "shallow-copy": Message("a shallow copy"),
    "numbered-from-0": Message("numbered from 0"),
    "syntax": Message("a syntax error"),
    "endless": Message("an endless loop"),
}
