"""The console of Windows 10 or later: escapes go out, and input records come in."""

from __future__ import annotations

import contextlib
import errno
import itertools
import math
import os
import struct
import sys
import time
from collections.abc import Iterable, Iterator
from typing import Any

from solviitaire.base.errors import Refusal
from solviitaire.screen.canvas import Size
from solviitaire.screen.device import Device
from solviitaire.screen.terminal.decoder import Decoder
from solviitaire.screen.terminal.interface import (
    Event,
    Mouse,
    Terminal,
    entering_text,
    leaving_text,
)

# From Microsoft's documentation of the console API.
STANDARD_INPUT = -10
STANDARD_OUTPUT = -11
# The bits of a console's modes.
WINDOW_INPUT = 0x8
MOUSE_INPUT = 0x10
INSERT_MODE = 0x20
QUICK_EDIT = 0x40
EXTENDED_FLAGS = 0x80
ESCAPES_IN = 0x200
ESCAPES_OUT = 0x1 | 0x4  # processed output, and virtual-terminal processing
# The kinds of input record, and their fields. All are of one size.
KEY_EVENT = 0x1
MOUSE_EVENT = 0x2
SIZE_EVENT = 0x4
FOCUS_EVENT = 0x10
KEY_RECORD = struct.Struct("<H2xiHHHHI")
MOUSE_RECORD = struct.Struct("<H2xhhIII")
FOCUS_FLAG_AT = 4  # the only field of its record
RECORD_SIZE = KEY_RECORD.size
ALT_DOWN = 0x1 | 0x2  # the right key, or the left
CTRL_DOWN = 0x4 | 0x8
SHIFT_DOWN = 0x10
LEFT_BUTTON = 0x1
RIGHT_BUTTON = 0x2
MOUSE_MOVED = 0x1
MOUSE_WHEELED = 0x4
WHEEL_BACKWARD = 1 << 31  # the upper half of the buttons is the wheel's distance, with its sign
# What a control handler is told.
CLOSE_EVENT = 2  # and above: the window closes, or the user logs off. Below are Ctrl-C and Break.
WAIT_FOR_EVER = 0xFFFFFFFF
WAIT_FAILED, FIRST_HANDLE, SECOND_HANDLE = -1, 0, 1  # what a wait returns

# Keys that have no character, as a terminal would send them.
UNUSED_KEY = "\x1b[2~"
VIRTUAL_KEYS = {
    0x21: "\x1b[5~",  # Page Up
    0x22: "\x1b[6~",  # Page Down
    0x23: "\x1b[F",  # End
    0x24: "\x1b[H",  # Home
    0x25: "\x1b[D",  # Left
    0x26: "\x1b[A",  # Up
    0x27: "\x1b[C",  # Right
    0x28: "\x1b[B",  # Down
    0x2D: UNUSED_KEY,  # Insert
    0x2E: UNUSED_KEY,  # Delete
    **dict.fromkeys(range(0x70, 0x88), UNUSED_KEY),  # F1 to F24
}
CTRL_C_KEY = "\x03"
RECORDS_A_READ = 256
CLOSING_TIME = 4.5  # seconds; Windows allows five
# Exit statuses, as on Unix after SIGHUP and SIGINT.
CLOSED_STATUS = 129
CTRL_C_STATUS = 130


def key_text(record: bytes) -> str:
    """What a terminal would send for the key in this record."""
    _, down, repeats, key, _, char, modifiers = KEY_RECORD.unpack(record)
    if not down:
        return ""
    if char:
        with_alt = modifiers & ALT_DOWN and not modifiers & CTRL_DOWN  # both at once are AltGr
        text = UNUSED_KEY if with_alt else chr(char)
    elif key in VIRTUAL_KEYS:
        modified = modifiers & (ALT_DOWN | CTRL_DOWN | SHIFT_DOWN)
        text = UNUSED_KEY if modified else VIRTUAL_KEYS[key]
    else:
        return ""
    return text * max(1, repeats)


def input_modes(found: int, mouse: bool) -> tuple[int, int]:
    """The console's input mode for the game, and the one to leave behind.

    Quick Edit and Insert are set, and reported, only together with EXTENDED_FLAGS.
    """
    if not mouse:
        return WINDOW_INPUT | ESCAPES_IN, found
    if not found & EXTENDED_FLAGS:  # the two cannot be known, so they get Windows's defaults
        found |= EXTENDED_FLAGS | QUICK_EDIT | INSERT_MODE
    # This turns Quick Edit off, which would keep the mouse for selecting text.
    return WINDOW_INPUT | ESCAPES_IN | MOUSE_INPUT | EXTENDED_FLAGS, found


