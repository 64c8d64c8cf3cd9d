"""What is counted in the position at the end of a line, before its unseen card shows.

The *easier game* is the one in ways.py. A base is *stuck* if it cannot move even there.
"""

from __future__ import annotations

from typing import NamedTuple

from solviitaire.solvers.patience.masks import (
    DECK,
    KINGS,
    ONE_RANK,
    SPACE,
    TABLEAU_PILES,
    all_higher,
    children_of,
    count_cards,
    next_home,
    open_pairs,
    pairs_of,
    parents_of,
    twins_of,
)
from solviitaire.solvers.patience.node import Node
from solviitaire.solvers.patience.talon import Stock
from solviitaire.teacher.patience.seen import LineEnd, SeenTable, unseen_cards
from solviitaire.teacher.patience.ways import in_easier_game, parents_within

EIGHT_UP = DECK & DECK << ONE_RANK * 7  # all but the seven lowest ranks
FRONT_OF_TALON = 6  # cards
PASS_PARTS = 8  # passes through the stock are counted in eighths
PLENTY_OF_REDEALS = 3  # more count for no more


class Mobility(NamedTuple):
    """What can move in the easier game, as more and more of the talon comes to show."""

    at_first: int  # the cards that can move with only the talon cards that show now
    reach: int  # the talon cards that may come to show
    layable: int  # with those, the cards that can be laid on the tableau
    homeable: int  # and the cards that can go home


def shown_cards(stock: Stock, node: Node) -> int:
    """The seen cards that drawing will bring to the top of the waste, if none is played."""
    row, draw_size = stock.row(node.talon), stock.draw_size
    shown = sum(row[node.waste + draw_size - 1 :: draw_size])  # in this pass
    if node.redeals:
        shown |= sum(row[draw_size - 1 :: draw_size])  # in the next
    last_is_to_come = node.redeals or node.waste < len(row)
    if row and not stock.unseen and last_is_to_come:
        shown |= row[-1]  # the last draw shows it, however few cards are left
    return shown


def mobility_of(stock: Stock, node: Node, covering: int, shown: int, opened: int) -> Mobility:
    """Play the easier game again each time that its moves make more of the talon show."""
    openable, homeable = in_easier_game(node, covering, shown, opened)
    at_first = movable = children_of(openable) | homeable
    reach = shown
    while reach != node.talon:
        more = stock.shown_by_playing(node, playable=reach & movable) & ~reach
        if not more:
            break
        reach |= more
        openable, homeable = in_easier_game(node, covering, reach, openable)
        movable = children_of(openable) | homeable
    return Mobility(at_first, reach, children_of(openable), homeable)


def passes_left(stock: Stock, node: Node) -> int:
    """The redeals and the rest of this pass, in parts of a pass."""
    size = count_cards(node.talon) + stock.unseen
    this_pass = PASS_PARTS * (size - node.waste) // (size + 1)  # the size may be 0
    return PASS_PARTS * min(node.redeals, PLENTY_OF_REDEALS) + this_pass


