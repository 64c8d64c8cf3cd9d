"""The mask that keeps a teacher fair: it hides each card that the player has never seen."""

from __future__ import annotations

from collections.abc import Sequence

from solviitaire.base.cards import Card, Pile
from solviitaire.games.game import Game
from solviitaire.games.table import Move, Position

UNSEEN: Card = -64  # face down, and no card of the deck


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


def count_unseen(game: Game, position: Position) -> int:
    """How many cards have never been seen. The position may be masked already."""
    return sum(pile.count(UNSEEN) for pile in masked(game, position).piles)


def has_unseen(game: Game, position: Position) -> bool:
    return count_unseen(game, position) > 0


def shows_unseen(position: Position) -> bool:
    """Whether moves made in a masked position have brought an unseen card into view."""
    return any(-UNSEEN in pile for pile in position.piles)


def fair_part(game: Game, position: Position, line: Sequence[Move]) -> tuple[Move, ...]:
    """The start of a line, as far as the first move that shows an unseen card."""
    for count, move in enumerate(line, 1):
        position = game.apply(position, move)
        if shows_unseen(position):
            return tuple(line[:count])
    return tuple(line)


def masked_top(pile: Pile) -> Pile:
    """A masked pile with the unseen card that has just turned up, if any, face down again."""
    return (*pile[:-1], UNSEEN) if pile[-1:] == (-UNSEEN,) else pile


def with_new_card_hidden(position: Position) -> Position:
    """A masked position with any card that has just turned face down again."""
    return position._replace(piles=tuple(map(masked_top, position.piles)))
