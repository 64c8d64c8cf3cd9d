"""Where everything lies. A pure function; painting and the mouse both read its result."""

from __future__ import annotations

import functools
from typing import NamedTuple

from solviitaire.base.cards import Card
from solviitaire.games.game import Game
from solviitaire.games.table import Position
from solviitaire.screen.device import Device
from solviitaire.screen.schemes import SCREEN_SCHEMES, Cut
from solviitaire.screen.squeeze import Band, squeeze

OTHER_ROWS = 5  # status, two rows of keys, message, buttons
NARROWEST = 36  # the buttons need this much

Stamp = tuple[Card, int, int]  # a loose card, and its upper left corner


class Patch(NamedTuple):
    """A band of a pile, placed."""

    place: int
    band: Band
    x: int
    y: int
    width: int

    def holds(self, x: int, y: int) -> bool:
        return 0 <= x - self.x < self.width and 0 <= y - self.y < self.band.lines


class Layout(NamedTuple):
    cut: Cut
    origins: list[tuple[int, int]]  # of each place; its key is on the row above
    piles: list[list[Patch]]

    def patch_at(self, x: int, y: int) -> Patch | None:
        """A pile's key counts as its top card."""
        for (left, top), patches in zip(self.origins, self.piles):
            if y == top - 1 and 0 <= x - left < self.cut.width:
                return patches[-1]
            for patch in patches:
                if patch.holds(x, y):
                    return patch
        return None

    def hidden(self, place: int) -> list[int]:
        """The cards that folding or scrolling keeps out of view."""
        bands = [patch.band for patch in self.piles[place]]
        marks = [band for band in bands if band.kind in ("fold", "above", "below")]
        return [index for band in marks for index in range(band.first, band.first + band.cards)]


def fan_step(cut: Cut) -> int:
    """Four columns show any card's name."""
    return min(4, cut.grid)


def table_width(game: Game, cut: Cut) -> int:
    """That of the tableau, unless a fanned waste makes the upper row wider."""
    step = fan_step(cut)
    apart = 1 if step < cut.width else 3  # a fan whose cards do not touch needs a clearer gap
    upper = (len(game.places) - game.columns - 2) * cut.grid + (game.fan - 1) * step
    return max((game.columns - 1) * cut.grid, upper + cut.width + apart) + cut.width


def size_needed(game: Game, cut: Cut) -> tuple[int, int]:
    return max(NARROWEST, table_width(game, cut)), OTHER_ROWS + 2 * cut.height + 3


def usable_schemes(device: Device) -> tuple[str, ...]:
    names = [
        name for name, cuts in SCREEN_SCHEMES.items() if device.unicode or not cuts[0].marks.unicode
    ]
    return ("auto", *names)


def cuts_of(scheme: str, device: Device) -> list[Cut]:
    if scheme != "auto":
        return list(SCREEN_SCHEMES[scheme])
    names = ["large", "box", "small"] if device.unicode and not device.console else ["ascii"]
    return [cut for name in (["vt220"] if device.vt else names) for cut in SCREEN_SCHEMES[name]]


def choose_cut(game: Game, cuts: list[Cut], width: int, height: int) -> Cut | None:
    """The largest that is comfortable, or else the smallest that fits at all."""
    fitting = [cut for cut in cuts if all(map(int.__le__, size_needed(game, cut), (width, height)))]
    comfortable = [cut for cut in fitting if height - OTHER_ROWS - cut.height >= cut.room]
    return next(iter(comfortable + fitting[::-1]), None)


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
    origins, piles = [], []
    for place, (kind, _, _) in enumerate(game.places):
        pile = position.piles[place]
        if kind == "tableau":
            x, y = left + indent + place * cut.grid, lower
            focus = view[1] if view and view[0] == place else None
            patches = stacked(
                place, x, y, cut, squeeze(pile, game.follows, cut, height - 2 - y, focus)
            )
        else:
            x, y = left + (place - game.columns) * cut.grid, upper
            if kind == "foundation":
                x = left + span - cut.width - (len(game.places) - 1 - place) * cut.grid
            patches = fanned(
                place, x, y, cut, range(len(pile))[-game.fan if kind == "waste" else -1 :]
            )
        origins.append((x, y))
        piles.append(patches)
    return Layout(cut, origins, piles)


def stacked(place: int, x: int, y: int, cut: Cut, bands: list[Band]) -> list[Patch]:
    patches, width = [], cut.width
    for band in bands:
        patches.append(Patch(place, band, x, y, width))
        y += band.lines
    return patches


def fanned(place: int, x: int, y: int, cut: Cut, shown: range) -> list[Patch]:
    step = fan_step(cut)
    return [
        Patch(
            place,
            Band("card", index, cut.height),
            x + step * nth,
            y,
            cut.width if index == shown[-1] else min(step, cut.width),
        )
        for nth, index in enumerate(shown)
    ] or [Patch(place, Band("empty", 0, cut.height, 0), x, y, cut.width)]
