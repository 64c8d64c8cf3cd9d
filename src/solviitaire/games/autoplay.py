"""Moves that the program chooses for the player, with little or no search."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from solviitaire.base.cards import card_glyph
from solviitaire.base.errors import IllegalMove
from solviitaire.games.game import Game
from solviitaire.games.table import Move, Position


def best_first(game: Game, position: Position, moves: list[Move]) -> list[Move]:
    """Card moves in the order of their merit, as the game judges it."""
    return sorted(moves, key=lambda move: game.merit(position, move), reverse=True)


def only_shifts_pile(game: Game, position: Position, move: Move) -> bool:
    """Whether a move takes a whole pile of the tableau to an empty one, which changes nothing."""
    within_tableau = move.source in game.tableau and move.target in game.tableau
    whole_pile = move.size == len(position.piles[move.source])
    return within_tableau and whole_pile and not position.piles[move.target]


def worthwhile_moves(game: Game, position: Position) -> list[Move]:
    """The card moves, best first, less those that only shift a whole pile to an empty place."""
    game.check_open(position)
    useful = [
        move for move in game.card_moves(position) if not only_shifts_pile(game, position, move)
    ]
    return best_first(game, position, useful)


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
    source = sources[0]
    if runs and not any(position.piles[move.target] for move in moves):
        moves = best_first(game, position, game.run_moves(position, source, size)) + moves
    if moves:
        return moves[0]
    if len(sources) > 1:
        raise IllegalMove(f"no card of the {game.places[source].kind}s has a useful move")
    # If the cards cannot even be picked up, that is the better reason to give.
    is_run = runs and size and size <= game.run_length(position, source)
    most = game.check_lift(position, source, None if is_run else size)
    pile, size = position.piles[source], size or most
    can_shift = size == len(pile) and game.moves_from(position, source)  # to an empty pile
    where = "nowhere better" if can_shift else "nowhere"
    raise IllegalMove(f"{card_glyph(pile[-size])} has {where} to go")


def best_pull(game: Game, position: Position, target: int) -> Move:
    """The best move to a place, or to any other that shares its key."""
    for move in worthwhile_moves(game, position):
        if game.places[move.target].key == game.places[target].key:
            return move
    raise IllegalMove(f"no useful move leads to {game.places[target].title}")


def safe_moves(game: Game, position: Position) -> Iterator[Move]:
    """The moves to the foundations that can never cost the game, in the order to make them."""
    move = game.safe_move(position)
    while move:
        yield move
        position = game.apply(position, move)
        move = game.safe_move(position)
