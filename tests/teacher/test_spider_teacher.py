import functools
import random

import pytest

from bench.simple_spider import simple_player
from bench.tune_spider import rounded, tune
from helpers import cards, run_of, staged
from solviitaire.base.tasks import Task, run_to_end
from solviitaire.games.spider import Spider
from solviitaire.games.table import DRAW, Move
from solviitaire.teacher.levels import LEVELS
from solviitaire.teacher.mask import masked
from solviitaire.teacher.spider import SPIDER_TEACHER
from solviitaire.teacher.spider.counting import CardCount
from solviitaire.teacher.spider.grading import play_spider_out
from solviitaire.teacher.spider.planning import plan_with_weights
from solviitaire.teacher.spider.weights import SpiderWeights, tuned_weights, weights_at_stage

GAMES = {suits: Spider({"suits": suits}) for suits in (1, 2, 4)}
WON_DEALS = {1: 1, 2: 2, 4: 7}  # new weights may need others
each_rule_set = pytest.mark.parametrize("suits", GAMES)


def advice(game, position):
    return run_to_end(SPIDER_TEACHER.plan(game, masked(game, position)))


def hasty_advice(game, position):
    tuned = tuned_weights(game.suits)
    return run_to_end(plan_with_weights(game, masked(game, position), tuned, 600))


def follow(game, position, advise):
    """Each position at which advice was asked, with that advice."""
    steps = []
    while not steps or steps[-1][1]:
        assert position.piles not in [earlier.piles for earlier, _ in steps]
        steps.append((position, advise(game, position)))
        for plan in steps[-1][1][:1]:
            position = game.play_through(position, plan)
    return steps


@functools.cache
def advised_game(suits):
    return follow(GAMES[suits], GAMES[suits].deal(WON_DEALS[suits]), advice)


def unseen(position):
    return sum(card < 0 for pile in position.piles for card in pile)


def check_plans(game, position, plans):
    assert len({plan[0] for plan in plans}) == len(plans) <= 4
    for plan in plans:
        here = position
        for move in plan:
            assert unseen(here) == unseen(position)
            assert move in game.legal_moves(here)
            here = game.apply(here, move)


def table(suits, *piles, stock=""):
    return staged(GAMES[suits], *piles, stock=stock).position


@each_rule_set
def test_plans_are_legal_and_stop_at_an_unseen_card(suits):
    for position, plans in advised_game(suits):
        check_plans(GAMES[suits], position, plans)
    assert max(len(plans) for _, plans in advised_game(suits)) == 4


@each_rule_set
def test_following_the_advice_wins_a_known_deal(suits):
    assert GAMES[suits].won(advised_game(suits)[-1][0])


@each_rule_set
def test_it_takes_over_from_a_random_player_and_never_loops(suits):
    game, chance = GAMES[suits], random.Random(suits)
    for deal in range(1, 7):
        position = game.deal(deal)
        for _ in range(15 * deal):
            position = game.apply(position, chance.choice(game.legal_moves(position) or [None]))
            if not game.legal_moves(position):
                break
        steps = follow(game, position, hasty_advice)
        for position, plans in steps:
            check_plans(game, position, plans)
        assert not game.stock_pile(steps[-1][0])


@each_rule_set
def test_the_unseen_cards_make_no_difference(suits):
    game, chance = GAMES[suits], random.Random(0)
    for position, plans in advised_game(suits)[::12]:
        hidden = [card for pile in position.piles for card in pile if card < 0]
        chance.shuffle(hidden)
        piles = [tuple(hidden.pop() if c < 0 else c for c in pile) for pile in position.piles]
        # Even without the mask.
        shuffled = position._replace(piles=tuple(piles))
        assert run_to_end(SPIDER_TEACHER.plan(game, shuffled)) == plans


def test_it_prefers_the_same_suit_and_offers_the_other_next():
    position = table(4, "-2C 6S", "7H", "7S", "KC", "KC", "KD", "KD", "KH", "KH", "KS")
    assert advice(GAMES[4], position)[:2] == [(Move(0, 2, 1),), (Move(0, 1, 1),)]


def test_it_deals_when_no_card_can_move():
    position = table(2, *["KS"] * 4, *["KH"] * 4, "5S", "5H", stock=run_of("S", 10))
    assert advice(GAMES[2], position) == [(DRAW,)]


def test_it_fills_the_empty_piles_before_a_deal_even_by_splitting_a_run():
    position = table(1, run_of("S", 13, 2), stock=run_of("S", 10))
    plans = advice(GAMES[1], position)
    check_plans(GAMES[1], position, plans)
    assert plans[0][-1] == DRAW


