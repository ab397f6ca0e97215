"""The ids and folder names that are in use, folded as a file system that ignores case folds them."""

from collections import Counter
from collections.abc import Callable, Iterable
from weakref import WeakKeyDictionary

from asset_manager.furniture.ids import folded
from asset_manager.furniture.item import Item
from asset_manager.storage.library import Library

IsTaken = Callable[[str], bool]

_of_item: WeakKeyDictionary[Item, frozenset[str]] = WeakKeyDictionary()
_of_library: WeakKeyDictionary[Library, Counter[str]] = WeakKeyDictionary()


def names_of(item: Item) -> frozenset[str]:
    """Its folder, its id and the ids of its sprites."""
    if item not in _of_item:
        names = (item.folder, item.id, *(sprite.node.id for sprite in item.sprites))
        _of_item[item] = frozenset(folded(name) for name in names if name)
    return _of_item[item]


def taken_in(library: Library, ignoring: Iterable[Item] = ()) -> IsTaken:
    """Tells whether an item of the library, other than those ignored, uses a name."""
    if library not in _of_library:
        items = (item for pack in library.all_packs for item in pack.items.values())
        _of_library[library] = Counter(name for item in items for name in names_of(item))
    users, ignored = _of_library[library], Counter(name for item in ignoring for name in names_of(item))
    return lambda name: users[folded(name)] > ignored[folded(name)]
