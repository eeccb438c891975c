import random

def terrain_aleatoire(cote, mines):
    t = []
    for i in range(cote):
        t.append(["."] * cote)
    while mines > 0:
        x = random.randint(0, cote - 1)
        y = random.randint(0, cote - 1)
        if t[x][y] != "":
            t[x][y] = "*"
            mines = mines - 1
    for i in range(cote):
        t[i] = "".join(t[i])
    return t

def est_minee(terrain, lig, col):
    if lig < 0 or col < 0:
        return False
    try:
        return terrain[lig][col] == "*"
    except IndexError:
        return False

def compte(terrain, lig, col):
    n = 0
    for i in range(lig - 1, lig + 2):
        for j in range(col - 1, col + 2):
            if est_minee(terrain, i, j) == True:
                n = n + 1
    if est_minee(terrain, lig, col):
        n = n - 1
    return n

def comptes(terrain):
    res = []
    for i in range(len(terrain)):
        ligne = []
        for j in range(len(terrain[i])):
            ligne.append(compte(terrain, i, j))
        res.append(ligne)
    return res

def devoiler(terrain):
    for i in range(len(terrain)):
        for j in range(len(terrain[i])):
            if terrain[i][j] == "*":
                print("*", end="")
            elif compte(terrain, i, j) == 0:
                print(" ", end="")
            else:
                print(compte(terrain, i, j), end="")
        print()

n = int(input("Taille ? "))
devoiler(terrain_aleatoire(n, n))
