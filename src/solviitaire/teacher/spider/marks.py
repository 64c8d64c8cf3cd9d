"""The levels for each number of suits. `dev.py refit marks` writes this."""

from __future__ import annotations

from solviitaire.teacher.levels import LevelTable

SPIDER_LEVELS: dict[int, LevelTable] = {
    1: LevelTable(
        least_marks={"easy": 200, "medium": 0},
        advice_wins={"any": 98, "winnable": 98, "easy": 100, "medium": 94},
    ),
    2: LevelTable(
        least_marks={"easy": 164, "medium": 133, "hard": 71, "expert": 0},
        advice_wins={"any": 83, "winnable": 83, "easy": 96, "medium": 91, "hard": 81, "expert": 55},
    ),
    4: LevelTable(
        least_marks={"easy": 120, "medium": 74, "hard": 0},
        advice_wins={"any": 46, "winnable": 56, "easy": 74, "medium": 70, "hard": 32},
    ),
}
