"""What is counted in the position at the end of a line, before its unseen card shows.

The *easier game* is the one in ways.py. A base is *stuck* if it cannot move even there.
"""

from __future__ import annotations

from solviitaire.solvers.patience.masks import (
    ACES,
    DECK,
    FIRSTS,
    KINGS,
    SPACE,
    open_pairs,
    pairs_of,
    parents_of,
    successors_of,
)
from solviitaire.solvers.patience.relaxation import within_reach
from solviitaire.solvers.patience.search import REDEALS, TALON, WASTE_SIZE, Node
from solviitaire.teacher.patience.seen import (
    LineEnd,
    SeenStock,
    SeenTable,
    count_cards,
    unseen_cards,
)
from solviitaire.teacher.patience.ways import in_easier_game, parents_within

EIGHT_UP = DECK >> 28 << 28


def twins_of(cards: int) -> int:
    return (cards & FIRSTS) << 1 | cards >> 1 & FIRSTS


def all_higher(cards: int) -> int:
    """Every card that cannot go home before one of these."""
    higher = successors_of(cards)
    higher |= successors_of(higher)
    for shift in (8, 16, 32):  # two ranks up, a suit is in the same place again
        higher |= (higher & DECK >> shift) << shift
    return higher


def shown_cards(stock: SeenStock, node: Node) -> int:
    """The seen cards that drawing will bring to the top of the waste, if none is played."""
    row, waste, fan = stock.row(node[TALON]), node[WASTE_SIZE], stock.fan
    shown = sum(row[waste + fan - 1 :: fan])
    if node[REDEALS]:
        shown |= sum(row[fan - 1 :: fan])
    if row and not stock.unseen and (node[REDEALS] or waste < len(row)):
        shown |= row[-1]
    return shown


def more_shown(stock: SeenStock, node: Node, playable: int) -> int:
    """The further cards that playing these might let show."""
    row, passed = stock.row(node[TALON]), 0 if node[REDEALS] else node[WASTE_SIZE]
    more = within_reach(row[passed:], playable) if stock.fan > 1 else 0
    return more | sum([row[index - 1] for index in range(1, passed) if row[index] & playable])


