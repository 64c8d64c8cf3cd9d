"""All that the full screen asks of the operating system."""

from __future__ import annotations

from abc import ABC, abstractmethod
from contextlib import AbstractContextManager
from typing import Literal, NamedTuple, Union

MouseAction = Literal["press", "drag", "release", "right", "wheel up", "wheel down"]


class Mouse(NamedTuple):
    action: MouseAction
    x: int
    y: int


# A key is its character, or a name such as "up". The system's own events are "redraw" and
# "suspend".
Event = Union[str, Mouse]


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
