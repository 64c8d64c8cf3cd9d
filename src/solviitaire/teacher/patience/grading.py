"""Grades a deal by how far a hasty, erratic player gets with it."""

from __future__ import annotations

import random

from solviitaire.base.tasks import Job, Task
from solviitaire.games.game import Game
from solviitaire.games.patience import Patience
from solviitaire.games.table import Position
from solviitaire.solvers.patience.masks import DECK, count_cards
from solviitaire.solvers.patience.node import Node
from solviitaire.teacher.levels import LevelTable
from solviitaire.teacher.patience.lines import Effort, in_slices, most_cards_home
from solviitaire.teacher.patience.marks import PATIENCE_LEVELS
from solviitaire.teacher.patience.planning import free_pass_lines
from solviitaire.teacher.patience.seen import SeenTable
from solviitaire.teacher.patience.trial import TrialGame, start_trial
from solviitaire.teacher.patience.value import FINAL_NODES, Ranking, ScoredLine, ranked_lines
from solviitaire.teacher.patience.weights import WEIGHT_UNIT

HASTY_EFFORT = Effort(enough=20, most=60)  # for each decision
TRIAL_NOISE = WEIGHT_UNIT  # the most that chance adds to a line's score
RATING_SLICES = 320
MAX_TRIALS = 80

# A lost trial gets up to half of a win's mark, for the cards that turned up or went home.
WIN_MARK = 100
DEALT_FACE_DOWN = 21
MARKS_FOR_A_TURN = 2
CARDS_HOME_FOR_A_MARK = 6

MOST_REDEALS_MARKED = 3  # a higher limit has the same marks


def hasty_ranking(table: SeenTable, node: Node) -> Job[Ranking]:
    """The lines that the hasty player chooses among. While draws are free, there is only one."""
    if table.in_free_pass:
        ends = yield from free_pass_lines(table, node)
        return [ScoredLine(0, ends[0])]
    if table.all_seen:
        return []
    return (yield from ranked_lines(table, node, HASTY_EFFORT))


def trial_mark(trial: TrialGame, rng: random.Random, rankings: dict[object, Ranking]) -> Job[int]:
    """Play one trial to its end, and mark it. Trials often meet, so they share `rankings`."""
    while True:
        yield
        key = trial.node.key(), len(trial.undrawn)
        if key not in rankings:
            rankings[key] = yield from hasty_ranking(trial.table, trial.node)
        if not rankings[key]:  # no more cards can be brought into view
            break
        # The player is erratic, and may take a line that is a little worse than the best.
        chosen = max(rankings[key], key=lambda line: line.score + TRIAL_NOISE * rng.random())
        trial = trial.after(chosen.end)
    nodes = 1 if trial.table.covering else FINAL_NODES  # a lost game is worth no search
    end = yield from most_cards_home(trial.table, trial.node, nodes)
    if end.home == DECK:
        return WIN_MARK
    turned = DEALT_FACE_DOWN - trial.table.face_down
    return MARKS_FOR_A_TURN * turned + count_cards(end.home) // CARDS_HOME_FOR_A_MARK


def mark_patience(game: Game, dealt: Position) -> Job[tuple[int, bool]]:
    """The mean mark of as many trials of a deal as the work allows, and whether one was won."""
    assert isinstance(game, Patience)
    start = start_trial(game, dealt)
    rng = random.Random(0)
    rankings: dict[object, Ranking] = {}
    marks: list[int] = []
    slices = 0
    while slices < RATING_SLICES and len(marks) < MAX_TRIALS:
        trial = Task(in_slices(trial_mark(start, rng, rankings)))
        while trial.step():
            slices += 1
            yield
        marks.append(trial.outcome)
    return max(0, sum(marks) // len(marks)), WIN_MARK in marks


def patience_level_table(game: Game) -> LevelTable:
    """The levels of a rule set, with the marks that earn them."""
    assert isinstance(game, Patience)
    if game.redeals is None:
        return PATIENCE_LEVELS[game.fan, None]
    return PATIENCE_LEVELS[game.fan, min(game.redeals, MOST_REDEALS_MARKED)]
