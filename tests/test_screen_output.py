"""What the rendered full-screen programs send, and how they leave the terminal."""

import os
import random
import re
import shlex
import shutil
import signal
import subprocess
import termios

import pytest

from helpers import PATIENCE_WIN, PATIENCE_WINS, SPIDER_WIN, SPIDER_WINS, known, played, saved
from player import DOWN, LEFT, RIGHT, UP, Player, box_label
from solviitaire.games.patience import Patience
from solviitaire.screen.layout.sizes import choose_cut, cuts_of, size_needed
from solviitaire.screen.layout.table import lay_out
from solviitaire.screen.schemes import SCREEN_SCHEMES
from solviitaire.screen.terminal.decoder import Decoder
from solviitaire.screen.terminal.device import Device
from solviitaire.screen.terminal.interface import Mouse

SIZES = [(80, 24), (40, 15), (160, 50), (100, 36), (66, 20), (30, 8), (1, 1)]
KEYS = [*"0123456789" * 2, *"hjklHMLJ    urdm=?osRa:", "\r", "\x7f", UP, DOWN, LEFT, RIGHT]


def random_input(chance, terminal):
    if chance.random() < 0.6:
        return chance.choice(KEYS)
    spot = (
        chance.randrange(terminal.screen.columns),
        chance.randrange(max(1, terminal.screen.lines - 1)),
    )
    button = chance.choice([0, 0, 32, 2, 64, 65])
    return terminal.mouse(button, spot) + terminal.mouse(0, spot, "m") * chance.randrange(2)


@pytest.mark.parametrize("seed", range(14))
def test_the_changed_cells_add_up_to_a_full_redraw(screen, seed):
    chance = random.Random(seed)
    game = [PATIENCE_WIN, SPIDER_WIN, known("spider-tall")[0]][seed % 3]
    scheme = ["auto", *SCREEN_SCHEMES][seed % 7]
    env = [{}, {"NO_COLOR": "1"}, {"TERM": "screen"}, {"TERM": "vt220"}][seed % 4]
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


@pytest.mark.parametrize("scheme", SCREEN_SCHEMES)
@pytest.mark.parametrize("game", [PATIENCE_WIN, *known("spider-tall")], ids=repr)
def test_every_layout_fits_and_accounts_for_every_card(game, scheme):
    play, chance = game.play(), random.Random(0)
    for position in play.positions[::3]:
        cuts = cuts_of(scheme, Device())
        width, height = (
            need + chance.choice([0, 0, 1, 5, 30]) for need in size_needed(play.game, cuts[-1])
        )
        place = max(range(play.game.columns), key=lambda place: len(position.piles[place]))
        focus = chance.randrange(len(position.piles[place]))
        view = chance.choice([None, (place, focus)])
        layout = lay_out(
            play.game, position, choose_cut(play.game, cuts, width, height), (width, height), view
        )
        assert not view or focus not in layout.hidden(place)
        for pile, parts in zip(position.piles[: play.game.columns], layout.piles):
            assert sum(placed.segment.cards for placed in parts) == len(pile)
        for placed in (placed for parts in layout.piles for placed in parts):
            right, bottom = placed.x + placed.width - 1, placed.y + placed.segment.lines - 1
            assert 0 <= placed.x <= right < width and 2 <= placed.y <= bottom < height - 2
            assert (
                layout.segment_at(placed.x, placed.y) == layout.segment_at(right, bottom) == placed
            )


@pytest.mark.parametrize(
    ("size", "shown"),
    [((80, 24), "│♣ 5│"), ((40, 15), " ♣ 5"), ((160, 50), "│5♣      ♣│"), ((30, 8), "36x12")],
)
def test_the_scheme_suits_the_window(screen, size, shown):
    terminal = screen("sol --deal 24", size)
    assert shown in terminal.text.replace("▐", " ")
    terminal.resize(80, 24)
    terminal.send("30")
    assert terminal.moves == 1


def test_a_scheme_that_does_not_fit_says_what_it_needs(screen):
    assert "The large scheme needs a window of 108x22" in screen("spider --scheme large").text


