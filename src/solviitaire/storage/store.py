"""The state folder: a file for each game, a note of the last one, and remembered options."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from typing import Any

from solviitaire.games.game import Game
from solviitaire.play.history import Play
from solviitaire.storage.files import BadFile, dump_object, parse_object, read_file, replace_file
from solviitaire.storage.record import FORMAT, Record, decode_game, read_record

GAME_FILE = re.compile(r"[^./\\\0][^/\\\0]*\.json")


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
        self.last = os.path.join(self.folder, "last.json")
        self.options = os.path.join(self.folder, "options.json")

    def prepare(self) -> None:
        os.makedirs(self.games, mode=0o700, exist_ok=True)

    def path_for(self, deal: int, stamp: int) -> str:
        return os.path.join(self.games, f"{deal}-{stamp}.json")

    def own_path(self, path: str) -> str | None:
        """This store's name for a file, if the file is in it."""
        folder, name = os.path.split(os.path.realpath(path))
        ours = folder == os.path.realpath(self.games) and GAME_FILE.fullmatch(name)
        return os.path.join(self.games, name) if ours else None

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
        return parse_object(read_file(self.options)) if os.path.exists(self.options) else {}

    def remember(self, name: str, value: str | bool) -> None:
        """Set one option, and keep whatever another program has set since this one started."""
        self.prepare()
        replace_file(
            self.options, dump_object({"format": FORMAT, **self.read_options(), name: value})
        )

    def paths(self) -> list[str]:
        try:
            names = os.listdir(self.games)
        except OSError:
            return []
        return [self.games + os.sep + name for name in names if GAME_FILE.fullmatch(name)]

    def record(self, path: str) -> Record | None:
        try:
            return read_record(self.game_class, path)
        except BadFile:
            return None

    def copies_of(self, record: Record) -> dict[str, Record]:
        """The files that hold the same game, at whatever stage."""
        prefix = os.path.join(self.games, f"{record.deal}-")
        found = {path: self.record(path) for path in self.paths() if path.startswith(prefix)}
        return {path: one for path, one in found.items() if one and one.started == record.started}

    def unfinished(self) -> Iterator[tuple[str, Record]]:
        """The latest first, read only as far as the caller goes."""
        for path in sorted(self.paths(), key=changed_at, reverse=True):
            record = self.record(path)
            if record and not record.won:
                yield path, record


def changed_at(path: str) -> tuple[int, str]:
    """The name's stamp settles ties, where the file system's clock is coarse."""
    try:
        return os.stat(path).st_mtime_ns, path.rpartition("-")[2]
    except OSError:
        return 0, path
