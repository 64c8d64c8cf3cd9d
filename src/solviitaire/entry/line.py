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
from solviitaire.entry.start import prepare_for_person
from solviitaire.storage.saver import ScriptSaver


def add_line_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("-s", dest="silent", action="store_true", help="silent: print only errors and answers")
    add("-b", dest="brief", action="store_const", const="on", help="brief: a line for a move")
    add("-p", dest="prompt", type=escape_unprintable, help="prompt with this text")


def prepare_line_mode(session: Session, arguments: argparse.Namespace) -> None:
    """Set a session up for a person at a terminal, or else for a script."""
    is_person = sys.stdin.isatty()
    is_video = is_person and (ON_WINDOWS or terminal_model() not in PRINTING_TERMINALS)
    if not is_video:  # paper is slow, and a script has no use for a table that it has not asked for
        session.settings.values["brief"] = "on"
    if is_person:
        prepare_for_person(session, arguments)
        return
    session.moves_are_helped = True
    if session.store:
        session.save_with(ScriptSaver(session.store))


def run_editor(session: Session, arguments: argparse.Namespace) -> int:
    return Editor(session, arguments.silent, arguments.prompt).run()


LINE_MODE = Interface(
    name="line",
    about="a line at a time, for printers, screen readers and scripts",
    schemes=tuple(LINE_SCHEMES),
    add_options=add_line_options,
    manual=line_help,
    prepare=prepare_line_mode,
    run=run_editor,
)
