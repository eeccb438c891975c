import sys

class Ring:
    def __init__(self, places):
        self.p = places
    def __getitem__(self, i):
        return self.p[i % len(self.p)]

def gap(road, place, seen=0):
    return seen if Ring(road)[place + 1] is not None else gap(road, place + 1, seen + 1)

def adjust(road):
    gaps = [gap(road, i) for i in range(len(road))]
    for i, g in enumerate(gaps):
        if isinstance(road[i], int):
            road[i] = sorted([road[i] + 1, g, 3])[0]

def moved(road):
    ring = Ring(road)
    return [next((v for v in range(4) if ring[i - v] == v), None) for i in range(len(road))]

def mean_speed(road):
    try:
        return sum(filter(None, road)) / sum(1 for v in road if v)
    except ZeroDivisionError:
        return 0

def simulate(road, turns):
    road = [*road]
    for _ in range(turns):
        adjust(road)
        road = moved(road)
        sys.stdout.write("".join({None: "."}.get(v, f"{v}") for v in road) + "\n")
