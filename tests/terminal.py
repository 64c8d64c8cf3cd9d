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
IGNORED = b"\x1b[999~"  # a key that no terminal has
SHORTEST_PAUSE = 0.001  # seconds between two looks at a condition; output ends a pause early
LONGEST_PAUSE = 0.02


def as_bytes(data):
    return data if isinstance(data, bytes) else data.encode()


class Terminal:
    """A running program, all that it has written, and the screen that this makes."""

    def __init__(self, arguments, size, env):
        self.master, self.slave = os.openpty()
        self.screen = pyte.Screen(*size)
        self.stream = pyte.ByteStream(self.screen)
        self.stream.use_utf8 = not env.get("TERM", "").startswith("vt")
        self.emulated = True  # whether output goes to the screen too
        self.known_rows = {}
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
        """Take in the output that is waiting, or that starts within the timeout."""
        while select.select([self.master], [], [], timeout)[0]:
            data = os.read(self.master, 65536)
            self.output += data
            if self.emulated:
                self.stream.feed(data)
            timeout = 0

    def wait_until(self, condition):
        deadline = time.monotonic() + TIME_OUT
        pause = SHORTEST_PAUSE
        while not condition():
            assert time.monotonic() < deadline, self.text if self.emulated else self.output[-999:]
            self.pump(pause)
            pause = min(1.2 * pause, LONGEST_PAUSE)

    def wait_for(self, text):
        self.wait_until(lambda: text in self.text)

    def write(self, data):
        """Returns once the program has read it."""
        os.write(self.master, as_bytes(data))
        self.wait_until(lambda: not self.has_unread_input() or self.has_ended())

    def has_unread_input(self):
        readable, _, _ = select.select([self.slave], [], [], 0)
        return bool(readable)

    def has_ended(self):
        return self.process.poll() is not None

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
        """A mouse report: `M` ends a press or a movement, and `m` a release."""
        x, y = spot
        return f"\x1b[<{button};{x + 1};{y + 1}{final}"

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
        x, y = spot
        return self.screen.buffer[y][x]

    def cells(self):
        screen = self.screen
        return [[screen.buffer[y][x] for x in range(screen.columns)] for y in range(screen.lines)]

    @property
    def rows(self):
        screen = self.screen
        for y in screen.dirty:  # a wait asks for the rows far more often than they change
            line = screen.buffer[y]
            self.known_rows[y] = "".join([line[x].data for x in range(screen.columns)])
        screen.dirty.clear()
        return [self.known_rows[y] for y in range(screen.lines)]

    @property
    def text(self):
        return "\n".join(self.rows)

    @property
    def moves(self):
        return int(self.rows[0].split("Moves")[1].split()[0])

    def finish(self, data=b""):
        """Type something, wait for the program to end, and return its exit status."""
        os.write(self.master, data)
        self.wait_until(self.has_ended)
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
