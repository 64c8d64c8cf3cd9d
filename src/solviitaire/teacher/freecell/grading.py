"""Grades a deal by how few cells a short search needs to win it."""

from __future__ import annotations

from solviitaire.base.tasks import Job
from solviitaire.games.game import Game
from solviitaire.games.table import Position
from solviitaire.solvers.freecell.ordering import ORDERINGS
from solviitaire.solvers.freecell.search import CellSearch
from solviitaire.teacher.levels import Rating

GRADING_POSITIONS = 250  # for each search
CELLS_BY_LEVEL = {"easy": 1, "medium": 2, "hard": 3}  # an expert deal needs more, or more thought
FREECELL_LEVEL_WORDS = {
    "any": "Any deal. All but 8 of the first million can be won.",
    "winnable": "Any deal that can be won.",
    "easy": "It can be won with just one of the four cells.",
    "medium": "It can be won with two of the four cells.",
    "hard": "It can be won with three of the four cells.",
    "expert": "It takes all four cells, or a deep plan.",
}


def rate_freecell(game: Game, dealt: Position) -> Job[Rating]:
    """A deal's level, and whether one of the searches won it."""
    for level, cells in CELLS_BY_LEVEL.items():
        for ordering in ORDERINGS[:2]:
            if (yield from CellSearch(dealt, ordering, cells).run(GRADING_POSITIONS)):
                return Rating(level, won=True)
    return Rating("expert", won=False)
