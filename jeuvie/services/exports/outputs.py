"""Every export, in the order of the dialog's list."""

from jeuvie.services.exports.animation import ANIMATION, SLIDE
from jeuvie.services.exports.chart import CHART
from jeuvie.services.exports.lesson import LESSON
from jeuvie.services.exports.pattern import PATTERN
from jeuvie.services.exports.picture import PICTURE
from jeuvie.services.exports.printed import ON_PAPER, WORKSHEET
from jeuvie.services.exports.web_page import WEB_PAGE

EXPORTS = (SLIDE, ANIMATION, PICTURE, WORKSHEET, ON_PAPER, WEB_PAGE, LESSON, CHART, PATTERN)
