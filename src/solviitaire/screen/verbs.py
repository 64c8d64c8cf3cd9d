"""The commands that mean something else on the full screen, mostly a panel."""

from __future__ import annotations

from solviitaire.base.cards import card_glyph
from solviitaire.commands.catalogue import SHARED_COMMANDS
from solviitaire.commands.describe import list_pile, named_pile
from solviitaire.commands.language import Command
from solviitaire.commands.options import do_options
from solviitaire.commands.replies import Replies, Reply
from solviitaire.commands.saving import do_games, list_games
from solviitaire.commands.session import Session
from solviitaire.screen.pages import games_panel, help_panel, options_panel
from solviitaire.screen.scene import Scene


class Verbs:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.table = (
            Command("o", "options", self.do_options, "[NAME VALUE]"),
            Command("g", "games", self.do_games, "[N]"),
            Command("p", "print", self.do_print, "N"),
            Command("?", "help", self.do_help),
            Command("q", "quit", self.do_quit),
            *SHARED_COMMANDS,
        )

    def do_options(self, session: Session, argument: str) -> Replies:
        if argument:
            yield from do_options(session, argument)
        else:
            self.scene.panel = options_panel(session)

    def do_games(self, session: Session, argument: str) -> Replies:
        lines = [] if argument else list_games(session)
        if lines:
            self.scene.panel = games_panel(lines)
        else:
            yield from do_games(session, argument)

    def do_print(self, session: Session, argument: str) -> Replies:
        game, position = session.play.game, session.play.position
        if argument:  # the whole table is in view already
            yield Reply("answer", list_pile(game, position, named_pile(game, argument), card_glyph))

    def do_help(self, session: Session, argument: str) -> Replies:
        self.scene.panel = help_panel(session.game_class)
        return iter(())

    def do_quit(self, session: Session, argument: str) -> Replies:
        self.scene.running = False
        return iter(())
