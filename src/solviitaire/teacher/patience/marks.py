"""The levels of each rule set. `dev.py refit marks` writes this."""

from __future__ import annotations

from solviitaire.teacher.levels import LevelTable

# By the draw and the redeals. With few redeals, the harder deals are too alike to tell apart.
PATIENCE_LEVELS: dict[tuple[int, int | None], LevelTable] = {
    (1, None): LevelTable(
        least_marks={"easy": 100, "medium": 86, "hard": 55, "expert": 0},
        advice_wins={
            "any": 74,
            "winnable": 82,
            "easy": 100,
            "medium": 100,
            "hard": 75,
            "expert": 19,
        },
    ),
    (1, 3): LevelTable(
        least_marks={"easy": 86, "medium": 64, "hard": 37, "expert": 0},
        advice_wins={"any": 63, "winnable": 71, "easy": 99, "medium": 90, "hard": 60, "expert": 17},
    ),
    (1, 2): LevelTable(
        least_marks={"easy": 75, "medium": 52, "hard": 31, "expert": 0},
        advice_wins={"any": 59, "winnable": 67, "easy": 96, "medium": 85, "hard": 49, "expert": 20},
    ),
    (1, 1): LevelTable(
        least_marks={"easy": 52, "medium": 37, "hard": 25, "expert": 0},
        advice_wins={"any": 42, "winnable": 54, "easy": 87, "medium": 63, "hard": 28, "expert": 13},
    ),
    (1, 0): LevelTable(
        least_marks={"easy": 37, "hard": 0},
        advice_wins={"any": 5, "winnable": 30, "easy": 56, "hard": 19},
    ),
    (3, None): LevelTable(
        least_marks={"easy": 77, "medium": 43, "hard": 28, "expert": 0},
        advice_wins={"any": 49, "winnable": 61, "easy": 97, "medium": 78, "hard": 32, "expert": 19},
    ),
    (3, 3): LevelTable(
        least_marks={"easy": 40, "medium": 24, "hard": 0},
        advice_wins={"any": 23, "winnable": 36, "easy": 76, "medium": 35, "hard": 9},
    ),
    (3, 2): LevelTable(
        least_marks={"easy": 36, "medium": 24, "hard": 0},
        advice_wins={"any": 12, "winnable": 22, "easy": 53, "medium": 21, "hard": 4},
    ),
    (3, 1): LevelTable(
        least_marks={"easy": 30, "hard": 0},
        advice_wins={"any": 5, "winnable": 20, "easy": 38, "hard": 11},
    ),
    (3, 0): LevelTable(
        least_marks={"hard": 0},
        advice_wins={"any": 0, "winnable": 0, "hard": 0},
    ),
}
