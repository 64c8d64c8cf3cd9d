"""Practice in Spider: its guided start, and what its puzzles ask."""

from __future__ import annotations

from solviitaire.formats.positions import position_from
from solviitaire.formats.text_layout import read_text_layout
from solviitaire.games.game import Game
from solviitaire.games.rules import RuleSet
from solviitaire.games.table import Position
from solviitaire.teacher.course import Course
from solviitaire.teacher.goals import Goal, GoalMaker
from solviitaire.teacher.plans import Planning
from solviitaire.teacher.reach import emptying_goal, turning_goal
from solviitaire.teacher.spider.habits import count_joins, gathering_goal
from solviitaire.teacher.spider.planning import plan_with_weights, suit_count
from solviitaire.teacher.spider.weights import tuned_weights

BRISK_WORK = 60  # for each plan of a seeded game: a whole game must take well under a second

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
SPIDER_SEEDS = {  # of the lessons, by the number of suits
    1: {"suit": (4, 1, 14), "turn": (7, 13, 17), "empty": (3, 8, 16)},
    2: {"suit": (7, 11, 54), "turn": (4, 1, 9), "empty": (5, 8, 3), "join": (2, 74, 32)},
    4: {"turn": (1, 4, 2), "empty": (8, 7, 5), "join": (9, 12, 13)},
}


def plan_briskly(game: Game, seen: Position) -> Planning:
    return plan_with_weights(game, seen, tuned_weights(suit_count(game)), BRISK_WORK, wanted=1)


def joining_goal(game: Game, seen: Position) -> Goal:
    joins = count_joins(game, seen)
    words = "get one more card onto its own suit"
    return Goal("join", words, lambda position: count_joins(game, position) > joins)


def spider_lesson(game: Game, habit: str) -> tuple[RuleSet, tuple[int, ...]]:
    """Two suits stand in where puzzles are rare: a whole suit in four, and a hard join in one."""
    suits = suit_count(game) if habit in SPIDER_SEEDS[suit_count(game)] else 2
    return {"suits": suits}, SPIDER_SEEDS[suits][habit]


SPIDER_GOALS: dict[str, GoalMaker] = {
    "turn": turning_goal,
    "empty": emptying_goal,
    "suit": gathering_goal,
    "join": joining_goal,
}
SPIDER_COURSE = Course(
    rules={"suits": 2},
    opening=lambda game: position_from(game, read_text_layout(SPIDER_ENDING)),
    steps=SPIDER_STEPS,
    player=plan_briskly,
    goals=lambda game: SPIDER_GOALS,
    lesson=spider_lesson,
    due_work=1200,
    most_moves=8,
)
