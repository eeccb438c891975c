from random import randint
from time import sleep

n = int(input("Taille de la grille : "))
A = [[randint(0, 1) for j in range(n)] for i in range(n)]
B = [[0 for j in range(n)] for i in range(n)]
continuer = True
while continuer:
    i = 1
    while i < n - 1:
        j = 1
        while j < n - 1:
            s = A[i-1][j-1] + A[i-1][j] + A[i-1][j+1] + A[i][j-1] + A[i][j+1] + A[i+1][j-1] + A[i+1][j] + A[i+1][j+1]
            if s == 3:
                B[i][j] = 1
            elif s == 2:
                B[i][j] = A[i][j]
            else:
                B[i][j] = 0
            j = j + 1
        i = i + 1
    A = B
    for ligne in A:
        print(ligne)
    sleep(1)
    continuer = sum(map(sum, A)) > 0
