"""The parts of the Spider solver, each against the rules or a plain version of itself."""

import random

import pytest

from helpers import run_of, staged
from solviitaire.games.spider import Spider
from solviitaire.solvers.spider import every_move, position_key
from solviitaire.solvers.spider.beam import priced_moves
from solviitaire.solvers.spider.stacks import COST, Tableau, covered_card_bits, moves_along

GAME = Spider({"suits": 2})


def positions_to_try():
    yield staged(GAME, "9S 8S 7S", "", "-2H 8H", "KS", stock=run_of("S", 10)).position
    yield staged(GAME, run_of("S", 13, 4), "-9H 4S 3S 2S AS", "5H").position
    rng = random.Random(0)
    position = GAME.deal(1)
    for _ in range(60):
        yield position
        position = GAME.apply(position, rng.choice(GAME.legal_moves(position)))


def test_the_full_search_tries_exactly_the_legal_moves():
    for position in positions_to_try():
        tableau = Tableau(position)
        tried = [moves_along(trail)[0] for _, trail in every_move(tableau, tableau.start, 0)]
        assert sorted(tried) == sorted(GAME.legal_moves(position))


def test_the_order_of_the_piles_matters_only_while_cards_are_to_be_dealt():
    one = Tableau(staged(GAME, "9S", "4H").position).start
    other = Tableau(staged(GAME, "4H", "9S").position).start
    assert position_key(one, rows_left=1) != position_key(other, rows_left=1)
    assert position_key(one, rows_left=0) == position_key(other, rows_left=0)


def test_a_move_is_priced_at_what_it_costs_once_made():
    for position in positions_to_try():
        tableau = Tableau(position)
        for price, trail, *move in priced_moves(tableau.start, random.Random(0)):
            assert int(price) == tableau.move(trail, *move)[COST]


@pytest.mark.parametrize(("top", "run"), [(0, 0), (5, 1), (5, 2), (49, 12)])
def test_the_bits_of_a_run_are_its_covered_cards(top, run):
    assert covered_card_bits(top, run) == sum(2**card for card in range(top + 1, top + run))
