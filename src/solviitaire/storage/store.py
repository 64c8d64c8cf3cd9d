"""The state folder: a file for each game, a note of the last one, and remembered options."""

from __future__ import annotations

import contextlib
import os
import re
from collections.abc import Callable, Generator, Iterator
from typing import Any

from solviitaire.base.errors import Refusal
from solviitaire.games.game import Game
from solviitaire.play.history import Play
from solviitaire.storage.backups import Backups
from solviitaire.storage.files import (
    BadFile,
    EmptyFile,
    TornFile,
    age_of,
    cause_of,
    discard_file,
    dump_object,
    make_private_folder,
    parse_object,
    read_file,
    replace_file,
)
from solviitaire.storage.record import FORMAT, Record, decode_game, read_record

GAME_FILE = re.compile(r"[^./\\\0][^/\\\0]*\.json")
STRAY_AGE = 5  # seconds, after which a draft must have been left by a kill
BACKUP_AGE = 7 * 24 * 3600  # after which the system has long since synced the game's own file

StoredGame = tuple[str, Record]  # with the path of its file


def state_folder() -> str | None:
    base = os.environ.get("XDG_STATE_HOME", "")
    if not os.path.isabs(base):
        home = os.environ.get("HOME", os.path.expanduser("~"))
        if not (os.path.isabs(home) and os.path.isdir(home)):
            return None
        base = os.path.join(home, ".local", "state")
    return os.path.join(base, "solviitaire")


class GameStore:
    """One game's part of the state folder. Starting up reads three files, however many it has."""

    def __init__(self, game_class: type[Game], state: str) -> None:
        self.game_class = game_class
        self.folder = os.path.join(state, game_class.name)
        self.games = os.path.join(self.folder, "games")
        self.backups = Backups(os.path.join(self.folder, "backups"))
        self.last = os.path.join(self.folder, "last.json")
        self.options = os.path.join(self.folder, "options.json")

    def prepare(self) -> None:
        make_private_folder(self.games)

    def path_for(self, deal: int, stamp: int) -> str:
        return os.path.join(self.games, f"{deal}-{stamp}.json")

    def own_path(self, path: str) -> str | None:
        """This store's name for a file, if the file is in it."""
        for folder, name in map(os.path.split, (path, os.path.realpath(path))):
            if os.path.realpath(folder) == os.path.realpath(self.games) and GAME_FILE.fullmatch(
                name
            ):
                return os.path.join(self.games, name)
        return None

    def read_last(self) -> tuple[Game, int, str | None] | None:
        """The rules and deal last played, and the game's file unless no move was made."""
        if not os.path.exists(self.last):
            return None
        fields = parse_object(read_file(self.last))
        game, deal = decode_game(self.game_class, fields)
        name = fields.get("file")
        named = isinstance(name, str) and GAME_FILE.fullmatch(name)
        return game, deal, os.path.join(self.games, str(name)) if named else None

    def note_last(self, play: Play, path: str | None) -> None:
        fields = {"format": FORMAT, "game": play.game.name, "deal": play.deal}
        data = dump_object(
            {**fields, "rules": play.game.rules, "file": path and os.path.basename(path)}
        )
        try:
            if read_file(self.last) == data:
                return
        except BadFile:
            self.prepare()
        replace_file(self.last, data)

    def read_options(self) -> dict[str, Any]:
        with contextlib.suppress(EmptyFile):
            if os.path.exists(self.options):
                return parse_object(read_file(self.options))
        return {}

    def remember(self, name: str, value: str | bool) -> None:
        """Set one option, and keep whatever another program has set since this one started."""
        self.prepare()
        try:
            options = self.read_options()
        except BadFile:
            os.replace(self.options, f"{self.options}.damaged")
            options = {}
        replace_file(self.options, dump_object({"format": FORMAT, **options, name: value}))

    def paths(self, prefix: str = "") -> Iterator[str]:
        """One at a time, as there may be very many."""
        try:
            with os.scandir(self.games) as entries:
                for entry in entries:
                    if entry.name.startswith(prefix) and GAME_FILE.fullmatch(entry.name):
                        yield entry.path
        except FileNotFoundError:
            return
        except OSError as error:
            raise BadFile(f"cannot be read: {cause_of(error)}").about(self.games) from None

    def record(self, path: str) -> Record | None:
        """That of the backup, if the file is torn."""
        with contextlib.suppress(BadFile):
            try:
                return read_record(self.game_class, path)
            except TornFile:
                return read_record(self.game_class, self.backups.path_for(path))
        return None

    def is_torn(self, path: str) -> bool:
        try:
            parse_object(read_file(path))
        except BadFile as error:
            return isinstance(error, TornFile)
        return False

    def copies_of(self, record: Record) -> dict[str, Record]:
        """The sound files that hold the same game, at whatever stage."""
        found = {}
        with contextlib.suppress(Refusal):
            found = {path: self.record(path) for path in self.paths(f"{record.deal}-")}
        return {
            path: one
            for path, one in found.items()
            if one and one.started == record.started and not self.is_torn(path)
        }

    def latest(
        self, count: int, wanted: Callable[[str, Record], bool], prefix: str = ""
    ) -> Generator[None, None, list[StoredGame]]:
        """The games played last. Only a file that is new enough to be among them is read."""
        found: list[tuple[tuple[int, str], str, Record]] = []
        for path in self.paths(prefix):
            yield
            changed = changed_at(path)
            record = self.record(path) if len(found) < count or changed > found[-1][0] else None
            if not record or not wanted(path, record):
                continue
            if not (self.is_torn(path) and self.copies_of(record)):  # else it has been recovered
                found = sorted([*found, (changed, path, record)], reverse=True)[:count]
        return [(path, record) for _, path, record in found]

    def sweep(self) -> None:
        """Clear the drafts that killed programs have left, and backups that are of no more use."""
        for folder in (self.folder, self.games, self.backups.folder):
            with contextlib.suppress(OSError), os.scandir(folder) as entries:
                for entry in entries:
                    if self.is_litter(entry.name, entry.path):
                        discard_file(entry.path)

    def is_litter(self, name: str, path: str) -> bool:
        if name.endswith(".bak") and os.path.dirname(path) == self.backups.folder:
            return age_of(path) > BACKUP_AGE and not self.is_torn(
                os.path.join(self.games, name[:-4])
            )
        return name.endswith((".tmp", ".new")) and age_of(path) > STRAY_AGE


def changed_at(path: str) -> tuple[int, str]:
    """The name's stamp settles ties, where the file system's clock is coarse."""
    try:
        return os.stat(path).st_mtime_ns, path.rpartition("-")[2]
    except OSError:
        return 0, path
