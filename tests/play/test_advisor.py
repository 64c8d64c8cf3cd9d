import random
import re

import pytest

from helpers import MIDGAME, SOLVERS, TEACHERS, played
from solviitaire.base.cards import card_glyph, count_face_down
from solviitaire.base.tasks import run_to_end
from solviitaire.games.patience import Patience
from solviitaire.games.spider import Spider
from solviitaire.games.table import DRAW, uncovers
from solviitaire.play.advisor import Advisor
from solviitaire.play.oracle import Oracle
from solviitaire.play.review import review_game
from solviitaire.teacher.plain import PLAIN_TEACHER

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


def with_unseen_shuffled(game, position, chance):
    hidden = [
        (place, index)
        for place, pile in enumerate(position.piles)
        for index, card in enumerate(pile)
        if card < 0 and (place != game.stock or not position.passes)
    ]
    piles = [list(pile) for pile in position.piles]
    for (place, index), card in zip(
        hidden, chance.sample([piles[p][i] for p, i in hidden], len(hidden))
    ):
        piles[place][index] = card
    return position._replace(piles=tuple(map(tuple, piles)))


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
def test_following_it_ends_and_every_reason_comes_true(game, plain):
    play, given = advised(game, 11, 3000, PLAIN_TEACHER if plain else None)
    assert len(given) < 3000
    assert len({(position.piles, position.passes) for position in play.positions}) == len(given) + 1
    for index, (_, reason) in enumerate(given):
        wait = re.search(r" in (\w+) moves$", reason)
        count = 1 if not wait else int(wait[1]) if wait[1].isdigit() else [].index(wait[1])
        before, after = play.positions[index + count - 1 : index + count + 1]
        move, pile = play.moves[index + count - 1], re.search(r"pile (\d)", reason)
        if reason.startswith("turns"):
            assert uncovers(before, move)
            depths = sorted(map(count_face_down, game.tableau_piles(before)))
            assert pile or count_face_down(before.piles[move.source]) > depths[-2]
        if reason.startswith(("turns", "empties")) and pile:
            assert game.places[move.source].key == pile[1]
        assert not reason.startswith("empties") or not after.piles[move.source]
        if reason.startswith("rebuilds"):
            target = after.piles[game.places.index(("tableau", pile[1], ""))]
            assert reason[9] in map(card_glyph, filter(lambda card: card > 0, target))
        if reason.startswith("fills"):
            assert play.moves[index + game.obstacles(before)] == DRAW
        assert not reason.startswith("wins") or game.won(after)
        assert not reason.startswith(("builds", "starts the")) or move.target in game.foundations


@pytest.mark.parametrize("game", GAMES[1::5], ids=lambda game: game.name)
@pytest.mark.slow
def test_a_game_that_is_loaded_goes_on_with_its_plan(game):
    play, given = advised(game, 5, 45)
    for play.index in range(20, len(given)):
        assert advice_at(play) == given[play.index]


@pytest.mark.parametrize(
    ("deal", "kind", "blame"),
    [
        (32021, "lost at move", "mistake"),
        (32044, "lost at move", "bad luck"),
        (32002, "winnable", "unknown"),
    ],
)
def test_a_review_names_a_losing_move_and_one_that_keeps_the_game(deal, kind, blame):
    play = next(game for game in MIDGAME if game.deal == deal).play()
    oracle = Oracle(play.game, SOLVERS["patience"], 60)
    review = run_to_end(review_game(play, oracle, TEACHERS["patience"]))
    assert (review.kind, review.blame) == (kind, blame)
    if review.keeper:
        kept = play.game.apply(play.positions[review.winnable], review.keeper)
        fresh = Oracle(play.game, SOLVERS["patience"], 60)
        assert run_to_end(fresh.decide(kept, 60)) == "winnable"
        assert run_to_end(fresh.decide(play.positions[review.lost], 60)) == "lost"
