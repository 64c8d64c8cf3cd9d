"""Notes that a game has had help, which every program and every attempt of the game can see.

A mark is an empty file. Making one replaces nothing, so it cannot clash with a save.
"""

from __future__ import annotations

import contextlib
import functools
import os

from solviitaire.base.deals import LAST_DEAL
from solviitaire.base.text import whole_number
from solviitaire.games.game import Game
from solviitaire.play.history import Play
from solviitaire.storage.files import discard_file, make_private_folder
from solviitaire.storage.record import Record


def deal_in_name(path: str) -> int:
    """The deal number that the name of a game's file or mark starts with, or else 0."""
    return whole_number(os.path.basename(path).partition("-")[0]) or 0


@functools.cache
def former_numbers(game_class: type[Game], folder: str) -> dict[int, set[int]]:
    """For each deal, the other numbers in a folder's names that gave its cards in format 1."""
    game = game_class({})
    found: dict[int, set[int]] = {}
    if game.renumbered(LAST_DEAL) == LAST_DEAL:  # this game's numbers never changed
        return found
    with contextlib.suppress(OSError):
        for number in map(deal_in_name, os.listdir(folder)):
            if game.renumbered(number) != number:
                found.setdefault(game.renumbered(number), set()).add(number)
    return found


class HelpMarks:
    """The folder of one store's marks."""

    def __init__(self, folder: str) -> None:
        self.folder = folder

    def paths_for(self, play: Play | Record, started: int | None) -> list[str]:
        """Where a game's mark goes, and then where it may be under a number that it once had.

        A game is known by its start. Until it has one, its rules have to do.
        """
        ending = started or "dealt-" + "-".join(map(str, play.game.rules.values()))
        numbers = (play.deal, *former_numbers(type(play.game), self.folder).get(play.deal, ()))
        return [os.path.join(self.folder, f"{number}-{ending}") for number in numbers]

    def leave(self, play: Play | Record) -> None:
        """Mark a game as helped, in place of any mark from before its start. Raises OSError."""
        path = self.paths_for(play, play.started)[0]
        if os.path.exists(path):
            return
        make_private_folder(self.folder)
        open(path, "ab").close()
        if play.started:
            for earlier in self.paths_for(play, None):
                discard_file(earlier)

    def has(self, play: Play) -> bool:
        """Whether a game has had help in any program, or before its first move."""
        paths = self.paths_for(play, None) + self.paths_for(play, play.started)
        return any(map(os.path.exists, paths))
