"""Des voitures sur une route circulaire : une liste de 1 (une voiture) et de 0."""


def densite(route):
    """Renvoie la part des cases qui sont occupées.

    >>> densite([1, 0, 0, 0])
    0.25
    """
    return sum(route) / len(route)


def peut_avancer(route, i):
    """Dit si la case i porte une voiture et si la suivante est libre."""
    return route[i] == 1 and route[(i + 1) % len(route)] == 0


def avancer(route):
    """Renvoie une nouvelle route, où toutes les voitures qui le peuvent ont avancé d’une case.

    >>> avancer([1, 1, 0, 0, 1, 0])
    [1, 0, 1, 0, 0, 1]
    """
    suite = [0] * len(route)
    for i, case in enumerate(route):
        if peut_avancer(route, i):
            suite[(i + 1) % len(route)] = 1
        elif case:
            suite[i] = 1
    return suite


def apres(route, n):
    """Renvoie la route après n étapes."""
    for _ in range(n):
        route = avancer(route)
    return route


def dessin(route):
    """Renvoie un texte, avec > pour une voiture et . pour une case libre."""
    return "".join(">" if case else "." for case in route)


depart = [1, 1, 1, 0, 0, 1, 0, 1, 1, 0, 1]
for etapes in range(5):
    print(dessin(apres(depart, etapes)), densite(depart))
