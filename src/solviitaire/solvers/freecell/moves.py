"""From the search's path to moves between real places."""

from __future__ import annotations

from collections.abc import Iterator

from solviitaire.base.cards import suit_of
from solviitaire.games.freecell import FIRST_CELL, FIRST_HOME
from solviitaire.games.game import Game
from solviitaire.games.table import Move, Position
from solviitaire.solvers.freecell.search import (
    TO_CELL,
    TO_HOME,
    CellMove,
    CellNode,
    make_cell_move,
    next_safe,
)


def steps_of(win: CellNode) -> Iterator[CellMove]:
    """Every move on the way to a node, with the safe ones that the search made in passing."""
    path = []
    node = win
    while node.previous:
        path.append((node.previous, node.move))
        node = node.previous
    for before, move in reversed(path):
        piles, cells, wanted = before.piles[:], before.cells, before.wanted
        step = move or next_safe(piles, cells, wanted)
        while step:
            yield step
            cells, wanted = make_cell_move(piles, cells, wanted, step)
            step = next_safe(piles, cells, wanted)


def moves_of_win(game: Game, position: Position, win: CellNode) -> list[Move]:
    """The moves from the search's first position to a won node."""
    moves = []
    for source, target, size in steps_of(win):
        piles = position.piles
        if source < 0:  # it names a card in a cell
            source = piles.index((-source,), FIRST_CELL)
        if target == TO_HOME:
            target = FIRST_HOME + suit_of(piles[source][-1])
        elif target == TO_CELL:
            target = piles.index((), FIRST_CELL)
        moves.append(Move(source, target, size))
        position = game.apply(position, moves[-1])
    return moves
