"""Keys, mouse and panels, on the rendered programs."""

import re
from pathlib import Path

import pytest

from helpers import PATIENCE_WIN, PATIENCE_WINS, SPIDER_WIN, known, played, saved
from player import DOWN, LEFT, RIGHT, UP, Player, box_label
from solviitaire.base.cards import count_face_down
from solviitaire.games.patience import Patience

FELT = (2, 20)


@pytest.fixture
def deal_24(screen):
    """5C, 9H, AC, 8C, 7D, 6S and KH are on top."""
    return Player(screen, played(Patience({}), 24))


def first_position(wins, wanted):
    for win in wins:
        play = win.play()
        for index, position in enumerate(play.positions):
            if wanted(play.game, position):
                play.index = index
                return play
    raise AssertionError("no such position")


@pytest.mark.parametrize("scheme", ["solid", "box"])
@pytest.mark.parametrize("way", ["by_digits", "by_cursor", "by_mouse"])
@pytest.mark.parametrize("win", [PATIENCE_WIN, SPIDER_WIN], ids=repr)
def test_a_whole_game_is_won(screen, win, way, scheme):
    player, whole = Player.at_the_deal(screen, win, scheme), win.play()
    for move, text in zip(whole.moves, whole.written):
        getattr(player, way)(move, text)
        player.made(text)
    player.terminal.wait_for(f"You won! Score {win.row['score']}")
    player.terminal.send(" ")
    player.terminal.wait_for("First record")  # the news moves the box's buttons down a row
    player.terminal.click(player.terminal.find("New game"))
    assert player.terminal.moves == 0


@pytest.mark.parametrize("way", ["by_digits", "by_cursor", "by_mouse"])
@pytest.mark.parametrize("size", [1, 2])
def test_part_of_a_sequence_goes_to_an_empty_pile(screen, way, size):
    def parts(game, position):
        moves = game.card_moves(position)
        return [
            m
            for m in moves
            if m.size == size < game.movable(position, m.source) and not position.piles[m.target]
        ]

    player = Player(screen, first_position([SPIDER_WIN], parts))
    move = parts(player.game, player.play.position)[0]
    text = f"{(move.source + 1) % 10}{(move.target + 1) % 10}:{size}"
    getattr(player, way)(move, text)
    player.made(text)


def test_keys_typed_ahead_are_all_played(screen):
    terminal = screen(PATIENCE_WINS[0].line)
    terminal.send(PATIENCE_WINS[0].moves.replace(" ", ""))
    terminal.wait_for("You won! Score 250")


def test_the_first_digit_highlights_its_pile_and_marks_the_targets(deal_24):
    terminal = deal_24.terminal
    for cancel in ("\x7f", "\b", "\x1b\x1b[999~"):
        terminal.send("5")
        assert deal_24.held() == ["♦ 7"]
        assert re.findall("▼(.)▼", terminal.text) == ["4"]
        terminal.send(cancel)
        assert deal_24.held() == []
    terminal.send("21")
    assert "9♥ cannot go on 5♣: it needs a black 10" in terminal.text
    terminal.send("9154")  # the empty waste still takes its second digit
    deal_24.made("54")


def test_the_game_asks_which_foundation_card(screen):
    def takers(game, position, target):
        moves = game.card_moves(position)
        return [move.source for move in moves if move.source >= 9 and move.target == target]

    def rivals(game, position):
        return [to for to in range(7) if len(takers(game, position, to)) == 2]

    player = Player(screen, first_position(PATIENCE_WINS, rivals))
    target = rivals(player.game, player.play.position)[0]
    second = takers(player.game, player.play.position, target)[1]
    suit = player.game.places[second].suit.lower()
    for answer in (suit, "2", None):
        player.terminal.send(f"0{target + 1}")
        assert "Which card?" in player.terminal.text
        if answer:
            player.terminal.send(answer)
        else:
            _, y = player.terminal.find("Which card?")
            player.terminal.click((player.terminal.rows[y + 1].index("2 "), y + 1))
        player.made(f"0{target + 1}:{suit}")
        player.terminal.send("u")
        player.play.undo(1)


def test_the_cursor_wraps_jumps_pulls_and_plays_best(deal_24):
    for keys, card in [
        (LEFT, "♥ K"),
        (RIGHT, "♣ 5"),
        ("M", "♣ 8"),
        ("L", "♥ K"),
        ("H\x1bOC", "♥ 9"),
    ]:
        deal_24.terminal.send(keys + " ")
        assert deal_24.held() == [card]
        deal_24.terminal.send("\x7f")
    deal_24.terminal.send("l  ")
    deal_24.made("30")
    deal_24.terminal.send("MJ")
    deal_24.made("54")
    deal_24.terminal.send(UP + " ")
    assert deal_24.held() == ["♣ 8", "♦ 7"]
    deal_24.terminal.send(DOWN)
    assert deal_24.held() == ["♦ 7"]


