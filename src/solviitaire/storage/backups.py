"""A second copy of each recent game, synced to the disk, for use after a power cut.

Syncing can take longer than a key may wait, so a thread does it, a moment after the move.
"""

from __future__ import annotations

import contextlib
import functools
import os
import threading

from solviitaire.storage.files import make_private_folder
from solviitaire.storage.replacing import update_file

BACKUP_DELAY = 1.0  # seconds
BACKUP_SUFFIX = ".bak"


class Backups:
    """The folder of one store's backups, and those that are waiting to be written."""

    def __init__(self, folder: str) -> None:
        self.folder = folder
        self.pending: dict[str, bytes] = {}  # by the path of the backup
        self.pending_lock = threading.Lock()
        self.writing_lock = threading.Lock()  # so that old data never lands on newer

    def path_for(self, game_file: str) -> str:
        """Where a game file's backup is kept."""
        return os.path.join(self.folder, os.path.basename(game_file) + BACKUP_SUFFIX)

    def keep(self, game_file: str, data: bytes) -> None:
        """Have a backup of a game's file written soon. This returns at once."""
        with self.pending_lock:
            if not self.pending:
                timer = threading.Timer(BACKUP_DELAY, self.flush)
                timer.daemon = True
                timer.start()
            self.pending[self.path_for(game_file)] = data

    def flush(self) -> None:
        """Write the waiting backups now.

        A failure needs no warning: the game's own file has given one, or is sound.
        """
        with self.writing_lock, contextlib.suppress(OSError):
            with self.pending_lock:
                due = self.pending
                self.pending = {}
            for path in due:
                make_private_folder(self.folder)
                update_file(path, functools.partial(due.get, path))
