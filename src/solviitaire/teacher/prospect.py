"""What a game promises: a chance, and where it is played for money, a score."""

from __future__ import annotations

from typing import NamedTuple

CERTAIN = 10**6  # chances are in millionths, so that they add up alike on every machine


class Prospect(NamedTuple):
    """What the advice can expect, if it plays the rest of a game."""

    chance: int  # of winning, from 0 to CERTAIN
    score: float | None = None  # the mean final score, in a game that is played for money
