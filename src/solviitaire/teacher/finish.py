"""Finishes a game that is as good as won. Whether it is depends only on the cards seen."""

from __future__ import annotations

from solviitaire.base.cards import count_face_down
from solviitaire.base.tasks import Job
from solviitaire.games.game import Game
from solviitaire.games.table import Move, Position
from solviitaire.play.history import Play
from solviitaire.solvers.forward import short_search
from solviitaire.solvers.search import Solver
from solviitaire.solvers.thrift import thriftiest_win
from solviitaire.teacher.forecast import advised_moves
from solviitaire.teacher.mask import has_unseen, masked
from solviitaire.teacher.teacher import Teacher

FINISH_SEARCH_LIMIT = 800  # positions


def find_finish(game: Game, position: Position) -> Job[list[Move]]:
    """The moves that win once no real decision is left, or else none.

    That is when tidying up is sure to win, or in some games when every card is face up and a very
    short search wins.
    """
    if has_unseen(game, position) and not game.wins_in_any_order(position):
        return []
    moves = finishing_moves(game, position)
    if moves or not game.finish_may_rearrange or any(map(count_face_down, position.piles)):
        return moves
    return (yield from search_for_finish(game, position))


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


def search_for_finish(game: Game, start: Position) -> Job[list[Move]]:
    """A win from a very short search that follows the most progress first, or else no moves."""
    win = yield from short_search(
        start,
        steps_from=lambda position, _: game.successors(position),
        is_goal=game.won,
        cost=lambda position, _: [-figure for figure in game.progress(position)],
        key=game.signature,
        limit=FINISH_SEARCH_LIMIT,
    )
    return win or []


def best_finish(solver: Solver, teacher: Teacher, play: Play, moves: list[Move]) -> Job[list[Move]]:
    """The moves of a finish; or, if they pay for a needless redeal, a win that scores more."""
    game, position = play.game, play.position
    if not moves:
        return moves
    if has_unseen(game, position):  # the solver would go by the order of the stock
        line = yield from advised_to_the_end(game, teacher, position)
        line += finishing_moves(game, game.after(position, line))
        return line if game.won(game.after(position, line)) else moves
    thrifty = yield from thriftiest_win(solver, game, position, moves)
    if thrifty == moves:
        return moves
    # The solver takes cards back from the foundations freely, so the advice may do better.
    advised = yield from advised_to_the_end(game, teacher, position)

    def merit(line: list[Move]) -> tuple[bool, int]:
        end = game.after(position, line)
        return game.won(end), end.points

    return max(thrifty, advised, key=merit)


def advised_to_the_end(game: Game, teacher: Teacher, position: Position) -> Job[list[Move]]:
    line: list[Move] = []
    while True:
        moves = yield from advised_moves(game, teacher, masked(game, position))
        if not moves:
            return line
        line += moves
        position = game.after(position, moves)
