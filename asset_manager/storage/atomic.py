"""Writing a file so that it is always whole, old or new."""

import contextlib
import errno
import os
import stat
import time
from collections.abc import Callable
from pathlib import Path

TEMPORARY_SUFFIX = ".am-tmp"
_IN_USE = (5, 32, 33)
"""The errors of Windows for a file that is open elsewhere: access denied, sharing and lock violation."""
_PAUSES = (0.002, 0.005, 0.01, 0.02, *[0.05] * 40)


def retry_while_in_use(change: Callable[[], object]) -> None:
    """Windows refuses to rename or delete what anything has open: a virus scanner, or our own watcher.

    Such readers are soon done, so this keeps trying for two seconds.
    """
    for pause in (*_PAUSES, None):
        try:
            change()
            return
        except PermissionError as error:
            if pause is None or getattr(error, "winerror", None) not in _IN_USE:
                raise
            time.sleep(pause)


def write_atomically(path: Path, data: bytes) -> None:
    """Creates missing folders, writes through a link, and keeps the file's permissions."""
    target = path.resolve()
    temporary = target.with_name(f".{os.urandom(6).hex()}{TEMPORARY_SUFFIX}")
    try:
        mode = stat.S_IMODE(target.stat().st_mode) if target.exists() else None
        if mode is not None and not os.access(target, os.W_OK):
            raise PermissionError(errno.EACCES, "The file is read-only")
        target.parent.mkdir(parents=True, exist_ok=True)
        with open(temporary, "xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if mode is not None:
            temporary.chmod(mode)
        retry_while_in_use(lambda: os.replace(temporary, target))
    except OSError as error:
        raise OSError(error.errno, error.strerror or str(error), str(path)) from error
    finally:
        with contextlib.suppress(OSError):
            temporary.unlink()