def test_a_dragged_card_is_seen_to_move_and_a_stray_drop_changes_nothing(deal_24):
    terminal, before = deal_24.terminal, deal_24.terminal.rows[7:22]
    for drop in (FELT, deal_24.spot(0), (40, 23)):
        terminal.send(terminal.mouse(0, deal_24.spot(4)) + terminal.mouse(32, (70, 10)))
        assert terminal.find("♦ 7") == (69, 10)
        assert terminal.text.count("♦ 7") == 1
        terminal.send(terminal.mouse(32, drop) + terminal.mouse(0, drop, "m"))
        deal_24.unchanged()
        assert [row.replace("▐", " ").replace("▌", " ") for row in before] == terminal.rows[7:22]


def test_what_a_click_selects(deal_24):
    terminal = deal_24.terminal
    terminal.click(deal_24.spot(0))
    assert deal_24.held() == ["♣ 5"]
    terminal.click(deal_24.spot(1))  # no valid target
    assert deal_24.held() == ["♥ 9"]
    x, y = deal_24.spot(1)
    terminal.click((x, y - 2))  # face down, in the same pile
    assert deal_24.held() == []
    terminal.click(deal_24.spot(1))
    terminal.click(deal_24.spot(6, 7))  # face down, elsewhere
    assert deal_24.held() == []
    terminal.click(deal_24.spot(0))
    terminal.click(FELT)
    assert deal_24.held() == []
    deal_24.unchanged()


def test_a_slow_second_click_deselects_and_a_quick_one_plays(deal_24):
    terminal = deal_24.terminal
    terminal.click(deal_24.spot(2))
    terminal.pump(0.5)
    terminal.click(deal_24.spot(2))
    assert deal_24.held() == []
    deal_24.unchanged()
    terminal.click(deal_24.spot(4), times=2)
    deal_24.made("54")
    terminal.click(deal_24.spot(2), button=2)
    deal_24.made("30")
    terminal.click(deal_24.spot(7), times=2)
    deal_24.made("d d")


def test_the_old_mouse_protocol(deal_24):
    for place in (4, 3):
        x, y = deal_24.spot(place)
        deal_24.terminal.send(
            b"".join(b"\x1b[M" + bytes([button, 33 + x, 33 + y]) for button in (32, 35))
        )
    deal_24.made("54")


def test_the_mouse_alone_reaches_everything(screen):
    terminal = screen("spider --deal 1")

    def press(*words):
        for word in words:
            terminal.wait_for(word)
            terminal.click(terminal.find(word))

    terminal.send("\r")
    press("Undo")
    assert terminal.moves == 0
    press("Redo", "Hint")
    terminal.wait_for(" onto ")
    press("Menu", "Options", "4  ", "ascii", "Close")
    assert "4 suits" in terminal.text
    assert "+---+" in terminal.text
    press("Menu", "Saved games", "deal 1,")
    assert "#1  2 suits" in terminal.text
    press("Help", "Close", "Menu", "Statistics")
    terminal.wait_until(
        lambda: re.search(r"Played +1 .*\n.*In progress +1 .*\n.*Won +0", terminal.text)
    )
    press("Close", "New", "Start")
    assert terminal.moves == 0
    press("Quit")
    assert terminal.finish() == 0
    assert "+---+" in screen("spider").text


@pytest.mark.parametrize("size", [(80, 24), (40, 15)])
def test_the_panels_work_by_keys(screen, size):
    terminal = screen("sol --deal 24", size)
    terminal.send("o")
    for _ in range(9):
        if not re.search(r"Draw +\[1\]", terminal.text):
            terminal.send("j")
    terminal.send("l \x7f:o coach on\r=")
    terminal.wait_for("draw 3")
    terminal.send("\x7f")
    terminal.wait_until(lambda: re.search("winnable|lost|unknown", terminal.text))
    terminal.send("?" + "j" * 300)
    assert "unknown." in terminal.text
    terminal.send("q")
    assert terminal.finish(b"q") == 0


def test_the_colon_line_is_the_command_language(screen):
    terminal = screen("sol --new")
    terminal.send(":n 2x\x7f4\r:30 d d\r:2u\r")
    assert ("#24" in terminal.text, terminal.moves) == (True, 1)
    terminal.send("w copy\rne copy\r")
    assert ("#24" in terminal.text, terminal.moves) == (True, 1)
    terminal.send(":jump\r")
    assert '"jump" is not a move or a command' in terminal.text
    terminal.send(":3p\r")
    assert "3: ## 9♠" in terminal.text


def test_the_finish_button_shows_once_tidying_up_wins(screen):
    terminal = screen(f"sol {saved(PATIENCE_WIN.play(-5))}")
    terminal.wait_for("Finish")
    terminal.click(terminal.find("Finish"))
    terminal.wait_for("You won!")


def tallest(play):
    return max(range(play.game.columns), key=lambda place: len(play.position.piles[place]))


def column_of(terminal, x, y):
    return [row[x + 1 : x + 4] for row in terminal.rows[y:22]]


