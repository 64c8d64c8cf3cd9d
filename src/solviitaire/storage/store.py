"""The state folder: a file for each game, a note of the last one, and remembered options."""

from __future__ import annotations

import contextlib
import functools
import os
import re
import time
from collections.abc import Iterator
from typing import NamedTuple

from solviitaire.base.deals import LAYOUT_DEAL
from solviitaire.base.errors import Refusal
from solviitaire.base.tasks import Job
from solviitaire.base.text import file_label, whole_number
from solviitaire.games.game import Game
from solviitaire.play.history import Play
from solviitaire.play.result import Result, whole_result
from solviitaire.storage.backups import BACKUP_SUFFIX, Backups
from solviitaire.storage.files import (
    BadFile,
    EmptyFile,
    JsonObject,
    TornFile,
    cause_of,
    discard_file,
    dump_object,
    make_private_folder,
    parse_object,
    read_file,
    read_if_present,
)
from solviitaire.storage.help_marks import HelpMarks, deal_in_name, former_numbers
from solviitaire.storage.record import (
    FORMAT,
    Record,
    decode_game,
    decode_level,
    encode_game,
    field,
    read_record,
)
from solviitaire.storage.replacing import DRAFT_SUFFIX, LOCK_SUFFIX, keep_damaged, update_file

GAME_FILE = re.compile(r"[^./\\\0][^/\\\0]*\.json")
RECOVERY_GAP = 20_000  # microseconds; a file's time may lag the clock by a tick
STRAY_AGE = 3600  # seconds, after which a draft or a lock must have been left by a kill
BACKUP_AGE = 7 * 24 * 3600  # seconds, after which the system has long since synced the file


class LastGame(NamedTuple):
    """The game that was on the table last."""

    dealt: Play  # as it was before its first move
    path: str | None  # of its file, unless no move was made


