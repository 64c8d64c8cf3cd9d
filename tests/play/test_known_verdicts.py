import gc
import random

import pytest

from helpers import (
    PATIENCE_WINS,
    SOLVERS,
    SPIDER_WINS,
    saved,
)
from solviitaire.base.tasks import run_to_end
from solviitaire.play.verdicts import KnownVerdicts, full_verdict
from solviitaire.solvers.patience import solve_patience


@pytest.mark.parametrize("win", [*PATIENCE_WINS[:2], SPIDER_WINS[-1]], ids=repr)
def test_moves_and_searches_leave_nothing_for_the_collector(win):
    """The programs run with it off."""
    gc.collect()
    gc.disable()
    try:
        play = win.play(9)
        verdicts = KnownVerdicts(win.game, SOLVERS[win.game.name], 60)
        play.make(run_to_end(full_verdict(verdicts, play.position)).moves[0])
        saved(play)
        assert gc.collect() == 0
    finally:
        gc.enable()


@pytest.mark.parametrize("win", PATIENCE_WINS[:6] + SPIDER_WINS[::10], ids=repr)
def test_following_hints_wins_even_after_straying(win):
    play, chance = win.play(0), random.Random(0)
    verdicts = KnownVerdicts(win.game, SOLVERS[win.game.name], 60)
    while not play.won:
        verdict, (move, *_) = run_to_end(full_verdict(verdicts, play.position))
        assert verdict == "winnable"
        assert play.index < 400
        play.make(move)
        if play.index in (3, 6):
            play.make(chance.choice(win.game.legal_moves(play.position)))
            if run_to_end(verdicts.check(play, play.index, 0.5)) != "winnable":
                play.undo(1)


def test_a_short_search_that_fails_does_not_stand_in_for_a_full_one():
    play = PATIENCE_WINS[0].play(9)
    verdicts = KnownVerdicts(play.game, solve_patience, 60)
    assert run_to_end(verdicts.check(play, play.index, 0)) == "unknown"
    assert run_to_end(verdicts.check(play, play.index, 60)) == "winnable"
