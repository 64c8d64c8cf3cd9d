"""What a game's teacher provides, and the mask that keeps it fair."""

from __future__ import annotations

from collections.abc import Callable, Generator
from typing import NamedTuple

from solviitaire.base.cards import Card, Pile
from solviitaire.games.game import Game
from solviitaire.games.table import Move, Position

UNSEEN: Card = -64  # face down, and no card of the deck
CERTAIN = 10**6  # chances are in millionths, so that they add up alike on every machine
LEVELS = ("easy", "medium", "hard", "expert")

# Legal moves in a row. Only the last may bring an unseen card into view.
Plan = tuple[Move, ...]
# The job of making plans. It yields every millisecond or so. It returns plans, the best first, or
# none if it sees no use in any move.
Planning = Generator[None, None, list[Plan]]


class Prospect(NamedTuple):
    """What the advice can expect, if it plays the rest of a game."""

    chance: int  # of winning, from 0 to CERTAIN
    score: float | None = None  # the mean final score, in a game that is played for money


# Given a masked position and any legal moves from it, of which the last shows an unseen card: the
# prospect just before that card is seen.
Appraise = Callable[[Game, Position, Plan], Generator[None, None, Prospect]]


class Rating(NamedTuple):
    """How hard a teacher found a deal."""

    level: str  # one of the rule set's levels
    won: bool  # a trial game was won, which proves the deal winnable


class Teacher(NamedTuple):
    """The functions that advise on one game and grade its deals.

    Their work is seeded and counted, never timed, so they answer alike on every machine.
    """

    plan: Callable[[Game, Position], Planning]  # is handed a masked position
    levels: Callable[[Game], tuple[str, ...]]  # those that the rule set really has, easiest first
    rate: Callable[[Game, Position], Generator[None, None, Rating]]  # plays a deal several times
    solver_pace: int = 1000  # about how many slices the game's solver takes in a second
    appraise: Appraise | None = None  # without it there is no chance, account or tutor


def masked_pile(pile: Pile) -> Pile:
    return tuple([UNSEEN if card < 0 else card for card in pile])


def masked(game: Game, position: Position) -> Position:
    """The position with UNSEEN in place of each card that the player has never seen.

    A stock that has been refilled has been through the waste, so its cards are known.
    """
    known = game.places_of("stock") if position.passes else []
    piles = (
        pile if place in known else masked_pile(pile) for place, pile in enumerate(position.piles)
    )
    return position._replace(piles=tuple(piles))


def shows_unseen(position: Position) -> bool:
    """Whether moves made in a masked position have brought an unseen card into view."""
    return any(-UNSEEN in pile for pile in position.piles)
