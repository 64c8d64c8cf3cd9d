"""Small helpers for text that people read."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable
from contextvars import ContextVar

SHOWS_UNICODE = ContextVar("SHOWS_UNICODE", default=False)  # an interface sets it, once
LONGEST_NUMBER = 30  # digits; far below the length at which `int` raises an error
LONGEST_FILE_LABEL = 260  # characters
NO_BREAK = "\N{NO-BREAK SPACE}"


def whole_number(text: str) -> int | None:
    """The number that a text of ASCII digits spells, or None for any other text."""
    if text.isascii() and text.isdigit() and len(text) <= LONGEST_NUMBER:
        return int(text)
    return None


def plural(count: int, noun: str) -> str:
    """A count with its noun: "1 card", "2 cards"."""
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def word_list(items: Iterable[object], conjunction: str = "and") -> str:
    """The items as a phrase: "draw, scheme and coach"."""
    *others, last = map(str, items)
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def either(choices: Iterable[object]) -> str:
    """The choices as a phrase: "1, 2 or 4"."""
    return word_list(choices, "or")


def listing(*parts: str) -> str:
    """The parts that are not empty, joined by commas."""
    return ", ".join(filter(None, parts))


def sentence(text: str) -> str:
    """The text as a sentence, with a capital and a full stop.

    A first word that is a key or a file's name keeps its case.
    """
    first_word = text.partition(" ")[0]
    if len(first_word) > 1 and first_word.isalpha():
        text = text[0].upper() + text[1:]
    return text if text.endswith("?") else f"{text}."


def duration(seconds: float) -> str:
    """A length of time as a clock shows it: `4:05`, or `1:04:05`."""
    minutes, rest = divmod(int(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{rest:02}" if hours else f"{minutes}:{rest:02}"


def escape_unprintable(text: str) -> str:
    """Outside text in a form that the terminal can show, and that cannot drive it."""
    return "".join(map(printable_form, text))


def printable_form(char: str) -> str:
    if char.isprintable() and (char.isascii() or SHOWS_UNICODE.get()):
        return char
    return ascii(char)[1:-1]  # Python's escape for it, less the quotes


def excerpt(text: str, width: int = 16) -> str:
    """Outside text made printable, and cut in the middle so that a message stays one line."""
    if len(text) > 2 * width:  # the middle will not show, and may be huge
        text = text[:width] + text[-width:]
    text = escape_unprintable(text)
    if len(text) <= width:
        return text
    kept = width - len("...")
    head = kept // 3
    tail = kept - head
    return f"{text[:head]}...{text[-tail:]}"


def file_label(path: str) -> str:
    """A file's name for a message. `wrap` does not break it at its spaces."""
    return excerpt(path, LONGEST_FILE_LABEL).replace(" ", NO_BREAK)


def plain_spaces(text: str) -> str:
    """A text as it is printed, once it is known where its lines break."""
    return text.replace(NO_BREAK, " ")


def wrap(text: str, width: int, indent: str = "", overflow: bool = False) -> list[str]:
    """Break a line at spaces. With `overflow`, a word that is longer than a line stays whole."""
    if len(text) <= width:
        return [plain_spaces(text)]
    width = max(width, len(indent) + 1)  # however narrow the window, a line needs a character
    lines = textwrap.wrap(
        text, width, subsequent_indent=indent, break_on_hyphens=False, break_long_words=not overflow
    )
    return [plain_spaces(line) for line in lines] or [""]


def wrap_phrases(phrases: list[str], width: int, indent: str = "") -> list[str]:
    """Phrases joined by commas, in lines that break only between them."""
    return wrap(", ".join(phrase.replace(" ", NO_BREAK) for phrase in phrases), width, indent)
