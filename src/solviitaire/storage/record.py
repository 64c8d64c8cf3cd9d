"""The saved-game format, which docs/saved-games.md describes."""

from __future__ import annotations

import contextlib
from typing import Any, NamedTuple

from solviitaire.base.deals import LAST_DEAL, LAYOUT_DEAL, daily_date
from solviitaire.base.errors import Refusal
from solviitaire.base.text import excerpt
from solviitaire.formats.lines import plain_text
from solviitaire.formats.positions import position_from
from solviitaire.formats.text_layout import read_text_layout
from solviitaire.formats.writing import layout_lines
from solviitaire.games.game import Game
from solviitaire.games.rules import RuleSet
from solviitaire.games.table import Position
from solviitaire.play.history import MAX_MOVES, Play
from solviitaire.play.result import Best, HabitCount, HabitCounts, Result, origin_of
from solviitaire.storage.files import BadFile, JsonObject, dump_object, parse_object, read_file
from solviitaire.teacher.levels import LEVELS

FORMAT = 1
LAYOUT_FORMAT = 2  # only for a game with no deal number
RENUMBERED_FORMAT = 3  # only for a deal whose number has other cards in format 1
# The first of these are written only when they are set, and the others unless they are None.
OPTIONAL_KEYS = ("attempt_end", "joined", "hinted", "helped", "lost", "level")
NULLABLE_KEYS = ("attempt_score", "daily", "undos", "accuracy", "habits")
TYPE_NAMES: dict[object, str] = {
    int: "a whole number",
    float: "a number",
    str: "text",
    bool: "true or false",
    dict: "an object",
    list: "a list",
}
MAX_SECONDS = 10**10
MAX_POINTS = 10**9
MAX_FORMAT = 10**9
MAX_TIMESTAMP = 10**16  # microseconds; in the year 2286


class Record(NamedTuple):
    """A saved game whose fields are sound, but whose moves have not been replayed."""

    game: Game
    deal: int
    moves: str
    redo: str
    seconds: float
    redo_seconds: float
    started: int | None
    won: bool
    score: int | None
    best: Best | None
    attempt_end: int
    joined: list[int]
    hinted: list[int]
    helped: bool
    lost: bool  # the position has been proved lost
    level: str
    attempt_score: int | None
    daily: bool | None
    undos: int | None
    accuracy: int | None
    habits: HabitCounts | None
    layout: Position | None

    @property
    def result(self) -> Result:
        """What the attempts in this one file count for."""
        day = daily_date(self.deal, self.started, self.daily)
        own = Result(self.best, self.score, day, self.accuracy, origin_of(self.game, self.layout))
        return own.merge(Result(furthest=self.attempt_score))

    @property
    def steps(self) -> list[str]:
        """The moves made, and then those that can be redone."""
        return f"{self.moves} {self.redo}".lower().split()

    def same_cards(self, other: Record) -> bool:
        """Whether both have the same deal and rules."""
        same_deal = (self.deal, self.layout) == (other.deal, other.layout)
        return same_deal and self.game.rules == other.game.rules

    def same_steps(self, other: Record) -> bool:
        """Whether both have the same moves made and undone, in the same deal and rules."""
        same_index = len(self.moves.split()) == len(other.moves.split())
        return self.same_cards(other) and same_index and self.steps == other.steps

    def is_start_of(self, other: Record) -> bool:
        """Whether the other has all of this one's steps, in the same deal and rules."""
        return self.same_cards(other) and self.steps == other.steps[: len(self.steps)]


def record_of(play: Play) -> Record:
    """What there is to save of a game in progress."""
    return Record(
        game=play.game,
        deal=play.deal,
        moves=" ".join(play.written[: play.index]),
        redo=" ".join(play.written[play.index :]),
        # Rounding down, or a timed win could load with a lower score.
        seconds=int(play.clock.seconds * 10) / 10,
        redo_seconds=round(play.redo_seconds, 1),
        started=play.started,
        won=play.won,
        score=play.score,
        best=play.best,
        attempt_end=play.attempt_end,
        joined=sorted(play.joined),
        hinted=sorted(play.hinted),
        helped=play.helped,
        lost=play.proved_lost,
        level=play.level,
        attempt_score=play.attempt_score,
        daily=play.daily,
        undos=play.undos,
        accuracy=play.accuracy,
        habits=play.habits,
        layout=play.layout,
    )


