"""Everything that the program declines to do is a Refusal, worded for the player."""

from solviitaire.base.text import file_label


class Refusal(Exception):
    """A request that was declined, and so changed nothing.

    The problem says why, and the remedy says what would do instead.
    """

    def __init__(self, problem: str, remedy: str = "") -> None:
        super().__init__(f"{problem}: {remedy}" if remedy else problem)
        self.problem = problem

    def about(self, path: str) -> str:
        """The text, after the name of the file that it concerns."""
        return f"{file_label(path)}: {self}"


class MalformedMove(Refusal):
    """The text is not a move in any position."""


class IllegalMove(Refusal):
    """The rules forbid the move here."""
