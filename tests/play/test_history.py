from helpers import make_moves, played
from solviitaire.games.patience import Patience
from solviitaire.games.table import DRAW
from solviitaire.play.result import Best, Result, whole_result


def test_new_moves_are_not_joined_like_those_that_they_replace():
    play = played(Patience({}), 24, "d")
    play.make(DRAW, joined=True)
    play.undo(1)
    make_moves(play, "30 54").undo(1)
    assert play.index == 1


def test_a_proof_of_loss_holds_only_for_the_line_that_it_was_made_on():
    play = played(Patience({}), 24, "d d")
    play.note_loss(2)
    assert make_moves(play, "d").proved_lost
    play.undo(2)
    assert not play.proved_lost
    assert not make_moves(play, "30 54").proved_lost


def test_a_helped_win_never_improves_on_a_fair_one():
    fair, helped = Best(90, 150, 500), Best(10, 100, 700, helped=True)
    assert fair.merge(helped) == helped.merge(fair) == fair


def test_a_new_move_outdates_the_accuracy():
    play = played(Patience({}), 24, "d")
    play.accuracy = 80
    assert make_moves(play, "d").accuracy is None


def test_a_better_second_attempt_does_not_raise_a_games_accuracy():
    assert whole_result([Result(accuracy=40), Result(), Result(accuracy=90)]).accuracy == 40
