"""What has the player's attention, and so gets the next key.

A new mode is a class here, with an entry in `MODE_INPUTS` in input/router.py. If it shows a box,
`shown_panel` in layout/window.py says which.
"""

from __future__ import annotations

from typing import NamedTuple, Union

from solviitaire.games.table import Move, Position
from solviitaire.play.review import Review
from solviitaire.screen.panel import Panel
from solviitaire.screen.placed import FloatingCard


class AtTable:
    """Ordinary play, in which keys and the mouse move the cards."""


class Paused:
    """The cards are hidden and the clock is stopped, until any key."""


class Prompt(NamedTuple):
    """A command is being typed on the `:` line."""

    typed: str


class FindingRank(NamedTuple):
    """After `/`, a rank is being typed, so that its cards can be marked."""

    typed: str = ""


class Question(NamedTuple):
    """The player is being asked which of these moves was meant."""

    moves: list[Move]


class Celebration(NamedTuple):
    """After a win, cards leap from the foundations."""

    paths: list[list[FloatingCard]]  # for each card, where it is in each frame of its flight
    frame: int = 1


class Reviewing(NamedTuple):
    """The player is stepping through the game's positions, which leaves the game as it is."""

    review: Review
    lines: tuple[str, ...]  # the review in words
    positions: tuple[Position, ...]
    moves: tuple[Move, ...]
    at: int  # the index of the position on show

    def moved_to(self, index: int) -> Reviewing:
        """The review showing the position at that index, or the nearest that there is."""
        return self._replace(at=max(0, min(index, len(self.moves))))

    @property
    def next_move(self) -> Move | None:
        """The move that was made from the position on show, unless that is the last."""
        return self.moves[self.at] if self.at < len(self.moves) else None


Mode = Union[AtTable, Paused, Prompt, FindingRank, Question, Celebration, Reviewing, Panel]
