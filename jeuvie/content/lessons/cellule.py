"""Cellule and Grille: from modelling with objects to the two phases of a generation."""

from __future__ import annotations

from jeuvie.content.lessons.writing import BuiltIn, Script, drawn
from jeuvie.model.lesson.chapter import Overlay, Pace, Place
from jeuvie.model.lesson.tasks.give_number import GiveNumber
from jeuvie.model.lesson.tasks.write import Write
from jeuvie.model.life.boards.surface import new_board


def _write(s: Script) -> None:
    s.about(
        ("Computing, age 17", "Terminale NSI"),
        (
            "Share a problem out among classes, attributes and methods",
            "Répartir un problème entre classes, attributs et méthodes",
        ),
        (
            "Tell an object from a reference to it",
            "Distinguer un objet et une référence vers cet objet",
        ),
        (
            "Explain why a generation takes two passes",
            "Justifier qu’une génération demande deux parcours",
        ),
        programme=(
            "French Terminale NSI (2019): objects; tables of tables; testing.",
            "Terminale NSI (2019) : programmation objet ; tableaux de tableaux ; mise au point.",
        ),
        preparation=(
            "Pupils have already written a small class. They need Python 3.8 or later, and the "
            "starter folder (jeuvie exercise life FOLDER). Chapters 1 to 5 answer its questions A "
            "to E. This class ends with cellule.py; grille.py takes another.",
            "Les élèves ont déjà écrit une petite classe. Il leur faut Python 3.8 ou plus, et le "
            "dossier de départ (jeuvie exercise life DOSSIER). Les chapitres 1 à 5 répondent à "
            "ses questions A à E. La séance s’achève sur cellule.py ; grille.py en demande une "
            "autre.",
        ),
    )

    s.part(13, "the five modelling questions", "les cinq questions de modélisation")
    s.chapter("Which objects?", "Quels objets ?", drawn("$2bo$3bo$b3o", "Life:P8,7"), speed=2)
    s.say(
        "You are going to program this. A cell is born with exactly 3 live neighbours out of 8, "
        "and survives with 2 or 3. Otherwise it is dead at the next generation.",
        "Voici ce que vous allez programmer. Une cellule naît avec exactement 3 voisines vivantes "
        "sur 8, et survit avec 2 ou 3. Sinon, elle est morte à la génération suivante.",
    )
    s.at(8)
    s.choose(
        "cellule-classes",
        (
            "The pattern has moved, and cells have been born and have died. Which classes does "
            "the program need?",
            "Le motif s’est déplacé, des cellules sont nées et d’autres sont mortes. De quelles "
            "classes le programme a-t-il besoin ?",
        ),
        (
            "One for live cells, and one for dead ones",
            "Une pour les cellules vivantes, une pour les mortes",
        ),
        ("One for a cell, and one for the grid", "Une pour la cellule, une pour la grille"),
        (
            "One for the grid, and one for each pattern that moves",
            "Une pour la grille, une par motif qui se déplace",
        ),
        right=1,
    )
    s.explain(
        "Being alive is a state that changes, so it is an attribute. And no rule mentions a "
        "pattern: it exists only in our eyes. We need Cellule and Grille.",
        "Être vivante est un état qui change : c’est donc un attribut. Et aucune règle ne parle "
        "de motif : il n’existe que dans notre regard. Il faut Cellule et Grille.",
    )

    s.chapter("Who does what?", "Qui fait quoi ?")
    s.choose(
        "cellule-methods",
        (
            "A cell knows its own state and its neighbours, and nothing else. Which of these can "
            "be its methods?",
            "Une cellule connaît son état et ses voisines, et rien d’autre. Parmi ces services, "
            "lesquels peuvent être ses méthodes ?",
        ),
        ("Say whether it is alive", "Dire si elle est vivante"),
        ("Fill the board at random", "Remplir le plateau au hasard"),
        ("Work out its next state", "Calculer son prochain état"),
        ("Say whether (x, y) is on the board", "Dire si (x, y) est dans le plateau"),
        right={0, 2},
    )
    s.explain(
        "A method goes where its data is. Cellule gets est_vivant and calcule_etat_futur; Grille, "
        "which knows the dimensions, gets remplir_alea and dans_grille.",
        "Une méthode va là où sont ses données. À Cellule, est_vivant et calcule_etat_futur ; à "
        "Grille, qui connaît les dimensions, remplir_alea et dans_grille.",
    )

    s.chapter("Meeting the neighbours", "Les présentations")
    s.choose(
        "cellule-neighbours",
        (
            "A cell does not know its coordinates. How does it get its list of neighbours?",
            "Une cellule ne connaît pas ses coordonnées. Comment obtient-elle sa liste de "
            "voisines ?",
        ),
        ("It builds the list in its __init__", "Elle la construit dans son __init__"),
        (
            "The grid must give it a new one at each generation",
            "La grille doit lui en donner une nouvelle à chaque génération",
        ),
        (
            "The grid gives it the list once, when all the cells exist",
            "La grille la lui donne une fois, quand toutes les cellules existent",
        ),
        right=2,
    )
    s.hint(
        "From one generation to the next, is it the neighbours that change, or only their state?",
        "D’une génération à l’autre, est-ce que ce sont les voisines qui changent, ou seulement "
        "leur état ?",
    )
    s.explain(
        "Only the grid can find them. The list holds references to the cells, not copies of their "
        "states, so it stays right for ever: set_voisins is called once.",
        "Seule la grille peut les trouver. La liste contient des références aux cellules, pas des "
        "copies de leurs états : elle reste donc juste, et set_voisins n’est appelée qu’une fois.",
    )
    s.mistake(
        "believing that the list goes out of date. Draw the objects as boxes, and the references "
        "as arrows.",
        "croire que la liste se périme. Dessinez les objets comme des boîtes, et les références "
        "comme des flèches.",
    )

    s.chapter("At the edge", "Au bord", new_board(4, 3))
    s.ask(
        "cellule-links",
        GiveNumber(58),
        "To test set_voisins, we add up the lengths of the 12 lists of neighbours on this grid, "
        "which stops at its edges. What must we find?",
        "Pour tester set_voisins, on additionne les longueurs des 12 listes de voisines de cette "
        "grille, qui s’arrête à ses bords. Que doit-on trouver ?",
    )
    s.ring(0, 0)
    s.ring(2, 0)
    s.ring(1, 1)
    s.hint(
        "There are three kinds of place: a corner, a side and the inside.",
        "Il y a trois sortes de places : un coin, un côté, l’intérieur.",
    )
    s.explain(
        "4 corners with 3 neighbours, 6 side cells with 5, and 2 inner cells with 8: 12 + 30 + 16 "
        "= 58.",
        "4 coins à 3 voisines, 6 cases de côté à 5, et 2 cases intérieures à 8 : 12 + 30 + 16 = "
        "58.",
    )
    s.mistake(
        "96, with 8 everywhere; 70, when a cell is its own neighbour. Both will turn up in the "
        "code.",
        "96, avec 8 partout ; 70, quand une cellule est sa propre voisine. On retrouvera les deux "
        "dans le code.",
    )

    s.chapter("With no edge", "Sans bord", drawn("6bo", "Life:T7,5"), Overlay.AXES_XY)
    s.choose(
        "cellule-torus",
        (
            "Now let opposite edges touch: it is a torus. Which cell is diagonally above and to "
            "the right of (x, y) = (6, 0)?",
            "Faisons se toucher les bords opposés : c’est un tore. Quelle case est en diagonale, "
            "en haut à droite de (x, y) = (6, 0) ?",
        ),
        "(0, 0)",
        "(6, 4)",
        "(0, 4)",
        "(7, -1)",
        right=2,
    )
    s.explain(
        "It is ((x + 1) % 7, (y - 1) % 5). In Python, -1 % 5 is 4. Its right neighbour is (0, 0), "
        "and the one above it is (6, 4).",
        "C’est ((x + 1) % 7, (y - 1) % 5). En Python, -1 % 5 vaut 4. Sa voisine de droite est (0, "
        "0), et celle du dessus (6, 4).",
    )

    s.part(12, "two bugs to see before writing them", "deux bogues à voir avant de les écrire")
    s.chapter("A short cut", "Un raccourci")
    s.ask(
        "cellule-alias",
        GiveNumber(1),
        "matrix = [[Cellule()] * 3] * 4\n\nHow many Cellule objects does this line create?",
        "matrix = [[Cellule()] * 3] * 4\n\nCombien d’objets Cellule cette ligne crée-t-elle ?",
    )
    s.hint("How many times is Cellule() called?", "Combien de fois Cellule() est-il appelé ?")
    s.explain(
        "One, seen from 12 places: * repeats the reference. Bring one cell to life, and the whole "
        "grid lights up! Write [[Cellule() for y in range(3)] for x in range(4)].",
        "Un seul, vu depuis 12 cases : * répète la référence. Faites naître une cellule, et toute "
        "la grille s’allume ! Écrivez [[Cellule() for y in range(3)] for x in range(4)].",
    )
    s.mistake(
        "12. Have them try matrix[0][0] is matrix[3][2].",
        "12. Faites essayer matrix[0][0] is matrix[3][2].",
    )

    blinker = drawn("2$b3o", "Life:P5,5")
    s.chapter("One pass?", "Un seul parcours ?", blinker, pace=Pace.IN_PLACE)
    s.guess(
        "cellule-one-pass",
        (
            "By the rules, this row stands upright at the next generation. A program visits the "
            "cells in reading order, and changes each at once. What do you expect?",
            "D’après les règles, cette ligne se met debout à la génération suivante. Un programme "
            "visite les cellules dans l’ordre de lecture, et change chacune aussitôt. À quoi vous "
            "attendez-vous ?",
        ),
        ("The right result", "Au bon résultat"),
        ("An error message", "À un message d’erreur"),
        ("A wrong result, with no message", "À un résultat faux, sans message"),
        true=2,
    )
    s.explain(
        "Follow the visit, and watch what each cell sees around it when its turn comes.",
        "Suivez la visite, et regardez ce que chaque cellule voit autour d’elle quand vient son "
        "tour.",
    )
    s.at(1)
    s.reveal(
        "Wrong, and Python has nothing to complain of. The last cells counted neighbours that "
        "already belonged to the next generation.",
        "C’est faux, et Python n’a rien à signaler. Les dernières cellules ont compté des "
        "voisines qui appartenaient déjà à la génération suivante.",
    )

    s.chapter("Two passes", "Deux parcours", blinker, speed=0.5, pace=Pace.PHASE)
    s.say(
        "So each cell has two attributes, actuel and futur. A first pass, jeu(), reads actuel and "
        "writes only futur, through naitre() or mourir().",
        "Chaque cellule a donc deux attributs, actuel et futur. Un premier parcours, jeu(), lit "
        "actuel et n’écrit que futur, par naitre() ou mourir().",
    )
    s.at(1)
    s.say(
        "A second pass, actualise(), calls each cell’s basculer(), which copies futur into actuel.",
        "Un second parcours, actualise(), appelle basculer() sur chaque cellule, ce qui recopie "
        "futur dans actuel.",
    )
    s.choose(
        "cellule-between",
        (
            "We call jeu() once more, but not yet actualise(). What does the ringed cell hold?",
            "On appelle encore jeu(), mais pas encore actualise(). Que contient la cellule "
            "entourée ?",
        ),
        "actuel = False, futur = False",
        "actuel = True, futur = False",
        "actuel = False, futur = True",
        "actuel = True, futur = True",
        right=1,
    )
    s.ring(2, 1)
    s.explain(
        "With one neighbour it is doomed, so futur is False. But actuel is still True, and its "
        "neighbours go on counting it.",
        "Avec une seule voisine, elle est condamnée : futur vaut False. Mais actuel vaut encore "
        "True, et ses voisines continuent de la compter.",
    )

    s.part(17, "writing cellule.py", "écriture de cellule.py")
    s.chapter("To your keyboards", "À vos claviers")
    s.say(
        "In the starter folder, complete cellule.py: questions 1 to 4 of ENONCE.txt. Run "
        "verifier.py after each one. If you finish early, go on to grille.py. You will hand in "
        "these files too.",
        "Dans le dossier de départ, complétez cellule.py : questions 1 à 4 de ENONCE.txt. "
        "Exécutez verifier.py après chacune. Si vous avez de l’avance, passez à grille.py. Vous "
        "rendrez aussi ces fichiers.",
    )
    s.give(starter="life")
    s.teacher(
        "For a model answer: jeuvie exercise life FOLDER --solution",
        "Pour un corrigé : jeuvie exercise life DOSSIER --solution",
    )
    s.mistake(
        "naitre() writes actuel; or “if voisine.est_vivant:”, which has no brackets and is always "
        "true.",
        "naitre() écrit dans actuel ; ou « if voisine.est_vivant: », sans parenthèses, qui est "
        "toujours vrai.",
    )

    s.part(3, "summing up", "bilan")
    s.chapter("Does the order matter?", "L’ordre compte-t-il ?")
    s.ask(
        "cellule-order",
        Write(),
        "Could jeu() visit the cells backwards, or in a random order, and give the same result? "
        "Say why.",
        "jeu() pourrait-elle visiter les cellules à l’envers, ou dans un ordre tiré au hasard, et "
        "donner le même résultat ? Justifiez.",
    )
    s.explain(
        "Yes. It reads only actuel, which does not change during the pass, and each cell writes "
        "only its own futur. They could even all work at once.",
        "Oui. Elle ne lit que les attributs actuel, qui ne changent pas pendant le parcours, et "
        "chaque cellule n’écrit que son propre futur. Elles pourraient même toutes calculer en "
        "parallèle.",
    )
    s.learnt(
        "Cellule holds a state and the rule; Grille holds the geometry.\n"
        "A list of objects holds references, and * does not copy the objects.\n"
        "For everything to change at once, compute everywhere first, then switch.",
        "Cellule porte l’état et la règle ; Grille porte la géométrie.\n"
        "Une liste d’objets contient des références, et * ne copie pas les objets.\n"
        "Pour que tout change en même temps, on calcule d’abord partout, puis on bascule.",
    )


LESSON = BuiltIn(
    ("classes", "cellule"),
    ("Cellule and Grille: Life with objects", "Cellule et Grille : la vie en objets"),
    _write,
    Place(0),
)
