"""What course material says of a question: its name, its answer, and advice for the teacher."""

from __future__ import annotations

from jeuvie.classroom.documents.render.document import Passage
from jeuvie.i18n import tr
from jeuvie.model.lesson.chapter import Lesson
from jeuvie.model.lesson.markup import after_words, escaped, plain
from jeuvie.model.lesson.note import Note, Role
from jeuvie.model.lesson.tasks.task import AnswerShape, BoardTask, Task, Value
from jeuvie.model.lesson.wording import introduced, option_label, points_text, role_text
from jeuvie.model.life.rules.rule import Rule


def number_of(lesson: Lesson, note: Note) -> int:
    return list(lesson.tasks).index(note.id) + 1


def label_of(lesson: Lesson, note: Note, with_points: bool = False) -> str:
    """A question's number, or a note's role."""
    if note.task is None:
        return role_text(note)
    label = tr("Question {n}", n=number_of(lesson, note))
    return f"{label} ({points_text(note.worth)})" if with_points and note.worth else label


def heading_of(lesson: Lesson, index: int) -> str:
    if len(lesson.chapters) == 1:
        return lesson.chapters[0].title
    return f"{index + 1}. {lesson.title_of(index)}"


def goals_text(lesson: Lesson) -> str:
    return "\n".join(f"- {goal}" for goal in lesson.about.goals)


def asking_text(note: Note, rule: Rule) -> str:
    """A note's words, then its instruction unless the room to answer makes that plain."""
    task = note.task
    text = note.text_without_buttons
    if task is None:
        return text
    if text and not isinstance(task, BoardTask) and not task.takes_several:
        return text
    return lines(text, escaped(task.instruction(rule)))


def passage_of(lesson: Lesson, note: Note, rule: Rule, with_points: bool = False) -> Passage:
    """A note as the teacher has it, with its advice but without its answer."""
    if note.role is Role.SUMMARY:
        return Passage(summary_text(note), tr("Summary"), aside=advice_lines(note))
    return Passage(
        asking_text(note, rule),
        label_of(lesson, note, with_points),
        is_question=note.task is not None,
        options=note.task.choices if note.task else (),
        aside=advice_lines(note),
    )


def has_model_answer(note: Note) -> bool:
    return bool(note.task and note.task.shape is AnswerShape.TEXT and note.explanation)


def solution_text(task: Task, solution: Value | None) -> str:
    """Empty for a board that is the only right one."""
    if isinstance(solution, tuple):
        return "\n".join(_option_text(task, index) for index in solution)
    if isinstance(task, BoardTask) and not task.is_over_the_board:
        return tr("any pattern that meets the conditions is right.")
    if not task.is_marked:
        return tr("there is no wrong one, and it is not marked.")
    return tr("answers will vary.") if solution is None else escaped(task.solution_text(solution))


def _option_text(task: Task, index: int) -> str:
    return option_label(index) + after_words(task.choices[index])


def answer_lines(note: Note, solution: Value | None) -> str:
    """The right answer and its explanation."""
    if has_model_answer(note):
        return named(tr("Model answer"), note.explanation)
    answer = solution_text(note.task, solution) if note.task else ""
    return lines(named(tr("Answer"), answer), named(tr("Explanation"), note.explanation))


def advice_lines(note: Note) -> str:
    """The hint, what the window adds, and the note for the teacher."""
    advice = [named(tr("Hint"), note.hint)]
    if note.experiment:
        advice.append(tr("The chart needs no computer. In the window, pupils run its experiment."))
    if note.luck:
        advice.append(
            tr(
                "In the window, “New luck” plays this start again with other dice: have the class "
                "do so a few times, and compare."
            )
        )
    return lines(*advice, note.teacher)


def named(name: str, text: str) -> str:
    """The text after its name in bold. An empty text stays empty."""
    return introduced(f"**{name}**", text)


def summary_text(note: Note) -> str:
    """The text of a summary, to go under that heading: a first line that repeats it is dropped."""
    first, _, rest = note.text_without_buttons.partition("\n")
    return rest if plain(first).strip() == tr("Summary") else note.text_without_buttons


def lines(*texts: str) -> str:
    return "\n".join(filter(None, texts))
