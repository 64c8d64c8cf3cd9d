"""What a move did, as data: which cards went where, and what came into view."""

from __future__ import annotations

from typing import NamedTuple

from solviitaire.base.cards import Card, count_face_down
from solviitaire.games.game import Game
from solviitaire.games.table import DRAW, Move, Position, Transfer


class Effect(NamedTuple):
    """A move, the positions on either side of it, and what happened to the cards."""

    before: Position
    move: Move
    after: Position
    carried: tuple[Transfer, ...]  # by the move itself
    finished: tuple[Transfer, ...]  # whole sequences that then left the tableau


def effect_of(game: Game, before: Position, move: Move) -> Effect:
    """Make a legal move, and describe all that it did."""
    after = game.apply(before, move)
    if move == DRAW:
        carried = game.draw_transfers(before)
    else:
        carried = [Transfer(move.source, move.target, before.piles[move.source][-move.size :])]
    finished = game.finished_sequences(before, carried, after)
    return Effect(before, move, after, tuple(carried), tuple(finished))


def turned_up(game: Game, effect: Effect) -> list[tuple[int, Card]]:
    """Each card that a move has turned face up, with its place."""
    return [
        (place, effect.after.piles[place][-1])
        for place in game.tableau
        if count_face_down(effect.after.piles[place]) < count_face_down(effect.before.piles[place])
    ]
