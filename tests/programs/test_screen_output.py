import random
import re

import pytest

from helpers import (
    PATIENCE_WIN,
    PATIENCE_WINS,
    SPIDER_WIN,
    SPIDER_WINS,
    STRAY,
    known,
    played,
    saved,
)
from player import DOWN, LEFT, RIGHT, UP, Player, box_label
from solviitaire.games.patience import Patience
from solviitaire.screen.schemes import SCREEN_SCHEMES

SIZES = [(80, 24), (40, 15), (160, 50), (100, 36), (66, 20), (30, 8), (1, 1)]
KEYS = [*"0123456789" * 2, *"hjklHMLJ    urdm=?osRa:/+i", "\r", "\x7f", UP, DOWN, LEFT, RIGHT]


def random_input(chance, terminal):
    if chance.random() < 0.6:
        return chance.choice(KEYS)
    spot = (
        chance.randrange(terminal.screen.columns),
        chance.randrange(max(1, terminal.screen.lines - 1)),
    )
    button = chance.choice([0, 0, 32, 2, 64, 65])
    return terminal.mouse(button, spot) + terminal.mouse(0, spot, "m") * chance.randrange(2)


@pytest.mark.parametrize("seed", range(16))
def test_the_changed_cells_add_up_to_a_full_redraw(screen, seed):
    chance = random.Random(seed)
    game = [PATIENCE_WIN, SPIDER_WIN, known("spider-tall")[0]][seed % 3]
    scheme = ["auto", *SCREEN_SCHEMES][seed % 8]
    env = [{}, {"NO_COLOR": "1"}, {"TERM": "screen"}, {"TERM": "vt220"}][(seed + seed // 8) % 4]
    env = {"TERM": "vt220"} if scheme == "vt220" else env
    terminal = screen(f"{game.program} {saved(game.play(-30))} --scheme {scheme}", **env)
    for _ in range(8):
        for _ in range(20):
            terminal.send(random_input(chance, terminal))
        # The clock or a search may speak between the two looks, but then not every time.
        for _ in range(20):
            before, patched = len(terminal.output), terminal.cells()
            terminal.screen.erase_in_display(2)
            terminal.send("\f")
            assert len(terminal.output) > before
            redrawn = terminal.cells()
            assert patched[1:-3] == redrawn[1:-3] or "You won" in terminal.text
            if patched == redrawn or "You won" in terminal.text:
                break
        else:
            raise AssertionError(terminal.text)
        terminal.resize(*chance.choice(SIZES))
    assert terminal.process.poll() is None


@pytest.mark.parametrize("seed", range(6))
def test_a_click_on_any_drawn_card_finds_that_card(screen, seed):
    chance = random.Random(seed)
    win = chance.choice([PATIENCE_WINS, SPIDER_WINS][seed % 2])
    player = Player(screen, win.play(chance.randrange(40, 100)))
    terminal = player.terminal
    for _ in range(20):
        terminal.send(chance.choice("hjklHML"))
    terminal.resize(*chance.choice(SIZES))
    terminal.resize(80, 24)
    terminal.send("\x7f")
    for place, parts in enumerate(player.layout().piles):
        pile, most = (
            player.play.position.piles[place],
            player.game.movable(player.play.position, place),
        )
        for placed in parts:
            size = len(pile) - placed.segment.first
            if placed.segment.kind == "card" and size <= most:
                player.spot(place, size)
                terminal.click(
                    (
                        placed.x + chance.randrange(placed.width),
                        placed.y + chance.randrange(placed.segment.lines),
                    )
                )
                assert player.held()[0] == box_label(pile[-size])
                terminal.send("\x7f")


@pytest.mark.parametrize(
    ("size", "shown"),
    [((80, 24), "┌───────┐"), ((40, 15), "┌──┐"), ((160, 50), "┌───────────┐"), ((30, 8), "36x12")],
)
def test_the_scheme_suits_the_window(screen, size, shown):
    terminal = screen("sol --deal 24", size)
    assert shown in terminal.text.replace("▐", " ")
    terminal.resize(80, 24)
    terminal.send("30")
    assert terminal.moves == 1


def test_a_scheme_that_does_not_fit_says_what_it_needs(screen):
    assert "The large scheme needs a window of 108x22" in screen("spider --scheme large").text


def test_stray_input_makes_no_move(screen):
    player = Player(screen, played(Patience({}), 24))
    terminal = player.terminal
    for sequence in STRAY:
        for byte in sequence:
            terminal.write(bytes([byte]))
    terminal.send("3")
    assert player.held() == ["♣ A"]
    terminal.write("\x1b")
    terminal.wait_until(lambda: not player.held())  # a lone Esc needs no further byte
    terminal.send("[30~")  # and yet it was the start of a function key
    player.unchanged()


@pytest.mark.parametrize("program", ["sol", "spider"])
def test_random_bytes_crash_nothing(screen, program):
    chance = random.Random(1)
    # Not the keys that end or stop the program, or write a file.
    alphabet = bytes(set(range(256)) - set(b"qQwW\x03\x1a\x1c")) + b"\x1b\x1b[[<;;M0123456789" * 4
    terminal = screen(f"{program} --seconds 0.05")
    terminal.emulated = False
    for _ in range(60):
        terminal.write(bytes(chance.choices(alphabet, k=200)))
    assert terminal.finish(b"\x07\x07\x07\x07\x15\r\rqq") == 0


def test_with_no_colour_red_the_cursor_and_the_selection_still_differ(screen):
    terminal = screen("sol --deal 24 --scheme box", NO_COLOR="1")

    def look(text):
        return terminal.cell(terminal.find(text))[1:]

    plain = look("♣ 8")
    assert look("♥ 9") != plain == look("♣ 5")
    assert "▐│♣ 5│▌" in terminal.text
    terminal.send("4")
    assert look("♣ 8") not in (plain, look("♥ 9"))
    assert not re.search(rb"[\[;][349]\d[;m]", re.sub(rb"\x1b\[\d+;\d+H", b"", terminal.output))
    assert b"48;5;" in screen("sol --color always", NO_COLOR="1").output


@pytest.mark.parametrize(("option", "inks"), [("", 2), ("--four-color", 4)])
@pytest.mark.parametrize("term", ["xterm-256color", "screen"])
def test_cards_set_both_their_colours(screen, term, option, inks):
    terminal = screen(f"sol --deal 24 {option}", TERM=term)
    assert len({terminal.cell(terminal.find(card)).fg for card in ("5♣", "9♥", "7♦", "6♠")}) == inks
    assert not [cell for row in terminal.cells() for cell in row if "default" in (cell.fg, cell.bg)]


@pytest.mark.parametrize("draw", [1, 3])
@pytest.mark.parametrize(
    ("term", "step", "drawn"), [("xterm-256color", 300, 400), ("vt220", 100, 200)]
)
def test_a_step_and_a_draw_cost_few_bytes(screen, term, step, drawn, draw):
    terminal = screen(f"sol --deal 24 --draw {draw}", TERM=term)
    assert max(len(terminal.send(key)) for key in "lllllllkllllllj") <= step
    assert max(len(terminal.send("\r")) for _ in range(30)) <= drawn


def test_spiders_step_and_deal_cost_no_more_bytes_than_in_1_3(screen):
    terminal = screen("spider --deal 24 --suits 4")
    assert max(len(terminal.send("l")) for _ in range(10)) <= 200
    assert max(len(terminal.send("\r")) for _ in range(5)) <= 2162


def test_an_idle_game_sends_only_the_clocks_digits(screen):
    terminal = screen("sol --deal 24")
    terminal.send("\r")
    before = len(terminal.output)
    terminal.wait_until(lambda: "0:00" not in terminal.text)
    assert re.fullmatch(rb"((\x1b\[[\d;]+[HmC])+\d+)+", terminal.output[before:])
