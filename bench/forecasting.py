"""Whether the chance is honest, judged by games that are played out."""

from __future__ import annotations

import functools
import itertools
import math
import random
import time
from statistics import fmean
from typing import NamedTuple

from bench.estimates import CONFIDENCE, estimate_of
from bench.players import (
    POOR_PLAYERS,
    TEACHERS,
    Player,
    Stretch,
    advised,
    for_each_deal,
    stretches_from,
    stretches_played,
)
from bench.probe import Bench, Table, ms, share
from bench.solving import CASES, FIRST_DEAL, title_of
from solviitaire.base.tasks import run_to_end
from solviitaire.games.game import Game
from solviitaire.games.patience import Patience
from solviitaire.play.history import Play
from solviitaire.teacher.advisor import Advisor
from solviitaire.teacher.forecast import Forecaster
from solviitaire.teacher.prospect import CERTAIN, Prospect

RULE_SETS = [game for game, _, _ in CASES]
RULE_SETS.insert(2, Patience({"draw": 1, "redeals": 2}))
FIFTHS = ("0-20", "20-40", "40-60", "60-80", "80-100")
POOR_GAME_SHARE = 5  # poor players play or begin one deal in so many
LONGEST_POOR_START = 20  # new cards
TIMED_GAMES = 12


class ForecastGame(NamedTuple):
    """What was foretold in each stretch of a game. The last stretch's prospects are certain."""

    advised: list[Prospect]  # for the advice's line, which is what `%` says
    played: list[Prospect]

    @property
    def won(self) -> bool:
        return self.played[-1].chance == CERTAIN

    @property
    def chances(self) -> list[float]:
        """What `%` said, as fractions. What is certain would only flatter the figures."""
        return [one.chance / CERTAIN for one in self.advised if 0 < one.chance < CERTAIN]

    @property
    def luck(self) -> float:
        """How far the new cards moved the chance, in points."""
        cards = zip(self.played, self.advised[1:])
        return 100 * sum(after.chance - chosen.chance for chosen, after in cards) / CERTAIN

    @property
    def money_luck(self) -> float:
        cards = zip(self.played, self.advised[1:])
        return sum((after.score or 0) - (chosen.score or 0) for chosen, after in cards)


def forecast(game: Game, stretches: list[Stretch]) -> ForecastGame:
    appraise = Forecaster(game, TEACHERS[game.name]).appraise
    return ForecastGame(
        [run_to_end(appraise(stretch.seen, stretch.advised)) for stretch in stretches],
        [run_to_end(appraise(stretch.seen, stretch.played)) for stretch in stretches],
    )


def whole_game(game: Game, player: Player, deal: int) -> ForecastGame:
    return forecast(game, stretches_played(game, player, deal))


def rescued_game(game: Game, deal: int) -> ForecastGame:
    """The hints' part of a game that a poor player has begun."""
    players = list(POOR_PLAYERS.values())
    player, chance = players[deal % len(players)], random.Random(deal)
    position = game.deal(deal)
    length = 1 + int(random.Random(-deal).random() * LONGEST_POOR_START)
    for stretch in itertools.islice(stretches_from(game, position, player, chance), length):
        position = game.after(position, stretch.played)
    return forecast(game, list(stretches_from(game, position, advised, chance)))


@functools.cache
def games_by(game: Game, player: Player, count: int) -> list[ForecastGame]:
    """A player's games of the first deals. The hints' serve three tables."""
    deals = range(FIRST_DEAL, FIRST_DEAL + count)
    return for_each_deal(functools.partial(whole_game, game, player), deals)


def advice(bench: Bench) -> Table:
    table = [[f"{bench.deals:,} deals", "`%` at the deal", "The hints win"]]
    for game in RULE_SETS:
        games = games_by(game, advised, bench.deals)
        said = estimate_of([100 * one.advised[0].chance / CERTAIN for one in games])
        won = estimate_of([100 * one.won for one in games])
        table.append([title_of(game), str(said), str(won)])
        if game.for_money:
            said = estimate_of([one.advised[0].score or 0 for one in games])
            won = estimate_of([one.played[-1].score or 0 for one in games])
            table.append(["in money", str(said), str(won)])
    return table


def luck(bench: Bench) -> Table:
    table = [["Mean luck of a game", "hints", *POOR_PLAYERS]]
    for game in RULE_SETS:
        count = bench.deals // POOR_GAME_SHARE
        by_player = [games_by(game, advised, bench.deals)]
        by_player += [games_by(game, player, count) for player in POOR_PLAYERS.values()]
        points = [estimate_of([one.luck for one in games]) for games in by_player]
        table.append([title_of(game), *map(str, points)])
        if game.for_money:
            money = [estimate_of([one.money_luck for one in games]) for games in by_player]
            table.append(["in money", *map(str, money)])
    return table


def calibration_cell(games: list[ForecastGame], fifth: int) -> str:
    """The mean chance in one fifth of the scale, and the share won with its error."""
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
        len(chances) ** 2 * fmean(chances) * (1 - fmean(chances)) for chances, _ in by_game
    )
    error = CONFIDENCE * math.sqrt(variance) / count
    return f"{100 * said:.0f}/{100 * won:.0f}±{100 * error:.0f}"


def calibration(games: list[ForecastGame]) -> list[str]:
    """A cell for each fifth, and then the Brier scores."""
    cells = [calibration_cell(games, fifth) for fifth in range(len(FIFTHS))]
    pairs = [(chance, game.won) for game in games for chance in game.chances]
    constant = fmean(won for _, won in pairs)
    brier = fmean((chance - won) ** 2 for chance, won in pairs)
    return [*cells, f"{brier:.3f}, {constant * (1 - constant):.3f}"]


def chance(bench: Bench) -> Table:
    table = [["Said/won", "Begun by", *FIFTHS, "Brier, and a constant's"]]
    deals = range(FIRST_DEAL, FIRST_DEAL + bench.deals // POOR_GAME_SHARE)
    for game in RULE_SETS:
        rescued = for_each_deal(functools.partial(rescued_game, game), deals)
        table.append([title_of(game), "hints", *calibration(games_by(game, advised, bench.deals))])
        table.append(["", "poor play", *calibration(rescued)])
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
