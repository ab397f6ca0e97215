"""`pack.json`: a pack's name, author, licence, description and credits. Pixel Agents never reads it."""

from asset_manager.blobs import Blob
from asset_manager.errors import AssetError
from asset_manager.models import Text, VersionedModel
from asset_manager.packs.pack import Pack

INFO = "pack.json"


class PackInfo(VersionedModel):
    """What the author says about a pack."""

    name: Text = ""
    author: Text = ""
    licence: Text = ""
    description: Text = ""
    credits: Text = ""


def read_info(pack: Pack) -> PackInfo:
    """An empty one if the pack has none."""
    if INFO not in pack.files:
        return PackInfo.new()
    try:
        return PackInfo.parse(pack.files[INFO].data)
    except AssetError as error:
        raise AssetError(f"{INFO} cannot be read: {error}.") from error


def with_info(pack: Pack, **fields: str) -> Pack:
    """An empty text removes its key, and a record that says nothing leaves no file."""
    before = read_info(pack)
    after = before.with_(**{key: text.strip() or None for key, text in fields.items()})
    if after is before:
        return pack
    return pack.with_files({INFO: None if after.is_empty else Blob.of_json(after.to_json())})


def pack_name(pack: Pack) -> str:
    """The folder stands in for a name that was not given."""
    return " ".join(read_info(pack).name.split()) or pack.root.name
