import gc
import json
import random

import pytest

from helpers import (
    PATIENCE_WINS,
    SPIDER_WINS,
    known,
    make_moves,
    played,
    run_of,
    saved,
    staged,
)
from solviitaire.base.tasks import Task, run_to_end
from solviitaire.games.patience import Patience
from solviitaire.games.spider import Spider
from solviitaire.games.table import DRAW, Move
from solviitaire.play.oracle import Oracle
from solviitaire.solvers.forward import way_forward
from solviitaire.solvers.patience import search as patience_search
from solviitaire.solvers.patience import solve_patience
from solviitaire.solvers.patience.gated import GatedSearch
from solviitaire.solvers.search import judge
from solviitaire.solvers.shorten import drop_detours
from solviitaire.solvers.spider import solve_spider

SOLVERS = {"patience": solve_patience, "spider": solve_spider}
VERDICTS, MIDGAME = known("patience-verdicts"), known("patience-midgame")
HARD = "sol --draw 3 --deal 2000033"  # neither a win nor a proof is within reach


def solve(play, slices=10**6):
    """Bounded by slices rather than time, so that the answer is the same on any machine."""
    search = SOLVERS[play.game.name](play.game, play.position)
    for _ in range(slices):
        try:
            next(search)
        except StopIteration as end:
            position = play.game.play_through(play.position, end.value or [])
            assert play.game.won(position) == (end.value is not None)
            return "lost" if end.value is None else "winnable"
    return "unknown"


def plain_search(play):
    """Every legal move from every position, with no cleverness."""
    game, pending, seen = play.game, [play.position], set()
    while pending:
        position = pending.pop()
        for move in game.legal_moves(position)[::-1]:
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
def test_no_verdict_contradicts_the_known_ones(rows):
    words = [(solve(row.play(), 100), row.row["verdict"]) for row in rows]
    assert [pair for pair in words if pair[0] not in ("unknown", pair[1])] == []
    assert sum(word == "unknown" for word, _ in words) < 0.1 * len(rows)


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


@pytest.mark.parametrize("eager", [False, True], ids=["as-shipped", "every-pruning-at-once"])
@pytest.mark.parametrize("redeals", [0, 1, "unlimited"])
@pytest.mark.parametrize("draw", [1, 3])
def test_patience_agrees_with_a_plain_search(monkeypatch, draw, redeals, eager):
    if eager:
        monkeypatch.setattr(patience_search, "EASY_STEPS", 0)
        monkeypatch.setattr(patience_search, "SETTLE_AFTER", 0)
    chance, game = random.Random(eager), Patience({"draw": draw, "redeals": redeals})
    answers = []
    while min(map(answers.count, ("lost", "winnable"))) < 12:
        play = chance.choice([patience_endgame, patience_endgame, patience_dead_end])(chance, game)
        answers.append(plain_search(play))
        if answers[-1]:
            assert solve(play) == answers[-1]
            if draw == 3 and answers[-1] == "winnable":
                assert run_to_end(GatedSearch(play.position).run())
            stuck = run_to_end(way_forward(game, play.position)) is None
            assert not stuck or answers[-1] == "lost"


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
def test_a_vegas_game_is_won_within_its_redeals(game):
    assert {"winnable", "lost"} <= {solve(played(game, deal), 100) for deal in range(1, 25)}


def test_out_of_time_is_unknown_and_a_false_win_is_never_shown():
    def liar(game, position):
        yield
        return [Move(0, 1, 1)]

    play = played(Patience({"draw": 3}), 2000033)
    for solver in (solve_patience, liar):
        assert run_to_end(judge(solver, play.game, play.position, 0.05)) == ("unknown", ())


