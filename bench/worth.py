"""What each habit is worth: a quick player keeps it, and then breaks it, on the same deals.

Another game needs only a row in PLANNERS, or a `Trial` of its own.
"""

from __future__ import annotations

import functools
import itertools
import math
import random
from collections.abc import Callable, Iterator
from statistics import mean, stdev

from bench.players import MAX_PLANS, for_each_deal, greedy_plan
from bench.probe import Bench, Table
from bench.simple_patience import USELESS, greed
from bench.solving import FIRST_DEAL, title_of
from solviitaire.base.tasks import run_to_end
from solviitaire.games.alternating import is_needless
from solviitaire.games.game import Game
from solviitaire.games.patience import FOUNDATION, WASTE, Patience
from solviitaire.games.spider import Spider
from solviitaire.games.table import DRAW, Position, uncovers
from solviitaire.teacher.habits import Choice, Habit, choice_test, positions_along, short_line
from solviitaire.teacher.mask import masked
from solviitaire.teacher.patience.habits import PATIENCE_HABITS
from solviitaire.teacher.patience.lines import Effort
from solviitaire.teacher.patience.moves import plan_to
from solviitaire.teacher.patience.planning import plan_patience, safe_ways
from solviitaire.teacher.patience.seen import read_table
from solviitaire.teacher.patience.value import ranked_lines
from solviitaire.teacher.plans import Plan
from solviitaire.teacher.reach import turning_goal
from solviitaire.teacher.spider.habits import SPIDER_HABITS
from solviitaire.teacher.spider.planning import plan_with_weights, suit_count
from solviitaire.teacher.spider.weights import tuned_weights

BRISK_WORK = 200  # for each of the Spider player's plans
DEEPER_WORK = 1000  # with four suits it seldom has a suit to gather, so a second one looks further
BRISK_EFFORT = Effort(enough=30, most=300)  # and Patience's
LAPSES = 0.5  # the share of its decisions at which it breaks the habit, if it can


# Whether a player wins a deal, when it keeps a habit (True) or breaks it (False).
Trial = Callable[[Game, Habit, bool, int], bool]
Planner = Callable[[Game, Position], list[Plan]]


def holding_choices(game: Game, seen: Position) -> Iterator[Choice]:
    """A card that may yet be needed can go home, and turn no card by it."""
    for move in () if game.draw_problem(seen) else game.card_moves(seen):
        goes_home = move.target >= FOUNDATION and not uncovers(seen, move)
        if goes_home and not is_needless(seen.piles[move.source][-1], seen.piles[FOUNDATION:]):
            yield Choice(DRAW, move, "")


def matching_choices(game: Game, seen: Position) -> Iterator[Choice]:
    """The same cards can go on their own suit, or on another."""
    moves = [move for move in game.card_moves(seen) if seen.piles[move.target]]
    for good, bad in itertools.permutations(moves, 2):
        own, other = seen.piles[good.target][-1], seen.piles[bad.target][-1]
        is_same_run = (good.source, good.size) == (bad.source, bad.size)
        if is_same_run and other != own and game.follows(own, seen.piles[good.source][-good.size]):
            yield Choice(good, bad, "")


# The books teach these two. They show no worth, so the games do not.
HOLDING = Habit(
    "hold", "", "", "", functools.partial(choice_test, holding_choices), choices=holding_choices
)
MATCHING = Habit(
    "match", "", "", "", functools.partial(choice_test, matching_choices), choices=matching_choices
)
PATIENCE_TRIED, SPIDER_TRIED = (*PATIENCE_HABITS, HOLDING), (*SPIDER_HABITS, MATCHING)
NAMES = list(dict.fromkeys(habit.name for habit in PATIENCE_TRIED + SPIDER_TRIED))


def greedy_trial(game: Game, habit: Habit, keeps: bool, deal: int) -> bool:
    """Patience's simple player, which shuns one side of each choice until a pass has been idle.

    Where it would give up, the one who keeps `turn` looks for a short line.
    """
    position, idle_passes = game.deal(deal), 0
    while not game.won(position):
        moves = [move for move in game.card_moves(position) if greed(position, move) != USELESS]
        if moves and habit.choices and idle_passes < 2:
            choices = habit.choices(game, masked(game, position))
            shunned = {choice.bad if keeps else choice.good for choice in choices}
            moves = [move for move in moves if move not in shunned]
        plan: Plan | None = None
        if moves:
            plan = (max(moves, key=functools.partial(greed, position)),)
        elif idle_passes < 3 and not game.draw_problem(position):
            plan = (DRAW,)
        elif keeps and habit.goal:
            plan = line_to_turn(game, masked(game, position))
        elif idle_passes < 2:  # the stock has run out, and there is nothing left to wait for
            idle_passes = 2
            continue
        if not plan:
            return False
        position = game.after(position, plan)
        idle_passes = idle_passes + (not position.piles[WASTE]) if plan == (DRAW,) else 0
    return True


def line_to_turn(game: Game, seen: Position) -> Plan | None:
    goal = turning_goal(game, seen)
    return run_to_end(short_line(game, seen, goal)) if goal else None


def brisk_patience(game: Game, seen: Position) -> list[Plan]:
    """Patience's teacher with a very short search, and no look at the cards that may turn."""
    assert isinstance(game, Patience)
    table, root = read_table(game, seen)
    if table.all_seen or table.in_free_pass or safe_ways(game, seen, table, root):
        return run_to_end(plan_patience(game, seen))
    lines = run_to_end(ranked_lines(table, root, BRISK_EFFORT))[:1]
    return [plan_to(game, seen, end.node) + (() if end.base else (DRAW,)) for _, end in lines]


