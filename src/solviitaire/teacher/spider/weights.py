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
    lone_card: int  # more for a run of one
    off_suit: int  # a run on a parent of another suit
    off_suit_by_rank: int  # more for each rank above 7
    takes_parent: int  # more when its rank is short of parents
    under_off_suit: int  # more for each face-down card beneath it
    loose: int  # a run on anything else
    has_no_parent: int  # less when its rank is short of parents, since some must lie loose
    on_table_by_rank: int  # on the table, more for each rank above 7
    near_miss: int  # less on a card two ranks higher, where one card would link them
    buries_parent: int  # more on a card of a rank that is in demand
    king: int  # a king on a card, which only an empty pile can free
    under_king: int  # each face-down card beneath it
    king_on_table: int  # a king with no card beneath it
    ace_on_top: int  # nothing can go on it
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
    gap_can_turn: int  # more if filling it would turn a card
    may_fit: int  # times the chance that the card has a parent to go to
    may_fit_last: int  # more if that would empty its pile
    may_fit_with_gap: int  # more if it would spare an empty pile
    may_free: int  # times the chance that it is the parent that a loose run lacks
    may_join: int  # times the chance that it has a parent of its own suit
    can_tidy: int  # a move in hand that takes a run off a stranger
    can_turn: int  # one that turns another card
    can_empty: int  # one that empties a pile
    can_join: int  # more if it is to the same suit
    saving_in_hand: int  # the percentage of what the run costs where it lies
    sequel: int  # each further move that one in hand would allow
    # Before a deal
    filling: int  # a first guess at the cost of filling an empty pile
    covers_parent: int  # times the chance that an unseen card could have gone on a top card
    run_on_top: int  # a credit for each card of a top run
    # What makes the search put a position off
    unused_gap: int  # it has an empty pile
    each_unused_gap: int
    search_depth: int  # each shift on the way
    same_shape: int  # each earlier position of its shape
    same_pile_made: int  # times the root of how often the pile built on was made before
    same_pile_left: int  # likewise for the pile taken from
    idle_shift: int  # the last shift kept the shape and saved nothing


# With five deals to come, with one, and with none.
Stages = tuple[int, int, int]
Tastes = dict[str, Stages]  # by the name of the weight

