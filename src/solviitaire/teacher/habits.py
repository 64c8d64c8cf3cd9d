"""The two usual tests of a habit: whether an aim in reach was taken, and how choices were made."""

from __future__ import annotations

import itertools
from collections.abc import Callable

from solviitaire.base.cards import card_glyph
from solviitaire.base.tasks import Job
from solviitaire.games.game import Game
from solviitaire.games.table import DRAW, Move, Position
from solviitaire.teacher.goals import GoalKind, goals_of
from solviitaire.teacher.mask import masked_top
from solviitaire.teacher.method import Aim, AimMaker, Forks, Habit, Occasion, Plan, Testing
from solviitaire.teacher.reach import count_actions, known_draws, shortest_line
from solviitaire.teacher.routes import Route

HABIT_POSITIONS = 400  # for each search: a whole game's moves are tested, and a player sees fewer
MOVES_TESTED = 8  # of a stretch, from its end

Looking = Callable[[Game, Position, Aim], Job[Plan]]


def worthwhile(habits: tuple[Habit, ...], worths: dict[str, int]) -> tuple[Habit, ...]:
    """The habits that have shown a worth, each with that."""
    return tuple(one._replace(worth=worths[one.name]) for one in habits if one.name in worths)


def positions_along(game: Game, seen: Position, moves: Plan) -> list[Position]:
    """The position before each move, and after the last."""
    return list(itertools.accumulate(moves, game.apply, initial=seen))


def known_end(position: Position) -> Position:
    """A masked position with any card that has just turned face down again."""
    return position._replace(piles=tuple(map(masked_top, position.piles)))


def moved_name(position: Position, move: Move) -> str:
    """The name of the lowest card that a move takes."""
    return card_glyph(position.piles[move.source][-move.size])


def short_line(game: Game, seen: Position, aim: Aim, work: int = HABIT_POSITIONS) -> Job[Plan]:
    """A line to an aim that a player could be expected to see, or else no moves."""
    return (yield from shortest_line(game, known_end(seen), aim, work=work)).line or ()


def aim_test(
    aim_of: AimMaker,
    game: Game,
    seen: Position,
    moves: Plan,
    search: Looking = short_line,
) -> Testing:
    """An aim is kept if the stretch reaches it, and missed if the stretch lets it go."""
    aim = aim_of(game, seen)
    if not aim or not moves:
        return []
    positions = positions_along(game, seen, moves)
    for step, after in enumerate(positions[1:]):
        if aim.is_reached(after):
            return [Occasion(step)]
    has_dealt = moves[-1] == DRAW and not game.places_of("waste")  # on top of every pile
    if not has_dealt and (yield from search(game, positions[-1], aim)):
        return []
    return (yield from last_miss(game, seen, moves, aim, search))


def last_miss(
    game: Game, seen: Position, moves: Plan, aim: Aim, search: Looking = short_line
) -> Testing:
    """The last move of a stretch before which a short line led to an aim, if there is one."""
    positions = positions_along(game, seen, moves)
    for step in reversed(range(max(0, len(moves) - MOVES_TESTED), len(moves))):
        line = yield from search(game, positions[step], aim)
        if line:
            played, better = (Route(game, positions[step], one) for one in (moves[step:], line))
            gain = gain_words(played, better, GoalKind.JOIN_CARDS)
            if gain:
                return [Occasion(step, line, missed_words(better, moves[step], gain))]
    return []


def gain_words(played: Route, better: Route, least: GoalKind) -> str:
    """The best thing, of that kind at least, that one line achieves and the other does not."""
    done = goals_of(played)
    for goal in goals_of(better):
        if goal.kind <= least and goal not in done:
            if not goal.card:
                return goal.words
            # Two cards may look alike.
            source, on = better.game.places[goal.card.place], better.where(goal.card)
            return f"puts {goal.card.name} from {source.title} {on}"
    return ""


def missed_words(better: Route, move: Move, gain: str) -> str:
    """The reason against a move, given a better line and what that gains."""
    count = count_actions(tuple(better.moves))
    effort = f"a line of {count} moves" if count > 1 else "a single move"
    return f"{harm_words(better, move)}, though {effort} {gain}."


def harm_words(route: Route, move: Move) -> str:
    """What a move does in place of a line from the same position."""
    game = route.game
    if move == DRAW:
        return "You draw on" if game.places_of("waste") else "You deal"
    card = f"{moved_name(route.start, move)} from {game.places[move.source].title}"
    blocking = blocking_words(route, move)
    return f"{card} {blocking}" if blocking else f"You move {card}"


def blocking_words(route: Route, move: Move) -> str:
    """How a move gets in the way of a line from the same position, if it plainly does."""
    steps = [step for step in route.moves if step != DRAW]
    for step, card in zip(steps, route.moved if move.target in route.game.tableau else ()):
        other = f"{card.name} in {route.game.places[card.place].title}"
        if step.source == move.target:
            return f"covers {other}"
        if step.target == move.target:
            is_same = card.place == move.source and card.name == moved_name(route.start, move)
            return "" if is_same else f"takes the place that {other} needs"
    return regrouping_words(route, move)


def regrouping_words(route: Route, move: Move) -> str:
    """In draw 3, taking one card from the waste can hide another that the line takes."""
    game, waste = route.game, move.source
    taken = [card for card in route.moved if game.places[card.place].kind in ("stock", "waste")]
    if waste not in game.places_of("waste") or not taken:
        return ""
    after = game.apply(route.start, move)
    stops = [route.start, after, *(stop for _, stop in known_draws(game, after))]
    if any(stop.piles[waste][-1:] == (taken[0].card,) for stop in stops):
        return ""
    return f"stops the draws from bringing up {taken[0].name}"


def fork_test(forks: Forks, game: Game, seen: Position, moves: Plan) -> Testing:
    """A choice is kept by a fork's good move, and missed by its bad one."""
    occasions = []
    for step, (before, move) in enumerate(zip(positions_along(game, seen, moves), moves)):
        yield
        offered = list(forks(game, before))
        fork = next((fork for fork in offered if fork.bad == move), None)
        if fork:
            occasions.append(Occasion(step, (fork.good,), fork.reason))
        elif any(fork.good == move for fork in offered):
            occasions.append(Occasion(step))
    return occasions
