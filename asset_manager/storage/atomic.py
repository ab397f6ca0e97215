"""Writing a file so that it is always whole, old or new."""

import contextlib
import errno
import os
import stat
from pathlib import Path

TEMPORARY_SUFFIX = ".am-tmp"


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
        os.replace(temporary, target)
    except OSError as error:
        raise OSError(error.errno, error.strerror or str(error), str(path)) from error
    finally:
        with contextlib.suppress(OSError):
            temporary.unlink()
