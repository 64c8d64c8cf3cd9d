"""What has the player's attention, and so gets the next key.

A new mode is a class here, with an entry in `MODE_INPUTS` in input/router.py. If it shows a box,
`shown_panel` in layout/window.py says which.
"""

from __future__ import annotations

from typing import NamedTuple, Union

from solviitaire.games.table import DRAW, Move, Position
from solviitaire.review.review import Review, TurningPoint
from solviitaire.review.slips import Slip
from solviitaire.screen.panel import Panel
from solviitaire.screen.placed import FloatingCard
from solviitaire.teacher.mask import shows_unseen, with_new_card_hidden
from solviitaire.teacher.plans import Plan

REPLAY_SECONDS = (1.1, 0.5, 0.2, 0.05)  # between one move's glide and the next, at each speed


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


class Celebration(NamedTuple):
    """After a win, cards leap from the foundations."""

    paths: list[list[FloatingCard]]  # for each card, where it is in each frame of its flight
    frame: int = 1


class Reviewing(NamedTuple):
    """The player is going through a review, which leaves the game as it is."""

    review: Review
    at: int  # the index of the position on show, or of the one that `line` starts from
    point: TurningPoint | None = None  # the slip made there, or the bad luck that led there
    line: Plan | None = None  # while the slip's better line is stepped through, its moves so far
    replaying: bool = False
    speed: int = 1  # an index into REPLAY_SECONDS

    def moved_to(self, index: int) -> Reviewing:
        """The review showing the game's position at that index, or the nearest that there is."""
        at = max(0, min(index, len(self.review.moves)))
        return Reviewing(
            self.review, at, self.review.slip_at(at) or self.review.bad_luck_at(at - 1)
        )

    def showing(self, point: TurningPoint) -> Reviewing:
        """The review just before a slip, or just after bad luck."""
        return Reviewing(self.review, point.at if isinstance(point, Slip) else point.at + 1, point)

    def at_next_point(self) -> Reviewing:
        """The review at its next turning point. After the last come the end and the first."""
        points = self.review.points
        if self.point in points:
            points = points[points.index(self.point) + 1 :]
        elif not self.is_at_end:
            points = [point for point in points if point.at >= self.at]
        return self.showing(points[0]) if points else Reviewing(self.review, len(self.review.moves))

    def stepped(self, moves: int) -> Reviewing:
        """The review so many moves on, along the better line if that is on show."""
        if self.slip and self.line is not None:
            return self._replace(line=self.slip.better[: max(0, len(self.line) + moves)])
        return self.moved_to(self.at + moves)

    @property
    def next_move(self) -> Move | None:
        """The move that was made from the position at `at`, unless that is the last."""
        moves = self.review.moves
        return moves[self.at] if self.at < len(moves) else None

    @property
    def is_at_end(self) -> bool:
        return not self.point and not self.next_move

    @property
    def slip(self) -> Slip | None:
        return self.point if isinstance(self.point, Slip) else None

    @property
    def position(self) -> Position:
        """The position to draw. A card that `line` would bring into view stays hidden."""
        game, seen = self.review.game, self.review.seen_at(self.at)
        if not self.line:
            return self.review.positions[self.at]
        end = game.after(seen, self.line)
        if shows_unseen(end) and self.line[-1] == DRAW:
            return game.after(seen, self.line[:-1])
        return with_new_card_hidden(end)

    @property
    def marked_moves(self) -> tuple[Move | None, Move | None]:
        """The move to point out on the table, and what to mark as having done harm."""
        if self.slip and self.line is not None:
            rest = self.slip.better[len(self.line) :]
            return rest[0] if rest else None, None
        if self.slip:
            return self.slip.better[0], self.next_move
        if self.point:
            move = self.review.moves[self.point.at]
            return None, None if move == DRAW else Move(move.source, move.source, 1)
        return None if self.replaying else self.next_move, None


Mode = Union[AtTable, Paused, Prompt, FindingRank, Celebration, Reviewing, Panel]
