"""The arguments of the commands that run pupils' code."""

from __future__ import annotations

from jeuvie.cli.arguments import Handler, Parser
from jeuvie.i18n import tr
from jeuvie.model.life.rules.rule import Rule


def check(parser: Parser) -> Handler:
    from jeuvie.checker.report import NOT_A_SANDBOX
    from jeuvie.cli.check import check as handler

    parser.epilog = str(NOT_A_SANDBOX)
    meaning = tr("a file, a folder or a zip, of one pupil or of a class")
    parser.value("paths", tr("PATH"), str, meaning, nargs="+")
    parser.flag("--one", tr("each PATH is one pupil's, whatever it holds"))
    parser.json()
    parser.value("--csv", tr("FILE"), str, tr("write the class's table for a spreadsheet"))
    parser.value("--feedback", tr("FILE"), str, tr("write a zip of one page for each pupil"))
    parser.value("--model", tr("FILE"), str, tr("your own solution, for another statement"))
    _adapter(parser)
    parser.value("--rule", "B3/S23", Rule.parse, tr("a rule, or the name of a preset"))
    return handler


def watch(parser: Parser) -> Handler:
    from jeuvie.checker.report import NOT_A_SANDBOX
    from jeuvie.cli.watch import watch as handler

    parser.epilog = str(NOT_A_SANDBOX)
    parser.value("path", tr("PATH"), str, tr("the program: a file or a folder"))
    parser.source("?")
    _adapter(parser)
    return handler


def _adapter(parser: Parser) -> None:
    parser.value("--adapter", tr("FILE"), str, tr("a few lines that advance a program by a step"))