@pytest.mark.parametrize("way", ["cursor", "wheel"])
@pytest.mark.parametrize("tall", known("spider-tall"), ids=repr)
def test_every_card_of_a_tall_pile_can_be_seen_and_picked_up(screen, tall, way):
    player = Player(screen, tall.play())
    terminal, place = player.terminal, tallest(player.play)
    pile, (x, y) = player.play.position.piles[place], player.layout().origins[place]
    labels = [box_label(card) for card in pile[count_face_down(pile) :]]
    assert len(pile) == int(tall.row["height"])
    assert labels[-1] in column_of(terminal, x, y)
    terminal.send(player.keys_to(place))
    seen = set()
    for _ in labels[1:]:
        terminal.send(UP if way == "cursor" else terminal.mouse(64, (x, y + 3)))
        shown = column_of(terminal, x, y)
        above = re.match(r".*▲(\d+)", shown[0])
        first = int(above[1]) - count_face_down(pile) if above else 0
        shown = [text for text in shown if re.fullmatch(r"[♣♦♥♠]( \w|10)", text)]
        assert shown == labels[first : first + len(shown)]
        seen.update(range(first, first + len(shown)))
    assert seen == set(range(len(labels)))
    for _ in labels if way == "wheel" else ():
        terminal.send(terminal.mouse(65, (x, y + 3)))
        at_rest = labels[-1] in column_of(terminal, x, y) and "▼" not in terminal.text
    assert way == "cursor" or at_rest
    for size in range(1, player.game.movable(player.play.position, place) + 1):
        terminal.send("\x7f" + player.keys_to(place) + UP * (size - 1) + " ")
        assert player.held() == labels[-size:]


def test_a_19_card_patience_pile_shows_whole_and_each_card_lifts(screen):
    player = Player(screen, known("patience-tall")[0].play())
    pile = player.play.position.piles[6]
    assert len(pile) == 19
    for size in range(1, 14):
        labels = [box_label(card) for card in pile[-size:]]
        player.terminal.click(player.spot(6, size))
        assert player.held() == labels
        player.terminal.send("\x7fL" + UP * (size - 1) + " ")
        assert player.held() == labels
        player.terminal.send("\x7f")


def test_a_hint_marks_both_ends_and_space_plays_it(deal_24):
    terminal = deal_24.terminal

    def hinted():
        return {place for place in range(13) if terminal.cell(deal_24.spot(place)).bg == "afffff"}

    for key in ("x", " "):
        terminal.send("t")
        terminal.wait_for("A♣ home")
        # There is room for one line, and the first hint must say what it costs.
        assert ("Space plays it" if key == " " else "sets no record") in terminal.text
        text = "30"
        move = played(deal_24.game, 24, text).moves[0]
        assert hinted() == {move.source, move.target}
        terminal.send(key)
        deal_24.made(text if key == " " else "")
        assert hinted() == set()


def test_a_drag_brought_back_is_no_click(deal_24):
    terminal, eight = deal_24.terminal, deal_24.spot(3)
    terminal.click(deal_24.spot(4))  # which fits the eight
    terminal.send(terminal.mouse(0, eight) + terminal.mouse(32, FELT))
    terminal.send(terminal.mouse(32, eight) + terminal.mouse(0, eight, "m"))
    deal_24.unchanged()
    terminal.click(deal_24.spot(4))
    terminal.drag(eight, (eight[0] + 1, eight[1]))  # but a shaky click is one
    deal_24.made("54")


def test_choosing_the_rule_in_force_keeps_the_game(deal_24):
    deal_24.terminal.send("30o\r \x7f")
    deal_24.made("30")


def test_a_move_typed_over_a_panel_is_played(deal_24):
    deal_24.terminal.send("m30?54")
    deal_24.made("30 54")


def test_only_a_bang_replaces_a_file_that_holds_no_game(deal_24):
    Path("notes").write_text("mine")
    deal_24.terminal.send("wnotes\rwnotes\r")
    assert "w! FILE" in deal_24.terminal.text
    assert Path("notes").read_text() == "mine"
    deal_24.terminal.send("w!notes\r")
    assert '"deal": 24' in Path("notes").read_text()


def test_a_drop_that_just_misses_its_target_counts(deal_24):
    x, y = deal_24.spot(3)
    deal_24.terminal.drag(deal_24.spot(4), (x + 3, y))  # between two piles
    deal_24.made("54")


def test_a_win_sends_cards_flying_until_a_key(screen):
    terminal = screen(f"sol {saved(PATIENCE_WIN.play(-1))} --scheme box")
    terminal.send(PATIENCE_WIN.moves[-2:])
    terminal.wait_until(lambda: re.search("[♣♦♥♠]", "".join(terminal.rows[14:21])))
    terminal.send("3")
    assert "New game" in terminal.text
    assert not re.search("[♣♦♥♠]", "".join(terminal.rows[14:21]))
