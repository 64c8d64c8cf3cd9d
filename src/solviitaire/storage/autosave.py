"""Keeps the live game in the store, without ever overwriting another program's moves."""

from __future__ import annotations

import contextlib
import os
import time

from solviitaire.play.history import Play, timestamp
from solviitaire.play.result import Result, whole_result
from solviitaire.storage.files import BadFile, age_of, link_target, read_file, replace_file
from solviitaire.storage.record import Record, decode_record, encode_record, record_of
from solviitaire.storage.store import GameStore

DRAFT = ".new"
DRAFT_LIFE = 0.25  # seconds; a program that is alive has renamed its draft by then
CLOCK_SKEW = 0.05  # seconds by which a file's time may run ahead
DRAFT_POLL = 0.002  # seconds


def outwait_draft(draft: str) -> None:
    """Wait for another program to rename its draft. Remove the draft if it never does."""
    with contextlib.suppress(FileNotFoundError):
        while -CLOCK_SKEW <= age_of(draft) < DRAFT_LIFE:
            time.sleep(DRAFT_POLL)
        os.unlink(draft)


class Autosave:
    """One game, and its file in the store."""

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
        loaded = record_of(self.play)
        own = self.store.own_path(source)
        attempts = self.store.attempts_of(loaded)
        # Help that came after a win of this attempt changes nothing, since `best` is kept.
        self.play.helped |= any(stored.helped for stored in attempts.values())
        self.play.other_attempts = whole_result(
            stored.result
            for path, stored in attempts.items()
            if path != own and not stored.same_steps(loaded)
        )
        if own and self.store.is_torn(own):  # it stays as it is, and the game gets another file
            return False
        copies = {own: loaded} if own else self.store.copies_of(loaded)
        for path, stored in copies.items():
            if stored.same_steps(loaded):
                self.path = path
                self.known = stored
                self.play.best = stored.best.merge(loaded.best) if stored.best else loaded.best
                return False
        if not copies:  # a win made elsewhere, or by a script, is not this player's result
            self.play.best = None
        return bool(copies)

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
        return self.known is not None and found.same_steps(self.known)

    def write(self, path: str) -> bool:
        """Write the game there, and return True, unless another program has changed the file."""
        record = record_of(self.play)
        data = encode_record(record)
        try:
            written = replace_file(path, data, draft_suffix=DRAFT, allowed=self.unchanged)
        except FileExistsError:  # another program is saving this very game, or was killed
            outwait_draft(link_target(path) + DRAFT)
            return self.write(path)
        if written:
            self.known = record
            self.known_bytes = data
            self.store.backups.keep(path, data)
        return written

    def save(self) -> bool:
        """Save the game, and return whether it had to part from its file. Raises OSError."""
        if not self.play.started:
            return False
        if not self.path:
            self.store.help_marks.pick_up(self.play)
            self.path = self.store.path_for(self.play.deal, timestamp())
        try:
            written = self.write(self.path)
        except FileNotFoundError:  # no folder yet, or a starting program cleared the draft
            self.store.prepare()
            written = self.write(self.path)
        if not written:
            self.save_separately()
        return not written

    def save_separately(self) -> None:
        """Go on as a separate game. Any earlier win stays with the other file."""
        play = self.play
        self.store.help_marks.pick_up(play)
        play.started = timestamp()
        play.best = None
        play.other_attempts = Result()
        if play.won:
            play.update_clock_and_best()
        self.path = self.store.path_for(play.deal, play.started)
        self.write(self.path)

    def unsaved_moves(self) -> int:
        """How many of the moves made the file lacks."""
        saved = self.known.moves.split() if self.known else []
        shared = 0
        for in_file, made in zip(saved, self.play.written[: self.play.index]):
            if in_file != made:
                break
            shared += 1
        return self.play.index - shared

    def save_notes(self) -> None:
        """Save what has changed while no move has, such as the clock or a proof of loss.

        That is never worth a new file, or a game of its own, so it may not be saved at all.
        """
        if self.path and os.path.exists(self.path):
            self.write(self.path)
