"""Wolfram's rows: a whole rule in one byte."""

from __future__ import annotations

from jeuvie.content.lessons.writing import BuiltIn, Script, sown
from jeuvie.model.lesson.chapter import Place
from jeuvie.model.lesson.tasks.give_number import GiveNumber
from jeuvie.model.lesson.tasks.predict import Predict
from jeuvie.model.lesson.tasks.write import Write
from jeuvie.model.life.boards.board import Board, Edges
from jeuvie.model.life.boards.surface import new_board


def _row(rule: int, width: int, *live: int) -> Board:
    return new_board(width, 1, Edges.TORUS, f"E{rule}").with_cells((x, 0) for x in live)


def _write(s: Script) -> None:
    s.about(
        ("Computing, age 16", "Première NSI"),
        (
            "Read a truth table, and code it as a number in base 2",
            "Lire une table de vérité, et la coder par un entier en base 2",
        ),
        ("Count all the rules of a kind", "Dénombrer toutes les règles d’une famille"),
        (
            "See order and disorder come from programs of one byte",
            "Voir l’ordre et le désordre sortir de programmes d’un octet",
        ),
        programme=(
            "French Première NSI (2019): integers in base 2; Boolean operators; lists.",
            "Première NSI (2019) : entiers en base 2 ; opérateurs booléens ; tableaux.",
        ),
        preparation=(
            "Pupils can convert between bases 2 and 10. No Python is needed. If you can, find a "
            "photograph of the shell Conus textile, to show after chapter 6.",
            "Les élèves savent convertir entre les bases 2 et 10. Python n’est pas nécessaire. Si "
            "possible, prévoyez une photo du coquillage Conus textile, à montrer après le "
            "chapitre 6.",
        ),
    )

    s.part(12, "one rule, by hand and then from afar", "une règle, à la main puis de loin")
    s.chapter("A world of one row", "Un monde d’une ligne", _row(90, 13, 6))
    s.say(
        "This world is one row of cells, 1 (alive) or 0 (dead), whose ends join. Each generation "
        "is drawn under the last. First rule: a cell will be 1 if exactly one of its two "
        "neighbours is 1.",
        "Ce monde est une ligne de cellules, à 1 (vivante) ou à 0 (morte), dont les bouts se "
        "rejoignent. Chaque génération se dessine sous la précédente. Première règle : une "
        "cellule vaudra 1 si une seule de ses deux voisines vaut 1.",
    )
    s.at(3)
    s.ask(
        "wolfram-xor",
        Predict(),
        "Here are generations 0 to 3. A cell will be 1 if exactly one of its two neighbours is 1. "
        "What comes next?",
        "Voici les générations 0 à 3. Une cellule vaudra 1 si une seule de ses deux voisines vaut "
        "1. Quelle est la génération suivante ?",
    )
    s.hint(
        "For each cell, look above it on the left and above it on the right. Two live cells give "
        "0.",
        "Pour chaque case, regardez au-dessus à gauche et au-dessus à droite. Deux vivantes "
        "donnent 0.",
    )
    s.explain(
        "Only the two outer cells have exactly one live neighbour. This rule is the exclusive or: "
        "left XOR right.",
        "Seules les deux cases extérieures ont exactement une voisine vivante. Cette règle est le "
        "ou exclusif : gauche XOR droite.",
    )
    s.mistake(
        "an ordinary or, which fills the gaps.", "un ou ordinaire, qui remplit les intervalles."
    )

    s.chapter("From afar", "Vu de loin", _row(90, 67, 33), speed=6)
    s.guess(
        "wolfram-picture",
        (
            "The same rule, from one cell, on a longer row. What will the picture be?",
            "La même règle, à partir d’une cellule, sur une ligne plus longue. Quel dessin va "
            "apparaître ?",
        ),
        ("A chequered triangle", "Un triangle en damier"),
        ("Triangles within triangles", "Des triangles dans des triangles"),
        ("A shapeless scatter", "Un nuage sans forme"),
        true=1,
    )
    s.explain(
        "The rule sees only two cells, and knows nothing of the picture.",
        "La règle ne voit que deux cellules, et ne sait rien du dessin.",
    )
    s.at(15)
    s.ask(
        "wolfram-count",
        GiveNumber(32),
        "Count the live cells of generations 1, 3, 7 and 15 (the top one is 0). How many will "
        "generation 31 have?",
        "Comptez les cellules vivantes des générations 1, 3, 7 et 15 (celle du haut est la 0). "
        "Combien en aura la génération 31 ?",
    )
    s.explain(
        "2, 4, 8, 16, then 32. At generation 16 only two cells are left, and each draws the whole "
        "picture again.",
        "2, 4, 8, 16, puis 32. À la génération 16, il ne reste que deux cellules, et chacune "
        "redessine toute la figure.",
    )
    s.teacher(
        "For the quickest: generation n has 2 to the power k cells, where k is the number of 1s "
        "in n written in base 2.",
        "Pour les plus rapides : la génération n a 2 puissance k cellules, où k est le nombre de "
        "1 de n écrit en base 2.",
    )
    s.at(31)
    s.reveal(
        "This is Sierpinski’s triangle, a fractal: it is made of three copies of itself.",
        "C’est le triangle de Sierpinski, une fractale : il est fait de trois copies de lui-même.",
    )

    s.part(15, "a rule is a byte", "une règle est un octet")
    s.chapter("How many rules?", "Combien de règles ?")
    s.ask(
        "wolfram-rules",
        GiveNumber(256),
        "In general, a cell looks at three bits: its left neighbour, itself, its right neighbour. "
        "A rule answers 0 or 1 for every case: 111, 110, 101… How many different rules are there?",
        "En général, une cellule regarde trois bits : sa voisine de gauche, elle-même, sa voisine "
        "de droite. Une règle répond 0 ou 1 pour chaque cas : 111, 110, 101… Combien existe-t-il "
        "de règles différentes ?",
    )
    s.hint(
        "First count the cases. Then a rule makes one choice for each.",
        "Comptez d’abord les cas. Une règle fait ensuite un choix pour chacun.",
    )
    s.explain(
        "There are 2³ = 8 cases, and 2 answers for each: 2 to the power 8, or 256 rules. In the "
        "1980s, Stephen Wolfram looked at them all.",
        "Il y a 2³ = 8 cas, et 2 réponses pour chacun : 2 puissance 8, soit 256 règles. Dans les "
        "années 1980, Stephen Wolfram les a toutes regardées.",
    )
    s.mistake("8, the number of cases; 16, from 8 × 2.", "8, le nombre de cas ; 16, pour 8 × 2.")

    s.chapter("A rule’s number", "Le numéro d’une règle")
    s.say(
        "Write the answers for 111, 110, 101, 100, 011, 010, 001 and 000, in that order. Our "
        "first rule gives 01011010. Read in base 2, it is 64 + 16 + 8 + 2: rule 90.",
        "Écrivons les réponses pour 111, 110, 101, 100, 011, 010, 001 et 000, dans cet ordre. "
        "Notre première règle donne 01011010. Lu en base 2, c’est 64 + 16 + 8 + 2 : la règle 90.",
    )
    s.teacher(
        "Draw this table of 8 columns on the blackboard, with the weights 128 to 1, and leave it "
        "there.",
        "Tracez ce tableau de 8 colonnes, avec les poids de 128 à 1, et laissez-le en vue.",
    )
    s.ask(
        "wolfram-number",
        GiveNumber(240),
        "With the cases in the same order, from 111 down to 000, what is the number of the rule "
        "“each cell copies its left neighbour”?",
        "Avec les cas dans le même ordre, de 111 à 000, quel est le numéro de la règle « chaque "
        "cellule recopie sa voisine de gauche » ?",
    )
    s.hint(
        "For each of the 8 cases, the answer is its first bit.",
        "Pour chacun des 8 cas, la réponse est son premier bit.",
    )
    s.explain(
        "11110000, or 128 + 64 + 32 + 16 = 240. Under this rule, everything slides to the right.",
        "11110000, soit 128 + 64 + 32 + 16 = 240. Avec cette règle, tout glisse vers la droite.",
    )
    s.mistake(
        "15, from reading the bits backwards; 170, from copying the right neighbour.",
        "15, en lisant les bits à l’envers ; 170, en recopiant la voisine de droite.",
    )

    s.chapter("From number to rule", "Du numéro à la règle", _row(30, 11, 5))
    s.say(
        "Now the other way round: from a number, find the rule again. Here is rule 30, from one "
        "cell.",
        "Dans l’autre sens, maintenant : à partir d’un numéro, retrouver la règle. Voici la règle "
        "30, à partir d’une cellule.",
    )
    s.at(2)
    s.ask(
        "wolfram-thirty",
        Predict(),
        "Write 30 on 8 bits to find the answers for 111, 110… 000, then work out the next "
        "generation.",
        "Écrivez 30 sur 8 bits pour retrouver les réponses à 111, 110… 000, puis calculez la "
        "génération suivante.",
    )
    s.hint(
        "30 is 00011110: the answer is 1 for 100, 011, 010 and 001.",
        "30 s’écrit 00011110 : la réponse est 1 pour 100, 011, 010 et 001.",
    )
    s.explain(
        "Under 11001, and one cell further on each side, we read 001, 011, 110, 100, 001, 010, "
        "100. This gives 1101111.",
        "Sous 11001, en débordant d’une case de chaque côté, on lit 001, 011, 110, 100, 001, 010, "
        "100. Cela donne 1101111.",
    )

    s.part(14, "three surprises, and a line of Python", "trois surprises, et une ligne de Python")
    s.chapter("Rule 30, from afar", "La règle 30, de loin", _row(30, 131, 65), speed=12)
    s.guess(
        "wolfram-disorder",
        (
            "One cell, a rule of 8 bits, and no chance at all. Must the picture be regular?",
            "Une cellule, une règle de 8 bits, et aucun hasard. Le dessin sera-t-il forcément "
            "régulier ?",
        ),
        ("Yes, a simple rule makes a simple picture", "Oui, à règle simple, dessin simple"),
        ("No, not necessarily", "Non, pas forcément"),
        true=1,
    )
    s.explain(
        "Compare the left side with the right as it grows.",
        "Comparez le côté gauche et le côté droit pendant qu’il grandit.",
    )
    s.at(64)
    s.reveal(
        "Stripes on the left, disorder on the right. The middle column is so irregular that it "
        "has been used to make random numbers. Some seashells carry very similar patterns.",
        "Des rayures à gauche, du désordre à droite. La colonne du milieu est si irrégulière "
        "qu’elle a servi à fabriquer des nombres aléatoires. Certains coquillages portent des "
        "motifs très semblables.",
    )

    s.chapter("Out of nothing", "À partir de rien", _row(1, 12), speed=2)
    s.ask(
        "wolfram-odd",
        GiveNumber(12),
        "These 12 cells are all 0, and the rule is number 1. How many will be alive at generation "
        "5?",
        "Ces 12 cellules sont toutes à 0, et la règle porte le numéro 1. Combien seront vivantes "
        "à la génération 5 ?",
    )
    s.hint(
        "Which case does the last bit answer? And what does the rule say for 111?",
        "À quel cas répond le dernier bit ? Et que dit la règle pour 111 ?",
    )
    s.explain(
        "In 00000001, only 000 gives 1. All 12 light up, then all go out, and so on: they are "
        "alive at odd generations.",
        "Dans 00000001, seul 000 donne 1. Les 12 s’allument, puis s’éteignent, et ainsi de "
        "suite : elles sont vivantes aux générations impaires.",
    )
    s.at(5)
    s.reveal(
        "Every odd rule makes life out of nothing.",
        "Toute règle impaire fait naître la vie à partir de rien.",
    )

    s.chapter("In Python", "En Python")
    s.choose(
        "wolfram-python",
        (
            "g, c and d are the left, centre and right bits, and k = 4*g + 2*c + d. Which "
            "expression gives the new state under the rule whose number is r?",
            "g, c et d sont les bits de gauche, du centre et de droite, et k = 4*g + 2*c + d. "
            "Quelle expression donne le nouvel état pour la règle de numéro r ?",
        ),
        "r % 2**k",
        "(r // 2**k) % 2",
        "(r // k) % 2",
        "int(bin(r)[k])",
        right=1,
    )
    s.hint(
        "Try each with r = 30: the case 000 must give 0, and 001 must give 1.",
        "Essayez chacune avec r = 30 : le cas 000 doit donner 0, et 001 doit donner 1.",
    )
    s.explain(
        "We want the bit of weight 2**k. Dividing drops the k bits on its right, and the "
        "remainder by 2 keeps the last. One line plays every rule.",
        "On veut le bit de poids 2**k. La division efface les k bits à sa droite, et le reste par "
        "2 garde le dernier. Une seule ligne joue toutes les règles.",
    )
    s.teacher(
        "As homework: write suivante(ligne, r), with ligne[(i + 1) % len(ligne)] for the right "
        "neighbour.",
        "À la maison : écrire suivante(ligne, r), avec ligne[(i + 1) % len(ligne)] pour la "
        "voisine de droite.",
    )

    s.chapter(
        "A computer in a byte",
        "Un ordinateur dans un octet",
        sown(_row(110, 160), 50, "cook"),
        speed=12,
    )
    s.say(
        "One last rule, number 110, from a random row. Look for what stands out from the "
        "background.",
        "Une dernière règle, la 110, à partir d’une ligne tirée au hasard. Cherchez ce qui se "
        "détache du fond.",
    )
    s.at(110)
    s.say(
        "Shapes travel over a regular background, and collide. Matthew Cook proved that, from the "
        "right row, these collisions can carry out any computation.",
        "Des formes voyagent sur un fond régulier, et se heurtent. Matthew Cook a démontré "
        "qu’avec la bonne ligne de départ, ces collisions peuvent effectuer n’importe quel calcul.",
    )

    s.part(4, "summing up", "bilan")
    s.chapter("For ever new?", "Toujours du nouveau ?")
    s.ask(
        "wolfram-cycle",
        Write(),
        "On a ring of 10 cells, can rule 30 make new rows for ever? Say why.",
        "Sur un anneau de 10 cellules, la règle 30 peut-elle produire indéfiniment des lignes "
        "nouvelles ? Justifiez.",
    )
    s.explain(
        "No: there are only 1,024 rows of 10 bits. One must come back, and as there is no chance, "
        "all that followed it comes back too.",
        "Non : il n’existe que 1 024 lignes de 10 bits. L’une finit par revenir et, comme il n’y "
        "a pas de hasard, toute la suite se répète.",
    )
    s.learnt(
        "A rule is a truth table of 8 cases, so it fits in a byte.\n"
        "A program can be a number, that another program reads.\n"
        "A very short program can make a fractal, or look like chance.",
        "Une règle est une table de vérité à 8 cas : elle tient dans un octet.\n"
        "Un programme peut être un nombre, lu par un autre programme.\n"
        "Un programme très court peut produire une fractale, ou imiter le hasard.",
    )


LESSON = BuiltIn(
    ("wolfram", "lignes"), ("Wolfram’s rows", "Les lignes de Wolfram"), _write, Place(1, 15)
)
