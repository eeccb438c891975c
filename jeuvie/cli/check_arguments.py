"""The arguments of the commands that run pupils' code."""

from __future__ import annotations

from jeuvie.cli.arguments import Handler, Parser
from jeuvie.i18n import tr


def check(parser: Parser) -> Handler:
    from jeuvie.checker.report import NOT_A_SANDBOX
    from jeuvie.cli.check import check as handler

    parser.epilog = str(NOT_A_SANDBOX)
    parser.value("folders", tr("FOLDER"), str, tr("one folder for each pupil"), nargs="+")
    parser.json()
    parser.value("--csv", tr("FILE"), str, tr("write the class's table for a spreadsheet"))
    return handler
