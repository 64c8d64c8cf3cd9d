"""What each habit is worth: the planner keeps it, and then breaks it, on the same deals.

The planner is a game's teacher with a very short search. Another game needs only a row in PLANNERS.
"""

from __future__ import annotations

import functools
import itertools
import random
from collections.abc import Iterator

from bench.estimates import Estimate, estimate_of
from bench.players import MAX_PLANS, for_each_deal, greedy_plan
from solviitaire.base.tasks import run_to_end
from solviitaire.games.alternating import is_needless
from solviitaire.games.game import Game
from solviitaire.games.patience import FOUNDATION, Patience
from solviitaire.games.table import DRAW, Position, uncovers
from solviitaire.teacher.habits import Choice, Habit, choice_test, short_line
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
from solviitaire.teacher.tracing import positions_along

FIRST_WORTH_DEAL = 7_000_001
WORTH_DEALS = {"patience": 1000, "spider": 400}  # for each rule set
BRISK_WORK = 200  # for each of the Spider player's plans
BRISK_EFFORT = Effort(enough=30, most=300)  # and Patience's
LAPSES = 0.5  # the share of its decisions at which it breaks the habit, if it can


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
TRIED = {"patience": (*PATIENCE_HABITS, HOLDING), "spider": (*SPIDER_HABITS, MATCHING)}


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


def brisk_spider(game: Game, seen: Position) -> list[Plan]:
    """Spider's teacher with a very short search."""
    return run_to_end(plan_with_weights(game, seen, tuned_weights(suit_count(game)), BRISK_WORK))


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


def planner_wins(game: Game, broken: Habit | None, deal: int) -> bool:
    """Whether the planner wins. It may break one habit, half of the time."""
    position, chance = game.deal(deal), random.Random(deal)
    planner, breaker = PLANNERS[game.name]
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


def gains_on(game: Game, deal: int) -> list[int]:
    """For each habit, 100 if only keeping it wins the deal, and -100 if only breaking it does."""
    kept = planner_wins(game, None, deal)
    return [100 * (kept - planner_wins(game, habit, deal)) for habit in TRIED[game.name]]


def habit_worths(game: Game) -> dict[str, Estimate]:
    """How many more games in 100 the planner wins by keeping each habit."""
    deals = range(FIRST_WORTH_DEAL, FIRST_WORTH_DEAL + WORTH_DEALS[game.name])
    by_habit = zip(*for_each_deal(functools.partial(gains_on, game), deals))
    return {habit.name: estimate_of(gains) for habit, gains in zip(TRIED[game.name], by_habit)}


def worth_teaching(game: Game, worths: dict[str, Estimate]) -> dict[str, int]:
    """The worths that are clear of 0, as the game tells them."""
    taught = {name: round(one.mean) for name, one in worths.items() if one.mean > one.error}
    if isinstance(game, Patience) and game.redeals is not None:
        taught.pop("wait", None)  # the hints themselves then break it more often than not
    return {name: worth for name, worth in taught.items() if worth}
