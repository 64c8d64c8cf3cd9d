"""Line mode as an Interface."""

from __future__ import annotations

import argparse
import sys

from solviitaire.base.environment import ON_WINDOWS, PRINTING_TERMINALS, terminal_model
from solviitaire.base.text import escape_unprintable
from solviitaire.commands.session import Session
from solviitaire.ed.editor import Editor
from solviitaire.ed.help import line_help
from solviitaire.ed.printer import LINE_SCHEMES
from solviitaire.entry.interface import Interface
from solviitaire.games.game import Game


def add_line_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("-s", dest="silent", action="store_true", help="silent: print only errors and answers")
    add("-b", dest="brief", action="store_const", const="on", help="brief: a line for a move")
    add("-p", dest="prompt", type=escape_unprintable, help="prompt with this text")


def line_defaults(game_class: type[Game]) -> dict[str, str]:
    """Paper is slow, and a script has no use for a table that it has not asked for."""
    is_video = sys.stdin.isatty() and (ON_WINDOWS or terminal_model() not in PRINTING_TERMINALS)
    return {} if is_video else {"brief": "on"}


def run_editor(session: Session, arguments: argparse.Namespace) -> int:
    return Editor(session, arguments.silent, arguments.prompt).run()


LINE_MODE = Interface(
    name="line",
    about="a line at a time, for printers, screen readers and scripts",
    schemes=tuple(LINE_SCHEMES),
    add_options=add_line_options,
    manual=line_help,
    defaults=line_defaults,
    has_player=lambda: sys.stdin.isatty(),
    run=run_editor,
)
