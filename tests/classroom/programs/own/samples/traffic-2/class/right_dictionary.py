import statistics

def cars(road):
    return {p: v for p, v in enumerate(road) if v is not None}

def gap(road, place):
    return min((p - place - 1) % len(road) for p in cars(road))

def adjust(road):
    road[:] = [v if v is None else min(3, v + 1, gap(road, p)) for p, v in enumerate(road)]

def moved(road):
    arrived = {(p + v) % len(road): v for p, v in cars(road).items()}
    return list(map(arrived.get, range(len(road))))

def mean_speed(road):
    return statistics.mean(list(cars(road).values()) or [0])

def simulate(road, turns):
    if turns:
        copy = road.copy()
        adjust(copy)
        copy = moved(copy)
        print(str(copy)[1:-1].replace("None", ".").replace(", ", ""))
        simulate(copy, turns - 1)
