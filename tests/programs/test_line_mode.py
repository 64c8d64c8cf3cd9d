import json
import os
import re
import subprocess

import pytest

from helpers import PATIENCE_WIN, PATIENCE_WINS, PROGRAMS, SPIDER_WIN, SPIDER_WINS, known, saved

RANKS = [
    "ace",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "jack",
    "queen",
    "king",
]


@pytest.mark.parametrize("wins", [PATIENCE_WINS, SPIDER_WINS], ids=["patience", "spider"])
def test_the_known_wins_replay_with_their_scores(script, wins):
    rule = "draw" if wins is PATIENCE_WINS else "suits"
    text = "".join(f"o {rule} {win.row[rule]}\nn {win.deal}\n{win.moves}\nj\n" for win in wins)
    tables = [json.loads(line) for line in script(f"ed-{wins[0].program} -s", text)]
    assert [(table["won"], table["score"]) for table in tables] == [
        (True, int(win.row["score"])) for win in wins
    ]


def test_the_json_line(script):
    table = json.loads(script("ed-sol -s --deal 24", "d\nj\n")[0])
    assert table.pop("tableau")[:2] == [["5C"], ["??", "9H"]]
    assert table == {
        "game": "patience",
        "deal": 24,
        "stock": 23,
        "waste": ["TC"],
        "foundations": {"C": 0, "D": 0, "H": 0, "S": 0},
        "score": 0,
        "moves": 1,
        "won": False,
    }
    assert json.loads(script("ed-sol -s --deal 24 --draw 3", "d d\nj")[0])["waste"] == [
        "4D",
        "QS",
        "3H",
    ]
    assert "waste" not in json.loads(script("ed-spider -s", "j")[0])


@pytest.mark.parametrize("scheme", ["ascii", "ibm", "words"])
@pytest.mark.parametrize("game", [PATIENCE_WIN, SPIDER_WINS[-1], known("spider-tall")[0]], ids=repr)
def test_everything_fits_the_paper(script, game, scheme):
    chatter = "\np\nm\n4p\n=\nu\nr\n19\n"
    text = "?\no\nt\nc\ns\ng\nf\n" + chatter.join(game.moves.split()) + "\np\n4p\nn " + "9" * 20
    lines = script(
        f"ed-{game.line} --scheme {scheme}", text.replace("\n19\n", "\n19:13\n"), status=1
    )
    assert max(map(len, lines)) <= 72
    assert not [line for line in lines if line.startswith("?") and line.endswith("...")]
    for char in set("".join(lines)):
        assert " " <= char <= "~" or (scheme == "ibm" and (char in "♣♦♥♠" or char.encode("cp437")))


def test_a_68_card_pile_prints_whole(script):
    tall = known("spider-tall")[0]
    assert len(" ".join(script(f"ed-{tall.line} -s", f"{tall.moves}\n4p")).split()) == 1 + 68
    table = "\n".join(script(f"ed-{tall.line} -s", f"{tall.moves}\np"))
    assert len(re.findall(r"###|\w[CDHS]\b", table)) == 104


@pytest.mark.parametrize("win", [PATIENCE_WIN, SPIDER_WIN], ids=repr)
def test_in_brief_mode_a_move_costs_one_line(script, win):
    opening = script(f"ed-{win.line}")
    lines = script(f"ed-{win.line}", win.moves.replace(" ", "\n"))[len(opening) :]
    assert len(lines) == len(win.moves.split()) + 1
    assert lines[-1].startswith(f"You won! Score {win.row['score']}")


@pytest.mark.parametrize("win", [PATIENCE_WIN, SPIDER_WIN], ids=repr)
def test_the_words_tell_all_that_the_table_shows(script, win):
    text = "".join(f"{move}\np\nj\n" for move in win.moves.split())
    output = "\n".join(script(f"ed-{win.line} -s --scheme words", text)).replace("\n  ", " ")

    def spoken(codes):
        suits = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
        return [
            f"{RANKS['A23456789TJQK'.index(c[0])]} of {suits[c[1]]}" for c in codes if c != "??"
        ]

    turns = re.findall(r"(.*?)(\{.*?\}, .*?\})", output, re.DOTALL)
    assert len(turns) == len(win.moves.split())
    for words, line in turns:
        table = json.loads(line)
        piles = dict(zip((f"Pile {key}" for key in "1234567890"), table["tableau"]))
        if "waste" in table:
            piles["Waste, key 9"] = table["waste"]
        for title, pile in piles.items():
            said = re.search(f"{title}: (.*)", words)[1]
            assert re.findall(r"\w+ of \w+", said) == spoken(pile)
            assert ("face down" in said) == ("??" in pile)


def test_the_first_refused_move_ends_its_line_and_the_script_goes_on(script):
    lines = script("ed-sol -s --deal 24", "30 12 d\nh\nH\n12\nj\n", status=1)
    assert lines[:3] == ["? 5C cannot go on 9H: it needs a red 6", lines[0][2:], "?"]
    assert json.loads(lines[3])["moves"] == 1


