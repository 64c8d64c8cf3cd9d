"""The shapes that every game shares: places, positions and moves."""

from __future__ import annotations

from typing import Literal, NamedTuple

from solviitaire.base.cards import KING, Card, Pile, card_glyph, rank_of, rank_phrase
from solviitaire.base.errors import IllegalMove


class Place(NamedTuple):
    """Where a pile lies. Elsewhere a place is its index in `Game.places`."""

    kind: Literal["tableau", "stock", "waste", "foundation", "cell"]
    key: str  # a digit or small letter for moves; several places may share one, or have none
    suit: str = ""  # the suit that it is kept for

    @property
    def title(self) -> str:
        """What messages call the place: "pile 3", "the waste"."""
        if self.kind == "tableau":
            return f"pile {self.key}"
        if self.kind == "cell":
            return f"cell {self.key}"
        return f"the {self.kind}"


class Position(NamedTuple):
    """All the cards at one moment of a game, with what the rules must remember."""

    piles: tuple[Pile, ...]  # one for each place
    points: int = 0
    passes: int = 0  # how often the stock has been refilled


class Move(NamedTuple):
    """The top `size` cards of one place go to another."""

    source: int
    target: int
    size: int


DRAW = Move(-1, -1, 0)  # any use of the stock: a draw, a redeal, or a deal to every pile


class Transfer(NamedTuple):
    """Cards that went from the top of one pile to the top of another."""

    source: int
    target: int
    cards: Pile  # as they lie on the target
    turned_over: bool = False  # they lay on the source in the opposite order


def fitting_size(pile: Pile, onto: Pile) -> int:
    """How many cards a run from `pile` must have to go on the top card of `onto`.

    Ranks fall by one along a run, so only one size can fit. Below 1, none does.
    """
    return rank_of(onto[-1]) - rank_of(pile[-1])


def first_card_moved(position: Position, move: Move) -> Card:
    """The bottom card of those that a move takes."""
    return position.piles[move.source][-move.size]


def uncover(pile: Pile) -> Pile:
    """The pile with its top card face up."""
    if pile and pile[-1] < 0:
        return (*pile[:-1], -pile[-1])
    return pile


def uncovers(position: Position, move: Move) -> bool:
    """Whether a move of cards turns up the card beneath them."""
    pile = position.piles[move.source]
    return len(pile) > move.size and pile[-move.size - 1] < 0


def carry(position: Position, move: Move) -> list[Pile]:
    """The piles once the cards have moved and the one beneath them has turned up."""
    piles = list(position.piles)
    source = piles[move.source]
    piles[move.target] += source[-move.size :]
    piles[move.source] = uncover(source[: -move.size])
    return piles


def why_not_on(card: Card, below: Card, colour: str = "") -> IllegalMove:
    """Why one card cannot go on another. `colour` is the one that it needs, if that matters."""
    need = "an empty pile" if rank_of(card) == KING else rank_phrase(rank_of(card) + 1, colour)
    return IllegalMove(f"{card_glyph(card)} cannot go on {card_glyph(below)}", f"it needs {need}")
