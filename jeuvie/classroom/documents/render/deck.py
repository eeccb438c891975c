"""What a lesson's slides hold. A question stands still, and the next slide has its solution."""

from __future__ import annotations

from typing import Iterator

from jeuvie.classroom.documents.render import answers
from jeuvie.classroom.documents.render.document import (
    Exhibit,
    Illustration,
    Material,
    Passage,
    Topic,
)
from jeuvie.classroom.documents.render.films import SlideFilm
from jeuvie.classroom.documents.render.panels import (
    Mount,
    Panel,
    captioned,
    charts_illustration,
    charts_of,
)
from jeuvie.classroom.documents.render.slide_pages import ALONE, BESIDE, THEME, UNDER, Arrangement
from jeuvie.classroom.documents.render.stills import by_hand, scene_of
from jeuvie.i18n import tr
from jeuvie.model.lesson.chapter import PRACTICE, TEST, Lesson
from jeuvie.model.lesson.copies import last_played_frame
from jeuvie.model.lesson.faults import refuse_faults
from jeuvie.model.lesson.markup import escaped
from jeuvie.model.lesson.note import Note
from jeuvie.model.lesson.tasks.task import BoardTask, Value
from jeuvie.model.lesson.wording import about_text, timing_text
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.wording import rule_text, time_text
from jeuvie.render.board.scene import Scene
from jeuvie.render.layouts.clips import Clip
from jeuvie.render.layouts.thinning import thinned

_PLAYED_FRAMES = 180  # In a whole deck. Slideware holds every frame in memory.
_LONG = 3  # A board that is more times wider than tall goes over the words, and not beside them.


def deck_of(topic: Topic) -> Material:
    title = topic.title
    lesson = topic.lesson
    indices = topic.chapter_indices
    refuse_faults(lesson, PRACTICE, topic.progress)
    stretches = [(index, clip) for index in indices for clip in _stretches(lesson, index)]
    clips = thinned([clip for _, clip in stretches], _PLAYED_FRAMES) if stretches else []
    exhibits: list[Exhibit] = []
    for index in indices:
        played = {clip.last: clip for (own, _), clip in zip(stretches, clips) if own == index}
        heading = answers.heading_of(lesson, index) or title
        slides = _ChapterSlides(topic, index, played)
        exhibits += [exhibit._replace(heading=heading) for exhibit in slides.exhibits()]
    if lesson.kind != "lesson" or topic.only_chapter is not None:
        return Material(title, exhibits)
    preparation = answers.lines(lesson.about.preparation, escaped(timing_text(lesson)))
    opening = Exhibit([Passage(escaped(about_text(lesson)), aside=preparation)])
    return Material(title, [opening, *exhibits])


def _stretches(lesson: Lesson, index: int) -> Iterator[Clip]:
    """The generations that pass from each note to the next, and after the last one."""
    chapter = lesson.chapters[index]
    run = chapter.run
    end = last_played_frame(run) if lesson.copy == TEST else run.length
    stops = sorted({0, end, *(frame for frame in run.notes if frame <= end)})
    for first, last in zip(stops, stops[1:]):
        if run.generation(first) != run.generation(last):  # An edit alone needs no film.
            yield Clip(run, first, last, staging=chapter.staging)


def _mount(arrangement: Arrangement) -> Mount:
    place = arrangement.picture
    return Mount(place.width, place.height, THEME, text=34, largest_cell=120, smallest_grid=9)


