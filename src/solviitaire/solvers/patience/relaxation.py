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
    RIGHTS,
    SPACE,
    open_pairs,
    pairs_of,
)


def is_hopeless(
    home: int,
    up: int,
    bases: int,
    beneath: dict[int, int],
    shown: int,
    buried: list[int],
    row: list[int],
) -> bool:
    """`shown` is what drawing reaches now. The talon is `buried` in a waste that will never be
    turned over, up to its top card, and the `row` that is still to be drawn."""
    opened = open_pairs(up, bases)
    lying, built, talon = up & ~bases, home, sum(buried) | sum(row) | shown
    while bases or shown != talon:
        fitting = opened >> 4
        # This loop is where the time goes, so successors_of and pairs_of are written out.
        homing = ((home & LEFTS) << 6 | (home & RIGHTS) << 2 | ACES) & (shown | up & opened) & ~home
        home |= homing
        # A pair opens when one of it reaches the tableau, or a card lying on it goes home.
        opening = (shown | built) & fitting | (lying & homing) << 4
        opening = ((opening | opening >> 1) & FIRSTS) * 3 | (SPACE if opening > DECK else 0)
        leaving = bases & (fitting | home)
        if not (leaving or homing or opening & ~opened):
            playable = shown & (fitting | home)
            more = sum([card for card, above in zip(buried, buried[1:]) if above & playable])
            more |= within_reach(row, playable)
            if not more & ~shown:
                return True
            shown |= more
        opened |= opening
        bases ^= leaving
        while leaving:
            below = beneath[leaving & -leaving]
            leaving &= leaving - 1
            up |= below
            opened |= pairs_of(below) if below else SPACE
            if below in beneath:
                bases |= below
            else:  # a king with nothing beneath frees its pile only by going home
                lying |= below
    return False


def within_reach(row: list[int], playable: int) -> int:
    """The further talon cards that draw 3 might come to show, if `playable` ones are taken.

    A card needs the next one gone, or a shift from cards gone before it. One card gone leaves the
    rest of that pass in step with itself, and shifts later passes by one. Two can do anything.
    """
    reached, first = 0, None
    for index, card in enumerate(row):
        if first is not None and index % 3 in (0, first % 3):
            reached |= card
        if card & playable:
            reached |= row[index - 1] if index else 0
            if first is not None:
                return reached | sum(row[index:])
            first = index
    return reached
