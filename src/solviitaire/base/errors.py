"""Everything that the program declines to do is a Refusal, worded for the player."""


class Refusal(Exception):
    """Nothing has changed, and the text says why."""


class MalformedMove(Refusal):
    """The text is not a move in any position."""


class IllegalMove(Refusal):
    """The rules forbid the move here."""
