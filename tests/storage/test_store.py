import os
import time
from pathlib import Path

import pytest

from helpers import PATIENCE_WIN, make_moves
from solviitaire.games.patience import Patience
from solviitaire.storage.autosave import Autosave
from solviitaire.storage.replay import load_game
from solviitaire.storage.store import GameStore, state_folder


@pytest.mark.parametrize("value", ["", "relative/path"])
def test_an_empty_or_relative_state_home_is_ignored(monkeypatch, tmp_path, value):
    monkeypatch.setenv("XDG_STATE_HOME", value)
    assert state_folder() == str(tmp_path / "home/.local/state/solviitaire")


@pytest.mark.parametrize("torn", [False, True])
def test_an_old_backup_is_swept_away_unless_its_game_is_torn(state, torn):
    store = GameStore(Patience, str(state))
    game = Autosave(store, PATIENCE_WIN.play(3))
    game.save()
    store.backups.flush()
    backup = store.backups.path_for(game.path)
    os.utime(backup, (0, 0))
    if torn:
        Path(game.path).write_text("{")
    store.sweep()
    assert os.path.exists(backup) == torn


def test_a_win_that_another_program_made_and_undid_is_never_overwritten(state):
    store = GameStore(Patience, str(state))
    first = Autosave(store, PATIENCE_WIN.play())
    first.play.undo(1)
    first.play.best = None
    first.save()
    second = Autosave(store, load_game(Patience, first.path))
    second.attach(first.path)
    for step in (second.play.redo, second.play.undo):
        step(1)
        second.save()
    first.play.undo(1)
    make_moves(first.play, PATIENCE_WIN.moves.split()[-2])
    first.save()
    assert any(store.record(path).best for path in store.paths())


def test_a_draft_that_another_program_is_writing_is_not_swept_away(state):
    store = GameStore(Patience, str(state))
    store.prepare()
    draft = Path(store.path_for(24, 1) + ".1234abcd.tmp")
    draft.touch()
    os.utime(draft, (time.time() - 60,) * 2)  # the disk is slow
    store.sweep()
    assert draft.exists()
