"""What has the player's attention, and so gets the next key.

A new mode is a class here, with an entry in `MODE_INPUTS` in input/router.py. If it shows a box,
`shown_panel` in layout/window.py says which.
"""

from __future__ import annotations

from typing import Literal, NamedTuple, Union

from solviitaire.games.table import DRAW, Move, Position
from solviitaire.review.review import Review
from solviitaire.review.stretches import Slip
from solviitaire.screen.panel import Panel
from solviitaire.screen.placed import FloatingCard
from solviitaire.teacher.mask import masked_top, shows_unseen
from solviitaire.teacher.plans import Plan

REPLAY_SECONDS = (1.2, 0.6, 0.3, 0.15)  # for each move, at each speed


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
    """The player is going through a review, which leaves the game as it is."""

    review: Review
    at: int  # the index of the position on show, or of the one that `line` starts from
    # Its summary; the game as it was played; a slip's better line; or another try at a slip.
    page: Literal["summary", "game", "better", "retry"] = "summary"
    line: Plan = ()  # the moves so far of the better line, or of the try
    verdict: str = ""  # on the try
    replaying: bool = False
    speed: int = 1  # an index into REPLAY_SECONDS
    top: int = 0  # the summary's first row in view

    def moved_to(self, index: int) -> Reviewing:
        """The review showing the game's position at that index, or the nearest that there is."""
        at = max(0, min(index, len(self.review.moves)))
        return Reviewing(self.review, at, "game", speed=self.speed)

    @property
    def next_move(self) -> Move | None:
        """The move that was made from the position at `at`, unless that is the last."""
        moves = self.review.moves
        return moves[self.at] if self.at < len(moves) else None

    @property
    def slip(self) -> Slip | None:
        """The slip that was made at `at`, if one was."""
        return self.review.slip_at(self.at)

    @property
    def line_is_over(self) -> bool:
        """Whether `line` has come to a card that the player had not seen."""
        seen = self.review.seen_at(self.at)
        return shows_unseen(self.review.game.after(seen, self.line))

    @property
    def position(self) -> Position:
        """The position to draw. A card that `line` would bring into view stays hidden."""
        if not self.line:
            return self.review.positions[self.at]
        line = self.line[:-1] if self.line_is_over and self.line[-1] == DRAW else self.line
        end = self.review.game.after(self.review.seen_at(self.at), line)
        return end._replace(piles=tuple(map(masked_top, end.piles)))

    @property
    def marked_moves(self) -> tuple[Move | None, Move | None]:
        """The move to point out on the table, and the slip to mark beside it."""
        slip = self.slip
        if self.page == "better" and slip:
            return next(iter(slip.better.moves[len(self.line) :]), None), None
        if self.page != "game" or self.replaying:
            return None, None
        return (slip.better.moves[0], self.next_move) if slip else (self.next_move, None)


Mode = Union[AtTable, Paused, Prompt, FindingRank, Question, Celebration, Reviewing, Panel]
