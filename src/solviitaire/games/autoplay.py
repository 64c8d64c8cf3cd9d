"""Moves that the program chooses for the player, with little or no search."""

from __future__ import annotations

import heapq
from collections.abc import Generator, Iterator, Sequence

from solviitaire.base.cards import KING, card_glyph, count_face_down, rank_of, rank_phrase
from solviitaire.base.errors import IllegalMove
from solviitaire.games.game import Game
from solviitaire.games.table import Move, Position, fitting_size

FINISH_SEARCH_LIMIT = 60  # positions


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
    moves = game.card_moves(position)
    useful = [move for move in moves if not only_shifts_pile(game, position, move)]
    return best_first(game, position, useful)


def best_move(
    game: Game, position: Position, sources: Sequence[int], size: int | None, runs: bool = False
) -> Move:
    """The best move from these places, of `size` cards if that is given.

    With `runs`, a move that takes a series will do if no single move puts the cards on a card.
    """
    moves = [move for move in worthwhile_moves(game, position) if move.source in sources]
    if size is not None:
        moves = [move for move in moves if move.size == size]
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
    card = position.piles[source][-(size or most)]
    can_shift = (size or most) == len(position.piles[source]) and any(
        move.source == source for move in game.card_moves(position)
    )
    raise IllegalMove(f"{card_glyph(card)} has nowhere {'better ' if can_shift else ''}to go")


def best_pull(game: Game, position: Position, target: int) -> Move:
    """The best move to a place, or to any other that shares its key."""
    for move in worthwhile_moves(game, position):
        if game.places[move.target].key == game.places[target].key:
            return move
    raise IllegalMove(f"no useful move leads to {game.places[target].title}")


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
    if moves:
        return moves
    if any(count_face_down(pile) for pile in position.piles):
        return []
    return (yield from search_for_finish(game, position))


def search_for_finish(game: Game, start: Position) -> Generator[None, None, list[Move]]:
    """A win from a very short search that follows the most progress first, or else no moves."""
    seen = {game.signature(start)}
    # Each entry has a priority, its order of arrival to break ties, a position and the way there.
    queue: list[tuple[list[int], int, Position, list[Move]]] = [([], 0, start, [])]
    for _ in range(FINISH_SEARCH_LIMIT):
        if not queue:
            break
        _, _, position, line = heapq.heappop(queue)
        for moves, after in game.successors(position):
            if game.won(after):
                return line + moves
            signature = game.signature(after)
            if signature not in seen:
                seen.add(signature)
                priority = [-figure for figure in game.progress(after)]  # the least is taken first
                heapq.heappush(queue, (priority, len(seen), after, line + moves))
                yield
    return []


def safe_moves(game: Game, position: Position) -> Iterator[Move]:
    """The moves to the foundations that can never cost the game, in the order to make them."""
    move = game.safe_move(position)
    while move:
        yield move
        position = game.apply(position, move)
        move = game.safe_move(position)


def auto_moves(game: Game, position: Position) -> list[Move]:
    """The safe moves, and the rest of the game too if a trial run wins it."""
    game.check_open(position)
    safe = list(safe_moves(game, position))
    after_safe = game.after(position, safe)
    rest = finishing_moves(game, after_safe)
    if rest:
        return safe + rest
    # Tidying up takes the cards in another order, so it may still win from the start.
    return finishing_moves(game, position) or safe


def series_moves(game: Game, position: Position, source: int) -> list[Move]:
    """Every move from a pile that takes a series and can be made now, the longest first."""
    sizes = range(game.run_length(position, source), game.movable(position, source), -1)
    return [move for size in sizes for move in game.run_moves(position, source, size)]


def why_run_is_stuck(game: Game, position: Position, source: int, size: int) -> IllegalMove:
    """Why a run of mixed suits has no move."""
    pile = position.piles[source]
    targets = [place for place in game.tableau if place != source]
    empty = [place for place in targets if not position.piles[place]]
    in_use = [place for place in targets if position.piles[place]]
    fitting = [place for place in in_use if fitting_size(pile, position.piles[place]) == size]
    for target in fitting + empty:
        try:
            game.check_run(position, source, target, size)
        except IllegalMove as refusal:
            return refusal
    rank = rank_of(pile[-size])
    need = "an empty pile" if rank == KING else f"{rank_phrase(rank + 1)} or an empty pile"
    run = f"the run from {card_glyph(pile[-size])}"
    return IllegalMove(f"{run} has nowhere to go", f"it needs {need}")
