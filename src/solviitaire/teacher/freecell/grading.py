"""Grades a deal by how few cells a short search needs to win it."""

from __future__ import annotations

from collections.abc import Generator

from solviitaire.games.game import Game
from solviitaire.games.table import Position
from solviitaire.solvers.freecell.ordering import ORDERINGS
from solviitaire.solvers.freecell.search import CellSearch
from solviitaire.teacher.method import LEVELS, Rating

GRADING_POSITIONS = 250  # for each search
CELLS_BY_LEVEL = {"easy": 1, "medium": 2, "hard": 3}  # an expert deal needs more, or more thought


def freecell_levels(game: Game) -> tuple[str, ...]:
    """FreeCell has all the levels."""
    return LEVELS


def freecell_wins(game: Game) -> dict[str, int]:
    """The advice is the solver's, so it wins whatever can be won: all but 8 deals in a million."""
    return dict.fromkeys(("any", "winnable", *LEVELS), 100)


def rate_freecell(game: Game, dealt: Position) -> Generator[None, None, Rating]:
    """A deal's level, and whether one of the searches won it."""
    for level, cells in CELLS_BY_LEVEL.items():
        for ordering in ORDERINGS[:2]:
            if (yield from CellSearch(dealt, ordering, cells).run(GRADING_POSITIONS)):
                return Rating(level, won=True)
    return Rating("expert", won=False)
