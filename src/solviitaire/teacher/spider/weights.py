"""What the Spider teacher counts for and against a position, as fitted by self-play."""

from __future__ import annotations

from typing import NamedTuple


class SpiderWeights(NamedTuple):
    """Costs, on a scale where making a move costs 1. A run is a sequence of one suit.

    The weights were fitted together and overlap, so one alone may have a surprising sign.
    """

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
    king: int  # a king on a card; most of its cost is its mess
    under_king: int  # each face-down card beneath it
    king_on_table: int  # a king with no card beneath it
    ace_on_top: int  # nothing can go on it
    finishing: int  # for finishing a suit while the stock lasts, since its cards are parents
    # Its mess
    mess: int  # times the square root, so that junk gathers in few piles
    clean: int  # a credit that fades fast with mess, since the pile may soon be emptied
    loose_mess: int  # what a loose run adds, in hundredths like the next three
    mess_by_rank: int  # more for each rank above 7
    off_suit_mess: int  # a run on a parent
    king_mess: int  # a run from a king, which only an empty pile can take
    # Credits for what lies just beneath
    near_table: int  # the table, beneath one run
    near_face_down: int  # a face-down card
    near_parent: int  # any face-up card but an ace
    through_loose: int  # the percentage that is left beneath a loose run
    through_off_suit: int  # and beneath a run on a parent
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
    each_unused_gap: int  # more for each
    search_depth: int  # each shift on the way
    same_shape: int  # each earlier position of its shape
    same_pile_made: int  # times the root of how often the pile built on was made before
    same_pile_left: int  # likewise for the pile taken from
    idle_shift: int  # the last shift kept the shape and saved nothing


SPIDER_DEALS = 5  # in the stock at the start
SUIT_COUNTS = (1, 2, 4)
# One weight's values: with five deals to come, with one, and with none.
Stages = tuple[int, int, int]
StagedWeights = dict[str, Stages]  # by the name of the weight

