"""The parts from which a course makes up a position."""

from __future__ import annotations

import random
from collections.abc import Callable

from solviitaire.base.cards import RANKS, SUITS, Card, Pile, make_card
from solviitaire.games.game import Game
from solviitaire.games.table import Position


def roll(dice: random.Random, least: int, most: int) -> int:
    """A whole number. Of a generator's methods, only `random` is the same in every Python."""
    return least + int(dice.random() * (most - least + 1))


def cards_in_play(game: Game, dice: random.Random, homes: list[Pile]) -> list[Card]:
    """The game's cards, shuffled, less those that are home."""
    deck = [abs(card) for pile in game.deal(roll(dice, 1, 10**9)).piles for card in pile]
    home = {card for pile in homes for card in pile}
    return [card for card in deck if card not in home]


def take_run(deck: list[Card], card: Card, size: int, fits: Callable[[Card, Card], bool]) -> Pile:
    """Take a card from the deck, and others that fit on it in turn, up to `size` in all."""
    run: Pile = ()
    while card and len(run) < size:
        deck.remove(card)
        run += (card,)
        card = next((other for other in deck if fits(card, other)), 0)
    return run


def suits_home(dice: random.Random, least: int, most: int) -> list[Pile]:
    """A foundation for each suit, built as far as a rank between these."""
    ranks = {suit: RANKS[: roll(dice, least, most)] for suit in SUITS}
    return [tuple(make_card(suit, rank) for rank in ranks[suit]) for suit in SUITS]


def with_two_cards_swapped(game: Game, position: Position, dice: random.Random) -> Position:
    """A card near the top of its pile changes places with any other that is not home."""
    piles = [list(pile) for pile in position.piles]
    in_play = [pile for place, pile in enumerate(piles) if pile and place not in game.foundations]
    first, second = (in_play[roll(dice, 0, len(in_play) - 1)] for _ in range(2))
    top, other = -roll(dice, 1, min(len(first), 3)), roll(dice, 0, len(second) - 1)
    sign = 1 if first[top] * second[other] > 0 else -1  # each place stays face up or face down
    first[top], second[other] = sign * second[other], sign * first[top]
    return position._replace(piles=tuple(map(tuple, piles)))
