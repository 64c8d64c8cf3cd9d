"""An easier Patience, played to its end with no search. Stuck there means lost here.

In it nothing is ever used up. A pair or an empty pile stays open once it has been open, however
many cards are put on it, and a card that has gone home still counts as on the tableau too. So it
allows every real move, in any order, and since no move takes anything away, it can make them all.
"""

from __future__ import annotations

from solviitaire.solvers.patience.masks import (
    ACES,
    DECK,
    FIRSTS,
    LEFTS,
    ONE_RANK,
    RIGHTS,
    SPACE,
    open_pairs,
    pairs_of,
)
from solviitaire.solvers.patience.node import Node
from solviitaire.solvers.patience.talon import Stock


def sticks_in_easier_game(node: Node, beneath: dict[int, int], stock: Stock) -> bool:
    """Whether, even in the easier game, a base never moves or a talon card never shows."""
    shown = stock.shown_by_drawing(node)
    home, up, bases = node.home, node.up, node.bases
    opened = open_pairs(up, bases)
    lying = up & ~bases
    # This loop is where the solver's time goes, so the functions of masks.py are written out.
    while bases or shown != node.talon:
        fitting = opened >> ONE_RANK
        wanted_home = ((home & LEFTS) << 6 | (home & RIGHTS) << 2 | ACES) & ~home  # next_home
        going_home = wanted_home & (shown | up & opened)
        home |= going_home
        # A pair opens when one of it reaches the tableau, or a card lying on it goes home.
        opening = (shown | node.home) & fitting | (lying & going_home) << ONE_RANK
        space = SPACE if opening > DECK else 0  # a king has left its pile
        opening = ((opening | opening >> 1) & FIRSTS) * 0b11 | space  # pairs_of
        leaving = bases & (fitting | home)
        if not (leaving or going_home or opening & ~opened):
            # The tableau has stopped, so only more of the talon can help.
            more = stock.shown_by_playing(node, playable=shown & (fitting | home))
            if not more & ~shown:
                return True
            shown |= more
        opened |= opening
        bases ^= leaving
        while leaving:  # turn up what lies under each base that has moved
            base = leaving & -leaving  # each_bit
            leaving ^= base
            below = beneath[base]
            up |= below
            opened |= pairs_of(below) if below else SPACE
            if below in beneath:
                bases |= below
            else:  # a king with nothing beneath frees its pile only by going home
                lying |= below
    return False
