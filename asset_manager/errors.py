"""The one kind of failure that users are shown."""


class AssetError(Exception):
    """Something cannot be done. The message names the cause in the user's words."""


def cause_of(error: Exception) -> str:
    """A failure as a sentence, without Python's error numbers."""
    if isinstance(error, OSError) and error.strerror:
        path = error.filename2 or error.filename
        return f"{path}: {error.strerror}" if path else error.strerror
    return str(error)
