"""A sandpile on an endless table: a dictionary from (x, y) to a number of grains above 0."""

LIMIT = 4


def drop(pile, cell, grains=1):
    """Add grains to a cell of the pile itself."""
    pile[cell] = pile.get(cell, 0) + grains


def too_high(pile):
    """Return the set of the cells that hold LIMIT grains or more."""
    return {cell for cell in pile if pile[cell] >= LIMIT}


def topple(pile, cell):
    """The cell gives one grain to each of its four neighbours. An empty cell leaves the pile."""
    x, y = cell
    for neighbour in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
        drop(pile, neighbour)
    pile[cell] -= LIMIT
    if pile[cell] == 0:
        del pile[cell]


def settle(pile):
    """Topple until no cell is too high, and return how many times a cell toppled."""
    count = 0
    while too_high(pile):
        topple(pile, min(too_high(pile)))
        count += 1
    return count


def picture(pile, radius):
    """Return a text with one line for each y from -radius to radius, with - for no grain.

    >>> print(picture({(1, 0): 3}, 1))
    ---
    --3
    ---
    """
    span = range(-radius, radius + 1)
    return "\n".join("".join(str(pile.get((x, y), "-")) for x in span) for y in span)


def main():
    pile = {}
    for grains in (3, 1, 12, 24):
        drop(pile, (0, 0), grains)
        print(settle(pile), "topplings")
        print(picture(pile, 3))


main()
