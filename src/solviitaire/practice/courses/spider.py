"""Practice in Spider: its guided start, and what its puzzles ask."""

from __future__ import annotations

import random
from collections.abc import Iterable
from functools import cache, partial
from typing import ClassVar

from solviitaire.base.cards import (
    RANKS,
    SUITS,
    Card,
    Pile,
    all_cards,
    make_card,
    rank_of,
    suit_of,
    turn_over,
)
from solviitaire.formats.positions import position_from
from solviitaire.formats.text_layout import read_text_layout
from solviitaire.games.game import Game
from solviitaire.games.rules import RuleSet, RuleValue
from solviitaire.games.spider import ends_finished
from solviitaire.games.table import Position
from solviitaire.practice.course import Course, LessonPlan
from solviitaire.practice.goals import emptying_goals, goals_in_sight, turning_goals
from solviitaire.practice.graph import MoveGraph
from solviitaire.practice.layouts import (
    roll,
    take_run,
    with_card_in_the_way,
    with_two_cards_swapped,
)
from solviitaire.solvers.forward import NextSteps
from solviitaire.teacher.goals import Goal
from solviitaire.teacher.mask import with_new_card_hidden
from solviitaire.teacher.spider.habits import count_joins, gathering_goal

# No deal finishes a suit in ten moves, so the guided start is late in a game.
SPIDER_ENDING = """\
Foundations: H-K S-K H-K S-K H-K
Talon: 7S 2S 5S 8S JS AH 4S TS AS 6S
<5S> <QS> KH QH JH TH 9H
<TS> <JS> 8H
<AS> <6S> 2H
<9S> 7H 6H 5H
4H 3S
<2S> 3S
<8S> <3H> KS
<7S> 4S
<KS> 9S
QS
"""
SPIDER_STEPS = (
    ("21", "Build each suit down from king to ace. A card goes on the next rank up."),
    ("36", "The card beneath turned up. The next rank up may be of any suit."),
    ("41", "Cards of one suit that lie in order move together."),
    ("58", "Different suits do not move together, so get the spade off the heart."),
    ("51", "Now the heart is free, and taking it will empty its pile."),
    ("75", "Any card may fill an empty pile."),
    ("71", "Build on the same suit when you can, since those cards stay free to move."),
    ("d", "When you are stuck, a deal puts a card on every pile. None may be empty."),
    ("14", "The deal has covered your hearts, so dig them out."),
    ("61", "A whole suit, from king to ace, leaves the table. Eight win the game."),
)


SPIDER_SEEDS: dict[RuleValue, dict[str, tuple[int, ...]]] = {  # of the lessons, by the suits
    1: {"suit": (1941, 4339, 4038), "join": (12, 29, 32)},
    2: {
        "turn": (157, 449, 852),
        "empty": (204, 74, 252),
        "suit": (12746, 11314, 2281),
        "join": (32, 12, 31),
    },
    4: {"turn": (1640, 1545, 449), "empty": (251, 204, 185), "join": (12, 28, 10)},
}
JOINING_WORDS = {
    1: "get one more card onto its own suit",
    2: "get two more cards onto their own suit",
    3: "get three more cards onto their own suit",
}


def joining_goals(game: Game, seen: Position) -> list[Goal]:
    joins = cache(partial(count_joins, game))
    now = joins(seen)

    def goal_for(gain: int) -> Goal:
        return Goal("join", JOINING_WORDS[gain], lambda after: joins(after) >= now + gain)

    return list(map(goal_for, JOINING_WORDS))


def suit_goals(game: Game, seen: Position) -> list[Goal]:
    bases = [pile[:end] for pile in game.tableau_piles(seen) for end in range(1, len(pile))]
    goal = gathering_goal(game, seen)
    # In a game, a whole suit would have left the table before it could be covered.
    return [goal] if goal and not any(map(ends_finished, bases)) else []


SPIDER_GOALS = {
    "turn": turning_goals,
    "empty": emptying_goals,
    "suit": suit_goals,
    "join": joining_goals,
}


def scattered_suit(game: Game, deck: list[Card], dice: random.Random) -> list[Pile]:
    """Take a whole suit from the deck, and lay it in a few pieces on the piles."""
    piles: list[Pile] = [() for _ in game.tableau]
    suit, place = SUITS[suit_of(deck[0])], roll(dice, 0, game.columns - 1)
    for rank in reversed(RANKS):
        if dice.random() < 0.2:
            place = roll(dice, 0, game.columns - 1)
        piles[place] += take_run(deck, make_card(suit, rank), 1, game.follows)
    return piles


def is_rank_lower(below: Card, card: Card) -> bool:
    return rank_of(below) == rank_of(card) + 1


class SpiderGraph(MoveGraph):
    def steps_from(self, seen: Position) -> NextSteps:
        for move in self.game.card_moves(with_new_card_hidden(seen)):
            yield (move,), self.game.apply(seen, move)


class SpiderCourse(Course):
    rules: ClassVar[RuleSet] = {"suits": 2}
    steps = SPIDER_STEPS
    graph = SpiderGraph
    most_steps = 7
    changes = (with_two_cards_swapped, with_card_in_the_way)

    def opening(self, game: Game) -> Position:
        return position_from(game, read_text_layout(SPIDER_ENDING))

    def themes(self, game: Game) -> tuple[str, ...]:
        return tuple(SPIDER_GOALS)

    def made_up_position(self, game: Game, theme: str, dice: random.Random) -> Position:
        deck = all_cards(game.deal(roll(dice, 1, 10**9)).piles)
        piles: list[Pile] = [()] * game.columns
        if theme == "suit":
            piles = scattered_suit(game, deck, dice)
        most_runs = roll(dice, 2, 3)
        for place, pile in enumerate(piles):
            for _ in range(roll(dice, 0, 1) if pile else roll(dice, 1, most_runs)):
                fits = game.follows if dice.random() < 0.5 else is_rank_lower
                piles[place] += take_run(deck, deck[0], roll(dice, 1, 2), fits)
        in_stock = game.columns * min(5, len(deck) // game.columns - 2)
        # The rest lie face down, under all but a pile or two.
        bare = roll(dice, 0, game.columns - 1), roll(dice, 0, game.columns - 1)
        covering = [place for place in game.tableau if place not in bare]
        for card in deck[in_stock:]:
            place = covering[roll(dice, 0, len(covering) - 1)]
            piles[place] = (-card, *piles[place])
        return Position(
            (*piles, turn_over(tuple(deck[:in_stock])), *[() for _ in game.foundations])
        )

    def goals(self, theme: str, graph: MoveGraph) -> Iterable[Goal]:
        return goals_in_sight(graph, SPIDER_GOALS[theme](graph.game, graph.positions[0]))

    def lessons(self, game: Game) -> dict[str, LessonPlan]:
        """Two suits stand in where a small table seldom has a puzzle."""
        return {
            name: LessonPlan({"suits": suits}, name, seeds)
            for suits in (2, game.rules["suits"])
            for name, seeds in SPIDER_SEEDS[suits].items()
        }
