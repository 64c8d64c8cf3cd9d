"""Each sentence of a review is read back from its words, and checked against the real cards."""

import random
import re

import pytest

from bench.players import hasty, play_on
from helpers import (
    NAMED,
    analysis_of,
    forecaster_for,
    judge_of,
    played,
    staged,
    with_unseen_shuffled,
)
from review.poor_games import EACH_RULE_SET, dealt_too_soon, reviewed, shared_analysis
from solviitaire.base.cards import (
    SUIT_WORDS,
    card_label,
    card_speller,
    count_face_down,
    is_red,
    rank_of,
    suit_of,
)
from solviitaire.base.deals import LAYOUT_DEAL
from solviitaire.base.tasks import run_to_end
from solviitaire.ed.reports import foundation_counts
from solviitaire.games.patience import WASTE, Patience
from solviitaire.games.spider import Spider
from solviitaire.games.table import DRAW, Move
from solviitaire.play.history import Play
from solviitaire.review.moves import stretches_of
from solviitaire.teacher.blame import blocking_words
from solviitaire.teacher.mask import UNSEEN, fair_part, masked, shows_unseen
from solviitaire.teacher.patience.reasons import passing_words
from solviitaire.teacher.tracing import TracedLine

CARD = r"((?:10|[2-9AJQK])[CDHS])"
PLACE = r"(pile \d|the stock|the waste|the foundation)"
CARDS = {
    card_label(16 * suit + rank): 16 * suit + rank for suit in range(4) for rank in range(1, 14)
}


def names(cards):
    return [card_label(abs(card)) for card in cards]


def fits_on(name, below):
    card, below = CARDS[name], CARDS[below]
    return rank_of(below) == rank_of(card) + 1 and is_red(below) != is_red(card)


class Scene:
    """The real cards before a move."""

    def __init__(self, play, at):
        self.game, self.move, self.at = play.game, play.moves[at], at
        self.start, self.after = play.positions[at : at + 2]
        if self.move != DRAW:
            self.card = card_label(self.start.piles[self.move.source][-self.move.size])
            self.source, self.target = (self.game.places[one].title for one in self.move[:2])

    def pile(self, title, position=None):
        places = [index for index, place in enumerate(self.game.places) if place.title == title]
        return [card for place in places for card in (position or self.start).piles[place]]

    def names(self, title, position=None):
        return names(self.pile(title, position))

    def unseen(self, position):
        pairs = zip(sum(position.piles, ()), sum(masked(self.game, position).piles, ()))
        return [-card for card, shown in pairs if shown == UNSEEN]

    def is_base(self, name, title, position):
        pile = self.pile(title, position)
        depth = count_face_down(pile)
        return depth and names(pile)[depth] == name


class SlipScene(Scene):
    """And at the ends of the better line, and of the best that can follow the slip."""

    def __init__(self, play, slip, sequel):
        super().__init__(play, slip.at)
        self.line, self.sequel = slip.better, (self.move, *sequel)
        self.better, self.played = (self.end_of(line) for line in (self.line, self.sequel))

    def end_of(self, line):
        is_dealt = line[-1] == DRAW and self.game.name == "spider"
        return self.game.after(self.start, line[:-1] if is_dealt else line)

    def moves(self, name, source=None):
        return self.card == name and source in (None, self.source)

    def steps(self):
        """Each card that the better line moves, with its move."""
        for count, move in enumerate(self.line):
            if move != DRAW:
                before = self.game.after(self.start, self.line[:count])
                yield card_label(before.piles[move.source][-move.size]), move

    def only_better(self, holds):
        return holds(self.better) and not holds(self.played)

    def turns(self, title):
        hidden = count_face_down(self.pile(title))
        return self.only_better(lambda end: count_face_down(self.pile(title, end)) < hidden)

    def finishes(self, suit):
        def count(position):
            return foundation_counts(self.game, position)[suit[0].upper()]

        return suit in SUIT_WORDS and self.only_better(lambda end: count(end) > count(self.start))

    def leaves(self, name, below, title):
        pile = self.names(title, self.better)
        return name in pile and (not below or (below, name) in zip(pile, pile[1:]))

    def hides(self, taken, name):
        def comes_up(position):
            last_pass = position.passes + 1
            while position and position.passes <= last_pass:
                if self.names("the waste", position)[-1:] == [name]:
                    return True
                position = self.game.play_through(position, [DRAW])
            return False

        return self.moves(taken, "the waste") and comes_up(self.start) and not comes_up(self.after)

    def is_where(self, name, where):
        """For "in pile 3", "in the stock" and "still unseen"."""
        if "unseen" in where:
            return name in names(self.unseen(self.start))
        return name in self.names(where.removeprefix(" in "))

    def shuts_out(self, name, where):
        """The card would fit where the slip has gone."""
        top = self.names(self.target)[-1:]
        if top:
            fits = rank_of(CARDS[top[0]]) == rank_of(CARDS[name]) + 1
            fits = fits and (self.game.name == "spider" or fits_on(name, top[0]))
        else:
            fits = self.game.name == "spider" or name[0] == "K"
        return fits and self.is_where(name, where)

    def length(self):
        return len(re.sub("d+", "d", "".join("dm"[move != DRAW] for move in self.line)))