# For one suit, two and four.
SPIDER_TUNED: dict[str, tuple[Stages, Stages, Stages]] = {
    "pile": ((570, 722, 645), (570, 722, 645), (570, 722, 645)),
    "face_down": ((90, 90, 90), (90, 90, 90), (90, 90, 90)),
    "run": ((166, 138, 163), (166, 138, 163), (166, 138, 163)),
    "ripe_run": ((67, 79, 35), (67, 79, 35), (67, 79, 35)),
    "lone_card": ((50, 51, 40), (50, 51, 40), (50, 51, 40)),
    "off_suit": ((0, 0, 0), (113, 157, 108), (113, 157, 108)),
    "off_suit_by_rank": ((0, 0, 0), (-9, -12, -9), (-9, -12, -9)),
    "takes_parent": ((0, 0, 0), (40, 39, 41), (40, 39, 41)),
    "under_off_suit": ((0, 0, 0), (14, 22, 24), (14, 22, 24)),
    "loose": ((61, 52, 42), (61, 52, 42), (61, 52, 42)),
    "has_no_parent": ((56, 66, 51), (56, 66, 51), (56, 66, 51)),
    "on_table_by_rank": ((-13, -15, -20), (-13, -15, -20), (-13, -15, -20)),
    "near_miss": ((96, 67, 61), (96, 67, 61), (96, 67, 61)),
    "buries_parent": ((25, 22, 29), (25, 22, 29), (25, 22, 29)),
    "king": ((26, 73, 29), (26, 73, 29), (26, 73, 29)),
    "under_king": ((88, 81, 88), (88, 81, 88), (88, 81, 88)),
    "king_on_table": ((109, 60, -49), (109, 60, -49), (109, 60, -49)),
    "ace_on_top": ((170, 175, 199), (170, 175, 199), (170, 175, 199)),
    "mess": ((413, 296, 294), (413, 296, 294), (413, 296, 294)),
    "clean": ((507, 617, 803), (507, 617, 803), (507, 617, 803)),
    "loose_mess": ((70, 70, 78), (70, 70, 78), (70, 70, 78)),
    "mess_by_rank": ((-4, -2, -3), (-4, -2, -3), (-4, -2, -3)),
    "off_suit_mess": ((0, 0, 0), (96, 96, 93), (96, 96, 93)),
    "king_mess": ((629, 621, 625), (629, 621, 625), (629, 621, 625)),
    "near_table": ((35, 21, 50), (35, 21, 50), (35, 21, 50)),
    "near_face_down": ((32, 193, 63), (32, 193, 63), (32, 193, 63)),
    "near_parent": ((212, 105, 303), (212, 105, 303), (212, 105, 303)),
    "through_loose": ((21, 29, 34), (21, 29, 34), (21, 29, 34)),
    "through_off_suit": ((0, 0, 0), (45, 55, 54), (45, 55, 54)),
    "has_gap": ((607, 477, 620), (607, 477, 620), (607, 477, 620)),
    "gap_can_turn": ((143, 166, 143), (143, 166, 143), (143, 166, 143)),
    "may_fit": ((750, 398, 801), (750, 398, 801), (750, 398, 801)),
    "may_fit_last": ((284, 299, 243), (284, 299, 243), (284, 299, 243)),
    "may_fit_with_gap": ((214, 254, 490), (214, 254, 490), (214, 254, 490)),
    "may_free": ((295, 398, 412), (295, 398, 412), (295, 398, 412)),
    "may_join": ((936, 794, 794), (936, 794, 794), (936, 794, 794)),
    "can_tidy": ((233, 445, 421), (233, 445, 421), (233, 445, 421)),
    "can_turn": ((369, 389, 394), (369, 389, 394), (369, 389, 394)),
    "can_empty": ((411, 516, 396), (411, 516, 396), (411, 516, 396)),
    "can_join": ((82, 121, 110), (82, 121, 110), (82, 121, 110)),
    "saving_in_hand": ((40, 50, 50), (40, 50, 50), (40, 50, 50)),
    "sequel": ((93, 84, 80), (93, 84, 80), (93, 84, 80)),
    "filling": ((425, 488, 0), (425, 488, 0), (425, 488, 0)),
    "covers_parent": ((882, 911, 0), (882, 911, 0), (882, 911, 0)),
    "run_on_top": ((20, 22, 0), (20, 22, 0), (20, 22, 0)),
    "unused_gap": ((196, 190, 251), (196, 190, 251), (196, 190, 251)),
    "each_unused_gap": ((263, 347, 355), (263, 347, 355), (263, 347, 355)),
    "search_depth": ((16, 15, 17), (16, 15, 17), (16, 15, 17)),
    "same_shape": ((52, 56, 62), (52, 56, 62), (52, 56, 62)),
    "same_pile_made": ((168, 171, 171), (168, 171, 171), (168, 171, 171)),
    "same_pile_left": ((147, 131, 157), (147, 131, 157), (147, 131, 157)),
    "idle_shift": ((207, 239, 226), (207, 239, 226), (207, 239, 226)),
}


def tuned_tastes(suits: int) -> Tastes:
    return {name: row[suits // 2] for name, row in SPIDER_TUNED.items()}


def spider_weights(tastes: Tastes, deals: int) -> SpiderWeights:
    """Between the first deal and the last, each weight changes in equal steps."""
    return SpiderWeights(
        **{
            name: last + (first - last) * (deals - 1) // 4 if deals else ending
            for name, (first, last, ending) in tastes.items()
        }
    )
