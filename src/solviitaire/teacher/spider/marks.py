"""The levels for each number of suits. `dev.py refit marks` writes this."""

from __future__ import annotations

from solviitaire.teacher.method import LevelTable

SPIDER_LEVELS: dict[int, LevelTable] = {
    1: LevelTable({"easy": 200, "medium": 0}, {"any": 97}),
    2: LevelTable({"easy": 180, "medium": 140, "hard": 95, "expert": 0}, {"any": 81}),
    4: LevelTable({"easy": 100, "medium": 60, "hard": 0}, {"any": 44}),
}
