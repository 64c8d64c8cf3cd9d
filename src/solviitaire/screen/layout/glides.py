"""Where gliding cards are in each frame."""

from __future__ import annotations

from collections.abc import Iterator

from solviitaire.base.cards import Card
from solviitaire.games.table import Transfer
from solviitaire.screen.layout.table import Layout
from solviitaire.screen.motion import Glide, Motion
from solviitaire.screen.placed import FloatingCard


def gliding_cards(motion: Motion, start: Layout, end: Layout) -> list[FloatingCard]:
    """The cards in the air, in the order to draw them, given the layouts at the glide's ends."""
    glide = motion.current
    uppermost = {}  # a card hides any other at the same spot
    for transfer in glide.transfers:
        for card in transfer_in_flight(glide, transfer, motion.progress, start, end):
            uppermost[card.x, card.y] = card
    return sorted(uppermost.values(), key=lambda card: card.y)


def transfer_in_flight(
    glide: Glide, transfer: Transfer, progress: float, start: Layout, end: Layout
) -> Iterator[FloatingCard]:
    source_pile = glide.start.piles[transfer.source]
    target_pile = glide.end.piles[transfer.target]
    count = len(transfer.cards)
    sources = list(range(len(source_pile) - count, len(source_pile)))
    targets = range(len(target_pile) - count, len(target_pile))
    _, first_y = start.corner_of(transfer.source, len(source_pile) - count)
    if transfer.turned_over:
        sources.reverse()
    for source, target in zip(sources, targets):
        x, y = start.corner_of(transfer.source, source)
        if glide.dropped_at:
            x, dropped_y = glide.dropped_at
            y += dropped_y - first_y
        end_x, end_y = end.corner_of(transfer.target, target)
        yield FloatingCard(
            card_in_flight(source_pile[source], target_pile[target]),
            round(x + (end_x - x) * progress),
            round(y + (end_y - y) * progress),
        )


def card_in_flight(leaving: Card, landing: Card) -> Card:
    """A card shows its face on the way only if it does at one end or the other."""
    return leaving if leaving > 0 and landing < 0 else landing
