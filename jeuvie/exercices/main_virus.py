"""Usage : python main.py [ENTRÉE [SORTIE]]. Sans argument, lit GEN_INIT.TXT."""

import sys

from .virus import afficher_tableau, construire_tableau, ecrire_resultat, generation, lire_fichier

if __name__ == "__main__":
    n, m, couples = lire_fichier(sys.argv[1] if len(sys.argv) > 1 else "GEN_INIT.TXT")
    if m is None:
        m = int(input("Ordre m de la génération : "))
    resultat = generation(construire_tableau(n, couples), m)
    afficher_tableau(resultat)
    if len(sys.argv) > 2:
        ecrire_resultat(sys.argv[2], resultat, m)
