def densite(r):
    return sum(c / len(r) for c in r)

def peut_avancer(r, i):
    return (r + r)[i:i + 2] == [1, 0]

def avancer(r):
    return [d if c else g for g, c, d in zip(r[-1:] + r[:-1], r, r[1:] + r[:1])]

def apres(r, n):
    return r if n == 0 else apres(avancer(r), n - 1)

def dessin(r):
    return "".join(".>"[c] for c in r)

import time
r = [1, 1, 0, 0]
while True:
    print(dessin(r))
    r = avancer(r)
    time.sleep(1)
