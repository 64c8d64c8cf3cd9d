"""How many rows the status and the buttons take. A phone's window can spare more."""

from __future__ import annotations

PHONE_WIDTH = 60  # a phone's window is narrower than this
PHONE_HEIGHT = 26  # and at least this tall
PHONE_BUTTON_ROWS = 3  # about the size of a fingertip


def is_phone(size: tuple[int, int]) -> bool:
    """Whether a window is narrow and tall."""
    width, height = size
    return width < PHONE_WIDTH and height >= PHONE_HEIGHT


def status_rows(size: tuple[int, int]) -> int:
    """How many rows the status takes, at the top."""
    return 2 if is_phone(size) else 1


def bar_row(size: tuple[int, int]) -> int:
    """The first row of the buttons, at the foot."""
    _, height = size
    return height - (PHONE_BUTTON_ROWS if is_phone(size) else 1)


def message_row(size: tuple[int, int]) -> int:
    """The row of the message, just above the buttons."""
    return bar_row(size) - 1
