"""The saved-game format, which docs/saved-games.md describes."""

from __future__ import annotations

from typing import Any, NamedTuple

from solviitaire.base.cards import card_speller
from solviitaire.base.deals import LAST_DEAL
from solviitaire.base.errors import Refusal
from solviitaire.base.text import excerpt
from solviitaire.games.game import Game
from solviitaire.games.notation import read_explicit, resolve_move
from solviitaire.games.rules import RuleSet
from solviitaire.play.clock import Clock
from solviitaire.play.history import MAX_MOVES, Best, Play, timestamp
from solviitaire.storage.files import BadFile, dump_object, parse_object, read_file
from solviitaire.teacher.method import LEVELS

FORMAT = 1
OPTIONAL_KEYS = ("attempt_end", "joined", "helped", "lost", "level")  # written only when set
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
    helped: bool
    lost: bool  # the position has been proved lost
    level: str

    def same_steps(self, other: Record) -> bool:
        """Whether both have the same moves made and undone, in the same deal and rules."""
        return (
            self.game.rules == other.game.rules
            and self.deal == other.deal
            and self.moves.split() == other.moves.split()
            and self.redo.split() == other.redo.split()
        )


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
        helped=play.helped,
        lost=play.proved_lost,
        level=play.level,
    )


def encode_best(best: Best) -> dict[str, Any]:
    fields = best._asdict()
    if not best.helped:
        del fields["helped"]
    return fields


def encode_record(record: Record) -> bytes:
    """The contents of a saved game's file."""
    best = encode_best(record.best) if record.best else None
    optional = {key: getattr(record, key) for key in OPTIONAL_KEYS}
    return dump_object(
        {
            "format": FORMAT,
            "game": record.game.name,
            "deal": record.deal,
            "rules": record.game.rules,
            "moves": record.moves,
            "redo": record.redo,
            "seconds": record.seconds,
            "redo_seconds": record.redo_seconds,
            "started": record.started,
            "summary": {"won": record.won, "score": record.score, "best": best},
            **{key: value for key, value in optional.items() if value},
        }
    )


def field(
    fields: dict[str, Any], key: str, *types: type | None, low: int = 0, high: int | None = None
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


def decode_game(game_class: type[Game], fields: dict[str, Any]) -> tuple[Game, int]:
    """The rules and the deal, from a file of this format and this game."""
    if "format" not in fields:
        raise BadFile('not a saved game: it has no "format"')
    version = field(fields, "format", int, low=1, high=MAX_FORMAT)
    if version > FORMAT:
        raise BadFile(f"format {version} needs a newer solVIItaire")
    name = field(fields, "game", str)
    if name != game_class.name:
        raise BadFile(f'a game of "{excerpt(name)}", not {game_class.name}')
    rules = decode_rules(game_class, field(fields, "rules", dict))
    return game_class(rules), field(fields, "deal", int, low=1, high=LAST_DEAL)


def decode_rules(game_class: type[Game], fields: dict[str, Any]) -> RuleSet:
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


def decode_best(fields: dict[str, Any] | None) -> Best | None:
    if fields is None:
        return None
    return Best(
        seconds=field(fields, "seconds", int, high=MAX_SECONDS),
        moves=field(fields, "moves", int, high=MAX_MOVES),
        score=field(fields, "score", int, None, low=-MAX_POINTS, high=MAX_POINTS),
        helped=bool(field(fields, "helped", bool, None)),
    )


def decode_record(game_class: type[Game], data: bytes) -> Record:
    """Check each field of a saved game's contents. Raises BadFile."""
    fields = parse_object(data)
    game, deal = decode_game(game_class, fields)
    summary = field(fields, "summary", dict)
    best = decode_best(field(summary, "best", dict, None))
    joined = field(fields, "joined", list, None) or []
    if not all(type(index) is int for index in joined):
        raise BadFile('damaged: "joined" must list whole numbers')
    return Record(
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
        joined=joined,
        helped=bool(field(fields, "helped", bool, None)),
        lost=bool(field(fields, "lost", bool, None)),
        level=fields["level"] if fields.get("level") in LEVELS else "",
    )


def read_record(game_class: type[Game], path: str) -> Record:
    """Read a saved game's file, without replaying its moves. Raises BadFile."""
    return decode_record(game_class, read_file(path))


def replay_moves(play: Play, texts: list[str]) -> None:
    if len(texts) > MAX_MOVES:
        raise BadFile(f"too long: the limit is {MAX_MOVES:,} moves")
    for number, text in enumerate(texts, 1):
        written = read_explicit(play.game, text)
        if not written:
            raise BadFile(f"move {number}, {excerpt(text)}, is not a move")
        try:
            play.append(resolve_move(play.game, play.position, written))
        except Refusal as refusal:
            reason = refusal.problem.translate(card_speller())
            raise BadFile(f"illegal move {number} ({text}): {reason}") from None


def replay_record(record: Record) -> Play:
    """The game in a record, once every move has passed the rules. Raises BadFile."""
    done = record.moves.lower().split()
    undone = record.redo.lower().split()
    play = Play(record.game, record.deal)
    replay_moves(play, done + undone)
    play.index = len(done)
    play.joined = {index for index in record.joined if 0 < index < len(play.moves)}
    play.clock = Clock(record.seconds)
    play.redo_seconds = record.redo_seconds
    play.started = record.started
    if play.moves and not play.started:
        play.started = timestamp()
    play.best = record.best
    play.helped = record.helped
    play.level = record.level
    play.lost_at = play.index if record.lost else None
    if play.index < record.attempt_end <= len(play.moves):
        play.attempt_end = record.attempt_end
    if play.won:
        play.update_clock_and_best()
    return play


def load_game(game_class: type[Game], path: str) -> Play:
    """The game in a file, or a Refusal that names the file and the cause."""
    try:
        return replay_record(read_record(game_class, path))
    except BadFile as error:
        raise error.about(path) from None
