"""What a lesson's slides hold. A question stands still, and the next slide has its solution."""

from __future__ import annotations

from typing import Iterator

from jeuvie.classroom.documents.render import answers
from jeuvie.classroom.documents.render.document import (
    Illustration,
    Material,
    Passage,
    Segment,
    Topic,
)
from jeuvie.classroom.documents.render.films import SlideFilm, slide_label
from jeuvie.classroom.documents.render.panels import (
    Mount,
    Panel,
    captioned,
    charts_illustration,
    charts_of,
)
from jeuvie.classroom.documents.render.slide_pages import (
    ALONE,
    BESIDE,
    THEME,
    UNDER,
    Arrangement,
    arrangement_for,
)
from jeuvie.classroom.documents.render.stills import by_hand, scene_of, solution_panel
from jeuvie.i18n import tr
from jeuvie.model.lesson.chapter import PRACTICE, TEST, Lesson
from jeuvie.model.lesson.copies import last_played_frame
from jeuvie.model.lesson.faults import refuse_faults
from jeuvie.model.lesson.markup import escaped
from jeuvie.model.lesson.note import Note, Role
from jeuvie.model.lesson.tasks.task import BoardTask, Task, Value
from jeuvie.model.lesson.wording import about_text, timing_text
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.patch import Rect
from jeuvie.model.life.rules.rule import Rule
from jeuvie.model.life.wording import rule_text
from jeuvie.render.board.diagram import drawn_bounds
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
    segments: list[Segment] = []
    for index in indices:
        played = {clip.last: clip for (own, _), clip in zip(stretches, clips) if own == index}
        heading = answers.heading_of(lesson, index) or title
        first, *others = _ChapterSlides(topic, index, played).segments()
        for segment in (_with_rule(first, lesson.chapters[index].run.start.rule), *others):
            segments.append(segment._replace(heading=segment.heading or heading))
    if lesson.kind != "lesson" or topic.only_chapter is not None:
        return Material(title, segments)
    goals = answers.named(tr("Goals"), answers.goals_text(lesson))
    preparation = answers.lines(goals, lesson.about.preparation, escaped(timing_text(lesson)))
    opening = Segment([Passage(escaped(about_text(lesson)), aside=preparation)])
    return Material(title, [opening, *segments])


def _with_rule(segment: Segment, rule: Rule) -> Segment:
    """The speaker's notes of a chapter's first board state its rule."""
    if not segment.pictures:
        return segment
    (passage,) = segment.passages
    aside = answers.lines(passage.aside, answers.named(tr("Rule"), escaped(rule_text(rule))))
    return segment._replace(passages=[passage._replace(aside=aside)])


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


