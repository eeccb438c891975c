"""Tient lieu de tout ce paquet dans le jeuvie.pyz d'un dossier de départ."""

from jeuvie.errors import JeuvieError

raise JeuvieError("This copy of jeuvie comes from a starter folder: it has no solutions.")