WHERE = r"( in pile \d| in the stock| in the waste| in the foundation|, still unseen,)"
# Each part of a reason, and what must then hold. Together they must make up all of it.
SLIP_PARTS = {
    f"You draw past {CARD}, which should be played first": lambda scene, top: (
        scene.move == DRAW and scene.names("the waste")[-1] == top and top in dict(scene.steps())
    ),
    f"You draw past {CARD}, which has a place": lambda scene, top: (
        scene.move == DRAW
        and scene.names("the waste")[-1] == top == scene.names("the waste", scene.better)[-1]
        and scene.game.moves_from(scene.start, WASTE)
    ),
    "You (?:deal|draw)": lambda scene: scene.move == DRAW,
    f"You move {CARD} to {PLACE}": lambda scene, card, title: (
        scene.moves(card) and scene.target == title
    ),
    f"Taking {CARD} stops the draws from bringing up {CARD}": SlipScene.hides,
    f"{CARD} goes home, though {CARD}{WHERE} (?:needs|may need) it as a place": (
        lambda scene, card, child, where: (
            scene.moves(card) and fits_on(child, card) and scene.is_where(child, where)
        )
    ),
    f"{CARD}(?: from {PLACE})?": SlipScene.moves,
    f" goes home on {CARD}, which should come back down first": lambda scene, under: (
        CARDS[under] == CARDS[scene.card] - 1 and under in dict(scene.steps())
    ),
    f" covers {CARD}(?:-{CARD})?, which should move first": (
        lambda scene, base, top: (
            (top or base) == scene.names(scene.target)[-1] and base in dict(scene.steps())
        )
    ),
    f" takes the (?:place|empty pile) that {CARD}{WHERE} (?:needs|may need)": SlipScene.shuts_out,
    f" uses up the empty {PLACE}": lambda scene, title: (
        scene.target == title and not scene.pile(title)
    ),
    f" leaves {CARD}, of its own suit": lambda scene, left: (
        CARDS[left] == CARDS[scene.card] + 1 and left in scene.names(scene.source, scene.after)
    ),
    f" ties down {CARD}, of another suit": lambda scene, under: (
        scene.names(scene.target)[-1] == under
        and suit_of(CARDS[under]) != suit_of(CARDS[scene.card])
    ),
    ", and the hints then find no way on": lambda scene: (
        not shows_unseen(scene.game.after(masked(scene.game, scene.start), scene.sequel))
        and not scene.game.won(scene.played)
    ),
    r"\. The better line": lambda scene: True,
    ", though a single move": lambda scene: scene.length() == 1,
    r", though a line of (\d+) moves": lambda scene, count: scene.length() == int(count),
    f" turns (?:a|the last) card in {PLACE}(?: first)?": SlipScene.turns,
    f" needs no such move to turn a card in {PLACE}": lambda scene, title: (
        scene.card not in dict(scene.steps())
        and count_face_down(scene.pile(title, scene.better)) < count_face_down(scene.pile(title))
    ),
    " sees more of the stock first": lambda scene: (
        scene.card not in dict(scene.steps())
        and len(scene.unseen(scene.better)) < len(scene.unseen(scene.start))
    ),
    r" finishes the (\w+)": SlipScene.finishes,
    f" empties {PLACE}": lambda scene, title: not scene.pile(title, scene.better),
    f" puts {CARD} from pile \\d on {CARD} in {PLACE}": SlipScene.leaves,
    f", though {CARD} is better(?: left)?(?: on {CARD})? in {PLACE}": SlipScene.leaves,
    f" (?:gets|builds the foundation up to) {CARD}(?: home)?": lambda scene, card: (
        card in scene.names("the foundation", scene.better)
    ),
    " wins the game": lambda scene: scene.only_better(scene.game.won),
    ", though the better line does as much without that": lambda scene: scene.line[0] != scene.move,
}


