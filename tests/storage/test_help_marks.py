"""Whatever shows a deal's solution or review marks each game of those cards as helped."""

import shutil
from pathlib import Path

import pytest

from helpers import DATA, PATIENCE_WIN, saved
from solviitaire.formats.writing import layout_lines, rules_comment
from solviitaire.games.freecell import FreeCell
from solviitaire.games.patience import Patience
from solviitaire.play.history import Play
from solviitaire.storage.store import GameStore
from storage.winning import win_from_the_deal
from talker import Talker

GAME, DEAL, WIN = PATIENCE_WIN.game, PATIENCE_WIN.deal, PATIENCE_WIN.moves
RULES = "--draw 3"


@pytest.fixture
def store(state):
    dealt = GAME.deal(DEAL)
    Path("cards").write_text("\n".join(layout_lines(GAME, dealt) + rules_comment(GAME, dealt)))
    Path("moves").write_text(WIN)
    Path("draw").write_text("d")
    return GameStore(Patience, str(state))


def begun(store, line="d"):
    talker = Talker(Play(GAME, DEAL), store)
    talker.ask(line)
    return talker


def wins_with_help(talker):
    win_from_the_deal(talker)
    return talker.play.best.helped


@pytest.mark.parametrize(
    ("options", "text", "helped"),
    [
        (f"--solve --seconds 0.01 {RULES} --deal {DEAL}", "", True),
        (f"--solve --seconds 0.01 --deal {DEAL}-{DEAL + 1}", "", True),
        ("--solve --seconds 0.01 cards", "", True),
        (f"--review --deal {DEAL} --moves draw", "", True),
        ("cards --moves moves", "", True),
        (f"--seconds 0.01 --deal {DEAL}", "t", True),
        (f"--deal {DEAL}", "d", False),
        (f"--solve --seconds 0.01 --deal {DEAL + 1}", "", False),
        (f"--solve --seconds 0.01 --deal {DEAL} --no-save", "", False),
    ],
)
def test_another_program_marks_the_games_whose_cards_it_solves(
    store, script, options, text, helped
):
    numbered, laid_out = begun(store), begun(store, "e cards")
    laid_out.ask("d")
    script(f"ed-sol {options}", text)
    assert [wins_with_help(numbered), wins_with_help(laid_out)] == [helped, helped]


def test_a_game_that_is_only_dealt_is_marked_too(store, script):
    begun(store, "p").quit()
    script(f"ed-sol --solve --seconds 0.01 --deal {DEAL}")
    assert wins_with_help(Talker(store=store))


def test_a_solution_that_was_played_leaves_no_record_for_the_game_before(store, ed, stats):
    begun(store).quit()
    terminal = ed(f"ed-sol {RULES} --deal {DEAL} --moves moves")
    for line in ("g 1", "R", WIN):
        terminal.ask(line)
    assert stats("Won", "Helped wins", "Best time") == ["2 (100%)", "2", None]


@pytest.mark.parametrize(
    "lines",
    [
        [f"n {DEAL}", "i"],
        ["e cards", "v"],
        ["e won.json"],
        [f"n {DEAL}", "o coach on", "d", "o coach off"],
    ],
)
def test_help_in_another_game_of_the_cards_marks_the_first(store, lines):
    shutil.move(saved(PATIENCE_WIN.play()), "won.json")
    talker = begun(store)
    first = talker.session.saver.live_file
    talker.ask(*lines, f"e {first}")
    assert not talker.session.may_set_record
    assert wins_with_help(talker)


def test_each_hint_marks_a_game_begun_since_the_last(store):
    helped = begun(store)
    helped.ask("i")
    later = begun(store)
    helped.ask("i")
    assert wins_with_help(later)


def test_a_win_made_before_the_solution_was_shown_keeps_its_record(store):
    talker = begun(store, WIN)
    store.mark_helped(Play(GAME, DEAL))
    assert not wins_with_help(talker)


@pytest.mark.parametrize("is_dealt_only", [False, True])
def test_a_mark_under_a_former_number_still_holds(state, is_dealt_only):
    shutil.copytree(DATA / "format-1" / "high-deals", state)
    store = GameStore(FreeCell, str(state))
    helped, other = sorted(store.paths("3000000000-"))
    Path(helped).unlink()  # so that only the mark tells
    if is_dealt_only:
        Path(store.help_marks.folder, "5000000000-dealt-").touch()
    talker = Talker(store=store)
    if not is_dealt_only:
        talker.ask(f"e {other}")
    talker.ask("8d")
    assert talker.play.helped
