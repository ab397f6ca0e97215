"""Copying extras to the folder that Pixel Agents loads them from."""

from collections.abc import Sequence

from asset_manager.furniture.item import MANIFEST, Item
from asset_manager.layout.model import Layout
from asset_manager.packs.library import Library
from asset_manager.packs.pack import FURNITURE
from asset_manager.sharing.config import register
from asset_manager.storage.atomic import write_atomically
from asset_manager.storage.extras import extras_assets, installed_extras_assets, missing_extras
from asset_manager.storage.reading import read_pack
from asset_manager.storage.saving import bytes_on_disk

_README = b"""Asset Manager copies its Extras furniture here for Pixel Agents, and overwrites changes to it.
To change an extra, copy it to a pack of your own.
"""


def all_extras() -> list[Item]:
    return list(read_pack(extras_assets()).items.values())


def extras_used(office: Layout, library: Library) -> list[Item]:
    """The extras that the office needs besides what the library has."""
    if not (missing := missing_extras(office, library)):
        return []
    extras = Library(read_pack(extras_assets()))
    used = {source[0] for name in missing if (source := extras.catalog.source(name))}
    return [item for item in extras.base.items.values() if item in used]


def install_extras(items: Sequence[Item]) -> bool:
    """Whether Pixel Agents has anything new to load. Earlier extras stay, for the offices that are kept."""
    assets = installed_extras_assets()
    files = {assets.parent / "README.txt": _README}
    for item in items:
        # The manifest goes last, so that Pixel Agents never finds one without its pictures.
        for name in sorted(item.files, key=lambda name: name == MANIFEST):
            files[assets / FURNITURE / item.folder / name] = item.files[name].data
    changed = {path: data for path, data in files.items() if bytes_on_disk(path) != data}
    for path, data in changed.items():
        write_atomically(path, data)
    # Loading first lets a user's changed copy of an extra replace it.
    return bool(register([assets.parent], first=True) or changed)
