"""What FreeCell's teacher says is true, by checks that know only the rules."""

import functools
import itertools
import re

import pytest

from bench.freecell_habits import casual_game
from helpers import FREECELL_WINS, analysis_of, played, solve
from solviitaire.base.cards import card_glyph, card_speller
from solviitaire.base.tasks import run_to_end
from solviitaire.games.freecell import FreeCell
from solviitaire.teacher.forecast import advised_moves
from solviitaire.teacher.freecell import FREECELL_TEACHER
from solviitaire.teacher.freecell.habits import FREECELL_HABITS
from solviitaire.teacher.freecell.reasons import filling_assurance, trap_words
from solviitaire.teacher.freecell.shortcuts import find_shortcuts
from talker import Talker

GAME = FreeCell({})
HABITS = {habit.name: habit for habit in FREECELL_HABITS}
LOST_DEALS = (5, 7, 8)  # of the casual games


@functools.cache
def casual_games():
    return [casual_game(deal, sight=4) for deal in range(1, 9)]


def room(position):
    return position.piles[:12].count(())


def within_reach(start, moves):
    """Every position that so many moves can reach."""
    found = {GAME.signature(start): start}
    edge = [start]
    for _ in range(moves):
        nexts = [GAME.apply(here, move) for here in edge for move in GAME.card_moves(here)]
        new = {GAME.signature(after): after for after in nexts}
        edge = [after for key, after in new.items() if key not in found]
        found.update(new)
    return found.values()


@functools.cache
def choices_of(name):
    choices = [
        (position, choice)
        for play in casual_games()
        for position in play.positions[:40]
        for choice in HABITS[name].choices(GAME, position)
    ]
    assert choices
    return choices


def cards_named(position, reason):
    """The cards that a reason names."""
    cards = {card_glyph(card): card for pile in position.piles for card in pile}
    return [cards[char] for char in reason if char in cards]


@pytest.mark.parametrize("name", HABITS)
def test_a_choice_is_two_legal_moves_of_which_only_one_breaks_the_habit(name):
    for position, choices in itertools.groupby(choices_of(name), key=lambda pair: pair[0]):
        goods, bads, _ = map(set, zip(*(choice for _, choice in choices)))
        assert not goods & bads
        assert goods | bads <= set(GAME.card_moves(position))


def test_after_a_last_cell_with_no_way_back_no_four_moves_make_room():
    for after in {GAME.apply(position, choice.bad) for position, choice in choices_of("last")}:
        assert not any(map(room, within_reach(after, 4)))


def test_part_of_a_run_may_fill_the_last_cell_if_another_is_then_freed():
    parts = 0
    for position, choices in itertools.groupby(choices_of("last"), key=lambda pair: pair[0]):
        goods = {choice.good for _, choice in choices}
        for move in GAME.card_moves(position):
            after = GAME.apply(position, move)
            ends = [end for end in within_reach(after, 1) if end.piles[move.target]]
            if not room(after) and any(map(room, ends)):
                assert move in goods
                parts += move.size < GAME.movable(position, move.source)
    assert parts


def test_the_card_to_dig_for_is_next_for_home_and_as_deep_as_is_said():
    for position, choice in choices_of("dig"):
        (card,) = cards_named(position, choice.reason)
        cover = int(re.search(r"under only (\d)", choice.reason)[1])
        assert position.piles[choice.good.source][-1 - cover] == card
        uncovered = list(position.piles)
        uncovered[choice.good.source] = (card,)
        assert GAME.home_move(position._replace(piles=tuple(uncovered)), choice.good.source)


def test_the_hints_seldom_miss_a_habit():
    occasions = []
    for deal in (1, 2, 3):
        moves = run_to_end(advised_moves(GAME, FREECELL_TEACHER, GAME.deal(deal)))
        for habit in FREECELL_HABITS:
            occasions += run_to_end(habit.test(GAME, GAME.deal(deal), moves))
    assert sum(bool(occasion.better) for occasion in occasions) < len(occasions) / 10


def test_a_card_that_is_said_to_be_trapped_never_comes_to_the_top():
    checked = 0
    for play in casual_games():
        if play.won:
            continue
        reason = run_to_end(trap_words(GAME, play.position))
        for card in cards_named(play.position, reason):
            checked += 1
            for position in within_reach(play.position, 12):
                assert not any(pile[-1:] == (card,) for pile in position.piles)
    assert checked


def test_a_full_set_of_cells_has_room_again_when_the_hint_says():
    checked = 0
    for win in FREECELL_WINS:
        play = win.play()
        for index, move in enumerate(play.moves):
            rest = tuple(play.moves[index:])
            assurance = filling_assurance(GAME, play.positions[index], (move,), rest)
            assert bool(assurance) == (
                8 <= move.target < 12 and all(play.positions[index + 1].piles[8:12])
            )
            if assurance:
                checked += 1
                later = re.search(r"(\d+) moves? later", assurance.reason)
                assert room(play.positions[index + 1 + (int(later[1]) if later else 0)])
    assert checked


