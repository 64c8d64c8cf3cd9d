"""Each goal that a hint gives is read back from its words, and checked against the cards."""

import functools
import re

import pytest

from helpers import TEACHERS
from solviitaire.base.cards import (
    RANK_LABELS,
    card_label,
    card_speller,
    count_face_down,
)
from solviitaire.base.tasks import run_to_end
from solviitaire.ed.reports import foundation_counts
from solviitaire.games.freecell import FreeCell
from solviitaire.games.patience import Patience
from solviitaire.games.spider import Spider
from solviitaire.games.table import DRAW, uncovers
from solviitaire.play.history import Play
from solviitaire.teacher.advisor import Advisor
from solviitaire.teacher.mask import masked, shows_unseen

CARD = r"((?:10|[2-9AJQK])[CDHS])"
PLACE = r"(pile \d|cell \w|the stock|the waste|the foundation)"


class Line:
    """Moves from a real position. If the last draws new cards, the end is just before it."""

    def __init__(self, game, start, moves):
        self.game, self.start, self.moves = game, start, moves
        seen_end = functools.reduce(game.apply, moves, masked(game, start))
        self.draws_new = moves[-1] == DRAW and shows_unseen(seen_end)
        self.end = functools.reduce(game.apply, moves[:-1] if self.draws_new else moves, start)

    def places(self, title):
        return [index for index, place in enumerate(self.game.places) if place.title == title]

    def names(self, title, position=None):
        piles = (position or self.end).piles
        return [card_label(abs(card)) for place in self.places(title) for card in piles[place]]

    def has(self, card, title):
        return card in self.names(title)

    def lies_on(self, card, below, title=None):
        titles = [title] if title else self.pile_titles
        return any((below, card) in zip(self.names(one), self.names(one)[1:]) for one in titles)

    @property
    def pile_titles(self):
        return [self.game.places[place].title for place in self.game.tableau]

    def empty(self, position=None):
        return [title for title in self.pile_titles if not self.names(title, position)]

    def on_top(self, card):
        return any(self.names(title)[-1:] == [card] for title in self.pile_titles)

    def hidden(self, title, position):
        return count_face_down(position.piles[self.places(title)[0]])

    def turns(self, title, had=None):
        before = self.hidden(title, self.start)
        return self.hidden(title, self.end) == before - 1 and had in (None, str(before))

    def first_moves(self, card, title):
        move = self.moves[0]
        moved = card_label(self.start.piles[move.source][-move.size])
        return (moved, self.game.places[move.target].title) == (card, title)

    def finishes(self, suit):
        before, after = (foundation_counts(self.game, one) for one in (self.start, self.end))
        return after[suit[0].upper()] > before[suit[0].upper()]


def in_order(card, below):
    return RANK_LABELS.index(card[:-1]) + 1 == RANK_LABELS.index(below[:-1])


# Each claim's words, and what must then hold of the line that it is about.
CLAIMS = {
    f"leaves {CARD} on {CARD} in {PLACE}": Line.lies_on,
    f"leaves {CARD} in {PLACE}": Line.has,
    f"turns a card in {PLACE}": Line.turns,
    f"uncovers {CARD}": Line.on_top,
    "wins the game": lambda line: line.game.won(line.end),
    r"finishes the (\w+)": Line.finishes,
    f"turns the last card in {PLACE}": lambda line, title: line.turns(title, "1"),
    f"empties {PLACE}": lambda line, to: line.names(to, line.start) and not line.names(to),
    f"gets {CARD} home|foundation up to {CARD}": lambda line, *cards: any(
        line.has(card, "the foundation") for card in cards
    ),
    f"brings {CARD} into play": lambda line, card: any(
        line.has(card, title) for title in line.pile_titles
    ),
    f"joins {CARD} to {CARD}": Line.lies_on,
    f"puts {CARD} in order on {CARD}": lambda line, *two: in_order(*two) and line.lies_on(*two),
    "an ace is of no use": lambda line: any(
        line.first_moves(f"A{suit}", "the foundation") for suit in "CDHS"
    ),
    "no card will need to lie on it": lambda line: line.game.safe_move(line.start) == line.moves[0],
    "fills the empty piles": lambda line: line.empty(line.start) and not line.empty(),
    r"and then (?:draw|deal)s|see the whole stock": lambda line: line.draws_new,
    "no card can move": lambda line: all(
        move.source in line.game.foundations for move in line.game.card_moves(line.start)
    ),
    "no move here turns a card": lambda line: not can_turn(line),
    "the card that could turn is better left": lambda line: can_turn(line),
}


def can_turn(line):
    return any(uncovers(line.start, move) for move in line.game.card_moves(line.start))


def check(line, words):
    if not words:  # "it can go home" would only say the move again
        (move,) = line.moves
        assert move.target in line.game.foundations
        return
    found = [(re.search(pattern, words), holds) for pattern, holds in CLAIMS.items()]
    claims = [(match, holds) for match, holds in found if match]
    assert claims, f"no test knows what this claims: {words}"
    for match, holds in claims:
        assert holds(line, *match.groups()), f"{match[0]!r} is false in {words!r}"


def spelt(text):
    return text.translate(card_speller())


@pytest.mark.slow
@pytest.mark.parametrize(
    "game",
    [Patience({"draw": 3}), Patience({"scoring": "vegas"}), Spider({"suits": 2}), FreeCell({})],
    ids=lambda game: f"{game.name} {game.describe_rules()}",
)
def test_a_plans_goal_is_kept_to_its_end_and_comes_true(game):
    play, advisor = Play(game, 1), Advisor(game, TEACHERS[game.name])
    while not play.won:
        plan = run_to_end(advisor.advise(play, play.index))
        if not plan:
            break
        check(Line(game, play.position, plan.moves), spelt(plan.reason))
        for step, move in enumerate(plan.moves):
            advice = run_to_end(advisor.advise(play, play.index))
            assert (advice.reason, advice.moves) == (plan.reason, plan.moves[step:])
            play.make(move)
    assert play.index > 20
