"""The habits that are taught, and what each is worth. `dev.py refit worths` writes this."""

from __future__ import annotations

# By the number of suits.
SPIDER_WORTHS: dict[int, dict[str, int]] = {
    1: {"suit": 5, "turn": 15, "empty": 4, "join": 4},
    2: {"suit": 5, "turn": 30, "empty": 14, "join": 13},
    4: {"turn": 4, "empty": 2, "join": 3},
}
