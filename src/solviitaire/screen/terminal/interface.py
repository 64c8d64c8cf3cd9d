"""All that the full screen asks of the operating system."""

from __future__ import annotations

from abc import ABC, abstractmethod
from contextlib import AbstractContextManager
from typing import Literal, NamedTuple, Union

from solviitaire.screen.device import Device

MouseAction = Literal["press", "drag", "release", "right", "wheel up", "wheel down"]


class Mouse(NamedTuple):
    action: MouseAction
    x: int
    y: int


class Paste(NamedTuple):
    text: str


# A key is its character, or a name such as "up". The system's own events are "redraw",
# "suspend", "focus in" and "focus out".
Event = Union[str, Mouse, Paste]


class Terminal(ABC):
    @abstractmethod
    def taken(self) -> AbstractContextManager[None]:
        """Set the terminal up for the game, and put it back however the game ends."""

    @abstractmethod
    def size(self) -> tuple[int, int]:
        """Columns and rows."""

    @abstractmethod
    def write(self, text: str) -> None: ...

    @abstractmethod
    def read(self, timeout: float | None) -> list[Event]:
        """Wait for events. Raises SystemExit when the system ends the program."""

    @abstractmethod
    def suspend(self) -> None:
        """Hand the terminal to the shell, and return once the game has it back."""


def optional_modes(device: Device) -> list[str]:
    """The private modes that are on while the game has the terminal."""
    paste_and_focus = [] if device.vt else ["2004", "1004"]
    return paste_and_focus + (["1002", "1006"] if device.mouse else [])


def entering_text(device: Device, again: bool = False) -> str:
    # Asked twice for its other screen, a terminal would forget where the shell's cursor was.
    screen = "" if device.vt or again else "\x1b[?1049h"
    return f"{screen}\x1b[?25l\x1b[?7l" + "".join(f"\x1b[?{n}h" for n in optional_modes(device))


def leaving_text(device: Device, rows: int) -> str:
    modes = "".join(f"\x1b[?{n}l" for n in reversed(optional_modes(device)))
    bottom = f"\x1b[{rows};1H\x1b[K"  # for a terminal with only one screen
    screen = "" if device.vt else "\x1b[?1049l"
    return f"{modes}\x1b(B\x1b[0m\x1b[?7h\x1b[?25h{bottom}{screen}"
