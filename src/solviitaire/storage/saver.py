"""Saves a player's games as they change, and keeps account of what could not be saved."""

from __future__ import annotations

import contextlib
import threading
from collections.abc import Callable, Iterator

from solviitaire.base.deals import deal_name
from solviitaire.base.text import plural
from solviitaire.play.history import Play
from solviitaire.storage.autosave import Autosave
from solviitaire.storage.files import cause_of
from solviitaire.storage.store import GameStore


class Saver:
    """Saves the live game, and any earlier ones that are ahead of their files."""

    live: Autosave  # once `begin` has run

    def __init__(self, store: GameStore, warn: Callable[[str], None]) -> None:
        self.store = store
        self.warn = warn
        self.unsaved: list[Autosave] = []  # games that are ahead of their files, live or not
        self.problem = ""  # why the latest write failed, if it did
        threading.Thread(target=store.sweep).start()

    @contextlib.contextmanager
    def storing(self) -> Iterator[None]:
        """Catch a failure to write in the block. Only the first of a series gets a warning."""
        try:
            yield
        except OSError as error:
            if not self.problem:
                self.warn(f"cannot save games: {cause_of(error)}; w FILE saves a copy")
            self.problem = cause_of(error)

    def begin(self, play: Play) -> None:
        """Make this the live game."""
        self.live = Autosave(self.store, play)

    def attach(self, path: str) -> None:
        """Carry on in the right file for the live game, which was just loaded from `path`."""
        if self.live.attach(path):
            self.warn("this is a copy: g lists the same game as you last left it")
        if self.live.path:
            with self.storing():
                self.store.note_last(self.live.play, self.live.path)

    def set_aside(self, play: Play) -> None:
        """Give a game other than the live one a file of its own, with the next save."""
        self.unsaved.append(Autosave(self.store, play))

    def save(self) -> None:
        """Save the live game, after any that are still waiting."""
        if self.live.play.started and self.live not in self.unsaved:
            self.unsaved.append(self.live)
        for game in list(self.unsaved):
            with self.storing():
                if game.save():
                    self.warn("another program changed this game: yours goes on separately")
                self.unsaved.remove(game)
        if not self.unsaved:
            with self.storing():
                self.store.note_last(self.live.play, self.live.path)
                self.problem = ""

    def save_time(self) -> None:
        """Save the live game's clock, and any moves that are still unsaved."""
        if self.unsaved:
            self.save()
        elif self.live.play.clock.running:
            self.save_notes(self.live)

    def save_notes(self, game: Autosave) -> None:
        """Save what has been learnt about a game, if its file has its moves."""
        with self.storing():
            game.save_notes()

    def note_help(self) -> None:
        """Mark the live game as helped, for all of its attempts and in every program."""
        with self.storing():
            self.store.help_marks.leave(self.live.play)

    def close(self) -> list[str]:
        """Save for the last time, and return a line for each game that is still unsaved."""
        self.save_time()
        self.store.backups.flush()
        return [
            f"not saved: {unsaved_part(game)} of {deal_name(game.play.deal)} ({self.problem})"
            for game in self.unsaved
        ]


def unsaved_part(game: Autosave) -> str:
    count = game.unsaved_moves()
    return f"the last {plural(count, 'move')}" if count else "the last change"
