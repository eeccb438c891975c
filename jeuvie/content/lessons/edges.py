"""Edges and the torus."""

from __future__ import annotations

from jeuvie.content.lessons.writing import FROM_11, BuiltIn, Script, drawn
from jeuvie.model.lesson.chapter import Overlay, Place
from jeuvie.model.lesson.tasks.build import Build
from jeuvie.model.lesson.tasks.give_number import GiveNumber
from jeuvie.model.lesson.tasks.predict import Predict
from jeuvie.model.lesson.tasks.write import Write


def _write(s: Script) -> None:
    s.about(
        FROM_11,
        (
            "See that what happens at the edges is a choice, with consequences",
            "Voir que le sort des bords est un choix, qui a des conséquences",
        ),
        ("Find one’s way on a torus", "Se repérer sur un tore"),
        ("Solve a problem with common multiples", "Résoudre un problème de multiples communs"),
        programme=(
            "French cycle 4 (2015), mathematics: coordinates, division with remainder, multiples.",
            "Cycle 4 (2015), mathématiques : repérage, division euclidienne, multiples.",
        ),
        preparation=(
            "Pupils know the rules and have met the glider. Bring a sheet of squared paper to "
            "roll into a tube, and if you can a rubber ring.",
            "Les élèves connaissent les règles et ont déjà vu le planeur. Apportez une feuille "
            "quadrillée à rouler en tube et, si possible, une bouée.",
        ),
    )

    s.part(14, "a world with walls", "un monde avec des murs")
    s.chapter("A full house", "Salle comble", drawn("7o$7o$7o$7o$7o", "Life:P7,5"))
    s.say(
        "A board has to stop somewhere. The simplest choice is dead edges: beyond them, nothing "
        "ever lives.",
        "Une grille doit bien s’arrêter quelque part. Le plus simple, ce sont les bords morts : "
        "au-delà, rien ne vit jamais.",
    )
    s.ask(
        "edges-survivors",
        GiveNumber(4),
        "Here every cell is alive. How many will survive?",
        "Ici, toutes les cellules sont vivantes. Combien vont survivre ?",
    )
    s.ring(0, 0)
    s.ring(3, 0)
    s.ring(3, 2)
    s.hint(
        "Count the neighbours of the three ringed cells.",
        "Comptez les voisines des trois cellules entourées.",
    )
    s.explain(
        "A cell has 8 neighbours inside, 5 along a side, and 3 in a corner. Only the 4 corners "
        "escape overcrowding.",
        "Une cellule a 8 voisines à l’intérieur, 5 le long d’un côté, et 3 dans un coin. Seuls "
        "les 4 coins échappent à la surpopulation.",
    )
    s.mistake(
        "0, from giving 8 neighbours to every cell.",
        "0, en donnant 8 voisines à toutes les cellules.",
    )
    s.at(1)
    s.reveal(
        "The rule is the same for all, but the place is not.",
        "La règle est la même pour toutes, mais pas la place.",
    )

    s.chapter("Against the ceiling", "Contre le plafond", drawn("2b3o", "Life:P7,5"))
    s.ask(
        "edges-ceiling",
        Predict(),
        "In the open, this blinker would live for ever. Draw its next generation here, against a "
        "dead edge.",
        "Loin des bords, ce clignotant vivrait toujours. Dessinez sa génération suivante ici, "
        "contre un bord mort.",
    )
    s.explain(
        "The middle survives and a cell is born under it. The one that should be born above has "
        "nowhere to be.",
        "Le milieu survit et une cellule naît dessous. Celle qui devrait naître au-dessus n’a pas "
        "de case.",
    )
    s.mistake(
        "pushing the blinker down, to make it fit.",
        "décaler le clignotant vers le bas, pour le faire tenir.",
    )
    s.at(2)
    s.reveal(
        "Two cells cannot live alone: the edge has killed the blinker.",
        "Deux cellules ne peuvent pas vivre seules : le bord a tué le clignotant.",
    )

    s.chapter("Into the wall", "Droit dans le mur", drawn("bo$2bo$3o", "Life:P8,8"), speed=4)
    s.guess(
        "edges-wall",
        (
            "This glider is heading for the corner. What do you think will happen to it?",
            "Ce planeur fonce vers le coin. À votre avis, que va-t-il lui arriver ?",
        ),
        ("It bounces back", "Il rebondit"),
        ("It leaves the board", "Il sort de la grille"),
        ("It turns into something else", "Il se change en autre chose"),
        true=2,
    )
    s.arrow((3, 3), (6, 6))
    s.explain(
        "A glider moves by making cells be born in front of it. Watch what happens when it no "
        "longer can.",
        "Un planeur avance en faisant naître des cellules devant lui. Regardez ce qui se passe "
        "quand il ne le peut plus.",
    )
    s.at(23)
    s.reveal(
        "At generation 23 it has crumpled into a block, and so it will stay.",
        "À la génération 23, il s’est écrasé en un bloc, et il le restera.",
    )

    s.part(13, "a world with no edge", "un monde sans bord")
    s.chapter("Gluing the edges", "Recoller les bords", drawn("2b3o", "Life:T7,5"))
    s.say(
        "Glue the right edge to the left: you get a tube. Glue the top to the bottom as well: you "
        "get a rubber ring, called a torus. What leaves by one side comes in by the opposite one.",
        "Collez le bord droit au bord gauche : voilà un tube. Collez aussi le haut au bas : voilà "
        "une bouée, qu’on appelle un tore. Ce qui sort d’un côté rentre par le côté opposé.",
    )
    s.teacher(
        "Roll the sheet. Ask which video games work like this.",
        "Roulez la feuille. Demandez quels jeux vidéo fonctionnent ainsi.",
    )
    s.ask(
        "edges-seam",
        Predict(),
        "The same blinker, on a torus. Draw its next generation.",
        "Le même clignotant, sur un tore. Dessinez sa génération suivante.",
    )
    s.hint(
        "The row above the top one is the bottom row.",
        "La ligne au-dessus de la première, c’est la dernière.",
    )
    s.explain(
        "It stands up as usual, and its top cell is in the bottom row. It only looks cut because "
        "we have laid the torus flat.",
        "Il se met debout comme d’habitude, et sa cellule du haut est dans la dernière ligne. Il "
        "ne semble coupé que parce qu’on a mis le tore à plat.",
    )
    s.at(2)
    s.reveal("This time it lives on.", "Cette fois, il s’en sort.")

    s.chapter("The four corners", "Les quatre coins", drawn("o5bo4$o5bo", "Life:T7,5"))
    s.choose(
        "edges-corners",
        (
            "Four cells, one in each corner of a torus. What will become of them?",
            "Quatre cellules, une dans chaque coin d’un tore. Que vont-elles devenir ?",
        ),
        ("They die of loneliness", "Elles meurent de solitude"),
        ("They survive, with 2 neighbours each", "Elles survivent, avec 2 voisines chacune"),
        ("They survive, with 3 neighbours each", "Elles survivent, avec 3 voisines chacune"),
        right=2,
    )
    s.hint(
        "From the top left corner, take a step left; a step up; then both at once.",
        "Depuis le coin en haut à gauche, faites un pas à gauche ; un pas vers le haut ; puis les "
        "deux à la fois.",
    )
    s.explain(
        "Once the edges are glued, the four corners all touch: it is a block! On a torus, every "
        "cell has 8 neighbours.",
        "Une fois les bords recollés, les quatre coins se touchent tous : c’est un bloc ! Sur un "
        "tore, chaque cellule a 8 voisines.",
    )
    s.mistake(
        "2 neighbours, from forgetting the diagonal.", "2 voisines, en oubliant la diagonale."
    )

    s.chapter(
        "Where does it land?", "Où arrive-t-on ?", drawn("2$5bo", "Life:T8,6"), Overlay.AXES_XY
    )
    s.ask(
        "edges-remainder",
        GiveNumber(1),
        "The columns of this torus go from 0 to 7. You start in column 5 and take 100 steps to "
        "the right. In which column do you end?",
        "Les colonnes de ce tore vont de 0 à 7. Vous partez de la colonne 5 et faites 100 pas "
        "vers la droite. Dans quelle colonne arrivez-vous ?",
    )
    s.hint(
        "Every 8 steps you are back where you were. How many steps are left after the last full "
        "turn?",
        "Tous les 8 pas, vous revenez au même endroit. Combien de pas reste-t-il après le dernier "
        "tour complet ?",
    )
    s.explain(
        "100 = 12 × 8 + 4: twelve turns for nothing, then 4 steps, to columns 6, 7, 0 and 1.",
        "100 = 12 × 8 + 4 : douze tours pour rien, puis 4 pas, vers les colonnes 6, 7, 0 et 1.",
    )
    s.mistake(
        "4, from forgetting the start; 9, from forgetting to come round.",
        "4, en oubliant le départ ; 9, en oubliant de refaire le tour.",
    )

    s.part(14, "two problems", "deux problèmes")
    s.chapter("Round the world", "Le tour du monde", drawn("bo$2bo$3o", "Life:T8,6"), speed=8)
    s.say(
        "This torus has 8 columns and 6 rows. Every 4 generations, the glider goes one square "
        "right and one down.",
        "Ce tore a 8 colonnes et 6 lignes. Toutes les 4 générations, le planeur avance d’une case "
        "à droite et d’une case en bas.",
    )
    s.at(24)
    s.ask(
        "edges-torus",
        GiveNumber(96),
        "At one square every 4 generations, it has gone round the 6 rows. At generation 24 it is "
        "back at the top, but has not gone round the 8 columns. At which generation will it first "
        "be exactly where it started?",
        "À raison d’une case toutes les 4 générations, il a fait le tour des 6 lignes : à la "
        "génération 24, il est revenu en haut. Mais il n’a pas fait le tour des 8 colonnes. À "
        "quelle génération sera-t-il pour la première fois exactement à son point de départ ?",
    )
    s.hint(
        "It is in the right rows every 6 squares, and in the right columns every 8. Then turn "
        "squares into generations.",
        "Il retrouve ses lignes toutes les 6 cases, et ses colonnes toutes les 8. Convertissez "
        "ensuite les cases en générations.",
    )
    s.explain(
        "The smallest multiple of both 6 and 8 is 24. For 24 squares it needs 24 × 4 = 96 "
        "generations.",
        "Le plus petit multiple commun à 6 et à 8 est 24. Pour 24 cases, il lui faut 24 × 4 = 96 "
        "générations.",
    )
    s.mistake(
        "192, from 6 × 8 squares: it is a return, but the second.",
        "192, avec 6 × 8 cases : c’est bien un retour, mais le deuxième.",
    )
    s.at(96)
    s.reveal(
        "Home again, after 3 turns one way and 4 the other.",
        "De retour, après 3 tours dans un sens et 4 dans l’autre.",
    )

    stripes = drawn("7o2$7o2$7o", "Life:T7,6")
    s.chapter("Wallpaper", "Papier peint", stripes.cleared(), Overlay.COUNTS)
    s.ask(
        "edges-half",
        Build("still", cells=(21, 21), example=stripes),
        "This torus has 42 cells. Bring half of them to life, so that nothing ever changes.",
        "Ce tore a 42 cases. Rendez-en la moitié vivantes, de façon que rien ne change jamais.",
    )
    s.hint(
        "In a row that goes all the way round, each cell has 2 neighbours. What would stop the "
        "births beside it?",
        "Dans une ligne qui fait tout le tour, chaque cellule a 2 voisines. Qu’est-ce qui "
        "empêcherait les naissances à côté ?",
    )
    s.explain(
        "Fill every other row. Live cells have 2 neighbours and dead ones 6. With dead edges, the "
        "stripes would fray at their ends.",
        "Remplissez une ligne sur deux. Les vivantes ont 2 voisines et les mortes 6. Avec des "
        "bords morts, les rayures s’effilocheraient par les bouts.",
    )
    s.mistake(
        "a chessboard, where every cell has 4 neighbours; upright stripes, which do not join up "
        "over 7 columns.",
        "un damier, où chaque cellule a 4 voisines ; des rayures verticales, qui ne se raccordent "
        "pas sur 7 colonnes.",
    )

    s.part(4, "summing up", "bilan")
    s.chapter("Which is the true one?", "Lequel est le vrai ?")
    s.ask(
        "edges-infinite",
        Write(),
        "Conway imagined a board with no end. A torus has no edge either. What can happen to a "
        "glider on a torus that could not on an endless board?",
        "Conway imaginait une grille infinie. Un tore non plus n’a pas de bord. Que peut-il "
        "arriver à un planeur sur un tore, et jamais sur une grille infinie ?",
    )
    s.explain(
        "It can come back to its starting point, and hit from behind what it had left there. On "
        "an endless board it goes away for good.",
        "Il peut revenir à son point de départ, et percuter par-derrière ce qu’il y avait laissé. "
        "Sur une grille infinie, il s’éloigne pour toujours.",
    )
    s.learnt(
        "With dead edges, a cell has 8, 5 or 3 neighbours. On a torus it always has 8.\n"
        "The same start may end differently: a simulation must say which edges it uses.\n"
        "On a torus, a position is the remainder of a division.",
        "Avec des bords morts, une cellule a 8, 5 ou 3 voisines. Sur un tore, elle en a toujours "
        "8.\n"
        "Le même départ peut finir autrement : une simulation doit dire quels bords elle "
        "utilise.\n"
        "Sur un tore, une position est le reste d’une division.",
    )


LESSON = BuiltIn(
    ("edges", "bords"), ("Edges and the torus", "Les bords et le tore"), _write, Place(6, 26)
)
