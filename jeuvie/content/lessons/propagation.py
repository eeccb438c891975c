"""Propagation: from the magic wand and the minesweeper to the queue and the stack."""

from __future__ import annotations

from jeuvie.content.lessons.writing import BuiltIn, Script
from jeuvie.model.lesson.chapter import Overlay, Place
from jeuvie.model.lesson.tasks.give_number import GiveNumber
from jeuvie.model.lesson.tasks.select import Select
from jeuvie.model.lesson.tasks.write import Write
from jeuvie.model.life.boards.board import Board, Edges
from jeuvie.model.life.boards.digits import started_at
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.patch import Cell
from jeuvie.model.life.rules.rule import Rule, Spread

_DRAWING = "11000300 12220300 02020022 02022102 00200102 33001122"
_MAZE = "000100000 010101110 010001000 011111011 000001000 111101110 000000000"
_MINES = "0000100 0000000 0000010 0000000 0010000"


def _table(rows: str, start: Cell, spread: Spread = Spread.WAVE) -> Board:
    lines = rows.split()
    table = new_board(len(lines[0]), len(lines), Edges.DEAD, Rule.of_digits(spread))
    for y, line in enumerate(lines):
        for x, digit in enumerate(line):
            table = table if digit == "0" else table.with_cells([(x, y)], int(digit))
    return started_at(table, start)