class LuckScene(Scene):
    def turned(self, name):
        return names(self.after.piles[self.move.source])[-1] == name

    def had_places(self, placed, unseen):
        """No move takes the card that turned, and so many of the others would have had one."""
        source, cards = self.move.source, self.unseen(self.start)

        def has_place(card):
            piles = list(self.after.piles)
            piles[source] = (*piles[source][:-1], card)
            moves = self.game.card_moves(self.after._replace(piles=tuple(piles)))
            return any(move.source == source for move in moves)

        counts = sum(map(has_place, cards)), len(cards)
        return not has_place(self.after.piles[source][-1]) and counts == (int(placed), int(unseen))

    def drew(self, name):
        return name in self.names("the waste", self.after)[len(self.pile("the waste")) :]

    def lacks(self, first, second, base, title):
        wanted = list(filter(None, (first, second)))
        unseen = names(self.unseen(self.after))
        is_wanted = all(fits_on(base, name) and name in unseen for name in wanted)
        return is_wanted and self.is_base(base, title, self.after)

    def dealt(self, count):
        movers = {move.source for move in self.game.card_moves(self.after)}
        return self.move == DRAW and 10 - len(movers) == int(count)

    def is_stuck(self, name, low, high, title):
        pile = self.names(title, self.after)
        sources = [self.game.places[move.source].title for move in self.game.card_moves(self.after)]
        return pile[-2:] == [high or low, name] and low in pile and title not in sources


LUCK_PARTS = {
    r"Move (\d+)": lambda scene, number: int(number) == scene.at + 1,
    f" turned {CARD}": LuckScene.turned,
    r", which has no place\. (\d+) of the (\d+) unseen cards had one": LuckScene.had_places,
    rf"\. (\d+) of the (\d+) unseen cards would have done better, (?:above all|namely) {CARD}": (
        lambda scene, better, unseen, best: (
            int(better) < int(unseen) == len(scene.unseen(scene.start))
            and best in names(scene.unseen(scene.start))
        )
    ),
    f" drew {CARD}, which {CARD} in {PLACE} needs, but it lies under {CARD}": (
        lambda scene, card, base, title, top: (
            scene.drew(card)
            and fits_on(base, card)
            and scene.is_base(base, title, scene.after)
            and card != top == scene.names("the waste", scene.after)[-1]
        )
    ),
    f" drew {CARD}": LuckScene.drew,
    ", which turns no card": lambda scene: scene.move == DRAW,
    " showed that the stock has": lambda scene: not scene.pile("the stock", scene.after),
    f"(?:, and not| no) {CARD}(?: or {CARD})?, which {CARD} in {PLACE} needs": LuckScene.lacks,
    r"\. The hints then see no way to win": lambda scene: (
        not run_to_end(forecaster_for(scene.game).by_advice(masked(scene.game, scene.after))).chance
    ),
    r" dealt a row in which (\d+) of the cards cannot move": LuckScene.dealt,
    rf"\. {CARD} is stuck on {CARD}(?:-{CARD})? in {PLACE}": LuckScene.is_stuck,
}


def check_words(scene, reason, parts):
    rest = words = reason.translate(card_speller())
    while rest != ".":
        found = [(re.match(pattern, rest), holds) for pattern, holds in parts.items()]
        match, holds = next((one for one in found if one[0]), (None, None))
        assert match, f"no test knows what this claims: {rest!r} in {words!r}"
        assert holds(scene, *match.groups()), f"{match[0]!r} is false of {scene.at + 1}: {words}"
        rest = rest[match.end() :]


