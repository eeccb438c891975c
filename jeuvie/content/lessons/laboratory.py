"""In the laboratory: conjecture, trials and fluctuation."""

from __future__ import annotations

from jeuvie.content.lessons.writing import BuiltIn, Script, classic, drawn, sown
from jeuvie.model.lesson.chapter import Overlay, Place
from jeuvie.model.lesson.fields import NO_LIMIT
from jeuvie.model.lesson.tasks.build import Build
from jeuvie.model.lesson.tasks.give_number import GiveNumber
from jeuvie.model.lesson.tasks.write import Write
from jeuvie.model.life.analysis.plan import Plan
from jeuvie.model.life.boards.board import Board, Edges
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.patch import Rect

_DENSITIES = Plan(("density=5..95:10",), "end:1", trials=20, generations=200)
_ONE_STEP = Plan((), "end:1", trials=50, generations=1, density=50)
_ELEVEN = "5o 2o$3o obo$3o o$4o bo$4o 2o$b3o o$o$3o o$2o$b2o o$3o$o o$3o$2bo bo$3o$bo"


def _soup(width: int, height: int, density: int) -> Board:
    return sown(new_board(width, height, Edges.TORUS), density, "a")


def _pentominoes() -> Board:
    """All but the R, too far apart to meet."""
    board = new_board(56, 42)
    for number, shape in enumerate(_ELEVEN.split()):
        left, top = 5 + number % 4 * 14, 5 + number // 4 * 14
        board = board.with_cells((left + x, top + y) for x, y in drawn(shape).cells())
    return board


