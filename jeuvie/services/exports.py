"""Course material and files. The window and the terminal both say what they want in a Request."""

from __future__ import annotations

from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Callable, Iterator, NamedTuple, Sequence

from jeuvie.errors import JeuvieError
from jeuvie.files import check_extension, replacing, write_text, wrong_extension
from jeuvie.formats import lesson_file
from jeuvie.formats.pattern import WRITERS, Writer, writer_for
from jeuvie.formats.spreadsheet import write_csv
from jeuvie.i18n import Message, tr
from jeuvie.model.lesson.chapter import Lesson
from jeuvie.model.lesson.run import Run
from jeuvie.model.life.kernel import Progress
from jeuvie.model.life.patch import MAX_SIDE, Rect
from jeuvie.model.life.states import state_of
from jeuvie.render import sheet
from jeuvie.render.animation import Animation, Timing, check_count
from jeuvie.render.chart import Chart, Plot
from jeuvie.render.clips import Clip
from jeuvie.render.drawing import Drawing
from jeuvie.render.figure import Figure
from jeuvie.render.files import PICTURES, left_out, write_drawing
from jeuvie.render.font import system_font
from jeuvie.render.layout import Appearance, Shot
from jeuvie.render.paper import DOTS_PER_INCH
from jeuvie.render.pdf import write_pdf
from jeuvie.render.png import png_of
from jeuvie.render.slide import Slide, thinned
from jeuvie.render.svg import svg_of
from jeuvie.render.theme import DEAD, THEMES

MAX_CSV_ROWS = 1_000_000  # About what a spreadsheet holds.
MAX_SVG_CELLS = 500_000
UNPLAYED_LENGTH, SHEET_LENGTH = 60, 3  # Generations shown of a board that has no run.
PLAIN = Appearance("board", overlays=frozenset(), captions=frozenset())  # A picture's default.
_SVG_CELL, _SVG_SIDE = 20, 2000
_CURVE_POINTS = 1000


@dataclass(frozen=True)
class Request:
    """Whatever is None is decided here."""

    lesson: Lesson
    name: str = ""
    chapter: int | None = None  # None: all of them for a whole animation, else the first.
    first: int = 0  # Frames. A picture or a board's file is of the last.
    last: int | None = None
    every: int | None = None
    period: bool = False
    title: str = ""
    appearance: Appearance = field(default_factory=Appearance)
    timing: Timing = field(default_factory=Timing)
    variants: int = 1
    instructions: str = ""

    def clip(self, last: int, index: int | None = None) -> Clip:
        """`last` is for a request that gives none."""
        index, chapters = (self.chapter or 0) if index is None else index, self.lesson.chapters
        chapter, last = chapters[index], last if self.last is None else self.last
        number = f"{index + 1}/{len(chapters)}" if len(chapters) > 1 else ""
        title = self.title or chapter.title
        return Clip(chapter.run, self.first, last, self.every or 1, title, chapter.staging, number)

    @property
    def run(self) -> Run:
        return self.lesson.chapters[self.chapter or 0].run

    @property
    def frame(self) -> int:
        return self.run.length if self.last is None else self.last

    def rest_of_run(self, progress: Progress) -> Run:
        board, left = self.run.board_at(self.frame, progress), self.run.length - self.frame
        return Run.of(board, max(0, left), self.run.generation(self.frame))


class Written(NamedTuple):
    paths: Sequence[Path]
    warnings: Sequence[Message] = ()
    summary: str = ""


class Preview(NamedTuple):
    drawing: Drawing
    summary: str
    details: Callable[[Progress], str] | None = None  # What takes longer to find out.


class Output(NamedTuple):
    label: Message
    extensions: tuple[str, ...]
    write: Callable[[Request, Path, Progress], Written]
    preview: Callable[[Request, Progress], Preview] | None = None


def clips_of(request: Request, progress: Progress = None) -> list[Clip]:
    if request.period:
        return [replace(request, last=None).clip(request.first).one_period(progress)]
    chapters = request.lesson.chapters
    if len(chapters) > 1 and (request.chapter, request.first, request.last) == (None, 0, None):
        return [request.clip(chapter.run.length, index) for index, chapter in enumerate(chapters)]
    return [request.clip(request.run.length or request.first + UNPLAYED_LENGTH)]


def animation_of(request: Request, slide: bool = False, progress: Progress = None) -> Animation:
    clips, appearance = clips_of(request, progress), request.appearance
    if not system_font():  # Nobody should wait for a note that is not there.
        appearance = replace(appearance, captions=frozenset())
    if slide:
        clips = [replace(clip, title=clip.title or request.name) for clip in clips]
        clips = clips if request.every or request.period else thinned(clips)
    check_count(clips)
    layout = Slide(clips, appearance, progress) if slide else Figure(clips, appearance, progress)
    return Animation(layout, request.timing)


