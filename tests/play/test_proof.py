"""A review's footnote says only what the solver has proved."""

import pytest

from helpers import MIDGAME, solve
from solviitaire.base.tasks import run_to_end
from solviitaire.play.proof import find_proof
from solviitaire.play.verdicts import KnownVerdicts, full_verdict
from solviitaire.solvers.patience import solve_patience


def proof_of(play, solver=solve_patience):
    return run_to_end(find_proof(play, KnownVerdicts(play.game, solver, 60), 60))


def midgame(deal):
    return next(game for game in MIDGAME if game.deal == deal)


def giving_up_at(position):
    """The real solver, except that it decides nothing at one position."""

    def solver(game, start):
        if start.piles == position.piles:
            return []  # not a win, so the verdict is unknown
        return (yield from solve_patience(game, start))

    return solver


@pytest.mark.parametrize("deal", [32021, 32044])
def test_it_names_a_losing_move_and_one_that_keeps_the_game(deal):
    game = midgame(deal)
    proof = proof_of(game.play())
    assert (proof.kind, proof.lost) == ("lost at move", proof.winnable + 1)
    kept = game.play(proof.winnable)
    kept.make(
        run_to_end(full_verdict(KnownVerdicts(kept.game, solve_patience), kept.position)).moves[0]
    )
    assert (solve(kept), solve(game.play(proof.lost))) == ("winnable", "lost")


def test_a_game_that_can_still_be_won_has_no_losing_move():
    assert proof_of(midgame(32002).play()).kind == "winnable"


def test_no_move_is_named_unless_the_position_after_it_is_proved_lost():
    play = midgame(32021).play()
    proved = proof_of(play)
    proof = proof_of(play, giving_up_at(play.positions[proved.lost]))
    assert proof.kind in ("unknown", "lost by move")
    assert proof.winnable == proved.winnable
    assert proof.lost is None or proof.lost > proved.lost


def test_no_move_is_named_unless_the_position_before_it_is_proved_winnable():
    play = midgame(32021).play()
    proved = proof_of(play)
    proof = proof_of(play, giving_up_at(play.positions[proved.winnable]))
    assert (proof.kind, proof.lost) == ("lost by move", proved.lost)
