"""Keeps the live game in the store, without ever overwriting another program's moves."""

from __future__ import annotations

import contextlib
import itertools
import os
import time

from solviitaire.play.history import Play, timestamp
from solviitaire.storage.files import BadFile, age_of, link_target, read_file, replace_file
from solviitaire.storage.record import Record, decode_record, encode_record, record_of
from solviitaire.storage.store import GameStore

DRAFT = ".new"
DRAFT_LIFE = 0.3  # seconds; a program that is alive has renamed its draft by then


def outwait_draft(draft: str) -> None:
    with contextlib.suppress(FileNotFoundError):
        while 0 <= age_of(draft) + 0.05 < DRAFT_LIFE:  # a file's time may run a little ahead
            time.sleep(0.002)
        os.unlink(draft)


class Autosave:
    def __init__(self, store: GameStore, play: Play) -> None:
        self.store = store
        self.play = play
        self.path: str | None = None  # a game gets its file with its first change
        self.known: Record | None = None  # what the file held when we last looked
        self.known_bytes = b""

    def attach(self, source: str) -> bool:
        """Carry on in the store's file for a game just loaded from `source`, if it has one.

        Returns whether the store has the game only at another stage. That file must stay as it
        is, so the loaded game will get its own.
        """
        loaded, own = record_of(self.play), self.store.own_path(source)
        if own and self.store.is_torn(own):  # it stays as it is, and the game gets another file
            return False
        copies = {own: loaded} if own else self.store.copies_of(loaded)
        self.play.helped |= any(stored.helped for stored in copies.values())
        for path, stored in copies.items():
            if stored.same_steps(loaded):
                self.path, self.known = path, stored
                self.play.best = stored.best.merge(loaded.best) if stored.best else loaded.best
                return False
        if not copies:  # a win made elsewhere, or by a script, is not this player's result
            self.play.best = None
        return bool(copies)

    def unchanged(self) -> bool:
        """Another program that only opened the game and quit changed its time, which is no harm."""
        if not self.path or not os.path.exists(self.path):
            return True
        try:
            data = read_file(self.path)
            if data == self.known_bytes:
                return True
            found = decode_record(self.store.game_class, data)
        except BadFile:
            return False
        lost_win = found.best and not self.play.best
        return self.known is not None and found.same_steps(self.known) and not lost_win

    def write(self, path: str) -> bool:
        """Whether the file was still ours."""
        record = record_of(self.play)
        data = encode_record(record)
        try:
            written = replace_file(path, data, DRAFT, self.unchanged)
        except FileExistsError:  # another program is saving this very game, or was killed
            outwait_draft(link_target(path) + DRAFT)
            written = self.write(path)
        else:
            if written:
                self.known, self.known_bytes = record, data
                self.store.backups.keep(path, data)
        return written

    def save(self) -> bool:
        """Return whether the game had to part from its file. Raises OSError."""
        play, parted = self.play, False
        if play.started:
            self.path = self.path or self.store.path_for(play.deal, timestamp())
            try:
                parted = not self.write(self.path)
            except FileNotFoundError:  # no folder yet, or a starting program cleared the draft
                self.store.prepare()
                parted = not self.write(self.path)
        if parted:
            # It counts as a separate game, so any earlier win stays with the other file.
            play.started, play.best = timestamp(), None
            if play.won:
                play.update_clock_and_best()
            self.path = self.store.path_for(play.deal, play.started)
            self.write(self.path)
        return parted

    def unsaved_moves(self) -> int:
        saved = self.known.moves.split() if self.known else []
        pairs = zip(saved, self.play.written[: self.play.index])
        return self.play.index - len(
            list(itertools.takewhile(lambda pair: pair[0] == pair[1], pairs))
        )

    def save_time(self) -> None:
        """On leaving the game. A few seconds are not worth a separate file."""
        if self.path and self.play.clock.running:
            self.write(self.path)
