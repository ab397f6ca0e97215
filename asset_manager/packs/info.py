"""`pack.json`: a pack's name, author, licence, description and credits. Pixel Agents never reads it."""

from asset_manager.blobs import Blob
from asset_manager.errors import AssetError
from asset_manager.jsontext import parse_json
from asset_manager.models import JsonModel, Text, Whole
from asset_manager.packs.pack import Pack

INFO = "pack.json"
VERSION = 1


class PackInfo(JsonModel):
    """What the author says about a pack."""

    version: Whole
    name: Text = ""
    author: Text = ""
    licence: Text = ""
    description: Text = ""
    credits: Text = ""


def read_info(pack: Pack) -> PackInfo:
    """An empty one if the pack has none."""
    if INFO not in pack.files:
        return PackInfo.of(version=VERSION)
    try:
        return PackInfo.from_versioned(parse_json(pack.files[INFO].data), VERSION)
    except AssetError as error:
        raise AssetError(f"{INFO} cannot be read: {error}.") from error


def with_info(pack: Pack, **fields: str) -> Pack:
    """An empty text removes its key, and a record that says nothing leaves no file."""
    before = read_info(pack)
    after = before.with_(**{key: text.strip() or None for key, text in fields.items()})
    if after is before:
        return pack
    value = after.to_json()
    return pack.with_files({INFO: Blob.of_json(value) if len(value) > 1 else None})


def pack_name(pack: Pack) -> str:
    """The folder stands in for a name that was not given."""
    return " ".join(read_info(pack).name.split()) or pack.root.name
