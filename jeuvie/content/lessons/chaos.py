"""From five cells to chaos."""

from __future__ import annotations

from jeuvie.content.lessons.writing import FROM_11, BuiltIn, Script, centred, classic, drawn
from jeuvie.model.lesson.chapter import Place
from jeuvie.model.lesson.fields import NO_LIMIT
from jeuvie.model.lesson.tasks.build import Build
from jeuvie.model.lesson.tasks.give_number import GiveNumber
from jeuvie.model.lesson.tasks.predict import Predict
from jeuvie.model.lesson.tasks.write import Write
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.patch import Rect

_CLOSE = Rect(-8, -6, 19, 15)


def _write(s: Script) -> None:
    s.about(
        FROM_11,
        (
            "Tell “without chance” from “easy to predict”",
            "Distinguer « sans hasard » et « facile à prévoir »",
        ),
        (
            "See a tiny change at the start alter everything",
            "Voir un tout petit changement au départ tout bouleverser",
        ),
        ("Turn a regularity into a calculation", "Traduire une régularité par un calcul"),
        programme=(
            "French cycle 4 (2015), mathematics: conjecture and counterexample; modelling with an "
            "expression.",
            "Cycle 4 (2015), mathématiques : conjecture et contre-exemple ; modéliser par une "
            "expression.",
        ),
        preparation=(
            "Pupils know the rules and have met the glider. Project chapter 1 and take the bets "
            "aloud: the long run is best watched together.",
            "Les élèves connaissent les règles et ont déjà vu le planeur. Projetez le chapitre 1 "
            "et prenez les paris à voix haute : la longue partie se regarde mieux ensemble.",
        ),
    )

    s.part(12, "five cells, all together", "cinq cellules, en classe entière")
    s.chapter(
        "Five cells",
        "Cinq cellules",
        classic("R-pentomino"),
        speed=30,
        view=Rect(-55, -35, 130, 80),
    )
    s.guess(
        "chaos-bet",
        (
            "Five cells, alone on an endless board. How long do you bet that they will take to "
            "settle down?",
            "Cinq cellules, seules sur une grille infinie. Les paris sont ouverts : en combien de "
            "temps vont-elles se calmer ?",
        ),
        ("Under 10 generations", "Moins de 10 générations"),
        ("From 10 to 100", "De 10 à 100"),
        ("From 100 to 1,000", "De 100 à 1 000"),
        ("Over 1,000", "Plus de 1 000"),
        true=3,
    )
    s.give(zoom=_CLOSE)
    s.explain(
        "This shape is called the R-pentomino. Conway and his friends tried to follow it by hand.",
        "Cette forme s’appelle le pentomino R. Conway et ses amis ont essayé de la suivre à la "
        "main.",
    )
    s.teacher(
        "“Settled” means that only still lifes, oscillators and departing ships are left.",
        "« Calmé » veut dire qu’il ne reste que des structures stables, des oscillateurs et des "
        "vaisseaux qui s’éloignent.",
    )
    s.at(69)
    s.reveal(
        "Generation 69: there are 52 cells, and a first glider is getting away.",
        "Génération 69 : il y a 52 cellules, et un premier planeur s’échappe.",
    )
    s.ring(-21, 0, 5, 5)
    s.give(zoom=Rect(-28, -18, 50, 36))
    s.at(821)
    s.reveal(
        "Generation 821: the population peaks at 319 cells.",
        "Génération 821 : la population culmine à 319 cellules.",
    )
    s.at(1103)
    s.say(
        "Calm at last, at generation 1,103, with 116 cells. Far away, 6 gliders are still flying.",
        "Enfin le calme, à la génération 1 103, avec 116 cellules. Très loin, 6 planeurs volent "
        "encore.",
    )
    s.give(zoom=Rect(-270, -275, 560, 560))
    s.choose(
        "chaos-chance",
        (
            "We start again from the same 5 cells, on another computer. What do we get at "
            "generation 1,103?",
            "On repart des mêmes 5 cellules, sur un autre ordinateur. Qu’obtient-on à la "
            "génération 1 103 ?",
        ),
        ("Exactly the same", "Exactement la même chose"),
        ("Nearly the same", "Presque la même chose"),
        ("It depends on chance", "Cela dépend du hasard"),
        right=0,
    )
    s.explain(
        "The rules never throw a die. The same start always gives the same story, cell for cell: "
        "the game is deterministic.",
        "Les règles ne lancent jamais de dé. Le même départ donne toujours la même histoire, à la "
        "cellule près : le jeu est déterministe.",
    )
    s.mistake(
        "taking disorder for chance. Have two neighbours compare their screens.",
        "prendre le désordre pour du hasard. Faites comparer deux écrans voisins.",
    )

    s.part(12, "one cell changes everything", "une cellule change tout")
    s.chapter("The first step", "Le premier pas", centred("R-pentomino", 9, 7))
    s.ask(
        "chaos-first",
        Predict(),
        "Yet each step is simple. Here are those 5 cells: draw generation 1.",
        "Pourtant, chaque étape est simple. Revoici ces 5 cellules : dessinez la génération 1.",
    )
    s.hint("One cell dies, and two are born.", "Une cellule meurt, et deux naissent.")
    s.explain(
        "The centre has 4 neighbours and dies. Two cells are born on the left, at the top and at "
        "the bottom. Only 1,102 steps to go!",
        "Le centre a 4 voisines et meurt. Deux cellules naissent à gauche, en haut et en bas. "
        "Plus que 1 102 étapes !",
    )

    s.chapter("One more cell", "Une cellule de plus", drawn("3o$2o$bo"), view=_CLOSE)
    s.guess(
        "chaos-one-more",
        (
            "The same pattern, with one more cell, which is ringed. What do you expect?",
            "Le même motif, avec une cellule de plus, qui est entourée. À quoi vous "
            "attendez-vous ?",
        ),
        ("Nearly the same story", "À presque la même histoire"),
        ("An even longer story", "À une histoire encore plus longue"),
        ("A much shorter story", "À une histoire bien plus courte"),
        true=2,
    )
    s.ring(0, 0)
    s.explain(
        "We often think that a small cause has a small effect. Is that true here?",
        "On pense souvent qu’une petite cause a un petit effet. Est-ce vrai ici ?",
    )
    s.at(4)
    s.choose(
        "chaos-past",
        (
            "All dead in 4 generations! Now someone comes in and sees only this empty board. Can "
            "they work out how it started?",
            "Tout est mort en 4 générations ! Quelqu’un arrive maintenant, et ne voit que cette "
            "grille vide. Peut-il retrouver le départ ?",
        ),
        ("Yes, by applying the rules backwards", "Oui, en appliquant les règles à l’envers"),
        ("Yes, but only with a computer", "Oui, mais seulement avec un ordinateur"),
        ("No, many starts end like this", "Non, beaucoup de départs finissent ainsi"),
        right=2,
    )
    s.explain(
        "A lone cell or a domino also leaves an empty board. The present decides the future, but "
        "does not tell the past.",
        "Une cellule seule ou un domino laissent aussi une grille vide. Le présent décide de "
        "l’avenir, mais ne raconte pas le passé.",
    )

    s.chapter(
        "Your own Methuselah",
        "Votre Mathusalem",
        new_board(edges="infinite"),
        speed=15,
        view=Rect(-15, -10, 30, 20),
    )
    s.ask(
        "chaos-methuselah",
        Build(cells=(6, 6), lifetime=(50, NO_LIMIT), example=drawn("b2o$2o$b2o")),
        "A small pattern that stays restless for long is called a Methuselah. Find one of 6 cells.",
        "Un petit motif qui s’agite longtemps s’appelle un Mathusalem. Trouvez-en un de 6 "
        "cellules.",
    )
    s.hint(
        "Draw the R-pentomino, and try the sixth cell in several places on its right.",
        "Dessinez le pentomino R, et essayez la sixième cellule à plusieurs endroits, sur sa "
        "droite.",
    )
    s.explain(
        "Nothing in the drawing tells a long life from a short one. Those who hunt for "
        "Methuselahs do as you did: they try.",
        "Rien, sur le dessin, ne distingue une longue vie d’une courte. Les chasseurs de "
        "Mathusalems font comme vous : ils essaient.",
    )
    s.teacher(
        "Keep the class’s record on the blackboard. On paper, collect the drawings and try a few "
        "at the projector.",
        "Tenez le record de la classe au tableau. Sur papier, ramassez les dessins et essayez-en "
        "quelques-uns au projecteur.",
    )

    s.part(15, "growing for ever", "grandir sans fin")
    s.chapter(
        "A 50-dollar question",
        "Une question à 50 dollars",
        classic("Glider gun"),
        speed=15,
        view=Rect(-6, -4, 70, 48),
    )
    s.guess(
        "chaos-endless",
        (
            "Conway thought that no pattern could grow for ever, and offered 50 dollars to "
            "whoever settled the matter. Do you think that he was right?",
            "Conway pensait qu’aucun motif ne pouvait grandir sans fin, et offrit 50 dollars à "
            "qui trancherait. À votre avis, avait-il raison ?",
        ),
        ("Yes, overcrowding always stops it", "Oui, la surpopulation finit toujours par l’arrêter"),
        ("No, some pattern must manage it", "Non, un motif doit bien y arriver"),
        true=1,
    )
    s.explain(
        "In 1970, Bill Gosper’s team sent him these 36 cells.",
        "En 1970, l’équipe de Bill Gosper lui a envoyé ces 36 cellules.",
    )
    s.at(30)
    s.say(
        "After 30 generations the pattern is back, with a glider as well. It is a gun!",
        "Après 30 générations, le motif est revenu, avec un planeur en plus. C’est un canon !",
    )
    s.at(150)
    s.ask(
        "chaos-gun",
        GiveNumber(536),
        "The gun has 36 cells, and fires a glider of 5 cells every 30 generations: that makes 61 "
        "at generation 150. How many cells will there be at generation 3,000?",
        "Le canon a 36 cellules, et tire un planeur de 5 cellules toutes les 30 générations : "
        "cela fait 61 à la génération 150. Combien y aura-t-il de cellules à la génération 3 000 ?",
    )
    s.hint(
        "How many gliders will it have fired? Do not forget the gun itself.",
        "Combien de planeurs aura-t-il tirés ? N’oubliez pas le canon lui-même.",
    )
    s.explain(
        "3,000 ÷ 30 = 100 gliders, and 36 + 100 × 5 = 536. One example was enough to prove Conway "
        "wrong.",
        "3 000 ÷ 30 = 100 planeurs, et 36 + 100 × 5 = 536. Un seul exemple a suffi pour donner "
        "tort à Conway.",
    )
    s.mistake(
        "1,220, which is 61 × 20: the population is not proportional to time.",
        "1 220, soit 61 × 20 : la population n’est pas proportionnelle au temps.",
    )

    s.chapter("The other way round", "Dans l’autre sens")
    s.ask(
        "chaos-thousand",
        GiveNumber(5790),
        "36 cells for the gun, and 5 for each glider. We count them each time the gun is back: at "
        "generations 30, 60, 90… At which of them do we first find more than 1,000?",
        "36 cellules pour le canon, 5 par planeur. On les compte à chaque retour du canon : aux "
        "générations 30, 60, 90… À laquelle en trouve-t-on plus de 1 000 pour la première fois ?",
    )
    s.hint(
        "First find how many gliders must be added to the 36 cells of the gun.",
        "Cherchez d’abord combien de planeurs il faut ajouter aux 36 cellules du canon.",
    )
    s.explain(
        "192 gliders make 996 cells, and 193 make 1,001. So it is generation 193 × 30 = 5,790, "
        "found without playing.",
        "Avec 192 planeurs, il y a 996 cellules ; avec 193, il y en a 1 001. C’est donc la "
        "génération 193 × 30 = 5 790, trouvée sans jouer.",
    )
    s.teacher(
        "With older pupils, write 36 + 5n > 1,000.", "Avec les plus grands, posez 36 + 5n > 1 000."
    )

    s.part(6, "summing up", "bilan")
    s.chapter("And the weather?", "Et la météo ?")
    s.ask(
        "chaos-weather",
        Write(),
        "We know the laws that the air obeys, yet nobody can tell the weather a month ahead. Use "
        "the extra cell of chapter 3 to suggest why.",
        "On connaît les lois auxquelles l’air obéit, et pourtant personne ne sait quel temps il "
        "fera dans un mois. Proposez une explication, en pensant à la cellule ajoutée au chapitre "
        "3.",
    )
    s.explain(
        "We never measure today’s weather perfectly. Like one extra cell, a tiny error at the "
        "start can grow until it changes everything.",
        "On ne mesure jamais parfaitement le temps d’aujourd’hui. Comme une cellule de plus, une "
        "toute petite erreur au départ peut grandir jusqu’à tout changer.",
    )
    s.teacher(
        "This is the butterfly effect. It is only a likeness: the game is no model of the air.",
        "C’est l’effet papillon. Ce n’est qu’une analogie : le jeu ne modélise pas l’atmosphère.",
    )
    s.learnt(
        "The game has no chance in it: same start, same story.\n"
        "Yet one cell can change everything, and often the only way to know is to play.\n"
        "When something repeats, a calculation can take the place of playing.",
        "Le jeu est sans hasard : même départ, même histoire.\n"
        "Pourtant, une cellule peut tout changer, et souvent le seul moyen de savoir est de "
        "jouer.\n"
        "Quand quelque chose se répète, un calcul peut remplacer la partie.",
    )


LESSON = BuiltIn(
    ("chaos", "chaos"),
    ("From five cells to chaos", "De cinq cellules au chaos"),
    _write,
    Place(0, 30),
)
