"""Bytes from the terminal become keys and mouse events. Unknown sequences are dropped whole."""

from __future__ import annotations

import re
import time

from solviitaire.screen.terminal.interface import Event, Mouse, MouseAction, Paste

ESCAPE_WAIT = 0.08  # seconds for which an Esc may still be the start of a sequence
SEQUENCE_WAIT = 2.0  # for the rest of one that has surely begun
ESC = b"\x1b"
ESCAPE_KEY = re.compile(rb"\x1b[^\[]?")  # alone, or with a key such as P that may open a sequence
KEY_NAMES = {
    "\r": "return",
    "\n": "return",
    "\b": "back",
    "\x7f": "back",
    "\f": "redraw",
    "\x15": "kill",
}
OTHER_KEY = "other key"  # a function key, or another that the game has no use for
FINAL_KEYS = {
    b"A": "up",
    b"B": "down",
    b"C": "right",
    b"D": "left",
    b"H": "home",
    b"F": "end",
    **dict.fromkeys((b"P", b"Q", b"R", b"S", b"Z"), OTHER_KEY),
}
TILDE_KEYS = {  # CSI, this number and a tilde
    **{b"%d" % number: OTHER_KEY for number in range(2, 35)},
    b"1": "home",
    b"7": "home",
    b"4": "end",
    b"8": "end",
    b"5": "page up",
    b"6": "page down",
}
FOCUS_REPORTS = {b"I": "focus in", b"O": "focus out"}
PASTE_START, PASTE_END = b"\x1b[200~", b"\x1b[201~"
MAX_PASTE = 2**16  # bytes; the rest is dropped
MAX_PENDING = 64  # bytes that are kept of an unfinished sequence, after the two that open it

# A mouse report's first number says what happened, and which modifier keys were down.
MOUSE_MODIFIER_BITS = 0b11100  # Shift, Meta and Control, which make no difference here
MOUSE_ACTIONS: dict[int, MouseAction] = {
    0: "press",
    2: "right",
    32: "drag",
    64: "wheel up",
    65: "wheel down",
}
OLD_MOUSE_OFFSET = 32  # the old form sends each number as one byte, with this added
OLD_MOUSE_ACTION_BITS = 0b1100011
OLD_MOUSE_RELEASE = 3  # in place of a button, since the old form does not say which

# Esc and a key in one read may be Alt and that key, or two keys that tmux or ssh has joined. It
# always cancels. A digit or a cursor key, harmless by itself, is then played; others are dropped.
TOKEN = re.compile(rb"""(?xs)
        (?: \x1b\[ | \x9b ) (?:
            M (?P<old_mouse> ... )
          | \[ [ -~]                                    # the Linux console's function keys
          | \d+ \$ (?! y )                              # rxvt's shifted keys
          | (?! [M\[] ) (?P<numbers> [ -?]* ) (?P<final> [@-~] ) )
      | \x1bO [0-9;]* (?P<single_shift> [@-~] )
      | \x1b [\]PX^_] [ -~\x80-\xff]* (?: \x07 | \x1b\\ )  # a reply in a string
      | \x1b [()] [0-~]
      | (?P<alt> \x1b (?! [\[O\]PX^_() 0-9hjkl] ) [ -~\x80-\xff] [\x80-\xbf]* )
      | (?P<text> \r\n | [^\x1b\x80-\xff] | [\xc2-\xdf][\x80-\xbf]
          | [\xe0-\xef][\x80-\xbf]{2} | [\xf0-\xf4][\x80-\xbf]{3} )""")
# As much as could be the start of a token.
PREFIX = re.compile(rb"""(?xs)
        (?: \x1b\[ | \x9b ) (?: M.{0,2} | \[ | [ -?]* )
      | \x1b (?: O[0-9;]* | [\]PX^_] [ -~\x80-\xff]* (?: \x1b\Z )? | [()]? )
      | [\xc2-\xf4] [\x80-\xbf]*""")
MOUSE_NUMBERS = rb"<(\d{1,5});(\d{1,5});(\d{1,5})"


