"""A second copy of each recent game, synced to the disk, for use after a power cut.

Syncing can take longer than a key may wait, so a thread does it, a moment after the move.
"""

from __future__ import annotations

import contextlib
import os
import threading

from solviitaire.storage.files import make_private_folder, replace_file

BACKUP_DELAY = 1.0  # seconds


class Backups:
    def __init__(self, folder: str) -> None:
        self.folder = folder
        self.pending: dict[str, bytes] = {}
        self.queueing, self.writing = threading.Lock(), threading.Lock()

    def path_for(self, game_file: str) -> str:
        return os.path.join(self.folder, os.path.basename(game_file) + ".bak")

    def keep(self, game_file: str, data: bytes) -> None:
        with self.queueing:
            if not self.pending:
                timer = threading.Timer(BACKUP_DELAY, self.flush)
                timer.daemon = True
                timer.start()
            self.pending[self.path_for(game_file)] = data

    def flush(self) -> None:
        """A failure here needs no warning: the game's own file has given one, or is sound."""
        with self.writing, contextlib.suppress(OSError):
            with self.queueing:
                due, self.pending = self.pending, {}
            for path, data in due.items():
                make_private_folder(self.folder)
                replace_file(path, data, sync=True)
                sync_folder(self.folder)


def sync_folder(path: str) -> None:
    """So that a rename in it lasts. Windows cannot open a folder, and has no need to."""
    if os.name == "posix":
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
