"""One edit of a pack's items: takes them apart, and puts them together with ids and files that fit."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeVar

from asset_manager.blobs import Blob
from asset_manager.furniture.credits import CREDITS, merged_records
from asset_manager.furniture.ids import folded, member_id, safe_id, unique_id
from asset_manager.furniture.item import MANIFEST, Item
from asset_manager.furniture.manifest import NodePath, Sprite, flatten
from asset_manager.furniture.variants import MIRRORING, Cell, view_under, with_mirror
from asset_manager.item_edits.parts import Draft, Part, cell_of, scheme_of
from asset_manager.packs.library import Library
from asset_manager.packs.pack import Pack
from asset_manager.packs.used_names import IsTaken, names_of, taken_in

_T = TypeVar("_T")


class NodeRef(NamedTuple):
    """An item of a pack, or with a path one of its groups or sprites."""

    folder: str
    path: NodePath = ()


class Context(NamedTuple):
    """What an edit of items needs to know: the library, the pack, and the pack as last saved."""

    library: Library
    pack: Pack
    saved: Pack | None = None
    """The pack as it is on disk."""
    progress: Callable[[int, int], None] | None = None
    """Hears how many of how many are done, and may raise to end the edit."""

    def counting(self, things: Sequence[_T]) -> Iterator[_T]:
        for done, thing in enumerate(things):
            if self.progress:
                self.progress(done, len(things))
            yield thing

    def is_published(self, folder: str, name: str) -> bool:
        """Whether offices that are not open may use this id of an item: it is on disk, or in another pack."""
        on_disk = self.saved.items.get(folder) if self.saved else None
        if on_disk and folded(name) in names_of(on_disk):
            return True
        own, catalog = self.pack.items.get(folder), self.library.catalog
        users = [*catalog.items_with_id(name), *(item for item, _ in catalog.claims(name))]
        return any(item is not own for item in users)


class Change(NamedTuple):
    """The result of an edit of items: the new pack, what to select, and the ids that changed."""

    pack: Pack
    places: Sequence[NodeRef] = ()
    """What to select afterwards."""
    renames: Mapping[str, str] = {}
    """New entry ids by old ones."""


class Transaction:
    """One edit of a pack's items, which assigns ids and file names when it finishes."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.drafts: list[Draft] = []
        self.replacements: dict[str, Part] = {}
        """Sprites that stand in for derived entries, such as a drawn left for a mirrored one."""
        self._opened: dict[str, Draft] = {}

    def draft(self, folder: str) -> Draft:
        if folder not in self._opened:
            self._opened[folder] = Draft.of(self.context.pack.items[folder])
            self.drafts.append(self._opened[folder])
        return self._opened[folder]

    def part(self, place: NodeRef) -> Part:
        """Look up every place of an edit before anything moves."""
        return part_at(self.draft(place.folder), place.path)

    def home(self, part: Part) -> Draft | None:
        """None for a part that is in no item."""
        top = part.lineage[-1]
        return next((draft for draft in self.drafts if draft.top is top), None)

    def finish(self, selected: Iterable[Part] = ()) -> Change:
        drafts = [draft for draft in self.drafts if draft.top]
        renames = self._name_everything(drafts)
        folders = self.context.counting(list(self._folders(drafts).items()))
        items = {draft: _item(draft, folder) for draft, folder in folders}
        homes = {draft.top: item.folder for draft, item in items.items()}
        places = [NodeRef(homes[top], p.path) for p in selected if (top := p.lineage[-1]) in homes]
        return Change(self.context.pack.with_items(*items.values(), without=self._opened), places, renames)

    def _folders(self, drafts: Sequence[Draft]) -> dict[Draft, str]:
        """An item keeps its folder for as long as it keeps its id."""
        folders = {draft: draft.source.folder for draft in drafts if draft.source and _stays(draft)}
        if homeless := [draft for draft in drafts if draft not in folders]:
            untouched = (folder for folder in self.context.pack.items if folder not in self._opened)
            used = {folded(folder) for folder in (*untouched, *folders.values())}
            for draft in homeless:
                folders[draft] = unique_id(safe_id(draft.id), lambda name: folded(name) in used)
                used.add(folded(folders[draft]))
        return folders

    def _name_everything(self, drafts: Sequence[Draft]) -> dict[str, str]:
        """Ids that stay are claimed first, so that only a changed or new one ever gets a number."""
        own = frozenset().union(*(names_of(draft.source) for draft in self.drafts if draft.source))
        in_library, claimed = taken_in(self.context.library), set[str]()

        def is_taken(name: str) -> bool:
            return folded(name) in claimed or (folded(name) not in own and in_library(name))

        open_wishes: dict[Part, str] = {}
        for draft in sorted(drafts, key=lambda draft: draft.source is None):
            if draft.source is None:
                self._choose_id(draft, is_taken)
            for sprite, wanted in self._preferred_ids(draft, draft.id).items():
                # One sprite may share its item's id, as a single one does.
                if (wanted == sprite.old_id and draft.source) or (
                    wanted == draft.id and folded(wanted) not in claimed
                ):
                    sprite.set(id=wanted)
                    claimed.add(folded(wanted))
                else:
                    open_wishes[sprite] = wanted
            claimed.add(folded(draft.id))
        for sprite, wanted in open_wishes.items():
            sprite.set(id=(free := unique_id(wanted, is_taken)))
            claimed.add(folded(free))
        sprites = (sprite for draft in drafts if draft.top for sprite in draft.top.sprites)
        pairs = [(sprite.old_id, sprite) for sprite in sprites] + list(self.replacements.items())
        return {old: new for old, sprite in pairs if old and (new := sprite.node.id) and old != new}

    def _choose_id(self, draft: Draft, is_taken: IsTaken) -> None:
        def clashes(item_id: str) -> bool:
            made = (
                wanted for sprite, wanted in self._preferred_ids(draft, item_id).items() if sprite.follows
            )
            return any(map(is_taken, (item_id, *made)))

        draft.id = unique_id(safe_id(draft.id), clashes)

    def _preferred_ids(self, draft: Draft, item_id: str) -> dict[Part, str]:
        assert draft.top
        if draft.top.node.is_sprite:
            return {draft.top: item_id}
        wishes = {}
        for sprite, flat in zip(draft.top.sprites, flatten(draft.top.assembled()), strict=True):
            cell = cell_of(flat)
            if sprite.node.id and (not sprite.follows or self._must_keep(draft, sprite, cell)):
                wishes[sprite] = sprite.node.id
            else:
                wishes[sprite] = member_id(safe_id(item_id), *cell)
        return wishes

    def _must_keep(self, draft: Draft, sprite: Part, cell: Cell) -> bool:
        """An id that offices may use stays while its sprite only gains or loses a role."""
        if not (draft.source and sprite.old_id and sprite.old_id == member_id(draft.id, *sprite.old_cell)):
            return False
        if cell == sprite.old_cell:
            return True
        pairs = zip(_named_alike(sprite.old_cell), _named_alike(cell), strict=True)
        alike = all(old is None or new is None or old == new for old, new in pairs)
        return alike and self.context.is_published(draft.source.folder, sprite.old_id)


