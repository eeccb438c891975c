from collections import Counter
import matplotlib.pyplot as plt

def drop(p, c, n=1):
    total = Counter(p)
    total[c] += n
    p.clear()
    p.update(+total)

def too_high(p):
    return frozenset(filter(lambda c: p[c] // 4, p))

def topple(p, c):
    drop(p, c, -4)
    for d in (-1, 1):
        drop(p, (c[0] + d, c[1]))
        drop(p, (c[0], c[1] + d))

def settle(p):
    wave = too_high(p)
    for c in wave:
        topple(p, c)
    return 1 + settle(p) if wave else 0

def picture(p, r):
    rows = [["-"] * (2 * r + 1) for _ in range(2 * r + 1)]
    for (x, y), n in p.items():
        if max(abs(x), abs(y)) <= r:
            rows[y + r][x + r] = str(n)
    return "\n".join(map("".join, rows))

plt.plot([settle({(0, 0): n}) for n in range(30)])
plt.show()
