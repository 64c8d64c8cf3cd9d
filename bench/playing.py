"""What playing costs: time, bytes and memory."""

from __future__ import annotations

import os
import shutil
import time
from statistics import median

from bench.probe import Bench, Probe, Table, ms, running, share
from solviitaire.games.spider import Spider
from solviitaire.games.table import DRAW
from solviitaire.play.history import Play
from solviitaire.storage.export import export_game

STEPS = "llllllhhhhhh" * 3
IDLE = 3  # seconds
SETTLING = 0.5  # seconds for the one look for a dead end that follows a move
HARD_DEAL = 3


def column(probe: Probe, draw: str, draws: int, move: str, extras: str) -> list[str]:
    """The `extras` are pressed before memory is read, so that the solver counts."""
    steps = [probe.press(key) for key in STEPS]
    drawn = [probe.press(draw) for _ in range(draws)]
    times = [seconds for seconds, _ in steps + drawn]
    moved = str(probe.press(move)[1]) if move else "-"
    time.sleep(SETTLING)
    probe.drain(0.1)
    used, sent, end = probe.processor_seconds(), 0, time.monotonic() + IDLE
    while time.monotonic() < end:
        sent += len(probe.read(max(0, end - time.monotonic())))
    spent = probe.processor_seconds() - used
    for key in extras:
        probe.press(key, quiet=0.5)
    return [
        str(max(size for _, size in steps)),
        str(max(size for _, size in drawn)),
        moved,
        f"{sent / IDLE:.0f}",
        ms(spent / IDLE),
        ms(median(seconds for seconds, _ in steps)),
        ms(median(seconds for seconds, _ in drawn)),
        ms(share(times, 0.99)),
        f"{probe.megabytes('VmRSS'):.1f} MB",
        f"{probe.megabytes('VmHWM'):.1f} MB",
    ]


def play(bench: Bench) -> Table:
    columns = [
        [
            "At 80x24, motion off",
            "Bytes for a cursor step, most",
            "Bytes for a draw or deal, most",
            "Bytes for one card move",
            "Idle, bytes a second",
            "Idle, processor a second",
            "Key to frame: a step",
            "Key to frame: a draw, saved",
            "Key to frame: 99th percentile",
            "Memory in play",
            "Peak memory",
        ]
    ]
    for title, line, term, draws, move in [
        ("`sol`", "sol --deal 24", "xterm-256color", 50, "54"),
        ("draw 3", "sol --deal 24 --draw 3", "xterm-256color", 50, "54"),
        ("draw 3, VT220", "sol --deal 24 --draw 3", "vt220", 50, "54"),
        ("`spider`", "spider --deal 1 --suits 1", "xterm-256color", 5, ""),
    ]:
        with running(bench.command(line), term=term) as probe:
            probe.wait_for(b"Quit")
            probe.press(":o motion off\r")
            probe.drain(0.1)
            columns.append([title, *column(probe, "\r", draws, move, "Rti?")])
    rival = shutil.which("ttysolitaire", path=os.environ.get("PATH", "") + ":/usr/games")
    if rival:
        with running([rival], size=(80, 30)) as probe:  # it will not start at 80x24
            probe.drain(0.3)
            probe.press(" ")
            columns.append(["tty-solitaire, 80x30", *column(probe, " ", 20, "", "")])
    return [list(row) for row in zip(*columns)]


def motion(bench: Bench) -> Table:
    table = [["With motion", "Key to first frame", "Frames", "Lasts", "Bytes"]]
    for title, line, size, keys in [
        ("One card, 80x24", "sol --deal 24", (80, 24), "54"),
        ("A draw of three, 80x24", "sol --deal 24 --draw 3", (80, 24), "\r"),
        ("A Spider deal, 80x24", "spider --deal 1", (80, 24), "\r"),
        ("A Spider deal, 160x50", "spider --deal 1", (160, 50), "\r"),
    ]:
        runs = []
        with running(bench.command(line), size=size) as probe:
            probe.wait_for(b"Quit")
            probe.press(":o numbers off\r")  # so that no frame is the clock's
            for _ in range(11):
                began = time.perf_counter()
                os.write(probe.master, keys.encode())
                frames = [
                    (len(data), time.perf_counter() - began)
                    for data in iter(lambda: probe.read(0.2), b"")
                ]
                runs.append(
                    (frames[0][1], len(frames), frames[-1][1], sum(size for size, _ in frames))
                )
                probe.press("u", quiet=0.2)
        first, count, last, sent = map(median, zip(*runs))
        table.append([title, ms(first), f"{count:.0f}", ms(last), f"{sent:.0f}"])
    return table


def searching(bench: Bench) -> Table:
    """Deals that stay unknown for a long time, with the coach at work on them."""
    table = [
        [
            "During a 30 s search",
            "First key",
            "Later keys, median",
            "Slowest",
            "Key that ends it",
            "Peak memory",
        ]
    ]
    for title, line in [
        ("Patience", "sol --draw 3 --deal 2000033"),
        ("Spider", f"spider {hard_spider(bench)}"),
    ]:
        with running(bench.command(f"{line} --coach --seconds 1000")) as probe:
            probe.wait_for(b"Quit")
            probe.drain(0.001)  # the rest of that frame is no answer to a key
            times, end = [], time.monotonic() + 30
            while time.monotonic() < end:
                times.append(probe.press("l", quiet=0.005)[0])
            last = probe.press("n")[0]
            table.append(
                [
                    title,
                    ms(times[0]),
                    ms(median(times[1:])),
                    ms(max(times[1:])),
                    ms(last),
                    f"{probe.megabytes('VmHWM'):.0f} MB",
                ]
            )
    return table


def hard_spider(bench: Bench) -> str:
    play, path = Play(Spider({"suits": 4}), HARD_DEAL), str(bench.folder / "hard.json")
    for _ in range(3):
        play.make(DRAW)
    export_game(play, path)
    return path
