"""Cards at their spots in the window. `layout` works these out, and the state remembers some."""

from __future__ import annotations

from typing import Literal, NamedTuple

from solviitaire.base.cards import Card

SegmentKind = Literal["card", "empty", "backs", "fold", "above", "below"]
HIDING_KINDS = ("fold", "above", "below")  # each stands for cards that a tall pile has no room for


class PileSegment(NamedTuple):
    """Some lines of a pile: one card, or a mark that stands for `cards` of them."""

    kind: SegmentKind
    first: int  # index in the pile
    lines: int = 1
    cards: int = 1


class PlacedSegment(NamedTuple):
    """A segment of a pile, and the cells that it takes up."""

    place: int
    segment: PileSegment
    x: int
    y: int
    width: int

    def holds(self, x: int, y: int) -> bool:
        """Whether the segment covers that cell."""
        return self.x <= x < self.x + self.width and self.y <= y < self.y + self.segment.lines


class FloatingCard(NamedTuple):
    """A card in the air, and its upper left corner."""

    card: Card
    x: int
    y: int
