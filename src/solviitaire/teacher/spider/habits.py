"""The habits of a good Spider player."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from functools import partial

from solviitaire.base.cards import RANKS, SUIT_WORDS, SUITS, card_glyph, make_card
from solviitaire.games.game import Game
from solviitaire.games.table import Position
from solviitaire.teacher.habits import aim_test, fork_test, moved_name
from solviitaire.teacher.method import Aim, Fork, Habit
from solviitaire.teacher.reach import emptying_aim, turning_aim


def gathering_aim(game: Game, seen: Position) -> Aim | None:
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
    return Aim("suit", words, lambda position: bool(position.piles[free_home]))


def matching_forks(game: Game, seen: Position) -> Iterator[Fork]:
    """The same cards can go on their own suit, or on another."""
    moves = [move for move in game.card_moves(seen) if seen.piles[move.target]]
    for good, bad in itertools.permutations(moves, 2):
        if (good.source, good.size) != (bad.source, bad.size):
            continue
        card = seen.piles[good.source][-good.size]
        own, other = seen.piles[good.target][-1], seen.piles[bad.target][-1]
        if game.follows(own, card) and other != own:
            reason = (
                f"{moved_name(seen, bad)} cannot move with {card_glyph(other)}, "
                f"and {card_glyph(own)} was free in {game.places[good.target].title}."
            )
            yield Fork(good, bad, reason)


SPIDER_HABITS = (
    Habit(
        "turn",
        "Turn every card that you can before you deal.",
        "Dealt with a card to turn",
        "deal",
        partial(aim_test, turning_aim),
        aim=turning_aim,
    ),
    Habit(
        "suit",
        "When a whole suit is in view, gather it.",
        "Left a suit ungathered",
        "chance",
        partial(aim_test, gathering_aim),
        aim=gathering_aim,
    ),
    Habit(
        "empty",
        "Empty a pile when you can.",
        "Missed an empty pile",
        "chance",
        partial(aim_test, emptying_aim),
        aim=emptying_aim,
    ),
    Habit(
        "match",
        "Build on the same suit when you can.",
        "Built on the wrong suit",
        "choice",
        partial(fork_test, matching_forks),
        forks=matching_forks,
    ),
)


def spider_habits(game: Game) -> tuple[Habit, ...]:
    """The habits that are worth having under these rules."""
    return SPIDER_HABITS
