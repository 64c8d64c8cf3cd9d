"""The habits of a good Patience player."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from functools import partial

from solviitaire.base.cards import child_phrase, count_face_down
from solviitaire.games.alternating import is_needless
from solviitaire.games.game import Game
from solviitaire.games.patience import FOUNDATION, STOCK, WASTE
from solviitaire.games.table import DRAW, Position, uncovers
from solviitaire.teacher.habits import aim_test, fork_test, moved_name
from solviitaire.teacher.method import Fork, Habit
from solviitaire.teacher.reach import turning_aim


def digging_forks(game: Game, seen: Position) -> Iterator[Fork]:
    """Two cards want the same place, and one has more face-down cards beneath it."""
    turns = [move for move in game.card_moves(seen) if move.source < STOCK and uncovers(seen, move)]
    for good, bad in itertools.permutations(turns, 2):
        deep, shallow = (count_face_down(seen.piles[move.source]) for move in (good, bad))
        if good.target == bad.target and deep > shallow:
            reason = (
                f"{moved_name(seen, good)} needed that place too, and it covers {deep} "
                f"face-down cards to {moved_name(seen, bad)}'s {shallow}."
            )
            yield Fork(good, bad, reason)


def waiting_forks(game: Game, seen: Position) -> Iterator[Fork]:
    """The waste's card can go on the tableau, where it lets no card turn."""
    if game.draw_problem(seen):
        return
    for move in game.card_moves(seen):
        if move.source == WASTE and move.target < STOCK:
            after = game.apply(seen, move)
            turns = (turn for turn in game.card_moves(after) if uncovers(after, turn))
            if not any(turn.target == move.target for turn in turns):
                yield Fork(DRAW, move, f"{moved_name(seen, move)} helped to turn no card.")


def holding_forks(game: Game, seen: Position) -> Iterator[Fork]:
    """A card that may yet be needed can go home, and turn no card by it."""
    if game.draw_problem(seen):
        return
    for move in game.card_moves(seen):
        card = seen.piles[move.source][-1]
        goes_home = move.target >= FOUNDATION and not uncovers(seen, move)
        if goes_home and not is_needless(card, seen.piles[FOUNDATION:]):
            reason = f"At home, {moved_name(seen, move)} cannot take {child_phrase(card)}."
            yield Fork(DRAW, move, reason)


PATIENCE_HABITS = (
    Habit(
        "turn",
        "Look for a way to turn a card before you go round again.",
        "Went round with a card to turn",
        "chance",
        partial(aim_test, turning_aim),
        aim=turning_aim,
    ),
    Habit(
        "dig",
        "Dig where the most cards are face down.",
        "Dug the shallower pile",
        "choice",
        partial(fork_test, digging_forks),
        forks=digging_forks,
    ),
    Habit(
        "wait",
        "Leave a card in the stock until it helps to turn one.",
        "Built for nothing",
        "choice",
        partial(fork_test, waiting_forks),
        forks=waiting_forks,
    ),
    Habit(
        "hold",
        "Send a card home only when it is safe, or turns a card.",
        "Sent a card home too soon",
        "choice",
        partial(fork_test, holding_forks),
        forks=holding_forks,
    ),
)


def patience_habits(game: Game) -> tuple[Habit, ...]:
    """The habits that are worth having under these rules."""
    return PATIENCE_HABITS
