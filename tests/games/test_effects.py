import pytest

from helpers import PATIENCE_WIN, SPIDER_WINS
from solviitaire.games.effects import effect_of


@pytest.mark.parametrize("win", [PATIENCE_WIN, *SPIDER_WINS[::10]], ids=repr)
def test_the_transfers_of_each_move_lead_from_one_position_to_the_next(win):
    play = win.play()
    for before, move in zip(play.positions, play.moves):
        effect = effect_of(play.game, before, move)
        piles = [list(map(abs, pile)) for pile in before.piles]
        for source, target, cards, turned_over in (*effect.carried, *effect.finished):
            taken = piles[source][-len(cards) :]
            del piles[source][-len(cards) :]
            assert taken[:: -1 if turned_over else 1] == list(map(abs, cards))
            piles[target] += map(abs, cards)
        assert piles == [list(map(abs, pile)) for pile in effect.after.piles]
