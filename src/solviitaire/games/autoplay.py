"""Moves that the program chooses for the player, with little or no search."""

from __future__ import annotations

import functools
import heapq
import itertools
from collections.abc import Generator, Iterator, Sequence

from solviitaire.base.cards import card_glyph
from solviitaire.base.errors import IllegalMove
from solviitaire.games.game import Game
from solviitaire.games.table import Move, Position

FINISH_LOOKS = 60  # positions


def worthwhile_moves(game: Game, position: Position) -> list[Move]:
    """The card moves, best first, less those that only shift a whole pile to an empty place."""
    game.check_open(position)
    piles = position.piles
    moves = [
        move
        for move in game.card_moves(position)
        if piles[move.target]
        or not (move.source in game.tableau and move.target in game.tableau)
        or move.size < len(piles[move.source])
    ]
    return sorted(moves, key=lambda move: game.merit(position, move), reverse=True)


def best_move(
    game: Game, position: Position, sources: Sequence[int], size: int | None, runs: bool = False
) -> Move:
    """The best move from these places, of `size` cards if that is given.

    With `runs`, a move that takes a series will do if no single move puts the cards on a card.
    """
    moves = [
        move
        for move in worthwhile_moves(game, position)
        if move.source in sources and size in (None, move.size)
    ]
    if runs and not any(position.piles[move.target] for move in moves):
        series = game.run_moves(position, sources[0], size)
        moves[:0] = sorted(series, key=lambda move: game.merit(position, move), reverse=True)
    if moves:
        return moves[0]
    if len(sources) > 1:
        raise IllegalMove(f"no card of {game.places[sources[0]].title}s has a move")
    is_run = runs and size and size <= game.run_length(position, sources[0])
    most = game.check_lift(position, sources[0], None if is_run else size)
    raise IllegalMove(
        f"{card_glyph(position.piles[sources[0]][-(size or most)])} has nowhere to go"
    )


def best_pull(game: Game, position: Position, target: int) -> Move:
    """The best move to this place."""
    for move in worthwhile_moves(game, position):
        if game.places[move.target].key == game.places[target].key:
            return move
    raise IllegalMove(f"no card can go to {game.places[target].title}")


def finishing_moves(game: Game, position: Position) -> list[Move]:
    """A trial run: the moves with which tidying up wins, or none if it gets stuck."""
    moves = []
    seen = set()
    while position.piles not in seen:
        seen.add(position.piles)
        move = game.finishing_move(position)
        if move is None:
            break
        moves.append(move)
        position = game.apply(position, move)
    return moves if game.won(position) else []


def find_finish(game: Game, position: Position) -> Generator[None, None, list[Move]]:
    """The moves that win once no real decision is left, or else none.

    That is when tidying up wins, or when every card is in view and a very short search does.
    """
    moves = finishing_moves(game, position)
    if moves or any(pile and pile[0] < 0 for pile in position.piles):
        return moves
    order, seen = itertools.count(), {game.signature(position)}
    queue: list[tuple[list[int], int, Position, list[Move]]] = [([], 0, position, [])]
    for _ in range(FINISH_LOOKS):
        _, _, here, line = heapq.heappop(queue)
        for step, after in game.successors(here):
            if game.won(after):
                return line + step
            if game.signature(after) not in seen:
                seen.add(game.signature(after))
                worst_first = [-figure for figure in game.progress(after)]
                heapq.heappush(queue, (worst_first, next(order), after, line + step))
                yield
        if not queue:
            break
    return []


def safe_moves(game: Game, position: Position) -> Iterator[Move]:
    move = game.safe_move(position)
    while move:
        yield move
        position = game.apply(position, move)
        move = game.safe_move(position)


def auto_moves(game: Game, position: Position) -> list[Move]:
    """The safe moves, and the rest of the game too if a trial run wins it."""
    game.check_open(position)
    moves = list(safe_moves(game, position))
    after = functools.reduce(game.apply, moves, position)
    rest = finishing_moves(game, after)
    return moves + rest if rest else finishing_moves(game, position) or moves
