import pytest

from solviitaire.storage.store import state_folder


@pytest.mark.parametrize("value", ["", "relative/path"])
def test_an_empty_or_relative_state_home_is_ignored(monkeypatch, tmp_path, value):
    monkeypatch.setenv("XDG_STATE_HOME", value)
    assert state_folder() == str(tmp_path / "home/.local/state/solviitaire")
