"""Whether the chance and the review's charges are honest, judged by games that are played out."""

from __future__ import annotations

import functools
import math
import time
from statistics import mean
from typing import NamedTuple

from bench.players import POOR_PLAYERS, TEACHERS, for_each_deal, play_on, rough_start
from bench.probe import Bench, Table, ms, share
from bench.solving import CASES, FIRST_DEAL, title_of
from solviitaire.base.tasks import run_to_end
from solviitaire.games.game import Game
from solviitaire.play.history import Play
from solviitaire.review.account import GameAnalysis, account_of
from solviitaire.review.stretches import POINT
from solviitaire.teacher.advisor import Advisor
from solviitaire.teacher.forecast import Forecaster
from solviitaire.teacher.mask import masked, shows_unseen
from solviitaire.teacher.plans import Plan
from solviitaire.teacher.prospect import CERTAIN

FIFTHS = ("0-20", "20-40", "40-60", "60-80", "80-100")
POOR_GAME_SHARE = 8  # one deal in so many is played out by each poor player
CONFIDENCE = 1.96  # standard errors, for 95%
TIMED_GAMES = 12
RULE_SETS = [game for game, _, _ in CASES]
MAIN_RULE_SETS = [game for game in RULE_SETS if not game.for_money]


class ForecastGame(NamedTuple):
    """A game that the advice has played out, with what it said before each new card."""

    chances: list[float]
    won: bool
    score: int
    expected_score: float | None  # when the advice took over


def played_out(play: Play) -> ForecastGame:
    forecaster = Forecaster(play.game, TEACHERS[play.game.name])
    prospects = []
    while not play.won:
        forecast = run_to_end(forecaster.by_advice(masked(play.game, play.position)))
        prospects.append(forecast.prospect)
        for move in forecast.moves:
            play.append(move)
        if forecast.chance == 0 and not shows_new_card(play, forecast.moves):
            break
    # What is certain would only flatter the figures.
    chances = [one.chance / CERTAIN for one in prospects if 0 < one.chance < CERTAIN]
    return ForecastGame(
        chances, play.won, play.score or 0, prospects[0].score if prospects else None
    )


def shows_new_card(play: Play, moves: Plan) -> bool:
    """Whether the latest moves of a game have shown a card that had not been seen."""
    seen = masked(play.game, play.positions[play.index - len(moves)])
    return shows_unseen(play.game.after(seen, moves))


def from_the_deal(game: Game, deal: int) -> ForecastGame:
    return played_out(Play(game, deal))


def from_a_poor_start(game: Game, deal: int) -> ForecastGame:
    play = Play(game, deal)
    rough_start(play)
    return played_out(play)


@functools.cache
def advised_games(game: Game, count: int) -> list[ForecastGame]:
    """The advice's games of the first deals. Three tables are made from them."""
    deals = range(FIRST_DEAL, FIRST_DEAL + count)
    return for_each_deal(functools.partial(from_the_deal, game), deals)


def advice(bench: Bench) -> Table:
    table = [[f"{bench.deals:,} deals by advice alone", "Won", "Mean balance", "Expected by `%`"]]
    for game in RULE_SETS:
        games = advised_games(game, bench.deals)
        money = ["-", "-"]
        if game.for_money:
            expected = mean(one.expected_score or 0 for one in games)
            money = [f"{mean(one.score for one in games):+.1f}", f"{expected:+.1f}"]
        table.append([title_of(game), f"{mean(one.won for one in games):.1%}", *money])
    return table


def calibration_cell(games: list[ForecastGame], fifth: int) -> str:
    """The mean chance in one fifth of the scale, the share won with its error, and the games."""
    by_game = [
        ([chance for chance in game.chances if int(chance * len(FIFTHS)) == fifth], game.won)
        for game in games
    ]
    by_game = [(chances, won) for chances, won in by_game if chances]
    if not by_game:
        return "-"
    count = sum(len(chances) for chances, _ in by_game)
    said = sum(sum(chances) for chances, _ in by_game) / count
    won = sum(won * len(chances) for chances, won in by_game) / count
    # The positions of a game share one result. This is how far that varies if the chance is true.
    variance = sum(
        len(chances) ** 2 * mean(chances) * (1 - mean(chances)) for chances, _ in by_game
    )
    error = CONFIDENCE * math.sqrt(variance) / count
    return f"{100 * said:.0f}/{100 * won:.0f}±{100 * error:.0f}"


def calibration(games: list[ForecastGame]) -> list[str]:
    """A cell for each fifth, and then the Brier scores."""
    cells = [calibration_cell(games, fifth) for fifth in range(len(FIFTHS))]
    pairs = [(chance, game.won) for game in games for chance in game.chances]
    constant = mean(won for _, won in pairs)
    brier = mean((chance - won) ** 2 for chance, won in pairs)
    return [*cells, f"{brier:.3f}, {constant * (1 - constant):.3f}"]


def chance(bench: Bench) -> Table:
    table = [["Said/won", "Begun by", *FIFTHS, "Brier, and a constant's"]]
    deals = range(FIRST_DEAL, FIRST_DEAL + bench.deals)
    for game in MAIN_RULE_SETS:
        rescued = for_each_deal(functools.partial(from_a_poor_start, game), deals)
        table.append([title_of(game), "advice", *calibration(advised_games(game, bench.deals))])
        table.append(["", "poor play", *calibration(rescued)])
    return table


class ChargedGame(NamedTuple):
    won: bool
    account: GameAnalysis


def poor_game(game: Game, player: str, deal: int) -> Play:
    play = Play(game, deal)
    play_on(play, POOR_PLAYERS[player])
    return play


def account_for(play: Play) -> GameAnalysis:
    forecaster = Forecaster(play.game, TEACHERS[play.game.name])
    return run_to_end(account_of(forecaster, play.positions, play.moves))


def charged_game(game: Game, player: str, deal: int) -> ChargedGame:
    play = poor_game(game, player, deal)
    return ChargedGame(play.won, account_for(play))


def charges(bench: Bench) -> Table:
    count = bench.deals // POOR_GAME_SHARE
    table = [[f"{count} games", "Player", "Mean charge", "Real fall", "Accuracy"]]
    deals = range(FIRST_DEAL, FIRST_DEAL + count)
    for game in MAIN_RULE_SETS:
        advice_wins = mean(one.won for one in advised_games(game, count))
        for player in POOR_PLAYERS:
            games = for_each_deal(functools.partial(charged_game, game, player), deals)
            table.append(
                [
                    title_of(game),
                    player,
                    f"{-mean(one.account.decisions for one in games) / POINT:.1f}",
                    f"{100 * (advice_wins - mean(one.won for one in games)):.1f}",
                    f"{mean(one.account.accuracy for one in games):.0f}",
                ]
            )
    return table


def advice_times(game: Game, deal: int) -> list[float]:
    """The seconds for each `i`, in a game played by `i` alone."""
    play, advisor = Play(game, deal), Advisor(game, TEACHERS[game.name])
    times = []
    while not play.won:
        began = time.process_time()
        given = run_to_end(advisor.advise(play, play.index))
        times.append(time.process_time() - began)
        if not given:
            break
        play.make(given.move)
    return times


def thinking(bench: Bench) -> Table:
    table = [[f"{TIMED_GAMES} games", "Advice, 99th percentile"]]
    deals = range(FIRST_DEAL, FIRST_DEAL + TIMED_GAMES)
    for game in RULE_SETS:
        hints = [seconds for deal in deals for seconds in advice_times(game, deal)]
        table.append([title_of(game), ms(share(hints, 0.99))])
    return table
