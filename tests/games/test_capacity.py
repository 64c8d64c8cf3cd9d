"""A game may limit how many cards one move takes, and the limit may depend on the target."""

import pytest

from helpers import staged
from solviitaire.base.errors import IllegalMove
from solviitaire.games.notation import read_explicit, resolve_move, write_move
from solviitaire.games.patience import Patience
from solviitaire.games.table import Move


class Cramped(Patience):
    """Three cards can move to a card, and two to an empty pile, which takes any."""

    def capacity(self, position, target):
        return 3 if position.piles[target] else 2

    def accepts(self, pile, card):
        return not pile or super().accepts(pile, card)


GAME = Cramped({})
POSITION = staged(GAME, "9S 8H 7S 6H", "", "9C", "TH", "KH").position


@pytest.mark.parametrize(("text", "size"), [("12", 2), ("12:1", 1), ("13", 3)])
def test_a_bare_move_takes_as_many_as_can_go_and_is_written_bare(text, size):
    move = resolve_move(GAME, POSITION, read_explicit(GAME, text))
    assert move.size == size
    assert write_move(GAME, POSITION, move) == text


def test_a_run_within_the_capacity_is_one_move():
    assert GAME.series_of(POSITION, GAME.check_run(POSITION, 0, 1)) == [Move(0, 1, 2)]


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        ("12:3", "only 2 cards can move to pile 2, not 3"),
        ("14", "only 3 cards can move to pile 4, not 4"),
        ("15", "cannot go on"),  # more room would not help
    ],
)
def test_a_refusal_says_how_many_can_move(text, refusal):
    with pytest.raises(IllegalMove, match=refusal):
        resolve_move(GAME, POSITION, read_explicit(GAME, text))
