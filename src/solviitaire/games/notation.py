"""Moves as text: `d`, or `<from><to>` with an optional `:suffix`, and `+` for a run."""

from __future__ import annotations

import functools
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

# The top row of French and Belgian keyboards gives these unless Shift is down.
UNSHIFTED_DIGITS = dict(zip("&é\"'(-è_çà§!", "123456789068"))


class Written(NamedTuple):
    """A move as typed, before any position gives it a meaning. A draw has no target."""

    source: str
    target: str = ""
    suffix: str = ""
    run: bool = False  # it may take a series of moves

    def __str__(self) -> str:
        return self.source + self.target + (self.suffix and f":{self.suffix}")


class AmbiguousMove(IllegalMove):
    def __init__(self, choices: str, moves: list[Move]) -> None:
        super().__init__("say which card", choices)
        self.moves = moves


def is_draw_key(game: Game, key: str) -> bool:
    return game.stock is not None and key in ("d", game.places[game.stock].key)


def is_move_key(game: Game, key: str) -> bool:
    return bool(key and keyed_places(game, key)) or is_draw_key(game, key)


def keyed_places(game: Game, key: str) -> list[int]:
    return [index for index, place in enumerate(game.places) if place.key == key]


def read_moves(game: Game, text: str) -> Iterator[Written]:
    """The moves of a line, one at a time, so that those before a mistake can be played."""
    source = ""
    text = re.sub(r" ?: ?", ":", " ".join(re.split(r"[\s,;]+", text)))
    for word in re.sub(r"(?<=[0-9]) ?\+", "+ ", text).split():
        match = MOVE_WORD.fullmatch(word.lower())
        if not match or not all(is_move_key(game, key) for key in set(match["keys"])):
            raise MalformedMove(f'"{excerpt(word)}" is not a move or a command: ? lists them')
        moves = []
        for key in match["keys"]:
            if source:
                moves.append(Written(source, key))
                source = ""
            elif is_draw_key(game, key):
                moves.append(Written("d"))
            else:
                source = key
        if match["suffix"]:
            if source or not moves or not moves[-1].target:
                raise MalformedMove(f"a suffix follows two piles, as in {game.suffix_help[0]}")
            moves[-1] = moves[-1]._replace(suffix=match["suffix"])
        if match["run"]:
            if source or not moves or not moves[-1].target:
                raise MalformedMove("a + follows two piles, as in 35+")
            moves[-1] = moves[-1]._replace(run=True)
        yield from moves
    if source:
        raise MalformedMove(
            f"{source} is half a move: add where to, or {source} again for the best"
        )


@functools.lru_cache(maxsize=1024)  # a long game repeats few words
def read_explicit(game: Game, word: str) -> Written | None:
    """One move as the program writes it. A best move such as 33 is none, since a later release
    may choose a better one."""
    try:
        written, *others = read_moves(game, word)
    except (MalformedMove, ValueError):
        return None
    return None if others or str(written) != word or written.source == written.target else written


def resolve_move(game: Game, position: Position, written: Written) -> Move:
    """The legal move that the text means here. That of a run may take a series of moves."""
    if not written.target:
        return game.check_draw(position)
    game.check_open(position)
    sources, targets = keyed_places(game, written.source), keyed_places(game, written.target)
    size = whole_number(written.suffix)
    if not targets:
        raise MalformedMove(f"{written.source} is half a move", "a pile's key must follow it")
    if written.suffix and size is None:
        sources = [place for place in sources if game.places[place].suit == written.suffix.upper()]
        if not sources:
            raise MalformedMove(f"the suffix :{excerpt(written.suffix)} does not fit that move")
    if written.source == written.target:
        return best_move(game, position, sources, size, written.run)
    if len(sources) == 1 and written.run:
        return game.check_run(position, sources[0], targets[0], size)
    if len(sources) == 1:
        return game.check_move(position, sources[0], targets[0], size)
    moves = moves_between(game, position, sources, targets[0])
    if len(moves) > 1:
        raise AmbiguousMove(either(write_move(game, position, m) for m in moves), moves)
    if not moves:
        onto = position.piles[targets[0]]
        where = game.places[targets[0]].title
        if onto and targets[0] in game.tableau:
            where = card_glyph(onto[-1])
        raise IllegalMove(f"no card of {game.places[sources[0]].title}s fits {where}")
    return game.check_move(position, moves[0].source, targets[0], size)


def moves_between(game: Game, position: Position, sources: list[int], target: int) -> list[Move]:
    return [m for m in game.card_moves(position) if m.source in sources and m.target == target]


def write_move(game: Game, position: Position, move: Move) -> str:
    """The explicit text of a legal move, with a suffix only where it is needed."""
    if move == DRAW:
        return "d"
    source = game.places[move.source]
    text = source.key + game.places[move.target].key
    if source.suit:
        rivals = moves_between(game, position, keyed_places(game, source.key), move.target)
        return f"{text}:{source.suit.lower()}" if len(rivals) > 1 else text
    to_empty = move.target in game.tableau and not position.piles[move.target]
    if to_empty and move.size < game.most_movable_to(position, move.source, move.target):
        return f"{text}:{move.size}"
    return text


def write_moves(game: Game, position: Position, moves: list[Move]) -> str:
    texts = []
    for move in moves:
        texts.append(write_move(game, position, move))
        position = game.apply(position, move)
    return " ".join(texts)
