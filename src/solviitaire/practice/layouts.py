"""The parts from which a course makes up a position, and small changes to one."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterable, Sequence

from solviitaire.base.cards import (
    RANKS,
    SUITS,
    WHOLE_DECK,
    Card,
    Pile,
    make_card,
    suit_of,
)
from solviitaire.base.tasks import Outcome
from solviitaire.games.table import Position
from solviitaire.practice.puzzle import Puzzle


def roll(dice: random.Random, least: int, most: int) -> int:
    """A whole number. Of a generator's methods, only `random` is the same in every Python."""
    return least + int(dice.random() * (most - least + 1))


def pick(dice: random.Random, choices: Sequence[Outcome]) -> Outcome:
    return choices[roll(dice, 0, len(choices) - 1)]


def mixed(dice: random.Random, items: Iterable[Outcome]) -> list[Outcome]:
    return sorted(items, key=lambda _: dice.random())


def homes_and_deck(dice: random.Random, heights: list[int]) -> tuple[list[Pile], list[Card]]:
    """A foundation of some height for each suit, and the other cards of one deck, shuffled."""
    homes = [
        tuple(make_card(suit, rank) for rank in RANKS[:height])
        for suit, height in zip(SUITS, heights)
    ]
    return homes, mixed(dice, [card for card in WHOLE_DECK if card not in homes[suit_of(card)]])


def take_run(deck: list[Card], card: Card, size: int, fits: Callable[[Card, Card], bool]) -> Pile:
    """Take a card from the deck, and others that fit on it in turn, up to `size` in all."""
    run: Pile = ()
    while card:
        deck.remove(card)
        run += (card,)
        card = next((other for other in deck if fits(card, other)), 0) if len(run) < size else 0
    return run


def with_two_cards_swapped(puzzle: Puzzle, dice: random.Random) -> Position:
    """A card near the top of its pile changes places with any other that is not home."""
    piles = list(map(list, puzzle.start.piles))
    in_play = [pile for pile in piles[: puzzle.game.foundations[0]] if pile]
    first, second = pick(dice, in_play), pick(dice, in_play)
    top, other = -roll(dice, 1, min(len(first), 3)), roll(dice, 0, len(second) - 1)
    sign = 1 if first[top] * second[other] > 0 else -1  # each place stays face up or face down
    first[top], second[other] = sign * second[other], sign * first[top]
    return puzzle.start._replace(piles=tuple(map(tuple, piles)))


def with_card_in_the_way(puzzle: Puzzle, dice: random.Random) -> Position:
    """A covered card that has somewhere to go, if any has, is put on a pile that an answer uses."""
    game, position = puzzle.game, puzzle.start
    target = pick(
        dice, [place for move in puzzle.answer for place in move[:2] if place in game.tableau]
    )
    tableau = enumerate(game.tableau_piles(position))
    covered = [(place, depth) for place, pile in tableau for depth in range(len(pile) - 1)]
    for place, depth in mixed(dice, covered):
        piles = list(map(list, position.piles))
        piles[target].append(abs(piles[place].pop(depth)))
        changed = position._replace(piles=tuple(map(tuple, piles)))
        if game.moves_from(changed, target):
            return changed
    return position