class GameStore:
    """One game's part of the state folder. Resuming reads only the game files of one deal."""

    def __init__(self, game_class: type[Game], state: str) -> None:
        self.game_class = game_class
        self.folder = os.path.join(state, game_class.name)
        self.games = os.path.join(self.folder, "games")
        self.backups = Backups(os.path.join(self.folder, "backups"))
        self.help_marks = HelpMarks(os.path.join(self.folder, "helped"))
        self.last = os.path.join(self.folder, "last.json")
        self.options = os.path.join(self.folder, "options.json")

    def prepare(self) -> None:
        """Make the folders, if they are missing."""
        make_private_folder(self.games)

    def path_for(self, deal: int, stamp: int) -> str:
        """The name for a new file of a deal, begun at the time `stamp`."""
        return os.path.join(self.games, f"{deal}-{stamp}.json")

    def own_path(self, path: str) -> str | None:
        """This store's name for a file, if the file is in it."""
        games = os.path.realpath(self.games)
        for spelling in (path, os.path.realpath(path)):
            folder, name = os.path.split(spelling)
            if os.path.realpath(folder) == games and GAME_FILE.fullmatch(name):
                return os.path.join(self.games, name)
        return None

    def read_last(self) -> LastGame | None:
        """The game played last, if there is a note of one. Raises BadFile."""
        if not os.path.exists(self.last):
            return None
        fields = parse_object(read_file(self.last))
        dealt = Play(*decode_game(self.game_class, fields))
        dealt.daily = field(fields, "daily", bool, None)
        dealt.level = decode_level(fields)
        name = str(fields.get("file"))
        path = os.path.join(self.games, name) if GAME_FILE.fullmatch(name) else None
        return LastGame(dealt, path)

    def note_last(self, play: Play, path: str | None) -> None:
        """Note that this game was played last. `path` is None until it has a file."""
        fields = encode_game(play.game, play.deal, play.layout)
        fields["file"] = os.path.basename(path) if path else None
        if play.daily:
            fields["daily"] = True
        if play.level:
            fields["level"] = play.level
        data = dump_object(fields)
        try:
            if read_file(self.last) == data:
                return
        except BadFile:
            self.prepare()
        update_file(self.last, lambda: data, sync=False)  # without it, the latest file tells

    def read_options(self) -> JsonObject:
        """The remembered options. Raises BadFile if their file is damaged."""
        with contextlib.suppress(EmptyFile):
            return parse_object(read_if_present(self.options) or b"")
        return {}

    def remember(self, values: dict[str, str | int]) -> None:
        """Set some options, and keep any that another program set. Raises OSError or BadFile."""
        self.prepare()
        update_file(
            self.options,
            lambda: dump_object({"format": FORMAT, **self.options_to_keep(), **values}),
        )

    def options_to_keep(self) -> JsonObject:
        """What the file of options holds. If it is damaged, it is set aside."""
        data = read_if_present(self.options) or b""
        try:
            return parse_object(data)
        except EmptyFile:
            pass
        except BadFile:
            keep_damaged(self.options, data)
        return {}

    def paths(self, prefix: str = "") -> Iterator[str]:
        """The game files whose names start so. They come one at a time, as there may be many."""
        try:
            with os.scandir(self.games) as entries:
                for entry in entries:
                    if entry.name.startswith(prefix) and GAME_FILE.fullmatch(entry.name):
                        yield entry.path
        except FileNotFoundError:
            return
        except OSError as error:
            raise Refusal(file_label(self.games), f"cannot be read: {cause_of(error)}") from None

    def mark_helped(self, shown: Play) -> None:
        """Mark as helped each game that began with the same cards as this one. Raises OSError.

        Call it when a solution, a review or a hint is shown. A win already made stays as it was.
        """
        cards = shown.positions[0].piles
        with contextlib.suppress(Refusal):
            for deal in {LAYOUT_DEAL, *self.deals_with_cards(shown)}:
                for record in self.records_of(deal).values():
                    if (record.layout or record.game.deal(record.deal)).piles == cards:
                        self.help_marks.leave(record)
            last = self.read_last()  # which has no file until its first move
            if last and not last.path and last.dealt.position.piles == cards:
                self.help_marks.leave(last.dealt)

    def deals_with_cards(self, play: Play) -> set[int]:
        """A game's deal number. For a layout, the stored numbers that may have its cards."""
        if play.origin != "layout":
            return {play.deal}
        wanted = hash(play.positions[0].piles)
        stored = set(map(deal_in_name, self.paths()))
        stored |= set(map(play.game.renumbered, stored))
        return {deal for deal in stored if hash_of_deal(play.game, deal) == wanted}

    def record(self, path: str) -> Record | None:
        """The record in a game's file, or in its backup if it is torn; None if unreadable."""
        with contextlib.suppress(BadFile):
            try:
                return read_record(self.game_class, path)
            except TornFile:
                return read_record(self.game_class, self.backups.path_for(path))
        return None

    def is_torn(self, path: str) -> bool:
        """Whether a file is empty or cut off, as after a power cut."""
        try:
            parse_object(read_file(path))
        except BadFile as error:
            return isinstance(error, TornFile)
        return False

    def copies_of(self, record: Record) -> dict[str, Record]:
        """The sound files that hold the same game, at whatever stage."""
        attempts = self.attempts_of(record)
        return {path: attempt for path, attempt in attempts.items() if not self.is_torn(path)}

    def attempts_of(self, record: Record) -> dict[str, Record]:
        """Every file of the same game, by its path. A torn one is read from its backup."""
        found = self.records_of(record.deal)
        return {path: other for path, other in found.items() if other.started == record.started}

    def records_of(self, deal: int) -> dict[str, Record]:
        """The files of one deal that can be read, with any named after a number it once had."""
        found = {}
        with contextlib.suppress(Refusal):
            for number in (deal, *former_numbers(self.game_class, self.games).get(deal, ())):
                for path in self.paths(f"{number}-"):
                    record = self.record(path)
                    if record:
                        found[path] = record
        return found

    def other_attempts(self, record: Record) -> Result:
        """The result of a game's stored attempts, less the one in this record."""
        attempts = self.attempts_of(record).values()
        return whole_result(other.result for other in attempts if not other.same_steps(record))

    def counted_from(self) -> int:
        """The time at which the statistics were reset, or 0. Games begun before it are left out."""
        with contextlib.suppress(BadFile):
            return field(self.read_options(), "counted_from", int, None) or 0
        return 0

    def latest_first(self, prefix: str = "") -> Job[list[str]]:
        """The game files whose names start so, the one that was played last first."""
        dated = []
        for path in self.paths(prefix):
            dated.append((changed_at(path), path))
            yield
        return [path for _, path in sorted(dated, reverse=True)]

    def is_recovered(self, path: str, record: Record) -> bool:
        """Whether a file is torn, and its game has gone on in a sound one."""
        if not self.is_torn(path):
            return False
        # Another attempt has a sound file too, but it was made before this one was last written.
        nanoseconds, _ = changed_at(path)
        torn_at = nanoseconds // 1000
        return any(stamp_of(copy) > torn_at + RECOVERY_GAP for copy in self.copies_of(record))

    def sweep(self) -> None:
        """Clear the drafts that killed programs have left, and backups that are of no more use."""
        for folder in (self.folder, self.games, self.backups.folder):
            with contextlib.suppress(OSError), os.scandir(folder) as entries:
                for entry in entries:
                    if self.is_leftover(entry.path):
                        discard_file(entry.path)

    def is_leftover(self, path: str) -> bool:
        """Whether a file is a killed program's draft, or an old backup that nothing needs."""
        folder, name = os.path.split(path)
        if folder == self.backups.folder and name.endswith(BACKUP_SUFFIX):
            game_file = os.path.join(self.games, name.removesuffix(BACKUP_SUFFIX))
            return age_of(path) > BACKUP_AGE and not self.is_torn(game_file)
        return name.endswith((DRAFT_SUFFIX, LOCK_SUFFIX)) and age_of(path) > STRAY_AGE


@functools.cache  # each hint in a layout asks about every stored deal
def hash_of_deal(game: Game, deal: int) -> int:
    return hash(game.deal(deal).piles)


def users_store(game_class: type[Game]) -> GameStore | None:
    """A game's part of the state folder, or None if the user has no home folder."""
    base = os.environ.get("XDG_STATE_HOME", "")
    if not os.path.isabs(base):
        home = os.environ.get("HOME", os.path.expanduser("~"))
        if not (os.path.isabs(home) and os.path.isdir(home)):
            return None
        base = os.path.join(home, ".local", "state")
    return GameStore(game_class, os.path.join(base, "solviitaire"))


def changed_at(path: str) -> tuple[int, int]:
    """A key that sorts files by age. The name's stamp settles ties under a coarse clock."""
    try:
        return os.stat(path).st_mtime_ns, stamp_of(path)
    except OSError:
        return 0, 0


def stamp_of(path: str) -> int:
    """When a game's file was made, by its name. It is 0 for a name of the player's own."""
    return whole_number(path.removesuffix(".json").rpartition("-")[2]) or 0


def age_of(path: str) -> float:
    """The seconds since a file was written."""
    return time.time() - os.lstat(path).st_mtime
