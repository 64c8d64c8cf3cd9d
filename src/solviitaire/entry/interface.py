"""What the entry layer needs of an interface."""

from __future__ import annotations

import argparse
from collections.abc import Callable
from typing import NamedTuple

from solviitaire.commands.session import Session
from solviitaire.games.game import Game

PROGRAM = "@{NAME}@"


class Interface(NamedTuple):
    name: str
    about: str
    schemes: tuple[str, ...]  # the default first
    add_options: Callable[[argparse.ArgumentParser], None]
    manual: Callable[[type[Game]], list[str]]
    has_player: Callable[[], bool]  # False for a script; a Refusal if it cannot run here at all
    run: Callable[[Session, argparse.Namespace], int]