def part_at(draft: Draft, path: NodePath) -> Part:
    part = draft.top
    assert part
    for index in path:
        part = part.members[index]
    return part


def outermost(places: Iterable[NodeRef]) -> list[NodeRef]:
    """Without those that lie within another."""
    given = dict.fromkeys(places)
    return [p for p in given if not any(NodeRef(p.folder, p.path[:n]) in given for n in range(len(p.path)))]


def _named_alike(cell: Cell) -> Cell:
    return cell._replace(orientation=cell.orientation and view_under(None, cell.orientation))


def _stays(draft: Draft) -> bool:
    return draft.source is not None and draft.id == draft.source.id


def _shape(sprites: Iterable[Sprite]) -> list[object]:
    return [(cell_of(sprite), sprite.scheme, sprite.mirror_side) for sprite in sprites]


def _item(draft: Draft, folder: str) -> Item:
    files = _files(draft)
    root = draft.root()
    if (
        draft.top
        and root.groups_by == "rotation"
        and (not draft.source or _shape(flatten(root)) != _shape(draft.source.sprites))
    ):
        root = with_mirror(root, scheme_of(draft.top) == MIRRORING)
    if draft.source is None:
        return Item(folder, {MANIFEST: Blob.of_json(root.to_json()), **files})
    item = draft.source.with_manifest(root)
    item = item.with_files({name: None for name in item.files if name != MANIFEST} | files)
    return item if folder == item.folder else Item(folder, item.files)


def _files(draft: Draft) -> dict[str, Blob]:
    """Also points each sprite at its file. A file that was named after its sprite follows the sprite's id."""
    assert draft.top
    files = dict(draft.extras)
    if credits := [*filter(None, (files.get(CREDITS), *(sprite.credits for sprite in draft.top.sprites)))]:
        files[CREDITS] = merged_records(credits)
    used = {folded(name) for name in (MANIFEST, *files)}
    homeless = []
    for sprite in draft.top.sprites:
        key, renamed = sprite.old_file, sprite.node.id != sprite.old_id
        if sprite.art is None:
            used.add(folded(key or ""))
        elif key is None or (renamed and folded(key) == folded(f"{sprite.old_id}.png")):
            homeless.append((sprite, sprite.art))
        elif files.get(key) is sprite.art or folded(key) not in used:
            files[key] = sprite.art
            used.add(folded(key))
        else:
            homeless.append((sprite, sprite.art))
    for sprite, art in homeless:
        stem = unique_id(safe_id(sprite.node.id or ""), lambda name: folded(f"{name}.png") in used)
        files[f"{stem}.png"] = art
        used.add(folded(f"{stem}.png"))
        sprite.set(file=f"{stem}.png")
    return files
