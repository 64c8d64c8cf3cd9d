"""The habits of a good Patience player."""

from __future__ import annotations

import itertools
from collections.abc import Generator, Iterator
from functools import partial

from solviitaire.base.cards import Card, child_phrase, count_face_down
from solviitaire.base.text import plural
from solviitaire.games.alternating import is_needless
from solviitaire.games.game import Game
from solviitaire.games.patience import FOUNDATION, STOCK, WASTE
from solviitaire.games.table import DRAW, Move, Position, uncovers
from solviitaire.teacher.habits import (
    Forks,
    aim_test,
    fork_test,
    last_miss,
    moved_name,
    positions_along,
    short_line,
    worthwhile,
)
from solviitaire.teacher.mask import UNSEEN, shows_unseen
from solviitaire.teacher.method import Aim, Fork, Habit, Occasion, Plan, Testing
from solviitaire.teacher.reach import turning_aim

# `dev.py bench worth` measures these.
PATIENCE_WORTHS = {
    "draw 1": {"turn": 1, "look": 1, "wait": 1, "hold": 1, "dig": 1},
    "draw 3": {"turn": 11, "look": 6, "wait": 14, "hold": 2, "dig": 5},
    "few redeals": {"turn": 1, "dig": 1},
}


def turned_pile(end: Position) -> int | None:
    """The pile in which a card has just turned in a masked position, if one has."""
    return next((place for place in range(STOCK) if end.piles[place][-1:] == (-UNSEEN,)), None)


def talon_of(position: Position) -> set[Card]:
    return set(map(abs, position.piles[STOCK] + position.piles[WASTE]))


def searching_test(game: Game, seen: Position, moves: Plan) -> Testing:
    """A turn is missed by a move that gives it up, or by a whole pass that plays nothing."""
    aim = turning_aim(game, seen)
    if not aim or is_first_look(game, seen):
        return []
    positions = positions_along(game, seen, moves)
    redeals = [
        step for step in range(len(moves)) if positions[step].passes < positions[step + 1].passes
    ]
    for first, second in zip(redeals, redeals[1:]):
        if positions[first].piles == positions[second].piles:
            misses = yield from last_miss(game, positions[second], (DRAW,), aim)
            return [miss._replace(step=second) for miss in misses]
    return (yield from aim_test(turning_aim, game, seen, moves))


def is_first_look(game: Game, seen: Position) -> bool:
    """Whether the stock has unseen cards, and will come round again at will."""
    return UNSEEN in seen.piles[STOCK] and game.stock_left(seen)[1] is None


def looking_forks(game: Game, seen: Position) -> Iterator[Fork]:
    """The waste's card can go on the tableau before the whole stock has been seen."""
    if is_first_look(game, seen):
        unseen = plural(seen.piles[STOCK].count(UNSEEN), "card")
        for move in game.card_moves(seen):
            if move.source == WASTE and move.target < STOCK:
                place = f"a place in pile {move.target + 1}"
                reason = (
                    f"{moved_name(seen, move)} takes {place} with {unseen} of the stock unseen."
                )
                yield Fork(DRAW, move, reason)


def waiting_forks(game: Game, seen: Position) -> Iterator[Fork]:
    """The waste's card, or a whole pile, can take up a place and let no card turn at once."""
    for move in () if game.draw_problem(seen) else game.card_moves(seen):
        if move.source == WASTE:
            builds = not is_first_look(game, seen)
        else:
            builds = move.size == len(seen.piles[move.source]) and bool(seen.piles[move.target])
        if builds and move.source < FOUNDATION and move.target < STOCK:
            after = game.apply(seen, move)
            turns = (turn for turn in game.card_moves(after) if uncovers(after, turn))
            if not any(turn.target in move[:2] for turn in turns):
                place = f"a place in pile {move.target + 1}"
                reason = (
                    f"{moved_name(seen, move)} uses up {place}, and is not needed to turn a card."
                )
                yield Fork(DRAW, move, reason)


def holding_forks(game: Game, seen: Position) -> Iterator[Fork]:
    """A card that may yet be needed can go home, and turn no card by it."""
    for move in () if game.draw_problem(seen) else game.card_moves(seen):
        card = seen.piles[move.source][-1]
        goes_home = move.target >= FOUNDATION and not uncovers(seen, move)
        if goes_home and not is_needless(card, seen.piles[FOUNDATION:]):
            use = f"{child_phrase(card)} could still need it"
            yield Fork(DRAW, move, f"{moved_name(seen, move)} goes home while {use}.")


