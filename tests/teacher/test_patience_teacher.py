"""The Patience teacher: fair, legal, sensible, and never going round in circles."""

import gc
import random

import pytest

from bench.simple_patience import simple_player
from bench.tune_patience import solved, tuned_columns
from solviitaire.base.cards import RANKS, SUITS, make_card
from solviitaire.base.tasks import run_to_end
from solviitaire.games.patience import FOUNDATION, Patience
from solviitaire.games.table import DRAW, Move, Position
from solviitaire.solvers.patience import solve_patience
from solviitaire.teacher.levels import LEVELS
from solviitaire.teacher.mask import UNSEEN, masked
from solviitaire.teacher.patience import PATIENCE_TEACHER, grading
from solviitaire.teacher.patience.features import line_features
from solviitaire.teacher.patience.seen import LineEnd, read_table
from solviitaire.teacher.patience.weights import LINE_WEIGHTS

DRAW_1, DRAW_3 = Patience({"draw": 1}), Patience({"draw": 3})
VEGAS_1, VEGAS_3 = (Patience({"draw": draw, "scoring": "vegas"}) for draw in (1, 3))
GAMES = [
    DRAW_1,
    DRAW_3,
    VEGAS_1,
    VEGAS_3,
    Patience({"draw": 1, "redeals": 2}),
    Patience({"draw": 3, "redeals": 0}),
    Patience({"draw": 3, "redeals": 9}),
    Patience({"draw": 1, "redeals": 25}),
    Patience({"draw": 1, "scoring": "vegas", "redeals": "unlimited"}),
]
every_game = pytest.mark.parametrize("game", GAMES, ids=Patience.describe_rules)


def plans_for(game, position):
    return run_to_end(PATIENCE_TEACHER.plan(game, masked(game, position)))


def unseen_count(game, position):
    return sum(pile.count(UNSEEN) for pile in masked(game, position).piles)


def cards_home(position):
    return sum(map(len, position.piles[FOUNDATION:]))


def checked_plans(game, position):
    """The plans, once each has been held to the contract."""
    plans, unseen = plans_for(game, position), unseen_count(game, position)
    assert len({plan[0] for plan in plans}) == len(plans) <= 4
    for plan in plans:
        assert unseen_count(game, game.play_through(position, plan[:-1])) == unseen
        after = game.play_through(position, plan)
        assert unseen_count(game, after) < unseen or cards_home(after) > cards_home(position)
    return plans


def followed(game, position):
    while True:
        plans = checked_plans(game, position)
        if not plans:
            return position
        position = game.play_through(position, plans[0])


def wandered(game, deal, count):
    position, chance = game.deal(deal), random.Random(deal)
    for _ in range(count):
        moves = game.legal_moves(position) or [None]
        move = moves[int(chance.random() * len(moves))]
        position = game.apply(position, move) if move else position
    return position


def table_of(tableau, waste="", stock="", home=(0, 0, 0, 0), passes=1):
    """Piles are parted by commas. `?` is a face-down card, and the rest lie under the last pile."""

    def cards(text):
        codes = text.split()
        return [c if c == "?" else make_card(c[1], " A23456789TJQK".index(c[0])) for c in codes]

    piles = [cards(pile) for pile in tableau.split(",")]
    piles += [[] for _ in range(7 - len(piles))]
    built = [[make_card(suit, rank) for rank in RANKS[:count]] for suit, count in zip(SUITS, home)]
    used = {card for pile in (*piles, cards(waste), cards(stock), *built) for card in pile}
    deck = (make_card(suit, rank) for suit in SUITS for rank in RANKS)
    rest = [-card for card in deck if card not in used]
    piles = [[rest.pop() if card == "?" else card for card in pile] for pile in piles]
    drawn = [-card for card in reversed(cards(stock))]
    if passes:
        assert not rest
    return Position(tuple(map(tuple, (*piles, rest + drawn, cards(waste), *built))), 0, passes)


@every_game
def test_whole_games_keep_the_contract_and_end(game):
    end = followed(game, game.deal(GAMES.index(game) + 1))
    assert game.won(end) or not game.safe_move(end)


@every_game
def test_it_takes_over_from_a_random_player(game):
    for deal, count in ((3, 15), (4, 60), (5, 200)):
        position = wandered(game, deal, count)
        assert checked_plans(game, position) == plans_for(game, position)


@pytest.mark.slow
def test_it_wins_far_more_than_the_simple_player():
    deals = range(11, 17)
    wins = sum(DRAW_1.won(followed(DRAW_1, DRAW_1.deal(deal))) for deal in deals)
    assert wins >= 4
    assert 0 < sum(simple_player(DRAW_1, deal) for deal in deals) < wins


