"""What Pixel Agents will load from one pack, for showing it to other people."""

from collections.abc import Iterator
from typing import NamedTuple

from asset_manager.characters.sidecar import character_name
from asset_manager.furniture.credits import Credit
from asset_manager.furniture.entry import Entry
from asset_manager.furniture.manifest import CATEGORIES
from asset_manager.packs.credits import credits_of, item_path
from asset_manager.packs.info import pack_name, read_info
from asset_manager.packs.library import Library, Sheet
from asset_manager.packs.pack import Pack


class ShownItem(NamedTuple):
    """One item: the entry that stands for it, and the views to show."""

    entry: Entry
    views: list[Entry]


class PackContents:
    """A pack's readable items by category, its characters and pets, and what its author says of it."""

    def __init__(self, pack: Pack) -> None:
        self.pack, self.info, self.name = pack, read_info(pack), pack_name(pack)
        # A zip holds linked folders as plain ones, so they count.
        library = Library(Pack(pack.assets), [Pack(pack.assets, pack.items, pack.files)])
        self.catalog, self.pets = library.catalog, library.pets
        self.characters: list[Sheet] = [
            sheet._replace(name=character_name(pack, sheet.path) or f"Character {number}")
            for number, sheet in enumerate(library.characters, 1)
        ]
        entries = filter(None, map(self.catalog.default_variant, self.catalog.item_ids()))
        self.items = [ShownItem(entry, self._views(entry)) for entry in sorted(entries, key=_order)]

    @property
    def summary(self) -> str:
        """Such as `12 items, 1 pet`."""
        counts = (len(self.items), "item"), (len(self.characters), "character"), (len(self.pets), "pet")
        return ", ".join(f"{count:,} {noun}{'s' * (count != 1)}" for count, noun in counts if count)

    def credits(self) -> dict[Credit, list[str]]:
        """Each source of art, with the names of what was made from it."""
        names = {item_path(folder): item.name for folder, item in self.pack.items.items()}
        names |= {sheet.path: sheet.name for sheet in (*self.characters, *self.pets)}
        users: dict[Credit, list[str]] = {}
        for path, name in names.items():
            for credit in credits_of(self.pack, path):
                users.setdefault(credit, []).append(name)
        return users

    def switched_on(self, entry: Entry) -> Entry:
        """The entry itself if it has no `on`."""
        other = self.catalog.toggled(entry.id)
        return other if other and other.state == "on" else entry

    def _views(self, first: Entry) -> list[Entry]:
        return [self.switched_on(view) for view in self._ring(first) if not view.mirrored]

    def _ring(self, first: Entry) -> Iterator[Entry]:
        seen = set[str]()
        view: Entry | None = first
        while view and view.id not in seen:
            yield view
            seen.add(view.id)
            view = self.catalog.rotated(view.id)


def category_of(entry: Entry) -> str:
    return entry.category if entry.category in CATEGORIES else "misc"


def _order(entry: Entry) -> tuple[int, str]:
    return CATEGORIES.index(category_of(entry)), entry.name.casefold()