STRAY = [
    *(b"\x1b[15~", b"\x1b[24;5~", b"\x1bOP", b"\x1bO2R", b"\x1b[[A", b"\x1b[23$", b"\x9b30~"),
    *(b"\x1b[1;5A", b"\x1b[200~", b"\x1b(0", b"\xff", b"\x1b[<35;30;54M", b"\x1b[MC30"),
    *(b"\x1b[?62;22c", b"\x1b[30;54R", b"\x1b[?2026;2$y"),
    *(b"\x1b]11;rgb:30/54/30\x07", b"\x1bP1$r30\x1b\\"),
]


@pytest.mark.parametrize("sequence", STRAY, ids=ascii)
def test_an_unknown_sequence_is_dropped_whole_however_it_is_split(sequence):
    for cut in range(len(sequence)):
        decoder = Decoder()
        assert decoder.feed(sequence[:cut]) + decoder.feed(sequence[cut:] + b"7") == ["7"]
    if sequence.startswith(b"\x1b"):  # even if the tail comes so late that Esc was reported
        assert decoder.feed(b"\x1b") + decoder.time_out() == ["escape"]
        assert decoder.feed(sequence[1:] + b"7") == ["7"]


@pytest.mark.parametrize(
    ("data", "events"), [(b"\x1b12", ["escape", "1", "2"]), (b"\x1bn2", ["escape", "2"])]
)
def test_esc_joined_to_a_key_still_cancels(data, events):
    assert Decoder().feed(data) == events


@pytest.mark.parametrize("data", [b"\x1b]", b"\x1b[", b"\x1bP1"])
def test_a_sequence_that_never_ends_gives_the_keyboard_back(data):
    decoder = Decoder()
    assert decoder.feed(data) == []
    assert decoder.wait
    assert decoder.time_out() + decoder.feed(b"q") == ["q"]


def test_known_sequences_survive_any_split():
    data = "\x1b[A\x1bOB\x1b[<32;200;3M\x1b\x1b[Dé\r".encode() + b"\x1b[M \xff!"
    expected = [
        "up",
        "down",
        Mouse("drag", 199, 2),
        "escape",
        "left",
        "é",
        "return",
        Mouse("press", 222, 0),
    ]
    decoder = Decoder()
    assert [event for byte in data for event in decoder.feed(bytes([byte]))] == expected
    assert Decoder().feed(data) == expected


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


@pytest.mark.parametrize("size", [(80, 24), (40, 15)])
@pytest.mark.parametrize("win", [PATIENCE_WIN, SPIDER_WIN], ids=repr)
def test_a_vt220_gets_only_what_it_has(screen, win, size):
    terminal = screen(f"{win.program} {saved(win.play())} --coach", size, TERM="vt220")
    assert termios.tcgetattr(terminal.slave)[0] & termios.IXON
    for keys in ("?", "xo", "xs", "x:60u\r", "l ", "k", "\x7ft", "x1x", "m", "x:é", "\r:99r\r"):
        terminal.send(keys)
    terminal.wait_for("New game")
    assert terminal.finish(b"q") == 0
    known_sequence = rb"\x1b(\([0B]|\[(\d+;\d+H|\d+C|K|\?(7|25)[hl]|[01457](;[1457])*m))"
    assert re.fullmatch(rb"[ -~]*", re.sub(known_sequence, b"", terminal.output))
    assert size == (40, 15) or b"lqqqk" in terminal.output


@pytest.mark.parametrize("env", [{"LC_ALL": "C"}, {"TERM": "linux"}])
def test_the_suits_stay_distinct_without_unicode(screen, env):
    terminal = screen("sol --deal 24", **env)
    assert all(card in terminal.text for card in ("5C", "9H", "7D", "6S"))
    assert terminal.output.isascii()


def test_with_no_colour_red_the_cursor_and_the_selection_still_differ(screen):
    terminal = screen("sol --deal 24", NO_COLOR="1")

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
    assert (
        len({terminal.cell(terminal.find(card)).fg for card in ("♣ 5", "♥ 9", "♦ 7", "♠ 6")})
        == inks
    )
    assert not [cell for row in terminal.cells() for cell in row if "default" in (cell.fg, cell.bg)]


@pytest.mark.parametrize("draw", [1, 3])
@pytest.mark.parametrize(
    ("term", "step", "drawn"), [("xterm-256color", 300, 400), ("vt220", 100, 200)]
)
def test_a_step_and_a_draw_cost_few_bytes(screen, term, step, drawn, draw):
    terminal = screen(f"sol --deal 24 --draw {draw}", TERM=term)
    assert max(len(terminal.send(key)) for key in "lllllllkllllllj") <= step
    assert max(len(terminal.send("\r")) for _ in range(30)) <= drawn


