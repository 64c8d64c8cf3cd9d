import itertools
from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from helpers import PATIENCE_WINS, SPIDER_WINS, make_moves, played
from solviitaire.base.cards import card_glyph
from solviitaire.base.errors import Refusal
from solviitaire.games.notation import Written, resolve_move, write_move
from solviitaire.games.patience import Patience
from solviitaire.games.spider import Spider

GAMES = [
    *(
        Patience({"draw": draw, "scoring": scoring})
        for draw in (1, 3)
        for scoring in ("standard", "vegas")
    ),
    *(Spider({"suits": suits}) for suits in (1, 2, 4)),
]


@st.composite
def games(draw):
    """Random moves from a deal, or from partway through a win, where chance alone never gets."""
    chance = draw(st.randoms(use_true_random=True))
    if draw(st.booleans()):
        play = played(chance.choice(GAMES), draw(st.integers(1, 10**20 - 1)))
    else:
        win = chance.choice(chance.choice([PATIENCE_WINS, SPIDER_WINS]))
        play = win.play(chance.randrange(len(win.moves.split()) + 1))
    for _ in range(chance.randrange(120)):
        moves = play.game.legal_moves(play.position)
        if moves:
            play.make(chance.choice(moves))
    return play


def deck(position):
    return Counter(abs(card) for pile in position.piles for card in pile)


@given(games(), st.sampled_from("012345679"), st.sampled_from("0123456789"))
def test_a_random_game_keeps_its_cards_and_its_history(play, source, target):
    """The checks share their games, which take longer to make than to check."""
    check_no_card_is_lost_or_doubled(play)
    check_undo_gives_the_deal_and_redo_the_end(play)
    check_a_refused_move_changes_nothing(play, source + target)


def check_no_card_is_lost_or_doubled(play):
    dealt = deck(play.positions[0])
    assert sum(dealt.values()) == (52 if play.game.name == "patience" else 104)
    for position in play.positions:
        assert deck(position) == dealt
        assert all(pile[-1] > 0 for pile in position.piles[: play.game.columns] if pile)


def check_undo_gives_the_deal_and_redo_the_end(play):
    end = play.position
    while play.index:
        play.undo(1)
    assert play.position == play.game.deal(play.deal)
    while play.index < len(play.moves):
        play.redo(1)
    assert play.position == end == played(play.game, play.deal, " ".join(play.written)).position


def check_a_refused_move_changes_nothing(play, text):
    if play.moves:
        play.undo(1)
    before = list(play.positions), list(play.written), play.index
    try:
        make_moves(play, text)
    except Refusal:
        assert (play.positions, play.written, play.index) == before
    else:
        assert play.index > before[2]


@settings(max_examples=60)
@given(games())
def test_the_listed_moves_are_exactly_the_accepted_ones(play):
    game, position = play.game, play.position
    face_up = {card for pile in position.piles for card in pile if card > 0}
    secrets = {card_glyph(card) for card in set(deck(position)) - face_up}
    suffixes = ["", *"cdhs", *map(str, range(15))]
    accepted = set()
    for written in [("d",), *itertools.product("0123456789", "0123456789", suffixes)]:
        try:
            accepted.add(resolve_move(game, position, Written(*written)))
        except Refusal as refusal:
            # The card that a foundation needs next is named wherever it lies.
            assert not secrets & set(str(refusal).partition("go up yet")[0])
    listed = game.legal_moves(position)
    assert sorted(listed) == sorted(accepted)
    for move in listed:
        assert make_moves(play, write_move(game, position, move)).moves[-1] == move
        play.undo(1)


def test_vegas_costs_52_and_pays_5_a_card():
    vegas, play = Patience({"scoring": "vegas"}), played(Patience({}), 24, "30")
    positions = *play.positions, PATIENCE_WINS[0].play().position
    assert [vegas.score(position, 99) for position in positions] == [-52, -47, 208]
