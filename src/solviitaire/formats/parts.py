"""Tells apart what one file may hold: a table of cards, lines of moves, and remarks.

A word such as 3C may be a card or a move, so its neighbours have to decide.
"""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator

from solviitaire.base.errors import MalformedMove
from solviitaire.formats.cards import CARD_WORD, WRITTEN_RANK
from solviitaire.formats.dialect import dialect_of
from solviitaire.formats.lines import LABELS, PILE_LABEL, split_label
from solviitaire.games.game import Game
from solviitaire.games.notation import read_moves, split_move_words

# A card, a foundation such as H-5, or the mark above a pile.
TABLE_WORD = re.compile(rf"\b({WRITTEN_RANK}[CDHS]|[CDHS]-\w\d?)\b|(?<!\S)--\s", re.I)
# What may stand before a line's moves: "#617", "12.", "Solution:", or what --solve prints.
BEFORE_MOVES = re.compile(
    r"^(#[0-9]+:?|[0-9]+[.)]\s|[^#:]{0,40}[a-z]{3}[^#:]{0,40}:\s|\w+ winnable)", re.I
)
# Such as "Moves: 54" or "Time: 12:30". Only these labels say that a move follows.
LABELLED_NUMBER = re.compile(
    r"(?!(move|step|solution)[ #0-9]*:)[^#:]{0,40}[a-z]{3}[^#:]{0,40}:\s+[0-9][0-9.,:/-]*", re.I
)
MOVE_HEADING = re.compile(r"\s*move\b", re.I)
# Anything in brackets; and a deal as digits, which could be read as moves too.
REMARK = re.compile(r"\([^()]*\)|\[[^][]*\]|\{[^{}]*\}|\b[0-9]{156}\b")


def is_only_cards(line: str) -> bool:
    """Whether a line could be a part of a table."""
    label, rest = split_label(line)
    if label is not None and not (label in LABELS or PILE_LABEL.fullmatch(label)):
        return False
    others, cards = TABLE_WORD.subn("", rest)
    return (cards > 0 or label is not None) and not re.search(r"\w", others)


def is_move_word(game: Game, word: str) -> bool:
    try:
        list(read_moves(game, dialect_of(game).plain_move(word)))
    except MalformedMove:
        return False
    return True


def share_of_moves(game: Game, line: str) -> float:
    """What part of a line's words are moves."""
    words = split_move_words(line)
    return sum(is_move_word(game, word) for word in words) / max(1, len(words))


def without_remarks(line: str) -> str:
    """What is left of a line that could be moves."""
    line = REMARK.sub(" ", line).strip()
    if LABELLED_NUMBER.fullmatch(line.partition("#")[0].strip()):
        return ""
    return BEFORE_MOVES.sub("", line).partition("#")[0].replace('"', " ").strip(" \t.")


def lines_and_tables(game: Game, text: str) -> Iterator[tuple[str, bool]]:
    """Each line, and whether it is in a table: a block of cards that are not all moves as well."""
    for are_cards, group in itertools.groupby(text.splitlines(), is_only_cards):
        block = list(group)
        is_table = are_cards and any(
            share_of_moves(game, without_remarks(line)) < 1 for line in block
        )
        yield from ((line, is_table) for line in block)


def before_moves(game: Game, text: str) -> str:
    """A text as far as any moves that follow its table."""
    has_table = False
    end = 0  # of the lines that are surely not the first of the moves
    for number, (line, is_table) in enumerate(lines_and_tables(game, text), 1):
        if has_table and not is_table and (MOVE_HEADING.match(line) or is_surely_moves(game, line)):
            return "".join(text.splitlines(keepends=True)[:end])
        has_table |= is_table
        if is_table or not is_only_cards(line):
            end = number
    return text


def is_surely_moves(game: Game, line: str) -> bool:
    """Whether a line is all moves, and could be neither cards nor a mere number."""
    line = without_remarks(line)
    could_be_cards = all(map(CARD_WORD.fullmatch, split_move_words(line)))
    return share_of_moves(game, line) == 1 and not could_be_cards and not line.isdigit()


def outside_tables(game: Game, text: str) -> list[tuple[int, str]]:
    """The numbered lines that are in no table, less their remarks. Empty ones are left out."""
    lines = (
        "" if is_table else without_remarks(line) for line, is_table in lines_and_tables(game, text)
    )
    return [(number, line) for number, line in enumerate(lines, 1) if re.search(r"\w", line)]
