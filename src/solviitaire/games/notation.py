"""Moves as text: `d`, or `<from><to>` with an optional `:suffix`, and `+` for a run."""

from __future__ import annotations

import contextlib
import functools
import itertools
import re
from collections.abc import Iterator
from typing import NamedTuple

from solviitaire.base.cards import card_glyph
from solviitaire.base.errors import IllegalMove, MalformedMove
from solviitaire.base.text import either, excerpt, whole_number
from solviitaire.games.autoplay import best_move
from solviitaire.games.game import Game
from solviitaire.games.table import DRAW, Move, Position

MOVE_WORD = re.compile(r"(?P<keys>[0-9a-z]*)(?::(?P<suffix>[0-9]+|[cdhs]))?(?P<run>\+?)")
# Freecell Solver writes 24:2 as 24v2, and 24:11 as 24vb.
SOLVERS_COUNT = re.compile(r"(?<=[0-9]{2})v(?:(?P<decimal>[0-9]+)|(?P<hex>[a-d]))\b", re.I)

# The top row of French and Belgian keyboards gives these unless Shift is down.
UNSHIFTED_DIGITS = dict(zip("&é\"'(-è_çà§!", "123456789068"))


class Written(NamedTuple):
    """A move as typed, before any position gives it a meaning. A draw has no target."""

    source: str
    target: str = ""
    suffix: str = ""
    run: bool = False  # it may take a series of moves
    posted_as: str = ""  # in another program's notation

    def __str__(self) -> str:
        keys = self.source + self.target
        return f"{keys}:{self.suffix}" if self.suffix else keys


class AmbiguousMove(IllegalMove):
    """The keys fit each of `moves`, so the player must say which is meant."""

    def __init__(self, choices: str, moves: list[Move]) -> None:
        super().__init__("say which card", choices)
        self.moves = moves


def is_draw_key(game: Game, key: str) -> bool:
    """Whether a key uses the stock: `d`, or the stock's own key."""
    return game.stock is not None and key in ("d", game.places[game.stock].key)


def is_move_key(game: Game, key: str) -> bool:
    return bool(keyed_places(game, key)) or is_draw_key(game, key)


def keyed_places(game: Game, key: str) -> list[int]:
    """The places that a key names. The foundations may all share one, and so may the cells."""
    keys = list(game.shortcuts.get(key, [key]))
    return [index for index, place in enumerate(game.places) if place.key in keys]


def digit_key(game: Game, place: int) -> str:
    """A place's key on the full screen: the digit that stands for it, or else its own."""
    key = game.places[place].key
    for digit, keys in game.shortcuts.items():
        if key and key in keys:
            return digit
    return key


def target_among(position: Position, targets: list[int]) -> int:
    """Which of the places that share a key is meant as a target: the first that is empty.

    Among foundations any will do, since the game's check picks the one for the card.
    """
    return next((place for place in targets if not position.piles[place]), targets[0])


def read_moves(game: Game, text: str) -> Iterator[Written]:
    """The moves of a line, one at a time, so that those before a mistake can be played."""
    source = ""  # the first key of a move, which may be in an earlier word than its second
    for word in split_move_words(text):
        match = MOVE_WORD.fullmatch(word.lower())
        if not match or not all(is_move_key(game, key) for key in set(match["keys"])):
            raise MalformedMove(f'"{excerpt(word)}" is not a move or a command: ? lists them')
        moves, source = pair_keys(game, source + match["keys"])
        suffix, is_run = match["suffix"] or "", bool(match["run"])
        if suffix or is_run:
            ends_with_two_piles = moves and moves[-1].target and not source
            if not ends_with_two_piles:
                raise MalformedMove(f"a suffix follows two piles, as in {game.suffix_help[0]}")
            moves[-1] = moves[-1]._replace(suffix=suffix, run=is_run)
        yield from moves
    if source:
        raise MalformedMove(
            f"{source} is half a move: add where to, or {source} again for the best"
        )


def split_move_words(text: str) -> list[str]:
    """The words of a line of moves, each with its suffix and its + attached."""
    text = re.sub(r"[\s,;]+", " ", text)
    text = re.sub(r" ?: ?", ":", text)
    text = SOLVERS_COUNT.sub(lambda count: f":{count['decimal'] or int(count['hex'], 16)}", text)
    text = re.sub(r"(?<=[0-9]) ?\+", "+ ", text)  # a + also ends its word
    return text.split()


