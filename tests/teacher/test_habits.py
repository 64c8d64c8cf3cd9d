"""Each slip of poor players is read back from its words, and checked against its own move."""

import functools
import random
import re

import pytest

from bench.players import hasty, impatient, play_on, sloppy
from helpers import NAMED, TEACHERS, analysis_of, forecaster_for, with_unseen_shuffled
from solviitaire.base.cards import SUIT_WORDS, card_label, card_speller, count_face_down
from solviitaire.base.deals import LAYOUT_DEAL
from solviitaire.base.tasks import run_to_end
from solviitaire.ed.reports import foundation_counts
from solviitaire.games.patience import Patience
from solviitaire.games.spider import Spider
from solviitaire.games.table import DRAW
from solviitaire.play.history import Play
from solviitaire.review.analysis import account_of
from solviitaire.review.tutor import objection_to
from solviitaire.teacher.advisor import Advisor
from solviitaire.teacher.mask import fair_part, masked

CARD = r"((?:10|[2-9AJQK])[CDHS])"
PLACE = r"(pile \d|the stock|the waste|the foundation)"


class Scene:
    """The real cards before a slip's move, and at the ends of both lines."""

    def __init__(self, play, slip):
        self.game, self.move = play.game, play.moves[slip.at]
        self.start, self.line = play.positions[slip.at], list(slip.better.moves)
        self.better = self.game.play_through(self.start, self.line)
        played = [move for move in slip.played.moves if self.game.name != "spider" or move != DRAW]
        self.played = self.game.after(self.start, played)
        if self.move != DRAW:
            self.card = self.start.piles[self.move.source][-self.move.size]
            self.target = self.game.places[self.move.target].title

    def pile(self, title, position=None):
        places = [index for index, place in enumerate(self.game.places) if place.title == title]
        return [card for place in places for card in (position or self.start).piles[place]]

    def names(self, title, position=None):
        return [card_label(abs(card)) for card in self.pile(title, position)]

    def moves(self, name, source=None):
        title = self.game.places[self.move.source].title
        return card_label(self.card) == name and source in (None, title)

    def steps(self):
        """Each card that the better line moves, with its move."""
        for count, move in enumerate(self.line):
            if move != DRAW:
                before = self.game.after(self.start, self.line[:count])
                yield card_label(before.piles[move.source][-move.size]), move

    def line_moves(self, name, source):
        return name in self.names(source) and name in dict(self.steps())

    def first_to_target(self):
        return next(name for name, move in self.steps() if move.target == self.move.target)

    def only_better(self, holds):
        return holds(self.better) and not holds(self.played)

    def turns(self, title):
        hidden = count_face_down(self.pile(title))
        return self.only_better(lambda end: count_face_down(self.pile(title, end)) < hidden)

    def finishes(self, suit):
        def count(position):
            return foundation_counts(self.game, position)[suit[0].upper()]

        return suit in SUIT_WORDS and self.only_better(lambda end: count(end) > count(self.start))

    def joins(self, name, source, below, title):
        names = self.names(title, self.better)
        return name in self.names(source) and (below, name) in zip(names, names[1:])

    def hides(self, name):
        def comes_up(position):
            for _ in range(30):
                if self.names("the waste", position)[-1:] == [name]:
                    return True
                position = self.game.play_through(position, [DRAW]) or position
            return False

        return comes_up(self.start) and not comes_up(self.game.apply(self.start, self.move))

    def length(self):
        return len(re.sub("d+", "d", "".join("dm"[move != DRAW] for move in self.line)))


# Each part of a reason, and what must then hold. Together they must make up all of it.
PARTS = {
    "You (?:deal|draw on)": lambda scene: scene.move == DRAW,
    f"(?:You move )?{CARD} from {PLACE}": Scene.moves,
    f" covers {CARD} in {PLACE}": lambda scene, under, title: (
        scene.target == title and scene.line_moves(under, title)
    ),
    f" takes the place that {CARD} in {PLACE} needs": lambda scene, other, title: (
        other in scene.names(title) and scene.first_to_target() == other
    ),
    f" stops the draws from bringing up {CARD}": Scene.hides,
    ", though a single move": lambda scene: scene.length() == 1,
    r", though a line of (\d+) moves": lambda scene, count: scene.length() == int(count),
    f" turns (?:a|the last) card in {PLACE}": Scene.turns,
    r" finishes the (\w+)": Scene.finishes,
    f" empties {PLACE}": lambda scene, title: scene.only_better(
        lambda end: not scene.pile(title, end)
    ),
    f" puts {CARD} from {PLACE} on {CARD} in {PLACE}": Scene.joins,
    f" gets {CARD} home": lambda scene, card: scene.only_better(
        lambda end: card in scene.names("the foundation", end)
    ),
    " wins the game": lambda scene: scene.only_better(scene.game.won),
    ", and no way on is left": lambda scene: not scene.game.won(scene.played),
    f"{CARD} takes a place in {PLACE} too soon: the stock's (\\d+) unseen cards? [a-z ]+": (
        lambda scene, card, title, count: (
            scene.moves(card, "the waste")
            and scene.target == title
            and (scene.start.passes, len(scene.pile("the stock"))) == (0, int(count))
        )
    ),
    f"{CARD} uses up a place in {PLACE}, and is not needed to turn a card": (
        lambda scene, card, title: (
            scene.moves(card)
            and scene.target == title
            and card not in scene.names(title, scene.better)
        )
    ),
}


