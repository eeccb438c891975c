import os
import random
import time

MORTE, VIVANTE, VA_NAITRE, VA_MOURIR = 0, 1, 2, 3


def annoter(t):
    for i in range(len(t)):
        for j in range(len(t[0])):
            n = 0
            for a in range(max(i - 1, 0), min(i + 2, len(t))):
                for b in range(max(j - 1, 0), min(j + 2, len(t[0]))):
                    if (a, b) != (i, j) and t[a][b] in (VIVANTE, VA_MOURIR):
                        n += 1
            if t[i][j] == MORTE and n == 3:
                t[i][j] = VA_NAITRE
            elif t[i][j] == VIVANTE and n not in (2, 3):
                t[i][j] = VA_MOURIR


def balayer(t):
    for ligne in t:
        for j, valeur in enumerate(ligne):
            ligne[j] = VIVANTE if valeur in (VIVANTE, VA_NAITRE) else MORTE


def main():
    t = [[random.choice([MORTE, VIVANTE]) for _ in range(20)] for _ in range(12)]
    for numero in range(int(input("Nombre de générations : "))):
        os.system("cls" if os.name == "nt" else "clear")
        annoter(t)
        print("\n".join("".join(" #+x"[v] for v in ligne) for ligne in t))
        time.sleep(0.5)
        balayer(t)


if __name__ == "__main__":
    main()
