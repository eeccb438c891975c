"""The page as a SCORM 1.2 package, which Moodle plays and takes marks from."""

from __future__ import annotations

import zipfile
from html import escape
from typing import IO

from jeuvie.text import printable

# Moodle matches the prefix `adlcp` literally.
_MANIFEST = """<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="jeuvie" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
 xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
<metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
<organizations default="o"><organization identifier="o"><title>{title}</title>
<item identifier="i" identifierref="r"><title>{title}</title></item></organization></organizations>
<resources><resource identifier="r" type="webcontent" adlcp:scormtype="sco" href="index.html">
<file href="index.html"/></resource></resources>
</manifest>
"""


def write_package(stream: IO[bytes], title: str, page: str) -> None:
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as package:
        package.writestr("imsmanifest.xml", _MANIFEST.format(title=escape(printable(title[:200]))))
        package.writestr("index.html", page.encode("utf-8", "replace"))
