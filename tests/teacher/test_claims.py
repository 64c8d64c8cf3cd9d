"""Each thing that the teacher says is read back from its words, and checked against the cards."""

import functools
import random
import re

import pytest

from bench.players import advised
from helpers import TEACHERS
from solviitaire.base.cards import (
    RANK_LABELS,
    SUIT_WORDS,
    card_label,
    card_speller,
    count_face_down,
)
from solviitaire.base.tasks import run_to_end
from solviitaire.games.freecell import FreeCell
from solviitaire.games.patience import Patience
from solviitaire.games.spider import Spider
from solviitaire.games.table import DRAW, uncovers
from solviitaire.play.advisor import Advisor
from solviitaire.play.history import Play
from solviitaire.teacher.mask import masked, shows_unseen
from solviitaire.teacher.why import why_better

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

    def starts(self, title, card):
        return self.names(title)[:1] == [card]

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

    def last_moves(self, card, title):
        before = functools.reduce(self.game.apply, self.moves[:-1], self.start)
        return Line(self.game, before, self.moves[-1:]).first_moves(card, title)

    def finishes(self, suit):
        before, after = map(self.game.foundation_counts, (self.start, self.end))
        return after[suit[0].upper()] > before[suit[0].upper()]

    def can_draw(self, card):
        position = self.end
        for _ in range(60):
            if self.names("the waste", position)[-1:] == [card]:
                return True
            position = self.game.play_through(position, [DRAW]) or position
        return False

    @property
    def redeals(self):
        return str(self.game.stock_left(self.end)[1])


def in_order(card, below):
    return RANK_LABELS.index(card[:-1]) + 1 == RANK_LABELS.index(below[:-1])


# Each claim's words, and what must then hold of the line that it is about.
CLAIMS = {
    f"(?:puts?|left|leaves) {CARD} on {CARD} in {PLACE}": Line.lies_on,
    f"(?:puts?|left|leaves|kept) {CARD} in {PLACE}": Line.has,
    f"(?:sent|plays) {CARD} to {PLACE}": Line.has,
    f"(?:moved|moves) {CARD} to {PLACE}": Line.first_moves,
    f"left {CARD} on other cards in {PLACE}": lambda line, card, to: card in line.names(to)[1:],
    f"moves {CARD} to the foot of {PLACE}": lambda line, card, to: line.starts(to, card),
    f"filled the empty {PLACE} with {CARD}": lambda line, title, card: (
        title in line.empty(line.start) and line.starts(title, card)
    ),
    f"filled the only empty pile with {CARD}": lambda line, card: (
        [line.starts(title, card) for title in line.empty(line.start)] == [True]
    ),
    f"emptied {PLACE} but filled it with {CARD}": Line.starts,
    "ends with it open|empties that pile": lambda line: bool(line.empty()),
    "(?:dealt|used the stock) while a card could still be turned": lambda line: (
        line.draws_new and line.moves[0] == DRAW
    ),
    "went on to (?:deal|the stock) while a card could still be turned": lambda line: (
        line.draws_new and line.moves[0] != DRAW
    ),
    f"turn(?:s|ed) (?:a card|one) in {PLACE}(?:, which ha[sd] (?:only )?(\\d+))?": Line.turns,
    f"digs into {PLACE}, which has (\\d+)": Line.turns,
    f"by moving {CARD} to {PLACE}": Line.last_moves,
    r"left a whole suit of (\w+) on the table": lambda line, suit: not line.finishes(suit),
    "gathers it from king to ace": lambda line: any(map(line.finishes, SUIT_WORDS)),
    r"leaving (\d+) redeal|keeps (\d+)\b": lambda line, *counts: line.redeals in counts,
    f"drawing no longer brings up {CARD}": lambda line, card: not line.can_draw(card),
    f"keeps {CARD} in reach": Line.can_draw,
    f"keeps {CARD} in play": lambda line, card: not line.has(card, "the foundation"),
    f"gives that place to {CARD}": lambda line, card: any(
        line.has(card, title) for title in line.pile_titles
    ),
    f"leaves {CARD} free|uncovers {CARD}": lambda line, *cards: any(map(line.on_top, cards)),
    f"leaves {CARD} in the stock until": lambda line, card: (
        line.has(card, "the stock") or line.has(card, "the waste")
    ),
    f"{CARD} on {CARD} in pile \\d, where the two move as one": lambda line, card, below: (
        in_order(card, below) and card[-1] == below[-1]
    ),
    f"{CARD} on {CARD} in pile \\d, out of order": lambda line, *cards: not in_order(*cards),
    r"opted to \w+|^(?:draw|deal)s": lambda line: line.moves[0] == DRAW,
    "goes on to win|wins the game": lambda line: line.game.won(line.end),
    # Goals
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
    found = [(re.search(pattern, words), holds) for pattern, holds in CLAIMS.items()]
    claims = [(match, holds) for match, holds in found if match]
    assert claims, f"no test knows what this claims: {words}"
    for match, holds in claims:
        # A card that waits for its turn may be in the waste by the line's end.
        if "in the stock until" not in words or "until" in match[0]:
            assert holds(line, *match.groups()), f"{match[0]!r} is false in {words!r}"


def spelt(text):
    return text.translate(card_speller())


def random_line(game, seen, chance):
    """Random moves as far as a new card, or None if they reach none."""
    moves = []
    while len(moves) < 30 and not shows_unseen(seen) and game.legal_moves(seen):
        moves.append(chance.choice(game.legal_moves(seen)))
        seen = game.apply(seen, moves[-1])
    return tuple(moves) if shows_unseen(seen) else None


@pytest.mark.slow
@pytest.mark.parametrize(
    "game",
    [
        Patience({}),
        Patience({"draw": 3}),
        Patience({"draw": 3, "scoring": "vegas"}),
        Spider({"suits": 2}),
        Spider({"suits": 4}),
    ],
    ids=lambda game: game.describe_rules(),
)
def test_every_reason_for_a_better_line_is_true(game):
    play, chance, teacher = Play(game, 1), random.Random(0), TEACHERS[game.name]
    while not play.won:
        seen = masked(game, play.position)
        better = advised(game, seen, chance)
        if not better:
            break
        for worse in {random_line(game, seen, chance) for _ in range(6)} - {None, better}:
            you, advice = map(spelt, why_better(game, teacher.contrasts, seen, worse, better))
            check(Line(game, play.position, worse), you)
            named = re.search(CARD, you)
            if named:
                advice = re.sub(r"^(puts|leaves|plays|moves|keeps) it", rf"\1 {named[0]}", advice)
            check(Line(game, play.position, better), advice)
        for move in better:
            play.append(move)
    assert play.index > 20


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
