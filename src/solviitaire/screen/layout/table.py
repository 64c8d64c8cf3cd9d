"""Where each pile lies, and each card in it."""

from __future__ import annotations

import functools
from typing import NamedTuple

from solviitaire.games.game import Game
from solviitaire.games.table import Position
from solviitaire.screen.layout.pile import fit_pile
from solviitaire.screen.layout.sizes import Fit, fan_step, table_width
from solviitaire.screen.placed import PileSegment, PlacedSegment
from solviitaire.screen.schemes import Cut


class Layout(NamedTuple):
    fit: Fit
    origins: list[tuple[int, int]]  # of each place; its key is on the row above
    piles: list[list[PlacedSegment]]
    floor: int  # the row of the buttons

    @property
    def cut(self) -> Cut:
        return self.fit.cut

    def segment_at(self, x: int, y: int) -> PlacedSegment | None:
        """A pile's key counts as its top card."""
        for (left, top), parts in zip(self.origins, self.piles):
            if 0 < y == top - 1 and 0 <= x - left < self.cut.width:
                return parts[-1]
            for placed in parts:
                if placed.holds(x, y):
                    return placed
        return None

    def column_at(self, x: int, y: int) -> int | None:
        """The pile of the tableau whose column has that cell. A gap is shared out."""
        margin = (self.cut.grid - self.cut.width) // 2
        for place, (left, top) in enumerate(self.origins):
            if (
                top == self.fit.lower <= y + 1 <= self.floor
                and 0 <= x - left + margin < self.cut.grid
            ):
                return place
        return None

    def corner_of(self, place: int, index: int) -> tuple[int, int]:
        """Where a card lies, or else the segment that hides it."""
        parts = self.piles[place]
        placed = [parts[0], *(part for part in parts if part.segment.first <= index)][-1]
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


def upper_places(game: Game) -> list[int]:
    """The row above the tableau, from the left."""
    kinds = ("stock", "waste", "cell", "foundation")
    return [place for kind in kinds for place in game.places_of(kind)]


@functools.lru_cache(maxsize=8)  # a key and its frames mostly ask for the same few
def lay_out(
    game: Game,
    position: Position,
    fit: Fit,
    size: tuple[int, int],
    view: tuple[int, int] | None = None,
) -> Layout:
    """`view` is a place, and the index of a card there that must show."""
    (width, height), cut = size, fit.cut
    span = table_width(game, cut)
    left = (width - span + 1) // 2
    indent = (span - cut.width - (game.columns - 1) * cut.grid) // 2
    origins, piles, above = [], [], upper_places(game)
    for place, (kind, _, _) in enumerate(game.places):
        pile = position.piles[place]
        if kind == "tableau":
            x, y = left + indent + game.tableau.index(place) * cut.grid, fit.lower
            focus = view[1] if view and view[0] == place else None
            parts = stacked(
                place, x, y, cut, fit_pile(pile, game.follows, cut, fit.room(height), focus)
            )
        else:
            nth = above.index(place)
            x, y = left + nth * cut.grid, fit.top
            if kind == "foundation":
                x = left + span - cut.width - (len(above) - 1 - nth) * cut.grid
            parts = fanned(place, x, fit, range(len(pile))[-game.fan if kind == "waste" else -1 :])
        origins.append((x, y))
        piles.append(parts)
    return Layout(fit, origins, piles, height - 1)


def stacked(
    place: int, x: int, y: int, cut: Cut, segments: list[PileSegment]
) -> list[PlacedSegment]:
    parts, width = [], cut.width
    for segment in segments:
        parts.append(PlacedSegment(place, segment, x, y, width))
        y += segment.lines
    return parts


def fanned(place: int, x: int, fit: Fit, shown: range) -> list[PlacedSegment]:
    cut, y, step = fit.cut, fit.top, fan_step(fit.cut)
    return [
        PlacedSegment(
            place,
            PileSegment("card", index, fit.upper),
            x + step * nth,
            y,
            cut.width if index == shown[-1] else min(step, cut.width),
        )
        for nth, index in enumerate(shown)
    ] or [PlacedSegment(place, PileSegment("empty", 0, fit.upper, 0), x, y, cut.width)]
