"""What a command tells its interface, as data. Each interface words or animates it.

Text in a reply is only ever shown. It names cards by `card_glyph`.
"""

from __future__ import annotations

from collections.abc import Generator, Sequence
from typing import Literal, NamedTuple, Union

from solviitaire.base.cards import Card
from solviitaire.base.tasks import Outcome
from solviitaire.games.effects import Effect
from solviitaire.games.table import Move
from solviitaire.review.review import Review
from solviitaire.review.slips import Slip
from solviitaire.storage.daily import DailyStanding
from solviitaire.storage.stats import Statistics
from solviitaire.teacher.advisor import Advice


class Moved(NamedTuple):
    """One move has been made."""

    effect: Effect


class Stepped(NamedTuple):
    """Moves have been undone or redone, from one index of the history to another."""

    start: int
    end: int
    goal: str = ""  # where it has led, if the command chose that
    blamed: bool = False  # the earliest move taken back is the one that lost the game


class Dealt(NamedTuple):
    """Another game is on the table, or the same one from its start."""

    restarted: bool = False
    finished_last: bool = False  # the game before was as good as won, and has been finished


class Note(NamedTuple):
    """A remark that is worth making, but was not asked for."""

    text: str


class Answer(NamedTuple):
    """Text that the player asked for. An interface may leave out the title."""

    title: str
    lines: tuple[str, ...]
    about_cards: bool = False  # it names cards on the table, which should stay in view
    buttons: dict[str, str] | None = None  # commands to choose from, by their labels


class ListRow(NamedTuple):
    """A stored game, or one attempt at it."""

    text: str
    command: str  # that opens it
    attempts: int = 1  # if there are more, the command and "all" lists them


class GameList(NamedTuple):
    """One page of the stored games."""

    command: str  # "g" or "wins"
    rows: tuple[ListRow, ...]
    page: int = 1
    has_more: bool = False


class MoveList(NamedTuple):
    """The moves that can be made, with those that take a series."""

    moves: tuple[Move, ...]
    wants_all: bool  # even where a list is usually cut short


class Hinted(NamedTuple):
    """A move that the solver or the teacher suggests. It has not been made."""

    move: Move
    basis: str  # the solver's verdict on the position, or "advice" if nothing has peeked
    reason: str = ""
    advice: Advice | None = None  # the teacher's, with the rest of its plan
    forfeits_record: bool = False  # it is the game's first help


class Objected(NamedTuple):
    """The tutor finds a move costly."""

    slip: Slip
    held: Move | None = None  # the move, if it has not been made: repeating it makes it


class Reviewed(NamedTuple):
    """The review of the game on the table: its story, or one slip in full, or all of its moves."""

    review: Review
    slip: Slip | None = None
    replay: bool = False


class Counted(NamedTuple):
    """The statistics, for a table and a chart."""

    statistics: Statistics


class Recounted(NamedTuple):
    """The statistics have been reset, or a reset has been taken back."""

    text: str


class ChooserOpened(NamedTuple):
    """The choice of a new game is to be shown, with how the player stands with the daily."""

    daily: DailyStanding


class Busy(NamedTuple):
    """A long job has paused. The interface may show progress, or drop the job here."""

    doing: str  # such as "Searching"


BusyJob = Generator[Busy, None, Outcome]
SEARCHING = Busy("Searching")
LOOKING = Busy("Looking")  # through the games, or for a finish: seldom for long
# The tutor works unannounced. It must finish before a move, and may be dropped after one.
WEIGHING, WATCHING = Busy("Weighing"), Busy("Watching")


class Sighting(NamedTuple):
    """Where one face-up card lies."""

    card: Card
    place: int
    depth: int  # how many cards lie on it


class Found(NamedTuple):
    """The face-up cards of one rank."""

    rank: int
    sightings: list[Sighting]


Topic = Literal[
    "table",
    "tops",
    "options",
    "help",
    "quit",
    "json",
    "error",
    "reasons",
    "prompt",
    "pause",
    "menu",
    "peek",
    "confirm reset",
    "briefing",
]


class Request(NamedTuple):
    """Something that only the interface can show or do."""

    topic: Topic
    places: Sequence[int] = ()  # with "table", the only piles to show


Reply = Union[
    Moved,
    Stepped,
    Dealt,
    Note,
    Answer,
    GameList,
    MoveList,
    Hinted,
    Objected,
    Reviewed,
    Counted,
    Recounted,
    ChooserOpened,
    Found,
    Busy,
    Request,
]
Replies = Generator[Reply, None, None]
TABLE_CHANGES = (Moved, Stepped, Dealt)  # the replies after which the cards lie differently


def answer(title: str, *lines: str, about_cards: bool = False) -> Answer:
    """An Answer with these lines."""
    return Answer(title, lines, about_cards)
