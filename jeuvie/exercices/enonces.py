"""Les énoncés des dossiers de départ. Leurs numéros sont ceux que donne la vérification."""

VIE = """\
LE JEU DE LA VIE, AVEC DES OBJETS

Sur un quadrillage, chaque case est vivante ou morte, et touche jusqu’à huit autres cases.
À chaque génération, toutes changent ensemble : une case qui touche trois vivantes sera vivante,
une case qui en touche deux reste comme elle est, et toutes les autres seront mortes.

Avant de programmer, sur papier
 A.  Quelles sortes d’objets voyez-vous dans ce jeu ? Chacune deviendra une classe.
 B.  Que doit savoir faire chacun de ces objets ? Ce seront ses méthodes.
 C.  Qui doit retenir les voisines d’une cellule ? Et qui en sait assez pour les trouver ?
 D.  Comptez les voisines d’une case du milieu, d’une case le long d’un côté, d’un coin.
 E.  On voudrait que le coin en haut à droite ait huit voisines, lui aussi. Quelle case mettre
     à sa droite ? Et au-dessus de lui ?

Dans cellule.py
 1.  __init__ : une cellule neuve est morte, le restera, et ne connaît personne.
 2.  Six méthodes d’une ligne : a) est_vivant, b) set_voisins, c) get_voisins, d) naitre,
     e) mourir, f) basculer. Seule la dernière change « actuel ».
 3.  __str__ : comment la cellule s’affiche.
 4.  calcule_etat_futur : comptez les voisines vivantes, puis décidez de « futur ».

Dans grille.py
 5.  __init__ et set_matrix : il faut une cellule différente dans chaque case.
 6.  Pour se repérer : a) dans_grille, b) set_cell_xy, c) get_cell_xy, d) get_largeur,
     e) get_hauteur, f) est_voisin.
 7.  get_voisins : attention aux bords, et à l’indice -1.
 8.  set_voisins : présentez ses voisines à chaque cellule.
 9.  __str__ : une ligne de texte par rangée.
 10. remplir_alea : le hasard choisit les premières vivantes.
 11. Une génération se fait en deux temps : a) jeu, b) actualise. Pourquoi pas en un seul ?
 12. torique : avec torique=True, get_voisins passe d’un bord à celui d’en face (question E).
"""

PROPAGATION = """\
LA BAGUETTE MAGIQUE

Dans un logiciel de dessin, un clic suffit pour choisir toute une tache de couleur. Vous allez
programmer cet outil sur une liste de listes d’entiers.

Dans propagation.py
 1. construire_grille : rien que des 0, et des lignes indépendantes.
 2. peupler_grille : semez une valeur, jamais deux fois au même endroit.
 3. afficher_grille : les colonnes doivent rester droites.
 4. propager : trouvez la tache qui contient le départ. On ne passe pas par les coins.
    b) marquer : donnez-lui la valeur -1, et main.py vous la montrera.
 5. La classe Grille : les mêmes services, rendus par un objet.
"""

VIRUS = """\
UNE COLONIE DE VIRUS

La colonie vit dans un carré. À chaque génération, toutes les cases changent ensemble : une case
vide qui touche trois virus en reçoit un, et un virus ne reste que s’il en touche trois ou quatre.
GEN_INIT.TXT donne le côté, le nombre de générations, puis la place de chaque virus.

Dans virus.py
 1. construire_tableau : les lignes et les colonnes sont numérotées à partir de 1.
 2. compter_voisins : une case n’est pas sa propre voisine.
 3. evolution : écrivez dans un autre tableau que celui que vous lisez.
 4. generation : plusieurs évolutions de suite.
 5. afficher_tableau : montrez la colonie.
 6. lire_fichier : retrouvez les données de GEN_INIT.TXT.
 7. ecrire_resultat : gardez la dernière colonie dans un fichier.
"""

CONSEILS = """
Remplacez chaque « pass » par votre code : la docstring dit ce que la fonction doit faire.
Pour savoir où vous en êtes, ouvrez verifier.py dans Thonny et exécutez-le.
"""

OBSERVER = "Exécutez observer.py pour voir votre programme jouer à côté du vrai jeu.\n"