def _mount_beside(passage: Passage, area: Rect) -> Mount:
    """The room that those words leave for a board."""
    if not passage.labelled:
        return _mount(ALONE)
    is_long = area.width > _LONG * area.height
    return _mount(arrangement_for(passage, UNDER if is_long else BESIDE))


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

    def segments(self) -> Iterator[Segment]:
        run = self._chapter.run
        notes = run.notes
        if not notes and not self._played:
            notes = {run.length: (Note(""),)}
        for frame, board in self._whole.boards(self._progress, sorted({*notes, *self._played})):
            clip = self._played.get(frame)
            if clip and frame not in notes:
                yield self._film_alone(clip)
            for note in notes.get(frame, ()):
                yield from self._of_note(note, frame, board, clip if note.shows_board else None)
                if note.shows_board:
                    clip = None

    def _film_alone(self, clip: Clip, ending: Panel | None = None) -> Segment:
        film = self._film(clip, ending, _mount(ALONE))
        return Segment([Passage("")], [film.illustration(is_beside_its_note=False)])

    def _film(self, clip: Clip, ending: Panel | None, mount: Mount) -> SlideFilm:
        area = clip.area("view") if clip.run.start.is_one_row else self._area
        return SlideFilm(clip, area, ending, mount, self._progress)

    def _area_of(self, board: Board) -> Rect:
        """One for the whole chapter, except that the past of a single row grows."""
        return (drawn_bounds(board) if board.is_one_row else None) or self._area

    def _of_note(
        self, note: Note, frame: int, board: Board, clip: Clip | None
    ) -> Iterator[Segment]:
        """`clip` leads to the note. It has a slide of its own if the note cannot show it."""
        label = slide_label(board.rule, self._chapter.run.generation(frame))
        area = note.zoom or self._area_of(board)
        panel = Panel(scene_of(self._chapter, frame, board, note), area, label)
        passage = answers.passage_of(self._lesson, note, board.rule)
        charts = self._charts(note, frame)
        if clip and (note.task or charts):
            yield self._film_alone(clip, panel)
            clip = None
        mount = _mount_beside(passage, area)
        pictures = charts
        if isinstance(note.task, BoardTask):
            target = note.task.target(board) or board
            pictures = [_still(panel._replace(scene=panel.scene._replace(board=target)), mount)]
        elif clip:
            pictures = [self._film(clip, panel, mount).illustration(is_beside_its_note=True)]
        elif note.shows_board and not charts:
            pictures = [_still(panel, mount)]
        segment = Segment([passage], pictures)
        if note.role is Role.SUMMARY:
            yield Segment([passage._replace(label="")], pictures, heading=passage.label)
        elif note.task and self._lesson.copy != TEST:
            asked, *solved = self._asked_then_solved(note, note.task, segment, panel)
            yield asked
            if note.explanation or not self._is_solved_by_the_next_note(note, frame):
                yield from solved
        else:
            yield segment

    def _is_solved_by_the_next_note(self, note: Note, frame: int) -> bool:
        """Whether it is a prediction, and the teacher's own solution shows that board next."""
        run = self._chapter.run
        steps = note.task.foresees if note.task else 0
        later = [at for at in sorted(run.notes) if at > frame]
        if not steps or note is not run.notes[frame][-1] or later[:1] != [frame + steps]:
            return False
        following = run.notes[frame + steps][0]
        is_unedited = run.origin(frame + steps) == run.origin(frame)
        return is_unedited and following.role is Role.SOLUTION and following.shows_board

    def _charts(self, note: Note, frame: int) -> list[Illustration]:
        charts = charts_of(note, self._chapter.run, frame, self._topic)
        if not charts:
            return []
        if len(charts) == 1:
            return [charts_illustration(charts, _mount(BESIDE))]
        return [charts_illustration(charts, _mount(UNDER)._replace(text=26))]

    def _asked_then_solved(
        self, note: Note, task: Task, asked: Segment, panel: Panel
    ) -> Iterator[Segment]:
        """A guess has no solution. It has a second slide only if it has an explanation."""
        (question,) = asked.passages
        solution = task.solution(panel.scene.board, self._progress)
        aside = answers.lines(answers.answer_lines(note, solution), question.aside)
        yield asked._replace(passages=[question._replace(aside=aside)])
        if solution is None and not note.explanation:
            return
        solved = self._solved(note, task, solution)
        if isinstance(solution, Board):
            area = panel.area
            if solution.box and area.overlap(solution.box) != solution.box:
                area = by_hand(area, solution)
            answer = solution_panel(task, panel.scene.board, solution, area)
            yield Segment([solved], [_still(answer, _mount_beside(solved, answer.area))])
        elif asked.pictures:
            yield Segment([solved], asked.pictures)
        else:  # There is room to keep the question in sight.
            yield Segment([Passage(note.marked_words, question.label), solved])

    def _solved(self, note: Note, task: Task, solution: Value | None) -> Passage:
        text = note.explanation
        if solution is not None:
            answer = answers.named(tr("Answer"), answers.solution_text(task, solution))
            text = "\n\n".join(filter(None, (answer, text)))
        number = answers.number_of(self._lesson, note)
        label = tr("Question {n}: solution", n=number)
        if task.choices and not task.is_marked:
            label = tr("Question {n}: let us see", n=number)
        return Passage(text, label, aside=note.teacher)


def _still(panel: Panel, mount: Mount) -> Illustration:
    picture = panel.illustration(mount)
    return picture._replace(drawing=captioned(picture.drawing, "", mount, lines=0))
