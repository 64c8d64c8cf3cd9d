"""Start-up, and how it and saving scale."""

from __future__ import annotations

import os
import subprocess
import time
from pathlib import Path
from statistics import median

from bench.probe import Bench, Table, ms, running
from solviitaire.games.patience import Patience
from solviitaire.games.table import DRAW
from solviitaire.play.history import Play
from solviitaire.storage.export import export_game
from solviitaire.storage.record import encode_record, record_of
from solviitaire.storage.replay import load_game
from solviitaire.storage.store import GameStore

RUNS = 31
MANY = 10_000  # stored games


def is_line_mode(command: list[str]) -> bool:
    return any(Path(word).name.startswith("ed-") for word in command[:2])


def timed_start(command: list[str], state: str = "") -> tuple[float, float]:
    """The seconds to the first frame, and in the same run to the answer to `?`."""
    line_mode = is_line_mode(command)
    with running(command, state) as probe:
        frame = probe.wait_for(b"> " if line_mode else b"Quit")
        os.write(probe.master, b"?\n" if line_mode else b"?")
        return frame, probe.wait_for(b"Commands" if line_mode else b"Close")


def first_frame(command: list[str], state: str) -> float:
    frame, _ = timed_start(command, state)
    return frame


def whole_run(command: list[str], state: str = "") -> float:
    began = time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, env={"XDG_STATE_HOME": state}, check=True)
    return time.perf_counter() - began


def bare_run(python: str) -> float:
    with running([python, "-c", "pass"]) as probe:
        probe.process.wait()
        return time.perf_counter() - probe.began


def start_up(bench: Bench) -> Table:
    names = ("sol", "spider", "freecell", "ed-sol", "ed-spider")
    commands = {f"`{name}`, the one file": bench.command(f"{name} --deal 24") for name in names}
    for name in names[:2]:
        commands[f"`{name}`, installed"] = [str(Path(bench.python).with_name(name)), "--deal", "24"]
    # The runs take turns, so that a busy moment slows all of them alike.
    bare: list[float] = []
    times: dict[str, list[float]] = {title: [] for title in commands}
    answers: dict[str, list[float]] = {title: [] for title in commands}
    for _ in range(RUNS):
        for title, command in commands.items():
            bare.append(bare_run(bench.python))
            frame, answer = timed_start(command)
            times[title].append(frame)
            answers[title].append(answer)
    table = [
        [
            "From the start",
            "First frame",
            "Times a bare interpreter",
            "First answer",
            "Peak memory",
        ],
        ["`python -c pass`", ms(median(bare)), "1", "-", "-"],
    ]
    for title, runs in times.items():
        with running(commands[title]) as probe:
            probe.drain(0.5)
            memory = f"{probe.megabytes('VmHWM'):.1f} MB"
        ratio = f"{median(runs) / median(bare):.1f}"
        table.append([title, ms(median(runs)), ratio, ms(median(answers[title])), memory])
    return table


def drawn_game(deal: int, draws: int) -> Play:
    play = Play(Patience({}), deal)
    for _ in range(draws):
        play.make(DRAW)
    return play


def move_cost(bench: Bench, path: str) -> float:
    with running(bench.command(f"sol {path}")) as probe:
        probe.wait_for(b"Quit")
        return median(probe.press("\r")[0] for _ in range(50))


def stored_games(state: Path, deals: list[int]) -> str:
    """Fill a state folder with a game of each of these deals, and return its path."""
    store = GameStore(Patience, str(state / "solviitaire"))
    store.prepare()
    play = drawn_game(deals[0], 100)
    for started, deal in enumerate(deals, 1):
        if deal != play.deal:
            play = drawn_game(deal, 100)
        play.started = started
        Path(store.path_for(deal, started)).write_bytes(encode_record(record_of(play)))
    store.note_last(play, store.path_for(play.deal, len(deals)))
    return str(state)


def scale(bench: Bench) -> Table:
    few = stored_games(bench.folder / "few", [24])
    many = stored_games(bench.folder / "many", list(range(1, MANY + 1)))
    alike = stored_games(bench.folder / "alike", [24] * MANY)
    starts = [
        [first_frame(bench.command("sol"), state) for state in (few, many, alike)]
        for _ in range(RUNS)
    ]
    with_one, with_many, with_alike = map(median, zip(*starts))
    stats = median(whole_run(bench.command("sol --stats"), many) for _ in range(5))

    short, long = str(bench.folder / "short.json"), str(bench.folder / "long.json")
    export_game(drawn_game(24, 1), short)
    export_game(drawn_game(24, 5000), long)
    began = time.perf_counter()
    load_game(Patience, long)
    loading = time.perf_counter() - began
    return [
        ["Scale", "Time"],
        ["Resuming, with 1 game stored", ms(with_one)],
        ["Resuming, with 10,000 games stored", ms(with_many)],
        ["Resuming, if all 10,000 are of the same deal", ms(with_alike)],
        ["`--stats`, with 10,000 games stored", ms(stats)],
        ["Loading a 5,000-move game", ms(loading)],
        ["Key to frame in a game's first moves", ms(move_cost(bench, short))],
        ["Key to frame after 5,000 moves", ms(move_cost(bench, long))],
    ]
