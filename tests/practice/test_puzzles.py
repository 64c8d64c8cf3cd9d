import functools
import random

import pytest

from bench.worth import MATCHING
from helpers import TEACHERS, known, staged, with_unseen_shuffled
from solviitaire.base.cards import card_glyph
from solviitaire.base.errors import Refusal
from solviitaire.base.tasks import Task, run_to_end
from solviitaire.games.freecell import FreeCell
from solviitaire.games.patience import Patience
from solviitaire.games.spider import Spider
from solviitaire.games.table import DRAW, Move, uncovers
from solviitaire.practice.maker import LESSON_PARS, MOST_WORK, Maker, PuzzleSpec, is_obvious
from solviitaire.practice.puzzle import Puzzle, choice_puzzle, goal_puzzle, guided_start, rule_on
from solviitaire.practice.syllabus import lesson_order
from solviitaire.teacher.goals import Goal
from solviitaire.teacher.reach import turning_goal

GAMES = {
    "draw 1": Patience({}),
    "draw 3": Patience({"draw": 3}),
    "spider": Spider({"suits": 4}),
    "freecell": FreeCell({}),
}
TAUGHT = {**GAMES, "one suit": Spider({"suits": 1}), "two suits": Spider({"suits": 2})}
ORDERS = [
    ("draw 3", PuzzleSpec("turn", 4, 1)),
    ("draw 1", PuzzleSpec("dig", 3, 1)),
    ("draw 3", PuzzleSpec("fetch", 4, 1)),
    ("spider", PuzzleSpec("turn", 4, 1)),
    ("spider", PuzzleSpec("empty", 3, 1)),
    ("spider", PuzzleSpec("join", 3, 1)),
    ("freecell", PuzzleSpec("home", 4, 1)),
    ("freecell", PuzzleSpec("cells", 3, 1)),
]


def maker_of(game):
    return Maker(game, TEACHERS[game.name], TEACHERS[game.name].course)


@functools.cache
def made(name, order):
    """No other goal stands in."""
    dice = random.Random(str(order))
    return run_to_end(maker_of(GAMES[name]).best_found(order, dice, 300, MOST_WORK))


@functools.cache
def lesson(name, habit):
    """A lesson's puzzles, each with the slices of work that it took."""
    found = []
    for step in range(len(LESSON_PARS)):
        task, slices = Task(maker_of(TAUGHT[name]).make(lesson_order(habit, step))), 0
        while task.step():
            slices += 1
        found.append((task.outcome, slices))
    return found


def ruling(puzzle, moves):
    return rule_on(puzzle, tuple(moves), TEACHERS[puzzle.game.name].course.outlook)


def gain(puzzle, position):
    """A count that rises when the goal is reached, by what the puzzle says that it is."""
    game, piles = puzzle.game, position.piles
    tableau = piles[: game.columns]
    if puzzle.theme == "turn":
        return -sum(card < 0 for pile in tableau for card in pile)
    if puzzle.theme == "dig":
        hidden = [sum(card < 0 for card in pile) for pile in puzzle.start.piles[:7]]
        deeper = [n for n in range(7) if hidden[n] > hidden[int(puzzle.goal.words[-1]) - 1]]
        return -sum(card < 0 for n in deeper for card in piles[n])
    if puzzle.theme == "cells":
        return piles[8:12].count(()) >= puzzle.start.piles[8:12].count(()) + 2
    if puzzle.theme == "empty":
        return tableau.count(())
    if puzzle.theme == "join":
        return sum(a > 0 and a == b + 1 for pile in tableau for a, b in zip(pile, pile[1:]))
    (kind,) = [
        game.places[place].kind
        for place, pile in enumerate(piles)
        for card in pile
        if card_glyph(abs(card)) in puzzle.goal.words
    ]
    return kind == "foundation" if puzzle.theme == "home" else kind not in ("stock", "waste")


def plain_par(puzzle):
    """The fewest moves to the goal, trying every legal one, with draws in a row as one."""
    game, start = puzzle.game, puzzle.start
    layer, met = [start], {start.piles}
    for par in range(1, 9):
        following = []
        for position in layer:
            steps = [(move, game.apply(position, move)) for move in game.card_moves(position)]
            drawn = position
            while game.name == "patience" and len(steps) < 60 and not game.draw_problem(drawn):
                if drawn.piles[game.stock] and not drawn.passes:
                    break  # the next card has never been seen
                drawn = game.apply(drawn, DRAW)
                steps.append((DRAW, drawn))
            for move, after in steps:
                if gain(puzzle, after) > gain(puzzle, start):
                    return par
                if after.piles not in met and (move == DRAW or not uncovers(position, move)):
                    met.add(after.piles)
                    following.append(after)
        layer = following
    return None


@pytest.mark.parametrize(("name", "order"), ORDERS, ids=str)
def test_the_par_is_that_of_a_plain_search_and_the_answer_reaches_the_goal(name, order):
    puzzle = made(name, order)
    assert puzzle.theme == order.theme
    assert 2 <= puzzle.par == plain_par(puzzle) <= 8
    end = puzzle.game.play_through(puzzle.start, list(puzzle.answer))
    assert gain(puzzle, end) > gain(puzzle, puzzle.start)


