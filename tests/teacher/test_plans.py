"""A plan's goal, its actions and its detours."""

import pytest

from helpers import make_moves, staged
from solviitaire.base.cards import card_speller
from solviitaire.commands.wording.advice import action_text
from solviitaire.games.patience import Patience
from solviitaire.games.spider import Spider
from solviitaire.games.table import Move
from solviitaire.teacher.achievements import reason_for
from solviitaire.teacher.actions import actions_of
from solviitaire.teacher.detours import straightened
from solviitaire.teacher.mask import masked
from solviitaire.teacher.tempting import tempting_move

PATIENCE, SPIDER = Patience({}), Spider({"suits": 4})
KINGS = ["KC"] * 6


def plan_of(play, moves):
    return masked(play.game, play.position), tuple(make_moves(play, moves).moves)


@pytest.mark.parametrize(
    ("play", "moves", "reason"),
    [
        (staged(PATIENCE, "-2C -3C 6S", "7H", "-4C KD"), "12", "turns a card in pile 1"),
        (staged(PATIENCE, "-2C 6S", "7H"), "12", "turns the last card in pile 1"),
        (staged(PATIENCE, "KH 6S", "7H", "5D"), "12 32", "the plan empties pile 3"),
        (staged(PATIENCE, "KH AC"), "10", "an ace is of no use anywhere else"),
        (staged(PATIENCE, "KH 2C", home="AC"), "10", "no card will need to lie on it"),
        (staged(PATIENCE, "KH 5C", home="4C"), "10", "uncovers KH"),
        (staged(PATIENCE, "KH AC AD"), "10 10", "the plan gets AC home"),
        (staged(PATIENCE, "7H", stock="6S"), "d", "no card can move"),
        (staged(SPIDER, "KD 8H 7S", "9H", "", "KH", *KINGS), "13 12 32", "the plan joins 8H to 9H"),
    ],
)
def test_a_reason_is_the_best_thing_that_the_plan_achieves(play, moves, reason):
    assert reason_for(play.game, *plan_of(play, moves)).translate(card_speller()) == reason


@pytest.mark.parametrize(
    ("play", "moves", "text"),
    [
        (
            staged(SPIDER, "KD 8H 7S", "9H", "", "KH", *KINGS),
            "13 12 32",
            "8H-7S to pile 2",
        ),
        (
            staged(PATIENCE, "8S", waste="2C 7H 3C"),
            "d d d 91",
            "draw until 7H, 7H to pile 1",
        ),
    ],
)
def test_a_series_is_one_action_and_so_are_draws_in_a_row(play, moves, text):
    actions = actions_of(play.game, *plan_of(play, moves))
    steps = ", ".join(action_text(play.game, action) for action in actions)
    assert steps.translate(card_speller()) == text


@pytest.mark.parametrize(
    ("moves", "straight"),
    [
        ("12 45 23", "13 45"),  # a stop on the way
        ("12 21 45", "45"),  # a loop
        ("12 45", "12 45"),
    ],
)
def test_a_plan_loses_its_detours(moves, straight):
    def play():
        return staged(SPIDER, "6D 5S", "6H", "6S", "2C", "3C")

    assert straightened(SPIDER, *plan_of(play(), moves)) == plan_of(play(), straight)[1]


@pytest.mark.parametrize(
    ("play", "moves", "left", "reason"),
    [
        (
            staged(SPIDER, "-2C 8H", "-3C 8S", "9S", "KC", *KINGS),
            "23",
            Move(0, 2, 1),
            "8S needs that place",
        ),
        (
            staged(SPIDER, "-2C 4H", "-3C 8S", "9S", "", *KINGS),
            "23",
            Move(0, 3, 1),
            "it would fill pile 4",
        ),
        (
            staged(PATIENCE, "KH 5C", "-3C 8S", "9H", home="4C"),
            "23",
            Move(0, 9, 1),
            "a red 4 may need it",
        ),
    ],
)
def test_a_plan_says_why_it_leaves_a_tempting_move(play, moves, left, reason):
    waiting = tempting_move(play.game, *plan_of(play, moves))
    assert (waiting.move, waiting.reason.translate(card_speller())) == (left, reason)
