"""The file of a player's progress in practice, which docs/saved-games.md describes."""

from __future__ import annotations

import contextlib
import datetime
import os
from collections.abc import Callable
from typing import Any

from solviitaire.base.deals import LAYOUT_DEAL
from solviitaire.games.game import Game
from solviitaire.practice.mistakes import Mistake
from solviitaire.practice.progress import INTERVALS, Progress
from solviitaire.storage.autosave import DRAFT, outwait_draft
from solviitaire.storage.files import (
    BadFile,
    cause_of,
    dump_object,
    link_target,
    parse_object,
    read_file,
    replace_file,
)
from solviitaire.storage.record import MAX_POINTS, decode_game, encode_game, field
from solviitaire.storage.store import GameStore

PROGRESS_FORMAT = 1


class NewerFile(BadFile):
    """A file that a later release wrote, and that must be left as it is."""


def encode_progress(progress: Progress) -> bytes:
    mistakes = [
        {
            **encode_game(game, LAYOUT_DEAL, position),
            "passes": position.passes,
            "habit": habit,
            "due": str(due),
            "solved": solved,
        }
        for game, position, habit, due, solved in progress.mistakes
    ]
    return dump_object({"format": PROGRESS_FORMAT, **progress._asdict(), "mistakes": mistakes})


def decode_mistake(game_class: type[Game], fields: dict[str, Any]) -> Mistake:
    game, deal, layout = decode_game(game_class, fields)
    passes = field(fields, "passes", int, high=MAX_POINTS)
    try:
        due = datetime.date.fromisoformat(field(fields, "due", str))
    except ValueError:
        raise BadFile('damaged: "due" must be a date') from None
    position = (layout or game.deal(deal))._replace(passes=passes)
    solved = field(fields, "solved", int, high=len(INTERVALS) - 1)
    return Mistake(game, position, field(fields, "habit", str), due, solved)


def decode_progress(game_class: type[Game], data: bytes) -> Progress:
    """Check each field of the file's contents. Raises BadFile."""
    fields = parse_object(data)
    if field(fields, "format", int, low=1, high=MAX_POINTS) > PROGRESS_FORMAT:
        raise NewerFile("it needs a newer solVIItaire")
    rated, mistakes = field(fields, "rated", list), field(fields, "mistakes", list)
    lessons = field(fields, "lessons", dict)
    if {*map(type, rated)} - {int} or {*map(type, mistakes)} - {dict}:
        raise BadFile("damaged: a list holds the wrong things")
    return Progress(
        field(fields, "rating", int, high=10_000),
        tuple(rated),
        {name: field(lessons, name, int, high=MAX_POINTS) for name in lessons},
        tuple(decode_mistake(game_class, one) for one in mistakes),
    )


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

    def contents(self) -> bytes | None:
        return read_file(self.path) if os.path.exists(self.path) else None

    def read(self) -> Progress:
        """The progress, with whatever another program has added."""
        if not self.store:
            return self.progress
        try:
            data = self.contents()
            if data is not None and data != self.known:
                self.progress = decode_progress(self.store.game_class, data)
            self.known = data
        except BadFile as error:
            self.warn(f"{error.about(self.path)}; {self.set_aside(error)}")
        return self.progress

    def set_aside(self, error: BadFile) -> str:
        """Move a damaged file out of the way, or else leave it alone for good. Says which."""
        if self.saves and not isinstance(error, NewerFile):
            with contextlib.suppress(OSError):
                os.replace(self.path, f"{self.path}.damaged")
                self.known = None
                return "it is kept as practice.json.damaged"
        self.store = None
        return "this practice is not saved"

    def change(self, change: Callable[[Progress], Progress]) -> None:
        """Make a change and save it. If another program saves first, it is made again."""
        progress = change(self.read())
        if self.store and self.saves and progress != self.progress:
            data = encode_progress(progress)
            try:
                self.store.prepare()
                if not self.write(data):
                    self.change(change)
                    return
                self.known = data
            except OSError as error:  # the next change tries again, with this one in it
                self.warn(f"cannot save your practice: {cause_of(error)}")
        self.progress = progress

    def write(self, data: bytes) -> bool:
        """Replace the file, unless another program has changed it or is about to."""
        try:
            return replace_file(
                self.path, data, DRAFT, allowed=lambda: self.contents() == self.known, sync=True
            )
        except FileExistsError:
            outwait_draft(link_target(self.path) + DRAFT)
            return False
