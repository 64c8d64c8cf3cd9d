import pytest
from pysol_cards.cards import CardRenderer
from pysol_cards.deal_game import Game as PySolGame
from pysol_cards.random_base import RandomBase

from helpers import cards, known, make_moves, played, run_of, staged
from solviitaire.base.cards import card_code, card_glyph, card_label, spelling
from solviitaire.base.errors import IllegalMove, MalformedMove, Refusal
from solviitaire.ed.reports import foundation_counts
from solviitaire.games.notation import AmbiguousMove, Written, read_moves
from solviitaire.games.patience import STOCK, WASTE, Patience
from solviitaire.games.spider import Spider
from talker import Talker

DRAW_1, DRAW_3, SPIDER = Patience({}), Patience({"draw": 3}), Spider({"suits": 4})


def refusal(play, text, kind=IllegalMove):
    with pytest.raises(kind) as caught:
        make_moves(play, text)
    return str(caught.value).translate(spelling(card_label))


def codes(pile):
    return [card_code(abs(card)) for card in pile]


@pytest.mark.parametrize("deal", [1, 2, 24, 11982, 31999, 32001, 100000, 2**32 + 1, 10**20 - 1])
def test_patience_deals_are_pysols(deal):
    text = PySolGame("klondike", deal, RandomBase.DEALS_PYSOLFC).calc_layout_string(
        CardRenderer(True)
    )
    talon, *piles = [line.replace("<", "").replace(">", "").split() for line in text.splitlines()]
    position = DRAW_1.deal(deal)
    assert [codes(pile) for pile in position.piles[:7]] == piles
    assert codes(position.piles[STOCK][::-1]) == talon[1:]


def test_spider_deal_1():
    piles = SPIDER.deal(1).piles
    assert tuple(pile[-1] for pile in piles[:10]) == cards("QS QC 7C 3S 8H TH AH JC 4H 7H")
    assert [len(pile) for pile in piles[:11]] == [6] * 4 + [5] * 6 + [50]


def test_glyphs_skip_the_knight():
    assert "".join(map(card_glyph, cards("AS JH QD KC"))) == "🂡🂻🃍🃞"


@pytest.mark.parametrize("count", [1, 2, 3, 4, 5, 24])
def test_draw_3_undo_draw_gives_the_same_cards_across_redeals(count):
    play = staged(DRAW_3, "KS", stock=" ".join(codes(DRAW_3.deal(5).piles[STOCK][:count])))
    dealt = play.position.piles
    for _ in range(20):
        after = make_moves(play, "d").position
        play.undo(1)
        assert make_moves(play, "d").position == after
        assert after.piles[WASTE] or after.piles == dealt


def test_the_card_below_the_fan_plays():
    play = staged(DRAW_3, "KS", stock="9H 9D 4C 3C 2C AC")
    make_moves(play, "d d 90 90 90")
    assert play.position.piles[WASTE] == cards("9H 9D 4C")
    assert make_moves(play, "90").position.piles[WASTE] == cards("9H 9D")


@pytest.mark.parametrize(
    ("rules", "allowed"),
    [
        ({"redeals": 0}, 0),
        ({"redeals": 3, "scoring": "vegas"}, 3),
        ({"scoring": "vegas"}, 0),
        ({"scoring": "vegas", "draw": 3}, 2),
    ],
)
def test_redeals_run_out_and_undo_gives_one_back(rules, allowed):
    play = make_moves(staged(Patience(rules), "KS", stock="5H"), "d" + " d d" * allowed)
    assert refusal(play, "d") == "the stock is empty and no redeal is left"
    play.undo(2)
    assert play.game.stock_left(play.position) == ("redeal", min(allowed, 1))


def test_the_default_redeals_follow_the_scoring_but_named_ones_stay():
    assert DRAW_1.with_rule("scoring", "vegas").with_rule("draw", 3).redeals == 2
    assert DRAW_1.with_rule("redeals", 5).with_rule("scoring", "vegas").redeals == 5


