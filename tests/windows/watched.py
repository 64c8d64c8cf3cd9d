"""Runs under Windows: a rendered program, with its frames and the console's modes noted.

Wine prints escapes as text, so the frames go to a file instead.
"""

import ctypes
import json
import msvcrt
import os
import runpy
import sys
import threading
import time
from pathlib import Path

KERNEL = ctypes.WinDLL("kernel32")


def modes():
    found = [ctypes.c_uint32(), ctypes.c_uint32()]
    for descriptor, mode in enumerate(found):
        KERNEL.GetConsoleMode(ctypes.c_void_p(msvcrt.get_osfhandle(descriptor)), ctypes.byref(mode))
    return [mode.value for mode in found]


def obey(terminal):
    """Do what only Windows could: close the window, or queue input records."""
    while not Path("close").exists():
        if Path("records").exists():
            data, count = Path("records").read_bytes(), ctypes.c_uint32()
            os.unlink("records")
            KERNEL.WriteConsoleInputW(terminal.input, data, len(data) // 20, ctypes.byref(count))
        time.sleep(0.02)
    terminal.handler(2)


def write(terminal, text):
    if "during" not in seen:
        seen["during"] = modes()
        threading.Thread(target=obey, args=(terminal,), daemon=True).start()
    real_write(terminal, "é♥")
    with open("frames", "ab") as file:
        file.write(text.encode())


del sys.argv[0]
names, seen = runpy.run_path(sys.argv[0]), {"before": modes()}
real_write, names["WindowsTerminal"].write = names["WindowsTerminal"].write, write
try:
    sys.exit(names["main"]())
finally:
    Path("modes").write_text(json.dumps({**seen, "after": modes()}))
