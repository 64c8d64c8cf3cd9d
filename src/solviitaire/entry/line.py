"""Line mode as an Interface."""

from __future__ import annotations

import argparse
import sys

from solviitaire.base.text import escape_unprintable
from solviitaire.commands.session import Session
from solviitaire.ed.editor import Editor
from solviitaire.ed.help import line_help
from solviitaire.ed.printer import LINE_SCHEMES
from solviitaire.entry.interface import Interface


def add_line_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("-s", dest="silent", action="store_true", help="silent: print only errors and answers")
    add("-b", dest="brief", action="store_true", help="brief: the table once, then a line a move")
    add("-p", dest="prompt", type=escape_unprintable, help="prompt with this text")


def run_editor(session: Session, arguments: argparse.Namespace) -> int:
    return Editor(session, arguments.silent, arguments.brief, arguments.prompt).run()


LINE_MODE = Interface(
    name="line",
    about="a line at a time, for printers, screen readers and scripts",
    schemes=tuple(LINE_SCHEMES),
    add_options=add_line_options,
    manual=line_help,
    has_player=lambda: sys.stdin.isatty(),
    run=run_editor,
)
