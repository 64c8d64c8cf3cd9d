"""Small helpers for text that people read."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable
from contextvars import ContextVar

SHOWS_UNICODE = ContextVar("SHOWS_UNICODE", default=False)  # an interface sets it, once


def whole_number(text: str) -> int | None:
    """ASCII digits only, and few enough to keep `int` clear of its own limit."""
    return int(text) if text.isascii() and text.isdigit() and len(text) <= 30 else None


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}" + ("" if count == 1 else "s")


def either(choices: Iterable[object]) -> str:
    *others, last = map(str, choices)
    return f"{', '.join(others)} or {last}" if others else last


def listing(*parts: str) -> str:
    return ", ".join(filter(None, parts))


def sentence(text: str) -> str:
    """With a capital, unless the first word is a key or a file's name, and a full stop."""
    first = text.split(" ", 1)[0]
    text = text[0].upper() + text[1:] if len(first) > 1 and first.isalpha() else text
    return text if text.endswith("?") else f"{text}."


def duration(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{rest:02}" if hours else f"{minutes}:{rest:02}"


def escape_unprintable(text: str) -> str:
    """Outside text in a form that the terminal can show, and that cannot drive it."""
    unicode = SHOWS_UNICODE.get()
    return "".join(
        char if char.isprintable() and (unicode or char.isascii()) else ascii(char)[1:-1]
        for char in text
    )


def excerpt(text: str, width: int = 16) -> str:
    """Printable, and cut in the middle so that a message about it stays one line."""
    text = escape_unprintable(text if len(text) <= 2 * width else text[:width] + text[-width:])
    head = (width - 3) // 3
    return text if len(text) <= width else f"{text[:head]}...{text[head + 3 - width :]}"


def wrap(text: str, width: int, indent: str = "") -> list[str]:
    """Break a line at spaces. An empty one stays a line."""
    if len(text) <= width:
        return [text]
    return textwrap.wrap(text, width, subsequent_indent=indent, break_on_hyphens=False)
