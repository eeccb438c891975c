import copy

plateau = [["."] * 15 for _ in range(10)]
while True:
    print("1. Poser une cellule\n2. Afficher\n3. Génération suivante\n4. Quitter")
    choix = input("Votre choix ? ")
    if choix == "1":
        ligne = int(input("Ligne ? "))
        colonne = int(input("Colonne ? "))
        plateau[ligne][colonne] = "O"
    elif choix == "2":
        for ligne in plateau:
            print(" ".join(ligne))
    elif choix == "3":
        ancien = copy.deepcopy(plateau)
        for y in range(10):
            for x in range(15):
                autour = 0
                for v in range(y - 1, y + 2):
                    for u in range(x - 1, x + 2):
                        try:
                            if v >= 0 and u >= 0 and (v, u) != (y, x) and ancien[v][u] == "O":
                                autour += 1
                        except IndexError:
                            pass
                if autour == 3:
                    plateau[y][x] = "O"
                elif autour != 2:
                    plateau[y][x] = "."
    elif choix == "4":
        break