# For one suit, two and four. bench/tune_spider.py tunes them.
SPIDER_TUNED: dict[str, tuple[Stages, Stages, Stages]] = {
    "pile": ((595, 960, 783), (656, 949, 841), (581, 975, 775)),
    "face_down": ((245, 8, 177), (274, 42, 176), (185, 62, 117)),
    "run": ((113, 44, 61), (112, 75, 80), (138, 130, 133)),
    "ripe_run": ((57, 53, 15), (93, 98, 39), (89, 88, 49)),
    "lone_card": ((36, 24, 6), (71, 58, 31), (52, 65, 34)),
    "off_suit": ((0, 0, 0), (115, 134, 98), (136, 182, 143)),
    "off_suit_by_rank": ((0, 0, 0), (-17, -15, -12), (-17, -16, -13)),
    "takes_parent": ((0, 0, 0), (37, 23, 31), (40, 31, 34)),
    "under_off_suit": ((0, 0, 0), (-9, 19, 13), (-12, 8, 6)),
    "loose": ((55, 68, -27), (60, 15, 1), (41, 101, 46)),
    "has_no_parent": ((77, 82, 63), (72, 79, 62), (71, 68, 53)),
    "on_table_by_rank": ((-11, -5, -21), (-9, -3, -11), (-9, -7, -14)),
    "near_miss": ((162, 69, 135), (214, 173, 202), (176, 142, 158)),
    "buries_parent": ((34, 44, 48), (27, 38, 35), (23, 33, 48)),
    "king": ((-43, -45, 28), (-103, 65, 32), (-173, -39, -99)),
    "under_king": ((-35, -62, -75), (-3, -17, -8), (36, 30, 42)),
    "king_on_table": ((336, 118, -29), (295, 50, -87), (217, 69, -38)),
    "ace_on_top": ((158, 151, 192), (147, 171, 148), (168, 183, 204)),
    "finishing": ((-62, 780, 3), (-192, 700, 15), (-294, 647, 9)),
    "mess": ((205, -37, -76), (267, 75, 26), (286, 238, 171)),
    "clean": ((385, 709, 948), (447, 640, 906), (400, 542, 776)),
    "loose_mess": ((34, 55, 83), (23, 38, 69), (34, 22, 76)),
    "mess_by_rank": ((0, -1, 1), (-3, -5, -2), (-5, -6, -3)),
    "off_suit_mess": ((0, 0, 0), (86, 85, 86), (44, 45, 34)),
    "king_mess": ((789, 625, 891), (782, 650, 824), (810, 727, 731)),
    "near_table": ((42, 8, 21), (41, 4, 25), (68, 22, 31)),
    "near_face_down": ((-20, 278, 120), (15, 272, 111), (-21, 241, 24)),
    "near_parent": ((103, 35, 220), (110, 19, 216), (183, 135, 333)),
    "through_loose": ((20, 24, 27), (21, 6, 25), (24, 18, 27)),
    "through_off_suit": ((0, 0, 0), (39, 62, 65), (43, 57, 56)),
    "has_gap": ((647, 479, 674), (671, 792, 876), (628, 682, 848)),
    "gap_can_turn": ((250, 384, 529), (197, 292, 364), (72, 102, 95)),
    "may_fit": ((1087, 492, 823), (1037, 394, 787), (1216, 411, 1079)),
    "may_fit_last": ((580, 795, 691), (490, 712, 633), (573, 562, 465)),
    "may_fit_with_gap": ((638, 643, 837), (654, 709, 1014), (275, 266, 616)),
    "may_free": ((704, 987, 875), (643, 856, 872), (591, 802, 905)),
    "may_join": ((1255, 1210, 1207), (1062, 1143, 922), (1013, 1133, 925)),
    "can_tidy": ((326, 400, 472), (256, 473, 513), (169, 410, 454)),
    "can_turn": ((415, 618, 407), (426, 400, 326), (358, 352, 324)),
    "can_empty": ((493, 717, 657), (419, 581, 397), (360, 457, 330)),
    "can_join": ((150, 230, 344), (124, 210, 243), (117, 161, 100)),
    "saving_in_hand": ((67, 85, 73), (59, 74, 71), (49, 49, 56)),
    "sequel": ((508, 529, 657), (433, 434, 504), (274, 202, 311)),
    "filling": ((581, 724, 2), (637, 755, -2), (628, 651, -3)),
    "covers_parent": ((1247, 869, 12), (1348, 1103, -1), (993, 794, 17)),
    "run_on_top": ((28, 32, 0), (26, 35, 0), (16, 23, 0)),
    "unused_gap": ((18, -87, 66), (6, -93, 122), (120, 87, 190)),
    "each_unused_gap": ((136, 295, 343), (214, 390, 447), (306, 384, 500)),
    "search_depth": ((29, 22, 28), (29, 21, 16), (30, 23, 24)),
    "same_shape": ((26, 20, 66), (32, 36, 74), (42, 53, 69)),
    "same_pile_made": ((158, 157, 150), (160, 173, 199), (187, 189, 229)),
    "same_pile_left": ((292, 343, 376), (198, 206, 218), (131, 106, 128)),
    "idle_shift": ((277, 384, 413), (278, 388, 389), (302, 429, 359)),
}

# What each feature in chance.py adds to the log odds of a line when the hints look ahead. These
# were fitted on lines that the hints chose, the only kind that they compare.
SPIDER_AHEAD = """\
feature             suits1  suits2  suits4
deals_0             3.8736  5.9844  7.1673
deals_1             7.6736  7.0954  8.4598
deals_2             8.4626  7.9710  8.2916
deals_3             8.9031  8.3107  8.2176
deals_4             9.4287  8.8034  7.6669
deals_5             9.7344  9.1793  7.5299
cost               -0.1712 -0.0946 -0.1568
cost_by_deals      -0.0376 -0.0290 -0.0057
cost_at_end        -0.2984 -0.2403 -0.0599
face_down          -0.2335 -0.2133 -0.2265
face_down_by_deals  0.0394  0.0241  0.0201
face_down_at_end    0.1231  0.1079  0.0598
dealing            -0.6093 -0.8182 -0.5507
dealing_by_deals    0.1718  0.1471  0.0419
"""


def tuned_weights(suits: int) -> StagedWeights:
    """The fitted weights for that number of suits."""
    column = SUIT_COUNTS.index(suits)
    return {name: row[column] for name, row in SPIDER_TUNED.items()}


def weights_at_stage(staged: StagedWeights, deals: int) -> SpiderWeights:
    """The weights with so many deals to come."""
    return SpiderWeights(**{name: value_at_stage(stages, deals) for name, stages in staged.items()})


def value_at_stage(stages: Stages, deals: int) -> int:
    """Between the first deal and the last, a weight changes in equal steps."""
    first, last, ending = stages
    if not deals:
        return ending
    return last + (first - last) * (deals - 1) // (SPIDER_DEALS - 1)
