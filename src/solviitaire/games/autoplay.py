"""Moves that the program chooses for the player, with no search."""

from __future__ import annotations

from collections.abc import Sequence

from solviitaire.base.cards import card_glyph
from solviitaire.base.errors import IllegalMove
from solviitaire.games.game import Game
from solviitaire.games.table import Move, Position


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


def best_move(game: Game, position: Position, sources: Sequence[int], size: int | None) -> Move:
    """The best move from these places, of `size` cards if that is given."""
    for move in worthwhile_moves(game, position):
        if move.source in sources and size in (None, move.size):
            return move
    if len(sources) > 1:
        raise IllegalMove(f"no card of {game.places[sources[0]].title}s has a move")
    most = game.check_lift(position, sources[0], size)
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


def finish_on_offer(game: Game, position: Position) -> list[Move]:
    """The moves that win once nothing is left to decide, or else none."""
    all_face_up = all(pile[0] > 0 for pile in game.tableau_piles(position) if pile)
    return finishing_moves(game, position) if all_face_up else []


def auto_moves(game: Game, position: Position) -> list[Move]:
    """The safe moves, and the rest of the game too if a trial run wins it."""
    game.check_open(position)
    moves, after = [], position
    move = game.safe_move(after)
    while move:
        moves.append(move)
        after = game.apply(after, move)
        move = game.safe_move(after)
    rest = finishing_moves(game, after)
    return moves + rest if rest else finishing_moves(game, position) or moves
