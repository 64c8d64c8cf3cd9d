"""Tells a file that holds a layout of cards from a saved game, and opens either."""

from __future__ import annotations

import json

from solviitaire.base.deals import LAYOUT_DEAL
from solviitaire.games.game import Game
from solviitaire.games.layout_forms import BadLayout, CardLayout, read_layout
from solviitaire.games.layouts import position_from
from solviitaire.games.rules import RuleSet
from solviitaire.play.history import Play
from solviitaire.storage.files import BadFile, read_file
from solviitaire.storage.replay import load_game


def written_layout(path: str) -> CardLayout | None:
    """The layout in a file, or None if the file is no layout. Raises a Refusal that names it."""
    try:
        data = read_file(path)
        return read_layout(data.decode(json.detect_encoding(data), "replace"))
    except (BadFile, BadLayout) as error:
        raise BadFile(str(error)).about(path) from None


def load_layout(game_class: type[Game], rules: RuleSet, path: str) -> Play | None:
    """A new game from the layout in a file, or None if the file is no layout.

    It has these rules, and any others that its cards decide.
    """
    layout = written_layout(path)
    if not layout:
        return None
    try:
        game = game_class({**game_class.rules_of_cards(layout.cards), **rules})
        return Play(game, LAYOUT_DEAL, position_from(game, layout))
    except BadLayout as error:
        raise BadFile(str(error)).about(path) from None


def load_layout_or_game(game_class: type[Game], rules: RuleSet, path: str) -> Play:
    """The game in a file of either kind. Only a layout takes the rules."""
    return load_layout(game_class, rules, path) or load_game(game_class, path)