def line_features(table: SeenTable, end: LineEnd) -> dict[str, int]:
    """The counts by which a line is scored, in the order of their weights."""
    count = count_cards
    stock = table.stock
    node = table.tidied(end.node, fetch=True) if stock.all_at_hand else end.node
    home, talon, up, bases = node.home, node.talon, node.up, node.bases
    unseen = unseen_cards(node)

    # The tableau
    covering = table.covering & ~end.base  # the bases that still lie on face-down cards
    two_deep = covering & table.two_deep
    three_deep = covering & table.three_deep
    depth = table.depths.get(end.base, 0)
    opened = open_pairs(up, bases)
    if end.base and count(bases | up & KINGS) == TABLEAU_PILES - 1:
        opened &= ~SPACE  # the card about to turn holds the last pile
    lying = up & ~bases  # on a parent
    bare = up & opened  # it, or its twin, is on top of a pile
    parents = parents_of(covering)
    rivals = twins_of(bases)

    # The talon
    row = stock.row(talon)
    front = sum(row[:FRONT_OF_TALON])
    few_redeals = node.redeals < PLENTY_OF_REDEALS
    top = row[node.waste - 1] if node.waste and end.base else 0
    shown = talon if stock.all_at_hand else top | shown_cards(stock, node)

    # What can move: now, and in the easier game
    fitting = children_of(opened)
    ready = fitting | next_home(home)
    playable = shown & ready
    free, reach, layable, homeable = mobility_of(stock, node, covering, shown, opened)
    movable = layable | homeable
    stuck = covering & ~movable
    displaced = covering & ~free & twins_of(lying)
    out_of_reach = talon & ~reach
    wanted = parents_of(stuck | parents_within(stuck, reach))  # a stuck base waits for these

    # Cards by where their parents are
    parent_in_talon = children_of(pairs_of(talon))
    parent_unseen = children_of(pairs_of(unseen))
    parent_at_home = children_of(pairs_of(home))
    orphans = children_of(unseen & twins_of(unseen))
    trapped = ~(parent_in_talon | fitting) & all_higher(unseen)

    return {
        "constant": 1,  # the outlook at this stage
        "unevenness": table.under_squared(covering) + max(0, depth - 1) ** 2,  # depth is slow
        "depth_opened": depth,  # the card that turns will cover the rest of its pile
        # The bases
        "all_stuck": 0 if covering & movable else count(covering),  # all rests on the next card
        "free_bases": count(covering & free),  # turns in hand, with no luck needed in the talon
        "plain_bases": count(bases & ~KINGS),  # each needs a parent, and holds a pile
        "stuck_bases": count(bases & ~movable),  # each waits for an unseen card
        "rival_bases": count(two_deep & rivals & ~homeable),  # twins need both parents
        "high_bases": count(three_deep & EIGHT_UP & ~layable),  # no parent, far from home
        # The face-down cards, by the base that they are under
        "under_kings": table.under(covering & KINGS),  # a king waits for an empty pile
        "under_stuck": table.under(stuck & ~KINGS),  # the card that it waits for may be among them
        "under_ready": table.under(covering & ready & ~KINGS),  # it can move at once
        "under_homing": table.under(covering & homeable & opened),  # it needs no parent
        "under_orphans": table.under(covering & orphans),  # both its parents are unseen
        "under_trapped": table.under(covering & trapped),  # no parent at hand, and no way home
        "under_placed": table.under_squared(covering & layable),  # a parent can be had
        "under_displaced": table.under_squared(displaced),  # its twin has taken its place
        # The unseen cards, any of which may be the next
        "unseen_plain": count(unseen & ~KINGS),  # a king is the worst card to find
        "unseen_wanted": count(unseen & wanted),  # it would free a stuck base
        "unseen_useful": depth * count(unseen & (wanted | movable)),  # the turning would go on
        "unseen_served": count(unseen & parent_in_talon),  # the talon keeps a parent for it
        # The foundations and the tableau
        "at_home": count(home),  # progress, and in Vegas money
        "high_at_home": count(home & EIGHT_UP),  # the cards below it can no longer be parents
        "lying_unserved": count(lying & ~parent_in_talon),  # no parent is left for its twin
        "twin_unseen": count(lying & ~homeable & twins_of(unseen)),  # its twin may turn up stuck
        "twin_waiting": count(lying & ~ready & rivals),  # its twin is a base with nowhere to go
        "bare_homing": count(bare & homeable),  # it can make way
        "bare_parents": count(bare & parents),  # a place for a covering base
        "bare_near_home": count(bare & parent_at_home),  # its twin's suit has gone ahead
        # The talon
        "talon": len(row),  # cards in reserve, which must also be got out
        "talon_chained": count(talon & parent_in_talon),  # the talon holds its parent too
        "talon_waiting": count(reach & parent_unseen),  # its parent may be the next card
        "talon_kings": count(reach & KINGS & wanted),  # an empty pile would free a stuck base
        "talon_parents": count(playable & parents),  # playing it gives a turn
        "talon_useful": count(playable),  # playing it makes other cards show
        "talon_front": 0 if stock.all_at_hand else count(front & wanted),  # hard to make show
        "out_of_reach": count(out_of_reach & ~parent_in_talon),  # it may never show
        # These matter most when redeals are limited
        "passes_left": passes_left(stock, node),  # each is another chance at the talon
        "last_chances": 0 if node.redeals else count(unseen),  # each will come by only once
        "out_of_time": count(out_of_reach) if few_redeals else 0,  # too few passes to reach it
        "waste_ready": count(top & ready) if stock.limited else 0,  # it is still there after a turn
        "room_for_draw": 0 if end.base else count(bare),  # places for the card that is drawn
        "drawn_past": 0 if end.base else count(talon & ~shown),  # the draw leaves them buried
    }
