"""The rules of the game. The first five chapters stand alone, as a first ten minutes."""

from __future__ import annotations

from jeuvie.content.lessons.writing import FROM_11, BuiltIn, Script, centred, drawn
from jeuvie.model.lesson.chapter import Overlay, Place
from jeuvie.model.lesson.tasks.build import Build
from jeuvie.model.lesson.tasks.give_number import GiveNumber
from jeuvie.model.lesson.tasks.predict import Predict
from jeuvie.model.lesson.tasks.write import Write
from jeuvie.model.life.boards.surface import new_board


def _write(s: Script) -> None:
    s.about(
        FROM_11,
        (
            "Apply a rule to every cell of a grid, without forgetting one",
            "Appliquer une règle à toutes les cases d’une grille, sans en oublier",
        ),
        (
            "Understand why all the cells change at the same time",
            "Comprendre pourquoi toutes les cellules changent en même temps",
        ),
        (
            "Make a guess, then put it to the test",
            "Faire une hypothèse, puis la mettre à l’épreuve",
        ),
        programme=(
            "French cycle 4 (2015), mathematics and technology: following an algorithm; "
            "conjecture and test.",
            "Cycle 4 (2015), mathématiques et technologie : exécuter un algorithme ; conjecturer, "
            "tester.",
        ),
        preparation=(
            "Nothing to know beforehand. Project chapters 1 to 5, which are enough for a first "
            "ten minutes, then let pupils work in pairs. Squared paper and counters of two "
            "colours help: one colour for now, one for the next generation.",
            "Aucun prérequis. Projetez les chapitres 1 à 5, qui suffisent pour une découverte en "
            "dix minutes, puis laissez travailler par deux. Du papier quadrillé et des jetons de "
            "deux couleurs aident : une couleur pour le présent, l’autre pour la génération "
            "suivante.",
        ),
    )

    s.part(10, "the four rules, all together", "les quatre règles, en classe entière")
    s.chapter("Loneliness", "Solitude", drawn("2$2b2o2bo", "Life:P9,5"), Overlay.COUNTS)
    s.say(
        "Each square is a cell: alive if it is filled, dead if it is empty. It has 8 neighbours, "
        "and its digit counts the live ones. One turn of the game is a generation.",
        "Chaque case est une cellule : vivante si elle est pleine, morte si elle est vide. Elle a "
        "8 voisines, et son chiffre compte celles qui sont vivantes. Un tour de jeu s’appelle une "
        "génération.",
    )
    s.ring(5, 1, 3, 3, ("8 neighbours", "8 voisines"))
    s.teacher(
        "Say that this game, which John Conway invented in 1970, has no player: you place the "
        "cells, and the rules do the rest.",
        "Annoncez que ce jeu, inventé par John Conway en 1970, n’a pas de joueur : on pose les "
        "cellules, et les règles font le reste.",
    )
    s.at(1)
    s.say(
        "All gone. A live cell with 0 or 1 live neighbour dies of loneliness.",
        "Plus rien. Une cellule vivante qui a 0 ou 1 voisine vivante meurt de solitude.",
    )

    s.chapter("Survival", "Survie", drawn("$6bo$b2o2bobo$b2o3bo", "Life:P9,5"), Overlay.COUNTS)
    s.say(
        "Here every live cell has 2 or 3 live neighbours.",
        "Ici, chaque cellule vivante a 2 ou 3 voisines vivantes.",
    )
    s.at(1)
    s.say(
        "Nothing has changed: with 2 or 3 live neighbours, a cell survives.",
        "Rien n’a changé : avec 2 ou 3 voisines vivantes, une cellule survit.",
    )

    s.chapter("Birth", "Naissance", drawn("2$3b2o$3bo", "Life:P8,6"), Overlay.COUNTS, Overlay.FATES)
    s.say(
        "One dead cell has exactly 3 live neighbours: it is marked +.",
        "Une cellule morte a exactement 3 voisines vivantes : elle porte un +.",
    )
    s.at(1)
    s.say(
        "It is born. A dead cell comes to life with exactly 3 live neighbours.",
        "Elle est née. Une cellule morte prend vie quand elle a exactement 3 voisines vivantes.",
    )
    s.ring(4, 3)

    s.chapter(
        "Overcrowding",
        "Surpopulation",
        drawn("2$4bo$3b3o$4bo", "Life:P9,7"),
        Overlay.COUNTS,
        Overlay.FATES,
    )
    s.say(
        "The middle cell has 4 live neighbours. From 4 on, a cell dies of overcrowding: it is "
        "marked ×.",
        "La cellule du milieu a 4 voisines vivantes. À partir de 4, une cellule meurt de "
        "surpopulation : elle porte un ×.",
    )
    s.ring(4, 3)
    s.at(1)
    s.say(
        "The middle died and the 4 corners were born. All the cells change at the same time: we "
        "count first, and change afterwards.",
        "Le milieu est mort et les 4 coins sont nés. Toutes les cellules changent en même temps : "
        "on compte d’abord, on change ensuite.",
    )
    s.teacher(
        "Leave this on the blackboard: born with 3, survives with 2 or 3.",
        "Laissez au tableau : on naît avec 3, on survit avec 2 ou 3.",
    )

    s.chapter("Your turn", "À vous de jouer", centred("Blinker", 9, 7))
    s.choose(
        "rules-end",
        ("What will become of the ringed cell?", "Que va devenir la cellule entourée ?"),
        ("It survives", "Elle survit"),
        ("It dies of loneliness", "Elle meurt de solitude"),
        ("It dies of overcrowding", "Elle meurt de surpopulation"),
        right=1,
    )
    s.ring(3, 3)
    s.hint(
        "Count the live cells among the 8 that touch it.",
        "Comptez les cellules vivantes parmi les 8 qui la touchent.",
    )
    s.explain(
        "Only the middle cell touches it. With 1 live neighbour, it dies of loneliness.",
        "Seule la cellule du milieu la touche. Avec 1 voisine vivante, elle meurt de solitude.",
    )
    s.mistake(
        "counting the cell itself, or the one at the far end.",
        "compter la cellule elle-même, ou celle de l’autre bout.",
    )
    s.ask(
        "rules-blinker",
        Predict(),
        "Draw the next generation of these 3 cells.",
        "Dessinez la génération suivante de ces 3 cellules.",
    )
    s.hint(
        "Look at the dead cells too: two of them touch all three live ones.",
        "Regardez aussi les cellules mortes : deux d’entre elles touchent les trois vivantes.",
    )
    s.explain(
        "The ends die and the middle survives. Two cells are born, above and below it: the row "
        "has stood up.",
        "Les bouts meurent et le milieu survit. Deux cellules naissent, au-dessus et au-dessous : "
        "la ligne s’est mise debout.",
    )
    s.mistake(
        "drawing the births, and forgetting the survivor.",
        "dessiner les naissances, et oublier la survivante.",
    )
    s.at(2)
    s.reveal(
        "After 2 generations the row is back: this is the blinker. You now know all the rules.",
        "Après 2 générations, la ligne est de retour : c’est le clignotant. Vous connaissez "
        "maintenant toutes les règles.",
    )
    s.ask(
        "rules-middle",
        Write(),
        "Why does the middle cell never die?",
        "Pourquoi la cellule du milieu ne meurt-elle jamais ?",
    )
    s.ring(4, 3)
    s.explain(
        "At every generation it has exactly 2 live neighbours, though never the same two twice "
        "running.",
        "À chaque génération, elle a exactement 2 voisines vivantes, même si ce ne sont jamais "
        "les mêmes deux fois de suite.",
    )

    s.part(14, "three traps, in pairs", "trois pièges, par deux")
    s.chapter("On the slant", "En biais", drawn("2$3bo$4bo$5bo", "Life:P9,7"))
    s.ask(
        "rules-slant",
        GiveNumber(1),
        "Three cells in a row again, but on the slant. How many cells will be alive at the next "
        "generation?",
        "Encore trois cellules alignées, mais en biais. Combien de cellules seront vivantes à la "
        "génération suivante ?",
    )
    s.hint(
        "Cells that touch by a corner are neighbours. Does any dead cell touch all three?",
        "Se toucher par un coin, c’est être voisines. Une cellule morte touche-t-elle les trois à "
        "la fois ?",
    )
    s.explain(
        "The middle has 2 neighbours, by its corners: it survives. No dead cell touches all "
        "three, so none is born.",
        "Le milieu a 2 voisines, par les coins : il survit. Aucune cellule morte ne touche les "
        "trois, donc aucune ne naît.",
    )
    s.mistake(
        "0, from forgetting the corners; 3, from expecting a blinker.",
        "0, en oubliant les coins ; 3, en s’attendant à un clignotant.",
    )
    s.at(1)
    s.reveal("One cell is left, and not for long.", "Il reste une cellule, et pas pour longtemps.")

    s.chapter("Find the mistake", "Cherchez l’erreur", centred("Blinker", 9, 7))
    s.choose(
        "rules-together",
        (
            "Someone says: “The left cell dies, so I rub it out. Now the middle one has a single "
            "neighbour, so it dies too.” What is wrong?",
            "Quelqu’un dit : « La cellule de gauche meurt, je la gomme. Celle du milieu n’a plus "
            "qu’une voisine, donc elle meurt aussi. » Où est l’erreur ?",
        ),
        ("They should have begun with the right cell", "Il fallait commencer par celle de droite"),
        (
            "A single neighbour is enough for a cell to survive",
            "Une seule voisine suffit pour qu’une cellule survive",
        ),
        ("They should have counted everything first", "Il fallait tout compter avant de gommer"),
        right=2,
    )
    s.explain(
        "A cell that is about to die still counts as a neighbour, and one that is about to be "
        "born does not count yet. On paper, use two grids.",
        "Une cellule qui va mourir compte encore comme voisine, et une cellule qui va naître ne "
        "compte pas encore. Sur papier, il faut deux grilles.",
    )
    s.teacher(
        "Act it out: three pupils stand in a row, count their neighbours, and sit down only when "
        "you clap.",
        "Faites-le jouer : trois élèves debout côte à côte comptent leurs voisins, et ne "
        "s’assoient qu’à votre signal.",
    )

    s.chapter("The chocolate bar", "La tablette de chocolat", drawn("3$3b3o$3b3o", "Life:P9,8"))
    s.ask(
        "rules-bar",
        Predict(),
        "This time all four rules may be needed. Draw the next generation.",
        "Cette fois, il faut penser à toutes les règles. Dessinez la génération suivante.",
    )
    s.hint(
        "Count for one corner and for one middle cell: the others are alike. Then walk round the "
        "outside.",
        "Comptez pour un coin et pour une cellule du milieu : les autres sont pareilles. Puis "
        "faites le tour par l’extérieur.",
    )
    s.explain(
        "The 4 corners have 3 neighbours and survive. The 2 middle cells have 5 and die. One cell "
        "is born above, and one below.",
        "Les 4 coins ont 3 voisines et survivent. Les 2 cellules du milieu en ont 5 et meurent. "
        "Une cellule naît en haut, une autre en bas.",
    )
    s.mistake(
        "births on the short sides, where a dead cell has only 2 neighbours.",
        "des naissances sur les petits côtés, où une cellule morte n’a que 2 voisines.",
    )
    s.at(1)
    s.reveal(
        "This is the beehive. It will never change again.",
        "Voici la ruche. Elle ne changera plus jamais.",
    )

    s.part(6, "a vote, and a surprise", "un vote, et une surprise")
    s.chapter("A row of five", "Une ligne de cinq", drawn("6$6b5o", "Life:P17,13"), speed=2)
    s.say(
        "A row of 3 blinks. Here is a row of 5.", "Une ligne de 3 clignote. Voici une ligne de 5."
    )
    s.at(6)
    s.say(
        "After 6 generations, it has become 4 blinkers.",
        "Après 6 générations, elle est devenue 4 clignotants.",
    )

    s.chapter("A row of six", "Une ligne de six", drawn("6$6b6o", "Life:P18,13"), speed=2)
    s.guess(
        "rules-six",
        (
            "One more cell. What do you think a row of 6 will become?",
            "Une cellule de plus. À votre avis, que va devenir une ligne de 6 ?",
        ),
        ("Even more blinkers", "Encore plus de clignotants"),
        ("A shape that keeps still", "Une forme qui ne bouge plus"),
        ("Nothing at all", "Plus rien du tout"),
        true=2,
    )
    s.explain(
        "A guess is never marked: its job is to be tested. Let us see.",
        "Une hypothèse n’est jamais notée : elle est faite pour être testée. Voyons cela.",
    )
    s.teacher(
        "Take a show of hands first. Most will vote for more blinkers.",
        "Faites d’abord voter à main levée. Attendez-vous à une majorité pour les clignotants.",
    )
    s.at(12)
    s.reveal(
        "At generation 12, nothing is left! Knowing the rules is not enough to guess the end: you "
        "have to play.",
        "À la génération 12, il ne reste rien ! Connaître les règles ne suffit pas pour deviner "
        "la fin : il faut jouer.",
    )

    s.part(11, "two things to invent", "deux motifs à inventer")
    s.chapter("All at one stroke", "D’un seul coup", new_board(11, 8), Overlay.COUNTS)
    s.ask(
        "rules-wipe",
        Build("extinct", cells=(6, 6), lifetime=(1, 1), example=drawn("2ob2o3$2o")),
        "Place 6 cells so that the board is empty at the very next generation.",
        "Placez 6 cellules pour que la grille soit vide dès la génération suivante.",
    )
    s.hint(
        "They must all die, and none must be born: no dead cell may touch exactly 3.",
        "Toutes doivent mourir, et aucune ne doit naître : aucune cellule morte ne doit en "
        "toucher exactement 3.",
    )
    s.explain(
        "Cells that are alone or in pairs die of loneliness. Keep them far enough apart, and "
        "nothing is born between them.",
        "Seules ou par deux, les cellules meurent de solitude. Assez espacées, elles ne font rien "
        "naître entre elles.",
    )

    domino = drawn("o$o")
    s.chapter("Backwards", "À l’envers", drawn("2$4bo$4bo", "Life:P9,7"), Overlay.COUNTS)
    s.ask(
        "rules-domino",
        Build(cells=(3, 3), becomes=domino, example=drawn("obo$bo")),
        "Here is the next generation: an upright domino. Find 3 cells that it could have come "
        "from.",
        "Voici la génération suivante : un domino debout. Retrouvez 3 cellules dont il peut venir.",
    )
    s.hint(
        "One half of the domino may be a survivor, and the other a birth. Try the shape of a "
        "letter.",
        "Une moitié du domino peut être une survivante, et l’autre une naissance. Essayez la "
        "forme d’une lettre.",
    )
    s.explain(
        "A small V will do: its tips die, its point survives, and a cell is born between the "
        "tips. There are other answers.",
        "Un petit V convient : ses deux bouts meurent, sa pointe survit, et une cellule naît "
        "entre les bouts. Il y a d’autres réponses.",
    )
    s.teacher(
        "Compare the answers: a board has one future, but may have several pasts.",
        "Comparez les réponses : une grille a un seul avenir, mais peut avoir plusieurs passés.",
    )

    s.part(4, "summing up", "bilan")
    s.chapter("In your own words", "Avec vos mots")
    s.ask(
        "rules-own-words",
        Write(),
        "Explain the game to someone who was absent, in as few words as you can.",
        "Expliquez le jeu à quelqu’un qui était absent, avec le moins de mots possible.",
    )
    s.explain(
        "Count each cell’s live neighbours. With 3 it will be alive, with 2 it stays as it is, "
        "and otherwise it will be dead. Then change them all together.",
        "On compte les voisines vivantes de chaque cellule. Avec 3, elle sera vivante ; avec 2, "
        "elle reste comme elle est ; sinon, elle sera morte. Puis on les change toutes ensemble.",
    )
    s.learnt(
        "A cell is born with exactly 3 live neighbours, and survives with 2 or 3.\n"
        "We count everywhere first, and change afterwards.\n"
        "Very simple rules can give results that nobody would guess.",
        "Une cellule naît avec exactement 3 voisines vivantes, et survit avec 2 ou 3.\n"
        "On compte d’abord partout, on change ensuite.\n"
        "Des règles très simples peuvent donner des résultats que personne ne devinerait.",
    )


LESSON = BuiltIn(
    ("rules", "règles"), ("The rules of the game", "Les règles du jeu"), _write, Place(3)
)
