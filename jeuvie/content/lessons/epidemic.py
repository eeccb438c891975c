"""An epidemic, and vaccine cover."""

from __future__ import annotations

from dataclasses import replace

from jeuvie.content.lessons.writing import BuiltIn, Script, drawn
from jeuvie.model.lesson.chapter import Place
from jeuvie.model.lesson.tasks.give_number import GiveNumber
from jeuvie.model.lesson.tasks.write import Write
from jeuvie.model.life.analysis.plan import Plan
from jeuvie.model.life.boards.board import Board, Edges
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.luck import Luck
from jeuvie.model.life.patch import Patch, Rect
from jeuvie.model.life.rules.rule import Rule
from jeuvie.model.life.rules.sentences import EPIDEMIC

_HEALTHY, _ILL, _IMMUNE = 1, 2, 3
_TOWN = Rect(0, 0, 50, 30)
_COVERS = Plan(("share:3=0..90:10",), "change:3", trials=10, generations=300, density=80)
_TWO_DISEASES = _COVERS._replace(vary=(*_COVERS.vary, "chance:1=30;90"))


def _town(recovers_as: int = _IMMUNE, vaccinated: int = 0) -> Board:
    catching, recovering = EPIDEMIC.sentences
    rule = replace(EPIDEMIC, sentences=(catching, recovering._replace(becomes=recovers_as)))
    people = Patch.random(_TOWN, 80, "town")
    protected = people & Patch.random(_TOWN, vaccinated, "vaccine")
    board = new_board(*_TOWN[2:], Edges.DEAD, Rule.of(rule)).with_luck(Luck("town"))
    board = board.painted(people.strips(), _HEALTHY).painted(protected.strips(), _IMMUNE)
    return board.with_cells([(24, 14), (25, 15), (26, 14)], _ILL)


