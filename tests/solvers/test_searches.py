import random

import pytest

from helpers import (
    MIDGAME,
    PATIENCE_WINS,
    SPIDER_WINS,
    VERDICTS,
    make_moves,
    played,
    run_of,
    solve,
    staged,
)
from solviitaire.base.tasks import Task, run_to_end
from solviitaire.games.patience import Patience
from solviitaire.games.spider import Spider
from solviitaire.games.table import DRAW, Move
from solviitaire.solvers.forward import way_forward
from solviitaire.solvers.patience import search as patience_search
from solviitaire.solvers.patience import solve_patience
from solviitaire.solvers.patience.gated import GatedTree
from solviitaire.solvers.search import verdict_on
from solviitaire.solvers.shorten import drop_detours


def plain_search(play):
    """Every legal move from every position, with no cleverness."""
    game, pending, seen = play.game, [play.position], set()

    def promise(move):  # only for the order, so that most wins are found before it gives up
        return move.source not in game.foundations, move.target in game.foundations, move == DRAW

    while pending:
        position = pending.pop()
        for move in sorted(game.legal_moves(position), key=promise):
            after = game.apply(position, move)
            if game.won(after):
                return "winnable"
            key = after.piles, game.stock_left(after)
            if key not in seen:
                seen.add(key)
                pending.append(after)
        if len(seen) > 1500:
            return None
    return "lost"


@pytest.mark.parametrize(
    "rows", [VERDICTS[:200], VERDICTS[200:400], MIDGAME], ids=["deals", "more", "midgame"]
)
@pytest.mark.slow
def test_no_verdict_contradicts_the_known_ones(rows):
    words = [(solve(row.play(), 100), row.row["verdict"]) for row in rows]
    assert [pair for pair in words if pair[0] not in ("unknown", pair[1])] == []
    assert sum(word == "unknown" for word, _ in words) < 0.1 * len(rows)


@pytest.mark.slow
def test_a_search_that_runs_out_of_room_proves_nothing(monkeypatch):
    monkeypatch.setattr(patience_search, "MAX_SEEN", 0)
    rows = [row for row in VERDICTS[:60] if row.row["verdict"] == "winnable"]
    words = {solve(row.play(), 30) for row in rows}
    assert "unknown" in words
    assert "lost" not in words


@pytest.mark.parametrize("win", SPIDER_WINS[::3], ids=repr)
def test_spider_is_won_from_the_deal_and_from_mid_game(win):
    assert solve(win.play(0)) == solve(win.play(-40)) == "winnable"


def half_closed(pile):
    return " ".join(["-" + code for code in pile[:-1]] + pile[-1:])


def patience_endgame(chance, game):
    built = [chance.randrange(5, 11) for _ in "CDHS"]
    left = [code for suit, top in zip("CDHS", built) for code in run_of(suit, 13, top + 1).split()]
    chance.shuffle(left)
    talon = [left.pop() for _ in range(chance.randrange(10))]
    columns = chance.randrange(2, 8)
    piles = [left[start::columns] for start in range(columns)]
    split = chance.randrange(len(talon) + 1)
    return staged(
        game,
        *map(half_closed, piles),
        stock=" ".join(talon[split:]),
        waste=" ".join(talon[:split]),
        home=" ".join(run_of(suit, top, top) for suit, top in zip("CDHS", built)),
    )


def patience_dead_end(chance, game):
    """A real deal, played carelessly until little choice is left."""
    play = played(game, chance.randrange(1, 10**6))
    for _ in range(chance.randrange(40, 160)):
        moves = [m for m in game.legal_moves(play.position) if m.source < 9]
        if moves:
            play.make(chance.choice(moves))
    return play


def check_patience_verdict(play, answer):
    assert solve(play) == answer
    if play.game.rules["draw"] == 3 and answer == "winnable":
        assert run_to_end(patience_search.find_win(GatedTree(play.position)))


