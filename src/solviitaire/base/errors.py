"""Everything that the program declines to do is a Refusal, worded for the player."""


class Refusal(Exception):
    """A request that was declined, and so changed nothing.

    The problem says why, and the remedy says what would do instead.
    """

    def __init__(self, problem: str, remedy: str = "") -> None:
        super().__init__(f"{problem}: {remedy}" if remedy else problem)
        self.problem = problem


class MalformedMove(Refusal):
    """The text is not a move in any position."""


class IllegalMove(Refusal):
    """The rules forbid the move here."""
