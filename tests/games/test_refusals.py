"""Whatever a refusal says of the table is so."""

import itertools
import random
import re

import pytest

from helpers import FREECELL_WINS, PATIENCE_WINS, SPIDER_WINS, played, staged
from solviitaire.base.cards import (
    RANK_WORDS,
    SUITS,
    card_code,
    is_red,
    make_card,
    rank_of,
    spelling,
    suit_of,
)
from solviitaire.base.errors import IllegalMove
from solviitaire.ed.typed_line import resolve_or_name_safe_card
from solviitaire.games.autoplay import only_shifts_pile
from solviitaire.games.notation import Written, keyed_places, resolve_move
from solviitaire.games.supermove import run_puzzle, shortest_steps
from solviitaire.games.table import Move, fitting_size

CLAIMS = {}


def claim(pattern):
    """Register the check of a message, in which each @ stands for a card."""

    def register(check):
        CLAIMS[re.compile(pattern.replace("@", "([A2-9TJQK][CDHS])"))] = check

    return register


def card(code):
    return make_card(code[1], " A23456789TJQK".index(code[0]))


class Attempt:
    """A refused move, with what could have been done instead."""

    def __init__(self, game, position, written, legal):
        self.game, self.position, self.piles, self.written = game, position, position.piles, written
        self.sources = keyed_places(game, written.source)
        self.targets = keyed_places(game, written.target)
        self.pile, self.onto = self.piles[self.sources[0]], self.piles[self.targets[0]]
        self.from_source = [move for move in legal if move.source in self.sources]
        self.to_target = [move for move in self.from_source if move.target in self.targets]
        if written.suffix:
            self.from_source = [move for move in self.from_source if move.size == self.size]

    @property
    def size(self):
        return int(self.written.suffix)

    def pile_named(self, title):
        places = [*self.sources, *self.targets]
        return next(self.piles[place] for place in places if self.game.places[place].title == title)

    def useful_moves(self):
        moves = self.from_source
        return [move for move in moves if not only_shifts_pile(self.game, self.position, move)]


@claim(r"(pile \w|cell \w|the \w+) is empty")
def _(tried, title):
    return not tried.pile_named(title)


@claim(r"the \w+s are empty")
def _(tried):
    return not any(tried.piles[source] for source in tried.sources)


@claim(r"no card (?:can be taken from the stock|comes back from the foundations)")
def _(tried):
    kind = tried.game.places[tried.sources[0]].kind
    return kind in ("stock", "foundation") and not tried.from_source


@claim(r"no card can be moved to the (\w+)")
def _(tried, kind):
    return tried.game.places[tried.targets[0]].kind == kind and not tried.to_target


@claim(r"no card of the \w+s fits (?:@|.*)")
def _(tried, below):
    if not below:
        return not tried.to_target
    tops = [tried.piles[source][-1] for source in tried.sources if tried.piles[source]]
    return tried.onto[-1] == card(below) and not any(
        tried.game.follows(card(below), top) for top in tops
    )


@claim(r"no card of the \w+s has a useful move")
def _(tried):
    return not tried.useful_moves()


@claim(r"@ has nowhere to go")
def _(tried, code):
    moves = [move for move in tried.from_source if tried.pile[-move.size] == card(code)]
    return card(code) in tried.pile and not moves


@claim(r"@ has nowhere better to go")
def _(tried, code):
    return tried.pile[0] == card(code) and not tried.useful_moves()


@claim(r".* has (\d+) cards? that can move, not (\d+)")
def _(tried, most, size):
    return int(most) < int(size) == tried.size and not tried.from_source


@claim(r"@ cannot go on @: it needs (?:an empty pile|an? (red |black )?(\w+))")
def _(tried, code, below, colour, rank):
    moved, top = card(code), card(below)
    if moved not in tried.pile or tried.onto[-1] != top:
        return False
    if not rank:
        return rank_of(moved) == 13
    wanted_colour = "black " if is_red(moved) else "red "
    fits = rank_of(top) == rank_of(moved) + 1 and not (colour and is_red(top) == is_red(moved))
    return (
        RANK_WORDS.index(rank) == rank_of(moved) + 1
        and colour in (None, wanted_colour)
        and not fits
    )


@claim(r"@ cannot start an empty pile: only a king can")
def _(tried, code):
    return not tried.onto and card(code) in tried.pile and code[0] != "K"


