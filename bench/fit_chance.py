"""Fits the chance, so that luck averages nothing for good players and poor ones alike.

A line's target is the chance of the advice's line once the new card has shown, plus a fading share
of the luck that came later. This is TD(λ). The targets move with the weights, so both are renewed
in turn from the same notes.
"""

from __future__ import annotations

import functools
import math
from collections.abc import Callable, Iterator
from operator import attrgetter, mul
from typing import NamedTuple

from bench.fit_marks import MARKED_DEALS, PATIENCE_OFFERS, patience_under
from bench.players import (
    Player,
    advised,
    for_each_deal,
    hasty,
    impatient,
    sloppy,
    stretches_played,
    uneven,
)
from bench.tune_patience import aligned_table, solved
from solviitaire.base.tasks import run_to_end
from solviitaire.games.game import Game
from solviitaire.games.patience import Patience
from solviitaire.games.spider import Spider
from solviitaire.games.table import Position
from solviitaire.solvers.patience.masks import DECK_SIZE
from solviitaire.teacher.mask import shows_unseen
from solviitaire.teacher.odds import Features, share_of
from solviitaire.teacher.patience.appraisal import chance_features
from solviitaire.teacher.plans import Plan
from solviitaire.teacher.spider.appraisal import spider_chance_features
from solviitaire.teacher.spider.weights import SUIT_COUNTS

FIRST_FIT_DEAL = 4_000_001  # clear of the benchmark's deals, and of the tuners'
MIXED_PLAYERS = (sloppy, hasty, impatient, uneven)  # they take the deals in turn
# How many games they play, by the draw and the redeals. Draw 3 shows the fewest new cards.
PATIENCE_GAMES = {(1, None): 600, (3, None): 1000, (1, 0): 600, (3, 2): 600}
RARE_RULES_GAMES = 120  # under each of the other limits
SPIDER_GAMES = 400  # for each number of suits
FADING = 0.85  # λ: how much less the luck of each later card counts
ROUNDS = 50
RIDGE = 0.3  # holds back the weights that the games say little about


class OpenLine(NamedTuple):
    """A line that shows a new card, as the fitted tables see it."""

    column: str
    features: Features


class LastLine(NamedTuple):
    """A line that ends the game."""

    won: bool
    share_home: float


class Note(NamedTuple):
    """One new card: the line that was played to it, and the advice's once it had shown."""

    played: OpenLine
    advised: OpenLine | LastLine


Weights = dict[str, list[float]]  # for each column of a table
Sample = tuple[list[float], float]  # the features, and their target
Result = Callable[[LastLine], float]


def open_line(game: Game, seen: Position, moves: Plan) -> OpenLine:
    if isinstance(game, Patience):
        return OpenLine(*run_to_end(chance_features(game, seen, moves)))
    features = run_to_end(spider_chance_features(game, seen, moves))
    return OpenLine(f"suits{game.rules['suits']}", features)


def noted_game(game: Game, players: tuple[Player, ...], deal: int) -> list[Note]:
    """The new cards of a game. The players take the deals in turn."""
    line_at = functools.cache(functools.partial(open_line, game))  # most are asked for twice
    stretches = stretches_played(game, players[deal % len(players)], deal)
    notes = []
    for before, after in zip(stretches, stretches[1:]):
        played = line_at(before.seen, before.played)
        end = game.after(after.seen, after.advised)
        if shows_unseen(end):
            notes.append(Note(played, line_at(after.seen, after.advised)))
        else:
            home = game.cards_home(end) if isinstance(game, Patience) else 0
            notes.append(Note(played, LastLine(game.won(end), home / DECK_SIZE)))
    return notes


def advised_games(game: Game) -> list[list[Note]]:
    return for_each_deal(functools.partial(noted_game, game, (advised,)), MARKED_DEALS)


def mixed_games(game: Game, count: int) -> list[list[Note]]:
    deals = range(FIRST_FIT_DEAL, FIRST_FIT_DEAL + count)
    return for_each_deal(functools.partial(noted_game, game, MIXED_PLAYERS), deals)


def said(weights: list[float], features: list[float]) -> float:
    return share_of(math.fsum(map(mul, weights, features)))


def targets(notes: list[Note], weights: Weights, result: Result) -> Iterator[tuple[str, Sample]]:
    """A sample for each line that was played in a game, the last first, with its column."""

    def value(line: OpenLine | LastLine) -> float:
        if isinstance(line, LastLine):
            return result(line)
        return said(weights[line.column], list(line.features.values()))

    luck = 0.0  # of this card, and fading, of the later ones
    for played, advice in reversed(notes):
        chosen = value(played)
        luck = value(advice) - chosen + FADING * luck
        yield played.column, (list(played.features.values()), chosen + luck)


def newton_step(weights: list[float], samples: list[Sample]) -> list[float]:
    """The weights of a logistic regression, after one step of Newton's method."""
    size = len(weights)
    # Each equation ends with its right-hand side.
    equations = [[0.0] * size + [-RIDGE * weight] for weight in weights]
    for index in range(size):
        equations[index][index] = RIDGE
    for features, target in samples:
        share = said(weights, features)
        terms = [share * (1 - share) * value for value in features] + [target - share]
        for equation, value in zip(equations, features):
            if value:
                for index, term in enumerate(terms):
                    equation[index] += value * term
    return [weight + step for weight, step in zip(weights, solved(equations))]


def fitted_table(games: list[list[Note]], result: Result) -> str:
    """A table of weights as `fitted_share` reads it, which foretells the games' `result`."""
    names = list(games[0][0].played.features)
    columns = sorted({note.played.column for notes in games for note in notes})
    weights = {column: [0.0] * len(names) for column in columns}
    for _ in range(ROUNDS):
        samples: dict[str, list[Sample]] = {column: [] for column in columns}
        for notes in games:
            for column, sample in targets(notes, weights, result):
                samples[column].append(sample)
        weights = {column: newton_step(weights[column], samples[column]) for column in columns}
    cells = [[column, *(f"{weight:.4f}" for weight in weights[column])] for column in columns]
    return aligned_table([list(row) for row in zip(["feature", *names], *cells)])


def patience_chance_tables() -> tuple[str, str]:
    """The tables for the chance of a win, and for the share of the cards that get home."""
    games = []
    for rules in PATIENCE_OFFERS:
        game = patience_under(*rules, scoring="vegas")  # so that a lost game sends home all it can
        games += advised_games(game)
        games += mixed_games(game, PATIENCE_GAMES.get(rules, RARE_RULES_GAMES))
    return fitted_table(games, attrgetter("won")), fitted_table(games, attrgetter("share_home"))


def spider_chance_table() -> str:
    games = []
    for suits in SUIT_COUNTS:
        game = Spider({"suits": suits})
        games += advised_games(game) + mixed_games(game, SPIDER_GAMES)
    return fitted_table(games, attrgetter("won"))