def pair_keys(game: Game, keys: str) -> tuple[list[Written], str]:
    """The moves that a string of keys spells, and the key that is left over, if any."""
    moves = []
    source = ""
    for key in keys:
        if source:
            moves.append(Written(source, key))
            source = ""
        elif is_draw_key(game, key):
            moves.append(Written("d"))
        else:
            source = key
    return moves, source


@functools.lru_cache(maxsize=1024)  # a long game repeats few words
def read_explicit(game: Game, word: str) -> Written | None:
    """The move in a word, if the word is exactly as the program writes one, or else None.

    A best move such as 33 does not count, since a later release may choose a better one.
    """
    try:
        (written,) = read_moves(game, word)
    except (MalformedMove, ValueError):  # the latter for no move, or several
        return None
    uses_shortcut = written.source in game.shortcuts or written.target in game.shortcuts
    if str(written) != word or written.source == written.target or uses_shortcut:
        return None
    return written


def resolve_move(game: Game, position: Position, written: Written) -> Move:
    """The legal move that the text means here. It may carry a run that takes several steps."""
    if not written.target:
        return game.check_draw(position)
    game.check_open(position)
    targets = keyed_places(game, written.target)
    if not targets:
        raise MalformedMove(f"{written.source} is half a move", "a pile's key must follow it")
    sources = sources_meant(game, written)
    size = whole_number(written.suffix)
    if keyed_places(game, written.source) == targets:  # the same key twice, as in 33
        return best_move(game, position, sources, size, written.run)
    target = target_among(position, targets)
    if len(sources) > 1:
        sources = [only_fitting_source(game, position, sources, target)]
    if written.run:
        return game.check_run(position, sources[0], target, size)
    return game.check_move(position, sources[0], target, size)


def sources_meant(game: Game, written: Written) -> list[int]:
    """The places with the move's first key, narrowed to one suit if its suffix names one."""
    sources = keyed_places(game, written.source)
    if not written.suffix or whole_number(written.suffix) is not None:
        return sources
    of_suit = [place for place in sources if game.places[place].suit == written.suffix.upper()]
    if not of_suit:
        raise MalformedMove(f"the suffix :{excerpt(written.suffix)} does not fit that move")
    return of_suit


def only_fitting_source(game: Game, position: Position, sources: list[int], target: int) -> int:
    """The one of several places that has a move to the target. None, or two, is refused."""
    moves = []
    for source in sources:
        with contextlib.suppress(IllegalMove):
            moves.append(game.check_move(position, source, target))
    if len(moves) == 1:
        return moves[0].source
    if moves:
        raise AmbiguousMove(either(with_suit(game, move) for move in moves), moves)
    kind = game.places[sources[0]].kind
    holders = [source for source in sources if position.piles[source]]
    if not holders:
        raise IllegalMove(f"the {kind}s are empty")
    game.check_lift(position, holders[0])  # a rule against taking any is the better reason
    onto = position.piles[target]
    where = card_glyph(onto[-1]) if onto and target in game.tableau else game.places[target].title
    raise IllegalMove(f"no card of the {kind}s fits {where}")


def with_suit(game: Game, move: Move) -> Written:
    """A move's keys, and the suit of its source if that is kept for one."""
    source = game.places[move.source]
    return Written(source.key, game.places[move.target].key, source.suit.lower())


def write_move(game: Game, position: Position, move: Move) -> str:
    """The explicit text of a legal move. It has a suffix unless its keys alone are read as it.

    A run that takes a series has its +, as it is typed. Only the series is ever saved.
    """
    if move == DRAW:
        return "d"
    written = with_suit(game, move)
    is_run = game.has_mixed_runs and move.size > game.movable(position, move.source)
    suffix = written.suffix or str(move.size)
    with contextlib.suppress(IllegalMove):
        if resolve_move(game, position, written._replace(suffix="", run=is_run)) == move:
            suffix = ""
    return str(written._replace(suffix=suffix)) + ("+" if is_run else "")


def write_moves(game: Game, position: Position, moves: list[Move]) -> str:
    """The explicit text of legal moves that are made one after another from a position."""
    positions = itertools.accumulate(moves, game.apply, initial=position)
    return " ".join(write_move(game, before, move) for move, before in zip(moves, positions))
