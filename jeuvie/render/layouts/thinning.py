"""Keeping a long run short: which of its frames are played, and for how long each."""

from __future__ import annotations

from dataclasses import replace
from math import ceil, gcd
from typing import Sequence

from jeuvie.model.lesson.chapter import FASTEST, Pace
from jeuvie.render.layouts.clips import Clip

_PLAYED_FRAMES = 600  # In all. With the notes, a lesson then stays small enough to be sent.
_FRAMES_A_SECOND = 15
# Milliseconds a frame.
_SLOWEST_SKIPPING = 500
_SLOWEST = 60_000
_USUAL_PERIODS = 2 * 3 * 5


def thinned(clips: Sequence[Clip], most: int = _PLAYED_FRAMES) -> list[Clip]:
    """Skip the frames that are too fast to see, and in long chapters as many as it takes."""
    steps = [_steps_a_generation(clip) for clip in clips]
    wanted = [_frames_seen(clip) + count * clip.span for clip, count in zip(clips, steps)]
    share = _fair_share(most, wanted)
    return [_within(clip, share, count) for clip, count in zip(clips, steps)]


def _fair_share(most: int, wanted: list[int]) -> int:
    """The most pictures that a clip may have. What short clips do not use goes to long ones."""
    share = most
    left = most
    for served, count in enumerate(sorted(wanted)):
        share = max(1, left // (len(wanted) - served))
        if count > share:
            break
        left -= count
    return share


def _steps_a_generation(clip: Clip) -> int:
    """How many pictures its pace puts between two generations."""
    if clip.pace is Pace.GENERATION:
        return 0
    pictures = clip.steps_at(clip.first, clip.run.board_at(clip.first))
    return max(1, len(pictures) - 1)


def _within(clip: Clip, pictures: int, steps: int) -> Clip:
    """A pace is kept for the first generations, without their quietest steps if need be."""
    if steps:
        for_the_rest = min(clip.span, pictures // 4)
        room = max(1, pictures - for_the_rest)
        paced = min(clip.span, max(1, room // (steps + 1)))
        clip = replace(clip, paced=paced, most_steps=max(1, room // max(1, paced) - 1))
        if paced == clip.span:
            return clip
        pictures = max(1, pictures - paced * (min(steps, room) + 1))
    return replace(clip, every=_stride(clip, min(pictures, _frames_seen(clip))))


def _frames_seen(clip: Clip) -> int:
    """How many of its frames the eye can follow at the chapter's speed."""
    one_in = max(1, ceil(clip.staging.speed / _FRAMES_A_SECOND))
    return max(1, _divided_up(clip.span, one_in))


def _stride(clip: Clip, frames: int) -> int:
    """A step that shares no factor with the usual periods, or oscillators would look still."""
    stride = max(1, _divided_up(clip.span, frames))
    while stride != 3 and gcd(stride, _USUAL_PERIODS) > 1:  # From 3, the next would be 7.
        stride += 1
    return stride


def _divided_up(total: int, part: int) -> int:
    return (total + part - 1) // part


def delay_of(clip: Clip) -> int:
    """The milliseconds a frame that keep to the chapter's speed, unless that would drag."""
    speed = clip.staging.speed
    if speed == FASTEST:
        return 1000 // _FRAMES_A_SECOND
    true_to_speed = 1000 * clip.every / speed
    longest = min(_SLOWEST, max(_SLOWEST_SKIPPING, 1000 / speed))
    return round(min(true_to_speed, longest))
