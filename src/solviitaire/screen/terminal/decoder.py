"""Bytes from the terminal become keys and mouse events. Unknown sequences are dropped whole."""

from __future__ import annotations

import re
import time

from solviitaire.screen.terminal.interface import Event, Mouse, MouseAction, Paste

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
        self.pasted: bytes | None = None  # while a paste lasts
        self.heard = 0.0  # when input last came

    @property
    def wait(self) -> float | None:
        """After how long a silence `time_out` is due."""
        if self.pasted is not None:
            return SEQUENCE_WAIT
        return ESCAPE_WAIT if self.pending == ESC else SEQUENCE_WAIT if self.pending else None

    def shorten(self, timeout: float | None) -> float | None:
        """A wait for input, cut short to when `overdue` will have something."""
        if not self.wait:
            return timeout
        left = max(0, self.heard + self.wait - time.monotonic())
        return left if timeout is None else min(left, timeout)

    def overdue(self) -> list[Event]:
        return self.time_out() if self.shorten(None) == 0 else []

    def time_out(self) -> list[Event]:
        if self.pasted is not None:  # its end has been lost
            self.pasted, self.pending = self.pasted + self.pending, b""
            return [self.end_paste()]
        self.pending, self.escaped = b"", self.pending == ESC
        return ["escape"] * self.escaped

    def end_paste(self) -> Paste:
        text, self.pasted = (self.pasted or b"").decode(errors="replace"), None
        return Paste(text)

    def feed(self, data: bytes) -> list[Event]:
        self.heard = time.monotonic()
        # On a slow line the tail of F5, `[15~`, would otherwise play the move 15.
        late = self.escaped and data[:1] in (b"[", b"O", b"]", b"P", b"(")
        data = (ESC if late else self.pending) + data
        self.pending, self.escaped = b"", False
        events: list[Event | None] = []
        at = 0
        while at < len(data):
            if self.pasted is not None:
                text, ended, rest = data[at:].partition(PASTE_END)
                at = len(data) - len(rest)
                if not ended:  # the mark may be split between two reads
                    text, self.pending = text[: -len(PASTE_END)], text[-len(PASTE_END) :]
                self.pasted = (self.pasted + text)[:MAX_PASTE]
                events.append(self.end_paste() if ended else None)
                continue
            token = TOKEN.match(data, at)
            prefix = token or PREFIX.match(data, at)
            if token and token[0] == PASTE_START:
                self.pasted = b""
            elif token:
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
    if token["final"] == b"~":
        return TILDE_KEYS.get(token["numbers"].partition(b";")[0])
    if token["numbers"] and token["final"] in b"ABCDHF":  # with Shift, Ctrl or Alt
        return OTHER_KEY
    if token["final"] in FOCUS_REPORTS and not token["numbers"]:
        return FOCUS_REPORTS[token["final"]]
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
