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

# For one suit, two and four.
SPIDER_TUNED: dict[str, tuple[Stages, Stages, Stages]] = {
    "pile": ((587, 960, 793), (646, 944, 836), (575, 942, 765)),
    "face_down": ((246, 6, 179), (270, 33, 176), (185, 63, 123)),
    "run": ((113, 45, 62), (114, 75, 77), (138, 127, 129)),
    "ripe_run": ((57, 54, 15), (94, 100, 42), (89, 88, 49)),
    "lone_card": ((36, 24, 6), (71, 60, 31), (53, 64, 33)),
    "off_suit": ((0, 0, 0), (115, 136, 95), (136, 182, 142)),
    "off_suit_by_rank": ((0, 0, 0), (-17, -15, -12), (-17, -17, -14)),
    "takes_parent": ((0, 0, 0), (36, 24, 31), (39, 31, 33)),
    "under_off_suit": ((0, 0, 0), (-9, 18, 12), (-11, 9, 6)),
    "loose": ((55, 68, -27), (61, 16, 0), (41, 100, 47)),
    "has_no_parent": ((77, 81, 63), (73, 77, 62), (70, 68, 54)),
    "on_table_by_rank": ((-11, -5, -21), (-9, -3, -11), (-9, -7, -14)),
    "near_miss": ((162, 70, 135), (213, 173, 203), (181, 139, 149)),
    "buries_parent": ((34, 44, 47), (29, 39, 35), (25, 33, 49)),
    "king": ((-43, -45, 27), (-106, 63, 33), (-175, -40, -101)),
    "under_king": ((-35, -62, -76), (-3, -17, -8), (34, 30, 43)),
    "king_on_table": ((336, 115, -31), (296, 46, -80), (216, 69, -40)),
    "ace_on_top": ((157, 151, 190), (145, 166, 151), (166, 186, 206)),
    "finishing": ((-69, 778, 0), (-206, 710, 0), (-283, 636, 0)),
    "mess": ((207, -36, -75), (265, 77, 30), (297, 239, 175)),
    "clean": ((385, 711, 955), (446, 644, 877), (414, 560, 768)),
    "loose_mess": ((35, 55, 83), (23, 37, 69), (34, 20, 77)),
    "mess_by_rank": ((0, -1, 1), (-2, -5, -3), (-5, -5, -2)),
    "off_suit_mess": ((0, 0, 0), (85, 85, 88), (44, 46, 35)),
    "king_mess": ((781, 625, 885), (781, 639, 809), (771, 721, 743)),
    "near_table": ((42, 8, 21), (42, 5, 25), (67, 23, 29)),
    "near_face_down": ((-22, 279, 117), (18, 279, 112), (-20, 243, 22)),
    "near_parent": ((99, 36, 223), (109, 21, 222), (187, 130, 335)),
    "through_loose": ((20, 24, 27), (21, 7, 26), (24, 18, 28)),
    "through_off_suit": ((0, 0, 0), (41, 61, 64), (44, 56, 57)),
    "has_gap": ((652, 484, 670), (677, 799, 872), (657, 694, 854)),
    "gap_can_turn": ((251, 383, 532), (201, 302, 366), (70, 103, 96)),
    "may_fit": ((1085, 490, 814), (1036, 392, 764), (1209, 366, 1038)),
    "may_fit_last": ((577, 790, 688), (499, 685, 638), (581, 570, 477)),
    "may_fit_with_gap": ((628, 648, 838), (653, 721, 1019), (274, 274, 632)),
    "may_free": ((702, 996, 869), (643, 856, 874), (622, 807, 900)),
    "may_join": ((1258, 1216, 1205), (1079, 1115, 915), (992, 1139, 948)),
    "can_tidy": ((325, 403, 471), (245, 467, 524), (162, 415, 463)),
    "can_turn": ((408, 618, 404), (413, 416, 337), (358, 349, 327)),
    "can_empty": ((490, 722, 662), (420, 596, 407), (356, 480, 350)),
    "can_join": ((150, 232, 349), (122, 210, 245), (114, 159, 101)),
    "saving_in_hand": ((67, 85, 74), (60, 74, 70), (48, 50, 56)),
    "sequel": ((504, 530, 650), (422, 437, 499), (271, 207, 315)),
    "filling": ((571, 726, 0), (637, 747, 0), (619, 644, 0)),
    "covers_parent": ((1249, 865, 0), (1386, 1057, 0), (999, 789, 0)),
    "run_on_top": ((28, 32, 0), (27, 35, 0), (16, 23, 0)),
    "unused_gap": ((18, -87, 66), (7, -93, 121), (122, 84, 187)),
    "each_unused_gap": ((137, 291, 344), (222, 396, 454), (311, 389, 491)),
    "search_depth": ((29, 22, 28), (28, 20, 16), (29, 22, 23)),
    "same_shape": ((25, 20, 66), (33, 37, 75), (43, 52, 70)),
    "same_pile_made": ((157, 155, 150), (162, 164, 196), (187, 189, 232)),
    "same_pile_left": ((293, 339, 372), (202, 202, 224), (130, 104, 126)),
    "idle_shift": ((278, 381, 411), (281, 398, 385), (302, 424, 361)),
}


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
