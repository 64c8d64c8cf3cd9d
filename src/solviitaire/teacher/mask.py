"""The mask that keeps a teacher fair: it hides each card that the player has never seen."""

from __future__ import annotations

from collections.abc import Sequence

from solviitaire.base.cards import Card, Pile, count_face_down
from solviitaire.games.game import Game
from solviitaire.games.table import Move, Position

UNSEEN: Card = -64  # face down, and no card of the deck


def masked_pile(pile: Pile) -> Pile:
    return tuple([UNSEEN if card < 0 else card for card in pile])


def known_stock(game: Game, position: Position) -> int | None:
    """The stock's place, if it has been refilled: its cards have then been through the waste."""
    return game.stock if position.passes else None


def masked(game: Game, position: Position) -> Position:
    """The position with UNSEEN in place of each card that the player has never seen."""
    known = known_stock(game, position)
    piles = (
        pile if place == known else masked_pile(pile) for place, pile in enumerate(position.piles)
    )
    return position._replace(piles=tuple(piles))


def count_unseen(game: Game, position: Position) -> int:
    """How many cards have never been seen. The position may be masked already."""
    known = known_stock(game, position)
    return sum(count_face_down(pile) for place, pile in enumerate(position.piles) if place != known)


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
