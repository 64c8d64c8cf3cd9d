"""Follows each card along a line of play, to tell what the line achieves."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from typing import NamedTuple

from solviitaire.base.cards import Card, card_glyph
from solviitaire.games.effects import effect_of
from solviitaire.games.game import Game
from solviitaire.games.table import DRAW, Move, Position, first_card_moved
from solviitaire.teacher.mask import UNSEEN, shows_unseen
from solviitaire.teacher.plans import Plan


class TracedCard(NamedTuple):
    """A card, known by where it lay at the start, since two may look alike."""

    place: int
    height: int
    card: Card  # face up, however it lay

    @property
    def name(self) -> str:
        return card_glyph(self.card)

    @property
    def is_seen(self) -> bool:
        return self.card != -UNSEEN


class Spot(NamedTuple):
    """Where a card lies."""

    place: int
    on: TracedCard | None  # the card beneath it
    under: TracedCard | None  # the card that covers it


class TracedLine:
    """A line of play from a masked position, and where it leaves each card.

    If it ends by drawing unseen cards, `end` is the position just before they come.
    """

    def __init__(self, game: Game, start: Position, moves: Sequence[Move]) -> None:
        self.game = game
        self.start = self.end = start
        self.moves = moves
        self.draws_new = False
        self.finished: list[Card] = []  # a card of each suit that it finishes
        self.moved: list[TracedCard] = []  # the lowest card of each move but a draw
        self.piles = [
            [TracedCard(place, height, abs(card)) for height, card in enumerate(pile)]
            for place, pile in enumerate(start.piles)
        ]
        self.spots_before = self.find_spots()
        for move in moves:
            self.follow(move)
        self.spots = self.find_spots()
        self.turned = turned_pile(game, self.end)

    def follow(self, move: Move) -> None:
        effect = effect_of(self.game, self.end, move)
        if move == DRAW and shows_unseen(effect.after):
            self.draws_new = True
            return
        if move != DRAW:
            self.moved.append(self.piles[move.source][-move.size])
        for transfer in (*effect.carried, *effect.finished):
            source, size = self.piles[transfer.source], len(transfer.cards)
            cards = source[-size:]
            del source[-size:]
            self.piles[transfer.target] += reversed(cards) if transfer.turned_over else cards
        self.finished += [transfer.cards[0] for transfer in effect.finished]
        self.end = effect.after

    def find_spots(self) -> dict[TracedCard, Spot]:
        spots = {}
        for place, pile in enumerate(self.piles):
            for on, card, under in zip([None, *pile], pile, [*pile[1:], None]):
                if card.is_seen:
                    spots[card] = Spot(place, on, under)
        return spots

    def has_moved(self, card: TracedCard) -> bool:
        """Whether the card ends on something other than it lay on."""
        before, after = self.spots_before[card], self.spots[card]
        return before.on != after.on or (not after.on and before.place != after.place)

    def kind_at(self, card: TracedCard) -> str:
        """The kind of place in which the card ends."""
        return self.game.places[self.spots[card].place].kind

    def where(self, card: TracedCard) -> str:
        """Where the card ends, in words such as "on 8S in pile 3"."""
        place, on, _ = self.spots[card]
        words = f"in {self.game.places[place].title}"
        return (
            f"on {on.name} {words}" if on and on.is_seen and place in self.game.tableau else words
        )


def turned_pile(game: Game, end: Position) -> int | None:
    """The pile in which a card has just turned in a masked position, if one has."""
    return next((place for place in game.tableau if -UNSEEN in end.piles[place]), None)


def positions_along(game: Game, seen: Position, moves: Plan) -> list[Position]:
    """The position before each move, and after the last."""
    return list(itertools.accumulate(moves, game.apply, initial=seen))


def mover_of(position: Position, move: Move) -> TracedCard:
    """The lowest card that a move takes."""
    pile = position.piles[move.source]
    return TracedCard(move.source, len(pile) - move.size, pile[-move.size])


def moved_name(position: Position, move: Move) -> str:
    return card_glyph(first_card_moved(position, move))
