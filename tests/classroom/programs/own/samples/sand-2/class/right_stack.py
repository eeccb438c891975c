LIMIT = 4

def drop(pile, cell, grains=1):
    if cell in pile:
        pile[cell] += grains
    else:
        pile[cell] = grains

def too_high(pile):
    found = set()
    for cell, n in pile.items():
        if n > 3:
            found.add(cell)
    return found

def topple(pile, cell):
    left = pile.pop(cell) - 4
    if left:
        pile[cell] = left
    for dx, dy in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        drop(pile, (cell[0] + dx, cell[1] + dy), 1)

def settle(pile):
    n = 0
    todo = list(too_high(pile))
    while len(todo) != 0:
        topple(pile, todo.pop())
        n += 1
        todo = list(too_high(pile))
    return n

def picture(pile, radius):
    lines = []
    for y in range(-radius, radius + 1):
        line = ""
        for x in range(-radius, radius + 1):
            line += str(pile[(x, y)]) if (x, y) in pile else "-"
        lines.append(line)
    return "\n".join(lines)
