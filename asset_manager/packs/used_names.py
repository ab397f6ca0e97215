"""The ids and folder names that are in use, folded as a file system that ignores case folds them."""

from collections.abc import Callable, Collection
from weakref import WeakKeyDictionary

from asset_manager.furniture.ids import folded, member_id, unique_id
from asset_manager.furniture.item import Item
from asset_manager.furniture.variants import Cell, normalized_cells
from asset_manager.packs.library import Library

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


def free_item_id(
    wanted: str, library: Library, cells: Collection[Cell] = (), taken: set[str] | None = None
) -> str:
    """`wanted` or `wanted_2`..., such that the ids of the members in `cells` are free as well.

    For several new items at once, pass the same `taken` each time; the names handed out are added to it.
    """
    in_library, taken = taken_in(library), set() if taken is None else taken
    places = {Cell(), *cells, *normalized_cells(cells).values()}

    def names(item_id: str) -> set[str]:
        return {folded(member_id(item_id, *cell)) for cell in places}

    free = unique_id(wanted, lambda item_id: any(n in taken or in_library(n) for n in names(item_id)))
    taken |= names(free)
    return free
