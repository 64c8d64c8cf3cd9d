"""What differs on other systems, with their part played by stand-ins."""

import fcntl
import itertools
import locale
import os
import threading
import time

import pytest

from helpers import played
from solviitaire.base.environment import locale_is_utf8
from solviitaire.games.patience import Patience
from solviitaire.storage import files
from solviitaire.storage.autosave import Autosave
from solviitaire.storage.store import GameStore


def test_the_locale_is_read_without_nl_langinfo(monkeypatch):
    """Android's Python has none."""
    expected = locale_is_utf8()
    monkeypatch.delattr(locale, "nl_langinfo")
    assert locale_is_utf8() == expected


def test_windows_folders_get_no_mode(monkeypatch, tmp_path):
    calls = []
    monkeypatch.setattr(files, "ON_WINDOWS", True)
    monkeypatch.setattr(os, "makedirs", lambda path, **options: calls.append(options))
    files.make_private_folder(str(tmp_path / "games"))
    assert calls == [{"exist_ok": True}]


def test_a_lasting_denial_is_waited_for_only_once(monkeypatch):
    monkeypatch.setattr(files, "ON_WINDOWS", True)
    monkeypatch.setattr(files, "GIVEN_UP", set())
    monkeypatch.setattr(files, "SHARING_WAIT", 100)
    monkeypatch.setattr(time, "monotonic", itertools.count().__next__)
    waits = []
    monkeypatch.setattr(time, "sleep", waits.append)

    def denied():
        raise PermissionError

    def has_to_wait():
        waits.clear()
        with pytest.raises(PermissionError):
            files.retry_if_denied(denied, "save")
        return bool(waits)

    assert [has_to_wait(), has_to_wait()] == [True, False]
    files.retry_if_denied(lambda: None, "save")
    assert has_to_wait()


def test_on_macos_a_backup_is_fully_synced_and_a_move_waits_for_no_sync(monkeypatch, state):
    requests = []
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(
        fcntl, "fcntl", lambda _, request: requests.append((threading.get_ident(), request))
    )
    store = GameStore(Patience, str(state))
    Autosave(store, played(Patience({}), 24, "d")).save()
    own_request = threading.get_ident(), 51
    assert own_request not in requests
    store.backups.flush()
    assert requests.count(own_request) == 2  # the file, and then its folder