def _write_gif(slide: bool, request: Request, path: Path, progress: Progress) -> Written:
    check_extension(path, ".gif")
    animation = animation_of(request, slide, progress)
    with replacing(path) as stream:
        animation.write_gif(stream, progress)
    wordy = request.appearance.captions and not request.appearance.bare
    return Written([path], left_out(wordy), animation.summary)


def _preview_gif(slide: bool, request: Request, progress: Progress) -> Preview:
    animation = animation_of(request, slide, progress)
    first = next(animation.drawings(animation.shots[:1], progress))
    minutes, seconds = divmod(max(1, round(sum(animation.delays) / 1000)), 60)
    length = tr("{m:,} min {s} s", m=minutes, s=seconds) if minutes else tr("{s} s", s=seconds)

    def weigh(progress: Progress) -> str:
        rounded = int(float(f"{animation.likely_size(progress) / 1000:.2g}"))
        return tr("It will weigh about {n:,} kB.", n=max(1, rounded))

    lasts = tr("It lasts {length}.", length=length)
    return Preview(first, f"{animation.summary}\n{lasts}", weigh)


def _still(request: Request, progress: Progress, flush: bool = False) -> Preview:
    whole = replace(request, first=request.frame, every=1).clip(request.frame)
    board = whole.run.board_at(whole.first, progress)
    run = whole.run.since(whole.first, board) if whole.first <= whole.run.length else None
    run = run or Run.of(board, 0, whole.run.generation(whole.first))
    clip = replace(whole, run=run, first=0, last=0, title=whole.title or request.name)
    figure = Figure([clip], request.appearance, progress, flush)
    shot: Shot = Animation(figure).shots[0]
    size = tr("{width:,} × {height:,} pixels", width=figure.width, height=figure.height)
    return Preview(figure.drawing(shot, board), size)


def _write_png(request: Request, path: Path, progress: Progress) -> Written:
    check_extension(path, ".png")
    drawing = _still(request, progress).drawing
    with replacing(path) as stream:
        stream.write(png_of(drawing))
    return Written([path], left_out(drawing.has_words))


