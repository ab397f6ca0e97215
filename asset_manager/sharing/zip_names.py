"""The names in a zip, as its maker saw them.

`zip` and Finder write UTF-8 without saying so, Finder takes accents apart, and Explorer uses the code page
of its country. The manifests in the zip name their own files, and so settle which spelling is meant.
"""

import contextlib
import unicodedata
import zipfile
from collections.abc import Iterable, Sequence

from asset_manager.blobs import Blob
from asset_manager.furniture.item import MANIFEST, Item

_SAYS_UTF8 = 0x800
_CODE_PAGES = (437, 850, 852, 857, 866, 737, 775, 862, 720, 874, 932, 936, 949, 950, 1258)
_ENCODINGS = ("utf-8", *(f"cp{page}" for page in _CODE_PAGES))


def entry_names(entries: Sequence[zipfile.ZipInfo], manifests: Iterable[bytes]) -> list[str]:
    """With forward slashes. The manifests are read only if some name is not ASCII."""
    if all(entry.filename.isascii() for entry in entries):
        return [entry.filename.replace("\\", "/") for entry in entries]
    spellings = {_composed(word): word for data in manifests for word in _words(data)}
    unsure = [entry for entry in entries if not (entry.flag_bits & _SAYS_UTF8 or entry.filename.isascii())]

    def matches(encoding: str) -> int:
        return sum(part in spellings for entry in unsure for part in _parts(entry, encoding))

    best = max(_ENCODINGS, key=matches)
    return ["/".join(spellings.get(part, part) for part in _parts(entry, best)) for entry in entries]


def _parts(entry: zipfile.ZipInfo, encoding: str) -> list[str]:
    text = entry.filename
    if not entry.flag_bits & _SAYS_UTF8:
        with contextlib.suppress(UnicodeError):
            text = entry.orig_filename.encode("cp437").decode(encoding)
    return _composed(text).replace("\\", "/").split("/")


def _words(manifest: bytes) -> list[str]:
    """The file and folder names that a manifest leads one to expect."""
    item = Item("", {MANIFEST: Blob(manifest)})
    return [item.id, *(part for sprite in item.sprites for part in (sprite.file or "").split("/"))]


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)