class RecordReader:
    """Turns input records into events. Keys go through the decoder, because the console passes
    on a paste's brackets, and in some hosts the mouse, as the characters of an escape."""

    def __init__(self) -> None:
        self.decoder = Decoder()
        self.buttons = 0  # a record says which are down, and not which has changed

    def feed(self, data: bytes) -> list[Event]:
        """The events in these whole records."""
        events: list[Event] = []
        records = (data[at : at + RECORD_SIZE] for at in range(0, len(data), RECORD_SIZE))
        for kind, group in itertools.groupby(records, lambda record: record[0]):
            if kind == KEY_EVENT:
                events += self.keys_of(group)
            elif kind == MOUSE_EVENT:
                events += [mouse for mouse in map(self.mouse_of, group) if mouse]
            elif kind == FOCUS_EVENT:
                events += ["focus in" if record[FOCUS_FLAG_AT] else "focus out" for record in group]
            elif kind == SIZE_EVENT:
                events.append("redraw")
        return events

    def keys_of(self, records: Iterable[bytes]) -> list[Event]:
        units = "".join(map(key_text, records))
        # A character beyond 16 bits comes as two records, which this joins.
        text = units.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        return self.decoder.feed(text.encode()) if text else []

    def mouse_of(self, record: bytes) -> Mouse | None:
        _, x, y, buttons, _, flags = MOUSE_RECORD.unpack(record)
        if flags & MOUSE_WHEELED:
            return Mouse("wheel down" if buttons & WHEEL_BACKWARD else "wheel up", x, y)
        if flags & MOUSE_MOVED:
            # In the classic console a movement's buttons may run ahead of the press or release.
            return Mouse("drag", x, y) if buttons & self.buttons & LEFT_BUTTON else None
        pressed = buttons & ~self.buttons
        released = self.buttons & ~buttons
        self.buttons = buttons
        if pressed & LEFT_BUTTON:
            return Mouse("press", x, y)
        if released & LEFT_BUTTON:
            return Mouse("release", x, y)
        if pressed & RIGHT_BUTTON:
            return Mouse("right", x, y)
        return None


class WindowsTerminal(Terminal):
    """The console window, through kernel32."""

    def __init__(self, device: Device) -> None:
        import ctypes  # not at the top, since a Python for Unix may be built without it

        self.device = device
        self.reader = RecordReader()
        self.ending = 0  # the exit status, once the system has ended the game
        self.ctypes: Any = ctypes  # untyped, since mypy on Unix lacks its Windows names
        self.api = self.ctypes.WinDLL("kernel32", use_last_error=True)
        self.api.GetStdHandle.restype = self.api.CreateEventW.restype = ctypes.c_void_p
        self.input = ctypes.c_void_p(self.api.GetStdHandle(STANDARD_INPUT))
        self.output = ctypes.c_void_p(self.api.GetStdHandle(STANDARD_OUTPUT))
        # `on_control` sets this event, to wake `read`.
        self.alarm = ctypes.c_void_p(self.api.CreateEventW(None, True, False, None))
        self.handler = self.ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint32)(self.on_control)

    def call(self, name: str, *arguments: object, reserved: tuple[None, ...] = ()) -> int:
        """Call a function that stores a number through its next argument, and return that."""
        number = self.ctypes.c_uint32()
        if not getattr(self.api, name)(*arguments, self.ctypes.byref(number), *reserved):
            raise OSError(errno.EIO, f"{name} failed")
        return int(number.value)

    def size(self) -> Size:
        return Size(*os.get_terminal_size(1))  # of standard output

    def write(self, text: str) -> None:
        data = text.encode("utf-16-le")
        while data:
            units = len(data) // 2  # of two bytes each
            written = self.call("WriteConsoleW", self.output, data, units, reserved=(None,))
            data = data[2 * written :]

    def wait_for_input(self, timeout: float | None) -> bool:
        """Whether input came in time. Raises SystemExit if the game has been ended."""
        handles = (self.ctypes.c_void_p * 2)(self.alarm, self.input)
        milliseconds = WAIT_FOR_EVER if timeout is None else math.ceil(1000 * timeout)
        ready = self.api.WaitForMultipleObjects(
            len(handles), handles, False, self.ctypes.c_uint32(milliseconds)
        )
        if ready in (FIRST_HANDLE, WAIT_FAILED):  # it fails if the console has gone
            sys.exit(self.ending or CLOSED_STATUS)
        return bool(ready == SECOND_HANDLE)

    def read(self, timeout: float | None) -> list[Event]:
        if not self.wait_for_input(self.reader.decoder.shorten(timeout)):
            return self.reader.decoder.overdue()
        buffer = self.ctypes.create_string_buffer(RECORD_SIZE * RECORDS_A_READ)
        count = self.call("ReadConsoleInputW", self.input, buffer, RECORDS_A_READ)
        events = self.reader.feed(buffer.raw[: RECORD_SIZE * count])
        return ["interrupt" if event == CTRL_C_KEY else event for event in events]

    def on_control(self, kind: int) -> bool:
        """Windows calls this on another thread. After a close, it kills the game on return."""
        self.ending = CLOSED_STATUS if kind >= CLOSE_EVENT else CTRL_C_STATUS
        self.api.SetEvent(self.alarm)
        if kind >= CLOSE_EVENT:
            time.sleep(CLOSING_TIME)  # the game saves and exits meanwhile
        return True

    @contextlib.contextmanager
    def taken(self) -> Iterator[None]:
        try:
            input_mode = self.call("GetConsoleMode", self.input)
            output_mode = self.call("GetConsoleMode", self.output)
        except OSError:  # NUL passes for a terminal
            raise Refusal("this needs a console window") from None
        if not self.api.SetConsoleMode(self.output, output_mode | ESCAPES_OUT):
            raise Refusal("this needs the console of Windows 10 or later, without legacy mode")
        game_mode, later_mode = input_modes(input_mode, self.device.mouse)
        try:
            self.api.SetConsoleMode(self.input, game_mode)
            self.api.SetConsoleCtrlHandler(self.handler, True)
            self.write(entering_text(self.device))
            yield
        finally:
            with contextlib.suppress(OSError):  # a closed window leaves nothing to restore
                self.write(leaving_text(self.device, self.size().height))
            self.api.FlushConsoleInputBuffer(self.input)
            self.api.SetConsoleMode(self.input, later_mode)
            self.api.SetConsoleMode(self.output, output_mode)

    def suspend(self) -> None:
        """Windows has no job control, so nothing asks for this."""
