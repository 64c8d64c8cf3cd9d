"""Opens the files that other programs write too: layouts of cards, and solutions."""

from __future__ import annotations

import re

from solviitaire.base.deals import LAYOUT_DEAL
from solviitaire.base.errors import Refusal
from solviitaire.games.game import Game
from solviitaire.games.layout_forms import BadLayout
from solviitaire.games.layouts import read_layout
from solviitaire.games.rules import RuleSet
from solviitaire.games.solutions import solution_steps
from solviitaire.play.history import Play
from solviitaire.storage.files import BadFile, read_file, text_of
from solviitaire.storage.replay import load_game

# All that a power cut may leave of a saved game: nothing, NULs, or its beginning.
SAVED_GAME_START = re.compile(rb"(\xef\xbb\xbf)?[\s\0]*(\{|\Z)")


def written_layout(path: str) -> str | None:
    """The text of a file, or None if it is meant as a saved game. A Refusal names the file."""
    try:
        data = read_file(path)
        is_json_layout = b"tableau piles" in data.lower()
        return None if SAVED_GAME_START.match(data) and not is_json_layout else text_of(data)
    except BadFile as error:
        raise error.about(path) from None


def load_layout(game_class: type[Game], options: RuleSet, path: str, usual: RuleSet) -> Play | None:
    """A new game from the layout in a file, or None if the file is no layout.

    The `options` win over the rules that it names. If it names none, it has the `usual` ones.
    """
    text = written_layout(path)
    if text is None:
        return None
    try:
        game, position = read_layout(game_class, text, options, usual)
    except BadLayout as error:
        raise BadFile(str(error)).about(path) from None
    return Play(game, LAYOUT_DEAL, position)


def load_layout_or_game(game_class: type[Game], rules: RuleSet, path: str) -> Play:
    """The game in a file of either kind. Only a layout takes the rules."""
    return load_layout(game_class, rules, path, usual={}) or load_game(game_class, path)


def play_solution(play: Play, path: str) -> None:
    """Make a file's moves in a new game, as a helped one. A Refusal names the file."""
    try:
        steps = solution_steps(play.game, play.position, text_of(read_file(path)), play.deal)
    except Refusal as refusal:
        raise BadFile(str(refusal)).about(path) from None
    play.helped = True
    for step in steps:
        for nth, move in enumerate(step):
            play.make(move, joined=nth > 0)
