REGLE = 184

def dessin(route: list) -> str:
    return "".join(map(str, route)).translate({48: ".", 49: ">"})

def apres(route: list, n: int) -> list:
    etats = [route]
    for k in range(n):
        etats.append(avancer(etats[k]))
    return etats[-1]

def avancer(route: list) -> list:
    n = len(route)
    return [REGLE >> (4 * route[i - 1] + 2 * route[i] + route[(i + 1) % n]) & 1 for i in range(n)]

def peut_avancer(route: list, i: int) -> bool:
    return route[i] > route[i + 1 - len(route)]

def densite(route: list) -> float:
    return 1 - route.count(0) / len(route)