def thrift_test(forks: Forks, game: Game, seen: Position, moves: Plan) -> Testing:
    """A bad move at a fork is a miss unless it has helped to turn a card, or may be about to."""
    positions = positions_along(game, seen, moves)
    end, turning = positions[-1], turning_aim(game, seen)
    spent = [one for one in (yield from fork_test(forks, game, seen, moves)) if one.better]
    if not turning or not spent:
        return []
    if not turning.is_reached(end):
        is_mid_plan = not shows_unseen(end) and (yield from short_line(game, end, turning))
        return [] if is_mid_plan else spent
    judged = []
    for one in spent:
        line = yield from thriftier_line(game, positions[one.step], moves[one.step], end)
        judged.append(one._replace(better=line))
    return judged


def thriftier_line(
    game: Game, before: Position, move: Move, end: Position
) -> Generator[None, None, Plan]:
    """A line that does as much as one from `before` to `end`, and leaves this move's card alone."""
    card, place = before.piles[move.source][-move.size], turned_pile(end)
    kept = talon_of(end) | talon_of(before) & {card}

    def is_reached(position: Position) -> bool:
        has_stayed = move.source == WASTE or card in position.piles[move.source]
        return has_stayed and turned_pile(position) == place and kept <= talon_of(position)

    line = yield from short_line(game, before, Aim("turn", "turn the same card", is_reached))
    if not line:
        return ()
    # In draw 3 a card is often taken so that the next pass shows others.
    if (yield from turns_another(game, end)):
        return line if (yield from turns_another(game, game.after(before, line))) else ()
    return line


def turns_another(game: Game, end: Position) -> Generator[None, None, bool]:
    """Whether a card can be turned next, whatever the one that has just turned may be."""
    aim = Aim("turn", "turn a card", lambda position: turned_pile(position) is not None)
    return bool((yield from short_line(game, end, aim)))


def digging_forks(game: Game, seen: Position) -> Iterator[Fork]:
    """Two cards want the same place, and one has more face-down cards beneath it."""
    turns = [move for move in game.card_moves(seen) if move.source < STOCK and uncovers(seen, move)]
    for good, bad in itertools.permutations(turns, 2):
        deep, shallow = (count_face_down(seen.piles[move.source]) for move in (good, bad))
        if good.target == bad.target and deep > shallow:
            yield Fork(good, bad, f"Pile {good.source + 1} is deeper than pile {bad.source + 1}.")


def digging_test(game: Game, seen: Position, moves: Plan) -> Testing:
    """A turn is a miss if it has used up the way to one in a deeper pile."""
    place, step = turned_pile(game.after(seen, moves)), len(moves) - 1
    if place is None:
        return []
    depths = [count_face_down(pile) for pile in seen.piles[:STOCK]]

    def is_deeper(position: Position) -> bool:
        other = turned_pile(position)
        return other is not None and depths[other] > depths[place]

    aim = Aim("turn", "turn a card in a deeper pile", is_deeper)
    misses = []
    if depths[place] < max(depths):
        before = game.after(seen, moves[:step])
        misses = yield from aim_test(lambda game, seen: aim, game, before, moves[step:])
    return [miss._replace(step=step) for miss in misses] or [Occasion(step)]


PATIENCE_HABITS = (
    Habit(
        "turn",
        "Hunt for a way to turn a card before you draw on.",
        "Passed up a card to turn",
        "chance",
        searching_test,
        aim=turning_aim,
    ),
    Habit(
        "look",
        "See the whole stock before you build with it.",
        "Built before seeing the stock",
        "choice",
        partial(fork_test, looking_forks),
        forks=looking_forks,
    ),
    Habit(
        "wait",
        "Build only when it helps to turn a card.",
        "Built for nothing",
        "build",
        partial(thrift_test, waiting_forks),
        forks=waiting_forks,
    ),
    Habit(
        "hold",
        "Send a card home only when it is safe, or helps to turn a card.",
        "Sent a card home too soon",
        "risk",
        partial(thrift_test, holding_forks),
        forks=holding_forks,
    ),
    Habit(
        "dig",
        "Dig where the most cards are face down.",
        "Gave up a deeper pile",
        "turn",
        digging_test,
        forks=digging_forks,
    ),
)


def patience_habits(game: Game) -> tuple[Habit, ...]:
    """The habits that are worth having under these rules."""
    rules = f"draw {game.fan}" if game.rules["redeals"] == "unlimited" else "few redeals"
    return worthwhile(PATIENCE_HABITS, PATIENCE_WORTHS[rules])
