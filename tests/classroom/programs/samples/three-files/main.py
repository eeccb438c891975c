from affichage import montrer
from modele import Univers

univers = Univers.au_hasard(largeur=16, hauteur=9, densite=0.4)
reponse = "o"
while reponse.lower() in ("o", "oui"):
    montrer(univers)
    univers = univers.successeur()
    reponse = input("Encore (o/n) ? ")
