"""How each card of a pile lies on the one before, in a game whose runs may be of mixed suits."""

from __future__ import annotations

import functools
from typing import Literal, NamedTuple

from solviitaire.base.cards import Card, Pile, rank_of
from solviitaire.games.autoplay import only_shifts_pile, series_moves
from solviitaire.games.game import Game
from solviitaire.games.table import Position

# A card moves with the one beneath, or is only in order on it, or is neither.
Seam = Literal["same suit", "other suit", "break"]


class CardSeams(NamedTuple):
    """What to draw on one face-up card."""

    above: Seam | None  # between it and the face-up card that it lies on, if there is one
    below: Seam | None  # between it and the card that lies on it
    heads_run: bool  # it is the highest of a run of mixed suits that could move now


def seam_between(game: Game, under: Card, over: Card) -> Seam:
    if game.follows(under, over):
        return "same suit"
    return "other suit" if rank_of(under) == rank_of(over) + 1 else "break"


@functools.lru_cache(maxsize=2)  # every frame of a position asks
def mixed_run_sizes(game: Game, position: Position) -> dict[int, int]:
    """For each pile that has a run of mixed suits which could move now, the longest one's size."""
    sizes = {}
    for place in game.tableau:
        moves = series_moves(game, position, place)
        useful = [move for move in moves if not only_shifts_pile(game, position, move)]
        if useful:
            sizes[place] = useful[0].size
    return sizes


def seams_of(game: Game, pile: Pile, index: int, mixed_run: int) -> CardSeams:
    """The seams of a face-up card, given the size of its pile's run that could move."""
    card = pile[index]
    on_face_up = index > 0 and pile[index - 1] > 0
    return CardSeams(
        above=seam_between(game, pile[index - 1], card) if on_face_up else None,
        below=seam_between(game, card, pile[index + 1]) if index + 1 < len(pile) else None,
        heads_run=index == len(pile) - mixed_run,
    )
