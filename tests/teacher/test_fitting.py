"""The parts of the refit that decide what is shipped."""

import random
from operator import attrgetter
from pathlib import Path
from statistics import mean

import pytest

from bench import refit
from bench.estimates import Estimate
from bench.fit_chance import LastLine, Note, OpenLine, fitted_table
from bench.forecasting import ForecastGame, calibration_cell, whole_game
from bench.players import advised, hasty
from bench.worth import worth_teaching
from helpers import forecaster_for
from solviitaire.base.tasks import run_to_end
from solviitaire.games.patience import Patience
from solviitaire.games.spider import Spider
from solviitaire.teacher.mask import masked
from solviitaire.teacher.odds import fitted_share
from solviitaire.teacher.prospect import CERTAIN, Prospect
from solviitaire.teacher.spider import appraisal

STAKES = range(1, 4)


def line_at(stake):
    return OpenLine("only", {f"has_{each}": int(each == stake) for each in STAKES})


def gamble(chance):
    """The notes of a gambler who bets 1 on a fair coin, from 2 until having 0 or 4."""
    stake, notes = 2, []
    while stake in STAKES:
        played, stake = line_at(stake), stake + chance.choice([-1, 1])
        notes.append(Note(played, line_at(stake) if stake in STAKES else LastLine(stake == 4, 0)))
    return notes


def fitted_chances(games):
    table = fitted_table(games, attrgetter("won"))
    return [fitted_share(table, *line_at(stake)) for stake in STAKES]


def test_the_fit_finds_a_gamblers_true_chances():
    chance = random.Random(0)
    games = [gamble(chance) for _ in range(300)]
    assert fitted_chances(games) == pytest.approx([0.25, 0.5, 0.75], abs=0.05)


def test_a_line_is_not_blamed_for_what_its_player_throws_away_later():
    """From 1 the advice always gets to 3, which wins. This player goes to 2, which loses."""
    careless = [Note(line_at(1), line_at(3)), Note(line_at(2), LastLine(False, 0))]
    careful = [Note(line_at(3), LastLine(True, 0))]
    assert fitted_chances([careless, careful] * 300) == pytest.approx([1, 0, 1], abs=0.03)


def test_a_refit_replaces_one_value_and_nothing_else(tmp_path, monkeypatch):
    monkeypatch.setattr(refit, "TEACHER_SOURCE", tmp_path)
    Path("fitted.py").write_text('A = """\\\nold\n"""\nAB: dict = {\n    1: 2,\n}\n')
    refit.write_value("fitted.py", "A", refit.text_source("new\n"))
    refit.write_value("fitted.py", "AB", refit.dict_source({"3": "4"}))
    values = {}
    exec(Path("fitted.py").read_text(), values)
    assert (values["A"], values["AB"]) == ("new\n", {3: 4})


def test_only_a_worth_that_is_clear_of_nothing_is_taught():
    worths = {"clear": Estimate(4.6, 2), "doubtful": Estimate(2, 2.5), "harmful": Estimate(-5, 3)}
    assert worth_teaching(Patience({}), worths) == {"clear": 5}


def test_luck_is_the_whole_change_for_the_hints_and_leaves_out_a_poor_players_costs():
    def decisions(player):
        """Their mean in a few games, since in one a poor player may happen to lose nothing."""
        vegas = Patience({"draw": 3, "scoring": "vegas"})
        games = [whole_game(vegas, player, deal) for deal in range(1, 5)]
        return mean(one.played[-1].score - one.advised[0].score - one.money_luck for one in games)

    assert decisions(advised) == pytest.approx(0)
    assert decisions(hasty) < -1


def test_a_refit_of_spiders_chance_leaves_the_hints_alone(monkeypatch):
    game = Spider({"suits": 2})

    def opening():
        forecaster, position = forecaster_for(game), game.deal(1)
        for _ in range(8):
            forecast = run_to_end(forecaster.by_advice(masked(game, position)))
            position = game.after(position, forecast.moves)
        return position, forecast.chance

    position, chance = opening()
    monkeypatch.setattr(appraisal, "SPIDER_CHANCE", appraisal.SPIDER_CHANCE.replace("-", " "))
    refitted_position, refitted_chance = opening()
    assert refitted_position == position
    assert refitted_chance != chance


def test_a_cells_error_counts_games_and_not_positions():
    def cell(positions):
        said = [Prospect(CERTAIN // 2)] * positions
        games = [ForecastGame(said, [Prospect(CERTAIN * (deal % 2))]) for deal in range(100)]
        return calibration_cell(games, 2)

    assert cell(1) == cell(30) == "50/50±10"
