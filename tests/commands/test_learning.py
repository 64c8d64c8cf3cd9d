"""Plans, the tutor and the other things that line mode says to a person."""

import re

import pytest

from helpers import NAMED, known, played
from solviitaire.base.tasks import run_to_end
from solviitaire.games.freecell import FreeCell
from solviitaire.games.patience import Patience
from solviitaire.games.spider import Spider
from solviitaire.play.history import Play
from solviitaire.teacher.finish import find_finish
from talker import Talker


def test_a_plan_is_shown_whole_and_follow_plays_it_as_one_step():
    talker = Talker(NAMED["detour"].play())
    before = talker.play.index
    assert re.search(r"the plan turns .* Then .*\(\d\d\)\. follow plays it all", talker.ask("i"))
    advice = run_to_end(talker.session.judge.advisor.advise(talker.play, before))
    talker.ask("follow")
    assert tuple(talker.play.moves[before:]) == advice.moves
    talker.ask("u")
    assert talker.play.index == before


def test_the_advice_sends_no_card_home_only_to_take_it_back():
    talker = Talker(NAMED["detour"].play())
    before = talker.play.index
    talker.ask("follow")
    moved = talker.play.written[before:]
    assert not [text for text in moved if text[0] == "0" and "0" in [one[-1] for one in moved]]


@pytest.mark.parametrize("lines", [["a"], ["follow"] * 30])
def test_finishing_pays_for_no_needless_redeal(lines):
    talker = Talker(NAMED["finish"].play())
    while not run_to_end(find_finish(talker.play.game, talker.play.position)):
        talker.ask("follow")
    talker.ask(*lines)
    assert (talker.play.won, talker.play.score >= 600) == (True, True)


def test_the_best_move_finishes_a_suit():
    assert "spades finished" in Talker(NAMED["suit"].play()).ask("22")


def test_the_advice_says_why_it_leaves_a_tempting_move():
    talker = Talker(played(Patience({}), 24))
    reasons = []
    while len(reasons) < 25:
        reasons += [talker.ask("i")]
        talker.ask("follow")
    assert any(re.search(r"Not \w+ .* yet: \w", reason) for reason in reasons)


def test_the_tutor_objects_and_the_move_stands():
    talker = Talker(played(Spider({}), 5))
    talker.ask("o tutor on")
    assert re.search(r"Tutor: You deal, though .*%\)\. u takes it back\.$", talker.ask("d"))
    assert (talker.play.index, talker.play.helped) == (1, True)


def test_a_run_that_needs_a_plus_is_named_with_it():
    talker = Talker(NAMED["tangle"].play())
    assert ["57+" in talker.ask(line) for line in ("57", "m")] == [True, True]


@pytest.mark.parametrize(("typed", "meant"), [("w1", "91"), ("W7", "97"), ("wf", "90")])
def test_w_as_the_waste_is_answered_with_its_key(typed, meant):
    assert f"so type {meant}" in Talker(played(Patience({}), 24)).ask(typed)


def test_a_persons_table_has_a_row_for_every_card():
    lines = Talker(known("spider-tall")[0].play()).lines("p")
    assert len(lines) > 68
    assert "goes on" not in "".join(lines)


@pytest.mark.parametrize(
    ("habit", "lines"),
    [(",p", ["p"]), ("2,4p", ["2p", "3p", "4p"]), ("6,$p", ["6p", "7p"]), ("/k/", ["/k"])],
)
def test_eds_habits(habit, lines):
    talker = Talker(played(Patience({}), 24))
    assert talker.lines(habit) == [text for line in lines for text in talker.lines(line)]


SPOKEN_RANK = "(?:ace|two|three|four|five|six|seven|eight|nine|ten|jack|queen|king)"


@pytest.mark.slow
@pytest.mark.parametrize("person", [True, False])
@pytest.mark.parametrize("game", [Patience({"draw": 3}), Spider({}), FreeCell({})], ids=type)
def test_every_spoken_sentence_of_a_game_names_whole_cards(game, person):
    talker = Talker(Play(game, 2), person=person, scheme="words", seconds=0.01)
    said = []
    while not talker.play.won and not talker.ask("i").startswith("No advice"):
        advice = talker.ask("i")
        move, _, words = advice.partition(" - ")
        assert move == "d" or re.search(r"\bto (pile \d|cell \w|the foundation)", words), advice
        said += [advice, talker.ask("m"), talker.ask(move)]
        assert not said[-1].startswith("?")
    assert len(said) > 60
    for text in said:
        text = re.sub(f"{SPOKEN_RANK} of (clubs|diamonds|hearts|spades)(?!')", "", text, flags=re.I)
        text = re.sub(r"finishes the \w+|\w+ finished", "", text)
        assert not re.search(r"clubs|diamonds|hearts|spades|\d[CDHS]\b|\.\.\.", text), text


def test_a_listener_gets_the_playable_end_first_numbered_deals_and_few_moves():
    talker = Talker(known("spider-midgame")[0].play(), scheme="words")
    assert talker.ask("9p").startswith("Pile 9: four to five of hearts, six to seven of clubs")
    assert "Pile 9: four to five of hearts Pile 0" in talker.ask("p tops")
    assert len(re.findall(" to pile", talker.ask("m"))) <= 5 < len(talker.lines("m all"))
    assert re.match(
        r"Deal: pile 1, .* pile 0, ", Talker(Play(Spider({}), 1), scheme="words").ask("d")
    )
