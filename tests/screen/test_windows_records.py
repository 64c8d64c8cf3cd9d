import struct

import pytest

from solviitaire.screen.terminal.interface import Mouse, Paste
from solviitaire.screen.terminal.windows import RecordReader, input_modes


def key(char="\0", virtual=0, down=True, repeats=1, state=0):
    return struct.pack("<H2xiHHHHI", 1, down, repeats, virtual, 0, ord(char), state)


def mouse(x, y, buttons, flags=0):
    return struct.pack("<H2xhhIII", 2, x, y, buttons, 0, flags)


def events(*records):
    return RecordReader().feed(b"".join(records))


@pytest.mark.parametrize(
    ("records", "expected"),
    [
        ([key("3"), key("3", down=False), key("\r", 0x0D)], ["3", "return"]),
        ([key("d", repeats=3)], ["d"] * 3),
        ([key(virtual=code) for code in range(0x25, 0x29)], ["left", "up", "right", "down"]),
        (
            [key(virtual=code) for code in range(0x21, 0x25)],
            ["page up", "page down", "end", "home"],
        ),
        ([key(virtual=0x10, state=0x10), key("R", state=0x10)], ["R"]),
        ([key(virtual=0x74), key("n", state=0x2)], ["other key"] * 2),
        ([key("@", state=0x1 | 0x8)], ["@"]),
        ([key("\ud83d"), key("\ude00"), key("à")], ["\U0001f600", "à"]),
        ([key(char) for char in "\x1b[200~Run\x1b[201~"], [Paste("Run")]),
        ([key(char) for char in "\x1b[<0;5;3M"], [Mouse("press", 4, 2)]),
    ],
)
def test_keys(records, expected):
    assert events(*records) == expected


def test_a_drag_a_double_click_a_right_click_and_the_wheel():
    drag = mouse(1, 2, 0, 1), mouse(1, 2, 1), mouse(3, 4, 1, 1), mouse(3, 4, 0)
    assert events(*drag) == [Mouse("press", 1, 2), Mouse("drag", 3, 4), Mouse("release", 3, 4)]
    double = mouse(1, 2, 1), mouse(1, 2, 0), mouse(1, 2, 1, 2), mouse(1, 2, 0)
    assert [event.action for event in events(*double)] == ["press", "release"] * 2
    assert events(mouse(1, 2, 2), mouse(1, 2, 0)) == [Mouse("right", 1, 2)]
    wheel = mouse(1, 2, 120 << 16, 4), mouse(1, 2, (2**16 - 120) << 16, 4)
    assert [event.action for event in events(*wheel)] == ["wheel up", "wheel down"]


def test_a_new_size_and_the_focus():
    size, focus = struct.pack("<H2xhh12x", 4, 100, 30), struct.Struct("<H2xi12x")
    records = size, focus.pack(0x10, 0), focus.pack(0x10, 1), focus.pack(0x8, 1)
    assert events(*records) == ["redraw", "focus out", "focus in"]


def test_a_movement_whose_buttons_run_ahead_loses_no_click_or_drag():
    """The classic console sends one before a press, and another before a release."""
    click = mouse(1, 2, 1, 1), mouse(1, 2, 1), mouse(1, 2, 0, 1), mouse(1, 2, 0)
    assert events(*click) == [Mouse("press", 1, 2), Mouse("release", 1, 2)]
    drag = *click[:2], mouse(3, 4, 1, 1), mouse(3, 4, 0, 1), mouse(3, 4, 0)
    assert [event.action for event in events(*drag)] == ["press", "drag", "release"]


@pytest.mark.parametrize(
    ("found", "with_mouse", "during", "after"),
    [
        (0x07, True, 0x00, 0x60),
        (0x07, False, 0x60, 0x60),
        (0xE7, True, 0x00, 0x60),
        (0xE7, False, 0x60, 0x60),
        (0xA7, True, 0x00, 0x20),
        (0x87, False, 0x00, 0x00),
    ],
)
def test_quick_edit_and_insert_come_back_even_if_unreported(found, with_mouse, during, after):
    """The console reports and sets those two bits, 0x60, only with the extended flag, 0x80."""
    bits = [found & 0x60 if found & 0x80 else 0x60]
    for mode in input_modes(found, with_mouse):
        bits.append(mode & 0x60 if mode & 0x80 else bits[-1])
    assert bits[1:] == [during, after]
