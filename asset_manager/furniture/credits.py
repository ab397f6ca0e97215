"""Where a piece of art came from, and under which licence."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from asset_manager.blobs import Blob
from asset_manager.errors import AssetError
from asset_manager.jsontext import parse_json
from asset_manager.models import JsonModel, Text, Whole

CREDITS = "credits.json"
"""In an item's or a pet's folder; Pixel Agents never reads it."""
VERSION = 1


class Credit(NamedTuple):
    """One source of art with its licence. Either may be empty."""

    source: str = ""
    licence: str = ""

    def __str__(self) -> str:
        return ", ".join(filter(None, self))


class _StoredCredit(JsonModel):
    """A credit as a file holds it."""

    source: Text = ""
    licence: Text = ""


class _Record(JsonModel):
    """A file with credits, which may hold other things too."""

    version: Whole
    credits: tuple[_StoredCredit, ...] = ()


def read_credits(record: Blob | None) -> list[Credit]:
    return [Credit(each.source, each.licence) for each in _parsed(record).credits]


def record_with(record: Blob | None, credits: Iterable[Credit]) -> Blob | None:
    """Keeps the record's other keys. None if nothing is left to say."""
    wanted = list(dict.fromkeys(credit for credit in credits if any(credit)))
    if wanted == read_credits(record):
        return record
    stored = tuple(_StoredCredit.of(**credit._asdict()) for credit in wanted)
    value = _parsed(record).with_(credits=stored or None).to_json()
    return Blob.of_json(value) if len(value) > 1 else None


def merged_records(records: Sequence[Blob]) -> Blob:
    """For an item that is made of the sprites of several."""
    first, *others = dict.fromkeys(records)
    if not others:
        return first
    return record_with(first, [credit for each in (first, *others) for credit in read_credits(each)]) or first


def _parsed(record: Blob | None) -> _Record:
    if record is None:
        return _Record.of(version=VERSION)
    try:
        return _Record.from_versioned(parse_json(record.data), VERSION)
    except AssetError as error:
        raise AssetError(f"The source and licence cannot be read: {error}.") from error
