"""The habits that are taught, and what each is worth. `dev.py refit worths` writes this."""

from __future__ import annotations

# By the draw, and whether redeals are limited.
PATIENCE_WORTHS: dict[tuple[int, bool], dict[str, int]] = {
    (1, False): {"turn": 3, "look": 8, "wait": 10, "dig": 3},
    (3, False): {"turn": 6, "wait": 12, "dig": 3},
    (1, True): {"turn": 3},
    (3, True): {"turn": 7},
}
