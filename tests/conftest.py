import os
import subprocess
import sys

import hypothesis
import pytest

from helpers import ROOT
from terminal import Terminal

collect_ignore = [] if "WINDOWS_PYTHON" in os.environ else ["windows"]

hypothesis.settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(hypothesis.HealthCheck),
)
hypothesis.settings.load_profile("seeded")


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


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("built")
    subprocess.run([sys.executable, ROOT / "build.py", "--out", folder], check=True)
    return folder


@pytest.fixture
def command(built):
    """A command line such as "sol --deal 24" as arguments."""

    def command(line):
        name, *options = line.split()
        return [sys.executable, "-I", "-S", str(built / name), *options]

    return command


@pytest.fixture
def script(command):
    """Run a rendered program with text on its standard input."""

    def script(line, text="", status=0):
        data = text if isinstance(text, bytes) else text.encode()
        done = subprocess.run(command(line), input=data, capture_output=True, timeout=120)
        assert done.returncode == status, (done.stdout[-300:], done.stderr)
        assert status == 2 or not done.stderr
        return (done.stderr if status == 2 else done.stdout).decode().splitlines()

    return script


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


@pytest.fixture
def screen(start, state):
    """A full-screen program, with its first frame drawn.

    Unless a test asks for motion it is off, so that a key's first frame is also its last.
    """

    def screen(line, size=(80, 24), motion=False, **env):
        for game in ("patience", "spider", "cells") * (not motion):
            if not (state / game / "options.json").exists():
                (state / game).mkdir(parents=True, exist_ok=True)
                (state / game / "options.json").write_text('{"format": 1, "motion": false}')
        terminal = start(line, size, **env)
        terminal.wait_until(lambda: b"\x1b[?25l" in terminal.output)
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
