"""Release 1.2 gave a FreeCell number of 2^31 or more the cards of a lower one.

It wrote the state folder in data/format-1/high-deals, and showed the first piles that stand here.
"""

import json
import shutil

import pytest

from helpers import DATA, cards, played, saved
from solviitaire.games.freecell import FreeCell
from solviitaire.storage.replay import load_game
from solviitaire.storage.store import GameStore

GAME = FreeCell({})


@pytest.fixture
def store(state):
    shutil.copytree(DATA / "format-1" / "high-deals", state)
    return GameStore(FreeCell, str(state))


@pytest.mark.parametrize(
    ("prefix", "first_pile", "moves"),
    [
        ("2147483648-", "TH 6H TD 9D 7H AD 2S", "1a 2b"),
        ("3000000000-1798536705280528", "6D 2S 9S AH 8H 7D AC", "1a 2b 3c"),
        ("99999999999999999999-", "KS 8H TD 6S 9C 8D KD", "1a 2b"),
    ],
)
def test_an_old_game_keeps_its_cards_when_it_is_opened_and_saved(store, prefix, first_pile, moves):
    (path,) = store.paths(prefix)
    old = load_game(FreeCell, path)
    for play in (old, load_game(FreeCell, saved(old))):
        assert (play.positions[0].piles[0], play.written) == (cards(first_pile), moves.split())
        assert play.positions[0] == GAME.deal(play.deal)


def test_an_old_deal_with_no_move_is_resumed_with_its_cards(store, ed):
    table = json.loads("".join(ed("ed-freecell -b").ask("j")))
    assert table["deal"] == 5_000_000_000 % 2**31
    assert " ".join(table["tableau"][0]) == "7C AC 3S 2C 5S TD TS"


def test_a_new_game_with_such_a_number_keeps_its_own_cards():
    for path in (saved(played(GAME, 3_000_000_000, "1a")), DATA / "format-3" / "freecell.json"):
        play = load_game(FreeCell, str(path))
        assert (play.deal, play.position.piles[0]) == (3_000_000_000, cards("8D TS JS TD JH JD"))


def test_the_attempts_of_an_old_game_are_still_one_game(store):
    paths = set(store.paths("3000000000-"))
    record = store.record(min(paths))
    assert (record.deal, len(paths)) == (852_516_352, 2)
    assert set(store.attempts_of(record)) == paths
