"""The celebration: cards leap from the foundations and bounce away, each with a tail."""

from __future__ import annotations

import itertools
import random
from collections.abc import Iterator

from solviitaire.base.cards import Card
from solviitaire.games.game import Game
from solviitaire.games.table import Position
from solviitaire.screen.layout import Layout, Stamp

LAUNCH_EVERY = 4  # frames
TAIL = 5


def flight(
    card: Card, x: float, y: float, width: int, floor: int, chance: random.Random
) -> Iterator[Stamp]:
    across = chance.uniform(0.01, 0.024) * width * chance.choice((-1, -1, -1, 1))
    down = -chance.uniform(0, 0.04) * floor
    while -12 < x < width:
        yield card, round(x), round(y)
        down += 0.007 * floor
        x, y = x + across, y + down
        if y > floor:
            y, down = floor, -0.78 * down


def cascade(
    game: Game, position: Position, layout: Layout, size: tuple[int, int], slow: bool
) -> Iterator[list[Stamp]]:
    """For each frame, the cards to draw over the table."""
    chance = random.Random(position.points)
    floor = size[1] - 2 - layout.cut.height
    homes = [(depth, home) for depth in range(1, 14) for home in game.places_of("foundation")]
    paths = [
        list(flight(position.piles[home][-depth], *layout.origins[home], size[0], floor, chance))
        for depth, home in (homes[:2] if slow else homes[:32])
    ]
    tail = 1000 if slow else TAIL  # rubbing a tail out costs as much as drawing it
    for frame in itertools.count(1):
        ages = range(frame, 0, -LAUNCH_EVERY)
        if all(age > len(path) + TAIL for age, path in zip(ages, paths)):
            return
        yield [stamp for age, path in zip(ages, paths) for stamp in path[max(0, age - tail) : age]]
