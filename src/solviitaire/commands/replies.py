"""What a command tells its interface, as data. Each interface words or animates it.

Text in a reply is only ever shown. It names cards by `card_glyph`.
"""

from __future__ import annotations

from collections.abc import Generator
from typing import Literal, NamedTuple, Union

from solviitaire.base.cards import Card
from solviitaire.games.effects import Effect
from solviitaire.games.table import Move
from solviitaire.play.review import Review
from solviitaire.storage.daily import DailyStanding
from solviitaire.storage.stats import Statistics


class Moved(NamedTuple):
    effect: Effect


class Stepped(NamedTuple):
    """Undo or redo, between two indexes of the history."""

    start: int
    end: int
    goal: str = ""  # where it has led, if the command chose that
    blamed: bool = False  # the earliest move taken back is the one that lost the game


class Dealt(NamedTuple):
    """Another game, or the same one from the start."""

    restarted: bool = False
    finished_last: bool = False  # the game before was as good as won, and has been finished


class Note(NamedTuple):
    """Worth saying, but not asked for."""

    text: str


class Answer(NamedTuple):
    title: str
    lines: tuple[str, ...]
    about_cards: bool = False  # so they should stay in view


class GameList(NamedTuple):
    lines: tuple[str, ...]
    command: Literal["g", "wins"] = "g"  # which, given N, opens the Nth


class Hinted(NamedTuple):
    move: Move
    basis: str  # the solver's verdict on the position, or "advice" if nothing has peeked
    reason: str = ""


class Reviewed(NamedTuple):
    review: Review


class Counted(NamedTuple):
    statistics: Statistics


class MenuOpened(NamedTuple):
    daily: DailyStanding


class Busy(NamedTuple):
    """A long job has paused, and may be dropped here."""

    doing: str


SEARCHING = Busy("Searching")
LOOKING = Busy("Looking")  # through the games, or for a finish: seldom for long


class Sighting(NamedTuple):
    """Where one face-up card lies."""

    card: Card
    place: int
    depth: int  # how many cards lie on it


class Found(NamedTuple):
    """The face-up cards of one rank."""

    rank: int
    sightings: tuple[Sighting, ...]


Topic = Literal["table", "options", "help", "quit", "json", "error", "reasons", "prompt", "pause"]


class Request(NamedTuple):
    """Something that only the interface can show or do."""

    topic: Topic
    place: int | None = None


Reply = Union[
    Moved,
    Stepped,
    Dealt,
    Note,
    Answer,
    GameList,
    Hinted,
    Reviewed,
    Counted,
    MenuOpened,
    Found,
    Busy,
    Request,
]
Replies = Generator[Reply, None, None]
TABLE_CHANGES = (Moved, Stepped, Dealt)


def answer(title: str, *lines: str, about_cards: bool = False) -> Answer:
    return Answer(title, lines, about_cards)