def test_patience_wins_are_short():
    lengths = [
        len(run_to_end(solve_patience(win.game, win.play(0).position))) for win in PATIENCE_WINS
    ]
    assert sorted(lengths)[len(lengths) // 2] <= 150


@pytest.mark.parametrize("win", [*PATIENCE_WINS[:2], SPIDER_WINS[-1]], ids=repr)
def test_moves_and_searches_leave_nothing_for_the_collector(win):
    """The programs run with it off."""
    gc.collect()
    gc.disable()
    try:
        play = win.play(9)
        oracle = Oracle(win.game, SOLVERS[win.game.name], 60)
        play.make(run_to_end(oracle.hint(play)).move)
        saved(play)
        assert gc.collect() == 0
    finally:
        gc.enable()


def test_the_gated_game_is_lost_only_where_draw_3_is():
    proved = 0
    for row in VERDICTS[:600] + MIDGAME:
        if row.game.fan == 3:
            search = Task(GatedSearch(row.play().position).run())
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


@pytest.mark.parametrize("win", PATIENCE_WINS[:6] + SPIDER_WINS[::10], ids=repr)
def test_following_hints_wins_even_after_straying(win):
    play, chance = win.play(0), random.Random(0)
    oracle = Oracle(win.game, SOLVERS[win.game.name], 60)
    while not play.won:
        move, basis = run_to_end(oracle.hint(play))
        assert basis == "winnable"
        assert play.index < 400
        play.make(move)
        if play.index in (3, 6):
            play.make(chance.choice(win.game.legal_moves(play.position)))
            if run_to_end(oracle.check(play, play.index, 0.5)) != "winnable":
                play.undo(1)


@pytest.mark.parametrize(
    "row", [row for row in MIDGAME if row.row["verdict"] == "lost"][:12], ids=repr
)
def test_in_a_dead_game_the_guesses_come_to_an_end(row):
    play, oracle = row.play(), Oracle(row.game, solve_patience, 0.05)
    for _ in range(600):
        move, basis = run_to_end(oracle.hint(play))
        assert basis != "winnable"
        if not move:
            return
        play.make(move)
    raise AssertionError("the hints go round for ever")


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


def thrown_away():
    """A game that could be won from the deal, and cannot now."""
    winnable = {(row.deal, row.game.fan) for row in VERDICTS if row.row["verdict"] == "winnable"}
    return next(
        r for r in MIDGAME if r.row["verdict"] == "lost" and (r.deal, r.game.fan) in winnable
    )


def test_b_goes_back_to_the_last_winnable_position(script):
    row = thrown_away()
    lines = script(
        f"ed-{row.line} -s --seconds 60", f"{row.moves}\nc\nt\nb\nj\nc\nb\nr\nc\n999r\nj"
    )
    assert [line.split()[0] for line in (lines[0], lines[3], lines[5])] == [
        "lost",
        "winnable",
        "lost",
    ]
    assert "guess" in lines[1] or "No useful move" in lines[1]
    assert "no need to go back" in lines[4]
    assert json.loads(lines[2])["moves"] < json.loads(lines[6])["moves"] == len(row.moves.split())


def test_b_says_when_the_deal_was_never_winnable(script):
    row = next(
        row for row in VERDICTS if row.row["verdict"] == "lost" and solve(row.play(), 5) == "lost"
    )
    assert "could never be won" in script(f"ed-{row.line} -s", "d\nb", status=1)[0]


@pytest.mark.parametrize("program", ["sol --draw 3", "spider --suits 1"])
def test_a_player_who_types_each_hint_wins(ed, program):
    terminal = ed(f"ed-{program} -b --winnable")
    lines = []
    while not any("You won" in line for line in lines):
        lines = terminal.ask(terminal.ask("t")[-1].split()[0])
        assert not lines[0].startswith("?")


@pytest.mark.parametrize(
    "options", ["sol --draw 3", "sol --scoring vegas", "spider --suits 4", "sol --seconds 0.00001"]
)
def test_later_deals_are_winnable_too(script, options):
    lines = script(f"ed-{options} -s --winnable", "c\nn\nc\nn\nc")
    assert [line.split()[0] for line in lines] == ["winnable"] * 3


@pytest.mark.parametrize("program", ["sol", "spider", "ed-sol", "ed-spider"])
def test_solve_prints_moves_that_win(script, program):
    game = Spider({}) if "spider" in program else Patience({})
    lines = [line.split(" ", 2) for line in script(f"{program} --solve --deal 23-25 --seconds 60")]
    assert [line[:2] for line in lines] == [[deal, "winnable"] for deal in ("23", "24", "25")]
    for deal, _, moves in lines:
        assert played(game, int(deal), moves).won
    play = played(game, 24, "d")
    (line,) = script(f"{program} --solve {saved(play)}")
    assert make_moves(play, line.split(" ", 2)[2]).won


def test_solve_shows_progress_at_a_terminal(start):
    terminal = start("ed-sol --solve --deal 1-3")
    assert terminal.finish() == 0
    assert b"Solving 3 of 3" in terminal.output
    assert "Solving" not in terminal.text


def test_the_coach_speaks_after_each_move(script, screen):
    row = thrown_away()
    lines = script(f"ed-{row.line} -s --coach --seconds 60", f"{row.moves}\nb")
    assert lines == ["Coach: winnable", "Coach: lost", "Coach: winnable"]
    terminal = screen(f"sol {saved(row.play())} --coach --seconds 60")
    terminal.wait_for("Coach: lost")
    terminal.send("b")
    terminal.wait_for("Coach: winnable")


def test_a_key_stops_a_search_and_is_played(screen):
    terminal = screen(f"{HARD} --seconds 1000")
    terminal.send("c")
    terminal.wait_for("Searching")
    terminal.send("\r")
    assert terminal.moves == 1
    assert "Searching" not in terminal.text


def test_a_search_stops_when_its_time_is_up(screen, script):
    terminal = screen(f"{HARD} --seconds 0.1")
    terminal.send("t")
    terminal.wait_for("(a guess)")
    assert script(f"{HARD} --seconds 0.1 --solve") == ["2000033 unknown"]


def test_ctrl_c_stops_a_search_in_line_mode(ed):
    terminal = ed(f"ed-{HARD} --seconds 1000")
    terminal.write("c\n")
    terminal.wait_until(lambda: b"Searching" in terminal.output)
    terminal.interrupt()
    assert terminal.table()["moves"] == 0


def test_the_game_says_when_no_useful_move_is_left(screen):
    play = played(Patience({"redeals": 0}), 24, "d " * 24)
    for line in iter(lambda: run_to_end(way_forward(play.game, play.position)), None):
        for move in line:
            play.make(move)
    screen(f"sol {saved(play)}").wait_for("No useful move is left")
