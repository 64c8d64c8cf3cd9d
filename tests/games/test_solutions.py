"""Solutions as they are posted. Each is made here from one of this project's known wins."""

import re

import pytest

from helpers import FREECELL_WINS, PATIENCE_WIN, SPIDER_WIN
from solviitaire.base.errors import Refusal
from solviitaire.base.tasks import run_to_end
from solviitaire.games.autoplay import safe_moves
from solviitaire.games.freecell import FreeCell
from solviitaire.games.freecell_solutions import published_steps
from solviitaire.games.notation import write_move
from solviitaire.games.solutions import SOLUTION_READERS, solution_steps
from solviitaire.solvers.freecell import solve_freecell

GAME = FreeCell({})


@pytest.fixture(autouse=True)
def as_in_the_program(monkeypatch):
    monkeypatch.setitem(SOLUTION_READERS, FreeCell, published_steps)


def moves_in(game, deal, text):
    return [move for step in solution_steps(game, game.deal(deal), text, deal) for move in step]


def wins(game, deal, text):
    return game.won(game.play_through(game.deal(deal), moves_in(game, deal, text)))


def without_automatic_moves(deal):
    """A win as it would be noted in Microsoft's game, with no counts."""
    position, words = GAME.deal(deal), []
    moves = run_to_end(solve_freecell(GAME, position))
    while moves:
        words.append(write_move(GAME, position, moves[0])[:2])
        position = GAME.apply(position, moves[0])
        safe = list(safe_moves(GAME, position))
        position = GAME.after(position, safe)
        moves = run_to_end(solve_freecell(GAME, position)) if safe else moves[1:]
    return words


def as_freecell_solver(win, counts):
    """With counts, a bare move to an empty pile is of one card. Without, it is of any number."""
    play, words = win.play(), []
    for position, move, text in zip(play.positions, play.moves, play.written):
        is_counted = counts and move.size > 1 and not position.piles[move.target]
        words.append(f"{text[:2]}v{move.size:x}" if is_counted else text[:2])
    return " ".join(words)


def in_tens(words):
    return "".join(" ".join(words[at : at + 10]) + "\n" for at in range(0, len(words), 10))


POSTINGS = {
    "a title": "#{deal}\nA. Player\n\n{moves}",
    "a title on one line": "#{deal} by a bad player\n{moves}",
    "a bare number": "{deal}\n{moves}",
    "a title with a number": "Game 12\n{moves}",
    "a label": "Solution: {moves}",
    "a number before the moves": "#{deal} {moves}",
    "a solver's remarks": "-=-=-=-\n\n{moves}\nThis game is solveable.\nIt took 57 states.\n",
    "our own": "{deal} winnable {moves}",
}


@pytest.mark.parametrize("win", [PATIENCE_WIN, SPIDER_WIN, FREECELL_WINS[0]], ids=repr)
def test_titles_line_ends_and_case_make_no_difference(win):
    words, moves = win.moves.split(), win.play().moves
    texts = [form.format(deal=win.deal, moves=in_tens(words)) for form in POSTINGS.values()]
    texts += [texts[0].upper(), texts[0].replace("\n", "\r\n"), ", ".join(words) + "."]
    texts += ["\n".join(words), "".join(f"{n}. {word}\n" for n, word in enumerate(words, 1))]
    for text in texts:
        assert moves_in(win.game, win.deal, text) == moves, text[:40]


@pytest.mark.parametrize("counts", [True, False])
def test_freecell_solvers_notations_win(counts):
    texts = {win.deal: as_freecell_solver(win, counts) for win in FREECELL_WINS}
    assert [win for win in FREECELL_WINS if texts[win.deal] != win.moves]
    for deal, text in texts.items():
        assert wins(GAME, deal, text)


@pytest.mark.parametrize("deal", [1, 2, 3])
def test_a_solution_without_the_automatic_moves_wins(deal):
    words = without_automatic_moves(deal)
    assert len([word for word in words if word.endswith("h")]) < 52
    assert wins(GAME, deal, in_tens(words))


def test_a_wrong_solution_names_the_furthest_move_of_any_reading():
    words = without_automatic_moves(1)
    words[-3] = "h1"
    with pytest.raises(Refusal, match=re.escape(f"move {len(words) - 2} (h1): no card comes back")):
        moves_in(GAME, 1, " ".join(words))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Nothing but words", "it has no moves such as 35"),
        ("#1\n5a 5b\n5x\n5c", 'line 3: "5x" is not a move'),
        ("5a 5b 5x", 'line 1: "5x" is not a move'),
        ("5a 12", "move 2 (12): 6S cannot go on 9C"),
        ("5a a5 " * 20_000, "the limit is 64 KB"),
    ],
    ids=lambda text: text[:12],
)
def test_a_bad_file_gets_its_cause(text, cause):
    with pytest.raises(Refusal, match=re.escape(cause)):
        moves_in(GAME, 1, text)


def test_the_readings_that_are_kept_are_bounded(monkeypatch):
    monkeypatch.setattr("solviitaire.games.freecell_solutions.MOST_TRIES", 1)
    asked = []
    monkeypatch.setattr(FreeCell, "check_open", lambda game, position: asked.append(position))
    win = FREECELL_WINS[0]
    assert wins(GAME, win.deal, win.moves)
    assert set(asked) == set(win.play().positions[:-1])


@pytest.mark.parametrize("text", ["30 (ace up)\n65 54", "30 65\n54 [good]", "#24: 30 {so} 65 54"])
def test_a_remark_beside_a_move_drops_no_move(text):
    game = PATIENCE_WIN.game
    assert len(solution_steps(game, game.deal(24), text, 24)) == 3
