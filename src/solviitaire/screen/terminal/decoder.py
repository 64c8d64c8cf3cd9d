"""Bytes from the terminal become keys and mouse events. Unknown sequences are dropped whole."""

from __future__ import annotations

import re

from solviitaire.screen.terminal.interface import Event, Mouse, MouseAction

ESCAPE_WAIT = 0.08  # seconds for which an Esc may still be the start of a sequence
SEQUENCE_WAIT = 2.0  # for the rest of a longer one, which may have been just Alt-[ or Alt-P
ESC = b"\x1b"
KEY_NAMES = {
    "\r": "return",
    "\n": "return",
    "\b": "back",
    "\x7f": "back",
    "\f": "redraw",
    "\x15": "kill",
}
FINAL_KEYS = {b"A": "up", b"B": "down", b"C": "right", b"D": "left"}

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
    def __init__(self) -> None:
        self.pending = b""
        self.escaped = False  # an Esc was just reported, but its tail may yet come

    @property
    def wait(self) -> float | None:
        """After how long a silence `time_out` is due."""
        return ESCAPE_WAIT if self.pending == ESC else SEQUENCE_WAIT if self.pending else None

    def time_out(self) -> list[Event]:
        self.pending, self.escaped = b"", self.pending == ESC
        return ["escape"] * self.escaped

    def feed(self, data: bytes) -> list[Event]:
        # On a slow line the tail of F5, `[15~`, would otherwise play the move 15.
        late = self.escaped and data[:1] in (b"[", b"O", b"]", b"P", b"(")
        data = (ESC if late else self.pending) + data
        self.pending, self.escaped = b"", False
        events: list[Event | None] = []
        at = 0
        while at < len(data):
            token = TOKEN.match(data, at)
            prefix = token or PREFIX.match(data, at)
            if token:
                events.append(event_of(token))
            elif prefix and prefix.end() == len(data):
                self.pending = prefix[0][:2] + prefix[0][2:][-64:]
            elif prefix and prefix[0] == ESC:
                events.append("escape")
            at = prefix.end() if prefix else at + 1
        return [event for event in events if event]


def event_of(token: re.Match[bytes]) -> Event | None:
    if token["text"]:
        char = token["text"].decode(errors="replace")[0]
        return KEY_NAMES.get(char, char)
    if token["alt"]:
        return "escape"
    if token["old_mouse"]:
        button, x, y = (byte - 32 for byte in token["old_mouse"])
        released = button & 0b1100011 == 3  # this form does not say which button
        return mouse_event(0 if released else button, x, y, released)
    numbers = re.fullmatch(MOUSE_NUMBERS, token["numbers"] or b"")
    if numbers and token["final"] in b"Mm":
        button, x, y = map(int, numbers.groups())
        return mouse_event(button, x, y, token["final"] == b"m")
    return None if token["numbers"] else FINAL_KEYS.get(token["final"] or token["single_shift"])


def mouse_event(button: int, x: int, y: int, released: bool) -> Mouse | None:
    button &= ~0b11100  # shift, meta and control make no difference
    if released:
        return Mouse("release", x - 1, y - 1) if button == 0 else None
    actions: dict[int, MouseAction] = {
        0: "press",
        2: "right",
        32: "drag",
        64: "wheel up",
        65: "wheel down",
    }
    return Mouse(actions[button], x - 1, y - 1) if button in actions else None
