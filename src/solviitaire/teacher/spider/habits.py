"""The habits of a good Spider player."""

from __future__ import annotations

import itertools
from functools import partial

from solviitaire.base.cards import RANKS, SUIT_WORDS, SUITS, make_card
from solviitaire.base.tasks import Job
from solviitaire.games.autoplay import best_first
from solviitaire.games.game import Game
from solviitaire.games.table import DRAW, Position
from solviitaire.teacher.goals import Goal
from solviitaire.teacher.habits import (
    Habit,
    Occasion,
    OccasionSearch,
    goal_test,
    last_miss,
    short_line,
    worthwhile,
)
from solviitaire.teacher.mask import fair_part, shows_unseen, with_new_card_hidden
from solviitaire.teacher.plans import Plan
from solviitaire.teacher.reach import count_gaps, count_hidden, emptying_goal, turning_goal
from solviitaire.teacher.spider.planning import suit_count
from solviitaire.teacher.spider.worths import SPIDER_WORTHS
from solviitaire.teacher.tracing import positions_along


def polished_line(game: Game, seen: Position, goal: Goal, work: int) -> Job[Plan]:
    """A short line to a goal, with each card on the best place that serves as well."""
    line = yield from short_line(game, seen, goal, work)
    seen = with_new_card_hidden(seen)
    for step, move in enumerate(line):
        before = game.after(seen, line[:step])
        for other in best_first(game, before, game.card_moves(before)):
            tried = (*line[:step], other, *line[step + 1 :])
            if (other.source, other.size) == (move.source, move.size):
                end = game.play_through(seen, list(tried))
                if end and goal.is_reached(end) and fair_part(game, seen, tried) == tried:
                    line = tried
                    break
    return line


# Many positions are searched before a deal, and few for what is tested at every move.
LONG_LOOK, GLANCE = partial(polished_line, work=1000), partial(polished_line, work=150)


def gathering_goal(game: Game, seen: Position) -> Goal | None:
    """To finish a suit, if all the cards of one are face up."""
    in_view = set(itertools.chain(*game.tableau_piles(seen)))
    whole = [
        word
        for suit, word in zip(SUITS, SUIT_WORDS)
        if all(make_card(suit, rank) in in_view for rank in RANKS)
    ]
    if not whole:
        return None
    free_home = next(home for home in game.foundations if not seen.piles[home])
    words = f"gather the {whole[0]}" if len(whole) == 1 else "gather a whole suit"
    return Goal("suit", words, lambda position: bool(position.piles[free_home]))


def dealing_test(game: Game, seen: Position, moves: Plan) -> OccasionSearch:
    """Each deal is an occasion. A move that gives up the last way to turn a card is a miss too."""
    goal = turning_goal(game, seen)
    if not goal or goal.is_reached(game.after(seen, moves)):
        return []
    misses = yield from goal_test(turning_goal, game, seen, moves, LONG_LOOK)
    if DRAW not in moves:
        return [miss._replace(is_counted=False) for miss in misses]
    return misses or [Occasion(len(moves) - 1)]


def emptying_test(game: Game, seen: Position, moves: Plan) -> OccasionSearch:
    """A pile that has been emptied and filled for nothing can still be lost by a later move."""
    positions = positions_along(game, seen, moves)
    gaps = [count_gaps(game, position) for position in positions]
    filled = max((step + 1 for step, count in enumerate(gaps) if count > gaps[-1]), default=0)
    if filled and count_hidden(game, positions[-1]) == count_hidden(game, seen):
        for step, line, _ in (
            yield from goal_test(emptying_goal, game, positions[filled], moves[filled:], GLANCE)
        ):
            if moves[filled + step] != DRAW:
                return [Occasion(filled + step, line)]
    return (yield from goal_test(emptying_goal, game, seen, moves, GLANCE))


def count_joins(game: Game, position: Position) -> int:
    """How many cards lie on the next higher of their suit, or have left in a whole one."""
    pairs = [pair for pile in game.tableau_piles(position) for pair in zip(pile, pile[1:])]
    finished = sum(len(position.piles[home]) for home in game.foundations)
    return finished + sum(card > 0 and below == card + 1 for below, card in pairs)


def joining_test(game: Game, seen: Position, moves: Plan) -> OccasionSearch:
    """A deal ends the chance to join cards, and so does a turn that takes the last empty pile."""
    *earlier, end = positions_along(game, seen, moves)
    if not shows_unseen(end):
        return []
    had_gap = any(count_gaps(game, position) for position in earlier)
    if moves[-1] == DRAW:
        end, gaps_needed = earlier[-1], 0  # a deal needs every pile filled
    elif had_gap and not count_gaps(game, end):
        gaps_needed = 1  # for the turn to take
    else:
        return []
    joins = count_joins(game, end)

    def is_tidier(position: Position) -> bool:
        return count_gaps(game, position) == gaps_needed and count_joins(game, position) > joins

    misses = yield from last_miss(game, seen, moves, Goal("join", "join a suit", is_tidier), GLANCE)
    for step, line, _ in misses:
        if not gaps_needed:
            return misses
        # The join must leave the same turn to be made, and be lost once that has been.
        both = game.play_through(earlier[step], [*line, *moves[step:]])
        can_wait = game.play_through(with_new_card_hidden(end), list(line))
        if both and count_joins(game, both) > joins and not can_wait:
            return misses
    return [Occasion(len(moves) - 1)]


SPIDER_HABITS = (
    Habit(
        "suit",
        "When a whole suit is in view, gather it.",
        "Left a suit ungathered",
        "chance",
        partial(goal_test, gathering_goal, search=GLANCE),
        goal=gathering_goal,
    ),
    Habit(
        "turn",
        "Turn every card that you can before you deal.",
        "Dealt with a card to turn",
        "deal",
        dealing_test,
        goal=turning_goal,
    ),
    Habit(
        "empty",
        "Empty a pile whenever you can.",
        "Passed up an empty pile",
        "chance",
        emptying_test,
        goal=emptying_goal,
    ),
    Habit(
        "join",
        "Join up your suits before you deal or fill your last empty pile.",
        "Left a suit unjoined",
        "chance",
        joining_test,
    ),
)


def spider_habits(game: Game) -> tuple[Habit, ...]:
    """The habits that are worth having under these rules."""
    return worthwhile(SPIDER_HABITS, SPIDER_WORTHS[suit_count(game)])
