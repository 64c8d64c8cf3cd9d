"""Where gliding cards are in each frame."""

from __future__ import annotations

from solviitaire.screen.layout.table import Layout
from solviitaire.screen.motion import Motion
from solviitaire.screen.placed import FloatingCard


def gliding_cards(motion: Motion, start: Layout, end: Layout) -> list[FloatingCard]:
    """The cards in the air, in the order to draw them, given the layouts at the glide's ends."""
    glide, progress = motion.current, motion.progress
    uppermost = {}  # a card hides any other at the same point
    for transfer in glide.transfers:
        source_pile, target_pile = (
            glide.start.piles[transfer.source],
            glide.end.piles[transfer.target],
        )
        count = len(transfer.cards)
        sources = range(len(source_pile))[-count:]
        _, first_y = start.corner_of(transfer.source, sources[0])
        if transfer.turned_over:
            sources = sources[::-1]
        for target, source in enumerate(sources, len(target_pile) - count):
            x, y = start.corner_of(transfer.source, source)
            if glide.dropped_at:
                x, dropped_y = glide.dropped_at
                y += dropped_y - first_y
            end_x, end_y = end.corner_of(transfer.target, target)
            point = round(x + (end_x - x) * progress), round(y + (end_y - y) * progress)
            # A card shows its face on the way only if it does at one end or the other.
            card = source_pile[source] if source_pile[source] > 0 else target_pile[target]
            uppermost[point] = FloatingCard(card, *point)
    return sorted(uppermost.values(), key=lambda card: card.y)
