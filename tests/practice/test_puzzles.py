import functools
import itertools
import random
import re
from statistics import mean

import pytest

from helpers import COURSES, TEACHERS, cards, known, staged, with_unseen_shuffled
from solviitaire.base.cards import all_cards, card_glyph
from solviitaire.base.errors import Refusal
from solviitaire.base.tasks import run_to_end
from solviitaire.games.freecell import FreeCell
from solviitaire.games.patience import Patience
from solviitaire.games.spider import Spider
from solviitaire.games.table import DRAW, Move, Position, uncovers
from solviitaire.practice.maker import (
    LESSON_LENGTH,
    LESSON_SEARCH,
    NEW_SEARCH,
    PUZZLE_RATINGS,
    Maker,
    guided_start,
    misfit,
)
from solviitaire.practice.puzzle import Puzzle
from solviitaire.practice.ruling import rule_on
from solviitaire.teacher.goals import Goal
from solviitaire.teacher.mask import masked, with_new_card_hidden

GAMES = {
    "draw 1": Patience({}),
    "draw 3": Patience({"draw": 3}),
    "vegas": Patience({"draw": 3, "scoring": "vegas"}),
    "one suit": Spider({"suits": 1}),
    "two suits": Spider({"suits": 2}),
    "four suits": Spider({"suits": 4}),
    "freecell": FreeCell({}),
}
THEMES = [
    ("draw 1", "turns"),
    ("draw 3", "turns"),
    ("draw 3", "fetch"),
    ("vegas", "turn"),
    ("four suits", "turn"),
    ("two suits", "empty"),
    ("four suits", "join"),
    ("freecell", "home"),
    ("freecell", "cells"),
]
NUMBERS = ["one", "two", "three", "four", "five"]


@functools.cache
def maker_of(game):
    return Maker(game, TEACHERS[game.name], COURSES[game.name])


def explored(game, start, limit):
    graph = COURSES[game.name].graph(game, masked(game, start))
    run_to_end(graph.explore(limit))
    return graph


def puzzles_at(game, start, theme, plain=False, limit=NEW_SEARCH):
    return list(maker_of(game).puzzles_in(explored(game, start, limit), start, theme, plain))


def good_puzzles(game, theme):
    course, dice = COURSES[game.name], random.Random(1)
    while True:
        start = course.made_up_position(game, theme, dice)
        is_narrow = len(explored(game, start, 2).positions) <= course.most_steps + 1
        if is_narrow and not game.layout_problem(start):
            yield from puzzles_at(game, start, theme)


@functools.cache
def made(name, theme):
    """The first good puzzle of a theme."""
    game = GAMES[name]
    puzzles = (one for one in good_puzzles(game, theme) if one.par > 2)
    return next(one for one in puzzles if run_to_end(COURSES[game.name].is_sound(one)))


def puzzles_in(game, theme, *tableau, plain=True, **others):
    start = staged(game, *tableau, **others).position
    start = start._replace(passes=int(game.name == "patience"))
    puzzles = puzzles_at(game, start, theme, plain, LESSON_SEARCH)
    return [puzzle for puzzle in puzzles if puzzle.par > 2]


def ruling(puzzle, moves):
    return run_to_end(rule_on(puzzle, tuple(moves), COURSES[puzzle.game.name]))


def turned_piles(puzzle, position):
    pairs = enumerate(zip(puzzle.start.piles[: puzzle.game.columns], position.piles))
    return {n for n, (was, now) in pairs if sum(c < 0 for c in now) < sum(c < 0 for c in was)}


def is_done(puzzle, position):
    """Whether a position is what the puzzle's words ask for."""
    game, piles, words = puzzle.game, position.piles, puzzle.goal.words

    def joins(position):
        tableau = position.piles[: game.columns]
        return sum(a > 0 and a == b + 1 for pile in tableau for a, b in zip(pile, pile[1:]))

    if puzzle.theme in ("turn", "empty"):
        place = (int(re.search(r"pile (\d)", words)[1]) - 1) % 10
        return place in turned_piles(puzzle, position) if "turn" in words else not piles[place]
    if puzzle.theme == "turns":
        return len(turned_piles(puzzle, position)) > NUMBERS.index(words.split()[1])
    if puzzle.theme == "join":
        return joins(position) - joins(puzzle.start) > NUMBERS.index(words.split()[1])
    if puzzle.theme == "cells":
        return piles[8:12].count(()) >= int(words.split()[1])
    (kind,) = [
        game.places[place].kind
        for place, pile in enumerate(piles)
        for card in pile
        if card_glyph(abs(card)) in words
    ]
    return kind == "foundation" if puzzle.theme == "home" else kind not in ("stock", "waste")


