import os
import re
import shlex
import shutil
import signal
import subprocess
import termios

import pytest

from helpers import (
    PATIENCE_WIN,
    SPIDER_WIN,
    saved,
)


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
