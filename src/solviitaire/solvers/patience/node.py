"""A position of Patience as the searches hold it."""

from __future__ import annotations


class Node:
    """Four sets of cards, as in masks.py, with the state of the stock. It is never changed.

    Making and reading nodes is much of a search's work, and slots do both faster than a
    NamedTuple.
    """

    __slots__ = ("bases", "home", "previous", "redeals", "talon", "up", "waste")

    def __init__(
        self,
        home: int,
        talon: int,
        up: int,
        bases: int,
        waste: int,
        redeals: int,
        previous: Node | None,
    ) -> None:
        self.home = home  # the cards on the foundations
        self.talon = talon  # the cards in the stock and the waste
        self.up = up  # the face-up cards of the tableau
        self.bases = bases  # the lowest face-up card of each pile
        self.waste = waste  # how many of the talon's cards are in the waste
        self.redeals = redeals  # how many are left; with no limit, always 1
        self.previous = previous  # the node that the search came from

    def key(self) -> tuple[int, ...]:
        """What two nodes share if they are the same position, however it was reached."""
        return self.home, self.talon, self.up, self.bases, self.waste, self.redeals

    def then(self, home: int, talon: int, up: int, bases: int) -> Node:
        """The next node, after a move that needs no draw."""
        return Node(home, talon, up, bases, self.waste, self.redeals, self)
