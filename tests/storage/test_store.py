import os
import time
from pathlib import Path

import pytest

from helpers import PATIENCE_WIN, make_moves, played, saved
from solviitaire.games.patience import Patience
from solviitaire.play.clock import Clock
from solviitaire.storage.autosave import Autosave
from solviitaire.storage.export import overwrite_problem
from solviitaire.storage.replay import load_game
from solviitaire.storage.store import GameStore, users_store
from talker import Talker


@pytest.mark.parametrize("value", ["", "relative/path"])
def test_an_empty_or_relative_state_home_is_ignored(monkeypatch, tmp_path, value):
    monkeypatch.setenv("XDG_STATE_HOME", value)
    assert users_store(Patience).folder == str(tmp_path / "home/.local/state/solviitaire/patience")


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
    second = Autosave(store, load_game(Patience, first.path), first.path)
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


@pytest.mark.parametrize("text", ['{"format": 99}', "{ mended by hand }"])
def test_a_file_that_can_no_longer_be_loaded_is_never_overwritten(state, text):
    game = Autosave(GameStore(Patience, str(state)), PATIENCE_WIN.play(3))
    game.save()
    first = Path(game.path)
    first.write_text(text)
    game.play.undo(1)
    assert game.save()
    assert (first.read_text(), load_game(Patience, game.path).index) == (text, 2)


def test_a_restarted_line_is_stored_at_its_end_once_another_begins(state):
    store = GameStore(Patience, str(state))
    Talker(PATIENCE_WIN.play(0), store).ask("d d d", "R", "d")
    records = sorted((one.moves, one.redo) for one in map(store.record, store.paths()))
    assert records == [("d", ""), ("d d d", "")]


def test_quitting_writes_the_backup_at_once(state):
    store = GameStore(Patience, str(state))
    talker = Talker(PATIENCE_WIN.play(0), store)
    talker.ask("d d")
    talker.quit()
    assert store.record(store.backups.path_for(talker.session.saver.live_file)).moves == "d d"


def test_a_timed_win_loads_with_the_score_that_it_had():
    play = played(
        PATIENCE_WIN.game.with_rule("scoring", "timed"), PATIENCE_WIN.deal, PATIENCE_WIN.moves
    )
    play.clock = Clock(59.97)
    assert load_game(Patience, saved(play)).score == play.score


def test_w_replaces_a_helped_win_with_the_same_one_but_not_another_games_record():
    for helped in (True, False):
        other = PATIENCE_WIN.play()
        other.best = other.best._replace(helped=helped)
        problem = overwrite_problem(PATIENCE_WIN.play(), saved(other), False, keeps_wins=True)
        assert problem == ("" if helped else "holds a win")
