"""Works out the piles of a layout whose lines of text are not simply one for each pile."""

from __future__ import annotations

from solviitaire.base.cards import Pile
from solviitaire.formats.cards import BadLayout, CardLayout, pile_heights


def arrange_piles(layout: CardLayout, dealt: list[Pile]) -> None:
    """Turn a text's lines of cards into piles. `dealt` is the tableau of any deal of the game."""
    heights = pile_heights(dealt)
    # For each row of a deal, the piles that have a card in it.
    rows = [
        [pile for pile, height in enumerate(heights) if height > row] for row in range(max(heights))
    ]
    if lies_in_rows(layout.tableau, rows, heights):
        cards = [card for line in layout.tableau for card in line]
        order = [pile for row in rows for pile in row]
        layout.tableau = [() for _ in dealt]
        for pile, card in zip(order, cards):
            layout.tableau[pile] += (card,)
        layout.stock += tuple(cards[len(order) :])
    elif 0 < len(layout.tableau) < len(dealt):
        layout.tableau = with_blank_piles(layout, len(dealt))


def lies_in_rows(lines: list[Pile], rows: list[list[int]], heights: list[int]) -> bool:
    """Whether the lines are the rows of a deal, as it lies on the table. The stock may follow."""
    lengths, row_lengths = pile_heights(lines), list(map(len, rows))
    if len(lines) == len(heights):  # they could be piles
        begins_face_down = any(line and line[0] < 0 for line in lines)
        return lengths[: len(rows)] == row_lengths and lengths != heights and not begins_face_down
    # The last row may run on into the stock.
    return lengths[: len(rows) - 1] == row_lengths[:-1]


def with_blank_piles(layout: CardLayout, columns: int) -> list[Pile]:
    """The tableau of a text that has too few piles, with an empty one for each blank line."""
    missing = columns - len(layout.tableau)
    blanks = layout.blanks
    between = blanks[1:-1]
    if between and missing not in (sum(blanks), sum(between)):
        spacing = min(between)  # what lies between all the piles means nothing
        blanks = [count // (spacing + 1) for count in blanks]
    above, *between, below = blanks
    at_ends = missing - sum(between)
    if at_ends < 0 or (above and 0 < at_ends < above + below):
        raise BadLayout("which blank lines are piles? Write an empty pile as :")
    piles: list[Pile] = []
    for count, pile in zip([min(above, at_ends), *between], layout.tableau):
        piles += [()] * count + [pile]
    return (piles + [()] * below)[:columns]
