"""Solutions as they are posted. Each is made here from one of this project's known wins."""

import re

import pytest
from test_layouts import as_digits, as_numbered, as_solvers_table, as_text

from helpers import FREECELL_WINS, PATIENCE_WIN, PATIENCE_WINS, SPIDER_WIN
from solviitaire.base.errors import Refusal
from solviitaire.base.tasks import run_to_end
from solviitaire.formats.layouts import read_layout
from solviitaire.formats.solutions import solution_steps
from solviitaire.games.autoplay import safe_moves
from solviitaire.games.freecell import FreeCell
from solviitaire.games.notation import write_move
from solviitaire.games.patience import STOCK, Patience
from solviitaire.games.table import DRAW, uncovers
from solviitaire.solvers.freecell import solve_freecell

pytestmark = pytest.mark.usefixtures("dialects")
GAME = FreeCell({})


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
    "a count above": "Moves: 54\nTime: 12:30\n{moves}",
    "a count below": "{moves}\nSolution length: 54 (best)\nScore: 1,234\n",
    "moves past the win": "{moves} 12 34",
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
        ("#1\n", "it has no moves: write 35 for pile 3 to pile 5"),
        (as_text(GAME, GAME.deal(1)), "it has no moves"),
        ("Game 1\n6C to a cell\nDone", 'line 2, "6C to a cell", is in no notation that this game'),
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
    monkeypatch.setattr("solviitaire.formats.freecell.MOST_TRIES", 1)
    asked = []
    monkeypatch.setattr(FreeCell, "check_open", lambda game, position: asked.append(position))
    win = FREECELL_WINS[0]
    assert wins(GAME, win.deal, win.moves)
    assert set(asked) == set(win.play().positions[:-1])


@pytest.mark.parametrize("text", ["30 (ace up)\n65 54", "30 65\n54 [good]", "#24: 30 {so} 65 54"])
def test_a_remark_beside_a_move_drops_no_move(text):
    game = PATIENCE_WIN.game
    assert len(solution_steps(game, game.deal(24), text, 24)) == 3


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("Moves: 54\n30", 1),
        ("30\nMoves: 54", 1),
        ("Solution: 30\n54", 2),
        ("Move 1: 30\nMove 2: 54", 2),
    ],
)
def test_a_labelled_number_is_a_move_only_if_its_label_says_so(text, count):
    assert len(moves_in(PATIENCE_WIN.game, 24, text)) == count


def test_a_solution_that_sends_home_what_has_gone_by_itself_is_a_win():
    assert wins(GAME, 1, in_tens([*without_automatic_moves(1), "1h", "ah"]))


@pytest.mark.parametrize("form", [as_text, as_solvers_table])
@pytest.mark.parametrize("spell", [str, str.upper])
def test_a_board_between_the_moves_is_passed_over_and_the_first_is_the_layout(form, spell):
    play = FREECELL_WINS[0].play()
    boards = [form(GAME, position) + "\n=====\n" for position in play.positions]
    text = "".join(f"{board}\nMove: {move}\n\n" for board, move in zip(boards, play.written))
    text = spell(text + boards[-1])
    assert moves_in(GAME, play.deal, text) == play.moves
    assert read_layout(FreeCell, text, {}, {}, print)[1] == play.positions[0]


def as_klondike_solver(play):
    words, draws = [], 0
    for position, move in zip(play.positions, play.moves):
        if move == DRAW and position.piles[STOCK]:
            draws += 1
            continue
        words += [f"DR{draws}"] * (draws > 0)
        draws = 0
        if move == DRAW:
            words.append("NEW")
            continue
        keys = "1234567.WCDHS"[move.source] + "1234567.WCDHS"[move.target]
        words.append(f"{keys}-{move.size}" if move.size > 1 else keys)
        words += [f"F{keys[0]}"] * (move.source < STOCK and uncovers(position, move))
    return words


def test_klondike_solvers_moves_are_played_as_they_were_meant():
    posted = [(win, as_klondike_solver(win.play())) for win in PATIENCE_WINS]
    assert {"H", "W", "N", "F"} <= {word[0] for _, words in posted for word in words}
    for win, words in posted:
        assert moves_in(win.game, win.deal, " ".join(words)) == win.play().moves


@pytest.mark.parametrize("form", [as_numbered, as_text, as_digits])
@pytest.mark.parametrize("join", [" ".join, in_tens, "\n".join], ids=["line", "tens", "column"])
def test_a_table_with_its_moves_serves_as_both(form, join):
    play = PATIENCE_WIN.play()
    remarks = "Minimum Moves Needed: 88\n\nSolved in 121 moves. Took 5 ms.\n"
    text = form(play.game, play.positions[0]) + remarks + join(as_klondike_solver(play))
    assert moves_in(play.game, play.deal, text) == play.moves
    assert read_layout(Patience, text, {}, {}, print)[1] == play.positions[0]


@pytest.mark.parametrize("draw", [1, 3])
def test_a_solution_for_the_other_draw_says_so(draw):
    win = next(win for win in PATIENCE_WINS if win.game.fan == draw)
    other = Patience({"draw": 4 - draw})
    for text in (win.moves, " ".join(as_klondike_solver(win.play()))):
        with pytest.raises(Refusal, match=f"^these moves are for --draw {draw}: "):
            moves_in(other, win.deal, text)


def test_a_wrong_move_is_quoted_as_it_was_written_and_blames_no_rule():
    with pytest.raises(Refusal, match=re.escape("move 4 (1C): 5C cannot go up yet")):
        moves_in(Patience({}), 24, "3C F3 DR2 1C")


@pytest.mark.parametrize("text", ['"5A"\n"5C"\n"5D"', "5a\n5c (8H)\n5d."])
def test_moves_that_look_like_cards_are_not_taken_for_a_table(text):
    assert len(moves_in(GAME, 1, text)) == 3