def test_an_ace_goes_home_before_any_draw():
    position = table_of("9C, ? AH, ? ? 5D", passes=0)
    assert plans_for(DRAW_3, position) == [(Move(1, FOUNDATION + 2, 1),)]


def test_a_plain_turn_comes_before_a_draw_and_the_deepest_first():
    position = table_of("9C, ? 8H, ? ? 8D, ? ? ? 2S", passes=0)
    assert plans_for(DRAW_1, position) == [(Move(2, 0, 1),), (Move(1, 0, 1),), (DRAW,)]


def test_a_pile_is_emptied_only_for_a_king():
    piles = "9C, 8H, ? {}, ? 2S, ? 2C, ? 2D, ? 2H"
    assert plans_for(DRAW_1, table_of(piles.format("QS"), passes=0)) == [(DRAW,)]
    best = plans_for(DRAW_1, table_of(piles.format("KS"), passes=0))[0]
    assert best == (Move(1, 0, 1), Move(2, 1, 1))


def test_a_card_comes_down_from_home_to_be_a_parent():
    position = table_of("? 4H, ? ? KH, ? 6D", "KD", "KC KS", home=(5, 1, 1, 1), passes=0)
    assert (Move(FOUNDATION, 2, 1), Move(0, 2, 1)) in plans_for(VEGAS_1, position)


def test_at_a_dead_end_only_vegas_sends_cards_home():
    position = table_of("? " * 42 + "9H, 3C, 9D, 9C, 9S, 5C, 6C", "7C", home=(2, 0, 0, 0))
    assert plans_for(DRAW_3, position) == []
    assert plans_for(VEGAS_3, position) == [(Move(1, FOUNDATION, 1),)]


@pytest.mark.parametrize("game", [DRAW_1, DRAW_3, VEGAS_3], ids=Patience.describe_rules)
def test_with_every_card_known_one_plan_wins(game):
    position = table_of("KC, KD, KH", "JS KS", "QS QC QD QH", home=(11, 11, 11, 10))
    (plan,) = plans_for(game, position)
    end = game.play_through(position, plan)
    assert game.won(end)
    assert plans_for(game, end) == []


def test_a_roundabout_turn_is_found_before_giving_up():
    piles = (
        "KD QS JD TC 9D 8C, ? ? QC JH TS 9H 8S 7H 6S 5H, KC QD JC TD 9S 8H 7C 6H, KS QH JS TH, 9C"
    )
    position = table_of(piles, "7S", home=(6, 8, 3, 5))
    (plan,) = checked_plans(DRAW_1, position)
    assert unseen_count(DRAW_1, DRAW_1.play_through(position, plan)) == 1


def test_ample_redeals_are_spent_as_if_there_were_no_limit():
    ample, position = Patience({"draw": 3, "redeals": 12}), DRAW_3.deal(1)
    for _ in range(12):
        plans = plans_for(DRAW_3, position)
        assert plans_for(ample, position) == plans
        position = DRAW_3.play_through(position, plans[0])


def test_planning_leaves_no_cycles():
    position = wandered(DRAW_3, 1, 40)
    gc.collect()
    gc.disable()
    try:
        assert plans_for(DRAW_3, position)
        assert gc.collect() == 0
    finally:
        gc.enable()


def test_each_feature_has_its_row_of_weights():
    table, root = read_table(DRAW_3, masked(DRAW_3, DRAW_3.deal(1)))
    rows = [line.split() for line in LINE_WEIGHTS.splitlines()]
    assert [row[0] for row in rows] == list(line_features(table, LineEnd(root, 0)))
    assert {len(row) for row in rows} == {13}


@every_game
def test_a_rating_is_one_of_the_levels_and_its_win_is_real(game, monkeypatch):
    monkeypatch.setattr(grading, "RATING_SLICES", 30)
    levels = PATIENCE_TEACHER.levels(game)
    assert list(levels) == [level for level in LEVELS if level in levels]
    rating = run_to_end(PATIENCE_TEACHER.rate(game, game.deal(2)))
    assert rating.level in levels
    assert not rating.won or run_to_end(solve_patience(game, game.deal(2)))


@pytest.mark.parametrize(
    ("game", "deal", "rating"), [(DRAW_1, 1, ("easy", True)), (DRAW_3, 3, ("expert", False))]
)
def test_a_deal_has_the_same_rating_on_every_python(game, deal, rating):
    assert run_to_end(PATIENCE_TEACHER.rate(game, game.deal(deal))) == rating


def test_the_tuner_is_seeded_and_gives_a_weight_for_each_feature():
    assert solved([[2.0, 1.0, 4.0], [1.0, 3.0, 7.0]]) == pytest.approx([1, 2])
    columns = tuned_columns(1, 0)
    assert columns == tuned_columns(1, 0)
    assert [len(row) for row in columns] == [3] * len(LINE_WEIGHTS.splitlines())
