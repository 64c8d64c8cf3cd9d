"""The parts of the refit that decide what is shipped."""

from pathlib import Path

import pytest

from bench import refit
from bench.fit_chance import Sample, fitted_table, logistic_fit
from bench.fit_charges import Loss, lasting_share_of
from bench.fit_recovery import likeliest_recovery
from bench.forecasting import ForecastGame, calibration_cell
from helpers import forecaster_for, played
from solviitaire.base.tasks import run_to_end
from solviitaire.games.spider import Spider
from solviitaire.teacher.mask import masked
from solviitaire.teacher.odds import fitted_share, recovered, share_of
from solviitaire.teacher.prospect import CERTAIN
from solviitaire.teacher.spider.fitted import SPIDER_RECOVERY


def test_a_logistic_fit_finds_the_weights_behind_the_results():
    rows = [[1.0, x / 10] for x in range(-30, 31)] * 20
    results = [share_of(0.5 - 2 * x) for _, x in rows]
    assert logistic_fit(rows, results) == pytest.approx([0.5, -2], abs=0.02)


def test_a_fitted_table_is_read_back_as_it_was_fitted():
    samples = [
        Sample("only", {"constant": 1, "size": size}, won, None)
        for size, wins in [(0, 200), (1, 800)]
        for won in [True] * wins + [False] * (1000 - wins)
    ]
    table = fitted_table(samples, lambda sample: float(sample.won))
    shares = [fitted_share(table, "only", {"constant": 1, "size": size}) for size in (0, 1)]
    assert shares == pytest.approx([0.2, 0.8], abs=0.01)


def test_a_refit_replaces_one_value_and_nothing_else(tmp_path, monkeypatch):
    monkeypatch.setattr(refit, "TEACHER_SOURCE", tmp_path)
    Path("fitted.py").write_text('A = """\\\nold\n"""\nAB: dict = {\n    1: 2,\n}\n')
    refit.write_value("fitted.py", "A", refit.text_source("new\n"))
    refit.write_value("fitted.py", "AB", refit.dict_source({"3": "4"}))
    values = {}
    exec(Path("fitted.py").read_text(), values)
    assert (values["A"], values["AB"]) == ("new\n", {3: 4})


def test_the_lasting_share_makes_the_charges_add_up_and_never_raises_them():
    losses = [Loss(real=1, sure=0.25, estimated=2.0), Loss(real=0, sure=0, estimated=1.0)]
    assert lasting_share_of(losses) == 0.25
    assert lasting_share_of([Loss(real=1, sure=0, estimated=0.5)]) == 1


def test_the_fitted_recovery_is_the_one_behind_the_results():
    estimates = []
    for share in (0.02, 0.1, 0.4, 0.9):
        wins = round(200 * recovered(share, 0.3))
        estimates += [(share, True)] * wins + [(share, False)] * (200 - wins)
    assert likeliest_recovery(estimates) == pytest.approx(0.3, abs=0.02)


def test_recovery_lifts_only_a_poor_chance_and_keeps_the_order():
    shares = [number / 100 for number in range(101)]
    lifted = [recovered(share, 0.4) for share in shares]
    assert lifted == sorted(set(lifted))
    assert all(after > before for before, after in zip(shares[1:80], lifted[1:80]))
    assert (lifted[0], lifted[81:]) == (0, shares[81:])


def test_early_deals_are_not_called_hopeless_and_the_lift_leaves_the_advice_alone(monkeypatch):
    play = played(Spider({"suits": 1}), 1, "d d d d d")
    seen = masked(play.game, play.position)
    lifted = run_to_end(forecaster_for(play.game).by_advice(seen))
    monkeypatch.setitem(SPIDER_RECOVERY, 1, 0)
    plain = run_to_end(forecaster_for(play.game).by_advice(seen))
    assert lifted.moves == plain.moves
    assert lifted.chance > plain.chance + CERTAIN // 10


def test_a_cells_error_counts_games_and_not_positions():
    def cell(positions):
        games = [ForecastGame([0.5] * positions, bool(deal % 2), 0, None) for deal in range(100)]
        return calibration_cell(games, 2)

    assert cell(1) == cell(30) == "50/50±10"
