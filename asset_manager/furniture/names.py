"""The ids and folder names that are in use, folded as a file system that ignores case folds them."""

from collections.abc import Callable
from weakref import WeakKeyDictionary

from asset_manager.furniture.ids import folded
from asset_manager.furniture.item import Item
from asset_manager.storage.library import Library

IsTaken = Callable[[str], bool]

_of_item: WeakKeyDictionary[Item, frozenset[str]] = WeakKeyDictionary()
_of_library: WeakKeyDictionary[Library, frozenset[str]] = WeakKeyDictionary()


def names_of(item: Item) -> frozenset[str]:
    """Its folder, its id and the ids of its sprites."""
    if item not in _of_item:
        names = (item.folder, item.id, *(sprite.node.id for sprite in item.sprites))
        _of_item[item] = frozenset(folded(name) for name in names if name)
    return _of_item[item]


def taken_in(library: Library) -> IsTaken:
    """Tells whether an item of the library uses a name. The names are gathered at the first question."""
    return lambda name: folded(name) in _names_in(library)


def _names_in(library: Library) -> frozenset[str]:
    if library not in _of_library:
        items = (item for pack in library.all_packs for item in pack.items.values())
        _of_library[library] = frozenset().union(*map(names_of, items))
    return _of_library[library]