def test_standard_scoring():
    play = staged(DRAW_1, "-3S AH", "2C", "3D", stock="2S 9C")
    for move, score in [("10", 15), ("d", 15), ("93", 20), ("02", 5), ("20", 15), ("d d", 0)]:
        assert make_moves(play, move).score == score


def test_draw_3_charges_from_the_fourth_redeal():
    play = staged(DRAW_3, "KS", stock="5H")
    play.positions[0] = play.position._replace(points=30)
    assert [make_moves(play, "d d").score for _ in range(5)] == [30, 30, 30, 10, 0]


def test_timed_and_unscored_games():
    timed, win = Patience({"scoring": "timed"}), known("patience-wins")[0].play().position
    assert timed.score(DRAW_1.deal(1)._replace(points=15), 29) == 11
    assert timed.score(DRAW_1.deal(1), 500) == 0
    assert (timed.score(win, 30), timed.score(win, 100)) == (250 - 6, 250 - 20 + 7000)
    assert Patience({"scoring": "none"}).score(win, 0) is None


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("12", "9H cannot go on 4C: it needs a black 10"),
        ("14", "9H cannot start an empty pile: only a king can"),
        ("31", "KD cannot go on 9H: it needs an empty pile"),
        ("20", "4C cannot go up yet: AC comes first"),
        ("41", "pile 4 is empty"),
        ("91", "the waste is empty"),
        ("19", "no card can be moved to the waste"),
        ("18", "no card can be moved to the stock"),
        ("01", "the foundations are empty"),
        ("11", "9H has nowhere to go"),
        ("d", "the stock and the waste are empty"),
    ],
)
def test_patience_says_why_not(text, reason):
    assert refusal(staged(DRAW_1, "-TS 9H", "-AC 4C", "KD"), text) == reason


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("12", "9H cannot go on 7C: it needs a 10"),
        ("23", "7C cannot go on 10S: it needs an 8"),
        ("14:3", "pile 1 has 2 cards that can move, not 3"),
        ("14:0", "pile 1 has 2 cards that can move, not 0"),
        ("13:1", "8H cannot go on 10S: it needs a 9"),
        ("d", "pile 4 is empty: fill it before a deal"),
    ],
)
def test_spider_says_why_not(text, reason):
    play = staged(SPIDER, "-TH 9H 8H", "-2S " * 5 + "7C", "TS", stock="AS " * 10)
    assert refusal(play, text) == reason


def test_a_suffix_is_needed_only_when_two_foundation_cards_fit():
    play = staged(DRAW_1, "3S", "4H", home="2H 2D 3C")
    assert refusal(play, "01", AmbiguousMove) == "say which card: 01:d or 01:h"
    assert make_moves(play, "01:H 02:c").written == ["01:h", "02"]


@pytest.mark.parametrize("text", ["13 d 45:2", "1 3 D 4 5 : 2", "13d45:2", "13, 8;\t45:2"])
def test_moves_may_be_spelt_in_many_ways(text):
    assert list(read_moves(DRAW_1, text)) == [
        Written("1", "3"),
        Written("d"),
        Written("4", "5", "2"),
    ]


@pytest.mark.parametrize("text", ["1", "1d", "dog", "d:2", "12:x", "12:h", "١٢", ":", "1:2"])
def test_nonsense_is_malformed_and_plays_nothing(text):
    play = played(DRAW_1, 24)
    refusal(play, text, MalformedMove)
    assert not play.moves


def test_best_moves():
    assert make_moves(staged(DRAW_1, "2H", "3S", home="AH"), "11").written == ["10"]
    assert make_moves(staged(SPIDER, "9H 5S", "6H", "6S"), "11").written == ["13"]
    assert make_moves(staged(SPIDER, "9H 5S", "KH", "6D"), "11").written == ["13"]
    assert make_moves(staged(SPIDER, "9H 5S 4S", "KH"), "11").written == ["13"]


