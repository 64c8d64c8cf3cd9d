"""What a game promises: a chance, and where it is played for money, a score."""

from __future__ import annotations

from typing import NamedTuple

CERTAIN = 10**6  # chances are in millionths, so that they add up alike on every machine
POINT = CERTAIN // 100


class Prospect(NamedTuple):
    """What the advice can expect, if it plays the rest of a game. Also a loss of some of that."""

    chance: int  # of winning, from 0 to CERTAIN
    score: float | None = None  # the mean final score, in a game that is played for money

    @property
    def value(self) -> int:
        """What the player plays for: the chance, or else the money, with a dollar as a point."""
        return self.chance if self.score is None else round(self.score * POINT)

    def fall_to(self, later: Prospect) -> Prospect:
        """How much is lost, if this prospect becomes that one."""
        if self.score is None or later.score is None:
            return Prospect(self.chance - later.chance)
        return Prospect(self.chance - later.chance, self.score - later.score)