def layers(puzzle, start):
    """The true positions that are 1, 2, 3... moves away, by every legal move on the first cards."""
    game, layer, met = puzzle.game, [start], set()
    while layer:
        following = []
        for position in layer:
            shut = turned_piles(puzzle, position)
            moves = [move for move in game.card_moves(position) if shut.isdisjoint(move[:2])]
            steps, drawn = [game.apply(position, move) for move in moves], position
            while game.name == "patience" and len(steps) < 30 and not game.draw_problem(drawn):
                drawn = game.apply(drawn, DRAW)
                steps.append(drawn)
            for after in steps:
                if (after.piles, game.stock_left(after)) not in met:
                    met.add((after.piles, game.stock_left(after)))
                    following.append(after)
        layer = following
        yield layer


@pytest.mark.parametrize(("name", "theme"), THEMES)
def test_the_par_is_that_of_a_plain_search_and_the_answer_does_what_is_asked(name, theme):
    puzzle = made(name, theme)
    game, start = puzzle.game, puzzle.start
    reached = (any(is_done(puzzle, one) for one in layer) for layer in layers(puzzle, start))
    assert puzzle.par == next(par for par, is_there in enumerate(reached, 1) if is_there)
    assert is_done(puzzle, game.play_through(start, list(puzzle.answer)))


@pytest.mark.parametrize("name", GAMES)
def test_a_made_up_position_has_every_card_and_its_steps_are_those_of_the_rules(name):
    game, course, dice = GAMES[name], COURSES[GAMES[name].name], random.Random(1)
    deck = sorted(all_cards(game.deal(1).piles))
    for theme in course.themes(game) * 15:
        start = course.made_up_position(game, theme, dice)
        assert sorted(all_cards(start.piles)) == deck
        graph = explored(game, start, 2)
        for seen in graph.positions[:3]:
            steps = {graph.key(after) for line, after in graph.steps_from(seen) if len(line) == 1}
            moves = game.card_moves(with_new_card_hidden(seen))
            assert steps == {graph.key(game.apply(seen, move)) for move in moves}


@pytest.mark.parametrize(("name", "theme"), [THEMES[0], THEMES[4], THEMES[7]])
def test_a_change_to_a_puzzle_keeps_every_card_and_leaves_none_face_down_on_top(name, theme):
    puzzle, dice = made(name, theme), random.Random(1)
    for change in COURSES[puzzle.game.name].changes * 10:
        start = change(puzzle, dice)
        assert sorted(all_cards(start.piles)) == sorted(all_cards(puzzle.start.piles))
        assert all(pile[-1] > 0 for pile in puzzle.game.tableau_piles(start) if pile)


@pytest.mark.parametrize(("name", "theme"), THEMES[:6])
def test_puzzles_that_differ_only_in_unseen_cards_are_judged_alike(name, theme):
    puzzle, dice = made(name, theme), random.Random(1)
    game = puzzle.game
    start = with_unseen_shuffled(game, puzzle.start, dice)
    assert start != puzzle.start
    twins = puzzles_at(game, start, theme)
    (twin,) = [one for one in twins if one.goal.words == puzzle.goal.words]
    assert (twin.answer, twin.rating) == (puzzle.answer, puzzle.rating)
    for _ in range(3):
        moves, position = [], start
        while len(moves) < 4:
            shut = turned_piles(twin, position)
            move = dice.choice(
                [one for one in game.legal_moves(position) if shut.isdisjoint(one[:2])]
            )
            moves.append(move)
            ruled = ruling(puzzle, moves)
            assert ruled == ruling(twin, moves)
            if ruled.state != "open":
                break
            position = game.apply(position, move)


def test_turns_asks_for_the_most_and_the_nearest_turn_fails_with_a_word_on_why():
    piles = "KC", "-2C 6H 5S", "-2D 7H", "-2H 5C", "6D", "-2S KD", "-3S KH"
    (puzzle,) = puzzles_in(GAMES["draw 1"], "turns", *piles, stock="9S 9C", home="5H")
    assert puzzle.goal.words.startswith("turn two cards")
    assert puzzle.answer == (Move(1, 4, 1), Move(1, 11, 1), Move(2, 11, 1))
    state, reason, _ = ruling(puzzle, [Move(3, 4, 1)])
    five_of_clubs, five_of_spades = card_glyph(5), card_glyph(53)
    assert state == "failed"
    assert f"{five_of_clubs} from pile 4 takes the place that {five_of_spades} in pile 2" in reason
    found = made("draw 1", "turns")
    most = max(
        len(turned_piles(found, one)) for layer in layers(found, found.start) for one in layer
    )
    assert found.goal.words.split()[1] == NUMBERS[most - 1]


