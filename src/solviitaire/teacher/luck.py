"""What was unlucky about a card that has turned up, and what would have helped."""

from __future__ import annotations

from collections import Counter

from solviitaire.base.cards import Card, all_cards, card_glyph
from solviitaire.base.tasks import Job
from solviitaire.games.game import Game
from solviitaire.games.table import Position
from solviitaire.teacher.forecast import Forecaster


def unlucky_turn(forecaster: Forecaster, before: Position, after: Position, place: int) -> Job[str]:
    """The words that follow "Move 32". Both positions are masked."""
    game, card = forecaster.game, after.piles[place][-1]
    turned = f"turned {card_glyph(card)}"
    unseen = unseen_in(game, before)
    instead = [with_top(after, place, other) for other in unseen]
    of_all = f"of the {len(unseen)} unseen cards"
    placed = sum(bool(game.moves_from(position, place)) for position in instead)
    if placed and not game.moves_from(after, place):
        return f"{turned}, which has no place. {placed} {of_all} had one."
    values = {}
    for other, position in zip(unseen, instead):
        values[other] = (yield from forecaster.by_advice(position)).value
    better = sum(values[other] > values[card] for other in unseen)
    if not better:
        return f"{turned}. No card would have done better: the hints had hoped for too much."
    best = max(values, key=lambda other: values[other])
    which = "above all" if better > 1 else "namely"
    return f"{turned}. {better} {of_all} would have done better, {which} {card_glyph(best)}."


def unseen_in(game: Game, seen: Position) -> list[Card]:
    """The cards that a masked position does not show."""
    unseen = Counter(all_cards(game.deal(1).piles)) - Counter(all_cards(seen.piles))
    return sorted(unseen.elements())


def with_top(position: Position, place: int, card: Card) -> Position:
    piles = list(position.piles)
    piles[place] = (*piles[place][:-1], card)
    return position._replace(piles=tuple(piles))
