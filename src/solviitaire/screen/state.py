"""Everything that is on the screen, as one immutable value. Only `Screen` replaces it."""

from __future__ import annotations

from typing import Literal, NamedTuple, Union

from solviitaire.base.cards import card_speller
from solviitaire.base.text import wrap
from solviitaire.games.game import Game
from solviitaire.games.table import Move, Position
from solviitaire.play.history import Standing
from solviitaire.screen.device import Device
from solviitaire.screen.layout.buttons import Hotspot, bar_buttons, finish_button
from solviitaire.screen.layout.sizes import Fit, choose_fit, cuts_of
from solviitaire.screen.layout.table import FloatingCard, Layout, lay_out
from solviitaire.screen.motion import Motion
from solviitaire.screen.panels.menu import rank_panel
from solviitaire.screen.panels.review import Reviewing, review_panel
from solviitaire.screen.panels.widget import Panel, PanelLayout, lay_out_panel
from solviitaire.screen.schemes import Marks
from solviitaire.screen.selection import Gesture, Selection


class Prompt(NamedTuple):
    """The `:` line."""

    typed: str


class Seeking(NamedTuple):
    """After `/`, while the rank is being typed."""

    typed: str = ""


class Question(NamedTuple):
    """Which of these moves was meant?"""

    moves: list[Move]


class Celebration(NamedTuple):
    paths: list[list[FloatingCard]]
    frame: int = 1


# What has the player's attention, and so gets the next key.
Mode = Union[Literal["table", "paused"], Prompt, Seeking, Panel, Reviewing, Question, Celebration]
MessageKind = Literal["plain", "tip", "refusal", "dead end", "win"]


class Message(NamedTuple):
    text: str = ""
    kind: MessageKind = "plain"


class ScreenState(NamedTuple):
    device: Device
    size: tuple[int, int]
    scheme: str
    switches: frozenset[str]  # those that are on
    standing: Standing
    selection: Selection
    gesture: Gesture = Gesture()
    mode: Mode = "table"
    message: Message = Message()
    warning: str = ""  # shown in place of the message, until a key after it has been drawn
    unsaved: bool = False
    hint: Move | None = None
    advice_count: int = 0  # how often advice has been asked for in a row
    verdict: str = ""  # the coach's
    finishable: bool = False
    notice: Panel | None = None  # a box for a win or a dead end, which leaves the keys to the table
    stuck: bool = False  # at a dead end, whether or not its box has been closed
    sought: int = 0  # the rank that is marked
    motion: Motion | None = None
    tallest: int = 0  # the rows of pile that the cards' size allows for
    balance: int | None = None  # from the other games under these rules, if they are for money
    focused: bool = True

    @property
    def game(self) -> Game:
        return self.standing.game

    @property
    def position(self) -> Position:
        return self.standing.position

    @property
    def fit(self) -> Fit | None:
        """None if the window is too small."""
        fits = (
            choose_fit(self.game, cuts_of(scheme, self.device), self.size, self.tallest)
            for scheme in (self.scheme, "auto")
        )
        return next(filter(None, fits), None)

    @property
    def marks(self) -> Marks:
        return (self.fit.cut if self.fit else cuts_of("auto", self.device)[-1]).marks

    def on_show(self) -> ScreenState:
        """In a review, with the game as it then stood and the next move pointed out."""
        if not isinstance(self.mode, Reviewing):
            return self
        position = self.mode.positions[self.mode.at]
        score = self.game.score(position, self.standing.seconds)
        return self._replace(
            standing=self.standing._replace(position=position, moves=self.mode.at, score=score),
            selection=Selection(self.selection.cursor, shown=False),
            hint=self.mode.next_move,
            motion=None,
            balance=None,
        )

    @property
    def moves_smoothly(self) -> bool:
        return "motion" in self.switches and not self.device.vt

    @property
    def holds_clock(self) -> bool:
        boxed = isinstance(self.mode, (Panel, Reviewing)) or self.notice is not None
        return boxed or self.mode == "paused" or not self.focused

    def layout(self, position: Position | None = None) -> Layout | None:
        fit, box, (width, height) = self.fit, self.box(), self.size
        # The piles make way for a box at their feet, and for advice that takes more lines.
        floor = (
            height - 1 - len(wrap(self.spell(self.message.text), width)) if self.hint else height
        )
        if box and box.panel.docked:
            floor = box.y - (
                self.mode == "table" and self.message.kind != "tip" and bool(self.message.text)
            )
        if fit and floor < height - 2:
            least = min(fit.room(height), 4 if fit.cut.solid else fit.cut.height + 3)
            height = max(floor, fit.lower + least) + 2
        position = position or self.position
        return fit and lay_out(self.game, position, fit, (width, height), self.selection.view)

    def box(self) -> PanelLayout | None:
        if isinstance(self.mode, Panel):
            return lay_out_panel(self.mode, self.size)
        if isinstance(self.mode, Reviewing):
            return lay_out_panel(
                review_panel(self.mode, self.game, self.marks, self.size[1]), self.size
            )
        if isinstance(self.mode, Seeking) and not self.mode.typed:
            return lay_out_panel(rank_panel(), self.size)
        if self.notice and self.mode == "table" and not self.motion:
            return lay_out_panel(self.notice, self.size)
        return None

    def hotspots(self) -> list[Hotspot]:
        """The uppermost first."""
        box = self.box()
        finish = [finish_button(*self.size)] * (
            self.finishable and not isinstance(self.mode, Prompt)
        )
        return [*(box.hotspots() if box else []), *bar_buttons(*self.size), *finish]

    def spell(self, text: str) -> str:
        """With its cards written as the scheme writes them."""
        return text.translate(card_speller(self.marks.suits))