def check(play, slip):
    scene, words = Scene(play, slip), slip.reason.translate(card_speller())
    assert scene.better
    assert scene.line[0] != scene.move or scene.move == DRAW
    assert fair_part(play.game, masked(play.game, scene.start), scene.line) == slip.better.moves
    rest = words
    while rest != ".":
        found = [(re.match(pattern, rest), holds) for pattern, holds in PARTS.items()]
        match, holds = next((one for one in found if one[0]), (None, None))
        assert match, f"no test knows what this claims: {rest!r} in {words!r}"
        assert holds(scene, *match.groups()), (
            f"{match[0]!r} is false of move {slip.at + 1}: {words}"
        )
        rest = rest[match.end() :]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "deals"),
    [
        (Patience({}), 2),
        (Patience({"draw": 3}), 2),
        (Patience({"draw": 3, "scoring": "vegas"}), 2),
        (Spider({"suits": 2}), 1),
        (Spider({"suits": 4}), 1),
    ],
    ids=["draw 1", "draw 3", "vegas", "2 suits", "4 suits"],
)
def test_each_sentence_is_true_of_the_move_in_its_heading(game, deals):
    slips = 0
    for deal in range(1, deals + 1):
        for player in (hasty, impatient, sloppy):
            play = Play(game, deal)
            play_on(play, player, 25 if game.name == "spider" else 45)
            account = analysis_of(play)
            for slip in account.slips:
                check(play, slip)
                assert slip.better.chance - slip.played.chance > slip.cost / 2
                assert not slip.habit or account.habits[slip.habit.name].missed
            slips += len(account.slips)
    assert slips


@functools.cache
def slips_of(name):
    play = NAMED[name].play()
    slips = analysis_of(play).slips
    for slip in slips:
        check(play, slip)
    return {slip.at + 1: slip for slip in slips}


def test_a_slip_sits_at_the_last_move_that_had_a_short_answer():
    slip = slips_of("late")[217]
    assert (slip.habit.name, len(slip.better.moves)) == ("suit", 2)
    assert slip.reason.endswith("finishes the spades.")


def test_the_move_that_ended_the_game_is_not_put_down_to_luck():
    assert slips_of("last-move")[62].habit.name == "dig"


def test_a_move_on_the_tableau_is_not_blamed_without_a_cause():
    assert 47 not in slips_of("stock")  # the advice only turns the same two cards the other way


@pytest.mark.parametrize(
    ("deal", "words"),
    [(8500, "takes the place that KS in the stock needs"), (8102, "from bringing up 8S")],
)
def test_a_card_taken_from_the_waste_is_blamed_for_the_one_that_it_shuts_out(deal, words):
    play = Play(Patience({"draw": 3}), deal)
    play_on(play, hasty)
    slip = analysis_of(play).worst_slips[0]
    assert words in slip.reason.translate(card_speller())
    check(play, slip)


def test_the_tutor_names_the_lost_empty_pile_and_charges_what_the_review_will():
    play = NAMED["space"].play()
    play.enter("30")
    game, index = play.game, play.index - 1
    judges = forecaster_for(game), Advisor(game, TEACHERS[game.name])
    told = run_to_end(objection_to(*judges, play, index, tuple(play.moves[index:])))
    assert told.reason.endswith("empties pile 0.")
    assert told[:2] == analysis_of(play).slips[-1][:2]
    play.make(DRAW)
    later = analysis_of(play).slips[-1]
    assert (later.at, later.reason) == (told.at, told.reason)
    assert later.cost == pytest.approx(told.cost, rel=0.1)


@pytest.mark.parametrize("game", [Patience({"draw": 3}), Spider({})], ids=lambda game: game.name)
def test_habits_never_peek(game):
    play = Play(game, 4)
    play_on(play, hasty, 12)
    for index in range(0, play.index, 3):
        position = play.positions[index]
        other = Play(game, LAYOUT_DEAL, with_unseen_shuffled(game, position, random.Random(index)))
        same = Play(game, LAYOUT_DEAL, position)
        for one in (other, same):
            one.append(play.moves[index])
        assert analysis_of(other).habits == analysis_of(same).habits


def test_moves_that_a_hint_gave_do_not_count():
    play = Play(Spider({}), 5)
    play.make(DRAW)
    job = account_of(forecaster_for(play.game), play.positions, play.moves, hinted={0})
    assert (analysis_of(play).habits["turn"], run_to_end(job).habits["turn"]) == ((1, 1), (0, 0))
