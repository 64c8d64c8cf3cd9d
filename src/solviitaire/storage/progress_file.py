"""The file of a player's progress in practice, which several programs may change at once."""

from __future__ import annotations

import os
from collections.abc import Callable

from solviitaire.practice.progress import Progress
from solviitaire.storage.files import BadFile, cause_of, read_if_present
from solviitaire.storage.progress_format import ProgressReader, encode_progress
from solviitaire.storage.replacing import keep_damaged, update_file
from solviitaire.storage.store import GameStore

ProgressChange = Callable[[Progress], Progress]


class ProgressFile:
    """A player's progress. Each change is made to what the file holds at that moment.

    Unless it `saves`, the file is only read, and changes last as long as the program.
    """

    def __init__(self, store: GameStore | None, warn: Callable[[str], None]) -> None:
        self.store = store
        self.path = os.path.join(store.folder, "practice.json") if store else ""
        self.warn = warn
        self.saves = False
        self.progress = Progress()
        self.known: bytes | None = None  # what the file held when it was last read
        self.unsaved: list[ProgressChange] = []  # `progress` has these, and the file does not
        self.is_failing = False

    def read(self) -> Progress:
        """The progress, with whatever another program has added."""
        try:
            self.load()
        except (BadFile, OSError) as error:
            self.fail(error)
        return self.progress

    def load(self) -> None:
        """Raises BadFile or OSError if the file must not be replaced."""
        data = read_if_present(self.path)
        if not self.store or data is None or data == self.known:
            return
        reader = ProgressReader(self.store.game_class)
        progress = reader.decode(data)
        if reader.damage:
            copy = f", and a copy is kept as {keep_damaged(self.path, data)}" if self.saves else ""
            self.warn(f"{reader.damage.about(self.path)}; what is sound is in use{copy}")
        if not self.saves:  # a script's puzzle starts the same on every machine
            progress = progress._replace(begun=())
        for change in self.unsaved:
            progress = change(progress)
        self.progress, self.known = progress, data

    def change(self, change: ProgressChange) -> bool:
        """Make a change and save it. False if it could not be saved: the next one tries again."""
        changed = change(self.read())
        if changed != self.progress:
            self.progress = changed
            self.unsaved.append(change)
        if not (self.store and self.saves and self.unsaved):
            return True
        try:
            self.store.prepare()
            update_file(self.path, self.contents)
        except (BadFile, OSError) as error:
            self.fail(error)
            return False
        self.known, self.unsaved, self.is_failing = encode_progress(self.progress), [], False
        return True

    def contents(self) -> bytes:
        self.load()  # again, now that no other program can write
        return encode_progress(self.progress)

    def fail(self, error: BadFile | OSError) -> None:
        """Only the first failure of a series gets a warning. A BadFile comes from reading."""
        if self.is_failing:
            return
        self.is_failing = True
        if isinstance(error, BadFile):
            self.warn(f"cannot read your practice, so none is saved: {error.about(self.path)}")
        else:
            self.warn(f"cannot save your practice: {cause_of(error)}")