def test_one_undo_takes_back_a_sequence_and_the_cards_it_turned():
    play = staged(SPIDER, "-4D " + run_of("S", 13, 3), "-9C 2S AS")
    before = play.position
    make_moves(play, "21")
    assert (play.position.piles[:2], play.score) == ((cards("4D"), cards("9C")), 599)
    play.undo(1)
    assert play.position == before


def test_a_deal_can_finish_a_sequence():
    play = staged(SPIDER, "-4D " + run_of("H", 13, 2), *["5C"] * 9, stock="AH" + " 9C" * 9)
    assert make_moves(play, "d").position.piles[0] == cards("4D")
    assert foundation_counts(SPIDER, play.position) == {"C": 0, "D": 0, "H": 1, "S": 0}


def test_face_down_cards_finish_no_sequence():
    play = make_moves(staged(SPIDER, "-" + run_of("S", 13, 2), "AS"), "21")
    assert len(play.position.piles[0]) == 13


def test_the_eighth_sequence_wins_also_by_redo():
    play = make_moves(staged(SPIDER, run_of("S", 13, 2), "AS", home="KS " * 7), "21")
    assert play.won
    assert refusal(play, "12") == refusal(play, "d") == "the game is won: n deals a new one"
    play.undo(1)
    assert not play.won
    play.redo(1)
    assert play.won


@pytest.mark.parametrize("target", [2, 3])
def test_with_the_stock_gone_a_sequence_moves_to_either_empty_pile(target):
    play = make_moves(staged(SPIDER, "9H 5S 4S", "", "", *["KC"] * 7), f"1{target}")
    assert play.position.piles[target - 1] == cards("5S 4S")


def test_a_tableau_too_small_to_fill_can_still_deal():
    play = known("spider-short")[0].play()
    assert sum(map(len, play.position.piles[:10])) == 6
    assert sum(map(len, make_moves(play, "d").position.piles[:10])) == 16


def test_a_new_move_drops_the_redo_steps_and_a_restart_does_not():
    play = played(DRAW_1, 24, "d d d")
    play.clock.banked = 60
    play.restart()
    assert (play.index, play.seconds) == (0, 0)
    play.redo(2)
    assert play.index == 2
    assert play.seconds >= 60
    with pytest.raises(Refusal, match="nothing to redo"):
        make_moves(play, "30").redo(1)


def auto(play):
    Talker(play).ask("a")
    return play


def test_auto_leaves_a_card_that_may_be_needed():
    assert auto(staged(DRAW_1, "-9C 2H", "-9S 3H", "-9D AH")).written == ["30", "10"]


def test_auto_leaves_the_waste_where_that_would_regroup_the_stock():
    assert auto(staged(DRAW_3, "-9C KH", waste="5S AH", stock="7D")).written == []
    assert auto(staged(DRAW_1, "-9C KH", waste="5S AH", stock="7D")).written == ["90"]


@pytest.mark.parametrize(
    ("rules", "stock", "passes", "wins"),
    [
        ({}, "QS KS JS", 0, True),
        ({"redeals": 0}, "QS KS JS", 0, False),
        ({"draw": 3}, "KS QS JS", 1, True),
        ({"draw": 3}, "QS JS KS", 1, False),
        ({"draw": 3}, "KS QS JS", 0, False),  # the player has not seen that it would
    ],
)
def test_auto_finishes_only_when_the_stock_is_known_to_let_it(rules, stock, passes, wins):
    play = staged(Patience(rules), stock=stock, home="KC KD KH TS")
    play.positions = [play.position._replace(passes=passes)]
    auto(play)
    assert play.won == wins
    assert wins or not play.moves


@pytest.mark.parametrize(
    ("home", "safe"),
    [("4C 4D 4H 2S", True), ("4C 4D 3H 4S", False), ("4C 4D 4H AS", False)],
)
def test_a_card_is_safe_once_nothing_could_need_to_lie_on_it(home, safe):
    play = staged(DRAW_1, "-9D 5C", home=home)
    assert bool(DRAW_1.safe_move(play.position)) == safe
