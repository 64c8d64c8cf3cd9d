import json
import shutil
import time
from types import SimpleNamespace

import pytest

from helpers import DATA, SOLVERS, played
from screen.driver import Driver
from solviitaire.base.tasks import run_to_end
from solviitaire.games.freecell import FreeCell
from solviitaire.games.notation import write_move, write_moves
from solviitaire.games.patience import Patience
from solviitaire.games.spider import Spider
from solviitaire.games.table import DRAW
from solviitaire.practice.mistakes import Mistake, mistakes_of
from solviitaire.screen.modes import Reviewing
from solviitaire.solvers.search import verdict_on
from solviitaire.storage.store import GameStore
from solviitaire.teacher.prospect import POINT
from talker import Talker

DRAW_THREE = Patience({"draw": 3})
TWO_SLIPS = "70 60 71 72 74 d 93 53 65 60 60 46 90 97 d 91"  # in deal 1
SOUND_START = "5c 2a 2d 6b d5 6d a5 1a 25 4h 54 14 d4"  # of FreeCell's deal 6, which 3d then loses
LOSING_CHOICE = "5h 47 48 62 56 6c 4d 1a 41 24 2h 2b"  # in FreeCell's deal 10


def player(state, play):
    """One who has had the guided start."""
    talker = Talker(play, GameStore(type(play.game), str(state)))
    talker.session.progress.change(lambda progress: progress.after_lesson("start", 3))
    return talker


def mistakes_in(talker):
    return talker.session.progress.read().mistakes


def solve(talker):
    attempt = talker.session.attempt
    talker.ask(write_moves(talker.play.game, attempt.puzzle.start, list(attempt.puzzle.answer)))
    assert attempt.ruling.state == "solved"
    return attempt


def forget_slips(state, name):
    """Make the stored mistakes as format 1 had them."""
    path = state / name / "practice.json"
    fields = json.loads(path.read_text())
    for mistake in fields["mistakes"]:
        del mistake["slip"]
    path.write_text(json.dumps({**fields, "format": 1}))


def next_exercise(talker):
    """What `practice` would pose, without the wait for a puzzle."""
    talker.ask("s", "practice start")
    practice = talker.session.attempt.practice
    talker.ask("practice stop")
    return practice.next_exercise(talker.session.progress.read())


@pytest.mark.parametrize("is_old", [False, True])
def test_a_mistake_waits_for_its_game_and_then_marks_it_as_helped(state, is_old):
    talker = player(state, played(FreeCell({}), 6))
    talker.ask(f"{SOUND_START} 3d", "R", SOUND_START, "s")
    assert len(mistakes_in(talker)) == 1
    if is_old:
        forget_slips(state, "freecell")
    assert not isinstance(next_exercise(talker), Mistake)
    assert not talker.session.saver.was_helped()
    assert "From a game of yours" in talker.ask("n 7", "practice")
    talker.ask("practice stop", "1a")
    assert not talker.play.helped
    talker.ask("g 1", "u", "r")
    assert (talker.play.deal, talker.session.saver.was_helped()) == (6, True)


def test_a_game_that_is_over_gives_up_its_mistake_and_is_helped_from_then_on(state):
    talker = player(state, played(FreeCell({}), 6))
    talker.ask(f"{SOUND_START} 3d", "R", f"{SOUND_START} 3d")
    talker.session.note_dead_end()
    assert "From a game of yours" in talker.ask("practice")
    assert talker.session.in_hand.helped


def test_a_games_three_worst_slips_come_back_unless_they_are_small():
    play = played(DRAW_THREE, 1, TWO_SLIPS)

    def kept(*costs):
        slips = [SimpleNamespace(at=at, habit=None, cost=n * POINT) for at, n in enumerate(costs)]
        return [mistake.cost // POINT for mistake in mistakes_of(play, slips)]

    assert kept(6, 20, 7, 30, 5) == [30, 20, 7]
    assert kept(4, 5) == [5]


def test_a_mistake_that_todays_judge_has_nothing_against_is_dropped(state):
    talker = player(state, played(DRAW_THREE, 1))
    talker.ask(TWO_SLIPS, "n 2", "s")
    hinted = mistakes_in(talker)[0]._replace(move=DRAW)
    talker.session.progress.change(lambda all: all._replace(mistakes=(hinted,)))
    assert "From a game of yours" not in talker.ask("practice")
    assert mistakes_in(talker) == ()


def test_a_good_first_move_is_no_answer_until_it_comes_to_a_new_card():
    talker = Talker(played(Spider({}), 3, "d d d d"))
    talker.ask("v")
    states = set()
    for word in talker.session.reviewed_slips:
        talker.ask(f"practice {word}", "i", "i", "i")
        attempt = talker.session.attempt
        states.add((attempt.made == attempt.puzzle.answer, attempt.ruling.state))
    assert states - {(True, "solved")} == {(False, "open")}


def test_mistakes_are_kept_in_the_order_of_their_games(state):
    talker = player(state, played(Spider({}), 1))
    talker.ask("d d", "n 2", "d d", "n 3", "d d", "n 99", "s")
    deals = [mistake.deal for mistake in mistakes_in(talker)]
    assert deals == sorted(deals)
    assert len(set(deals)) > 1


def test_a_game_is_not_done_with_until_its_mistakes_are_saved(state, monkeypatch):
    def refuse(*_):
        raise OSError(27, "File too large")

    talker = player(state, played(DRAW_THREE, 1))
    with monkeypatch.context() as patch:
        patch.setattr("solviitaire.storage.progress_file.update_file", refuse)
        assert "cannot save your practice: file too large" in talker.ask(TWO_SLIPS, "v")
        talker.ask("n 2", "s")
    later = player(state, played(DRAW_THREE, 2))
    assert mistakes_in(later) == ()
    later.ask("s")
    assert len(mistakes_in(later)) == 2


def test_a_game_with_an_accuracy_and_no_habits_is_judged_and_keeps_its_accuracy(state):
    talker = player(state, played(DRAW_THREE, 1))
    talker.ask(TWO_SLIPS, "n 2")
    (path,) = (state / "patience/games").glob("1-*")
    path.write_text(json.dumps({**json.loads(path.read_text()), "accuracy": 3}))
    talker.ask("s")
    saved = json.loads(path.read_text())
    assert (saved["accuracy"], bool(saved["habits"]), len(mistakes_in(talker))) == (3, True, 2)


def test_a_mistake_comes_back_in_other_suits(state, monkeypatch):
    talker = player(state, played(DRAW_THREE, 1))
    talker.ask(TWO_SLIPS, "n 2", "s")
    talker.session.progress.change(lambda all: all._replace(mistakes=all.mistakes[:1]))
    talker.ask("practice")
    first = solve(talker)
    assert "3 days" in first.news
    assert not isinstance(next_exercise(talker), Mistake)

    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now + 3 * 24 * 3600)
    talker.ask("practice")
    assert "7 days" in solve(talker).news
    assert talker.play.positions[0] != first.puzzle.start


