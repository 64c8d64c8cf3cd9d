"""The levels of difficulty that a deal can have."""

from __future__ import annotations

from typing import NamedTuple

LEVELS = ("easy", "medium", "hard", "expert")
LEVEL_WORDS = {  # as they compare under one set of rules
    "any": "Any deal, winnable or not.",
    "winnable": "Any deal that can be won.",
    "easy": "Winnable, and the most forgiving.",
    "medium": "Winnable, but haste can lose it.",
    "hard": "Winnable, but it takes care.",
    "expert": "Winnable, with care and some luck.",
}


class Rating(NamedTuple):
    """How hard a teacher found a deal."""

    level: str  # one of the rule set's levels
    won: bool  # a trial game was won, which proves the deal winnable


class LevelTable(NamedTuple):
    """The levels of one rule set, the easiest first."""

    least_marks: dict[str, int]  # of a deal of each level
    advice_wins: dict[str, int]  # per cent, for each level, and for "any" and "winnable" deals

    def level_of(self, mark: int) -> str:
        """The level of a deal that has been given this mark."""
        return next(level for level, least in self.least_marks.items() if mark >= least)
