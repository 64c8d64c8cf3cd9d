"""Moves a run that cannot go in one piece, by parking its parts on empty piles and spare cards.

The run's cards are numbered from 0, the highest. The search knows only those numbers; its steps
are then turned into moves between real piles.
"""

from __future__ import annotations

import collections
import functools
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from solviitaire.base.cards import SUIT_LENGTH, Pile, rank_of
from solviitaire.base.errors import IllegalMove
from solviitaire.base.text import plural
from solviitaire.games.game import Game
from solviitaire.games.table import DRAW, Move, Position, fitting_size

SHORTEST_SERIES = 3  # moves: park a part of a run, move the rest, and put the part back


class RunPuzzle(NamedTuple):
    """All that bears on how a run can be moved."""

    size: int
    breaks: frozenset[int]  # the cards that do not move together with the one beneath
    spares: frozenset[int]  # those that some other pile would take
    uncovered: frozenset[int]  # the one that the source would take, once the run has left it
    empties: int  # an empty target is one of them
    to_empty: bool
    frees_source: bool


class RunStage(NamedTuple):
    """The run in pieces. Each but the first begins with a card that is parked."""

    on_spares: frozenset[int] = frozenset()
    on_empties: frozenset[int] = frozenset()
    arrived: bool = False  # the first piece is on the target


class RunStep(NamedTuple):
    """One move, of the cards from `first` up to but not including `end`."""

    first: int
    end: int
    onto: Literal["run", "spare", "empty", "target"]  # "run" is back on the card before `first`


def empties_left(puzzle: RunPuzzle, stage: RunStage) -> int:
    """How many piles are empty at a stage."""
    count = puzzle.empties - len(stage.on_empties)
    if stage.arrived and puzzle.frees_source:
        count += 1
    if stage.arrived and puzzle.to_empty:
        count -= 1
    return count


def liftable_parts(puzzle: RunPuzzle, stage: RunStage) -> Iterator[tuple[int, int]]:
    """The first card and the end of each part of the run that one move could pick up."""
    starts = [0, *sorted(stage.on_spares | stage.on_empties)]
    ends = [*starts[1:], puzzle.size]
    for start, end in zip(starts, ends):
        for card in reversed(range(start, end)):
            yield card, end
            if card in puzzle.breaks:
                break


def steps_from(puzzle: RunPuzzle, stage: RunStage) -> Iterator[tuple[RunStep, RunStage]]:
    """Each step that is worth trying at a stage, with the stage that it leads to."""
    on_spares, on_empties, arrived = stage
    has_empty = empties_left(puzzle, stage) > 0
    spares = puzzle.spares | puzzle.uncovered if arrived else puzzle.spares
    for card, end in liftable_parts(puzzle, stage):
        if card == 0:  # the head of the run goes only to the target, and only once
            if not arrived and (has_empty or not puzzle.to_empty):
                yield RunStep(card, end, "target"), RunStage(on_spares, on_empties, arrived=True)
        elif card in on_spares:
            yield RunStep(card, end, "run"), RunStage(on_spares - {card}, on_empties, arrived)
        elif card in on_empties:
            yield RunStep(card, end, "run"), RunStage(on_spares, on_empties - {card}, arrived)
        elif card in spares:
            yield RunStep(card, end, "spare"), RunStage(on_spares | {card}, on_empties, arrived)
        elif has_empty and card in puzzle.breaks:  # splitting one suit onto an empty gains nothing
            yield RunStep(card, end, "empty"), RunStage(on_spares, on_empties | {card}, arrived)


@functools.lru_cache(maxsize=64)  # each frame of a drag asks again
def shortest_steps(puzzle: RunPuzzle) -> tuple[RunStep, ...] | None:
    """The fewest steps that move the run, by a breadth-first search, or None if none do."""
    goal = RunStage(arrived=True)
    ways: dict[RunStage, tuple[RunStep, ...]] = {RunStage(): ()}
    queue = collections.deque(ways)
    while queue:
        stage = queue.popleft()
        if stage == goal:
            return ways[stage]
        for step, after in steps_from(puzzle, stage):
            if after not in ways:
                ways[after] = (*ways[stage], step)
                queue.append(after)
    return None


def empties_needed(puzzle: RunPuzzle) -> int:
    """The fewest empty piles with which the run can move, counting up from those that there are."""
    while shortest_steps(puzzle) is None:
        puzzle = puzzle._replace(empties=puzzle.empties + 1)
    return puzzle.empties


