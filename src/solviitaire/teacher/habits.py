"""A habit, and its two usual tests: whether a goal in reach was taken, and how choices fell."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

from solviitaire.base.tasks import Job
from solviitaire.games.game import Game
from solviitaire.games.table import DRAW, Move, Position
from solviitaire.teacher.achievements import AchievementKind, gains_over
from solviitaire.teacher.goals import Goal, GoalMaker
from solviitaire.teacher.mask import with_new_card_hidden
from solviitaire.teacher.plans import Plan
from solviitaire.teacher.reach import shortest_line
from solviitaire.teacher.tracing import TracedLine, positions_along

HABIT_POSITIONS = 400  # for each search: a whole game's moves are tested, and a player sees fewer
MOVES_TESTED = 8  # of a stretch, from its end

GoalSearch = Callable[[Game, Position, Goal], Job[Plan]]


class Choice(NamedTuple):
    """Two moves from one position, of which one keeps a habit and the other breaks it."""

    good: Move
    bad: Move
    reason: str = ""  # what is wrong with the bad one, if a lesson or the review needs to say


class Occasion(NamedTuple):
    """A moment in a stretch at which a habit could be kept."""

    step: int  # how many of the stretch's moves came before it
    better: Plan = ()  # if it was missed, a short line from there that keeps it
    is_counted: bool = True  # it is one of the things that the habit's `noun` names


OccasionSearch = Job[list[Occasion]]
ChoiceFinder = Callable[[Game, Position], Iterator[Choice]]


class Habit(NamedTuple):
    """A rule of good play that can be tested on the cards in view."""

    name: str  # one word, which is saved with games
    sentence: str
    lapse: str  # what missing it is called, such as "Dealt with a card to turn"
    noun: str  # what an occasion of it is called, such as "deal"
    test: Callable[[Game, Position, Plan], OccasionSearch]  # of a masked position and a stretch
    # It is either a goal to take when it is in reach, or a way to choose between moves.
    goal: GoalMaker | None = None
    choices: ChoiceFinder | None = None
    worth: int = 0  # how many more games in 100 a player wins by keeping it


def worthwhile(habits: tuple[Habit, ...], worths: dict[str, int]) -> tuple[Habit, ...]:
    """The habits that have shown a worth, each with that."""
    return tuple(one._replace(worth=worths[one.name]) for one in habits if one.name in worths)


def short_line(game: Game, seen: Position, goal: Goal, work: int = HABIT_POSITIONS) -> Job[Plan]:
    """A line to a goal that a player could be expected to see, or else no moves."""
    return (yield from shortest_line(game, with_new_card_hidden(seen), goal, work=work)) or ()


def goal_test(
    goal_of: GoalMaker,
    game: Game,
    seen: Position,
    moves: Plan,
    search: GoalSearch = short_line,
) -> OccasionSearch:
    """A goal is kept if the stretch reaches it, and missed if the stretch lets it go."""
    goal = goal_of(game, seen)
    if not goal or not moves:
        return []
    positions = positions_along(game, seen, moves)
    for step, after in enumerate(positions[1:]):
        if goal.is_reached(after):
            return [Occasion(step)]
    has_dealt = moves[-1] == DRAW and not game.places_of("waste")  # on top of every pile
    if not has_dealt and (yield from search(game, positions[-1], goal)):
        return []
    return (yield from last_miss(game, seen, moves, goal, search))


def last_miss(
    game: Game,
    seen: Position,
    moves: Plan,
    goal: Goal,
    search: GoalSearch = short_line,
    tested: int = MOVES_TESTED,
) -> OccasionSearch:
    """Of a stretch's last few moves, the latest before which a short line led to a goal."""
    positions = positions_along(game, seen, moves)
    for step in reversed(range(len(moves))[-tested:]):
        before = positions[step]
        line = yield from search(game, before, goal)
        if line:
            played, better = TracedLine(game, before, moves[step:]), TracedLine(game, before, line)
            if gains_over(played, better, AchievementKind.JOIN_CARDS):
                return [Occasion(step, line)]
    return []


def choice_test(choices: ChoiceFinder, game: Game, seen: Position, moves: Plan) -> OccasionSearch:
    """A habit is kept by a choice's good move, and missed by its bad one."""
    occasions = []
    for step, (before, move) in enumerate(zip(positions_along(game, seen, moves), moves)):
        yield
        offered = list(choices(game, before))
        better = tuple(choice.good for choice in offered if choice.bad == move)
        if better or any(choice.good == move for choice in offered):
            occasions.append(Occasion(step, better[:1]))
    return occasions
