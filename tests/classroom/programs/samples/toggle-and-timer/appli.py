import tkinter as tk
from random import random


class Monde:
    def __init__(self, n):
        self.n = n
        self.etat = {(i, j): random() < 0.3 for i in range(n) for j in range(n)}

    def voisines(self, i, j):
        return [self.etat[(i + a) % self.n, (j + b) % self.n] for a in (-1, 0, 1) for b in (-1, 0, 1) if (a, b) != (0, 0)]


class Appli(tk.Frame):
    def __init__(self, master):
        tk.Frame.__init__(self, master)
        self.monde = Monde(18)
        self.marche = False
        self.vitesse = tk.Scale(self, from_=10, to=500)
        self.toile = tk.Canvas(self, width=360, height=360)
        self.toile.bind("<Button-1>", self.clic)
        tk.Button(self, text="Marche / arrêt", command=self.basculer).pack()
        self.boucle()

    def clic(self, evenement):
        case = evenement.x // 20, evenement.y // 20
        self.monde.etat[case] = not self.monde.etat[case]

    def basculer(self):
        self.marche = not self.marche

    def boucle(self):
        if self.marche:
            totaux = {case: sum(self.monde.voisines(*case)) for case in self.monde.etat}
            for case, total in totaux.items():
                if total < 2 or total > 3:
                    self.monde.etat[case] = False
                elif total == 3:
                    self.monde.etat[case] = True
        self.toile.delete("all")
        for (i, j), vie in self.monde.etat.items():
            if vie:
                self.toile.create_oval(20 * i, 20 * j, 20 * i + 20, 20 * j + 20, fill="teal")
        self.after(self.vitesse.get(), self.boucle)


racine = tk.Tk()
Appli(racine).pack()
racine.mainloop()
