"""A goal: what a habit or a puzzle asks a player to reach."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple, Optional

from solviitaire.games.game import Game
from solviitaire.games.table import Position


class Goal(NamedTuple):
    """Something to bring about with the cards in view. It does not matter in which pile."""

    name: str  # one word
    words: str  # such as "turn a card"
    is_reached: Callable[[Position], bool]


GoalMaker = Callable[[Game, Position], Optional[Goal]]  # is handed a masked position
