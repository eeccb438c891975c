"""Squares of cells as trees whose equal parts are one object.

A node of level k is 2**k cells a side. Sharing is what makes a sparse or repetitive pattern
small, and it lets hashlife.py remember a square's future by the identity of its quarters.
"""

from __future__ import annotations

from typing import Callable, Dict, Hashable, Iterator, Tuple

from jeuvie.errors import JeuvieError
from jeuvie.model.life.bits import count_bits, lowest_bit, ones, pack, unpack
from jeuvie.model.life.patch import Rect

LEAF_LEVEL = 5
LEAF = 1 << LEAF_LEVEL
STRIDE = 2 * LEAF  # A leaf's rows are spaced so that four leaves join with three shifts.
ROW_BYTES = STRIDE // 8
LEAF_MASK = pack([ones(LEAF)] * LEAF, ROW_BYTES)
_LAST_ROW = (LEAF - 1) * STRIDE
MAX_LEVEL = 160
MAX_NODES = 300_000  # Past this, the table of shared nodes starts afresh.

Tiles = Dict[Tuple[int, int], int]  # The bits of each leaf, by its column and row.


class Node:
    """A square of cells in the tree. A leaf has `bits`; any other node has four quarters."""

    __slots__ = ("level", "bits", "nw", "ne", "sw", "se", "population", "box", "leaves")
    level: int
    bits: int
    nw: Node
    ne: Node
    sw: Node
    se: Node
    # These are filled in on demand: most nodes only live inside a computation.
    population: int
    box: Rect | None
    leaves: int

    @property
    def quarters(self) -> tuple[Node, Node, Node, Node]:
        return self.nw, self.ne, self.sw, self.se

    def placed_quarters(self, x: int, y: int) -> Iterator[tuple[Node, int, int]]:
        """The quarters that have cells, with their corners when this node's is (x, y)."""
        half, empty = 1 << self.level - 1, EMPTY[self.level - 1]
        for index, quarter in enumerate(self.quarters):
            if quarter is not empty:
                yield quarter, x + half * (index & 1), y + half * (index >> 1)


shared: dict[Hashable, Node] = {}
futures: dict[Hashable, dict[Hashable, Node]] = {}  # Filled by hashlife.py; emptied with `shared`.
EMPTY: dict[int, Node] = {}


def leaf(bits: int) -> Node:
    if not bits:
        return EMPTY[LEAF_LEVEL]
    node = shared.get(bits)
    if node is None:
        node = Node()
        node.level, node.bits = LEAF_LEVEL, bits
        shared[bits] = node  # Only once it is whole: a job's thread may pick it up at once.
    return node


def join(nw: Node, ne: Node, sw: Node, se: Node) -> Node:
    key = (nw, ne, sw, se)
    node = shared.get(key)
    if node is None:
        if nw is ne is sw is se is EMPTY[nw.level]:
            return EMPTY[nw.level + 1]
        node = Node()
        node.level = nw.level + 1
        node.nw, node.ne, node.sw, node.se = key
        shared[key] = node
    return node


def _make_empty_nodes() -> None:
    # They stand outside `shared`, so `is EMPTY[level]` holds however often that is emptied.
    for level in range(LEAF_LEVEL, MAX_LEVEL + 40):  # A view may be wider than any pattern.
        node = EMPTY[level] = Node()
        node.level, node.bits, node.population, node.box = level, 0, 0, None
        node.leaves = 0
        if level > LEAF_LEVEL:
            node.nw = node.ne = node.sw = node.se = EMPTY[level - 1]


_make_empty_nodes()


def forget() -> None:
    """Empty the caches. Nodes in use stay valid; they are just no longer shared with new ones."""
    shared.clear()
    for remembered in list(futures.values()):
        remembered.clear()
    futures.clear()


def remembered() -> int:
    return len(shared) + sum(map(len, list(futures.values()))) // 2


def bound_caches() -> None:
    if remembered() > MAX_NODES:
        forget()


def padded(node: Node) -> Node:
    """Twice as wide, about the same centre."""
    empty = EMPTY[node.level - 1]
    return join(
        join(empty, empty, empty, node.nw),
        join(empty, empty, node.ne, empty),
        join(empty, node.sw, empty, empty),
        join(node.se, empty, empty, empty),
    )


def cropped(node: Node) -> Node:
    """The smallest node about the same centre that holds the same cells."""
    while node.level > LEAF_LEVEL + 1:
        nw, ne, sw, se = node.quarters
        rim = (nw.nw, nw.ne, nw.sw, ne.nw, ne.ne, ne.se, sw.nw, sw.sw, sw.se, se.ne, se.sw, se.se)
        if rim.count(EMPTY[node.level - 2]) < len(rim):
            break
        node = join(nw.se, ne.sw, sw.ne, se.nw)
    return node


def population(node: Node) -> int:
    if not hasattr(node, "population"):
        is_leaf = node.level == LEAF_LEVEL
        node.population = count_bits(node.bits) if is_leaf else sum(map(population, node.quarters))
    return node.population


def leaves(node: Node) -> int:
    """How many of its leaves have cells, a repeated one counting each time."""
    if not hasattr(node, "leaves"):
        node.leaves = 1 if node.level == LEAF_LEVEL else sum(map(leaves, node.quarters))
    return node.leaves


