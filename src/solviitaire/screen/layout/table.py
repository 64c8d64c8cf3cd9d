"""Where each pile lies, and each card in it."""

from __future__ import annotations

import functools
from typing import NamedTuple

from solviitaire.games.game import Game
from solviitaire.games.table import Position
from solviitaire.screen.layout.pile import fit_pile
from solviitaire.screen.layout.sizes import Fit, aisle_width, fan_step, table_width
from solviitaire.screen.placed import PileSegment, PlacedSegment
from solviitaire.screen.schemes import Cut
from solviitaire.screen.selection import PileView

UPPER_KINDS = ("stock", "waste", "cell", "foundation")  # the row above the tableau


class Layout(NamedTuple):
    """The piles of one position, as they lie in the window."""

    fit: Fit
    origins: list[tuple[int, int]]  # of each place; its key is on the row above
    piles: list[list[PlacedSegment]]
    floor: int  # the row of the buttons

    @property
    def cut(self) -> Cut:
        return self.fit.cut

    def segment_at(self, x: int, y: int) -> PlacedSegment | None:
        """The segment at a cell. A pile's key counts as its top card."""
        for (left, top), parts in zip(self.origins, self.piles):
            on_key_row = y == top - 1 and y >= self.fit.head
            if on_key_row and 0 <= x - left < self.cut.width:
                return parts[-1]
            for placed in parts:
                if placed.holds(x, y):
                    return placed
        return None

    def column_at(self, x: int, y: int) -> int | None:
        """The pile of the tableau whose column has that cell. A gap is shared out."""
        key_row = self.fit.lower - 1
        if not key_row <= y < self.floor:
            return None
        margin = (self.cut.grid - self.cut.width) // 2
        for place, (left, top) in enumerate(self.origins):
            if top == self.fit.lower and 0 <= x - left + margin < self.cut.grid:
                return place
        return None

    def holder_of(self, place: int, index: int) -> PlacedSegment:
        """The segment that shows a card, or else the one that hides it."""
        holder, *later = self.piles[place]
        for placed in later:
            if placed.segment.first <= index:
                holder = placed
        return holder

    def corner_of(self, place: int, index: int) -> tuple[int, int]:
        """Where a card lies, or else the segment that hides it."""
        placed = self.holder_of(place, index)
        return placed.x, placed.y

    def hidden(self, place: int) -> list[int]:
        """The cards that folding or scrolling keeps out of view."""
        segments = [placed.segment for placed in self.piles[place]]
        marks = [segment for segment in segments if segment.kind in ("fold", "above", "below")]
        return [
            index
            for segment in marks
            for index in range(segment.first, segment.first + segment.cards)
        ]


@functools.lru_cache(maxsize=8)  # a key and its frames mostly ask for the same few
def lay_out(
    game: Game, position: Position, fit: Fit, size: tuple[int, int], view: PileView | None = None
) -> Layout:
    """Where each card of a position lies in a window. The card in `view` must show."""
    width, height = size
    origins = place_origins(game, fit, width)
    piles = []
    for place, (x, y) in enumerate(origins):
        pile = position.piles[place]
        kind = game.places[place].kind
        if kind == "tableau":
            focus = view.card_index if view and view.place == place else None
            segments = fit_pile(pile, game.follows, fit.cut, fit.room(height), focus)
            piles.append(stacked(place, x, y, fit.cut, segments))
        elif kind == "stock" and not game.places_of("waste"):  # an edge for each deal that is left
            _, deals = game.stock_left(position)
            step = fit.cut.width // 6  # a narrow card has no frame to show an edge by
            shown = range(len(pile))[-deals if deals and step else -1 :]
            indent = step * len(shown[1:]) if fit.mirrored else 0
            piles.append(fanned(place, x - indent, fit, shown, step))
        else:
            count = game.fan if kind == "waste" else 1
            piles.append(fanned(place, x, fit, range(len(pile))[-count:], fan_step(fit.cut)))
    return Layout(fit, origins, piles, height - 1)


def place_origins(game: Game, fit: Fit, width: int) -> list[tuple[int, int]]:
    """The upper left corner of each place. The piles are in line with the foundations."""
    cut, aisle = fit.cut, aisle_width(game)
    span = table_width(game, cut)
    left = (width - span + 1) // 2
    right = left + span - cut.width  # where the last card of a row starts
    origins = {}
    x = left if fit.mirrored else right - aisle - (game.columns - 1) * cut.grid
    for nth, place in enumerate(game.tableau):
        origins[place] = x + nth * cut.grid + (aisle if nth >= game.columns / 2 else 0), fit.lower

    stock, waste, cells, homes = map(game.places_of, UPPER_KINDS)
    at_left, at_right = stock + waste + cells, homes
    if fit.mirrored:  # cells and foundations still read from the left
        at_left, at_right = homes, cells + waste + stock
    for nth, place in enumerate(at_left):
        origins[place] = left + nth * cut.grid, fit.top
    for place in reversed(at_right):
        if place in waste:
            right -= (game.fan - 1) * fan_step(cut)  # its fan spreads to the right
        origins[place] = right, fit.top
        right -= cut.grid
    return [origins[place] for place in range(len(game.places))]


def stacked(
    place: int, x: int, y: int, cut: Cut, segments: list[PileSegment]
) -> list[PlacedSegment]:
    parts = []
    for segment in segments:
        parts.append(PlacedSegment(place, segment, x, y, cut.width))
        y += segment.lines
    return parts


def fanned(place: int, x: int, fit: Fit, shown: range, step: int) -> list[PlacedSegment]:
    """A place of the upper row, with the cards of these indexes spread to the right."""
    width = fit.cut.width
    if not shown:
        return [PlacedSegment(place, PileSegment("empty", 0, fit.upper, 0), x, fit.top, width)]
    parts = []
    for nth, index in enumerate(shown):
        visible = width if index == shown[-1] else min(step, width)
        segment = PileSegment("card", index, fit.upper)
        parts.append(PlacedSegment(place, segment, x + step * nth, fit.top, visible))
    return parts
