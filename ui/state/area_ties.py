"""The ties of each open office's areas to project folders."""

import weakref
from collections.abc import Collection

from asset_manager.errors import AssetError
from asset_manager.layout.model import Layout
from asset_manager.sharing.area_ties import AreaTies
from ui.state.documents import OfficeDocument

_known = weakref.WeakKeyDictionary[OfficeDocument, tuple[Layout, AreaTies]]()


def ties_of(document: OfficeDocument) -> AreaTies:
    """Starts afresh when the office was reloaded."""
    if document not in _known or _known[document][0] is not document.saved:
        _known[document] = document.saved, AreaTies(document.saved)
    return _known[document][1]


def carry_after_save(document: OfficeDocument, ties: AreaTies, installed: Collection[str]) -> bool:
    """`ties` are those from before the save."""
    _known[document] = document.saved, ties
    return ties.carry(document.saved, installed=installed)


def area_folders(document: OfficeDocument) -> dict[str, list[str]]:
    """As Pixel Agents takes them, which ignores a config that cannot be read."""
    try:
        return ties_of(document).folders(document.value)
    except AssetError:
        return {}