@pytest.mark.parametrize(
    "text",
    [
        b"\xef\xbb\xbf30\r\nd\r\nj\r\n",
        b"# caf\xe9\n\n  3 0  # the ace\n\t\nD#\nJSON",
        b"30 8 d d\r5u\r2 r\rj\rq\rd\rj\r",
        b"30\ndraw\nd\nundo 1\nj\nQ\nd\n",
    ],
)
def test_scripts_as_people_save_them(script, text):
    assert script("ed-sol -s --deal 24", text) == script("ed-sol -s --deal 24", "30\nd\nj\n")


def test_a_move_and_a_command_do_not_share_a_line(script):
    lines = script("ed-sol -s --deal 24", "d d\n30 u\nj\n", status=1)
    assert lines[0] == "? 30 u: give moves and commands lines of their own"
    assert json.loads(lines[1])["moves"] == 2


def test_unreadable_scripts_name_the_cause(script):
    assert "not UTF-8" in script("ed-sol -s", "d\n".encode("utf-16"), status=1)[0]
    lines = script("ed-sol -s", "d " * 2**20 + "\nj\n", status=1)
    assert lines[0] == "? the line is too long: the limit is 1 MB"
    assert json.loads(lines[1])["moves"] == 0


def test_a_game_has_a_limit_on_moves(script):
    lines = script("ed-sol -s", "d" * 100_001 + "\nj\n", status=1)
    assert lines[0] == "? a game holds at most 100,000 moves"
    assert json.loads(lines[1])["moves"] == 100_000


def test_a_program_can_play_through_pipes_and_close_them(command):
    pipe = subprocess.PIPE
    with subprocess.Popen(
        command("ed-sol -s"), stdin=pipe, stdout=pipe, stderr=pipe, bufsize=0
    ) as game:
        for moves in (1, 2):
            game.stdin.write(b"d\nj\n")
            assert json.loads(game.stdout.readline())["moves"] == moves
        game.stdout.close()
        game.stdin.write(b"p\n")
        assert (game.wait(60), game.stderr.read()) == (0, b"")


def test_at_a_terminal_return_draws_and_the_table_follows(ed):
    terminal = ed("ed-sol --deal 24")
    terminal.ask("o brief off")
    lines = terminal.ask("")
    assert lines[0] == "Draw: 10C"
    assert "23 cards [10C]" in "".join(lines)
    assert terminal.ask("# a comment") == []
    terminal.interrupt()
    assert terminal.output.endswith(b"?\r\n> ")
    assert terminal.ask("12")[0].startswith("? ")
    assert terminal.finish(b"\x04") == 0


def test_brief_mode_at_a_terminal(ed):
    assert ed("ed-sol -b --deal 24").ask("30") == ["AC to the foundation; 9S turns up"]


def test_a_video_terminal_has_history_and_gets_no_escape(ed):
    pytest.importorskip("readline")
    terminal = ed("ed-sol -b --deal 24", TERM="xterm")
    terminal.ask("d")
    assert b"\x1b" not in terminal.output
    assert terminal.ask("\x1b[A") == ["Draw: 10S"]


def test_the_prompt(script):
    assert script("ed-sol -s -p *", "P\nP\n") == ["**"]


def test_ibm_sends_code_page_437_to_such_a_terminal(command, built):
    arguments = [part for part in command("ed-sol -s --deal 24 --scheme ibm") if part != "-I"]
    env = {**os.environ, "PYTHONIOENCODING": "cp437"}
    assert (
        subprocess.run(arguments, input=b"1p\n", capture_output=True, env=env).stdout == b"1: 5\5\n"
    )


@pytest.mark.parametrize(
    "line",
    [
        "ed-sol --deal 0",
        "ed-sol --deal 100000000000000000000",
        "ed-sol --deal 1-3",
        "ed-sol --deal 1 --daily",
        "ed-sol --draw 2",
        "ed-sol --redeals -1",
        "ed-sol --suits 2",
        "ed-sol --scheme box",
        "ed-sol --seconds nan",
        "ed-sol --solve",
        "ed-sol --solve --deal 5-3",
        "ed-sol --draw 3 game.json",
        "ed-sol missing.json",
        "ed-spider --draw 3",
        "ed-spider --four-color",
        "spider -s",
    ],
)
def test_a_wrong_option_gets_one_line_and_status_2(script, line):
    (message,) = script(line, status=2)
    assert message.startswith(line.split()[0] + ": ")


@pytest.mark.parametrize("name", PROGRAMS)
def test_help_is_about_this_program_only(script, name):
    text = "\n".join(script(f"{name} --help")).lower()
    assert ("--suits" in text) == ("waste" not in text) == ("spider" in name)
    assert ("mouse" in text) == ("the table as one line of json" not in text) == ("ed-" not in name)
    assert "sees the face-down cards" in text
    assert re.fullmatch(rf"{name} \(solVIItaire\) [\d.]+", script(f"{name} --version")[0])


def test_random_deals(script):
    deals = [json.loads(line)["deal"] for line in script("ed-sol -s", "n\nj\n" * 20)]
    assert len(set(deals)) > 15
    assert all(6 <= len(str(deal)) <= 9 for deal in deals)


def test_auto_finishes_a_game(script):
    for win in (PATIENCE_WIN, SPIDER_WIN):
        assert json.loads(script(f"ed-{win.program} -s {saved(win.play(-1))}", "a\nj")[0])["won"]