def takes_as_spare(game: Game, pile: Pile, cards: Pile) -> bool:
    """Whether cards can be parked on a pile.

    They cannot if they would finish a suit there, since they could not come back.
    """
    if not pile or pile[-1] < 0 or rank_of(pile[-1]) != rank_of(cards[0]) + 1:
        return False
    top = (pile + cards)[-SUIT_LENGTH:]
    if len(top) < SUIT_LENGTH or top[0] < 0:
        return True
    return not all(game.follows(below, card) for below, card in zip(top, top[1:]))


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
    """A run's move, as the search sees it."""
    pile = position.piles[move.source]
    beneath, run = pile[: -move.size], pile[-move.size :]
    cards = range(1, move.size)
    return RunPuzzle(
        size=move.size,
        breaks=frozenset(card for card in cards if not game.follows(run[card - 1], run[card])),
        spares=frozenset(spare_piles(game, position, move)),
        uncovered=frozenset(card for card in cards if takes_as_spare(game, beneath, run[card:])),
        empties=game.tableau_piles(position).count(()),
        to_empty=not position.piles[move.target],
        frees_source=not beneath,
    )


def supermove_series(game: Game, position: Position, move: Move) -> list[Move]:
    """The single moves that make up a checked move, which may be of a whole run."""
    if move == DRAW or move.size <= game.movable(position, move.source):
        return [move]
    puzzle = run_puzzle(game, position, move)
    spares = spare_piles(game, position, move)
    empties = [place for place in game.tableau if not position.piles[place]]
    place_of = [move.source for _ in range(move.size)]  # for each card of the run
    on_empties = set()  # the cards that are parked at the bottom of a pile
    moves = []
    for first, end, onto in shortest_steps(puzzle) or ():
        source = place_of[first]
        if onto == "empty":
            target = empties.pop(0)
            on_empties.add(first)
        elif onto == "spare":
            target = spares.get(first, move.source)  # or the card that the run has uncovered
        elif onto == "run":
            target = place_of[first - 1]
            if first in on_empties:
                on_empties.remove(first)
                empties.insert(0, source)
        else:
            target = empties.pop(0) if puzzle.to_empty else move.target
            if puzzle.frees_source:
                empties.append(move.source)
        moves.append(Move(source, target, end - first))
        for card in range(first, end):
            place_of[card] = target
    # One empty pile is as good as another, so the run may have ended on the wrong one.
    return with_places_swapped(moves, place_of[0], move.target)


def with_places_swapped(moves: list[Move], one: int, other: int) -> list[Move]:
    swap = {one: other, other: one}
    return [
        Move(swap.get(source, source), swap.get(target, target), size)
        for source, target, size in moves
    ]


def takes_series(game: Game, position: Position, source: int, size: int) -> bool:
    """Whether so many cards of a pile are a run, but one that cannot move in one piece."""
    return game.movable(position, source) < size <= game.run_length(position, source)


def check_supermove(
    game: Game, position: Position, source: int, target: int, size: int | None
) -> Move:
    """Like `Game.check_move`, but the cards may be a run that takes several moves."""
    game.check_lift(position, source)
    pile, onto = position.piles[source], position.piles[target]
    if source == target or target not in game.tableau:
        return game.check_move(position, source, target, size)
    if size is not None:
        run_size = size
    elif onto:
        run_size = fitting_size(pile, onto)
    else:
        run_size = game.run_length(position, source)
    if not takes_series(game, position, source, run_size):
        return game.check_move(position, source, target, size)
    move = game.check_target(position, Move(source, target, run_size))
    puzzle = run_puzzle(game, position, move)
    needed = empties_needed(puzzle)
    if needed > puzzle.empties:
        noun = "more empty pile" if puzzle.empties else "empty pile"
        lack = plural(needed - puzzle.empties, noun)
        raise IllegalMove("only cards of one suit move together", f"this run needs {lack}")
    return move


def supermoves_from(game: Game, position: Position, source: int, size: int | None) -> list[Move]:
    """The moves from a pile that take a series: of `size` cards, or else of any that fit a card."""
    if game.run_length(position, source) == game.movable(position, source):
        return []
    moves = []
    for target in game.tableau:
        onto = position.piles[target]
        run_size = fitting_size(position.piles[source], onto) if onto else size
        if run_size is None or size not in (None, run_size):
            continue
        if takes_series(game, position, source, run_size):
            moves.append(Move(source, target, run_size))
    return [move for move in moves if shortest_steps(run_puzzle(game, position, move))]


def first_supermove(
    game: Game, positions: list[Position], line: Sequence[Move]
) -> tuple[Move, int]:
    """The longest series with which a line starts, as one move; or else its first move."""
    before, source = positions[0], line[0].source
    for count in range(len(line), SHORTEST_SERIES - 1, -1):
        after = positions[count]
        size = len(before.piles[source]) - len(after.piles[source])
        if size <= game.movable(before, source) or DRAW in line[:count]:
            continue
        for move in supermoves_from(game, before, source, size):
            if game.after(before, supermove_series(game, before, move)).piles == after.piles:
                return move, count
    return line[0], 1
