"""The one way to replace a file: whole, and by one program at a time, however slow the disk."""

from __future__ import annotations

import contextlib
import errno
import os
import sys
from collections.abc import Callable, Iterator
from typing import BinaryIO

from solviitaire.storage.files import BadFile, discard_file, keep_trying, read_file, retry_if_denied

DRAFT_SUFFIX = ".tmp"
LOCK_SUFFIX = ".solviitaire-lock"  # a copy's lock lies among the player's own files
# The seconds to wait for a lock, whose holder may be syncing or have been stopped with Ctrl-Z.
SYNCED_LOCK_WAIT = 10.0
LOCK_WAIT = 2.0  # where no writer syncs, as with a move


def update_file(path: str, contents: Callable[[], bytes | None], sync: bool = True) -> bool:
    """Replace a file with what `contents` returns, unless that is None. Returns whether it did.

    No other program replaces the file from the call of `contents` on, so that may read it first.
    With `sync`, the change lasts through a power cut. A link is followed. Raises OSError.
    """
    path = os.path.realpath(path)
    draft = f"{path}.{os.urandom(4).hex()}{DRAFT_SUFFIX}"
    with holding_lock(path + LOCK_SUFFIX, SYNCED_LOCK_WAIT if sync else LOCK_WAIT):
        data = contents()
        if data is None:
            return False
        try:
            with open(draft, "xb") as file:
                file.write(data)
                if sync:
                    file.flush()
                    force_to_disk(file.fileno())
            retry_if_denied(lambda: os.replace(draft, path), f"replace {path}")
        finally:
            discard_file(draft)
    if sync:
        sync_folder(os.path.dirname(path))
    return True


def keep_damaged(path: str, data: bytes) -> str:
    """Copy a damaged file's contents to FILE.damaged, or FILE.damaged-2 and so on, and say where.

    Call it before the file is replaced. It overwrites nothing. Raises OSError.
    """
    copy, number = f"{path}.damaged", 1
    while os.path.lexists(copy):
        with contextlib.suppress(BadFile):
            if read_file(copy) == data:
                return os.path.basename(copy)
        number += 1
        copy = f"{path}.damaged-{number}"
    update_file(copy, lambda: data)
    return os.path.basename(copy)


@contextlib.contextmanager
def holding_lock(path: str, seconds: float) -> Iterator[None]:
    """Wait for a lock file, and hold it. The system frees the lock of a program that is killed."""
    with keep_trying(lambda: open_locked(path), BlockingIOError, seconds, path) as file:
        try:
            yield
        finally:
            if sys.platform == "win32":  # which removes no file that anyone has open
                file.close()
            discard_file(path)


def open_locked(path: str) -> BinaryIO:
    """Open a lock file and take its lock, or raise BlockingIOError at once."""
    purpose = f"create in {os.path.dirname(path)}"
    file = retry_if_denied(lambda: open(path, "ab"), purpose)  # noqa: SIM115 - the caller closes it
    if not took_lock(file, path):
        file.close()
        raise BlockingIOError(errno.EBUSY, "another program is writing the file")
    return file


def took_lock(file: BinaryIO, path: str) -> bool:
    """Try to lock an open file. That is no use if its last holder has removed it meanwhile."""
    try:
        lock_now(file)
        return sys.platform == "win32" or os.path.samestat(os.fstat(file.fileno()), os.stat(path))
    except OSError as error:  # where the file system has no locks, saving must still go on
        return error.errno in (errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP)


def lock_now(file: BinaryIO) -> None:
    """Take the system's lock on a file, or raise OSError at once."""
    if os.name == "posix":
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)


def force_to_disk(descriptor: int) -> None:
    """Make what has been written last through a power cut. It may take tens of milliseconds."""
    os.fsync(descriptor)
    if os.name == "posix":
        import fcntl  # Windows has none

        # On macOS fsync reaches only the drive's cache. Some file systems can do no more.
        if hasattr(fcntl, "F_FULLFSYNC"):
            with contextlib.suppress(OSError):
                fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def sync_folder(path: str) -> None:
    """Make the renames in a folder last. Windows cannot open a folder, and has no need to."""
    with contextlib.suppress(OSError):
        descriptor = os.open(path, os.O_RDONLY)
        try:
            force_to_disk(descriptor)
        finally:
            os.close(descriptor)
