"""Every export, in the order of the dialog's list."""

from jeuvie.classroom.documents.exports import ON_PAPER, WORKSHEET
from jeuvie.classroom.web.exports import WEB_PAGE
from jeuvie.services.exports.animation import ANIMATION, SLIDE
from jeuvie.services.exports.chart import CHART
from jeuvie.services.exports.lesson import LESSON
from jeuvie.services.exports.pattern import PATTERN
from jeuvie.services.exports.picture import PICTURE

EXPORTS = (SLIDE, ANIMATION, PICTURE, WORKSHEET, ON_PAPER, WEB_PAGE, LESSON, CHART, PATTERN)
