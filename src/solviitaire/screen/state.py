"""Everything that is on the screen, as one immutable value. Only `Screen` replaces it."""

from __future__ import annotations

from typing import Literal, NamedTuple

from solviitaire.commands.handlers.statistics import Ledger
from solviitaire.commands.wording.practice import Briefing
from solviitaire.games.game import Game
from solviitaire.games.table import Move, Position
from solviitaire.play.history import Snapshot
from solviitaire.screen.canvas import Size
from solviitaire.screen.device import Device
from solviitaire.screen.modes import AtTable, Mode, Paused, Reviewing
from solviitaire.screen.motion import Motion
from solviitaire.screen.panel import Panel
from solviitaire.screen.selection import Gesture, Selection
from solviitaire.teacher.advisor import Advice

MessageKind = Literal["plain", "tip", "busy", "refusal", "win"]


class Message(NamedTuple):
    """What the line above the buttons says. Its kind decides its colour and how long it lasts."""

    text: str = ""
    kind: MessageKind = "plain"


class ScreenState(NamedTuple):
    """All that a frame is drawn from, and all that gives a key its meaning."""

    device: Device
    size: Size
    scheme: str
    switches: frozenset[str]  # those that are on
    snapshot: Snapshot
    selection: Selection
    gesture: Gesture = Gesture()
    mode: Mode = AtTable()
    message: Message = Message()
    warning: str = ""  # shown before the message, until a key after it has been drawn
    unsaved: bool = False
    theme: str = "green"
    hint: Move | None = None  # it is marked on the table, and Space plays it
    advice: Advice | None = None  # the plan that the hint starts, if it is the teacher's
    slip: Move | None = None  # marked as a mistake; if the tutor holds it back, Space makes it
    objection: Panel | None = None  # the tutor's box, which lasts until the next key
    advice_count: int = 0  # how often advice has been asked for in a row
    verdict: str = ""  # the coach's
    finishable: bool = False
    notice: Panel | None = None  # the box for a win or a dead end; keys still go to the table
    stuck: bool = False  # at a dead end, whether or not its box has been closed
    marked_rank: int = 0  # that of the cards which `/` has found, or 0
    motion: Motion | None = None
    tallest: int = 0  # the cards are sized to show a pile of so many rows
    ledger: Ledger | None = None  # of the other games under these rules, if they are for money
    briefing: Briefing | None = None  # while a puzzle is on the table
    rating: int = 0
    focused: bool = True  # the terminal's window has the keyboard

    @property
    def game(self) -> Game:
        """The rules in play."""
        return self.snapshot.game

    @property
    def position(self) -> Position:
        """Where the cards are, or will be when any gliding ends."""
        return self.snapshot.position

    @property
    def width(self) -> int:
        """The window's columns."""
        return self.size.width

    @property
    def moves_smoothly(self) -> bool:
        """Whether cards glide. A DEC terminal's line is too slow for that."""
        return "motion" in self.switches and not self.device.vt

    @property
    def holds_clock(self) -> bool:
        """Whether the player is away from the cards, so that the time does not count."""
        away = isinstance(self.mode, (Panel, Reviewing, Paused))
        return away or self.notice is not None or not self.focused

    def on_show(self) -> ScreenState:
        """The state to draw. A review shows an earlier position."""
        mode = self.mode
        if not isinstance(mode, Reviewing):
            return self
        position = mode.position
        snapshot = self.snapshot._replace(
            position=position,
            moves=mode.at + len(mode.line or ()),
            score=self.game.score(position, self.snapshot.seconds),
            won=False,
        )
        hint, slip = mode.marked_moves
        return self._replace(
            snapshot=snapshot,
            selection=Selection(self.selection.cursor, shown=False),
            hint=hint,
            slip=slip,
            advice=None,
            ledger=None,
            finishable=False,
        )