def line_features(table: SeenTable, end: LineEnd) -> dict[str, int]:
    """In the order of their weights."""
    stock, covering, count = table.stock, table.covering & ~end.base, count_cards
    node = table.tidied(end.node, fetch=True) if stock.lazy else end.node
    home, talon, up, bases, waste, redeals, _ = node
    unseen, lying, opened = unseen_cards(node), up & ~bases, open_pairs(up, bases)
    if end.base and count(bases | up & KINGS) == 6:  # the card about to turn holds the last pile
        opened &= ~SPACE
    row, bare = stock.row(talon), up & opened
    top = row[waste - 1] if waste and end.base else 0
    shown = reach = talon if stock.lazy else top | shown_cards(stock, node)

    # What can move: now; in the easier game; and in that game as more of the talon comes to show.
    ready = opened >> 4 | (successors_of(home) | ACES) & ~home
    openable, homeable = in_easier_game(node, covering, shown, opened)
    free = movable = openable >> 4 | homeable
    while reach != talon:
        more = more_shown(stock, node, reach & movable) & ~reach
        if not more:
            break
        reach |= more
        openable, homeable = in_easier_game(node, covering, reach, openable)
        movable = openable >> 4 | homeable

    stuck, out_of_reach, playable = covering & ~movable, talon & ~reach, shown & ready
    wanted = parents_of(stuck | parents_within(stuck, reach))  # a stuck base waits for these
    two_deep, three_deep = covering & table.two_deep, covering & table.three_deep
    parents, rivals = parents_of(covering), twins_of(bases)
    in_talon, in_unseen = pairs_of(talon) >> 4, pairs_of(unseen) >> 4  # where a parent is
    orphans = (unseen & twins_of(unseen)) >> 4
    trapped = ~(in_talon | opened >> 4) & all_higher(unseen)
    depth, size = table.depths.get(end.base, 0), len(row) + stock.unseen
    passes = 8 * min(redeals, 3) + 8 * (size - waste) // (size + 1)  # in eighths
    return {
        "constant": 1,  # the outlook at this stage
        "unevenness": table.under(covering, 2) + max(0, depth - 1) ** 2,  # deep piles are slow
        "depth_opened": depth,  # the card that turns will cover the rest of its pile
        # The bases
        "all_stuck": 0 if covering & movable else count(covering),  # all rests on the next card
        "free_bases": count(covering & free),  # turns in hand, with no luck needed in the talon
        "plain_bases": count(bases & ~KINGS),  # each needs a parent, and holds a pile
        "stuck_bases": count(bases & ~movable),  # each waits for an unseen card
        "rival_bases": count(two_deep & rivals & ~homeable),  # twins need both parents
        "high_bases": count(three_deep & EIGHT_UP & ~openable >> 4),  # no parent, far from home
        # The face-down cards, by the base that they are under
        "under_kings": table.under(covering & KINGS),  # a king waits for an empty pile
        "under_stuck": table.under(stuck & ~KINGS),  # the card that it waits for may be among them
        "under_ready": table.under(covering & ready & ~KINGS),  # it can move at once
        "under_homing": table.under(covering & homeable & opened),  # it needs no parent
        "under_orphans": table.under(covering & orphans),  # both its parents are unseen
        "under_trapped": table.under(covering & trapped),  # no parent at hand, and no way home
        "under_placed": table.under(covering & openable >> 4, 2),  # a parent can be had
        "under_displaced": table.under(covering & ~free & twins_of(lying), 2),  # its twin was laid
        # The unseen cards, any of which may be the next
        "unseen_plain": count(unseen & ~KINGS),  # a king is the worst card to find
        "unseen_wanted": count(unseen & wanted),  # it would free a stuck base
        "unseen_useful": depth * count(unseen & (wanted | movable)),  # the turning would go on
        "unseen_served": count(unseen & in_talon),  # the talon keeps a parent for it
        # The foundations and the tableau
        "at_home": count(home),  # progress, and in Vegas money
        "high_at_home": count(home & EIGHT_UP),  # the cards below it can no longer be parents
        "lying_unserved": count(lying & ~in_talon),  # the talon has no parent left for its twin
        "twin_unseen": count(lying & ~homeable & twins_of(unseen)),  # its twin may turn up stuck
        "twin_waiting": count(lying & ~ready & rivals),  # its twin is a base with nowhere to go
        "bare_homing": count(bare & homeable),  # it can make way
        "bare_parents": count(bare & parents),  # a place for a covering base
        "bare_near_home": count(bare & pairs_of(home) >> 4),  # its twin's suit has gone ahead
        # The talon
        "talon": len(row),  # cards in reserve, which must also be got out
        "talon_chained": count(talon & in_talon),  # the talon holds its parent too
        "talon_waiting": count(reach & in_unseen),  # its parent may be the next card
        "talon_kings": count(reach & KINGS & wanted),  # an empty pile would free a stuck base
        "talon_parents": count(playable & parents),  # playing it gives a turn
        "talon_useful": count(playable),  # playing it makes other cards show
        "talon_front": 0 if stock.lazy else count(sum(row[:6]) & wanted),  # hard to make show
        "out_of_reach": count(out_of_reach & ~in_talon),  # it may never show
        # These matter most when redeals are limited
        "passes_left": passes,  # each is another chance at the talon
        "last_chances": 0 if redeals else count(unseen),  # each will come by only once
        "out_of_time": count(out_of_reach) if redeals < 3 else 0,  # too few passes to reach it
        "waste_ready": count(top & ready) if stock.limited else 0,  # it is still there after a turn
        "room_for_draw": 0 if end.base else count(bare),  # places for the card that is drawn
        "drawn_past": 0 if end.base else count(talon & ~shown),  # the draw leaves them buried
    }