@claim(r"@ cannot go up yet: @ comes first")
def _(tried, code, first):
    home = tried.piles[tried.game.foundations[SUITS.index(code[1])]]
    return code[1] == first[1] and len(home) + 1 == rank_of(card(first)) < rank_of(card(code))


@claim(r"cards go to the foundations one at a time|only 1 card can move to cell \w, not \d+")
def _(tried):
    return tried.size > 1 and tried.targets[0] not in tried.game.tableau


@claim(r"no cell is free")
def _(tried):
    return all(tried.piles[cell] for cell in tried.game.places_of("cell"))


@claim(r"(cell \w) holds @")
def _(tried, title, code):
    return tried.pile_named(title) == (card(code),)


@claim(r"@ is already there")
def _(tried, code):
    return any(tried.piles[target][-1:] == (card(code),) for target in tried.targets)


@claim(r"only (\d+) cards? can move, not (\d+): (\d) free cells? and (\d) spare piles?")
def _(tried, *numbers):
    most, size, cells, spare = map(int, numbers)
    counted = tried.piles[8:12].count(()), tried.piles[:8].count(()) - (not tried.onto)
    return (cells, spare) == counted and size > most == (cells + 1) * 2**spare


@claim(r"only cards of one suit move together: this run needs (\d+) (more )?empty piles?")
def _(tried, count, more):
    game, position, source = tried.game, tried.position, tried.sources[0]
    size = fitting_size(tried.pile, tried.onto) if tried.onto else game.run_length(position, source)
    size = int(tried.written.suffix or size)
    puzzle = run_puzzle(game, position, Move(source, tried.targets[0], size))
    enough = puzzle.empties + int(count)
    return (
        len(set(map(suit_of, tried.pile[-size:]))) > 1
        and bool(more) == (() in game.tableau_piles(position))
        and shortest_steps(puzzle._replace(empties=enough))
        and not shortest_steps(puzzle._replace(empties=enough - 1))
    )


@claim(r"say which card: (.*)")
def _(tried, choices):
    return len(re.split(", | or ", choices)) > 1 and len(tried.sources) > 1


def positions_of(wins, chance):
    """Positions from all through some wins, and a few random moves off them."""
    for win in chance.sample(wins, 3):
        for position in chance.sample(win.play().positions[:-1], 8):
            for _ in range(chance.randrange(6)):
                moves = win.game.legal_moves(position)
                after = win.game.apply(position, chance.choice(moves)) if moves else position
                position = position if win.game.won(after) else after
            yield win.game, position


@pytest.mark.parametrize(
    "wins", [PATIENCE_WINS, SPIDER_WINS, FREECELL_WINS], ids=lambda w: w[0].program
)
def test_every_refusal_is_true(wins):
    for game, position in positions_of(wins, random.Random(1)):
        keys = sorted({place.key for place in game.places} - {""} | set(game.shortcuts))
        legal = game.card_moves(position)
        runs = {False, game.has_mixed_runs}
        for parts in itertools.product(keys, keys, ["", "1", "2", "4"], runs):
            written = Written(*parts)
            try:
                resolve_move(game, position, written)
            except IllegalMove as refusal:
                text = str(refusal).translate(spelling(card_code))
                matches = [pattern.fullmatch(text) for pattern in CLAIMS]
                match = next(filter(None, matches), None)
                assert match, f"nothing checks {text!r}"
                tried = Attempt(game, position, written, legal)
                assert CLAIMS[match.re](tried, *match.groups()), (str(written), text, position)


def typed_refusal(play, text):
    with pytest.raises(IllegalMove) as caught:
        resolve_or_name_safe_card(play.game, play.position, Written(*text))
    return str(caught.value).translate(spelling(card_code))


def test_autoplay_is_mentioned_only_where_safe_cards_are_all_that_is_in_the_way():
    play = played(FREECELL_WINS[0].game, 1, "6a 6b")  # pile 6 now ends with AS AC, and 2C is in b
    assert typed_refusal(play, "12") == "6S cannot go on 9C: it needs a red 7"
    assert typed_refusal(play, "bh").endswith("a, or autoplay, would send AC home first")
    assert typed_refusal(play, "1b") == "cell b holds 2C: a, or autoplay, would send 2C home first"


def test_the_mention_of_autoplay_gives_away_no_face_down_card():
    game = PATIENCE_WINS[0].game
    plays = [staged(game, f"-{hidden} AS", "9H") for hidden in ("8C", "4C")]
    assert len({typed_refusal(play, "12") for play in plays}) == 1
