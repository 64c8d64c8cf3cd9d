"""The time played."""

from __future__ import annotations

import time


class Clock:
    def __init__(self, seconds: float = 0.0) -> None:
        self.banked = seconds
        self.since: float | None = None
        self.running = False  # the game is under way
        self.held = False  # but the player is not at it

    @property
    def seconds(self) -> float:
        return self.banked + (0 if self.since is None else time.monotonic() - self.since)

    def run(self, running: bool) -> None:
        self.banked, self.running = self.seconds, running
        self.since = time.monotonic() if running and not self.held else None

    def hold(self, held: bool) -> None:
        if held != self.held:
            self.held = held
            self.run(self.running)
