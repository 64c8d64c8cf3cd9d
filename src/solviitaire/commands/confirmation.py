"""What has been held back for the player to think again."""

from __future__ import annotations

# A move that has been held back stands for itself. These are the other requests.
QUITTING, LEAVING_GAME, RESETTING = "quit", "leave the game", "reset"


class Confirmation:
    """The one request that goes ahead if it is made again before the game changes."""

    def __init__(self) -> None:
        self.pending: object = None
        self.command = ""  # the latest that was typed or chosen

    def is_repeat(self, request: object) -> bool:
        """Whether this request was the last to be held back. From now on it is."""
        if request == LEAVING_GAME:  # a warning from `n` does not let `e` through
            request = LEAVING_GAME, self.command
        repeated = request == self.pending
        self.pending = request
        return repeated

    def drop(self) -> None:
        self.pending = None
