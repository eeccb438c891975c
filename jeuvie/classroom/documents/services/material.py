"""A lesson's sheets and slides, written in the format that the file's name asks for."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import Iterable, Iterator

from jeuvie.classroom.documents.render.deck import deck_of
from jeuvie.classroom.documents.render.document import Material, Topic
from jeuvie.classroom.documents.render.docx import write_docx
from jeuvie.classroom.documents.render.handout import answer_key, pupils_sheet, teachers_sheet
from jeuvie.classroom.documents.render.pptx import write_pptx
from jeuvie.classroom.documents.render.sheet_pages import pages_of
from jeuvie.classroom.documents.render.slide_pages import FittedSlide, fitted_slides, slide_drawing
from jeuvie.classroom.documents.services.options import FOR
from jeuvie.classroom.documents.services.printing import write_pages
from jeuvie.classroom.laboratory.services.findings import charting
from jeuvie.files import replacing
from jeuvie.i18n import Message, tr
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.render.drawing.shapes import Drawing
from jeuvie.render.writers.files import left_out, words_of
from jeuvie.services.exports.request import Preview, Request, Written

_PREVIEW_DELAY = 1500  # Milliseconds a slide.


def topic_of(request: Request, progress: Progress = None) -> Topic:
    title = request.title or tr("Game of Life")
    return Topic(title, request.lesson, charting(progress), progress, request.chapter)


def _sheets(request: Request, progress: Progress) -> Iterator[Material]:
    topic = topic_of(request, progress)
    reader = request[FOR]
    if reader == "key":
        yield answer_key(topic)
    elif reader == "teacher":
        yield teachers_sheet(topic)
    else:
        yield pupils_sheet(topic)
        if reader != "pupil" and request.lesson.tasks:
            yield teachers_sheet(topic)


def _pages(request: Request, progress: Progress) -> Iterator[Drawing]:
    for sheet in _sheets(request, progress):
        yield from pages_of(sheet)


def write_sheets(request: Request, path: Path, progress: Progress) -> Written:
    if path.suffix.lower() != ".docx":
        return write_pages(_pages(request, progress), request.title, path)
    sheets = list(_sheets(request, progress))
    with replacing(path) as stream:
        write_docx(stream, sheets, progress)
    return Written([path], _left_out_of_pictures(sheets))


def preview_sheets(request: Request, progress: Progress) -> Preview:
    pages = list(_pages(request, progress))
    return Preview(pages[0], tr("Page 1 of {n}.", n=len(pages)))


def _deck(request: Request, progress: Progress) -> Material:
    """A plain board plays as its GIF would. A chapter stops at the frame that is asked for."""
    lesson = request.lesson
    if lesson.kind != "lesson" or request.last is not None:
        index = request.chapter or 0
        (clip,) = replace(request, chapter=index).clips(progress)
        chapter = replace(lesson.chapters[index], run=clip.run.until(clip.last))
        request = replace(request, lesson=lesson.spliced(index, 1, chapter), chapter=index)
    return deck_of(topic_of(request, progress))


def write_deck(request: Request, path: Path, progress: Progress) -> Written:
    deck = _deck(request, progress)
    slides = list(fitted_slides(deck))
    summary = tr("{n} {n:slide|slides}", n=len(slides))
    if path.suffix.lower() == ".pdf":
        written = write_pages(_slide_pages(slides, progress), deck.title, path)
        return written._replace(summary=summary)
    with replacing(path) as stream:
        write_pptx(stream, slides, deck.title, progress)
    return Written([path], _left_out_of_pictures([deck]), summary)


def preview_deck(request: Request, progress: Progress) -> Preview:
    slides = list(fitted_slides(_deck(request, progress)))

    def film(progress: Progress) -> Iterator[tuple[Drawing, int]]:
        return ((page, _PREVIEW_DELAY) for page in _slide_pages(slides, progress))

    summary = tr("{n} {n:slide|slides}", n=len(slides))
    return Preview(slide_drawing(slides[0], 1), summary, film=film)


def _slide_pages(slides: list[FittedSlide], progress: Progress) -> Iterator[Drawing]:
    for done, slide in enumerate(slides):
        if progress:
            progress(done, len(slides))
        yield slide_drawing(slide, done + 1)


def _left_out_of_pictures(materials: Iterable[Material]) -> list[Message]:
    """In an office file, only the words of the pictures are drawn with this computer's fonts."""
    segments = (segment for material in materials for segment in material.segments)
    pictures = (picture for segment in segments for picture in segment.pictures)
    return left_out(word for picture in pictures for word in words_of(picture.drawing))