def encode_best(best: Best) -> JsonObject:
    """A flag is written only when it is set."""
    return {key: value for key, value in best._asdict().items() if value is not False}


def encode_game(game: Game, deal: int, layout: Position | None) -> JsonObject:
    """The keys that say which cards were dealt, and under which rules."""
    fields = {"format": FORMAT, "game": game.name, "deal": deal, "rules": game.rules}
    if layout:
        fields.update(format=LAYOUT_FORMAT, deal=None, layout=layout_lines(game, layout))
    elif game.renumbered(deal) != deal:
        fields.update(format=RENUMBERED_FORMAT)
    return fields


def encode_record(record: Record) -> bytes:
    """The contents of a saved game's file."""
    best = encode_best(record.best) if record.best else None
    values = record._asdict()
    return dump_object(
        {
            **encode_game(record.game, record.deal, record.layout),
            "moves": record.moves,
            "redo": record.redo,
            "seconds": record.seconds,
            "redo_seconds": record.redo_seconds,
            "started": record.started,
            "summary": {"won": record.won, "score": record.score, "best": best},
            **{key: values[key] for key in OPTIONAL_KEYS if values[key]},
            **{key: values[key] for key in NULLABLE_KEYS if values[key] is not None},
        }
    )


def field(
    fields: JsonObject, key: str, *types: type | None, low: int = 0, high: int | None = None
) -> Any:
    """The value of a key, which must have one of these types and lie within any bounds.

    None among the types means that it may be null or absent.
    """
    value = fields.get(key)
    if value is None and None in types:
        return None
    if key not in fields:
        raise BadFile(f'damaged: "{key}" is missing')
    if type(value) not in types:
        raise BadFile(f'damaged: "{key}" must be {TYPE_NAMES[types[0]]}')
    if high is not None and not low <= fields[key] <= high:
        raise BadFile(f'damaged: "{key}" is out of range')
    return value


def decode_game(game_class: type[Game], fields: JsonObject) -> tuple[Game, int, Position | None]:
    """The rules, the deal and any layout, from a file of a known format and of this game."""
    if "format" not in fields:
        raise BadFile('not a saved game: it has no "format"')
    version = field(fields, "format", int, low=1, high=MAX_FORMAT)
    if version > RENUMBERED_FORMAT:
        raise BadFile(f"format {version} needs a newer solVIItaire")
    name = field(fields, "game", str)
    if name != game_class.name:
        raise BadFile(f'a game of "{excerpt(name)}", not {game_class.name}')
    game = game_class(decode_rules(game_class, field(fields, "rules", dict)))
    if version == RENUMBERED_FORMAT:
        return game, field(fields, "deal", int, low=1, high=game.last_deal), None
    if version == FORMAT:
        deal = game.renumbered(field(fields, "deal", int, low=1, high=LAST_DEAL))
        if deal == LAYOUT_DEAL:  # it was renumbered to 0, which is no deal, so it keeps its cards
            return game, deal, game.deal(deal)
        return game, deal, None
    lines = map(str, field(fields, "layout", list))
    try:
        text = plain_text("\n".join(lines))
        return game, LAYOUT_DEAL, position_from(game, read_text_layout(text))
    except Refusal as error:
        raise BadFile(f"damaged: {error}") from None


def decode_rules(game_class: type[Game], fields: JsonObject) -> RuleSet:
    options = {rule.name: rule for rule in game_class.options}
    rules = {}
    for name, value in fields.items():
        if name not in options:
            raise BadFile(f'damaged: there is no rule "{excerpt(name)}"')
        text = str(value) if isinstance(value, (int, str)) else ""  # which every rule refuses
        try:
            rules[name] = options[name].parse(text)
        except Refusal as refusal:
            raise BadFile(f"damaged: {refusal}") from None
    return rules


