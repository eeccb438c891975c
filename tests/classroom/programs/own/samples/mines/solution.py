"""Le démineur. Un champ est un tableau de 0 et de 1 : chaque 1 est une mine."""

import random

MINE = -1


def poser_mines(hauteur, largeur, n):
    """Renvoie un champ qui contient exactement n mines, placées au hasard."""
    champ = [[0] * largeur for _ in range(hauteur)]
    for case in random.sample(range(hauteur * largeur), n):
        champ[case // largeur][case % largeur] = 1
    return champ


def voisines(champ, i, j):
    """Renvoie la liste des cases (ligne, colonne) qui touchent la case (i, j).

    >>> voisines([[0, 0], [0, 0]], 0, 0)
    [(0, 1), (1, 0), (1, 1)]
    """
    autour = [(i + a, j + b) for a in (-1, 0, 1) for b in (-1, 0, 1) if a or b]
    return [(a, b) for a, b in autour if 0 <= a < len(champ) and 0 <= b < len(champ[0])]


def mines_autour(champ, i, j):
    """Compte les mines des cases voisines."""
    return sum(champ[a][b] for a, b in voisines(champ, i, j))


def indices(champ):
    """Renvoie un nouveau tableau : MINE sur une mine, et ailleurs le nombre de mines voisines."""
    return [
        [MINE if case else mines_autour(champ, i, j) for j, case in enumerate(ligne)]
        for i, ligne in enumerate(champ)
    ]


def afficher(nombres):
    """Affiche les indices, séparés par des espaces, avec * pour une mine."""
    for ligne in nombres:
        print(" ".join("*" if n == MINE else str(n) for n in ligne))


def test_poser_mines():
    champs = [poser_mines(3, 5, 9) for _ in range(10)]
    for champ in champs:
        assert [len(ligne) for ligne in champ] == [5, 5, 5]
        assert sum(map(sum, champ)) == 9
    assert any(champ != champs[0] for champ in champs)


if __name__ == "__main__":
    afficher(indices([[1, 0, 0, 0], [0, 0, 1, 0], [0, 1, 1, 0]]))
    afficher(indices(poser_mines(5, 6, 8)))
