"""The one kind of failure that users are shown."""

from collections.abc import Iterator
from contextlib import contextmanager


class AssetError(Exception):
    """Something cannot be done. The message names the cause in the user's words."""


def cause_of(error: Exception) -> str:
    """A failure as a sentence, without Python's error numbers."""
    if isinstance(error, OSError) and error.strerror:
        path = error.filename2 or error.filename
        return f"{path}: {error.strerror}" if path else error.strerror
    return str(error)


@contextmanager
def errors_named(subject: object) -> Iterator[None]:
    """Puts a file, an item or another subject before the message of an AssetError."""
    try:
        yield
    except AssetError as error:
        raise AssetError(f"{subject}: {error}") from error
