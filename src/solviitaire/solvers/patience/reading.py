"""From a position of the game to the sets of cards with which a search starts."""

from __future__ import annotations

from solviitaire.base.cards import count_face_down
from solviitaire.games.patience import FOUNDATION, STOCK, WASTE
from solviitaire.games.table import Position
from solviitaire.solvers.patience.masks import BITS, KINGS, card_set
from solviitaire.solvers.patience.node import Node
from solviitaire.solvers.patience.talon import Stock


def as_base(card: int, depth: int) -> int:
    """A pile's first face-up card, or 0 if it is a king with nothing beneath, which is no base."""
    return card if depth else card & ~KINGS


def stock_and_root(position: Position, draw_size: int, redeals: int | None) -> tuple[Stock, Node]:
    """A position's stock and first node, with so many redeals left. It may be masked."""
    piles = position.piles
    talon = piles[WASTE] + piles[STOCK][::-1]
    order = [BITS[card] for card in map(abs, talon) if card in BITS]
    limited = True
    if redeals is None or redeals >= len(talon):  # no card takes more than one redeal to reach
        limited, redeals = False, 1
    stock = Stock(order, len(talon) - len(order), draw_size, limited)
    up = bases = 0
    for pile in filter(None, piles[:STOCK]):
        depth = count_face_down(pile)
        up |= card_set(pile[depth:])
        bases |= as_base(BITS[pile[depth]], depth)
    home = sum(map(card_set, piles[FOUNDATION:]))
    waste = 0 if stock.all_at_hand else len(piles[WASTE])
    return stock, Node(home, sum(order), up, bases, waste, redeals, previous=None)
