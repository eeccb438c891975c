"""Still lifes, oscillators and spaceships."""

from __future__ import annotations

from jeuvie.content.lessons.writing import FROM_11, BuiltIn, Script, centred, classic, drawn, placed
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
            "Tell a still life, an oscillator and a spaceship apart",
            "Distinguer structure stable, oscillateur et vaisseau",
        ),
        ("Measure a period and a speed", "Mesurer une période et une vitesse"),
        (
            "Use multiples and proportion to predict without playing",
            "Prévoir sans jouer, grâce aux multiples et à la proportionnalité",
        ),
        programme=(
            "French cycle 4 (2015), mathematics: multiples, proportion, translations.",
            "Cycle 4 (2015), mathématiques : multiples, proportionnalité, translations.",
        ),
        preparation=(
            "Pupils know the rules (born with 3, survives with 2 or 3): write them on the "
            "blackboard. Draw three columns there too, and fill them with the patterns as the "
            "class meets them.",
            "Les élèves connaissent les règles (on naît avec 3, on survit avec 2 ou 3) : "
            "écrivez-les au tableau. Tracez-y aussi trois colonnes, à remplir avec les motifs "
            "rencontrés.",
        ),
    )

    s.part(7, "what keeps still", "ce qui ne bouge pas")
    s.chapter(
        "Still lifes",
        "Structures stables",
        drawn("2$7b2o4b2o$2b2o2bo2bo3bobo$2b2o3b2o5bo", "Life:P18,7"),
        Overlay.COUNTS,
    )
    s.say(
        "The block, the beehive and the boat. Look for a cell that is about to die, or to be born.",
        "Le bloc, la ruche et le bateau. Cherchez une cellule qui va mourir, ou une qui va naître.",
    )
    s.at(1)
    s.say(
        "There is none. A pattern that never changes is a still life.",
        "Il n’y en a aucune. Un motif qui ne change jamais est une structure stable.",
    )

    s.chapter(
        "Two impostors",
        "Deux imposteurs",
        drawn("3$2b2o4bo5b3o$2bo4bobo4bobo$8bo5b3o", "Life:P19,8"),
    )
    s.choose(
        "families-impostors",
        (
            "Only one of these three is a still life. Which?",
            "Un seul de ces trois motifs est stable. Lequel ?",
        ),
        ("The left one", "Celui de gauche"),
        ("The middle one", "Celui du milieu"),
        ("The right one", "Celui de droite"),
        right=1,
    )
    s.hint(
        "Two things must be checked: no death, and no birth.",
        "Il y a deux choses à vérifier : aucune mort, et aucune naissance.",
    )
    s.explain(
        "On the left nothing dies, but a cell is born in the hollow. On the right, the middle of "
        "each side has 4 neighbours. In the middle each cell has 2, and the centre has 4: too "
        "many for a birth.",
        "À gauche, rien ne meurt, mais une cellule naît dans le creux. À droite, le milieu de "
        "chaque côté a 4 voisines. Au milieu, chaque cellule en a 2, et le centre en a 4 : trop "
        "pour naître.",
    )
    s.mistake(
        "the left one, from checking the live cells alone.",
        "celui de gauche, en ne vérifiant que les cellules vivantes.",
    )
    s.at(1)
    s.reveal(
        "Only the middle one, the tub, has not moved.",
        "Seul celui du milieu, le baquet, n’a pas bougé.",
    )

    s.part(13, "what comes back", "ce qui revient")
    s.chapter("The toad", "Le crapaud", centred("Toad", 10, 8), Overlay.COUNTS)
    s.ask(
        "families-toad",
        Predict(),
        "These 6 cells will not keep still. Predict the next generation.",
        "Ces 6 cellules ne tiennent pas en place. Prédisez la génération suivante.",
    )
    s.hint(
        "Keep every 3, and the 2s that are alive already.",
        "Gardez tous les 3, et les 2 qui sont déjà vivants.",
    )
    s.explain(
        "The 4 middle cells die of overcrowding, the 2 ends survive, and 4 cells are born: the "
        "toad puffs up.",
        "Les 4 cellules du centre meurent de surpopulation, les 2 bouts survivent, et 4 cellules "
        "naissent : le crapaud se gonfle.",
    )
    s.at(2)
    s.reveal(
        "And it shrinks back, exactly as it was.", "Et il se dégonfle, exactement comme avant."
    )

    s.chapter("The pulsar", "Le pulsar", centred("Pulsar", 21, 17))
    s.say(
        "A pattern that comes back in the same place is an oscillator. Its period is the number "
        "of generations that it takes to come back for the first time. Watch this one.",
        "Un motif qui revient à la même place est un oscillateur. Sa période est le nombre de "
        "générations qu’il lui faut pour revenir la première fois. Observez celui-ci.",
    )
    s.at(6)
    s.ask(
        "families-pulsar",
        GiveNumber(3),
        "From generation 0 to 6, it had 48, 56, 72, 48, 56, 72 and 48 cells. What is its period?",
        "De la génération 0 à la 6, il a eu 48, 56, 72, 48, 56, 72 et 48 cellules. Quelle est sa "
        "période ?",
    )
    s.explain(
        "It was already back at generation 3. It comes back at 6, 9, 12 and every multiple of 3.",
        "Il était déjà revenu à la génération 3. Il revient à 6, 9, 12, et à tous les multiples "
        "de 3.",
    )
    s.mistake(
        "6, which is its second return; 4, from counting pictures and not steps.",
        "6, qui est son deuxième retour ; 4, en comptant les images au lieu des étapes.",
    )

    s.chapter(
        "Two clocks",
        "Deux horloges",
        placed(placed(new_board(29, 19), "Pulsar", 2, 3), "Figure eight", 20, 6),
        speed=4,
    )
    s.ask(
        "families-together",
        GiveNumber(24),
        "On the left is the pulsar, whose period you have just found. The other has period 8. "
        "After how many generations is the whole board back for the first time?",
        "À gauche, le pulsar, dont vous venez de trouver la période. L’autre a pour période 8. Au "
        "bout de combien de générations la grille entière revient-elle pour la première fois ?",
    )
    s.hint(
        "List the generations at which each one is back, and look for one that is in both lists.",
        "Écrivez les générations où chacun revient, et cherchez-en une qui soit dans les deux "
        "listes.",
    )
    s.explain(
        "It takes a multiple of both 3 and 8. Neither 8 nor 16 will do: the first is 24.",
        "Il faut un multiple à la fois de 3 et de 8. Ni 8 ni 16 ne conviennent : le premier est "
        "24.",
    )
    s.mistake(
        "11, from adding the periods. Ask the quick ones about periods 4 and 6, where multiplying "
        "fails too.",
        "11, en additionnant les périodes. Aux plus rapides, proposez les périodes 4 et 6, où "
        "multiplier ne marche pas non plus.",
    )
    s.at(24)
    s.reveal(
        "Generation 24: both are back together.", "Génération 24 : les voilà revenus ensemble."
    )

    s.part(12, "what travels", "ce qui voyage")
    s.chapter(
        "The glider", "Le planeur", drawn("$2bo$3bo$b3o", "Life:P14,10"), Overlay.AXES_XY, speed=2
    )
    s.guess(
        "families-travel",
        (
            "The rules speak of births and deaths, never of moving. Do you think that a pattern "
            "can cross the board all the same?",
            "Les règles parlent de naître et de mourir, jamais de bouger. À votre avis, un motif "
            "peut-il quand même traverser la grille ?",
        ),
        ("No, it can only spread or shrink", "Non, il peut seulement s’étaler ou rétrécir"),
        ("Yes, but it loses its shape", "Oui, mais il perd sa forme"),
        ("Yes, and it arrives whole", "Oui, et il arrive entier"),
        true=2,
    )
    s.explain(
        "Keep your eye on these 5 cells, and remember where they start.",
        "Ne quittez pas ces 5 cellules des yeux, et retenez d’où elles partent.",
    )
    s.at(4)
    s.ask(
        "families-glider",
        GiveNumber(5),
        "After 4 generations: the same shape, one square to the right and one down. It is a "
        "spaceship! At generation 20, how many squares will it have gone down in all?",
        "Après 4 générations : la même forme, une case plus à droite et une plus bas. C’est un "
        "vaisseau ! À la génération 20, de combien de cases sera-t-il descendu en tout ?",
    )
    s.explain(
        "One square every 4 generations, and 20 ÷ 4 = 5.",
        "Une case toutes les 4 générations, et 20 ÷ 4 = 5.",
    )
    s.at(20)
    s.reveal(
        "5 squares to the right and 5 down. Richard Guy spotted it while following the game by "
        "hand.",
        "5 cases à droite et 5 en bas. Richard Guy l’a repéré en suivant une partie à la main.",
    )
    s.arrow((2, 2), (6, 6))

    s.chapter(
        "Full speed",
        "À pleine vitesse",
        placed(new_board(28, 10), "Lightweight spaceship", 1, 3),
        Overlay.AXES_XY,
        speed=4,
    )
    s.say(
        "This spaceship flies straight. Note which column its nose is in.",
        "Ce vaisseau-ci vole tout droit. Notez dans quelle colonne est son nez.",
    )
    s.ring(5, 4, 1, 3)
    s.at(4)
    s.ask(
        "families-speed",
        GiveNumber(40),
        "Its nose was in column 5. Here it is 4 generations later. At which generation will its "
        "nose reach column 25, with this same shape?",
        "Son nez était en colonne 5. Le voici 4 générations plus tard. À quelle génération son "
        "nez sera-t-il en colonne 25, avec cette même forme ?",
    )
    s.hint(
        "How many columns has it gained in 4 generations? How many must it gain from its start, "
        "in column 5?",
        "Combien de colonnes a-t-il gagnées en 4 générations ? Combien doit-il en gagner depuis "
        "son départ, en colonne 5 ?",
    )
    s.explain(
        "It gains 2 columns in 4 generations, so 20 columns take 40. That is twice the glider’s "
        "speed.",
        "Il gagne 2 colonnes en 4 générations : pour 20 colonnes, il en faut 40. C’est deux fois "
        "la vitesse du planeur.",
    )
    s.mistake(
        "50, from forgetting that it starts in column 5.",
        "50, en oubliant qu’il part de la colonne 5.",
    )
    s.at(40)
    s.reveal("Right on time.", "Pile à l’heure.")

    s.chapter(
        "A collision",
        "Une collision",
        placed(placed(new_board(16, 14), "Glider", 1, 1), "Eater", 8, 8),
        speed=3,
    )
    s.guess(
        "families-crash",
        (
            "The glider is about to hit a still life. What will be left?",
            "Le planeur va heurter une structure stable. Que restera-t-il ?",
        ),
        ("Only debris", "Seulement des débris"),
        ("The glider, which bounces off", "Le planeur, qui rebondit"),
        ("The still life, without a scratch", "La structure stable, sans une égratignure"),
        true=2,
    )
    s.explain(
        "No formula tells the result of a collision. It has to be played.",
        "Aucune formule ne donne le résultat d’une collision. Il faut la jouer.",
    )
    s.at(18)
    s.reveal(
        "It has swallowed the glider, and mended itself! It is called the eater.",
        "Elle a avalé le planeur, puis s’est réparée ! On l’appelle le mangeur.",
    )

    s.part(9, "new specimens to find", "de nouveaux spécimens à trouver")
    s.chapter("For the collection", "Pour la collection", new_board(12, 9), Overlay.COUNTS, speed=2)
    s.ask(
        "families-still",
        Build("still", cells=(7, 8), example=classic("Loaf")),
        "Your turn to add a larger still life to the collection.",
        "À vous d’ajouter à la collection une structure stable plus grande.",
    )
    s.hint(
        "Start from the beehive, and make its ring a little wider.",
        "Partez de la ruche, et élargissez un peu son anneau.",
    )
    s.explain(
        "In a thin ring, each cell has 2 neighbours: the loaf has 7 cells, and the pond 8. Two "
        "blocks well apart will do as well.",
        "Dans un anneau fin, chaque cellule a 2 voisines : le pain a 7 cellules, et la mare 8. "
        "Deux blocs bien séparés conviennent aussi.",
    )
    s.teacher(
        "Accept two blocks, then ask for a pattern in one piece.",
        "Acceptez les deux blocs, puis demandez un motif d’un seul tenant.",
    )

    s.part(4, "summing up", "bilan")
    s.chapter("What is it that travels?", "Qu’est-ce qui voyage ?")
    s.ask(
        "families-wave",
        Write(),
        "In a stadium, a wave goes all the way round though nobody changes seats. How is a "
        "spaceship like it?",
        "Dans un stade, la ola fait tout le tour sans que personne ne change de place. En quoi un "
        "vaisseau lui ressemble-t-il ?",
    )
    s.explain(
        "No cell moves: some die at the back while others are born in front. Only the shape "
        "travels.",
        "Aucune cellule ne se déplace : certaines meurent à l’arrière pendant que d’autres "
        "naissent à l’avant. Seule la forme voyage.",
    )
    s.learnt(
        "A still life never changes.\n"
        "An oscillator comes back in the same place, and a spaceship comes back further on.\n"
        "Once we know a period, we can predict very far without playing.",
        "Une structure stable ne change jamais.\n"
        "Un oscillateur revient à la même place, un vaisseau revient plus loin.\n"
        "Quand on connaît une période, on peut prévoir très loin sans jouer.",
    )


LESSON = BuiltIn(
    ("families", "familles"),
    ("Still lifes, oscillators and spaceships", "Structures stables, oscillateurs et vaisseaux"),
    _write,
    Place(3),
)
