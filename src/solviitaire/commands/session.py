"""All that lasts from one command to the next: the live game, its files and the options."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Generator, Iterator

from solviitaire.base.deals import random_deal
from solviitaire.base.errors import Refusal
from solviitaire.base.tasks import relay
from solviitaire.commands.replies import Busy, Dealt, Moved, Replies
from solviitaire.commands.settings import Settings
from solviitaire.games.effects import effect_of
from solviitaire.games.game import Game
from solviitaire.games.table import Move
from solviitaire.play.history import Play
from solviitaire.play.oracle import Oracle
from solviitaire.solvers.search import Solver
from solviitaire.storage.autosave import Autosave
from solviitaire.storage.files import BadFile, cause_of
from solviitaire.storage.record import load_game
from solviitaire.storage.store import GameStore


class Session:
    """`resume`, `deal` or `load` must run first, to put a game on the table."""

    play: Play
    oracle: Oracle

    def __init__(
        self,
        game_class: type[Game],
        solver: Solver,
        settings: Settings,
        store: GameStore | None,
        saving: bool,
    ) -> None:
        self.game_class = game_class
        self.solver = solver
        self.settings = settings
        self.store = store  # None: the state folder is not even read
        self.saving = saving
        self.autosave: Autosave | None = None
        self.file_name: str | None = None  # where `w` writes
        self.refused_write: str | None = None  # repeating this `w` forces it
        self.listed: list[str] = []  # the files behind the numbers that `g` last showed
        self.warnings: list[str] = []  # for the interface to take and show
        self.warned = False

    def warn(self, text: str) -> None:
        self.warnings.append(text)

    @contextlib.contextmanager
    def storing(self) -> Iterator[None]:
        """A state folder that fails gets one warning. Later moves try again, quietly."""
        try:
            yield
        except OSError as error:
            if not self.warned:
                self.warn(f"cannot save games: {cause_of(error)}; w FILE saves a copy")
            self.warned = True

    def changed(self) -> None:
        self.refused_write = None
        with self.storing():
            if self.autosave and self.autosave.save():
                self.warn("another program changed this game: yours goes on separately")

    def leave(self) -> None:
        if self.autosave:
            with self.storing():
                self.autosave.save_time()

    def remember(self, name: str, value: str | bool) -> None:
        if self.store and self.saving:
            try:
                with self.storing():
                    self.store.remember(name, value)
            except BadFile as error:
                self.warn(str(error.about(self.store.options)))

    def make(self, move: Move) -> Moved:
        before = self.play.position
        self.play.make(move)
        self.changed()
        return Moved(effect_of(self.play.game, before, move))

    def oracle_for(self, game: Game) -> Oracle:
        return Oracle(game, self.solver, self.settings.seconds)

    def begin(self, play: Play, oracle: Oracle | None = None) -> None:
        self.leave()
        self.play, self.file_name, self.listed = play, None, []
        self.oracle = oracle or self.oracle_for(play.game)
        self.autosave = Autosave(self.store, play) if self.store and self.saving else None
        play.resume()

    def deal(self, game: Game, number: int | None = None) -> Replies:
        oracle = self.oracle_for(game)
        if number is None and self.settings.winnable:
            number = yield from find_deal(oracle)
        self.begin(Play(game, number or random_deal()), oracle)
        self.changed()
        yield Dealt()

    def load(self, path: str) -> Replies:
        play = load_game(self.game_class, path)
        self.begin(play)
        self.file_name = None if self.store and self.store.own_path(path) else path
        with self.storing():
            if self.autosave and self.autosave.attach(path):
                self.warn("this is a copy: g lists the same game as you last left it")
        yield Dealt()

    def resume(self) -> Replies:
        """The last game if it is unfinished, or else a new one under its rules."""
        game, last = self.game_class({}), None
        if self.store and self.saving:
            try:
                last = self.store.read_last()
            except BadFile as error:
                self.warn(str(error.about(self.store.last)))
        if last:
            game, number, path = last
            if path is None:
                yield from self.deal(game, number)
                return
            try:
                replies = list(self.load(path)) if os.path.exists(path) else []
                if replies and not self.play.won:
                    yield from replies
                    return
            except Refusal as refusal:
                self.warn(str(refusal))
        yield from self.deal(game)


def find_deal(oracle: Oracle) -> Generator[Busy, None, int]:
    tries = 0
    while True:
        tries, deal = tries + 1, random_deal()
        busy = Busy(f"Finding a winnable deal: try {tries}")
        if (yield from relay(oracle.try_deal(deal, tries), busy)):
            return deal
