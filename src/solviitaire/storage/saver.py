"""Saves a player's games as they change, and keeps account of what could not be saved."""

from __future__ import annotations

import contextlib
import os
import threading
from collections.abc import Callable, Iterator

from solviitaire.base.deals import deal_name
from solviitaire.base.errors import Refusal
from solviitaire.games.game import Game
from solviitaire.play.history import Play
from solviitaire.storage.autosave import Autosave
from solviitaire.storage.files import BadFile, cause_of
from solviitaire.storage.record import record_of
from solviitaire.storage.store import GameStore


class Saver:
    """Saves nothing, as for `--no-save`. `FolderSaver` does what each method says."""

    store: GameStore | None = None  # where it saves
    problem = ""  # why the latest write failed, if it did

    @property
    def live_file(self) -> str | None:
        """The file that holds the live game, if it has one."""
        return None

    @property
    def at_risk(self) -> bool:
        """Whether the live game has changes that neither its file nor a copy has."""
        return False

    def begin(self, play: Play, source: str | None = None) -> None:
        """Make this the live game. `source` is the file that it has just been loaded from."""

    def set_aside(self, earlier: Play) -> None:
        """Leave the live game's file to an earlier attempt. The next save makes another."""

    def save(self) -> None:
        """Save the live game, after any that are still waiting."""

    def save_time(self) -> None:
        """Save the live game's clock, and any moves that are still unsaved."""

    def save_notes(self) -> None:
        """Save what has been learnt about the live game. That never makes it count as played."""

    def note_help(self, shown: Play) -> None:
        """Mark as helped each stored game with the cards of one whose solution or review shows."""

    def note_copy(self) -> None:
        """Note that the live game has been written to a file of the player's choosing."""

    def was_helped(self) -> bool:
        """Whether any program has marked the live game as helped."""
        return False

    def remember(self, values: dict[str, str | int]) -> None:
        """Store options for later runs, or raise a Refusal."""

    def losses(self) -> list[str]:
        """A line for each game that would be lost if the program ended now."""
        return []

    def close(self) -> None:
        """Save for the last time."""


class ScriptSaver(Saver):
    """Saves no game. But what a script is shown, its user may use in a game of the store."""

    def __init__(self, store: GameStore) -> None:
        self.marked_store = store

    def begin(self, play: Play, source: str | None = None) -> None:
        if shows_solution(play, None):
            self.note_help(play)

    def note_help(self, shown: Play) -> None:
        with contextlib.suppress(OSError):  # then no win can be stored either
            self.marked_store.mark_helped(shown)


class FolderSaver(Saver):
    """Saves the live game in a store, and any earlier ones that are ahead of their files."""

    store: GameStore
    live: Autosave  # once `begin` has run

    def __init__(self, store: GameStore, warn: Callable[[str], None]) -> None:
        self.store = store
        self.warn = warn
        self.unsaved: list[Autosave] = []  # games that are ahead of their files, live or not
        threading.Thread(target=store.sweep).start()

    def fail(self, problem: str) -> None:
        """Note a failure to write. Only the first of a series gets a warning."""
        if not self.problem:
            self.problem = problem
            self.warn(f"cannot save games: {problem}; w FILE saves a copy")

    @contextlib.contextmanager
    def storing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self.fail(cause_of(error))

    @property
    def live_file(self) -> str | None:
        return self.live.path

    @property
    def at_risk(self) -> bool:
        return self.live in self.unsaved and not self.live.is_copied

    def begin(self, play: Play, source: str | None = None) -> None:
        path = self.recognise(play, source) if source else None
        self.live = Autosave(self.store, play, path)
        if path:
            with self.storing():
                self.store.note_last(play, path)
        if shows_solution(play, path):
            self.note_help(play)

    def recognise(self, play: Play, source: str) -> str | None:
        """Give a loaded game all that the store knows of it, and find the file to go on in."""
        store, loaded = self.store, record_of(play)
        play.other_attempts = store.other_attempts(loaded)
        # Release 1.1 left no marks, so only its files can tell. A win before the help is kept.
        attempts = store.attempts_of(loaded).values()
        if store.help_marks.has(play) or any(attempt.helped for attempt in attempts):
            play.helped = True
        own = store.own_path(source)
        if own:  # a torn file stays as it is, and the game gets another
            return None if store.is_torn(own) else own
        copies = store.copies_of(loaded)
        for path, stored in copies.items():
            if stored.same_steps(loaded):
                play.best = stored.result.merge(loaded.result).best
                return path
        if copies:
            self.warn("this is a copy: g lists the same game as you last left it")
        else:
            play.best = None  # a win made elsewhere is not this player's result
        return None

    def set_aside(self, earlier: Play) -> None:
        # The new line gets the new file, so that no failure can leave the old one overwritten.
        play = self.live.play
        self.live.play = earlier
        if self.live not in self.unsaved:
            self.unsaved.append(self.live)
        self.begin(play)

    def save(self) -> None:
        if self.live.play.started and self.live not in self.unsaved:
            self.unsaved.append(self.live)
        for game in list(self.unsaved):
            with self.storing():
                if game.save():
                    self.warn("another program changed this game: yours goes on separately")
                self.unsaved.remove(game)
        if not self.unsaved:
            with self.storing():
                self.mark_help()
                self.store.note_last(self.live.play, self.live.path)
                self.problem = ""

    def save_time(self) -> None:
        if self.unsaved:
            self.save()
        elif self.live.play.clock.running:
            self.save_notes()

    def save_notes(self) -> None:
        with self.storing():
            self.mark_help()
            self.live.save_notes()

    def mark_help(self) -> None:
        """If this game is helped, mark it; and the first time, every stored game of its cards."""
        play = self.live.play
        if not play.helped:
            return
        if not self.was_helped():  # as after a first move with the coach
            self.store.mark_helped(play)
        self.store.help_marks.leave(play)

    def note_help(self, shown: Play) -> None:
        with self.storing():
            self.store.mark_helped(shown)

    def note_copy(self) -> None:
        self.live.copied = record_of(self.live.play)

    def was_helped(self) -> bool:
        return self.store.help_marks.has(self.live.play)

    def remember(self, values: dict[str, str | int]) -> None:
        try:
            self.store.remember(values)
        except OSError as error:
            raise Refusal(f"the state folder cannot be written ({cause_of(error)})") from None
        except BadFile as error:
            raise Refusal(f"options.json cannot be read ({error})") from None

    def losses(self) -> list[str]:
        return [
            f"the latest changes to {deal_name(game.play.deal)} ({self.problem})"
            for game in self.unsaved
            if not game.is_copied
        ]

    def close(self) -> None:
        self.save_time()
        self.store.backups.flush()


def homeless_saver(game_class: type[Game], warn: Callable[[str], None]) -> Saver:
    """The saver for a person with no home folder, whose games all stay unsaved."""
    saver = FolderSaver(GameStore(game_class, os.devnull), warn)  # nothing can be made below that
    saver.fail("there is no home folder")
    return saver


def shows_solution(play: Play, path: str | None) -> bool:
    """Whether a game's moves were helped, or are a win from outside the store."""
    return play.helped or (not path and play.ends_in_win)
