"""The celebration: cards leap from the foundations and bounce away, each with a tail."""

from __future__ import annotations

import random
from collections.abc import Iterator

from solviitaire.base.cards import RANKS, Card
from solviitaire.screen.layout.bars import message_row
from solviitaire.screen.layout.window import table_layout, window_geometry
from solviitaire.screen.modes import Celebration
from solviitaire.screen.placed import FloatingCard
from solviitaire.screen.state import ScreenState

LAUNCH_EVERY = 4  # frames
TAIL = 5  # frames
CARDS_LAUNCHED = 32
# Speeds are shares of the window for each frame, so that a flight lasts as long in any window.
SLOWEST_ACROSS, FASTEST_ACROSS = 0.01, 0.024
FASTEST_LEAP = 0.04
GRAVITY = 0.007
BOUNCE = 0.78  # the share of its speed that a card keeps
DIRECTIONS = (-1, -1, -1, 1)  # mostly to the left, where there is more room
OUT_OF_SIGHT = -12  # the column at which a wide card has left the window


def flight(
    card: Card, x: float, y: float, width: int, floor: int, chance: random.Random
) -> Iterator[FloatingCard]:
    across = chance.uniform(SLOWEST_ACROSS, FASTEST_ACROSS) * width * chance.choice(DIRECTIONS)
    down = -chance.uniform(0, FASTEST_LEAP) * floor
    while OUT_OF_SIGHT < x < width:
        yield FloatingCard(card, round(x), round(y))
        down += GRAVITY * floor
        x += across
        y += down
        if y > floor:
            y = floor
            down *= -BOUNCE


def start_cascade(state: ScreenState) -> Celebration | None:
    """The celebration of the won game on the table, if the terminal can show one."""
    if state.device.vt or not window_geometry(state):
        return None
    layout, piles = table_layout(state), state.position.piles
    chance = random.Random(state.position.points)
    floor = message_row(state.size) - layout.design.height
    cards = [
        (piles[home][-depth], *layout.origins[home])
        for depth in RANKS
        for home in state.game.foundations
        if depth <= len(piles[home])
    ]
    return Celebration(
        [list(flight(*card, state.width, floor, chance)) for card in cards[:CARDS_LAUNCHED]]
    )


def path_ages(celebration: Celebration) -> Iterator[tuple[int, list[FloatingCard]]]:
    """The paths that have been launched, each with the frames since."""
    return zip(range(celebration.frame, 0, -LAUNCH_EVERY), celebration.paths)


def advance_cascade(celebration: Celebration) -> Celebration | None:
    """The celebration one frame later, or None if it is over."""
    later = celebration._replace(frame=celebration.frame + 1)
    return later if any(age <= len(path) + TAIL for age, path in path_ages(later)) else None