def _write(s: Script) -> None:
    s.about(
        ("Mathematics, age 15", "Seconde, mathématiques"),
        (
            "Test a conjecture by varying one thing, over many trials",
            "Tester une conjecture en ne faisant varier qu’une chose, sur de nombreux essais",
        ),
        (
            "Observe fluctuation, and how it shrinks in a larger sample",
            "Observer la fluctuation, et sa diminution quand l’échantillon grandit",
        ),
        (
            "Tell a frequency from a probability, and examples from a proof",
            "Distinguer fréquence et probabilité, exemples et preuve",
        ),
        programme=(
            "French Seconde (2019), mathematics: sampling, fluctuation and the law of large "
            "numbers; counterexamples.",
            "Seconde (2019), mathématiques : échantillonnage, fluctuation, loi des grands "
            "nombres ; contre-exemple.",
        ),
        preparation=(
            "Recall the rule: born with 3 neighbours, survives with 2 or 3. Have calculators at "
            "hand. Each experiment takes a few seconds, and gives everyone the same chart.",
            "Rappelez la règle : on naît avec 3 voisines, on survit avec 2 ou 3. Prévoyez les "
            "calculatrices. Chaque expérience dure quelques secondes, et donne le même graphique "
            "à tout le monde.",
        ),
    )

    s.part(15, "a conjecture, put to the test", "une conjecture à l’épreuve")
    s.chapter("More cells, more life?", "Plus de cellules, plus de vie ?", _soup(40, 30, 85))
    s.guess(
        "lab-conjecture",
        (
            "We fill a board at random, then play the Game of Life. Here each cell had an 85% "
            "chance of being alive: that is the density. What is your conjecture?",
            "On remplit une grille au hasard, puis on joue au jeu de la vie. Ici, chaque cellule "
            "avait 85 % de chances d’être vivante : c’est la densité. Quelle est votre "
            "conjecture ?",
        ),
        ("The higher the density, the more is left", "Plus la densité est forte, plus il en reste"),
        ("A middling density leaves the most", "C’est une densité moyenne qui en laisse le plus"),
        ("The density makes no difference", "La densité ne change rien"),
        true=1,
    )
    s.explain(
        "A conjecture is a statement that we believe, and have not proved. Here is a first trial.",
        "Une conjecture est un énoncé que l’on croit vrai, sans l’avoir démontré. Voici un "
        "premier essai.",
    )
    s.at(2)
    s.ask(
        "lab-why",
        Write(),
        "Over 1,000 cells, and none left after 2 generations! Explain this with the rules.",
        "Plus de 1 000 cellules, et plus aucune après 2 générations ! Expliquez-le à l’aide des "
        "règles.",
    )
    s.explain(
        "Nearly every cell has more than 3 neighbours, and dies of overcrowding. The few that are "
        "left then die of loneliness.",
        "Presque toutes les cellules ont plus de 3 voisines, et meurent de surpopulation. Les "
        "rares qui restent meurent ensuite de solitude.",
    )

    s.chapter("Two hundred trials", "Deux cents essais", _soup(40, 30, 35))
    s.choose(
        "lab-density",
        (
            "One board proves little. The experiment tries 10 densities, with 20 boards for each, "
            "and counts the cells at generation 200. What does its chart show?",
            "Une seule grille ne prouve pas grand-chose. L’expérience essaie 10 densités, avec 20 "
            "grilles pour chacune, et compte les cellules à la génération 200. Que montre son "
            "graphique ?",
        ),
        (
            "The mean falls steadily as the density rises",
            "La moyenne baisse régulièrement quand la densité monte",
        ),
        (
            "A wide plateau, which collapses at both ends",
            "Un large plateau, qui s’effondre aux deux extrémités",
        ),
        ("A sharp peak at 50%", "Un pic étroit à 50 %"),
        right=1,
    )
    s.give(experiment=_DENSITIES)
    s.explain(
        "From 25% to 55%, the mean hardly depends on the start: between 60 and 100 cells are "
        "left. Boards that are nearly empty or nearly full die out.",
        "De 25 % à 55 %, la moyenne dépend à peine du départ : il reste entre 60 et 100 cellules. "
        "Les grilles presque vides ou presque pleines s’éteignent.",
    )
    s.teacher(
        "Have the chart read aloud: what is one dot? What varies, what is measured, and what "
        "stays the same?",
        "Faites lire le graphique : qu’est-ce qu’un point ? Que fait-on varier, que mesure-t-on, "
        "que garde-t-on fixe ?",
    )
    s.choose(
        "lab-one-trial",
        (
            "Someone tries one board at 35% and gets 119 cells, then one at 45% and gets 64. "
            "Going by the chart, what can they conclude?",
            "Quelqu’un essaie une grille à 35 % et obtient 119 cellules, puis une à 45 % et en "
            "obtient 64. D’après le graphique, que peut-il conclure ?",
        ),
        ("35% leaves nearly twice as many", "35 % en laisse presque deux fois plus"),
        ("One of the two trials went wrong", "L’un des deux essais est raté"),
        ("Nothing: chance alone makes such gaps", "Rien : le hasard seul produit de tels écarts"),
        right=2,
    )
    s.give(experiment=_DENSITIES)
    s.hint(
        "Look at how far apart the dots of a single column are.",
        "Regardez l’écart entre les points d’une même colonne.",
    )
    s.explain(
        "At one and the same density, some trials leave three times as many cells as others. This "
        "is fluctuation: compare means, never two trials.",
        "À une même densité, certains essais laissent trois fois plus de cellules que d’autres. "
        "C’est la fluctuation : on compare des moyennes, jamais deux essais.",
    )

    s.part(17, "from a frequency to a probability", "d’une fréquence à une probabilité")
    s.chapter("A small sample", "Un petit échantillon", _soup(20, 20, 50))
    s.ask(
        "lab-frequency",
        GiveNumber(28, 3),
        "Each of these 400 cells was tossed for, heads or tails. The experiment plays one "
        "generation on 50 such boards. Read the mean: what percentage of the cells is then alive?",
        "Chacune de ces 400 cellules a été tirée à pile ou face. L’expérience joue une seule "
        "génération sur 50 grilles de ce genre. Lisez la moyenne : quel pourcentage des cellules "
        "est alors en vie ?",
    )
    s.give(experiment=_ONE_STEP)
    s.hint(
        "The chart gives a number of cells. Divide it by 400.",
        "Le graphique donne un nombre de cellules. Divisez-le par 400.",
    )
    s.explain(
        "About 112 out of 400, or 28%. But single boards go from under 20% to 36%.",
        "Environ 112 sur 400, soit 28 %. Mais, selon la grille, on va de moins de 20 % à 36 %.",
    )
    s.mistake(
        "giving the count in place of the frequency.", "donner l’effectif au lieu de la fréquence."
    )

    s.chapter("A large sample", "Un grand échantillon", _soup(100, 100, 50))
    s.guess(
        "lab-larger",
        (
            "Now 10,000 cells: 25 times as many. From one board to another, will the percentage "
            "vary more, or less?",
            "Passons à 10 000 cellules : 25 fois plus. D’une grille à l’autre, le pourcentage "
            "va-t-il varier davantage, ou moins ?",
        ),
        ("More: there is more chance in it", "Davantage : il y a plus de hasard"),
        ("Just as much", "Tout autant"),
        ("Less", "Moins"),
        true=2,
    )
    s.explain(
        "The same experiment will tell. Only the size of the board changes.",
        "La même expérience va le dire. Seule la taille de la grille change.",
    )
    s.ask(
        "lab-range",
        GiveNumber(3, 1.5),
        "On the small boards, about 16 percentage points lay between the lowest trial and the "
        "highest. How many points here?",
        "Sur les petites grilles, environ 16 points de pourcentage séparaient l’essai le plus bas "
        "du plus haut. Combien de points ici ?",
    )
    s.give(experiment=_ONE_STEP)
    s.hint(
        "Read the lowest and the highest dot. Here, 100 cells are 1%.",
        "Lisez le point le plus bas et le plus haut. Ici, 100 cellules font 1 %.",
    )
    s.explain(
        "From about 2,600 to 2,900 cells, or 26% to 29%: 3 points. With 25 times as many cells, "
        "the frequency fluctuates about 5 times less.",
        "D’environ 2 600 à 2 900 cellules, soit de 26 % à 29 % : 3 points. Avec 25 fois plus de "
        "cellules, la fréquence fluctue environ 5 fois moins.",
    )
    s.teacher(
        "5 is the square root of 25. Neighbouring cells are not independent, so do not apply the "
        "syllabus’s interval as it stands.",
        "5 est la racine carrée de 25. Des cellules voisines ne sont pas indépendantes : "
        "n’appliquez pas tel quel l’intervalle du programme.",
    )

    s.chapter("The hidden number", "Le nombre caché", drawn("obo$bo$bo", "Life:P3,3"))
    s.ask(
        "lab-probability",
        GiveNumber(27.3, 0.4),
        "Tossed for, a cell and its 8 neighbours make 512 equally likely pictures. There are 56 "
        "ways to choose 3 neighbours, and 28 ways to choose 2. What is the probability, in %, "
        "that the centre will be alive at the next generation?",
        "Tirées à pile ou face, une cellule et ses 8 voisines forment 512 dessins équiprobables. "
        "Il y a 56 façons de choisir 3 voisines, et 28 d’en choisir 2. Quelle est la probabilité, "
        "en %, que le centre soit vivant à la génération suivante ?",
    )
    s.ring(1, 1)
    s.hint(
        "With 3 neighbours, the centre may be alive or dead now. With 2, it must be alive already.",
        "Avec 3 voisines, le centre peut être vivant ou mort au départ. Avec 2, il doit être déjà "
        "vivant.",
    )
    s.explain(
        "56 × 2 + 28 = 140 pictures out of 512, or 27.3%. This is the number that the frequencies "
        "were circling round.",
        "56 × 2 + 28 = 140 dessins sur 512, soit 27,3 %. C’est autour de ce nombre que tournaient "
        "les fréquences.",
    )
    s.mistake(
        "16.4%, from 56 + 28: the centre’s own state was forgotten.",
        "16,4 %, avec 56 + 28 : l’état du centre a été oublié.",
    )

    s.part(9, "examples are not a proof", "des exemples ne sont pas une preuve")
    s.chapter("Eleven out of twelve", "Onze sur douze", _pentominoes(), speed=2)
    s.say(
        "There are 12 ways to join 5 cells by their sides. Here are 11 of them.",
        "Il y a 12 façons d’accoler 5 cellules par leurs côtés. En voici 11.",
    )
    s.at(10)
    s.say(
        "By generation 10, every one has vanished, keeps still or blinks. Conjecture: this is "
        "true of all 12.",
        "À la génération 10, toutes ont disparu, se sont figées ou clignotent. Conjecture : c’est "
        "vrai des 12.",
    )

    s.chapter(
        "The twelfth", "La douzième", classic("R-pentomino"), speed=20, view=Rect(-40, -25, 80, 50)
    )
    s.guess(
        "lab-twelfth",
        (
            "Here is the last one. After 11 successes out of 11, how sure are you of the "
            "conjecture?",
            "Voici la dernière. Après 11 succès sur 11, quelle confiance accordez-vous à la "
            "conjecture ?",
        ),
        ("It is proved", "Elle est démontrée"),
        ("It is likely", "Elle est vraisemblable"),
        ("I do not believe it", "Je n’y crois pas"),
        true=None,
    )
    s.explain("Only one case is left, so let us try it.", "Il ne reste qu’un cas : essayons-le.")
    s.at(150)
    s.reveal(
        "Generation 150, and no sign of calm: it will take 1,103! One counterexample outweighs "
        "eleven examples.",
        "Génération 150, et aucun signe de calme : il en faudra 1 103 ! Un contre-exemple "
        "l’emporte sur onze exemples.",
    )

    s.chapter("Your turn to refute", "À vous de réfuter", new_board(12, 9), Overlay.COUNTS)
    s.ask(
        "lab-refute",
        Build("still", cells=(12, NO_LIMIT), example=drawn("2ob2ob2o$2ob2ob2o")),
        "Conjecture: “A pattern of 12 cells or more always changes.” Refute it.",
        "Conjecture : « Un motif de 12 cellules ou plus change toujours. » Réfutez-la.",
    )
    s.hint(
        "A square of 4 cells never changes, and nothing says that the pattern is in one piece.",
        "Un carré de 4 cellules ne change jamais, et rien n’oblige le motif à être d’un seul "
        "tenant.",
    )
    s.explain(
        "Three squares of 4, kept apart, are enough. Random trials would hardly ever have found "
        "this: a counterexample is often built on purpose.",
        "Trois carrés de 4, séparés, suffisent. Des essais au hasard ne l’auraient presque jamais "
        "trouvé : un contre-exemple se construit souvent exprès.",
    )

    s.part(4, "summing up", "bilan")
    s.chapter("Your own experiment", "Votre protocole")
    s.ask(
        "lab-protocol",
        Write(),
        "You want to know whether a larger board stays restless for longer. Describe your "
        "experiment.",
        "Vous voulez savoir si une grille plus grande s’agite plus longtemps. Décrivez votre "
        "expérience.",
    )
    s.explain(
        "Vary only the size, with the same density and edges. Measure the generations until it "
        "settles, over many trials for each size, and compare the means with the spread in mind.",
        "On ne fait varier que la taille, à densité et bords identiques. On mesure le nombre de "
        "générations avant le calme, sur de nombreux essais par taille, et on compare les "
        "moyennes en tenant compte de la dispersion.",
    )
    s.learnt(
        "Vary one thing at a time, and repeat the trials.\n"
        "A frequency fluctuates; in a larger sample it keeps closer to the probability.\n"
        "Examples suggest, a proof establishes, and one counterexample refutes.",
        "On fait varier une seule chose à la fois, et on répète les essais.\n"
        "Une fréquence fluctue ; sur un grand échantillon, elle reste plus près de la "
        "probabilité.\n"
        "Des exemples suggèrent, une preuve établit, un seul contre-exemple réfute.",
    )


LESSON = BuiltIn(
    ("laboratory", "laboratoire"), ("In the laboratory", "Au laboratoire"), _write, Place(2)
)
