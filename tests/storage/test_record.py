from hypothesis import given, settings
from hypothesis import strategies as st

from helpers import GOOD, altered
from solviitaire.games.patience import Patience
from solviitaire.storage.files import BadFile
from solviitaire.storage.record import decode_record, encode_record, record_of, replay_record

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
