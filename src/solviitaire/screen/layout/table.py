"""Where each pile lies, and each card in it."""

from __future__ import annotations

import functools
from typing import NamedTuple

from solviitaire.games.game import Game
from solviitaire.games.table import Position
from solviitaire.screen.canvas import Point
from solviitaire.screen.layout.pile import pile_segments
from solviitaire.screen.layout.sizes import Geometry, aisle_width, fan_step, stock_step, table_width
from solviitaire.screen.placed import HIDING_KINDS, PileSegment, PlacedSegment
from solviitaire.screen.schemes import CardDesign
from solviitaire.screen.selection import PileView

UPPER_KINDS = ("stock", "waste", "cell", "foundation")  # the row above the tableau


class Layout(NamedTuple):
    """The piles of one position, as they lie in the window."""

    geometry: Geometry
    origins: list[Point]  # of each place; its key is on the row above
    piles: list[list[PlacedSegment]]

    @property
    def design(self) -> CardDesign:
        return self.geometry.design

    def segment_at(self, x: int, y: int) -> PlacedSegment | None:
        """The segment at a cell. A pile's key counts as its top card."""
        for (left, top), parts in zip(self.origins, self.piles):
            on_key_row = y == top - 1 and y in self.geometry.rows
            if on_key_row and 0 <= x - left < self.design.width:
                return parts[-1]
            for placed in parts:
                if placed.holds(x, y):
                    return placed
        return None

    def column_at(self, x: int, y: int) -> int | None:
        """The pile of the tableau whose column has that cell. A gap is shared out."""
        tableau_y = self.geometry.tableau_y
        if not tableau_y - 1 <= y <= self.geometry.rows.stop:
            return None
        margin = (self.design.column_pitch - self.design.width) // 2
        for place, (left, top) in enumerate(self.origins):
            if top == tableau_y and 0 <= x - left + margin < self.design.column_pitch:
                return place
        return None

    def holder_of(self, place: int, index: int) -> PlacedSegment:
        """The segment that shows a card, or else the one that hides it."""
        holder, *later = self.piles[place]
        for placed in later:
            if placed.segment.first <= index:
                holder = placed
        return holder

    def corner_of(self, place: int, index: int) -> Point:
        """Where a card lies, or else the segment that hides it."""
        placed = self.holder_of(place, index)
        return placed.x, placed.y

    def hides_cards(self, place: int) -> bool:
        """Whether folding or scrolling keeps any of a pile's cards out of view."""
        return any(one.segment.kind in HIDING_KINDS for one in self.piles[place])


@functools.lru_cache(maxsize=8)  # a key and its frames mostly ask for the same few
def lay_out(
    game: Game,
    position: Position,
    geometry: Geometry,
    width: int,
    mirrored: bool = False,
    view: PileView | None = None,
) -> Layout:
    """Where each card of a position lies in a window. The card in `view` must show."""
    design = geometry.design
    origins = place_origins(game, geometry, width, mirrored)
    piles = []
    for place, (x, y) in enumerate(origins):
        pile = position.piles[place]
        kind = game.places[place].kind
        if kind == "tableau":
            focus = view.card_index if view and view.place == place else None
            segments = pile_segments(game, pile, design, geometry.room, focus)
            piles.append(stacked(place, x, y, design, segments))
            continue
        count, step = game.fan if kind == "waste" else 1, fan_step(design)
        if kind == "stock" and not game.places_of("waste"):  # a back for each deal that is left
            _, deals = game.stock_left(position)
            step = stock_step(design)
            count = deals if deals and step else 1
            if mirrored:
                x -= step * (count - 1)
        piles.append(fanned(place, x, geometry, range(len(pile))[-count:], step))
    return Layout(geometry, origins, piles)


def place_origins(game: Game, geometry: Geometry, width: int, mirrored: bool) -> list[Point]:
    """The upper left corner of each place. The piles are in line with the foundations."""
    design, aisle = geometry.design, aisle_width(game)
    span = table_width(game, design)
    left = (width - span + 1) // 2
    right = left + span - design.width  # where the last card of a row starts
    origins = {}
    x = left if mirrored else right - aisle - (game.columns - 1) * design.column_pitch
    for nth, place in enumerate(game.tableau):
        beyond_aisle = aisle if nth >= game.columns / 2 else 0
        origins[place] = x + nth * design.column_pitch + beyond_aisle, geometry.tableau_y

    stock, waste, cells, homes = map(game.places_of, UPPER_KINDS)
    at_left, at_right = stock + waste + cells, homes
    if mirrored:  # cells and foundations still read from the left
        at_left, at_right = homes, cells + waste + stock
    for nth, place in enumerate(at_left):
        origins[place] = left + nth * design.column_pitch, geometry.upper_y
    for place in reversed(at_right):
        if place in waste:
            right -= (game.fan - 1) * fan_step(design)  # its fan spreads to the right
        origins[place] = right, geometry.upper_y
        right -= design.column_pitch
    return [origins[place] for place in range(len(game.places))]


def stacked(
    place: int, x: int, y: int, design: CardDesign, segments: list[PileSegment]
) -> list[PlacedSegment]:
    parts = []
    for segment in segments:
        parts.append(PlacedSegment(place, segment, x, y, design.width))
        y += segment.lines
    return parts


def fanned(place: int, x: int, geometry: Geometry, shown: range, step: int) -> list[PlacedSegment]:
    """A place of the upper row, with the cards of these indexes spread to the right."""
    width, y, lines = geometry.design.width, geometry.upper_y, geometry.upper_lines
    parts = []
    for index in shown:
        visible = width if index == shown[-1] else min(step, width)
        parts.append(PlacedSegment(place, PileSegment("card", index, lines), x, y, visible))
        x += step
    return parts or [PlacedSegment(place, PileSegment("empty", 0, lines, 0), x, y, width)]
