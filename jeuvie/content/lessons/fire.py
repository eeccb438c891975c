"""The forest fire and its threshold."""

from __future__ import annotations

from dataclasses import replace

from jeuvie.content.lessons.writing import BuiltIn, Script, drawn, sown
from jeuvie.model.lesson.chapter import Place
from jeuvie.model.lesson.tasks.give_number import GiveNumber
from jeuvie.model.lesson.tasks.write import Write
from jeuvie.model.life.analysis.plan import Plan
from jeuvie.model.life.boards.board import Board, Edges
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.rules.rule import Rule
from jeuvie.model.life.rules.sentences import FIRE, Condition, Sentence, Sentences

_BY_CORNERS = replace(
    FIRE, neighbours=8, sentences=(Sentence(1, 2, Condition(2, 1, 8)), Sentence(2, 3))
)
_DENSITIES = Plan(("density=40..80:2",), "end:3", trials=5, generations=600)


def _forest(width: int, height: int, density: int, rule: Sentences = FIRE) -> Board:
    return sown(new_board(width, height, Edges.DEAD, Rule.of(rule)), density, "pine")


def _write(s: Script) -> None:
    s.about(
        ("Maths and science, from age 14", "Maths et SVT, dès la 3e"),
        (
            "Discover a threshold, where proportion was expected",
            "Découvrir un effet de seuil, là où l’on attendait de la proportionnalité",
        ),
        (
            "Read the chart of an experiment with repeated trials",
            "Lire le graphique d’une expérience à essais répétés",
        ),
        (
            "Say what a model shows, and what it leaves out",
            "Dire ce qu’un modèle montre, et ce qu’il laisse de côté",
        ),
        programme=(
            "French cycle 4 (2015) and Seconde (2019): percentages, simulation; natural hazards "
            "and their prevention.",
            "Cycle 4 (2015) et Seconde (2019) : pourcentages, simulation ; risques naturels et "
            "prévention.",
        ),
        preparation=(
            "No need to know the Game of Life. Have calculators at hand. An aerial photograph of "
            "a firebreak makes a good opening: why cut trees down to save a forest?",
            "Inutile de connaître le jeu de la vie. Prévoyez les calculatrices. Une photo "
            "aérienne de pare-feu fait une bonne accroche : pourquoi abattre des arbres pour "
            "sauver une forêt ?",
        ),
    )

    s.part(10, "the model, by hand", "le modèle, à la main")
    s.chapter(
        "How fire spreads", "Comment le feu se propage", drawn("$.B3A$3.A.2A$2.2A2.A!", "Fire:P8,5")
    )
    s.say(
        "A tree catches fire when a tree beside it burns: above, below, to the left or to the "
        "right, never by a corner. A burning tree turns to ash at the next generation.",
        "Un arbre prend feu quand un arbre voisin brûle : au-dessus, au-dessous, à gauche ou à "
        "droite, jamais par un coin. Un arbre en feu devient de la cendre à la génération "
        "suivante.",
    )
    s.ask(
        "fire-spared",
        GiveNumber(3),
        "How many trees will the fire spare?",
        "Combien d’arbres le feu va-t-il épargner ?",
    )
    s.hint(
        "Follow the fire from tree to tree, by the sides only, and count those that are left.",
        "Suivez le feu d’arbre en arbre, par les côtés seulement, et comptez ceux qui restent.",
    )
    s.explain(
        "The 3 trees on the right touch the others by a corner only. A tree burns only if a chain "
        "of trees joins it to the fire.",
        "Les 3 arbres de droite ne touchent les autres que par un coin. Un arbre ne brûle que si "
        "une chaîne d’arbres le relie au feu.",
    )
    s.mistake(
        "0, from letting the fire pass by a corner.", "0, en laissant le feu passer par un coin."
    )
    s.at(6)
    s.reveal(
        "The fire has gone out, for lack of neighbours.", "Le feu s’est éteint, faute de voisins."
    )

    s.chapter(
        "The firebreak",
        "Le pare-feu",
        drawn("B2A2.4A$B5A.2A$BA5.2A$B3A.4A$BA.3A.2A!", "Fire:P9,5"),
        speed=2,
    )
    s.ask(
        "fire-break",
        GiveNumber(2),
        "You are in charge of the firefighters. What is the smallest number of trees to fell, to "
        "save the whole ringed wood (the last two columns)?",
        "Vous dirigez les pompiers. Combien d’arbres faut-il abattre, au minimum, pour sauver "
        "tout le bois entouré (les deux dernières colonnes) ?",
    )
    s.ring(7, 0, 2, 5)
    s.hint(
        "Follow each way that the fire can take, and find where it is narrowest.",
        "Suivez chaque chemin que le feu peut prendre, et cherchez où il est le plus étroit.",
    )
    s.explain(
        "Two separate chains lead to the wood: one tree from each is enough. What matters is not "
        "how many trees there are, but how they are joined.",
        "Deux chaînes distinctes mènent au bois : un arbre dans chacune suffit. Ce qui compte "
        "n’est pas le nombre d’arbres, mais la façon dont ils sont reliés.",
    )
    s.mistake("5, from clearing a whole column.", "5, en rasant une colonne entière.")
    s.at(12)
    s.reveal(
        "With no firebreak, it all burns. Felling the two ringed trees would have been enough.",
        "Sans pare-feu, tout y passe. Il suffisait d’abattre les deux arbres entourés.",
    )
    s.ring(4, 1)
    s.ring(4, 4)

    s.part(10, "two forests", "deux forêts")
    s.chapter("A thin forest", "Une forêt claire", _forest(50, 30, 45), speed=6)
    s.guess(
        "fire-thin",
        (
            "Each cell has a 45% chance of holding a tree: that is the density. The whole left "
            "edge is alight. What share of the trees will burn?",
            "Chaque case a 45 % de chances de porter un arbre : c’est la densité. Tout le bord "
            "gauche est en feu. Quelle part des arbres va brûler ?",
        ),
        ("Hardly any", "Presque aucun"),
        ("About 45%", "Environ 45 %"),
        ("Nearly all", "Presque tous"),
        true=0,
    )
    s.explain(
        "Before you look, try to follow a chain of trees from left to right.",
        "Avant de regarder, essayez de suivre une chaîne d’arbres de gauche à droite.",
    )
    s.at(10)
    s.ask(
        "fire-share",
        GiveNumber(5.7, 0.4),
        "It is out already. Of 706 trees (not counting the edge that was lit), 666 still stand. "
        "What percentage has burnt, to one decimal?",
        "C’est déjà fini. Sur 706 arbres (sans compter le bord allumé), 666 sont encore debout. "
        "Quel pourcentage a brûlé, à un dixième près ?",
    )
    s.hint(
        "Divide the number of burnt trees by the number at the start, then multiply by 100.",
        "Divisez le nombre d’arbres brûlés par celui du départ, puis multipliez par 100.",
    )
    s.explain(
        "40 trees out of 706, or about 5.7%. The forest is made of small islands, and the fire "
        "cannot leave its own.",
        "40 arbres sur 706, soit environ 5,7 %. La forêt est faite de petits îlots, et le feu ne "
        "peut pas quitter le sien.",
    )
    s.mistake(
        "94, the share that still stands; 40, the count.",
        "94, la part restée debout ; 40, l’effectif.",
    )

    s.chapter("A thick forest", "Une forêt dense", _forest(50, 30, 75), speed=10)
    s.guess(
        "fire-thick",
        (
            "Now the density is 75%: not even twice as many trees. What will the fire do?",
            "La densité passe à 75 % : même pas deux fois plus d’arbres. Que va faire le feu ?",
        ),
        ("Burn about 1 tree in 10", "Brûler environ 1 arbre sur 10"),
        ("Burn about 3 trees in 4", "Brûler environ 3 arbres sur 4"),
        ("Burn nearly every tree", "Brûler presque tous les arbres"),
        true=2,
    )
    s.explain(
        "If the share burnt were proportional to the density, it would be about 1 tree in 10. Let "
        "us see.",
        "Si la part brûlée était proportionnelle à la densité, ce serait environ 1 arbre sur 10. "
        "Voyons cela.",
    )
    s.at(65)
    s.reveal(
        "Only 5 trees are left, out of 1,128! Somewhere between 45% and 75%, everything changes.",
        "Il ne reste que 5 arbres sur 1 128 ! Quelque part entre 45 % et 75 %, tout bascule.",
    )

    s.part(13, "looking for the threshold", "à la recherche du seuil")
    s.chapter("A hundred forests", "Cent forêts", _forest(100, 100, 50))
    s.ask(
        "fire-threshold",
        GiveNumber(59, 3),
        "The experiment burns 5 large forests at each density, and counts the cells of ash. Near "
        "which density, in %, does the curve climb most steeply?",
        "L’expérience brûle 5 grandes forêts pour chaque densité, et compte les cases de cendre. "
        "Vers quelle densité, en %, la courbe monte-t-elle le plus vite ?",
    )
    s.give(experiment=_DENSITIES)
    s.explain(
        "Near 59%, the islands join up into a continent that spans the forest. This is the "
        "percolation threshold: the same idea tells whether water gets through a rock.",
        "Vers 59 %, les îlots se soudent en un continent qui traverse la forêt. C’est le seuil de "
        "percolation : la même idée dit si l’eau traverse une roche.",
    )
    s.teacher(
        "Have the three parts of the curve described. On the right it still rises, only because "
        "there are more trees to burn.",
        "Faites décrire les trois parties de la courbe. À droite, elle monte encore, mais "
        "seulement parce qu’il y a plus d’arbres à brûler.",
    )
    s.choose(
        "fire-spread",
        (
            "That density is called the threshold. On the same chart, where is a single trial "
            "least to be trusted?",
            "Cette densité s’appelle le seuil. Sur le même graphique, "
            "où peut-on le moins se fier à un seul essai ?",
        ),
        ("At low densities", "Aux faibles densités"),
        ("Where the curve climbs", "Là où la courbe grimpe"),
        ("At high densities", "Aux fortes densités"),
        right=1,
    )
    s.give(experiment=_DENSITIES)
    s.explain(
        "There the dots are far apart: a few trees, well or badly placed, decide whether the fire "
        "gets through. Elsewhere, all the trials agree.",
        "Les points y sont très dispersés : quelques arbres, bien ou mal placés, décident du "
        "passage du feu. Ailleurs, tous les essais se ressemblent.",
    )

    s.chapter("Flying sparks", "Des flammèches", _forest(50, 30, 45, _BY_CORNERS), speed=10)
    s.guess(
        "fire-corners",
        (
            "Here is the thin forest again, tree for tree. We change one thing: the fire now "
            "passes by the corners too. What difference will it make?",
            "Revoici la forêt claire, à l’arbre près. On change une seule chose : le feu passe "
            "maintenant aussi par les coins. Quelle différence cela fera-t-il ?",
        ),
        ("Hardly any", "Presque aucune"),
        ("Twice as many trees will burn", "Deux fois plus d’arbres brûleront"),
        ("Most of the forest will burn", "Presque toute la forêt brûlera"),
        true=2,
    )
    s.explain(
        "A tree now has 8 neighbours in place of 4. Think of what that does to the islands.",
        "Un arbre a maintenant 8 voisins au lieu de 4. Pensez à ce que deviennent les îlots.",
    )
    s.at(66)
    s.choose(
        "fire-moved",
        (
            "More than 9 trees in 10 have burnt. What has become of the threshold?",
            "Plus de 9 arbres sur 10 ont brûlé. Qu’est devenu le seuil ?",
        ),
        ("It has gone below 45%", "Il est passé au-dessous de 45 %"),
        ("It has gone up", "Il a augmenté"),
        ("It has not moved: this was bad luck", "Il n’a pas bougé : c’est de la malchance"),
        right=0,
    )
    s.hint(
        "A fire crosses when the density is above the threshold.",
        "Le feu traverse quand la densité est au-dessus du seuil.",
    )
    s.explain(
        "Fewer trees are needed to make a chain: the threshold falls to about 41%. There still is "
        "one, but its value depends on the rule that we chose.",
        "Il faut moins d’arbres pour former une chaîne : le seuil tombe vers 41 %. Il existe "
        "toujours, mais sa valeur dépend de la règle choisie.",
    )
    s.mistake("“more fire, so a higher threshold”.", "« plus de feu, donc un seuil plus haut ».")

    s.part(12, "the model and real forests", "le modèle et les vraies forêts")
    s.chapter("What the model leaves out", "Ce que le modèle oublie")
    s.ask(
        "fire-limits",
        Write(),
        "Name two things that matter in a real fire and are missing from this model. For one of "
        "them, suggest a new rule.",
        "Citez deux choses qui comptent dans un vrai incendie et qui manquent à ce modèle. Pour "
        "l’une d’elles, proposez une nouvelle règle.",
    )
    s.explain(
        "Wind, slope, drought, undergrowth, kinds of tree, embers that fly far, firefighters. For "
        "damp wood: a tree beside a fire catches only one time in two.",
        "Le vent, la pente, la sécheresse, les broussailles, les essences, les brandons qui "
        "volent loin, les pompiers. Pour un bois humide : un arbre voisin du feu ne s’enflamme "
        "qu’une fois sur deux.",
    )

    s.chapter("Advice to the mayor", "Un conseil au maire")
    s.ask(
        "fire-foresters",
        Write(),
        "A mayor concludes: “Let us keep our forest just under the threshold of the chart, and it "
        "will be safe.” What do you answer, and what do you advise?",
        "Un maire conclut : « Gardons notre forêt juste sous le seuil du graphique, et elle ne "
        "risquera rien. » Que lui répondez-vous, et que lui conseillez-vous ?",
    )
    s.explain(
        "That number belongs to the model: one change of rule moved it a long way, and near it "
        "anything can happen. What holds is the idea: break the chains, with firebreaks and by "
        "clearing undergrowth.",
        "Ce nombre est celui du modèle : un seul changement de règle l’a beaucoup déplacé, et "
        "près du seuil tout peut arriver. Ce qui reste vrai, c’est l’idée : rompre les chaînes, "
        "par des pare-feu et en débroussaillant.",
    )
    s.learnt(
        "An effect is not always proportional to its cause: near a threshold, a few more trees "
        "change everything.\n"
        "There, trials differ a great deal, and must be repeated.\n"
        "A model explains a mechanism. Its numbers hold only for its own rules.",
        "Un effet n’est pas toujours proportionnel à sa cause : près d’un seuil, quelques arbres "
        "de plus changent tout.\n"
        "Près du seuil, les essais sont très différents : il faut les répéter.\n"
        "Un modèle explique un mécanisme. Ses nombres ne valent que pour ses propres règles.",
    )


LESSON = BuiltIn(("fire", "feu"), ("The forest fire", "Le feu de forêt"), _write, Place(3, 22))
