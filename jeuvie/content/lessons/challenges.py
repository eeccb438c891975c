"""Challenges. Each has a chapter of its own, so that passing one gives nothing away."""

from __future__ import annotations

from jeuvie.content.lessons.writing import FROM_11, BuiltIn, Script, centred, classic, drawn
from jeuvie.model.lesson.chapter import Overlay, Place
from jeuvie.model.lesson.fields import NO_LIMIT
from jeuvie.model.lesson.tasks.build import Build
from jeuvie.model.lesson.tasks.predict import Predict
from jeuvie.model.lesson.tasks.write import Write
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.patch import Rect

_OPEN = Rect(-15, -10, 30, 20)


def _write(s: Script) -> None:
    small, plane = new_board(12, 9), new_board(edges="infinite")
    s.about(
        FROM_11,
        (
            "Search by trying, looking at what fails, and mending it",
            "Chercher en essayant, en regardant ce qui échoue, puis en corrigeant",
        ),
        (
            "Tell “I have not found one” from “there is none”",
            "Distinguer « je n’ai pas trouvé » et « cela n’existe pas »",
        ),
        programme=(
            "French cycle 4 (2015), mathematics: searching and reasoning; example and proof.",
            "Cycle 4 (2015), mathématiques : chercher, raisonner ; exemple et preuve.",
        ),
        preparation=(
            "Best after the lesson on still lifes, oscillators and spaceships. Pupils work in "
            "pairs, at their own pace: the three-star challenges are for the quickest. On paper, "
            "stop at the two-star ones, which can be checked by hand.",
            "De préférence après la leçon sur les structures stables, les oscillateurs et les "
            "vaisseaux. Les élèves cherchent par deux, à leur rythme : les défis à trois étoiles "
            "sont pour les plus rapides. Sur papier, tenez-vous-en aux deux étoiles, qui se "
            "vérifient à la main.",
        ),
    )

    s.part(5, "warming up", "échauffement")
    s.chapter("Warm-up", "Échauffement", drawn("2$3b3o$3bo", "Life:P9,7"), Overlay.COUNTS, speed=2)
    s.say(
        "A cell survives with 2 or 3 live neighbours, and is born with exactly 3. After two "
        "questions to warm up come the challenges, from one star to three. If one resists, go on "
        "and come back to it.",
        "Une cellule survit avec 2 ou 3 voisines vivantes, et naît avec exactement 3. Après deux "
        "questions d’échauffement viennent les défis, de une à trois étoiles. Si l’un résiste, "
        "continuez et revenez-y.",
    )
    s.choose(
        "challenge-cell",
        ("What will become of the ringed cell?", "Que va devenir la cellule entourée ?"),
        ("It is born", "Elle naît"),
        ("It stays dead", "Elle reste morte"),
        right=1,
    )
    s.ring(4, 3)
    s.explain(
        "It has 4 live neighbours, and a birth takes exactly 3.",
        "Elle a 4 voisines vivantes, et il en faut exactement 3 pour naître.",
    )
    s.mistake("reading the rule as “at least 3”.", "comprendre « au moins 3 ».")
    s.ask(
        "challenge-predict",
        Predict(),
        "Predict the next generation.",
        "Prédisez la génération suivante.",
    )
    s.explain(
        "The right end dies of loneliness, the 3 other cells survive, and one is born above the "
        "middle.",
        "Le bout de droite meurt de solitude, les 3 autres cellules survivent, et une naît "
        "au-dessus du milieu.",
    )

    s.part(14, "what dies and what keeps still", "ce qui meurt et ce qui ne bouge pas")
    s.chapter("* Without a trace", "* Sans laisser de trace", small, Overlay.COUNTS, speed=2)
    s.ask(
        "challenge-dies",
        Build("extinct", cells=(4, NO_LIMIT), example=drawn("o$bo$2bo$3bo")),
        "Draw at least 4 cells that all end up dying.",
        "Dessinez au moins 4 cellules qui finissent toutes par mourir.",
    )
    s.explain(
        "Scattered cells die at once. A diagonal is more elegant: it burns from both ends, like a "
        "fuse.",
        "Des cellules éparpillées meurent aussitôt. Une diagonale est plus élégante : elle se "
        "consume par les deux bouts, comme une mèche.",
    )

    s.chapter("* Four that keep still", "* Quatre immobiles", small, Overlay.COUNTS, speed=2)
    s.ask(
        "challenge-still-4",
        Build("still", cells=(4, 4), example=classic("Block")),
        "Find a still life of 4 cells: a pattern that never changes.",
        "Trouvez une structure stable de 4 cellules : un motif qui ne change jamais.",
    )
    s.explain(
        "There are two: the block, a square, and the tub, a diamond with a hollow centre.",
        "Il y en a deux : le bloc, un carré, et le baquet, un losange au centre vide.",
    )

    s.chapter("* Six that keep still", "* Six immobiles", small, Overlay.COUNTS, speed=2)
    s.ask(
        "challenge-still-6",
        Build("still", cells=(6, 6), example=classic("Beehive")),
        "Find a still life of 6 cells.",
        "Trouvez une structure stable de 6 cellules.",
    )
    s.hint(
        "In a thin ring, every cell has 2 neighbours.",
        "Dans un anneau fin, chaque cellule a 2 voisines.",
    )
    s.explain(
        "The beehive is the commonest. Its two inner cells have 5 neighbours each, so they stay "
        "dead.",
        "La ruche est la plus courante. Ses deux cases intérieures ont 5 voisines chacune, et "
        "restent donc mortes.",
    )

    s.chapter("** An odd number", "** Un nombre impair", small, Overlay.COUNTS, speed=2)
    s.guess(
        "challenge-odd",
        (
            "Do you think that a still life can have an odd number of cells?",
            "À votre avis, une structure stable peut-elle avoir un nombre impair de cellules ?",
        ),
        ("Yes", "Oui"),
        ("No, cells hold each other up in pairs", "Non, les cellules se soutiennent deux par deux"),
        true=0,
    )
    s.give(board=False)
    s.explain(
        "To prove a yes, one example is enough. To prove a no would take an argument.",
        "Pour prouver que oui, un exemple suffit. Pour prouver que non, il faudrait un "
        "raisonnement.",
    )
    s.ask(
        "challenge-still-5",
        Build("still", cells=(5, 5), example=classic("Boat")),
        "Settle it: look for a still life of 5 cells.",
        "Tranchez : cherchez une structure stable de 5 cellules.",
    )
    s.hint(
        "Draw a diamond of 4 cells around an empty one, and add a cell to it.",
        "Dessinez un losange de 4 cellules autour d’une case vide, et ajoutez-lui une cellule.",
    )
    s.explain(
        "It is the boat: a tub with one corner filled in. There is no other.",
        "C’est le bateau : un baquet dont un coin est rempli. Il n’y en a pas d’autre.",
    )

    s.chapter("** Mission impossible", "** Mission impossible")
    s.ask(
        "challenge-why",
        Write(),
        "Why is there no still life of 2 cells?",
        "Pourquoi n’existe-t-il pas de structure stable de 2 cellules ?",
    )
    s.explain(
        "Wherever they are, each has at most 1 live neighbour, and it takes 2 to survive.",
        "Où qu’on les place, chacune a au plus 1 voisine vivante, et il en faut 2 pour survivre.",
    )
    s.mistake(
        "“I tried and it does not work.” Ask for a reason that covers every position.",
        "« J’ai essayé, ça ne marche pas. » Demandez une raison qui vaille pour toutes les "
        "positions.",
    )

    s.part(14, "what comes back, and going back", "ce qui revient, et remonter le temps")
    s.chapter("* Tick, tock", "* Tic, tac", small, speed=2)
    s.ask(
        "challenge-blink",
        Build("oscillator", 2, example=classic("Blinker")),
        "Find a pattern that comes back every other generation.",
        "Trouvez un motif qui revient une génération sur deux.",
    )
    s.explain(
        "Three cells in a row are enough: the blinker is the smallest oscillator.",
        "Trois cellules alignées suffisent : le clignotant est le plus petit oscillateur.",
    )

    s.chapter("** Winking", "** Un clin d’œil", small, speed=2)
    s.ask(
        "challenge-blink-8",
        Build("oscillator", 2, (8, 8), example=classic("Beacon")),
        "Now find one that has 8 cells when you draw it.",
        "Trouvez-en maintenant un qui a 8 cellules quand vous le dessinez.",
    )
    s.hint(
        "Two still lifes can disturb each other just a little.",
        "Deux structures stables peuvent se gêner un tout petit peu.",
    )
    s.explain(
        "Two blocks that touch by a corner make the beacon: those corners die, then are born "
        "again. A blinker far from a boat also has 3 + 5 cells!",
        "Deux blocs qui se touchent par un coin font la balise : ces coins meurent, puis "
        "renaissent. Un clignotant loin d’un bateau fait aussi 3 + 5 cellules !",
    )

    block, beehive = centred("Block", 8, 6), centred("Beehive", 10, 7)
    s.chapter("** Back in time", "** Remonter le temps", block)
    s.ask(
        "challenge-parent",
        Build(cells=(3, 3), becomes=block, example=drawn("2$3b2o$3bo", "Life:P8,6")),
        "Find 3 cells that become this block in one generation.",
        "Trouvez 3 cellules qui deviennent ce bloc en une génération.",
    )
    s.hint(
        "It takes just one birth, if nothing dies.", "Une seule naissance suffit, si rien ne meurt."
    )
    s.explain(
        "Take any corner off the block: it has 3 neighbours, so it is born again.",
        "Ôtez n’importe quel coin du bloc : il a 3 voisines, donc il renaît.",
    )

    s.chapter("** Further back", "** Encore plus loin", beehive)
    s.ask(
        "challenge-grandparent",
        Build(cells=(4, 4), becomes=beehive, steps=2, example=drawn("3$3b4o", "Life:P10,7")),
        "Find 4 cells that become this beehive in 2 generations.",
        "Trouvez 4 cellules qui deviennent cette ruche en 2 générations.",
    )
    s.hint(
        "Just before the beehive, there may have been a full rectangle of 6 cells.",
        "Juste avant la ruche, il peut y avoir eu un rectangle plein de 6 cellules.",
    )
    s.explain(
        "A row of 4 loses its ends and thickens into a rectangle, which hollows out into a "
        "beehive.",
        "Une ligne de 4 perd ses bouts et s’épaissit en un rectangle, qui se creuse en ruche.",
    )
    s.mistake(
        "the right beehive in the wrong place: shift the drawing.",
        "la bonne ruche au mauvais endroit : il suffit de décaler le dessin.",
    )

    s.part(
        9, "for the quickest, on the endless board", "pour les plus rapides, sur la grille infinie"
    )
    s.chapter("*** The traveller", "*** Le voyageur", plane, speed=8, view=_OPEN)
    s.ask(
        "challenge-ship",
        Build("spaceship", example=classic("Glider")),
        "Find a pattern that travels.",
        "Trouvez un motif qui voyage.",
    )
    s.hint(
        "Five cells in a square of 3 by 3: a full row, one cell above its end, and one more.",
        "Cinq cellules dans un carré de 3 sur 3 : une ligne pleine, une cellule au-dessus de son "
        "bout, et encore une.",
    )
    s.explain(
        "The glider is the smallest spaceship: it moves one square diagonally every 4 generations.",
        "Le planeur est le plus petit vaisseau : il avance d’une case en diagonale toutes les 4 "
        "générations.",
    )

    s.chapter("*** The long goodbye", "*** De longs adieux", plane, speed=8, view=_OPEN)
    s.ask(
        "challenge-slow-death",
        Build("extinct", lifetime=(10, NO_LIMIT), example=drawn("6o")),
        "Find a pattern that holds out for 10 generations or more, then vanishes.",
        "Trouvez un motif qui résiste au moins 10 générations, puis disparaît.",
    )
    s.hint(
        "Try rows of several lengths. Or think of a fuse: the longer it is, the longer it burns.",
        "Essayez des lignes de plusieurs longueurs. Ou pensez à une mèche : plus elle est longue, "
        "plus elle dure.",
    )
    s.explain(
        "A row of 6 vanishes at generation 12. A diagonal loses 2 cells a generation: with 20 "
        "cells it lasts 10.",
        "Une ligne de 6 disparaît à la génération 12. Une diagonale perd 2 cellules par "
        "génération : avec 20 cellules, elle en dure 10.",
    )

    s.chapter("*** The centenarian", "*** Le centenaire", plane, speed=8, view=_OPEN)
    s.ask(
        "challenge-100",
        Build(cells=(5, 5), lifetime=(100, NO_LIMIT), example=classic("R-pentomino")),
        "Find 5 cells that live 100 generations before settling.",
        "Trouvez 5 cellules qui vivent 100 générations avant de se stabiliser.",
    )
    s.hint(
        "Join them by their sides, in a square of 3 by 3, with no symmetry.",
        "Accolez-les par leurs côtés, dans un carré de 3 sur 3, sans aucune symétrie.",
    )
    s.explain(
        "The R-pentomino stays restless for 1,103 generations.",
        "Le pentomino R s’agite pendant 1 103 générations.",
    )

    s.part(3, "sharing methods", "mise en commun des méthodes")
    s.chapter("Your method", "Votre méthode")
    s.ask(
        "challenge-method",
        Write(),
        "What advice would you give to someone who is stuck on a challenge?",
        "Quel conseil donneriez-vous à quelqu’un qui bloque sur un défi ?",
    )
    s.give(points=0)
    s.explain(
        "Start from a pattern that you know, change one cell at a time, and look at the first "
        "cell that goes wrong.",
        "Partir d’un motif connu, ne changer qu’une cellule à la fois, et regarder la première "
        "cellule qui pose problème.",
    )
    s.learnt(
        "A failed try shows what to change.\n"
        "One example proves that something is possible.\n"
        "To prove that it is impossible, tries are never enough: it takes an argument.",
        "Un essai raté montre ce qu’il faut changer.\n"
        "Un exemple prouve qu’une chose est possible.\n"
        "Pour prouver qu’elle est impossible, des essais ne suffisent pas : il faut un "
        "raisonnement.",
    )


LESSON = BuiltIn(("challenges", "défis"), ("Challenges", "Défis"), _write, Place(9))
