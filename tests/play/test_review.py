"""A review says only what the solver has proved."""

import pytest

from helpers import MIDGAME, TEACHERS
from solviitaire.base.tasks import run_to_end
from solviitaire.play.oracle import Oracle
from solviitaire.play.review import review_game
from solviitaire.solvers.patience import solve_patience


def reviewed(play, solver):
    return run_to_end(review_game(play, Oracle(play.game, solver, 60), TEACHERS["patience"]))


def giving_up_at(position):
    """The real solver, except that it decides nothing at one position."""

    def solver(game, start):
        if start.piles == position.piles:
            return []  # not a win, so the verdict is unknown
        return (yield from solve_patience(game, start))

    return solver


@pytest.fixture(scope="module")
def mistake():
    play = next(game for game in MIDGAME if game.deal == 32021).play()
    review = reviewed(play, solve_patience)
    assert (review.kind, review.blame) == ("lost at move", "mistake")
    return play, review


def test_a_move_is_no_mistake_unless_the_advice_is_proved_to_win(mistake):
    play, proved = mistake
    after_advice = play.game.apply(play.positions[proved.winnable], proved.advised)
    review = reviewed(play, giving_up_at(after_advice))
    assert (review.kind, review.lost, review.blame) == ("lost at move", proved.lost, "unknown")


def test_no_move_is_named_unless_the_position_after_it_is_proved_lost(mistake):
    play, proved = mistake
    review = reviewed(play, giving_up_at(play.positions[proved.lost]))
    assert (review.kind, review.blame, review.keeper) == ("unknown", "unknown", None)
    assert review.winnable == proved.winnable
    assert review.lost is None or review.lost > proved.lost


def test_no_move_is_named_unless_the_position_before_it_is_proved_winnable(mistake):
    play, proved = mistake
    review = reviewed(play, giving_up_at(play.positions[proved.winnable]))
    assert (review.kind, review.blame, review.keeper) == ("unknown", "unknown", None)
    assert review.lost == proved.lost
