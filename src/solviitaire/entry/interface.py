"""What the entry layer needs of an interface."""

from __future__ import annotations

import argparse
from collections.abc import Callable
from typing import NamedTuple

from solviitaire.commands.session import Session
from solviitaire.games.game import Game

PROGRAM = "@{NAME}@"
LINE_TWIN = "@{LINE_TWIN}@"  # the same game in line mode, if there is such a program


class Interface(NamedTuple):
    """One way to play: the full screen, or line mode."""

    name: str
    about: str  # follows the name of the game, in `--help`
    schemes: tuple[str, ...]  # the default first
    add_options: Callable[[argparse.ArgumentParser], None]
    manual: Callable[[type[Game]], list[str]]  # the lines at the end of `--help`
    # Sets a session up for the person or the script at hand, or raises a Refusal.
    prepare: Callable[[Session, argparse.Namespace], None]
    run: Callable[[Session, argparse.Namespace], int]  # plays, and returns the exit status