def traps_in(puzzle):
    """How each turn that spoils a puzzle on its answer's way does so."""
    game, answer = puzzle.game, puzzle.answer
    graph = explored(game, puzzle.start, NEW_SEARCH)
    distances = graph.distances_to(puzzle.goal)
    for count in (count for count in range(len(answer)) if DRAW not in answer[count - 1 : count]):
        seen = game.after(graph.positions[0], answer[:count])
        for (*_, move), after in graph.steps_from(seen):
            if uncovers(seen, move) and graph.nodes[graph.key(after)] not in distances:
                if not seen.piles[move.target]:
                    yield "king"
                elif move.target in [later.target for later in answer[count:]]:
                    yield "twins"
                else:
                    yield "order"


def test_turns_is_about_the_order_of_moves_the_choice_of_a_king_and_of_twins():
    puzzles = itertools.islice(good_puzzles(GAMES["draw 1"], "turns"), 8)
    assert {trap for one in puzzles for trap in traps_in(one)} == {"order", "king", "twins"}


def test_a_card_that_turns_plays_no_part():
    piles = "-6C 6H", "-2D 7H", "-2H 8H", "7C", "7D", "KH", "KD"
    *_, puzzle = puzzles_in(GAMES["draw 1"], "turn", *piles, home="5H")
    with pytest.raises(Refusal, match="plays no part"):
        ruling(puzzle, [Move(0, 11, 1), Move(0, 4, 1)])


def spider_puzzles(*tableau, plain=True):
    piles = *tableau, *["KS"] * (10 - len(tableau))
    return puzzles_in(GAMES["two suits"], "turn", *piles, plain=plain, stock="2S " * 10)


def test_any_line_to_the_goal_solves_and_losing_the_way_fails_at_once():
    (puzzle,) = spider_puzzles("-AS 5H 2H", "6S 9H", "KS TS", "KS TH", "KH 9S", "2S 3H", "KS AH 9S")
    roundabout = [Move(4, 2, 1), Move(1, 3, 1), Move(0, 5, 1), Move(0, 1, 1)]
    rulings = [ruling(puzzle, roundabout[:count]) for count in (1, 2, 3, 4)]
    assert [one.state for one in rulings] == ["open", "open", "open", "solved"]
    assert "par is now out of reach" in rulings[0].reason
    assert ruling(puzzle, [Move(1, 2, 1)]).reason == ""
    assert ruling(puzzle, [Move(4, 2, 1), Move(6, 3, 1)]).state == "failed"
    state, reason, _ = ruling(puzzle, [DRAW])
    assert state == "failed"
    assert "gives up the sure way to turn a card in pile 1: the goal was 3 moves away" in reason


def test_peeling_a_pile_is_plain_and_a_trap_is_rated_above_it():
    peeling = "-AS 5H 9H 2H", "KS 6S", "KS TS", "KS 3S", "KS 9S", "KS TH"
    # The three must leave the six before the two goes on it.
    trap = "-AS 5H 9H 2H", "KS 6S 3S", "KS TS", "KS 4S"
    assert not spider_puzzles(*peeling, plain=False)
    (plain,), (good,) = spider_puzzles(*peeling), spider_puzzles(*trap, plain=False)
    assert plain.rating < good.rating


def test_to_cover_a_card_that_must_move_is_no_trap():
    # The eight goes on either nine, but nobody would put it on the one that is in the way.
    tableau = "4H 5S 9H", "7C QC", "KD 9D", "8D 7S", "7H 5D", "JC 9C", "JD TS 8S", "7D 6S"
    others = "5C", "KH", "JS", "KS", "AC 2C 3C", "AD 2D 3D", "AH 2H 3H", "AS 2S 3S 4S"
    start = Position(tuple(map(cards, tableau + others)))
    for plain in (True, False):
        puzzles = puzzles_at(GAMES["freecell"], start, "empty", plain, LESSON_SEARCH)
        assert any("pile 1" in puzzle.goal.words for puzzle in puzzles) == plain


def test_a_number_asks_for_a_puzzle_that_is_rated_below_its_player():
    maker = maker_of(GAMES["draw 1"])
    themes, levels = zip(*(maker.asked_by(maker.number_for(1250, seed)) for seed in range(200)))
    assert mean(PUZZLE_RATINGS[level] for level in levels) == pytest.approx(1150, abs=20)
    assert 3 * themes.count("turns") >= len(themes)
    extremes = [maker.asked_by(maker.number_for(rating, 1))[1] for rating in (0, 9000)]
    assert extremes == [0, len(PUZZLE_RATINGS) - 1]
    assert maker.asked_by(maker.number_for(1000, 1, habit="turn"))[0] == "turn"