def test_it_deals_onto_empty_piles_when_too_few_cards_are_left_to_fill_them():
    position = table(1, run_of("S", 13, 11), stock=run_of("S", 10))
    assert advice(GAMES[1], position) == [(DRAW,)]


def test_a_filling_that_turns_a_card_is_not_followed_by_a_deal():
    game = GAMES[2]
    piles = "-AS -AS -2S -2S 5S 9H KS", "-AH -AH -2H -2H 5H 9S KH"
    position = table(2, *piles, stock=run_of("S", 10))
    plans = run_to_end(plan_with_weights(game, masked(game, position), tuned_weights(2), 1))
    check_plans(game, position, plans)
    assert unseen(game.play_through(position, plans[0])) == unseen(position) - 1


def test_it_carries_mixed_suits_by_way_of_an_empty_pile():
    kings = "KC", "KC", "KD", "KD", "KH", "KH", "KS"
    position = table(4, "-2C 8S 7H", "9S", "", *kings)
    assert advice(GAMES[4], position)[0] == (Move(0, 2, 1), Move(0, 1, 1))


def test_it_offers_nothing_when_moves_only_shuffle_cards():
    position = table(4, "7H 6S", "7D", "KC", "KC", "KD", "KD", "KH", "KH", "KS", "KS")
    assert GAMES[4].legal_moves(position)
    assert advice(GAMES[4], position) == []


def test_it_splits_a_run_when_nothing_else_helps():
    kings = "KC", "KC", "KD", "KD", "KH", "KH", "KS", "KS"
    position = table(4, "-2C 4H", "-2C 5H 4H 3H", *[f"-3D {king}" for king in kings])
    assert advice(GAMES[4], position) == [(Move(1, 0, 1),)]


def test_the_count_of_unseen_cards_leaves_out_those_in_view_and_in_finished_suits():
    count = CardCount(staged(GAMES[2], "-5S 5S 5H", "4S", home="KS").position, suits=2)
    assert count.unseen == 104 - 3 - 13
    assert [count.unseen_of_card[card] for card in cards("5S 5H 4S 4H")] == [2, 3, 2, 4]
    assert count.unseen_of_rank[3:7] == [7, 6, 5, 7]
    assert count.surplus[3:7] == [-1, -1, 2, 0]


def test_a_long_search_pauses_often():
    game = GAMES[4]
    position = table(4, "KS 9H 8C 4D", "QH 7S 6D 2C", "JD 5H 4S 9C", "TS 3H 8D", "6C 5S TH 9D")
    search, pauses = Task(SPIDER_TEACHER.plan(game, position)), 0
    while search.step():
        pauses += 1
    assert pauses > 40


@each_rule_set
def test_a_rating_is_repeatable_and_names_one_of_the_levels(suits):
    game = GAMES[suits]
    levels = SPIDER_TEACHER.levels(game)
    assert list(levels) == [level for level in LEVELS if level in levels]
    first, again = (run_to_end(SPIDER_TEACHER.rate(game, game.deal(1))) for _ in range(2))
    assert first == again
    assert first.level in levels


def test_a_table_that_cannot_be_lost_is_easy_and_one_that_cannot_move_is_hardest():
    game = GAMES[2]
    nearly_won = staged(game, run_of("S", 13, 2), "AS", home="KS KS KS KH KH KH KH").position
    assert run_to_end(SPIDER_TEACHER.rate(game, nearly_won)) == ("easy", True)
    stuck = table(2, *["-2S -3S -4S -5S 9H"] * 10)
    assert run_to_end(SPIDER_TEACHER.rate(game, stuck)) == ("expert", False)


@each_rule_set
def test_weights_run_from_the_first_deal_to_the_last(suits):
    tuned = tuned_weights(suits)
    assert tuple(tuned) == SpiderWeights._fields
    by_stage = [weights_at_stage(tuned, deals) for deals in (5, 1, 0)]
    assert list(zip(*by_stage)) == list(tuned.values())


def test_the_tuner_gives_weights_that_can_be_played():
    game, start = GAMES[4], tuned_weights(4)
    *_, weights = tune(game, start, range(1, 4), 100)
    assert weights != {name: list(row) for name, row in start.items()}
    assert not game.stock_pile(
        run_to_end(play_spider_out(game, game.deal(1), rounded(weights), 100))
    )


def test_the_simple_player_wins_with_one_suit():
    assert any(simple_player(GAMES[1], GAMES[1].deal(deal)) for deal in range(1, 5))
