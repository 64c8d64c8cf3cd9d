import math
import re

import pytest
from driver import Driver

from helpers import PATIENCE_WIN, known, played, run_of, staged
from solviitaire.base.cards import SUIT_SYMBOLS, card_label
from solviitaire.commands.catalogue import commands_of
from solviitaire.games.freecell import FreeCell
from solviitaire.games.patience import Patience
from solviitaire.games.spider import Spider
from solviitaire.games.table import DRAW
from solviitaire.screen import owner, runner
from solviitaire.screen.draw.palette import RICH_PALETTE
from solviitaire.screen.layout.window import table_layout, window_hotspots
from solviitaire.storage.store import GameStore

SPIDER = Spider({"suits": 4})


@pytest.fixture
def midgame():
    return Driver(known("spider-midgame")[0].play())


@pytest.fixture
def deal_24():
    return Driver(played(Patience({}), 24))


@pytest.mark.parametrize(
    "way",
    [
        lambda driver: driver.press(*"94"),
        lambda driver: driver.press(*"94+"),
        lambda driver: driver.run("94+"),
        lambda driver: driver.drag(driver.spot(8, 4), driver.spot(3)),
        lambda driver: driver.click(driver.spot(8, 4)).click(driver.spot(3)),
        lambda driver: driver.press(*"Lhkkk Hlll", "return"),
    ],
)
def test_a_mixed_run_moves_in_one_action_and_one_undo(midgame, way):
    way(midgame)
    assert midgame.play.written[25:] == ["91", "94", "14"]
    assert midgame.press("u").play.index == 25
    assert midgame.press("r").play.index == 28


def test_plus_takes_the_whole_run_to_an_empty_pile():
    driver = Driver(staged(SPIDER, "KD 8H 7S", "", "", *["KC"] * 7))
    assert len(driver.press(*"12").play.position.piles[1]) == 1
    assert len(driver.press("+").play.position.piles[1]) == 2
    assert driver.press("u").play.index == 0


def test_plus_says_why_the_whole_run_cannot_go(midgame):
    assert "this run needs 1 more empty pile" in midgame.press(*"91+").text


def test_a_run_that_cannot_move_says_why():
    driver = Driver(staged(SPIDER, "KD 8H 7S", "9C", *["KC"] * 8))
    assert "cards of one suit move together" in driver.press(*"12+").text


def test_a_drop_or_a_click_anywhere_in_the_column_counts(deal_24):
    foot = deal_24.spot(3)[0], 21
    assert deal_24.drag(deal_24.spot(4), foot).play.written == ["54"]
    deal_24.press("u").click(deal_24.spot(4)).click(foot)
    assert deal_24.play.index == 1


def test_a_card_dropped_beside_the_one_pile_that_it_overlaps_goes_there(deal_24):
    x, y = table_layout(deal_24.state).origins[9]
    assert deal_24.drag(deal_24.spot(2), (x - 2, y + 1)).play.written == ["30"]


def test_return_draws_only_with_no_cards_in_hand(deal_24):
    assert deal_24.press("5", "return").play.written == []
    assert "Cards are in hand" in deal_24.text
    assert deal_24.press("escape", "return").play.written == ["d"]
    assert deal_24.press(*"Hllll h", "return").play.written == ["d", "54"]


@pytest.mark.parametrize(("away", "back"), [("p", "3"), ("?", "q"), ("focus out", "focus in")])
def test_the_clock_stops_while_the_player_is_away(deal_24, away, back):
    clock = deal_24.press("d", away).play.clock
    deal_24.screen.hold_clock()
    assert clock.since is None
    assert away != "p" or not re.search("[♣♦♥♠]", deal_24.text)
    deal_24.press(back).screen.hold_clock()
    assert clock.since is not None
    assert deal_24.state.selection.held is None


def test_autoplay_sends_safe_cards_home_within_the_moves_undo(deal_24):
    deal_24.run("o autoplay on").press(*"54")
    assert deal_24.play.written[:2] == ["54", "30"]
    assert deal_24.press("u").play.index == 0


def test_autoplay_leaves_a_card_that_was_taken_down():
    driver = Driver(staged(Patience({}), "-KD 3H", home="2C"), autoplay=True)
    assert driver.press(*"01").play.written == ["01"]


