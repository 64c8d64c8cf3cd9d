"""Habits are saved with a game, and add up in the statistics."""

import json
from pathlib import Path

import pytest

from helpers import played
from solviitaire.games.spider import Spider
from solviitaire.play.result import HabitCount
from solviitaire.storage.files import BadFile
from solviitaire.storage.record import decode_record, encode_record, record_of
from solviitaire.storage.replay import replay_record
from solviitaire.storage.store import GameStore
from talker import Talker


def reloaded(play):
    return replay_record(decode_record(Spider, encode_record(record_of(play))))


def test_the_last_ten_games_stand_beside_the_ten_before(state):
    store, record = GameStore(Spider, str(state)), record_of(played(Spider({}), 5, "d"))
    store.prepare()
    for started, missed in enumerate([0] * 5 + [3] * 10 + [1] * 10, 1):
        game = record._replace(started=started, accuracy=50, habits={"turn": HabitCount(5, missed)})
        Path(store.path_for(5, started)).write_bytes(encode_record(game))
    text = Talker(played(Spider({}), 1), store).ask("s")
    assert "Dealt with a card to turn: 10 of your last 50 deals (20%), down from 60%" in text


def test_a_game_that_is_left_gets_its_habits(state):
    talker = Talker(played(Spider({}), 5), GameStore(Spider, str(state)))
    assert "Dealt with a card to turn: 1 of your last 1 deal " in talker.ask("d", "n 6", "s")


def test_the_counts_belong_to_the_moves_that_were_judged():
    talker = Talker(played(Spider({}), 5, "d"), seconds=0.01)
    talker.ask("v", "u", "v", "r")
    assert reloaded(talker.play).habits["turn"] == (1, 1)
    talker.ask("d")
    assert reloaded(talker.play).habits is None


def test_a_hints_moves_count_for_nothing_even_after_a_load():
    talker = Talker(played(Spider({}), 5), seconds=0.01)
    while "d" not in talker.play.written:
        talker.ask("follow")
    again = Talker(reloaded(talker.play), seconds=0.01)
    again.ask("v")
    assert set(again.play.habits.values()) == {(0, 0)}
    again.ask("999u", "d", "v")  # the player's own deal, in place of a hint's move
    assert again.play.habits["turn"] == (1, 1)


@pytest.mark.parametrize("pair", [[1, 2], [1], [1, -1], ["1", 0], 3, [1.5, 0]])
def test_damaged_counts_are_named(pair):
    fields = json.loads(encode_record(record_of(played(Spider({}), 5, "d"))))
    with pytest.raises(BadFile, match='"habits"'):
        decode_record(Spider, json.dumps({**fields, "habits": {"turn": pair}}).encode())
