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
from collections.abc import Iterator
from typing import Any

from solviitaire.base.errors import Refusal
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
STANDARD_INPUT, STANDARD_OUTPUT = -10, -11
WINDOW_INPUT, MOUSE_INPUT, QUICK_EDIT, EXTENDED_FLAGS, ESCAPES_IN = 0x8, 0x10, 0x40, 0x80, 0x200
ESCAPES_OUT = 0x1 | 0x4  # processed output, and virtual-terminal processing
KEY_EVENT, MOUSE_EVENT, SIZE_EVENT, FOCUS_EVENT = 0x1, 0x2, 0x4, 0x10
KEY_RECORD, MOUSE_RECORD = struct.Struct("<H2xiHHHHI"), struct.Struct("<H2xhhIII")
ALT_DOWN, CTRL_DOWN, SHIFT_DOWN = 0x3, 0xC, 0x10
LEFT_BUTTON, RIGHT_BUTTON, MOUSE_MOVED, MOUSE_WHEELED = 0x1, 0x2, 0x1, 0x4
CLOSE_EVENT = 2  # and above: the window closes, or the user logs off. Below are Ctrl-C and Break.
WAIT_FOR_EVER = 0xFFFFFFFF

# Keys that have no character, as a terminal would send them.
VIRTUAL_KEYS = {
    **dict(zip(range(0x21, 0x29), ("5~", "6~", "F", "H", "D", "A", "C", "B"))),
    **dict.fromkeys((0x2D, 0x2E, *range(0x70, 0x88)), "2~"),  # Insert, Delete, F1 to F24
}
RECORDS_A_READ = 256
CLOSING_TIME = 4.5  # seconds; Windows allows five


def key_text(record: bytes) -> str:
    _, down, repeats, key, _, char, state = KEY_RECORD.unpack(record)
    if not down:
        return ""
    if char:
        alt = state & ALT_DOWN and not state & CTRL_DOWN  # both at once are AltGr
        return ("\x1b[2~" if alt else chr(char)) * max(1, repeats)
    if key not in VIRTUAL_KEYS:
        return ""
    modified = state & (ALT_DOWN | CTRL_DOWN | SHIFT_DOWN)
    return f"\x1b[{'2~' if modified else VIRTUAL_KEYS[key]}" * max(1, repeats)


class RecordReader:
    """Turns input records into events. Keys go through the decoder, because the console passes
    on a paste's brackets, and in some hosts the mouse, as the characters of an escape."""

    def __init__(self) -> None:
        self.decoder = Decoder()
        self.buttons = 0  # a record says which are down, and not which has changed

    def feed(self, data: bytes) -> list[Event]:
        events: list[Event] = []
        records = (data[at : at + KEY_RECORD.size] for at in range(0, len(data), KEY_RECORD.size))
        for kind, group in itertools.groupby(records, lambda record: record[0]):
            if kind == KEY_EVENT:
                halves = "".join(map(key_text, group)).encode("utf-16", "surrogatepass")
                text = halves.decode("utf-16", "replace")
                events += self.decoder.feed(text.encode()) if text else []
            elif kind == MOUSE_EVENT:
                events += filter(None, map(self.mouse_of, group))
            elif kind == FOCUS_EVENT:
                events += ["focus in" if record[4] else "focus out" for record in group]
            elif kind == SIZE_EVENT:
                events.append("redraw")
        return events

    def mouse_of(self, record: bytes) -> Mouse | None:
        _, x, y, buttons, _, flags = MOUSE_RECORD.unpack(record)
        if flags & MOUSE_WHEELED:  # the upper half is the signed distance
            return Mouse("wheel down" if buttons >> 31 else "wheel up", x, y)
        changed, self.buttons = buttons ^ self.buttons, buttons
        if changed & LEFT_BUTTON:
            return Mouse("press" if buttons & LEFT_BUTTON else "release", x, y)
        if changed & buttons & RIGHT_BUTTON:
            return Mouse("right", x, y)
        return Mouse("drag", x, y) if flags & MOUSE_MOVED and buttons & LEFT_BUTTON else None