def of_tiles(tiles: Tiles) -> Node:
    """The tree of those leaves, centred on the origin. It is built from the leaves up."""
    nodes = {place: leaf(bits) for place, bits in tiles.items()}
    around_the_origin = (-1, -1), (0, -1), (-1, 0), (0, 0)
    level = LEAF_LEVEL
    while nodes.keys() - around_the_origin:
        at, empty = nodes.get, EMPTY[level]
        corners = {(column & ~1, row & ~1) for column, row in nodes}
        nodes = {
            (x >> 1, y >> 1): join(
                at((x, y), empty),
                at((x + 1, y), empty),
                at((x, y + 1), empty),
                at((x + 1, y + 1), empty),
            )
            for x, y in corners
        }
        level += 1
    return join(*(nodes.get(place, EMPTY[level]) for place in around_the_origin))


def box(node: Node) -> Rect | None:
    """Around the live cells, from the node's top left corner."""
    if not hasattr(node, "box"):
        node.box = _leaf_box(node.bits) if node.level == LEAF_LEVEL else _branch_box(node)
    return node.box


def _leaf_box(bits: int) -> Rect:
    top, bottom = lowest_bit(bits) // STRIDE, (bits.bit_length() - 1) // STRIDE
    for level in range(LEAF_LEVEL):
        bits |= bits >> (STRIDE << level)
    columns = bits & ones(LEAF)
    return Rect.spanning((lowest_bit(columns), top), (columns.bit_length() - 1, bottom))


def _branch_box(node: Node) -> Rect:
    lefts, tops, rights, bottoms = [], [], [], []
    for quarter, x, y in node.placed_quarters(0, 0):
        left, top, width, height = box(quarter) or (0, 0, 0, 0)
        lefts.append(x + left)
        tops.append(y + top)
        rights.append(x + left + width)
        bottoms.append(y + top + height)
    left, top = min(lefts), min(tops)
    return Rect(left, top, max(rights) - left, max(bottoms) - top)


def leaf_rows(node: Node) -> list[int]:
    return unpack(node.bits, ROW_BYTES, LEAF)


def walk(
    node: Node, x: int, y: int, level: int, area: Rect | None = None
) -> Iterator[tuple[Node, int, int]]:
    """The nodes of that level which have cells and touch `area`, with their corners."""
    pending = [] if node is EMPTY[node.level] else [(node, x, y)]
    while pending:
        node, x, y = pending.pop()
        side = 1 << node.level
        if area and not (area.x - side < x < area.right and area.y - side < y < area.bottom):
            continue
        if node.level <= level:
            yield node, x, y
        else:
            pending.extend(node.placed_quarters(x, y))


def distinct_nodes(root: Node) -> int:
    seen, pending = {root}, [root]
    while pending:
        node = pending.pop()
        if node.level > LEAF_LEVEL:
            fresh = set(node.quarters) - seen
            seen |= fresh
            pending.extend(fresh)
    return len(seen)


def same_cells(first: Node, second: Node, known: set[tuple[Node, Node]]) -> bool:
    """Identity is not enough: equal nodes made before and after `forget` are two objects."""
    if first is second or (first, second) in known:
        return True
    if first.level != second.level:
        return False
    if first.level == LEAF_LEVEL:
        return first.bits == second.bits
    known.add((first, second))
    return all(same_cells(a, b, known) for a, b in zip(first.quarters, second.quarters))


def merged(node: Node, tiles: Tiles, combine: Callable[[int, int], int]) -> Node:
    """With `combine(old bits, tile)` in the leaves that `tiles` names, counted from its corner."""
    if not tiles:
        return node
    if node.level == LEAF_LEVEL:
        return leaf(combine(node.bits, next(iter(tiles.values()))))
    place = node.level - LEAF_LEVEL - 1
    shares: list[Tiles] = [{}, {}, {}, {}]
    for (column, row), bits in tiles.items():
        shares[(column >> place & 1) + 2 * (row >> place & 1)][column, row] = bits
    return join(*(merged(q, share, combine) for q, share in zip(node.quarters, shares)))


def nudged(root: Node, dy: int) -> Node:
    """Every cell moved one row down (1) or up (-1)."""
    known: dict[tuple[Node, Node], Node] = {}

    def move(node: Node, behind: Node) -> Node:
        """`behind` is the neighbour from which a row comes in."""
        if node.level == LEAF_LEVEL:
            if dy > 0:
                return leaf((node.bits << STRIDE | behind.bits >> _LAST_ROW) & LEAF_MASK)
            return leaf((node.bits >> STRIDE | behind.bits << _LAST_ROW) & LEAF_MASK)
        if (node, behind) not in known:
            if len(known) > MAX_NODES:
                raise JeuvieError("This pattern has more than {most:,} parts.", most=MAX_NODES)
            if dy > 0:
                sources = (behind.sw, behind.se, node.nw, node.ne)
            else:
                sources = (node.sw, node.se, behind.nw, behind.ne)
            known[node, behind] = join(*map(move, node.quarters, sources))
        return known[node, behind]

    return move(padded(root), EMPTY[root.level + 1])
