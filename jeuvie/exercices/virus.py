"""Une population de virus dans un carré de côté n.

Un tableau est une liste de n lignes de n cases, qui valent 1 (un virus) ou 0. Les couples (i, j)
sont (ligne, colonne) et commencent à 1 : la case (i, j) est donc tableau[i - 1][j - 1].
"""

from __future__ import annotations


def construire_tableau(n: int, couples: list[tuple[int, int]]) -> list[list[int]]:
    """Donne le tableau de côté n (5 < n < 20) qui a un virus sur chaque couple (i, j)."""
    if not 5 < n < 20:
        raise ValueError("Le côté n doit être compris entre 6 et 19.")
    tableau = [[0] * n for _ in range(n)]
    for i, j in couples:
        if not (1 <= i <= n and 1 <= j <= n):
            raise ValueError(f"La case ({i}, {j}) est hors du tableau.")
        tableau[i - 1][j - 1] = 1
    return tableau


def compter_voisins(tableau: list[list[int]], i: int, j: int) -> int:
    """Compte les virus qui touchent la case (i, j) par un côté ou un coin."""
    n = len(tableau)
    total = 0
    for ligne in (i - 1, i, i + 1):
        for colonne in (j - 1, j, j + 1):
            if 1 <= ligne <= n and 1 <= colonne <= n and (ligne, colonne) != (i, j):
                total += tableau[ligne - 1][colonne - 1]
    return total


def _etat_suivant(tableau: list[list[int]], i: int, j: int) -> int:
    voisins = compter_voisins(tableau, i, j)
    if voisins == 3 or (voisins == 4 and tableau[i - 1][j - 1] == 1):
        return 1
    return 0


def evolution(tableau: list[list[int]]) -> list[list[int]]:
    """Donne un nouveau tableau : un virus naît avec 3 voisins, et survit avec 3 ou 4."""
    numeros = range(1, len(tableau) + 1)
    return [[_etat_suivant(tableau, i, j) for j in numeros] for i in numeros]


def evolution_sur_place(tableau: list[list[int]]) -> list[list[int]]:
    """L'erreur classique : chaque case change aussitôt, et fausse le compte des suivantes."""
    copie = [list(ligne) for ligne in tableau]
    for i in range(1, len(copie) + 1):
        for j in range(1, len(copie) + 1):
            copie[i - 1][j - 1] = _etat_suivant(copie, i, j)
    return copie


def generation(tableau: list[list[int]], m: int) -> list[list[int]]:
    """Donne le tableau obtenu après m évolutions (m > 1)."""
    if m <= 1:
        raise ValueError("L'ordre m doit valoir au moins 2.")
    for _ in range(m):
        tableau = evolution(tableau)
    return tableau


def afficher_tableau(tableau: list[list[int]]) -> None:
    """Affiche * pour un virus et . pour une case vide."""
    for ligne in tableau:
        print(" ".join("*" if case == 1 else "." for case in ligne))


def lire_fichier(nom: str) -> tuple[int, int | None, list[tuple[int, int]]]:
    """Lit n, m, puis un couple par ligne. Renvoie (n, m, couples) ; m vaut None s'il manque."""
    n = None
    m = None
    couples: list[tuple[int, int]] = []
    with open(nom, encoding="utf-8-sig", errors="replace") as fichier:
        for numero, ligne in enumerate(fichier, start=1):
            nombres = _nombres(ligne, numero)
            if len(nombres) == 1 and n is None:
                n = nombres[0]
            elif len(nombres) == 1 and m is None and not couples:
                m = nombres[0]
            elif len(nombres) == 2 and n is not None and 1 <= min(nombres) <= max(nombres) <= n:
                couples.append((nombres[0], nombres[1]))
            elif nombres:
                raise ValueError(f"Ligne {numero} : on attend une case du tableau, de 1 à n.")
    if n is None:
        raise ValueError("Le fichier est vide.")
    return n, m, couples


def _nombres(ligne: str, numero: int) -> list[int]:
    for signe in "(),;":
        ligne = ligne.replace(signe, " ")
    try:
        return [int(mot) for mot in ligne.split()]
    except ValueError:
        raise ValueError(f"Ligne {numero} : on attend des nombres entiers.") from None


def texte_resultat(tableau: list[list[int]], m: int) -> str:
    """Donne le contenu du fichier de résultat."""
    texte = f"{m}\n"
    for i, ligne in enumerate(tableau, start=1):
        for j, case in enumerate(ligne, start=1):
            if case == 1:
                texte += f"{i} {j}\n"
    return texte


def ecrire_resultat(nom: str, tableau: list[list[int]], m: int) -> None:
    """Écrit m dans le fichier, puis le couple « i j » de chaque virus, ligne après ligne."""
    with open(nom, "w", encoding="utf-8") as fichier:
        fichier.write(texte_resultat(tableau, m))
