from statistics import mean

def tas_vide(n):
    return [[0 for _ in range(n)] for _ in range(n)]

def instables(t):
    return [(i, j) for i, r in enumerate(t) for j, g in enumerate(r) if g // 4]

def ebouler(t, i, j):
    for a, r in enumerate(t):
        for b in range(len(r)):
            r[b] += {0: -4, 1: 1}.get(abs(a - i) + abs(b - j), 0)
    return t

def stabiliser(t):
    cases = instables(t)
    for c in cases:
        ebouler(t, *c)
    return len(cases)

def moyenne(t):
    return mean(mean(r) for r in t)
