"""The habits of a good Spider player."""

from __future__ import annotations

import itertools
from collections.abc import Generator, Iterator
from functools import partial

from solviitaire.base.cards import RANKS, SUIT_WORDS, SUITS, card_glyph, make_card
from solviitaire.games.autoplay import best_first
from solviitaire.games.game import Game
from solviitaire.games.table import DRAW, Position
from solviitaire.teacher.habits import (
    aim_test,
    fork_test,
    known_end,
    last_miss,
    moved_name,
    positions_along,
    short_line,
    worthwhile,
)
from solviitaire.teacher.mask import fair_part, shows_unseen
from solviitaire.teacher.method import Aim, Fork, Habit, Occasion, Plan, Testing
from solviitaire.teacher.reach import count_gaps, count_hidden, emptying_aim, turning_aim
from solviitaire.teacher.spider.planning import suit_count

# By the number of suits. `dev.py bench worth` measures these.
SPIDER_WORTHS = {
    1: {"suit": 1, "turn": 1, "empty": 1, "join": 1},
    2: {"suit": 6, "turn": 28, "empty": 13, "join": 14},
    4: {"suit": 1, "turn": 1, "empty": 1, "join": 1, "match": 1},
}


def polished_line(game: Game, seen: Position, aim: Aim, work: int) -> Generator[None, None, Plan]:
    """A short line to an aim, with each card on the best place that serves as well."""
    line = yield from short_line(game, seen, aim, work)
    seen = known_end(seen)
    for step, move in enumerate(line):
        before = game.after(seen, line[:step])
        for other in best_first(game, before, game.card_moves(before)):
            tried = (*line[:step], other, *line[step + 1 :])
            if (other.source, other.size) == (move.source, move.size):
                end = game.play_through(seen, list(tried))
                if end and aim.is_reached(end) and fair_part(game, seen, tried) == tried:
                    line = tried
                    break
    return line


# Many positions are searched before a deal, and few for what is tested at every move.
LONG_LOOK, GLANCE = partial(polished_line, work=1000), partial(polished_line, work=150)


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
                f"and {card_glyph(own)} is free in {game.places[good.target].title}."
            )
            yield Fork(good, bad, reason)


def dealing_test(game: Game, seen: Position, moves: Plan) -> Testing:
    """Each deal is an occasion, and so is a move that gives up the last way to turn a card."""
    aim = turning_aim(game, seen)
    if not aim or aim.is_reached(game.after(seen, moves)):
        return []
    misses = yield from aim_test(turning_aim, game, seen, moves, LONG_LOOK)
    return misses or ([Occasion(len(moves) - 1)] if DRAW in moves else [])


def emptying_test(game: Game, seen: Position, moves: Plan) -> Testing:
    """A pile that has been emptied and filled for nothing can still be lost by a later move."""
    positions = positions_along(game, seen, moves)
    gaps = [count_gaps(game, position) for position in positions]
    filled = max((step + 1 for step, count in enumerate(gaps) if count > gaps[-1]), default=0)
    if filled and count_hidden(game, positions[-1]) == count_hidden(game, seen):
        for step, line, reason in (
            yield from aim_test(emptying_aim, game, positions[filled], moves[filled:], GLANCE)
        ):
            if moves[filled + step] != DRAW:
                return [Occasion(filled + step, line, reason)]
    return (yield from aim_test(emptying_aim, game, seen, moves, GLANCE))


def count_joins(game: Game, position: Position) -> int:
    """How many cards lie on the next higher of their suit, or have left in a whole one."""
    pairs = [pair for pile in game.tableau_piles(position) for pair in zip(pile, pile[1:])]
    finished = sum(len(position.piles[home]) for home in game.foundations)
    return finished + sum(card > 0 and below == card + 1 for below, card in pairs)


def joining_test(game: Game, seen: Position, moves: Plan) -> Testing:
    """A deal ends the chance to join cards, and so does a turn that takes the last empty pile."""
    *earlier, end = positions_along(game, seen, moves)
    if not shows_unseen(end):
        return []
    gaps = max(count_gaps(game, position) for position in earlier)
    if moves[-1] == DRAW:
        end, gaps = earlier[-1], 0
    elif count_gaps(game, end) or not gaps:
        return []
    joins = count_joins(game, end)

    def is_tidier(position: Position) -> bool:
        return count_gaps(game, position) == min(gaps, 1) and count_joins(game, position) > joins

    misses = yield from last_miss(game, seen, moves, Aim("join", "join a suit", is_tidier), GLANCE)
    # A join that needed no empty pile can wait until the new card has been seen.
    if misses and not (gaps and game.play_through(known_end(end), list(misses[0].better))):
        return misses
    return [Occasion(len(moves) - 1)]


def matching_test(game: Game, seen: Position, moves: Plan) -> Testing:
    """A card on the wrong suit is no miss if it moved on, or another card took the right one."""
    occasions = yield from fork_test(matching_forks, game, seen, moves)
    return [one for one in occasions if not one.better or not was_needed(one, moves)]


def was_needed(miss: Occasion, moves: Plan) -> bool:
    good, bad = miss.better[0], moves[miss.step]
    later = moves[miss.step + 1 :]
    return any(good.target in move[:2] or move.source == bad.target for move in later)


SPIDER_HABITS = (
    Habit(
        "suit",
        "When a whole suit is in view, gather it.",
        "Left a suit ungathered",
        "chance",
        partial(aim_test, gathering_aim, search=GLANCE),
        aim=gathering_aim,
    ),
    Habit(
        "turn",
        "Turn every card that you can before you deal.",
        "Dealt with a card to turn",
        "deal",
        dealing_test,
        aim=turning_aim,
    ),
    Habit(
        "empty",
        "Empty a pile whenever you can.",
        "Passed up an empty pile",
        "chance",
        emptying_test,
        aim=emptying_aim,
    ),
    Habit(
        "join",
        "Join up your suits before you deal, or fill your last empty pile.",
        "Left a suit unjoined",
        "chance",
        joining_test,
    ),
    Habit(
        "match",
        "Build on the same suit when you can.",
        "Built on the wrong suit",
        "choice",
        matching_test,
        forks=matching_forks,
    ),
)


def spider_habits(game: Game) -> tuple[Habit, ...]:
    """The habits that are worth having under these rules."""
    return worthwhile(SPIDER_HABITS, SPIDER_WORTHS[suit_count(game)])
