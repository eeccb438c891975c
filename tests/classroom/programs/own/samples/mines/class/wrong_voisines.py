from random import randrange

def poser_mines(hauteur, largeur, n):
    g = []
    for i in range(hauteur):
        g.append([0] * largeur)
    while n > 0:
        i, j = randrange(hauteur), randrange(largeur)
        if g[i][j] == 0:
            g[i][j] = 1
            n -= 1
    return g

def voisines(champ, i, j):
    res = []
    for a in range(i - 1, i + 2):
        for b in range(j - 1, j + 2):
            if a < len(champ) and b < len(champ[0]) and (a != i or b != j):
                res.append((a, b))
    return res

def mines_autour(champ, i, j):
    c = 0
    for v in voisines(champ, i, j):
        c = c + champ[v[0]][v[1]]
    return c

def indices(champ):
    r = [ligne[:] for ligne in champ]
    for i in range(len(champ)):
        for j in range(len(champ[0])):
            if champ[i][j] == 1:
                r[i][j] = -1
            else:
                r[i][j] = mines_autour(champ, i, j)
    return r

def afficher(nombres):
    for ligne in nombres:
        for n in ligne:
            print("*" if n == -1 else n, end=" ")
        print()

h = int(input("Hauteur ? "))
afficher(indices(poser_mines(h, h, 5)))
