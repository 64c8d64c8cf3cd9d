"""All that the full screen asks of the operating system."""

from __future__ import annotations

from abc import ABC, abstractmethod
from contextlib import AbstractContextManager
from typing import Literal, NamedTuple, Union

from solviitaire.screen.canvas import Size
from solviitaire.screen.device import Device

MouseAction = Literal["press", "drag", "release", "right", "wheel up", "wheel down"]


class Mouse(NamedTuple):
    """What the mouse did, and in which cell, counted from 0 at the upper left."""

    action: MouseAction
    x: int
    y: int


class Paste(NamedTuple):
    """Text that was pasted, and not typed."""

    text: str


# A key is its character, or a name such as "up". The system's own events are "redraw",
# "suspend", "interrupt", "focus in" and "focus out".
Event = Union[str, Mouse, Paste]

# Private modes of DEC's terminals and of xterm.
AUTOWRAP_MODE = 7
VISIBLE_CURSOR_MODE = 25
MOUSE_DRAG_MODE = 1002
FOCUS_REPORT_MODE = 1004
SGR_MOUSE_MODE = 1006
ALTERNATE_SCREEN_MODE = 1049
BRACKETED_PASTE_MODE = 2004

USE_ASCII = "\x1b(B"
USE_DEC_GRAPHICS = "\x1b(0"
RESET_STYLE = "\x1b[0m"
ERASE_TO_END = "\x1b[K"  # of the row


class Terminal(ABC):
    """The keyboard, the mouse and the window, as one operating system offers them."""

    @abstractmethod
    def taken(self) -> AbstractContextManager[None]:
        """Set the terminal up for the game, and put it back however the game ends."""

    @abstractmethod
    def size(self) -> Size:
        """The window's columns and rows."""

    @abstractmethod
    def write(self, text: str) -> None:
        """Send text and escapes to the window, all at once."""

    @abstractmethod
    def read(self, timeout: float | None) -> list[Event]:
        """Wait for events. Raises SystemExit when the system ends the program."""

    @abstractmethod
    def suspend(self) -> None:
        """Hand the terminal to the shell, and return once the game has it back."""


def modes_on(*modes: int) -> str:
    return "".join(f"\x1b[?{mode}h" for mode in modes)


def modes_off(*modes: int) -> str:
    return "".join(f"\x1b[?{mode}l" for mode in modes)


def cursor_to(x: int, y: int) -> str:
    """The escape that puts the terminal's cursor on a cell, counted from 0."""
    return f"\x1b[{y + 1};{x + 1}H"


def optional_modes(device: Device) -> list[int]:
    """The private modes that are on while the game has the terminal."""
    modes = [] if device.vt else [BRACKETED_PASTE_MODE, FOCUS_REPORT_MODE]
    if device.mouse:
        modes += [MOUSE_DRAG_MODE, SGR_MOUSE_MODE]
    return modes


def entering_text(device: Device, again: bool = False) -> str:
    """The escapes that set a terminal up for the game. `again` if it was not put back between."""
    text = modes_off(VISIBLE_CURSOR_MODE, AUTOWRAP_MODE) + modes_on(*optional_modes(device))
    # Asked twice for its other screen, a terminal would forget where the shell's cursor was.
    return text if device.vt or again else modes_on(ALTERNATE_SCREEN_MODE) + text


def leaving_text(device: Device, rows: int) -> str:
    """The escapes that put back a terminal of so many rows."""
    text = modes_off(*reversed(optional_modes(device))) + USE_ASCII + RESET_STYLE
    text += modes_on(AUTOWRAP_MODE, VISIBLE_CURSOR_MODE)
    text += cursor_to(0, rows - 1) + ERASE_TO_END  # for a terminal with only one screen
    return text if device.vt else text + modes_off(ALTERNATE_SCREEN_MODE)
