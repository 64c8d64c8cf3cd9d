"""Everything that is on the screen, as one immutable value. Only `Screen` replaces it."""

from __future__ import annotations

from typing import Literal, NamedTuple, Union

from solviitaire.base.cards import card_speller
from solviitaire.games.game import Game
from solviitaire.games.table import Move, Position
from solviitaire.play.history import Standing
from solviitaire.screen.input.selection import Gesture, Selection
from solviitaire.screen.layout.buttons import Hotspot, bar_buttons, finish_button
from solviitaire.screen.layout.sizes import choose_cut, cuts_of
from solviitaire.screen.layout.table import FloatingCard, Layout, lay_out
from solviitaire.screen.panels.answers import win_panel
from solviitaire.screen.panels.widget import Panel, PanelLayout, lay_out_panel
from solviitaire.screen.schemes import Cut
from solviitaire.screen.terminal.device import Device


class Prompt(NamedTuple):
    """The `:` line."""

    typed: str


class Question(NamedTuple):
    """Which of these moves was meant?"""

    moves: list[Move]


class Celebration(NamedTuple):
    paths: list[list[FloatingCard]]
    frame: int = 1


# What has the player's attention, and so gets the next key.
Mode = Union[Literal["table"], Prompt, Panel, Question, Celebration]
MessageKind = Literal["plain", "tip", "refusal", "dead end", "win"]


class Message(NamedTuple):
    text: str = ""
    kind: MessageKind = "plain"


class ScreenState(NamedTuple):
    device: Device
    size: tuple[int, int]
    scheme: str
    four_colour: bool
    standing: Standing
    selection: Selection
    gesture: Gesture = Gesture()
    mode: Mode = "table"
    message: Message = Message()
    warning: str = ""  # shown in place of the message, until a key after it has been drawn
    unsaved: bool = False
    hint: Move | None = None
    verdict: str = ""  # the coach's
    finishable: bool = False

    @property
    def game(self) -> Game:
        return self.standing.game

    @property
    def position(self) -> Position:
        return self.standing.position

    @property
    def cut(self) -> Cut | None:
        """None if the window is too small."""
        chosen = choose_cut(self.game, cuts_of(self.scheme, self.device), *self.size)
        return chosen or choose_cut(self.game, cuts_of("auto", self.device), *self.size)

    def layout(self, position: Position | None = None) -> Layout | None:
        cut, view = self.cut, self.selection.view
        return cut and lay_out(self.game, position or self.position, cut, self.size, view)

    def box(self) -> PanelLayout | None:
        """The open panel, or else the box after a win, which leaves the keys to the table."""
        if isinstance(self.mode, Panel):
            return lay_out_panel(self.mode, self.size)
        if self.standing.won and not isinstance(self.mode, Celebration):
            return lay_out_panel(win_panel(self.standing), self.size)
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
        cut = self.cut or cuts_of("auto", self.device)[-1]
        return text.translate(card_speller(cut.marks.suits))
