"""The time played."""

from __future__ import annotations

import time


class Clock:
    """A stopwatch, which ticks while the game is under way and the player is at it."""

    def __init__(self, seconds: float = 0.0) -> None:
        self.banked = seconds  # the time played before `since`
        self.since: float | None = None  # when it last began to tick; None while it stands still
        self.running = False  # the game is under way
        self.held = False  # but the player is not at it

    @property
    def seconds(self) -> float:
        """The time played so far."""
        if self.since is None:
            return self.banked
        return self.banked + (time.monotonic() - self.since)

    def run(self, running: bool) -> None:
        """Say whether the game is under way."""
        self.banked = self.seconds
        self.running = running
        self.since = time.monotonic() if running and not self.held else None

    def hold(self, held: bool) -> None:
        """Say whether the player is away from the game, as in a panel or another window."""
        if held != self.held:
            self.held = held
            self.run(self.running)
