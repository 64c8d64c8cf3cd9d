"""The Patience solver's sets of bits, each held to a plain version that handles real cards."""

import random

import pytest

from solviitaire.base.cards import KING, is_red, rank_of, suit_of
from solviitaire.games.patience import STOCK, WASTE, Patience
from solviitaire.games.table import DRAW
from solviitaire.solvers.patience import masks
from solviitaire.solvers.patience.masks import BITS, SPACE, card_set
from solviitaire.solvers.patience.relaxation import sticks_in_easier_game
from solviitaire.solvers.patience.talon import talon_stops, within_reach
from solviitaire.solvers.patience.tree import PatienceTree
from solviitaire.teacher.mask import masked
from solviitaire.teacher.patience.seen import read_table
from solviitaire.teacher.patience.ways import in_easier_game

GAME = Patience({})


def wandering(game, deals=12, moves=90):
    for deal in range(1, deals + 1):
        position, chance = game.deal(deal), random.Random(deal)
        for _ in range(moves):
            legal = game.legal_moves(position)
            if not legal:
                break
            position = game.apply(position, chance.choice(legal))
            yield position


def same_pair(one, other):
    return rank_of(one) == rank_of(other) and is_red(one) == is_red(other)


RELATIONS = {
    "twins_of": lambda card, other: same_pair(card, other) and card != other,
    "pairs_of": same_pair,
    "parents_of": lambda card, other: GAME.follows(other, card),
    "successors_of": lambda card, other: other == card + 1,
    "predecessors_of": lambda card, other: other == card - 1,
    "all_lower": lambda card, other: suit_of(card) == suit_of(other) and other < card,
    "all_higher": lambda card, other: suit_of(card) == suit_of(other) and other > card,
}


@pytest.mark.parametrize("name", RELATIONS)
def test_a_set_function_gives_the_cards_that_it_names(name):
    chance, related = random.Random(1), RELATIONS[name]
    for cards in [[card] for card in BITS] + [chance.sample(list(BITS), 6) for _ in range(30)]:
        expected = [other for other in BITS if any(related(card, other) for card in cards)]
        assert getattr(masks, name)(card_set(cards)) & ~SPACE == card_set(expected)


def test_a_pair_is_open_when_one_of_it_is_on_top_of_a_pile():
    for position in wandering(GAME):
        root, tableau = PatienceTree(position, 1, None).root, position.piles[:STOCK]
        opened = masks.open_pairs(root.up, root.bases)
        assert opened & ~SPACE == masks.pairs_of(card_set(pile[-1] for pile in tableau if pile))
        assert bool(opened & SPACE) == (() in tableau)


@pytest.mark.parametrize(
    ("built", "safe_suits"),
    [
        ((0, 0, 0, 0), "CDHS"),
        ((2, 0, 1, 0), "DHS"),  # a red 2 might need the 3 of clubs
        ((3, 2, 2, 1), "CDHS"),
        ((3, 2, 2, 0), "S"),  # the spades are too far behind for any other
        ((KING, KING, KING, KING - 1), "S"),
    ],
)
def test_a_card_is_safe_when_the_other_foundations_are_near(built, safe_suits):
    home = card_set(card for card in BITS if rank_of(card) <= built[suit_of(card)])
    safe = [masks.CARD_OF_BIT[bit] for bit in masks.each_bit(masks.safe_cards(home))]
    assert sorted("CDHS"[suit_of(card)] for card in safe) == list(safe_suits)


@pytest.mark.parametrize("draw", [1, 3])
def test_the_stops_are_where_real_draws_lead(draw):
    game = Patience({"draw": draw, "redeals": 1})
    for position in wandering(game, deals=4):
        waste = len(position.piles[WASTE])
        size = waste + len(position.piles[STOCK])
        stops = talon_stops(size, waste, draw, 1 - position.passes, True)
        reached = {}
        while True:
            if position.piles[WASTE]:
                reached.setdefault(len(position.piles[WASTE]) - 1, 1 - position.passes)
            if game.draw_problem(position):
                break
            position = game.apply(position, DRAW)
        assert [(stop.row_index, stop.redeals) for stop in stops] == list(reached.items())


def plain_easier_game(node, covering, at_hand, opened):
    homeable = masks.next_home(node.home)
    for _ in range(2 * len(BITS)):
        before = opened, homeable
        for card in BITS.values():
            fits = masks.parents_of(card) & opened
            goes_home = card & homeable and (card & at_hand or card & node.up & opened)
            if fits and card & (at_hand | node.home):
                opened |= masks.pairs_of(card)
            if goes_home:
                homeable |= masks.successors_of(card)
            if goes_home and card & node.up & ~node.bases:
                opened |= masks.parents_of(card) & ~SPACE
            if (fits or goes_home) and card & node.bases & ~covering:
                opened |= SPACE
        if (opened, homeable) == before:
            break
    return opened, homeable


def test_the_teachers_easier_game_agrees_with_one_played_card_by_card():
    for position in list(wandering(GAME))[::5]:
        table, node = read_table(GAME, masked(GAME, position))
        start = node, table.covering, node.talon, masks.open_pairs(node.up, node.bases)
        assert in_easier_game(*start) == plain_easier_game(*start)


def plainly_sticks(node, beneath, shown, row):
    home, up, bases = node.home, node.up, node.bases
    opened, lying, before = masks.open_pairs(up, bases), up & ~bases, None
    while before != (home, bases, opened, shown):
        before = home, bases, opened, shown
        for card in BITS.values():
            fits = masks.parents_of(card) & opened
            if card & masks.next_home(home) and (card & shown or card & up & opened):
                home |= card
                if card & lying:
                    opened |= masks.parents_of(card)
            if fits and card & (shown | node.home):
                opened |= masks.pairs_of(card)
            if card & bases and (fits or card & home):
                below = beneath[card]
                up, bases = masks.turn_up(card, up, bases, beneath)
                opened |= masks.pairs_of(below) if below else SPACE
                lying |= below & ~bases
        shown |= within_reach(row, shown & (masks.children_of(opened) | home))
    return bases != 0 or shown != node.talon


def test_the_solvers_easier_game_agrees_with_one_played_card_by_card():
    game, answers = Patience({"draw": 3}), set()
    for position in list(wandering(game, deals=40))[::20]:
        tree = PatienceTree(position, 3, None)
        row = tree.stock.row(tree.root.talon)
        stops = talon_stops(len(row), tree.root.waste, 3, 1, False)
        shown = sum(row[stop.row_index] for stop in stops)
        sticks = sticks_in_easier_game(tree.root, tree.beneath, tree.stock)
        assert sticks == plainly_sticks(tree.root, tree.beneath, shown, row)
        answers.add(sticks)
    assert answers == {True, False}
