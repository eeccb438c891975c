def densite(route):
    n = 0
    for c in route:
        if c == 1:
            n = n + 1
    return n / len(route)

def peut_avancer(route, i):
    if i == len(route) - 1:
        devant = 0
    else:
        devant = i + 1
    if route[i] == 1 and route[devant] == 0:
        return True
    return False

def avancer(route):
    r = list(route)
    for i in range(len(route)):
        if peut_avancer(r, i):
            r[i] = 0
            r[(i + 1) % len(r)] = 1
    return r

def apres(route, n):
    while n > 0:
        route = avancer(route)
        n -= 1
    return route

def dessin(route):
    s = ""
    for c in route:
        s += ">" if c else "."
    return s
