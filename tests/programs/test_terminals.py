import os
import re
import shlex
import shutil
import signal
import subprocess
import tempfile
import termios
import time
from pathlib import Path

import pytest

from helpers import (
    PATIENCE_WIN,
    SPIDER_WIN,
    saved,
)

SPECIAL_KEYS = "intr quit erase kill eof start stop susp werase lnext"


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


@pytest.mark.skipif(not shutil.which("bash"), reason="needs a shell with job control")
@pytest.mark.parametrize(
    ("settings", "key"),
    [
        (" ".join(f"{name} undef" for name in SPECIAL_KEYS.split()), "\0"),
        ("-isig", "\x1a"),
    ],
)
def test_a_special_key_that_is_switched_off_does_nothing(start, command, settings, key):
    line = f"stty {settings}; {shlex.join(command('sol --deal 24'))}; echo status $?"
    terminal = start(["bash", "--norc", "--noediting", "-mc", line])
    terminal.wait_for("Quit")
    terminal.write(f"{key}30q")
    terminal.wait_for("status")
    assert "status 0" in terminal.text


def test_no_mouse_leaves_the_mouse_alone(screen):
    assert not re.search(rb"\?100[0236]", screen("sol --no-mouse").output)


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


@pytest.mark.parametrize("lang", [None, "C", "C.UTF-8"])
@pytest.mark.parametrize("host", ["tmux", "screen"])
def test_the_suits_can_be_read_inside_tmux_and_screen(start, command, tmp_path, host, lang):
    if not shutil.which(host):
        pytest.skip(f"needs {host}")
    with tempfile.TemporaryDirectory() as sockets:  # a short path
        before = (
            ["-S", f"{sockets}/s", "-f", os.devnull, "new"]
            if host == "tmux"
            else ["-c", os.devnull]
        )
        terminal = start(
            [host, *before, *command("sol --deal 24 --scheme auto")],
            LANG=lang,
            SCREENDIR=sockets,
            TMUX=None,
        )
        terminal.wait_for("Quit")
        terminal.wait_until(
            lambda: re.search("♣ 5|5♣" if lang == "C.UTF-8" else "5C", terminal.text)
        )
        assert terminal.finish(b"q") == 0


def test_a_locale_that_the_player_set_is_believed(screen):
    assert "♣" in screen("sol --deal 24", LANG=None, LC_CTYPE="C.UTF-8").text


@pytest.mark.parametrize(("name", "card"), [("C.UTF-8", "5♣"), ("C", "5C")])
def test_utf8_mode_which_python_3_15_always_has_changes_nothing(screen, command, name, card):
    python, *rest = command("sol --deal 24")
    assert card in screen([python, "-X", "utf8", *rest], LANG=None, LC_ALL=name).text
    assert "5♣" in screen([python, "-X", "utf8", *rest], LANG=None, LC_CTYPE="C.UTF-8").text


@pytest.mark.skipif(not shutil.which("bash"), reason="needs a shell with job control")
def test_ctrl_z_works_under_a_script_that_waits_for_the_game(start, command):
    Path("wrapper").write_text(f"{shlex.join(command('sol --deal 24'))}\necho after\n")
    terminal = start(["bash", "--norc", "--noediting", "-mc", "sh wrapper; echo stopped; read; fg"])
    terminal.wait_for("Quit")
    os.write(terminal.master, b"\x1a")
    terminal.wait_for("stopped")
    assert termios.tcgetattr(terminal.master) == terminal.modes
    terminal.screen.reset()
    terminal.write("\n")
    terminal.wait_for("Quit")
    terminal.send("30")
    assert terminal.moves == 1
    assert terminal.finish(b"q") == 0


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGHUP])
def test_a_signal_ends_the_game_under_xoff(screen, ending):
    terminal = screen("sol --deal 24", TERM="vt220")
    terminal.write("\x13?")
    terminal.process.send_signal(ending)
    assert terminal.finish() == 128 + ending
    assert modes_left_on(terminal.output) == []
    assert termios.tcgetattr(terminal.master) == terminal.modes


def test_a_signal_ends_the_game_when_nobody_reads_the_terminal(screen):
    terminal = screen("spider", (250, 90))
    for _ in range(40):
        os.write(terminal.master, b"\f")
        time.sleep(0.01)
    terminal.process.terminate()
    assert terminal.process.wait(60) == 143
    assert termios.tcgetattr(terminal.master) == terminal.modes


def test_a_backlog_on_a_non_blocking_terminal_is_waited_for(screen):
    terminal = screen("spider", (250, 90))
    terminal.emulated = False
    os.set_blocking(terminal.slave, False)
    for _ in range(40):
        os.write(terminal.master, b"\f")
        time.sleep(0.01)
    assert terminal.finish(b"q") == 0
    assert modes_left_on(terminal.output) == []


def test_line_mode_ends_quietly_when_its_terminal_vanishes_under_nohup(start, command):
    terminal = start(["sh", "-c", 'trap "" HUP; exec "$@"', "sh", *command("ed-sol")], TERM="dumb")
    terminal.wait_for("> ")
    assert terminal.hang_up() in (0, 129)


def test_the_linux_console_is_never_left_bold(screen):
    terminal = screen("sol --deal 24", TERM="linux")
    terminal.send("o\x7f5l\x7f30")
    bright = False
    for codes in re.findall(rb"\x1b\[([\d;]*)m", terminal.output):
        for code in map(int, codes.split(b";")):
            assert not (bright and 30 <= code <= 37)
            bright = code != 0 and (bright or 90 <= code <= 97)


@pytest.mark.parametrize("term", ["unknown", "tty33", "vt52"])
def test_a_terminal_from_before_ansi_is_sent_none(start, term):
    terminal = start("sol", TERM=term)
    assert (terminal.finish(), b"\x1b" in terminal.output) == (2, False)


@pytest.mark.parametrize("term", ["nsterm", "iTerm2.app", "ms-terminal", "mintty"])
def test_terminals_with_256_colours(screen, term):
    assert b"48;5;" in screen("sol", TERM=term).output


def test_the_help_is_never_coloured(start, command):
    terminal = start([word for word in command("ed-sol --help") if word != "-I"], FORCE_COLOR="1")
    assert (terminal.finish(), b"\x1b" in terminal.output) == (0, False)
