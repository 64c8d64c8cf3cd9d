import random

import pytest

from helpers import TEACHERS, played, with_unseen_shuffled
from solviitaire.base.tasks import run_to_end
from solviitaire.games.patience import Patience
from solviitaire.games.spider import Spider
from solviitaire.teacher.advisor import Advisor
from solviitaire.teacher.teacher import PLAIN_TEACHER

GAMES = [
    Patience({}),
    Patience({"draw": 3}),
    Patience({"scoring": "vegas"}),
    Patience({"draw": 3, "scoring": "vegas"}),
    Patience({"draw": 3, "redeals": 1}),
    *(Spider({"suits": suits}) for suits in (1, 2, 4)),
]
EVERY_GAME = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.describe_rules())


def advice_at(play, advisor=None, nth=0):
    advisor = advisor or Advisor(play.game, TEACHERS[play.game.name])
    return run_to_end(advisor.advise(play, play.index, nth))


def advised(game, deal, limit, teacher=None):
    """The game, and the advice that made each move."""
    play, advisor, given = played(game, deal), Advisor(game, teacher or TEACHERS[game.name]), []
    while len(given) < limit and not play.won:
        advice = advice_at(play, advisor)
        if not advice:
            break
        assert game.play_through(play.position, [advice.move])
        given.append(advice)
        play.make(advice.move)
    return play, given


@EVERY_GAME
def test_shuffling_the_unseen_cards_changes_neither_advice_nor_reason(game):
    chance = random.Random(1)
    for position in advised(game, 7, 36)[0].positions[::6]:
        real, other = played(game, 7), played(game, 7)
        real.positions, other.positions = [position], [with_unseen_shuffled(game, position, chance)]
        assert advice_at(real) == advice_at(other)


@pytest.mark.slow
@pytest.mark.parametrize("plain", [False, True])
@EVERY_GAME
def test_following_it_ends_and_never_goes_round(game, plain):
    play, given = advised(game, 11, 3000, PLAIN_TEACHER if plain else None)
    assert len(given) < 3000
    assert len({(position.piles, position.passes) for position in play.positions}) == len(given) + 1


@pytest.mark.parametrize("game", GAMES[1::5], ids=lambda game: game.name)
@pytest.mark.slow
def test_a_game_that_is_loaded_goes_on_with_its_plan(game):
    play, given = advised(game, 5, 45)
    for play.index in range(20, len(given)):
        assert advice_at(play) == given[play.index]