def _write(s: Script) -> None:
    s.about(
        ("Biology, from age 14", "SVT, de la 3e à la 1re"),
        (
            "Explain how a vaccine also protects those who have not had it",
            "Expliquer comment un vaccin protège aussi ceux qui ne l’ont pas reçu",
        ),
        (
            "Relate the vaccine cover that is needed to how catching a disease is",
            "Relier la couverture vaccinale nécessaire à la contagiosité d’une maladie",
        ),
        ("Say what a model leaves out", "Dire ce qu’un modèle laisse de côté"),
        programme=(
            "French SVT: vaccination in cycle 4 (2015); the spread of a disease in Seconde, and "
            "herd immunity in Première (2019).",
            "SVT : la vaccination au cycle 4 (2015) ; la propagation d’une maladie en Seconde, "
            "l’immunité de groupe en Première (2019).",
        ),
        preparation=(
            "Pupils know what a vaccine does for one person; they need not know the Game of Life. "
            "Have calculators at hand. The disease is made up: none of its numbers is medical "
            "advice. With younger pupils, do chapter 7 together.",
            "Les élèves savent ce qu’un vaccin fait pour une personne ; inutile de connaître le "
            "jeu de la vie. Prévoyez les calculatrices. La maladie est imaginaire : aucun de ses "
            "nombres n’est un conseil médical. En 3e, faites le chapitre 7 ensemble.",
        ),
    )

    s.part(13, "the model, with and without immunity", "le modèle, avec et sans immunité")
    s.chapter(
        "One day", "Une journée", drawn("A.3A.A$2AB2A.A$.2AB3A$A.3A.A$3A.3A!", "Epidemic:P7,5")
    )
    s.say(
        "Each full cell is a person, and a generation is a day. Each day, a healthy person who "
        "touches someone ill, by a side or a corner, has a 30% chance of falling ill. An ill one "
        "has a 20% chance of recovering.",
        "Chaque case occupée est une personne, et une génération est un jour. Chaque jour, une "
        "personne saine qui touche un malade, par un côté ou un coin, a 30 % de risque de tomber "
        "malade. Un malade a 20 % de chances de guérir.",
    )
    s.ask(
        "epidemic-exposed",
        GiveNumber(3.3, 0.1),
        "Count the healthy people who touch someone ill, by a side or a corner: each has a 30% "
        "risk. On average, how many of them will be ill tomorrow? Give one decimal.",
        "Comptez les personnes saines qui touchent un malade, par un côté ou un coin : chacune a "
        "30 % de risque. En moyenne, combien d’entre elles seront malades demain ? Donnez "
        "une décimale.",
    )
    s.hint(
        "Count each person once, even if they touch both. Then take 30%.",
        "Ne comptez chaque personne qu’une fois, même si elle touche les deux malades. Prenez "
        "ensuite 30 %.",
    )
    s.explain(
        "11 people are exposed, and 30% of 11 is 3.3. It is a mean: on a given day there may be "
        "1, or 6.",
        "11 personnes sont exposées, et 30 % de 11 font 3,3. C’est une moyenne : un jour donné, "
        "il peut y en avoir 1, ou 6.",
    )
    s.mistake(
        "11, from taking a risk for a certainty.", "11, en prenant un risque pour une certitude."
    )

    s.chapter("With no immunity", "Sans immunité", _town(recovers_as=_HEALTHY), speed=12)
    s.say(
        "A town of about 1,200 people, of whom 3 are ill. To begin with, whoever recovers can "
        "catch the disease again.",
        "Une ville d’environ 1 200 habitants, dont 3 malades. Pour commencer, une personne guérie "
        "peut retomber malade.",
    )
    s.ring(24, 14, 3, 2, ("ill", "malades"))
    s.at(80)
    s.say(
        "The disease has settled in: more than half of the people are ill, though not always the "
        "same ones.",
        "La maladie s’est installée : plus de la moitié des habitants sont malades, mais pas "
        "toujours les mêmes.",
    )

    s.chapter("With immunity", "Avec l’immunité", _town(), speed=8)
    s.guess(
        "epidemic-immunity",
        (
            "The same town, but whoever recovers is now immune for good. How do you think it will "
            "end?",
            "La même ville, mais une personne guérie est maintenant immunisée pour toujours. À "
            "votre avis, comment cela va-t-il finir ?",
        ),
        ("The disease stays for ever", "La maladie reste pour toujours"),
        (
            "It ends, after reaching nearly everyone",
            "Elle s’éteint, après avoir touché presque tout le monde",
        ),
        ("It ends, after reaching few people", "Elle s’éteint, après avoir touché peu de monde"),
        true=1,
    )
    s.explain(
        "Watch where the ill are, and what they leave behind them.",
        "Regardez où sont les malades, et ce qu’ils laissent derrière eux.",
    )
    s.at(18)
    s.reveal(
        "The ill form a ring, which can only move outwards.",
        "Les malades forment un anneau, qui ne peut avancer que vers l’extérieur.",
    )
    s.at(75)
    s.choose(
        "epidemic-end",
        (
            "Nobody is ill any more, but 98% of the people have been. Why did the epidemic stop?",
            "Plus personne n’est malade, mais 98 % des habitants l’ont été. Pourquoi l’épidémie "
            "s’est-elle arrêtée ?",
        ),
        ("The germ grew weaker with time", "Le microbe s’est affaibli avec le temps"),
        ("The ill recovered faster and faster", "Les malades ont guéri de plus en plus vite"),
        (
            "The ill no longer met anyone to infect",
            "Les malades n’ont plus rencontré personne à contaminer",
        ),
        right=2,
    )
    s.explain(
        "The 30% and the 20% never changed. The germ simply ran out of people who could catch it.",
        "Les 30 % et les 20 % n’ont jamais changé. Le microbe a simplement manqué de personnes à "
        "infecter.",
    )

    s.part(16, "vaccine cover", "la couverture vaccinale")
    s.chapter("With a vaccine", "Avec un vaccin", _town(vaccinated=50), speed=8)
    s.guess(
        "epidemic-vaccine",
        (
            "A vaccine gives immunity without the disease. Half of the town has had it: the "
            "vaccine cover is 50%. What will become of the other half?",
            "Un vaccin immunise sans rendre malade. La moitié de la ville l’a reçu : la "
            "couverture vaccinale est de 50 %. Que va devenir l’autre moitié ?",
        ),
        ("Nearly all will fall ill, as before", "Presque tous tomberont malades, comme avant"),
        ("About one in two will", "Environ un sur deux tombera malade"),
        ("Most will escape it", "La plupart y échapperont"),
        true=2,
    )
    s.explain(
        "For those who are not vaccinated, the rule is exactly the same as before.",
        "Pour les non-vaccinés, la règle est exactement la même qu’avant.",
    )
    s.teacher(
        "Take a vote: “a vaccine protects only whoever gets it” is the idea to bring out, and "
        "then to shake.",
        "Faites voter : « un vaccin ne protège que celui qui le reçoit » est l’idée à faire "
        "émerger, puis à ébranler.",
    )
    s.at(59)
    s.reveal(
        "It has died out. Was that just luck? With other luck, the numbers change: see whether "
        "the conclusion does.",
        "L’épidémie s’est éteinte. Un coup de chance ? Avec un autre hasard, les nombres "
        "changent : voyez si la conclusion change aussi.",
    )
    s.give(luck=True)
    s.ask(
        "epidemic-spared",
        Write(),
        "Of 599 healthy people with no vaccine, 499 never fell ill. What protected them?",
        "Sur 599 personnes saines non vaccinées, 499 n’ont jamais été malades. Qu’est-ce qui les "
        "a protégées ?",
    )
    s.explain(
        "The vaccinated people around them. They neither catch the disease nor pass it on, so the "
        "chains of infection break before arriving. This is herd immunity.",
        "Les vaccinés qui les entourent. Ils n’attrapent pas la maladie et ne la transmettent "
        "pas : les chaînes de contamination se rompent avant d’arriver. C’est l’immunité de "
        "groupe.",
    )
    s.mistake(
        "believing that those people have become immune. They were only never reached.",
        "croire que ces personnes sont devenues immunisées. Elles n’ont simplement jamais été "
        "atteintes.",
    )

    s.chapter("How many must be vaccinated?", "Combien faut-il en vacciner ?", _town())
    s.ask(
        "epidemic-cover",
        GiveNumber(50),
        "The experiment runs 10 epidemics for each cover (across: the share that is immune at "
        "the start). Upwards, it counts the newly immune: the people who fell ill. From which "
        "cover, in %, does no epidemic reach 250 people, halfway from 0 to 500?",
        "L’expérience simule 10 épidémies par couverture vaccinale (en abscisse : la part "
        "d’immunisés au départ). En ordonnée, elle compte les nouveaux immunisés : ceux qui ont "
        "été malades. À partir de quelle couverture, en %, aucune épidémie n’atteint-elle 250 "
        "personnes, à mi-hauteur entre 0 et 500 ?",
    )
    s.give(experiment=_COVERS)
    s.hint(
        "Each dot is one epidemic: look at the highest of each column. The cover goes up by tens.",
        "Chaque point est une épidémie : regardez le plus haut de chaque colonne. La couverture "
        "va de dix en dix.",
    )
    s.explain(
        "At 50%, about 50 people fall ill on average. If the vaccine protected only those who had "
        "it, there would be nearly 600: the curve falls much faster than a straight line.",
        "À 50 %, il y a environ 50 malades en moyenne. Si le vaccin ne protégeait que les "
        "vaccinés, il y en aurait près de 600 : la courbe chute bien plus vite qu’une droite.",
    )
    s.teacher(
        "Have them draw that straight line: 1,200 ill with no vaccine, none if all are "
        "vaccinated. The gap between it and the curve is herd immunity.",
        "Faites tracer cette droite : 1 200 malades sans vaccin, aucun si tous sont vaccinés. "
        "L’écart entre la droite et la courbe, c’est l’immunité de groupe.",
    )

    s.chapter("A more catching disease", "Une maladie plus contagieuse", _town())
    s.choose(
        "epidemic-catching",
        (
            "This experiment adds a second disease, which is caught at 90% a day in place of 30%. "
            "What do the two curves show?",
            "Cette expérience ajoute une seconde maladie, qui s’attrape à 90 % par jour au lieu "
            "de 30 %. Que montrent les deux courbes ?",
        ),
        ("Both collapse at the same cover", "Les deux s’effondrent à la même couverture"),
        (
            "It takes a higher cover to stop the second",
            "Il faut une couverture plus forte pour arrêter la seconde",
        ),
        ("No cover stops the second", "Aucune couverture n’arrête la seconde"),
        right=1,
    )
    s.give(experiment=_TWO_DISEASES)
    s.explain(
        "Compare them at 40%: the second still reaches more than twice as many people. Each "
        "disease has its own threshold.",
        "Comparez-les à 40 % : la seconde touche encore plus de deux fois plus de monde. Chaque "
        "maladie a son propre seuil.",
    )

    s.part(16, "from the model to real diseases", "du modèle aux vraies maladies")
    s.chapter("Measles", "La rougeole")
    s.ask(
        "epidemic-measles",
        GiveNumber(93.3, 1),
        "Where nobody is immune, one person with measles infects about 15 others. What percentage "
        "must be immune, for each to infect only one?",
        "Là où personne n’est immunisé, un malade de la rougeole en contamine environ 15 autres. "
        "Quel pourcentage de la population doit être immunisé pour qu’il n’en contamine plus "
        "qu’un ?",
    )
    s.hint(
        "Of the 15 people whom they would have infected, how many must be protected?",
        "Sur les 15 personnes qu’il aurait contaminées, combien doivent être protégées ?",
    )
    s.explain(
        "14 out of 15, or about 93%. Beyond that, the number of ill people can only shrink. It is "
        "why health services aim at 95%, which also shields babies too young for the vaccine.",
        "14 sur 15, soit environ 93 %. Au-delà, le nombre de malades ne peut que diminuer. Voilà "
        "pourquoi on vise 95 %, ce qui protège aussi les bébés trop jeunes pour le vaccin.",
    )
    s.mistake(
        "7, the share that may stay unprotected. With older pupils, name R0 and write 1 - 1/R0.",
        "7, la part qui peut rester sans protection. En Première, nommez R0 et écrivez 1 - 1/R0.",
    )

    s.chapter("What the model leaves out", "Ce que le modèle oublie")
    s.choose(
        "epidemic-limits",
        (
            "Our town needed far less cover than that. Which of these does the model assume, "
            "unlike real life?",
            "Dans notre modèle, une couverture plus faible suffisait. Quelles simplifications "
            "le modèle fait-il ?",
        ),
        (
            "People never move, and meet 8 others at most",
            "Les gens ne bougent pas, et côtoient 8 personnes au plus",
        ),
        ("Every contact passes the disease on", "Chaque contact transmet la maladie"),
        ("The vaccine always works, and for life", "Le vaccin marche toujours, et pour la vie"),
        ("The unvaccinated are scattered at random", "Les non-vaccinés sont dispersés au hasard"),
        right={0, 2, 3},
    )
    s.hint(
        "One of the four contradicts the rule of chapter 1.",
        "Une des quatre phrases contredit la règle du chapitre 1.",
    )
    s.explain(
        "All but the second, and all three make it too hopeful. It also leaves out incubation, "
        "age, deaths and treatment.",
        "Tout sauf la deuxième phrase, et ces trois hypothèses le rendent trop optimiste. Il "
        "ignore aussi l’incubation, l’âge, les décès et les soins.",
    )

    s.chapter("Your answer", "Votre réponse")
    s.ask(
        "epidemic-others",
        Write(),
        "“Whether I am vaccinated concerns nobody but me.” Answer with one result of this lesson.",
        "« Que je sois vacciné ou non, cela ne concerne que moi. » Répondez en vous appuyant sur "
        "un résultat de la séance.",
    )
    s.explain(
        "With half of the town vaccinated, more than 8 in 10 of the others escaped the disease, "
        "against 2 in 100 with no vaccine. Each vaccinated person cuts chains that lead to "
        "others, some of whom cannot be vaccinated.",
        "Avec la moitié de la ville vaccinée, plus de 8 non-vaccinés sur 10 ont échappé à la "
        "maladie, contre 2 sur 100 sans vaccin. Chaque vacciné coupe des chaînes qui mènent à "
        "d’autres, dont certains ne peuvent pas être vaccinés.",
    )
    s.teacher(
        "Mark the use of a result, and not the opinion. Ask nobody about their own vaccines.",
        "Évaluez l’appui sur un résultat, pas l’opinion. N’interrogez personne sur ses propres "
        "vaccins.",
    )
    s.learnt(
        "A vaccine protects whoever has it, and breaks chains of infection.\n"
        "Above a certain cover, an epidemic dies out: this is herd immunity.\n"
        "The more catching the disease, the higher that cover. Our model shows why, but does not "
        "give its real value.",
        "Un vaccin protège celui qui le reçoit, et coupe des chaînes de contamination.\n"
        "Au-delà d’une certaine couverture, l’épidémie s’éteint : c’est l’immunité de groupe.\n"
        "Plus la maladie est contagieuse, plus ce seuil est haut. Notre modèle montre pourquoi, "
        "mais n’en donne pas la vraie valeur.",
    )


LESSON = BuiltIn(("epidemic", "épidémie"), ("An epidemic", "Une épidémie"), _write, Place(2, 18))
