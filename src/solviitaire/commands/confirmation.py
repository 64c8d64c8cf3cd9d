"""What has been held back for the player to think again."""

from __future__ import annotations

# A move that has been held back stands for itself. These are the other requests.
QUITTING, LEAVING_GAME, RESETTING = "quit", "leave the game", "reset"


class Confirmation:
    """The one request that goes ahead if it is made again before the game changes."""

    def __init__(self) -> None:
        self.pending: object = None
        self.command = ""  # the latest that was typed or chosen

    def allow(self, request: object) -> None:
        """Let this request go ahead when it is next made."""
        # A warning from `n` does not let `e` through.
        self.pending = (request, self.command) if request == LEAVING_GAME else request

    def is_repeat(self, request: object) -> bool:
        """Whether this request was the last to be held back. From now on it is."""
        earlier = self.pending
        self.allow(request)
        return self.pending == earlier

    def drop(self) -> None:
        self.pending = None
