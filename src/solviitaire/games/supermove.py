"""Moves a run that cannot go in one piece, by parking its parts on empty piles and spare cards.

The run's cards are numbered from 0, the highest. A set of them is a bit mask.
"""

from __future__ import annotations

import collections
import functools
import itertools
from collections.abc import Iterator
from typing import Literal, NamedTuple

from solviitaire.base.cards import KING, Pile, card_glyph, rank_of
from solviitaire.base.errors import IllegalMove
from solviitaire.base.text import plural
from solviitaire.games.game import Game
from solviitaire.games.table import DRAW, Move, Position


class RunPuzzle(NamedTuple):
    """All that bears on how a run can be moved."""

    size: int
    breaks: int  # the cards that do not move together with the one beneath
    spares: int  # those that some other pile would take
    uncovered: int  # the one that the source would take, once the run has left it
    empties: int  # an empty target is one of them
    to_empty: bool
    frees_source: bool


class RunStage(NamedTuple):
    """The run in pieces. Each but the first begins with a card that is parked."""

    on_spares: int = 0
    on_empties: int = 0
    arrived: bool = False  # the first piece is on the target


class RunStep(NamedTuple):
    first: int
    end: int
    onto: Literal["run", "spare", "empty", "target"]


def steps_from(puzzle: RunPuzzle, stage: RunStage) -> Iterator[tuple[RunStep, RunStage]]:
    on_spares, on_empties, arrived = stage
    free = puzzle.empties - bin(on_empties).count("1")
    free += arrived * (puzzle.frees_source - puzzle.to_empty)
    spares = puzzle.spares | (puzzle.uncovered if arrived else 0)
    starts = [0, *(card for card in range(puzzle.size) if (on_spares | on_empties) >> card & 1)]
    for start, end in zip(starts, [*starts[1:], puzzle.size]):
        for card in reversed(range(start, end)):
            bit = 1 << card
            if card == 0:
                if not arrived and free >= puzzle.to_empty:
                    yield RunStep(0, end, "target"), RunStage(on_spares, on_empties, True)
            elif card == start:
                rejoined = RunStage(on_spares & ~bit, on_empties & ~bit, arrived)
                yield RunStep(card, end, "run"), rejoined
            elif spares & bit:
                yield RunStep(card, end, "spare"), RunStage(on_spares | bit, on_empties, arrived)
            elif free and puzzle.breaks & bit:  # splitting one suit onto an empty gains nothing
                yield RunStep(card, end, "empty"), RunStage(on_spares, on_empties | bit, arrived)
            if puzzle.breaks & bit:
                break


@functools.lru_cache(maxsize=64)  # each frame of a drag asks again
def shortest_steps(puzzle: RunPuzzle) -> tuple[RunStep, ...] | None:
    ways: dict[RunStage, tuple[RunStep, ...]] = {RunStage(): ()}
    queue = collections.deque(ways)
    while queue:
        stage = queue.popleft()
        if stage == RunStage(arrived=True):
            return ways[stage]
        for step, after in steps_from(puzzle, stage):
            if after not in ways:
                ways[after] = (*ways[stage], step)
                queue.append(after)
    return None


def takes_as_spare(game: Game, pile: Pile, cards: Pile) -> bool:
    """Not if they would finish a suit there, since they could not come back."""
    if not pile or pile[-1] < 0 or rank_of(pile[-1]) != rank_of(cards[0]) + 1:
        return False
    top = (pile + cards)[-KING:]
    return len(top) < KING or top[0] < 0 or not all(map(game.follows, top, top[1:]))


def spare_piles(game: Game, position: Position, move: Move) -> dict[int, int]:
    """For each card of the run that another pile would take, that pile."""
    run = position.piles[move.source][-move.size :]
    return {
        card: place
        for place in game.tableau
        for card in range(1, move.size)
        if place != move.source and takes_as_spare(game, position.piles[place], run[card:])
    }


