import fcntl
import gc
import os
import py_compile
import subprocess
import sys

import hypothesis
import pytest

from helpers import ALL_PROGRAMS, ROOT, figures_in
from solviitaire.formats.dialect import DIALECTS
from solviitaire.formats.freecell import FreeCellDialect
from solviitaire.formats.klondike import KlondikeDialect
from solviitaire.games.freecell import FreeCell
from solviitaire.games.patience import Patience
from terminal import Terminal, as_bytes

USAGE_ERROR = 2  # the one exit status that comes with text on standard error
HIDE_CURSOR = b"\x1b[?25l"

collect_ignore = [] if "WINDOWS_PYTHON" in os.environ else ["windows"]

hypothesis.settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(hypothesis.HealthCheck),
)
hypothesis.settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True, optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, since a test at a terminal spends some of its time waiting."""
    cores = yield
    return cores + 1


def pytest_collection_finish():
    """The searches make millions of tuples, and the collector would keep going over them."""
    gc.freeze()
    gc.set_threshold(100_000)


@pytest.fixture(autouse=True)
def state(tmp_path, monkeypatch):
    """Every test has its own home, state folder and working folder."""
    for name in list(os.environ):
        if name.startswith(("LC_", "LANG", "PYTHON")) or name in ("NO_COLOR", "COLORTERM"):
            monkeypatch.delenv(name)
    (tmp_path / "home").mkdir()
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.chdir(tmp_path)
    return tmp_path / "state" / "solviitaire"


@pytest.fixture
def dialects(monkeypatch):
    """What entry/main.py enters for a program."""
    monkeypatch.setitem(DIALECTS, FreeCell, FreeCellDialect())
    monkeypatch.setitem(DIALECTS, Patience, KlondikeDialect())


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The folder of the rendered programs. The first worker to need it builds it for all."""
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent
    folder = shared / "built"
    with open(shared / "built.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not folder.exists():
            build = [sys.executable, ROOT / "build.py", "--out", folder, *ALL_PROGRAMS]
            subprocess.run(build, check=True)
    return folder


@pytest.fixture
def compiled(built):
    """The path of a rendered program's bytecode, from the program's name.

    Compiling is most of what a start costs, so it is done once. test_executables.py and
    test_docs.py run the files themselves.
    """

    def compiled(name):
        path = built / "compiled" / f"{name}.pyc"
        if not path.exists():
            py_compile.compile(built / name, path, doraise=True)  # an atomic write
        return str(path)

    return compiled


@pytest.fixture
def command(compiled):
    """A command line such as "sol --deal 24" as arguments."""

    def command(line):
        name, *options = line.split()
        return [sys.executable, "-I", "-S", compiled(name), *options]

    return command


@pytest.fixture
def script(command):
    """Run a rendered program with text on its standard input."""

    def script(line, text="", status=0):
        done = subprocess.run(command(line), input=as_bytes(text), capture_output=True, timeout=120)
        assert done.returncode == status, (done.stdout[-300:], done.stderr)
        if status == USAGE_ERROR:
            return done.stderr.decode().splitlines()
        assert not done.stderr
        return done.stdout.decode().splitlines()

    return script


@pytest.fixture
def stats(script):
    """Some of the figures that `--stats` prints, by their labels. One that it lacks is None."""

    def stats(*labels, program="ed-sol"):
        figures = figures_in(script(f"{program} --stats"))
        return [figures.get(label) for label in labels]

    return stats


@pytest.fixture
def start(command):
    """Run a rendered program on a pseudo-terminal."""
    started = []

    def start(line, size=(80, 24), **env):
        arguments = command(line) if isinstance(line, str) else line
        started.append(Terminal(arguments, size, env))
        return started[-1]

    yield start
    for terminal in started:
        terminal.close()


def switch_motion_off(state):
    """In each game's options, unless the test has written some."""
    for game in ("patience", "spider", "freecell", "cells"):
        options = state / game / "options.json"
        if not options.exists():
            options.parent.mkdir(parents=True, exist_ok=True)
            options.write_text('{"format": 1, "motion": false}')


@pytest.fixture
def screen(start, state):
    """A full-screen program, with its first frame drawn.

    Unless a test asks for motion it is off, so that a key's first frame is also its last.
    """

    def screen(line, size=(80, 24), motion=False, **env):
        if not motion:
            switch_motion_off(state)
        terminal = start(line, size, **env)
        terminal.wait_until(lambda: HIDE_CURSOR in terminal.output)
        terminal.send("")
        return terminal

    return screen


@pytest.fixture
def ed(start):
    """A line-mode program at a printing terminal, waiting at its prompt."""

    def ed(line, **env):
        terminal = start(line, **{"TERM": "dumb", **env})
        terminal.emulated = False
        terminal.wait_until(lambda: terminal.output.endswith(b"> "))
        return terminal

    return ed