@pytest.mark.parametrize(("name", "order"), ORDERS[:6], ids=str)
def test_puzzles_that_differ_only_in_unseen_cards_are_judged_alike(name, order):
    puzzle, dice = made(name, order), random.Random(1)
    game = puzzle.game
    start = with_unseen_shuffled(game, puzzle.start, dice)
    assert start != puzzle.start
    twin = run_to_end(goal_puzzle(game, start, maker_of(game).goals[order.theme], 8, 1500))
    assert (twin.answer, twin.goal.words) == (puzzle.answer, puzzle.goal.words)
    for _ in range(4):
        moves, position = [], start
        while len(moves) < 4:
            moves.append(dice.choice(game.legal_moves(position)))
            ruled = ruling(puzzle, moves)
            assert ruled == ruling(twin, moves)
            if ruled.state != "open" or (moves[-1] != DRAW and uncovers(position, moves[-1])):
                break
            position = game.apply(position, moves[-1])


LESSONS = [(name, habit) for name, game in TAUGHT.items() for habit in maker_of(game).habits]


@pytest.mark.parametrize(("name", "habit"), LESSONS)
def test_a_lesson_goes_from_easy_to_hard_and_is_soon_found(name, habit):
    puzzles, slices = zip(*lesson(name, habit))
    first, second, third = map(maker_of(TAUGHT[name]).hardness, puzzles)
    assert first < second < third
    assert all(one.goal == habit or one.choices for one in puzzles)
    assert max(slices) < maker_of(TAUGHT[name]).course.due_work, "choose another seed"


@pytest.mark.parametrize("habit", ["look", "wait"])
@pytest.mark.parametrize("name", ["draw 1", "draw 3"])
def test_drawing_alone_solves_no_lesson_and_a_needless_build_fails_it(name, habit):
    for puzzle, _ in lesson(name, habit):
        assert puzzle.par == plain_par(puzzle)
        assert ruling(puzzle, [DRAW]).state == "open"
        lure, end = puzzle.choices[0], puzzle.game.after(puzzle.start, puzzle.answer)
        assert ruling(puzzle, [lure.bad]) == ("failed", lure.reason, ())
        card = puzzle.start.piles[lure.bad.source][-lure.bad.size]
        assert card in map(abs, end.piles[lure.bad.source] + end.piles[puzzle.game.stock])


def test_a_lesson_with_few_redeals_is_that_of_the_same_draw():
    maker = maker_of(Patience({"draw": 3, "redeals": 0}))
    puzzle = run_to_end(maker.make(lesson_order("turn", 0)))
    assert puzzle.start == lesson("draw 3", "turn")[0][0].start


def test_seeds_in_a_row_ask_for_different_tricks():
    maker, puzzle = maker_of(GAMES["draw 1"]), made(*ORDERS[1])
    fits = [not maker.misfit(puzzle, PuzzleSpec("dig", puzzle.par, seed)) for seed in range(4)]
    assert fits.count(True) == 1


def test_a_number_spells_its_order():
    maker = maker_of(Spider({}))
    orders = [maker.order_of(number) for number in range(1, 100)]
    assert [maker.number_of(order) for order in orders] == list(range(1, 100))


def turning(*tableau, **others):
    game = Spider({})
    start = staged(game, *tableau, *["KS"] * (10 - len(tableau)), **others).position
    return run_to_end(goal_puzzle(game, start, turning_goal, 8, 1500))


def test_any_line_to_the_goal_solves_and_losing_the_way_fails_at_once():
    puzzle = turning("-AS 5H", "6S 9H", "KS TS", "KS TH", "KH 9S", "KS 2H 9S", stock="2S " * 10)
    assert puzzle.answer == (Move(1, 2, 1), Move(0, 1, 1))
    roundabout = [Move(4, 2, 1), Move(1, 3, 1), Move(0, 1, 1)]
    states = [ruling(puzzle, roundabout[:count]).state for count in (1, 2, 3)]
    assert states == ["open", "open", "solved"]
    assert ruling(puzzle, [Move(4, 2, 1), Move(5, 3, 1)]).state == "failed"
    assert ruling(puzzle, [DRAW]).state == "failed"


def test_peeling_one_pile_or_following_ones_nose_is_no_puzzle():
    assert is_obvious(turning("-AS 5H 9H", "KS 6S", "KS TS"))
    assert is_obvious(turning("-AS 5H", "6S 9H", "KS TH"))
    assert not is_obvious(made(*ORDERS[3]))


def test_in_freecell_a_move_that_loses_the_game_fails():
    lost = next(one for one in known("freecell-midgame") if one.row["verdict"] == "lost")
    play = lost.play()
    start, moves = play.positions[0], tuple(play.moves)
    reached = Goal("home", "get anywhere", lambda position: True)
    puzzle = Puzzle(play.game, start, "home", (DRAW,), reached)
    assert ruling(puzzle, moves[:1]).state == "solved"
    assert ruling(puzzle, moves) == ("failed", "The game cannot be won after that move.", ())


def test_in_a_choice_any_move_that_keeps_the_habit_is_right():
    game = Spider({"suits": 4})
    start = staged(game, "-AS 5H", "6H", "6H", "6S", "QS", *["KS"] * 5).position
    puzzle = choice_puzzle(game, start, MATCHING, None)
    states = [ruling(puzzle, [Move(0, target, 1)]).state for target in (1, 2, 3)]
    assert states == ["solved", "solved", "failed"]
    with pytest.raises(Refusal, match="neither"):
        ruling(puzzle, [Move(4, 5, 1)])


def guided_steps(game_class):
    course = TEACHERS[game_class.name].course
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