def decode_best(fields: JsonObject | None) -> Best | None:
    if fields is None:
        return None
    return Best(
        seconds=field(fields, "seconds", int, high=MAX_SECONDS),
        moves=field(fields, "moves", int, high=MAX_MOVES),
        score=field(fields, "score", int, None, low=-MAX_POINTS, high=MAX_POINTS),
        helped=bool(field(fields, "helped", bool, None)),
        no_undo=bool(field(fields, "no_undo", bool, None)),
    )


def decode_level(fields: JsonObject) -> str:
    return fields["level"] if fields.get("level") in LEVELS else ""


def decode_indexes(fields: JsonObject, key: str) -> list[int]:
    indexes = field(fields, key, list, None) or []
    if not all(type(index) is int for index in indexes):
        raise BadFile(f'damaged: "{key}" must list whole numbers')
    return indexes


def decode_habits(fields: JsonObject | None) -> HabitCounts | None:
    if fields is None:
        return None
    for pair in fields.values():
        is_pair = isinstance(pair, list) and list(map(type, pair)) == [int, int]
        if not is_pair or not MAX_MOVES >= pair[0] >= pair[1] >= 0:
            raise BadFile('damaged: each of "habits" must be two counts, the greater first')
    return {name: HabitCount(*pair) for name, pair in fields.items()}


def decode_record(game_class: type[Game], data: bytes) -> Record:
    """Check each field of a saved game's contents. Raises BadFile."""
    fields = parse_object(data)
    game, deal, layout = decode_game(game_class, fields)
    summary = field(fields, "summary", dict)
    best = decode_best(field(summary, "best", dict, None))
    record = Record(
        game=game,
        deal=deal,
        moves=field(fields, "moves", str),
        redo=field(fields, "redo", str),
        seconds=field(fields, "seconds", float, int, high=MAX_SECONDS),
        redo_seconds=field(fields, "redo_seconds", float, int, None, high=MAX_SECONDS) or 0,
        started=field(fields, "started", int, None, low=1, high=MAX_TIMESTAMP),
        won=field(summary, "won", bool),
        score=field(summary, "score", int, None, low=-MAX_POINTS, high=MAX_POINTS),
        best=best,
        attempt_end=field(fields, "attempt_end", int, None, high=MAX_MOVES) or 0,
        joined=decode_indexes(fields, "joined"),
        hinted=decode_indexes(fields, "hinted"),
        helped=bool(field(fields, "helped", bool, None)),
        lost=bool(field(fields, "lost", bool, None)),
        level=decode_level(fields),
        attempt_score=field(fields, "attempt_score", int, None, low=-MAX_POINTS, high=MAX_POINTS),
        daily=field(fields, "daily", bool, None),
        undos=field(fields, "undos", int, None, high=MAX_POINTS),
        accuracy=field(fields, "accuracy", int, None, high=100),
        habits=decode_habits(field(fields, "habits", dict, None)),
        layout=layout,
    )
    if best and layout and not record.helped:  # release 1.2 called each win of a layout helped
        record = record._replace(best=best._replace(helped=False))
    return cut_at_win(record)


def cut_at_win(record: Record) -> Record:
    """A record without any moves after its win. Release 1.2 let a card leave the foundations."""
    if not record.best or len(record.steps) <= record.best.moves:
        return record
    play = Play(record.game, record.deal, record.layout)
    with contextlib.suppress(Refusal):  # loading reports any other fault
        for text in record.steps:
            play.enter(text)
    if not play.won or play.index == len(record.steps):
        return record
    moves = " ".join(play.written)
    return record._replace(
        moves=moves, redo="", won=True, score=record.best.score, accuracy=None, habits=None
    )


def read_record(game_class: type[Game], path: str) -> Record:
    """Read a saved game's file, without replaying its moves. Raises BadFile."""
    return decode_record(game_class, read_file(path))
