"""Where gliding cards are in each frame."""

from __future__ import annotations

from solviitaire.screen.layout.window import table_layout
from solviitaire.screen.motion import Motion
from solviitaire.screen.placed import FloatingCard
from solviitaire.screen.state import ScreenState


def gliding_cards(state: ScreenState, motion: Motion) -> list[FloatingCard]:
    """The cards in the air, in the order to draw them."""
    glide, progress = motion.current, motion.progress
    start, end = table_layout(state, glide.start), table_layout(state, glide.end)
    uppermost = {}  # a card hides any other at the same point
    for transfer in glide.transfers:
        source, target, count = transfer.source, transfer.target, len(transfer.cards)
        source_pile, target_pile = glide.start.piles[source], glide.end.piles[target]
        lifted = range(len(source_pile))[-count:]
        _, first_y = start.corner_of(source, lifted[0])
        if transfer.turned_over:
            lifted = lifted[::-1]
        for new_index, old_index in enumerate(lifted, len(target_pile) - count):
            x, y = start.corner_of(source, old_index)
            if glide.dropped_at:
                x, dropped_y = glide.dropped_at
                y += dropped_y - first_y
            end_x, end_y = end.corner_of(target, new_index)
            point = round(x + (end_x - x) * progress), round(y + (end_y - y) * progress)
            # A card shows its face on the way only if it does at one end or the other.
            card = max(source_pile[old_index], target_pile[new_index])
            uppermost[point] = FloatingCard(card, *point)
    return sorted(uppermost.values(), key=lambda card: card.y)
