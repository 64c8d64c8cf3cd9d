"""A win for tests that look only at what it leaves, and need not save 170 times on the way."""

from helpers import PATIENCE_WIN, make_moves


def win_from_the_deal(talker):
    """The first move is typed, since it begins the attempt, and so is the last, which wins."""
    first, *between, last = PATIENCE_WIN.moves.split()
    talker.ask("R", first)
    make_moves(talker.play, " ".join(between))
    talker.ask(last)
    assert talker.play.won