def test_a_tap_plays_the_best_move_and_a_double_one_plays_no_second_card():
    driver = Driver(staged(Patience({}), "-KD -3C -2C AC"), tap=True)
    driver.click(driver.spot(0)).click(driver.spot(0))
    assert driver.play.written == ["10"]


def test_numbers_off_hides_the_score_and_the_clock(deal_24):
    assert re.search("Score.*0:00", deal_24.rows[0])
    assert not re.search("Score|0:00", deal_24.run("o numbers off").rows[0])


def test_safe_moves_finish_a_game_whose_face_down_cards_turn_up_in_order():
    piles = [f"-K{suit} -Q{suit} J{suit}" for suit in "CDHS"]
    driver = Driver(staged(Patience({}), *piles, home="TC TD TH TS")).settle()
    assert "Finish" not in driver.text
    assert driver.press("a").play.won


def test_finish_is_offered_when_spider_is_only_tidying():
    piles = [f"KS QH {run_of('S', 11)}", f"KH QS {run_of('H', 11)}"]
    driver = Driver(staged(SPIDER, *piles, home="KC KC KD KD KH KS")).settle()
    assert driver.click(driver.find("Finish")).play.won


@pytest.mark.parametrize("stored", [True, False])
def test_vegas_shows_the_running_balance(state, stored):
    store = GameStore(Patience, str(state)) if stored else None
    driver = Driver(played(Patience({"scoring": "vegas"}), 24), store=store)
    assert "Balance -47" in driver.press(*"30").rows[0]
    assert "Balance -47" in driver.run("n 1").rows[0]
    assert "Balance -99" in driver.press("d").rows[0]


@pytest.mark.parametrize("key", ["m", "o"])
def test_a_panel_about_the_cards_leaves_them_in_view(deal_24, key):
    text = deal_24.press(key).text
    assert all(name in text for name in ("5♣", "9♥", "A♣", "8♣", "7♦", "6♠", "K♥"))


def test_a_mouse_can_reach_every_command_that_is_of_use_to_it(state):
    driver = Driver(played(Patience({}), 24), store=GameStore(Patience, str(state)))
    offered = set()
    for key in ("\t", "P", "g"):
        offered |= {spot.command for spot in window_hotspots(driver.press(key).state)}
        driver.press("escape")
    # The table shows these, or the chooser or a hint offers them in its own way.
    elsewhere = {"p", "m", "=", "f", "longer", "n", "daily", "F", "Q"}
    assert {command.line for command in commands_of("screen")} - offered == elsewhere


@pytest.mark.parametrize("keys", [["/", "7"], ["/", "7", "return"], [*":/7", "return"]])
def test_find_marks_the_face_up_cards_of_a_rank(midgame, keys):
    midgame.press(*keys)
    piles = midgame.play.position.piles
    marked = {
        piles[place][-depth] & 15
        for place in range(10)
        for depth in range(1, len(piles[place]) + 1)
        if piles[place][-depth] > 0 and midgame.paper(place, depth) == RICH_PALETTE.hinted.bg
    }
    assert (marked, midgame.play.index) == ({7}, 25)
    assert midgame.press(*"94").play.index == 28


def test_find_needs_only_the_mouse(midgame):
    for label in ("Menu", "Find", " K "):
        midgame.click(midgame.find(label))
    assert "Each face-up king is marked." in midgame.text


@pytest.mark.parametrize("key", ["escape", "return", "l", "u", "i", "5", "o"])
def test_a_key_that_stops_the_search_for_a_level_says_so(deal_24, key):
    for typed in [*":o level hard", "return", key]:
        deal_24.screen.handle(typed)
    assert (deal_24.settle().play.deal, deal_24.session.settings.values["level"]) == (24, "any")
    assert "Stopped finding a hard deal (try " in deal_24.text
    assert deal_24.play.written == (["d"] if key == "return" else [])
    deal_24.screen.mark_drawn()
    assert "Stopped" not in deal_24.press("escape").text


