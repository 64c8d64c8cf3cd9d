"""The table, the lists and the statistics all tell the same story of a game."""

import datetime
import random
import time
from pathlib import Path

import pytest

from helpers import LOST_GAMES, NAMED, PATIENCE_WIN, analysis_of, saved, solve
from solviitaire.base.tasks import run_to_end
from solviitaire.commands.handlers.statistics import read_ledger
from solviitaire.commands.wording.scoreboard import tally_figures
from solviitaire.games.notation import write_move, write_moves
from solviitaire.games.patience import Patience
from solviitaire.play.history import Play
from solviitaire.solvers.patience import solve_patience
from solviitaire.storage.daily import read_daily_standing
from solviitaire.storage.stats import Tally, gather_statistics
from solviitaire.storage.store import GameStore
from storage.winning import win_from_the_deal
from talker import Talker

# It has no limit on redeals, so that the known win can be played.
VEGAS = Patience({"draw": 3, "scoring": "vegas", "redeals": "unlimited"})
DEAL, WIN = PATIENCE_WIN.deal, PATIENCE_WIN.moves


@pytest.fixture
def store(state):
    return GameStore(Patience, str(state))


def started(store, game=VEGAS, deal=DEAL):
    return Talker(Play(game, deal), store, seconds=0.001)


def tally_of(store):
    tallies = run_to_end(gather_statistics(store)).tallies.values()
    return next(iter(tallies), Tally(for_money=True))


def balance_on_table(talker):
    return run_to_end(read_ledger(talker.session)).total(talker.play.snapshot)


class Player:
    """Does things at random in up to two programs, and remembers what must follow from them."""

    def __init__(self, store, chance):
        self.store = store
        self.chance = chance
        self.programs = [started(store)]
        self.helped = set()  # the starts of the games that had help before any win
        self.wins = 0

    @property
    def front(self):
        return self.programs[-1]

    def move(self):
        play = self.front.play
        moves = play.game.legal_moves(play.position)
        if moves:
            self.front.ask(write_move(play.game, play.position, self.chance.choice(moves)))

    def win(self):
        win_from_the_deal(self.front)

    def step(self):
        self.front.ask(self.chance.choice(["u", "9u", "r", "999r", "R"]))

    def ask_for_help(self):
        if not self.front.play.won:
            self.front.ask("c")
            if not self.front.play.result.won:
                self.helped.add(self.front.play.started)

    def change_game(self):
        self.front.ask(self.chance.choice([f"n {DEAL}", "g 1"]))

    def quit_and_resume(self):
        self.programs.pop().quit()
        self.open_another()

    def open_another(self):
        talker = Talker(store=self.store, seconds=0.001)
        if talker.play.deal != DEAL:  # the last game was won, so this is a random one
            talker.ask(f"n {DEAL}")
        self.programs = [*self.programs[-1:], talker]

    def switch_program(self):
        self.programs.reverse()
        self.front.ask("R", "d")  # only a save shows a program what the other has done

    def check(self):
        tally, wins = tally_of(self.store), self.front.lines("wins")
        listed = [line for line in wins if line[0].isdigit()]
        assert len(listed) == tally.won >= self.wins
        assert len([line for line in listed if "helped" in line]) == tally.helped
        assert balance_on_table(self.front) == tally.balance
        records = [self.store.record(path) for path in self.store.paths()]
        assert tally.played == len({record.started for record in records})
        for record in records:
            if record.best and record.started in self.helped:
                assert record.best.helped
        self.wins = tally.won


ACTIONS = [
    *[Player.move] * 4,
    *[Player.step] * 3,
    Player.win,
    Player.ask_for_help,
    Player.change_game,
    Player.quit_and_resume,
    Player.open_another,
    Player.switch_program,
]


@pytest.mark.parametrize("seed", range(12))
def test_whatever_a_player_does_all_three_agree(store, seed):
    chance = random.Random(seed)
    player = Player(store, chance)
    for _ in range(40):
        chance.choice(ACTIONS)(player)
        player.check()


@pytest.mark.parametrize("after", [["R"], ["R", "d"], ["5u"], ["5u", "d"]])
def test_a_win_stays_in_the_list_whatever_follows_it(store, after):
    talker = started(store)
    win_from_the_deal(talker)
    assert "170 moves" in talker.ask(*after, "wins")
    assert (tally_of(store).played, tally_of(store).won) == (1, 1)


def test_a_restart_leaves_the_same_balance_on_the_table_and_in_the_statistics(store):
    talker = started(store, Patience({"scoring": "vegas"}), 24)
    for line in ("30", "R", "d"):
        talker.ask(line)
        assert balance_on_table(talker) == tally_of(store).balance == -47


def help_in_another_attempt(store):
    started(store).ask("d", "R", "d d", "c")
    talker = Talker(store=store)
    talker.ask("g 1")
    return talker


def help_in_a_second_program(store):
    talker = started(store)
    talker.ask("d")
    Talker(store=store, seconds=0.001).ask("c")
    return talker


def help_before_the_first_move(store):
    talker = started(store)
    talker.ask("i")
    talker.quit()
    return Talker(store=store)