class WindowsTerminal(Terminal):
    def __init__(self, device: Device) -> None:
        import ctypes  # not at the top, since a Python for Unix may be built without it

        self.device = device
        self.reader = RecordReader()
        self.ending = 0  # the exit status, once the system has ended the game
        self.c: Any = ctypes
        self.api = self.c.WinDLL("kernel32", use_last_error=True)
        self.api.GetStdHandle.restype = self.api.CreateEventW.restype = ctypes.c_void_p
        self.input = ctypes.c_void_p(self.api.GetStdHandle(STANDARD_INPUT))
        self.output = ctypes.c_void_p(self.api.GetStdHandle(STANDARD_OUTPUT))
        self.alarm = ctypes.c_void_p(self.api.CreateEventW(None, True, False, None))
        self.handler = self.c.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint32)(self.on_control)

    def call(self, name: str, *arguments: object) -> int:
        """Call a function whose last argument receives a number, and return that."""
        number = self.c.c_uint32()
        extra = [None] * (name == "WriteConsoleW")  # its last is reserved
        if not getattr(self.api, name)(*arguments, self.c.byref(number), *extra):
            raise OSError(errno.EIO, f"{name} failed")
        return int(number.value)

    def size(self) -> tuple[int, int]:
        columns, rows = os.get_terminal_size(1)
        return columns, rows

    def write(self, text: str) -> None:
        data = text.encode("utf-16-le")
        while data:
            data = data[2 * self.call("WriteConsoleW", self.output, data, len(data) // 2) :]

    def read(self, timeout: float | None) -> list[Event]:
        timeout = self.reader.decoder.shorten(timeout)
        handles = (self.c.c_void_p * 2)(self.alarm, self.input)
        wait = WAIT_FOR_EVER if timeout is None else math.ceil(1000 * timeout)
        ready = self.api.WaitForMultipleObjects(2, handles, False, self.c.c_uint32(wait))
        if ready in (0, -1):  # the alarm, or a console that has gone
            sys.exit(self.ending or 129)
        if ready != 1:
            return self.reader.decoder.overdue()
        buffer = self.c.create_string_buffer(KEY_RECORD.size * RECORDS_A_READ)
        count = self.call("ReadConsoleInputW", self.input, buffer, RECORDS_A_READ)
        events = self.reader.feed(buffer.raw[: KEY_RECORD.size * count])
        if "\x03" in events:  # the keys before Ctrl-C are still played
            self.on_control(0)
            return events[: events.index("\x03")]
        return events

    def on_control(self, kind: int) -> bool:
        """Windows calls this on another thread. After a close, it kills the game on return."""
        self.ending = 129 if kind >= CLOSE_EVENT else 130
        self.api.SetEvent(self.alarm)
        if kind >= CLOSE_EVENT:
            time.sleep(CLOSING_TIME)  # the game saves and exits meanwhile
        return True

    @contextlib.contextmanager
    def taken(self) -> Iterator[None]:
        try:
            keys, screen = (self.call("GetConsoleMode", end) for end in (self.input, self.output))
        except OSError:  # NUL passes for a terminal
            raise Refusal("this needs a console window") from None
        if not self.api.SetConsoleMode(self.output, screen | ESCAPES_OUT):
            raise Refusal("this needs the console of Windows 10 or later, without legacy mode")
        # Quick edit would keep the mouse for selecting text.
        mouse = MOUSE_INPUT if self.device.mouse else keys & QUICK_EDIT
        try:
            self.api.SetConsoleMode(self.input, WINDOW_INPUT | EXTENDED_FLAGS | ESCAPES_IN | mouse)
            self.api.SetConsoleCtrlHandler(self.handler, True)
            self.write(entering_text(self.device))
            yield
        finally:
            with contextlib.suppress(OSError):  # a closed window leaves nothing to restore
                self.write(leaving_text(self.device, self.size()[1]))
            self.api.FlushConsoleInputBuffer(self.input)
            self.api.SetConsoleMode(self.input, keys)
            self.api.SetConsoleMode(self.output, screen)

    def suspend(self) -> None:
        """Windows has no job control, so nothing asks for this."""