@pytest.mark.parametrize(
    ("keys", "line"), [("wgame", "w game"), ("w!game", "w! game"), ("egame", "e game")]
)
def test_the_prompt_for_a_file_brings_its_own_space(deal_24, keys, line):
    assert deal_24.press(*keys).rows[-2].strip() == f":{line}"


@pytest.mark.parametrize("clicked", [1, 2, 3])
@pytest.mark.parametrize(
    ("game", "run", "targets"),
    [
        (SPIDER, "KD 8S 7S 6S", ("7H", "8H", "9H")),
        (Patience({}), "-KD 8S 7H 6S", ("7D", "8C", "9H")),
        (FreeCell({}), "KD 8S 7H 6S", ("7D", "8C", "9H")),
    ],
)
def test_a_click_anywhere_on_a_sequence_moves_the_part_that_fits(game, run, targets, clicked):
    for size in (1, 2, 3):
        driver = Driver(staged(game, run, *targets))
        driver.click(driver.spot(0, clicked)).click(driver.spot(size))
        assert driver.play.moves == [(0, size, size)]


@pytest.mark.parametrize("clicked", [1, 2, 3])
def test_an_empty_pile_takes_just_the_cards_that_were_clicked(clicked):
    driver = Driver(staged(SPIDER, "KD 9C 8H 7S 6S", "", "", "", *["KC"] * 6))
    driver.click(driver.spot(0, clicked)).click(driver.spot(1))
    assert len(driver.play.position.piles[1]) == clicked


@pytest.mark.parametrize("size", [(40, 15), (45, 30), (80, 24)])
def test_a_hint_moves_and_covers_no_card_and_names_the_one_it_goes_on(size):
    driver = Driver(known("spider-midgame")[1].play(), size)
    layout, position = table_layout(driver.state), driver.play.position
    foot = max(parts[-1].y + parts[-1].segment.lines for parts in layout.piles)
    cards = driver.rows[layout.geometry.tableau_y : foot]
    state = driver.press("i").state
    assert (table_layout(state), driver.rows[layout.geometry.tableau_y : foot]) == (layout, cards)
    source, target, count = state.hint
    moved, under = position.piles[source][-count], position.piles[target][-1]
    assert (
        f"{card_label(moved, SUIT_SYMBOLS)} onto {card_label(under, SUIT_SYMBOLS)}" in driver.text
    )
    if size == (80, 24):
        goal = state.advice.reason.capitalize()
        left = len(state.advice.actions) - 1
        assert re.match(rf" *{goal}: [^,]+, then {left} more steps", driver.rows[-2])


def test_a_hint_to_draw_starts_with_a_capital():
    driver = Driver(played(Patience({}), 24)).press("i")
    while driver.state.hint != DRAW:
        driver.press(" ", "i")
    assert "Draw: " in driver.text


def test_space_plays_the_advice_and_i_again_offers_the_next(deal_24):
    first = deal_24.press("i").state.hint
    second = deal_24.press("i").state.hint
    assert first != second
    assert deal_24.press(" ").play.moves == [second]
    assert deal_24.play.helped


def test_a_move_is_made_before_its_frame_even_if_its_slice_is_over(deal_24, monkeypatch):
    monkeypatch.setattr(runner, "SLICE", -1)
    deal_24.screen.handle("d")
    assert deal_24.state.snapshot.moves == 1


def test_a_space_typed_ahead_waits_for_the_advice(deal_24):
    deal_24.screen.handle("i")
    if deal_24.screen.runner:
        deal_24.screen.runner.began = math.inf  # however slow this machine is
    assert deal_24.press(" ").play.index == 1


def test_the_win_box_tells_of_a_record_a_streak_and_help(state, monkeypatch):
    # Judging each finished game takes long, and is no news.
    monkeypatch.setattr(owner, "prepare_ahead", lambda session: iter(()))
    store, moves = GameStore(Patience, str(state)), PATIENCE_WIN.moves

    def win(*lines):
        driver = Driver(played(PATIENCE_WIN.game, PATIENCE_WIN.deal), store=store)
        for line in (*lines, moves):
            driver.run(line)
        return driver.press("escape").text

    assert "First record" in win("d" * 9)
    assert re.search("Helped.*2 wins in a row", win("i"), re.DOTALL)
    assert "New record: fewest moves, was 179" in win()
