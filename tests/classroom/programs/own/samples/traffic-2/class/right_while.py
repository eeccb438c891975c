TOP_SPEED = 3

def gap(road, place):
    n = 0
    i = (place + 1) % len(road)
    while road[i] == None:
        n += 1
        i = (i + 1) % len(road)
    return n

def adjust(road):
    i = 0
    while i < len(road):
        if road[i] != None:
            if road[i] < TOP_SPEED:
                road[i] += 1
            if road[i] > gap(road, i):
                road[i] = gap(road, i)
        i += 1
    return road

def moved(road):
    new = [None for x in road]
    for i in range(len(road)):
        if road[i] != None:
            j = i + road[i]
            if j >= len(road):
                j -= len(road)
            new[j] = road[i]
    return new

def mean_speed(road):
    cars = len(road) - road.count(None)
    mean = 0.0
    for v in road:
        if v != None:
            mean += v / cars
    return mean

def simulate(road, turns):
    r = road[:]
    for t in range(turns):
        r = moved(adjust(r))
        s = ""
        for v in r:
            s += "." if v == None else str(v)
        print(s + " ")

while True:
    simulate([0, None, None], 1)