def run_puzzle(game: Game, position: Position, move: Move) -> RunPuzzle:
    pile = position.piles[move.source]
    beneath, run = pile[: -move.size], pile[-move.size :]
    cards = range(1, move.size)
    return RunPuzzle(
        size=move.size,
        breaks=sum(1 << card for card in cards if not game.follows(run[card - 1], run[card])),
        spares=sum(1 << card for card in spare_piles(game, position, move)),
        uncovered=sum(1 << card for card in cards if takes_as_spare(game, beneath, run[card:])),
        empties=game.tableau_piles(position).count(()),
        to_empty=not position.piles[move.target],
        frees_source=not beneath,
    )


def can_move_run(game: Game, position: Position, move: Move) -> bool:
    return shortest_steps(run_puzzle(game, position, move)) is not None


def supermove_series(game: Game, position: Position, move: Move) -> list[Move]:
    """The single moves that make up a checked move, which may be of a whole run."""
    if move == DRAW or move.size <= game.movable(position, move.source):
        return [move]
    puzzle, spares = run_puzzle(game, position, move), spare_piles(game, position, move)
    free = [place for place in game.tableau if not position.piles[place]]
    where, parked, moves = [move.source] * move.size, {}, []
    for first, end, onto in shortest_steps(puzzle) or ():
        if onto == "empty" or (onto == "target" and puzzle.to_empty):
            target = parked[first] = free.pop(0)
        elif onto == "spare":
            target = spares.get(first, move.source)
        else:
            target = move.target if onto == "target" else where[first - 1]
        if onto == "run" and first in parked:
            free.insert(0, parked.pop(first))
        if onto == "target" and puzzle.frees_source:
            free.append(move.source)
        moves.append(Move(where[first], target, end - first))
        where[first:end] = [target] * (end - first)
    # One empty pile is as good as another, so the run may have ended on the wrong one.
    swap = {where[0]: move.target, move.target: where[0]}
    return [Move(swap.get(a, a), swap.get(b, b), size) for a, b, size in moves]


def check_supermove(
    game: Game, position: Position, source: int, target: int, size: int | None = None
) -> Move:
    """Like `Game.check_move`, but the cards may be a run that takes several moves."""
    most, longest = game.check_lift(position, source), game.run_length(position, source)
    pile, onto = position.piles[source], position.piles[target]
    if size is None and onto:
        fitting = rank_of(onto[-1]) - rank_of(pile[-1])
        size = fitting if most < fitting <= longest else None
    elif size is None and target in game.tableau:
        size = longest
    if size is None or not most < size <= longest or source == target or target not in game.tableau:
        return game.check_move(position, source, target, size)
    move = game.check_target(position, Move(source, target, size))
    puzzle = run_puzzle(game, position, move)
    counts = itertools.count(puzzle.empties)
    needed = next(count for count in counts if shortest_steps(puzzle._replace(empties=count)))
    if needed > puzzle.empties:
        have = {0: "is none", 1: "is 1"}.get(puzzle.empties, f"are {puzzle.empties}")
        cards = f"{card_glyph(pile[-size])} to {card_glyph(pile[-1])}"
        raise IllegalMove(f"{cards} needs {plural(needed, 'empty pile')}, and there {have}")
    return move


def supermoves_from(game: Game, position: Position, source: int, size: int | None) -> list[Move]:
    """The moves from there that take a series: of `size` cards, or else of whatever fits a card."""
    pile, most = position.piles[source], game.movable(position, source)
    moves = []
    for target in game.tableau if game.run_length(position, source) > most else ():
        onto = position.piles[target]
        fitting = rank_of(onto[-1]) - rank_of(pile[-1]) if onto else size or 0
        if most < fitting <= game.run_length(position, source) and size in (None, fitting):
            moves.append(Move(source, target, fitting))
    return [move for move in moves if can_move_run(game, position, move)]