def test_a_hint_that_fills_the_cells_says_why_that_is_safe():
    talker = Talker(played(GAME, 1))
    told = 0
    while not talker.play.won:
        start, hint = talker.play.index, talker.ask("i")
        talker.ask("follow")
        steps = zip(talker.play.moves[start:], talker.play.positions[start + 1 :])
        fills = any(8 <= move.target < 12 and all(after.piles[8:12]) for move, after in steps)
        assert fills == ("Filling the last cell is safe" in hint)
        told += fills
    assert told


@pytest.mark.parametrize("win", FREECELL_WINS[:4], ids=repr)
def test_a_shortcut_reaches_the_same_cards_in_fewer_moves(win):
    play = win.play()
    shortcuts = run_to_end(find_shortcuts(GAME, play.positions[0], tuple(play.moves)))
    assert shortcuts
    spans = [range(first, first + len(moves)) for first, moves, _, _ in shortcuts]
    assert len(set().union(*spans)) == sum(map(len, spans))
    for span, shortcut in zip(spans, shortcuts):
        end = GAME.play_through(play.positions[span.start], list(shortcut.better))
        assert GAME.signature(end) == GAME.signature(play.positions[span.stop])
        assert len(shortcut.better) <= len(span) - 2


def test_the_last_cell_is_blamed_for_having_no_way_back_and_the_answer_has_one():
    play = played(GAME, 7304, "35 74 6a 64 6h 2b 2c 28 2h 6h 2h 3d 36 3h 76")
    (slip,) = analysis_of(play).slips
    assert (slip.at + 1, slip.habit.name) == (12, "last")
    assert "no cell can be freed" in slip.reason
    assert room(GAME.after(play.positions[slip.at], slip.better))


@pytest.mark.parametrize(
    ("deal", "moves", "words"),
    [
        (
            91017,
            "2a 2b 2c 2h 21 5d 5h 1h 85 d8 18 15 71 7h 2d 2h 6h 6h a2 52 6a",
            "safely fill the last cell with 6S: 6D leaves its cell 1 move later.",
        ),
        (
            91022,
            "1a 1b 1c 1h 1h ch 41 45 4c",
            "8C uses up a cell, and then no play can dig AD out of pile 8.",
        ),
        (
            91026,
            "52 5a 5h ah 8h 1a 1b 1h 5h 4c 81 74 c8 7c 7h 4h 6h b6 65 36 71 27 4b 4d",
            "QC uses up the cell that 10D-9S needs in order to move",
        ),
        (
            91030,
            "4h 74 74 1a 1b 7c 7h 1h 1d 1h 17 1h a1 71 57 5h 6h",
            "3H goes to the foundation, though 2S needs it as a place",
        ),
        (91034, "21 3a 3b 3c 63 26 52 26", "JD takes the place that JH needs"),
        (
            92020,
            "7h 7h 31 3h 1h 87 8a 8h 4b 4c 46 4h 8h 1h 1h 58 75 4d",
            "freed within 4 moves. The better line empties pile 7.",
        ),
    ],
)
def test_a_losing_move_is_told_by_what_it_spoils(deal, moves, words):
    (slip,) = analysis_of(played(GAME, deal, moves)).slips
    assert words in slip.reason.translate(card_speller())


@pytest.mark.parametrize("deal", LOST_DEALS)
def test_the_answer_to_a_losing_move_is_short_and_wins(deal):
    play = casual_games()[deal - 1]
    assert solve(play) == "lost"
    (slip,) = analysis_of(play).slips
    again = played(GAME, play.deal, " ".join(play.written[: slip.at]))
    for move in slip.better:
        again.make(move)
    assert 0 < len(slip.better) <= 8
    assert slip.better[0] != play.moves[slip.at]
    assert solve(again) == "winnable"


def test_a_won_game_shows_its_detours_beside_a_shorter_way():
    talker = Talker(FREECELL_WINS[1].play())
    review = talker.ask("v")
    wasted = int(re.search(r"at least (\d+) of them were wasted", review)[1])
    first, last = map(int, re.search(r"1\. Moves (\d+) to (\d+) were a detour", review).groups())
    typed = re.findall(r"\((\w\w(?::\d+)?)\)", talker.ask("v 1").partition("Better:")[2])
    assert 2 <= last - first + 1 - len(typed) <= wasted
    short = played(GAME, talker.play.deal, " ".join(talker.play.written[: first - 1] + typed))
    assert GAME.signature(short.position) == GAME.signature(talker.play.positions[last])
    assert talker.ask(f"v 1 {' '.join(typed)}") == "Yes: that is the shorter way."
