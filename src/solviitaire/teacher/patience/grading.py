"""Grades a deal by how far a hasty, erratic player gets with it."""

from __future__ import annotations

import random
from collections.abc import Generator
from typing import NamedTuple

from solviitaire.base.tasks import Task
from solviitaire.games.game import Game
from solviitaire.games.patience import STOCK, Patience
from solviitaire.games.table import Position
from solviitaire.solvers.patience.masks import BITS, DECK
from solviitaire.solvers.patience.search import HOME, PARENT, Node
from solviitaire.teacher.method import Rating, masked
from solviitaire.teacher.patience.lines import in_slices, most_cards_home
from solviitaire.teacher.patience.planning import first_look
from solviitaire.teacher.patience.seen import LineEnd, SeenTable, count_cards, read_table
from solviitaire.teacher.patience.value import Ranking, ranked_lines
from solviitaire.teacher.patience.weights import WEIGHT_UNIT

HASTY_WORK = 20  # for each decision
TRIAL_NOISE = WEIGHT_UNIT
RATING_SLICES, MAX_TRIALS = 320, 80

# By the draw and the redeals: the least mean mark of each level, set so that each level has a fair
# share of the winnable deals. With few redeals, the harder deals are too alike to tell apart.
LEVEL_MARKS: dict[tuple[int, int | None], dict[str, int]] = {
    (1, None): {"easy": 99, "medium": 78, "hard": 42, "expert": 0},
    (1, 3): {"easy": 88, "medium": 66, "hard": 40, "expert": 0},
    (1, 2): {"easy": 78, "medium": 55, "hard": 32, "expert": 0},
    (1, 1): {"easy": 68, "medium": 44, "hard": 27, "expert": 0},
    (1, 0): {"easy": 38, "hard": 0},
    (3, None): {"easy": 85, "medium": 60, "hard": 32, "expert": 0},
    (3, 3): {"easy": 46, "medium": 30, "hard": 0},
    (3, 2): {"easy": 39, "medium": 27, "hard": 0},
    (3, 1): {"easy": 28, "hard": 0},
    (3, 0): {"hard": 0},
}


class TrialGame(NamedTuple):
    """Only `table` and `node` go to the player. The rest is what they have yet to see."""

    table: SeenTable
    node: Node
    beneath: dict[int, int]
    stock: list[int]  # in the order of drawing

    def after(self, end: LineEnd) -> TrialGame:
        drawn = 0 if end.base else self.table.stock.fan
        table, node = self.table.revealed(end, self.stock[:drawn] or [self.beneath[end.base]])
        return TrialGame(table, node, self.beneath, self.stock[drawn:])


def start_trial(game: Patience, dealt: Position) -> TrialGame:
    piles = [[BITS[abs(card)] for card in pile] for pile in dealt.piles]
    beneath = {card: below for pile in piles[:STOCK] for below, card in zip(pile, pile[1:])}
    table, root = read_table(game, masked(game, dealt))
    return TrialGame(table, table.tidied(root), beneath, piles[STOCK][::-1])


def hasty_ranking(table: SeenTable, node: Node) -> Generator[None, None, Ranking]:
    if table.stock.unseen and not table.stock.limited:
        return [(0, (yield from first_look(table, node))[0])]
    if not (table.covering or table.stock.unseen):
        return []
    return (yield from ranked_lines(table, node, HASTY_WORK, 3 * HASTY_WORK))


def trial_mark(
    trial: TrialGame, chance: random.Random, rankings: dict[object, Ranking]
) -> Generator[None, None, int]:
    """100 for a win. Otherwise up to 50, for the cards that turned up or went home."""
    while True:
        yield
        table, key = trial.table, (trial.node[:PARENT], len(trial.stock))
        if key not in rankings:  # the trials often meet
            rankings[key] = yield from hasty_ranking(table, trial.node)
        if not rankings[key]:
            break
        _, end = max(rankings[key], key=lambda line: line[0] + TRIAL_NOISE * chance.random())
        trial = trial.after(end)
    home = (yield from most_cards_home(table, trial.node, 1 if table.covering else 60))[HOME]
    return 100 if home == DECK else 2 * (21 - table.face_down) + count_cards(home) // 6


def trial_marks(game: Patience, dealt: Position) -> Generator[None, None, list[int]]:
    """Of as many trials as the work allows."""
    start, chance, slices = start_trial(game, dealt), random.Random(0), 0
    rankings: dict[object, Ranking] = {}
    marks: list[int] = []
    while slices < RATING_SLICES and len(marks) < MAX_TRIALS:
        trial = Task(in_slices(trial_mark(start, chance, rankings)))
        while trial.step():
            slices += 1
            yield
        marks.append(trial.outcome)
    return marks


def level_marks(game: Game) -> dict[str, int]:
    assert isinstance(game, Patience)
    return LEVEL_MARKS[game.fan, None if game.redeals is None else min(game.redeals, 3)]


def patience_levels(game: Game) -> tuple[str, ...]:
    return tuple(level_marks(game))


def rate_patience(game: Game, dealt: Position) -> Generator[None, None, Rating]:
    assert isinstance(game, Patience)
    marks = yield from trial_marks(game, dealt)
    mean = sum(marks) // len(marks)
    level = next(level for level, least in level_marks(game).items() if mean >= least)
    return Rating(level, 100 in marks)
