"""The habits that are taught, and what each is worth. `dev.py refit worths` writes this."""

from __future__ import annotations

# By the draw, and whether redeals are limited.
PATIENCE_WORTHS: dict[tuple[int, bool], dict[str, int]] = {
    (1, False): {"turn": 10, "look": 9, "wait": 12, "dig": 5},
    (3, False): {"turn": 11, "look": 6, "wait": 14, "dig": 5},
    (1, True): {"turn": 4},
    (3, True): {"turn": 4},
}
