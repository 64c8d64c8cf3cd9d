import json

from hypothesis import given, settings
from hypothesis import strategies as st

from helpers import DATA, GOOD, altered
from solviitaire.games.patience import Patience
from solviitaire.storage.files import BadFile
from solviitaire.storage.record import decode_record, encode_record, record_of
from solviitaire.storage.replay import load_game, replay_record

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.text("d0123456789: h"),
    lambda inner: (
        st.lists(inner)
        | st.dictionaries(
            st.sampled_from(["draw", "redeals", "won", "score", "best", "moves", "seconds"]), inner
        )
    ),
    max_leaves=6,
)


@settings(max_examples=500)
@given(
    st.binary()
    | st.dictionaries(st.sampled_from(list(GOOD)), JSON, max_size=2).map(
        lambda f: altered(**f).encode()
    )
)
def test_the_file_reader_raises_only_its_own_error(data):
    try:
        play = replay_record(decode_record(Patience, data))
    except BadFile as error:
        assert str(error).isascii() and str(error).isprintable()
    else:
        again = replay_record(decode_record(Patience, encode_record(record_of(play))))
        assert again.positions == play.positions


def test_the_optional_keys_are_read_and_written_back():
    path = DATA / "format-1" / "optional-keys.json"
    play = load_game(Patience, str(path))
    assert (play.joined, play.attempt_end, play.level) == ({1}, 4, "easy")
    assert (play.helped, play.proved_lost, play.best.helped) == (True, True, True)
    assert json.loads(encode_record(record_of(play))) == json.loads(path.read_bytes())


def test_hinted_moves_and_habits_are_read_and_written_back():
    path = DATA / "format-1" / "habits.json"
    play = load_game(Patience, str(path))
    assert (play.hinted, play.habits["dig"]) == ({0}, (1, 0))
    assert json.loads(encode_record(record_of(play))) == json.loads(path.read_bytes())
