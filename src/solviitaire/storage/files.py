"""Reading and replacing files, with the cause of a failure in the player's words."""

from __future__ import annotations

import contextlib
import json
import os
import stat
import time
from collections.abc import Callable, Iterator
from typing import Any

from solviitaire.base.environment import ON_WINDOWS
from solviitaire.base.errors import Refusal
from solviitaire.base.tasks import Outcome

JsonObject = dict[str, Any]

MAX_BYTES = 5 * 2**20
SHARING_WAIT = 2.0  # seconds
RETRY_PAUSE = 0.005  # seconds
GIVEN_UP: set[str] = set()  # the purposes for which a whole wait has been in vain


class BadFile(Refusal):
    """A file that cannot be used. The text is the cause alone; `about` adds the name."""


class TornFile(BadFile):
    """A file that lacks some or all of what was written, as after a power cut."""


class EmptyFile(TornFile):
    """A torn file that holds nothing worth keeping."""


@contextlib.contextmanager
def naming_file(path: str) -> Iterator[None]:
    """Put a file's name before the text of any refusal."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(refusal.about(path)) from None


def cause_of(error: OSError | ValueError) -> str:
    """The system's reason for an error, in lower case.

    `open` raises ValueError, which has no such reason, for a name with a NUL in it.
    """
    text = str(getattr(error, "strerror", None) or "not a usable file name")
    return text[0].lower() + text[1:]


def keep_trying(
    action: Callable[[], Outcome], obstacle: type[OSError], seconds: float, purpose: str
) -> Outcome:
    """Call `action`, and for some seconds try again whenever it meets that obstacle.

    One that has outlasted the wait is not waited for again, until that purpose has succeeded.
    """
    deadline = time.monotonic() + seconds
    while True:
        try:
            outcome = action()
        except obstacle:
            if purpose in GIVEN_UP or time.monotonic() >= deadline:
                GIVEN_UP.add(purpose)
                raise
            time.sleep(RETRY_PAUSE)
        else:
            GIVEN_UP.discard(purpose)
            return outcome


def retry_if_denied(action: Callable[[], Outcome], purpose: str) -> Outcome:
    """Windows denies access to a file while another process, such as a virus scanner, has it."""
    return keep_trying(action, PermissionError, SHARING_WAIT if ON_WINDOWS else 0, purpose)


def require_regular(mode: int) -> None:
    """Refuse a folder, pipe or device. A read could block, and a rename would destroy it."""
    if not stat.S_ISREG(mode):
        raise BadFile("is a folder" if stat.S_ISDIR(mode) else "not a regular file")


def read_file(path: str) -> bytes:
    """The bytes of a regular file of a sensible size. Raises BadFile."""
    try:
        status = os.stat(path)
        require_regular(status.st_mode)
        if status.st_size > MAX_BYTES:
            raise BadFile("too large: the limit is 5 MB")
        purpose = f"read in {os.path.dirname(path)}"
        with retry_if_denied(lambda: open(path, "rb", buffering=0), purpose) as file:
            return file.read()
    except (OSError, ValueError) as error:
        raise BadFile(cause_of(error)) from None


def read_if_present(path: str) -> bytes | None:
    """The bytes of a file, or None if there is none. BadFile means unreadable, and not damaged."""
    return read_file(path) if os.path.exists(path) else None


def text_of(data: bytes) -> str:
    """The text of a file, which is UTF-8 with or without a byte-order mark. Raises BadFile."""
    with contextlib.suppress(UnicodeDecodeError):
        if b"\0" not in data:  # it would decode, but no text has one
            return data.decode("utf-8-sig")
    raise BadFile("not UTF-8 text: save it as UTF-8")


def parse_object(data: bytes) -> JsonObject:
    """The JSON object in a file. Raises BadFile, or TornFile if the file is incomplete."""
    if data and not data.strip(b"\0"):
        raise EmptyFile("the file is full of NULs")
    if data.endswith(b"\0" * 4):
        raise TornFile("the file is cut off")
    try:
        value = json.loads(text_of(data))
    except json.JSONDecodeError as error:
        raise json_problem(error) from None
    except (RecursionError, ValueError):
        raise BadFile("damaged: nested too deeply, or a number is too long") from None
    if not isinstance(value, dict):
        raise BadFile("not a saved game: it is not a JSON object")
    return value


def json_problem(error: json.JSONDecodeError) -> BadFile:
    text = error.doc.strip()
    if not text:
        return EmptyFile("the file is empty")
    if not text.startswith("{"):
        return BadFile("not a saved game: it is not JSON")
    if text.count("{") > text.count("}"):
        return TornFile("the file is cut off")
    return BadFile(f"damaged JSON at line {error.lineno}, column {error.colno}")


def dump_object(value: JsonObject) -> bytes:
    """An object as JSON, with a line for each key."""
    lines = (f" {json.dumps(key)}: {json.dumps(item)}" for key, item in value.items())
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()


def make_private_folder(path: str) -> None:
    """Make a folder for the user alone, and any missing parent likewise.

    `os.makedirs` would give the parents the default mode.
    """
    parent = os.path.dirname(path)
    if parent != path and not os.path.exists(parent):
        make_private_folder(parent)
    if ON_WINDOWS:
        # From Python 3.12.4 a mode of 700 sets an access list there, which shuts the user out of
        # a folder made in an elevated run. The profile's own list is private enough.
        os.makedirs(path, exist_ok=True)
    else:
        os.makedirs(path, mode=0o700, exist_ok=True)


def discard_file(path: str) -> None:
    """Remove a file, if that can be done."""
    with contextlib.suppress(OSError):
        os.unlink(path)
