"""The celebration: cards leap from the foundations and bounce away, each with a tail."""

from __future__ import annotations

import random
from collections.abc import Iterator

from solviitaire.base.cards import Card
from solviitaire.screen.layout.window import table_layout
from solviitaire.screen.modes import Celebration
from solviitaire.screen.placed import FloatingCard
from solviitaire.screen.state import ScreenState

LAUNCH_EVERY = 4  # frames
TAIL = 5


def flight(
    card: Card, x: float, y: float, width: int, floor: int, chance: random.Random
) -> Iterator[FloatingCard]:
    across = chance.uniform(0.01, 0.024) * width * chance.choice((-1, -1, -1, 1))
    down = -chance.uniform(0, 0.04) * floor
    while -12 < x < width:
        yield FloatingCard(card, round(x), round(y))
        down += 0.007 * floor
        x, y = x + across, y + down
        if y > floor:
            y, down = floor, -0.78 * down


def start_cascade(state: ScreenState) -> Celebration | None:
    layout, piles, (width, height) = table_layout(state), state.position.piles, state.size
    if not layout:
        return None
    chance = random.Random(state.position.points)
    floor = height - 2 - layout.cut.height
    cards = [
        (piles[home][-depth], *layout.origins[home])
        for depth in range(1, 14)
        for home in state.game.foundations
        if depth <= len(piles[home])
    ]
    launched = cards[: 2 if state.device.vt else 32]
    return Celebration([list(flight(*card, width, floor, chance)) for card in launched])


def path_ages(celebration: Celebration) -> Iterator[tuple[int, list[FloatingCard]]]:
    """The paths that have been launched, each with the frames since."""
    return zip(range(celebration.frame, 0, -LAUNCH_EVERY), celebration.paths)


def advance_cascade(celebration: Celebration) -> Celebration | None:
    later = celebration._replace(frame=celebration.frame + 1)
    return later if any(age <= len(path) + TAIL for age, path in path_ages(later)) else None


def cascade_paths(celebration: Celebration, slow: bool) -> list[list[FloatingCard]]:
    """What shows of each card's flight. Its last spot is the card itself."""
    tail = 1000 if slow else TAIL  # rubbing a tail out costs as much as drawing it
    return [path[max(0, age - tail) : age] for age, path in path_ages(celebration)]
