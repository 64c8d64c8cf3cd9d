import pytest

from helpers import STRAY
from solviitaire.screen.terminal.decoder import ESCAPE_WAIT, OTHER_KEY, Decoder
from solviitaire.screen.terminal.interface import Mouse, Paste

FUNCTION_KEYS = (b"\x1b[15~", b"\x1b[24;5~", b"\x1bOP", b"\x1bO2R", b"\x9b30~", b"\x1b[1;5A")


@pytest.mark.parametrize("sequence", STRAY, ids=ascii)
def test_an_unknown_sequence_is_dropped_whole_however_it_is_split(sequence):
    expected = [OTHER_KEY] * (sequence in FUNCTION_KEYS) + ["7"]
    for cut in range(len(sequence)):
        decoder = Decoder()
        assert decoder.feed(sequence[:cut]) + decoder.feed(sequence[cut:] + b"7") == expected
    if sequence.startswith(b"\x1b["):  # even if the tail comes so late that Esc was reported
        assert decoder.feed(b"\x1b") + decoder.time_out() == ["escape"]
        assert decoder.feed(sequence[1:] + b"7") == expected


@pytest.mark.parametrize(
    ("data", "events"), [(b"\x1b12", ["escape", "1", "2"]), (b"\x1bn2", ["escape", "2"])]
)
def test_esc_joined_to_a_key_still_cancels(data, events):
    assert Decoder().feed(data) == events


@pytest.mark.parametrize("key", [chr(code) for code in range(ord(" "), ord("~") + 1)])
def test_an_esc_that_has_been_reported_takes_no_later_key(key):
    decoder = Decoder()
    assert decoder.feed(b"\x1b") + decoder.time_out() == ["escape"]
    assert decoder.feed(key.encode()) + decoder.feed(b"c") == [key, "c"]


@pytest.mark.parametrize("key", "OPX]^_()")
def test_alt_and_a_key_that_could_open_a_sequence_is_over_as_soon_as_esc(key):
    decoder = Decoder()
    assert (decoder.feed(b"\x1b" + key.encode()), decoder.wait) == ([], ESCAPE_WAIT)
    assert decoder.time_out() + decoder.feed(b"c") == ["escape", "c"]


@pytest.mark.parametrize("data", [b"\x1b]1", b"\x1b[", b"\x1bP1"])
def test_a_sequence_that_never_ends_gives_the_keyboard_back(data):
    decoder = Decoder()
    assert decoder.feed(data) == []
    assert decoder.wait
    assert decoder.time_out() + decoder.feed(b"q") == ["q"]


def test_known_sequences_survive_any_split():
    data = "\x1b[A\x1bOB\x1b[<32;200;3M\x1b\x1b[Dé\r".encode() + b"\x1b[M \xff!"
    expected = [
        "up",
        "down",
        Mouse("drag", 199, 2),
        "escape",
        "left",
        "é",
        "return",
        Mouse("press", 222, 0),
    ]
    decoder = Decoder()
    assert [event for byte in data for event in decoder.feed(bytes([byte]))] == expected
    assert Decoder().feed(data) == expected


def test_a_paste_is_one_event_however_it_is_split():
    data = "1\x1b[200~q\r\x1b[Aé\x1b[201~2".encode()
    for cut in range(len(data)):
        decoder = Decoder()
        assert decoder.feed(data[:cut]) + decoder.feed(data[cut:]) == [
            "1",
            Paste("q\r\x1b[Aé"),
            "2",
        ]


def test_a_paste_that_never_ends_gives_the_keyboard_back():
    decoder = Decoder()
    assert decoder.feed(b"\x1b[200~Running late") == []
    assert decoder.time_out() + decoder.feed(b"q") == [Paste("Running late"), "q"]