@pytest.mark.parametrize(
    "helped", [help_in_another_attempt, help_in_a_second_program, help_before_the_first_move]
)
def test_a_helped_win_sets_no_record(store, helped):
    win_from_the_deal(helped(store))
    tally = tally_of(store)
    assert (tally.played, tally.won, tally.helped, tally.best) == (1, 1, 1, None)


@pytest.mark.parametrize("question", ["c", "i", "%", "v"])
def test_a_second_window_that_only_asks_adds_no_game(store, question):
    first = started(store)
    first.ask("d")
    second = Talker(store=store, seconds=0.001)
    first.ask("d")
    second.ask(question)
    second.quit()
    assert tally_of(store).played == 1


def test_looking_at_a_dead_ended_save_adds_no_game(store):
    talker = started(store)
    talker.ask(f"e {saved(NAMED['ace'].play())}")
    talker.session.note_dead_end()
    talker.quit()
    assert tally_of(store).played == 0


@pytest.fixture
def set_time(monkeypatch):
    """Sets the local time, as YYYYMMDD HH:MM, and lets it run on from there."""
    real = time.time_ns

    def set_time(text):
        then = datetime.datetime.strptime(text, "%Y%m%d %H:%M").timestamp()
        shift = int(then * 1e9) - real()
        monkeypatch.setattr(time, "time_ns", lambda: real() + shift)
        monkeypatch.setattr(time, "time", lambda: time.time_ns() / 1e9)

    return set_time


def win_on_the_table(talker):
    game, position = talker.play.game, talker.play.position
    talker.ask(write_moves(game, position, run_to_end(solve_patience(game, position))))
    assert talker.play.won


def test_a_daily_dealt_before_midnight_and_begun_after_it_counts(store, set_time):
    set_time("20261221 23:59")
    talker = started(store, Patience({}))
    talker.ask("daily")
    set_time("20261222 00:05")
    win_on_the_table(talker)
    assert run_to_end(read_daily_standing(store)) == (False, 1)


def test_a_daily_keeps_its_credit_in_another_time_zone(store, set_time, monkeypatch):
    with monkeypatch.context() as abroad:
        abroad.setenv("TZ", "EAST-13")
        time.tzset()
        set_time("20261221 01:00")
        talker = started(store, Patience({}))
        talker.ask("daily")
        win_on_the_table(talker)
    time.tzset()
    set_time("20261221 12:00")
    assert run_to_end(read_daily_standing(store)) == (True, 1)


def test_asking_for_the_daily_during_it_keeps_its_clock(store):
    talker = started(store)
    talker.ask("daily", "d")
    talker.play.clock.banked += 100
    talker.ask("daily")
    assert (talker.play.index, talker.play.seconds >= 100) == (1, True)


@pytest.mark.parametrize("day", [20261231, 20270102, 20270106])
def test_the_daily_can_be_won_and_is_a_scripts_too(store, set_time, day):
    set_time(f"{day} 12:00")
    person, script = started(store, Patience({})), Talker(Play(Patience({}), 1), person=False)
    person.ask("daily")
    script.ask("daily")
    assert (person.play.deal // 100, solve(person.play)) == (day, "winnable")
    assert script.play.deal == person.play.deal


def test_a_daily_already_begun_is_kept(store, set_time):
    set_time("20261231 12:00")
    talker = started(store, Patience({}), 2026123101)
    talker.ask("d", "n 20261231", "d d", "daily")
    assert (talker.play.deal, talker.play.index) == (2026123101, 1)


def test_a_truncated_daily_is_reported_though_another_attempt_is_sound(store):
    talker = started(store)
    talker.ask("daily", "d", "R", "d d")
    path = Path(talker.session.saver.live_file)
    talker.quit()
    Path(store.backups.path_for(str(path))).unlink()
    path.write_bytes(path.read_bytes()[:60])
    assert "the file is cut off" in started(store).ask("daily")


def test_a_reset_needs_repeating_deletes_nothing_and_can_be_taken_back(store):
    talker = started(store)
    win_from_the_deal(talker)
    talker.ask("n 1", "s reset", "=", "s reset")
    assert tally_of(store).played == 1
    talker.ask("s reset")
    assert (tally_of(store).played, len(list(store.paths()))) == (0, 1)
    assert balance_on_table(talker) == 0
    talker.ask("d")
    assert tally_of(store).played == 1
    talker.ask("s restore")
    assert tally_of(store).played == 2


def test_the_statistics_average_the_wins_and_count_those_without_undo(store):
    talker = started(store)
    talker.ask(WIN, f"n {DEAL}", "d", "u", "d " * 9 + WIN)
    tally = tally_of(store)
    assert (tally.won, tally.no_undo, tally_figures(tally)["Average moves"]) == (2, 1, 174)


def test_the_accuracy_of_a_game_that_was_left_is_in_the_statistics(store):
    poor = next(game for game in LOST_GAMES if game.deal == 564)
    talker = started(store, poor.game, poor.deal)
    table = talker.ask(poor.moves, "n 1", "s")
    assert f"Accuracy {analysis_of(poor.play()).accuracy} " in table


def test_help_in_one_game_does_not_mark_a_later_game_of_the_same_deal(store):
    started(store).ask("c", "d", f"n {DEAL}", WIN)
    assert (tally_of(store).won, tally_of(store).helped) == (1, 0)