class Decoder:
    """Turns bytes into events, and keeps what is unfinished until the rest comes."""

    def __init__(self) -> None:
        self.pending = b""  # the start of a sequence
        self.escaped = False  # the last event was an Esc that nothing followed in time
        self.pasted: bytes | None = None  # while a paste lasts
        self.last_input = 0.0  # on the monotonic clock

    @property
    def wait(self) -> float | None:
        """The seconds of silence after which `time_out` is due, if anything is unfinished."""
        if self.pasted is None and ESCAPE_KEY.fullmatch(self.pending):
            return ESCAPE_WAIT
        if self.pasted is not None or self.pending:
            return SEQUENCE_WAIT
        return None

    def shorten(self, timeout: float | None) -> float | None:
        """A wait for input, cut short to when `overdue` will have something."""
        if self.wait is None:
            return timeout
        left = max(0, self.last_input + self.wait - time.monotonic())
        return left if timeout is None else min(left, timeout)

    def overdue(self) -> list[Event]:
        """The events of an unfinished sequence whose wait is over."""
        return self.time_out() if self.shorten(None) == 0 else []

    def time_out(self) -> list[Event]:
        """Stop waiting: a lone Esc is the key, a paste ends, and anything else is dropped."""
        unfinished = self.pending
        self.pending = b""
        if self.pasted is not None:  # its end has been lost
            self.pasted += unfinished
            return [self.end_paste()]
        self.escaped = bool(ESCAPE_KEY.fullmatch(unfinished))
        return ["escape"] if self.escaped else []

    def feed(self, data: bytes) -> list[Event]:
        """The events that these bytes complete."""
        self.last_input = time.monotonic()
        if self.escaped and data.startswith(b"[") and TOKEN.match(ESC + data):
            # No hand types a whole tail in one read. F5's, `[15~`, would play the move 15.
            data = ESC + data
        else:
            data = self.pending + data
        self.pending = b""
        self.escaped = False
        events = []
        at = 0
        while at < len(data):
            read = self.read_token if self.pasted is None else self.read_paste
            event, at = read(data, at)
            if event is not None:
                events.append(event)
        return events

    def read_token(self, data: bytes, at: int) -> tuple[Event | None, int]:
        """The event that starts at that index, if it is one, and the index after it."""
        token = TOKEN.match(data, at)
        if token and token.group() == PASTE_START:
            self.pasted = b""
            return None, token.end()
        if token:
            return event_of(token), token.end()
        prefix = PREFIX.match(data, at)
        if not prefix:
            return None, at + 1
        text = prefix.group()
        if prefix.end() == len(data):  # the rest may yet come
            opener, body = text[:2], text[2:]
            self.pending = opener + body[-MAX_PENDING:]
            return None, prefix.end()
        return ("escape" if text == ESC else None), prefix.end()

    def read_paste(self, data: bytes, at: int) -> tuple[Paste | None, int]:
        """The paste under way, if it ends in this data, and the index after what was read."""
        text, ended, rest = data[at:].partition(PASTE_END)
        if not ended:  # the mark may be split between two reads, so the last bytes wait
            self.pending = text[-len(PASTE_END) :]
            text = text[: -len(PASTE_END)]
        self.pasted = ((self.pasted or b"") + text)[:MAX_PASTE]
        paste = self.end_paste() if ended else None
        return paste, len(data) - len(rest)

    def end_paste(self) -> Paste:
        text = (self.pasted or b"").decode(errors="replace")
        self.pasted = None
        return Paste(text)


def event_of(token: re.Match[bytes]) -> Event | None:
    """What a match of TOKEN means, if anything."""
    if token["text"]:
        char = token["text"].decode(errors="replace")[0]  # CR LF is one Return
        return KEY_NAMES.get(char, char)
    if token["alt"]:
        return "escape"
    if token["old_mouse"]:
        return old_mouse_event(token["old_mouse"])
    if token["single_shift"]:
        return FINAL_KEYS.get(token["single_shift"])
    if token["final"]:
        return control_sequence_event(token["numbers"], token["final"])
    return None


def control_sequence_event(numbers: bytes, final: bytes) -> Event | None:
    """The meaning of CSI, these numbers and a final character."""
    mouse = re.fullmatch(MOUSE_NUMBERS, numbers)
    if mouse and final in b"Mm":
        button, column, row = map(int, mouse.groups())
        return mouse_event(button, column, row, released=final == b"m")
    if final == b"~":
        key, _, _modifiers = numbers.partition(b";")
        return TILDE_KEYS.get(key)
    if numbers:
        is_modified_cursor_key = final in b"ABCDHF"  # with Shift, Ctrl or Alt
        return OTHER_KEY if is_modified_cursor_key else None
    return FOCUS_REPORTS.get(final) or FINAL_KEYS.get(final)


def old_mouse_event(report: bytes) -> Mouse | None:
    button, column, row = (byte - OLD_MOUSE_OFFSET for byte in report)
    if button & OLD_MOUSE_ACTION_BITS == OLD_MOUSE_RELEASE:
        return mouse_event(0, column, row, released=True)
    return mouse_event(button, column, row, released=False)


def mouse_event(button: int, column: int, row: int, released: bool) -> Mouse | None:
    """The event in a report, whose columns and rows count from 1."""
    action = MOUSE_ACTIONS.get(button & ~MOUSE_MODIFIER_BITS)
    if released:  # only the left button's release matters
        action = "release" if action == "press" else None
    return Mouse(action, column - 1, row - 1) if action else None
