"""Opens the files that other programs write too: layouts of cards, and solutions."""

from __future__ import annotations

import re
from collections.abc import Callable

from solviitaire.base.deals import LAYOUT_DEAL
from solviitaire.formats.layouts import read_layout
from solviitaire.formats.solutions import solution_steps
from solviitaire.games.game import Game
from solviitaire.games.rules import RuleSet
from solviitaire.play.history import Play
from solviitaire.storage.files import naming_file, read_file, text_of

# All that a power cut may leave of a saved game: nothing, NULs, or its beginning.
SAVED_GAME_START = re.compile(rb"(\xef\xbb\xbf)?[\s\0]*(\{|\Z)")


def looks_like_saved_game(data: bytes) -> bool:
    if b"tableau piles" in data.lower():  # Solvitaire's layouts are JSON too
        return False
    return bool(SAVED_GAME_START.match(data)) or b'"format":' in data


def written_layout(path: str) -> str | None:
    """The text of a file, or None if it is meant as a saved game. A Refusal names the file."""
    with naming_file(path):
        data = read_file(path)
        return None if looks_like_saved_game(data) else text_of(data)


def load_layout(
    game_class: type[Game], options: RuleSet, path: str, usual: RuleSet, warn: Callable[[str], None]
) -> Play | None:
    """A new game from the layout in a file, or None if the file is no layout.

    The `options` win over the rules that it names. If it names none, it has the `usual` ones.
    """
    text = written_layout(path)
    if text is None:
        return None
    with naming_file(path):
        game, position = read_layout(game_class, text, options, usual, warn)
    return Play(game, LAYOUT_DEAL, position)


def play_solution(play: Play, path: str) -> None:
    """Make a file's moves in a new game, as a helped one. A Refusal names the file."""
    play.helped = True
    with naming_file(path):
        text = text_of(read_file(path))
        for step in solution_steps(play.game, play.position, text, play.deal):
            for nth, move in enumerate(step):
                play.make(move, joined=nth > 0)