class _ChapterSlides:
    """Makes the slides of one chapter, given the clip that leads to each frame."""

    def __init__(self, topic: Topic, index: int, played: dict[int, Clip]) -> None:
        self._topic = topic
        self._lesson = topic.lesson
        self._progress = topic.progress
        self._chapter = topic.lesson.chapters[index]
        self._played = played
        run = self._chapter.run
        self._whole = Clip(run, 0, run.length, staging=self._chapter.staging)
        self._area = thinned([self._whole], _PLAYED_FRAMES)[0].area("view", topic.progress)
        is_long = self._area.width > _LONG * self._area.height
        self._mount = _mount(UNDER if is_long else BESIDE)

    def exhibits(self) -> Iterator[Exhibit]:
        run = self._chapter.run
        notes = run.notes
        if not notes and not self._played:
            notes = {run.length: (Note(""),)}
        for frame, board in self._whole.boards(self._progress, sorted({*notes, *self._played})):
            clip = self._played.get(frame)
            for note in notes.get(frame, ()):
                yield from self._of_note(note, frame, board, clip)
                clip = None
            if clip:
                yield self._film_alone(clip)

    def _film_alone(self, clip: Clip, ending: Panel | None = None) -> Exhibit:
        film = SlideFilm(clip, self._area, ending, _mount(ALONE), self._progress)
        rule = escaped(rule_text(clip.run.start.rule))
        return Exhibit([Passage("", aside=rule)], [film.illustration()])

    def _of_note(
        self, note: Note, frame: int, board: Board, clip: Clip | None
    ) -> Iterator[Exhibit]:
        """`clip` leads to the note. It has a slide of its own if the note cannot show it."""
        run = self._chapter.run
        label = time_text(board.rule, run.generation(frame))
        panel = Panel(scene_of(self._chapter, frame, board, note), note.zoom or self._area, label)
        solution = None
        has_solution = note.task is not None and self._lesson.copy != TEST
        if note.task and has_solution:
            solution = note.task.solution(board, self._progress)
        pictures = self._charts(note, frame)
        if clip and note.shows_board and (note.task or pictures):
            yield self._film_alone(clip, panel)
            clip = None
        passage = Passage(
            answers.asking_text(note, board.rule),
            answers.label_of(self._lesson, note),
            is_question=note.task is not None,
            options=note.task.choices if note.task else (),
            aside=answers.advice_lines(note),
        )
        mount = self._mount if passage.labelled else _mount(ALONE)
        if isinstance(note.task, BoardTask):
            target = note.task.target(board) or board
            pictures = [_still(panel._replace(scene=panel.scene._replace(board=target)), mount)]
        elif note.shows_board and clip:
            pictures = [SlideFilm(clip, self._area, panel, mount, self._progress).illustration()]
        elif note.shows_board and not pictures:
            pictures = [_still(panel, mount)]
        if not has_solution:
            yield Exhibit([passage], pictures)
            return
        aside = answers.lines(answers.answer_lines(note, solution), passage.aside)
        yield Exhibit([passage._replace(aside=aside)], pictures)
        yield from self._solution(note, solution, panel, pictures)

    def _charts(self, note: Note, frame: int) -> list[Illustration]:
        charts = charts_of(note, self._chapter.run, frame, self._topic)
        if not charts:
            return []
        if len(charts) == 1:
            return [charts_illustration(charts, _mount(BESIDE))]
        return [charts_illustration(charts, _mount(UNDER)._replace(text=26))]

    def _solution(
        self, note: Note, solution: Value | None, panel: Panel, pictures: list[Illustration]
    ) -> Iterator[Exhibit]:
        """A guess has no solution. It has a second slide only if it has an explanation."""
        if note.task is None or (solution is None and not note.explanation):
            return
        text = note.explanation
        if solution is not None:
            answer = answers.solution_text(note.task, solution)
            text = "\n\n".join(filter(None, (answers.named(tr("Answer"), answer), text)))
        if isinstance(solution, Board):
            area = panel.area
            if solution.box and area.overlap(solution.box) != solution.box:
                area = by_hand(area, solution)
            pictures = [_still(Panel(Scene(solution), area, tr("Answer")), self._mount)]
        number = answers.number_of(self._lesson, note)
        label = tr("Question {n}: solution", n=number)
        if not note.task.is_marked and note.task.choices:
            label = tr("Question {n}: let us see", n=number)
        yield Exhibit([Passage(text, label, aside=note.teacher)], pictures)


def _still(panel: Panel, mount: Mount) -> Illustration:
    picture = panel.illustration(mount)
    return picture._replace(drawing=captioned(picture.drawing, "", mount, lines=0))
