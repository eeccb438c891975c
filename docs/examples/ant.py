"""Langton's ant.

An ant walks on a square grid whose edges meet. At first every cell is white. Row 0 is at the
top, and column 0 on the left.
"""

DIRECTIONS = ["north", "east", "south", "west"]


def turn(direction, to_the_right):
    """Return the direction after a quarter turn, to the right or to the left.

    >>> turn("north", True)
    'east'
    >>> turn("north", False)
    'west'
    """
    quarter = 1 if to_the_right else -1
    return DIRECTIONS[(DIRECTIONS.index(direction) + quarter) % 4]


class Ant:
    """An ant, with its grid."""

    def __init__(self, side):
        """Put the ant in row and column side // 2, facing north."""
        self._side = side
        self._row = side // 2
        self._column = side // 2
        self._direction = "north"
        self._black = set()

    def position(self):
        """Return the pair (row, column).

        >>> Ant(5).position()
        (2, 2)
        """
        return self._row, self._column

    def step(self):
        """Take one step: turn, flip the colour of the cell, then move on by one cell.

        On a white cell the ant turns right, and on a black cell it turns left.

        >>> ant = Ant(5)
        >>> ant.step()
        >>> ant.position()
        (2, 3)
        """
        cell = self.position()
        self._direction = turn(self._direction, cell not in self._black)
        self._black ^= {cell}
        moves = {"north": (-1, 0), "east": (0, 1), "south": (1, 0), "west": (0, -1)}
        down, right = moves[self._direction]
        self._row = (self._row + down) % self._side
        self._column = (self._column + right) % self._side

    def grid(self):
        """Return the list of rows, with 1 for a black cell and 0 for a white one.

        >>> Ant(2).grid()
        [[0, 0], [0, 0]]
        """
        ranks = range(self._side)
        return [[int((i, j) in self._black) for j in ranks] for i in ranks]

    def show(self):
        """Print the grid, with # for a black cell and . for a white one.

        >>> Ant(2).show()
        ..
        ..
        """
        for row in self.grid():
            print("".join("#" if cell else "." for cell in row))


if __name__ == "__main__":
    ant = Ant(5)
    for _ in range(60):
        ant.step()
    ant.show()
