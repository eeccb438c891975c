"""A class with things in doubt, settled in the real window, in French."""

from dataclasses import replace

from a_class import (
    ALL_RIGHT,
    BLOCK,
    EARLY,
    LATE,
    NOTES,
    grades_in,
    hand_in,
    handed_in,
    lesson,
    write,
    write_worksheet,
)

from jeuvie.controller.session import Mode
from jeuvie.model.lesson.note import Mark
from jeuvie.services.source import Source


def open_results(ui, teachers):
    ui.app.documents.show(Source("L", teachers), mode=Mode.PREPARE)
    ui.choose_file("class")
    ui.press("results", "Choisir un dossier…")


def table(ui):
    rows = (ui.dialog.table.item(row) for row in ui.dialog.table.get_children())
    return [" ".join(map(str, (row["text"], *row["values"][:2]))) for row in rows]


def choose(ui, index):
    ui.dialog.table.selection_set(str(index))
    ui.settle()


def test_a_class_is_settled_and_sent(ui):
    hand_in("class/1.jeuvie", "Zoé Dupont", at=EARLY, v=(0,), **ALL_RIGHT)
    hand_in("class/2.jeuvie", "zz", at=LATE, t="Elle est seule.")
    hand_in("class/3.jeuvie", "Ali Roy", given=lesson(t=None, b=None), c=(1,), n=3)
    hand_in("class/4.jeuvie", "Essai")
    hand_in("class/5.jeuvie", "Léa Li", b=BLOCK)
    write("class/6.jeuvie", handed_in("Léa Li")[:-40])
    changed = replace(NOTES["n"], text="Combien à la génération 40 ?", marks=(Mark(((3, 3),)),))
    ui.prefer("language", "Français")
    open_results(ui, lesson(n=changed, v=None))
    choose(ui, 1)
    ui.press("Réunir ou écarter…", "Écarter")
    choose(ui, 3)
    ui.press("Réunir ou écarter…")
    assert ui.button("Réunir").instate(["disabled"])
    ui.pick(ui.dialog.other, "Zoé Dupont")
    ui.press("Réunir")
    assert table(ui) == [
        "Ali Roy 6,7* 1/3",
        "Léa Li 2,9* 1/7",
        "Zoé Dupont 20* 4/4",
        "Léa Li !",
        "(Essai)",
    ]

    ui.press("À trancher… (4)")
    assert "La question 3 a changé depuis la distribution" in ui.texts()
    ui.press("Ne pas la compter", "Précédent", "✓ Ne pas la compter", "C’est la même question")
    ui.press("Compter 0 point", "Ignorer tout ce qui reste")
    ui.press("Corriger à la main… (1)")
    ui.key("3")
    settled = table(ui)
    assert settled[:3] == ["Ali Roy 2,5 1/8", "Léa Li 2,5 1/8", "Zoé Dupont 20 8/8"]
    ui.wait_until(lambda: not ui.app.jobs.running)
    ui.press("Choisir un dossier…")
    assert table(ui) == settled

    write_worksheet([(1, "DUPONT Zoé"), (2, "ROY Ali"), (3, "Essai")], "Full name")
    ui.choose_file("w.csv")
    ui.press("Exporter les notes…", "Remplir le formulaire d’évaluation de Moodle…")
    assert grades_in("w.csv") == ["8.0", "1.0", ""]
    assert "déposez d’abord ce formulaire" in ui.texts()


def test_a_class_with_nothing_in_doubt_is_asked_nothing(ui):
    hand_in("class/1.jeuvie", **ALL_RIGHT)
    ui.prefer("language", "Français")
    open_results(ui, lesson())
    assert table(ui) == ["Zoé 12,5 5/8"]
    assert not ui.dialog._settler.winfo_ismapped()
