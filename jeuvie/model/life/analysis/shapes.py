"""Every shape of N cells joined by their sides, each once however it is turned or mirrored."""

from __future__ import annotations

from jeuvie.model.life.patch import Patch, Rect, cells_of


def polyominoes(size: int) -> list[Patch]:
    shapes = {Patch.solid(Rect(0, 0, 1, 1))}
    for _ in range(size - 1):
        shapes = {larger for shape in shapes for larger in _grown(shape)}
    return sorted(shapes, key=lambda shape: (shape.rect.height, shape.rect.width, shape.rows))


def _grown(shape: Patch) -> list[Patch]:
    cells = set(cells_of(shape.strips()))
    roomy = shape.within(shape.rect.grown(1))
    beside = {(x + dx, y + dy) for x, y in cells for dx, dy in ((0, 1), (1, 0), (0, -1), (-1, 0))}
    larger = []
    for x, y in beside - cells:
        rows = list(roomy.rows)
        rows[y + 1] |= 1 << x + 1
        patch = Patch(roomy.rect, tuple(rows))
        larger.append((patch.trimmed() or patch).canonical())
    return larger
