"""A program on a pseudo-terminal, with pyte reading its screen."""

import fcntl
import json
import os
import select
import struct
import subprocess
import termios
import time

import pyte

TIME_OUT = 60  # seconds before a wait fails; no test measures speed
IGNORED = b"\x1b[999~"


class Terminal:
    def __init__(self, arguments, size, env):
        self.master, self.slave = os.openpty()
        self.screen = pyte.Screen(*size)
        self.stream = pyte.ByteStream(self.screen)
        self.stream.use_utf8 = not env.get("TERM", "").startswith("vt")
        self.emulated = True
        self.output = b""
        self.set_size(*size)
        self.modes = termios.tcgetattr(self.slave)
        env = {name: value for name, value in {**os.environ, **env}.items() if value is not None}
        self.process = subprocess.Popen(
            arguments,
            stdin=self.slave,
            stdout=self.slave,
            stderr=self.slave,
            env=env,
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )

    def set_size(self, columns, rows):
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))
        self.screen.resize(rows, columns)

    def pump(self, timeout=0.0):
        while select.select([self.master], [], [], timeout)[0]:
            data = os.read(self.master, 65536)
            self.output += data
            if self.emulated:
                self.stream.feed(data)
            timeout = 0

    def wait_until(self, condition):
        deadline = time.monotonic() + TIME_OUT
        while not condition():
            assert time.monotonic() < deadline, self.text if self.emulated else self.output[-999:]
            self.pump(0.001)

    def wait_for(self, text):
        self.wait_until(lambda: text in self.text)

    def write(self, data):
        """Returns once the program has read it."""
        os.write(self.master, data if isinstance(data, bytes) else data.encode())
        self.wait_until(
            lambda: not select.select([self.slave], [], [], 0)[0] or self.process.poll() is not None
        )

    def send(self, data):
        """Full screen: returns the bytes of the answer.

        The program draws before it reads again, so its frame is out once it has read IGNORED.
        """
        before = len(self.output)
        self.write(data)
        self.write(IGNORED)
        self.pump()
        return self.output[before:]

    def resize(self, columns, rows):
        self.set_size(columns, rows)
        self.send(IGNORED)

    def ask(self, line):
        """Line mode: the lines between the echo and the next prompt."""
        before = len(self.output)
        os.write(self.master, line.encode() + b"\n")
        self.wait_until(lambda: self.output[before:].endswith(b"\n> "))
        return self.output[before:].decode().splitlines()[1:-1]

    def interrupt(self):
        """Line mode: Ctrl-C. `input` misses one that comes between its prompt and its read."""
        before, deadline = len(self.output), time.monotonic() + TIME_OUT
        while not self.output[before:].endswith(b"\n> ") and time.monotonic() < deadline:
            os.write(self.master, b"\x03")
            for _ in range(5):
                self.pump(0.1)

    def table(self):
        return json.loads(self.ask("j")[0])

    def mouse(self, button, spot, final="M"):
        return f"\x1b[<{button};{spot[0] + 1};{spot[1] + 1}{final}"

    def click(self, spot, times=1, button=0):
        return self.send((self.mouse(button, spot) + self.mouse(button, spot, "m")) * times)

    def drag(self, start, end):
        self.send(self.mouse(0, start) + self.mouse(32, end) + self.mouse(0, end, "m"))

    def find(self, text):
        """The lowest place where the text shows."""
        spots = [(row.find(text), y) for y, row in enumerate(self.rows) if text in row]
        assert spots, f"no {text!r} in\n{self.text}"
        return spots[-1]

    def cell(self, spot):
        return self.screen.buffer[spot[1]][spot[0]]

    def cells(self):
        screen = self.screen
        return [[screen.buffer[y][x] for x in range(screen.columns)] for y in range(screen.lines)]

    @property
    def rows(self):
        return ["".join(cell.data for cell in row) for row in self.cells()]

    @property
    def text(self):
        return "\n".join(self.rows)

    @property
    def moves(self):
        return int(self.rows[0].replace("M:", "Moves ").split("Moves")[1].split()[0])

    def finish(self, data=b""):
        os.write(self.master, data)
        self.wait_until(lambda: self.process.poll() is not None)
        self.pump()
        assert b"Traceback" not in self.output
        return self.process.returncode

    def hang_up(self):
        os.close(self.master)
        self.master = None
        return self.process.wait(TIME_OUT)

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self.slave)
        if self.master is not None:
            os.close(self.master)
