"""Notes that a game has had help, which every program and every attempt of the game can see.

A mark is an empty file. Making one replaces nothing, so it cannot clash with a save.
"""

from __future__ import annotations

import os

from solviitaire.play.history import Play
from solviitaire.storage.files import discard_file, make_private_folder


class HelpMarks:
    """The folder of one store's marks."""

    def __init__(self, folder: str) -> None:
        self.folder = folder

    def path_for(self, play: Play, started: int | None) -> str:
        """A game is known by its start. Until it has one, its rules have to do."""
        rules = "-".join(map(str, play.game.rules.values()))
        return os.path.join(self.folder, f"{play.deal}-{started or 'dealt-' + rules}")

    def leave(self, play: Play) -> None:
        """Mark a game as helped, in place of any mark from before its start. Raises OSError."""
        path = self.path_for(play, play.started)
        if os.path.exists(path):
            return
        make_private_folder(self.folder)
        with open(path, "ab"):
            pass
        if play.started:
            discard_file(self.path_for(play, None))

    def has(self, play: Play) -> bool:
        """Whether a game has had help in any program, or before its first move."""
        return any(os.path.exists(self.path_for(play, start)) for start in (None, play.started))
