"""The habits of a good Patience player."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from functools import partial

from solviitaire.base.cards import Card, count_face_down
from solviitaire.base.tasks import Job
from solviitaire.games.game import Game
from solviitaire.games.patience import FOUNDATION, STOCK, WASTE
from solviitaire.games.table import DRAW, Move, Position, first_card_moved, uncovers
from solviitaire.teacher.goals import Goal
from solviitaire.teacher.habits import (
    Choice,
    Habit,
    Occasion,
    OccasionSearch,
    choice_test,
    goal_test,
    last_miss,
    short_line,
)
from solviitaire.teacher.mask import UNSEEN, shows_unseen, with_new_card_hidden
from solviitaire.teacher.plans import Plan
from solviitaire.teacher.reach import known_draws, turning_goal
from solviitaire.teacher.tracing import moved_name, positions_along, turned_pile


def talon_of(position: Position) -> set[Card]:
    return set(map(abs, position.piles[STOCK] + position.piles[WASTE]))


def searching_test(game: Game, seen: Position, moves: Plan) -> OccasionSearch:
    """A turn is missed by a move that gives it up, or by a whole pass that plays nothing."""
    goal = turning_goal(game, seen)
    if not goal or is_first_look(game, seen):
        return []
    positions = positions_along(game, seen, moves)
    redeals = [
        step for step in range(len(moves)) if positions[step].passes < positions[step + 1].passes
    ]
    for first, second in zip(redeals, redeals[1:]):
        if positions[first].piles == positions[second].piles:
            return (yield from last_miss(game, seen, moves[: second + 1], goal, tested=1))
    return (yield from goal_test(turning_goal, game, seen, moves))


def is_first_look(game: Game, seen: Position) -> bool:
    """Whether the stock has unseen cards, and will come round again at will."""
    return UNSEEN in seen.piles[STOCK] and game.stock_left(seen)[1] is None


def looking_choices(game: Game, seen: Position) -> Iterator[Choice]:
    """The waste's card can go on the tableau before the whole stock has been seen."""
    if is_first_look(game, seen):
        for move in game.moves_from(seen, WASTE):
            if move.target < STOCK:
                yield Choice(DRAW, move)


def is_build(game: Game, seen: Position, move: Move) -> bool:
    """Whether a move puts a whole pile on another, or a card of a known stock on the tableau."""
    if move == DRAW or move.target >= STOCK or move.source >= FOUNDATION:
        return False
    if move.source == WASTE:
        return not is_first_look(game, seen)
    return move.size == len(seen.piles[move.source]) and bool(seen.piles[move.target])


def waiting_choices(game: Game, seen: Position) -> Iterator[Choice]:
    """A build can take up a place, and let no card turn at once."""
    for move in () if game.draw_problem(seen) else game.card_moves(seen):
        if is_build(game, seen, move):
            after = game.apply(seen, move)
            turns = (turn for turn in game.card_moves(after) if uncovers(after, turn))
            if not any(turn.target in move[:2] for turn in turns):
                harm = f"{moved_name(seen, move)} uses up a place in pile {move.target + 1}"
                yield Choice(DRAW, move, f"{harm}, and is not needed to turn a card.")


def waiting_test(game: Game, seen: Position, moves: Plan) -> OccasionSearch:
    """A build is a miss unless it has helped to turn a card."""
    positions = positions_along(game, seen, moves)
    end, turning = positions[-1], turning_goal(game, seen)
    builds = [step for step, move in enumerate(moves) if is_build(game, positions[step], move)]
    if not turning or not builds:
        return []
    if not shows_unseen(end):  # it is judged as if it went on to the nearest turn
        end = game.after(end, (yield from short_line(game, end, turning)))
    if not shows_unseen(end):
        return []
    occasions = []
    for step in builds:
        before, move = positions[step], moves[step]
        line: Plan = ()
        if any(choice.bad == move for choice in waiting_choices(game, before)):
            has_turned = turning.is_reached(end)
            line = (yield from thriftier_line(game, before, move, end)) if has_turned else (DRAW,)
        occasions.append(Occasion(step, line))
    return occasions


def thriftier_line(game: Game, before: Position, move: Move, end: Position) -> Job[Plan]:
    """A line that does as much as one from `before` to `end`, and leaves this move's card alone."""
    card, place = first_card_moved(before, move), turned_pile(game, end)
    kept = talon_of(end) | talon_of(before) & {card}

    def is_reached(position: Position) -> bool:
        has_stayed = move.source == WASTE or card in position.piles[move.source]
        return has_stayed and turned_pile(game, position) == place and kept <= talon_of(position)

    line = yield from short_line(game, before, Goal("turn", "turn the same card", is_reached))
    # In draw 3 a card is often taken so that the next pass brings up others.
    if line and cards_to_play(game, end) <= cards_to_play(game, game.after(before, line)):
        return line
    return ()


def cards_to_play(game: Game, end: Position) -> set[Card]:
    """In draw 3, the cards that drawing brings up and that have a move, at the end of a line."""
    end = with_new_card_hidden(end)
    stops = [end, *(after for _, after in known_draws(game, end))] if game.fan > 1 else []
    return {stop.piles[WASTE][-1] for stop in stops if game.moves_from(stop, WASTE)}


def deeper_piles(seen: Position, place: int) -> list[int]:
    """The piles that have more cards face down than this one."""
    depth = count_face_down(seen.piles[place])
    return [other for other in range(STOCK) if count_face_down(seen.piles[other]) > depth]


def deeper_goal(seen: Position, place: int) -> Goal:
    deeper = deeper_piles(seen, place)
    return Goal(
        "dig",
        f"turn a card in a pile with more face-down cards than pile {place + 1}",
        lambda after: any(-UNSEEN in after.piles[other] for other in deeper),
    )


def digging_choices(game: Game, seen: Position) -> Iterator[Choice]:
    """Two cards want the same place, and one of them would turn a deeper pile."""
    turns = [move for move in game.card_moves(seen) if move.source < STOCK and uncovers(seen, move)]
    for good, bad in itertools.permutations(turns, 2):
        if good.target == bad.target and good.source in deeper_piles(seen, bad.source):
            yield Choice(good, bad)


def digging_test(game: Game, seen: Position, moves: Plan) -> OccasionSearch:
    """A turn is a miss if it has used up the way to one in a deeper pile."""
    end = game.after(seen, moves)
    place, step = turned_pile(game, end), len(moves) - 1
    if place is None:
        return []
    goal = deeper_goal(seen, place)
    if deeper_piles(seen, place) and not (yield from short_line(game, end, goal)):
        return (yield from last_miss(game, seen, moves, goal, tested=1)) or [Occasion(step)]
    return [Occasion(step)]


PATIENCE_HABITS = (
    Habit(
        "turn",
        "Look for a way to turn a card before you build or draw.",
        "Passed up a card to turn",
        "chance",
        searching_test,
        goal=turning_goal,
    ),
    Habit(
        "look",
        "See the whole stock before you build with it.",
        "Built before seeing the stock",
        "choice",
        partial(choice_test, looking_choices),
        choices=looking_choices,
    ),
    Habit(
        "wait",
        "Build only when it helps to turn a card.",
        "Built for nothing",
        "build",
        waiting_test,
        choices=waiting_choices,
    ),
    Habit(
        "dig",
        "Dig where the most cards are face down.",
        "Gave up a deeper pile",
        "turn",
        digging_test,
        choices=digging_choices,
    ),
)
