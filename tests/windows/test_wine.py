"""The rendered programs on a Windows Python, under Wine. `tox -e windows` runs these."""

import json
import os
import struct
import subprocess
from pathlib import Path

import pyte
import pytest

from helpers import played, saved
from solviitaire.games.patience import Patience

PYTHON = os.environ["WINDOWS_PYTHON"]
WATCHED = Path(__file__).with_name("watched.py")
HOLD = """
import subprocess, sys, time
with open("game.json") as held:
    game = subprocess.Popen([sys.executable, sys.argv[1], "-s", "game.json"], stdin=-1, stdout=-1)
    game.stdin.write(b"30\\nj\\nw\\n")
    game.stdin.close()
    game.stdout.readline()
    time.sleep(0.3)
sys.exit(game.wait())
"""


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


@pytest.fixture(autouse=True)
def windows_state(state, monkeypatch):
    """Wine hands XDG_STATE_HOME on only under a name of its own."""
    monkeypatch.setenv("WINEXDG_STATE_HOME", windows_path(state.parent))
    monkeypatch.setenv("XDG_STATE_HOME", windows_path(state.parent))
    for game in ("patience", "spider"):
        (state / game).mkdir(parents=True)
        (state / game / "options.json").write_text('{"motion": false, "numbers": false}')


def frames():
    screen = pyte.Screen(80, 24)
    pyte.ByteStream(screen).feed(Path("frames").read_bytes() if Path("frames").exists() else b"")
    return screen


@pytest.fixture
def console(start, built):
    def console(line):
        name, *options = line.split()
        terminal = start(["wine", PYTHON, str(WATCHED), str(built / name), *options])
        terminal.wait_until(lambda: "Quit" in frames().display[-1])
        return terminal

    return console


def play(terminal, keys, moves):
    terminal.write(keys)
    terminal.wait_until(lambda: f"Moves {moves} " in frames().display[0])


def stored_moves(state):
    return [json.loads(path.read_text())["moves"] for path in state.glob("*/games/*.json")]


@pytest.mark.parametrize(
    ("line", "keys"),
    [("sol --deal 24", "30H\x1b[C\x1b[C\x1b[C\x1b[C h\r\r"), ("spider --deal 1", "\r\x1b[D\r\r")],
)
def test_the_frames_equal_those_on_unix(console, screen, state, line, keys):
    terminal = console(line)
    unix = screen(line, XDG_STATE_HOME=str(state.parent))
    unix.send(keys)
    play(terminal, keys, 3)
    cells = frames().buffer
    assert [[cells[y][x] for x in range(80)] for y in range(24)] == unix.cells()


@pytest.mark.parametrize(("ending", "status"), [(b"q", 0), (b"\x03", 130), (None, 129)])
def test_however_it_ends_the_game_is_saved_and_the_modes_are_put_back(
    console, state, ending, status
):
    terminal = console("sol --deal 24")
    play(terminal, "3054", 2)
    if not ending:
        Path("close").touch()
    assert terminal.finish(ending or b"") == status
    modes = json.loads(Path("modes").read_text())
    assert modes["after"] == modes["before"]
    assert (modes["during"][0] & 0x5F, modes["during"][1] & 0x4) == (0x18, 0x4)
    assert stored_moves(state) == ["30 54"]


def test_mouse_records_from_the_console_play_a_move(console):
    terminal = console("sol --deal 24")
    ((x, y),) = [(row.find("A♣"), y) for y, row in enumerate(frames().display) if "A♣" in row][:1]
    Path("draft").write_bytes(
        b"".join(struct.pack("<H2xhhIII", 2, x, y, down, 0, 0) for down in (2, 0))
    )
    os.replace("draft", "records")
    terminal.wait_until(lambda: "Moves 1 " in frames().display[0])


def wine(*arguments, text=""):
    return subprocess.run(
        ["wine", PYTHON, *map(str, arguments)], input=text, text=True, capture_output=True
    )


def test_a_save_waits_for_another_process_to_close_the_file(built):
    saved(played(Patience({}), 24))
    assert wine("-c", HOLD, built / "ed-sol").returncode == 0
    assert json.loads(Path("game.json").read_text())["moves"] == "30"


def test_a_closed_pipe_is_no_failure(built):
    code = (
        "import subprocess, sys;"
        "game = subprocess.Popen([sys.executable, sys.argv[1]], stdin=-1, stdout=-1);"
        "game.stdout.close(); game.stdin.write(b'p\\n'); game.stdin.close(); sys.exit(game.wait())"
    )
    done = wine("-c", code, built / "ed-sol")
    assert (done.returncode, done.stderr) == (0, "")


def test_a_tilde_and_a_backslash_mean_the_home_folder(built, tmp_path):
    code = (
        "import os, runpy, sys; os.environ['USERPROFILE'] = sys.argv.pop(); del sys.argv[0];"
        "runpy.run_path(sys.argv[0], run_name='__main__')"
    )
    done = wine("-c", code, built / "ed-sol", windows_path(tmp_path / "home"), text="w ~\\game\n")
    assert (done.returncode, (tmp_path / "home" / "game").exists()) == (0, True)
