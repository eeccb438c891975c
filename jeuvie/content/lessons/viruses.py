"""The virus exercise: its files, and the mistake of changing a table in place."""

from __future__ import annotations

from jeuvie.content.lessons.writing import BuiltIn, Script, centred, classic, drawn
from jeuvie.model.lesson.chapter import Overlay, Pace, Place
from jeuvie.model.lesson.tasks.build import Build
from jeuvie.model.lesson.tasks.give_number import GiveNumber
from jeuvie.model.lesson.tasks.predict import Predict
from jeuvie.model.lesson.tasks.write import Write
from jeuvie.model.life.boards.surface import new_board


def _write(s: Script) -> None:
    s.about(
        ("Computing, age 16", "Première NSI"),
        (
            "Go from a text file to a table of tables, and back",
            "Passer d’un fichier texte à un tableau de tableaux, et inversement",
        ),
        (
            "Recognise the mistake of changing a table while reading it",
            "Reconnaître l’erreur qui consiste à modifier un tableau pendant qu’on le lit",
        ),
        ("Choose a test that is able to fail", "Choisir un test capable d’échouer"),
        programme=(
            "French Première NSI (2019): tables of tables; data in files; sets of tests.",
            "Première NSI (2019) : tableaux de tableaux ; données dans des fichiers ; jeux de "
            "tests.",
        ),
        preparation=(
            "Pupils know nested loops and lists of lists. They need Python 3.8 or later, and the "
            "starter folder (jeuvie exercise virus FOLDER). This class goes as far as its "
            "question 2 or 3; the rest takes another. Say that these viruses are only counters: "
            "real ones need a host, and do not die of loneliness.",
            "Les élèves connaissent les boucles imbriquées et les listes de listes. Il leur faut "
            "Python 3.8 ou plus, et le dossier de départ (jeuvie exercise virus DOSSIER). La "
            "séance mène à sa question 2 ou 3 ; la suite en demande une autre. Précisez que ces "
            "virus ne sont que des pions : les vrais ont besoin d’un hôte, et ne meurent pas de "
            "solitude.",
        ),
    )

    s.part(13, "the file, the table and the rule", "le fichier, le tableau et la règle")
    s.chapter("The file", "Le fichier", drawn("$2b3o2$bo", "Virus:P6,6"), Overlay.AXES_ROWS)
    s.say(
        "A colony of viruses lives in a square. The file GEN_INIT.TXT gives its side n, then a "
        "number of generations m, then one line for each virus: its row and its column, counted "
        "from 1.",
        "Une colonie de virus vit dans un carré. Le fichier GEN_INIT.TXT donne son côté n, puis "
        "un nombre de générations m, puis une ligne par virus : sa ligne et sa colonne, comptées "
        "à partir de 1.",
    )
    s.ring(4, 1)
    s.choose(
        "virus-index",
        (
            "The file says “2 5” for the ringed virus. The program keeps the colony in tableau, a "
            "list of rows. Where is this virus?",
            "Le fichier indique « 2 5 » pour le virus entouré. Le programme range la colonie dans "
            "tableau, une liste de lignes. Où est ce virus ?",
        ),
        "tableau[2][5]",
        "tableau[4][1]",
        "tableau[1][4]",
        "tableau[5][2]",
        right=2,
    )
    s.ring(4, 1)
    s.explain(
        "The row comes first, and Python counts from 0: the pair (i, j) is tableau[i - 1][j - 1].",
        "La ligne vient d’abord, et Python compte à partir de 0 : le couple (i, j) est tableau[i "
        "- 1][j - 1].",
    )
    s.mistake(
        "swapping row and column. On a square table it raises no error.",
        "échanger ligne et colonne. Sur un tableau carré, cela ne déclenche aucune erreur.",
    )

    s.chapter(
        "The rule",
        "La règle",
        drawn("2$2b3o$2b3o$2b3o", "Virus:P7,7"),
        Overlay.COUNTS,
        Overlay.AXES_ROWS,
    )
    s.ask(
        "virus-square",
        Predict(),
        "A virus survives with 3 or 4 neighbours out of 8. An empty cell gets a virus if it has "
        "exactly 3. All the cells change together. What do these 9 become?",
        "Un virus survit avec 3 ou 4 voisins sur 8. Une case vide reçoit un virus si elle en a "
        "exactement 3. Toutes les cases changent ensemble. Que deviennent ces 9 virus ?",
    )
    s.explain(
        "The 4 corners have 3 neighbours and survive. The others have 5 or 8, and suffocate. One "
        "virus is born beside the middle of each side.",
        "Les 4 coins ont 3 voisins et survivent. Les autres en ont 5 ou 8, et étouffent. Un virus "
        "naît devant le milieu de chaque côté.",
    )
    s.at(3)
    s.reveal(
        "By generation 3 there is nothing left: this rule is harsher than Conway’s.",
        "À la génération 3, il ne reste rien : cette règle est plus dure que celle de Conway.",
    )

    s.chapter(
        "Neighbours from afar",
        "Des voisins venus de loin",
        drawn("5$b3o", "Virus:P6,6"),
        Overlay.AXES_ROWS,
    )
    s.choose(
        "virus-negative",
        (
            "To count the neighbours of the ringed cell, a program reads the row above it, with "
            "no check. What happens?",
            "Pour compter les voisins de la case entourée, un programme lit la ligne du dessus, "
            "sans précaution. Que se passe-t-il ?",
        ),
        ("Python raises IndexError", "Python lève IndexError"),
        ("It counts 0, which is right", "Il compte 0, ce qui est juste"),
        ("It counts 3, and a virus is born", "Il compte 3, et un virus naît"),
        right=2,
    )
    s.ring(2, 0)
    s.hint(
        "The ringed cell is in tableau[0]. What is tableau[-1]?",
        "La case entourée est dans tableau[0]. Que désigne tableau[-1] ?",
    )
    s.explain(
        "tableau[-1] is the last row. Going past the bottom raises an error, but going past the "
        "top is silent: test both bounds.",
        "tableau[-1] est la dernière ligne. Dépasser en bas lève une erreur, mais dépasser en "
        "haut ne fait aucun bruit : il faut tester les deux bornes.",
    )

    s.part(14, "the mistake, and how to catch it", "l’erreur sur place, et comment la démasquer")
    s.chapter(
        "In place", "Sur place", drawn("$b3o", "Virus:P6,6"), Overlay.AXES_ROWS, pace=Pace.IN_PLACE
    )
    s.guess(
        "virus-in-place",
        (
            "The rule turns these 3 viruses into 2. A program goes through the table row by row, "
            "and changes each cell as soon as it has counted. How many viruses will it find?",
            "La règle change ces 3 virus en 2. Un programme parcourt le tableau ligne par ligne, "
            "et modifie chaque case dès qu’il a compté. Combien de virus va-t-il trouver ?",
        ),
        ("2: it is the same rule", "2 : c’est la même règle"),
        ("Fewer", "Moins"),
        ("More", "Davantage"),
        true=2,
    )
    s.explain(
        "Follow it cell by cell, and watch what happens just after the first birth.",
        "Suivez-le case par case, et regardez ce qui se passe juste après la première naissance.",
    )
    s.teacher(
        "Published solutions make this mistake. Stop at cell (1, 4), and have the class count "
        "aloud.",
        "Des corrigés publiés font cette erreur. Arrêtez-vous sur la case (1, 4), et faites "
        "compter à voix haute.",
    )
    s.at(1)
    s.reveal(
        "It finds 4. The virus born at (1, 3) was counted at once as a neighbour of (1, 4), and "
        "the error spread from there.",
        "Il en trouve 4. Le virus né en (1, 3) a aussitôt compté comme voisin de (1, 4), et "
        "l’erreur s’est propagée.",
    )

    s.chapter("A real copy", "Une vraie copie")
    s.choose(
        "virus-copy",
        (
            "The cure is to read tableau and to write in another table, suivant. Which line makes "
            "one that is really separate?",
            "Le remède : lire tableau, et écrire dans un autre tableau, suivant. Quelle ligne en "
            "crée un vraiment indépendant ?",
        ),
        "suivant = tableau",
        "suivant = list(tableau)",
        "suivant = [list(ligne) for ligne in tableau]",
        "suivant = [[0] * n] * n",
        right=2,
    )
    s.hint(
        "A table of n rows is n + 1 lists. How many new lists does each line make?",
        "Un tableau de n lignes, ce sont n + 1 listes. Combien de listes neuves chaque "
        "proposition crée-t-elle ?",
    )
    s.explain(
        "Each row must be copied. The first line only gives a second name; the second shares the "
        "rows of tableau; the last repeats one row n times.",
        "Il faut copier chaque ligne. La première proposition ne donne qu’un second nom ; la "
        "deuxième partage les lignes de tableau ; la dernière répète n fois la même ligne.",
    )

    s.chapter(
        "A test that sees nothing",
        "Un test qui ne voit rien",
        new_board(6, 6, rule="Virus"),
        Overlay.COUNTS,
        Overlay.AXES_ROWS,
    )
    s.ask(
        "virus-still",
        Build("still", example=classic("Virus block")),
        "The faulty program passes some tests. Build one: a colony that never changes.",
        "Le programme fautif réussit certains tests. Construisez-en un : une colonie qui ne "
        "change jamais.",
    )
    s.hint(
        "Each virus needs 3 neighbours, so it takes at least 4 viruses.",
        "Il faut 3 voisins à chaque virus, donc au moins 4 virus.",
    )
    s.explain(
        "A square of 4 will do. As no cell changes, writing in place disturbs nothing: this test "
        "cannot catch the mistake.",
        "Un carré de 4 convient. Comme aucune case ne change, écrire sur place ne dérange rien : "
        "ce test ne peut pas révéler l’erreur.",
    )

    s.chapter(
        "A test that needs no program",
        "Un test sans calcul",
        centred("Virus wheel", 10, 10),
        Overlay.AXES_ROWS,
        speed=3,
    )
    s.say(
        "Few colonies last under this rule. Follow these 5 viruses.",
        "Peu de colonies durent avec cette règle. Suivez ces 5 virus.",
    )
    s.at(16)
    s.ask(
        "virus-period",
        GiveNumber(8),
        "They are back in place for the first time, after 16 generations. The file asks for m = "
        "1000. What is the smallest m that gives the same colony?",
        "Les voilà de retour pour la première fois, après 16 générations. Le fichier demande m = "
        "1000. Quel est le plus petit m qui donne la même colonie ?",
    )
    s.hint(
        "Every 16 generations, we start again.", "Toutes les 16 générations, on repart du début."
    )
    s.explain(
        "1000 = 62 × 16 + 8. And here is a test that can fail: generation(tableau, 16) must equal "
        "tableau, and generation(tableau, 8) must not.",
        "1000 = 62 × 16 + 8. Et voilà un test capable d’échouer : generation(tableau, 16) doit "
        "être égal à tableau, mais pas generation(tableau, 8).",
    )

    s.part(15, "writing virus.py", "écriture de virus.py")
    s.chapter("To your keyboards", "À vos claviers")
    s.say(
        "In the starter folder, complete virus.py: questions 1 to 3 of ENONCE.txt, running "
        "verifier.py after each. Questions 6 and 7 will read GEN_INIT.TXT, and write the result: "
        "m, then one line for each virus. You will hand in virus.py too.",
        "Dans le dossier de départ, complétez virus.py : questions 1 à 3 de ENONCE.txt, en "
        "exécutant verifier.py après chacune. Les questions 6 et 7 liront GEN_INIT.TXT, et "
        "écriront le résultat : m, puis une ligne par virus. Vous rendrez aussi virus.py.",
    )
    s.give(starter="virus")
    s.teacher(
        "For a model answer: jeuvie exercise virus FOLDER --solution",
        "Pour un corrigé : jeuvie exercise virus DOSSIER --solution",
    )
    s.mistake(
        "counting the cell itself; later, forgetting that a file gives texts, which need int().",
        "compter la case elle-même ; plus tard, oublier qu’un fichier donne des chaînes, à "
        "convertir avec int().",
    )

    s.part(3, "summing up", "bilan")
    s.chapter("“It works”", "« Ça marche »")
    s.ask(
        "virus-works",
        Write(),
        "“My program is right: it raises no error, and the viruses move.” What do you answer, and "
        "which test do you suggest?",
        "« Mon programme est juste : il ne lève aucune erreur, et les virus bougent. » Que "
        "répondez-vous, et quel test proposez-vous ?",
    )
    s.explain(
        "Writing in place and index -1 raise no error either. Compare with a result worked out by "
        "hand, for a colony that changes and touches an edge.",
        "L’écriture sur place et l’indice -1 ne lèvent pas d’erreur non plus. Il faut comparer à "
        "un résultat calculé à la main, pour une colonie qui change et qui touche un bord.",
    )
    s.learnt(
        "The file counts from 1, and Python from 0.\n"
        "Read one table and write in another, whose rows are new.\n"
        "A test is worth something only if a wrong program would fail it.",
        "Le fichier compte à partir de 1, Python à partir de 0.\n"
        "On lit un tableau et on écrit dans un autre, dont les lignes sont neuves.\n"
        "Un test ne vaut que si un programme faux y échoue.",
    )


LESSON = BuiltIn(("viruses", "virus"), ("The virus", "Le virus"), _write, Place(1, 1))
