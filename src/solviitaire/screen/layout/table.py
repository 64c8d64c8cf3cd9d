"""Where each pile lies, and each card in it."""

from __future__ import annotations

import functools
from typing import NamedTuple

from solviitaire.base.cards import Card
from solviitaire.games.game import Game
from solviitaire.games.table import Position
from solviitaire.screen.layout.pile import PileSegment, fit_pile
from solviitaire.screen.schemes import Cut

OTHER_ROWS = 5  # status, two rows of keys, message, buttons


class FloatingCard(NamedTuple):
    """A card in the air, and its upper left corner."""

    card: Card
    x: int
    y: int


class PlacedSegment(NamedTuple):
    """A segment of a pile, placed."""

    place: int
    segment: PileSegment
    x: int
    y: int
    width: int

    def holds(self, x: int, y: int) -> bool:
        return 0 <= x - self.x < self.width and 0 <= y - self.y < self.segment.lines


class Layout(NamedTuple):
    cut: Cut
    origins: list[tuple[int, int]]  # of each place; its key is on the row above
    piles: list[list[PlacedSegment]]

    def segment_at(self, x: int, y: int) -> PlacedSegment | None:
        """A pile's key counts as its top card."""
        for (left, top), parts in zip(self.origins, self.piles):
            if y == top - 1 and 0 <= x - left < self.cut.width:
                return parts[-1]
            for placed in parts:
                if placed.holds(x, y):
                    return placed
        return None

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


def fan_step(cut: Cut) -> int:
    """Four columns show any card's name."""
    return min(4, cut.grid)


def table_width(game: Game, cut: Cut) -> int:
    """That of the tableau, unless a fanned waste makes the upper row wider."""
    step = fan_step(cut)
    apart = 1 if step < cut.width else 3  # a fan whose cards do not touch needs a clearer gap
    upper = (len(game.places) - game.columns - 2) * cut.grid + (game.fan - 1) * step
    return max((game.columns - 1) * cut.grid, upper + cut.width + apart) + cut.width


@functools.lru_cache(maxsize=2)  # a key and its frame mostly ask for the same
def lay_out(
    game: Game,
    position: Position,
    cut: Cut,
    size: tuple[int, int],
    view: tuple[int, int] | None = None,
) -> Layout:
    """`view` is a place, and the index of a card there that must show."""
    width, height = size
    spare = height - OTHER_ROWS - cut.height - cut.height - 18 * cut.overlap
    airy = height - OTHER_ROWS - cut.height >= max(cut.room + 2, 19)
    upper = 2 + airy + max(0, spare // 2 - 1)
    lower = upper + cut.height + 1 + airy

    span = table_width(game, cut)
    left = (width - span + 1) // 2
    indent = (span - cut.width - (game.columns - 1) * cut.grid) // 2
    origins, piles, above = [], [], upper_places(game)
    for place, (kind, _, _) in enumerate(game.places):
        pile = position.piles[place]
        if kind == "tableau":
            x, y = left + indent + game.tableau.index(place) * cut.grid, lower
            focus = view[1] if view and view[0] == place else None
            parts = stacked(
                place, x, y, cut, fit_pile(pile, game.follows, cut, height - 2 - y, focus)
            )
        else:
            nth = above.index(place)
            x, y = left + nth * cut.grid, upper
            if kind == "foundation":
                x = left + span - cut.width - (len(above) - 1 - nth) * cut.grid
            parts = fanned(
                place, x, y, cut, range(len(pile))[-game.fan if kind == "waste" else -1 :]
            )
        origins.append((x, y))
        piles.append(parts)
    return Layout(cut, origins, piles)


def stacked(
    place: int, x: int, y: int, cut: Cut, segments: list[PileSegment]
) -> list[PlacedSegment]:
    parts, width = [], cut.width
    for segment in segments:
        parts.append(PlacedSegment(place, segment, x, y, width))
        y += segment.lines
    return parts


def fanned(place: int, x: int, y: int, cut: Cut, shown: range) -> list[PlacedSegment]:
    step = fan_step(cut)
    return [
        PlacedSegment(
            place,
            PileSegment("card", index, cut.height),
            x + step * nth,
            y,
            cut.width if index == shown[-1] else min(step, cut.width),
        )
        for nth, index in enumerate(shown)
    ] or [PlacedSegment(place, PileSegment("empty", 0, cut.height, 0), x, y, cut.width)]
