"""The habits that are taught, and what each is worth. `dev.py refit worths` writes this."""

from __future__ import annotations

# By the number of suits.
SPIDER_WORTHS: dict[int, dict[str, int]] = {
    1: {"suit": 7, "turn": 20, "empty": 10, "join": 6},
    2: {"suit": 6, "turn": 28, "empty": 13, "join": 14},
    4: {"suit": 4, "turn": 5, "empty": 4, "join": 5},
}
