"""Every export, in the order of the dialog's list."""

from __future__ import annotations

from jeuvie.feature import imported
from jeuvie.features import FEATURES
from jeuvie.services.exports.animation import ANIMATION, SLIDE
from jeuvie.services.exports.chart import CHART
from jeuvie.services.exports.lesson import AS_TEXT, LESSON
from jeuvie.services.exports.pattern import PATTERN
from jeuvie.services.exports.picture import PICTURE
from jeuvie.services.exports.request import Export

_OF_FEATURES: list[Export] = [imported(name) for each in FEATURES for name in each.exports]
_ALL = (SLIDE, ANIMATION, PICTURE, *_OF_FEATURES, LESSON, AS_TEXT, CHART, PATTERN)
EXPORTS = sorted(_ALL, key=lambda export: not export.presents_lessons)
