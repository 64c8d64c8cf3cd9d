"""Everything that is on the screen, and the frame that shows it."""

from __future__ import annotations

from typing import Literal

from solviitaire.base.cards import card_label, spelling
from solviitaire.base.text import escape_unprintable, sentence, wrap
from solviitaire.commands.session import Session
from solviitaire.games.table import Move
from solviitaire.screen.bars import (
    Hotspot,
    opening_tip,
    paint_buttons,
    paint_message,
    paint_prompt,
    paint_status,
)
from solviitaire.screen.canvas import Canvas
from solviitaire.screen.device import Device
from solviitaire.screen.hand import Hand
from solviitaire.screen.layout import (
    Layout,
    Stamp,
    choose_cut,
    cuts_of,
    lay_out,
    size_needed,
    table_width,
)
from solviitaire.screen.pages import win_panel
from solviitaire.screen.painter import TablePainter
from solviitaire.screen.palette import Palette
from solviitaire.screen.panel import Panel
from solviitaire.screen.sprites import Sprites

Tone = Literal["felt", "key", "alert", "good"]  # roles of the palette
VERDICT_TONES = {"winnable": "good", "lost": "alert"}


class Scene:
    def __init__(
        self, session: Session, device: Device, palette: Palette, size: tuple[int, int]
    ) -> None:
        self.session = session
        self.device = device
        self.palette = palette
        self.size = size
        self.hand = Hand(session.play.game, session.play.position)
        self.running = True
        self.message = ""
        self.tone: Tone = "felt"
        self.verdict = ""  # the coach's
        self.finishable = False
        self.hint: Move | None = None
        self.typed: str | None = None  # the `:` line, while it is open
        self.panel: Panel | None = None
        self.flying: list[Stamp] | None = None  # the cascade's cards, while it runs
        self.hotspots: list[Hotspot] = []  # of the latest frame, the uppermost first
        self.sprites = Sprites(cuts_of("auto", device)[-1], palette)
        self.say(self.scheme_problem() or opening_tip(session.play, device, size[0]), "key")
        self.show_warnings()

    def say(self, text: str, tone: Tone = "felt") -> None:
        self.message, self.tone = text, tone

    def show_warnings(self) -> None:
        if self.session.warnings:
            self.say(" ".join(map(sentence, self.session.warnings)), "alert")
            self.session.warnings.clear()

    def spell(self, text: str) -> str:
        if text.isascii():
            return text
        suits = self.sprites.cut.marks.suits
        return text.translate(spelling(lambda card: card_label(card, suits)))

    def layout(self, lifted: int = 0) -> Layout | None:
        """None if the window is too small. `lifted` cards of the selection are left out."""
        hand, position = self.hand, self.hand.position
        cut = choose_cut(hand.game, cuts_of(self.session.settings.scheme, self.device), *self.size)
        cut = cut or choose_cut(hand.game, cuts_of("auto", self.device), *self.size)
        if hand.held and lifted:
            piles = list(position.piles)
            piles[hand.held.sources[0]] = piles[hand.held.sources[0]][:-lifted]
            position = position._replace(piles=tuple(piles))
        return cut and lay_out(hand.game, position, cut, self.size, hand.view)

    def scheme_problem(self) -> str:
        scheme, game = self.session.settings.scheme, self.hand.game
        cuts = cuts_of(scheme, self.device)
        if choose_cut(game, cuts, *self.size):
            return ""
        return "The {} scheme needs a window of {}x{}.".format(scheme, *size_needed(game, cuts[-1]))

    def frame(self) -> Canvas:
        canvas = Canvas(*self.size, self.palette.felt)
        hand, drag, play = self.hand, self.hand.drag, self.session.play
        layout = self.layout(hand.held.size if drag and hand.held else 0)
        self.hotspots = []
        if not layout:
            self.paint_apology(canvas)
            return canvas
        if self.sprites.cut is not layout.cut:
            self.sprites = Sprites(layout.cut, self.palette)
        marks = layout.cut.marks
        painter = TablePainter(canvas, self.sprites, hand)
        painter.paint(layout, self.hint, bool(drag))
        for card, x, y in self.flying or ():
            paper = self.palette.ink(card, self.palette.paper)._replace(attrs="")
            canvas.blit(x, y, self.sprites.face(card, layout.cut.height, paper))
        paint_status(canvas, self.palette, marks, play, table_width(play.game, layout.cut))
        self.hotspots = paint_buttons(canvas, self.palette)
        self.paint_notices(canvas)
        if drag and hand.held:
            painter.paint_drag(drag, hand.position.piles[hand.held.sources[0]][-hand.held.size :])
        panel = self.panel or (win_panel(play) if play.won and self.flying is None else None)
        if panel:
            self.hotspots[:0] = panel.paint(canvas, self.palette, marks)
        return canvas

    def paint_notices(self, canvas: Canvas) -> None:
        if self.typed is not None:
            paint_prompt(canvas, self.palette, escape_unprintable(self.typed))
            return
        y, badge = canvas.height - 2, ""
        if self.finishable:
            badge, style = " a Finish ", self.palette.cursor_key
            self.hotspots.append(Hotspot(canvas.width - len(badge) - 1, y, len(badge), "a"))
        elif self.verdict:
            badge = f" {'Coach: ' * (canvas.width >= 60)}{self.verdict} "
            style = getattr(self.palette, VERDICT_TONES.get(self.verdict, "key"))
        if badge:
            canvas.text(canvas.width - len(badge) - 1, y, badge, style)
        asking = bool(self.hand.choices)
        text = self.spell(self.hand.question() if asking else self.message)
        style = getattr(self.palette, "alert" if asking else self.tone)
        paint_message(canvas, text, style, len(badge) + bool(badge))

    def paint_apology(self, canvas: Canvas) -> None:
        smallest = min(
            size_needed(self.hand.game, cuts_of(name, self.device)[-1])
            for name in ("auto", self.session.settings.scheme)
        )
        lines = wrap("Too small: the window needs {}x{}. q quits.".format(*smallest), canvas.width)
        for y, line in enumerate(lines, max(0, (canvas.height - len(lines)) // 2)):
            canvas.text((canvas.width - len(line)) // 2, y, line, self.palette.felt)