def test_a_level_asks_for_its_rating_for_enough_moves_and_for_no_detour():
    level = PUZZLE_RATINGS.index(1300)
    fit = made("draw 1", "turns")._replace(rating=1300, answer=(Move(0, 1, 1),) * 5, detours=0)
    assert misfit(fit, level) == misfit(fit._replace(answer=fit.answer * 2), level) == 0
    for fault in ({"rating": 1200}, {"answer": fit.answer[1:]}, {"detours": 1}):
        assert misfit(fit._replace(**fault), level) > 0


def breaking_lines(puzzle):
    """The first steps that break a lesson's habit. One with no choices is broken by the stock."""
    game, seen = puzzle.game, masked(puzzle.game, puzzle.start)
    if puzzle.theme == "dig":
        return [[move] for move in game.card_moves(seen) if uncovers(seen, move)]
    if not puzzle.choices:
        return [[game.check_draw(puzzle.start)]]
    choices_at = functools.cache(lambda at: [choice.bad for choice in puzzle.choices(game, at)])
    steps = [line for line, _ in game.successors(seen)]
    return [line for line in steps if line[-1] in choices_at(game.after(seen, line[:-1]))]


LESSONS = {  # by their plans, since several rule sets share one
    repr((game.name, habit, plan)): (name, habit)
    for name, game in GAMES.items()
    for habit, plan in COURSES[game.name].lessons(game).items()
    if habit in maker_of(game).lessons
}


@pytest.mark.parametrize(("name", "habit"), LESSONS.values())
def test_a_lesson_gets_harder_and_to_break_its_habit_fails_and_is_told_its_cost(name, habit):
    maker = maker_of(GAMES[name])
    puzzles = [run_to_end(maker.lesson(habit, step)) for step in range(LESSON_LENGTH)]
    assert sorted(puzzles, key=lambda one: one.rating) == puzzles
    for puzzle in puzzles:
        rulings = [(line, ruling(puzzle, line)) for line in breaking_lines(puzzle)]
        costs = [one.reason for _, one in rulings if one.state == "failed"]
        assert any("gives up the sure way" in one or "no longer be won" in one for one in costs)
        # What only looks like a lapse is on a shortest way.
        assert all(one.state == "failed" or (one.rest and not one.reason) for _, one in rulings)
        assert run_to_end(maker.course.is_sound(puzzle))
        if puzzle.game.name == "spider":
            assert sum(card > 0 for pile in puzzle.start.piles for card in pile) <= 25


def test_in_freecell_no_move_solves_that_loses_the_game(monkeypatch):
    lost = next(one for one in known("freecell-midgame") if one.row["verdict"] == "lost")
    play = lost.play()
    start, moves = play.positions[0], tuple(play.moves)
    reached = Goal("home", "get anywhere", lambda position: True)
    puzzle = Puzzle(play.game, start, "home", (DRAW,), reached)
    assert ruling(puzzle._replace(start=play.game.deal(1)), [Move(0, 8, 1)]).state == "solved"
    assert ruling(puzzle, moves) == ("failed", "The game can no longer be won.", ())
    monkeypatch.setattr("solviitaire.practice.courses.freecell.PUZZLE_SLICES", 0)
    assert ruling(puzzle, moves).state == "open", "nor does one that the solver cannot judge"


def guided_steps(game_class):
    course = COURSES[game_class.name]
    puzzle = guided_start(game_class, course)
    position = puzzle.start
    for move, (_, rule) in zip(puzzle.answer, course.steps):
        after = puzzle.game.apply(position, move)
        yield rule, position, move, after
        position = after


@pytest.mark.parametrize("game_class", [Patience, Spider, FreeCell])
def test_each_step_of_a_guided_start_uses_the_rule_that_it_tells(game_class):
    def homes(position):
        return sum(len(position.piles[home]) for home in game_class.foundations)

    told = 0
    for rule, before, move, after in guided_steps(game_class):
        claims = {
            "in order move together": move.size > 1,
            "An ace starts": homes(after) > homes(before),
            "foundation goes up": homes(after) > homes(before) > 0,
            "leaves the table": homes(after) == homes(before) + 13,
            "may fill": not before.piles[move.target],
            "may start an empty": not before.piles[move.target],
            "leaves a space": not after.piles[move.source],
            "will empty": not after.piles[move.source],
            "the stock": move == DRAW,
            "a deal puts": move == DRAW,
        }
        for words, is_true in claims.items():
            told += words in rule
            assert is_true or words not in rule, rule
    assert told >= 4
