"""Where a piece of art came from, and under which licence."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from asset_manager.blobs import Blob
from asset_manager.errors import AssetError
from asset_manager.models import JsonModel, Text, VersionedModel

CREDITS = "credits.json"
"""In an item's or a pet's folder; Pixel Agents never reads it."""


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


class _Record(VersionedModel):
    """A file with credits, which may hold other things too."""

    credits: tuple[_StoredCredit, ...] = ()


def read_credits(record: Blob | None) -> list[Credit]:
    return [Credit(each.source, each.licence) for each in _parsed(record).credits]


def record_with(record: Blob | None, credits: Iterable[Credit]) -> Blob | None:
    """Keeps the record's other keys. None if nothing is left to say."""
    wanted = list(dict.fromkeys(credit for credit in credits if any(credit)))
    if wanted == read_credits(record):
        return record
    stored = tuple(_StoredCredit.of(**credit._asdict()) for credit in wanted)
    after = _parsed(record).with_(credits=stored or None)
    return None if after.is_empty else Blob.of_json(after.to_json())


def merged_records(records: Sequence[Blob]) -> Blob:
    """For an item that is made of the sprites of several."""
    first, *others = dict.fromkeys(records)
    if not others:
        return first
    return record_with(first, [credit for each in (first, *others) for credit in read_credits(each)]) or first


def _parsed(record: Blob | None) -> _Record:
    if record is None:
        return _Record.new()
    try:
        return _Record.parse(record.data)
    except AssetError as error:
        raise AssetError(f"The source and licence cannot be read: {error}.") from error
