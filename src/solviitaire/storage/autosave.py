"""Keeps the live game in the store, without ever overwriting another program's moves."""

from __future__ import annotations

import os

from solviitaire.play.history import Play, timestamp
from solviitaire.storage.files import BadFile, read_file
from solviitaire.storage.record import Record, decode_record, encode_record, record_of
from solviitaire.storage.replacing import update_file
from solviitaire.storage.store import GameStore


class Autosave:
    """One game, and its file in the store."""

    def __init__(self, store: GameStore, play: Play, path: str | None = None) -> None:
        """`path` is a file of the store that has the game as it stands. A new game has none yet."""
        self.store = store
        self.play = play
        self.path = path
        self.known = record_of(play)  # what the file held when we last looked
        self.known_bytes = b""
        self.copied: Record | None = None  # what the player last wrote elsewhere

    @property
    def is_copied(self) -> bool:
        """Whether a copy has all of the game's moves."""
        return self.copied is not None and record_of(self.play).is_start_of(self.copied)

    def unchanged(self) -> bool:
        """Whether the file may be replaced, because nobody else has put moves or a win in it.

        Another program that only opened the game and quit changed its time, which is no harm.
        """
        if not self.path or not os.path.exists(self.path):
            return True
        try:
            data = read_file(self.path)
            if data == self.known_bytes:
                return True
            found = decode_record(self.store.game_class, data)
        except BadFile:
            return False
        if found.best and not self.play.best:
            return False
        return found.same_steps(self.known)

    def write(self, path: str) -> bool:
        """Write the game there, and return True, unless another program has changed the file."""
        record = record_of(self.play)
        data = encode_record(record)
        # A key cannot wait for a sync, so it is the backup that gets one.
        written = update_file(path, lambda: data if self.unchanged() else None, sync=False)
        if written:
            self.path = path
            self.known = record
            self.known_bytes = data
            self.store.backups.keep(path, data)
        return written

    def save(self) -> bool:
        """Save the game, and return whether it had to part from its file. Raises OSError."""
        self.store.prepare()
        if self.write(self.path or self.store.path_for(self.play.deal, timestamp())):
            return False
        self.play.become_separate()
        self.path = None
        self.save()
        return True

    def save_notes(self) -> None:
        """Save what has changed while no move has, such as the clock or a proof of loss.

        That is never worth a new file, or a game of its own, so it may not be saved at all.
        """
        if self.path and os.path.exists(self.path):
            self.write(self.path)
