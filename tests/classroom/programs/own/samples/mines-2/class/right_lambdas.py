import random as rd

est_minee = lambda t, l, c: l in range(len(t)) and c in range(len(t[l])) and t[l][c] != "."

def terrainAleatoire(cote, mines):
    places = rd.sample(range(cote ** 2), mines)
    return ["".join("*" if l * cote + c in places else "." for c in range(cote)) for l in range(cote)]

def comptes(t):
    grand = [[0] * (len(t[0]) + 2) for _ in range(len(t) + 2)]
    for l in range(len(t)):
        for c in range(len(t[0])):
            if est_minee(t, l, c):
                for k in (0, 1, 2, 3, 5, 6, 7, 8):
                    grand[l + k // 3][c + k % 3] += 1
    return [ligne[1:-1] for ligne in grand[1:-1]]

def compte(t, l, c):
    return comptes(t)[l][c]

def devoiler(t):
    for l, ligne in enumerate(comptes(t)):
        print(*("*" if est_minee(t, l, c) else n or " " for c, n in enumerate(ligne)), sep="")
