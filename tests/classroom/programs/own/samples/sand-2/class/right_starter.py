"""My sandpile."""

LIMIT = 4
AROUND = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def drop(pile: dict, cell: tuple, grains: int = 1) -> None:
    assert grains > 0, "grains must be positive"
    pile.setdefault(cell, 0)
    pile[cell] += grains


def too_high(pile: dict) -> set:
    return set(c for c in pile.keys() if not pile[c] < LIMIT)


def topple(pile: dict, cell: tuple) -> None:
    assert pile[cell] >= LIMIT
    for step in AROUND:
        pile[cell] -= 1
        drop(pile, tuple(a + b for a, b in zip(cell, step)))
    if not pile[cell]:
        pile.pop(cell)


def settle(pile: dict) -> int:
    for count in range(10 ** 6):
        high = too_high(pile)
        if not high:
            return count
        topple(pile, high.pop())


def picture(pile: dict, radius: int) -> str:
    text = ""
    for k in range((2 * radius + 1) ** 2):
        y, x = divmod(k, 2 * radius + 1)
        text += "\n" * (x == 0) + str(pile.get((x - radius, y - radius)) or "-")
    return text[1:]


if __name__ == "__main__":
    print(picture({(0, 0): int(input())}, 2))