def test_an_idle_game_sends_only_the_clocks_digits(screen):
    terminal = screen("sol --deal 24")
    terminal.send("\r")
    before = len(terminal.output)
    terminal.wait_until(lambda: "0:00" not in terminal.text)
    assert re.fullmatch(rb"((\x1b\[[\d;]+[HmC])+\d+)+", terminal.output[before:])


def modes_left_on(output):
    """Those that differ from a fresh terminal's."""
    modes = dict(re.findall(rb"\x1b\[\?(\d+)([hl])", output))
    odd = [mode for mode, state in modes.items() if (state == b"h") != (mode in (b"7", b"25"))]
    odd += [b"charset"] * (re.findall(rb"\x1b\((.)", output)[-1] != b"B")
    return odd + [b"style"] * (re.findall(rb"\x1b\[([\d;]*)m", output)[-1] != b"0")


@pytest.mark.parametrize("term", ["xterm", "vt220"])
@pytest.mark.parametrize(
    ("ending", "status"),
    [(b"q", 0), (b":quit\r", 0), (b"\x03", 130), (b"\x1c", 131), (signal.SIGTERM, 143)],
)
def test_the_terminal_is_restored(screen, term, ending, status):
    terminal = screen("spider", TERM=term)
    assert modes_left_on(terminal.output)
    if ending == signal.SIGTERM:
        terminal.process.terminate()
    assert terminal.finish(ending if isinstance(ending, bytes) else b"") == status
    assert modes_left_on(terminal.output) == []
    assert termios.tcgetattr(terminal.master) == terminal.modes


def test_the_terminal_is_restored_after_a_crash(screen, built, command):
    text = (built / "sol").read_text(encoding="utf-8")
    with open("broken", "w", encoding="utf-8") as file:
        file.write(text.replace("if __name__ ==", "del best_pull\nif __name__ =="))
    terminal = screen([*command("sol")[:-1], "broken"])
    assert terminal.finish(b"J") == 70
    assert "internal error: NameError" in terminal.output.decode().splitlines()[-1]
    assert modes_left_on(terminal.output) == []
    assert termios.tcgetattr(terminal.master) == terminal.modes


def test_a_hang_up_ends_the_program(screen):
    assert screen("sol").hang_up() == 129


@pytest.mark.skipif(not shutil.which("bash"), reason="needs a shell with job control")
def test_ctrl_z_restores_the_terminal_and_fg_redraws(start, command):
    # Without line editing, the shell's own modes are the terminal's first ones.
    line = f"{shlex.join(command('sol --deal 24'))}; echo stopped; read; fg; echo ended"
    terminal = start(["bash", "--norc", "--noediting", "-mc", line])
    terminal.wait_for("Quit")
    terminal.send("30")
    os.write(terminal.master, b"\x1a")
    terminal.wait_for("stopped")
    assert modes_left_on(terminal.output) == []
    assert termios.tcgetattr(terminal.master) == terminal.modes
    terminal.screen.reset()
    terminal.write("\n")
    terminal.wait_for("Quit")
    terminal.send("54")
    assert terminal.moves == 2
    assert terminal.finish(b"q") == 0
    assert modes_left_on(terminal.output) == []


def test_no_mouse_leaves_the_mouse_alone(screen):
    assert b"?100" not in screen("sol --no-mouse").output


@pytest.mark.parametrize("program", ["sol", "spider"])
def test_without_a_video_terminal_it_points_to_its_twin(script, start, command, state, program):
    assert f"ed-{program}" in script(program, status=2)[0]
    terminal = start(program, TERM="dumb")
    assert terminal.finish() == 2
    assert f"ed-{program}" in terminal.text
    *python, path = command(program)
    as_on_windows = "import runpy, sys; sys.modules['termios'] = None; "
    as_on_windows += f"runpy.run_path({path!r}, run_name='__main__')"
    assert (
        f"ed-{program}".encode()
        in subprocess.run([*python, "-c", as_on_windows], capture_output=True).stderr
    )
    assert not state.exists()
