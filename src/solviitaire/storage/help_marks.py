"""Notes that a game has had help, which every program and every attempt of the game can see.

A mark is an empty file. Making one replaces nothing, so it cannot clash with a save.
"""

from __future__ import annotations

import contextlib
import os

from solviitaire.play.history import Play
from solviitaire.storage.files import make_private_folder


class HelpMarks:
    """The folder of one store's marks."""

    def __init__(self, folder: str) -> None:
        self.folder = folder

    def path_for(self, play: Play, started: int | None) -> str:
        """A game is known by its start. Until it has one, its rules have to do."""
        rules = "-".join(map(str, play.game.rules.values()))
        return os.path.join(self.folder, f"{play.deal}-{started or 'dealt-' + rules}")

    def leave(self, play: Play) -> None:
        """Mark a game as helped. Raises OSError."""
        make_private_folder(self.folder)
        with open(self.path_for(play, play.started), "ab"):
            pass

    def pick_up(self, play: Play) -> None:
        """Tell a game that is under way of any help given elsewhere, or before its first move."""
        before_first_move = self.path_for(play, None)
        if os.path.exists(before_first_move):
            play.helped = True
            with contextlib.suppress(OSError):  # the game's own file will have the mark too
                os.replace(before_first_move, self.path_for(play, play.started))
        if os.path.exists(self.path_for(play, play.started)):
            play.helped = True
