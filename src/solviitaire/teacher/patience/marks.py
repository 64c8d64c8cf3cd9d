"""The levels of each rule set. `dev.py refit marks` writes this."""

from __future__ import annotations

from solviitaire.teacher.method import LevelTable

# By the draw and the redeals. With few redeals, the harder deals are too alike to tell apart.
PATIENCE_LEVELS: dict[tuple[int, int | None], LevelTable] = {
    (1, None): LevelTable({"easy": 99, "medium": 78, "hard": 42, "expert": 0}, {"any": 50}),
    (1, 3): LevelTable({"easy": 88, "medium": 66, "hard": 40, "expert": 0}, {"any": 50}),
    (1, 2): LevelTable({"easy": 78, "medium": 55, "hard": 32, "expert": 0}, {"any": 50}),
    (1, 1): LevelTable({"easy": 68, "medium": 44, "hard": 27, "expert": 0}, {"any": 50}),
    (1, 0): LevelTable({"easy": 38, "hard": 0}, {"any": 50}),
    (3, None): LevelTable({"easy": 85, "medium": 60, "hard": 32, "expert": 0}, {"any": 50}),
    (3, 3): LevelTable({"easy": 46, "medium": 30, "hard": 0}, {"any": 50}),
    (3, 2): LevelTable({"easy": 39, "medium": 27, "hard": 0}, {"any": 50}),
    (3, 1): LevelTable({"easy": 28, "hard": 0}, {"any": 50}),
    (3, 0): LevelTable({"hard": 0}, {"any": 50}),
}
