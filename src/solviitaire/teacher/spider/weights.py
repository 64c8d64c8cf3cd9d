"""The player's tastes. bench/tune_spider.py fits them by self-play."""

from __future__ import annotations

from typing import NamedTuple


class SpiderWeights(NamedTuple):
    """Costs, on a scale where making a move costs 1. A run is a sequence of one suit."""

    # A pile's charges
    pile: int  # it is not empty
    face_down: int  # each such card
    run: int  # each run, the most when it is half a suit
    ripe_run: int  # more, when the ranks of its suit are all in view
    off_suit: int  # a run on a parent of another suit
    off_suit_by_rank: int  # more for each rank above 7
    off_suit_surplus: int  # more when its rank is short of parents
    loose: int  # a run on anything else
    near_miss: int  # on a card two ranks higher, where one card would link them
    buries_parent: int  # on a card of a rank that is in demand
    king: int  # a king on a card, which only an empty pile can free
    under_king: int  # each face-down card beneath it
    king_on_table: int  # a king with no card beneath it
    ace_on_top: int  # nothing can go on it
    finished_suit: int  # a credit, beyond the cost of its cards
    # Its mess
    mess: int  # times the square root, so that junk gathers in few piles
    clean: int  # a credit that fades fast with mess, since the pile may soon be emptied
    loose_mess: int  # percent of a unit, like the next three
    mess_by_rank: int  # more for each rank above 7
    off_suit_mess: int
    king_mess: int
    # Credits for what lies just beneath
    near_table: int
    near_face_down: int
    near_parent: int  # any face-up card but an ace
    through_loose: int  # the percentage that is left beneath a loose run
    through_off_suit: int
    # Credits at the moment when a card turns
    has_gap: int  # an empty pile
    may_fit: int  # times the chance that the card has a parent to go to
    may_join: int  # times the chance that it has one of its suit
    can_tidy: int  # a move in hand that takes a run off a stranger
    can_turn: int  # one that turns another card
    can_empty: int  # one that empties a pile
    can_join: int  # more if it is to the same suit
    saving_in_hand: int  # the percentage of what the run costs where it lies
    # What makes the search put a position off
    search_gap: int  # each empty pile
    search_depth: int  # each shift on the way
    same_shape: int  # each earlier position of its shape
    same_pile_made: int  # times the root of how often the pile built on was made before
    same_pile_left: int  # likewise for the pile taken from
    idle_shift: int  # the last shift kept the shape and saved nothing


# With five deals to come, with one, and with none.
Stages = tuple[int, int, int]
# For one suit, two and four.
SPIDER_TUNED: dict[str, tuple[Stages, Stages, Stages]] = {
    "pile": ((664, 596, 660), (664, 596, 660), (664, 596, 660)),
    "face_down": ((171, 67, 90), (171, 67, 90), (171, 67, 90)),
    "run": ((184, 112, 181), (184, 112, 181), (184, 112, 181)),
    "ripe_run": ((39, 39, 39), (39, 39, 39), (39, 39, 39)),
    "off_suit": ((139, 161, 133), (139, 161, 133), (139, 161, 133)),
    "off_suit_by_rank": ((-7, -7, -7), (-7, -7, -7), (-7, -7, -7)),
    "off_suit_surplus": ((19, 19, 19), (19, 19, 19), (19, 19, 19)),
    "loose": ((15, 49, 1), (15, 49, 1), (15, 49, 1)),
    "near_miss": ((-84, -84, -84), (-84, -84, -84), (-84, -84, -84)),
    "buries_parent": ((18, 18, 18), (18, 18, 18), (18, 18, 18)),
    "king": ((130, 78, 10), (130, 78, 10), (130, 78, 10)),
    "under_king": ((99, 99, 99), (99, 99, 99), (99, 99, 99)),
    "king_on_table": ((74, -18, -47), (74, -18, -47), (74, -18, -47)),
    "ace_on_top": ((139, 139, 139), (139, 139, 139), (139, 139, 139)),
    "finished_suit": ((426, -23, 17), (426, -23, 17), (426, -23, 17)),
    "mess": ((476, 328, 344), (476, 328, 344), (476, 328, 344)),
    "clean": ((452, 766, 816), (452, 766, 816), (452, 766, 816)),
    "loose_mess": ((72, 72, 72), (72, 72, 72), (72, 72, 72)),
    "mess_by_rank": ((-2, -2, -2), (-2, -2, -2), (-2, -2, -2)),
    "off_suit_mess": ((97, 97, 97), (97, 97, 97), (97, 97, 97)),
    "king_mess": ((636, 636, 636), (636, 636, 636), (636, 636, 636)),
    "near_table": ((45, 45, 45), (45, 45, 45), (45, 45, 45)),
    "near_face_down": ((126, 94, 97), (126, 94, 97), (126, 94, 97)),
    "near_parent": ((249, 80, 298), (249, 80, 298), (249, 80, 298)),
    "through_loose": ((34, 34, 34), (34, 34, 34), (34, 34, 34)),
    "through_off_suit": ((52, 52, 52), (52, 52, 52), (52, 52, 52)),
    "has_gap": ((674, 437, 626), (674, 437, 626), (674, 437, 626)),
    "may_fit": ((586, 435, 728), (586, 435, 728), (586, 435, 728)),
    "may_join": ((661, 661, 661), (661, 661, 661), (661, 661, 661)),
    "can_tidy": ((212, 407, 385), (212, 407, 385), (212, 407, 385)),
    "can_turn": ((346, 250, 364), (346, 250, 364), (346, 250, 364)),
    "can_empty": ((352, 352, 352), (352, 352, 352), (352, 352, 352)),
    "can_join": ((96, 96, 96), (96, 96, 96), (96, 96, 96)),
    "saving_in_hand": ((46, 46, 46), (46, 46, 46), (46, 46, 46)),
    "search_gap": ((430, 430, 430), (430, 430, 430), (430, 430, 430)),
    "search_depth": ((16, 16, 16), (16, 16, 16), (16, 16, 16)),
    "same_shape": ((45, 45, 45), (45, 45, 45), (45, 45, 45)),
    "same_pile_made": ((113, 113, 113), (113, 113, 113), (113, 113, 113)),
    "same_pile_left": ((101, 101, 101), (101, 101, 101), (101, 101, 101)),
    "idle_shift": ((143, 143, 143), (143, 143, 143), (143, 143, 143)),
}


def tuned_stages(suits: int) -> dict[str, Stages]:
    return {name: row[suits // 2] for name, row in SPIDER_TUNED.items()}


def spider_weights(stages: dict[str, Stages], deals: int) -> SpiderWeights:
    """Between the first deal and the last, each weight changes in equal steps."""
    return SpiderWeights(
        **{
            name: last + (first - last) * (deals - 1) // 4 if deals else ending
            for name, (first, last, ending) in stages.items()
        }
    )
