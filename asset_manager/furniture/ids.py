"""Ids that are unique, and safe as file names on Linux, macOS and Windows."""

import itertools
import re
import unicodedata
from collections.abc import Callable

MAX_ID_BYTES = 100
_DEVICE_NAMES = re.compile(r"(CON|PRN|AUX|NUL|COM[0-9¹²³]|LPT[0-9¹²³])", re.IGNORECASE)
_INITIALS = re.compile(r"(?!AT|BY|DE|DU|EN|IN|LA|LE|OF|ON|TO|UP)[A-Z0-9]{2}")


def _is_safe(character: str) -> bool:
    # Marks count too: many scripts cannot be spelled without them.
    return character in "_-" or unicodedata.category(character)[0] in "LMN"


def id_from_name(name: str) -> str:
    """Upper case, with runs of anything but letters and digits as one underscore. Never empty."""
    letters = (c if _is_safe(c) else "_" for c in unicodedata.normalize("NFKC", name).upper())
    # Room is left for a number and for the roles that a member's id adds.
    short = re.sub(r"[_-]+", "_", "".join(letters)).encode()[: MAX_ID_BYTES - 30].decode(errors="ignore")
    result = short.strip("_") or "ITEM"
    return f"{result}_ITEM" if _DEVICE_NAMES.fullmatch(result) else result


def name_from_id(item_id: str) -> str:
    """Two Latin letters are mostly initials, as in `PC` and `TV`."""
    words = re.split(r"[\s_-]+", item_id.strip())
    return " ".join(w if _INITIALS.fullmatch(w) else w.capitalize() for w in words if w) or item_id


def spelling_of(item_id: str, text: str) -> str:
    """The words at the start of `text` that give the id, as they are written there. Empty if none do."""
    ends = (word.end() for word in re.finditer(r"[^\s_.()-]+\)?", text))
    return next((text[:end] for end in ends if id_from_name(text[:end]) == item_id), "")


def name_as_written(item_id: str, text: str) -> str:
    """A file name in upper and lower case has the say on spelling: `USB hub`, `Desk (oak)`."""
    name = unicodedata.normalize("NFC", spelling_of(item_id, text)).replace("_", " ").strip()
    return name_from_id(item_id) if name in (name.lower(), name.upper()) else name


def id_error(text: str) -> str | None:
    """Why a typed id cannot be a file name everywhere."""
    if not text:
        return "An id cannot be empty."
    if unsafe := next((c for c in text if not _is_safe(c)), None):
        return f"An id names a file, so it holds only letters, digits, _ and -, not {unsafe!r}."
    if _DEVICE_NAMES.fullmatch(text):
        return f"Windows does not allow a file named {text}."
    if len(text.encode()) > MAX_ID_BYTES:
        return f"An id is at most {MAX_ID_BYTES} bytes long."
    return None


def safe_id(text: str) -> str:
    """An id from a file may hold anything, and must not become a path as it is."""
    return id_from_name(text) if id_error(text) else text


def folded(name: str) -> str:
    """Names that fold alike are one file on macOS and Windows."""
    return unicodedata.normalize("NFC", name).casefold()


def unique_id(wanted: str, is_taken: Callable[[str], bool]) -> str:
    """`wanted`, or the first of `wanted_2`, `wanted_3`... that is free."""
    numbered = (f"{wanted}_{number}" for number in itertools.count(2))
    return next(name for name in itertools.chain([wanted], numbered) if not is_taken(name))


def member_id(item_id: str, orientation: str | None, state: str | None, frame: int | None) -> str:
    """The item's id plus the roles, outside in, with frames counted from 1: PC_FRONT_ON_1."""
    roles = (orientation, state, None if frame is None else str(frame + 1))
    return "_".join([item_id, *(id_from_name(role) for role in roles if role)])