def _write(s: Script) -> None:
    s.about(
        ("Computing, age 17", "Terminale NSI"),
        (
            "Find a connected region, step by step",
            "Trouver une zone d’un seul tenant, de proche en proche",
        ),
        (
            "Trace a search with a queue, then with the stack of calls",
            "Dérouler un parcours avec une file, puis avec la pile des appels",
        ),
        (
            "Say why it ends, and where recursion reaches its limit",
            "Dire pourquoi il termine, et où la récursivité atteint sa limite",
        ),
        programme=(
            "French Terminale NSI (2019): stacks and queues; recursion; breadth-first and "
            "depth-first search.",
            "Terminale NSI (2019) : piles et files ; récursivité ; parcours en largeur et en "
            "profondeur.",
        ),
        preparation=(
            "Pupils know lists of lists, and have met recursion. They need Python 3.8 or later, "
            "and the starter folder (jeuvie exercise propagation FOLDER). To open the class, fill "
            "a shape in any drawing program, and ask how it knows where to stop.",
            "Les élèves connaissent les listes de listes et ont rencontré la récursivité. Il leur "
            "faut Python 3.8 ou plus, et le dossier de départ (jeuvie exercise propagation "
            "DOSSIER). Pour lancer la séance, remplissez une forme dans un logiciel de dessin, et "
            "demandez comment il sait où s’arrêter.",
        ),
    )

    s.part(12, "three uses of one idea", "trois usages d’une même idée")
    s.chapter("The magic wand", "La baguette magique", _table(_DRAWING, (1, 1)), Overlay.AXES_XY)
    s.say(
        "A picture is a table of numbers, one for each colour. The magic wand selects a cell, "
        "then the cells of the same value that share a side with it, and so on.",
        "Une image est un tableau de nombres, un par couleur. La baguette magique sélectionne une "
        "case, puis les cases de même valeur qui ont un côté commun avec elle, et ainsi de suite.",
    )
    s.ask(
        "propagation-wand",
        Select(),
        "The wand starts from the ringed cell. What does it select?",
        "La baguette part de la case entourée. Que sélectionne-t-elle ?",
    )
    s.explain(
        "8 cells. The other 2s have the right value, but no path leads to them: touching by a "
        "corner is not enough.",
        "8 cases. D’autres valent 2 elles aussi, mais aucun chemin n’y mène : se toucher par un "
        "coin ne suffit pas.",
    )
    s.mistake(
        "taking every 2, or the one that touches by its corners.",
        "prendre tous les 2, ou celui qui touche par les coins.",
    )
    s.at(5)
    s.reveal(
        "The selection spreads like a wave, and stops when it finds nothing new.",
        "La sélection s’étend comme une vague, et s’arrête quand elle ne trouve plus rien de "
        "nouveau.",
    )

    s.chapter("The minesweeper", "Le démineur", _table(_MINES, (0, 0), Spread.MINES))
    s.ask(
        "propagation-mines",
        Select(),
        "In the minesweeper, an open cell with no mine around it opens its 8 neighbours. One that "
        "touches a mine opens nothing more. What does a click on the ringed cell open?",
        "Au démineur, une case ouverte sans mine autour d’elle ouvre ses 8 voisines. Une case qui "
        "touche une mine n’ouvre rien de plus. Qu’ouvre un clic sur la case entourée ?",
    )
    s.hint(
        "First find the cells with no mine around them that are joined to the start. Then add all "
        "that touches them.",
        "Repérez d’abord les cases sans mine autour qui sont reliées au départ. Ajoutez ensuite "
        "tout ce qui les touche.",
    )
    s.explain(
        "It is the wand again, with two changes: 8 neighbours in place of 4, and a border that is "
        "opened but does not spread.",
        "C’est encore la baguette, à deux détails près : 8 voisines au lieu de 4, et une "
        "frontière qui s’ouvre mais ne propage pas.",
    )
    s.mistake(
        "leaving the numbered border closed.", "laisser fermée la frontière des cases numérotées."
    )
    s.at(4)
    s.reveal(
        "One click, and more than half of the game is done.",
        "Un clic, et plus de la moitié de la partie est faite.",
    )

    s.chapter("The maze", "Le labyrinthe", _table(_MAZE, (0, 0)), speed=3)
    s.ask(
        "propagation-maze",
        GiveNumber(16),
        "The 1s are walls, and the 0s corridors. The wave leaves the top left corner, and goes one "
        "cell further at each step, in every corridor at once. At which step does it reach the "
        "ringed cell on the right?",
        "Les 1 sont des murs, les 0 des couloirs. La vague part du coin en haut à gauche et avance "
        "d’une case par étape, dans tous les couloirs à la fois. À quelle étape atteint-elle la "
        "case entourée, à droite ?",
    )
    s.ring(8, 4)
    s.hint(
        "Two ways lead there. The start is step 0.",
        "Deux chemins y mènent. Le départ est l’étape 0.",
    )
    s.explain(
        "16 steps by the bottom, against 20 by the top. The wave always arrives by a shortest "
        "path, without having looked for it.",
        "16 étapes par le bas, contre 20 par le haut. La vague arrive toujours par un plus court "
        "chemin, sans l’avoir cherché.",
    )
    s.at(16)
    s.reveal(
        "This is how a character in a video game finds its way to you.",
        "C’est ainsi qu’un personnage de jeu vidéo trouve son chemin jusqu’à vous.",
    )
    s.ring(8, 4)

    s.part(16, "queue or stack", "file ou pile")
    square = "00000 " * 5
    s.chapter(
        "With a queue",
        "Avec une file",
        _table(square, (2, 2), Spread.BREADTH),
        Overlay.AXES_XY,
        speed=2,
    )
    s.say(
        "A program handles one cell at a time. It takes the cell at the head of a queue, selects "
        "it, and adds at the tail its neighbours that were never seen: up, down, left, right. "
        "Cells are written (row, column).",
        "Un programme traite une case à la fois. Il retire la case en tête d’une file, la "
        "sélectionne, et ajoute en queue ses voisines jamais vues : haut, bas, gauche, droite. "
        "Les cases sont notées (ligne, colonne).",
    )
    s.choose(
        "propagation-queue",
        (
            "The first cell selected is (2, 2), and neighbours join the queue in the order up, "
            "down, left, right. Which cell, as (row, column), is selected sixth?",
            "La première case sélectionnée est (2, 2), et les voisines entrent dans la file dans "
            "l’ordre haut, bas, gauche, droite. Quelle case (ligne, colonne) est sélectionnée en "
            "sixième ?",
        ),
        "(2, 3)",
        "(1, 1)",
        "(0, 2)",
        "(2, 4)",
        right=2,
    )
    s.hint(
        "Write the queue down after each cell. The four neighbours of the start all go before any "
        "other.",
        "Écrivez la file après chaque case. Les quatre voisines du départ passent avant toutes "
        "les autres.",
    )
    s.explain(
        "After (2, 2) come (1, 2), (3, 2), (2, 1) and (2, 3). Next is the first cell that (1, 2) "
        "added: the one above it, (0, 2).",
        "Après (2, 2) viennent (1, 2), (3, 2), (2, 1) et (2, 3). Puis c’est la première case "
        "ajoutée par (1, 2) : celle du dessus, (0, 2).",
    )
    s.at(12)
    s.reveal(
        "First in, first out: the nearest cells go first, and the selection grows as a diamond. "
        "This is breadth-first search.",
        "Première entrée, première sortie : les cases les plus proches passent d’abord, et la "
        "sélection grandit en losange. C’est le parcours en largeur.",
    )

    s.chapter(
        "With recursion",
        "Avec la récursivité",
        _table(square, (2, 2), Spread.DEPTH),
        Overlay.AXES_XY,
        speed=2,
    )
    s.guess(
        "propagation-shape",
        (
            "Another program selects a cell, then calls itself on each neighbour not yet "
            "selected, in the same order. Halfway through, where will the selected cells be?",
            "Un autre programme sélectionne une case, puis s’appelle lui-même sur chaque voisine "
            "pas encore sélectionnée, dans le même ordre. À mi-parcours, où seront les cases "
            "sélectionnées ?",
        ),
        ("All around the start", "Tout autour du départ"),
        ("Mostly on its row and its column", "Surtout sur sa ligne et sa colonne"),
        ("All on one side", "Toutes du même côté"),
        true=2,
    )
    s.explain(
        "Ask yourself when the first call gets to its second neighbour.",
        "Demandez-vous à quel moment le premier appel s’occupe de sa deuxième voisine.",
    )
    s.at(12)
    s.reveal(
        "It has not even looked to the right of the start! Each call waits for the next to "
        "finish, so the search goes as far as it can before turning back. The waiting calls form "
        "a stack. This is depth-first search.",
        "Il n’a même pas regardé à droite du départ ! Chaque appel attend la fin du suivant : le "
        "parcours va le plus loin possible avant de revenir. Les appels en attente forment une "
        "pile. C’est le parcours en profondeur.",
    )
    s.at(24)
    s.reveal(
        "In the end, the same cells are selected. Only the order differs.",
        "À la fin, ce sont les mêmes cases. Seul l’ordre diffère.",
    )

    s.chapter(
        "A very deep stack",
        "Une pile très haute",
        _table("000000 " * 4, (0, 0), Spread.DEPTH),
        Overlay.AXES_XY,
        speed=4,
    )
    s.ask(
        "propagation-depth",
        GiveNumber(1200),
        "In your head, follow the recursive search from this corner: up, down, left, right. Then "
        "imagine a plain picture of 40 columns and 30 rows. When its last cell is selected, how "
        "many calls are under way?",
        "Déroulez de tête le parcours récursif depuis ce coin : haut, bas, gauche, droite. "
        "Imaginez ensuite une image unie de 40 colonnes et 30 lignes. Quand sa dernière case est "
        "sélectionnée, combien d’appels sont en cours ?",
    )
    s.hint(
        "On the small table, does the search ever have to turn back before the end?",
        "Sur le petit tableau, le parcours doit-il revenir en arrière avant la fin ?",
    )
    s.explain(
        "It goes down one column and up the next, and no call ends: 40 × 30 = 1,200. By default "
        "Python stops near 1,000, with a RecursionError. For a mere icon!",
        "Il descend une colonne, remonte la suivante, et aucun appel ne se termine : 40 × 30 = "
        "1 200. Par défaut, Python s’arrête vers 1 000, sur une RecursionError. Pour une simple "
        "icône !",
    )
    s.mistake(
        "68 or 69, from the distance to the opposite corner.",
        "68 ou 69, d’après la distance au coin opposé.",
    )
    s.at(23)
    s.reveal("On this table, 24 cells and 24 calls.", "Sur ce tableau : 24 cases, 24 appels.")

    s.chapter("Forgetful", "Sans mémoire", _table("0000 0770 0000", (1, 1)))
    s.choose(
        "propagation-seen",
        (
            "In the program with a queue, we forget to check whether a neighbour was already "
            "seen. What happens on this patch of two cells?",
            "Dans le programme à file, on oublie de vérifier si une voisine a déjà été vue. Que "
            "se passe-t-il sur cette tache de deux cases ?",
        ),
        (
            "Each cell is selected twice, then it ends",
            "Chaque case est sélectionnée deux fois, puis il s’arrête",
        ),
        ("It never ends", "Il ne s’arrête jamais"),
        ("The selection spills over the 0s", "La sélection déborde sur les 0"),
        right=1,
    )
    s.hint(
        "Write the queue down after each cell, four times. Does it ever become empty?",
        "Écrivez la file après chaque case, quatre fois de suite. Finit-elle par se vider ?",
    )
    s.explain(
        "Each cell puts the other back in the queue, for ever. With the check, a cell enters the "
        "queue at most once: that is why the search ends.",
        "Chaque case remet l’autre dans la file, sans fin. Avec la vérification, une case entre "
        "au plus une fois dans la file : voilà pourquoi le parcours termine.",
    )

    s.part(14, "writing propagation.py", "écriture de propagation.py")
    s.chapter("To your keyboards", "À vos claviers")
    s.say(
        "In the starter folder, open propagation.py. Write construire_grille, then propager "
        "(questions 1 and 4 of ENONCE.txt), and run verifier.py. The other questions are for "
        "afterwards. You will hand in propagation.py too.",
        "Dans le dossier de départ, ouvrez propagation.py. Écrivez construire_grille, puis "
        "propager (questions 1 et 4 de ENONCE.txt), et exécutez verifier.py. Les autres questions "
        "viendront ensuite. Vous rendrez aussi propagation.py.",
    )
    s.give(starter="propagation")
    s.teacher(
        "For a model answer: jeuvie exercise propagation FOLDER --solution",
        "Pour un corrigé : jeuvie exercise propagation DOSSIER --solution",
    )
    s.mistake(
        "no test for row -1, which Python reads as the last one: the selection leaks to the "
        "opposite edge.",
        "ne pas écarter la ligne -1, que Python lit comme la dernière : la sélection fuit par le "
        "bord opposé.",
    )

    s.part(3, "summing up", "bilan")
    s.chapter("Your choice", "Votre choix")
    s.ask(
        "propagation-choice",
        Write(),
        "You are writing the wand of a photo editor. Queue or recursion? Give your reason.",
        "Vous écrivez la baguette d’un logiciel de retouche photo. File ou récursivité ? "
        "Justifiez.",
    )
    s.explain(
        "The queue. Both select the same cells, but a blue sky has millions of pixels, far more "
        "than the stack of calls can hold. A stack kept in a list would work too.",
        "La file. Les deux sélectionnent les mêmes cases, mais un ciel bleu compte des millions "
        "de pixels, bien plus que n’en supporte la pile des appels. Une pile gérée dans une liste "
        "conviendrait aussi.",
    )
    s.learnt(
        "To spread, keep the cells that are waiting, and those already seen.\n"
        "A queue goes breadth first, and finds shortest paths.\n"
        "A stack, or recursion, goes depth first. The region is the same.",
        "Pour propager, on retient les cases en attente, et celles déjà vues.\n"
        "Une file parcourt en largeur, et trouve les plus courts chemins.\n"
        "Une pile, ou la récursivité, parcourt en profondeur. La zone est la même.",
    )


LESSON = BuiltIn(
    ("propagation", "baguette"),
    ("Propagation: the magic wand", "Propagation : la baguette magique"),
    _write,
    Place(2, 9),
)