def check_analysis(play, analysis):
    for slip in analysis.slips:
        seen = masked(play.game, play.positions[slip.at])
        assert play.game.play_through(seen, list(slip.better))
        assert fair_part(play.game, seen, slip.better) == slip.better
        sequel = analysis.judgements[slip.at].chosen.moves
        check_words(SlipScene(play, slip, sequel), slip.reason, SLIP_PARTS)
    for luck in analysis.bad_luck:
        check_words(LuckScene(play, luck.at), luck.reason, LUCK_PARTS)


@pytest.mark.slow
@EACH_RULE_SET
def test_each_sentence_is_true_of_its_move(rules):
    for play, _, review in reviewed(rules):
        check_analysis(play, review.analysis)
    assert any(review.analysis.slips for _, _, review in reviewed(rules))


def test_the_fall_from_a_cliff_has_its_sentences():
    play = NAMED["cliff"].play()
    analysis = shared_analysis(play)
    check_analysis(play, analysis)
    assert sum(slip.cost for slip in analysis.slips) >= 0.8 * analysis.cost
    assert analysis.bad_luck[-1].at == play.index - 1


def test_a_move_on_the_tableau_is_not_blamed_without_a_cause():
    play = NAMED["stock"].play(47)
    analysis = analysis_of(play)
    check_analysis(play, analysis)
    assert "JC takes the place that JS" in analysis.slips[-1].reason.translate(card_speller())


@pytest.mark.parametrize(
    ("deal", "words"),
    [(8500, "takes the empty pile that KS in the stock needs"), (8102, "from bringing up 8S")],
)
def test_a_card_taken_from_the_waste_is_blamed_for_the_one_that_it_shuts_out(deal, words):
    play = Play(Patience({"draw": 3}), deal)
    play_on(play, hasty)
    worst = max(analysis_of(play).slips, key=lambda slip: slip.cost)
    assert words in worst.reason.translate(card_speller())


@pytest.mark.parametrize("game", [Patience({"draw": 3}), Spider({})], ids=lambda game: game.name)
def test_neither_habits_nor_slips_depend_on_what_turned_up_later(game):
    play = Play(game, 4)
    play_on(play, hasty, 12)
    for index in range(0, play.index, 4):
        position = play.positions[index]
        other = Play(game, LAYOUT_DEAL, with_unseen_shuffled(game, position, random.Random(index)))
        same = Play(game, LAYOUT_DEAL, position)
        for one in (other, same):
            one.append(play.moves[index])
        first, second = analysis_of(other), analysis_of(same)
        assert (first.habits, first.slips) == (second.habits, second.slips)


def test_a_move_that_a_hint_gave_is_neither_blamed_nor_counted():
    play = dealt_too_soon()
    own = shared_analysis(play)
    play.hinted.add(0)
    hinted = shared_analysis(play)
    assert (len(own.slips), own.habits["turn"]) == (1, (1, 1))
    assert (hinted.slips, hinted.cost, hinted.habits["turn"]) == ([], 0, (0, 0))


def test_a_card_that_goes_home_too_soon_is_not_said_to_cover_a_pile():
    play = staged(Patience({}), "-2C 5C", "7H", "7S", home="6H")
    better = TracedLine(play.game, play.position, (Move(11, 2, 1), Move(0, 2, 1)))
    words = blocking_words(better, Move(1, 11, 1)).translate(card_speller())
    assert words == "7H from pile 2 goes home on 6H, which should come back down first"


def test_a_draw_that_only_covers_a_playable_card_names_it():
    play = staged(Patience({}), "-2C AC", "7S", stock="9H", waste="6D")
    better = TracedLine(play.game, play.position, (Move(0, 9, 1),))
    assert passing_words(better).translate(card_speller()) == "You draw past 6D, which has a place"


def test_a_deal_is_not_blamed_on_one_join_when_it_gave_up_a_whole_suit():
    moves = "25 21 70 27 62 36 39 23 82 d 08 05 63 68 65 58 83 37 14 81 03 30 07 01 06 30 43 d 21 d"
    play = played(Spider({"suits": 1}), 555002, f"{moves} 13 d 52 d")
    last = list(stretches_of(play, play.index))[-2]
    slip = run_to_end(judge_of(play.game).judge_stretch(last)).slips[-1]
    assert (slip.at, slip.habit) == (33, None)
    assert slip.reason.endswith("finishes the spades.")
    assert play.game.after(play.positions[33], slip.better).piles[play.game.foundations[0]]
