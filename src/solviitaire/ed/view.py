"""What line mode prints to, and how much it prints."""

from __future__ import annotations

from solviitaire.base.text import listing
from solviitaire.commands.session import Session
from solviitaire.commands.wording.describe import game_title, status_text
from solviitaire.commands.wording.practice import briefing_of, stock_lines
from solviitaire.ed.printer import Printer
from solviitaire.games.table import Position


class LineView:
    """A session as it appears on paper."""

    def __init__(self, session: Session, silent: bool, scripted: bool) -> None:
        self.session = session
        self.printer = Printer(session.settings, scripted)
        self.scripted = scripted
        self.silent = silent  # only errors and answers are printed
        self.closing_remark = ""  # a remark that waits until the table has been printed
        self.knows_cards = scripted  # it need not be told that a puzzle takes a card's name
        self.last_task: list[str] = []  # what a puzzle last said, below the latest table

    @property
    def brief(self) -> bool:
        """Whether the table is printed once for each game, and not after each move."""
        return self.session.settings.is_on("brief")

    @property
    def reprints_table(self) -> bool:
        """Whether the table is printed again after it changes."""
        return not self.brief and not self.silent

    def print_table(self) -> None:
        """Print the game's title, its figures and the cards."""
        session, play = self.session, self.session.play
        if session.attempt:
            briefing = briefing_of(session.attempt)
            self.printer.say(listing(play.game.title, play.game.describe_rules(), briefing.title))
            self.print_cards(play.position)
            self.printer.say(*stock_lines(briefing), *briefing.notes)
            if briefing.can_draw_to_card and not self.knows_cards:
                self.printer.say("To draw as far as a card, type its name.")
                self.knows_cards = True
            self.last_task = []
            return
        status = status_text(play, session.settings.is_on("numbers"))
        if session.saver.at_risk:
            status += ", NOT SAVED"
        self.printer.say(game_title(play), status)
        self.print_cards(play.position)

    def print_cards(self, position: Position) -> None:
        """Print the cards of any position of the game."""
        table = self.printer.scheme.table(self.session.play.game, position)
        self.printer.lines(["", *table, ""])
