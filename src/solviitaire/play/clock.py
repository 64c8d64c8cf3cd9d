"""The time played."""

from __future__ import annotations

import time


class Clock:
    def __init__(self, seconds: float = 0.0) -> None:
        self.banked = seconds
        self.since: float | None = None

    @property
    def running(self) -> bool:
        return self.since is not None

    @property
    def seconds(self) -> float:
        return self.banked + (0 if self.since is None else time.monotonic() - self.since)

    def run(self, running: bool) -> None:
        self.banked = self.seconds
        self.since = time.monotonic() if running else None