def brisk_spider(game: Game, seen: Position, work: int = BRISK_WORK) -> list[Plan]:
    """Spider's teacher with a very short search."""
    return run_to_end(plan_with_weights(game, seen, tuned_weights(suit_count(game)), work))


def break_in_patience(
    game: Game, habit: Habit, seen: Position, plans: list[Plan]
) -> Iterator[Plan]:
    """What one who breaks a habit plays in place of the best plan."""
    best = plans[0]
    if habit.choices:  # the plan as far as a choice, and then the bad move
        for step, before in enumerate(positions_along(game, seen, best[:-1])):
            for choice in habit.choices(game, before):
                if choice.bad != best[step]:
                    yield (*best[:step], choice.bad)
    elif game.rules["redeals"] != "unlimited":  # it draws past a turn that needs a second move
        if len(best) - best.count(DRAW) > 1 and best[-1] != DRAW and not game.draw_problem(seen):
            yield (DRAW,)
    elif len(best) - best.count(DRAW) > 2:  # it does not see so far, and plays greedily
        yield greedy_plan(game, seen)


def break_in_spider(game: Game, habit: Habit, seen: Position, plans: list[Plan]) -> Iterator[Plan]:
    """What one who breaks a habit might play in place of the best of these plans."""
    best, dealing = plans[0], [] if game.draw_problem(seen) else [(DRAW,)]
    goal = habit.goal(game, seen) if habit.goal else None
    if habit.choices:  # the same plan, with a card on the wrong side of a choice
        for step, before in enumerate(positions_along(game, seen, best[:-1])):
            bads = [
                choice.bad for choice in habit.choices(game, before) if choice.good == best[step]
            ]
            spoilt = [(*best[:step], bad, *best[step + 1 :]) for bad in bads]
            yield from (plan for plan in spoilt if game.play_through(seen, list(plan)))
    elif goal and not any(goal.is_reached(game.apply(seen, one)) for one in game.card_moves(seen)):
        for plan in (*plans, *dealing):  # the next best that passes up the goal
            if not any(map(goal.is_reached, positions_along(game, seen, plan))):
                yield plan
    elif not habit.goal and best[-1] == DRAW:  # it joins nothing up before a deal
        yield from dealing
    elif not habit.goal and () in game.tableau_piles(seen):  # or before it fills an empty pile
        yield from filter(None, [line_to_turn(game, seen)])


PLANNERS = {
    "patience": (brisk_patience, break_in_patience),
    "spider": (brisk_spider, break_in_spider),
}


@functools.cache
def planned_game(game: Game, planner: Planner, broken: Habit | None, deal: int) -> bool:
    """Whether a player who plans a little wins. It may break one habit, half of the time."""
    position, chance = game.deal(deal), random.Random(deal)
    _, breaker = PLANNERS[game.name]
    for _ in range(MAX_PLANS):
        seen = masked(game, position)
        plans = planner(game, seen)
        plan = plans[0] if plans else ()
        if plan and broken and chance.random() < LAPSES:
            plan = next(breaker(game, broken, seen, plans), plan)
        if not plan:
            break
        position = game.after(position, plan)
    return game.won(position)


def planning_trial(game: Game, habit: Habit, keeps: bool, deal: int) -> bool:
    planner, _ = PLANNERS[game.name]
    return planned_game(game, planner, None if keeps else habit, deal)


def deeper_spider(game: Game, seen: Position) -> list[Plan]:
    return brisk_spider(game, seen, DEEPER_WORK)


def deeper_trial(game: Game, habit: Habit, keeps: bool, deal: int) -> bool:
    return planned_game(game, deeper_spider, None if keeps else habit, deal)


def both_ways(trial: Trial, game: Game, habits: tuple[Habit, ...], deal: int) -> list[list[bool]]:
    return [[trial(game, habit, keeps, deal) for keeps in (True, False)] for habit in habits]


def worth_row(trial: Trial, game: Game, habits: tuple[Habit, ...], count: int) -> list[str]:
    """The paired difference in wins for each habit, in games in 100, with its 95% interval."""
    deals = range(FIRST_DEAL, FIRST_DEAL + count)
    by_deal = for_each_deal(functools.partial(both_ways, trial, game, habits), deals)
    cells = {}
    for habit, results in zip(habits, zip(*by_deal)):
        gains = [100 * (kept - broken) for kept, broken in results]
        cells[habit.name] = f"{mean(gains):.1f}±{1.96 * stdev(gains) / math.sqrt(count):.1f}"
    player = trial.__name__.removesuffix("_trial")
    return [title_of(game), f"{player} ({count:,})", *(cells.get(name, "-") for name in NAMES)]


def worth(bench: Bench) -> Table:
    table = [["Rules", "Player (deals)", *(f"`{name}`" for name in NAMES)]]
    for game in (Patience({}), Patience({"draw": 3}), Patience({"draw": 3, "scoring": "vegas"})):
        table.append(worth_row(planning_trial, game, PATIENCE_TRIED, bench.deals))
        table.append(worth_row(greedy_trial, game, PATIENCE_TRIED, bench.deals))
    for suits in (1, 2, 4):
        table.append(worth_row(planning_trial, Spider({"suits": suits}), SPIDER_TRIED, bench.deals))
    doubtful = tuple(habit for habit in SPIDER_TRIED if habit.name in ("suit", "match"))
    return [*table, worth_row(deeper_trial, Spider({"suits": 4}), doubtful, bench.deals)]
