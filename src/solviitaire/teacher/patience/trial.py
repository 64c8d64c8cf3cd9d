"""A whole game played on the search's own sets of cards, which is quicker than by real moves."""

from __future__ import annotations

from typing import NamedTuple

from solviitaire.games.patience import STOCK, Patience
from solviitaire.games.table import Position
from solviitaire.solvers.patience.masks import BITS
from solviitaire.solvers.patience.node import Node
from solviitaire.teacher.mask import masked
from solviitaire.teacher.patience.seen import LineEnd, SeenTable, read_table


class TrialGame(NamedTuple):
    """Only `table` and `node` go to the player. The rest is what they have yet to see."""

    table: SeenTable
    node: Node
    beneath: dict[int, int]  # the card under each card of the tableau
    undrawn: list[int]  # the stock's unseen cards, in the order of drawing

    def after(self, end: LineEnd) -> TrialGame:
        """The game once a line has been played, and its unseen cards have shown."""
        if end.base:
            shown, undrawn = [self.beneath[end.base]], self.undrawn
        else:
            size = self.table.stock.draw_size
            shown, undrawn = self.undrawn[:size], self.undrawn[size:]
        table, node = self.table.revealed(end, shown)
        return TrialGame(table, node, self.beneath, undrawn)


def start_trial(game: Patience, dealt: Position) -> TrialGame:
    """A trial of a deal in which no move has been made."""
    piles = [[BITS[abs(card)] for card in pile] for pile in dealt.piles]
    beneath = {card: below for pile in piles[:STOCK] for below, card in zip(pile, pile[1:])}
    table, root = read_table(game, masked(game, dealt))
    return TrialGame(table, table.tidied(root), beneath, piles[STOCK][::-1])
