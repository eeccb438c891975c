from tkinter import *

NB = 12
fen = Tk()
cases = []
for l in range(NB):
    rangee = []
    for c in range(NB):
        etiquette = Label(fen, width=2, bg="white")
        etiquette.grid(row=l, column=c)
        rangee.append({"etiquette": etiquette, "etat": "mort", "voisins": 0})
    cases.append(rangee)


def compter():
    for l in range(NB):
        for c in range(NB):
            cases[l][c]["voisins"] = 0
            for a, b in [(l - 1, c - 1), (l - 1, c), (l - 1, c + 1), (l, c - 1), (l, c + 1), (l + 1, c - 1), (l + 1, c), (l + 1, c - 1)]:
                if 0 <= a < NB and 0 <= b < NB and cases[a][b]["etat"] == "vivant":
                    cases[l][c]["voisins"] += 1


def generation():
    compter()
    for rangee in cases:
        for case in rangee:
            if case["voisins"] == 3:
                case["etat"] = "vivant"
            elif case["voisins"] != 2:
                case["etat"] = "mort"
            case["etiquette"].config(bg="black" if case["etat"] == "vivant" else "white")


Button(fen, text="Suivant", command=generation).grid(row=NB, columnspan=NB)
fen.mainloop()
