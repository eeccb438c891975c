"""Every kind of task, in the order of the author's list."""

from jeuvie.model.lesson.tasks.build import Build
from jeuvie.model.lesson.tasks.choose import Choose
from jeuvie.model.lesson.tasks.give_number import GiveNumber
from jeuvie.model.lesson.tasks.predict import Predict
from jeuvie.model.lesson.tasks.select import Select
from jeuvie.model.lesson.tasks.write import Write

KINDS = (Predict, Select, Build, Choose, GiveNumber, Write)
