from itertools import product
from random import sample

def _mines(t):
    return {(y, x) for y, r in enumerate(t) for x, c in enumerate(r) if c == "*"}

def terrain_aleatoire(n: int, k: int) -> list:
    m = set(sample(list(product(range(n), repeat=2)), k))
    return ["".join(".*"[(y, x) in m] for x in range(n)) for y in range(n)]

def est_minee(t, y, x): return (y, x) in _mines(t)

def compte(t, y, x): return sum(max(abs(y - a), abs(x - b)) == 1 for a, b in _mines(t))

def comptes(t): return [[compte(t, y, x) for x, _ in enumerate(r)] for y, r in enumerate(t)]

def devoiler(t):
    print("\n".join("".join(c if c == "*" else "012345678"[compte(t, y, x)] for x, c in enumerate(r)).rstrip() for y, r in enumerate(t)))
