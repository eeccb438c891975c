"""Démineur. Un terrain est une liste de chaînes : "*" pour une mine, "." sinon."""

from random import shuffle


def terrain_aleatoire(cote, mines):
    """Renvoie un terrain carré qui contient ce nombre de mines, au hasard."""
    cases = list("*" * mines + "." * (cote * cote - mines))
    shuffle(cases)
    return ["".join(cases[k : k + cote]) for k in range(0, cote * cote, cote)]


def est_minee(terrain, lig, col):
    """Dit si la case porte une mine. Hors du terrain, il n’y en a pas."""
    return 0 <= lig < len(terrain) and 0 <= col < len(terrain[0]) and terrain[lig][col] == "*"


def compte(terrain, lig, col):
    """Le nombre de mines dans les huit cases qui entourent celle-ci."""
    autour = [(lig + a, col + b) for a in (-1, 0, 1) for b in (-1, 0, 1) if (a, b) != (0, 0)]
    return len([case for case in autour if est_minee(terrain, *case)])


def comptes(terrain):
    """Le tableau des comptes de toutes les cases, minées ou non."""
    return [[compte(terrain, l, c) for c in range(len(terrain[0]))] for l in range(len(terrain))]


def devoiler(terrain):
    """Affiche le terrain : * pour une mine, une espace pour 0, et sinon le compte."""
    for ligne, nombres in zip(terrain, comptes(terrain)):
        print("".join("*" if c == "*" else str(n or " ") for c, n in zip(ligne, nombres)))


def test_terrain_aleatoire():
    vus = set()
    for _ in range(20):
        terrain = terrain_aleatoire(4, 6)
        assert len(terrain) == 4
        assert "".join(terrain).count("*") == 6
        vus.add(tuple(terrain))
    assert len(vus) > 1


assert comptes(["*."]) == [[0, 1]]
devoiler(["*....", "...*.", "....*"])
devoiler(terrain_aleatoire(6, 7))
