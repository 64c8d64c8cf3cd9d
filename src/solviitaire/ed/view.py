"""What line mode prints to, and how much it prints."""

from __future__ import annotations

from solviitaire.commands.session import Session
from solviitaire.commands.wording.describe import game_title, labelled_title, status_text
from solviitaire.ed.printer import Printer
from solviitaire.games.table import Position


class LineView:
    """A session as it appears on paper."""

    def __init__(self, session: Session, silent: bool, brief: bool) -> None:
        self.session = session
        self.printer = Printer(session.settings, session.person)
        self.silent = silent  # only errors and answers are printed
        self.brief = brief  # the table is printed once for each game, and not after each move
        self.afterword = ""  # a remark that waits until the table has been printed

    @property
    def chatty(self) -> bool:
        """Whether the table is printed again after it changes."""
        return not self.brief and not self.silent

    def print_table(self) -> None:
        """Print the game's title, its figures and the cards."""
        session, play = self.session, self.session.play
        title = labelled_title(play) if session.person else game_title(play)
        status = status_text(play, session.settings.switches["numbers"])
        if session.unsaved:
            status += ", NOT SAVED"
        self.printer.say(title, status)
        self.print_cards(play.position)

    def print_cards(self, position: Position) -> None:
        """Print the cards of any position of the game."""
        table = self.printer.scheme.table(self.session.play.game, position, self.session.person)
        self.printer.lines(["", *table, ""])
