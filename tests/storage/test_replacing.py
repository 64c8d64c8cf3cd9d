"""Replacing a file, against a second process whose disk stalls until the test lets it go on."""

import errno
import fcntl
import json
import os
import stat
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest

from helpers import ROOT, played
from solviitaire.games.patience import Patience
from solviitaire.games.table import DRAW
from solviitaire.storage import replacing
from solviitaire.storage.autosave import Autosave
from solviitaire.storage.export import export_game
from solviitaire.storage.files import BadFile
from solviitaire.storage.replacing import update_file
from solviitaire.storage.store import GameStore
from talker import Talker

STALLING = """
import os, sys
from solviitaire.games.patience import Patience
from solviitaire.storage.autosave import Autosave
from solviitaire.storage.replay import load_game
from solviitaire.storage.store import GameStore

def stall(*paths, replace=os.replace):
    os.replace = replace
    print(flush=True)
    input()
    replace(*paths)

os.replace = stall
store = GameStore(Patience, sys.argv[1])
"""
SLOW_DISK = 0.6  # seconds


@pytest.fixture
def store(state):
    return GameStore(Patience, str(state))


@pytest.fixture
def stalled(state):
    """Start a process with some code, and wait until it is about to rename its draft."""
    started = []

    def stalled(code):
        process = subprocess.Popen(
            [sys.executable, "-c", STALLING + code, str(state)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, "PYTHONPATH": str(ROOT / "src")},
        )
        started.append(process)
        assert process.stdout.readline() == b"\n"
        return process

    yield stalled
    for process in started:
        with process:
            process.kill()


def alongside(process, write):
    """Write while the process is stalled. The write has to wait for it, and then succeed."""
    writer = threading.Thread(target=write)
    writer.start()
    writer.join(SLOW_DISK)
    assert writer.is_alive()
    process.communicate(b"\n")
    writer.join()
    assert process.returncode == 0


def test_two_programs_keep_each_others_options_on_a_slow_disk(store, stalled):
    other = stalled("store.remember({'theme': 'dark'})")
    alongside(other, lambda: store.remember({"coach": True}))
    assert store.read_options() == {"format": 1, "theme": "dark", "coach": True}
    assert sorted(os.listdir(store.folder)) == ["games", "options.json"]


def test_a_move_is_not_lost_to_a_program_that_is_saving_notes_on_the_game(store, stalled):
    game = Autosave(store, played(Patience({}), 24, "d d d"))
    game.save()
    other = stalled(
        "path, = store.paths()\nAutosave(store, load_game(Patience, path), path).save_notes()"
    )
    game.play.make(DRAW)
    alongside(other, game.save)
    assert [store.record(path).moves for path in store.paths()] == ["d d d d"]


def test_a_stopped_program_is_not_waited_for_for_ever_nor_a_killed_one_at_all(
    store, stalled, monkeypatch
):
    monkeypatch.setattr(replacing, "SYNCED_LOCK_WAIT", 0.05)
    other = stalled("store.remember({'theme': 'dark'})")
    with pytest.raises(OSError, match="another program"):
        store.remember({"coach": True})
    other.kill()
    other.wait()
    store.remember({"coach": True})
    assert store.read_options() == {"format": 1, "coach": True}


def test_a_stopped_program_holds_up_one_move_briefly_and_no_move_is_lost(store, monkeypatch):
    talker = Talker(played(Patience({}), 24), store)
    talker.ask("d")
    path, naps = talker.session.saver.live_file, []
    with open(path + replacing.LOCK_SUFFIX, "ab") as lock, monkeypatch.context() as patch:
        fcntl.flock(lock, fcntl.LOCK_EX)
        patch.setattr(time, "monotonic", lambda: len(naps))  # so each nap takes a second
        patch.setattr(time, "sleep", naps.append)
        assert "cannot save games: another program is writing the file" in talker.ask("d")
        assert "this game is not saved" in talker.ask("d", "d", "q")
    assert len(naps) == 2
    talker.quit()
    assert store.record(path).moves == "d d d d"


def test_many_writers_lose_no_change():
    counter = Path("counter")
    counter.write_bytes(b"")

    def count():
        for _ in range(100):
            update_file(str(counter), lambda: counter.read_bytes() + b"1", sync=False)

    writers = [threading.Thread(target=count) for _ in range(4)]
    for writer in writers:
        writer.start()
    for writer in writers:
        writer.join()
    assert counter.read_bytes() == b"1" * 400


def test_a_lock_that_its_holder_has_removed_is_not_taken():
    with open("lock", "ab") as removed:
        os.unlink("lock")
        Path("lock").touch()  # a third program's
        assert not replacing.took_lock(removed, "lock")


def test_a_file_system_without_locks_is_still_written_to(monkeypatch):
    def refuse(*arguments):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr(fcntl, "flock", refuse)
    assert update_file("file", lambda: b"1") and Path("file").read_bytes() == b"1"


@pytest.mark.parametrize("kind", ["copy", "options"])
def test_a_file_is_synced_before_its_rename_and_its_folder_after(store, monkeypatch, kind):
    steps, replace, this_thread = [], os.replace, threading.current_thread()

    def note_sync(descriptor):
        if threading.current_thread() is this_thread:
            steps.append("folder" if stat.S_ISDIR(os.fstat(descriptor).st_mode) else "file")

    def note_rename(*paths):
        if threading.current_thread() is this_thread:
            steps.append("rename")
        replace(*paths)

    monkeypatch.setattr(os, "fsync", note_sync)
    monkeypatch.setattr(os, "replace", note_rename)
    if kind == "copy":
        export_game(played(Patience({}), 24, "d"), "copy")
    else:
        store.remember({"coach": True})
    assert steps == ["file", "rename", "folder"]


def test_each_damaged_file_of_options_is_kept(store):
    store.prepare()
    for text in ("{one", "{two", "{one"):
        Path(store.options).write_text(text)
        store.remember({"coach": True})
    kept = {path.name: path.read_text() for path in Path(store.folder).glob("*.damaged*")}
    assert kept == {"options.json.damaged": "{one", "options.json.damaged-2": "{two"}


def test_options_that_cannot_be_read_are_left_alone(store, monkeypatch):
    def refuse(path):
        raise BadFile("permission denied")  # root could read a file of mode 0

    store.remember({"counted_from": 5})
    talker = Talker(played(Patience({}), 24), store)
    monkeypatch.setattr("solviitaire.storage.files.read_file", refuse)
    assert "options.json cannot be read (permission denied)" in talker.ask("o coach on")
    assert json.loads(Path(store.options).read_text()) == {"format": 1, "counted_from": 5}
    assert not list(Path(store.folder).glob("*.damaged*"))