@pytest.mark.slow
@pytest.mark.parametrize("redeals", [0, 1, "unlimited"])
@pytest.mark.parametrize("draw", [1, 3])
def test_patience_agrees_with_a_plain_search(monkeypatch, draw, redeals):
    chance, game = random.Random(0), Patience({"draw": draw, "redeals": redeals})
    answers = []
    while len(answers) < 60 or min(map(answers.count, ("lost", "winnable"))) < 12:
        play = chance.choice([patience_endgame, patience_endgame, patience_dead_end])(chance, game)
        answer = plain_search(play)
        if not answer:
            continue
        answers.append(answer)
        check_patience_verdict(play, answer)
        with monkeypatch.context() as every_pruning_at_once:
            every_pruning_at_once.setattr(patience_search, "EASY_STEPS", 0)
            every_pruning_at_once.setattr(patience_search, "SETTLE_AFTER", 0)
            check_patience_verdict(play, answer)
        stuck = run_to_end(way_forward(game, play.position)) is None
        assert not stuck or answer == "lost"


def spider_endgame(chance, rows):
    """Most cards that show, or will, are odd and so fit on no other: few moves are left."""
    left = " ".join(run_of(suit, 13) for suit in "CDHS").split()
    left.sort(key=lambda code: (code[0] in "A3579JK") + 1.3 * chance.random())
    stock = [left.pop() for _ in range(10 * rows)]
    piles = [half_closed(left[start::10]) for start in range(10)]
    return staged(Spider({"suits": 4}), *piles, stock=" ".join(stock), home="KC KD KH KS")


@pytest.mark.parametrize("rows", [0, 1])
def test_spider_agrees_with_a_plain_search(rows):
    chance, answers = random.Random(rows), []
    plays = [spider_endgame(chance, rows) for _ in range(40)]
    for play in plays + [win.play(-1) for win in SPIDER_WINS[rows::3]]:
        answers.append(plain_search(play))
        if answers[-1]:
            assert solve(play) == answers[-1]
    assert min(map(answers.count, ("lost", "winnable"))) >= 3


@pytest.mark.parametrize(
    "game", [Patience({"draw": d, "scoring": "vegas"}) for d in (1, 3)], ids=["1", "3"]
)
@pytest.mark.slow
def test_a_vegas_game_is_won_within_its_redeals(game):
    assert {"winnable", "lost"} <= {solve(played(game, deal), 100) for deal in range(1, 25)}


def test_out_of_time_is_unknown_and_a_false_win_is_never_shown():
    def liar(game, position):
        yield
        return [Move(0, 1, 1)]

    play = played(Patience({"draw": 3}), 2000033)
    for solver in (solve_patience, liar):
        assert run_to_end(verdict_on(solver, play.game, play.position, 0.05)) == ("unknown", ())


@pytest.mark.slow
def test_patience_wins_are_short():
    lengths = [
        len(run_to_end(solve_patience(win.game, win.play(0).position))) for win in PATIENCE_WINS
    ]
    assert sorted(lengths)[len(lengths) // 2] <= 150


@pytest.mark.slow
def test_the_gated_game_is_lost_only_where_draw_3_is():
    proved = 0
    for row in VERDICTS[:600] + MIDGAME:
        if row.game.fan == 3:
            search = Task(patience_search.find_win(GatedTree(row.play().position)))
            if not all(search.step() for _ in range(30)) and search.outcome is None:
                assert row.row["verdict"] == "lost"
                proved += 1
    assert proved > 50


def test_a_detour_is_dropped():
    play = staged(Spider({}), "9H 5S", "6H", "6S", "2C", "3C")
    moves = make_moves(play, "12 45 23").moves
    assert run_to_end(drop_detours(play.game, play.positions[0], moves)) == [
        Move(0, 2, 1),
        moves[1],
    ]


def test_splitting_a_sequence_to_fill_a_pile_is_a_way_forward():
    play = staged(Spider({}), "5S 4S", "", *["KH"] * 4, *["KS"] * 4, stock="AS " * 10)
    assert run_to_end(way_forward(play.game, play.position)) == [Move(0, 1, 1), DRAW]
    play = staged(Spider({}), *["-2S KH"] * 10)
    assert run_to_end(way_forward(play.game, play.position)) is None


def test_a_stock_with_nothing_to_play_is_no_way_forward():
    play = staged(Patience({}), "-AS 5H", "-AC 9C", stock="2H 3D QS")
    assert run_to_end(way_forward(play.game, play.position)) is None
    play = staged(Patience({}), "-AS 5H", "-AC 9C", stock="2H 4S QS")
    assert run_to_end(way_forward(play.game, play.position)) == [DRAW, DRAW, Move(8, 0, 1)]
