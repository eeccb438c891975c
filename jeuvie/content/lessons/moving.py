"""Things that move: traffic jams, then prey and predators."""

from __future__ import annotations

from jeuvie.content.lessons.writing import BuiltIn, Script, sown
from jeuvie.model.lesson.chapter import Place
from jeuvie.model.lesson.tasks.give_number import GiveNumber
from jeuvie.model.lesson.tasks.predict import Predict
from jeuvie.model.lesson.tasks.write import Write
from jeuvie.model.life.analysis.plan import Plan
from jeuvie.model.life.boards.board import Board, Edges
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.rules.rule import Rule
from jeuvie.model.life.rules.sentences import PREDATORS, TRAFFIC

_BIRTHS = Plan(("chance:4=40..100:20",), "end:1", trials=8, generations=200)


def _road(cars: str, chance: int = 100) -> Board:
    road = new_board(len(cars), 1, Edges.TORUS, Rule.of(TRAFFIC.with_chance(chance, 0)))
    return road.with_cells((x, 0) for x, cell in enumerate(cars) if cell == "X")


def _write(s: Script) -> None:
    s.about(
        ("Maths and science, from age 15", "Maths et SVT, lycée"),
        (
            "See a crowd do what none of its members does",
            "Voir un groupe faire ce qu’aucun de ses membres ne fait",
        ),
        (
            "Read a diagram of space and time, and the course of two populations",
            "Lire un diagramme espace-temps, et l’évolution de deux populations",
        ),
        (
            "Test an intuition on a model, then question the model",
            "Éprouver une intuition sur un modèle, puis critiquer ce modèle",
        ),
        programme=(
            "French Terminale, enseignement scientifique (2019): models of populations, and their "
            "limits. Within reach from Seconde.",
            "Terminale, enseignement scientifique (2019) : modèles de populations et leurs "
            "limites. Abordable dès la Seconde.",
        ),
        preparation=(
            "No need to know the Game of Life. The road and the meadow can be given apart. If "
            "there is room, have ten pupils walk in a tight circle, and ask one to pause for a "
            "second.",
            "Inutile de connaître le jeu de la vie. La route et la prairie peuvent se traiter "
            "séparément. S’il y a la place, faites marcher dix élèves en cercle serré, et "
            "demandez à l’un de s’arrêter une seconde.",
        ),
    )

    s.part(20, "the road", "la route")
    s.chapter("The ring road", "Le périphérique", _road("X..XXX..X.XX.."))
    s.say(
        "This road is a loop: what leaves on the right comes back on the left. At each "
        "generation, a car goes one cell to the right if that cell is empty. All the drivers "
        "decide at the same instant.",
        "Cette route est une boucle : ce qui sort à droite revient à gauche. À chaque génération, "
        "une voiture avance d’une case vers la droite si cette case est vide. Tous les "
        "conducteurs décident au même instant.",
    )
    s.ask(
        "moving-step",
        Predict(),
        "A car goes one cell to the right if that cell is empty. Where will the 7 cars be at the "
        "next generation?",
        "Une voiture avance d’une case vers la droite si cette case est vide. Où seront les 7 "
        "voitures à la génération suivante ?",
    )
    s.hint(
        "A car waits if the cell ahead is taken now, even by a car that is about to leave.",
        "Une voiture attend si la case de devant est occupée maintenant, même par une voiture qui "
        "va partir.",
    )
    s.explain(
        "4 cars go forward and 3 wait. In a queue only the first one leaves, as at a green light.",
        "4 voitures avancent et 3 attendent. Dans une file, seule la première démarre, comme au "
        "feu vert.",
    )
    s.mistake(
        "moving a whole queue at once, like a train.",
        "faire avancer toute une file d’un bloc, comme un train.",
    )

    s.chapter("A jam", "Un bouchon", _road("X." * 12 + "XXXXXX" + ".X" * 4 + "."), speed=3)
    s.guess(
        "moving-jam",
        (
            "Cars only ever go to the right. What do you think the ringed jam will do?",
            "Les voitures ne vont jamais que vers la droite. À votre avis, que va faire le "
            "bouchon entouré ?",
        ),
        ("Move right, slowly", "Avancer lentement vers la droite"),
        ("Stay where it is", "Rester sur place"),
        ("Move left", "Reculer vers la gauche"),
        true=2,
    )
    s.ring(24, 0, 6, 1)
    s.explain(
        "Each generation is drawn under the last, so time runs downwards. Follow the solid band.",
        "Chaque génération se dessine sous la précédente : le temps s’écoule vers le bas. Suivez "
        "la bande pleine.",
    )
    s.at(18)
    s.ask(
        "moving-backwards",
        Write(),
        "Time runs downwards. The jam moves backwards, though no car ever does! How can that be?",
        "Le temps s’écoule vers le bas. Le bouchon recule, alors qu’aucune voiture ne recule ! "
        "Comment est-ce possible ?",
    )
    s.explain(
        "At each generation one car leaves at the front, and another arrives at the back. The jam "
        "is never made of the same cars: it is a wave.",
        "À chaque génération, une voiture le quitte par l’avant, et une autre arrive à l’arrière. "
        "Le bouchon n’est jamais fait des mêmes voitures : c’est une onde.",
    )

    s.chapter(
        "More cars, less traffic",
        "Plus de voitures, moins de trafic",
        _road("XXXXX.XXX.XXXX..XXX."),
        speed=2,
    )
    s.ask(
        "moving-flow",
        GiveNumber(5),
        "This road has 20 cells and 15 cars. If you could place them as you liked, how many at "
        "most could move in one generation?",
        "Cette route a 20 cases et 15 voitures. En les plaçant comme vous voulez, combien au "
        "maximum peuvent avancer à la même génération ?",
    )
    s.hint(
        "What does a car need, in order to move?",
        "De quoi une voiture a-t-elle besoin pour avancer ?",
    )
    s.explain(
        "Each needs an empty cell, and there are 5. With only 10 cars, all 10 could move: past "
        "one cell in two, each extra car lowers the flow.",
        "Il faut une case vide à chacune, et il y en a 5. Avec seulement 10 voitures, les 10 "
        "pourraient avancer : au-delà d’une case sur deux, chaque voiture en plus réduit le débit.",
    )
    s.teacher(
        "Have them sketch the flow against the number n of cars: the smaller of n and 20 - n. "
        "This is why lights hold cars back on some slip roads.",
        "Faites tracer le débit selon le nombre n de voitures : le plus petit de n et de 20 - n. "
        "C’est pourquoi des feux retiennent les voitures sur certaines bretelles d’accès.",
    )

    s.chapter(
        "A moment’s inattention",
        "Une seconde d’inattention",
        _road("X.X.X.." * 10, chance=80),
        speed=6,
    )
    s.guess(
        "moving-phantom",
        (
            "Here everyone has room. But drivers are human: one time in five, they fail to move. "
            "With no accident and no roadworks, what will happen?",
            "Ici, tout le monde a de la place. Mais les conducteurs sont humains : une fois sur "
            "cinq, ils oublient d’avancer. Sans accident ni travaux, que va-t-il se passer ?",
        ),
        ("Everyone just goes a little slower", "Tout le monde roule juste un peu moins vite"),
        ("Queues form by themselves", "Des files se forment toutes seules"),
        ("Everything stops for good", "Tout se bloque pour de bon"),
        true=1,
    )
    s.explain(
        "Think of the driver just behind the one who is daydreaming.",
        "Pensez au conducteur qui suit celui qui rêve.",
    )
    s.at(40)
    s.reveal(
        "The solid streaks are jams, come from nowhere. With other luck they are elsewhere, but "
        "they are there. In 2008, Japanese researchers filmed the same thing with real cars on a "
        "circular track.",
        "Les traînées pleines sont des bouchons, surgis de nulle part. Avec un autre hasard, ils "
        "sont ailleurs, mais ils sont là. En 2008, des chercheurs japonais ont filmé la même "
        "chose avec de vraies voitures, sur une piste circulaire.",
    )
    s.give(luck=True)

    s.part(17, "the meadow", "la prairie")
    meadow = sown(new_board(60, 40, Edges.TORUS, Rule.of(PREDATORS)), 35, "a")
    s.chapter("Prey and predators", "Proies et prédateurs", meadow, speed=6)
    s.say(
        "Now a meadow. Prey breed into the empty cells beside them. Predators wander, and breed "
        "when they eat. At each generation, a predator has a 15% chance of dying.",
        "Passons à une prairie. Les proies se reproduisent dans les cases vides voisines. Les "
        "prédateurs errent, et se reproduisent quand ils mangent. À chaque génération, un "
        "prédateur a 15 % de risque de mourir.",
    )
    s.guess(
        "moving-meadow",
        (
            "There are 680 prey and 166 predators. What do you expect?",
            "Il y a 680 proies et 166 prédateurs. À quoi vous attendez-vous ?",
        ),
        ("The predators eat everything, then die", "Les prédateurs mangent tout, puis meurent"),
        ("The numbers stay about the same", "Les effectifs restent à peu près les mêmes"),
        ("The numbers go up and down", "Les effectifs montent et descendent"),
        true=2,
    )
    s.explain(
        "We shall stop three times to count.", "Nous allons nous arrêter trois fois pour compter."
    )
    s.at(10)
    s.say(
        "1,280 prey and 456 predators: a time of plenty.",
        "1 280 proies et 456 prédateurs : c’est l’abondance.",
    )
    s.at(20)
    s.say(
        "712 prey and 766 predators: the hunters outnumber the hunted.",
        "712 proies et 766 prédateurs : il y a plus de chasseurs que de gibier.",
    )
    s.at(45)
    s.choose(
        "moving-cycle",
        (
            "After a peak of prey, then a peak of predators, there are only 248 prey and 197 "
            "predators. What comes next?",
            "Après un pic de proies, puis un pic de prédateurs, il ne reste que 248 proies et 197 "
            "prédateurs. Que va-t-il se passer ?",
        ),
        (
            "The prey recover first, then the predators",
            "Les proies remontent d’abord, puis les prédateurs",
        ),
        (
            "The predators recover first, then the prey",
            "Les prédateurs remontent d’abord, puis les proies",
        ),
        ("Both go on falling, down to zero", "Les deux continuent de baisser, jusqu’à zéro"),
        right=0,
    )
    s.hint(
        "What does each need, in order to breed?",
        "De quoi chacun a-t-il besoin pour se reproduire ?",
    )
    s.explain(
        "The prey have room, and few enemies. Predators can only breed once there is food again, "
        "so they always lag behind.",
        "Les proies ont de la place, et peu d’ennemis. Les prédateurs ne se reproduisent qu’une "
        "fois la nourriture revenue : ils ont toujours un temps de retard.",
    )
    s.teacher(
        "Sketch both curves on the blackboard as you go. The fur records of lynx and hare in "
        "Canada show such cycles.",
        "Esquissez les deux courbes au tableau au fur et à mesure. Les registres de fourrures de "
        "lynx et de lièvres, au Canada, montrent de tels cycles.",
    )
    s.at(80)
    s.reveal(
        "671 prey and 302 predators: it begins again, more gently. No rule says “oscillate”.",
        "671 proies et 302 prédateurs : cela recommence, en moins fort. Aucune règle ne dit "
        "« oscillez ».",
    )
    s.give(luck=True)

    s.chapter("Helping the prey", "Aider les proies", meadow)
    s.guess(
        "moving-help",
        (
            "To help the prey, we feed them: their chance of breeding goes from 40% to 80%. In "
            "the long run, who gains?",
            "Pour aider les proies, on les nourrit : leurs chances de se reproduire passent de "
            "40 % à 80 %. À long terme, qui y gagne ?",
        ),
        ("Mostly the prey", "Surtout les proies"),
        ("Mostly the predators", "Surtout les prédateurs"),
        ("Both alike", "Les deux autant"),
        true=1,
    )
    s.explain(
        "Two experiments will tell: one counts the prey, and the other the predators.",
        "Deux expériences vont le dire : l’une compte les proies, l’autre les prédateurs.",
    )
    s.choose(
        "moving-prey",
        (
            "This experiment counts the prey at generation 200. From 40% to 80%, what does their "
            "mean number do?",
            "Cette expérience compte les proies à la génération 200. De 40 % à 80 %, que fait "
            "leur effectif moyen ?",
        ),
        ("It doubles", "Il double"),
        ("It changes little", "Il change peu"),
        ("It is halved", "Il est divisé par deux"),
        right=1,
    )
    s.give(experiment=_BIRTHS)
    s.explain(
        "It stays between 550 and 750: the gap is smaller than that between two trials. So where "
        "have all those births gone?",
        "Il reste entre 550 et 750 : l’écart est plus petit qu’entre deux essais. Où sont donc "
        "passées toutes ces naissances ?",
    )

    s.chapter("Who gains?", "À qui cela profite-t-il ?", meadow)
    s.ask(
        "moving-predators",
        GiveNumber(1.8, 0.3),
        "The same experiment, counting the predators. From 40% to 80%, by about how much is their "
        "mean number multiplied?",
        "La même expérience, en comptant les prédateurs. De 40 % à 80 %, par combien environ leur "
        "effectif moyen est-il multiplié ?",
    )
    s.give(experiment=_BIRTHS._replace(measure="end:2"))
    s.hint(
        "Read the two means, and divide the second by the first.",
        "Lisez les deux moyennes, et divisez la seconde par la première.",
    )
    s.explain(
        "By about 1.8: the extra prey were eaten. In a food web, acting on one species may mostly "
        "change another.",
        "Par 1,8 environ : les proies en plus ont été mangées. Dans un réseau alimentaire, agir "
        "sur une espèce peut en changer surtout une autre.",
    )

    s.part(8, "the limits of the models, and summing up", "limites des modèles, et bilan")
    s.chapter("What the models leave out", "Ce que les modèles oublient")
    s.ask(
        "moving-limits",
        Write(),
        "For the road, then for the meadow, name one thing that the model leaves out. Would you "
        "use it to decide on a new lane, or on a hunting quota?",
        "Pour la route, puis pour la prairie, citez une chose que le modèle oublie. Vous en "
        "serviriez-vous pour décider d’une voie en plus, ou d’un quota de chasse ?",
    )
    s.explain(
        "The road has one lane, one speed and no exit. The meadow has no grass, seasons, ages or "
        "other species. They show a mechanism; to decide, a model must be checked against real "
        "measurements.",
        "La route n’a qu’une voie, une vitesse, et aucune sortie. La prairie n’a ni herbe, ni "
        "saisons, ni âges, ni autres espèces. Ces modèles montrent un mécanisme ; pour décider, "
        "il faut les confronter à de vraies mesures.",
    )
    s.learnt(
        "Simple rules for individuals can make a crowd do something new: a jam that moves "
        "backwards, numbers that oscillate. This is emergence.\n"
        "The obvious remedy may not have the expected effect.\n"
        "A model lets us try it, within the limits of what it leaves out.",
        "Des règles individuelles simples peuvent donner au groupe un comportement nouveau : un "
        "bouchon qui recule, des effectifs qui oscillent. C’est l’émergence.\n"
        "Le remède évident n’a pas toujours l’effet attendu.\n"
        "Un modèle permet de l’essayer, dans les limites de ce qu’il oublie.",
    )


LESSON = BuiltIn(
    ("moving", "mouvement"),
    ("Traffic jams, prey and predators", "Bouchons, proies et prédateurs"),
    _write,
    Place(4, 25),
)