def _svg_still(request: Request, progress: Progress) -> Preview:
    board, wanted = request.run.board_at(request.frame, progress), request.appearance
    if board.population > MAX_SVG_CELLS:
        raise JeuvieError("An SVG holds at most {most:,} live cells.", most=MAX_SVG_CELLS)
    side = max((board.bounds or board.extent.grown(1))[2:])
    if replace(wanted, theme=PLAIN.theme) != PLAIN or side > MAX_SIDE:
        return _still(request, progress)
    # Asked for nothing, it is the cells alone: a document will scale and frame them.
    wanted = replace(wanted, cell=max(1, min(_SVG_CELL, _SVG_SIDE // side)))
    return _still(replace(request, appearance=wanted), progress, flush=True)


def _write_svg(request: Request, path: Path, progress: Progress) -> Written:
    check_extension(path, ".svg")
    write_text(path, svg_of(_svg_still(request, progress).drawing, request.title or request.name))
    return Written([path])


Pages = Callable[[Request, bool, Progress], Iterator[Drawing]]  # The flag: for a PNG.


def _strip(request: Request, as_png: bool, progress: Progress) -> Iterator[Drawing]:
    clip = request.clip(request.run.length or request.first + SHEET_LENGTH * (request.every or 1))
    clip = replace(clip, title=clip.title or request.name)
    return sheet.strip(clip, request.appearance.area, as_png, progress)


def _worksheets(request: Request, _: bool, progress: Progress) -> Iterator[Drawing]:
    clip, area = (
        request.clip(request.first + SHEET_LENGTH * (request.every or 1)),
        request.appearance.area,
    )
    return sheet.worksheets(clip, area, request.variants, request.instructions, progress)


def _handout(request: Request, _: bool, progress: Progress) -> Iterator[Drawing]:
    from jeuvie.render.handout import handout

    lesson = request.lesson
    lesson = lesson if request.chapter is None else Lesson((lesson.chapters[request.chapter],))
    return handout(request.title or request.name, lesson, progress)


def _write_page(request: Request, path: Path, progress: Progress) -> Written:
    from jeuvie.render.web.page import page_of

    check_extension(path, ".html", ".htm")
    clips, name = thinned(clips_of(replace(request, title=""))), request.title or request.name
    if request.lesson.kind == "lesson" and request.last is None and len(clips) == 1:
        clips = thinned([request.clip(request.run.length)])  # Not the 60 of an unplayed board.
    indices = range(len(clips)) if len(clips) > 1 else [request.chapter or 0]
    theme = THEMES[request.appearance.theme]
    write_text(path, page_of(name, request.lesson, list(zip(indices, clips)), theme, progress))
    return Written([path])


def _write_pages(pages: Pages, request: Request, path: Path, progress: Progress) -> Written:
    """A PNG holds one page, so the others go beside it."""
    if path.suffix.lower() == ".pdf":
        with replacing(path) as stream:
            write_pdf(stream, pages(request, False, progress), request.title or request.name)
        return Written([path])
    if path.suffix.lower() != ".png":
        raise wrong_extension(path, [".pdf", ".png"])
    paths: list[Path] = []
    with ExitStack() as files:
        for number, page in enumerate(pages(request, True, progress), 1):
            paths.append(path.with_name(f"{path.stem}-{number}.png") if paths else path)
            files.enter_context(replacing(paths[-1])).write(png_of(page, DOTS_PER_INCH))
    return Written(paths, left_out(True))


def _printed(label: Message, pages: Pages) -> Output:
    def preview(request: Request, progress: Progress) -> Preview:
        return Preview(next(pages(request, False, progress)), tr("First page"))

    return Output(label, (".pdf", ".png"), partial(_write_pages, pages), preview)


def _write_pattern(writer: Writer, request: Request, path: Path, progress: Progress) -> Written:
    run = request.rest_of_run(progress)
    write_text(path, writer.write(run))
    return Written([path], writer.losses(run.start))


def _write_lesson(request: Request, path: Path, _: Progress) -> Written:
    lesson_file.save(path, request.name or path.stem, request.lesson)
    return Written([path])


def _write_populations(request: Request, path: Path, progress: Progress) -> Written:
    """One row per generation: after its edits, if it has any."""
    run = request.run
    if run.length > MAX_CSV_ROWS:
        raise JeuvieError("A spreadsheet holds at most {most:,} rows.", most=MAX_CSV_ROWS)

    rule = run.start.rule
    states = range(rule.states if rule.has_states else 0)

    def rows() -> Iterator[tuple[object, ...]]:
        yield (tr("Generation"), tr("Population"), *(state_of(rule, n).label for n in states))
        for frame, board in Clip(run, 0, run.length).boards():
            if progress:
                progress(frame, run.length)
            if frame + 1 not in run.boards:
                counts = board.state_counts if states and board.rule.states == len(states) else ()
                yield (run.generation(frame), board.population, *counts)

    write_csv(path, rows())
    return Written([path])


def _curve(request: Request, progress: Progress) -> Preview:
    run, length = request.run, request.run.length or UNPLAYED_LENGTH
    clip, points = Clip(run, 0, length, length // _CURVE_POINTS + 1), []
    rule = run.start.rule
    state = rule.counted_state  # Under a rule with states, the one that spreads.
    for frame, board in clip.boards(progress):
        count = board.state_counts[state] if board.rule == rule else board.population
        points.append((run.generation(frame), count))
    title = request.title or (state_of(rule, state).label if rule.has_states else tr("Live cells"))
    chart = Chart(tr("Generation"), title, (points[0][0], points[-1][0]), points, is_curve=True)
    shapes = Plot(chart, Rect(30, 24, 1140, 740), 24).shapes()
    return Preview(Drawing(1200, 750, shapes, THEMES[request.appearance.theme], DEAD), "")


def _write_curve(request: Request, path: Path, progress: Progress) -> Written:
    return Written([path], write_drawing(path, _curve(request, progress).drawing, request.name))


def _animated(label: Message, slide: bool) -> Output:
    return Output(label, (".gif",), partial(_write_gif, slide), partial(_preview_gif, slide))


OUTPUTS = {
    "slide": _animated(Message("Animated slide (GIF)"), slide=True),
    "gif": _animated(Message("Animated picture (GIF)"), slide=False),
    "page": Output(Message("Web page (HTML)"), (".html",), _write_page),
    "handout": _printed(Message("The whole lesson, on paper"), _handout),
    "png": Output(Message("Picture (PNG)"), (".png",), _write_png, _still),
    "svg": Output(Message("Drawing (SVG)"), (".svg",), _write_svg, _svg_still),
    "worksheet": _printed(Message("Worksheet, with its answers"), _worksheets),
    "strip": _printed(Message("Strip of generations"), _strip),
    "lesson": Output(Message("jeuvie file, to hand out"), (".jeuvie",), _write_lesson),
    "curve": Output(Message("Population, as a chart"), PICTURES, _write_curve, _curve),
    "populations": Output(Message("Population, for a spreadsheet"), (".csv",), _write_populations),
    **{
        name: Output(writer.label, (writer.extension,), partial(_write_pattern, writer))
        for name, writer in WRITERS.items()
    },
}


def write_board(request: Request, path: Path, progress: Progress = None) -> Written:
    """The request's last board, in the format that the file's name asks for."""
    suffix, writer = path.suffix.lower(), writer_for(path)
    if writer:
        return _write_pattern(writer, request, path, progress)
    if suffix in (".png", ".svg"):
        return OUTPUTS[suffix[1:]].write(request, path, progress)
    if suffix == ".jeuvie":
        lesson_file.save(path, request.name, Lesson.of(request.rest_of_run(progress)))
        return Written([path])
    known = dict.fromkeys(writer.extension for writer in WRITERS.values())
    raise wrong_extension(path, [*known, ".png", ".svg", ".jeuvie"])
