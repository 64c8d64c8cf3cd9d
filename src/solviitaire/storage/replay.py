"""From a saved game to a game in progress, by putting each of its moves through the rules."""

from __future__ import annotations

from solviitaire.base.cards import card_speller
from solviitaire.base.errors import MalformedMove, Refusal
from solviitaire.base.text import excerpt
from solviitaire.games.game import Game
from solviitaire.play.clock import Clock
from solviitaire.play.history import MAX_MOVES, Play, timestamp
from solviitaire.storage.files import BadFile, naming_file
from solviitaire.storage.record import Record, read_record


def replay_moves(play: Play, texts: list[str]) -> None:
    if len(texts) > MAX_MOVES:
        raise BadFile(f"too long: the limit is {MAX_MOVES:,} moves")
    for number, text in enumerate(texts, 1):
        try:
            play.enter(text)
        except MalformedMove:
            raise BadFile(f"move {number}, {excerpt(text)}, is not a move") from None
        except Refusal as refusal:
            reason = refusal.problem.translate(card_speller())
            raise BadFile(f"illegal move {number} ({text}): {reason}") from None


def replay_record(record: Record) -> Play:
    """The game in a record, once every move has passed the rules. Raises BadFile."""
    play = Play(record.game, record.deal, record.layout)
    replay_moves(play, record.steps)
    play.index = len(record.moves.split())
    play.joined = {index for index in record.joined if 0 < index < len(play.moves)}
    play.clock = Clock(record.seconds)
    play.redo_seconds = record.redo_seconds
    play.started = record.started
    if play.moves and not play.started:
        play.started = timestamp()
    play.best = record.best
    play.helped = record.helped
    play.level = record.level
    play.daily = record.daily
    play.undos = record.undos
    play.accuracy = record.accuracy
    play.habits = record.habits
    play.hinted = set(record.hinted)
    play.lost_at = play.index if record.lost else None
    if play.index < record.attempt_end <= len(play.moves):
        play.attempt_end = record.attempt_end
    if play.won:
        play.update_clock_and_best()
    return play


def load_game(game_class: type[Game], path: str) -> Play:
    """The game in a file, or a Refusal that names the file and the cause."""
    with naming_file(path):
        return replay_record(read_record(game_class, path))
