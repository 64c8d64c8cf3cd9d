import pytest

from helpers import make_moves, staged
from solviitaire.base.cards import card_speller
from solviitaire.games.patience import Patience
from solviitaire.games.spider import Spider
from solviitaire.teacher.goals import reason_for
from solviitaire.teacher.mask import masked

PATIENCE, SPIDER = Patience({}), Spider({"suits": 4})
KINGS = ["KC"] * 6


@pytest.mark.parametrize(
    ("play", "moves", "reason"),
    [
        (staged(PATIENCE, "-2C -3C 6S", "7H", "-4C KD"), "12", "turns a card in the deepest pile"),
        (staged(PATIENCE, "-2C 6S", "7H"), "12", "turns pile 1's last hidden card"),
        (staged(PATIENCE, "2C AC", "KD"), "10 10", "empties pile 1 in two moves"),
        (staged(PATIENCE, "KH AC", "-2C 6S", "7H"), "10 23", "starts the clubs"),
        (staged(PATIENCE, "7H", stock="6S"), "d", "shows new cards"),
        (
            staged(SPIDER, "KD 8H 7S", "9C", "", "KH", *KINGS),
            "13 12 32",
            "rebuilds 8H's run on pile 2 in three moves",
        ),
        # Without the first move, the second would turn a card, and the third would move it.
        (
            staged(PATIENCE, "-2C -3C 3H", "KD 2S", home="AS 2H"),
            "21 10 10",
            "turns a card in the deepest pile in three moves",
        ),
    ],
)
def test_a_reason_is_the_best_gain_that_needs_the_move(play, moves, reason):
    seen = masked(play.game, play.position)
    plan = tuple(make_moves(play, moves).moves)
    assert reason_for(play.game, seen, plan).translate(card_speller()) == reason
