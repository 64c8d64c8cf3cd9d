"""The chance that the advice wins a game of Patience, from the end of any line of real moves."""

from __future__ import annotations

import functools
import random

from solviitaire.base.tasks import Job
from solviitaire.games.game import Game
from solviitaire.games.patience import VEGAS_CARD_PRIZE, VEGAS_STAKE, Patience
from solviitaire.games.table import DRAW, Position
from solviitaire.solvers.patience.masks import BITS, DECK, DECK_SIZE, count_cards, each_bit
from solviitaire.teacher.odds import Features, fitted_share, log_odds
from solviitaire.teacher.patience.features import PLENTY_OF_REDEALS
from solviitaire.teacher.patience.fitted import PATIENCE_CHANCE, PATIENCE_SHARE_HOME
from solviitaire.teacher.patience.lines import in_slices
from solviitaire.teacher.patience.seen import LineEnd, SeenTable, read_table, unseen_cards
from solviitaire.teacher.patience.value import best_worth, careful_worth, score_of, worth_of
from solviitaire.teacher.plans import Plan
from solviitaire.teacher.prospect import CERTAIN, Prospect

AMPLE_REDEALS = {1: 4, 3: 6}  # by the draw
STOCKS_TRIED = 12


def as_planned(game: Patience, position: Position) -> Patience:
    """The rules that the teacher plans by. While redeals are plenty, thrift would be a waste."""
    _, redeals = game.stock_left(position)
    if redeals is not None and redeals >= AMPLE_REDEALS[game.fan]:
        return Patience({**game.rules, "redeals": "unlimited"})
    return game


def line_of(game: Patience, seen: Position, moves: Plan) -> tuple[SeenTable, LineEnd]:
    """Moves whose last shows an unseen card, as the end of a line in the teacher's own terms."""
    before = game.after(seen, moves[:-1])
    table, root = read_table(as_planned(game, before), before)
    node, last = table.tidied(root), moves[-1]
    if last == DRAW:
        return table, LineEnd(node, base=0)
    base = BITS[before.piles[last.source][-last.size]]
    bases = node.bases & ~base
    if last.target in game.foundations:
        return table, LineEnd(node.then(node.home | base, node.talon, node.up & ~base, bases), base)
    return table, LineEnd(node.then(node.home, node.talon, node.up, bases), base)


@functools.cache
def trial_decks() -> list[list[int]]:
    """Fixed shuffles of the deck. Every line is tried on the same ones, so that lines compare."""
    chance = random.Random(0)
    return [sorted(each_bit(DECK), key=lambda _: chance.random()) for _ in range(STOCKS_TRIED)]


def first_pass_worth(table: SeenTable, end: LineEnd) -> Job[int]:
    """A line's mean worth over some of the ways in which the rest of the stock may lie."""
    unseen = unseen_cards(end.node)
    total = 0
    for deck in trial_decks():
        rest = [card for card in deck if card & unseen][: table.stock.unseen]
        after, node = table.after_draw(end.node, rest)
        if end.base:
            yield
            total += worth_of(score_of(after, LineEnd(node, end.base)))
        else:
            total += yield from best_worth(after, after.tidied(node, fetch=True))
    return total // STOCKS_TRIED


def plain_worth(table: SeenTable, end: LineEnd) -> Job[int]:
    """The worth of a line, without a look at the card that it shows."""
    if table.in_free_pass:
        return (yield from first_pass_worth(table, end))
    return worth_of(score_of(table, end))


def stage_of(table: SeenTable, end: LineEnd) -> str:
    """Which pass through the stock this is. The chance is fitted apart for each kind."""
    if not table.stock.limited:
        return "first" if table.in_free_pass else "later"
    return "limited" if end.node.redeals else "last"


def chance_features(game: Patience, seen: Position, moves: Plan) -> Job[tuple[str, Features]]:
    """Which column of the fitted tables serves the end of these moves, and what it is given."""
    table, end = line_of(game, seen, moves)
    limited = table.stock.limited
    if table.in_free_pass:
        worth = yield from in_slices(first_pass_worth(table, end))
    else:
        worth = yield from in_slices(careful_worth(table, end, score_of(table, end)))
    odds = log_odds(worth / CERTAIN)
    return f"{stage_of(table, end)}{game.fan}", {
        "constant": 1,
        "odds": odds,
        "odds_above_even": max(0, odds),
        "face_down": table.face_down,
        "unseen_stock": table.stock.unseen,
        "at_home": count_cards(end.node.home),
        "redeals": min(end.node.redeals, PLENTY_OF_REDEALS) if limited else 0,
    }


def appraise_patience(game: Game, seen: Position, moves: Plan) -> Job[Prospect]:
    """The prospect just before the unseen card that the last of these moves shows."""
    assert isinstance(game, Patience)
    column, features = yield from chance_features(game, seen, moves)
    chance = fitted_share(PATIENCE_CHANCE, column, features)
    if not game.for_money:
        return Prospect(round(CERTAIN * chance))
    # A win gets every card home, so the mean share of them is never below the chance.
    share_home = max(chance, fitted_share(PATIENCE_SHARE_HOME, column, features))
    cards = max(DECK_SIZE * share_home, features["at_home"])
    return Prospect(round(CERTAIN * chance), VEGAS_CARD_PRIZE * cards - VEGAS_STAKE)