def test_no_more_than_three_of_a_set_are_mistakes(state):
    talker = player(state, played(Spider({}), 1))
    talker.ask("d d d", "n 3", "d d d", "n 99", "practice")
    assert len(mistakes_in(talker)) > 3
    for _ in range(2):
        assert "From a game of yours" in talker.ask("d", "practice")
    assert "It comes back in 1 day." in talker.ask("d", "=")
    assert not isinstance(next_exercise(talker), Mistake)


def test_a_retry_changes_nothing_and_leads_back_to_the_review(state):
    talker = player(state, played(DRAW_THREE, 1))
    assert "v reviews the game" in talker.ask(TWO_SLIPS, "practice move 7")
    review = talker.ask("v")
    talker.session.progress.change(
        lambda all: all._replace(mistakes=tuple(one._replace(solved=4) for one in all.mistakes))
    )
    before = talker.session.progress.read()
    cost = review.partition("Move 7 cost ")[2].partition(".")[0]
    assert f"You played 4D to pile 3 here, and it cost {cost}." in talker.ask(
        "practice move 7", "="
    )
    solve(talker)
    assert talker.ask("practice") == review
    assert talker.ask("practice move 7", "93", "v") == review
    assert talker.session.progress.read() == before
    assert "not on offer" in talker.ask("n 2", "practice move 7")


@pytest.mark.parametrize("keys", [["escape"], ["F", "return"]])
def test_the_full_screen_goes_back_to_the_slip_that_was_tried(keys):
    driver = Driver(played(DRAW_THREE, 1, TWO_SLIPS)).press("v", "escape")
    assert "Try again" in driver.run("practice move 14").text
    mode = driver.press(*keys).state.mode
    assert (type(mode), mode.at, driver.state.briefing) == (Reviewing, 13, None)


def test_in_freecell_each_move_that_loses_fails_and_no_other():
    game = FreeCell({})
    talker = Talker(played(game, 10, LOSING_CHOICE))
    talker.ask("v", "practice move 12")
    start, outcomes = talker.play.position, set()
    for move in game.legal_moves(start):
        talker.ask("R", write_move(game, start, move))
        verdict = run_to_end(verdict_on(SOLVERS["freecell"], game, game.apply(start, move), 60))
        outcomes.add((verdict.kind, talker.session.attempt.ruling.state == "failed"))
    assert outcomes == {("lost", True), ("winnable", False)}


def test_a_move_that_costs_as_much_as_the_slip_is_no_answer():
    game = Spider({})
    talker = Talker(played(game, 3, "d d d"))
    talker.ask("v")
    forecaster, dear = talker.session.judge.forecaster, 0
    for word, mistake in talker.session.reviewed_slips.items():
        talker.ask(f"practice {word}")
        attempt = talker.session.attempt
        for move in game.legal_moves(attempt.seen):
            if run_to_end(forecaster.given_up(attempt.seen, (move,))) >= mistake.cost:
                talker.ask("R", write_move(game, attempt.seen, move))
                assert attempt.ruling.state == "failed"
                dear += 1
    assert dear >= len(talker.session.reviewed_slips) > 1


def test_a_mistake_of_the_first_format_is_posed_and_judged(state):
    (state / "patience").mkdir(parents=True)
    shutil.copy(DATA / "practice-1/practice.json", state / "patience")
    talker = player(state, played(DRAW_THREE, 2))
    talker.session.progress.change(
        lambda all: all._replace(mistakes=(all.mistakes[0]._replace(due=all.day_set.day),))
    )
    assert "You went wrong here." in talker.ask("practice", "=")
    talker.ask("93")
    assert talker.session.attempt.ruling.state == "failed"
    talker.ask("R")
    solve(talker)
