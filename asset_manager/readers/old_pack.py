"""Packs from before the manifests, which list their furniture in one `furniture-catalog.json`."""

import itertools
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from asset_manager import limits
from asset_manager.art.tiles import TILE
from asset_manager.blobs import Blob, read_bytes
from asset_manager.errors import AssetError, cause_of, errors_named
from asset_manager.furniture.ids import folded, name_from_id, safe_id, unique_id
from asset_manager.furniture.item import MANIFEST, Item
from asset_manager.furniture.manifest import ORIENTATIONS, STATES
from asset_manager.furniture.variants import Cell, build_item, guess_scheme
from asset_manager.jsontext import parse_json
from asset_manager.layout.file import OLD_TYPES
from asset_manager.models import Flag, JsonModel, Number, Text, Whole
from asset_manager.packs.pack import FURNITURE, Pack
from asset_manager.readers.image import read_image
from asset_manager.readers.reader import Probe
from asset_manager.storage.reading import find_assets

CATALOG = "furniture-catalog.json"


class _Entry(JsonModel):
    """One sprite. Those with one `groupId` are the views and states of one item."""

    id: Text
    file: Text
    label: Text | None = None
    category: Text | None = None
    width: Whole | None = None
    height: Whole | None = None
    footprint_w: Number | None = None
    footprint_h: Number | None = None
    is_desk: Flag | None = None
    can_place_on_walls: Flag | None = None
    can_place_on_surfaces: Flag | None = None
    background_tiles: Number | None = None
    group_id: Text | None = None
    orientation: Text | None = None
    state: Text | None = None

    @property
    def cell(self) -> Cell:
        return Cell(
            self.orientation if self.orientation in ORIENTATIONS else None,
            self.state if self.state in STATES else None,
        )

    @property
    def placing(self) -> tuple[str, bool, bool, int]:
        """What a manifest states once for all of its sprites. Today only the category makes a desk."""
        category = "desks" if self.is_desk else self.category or "misc"
        flags = bool(self.can_place_on_walls), bool(self.can_place_on_surfaces)
        return category, *flags, int(self.background_tiles or 0)


class OldPack(NamedTuple):
    """An old pack in today's shape."""

    name: str
    items: list[Item]
    tiles: dict[str, Blob]
    """Floors and walls, by path within `assets`."""
    notes: list[str]

    def added_to(self, pack: Pack) -> tuple[Pack, list[Item], list[str]]:
        """The pack, the items that were added to it, and the notes. Nothing that it holds is replaced."""
        ids = {sprite.node.id for item in pack.items.values() for sprite in item.sprites}
        folders, items, notes = {folded(folder) for folder in pack.items}, [], list(self.notes)
        for item in self.items:
            if any(sprite.node.id in ids for sprite in item.sprites):
                notes.append(f"{item.id} is left out, as the pack has that id already.")
                continue
            items.append(Item(unique_id(item.folder, lambda name: folded(name) in folders), item.files))
            folders.add(folded(items[-1].folder))
        if tiles := {path: blob for path, blob in self.tiles.items() if path not in pack.files}:
            notes.append(
                "Its floors and walls are kept, but Pixel Agents takes those only from the base art."
            )
        return pack.with_items(*items).with_files(tiles), items, notes


def is_old_catalog(file: Probe) -> bool:
    """A project of the web tool has `assets` too, but those are boxes on a sheet."""
    entries = file.json.get("assets")
    return isinstance(entries, list) and (
        file.path.name == CATALOG
        or any(isinstance(entry, dict) and "file" in entry and "paddedX" not in entry for entry in entries)
    )


def catalog_in(assets: Path) -> Path | None:
    """None for a pack of today, even if an old catalog was left in it."""
    path = assets / FURNITURE / CATALOG
    return path if path.is_file() and not any(path.parent.glob(f"*/{MANIFEST}")) else None


def read_old_pack(path: Path) -> OldPack:
    """Takes the catalog or the pack's folder. Every sprite keeps its id, since offices name it."""
    path = find_assets(path) / FURNITURE / CATALOG if path.is_dir() else path.absolute()
    assets = _assets_of(path)
    catalog = parse_json(read_bytes(path))
    if not is_old_catalog(Probe(path)):
        raise AssetError(f'{path.name} has no list of "assets"')
    listed = catalog["assets"]
    if len(listed) > limits.PICTURES:
        raise AssetError(f"the catalog has more than the limit of {limits.PICTURES:,} entries")
    notes: list[str] = []
    art: dict[str, tuple[_Entry, Blob]] = {}
    for number, value in enumerate(listed, 1):
        try:
            entry = _Entry.from_json(value)
            if entry.id in art:
                raise AssetError(f"an earlier one has the id {entry.id}")
            art[entry.id] = entry, _picture(assets, entry.file)
        except (AssetError, OSError) as error:
            notes.append(f"Entry {number} is left out: {cause_of(error)}.")
    families: dict[object, list[tuple[_Entry, Blob]]] = {}
    for entry, blob in art.values():
        families.setdefault((entry.group_id, entry.placing) if entry.group_id else entry.id, []).append(
            (entry, blob)
        )
    items, taken = [], {folded(name) for name in art}
    for family in families.values():
        items += _items(family, taken, notes)
    groups = [key[0] for key in families if isinstance(key, tuple)]
    for group in dict.fromkeys(name for name in groups if groups.count(name) > 1):
        notes.append(f"The entries of {group} are placed in different ways, so they are separate items.")
    for name in sorted(art.keys() & OLD_TYPES.keys()):
        notes.append(f"In an office, Pixel Agents now shows its own {OLD_TYPES[name]} in place of {name}.")
    if not items:
        raise AssetError(" ".join(["the catalog has no furniture that can be read.", *notes[:1]]))
    return OldPack(Pack(assets).root.name, items, _tiles(assets, notes), notes)


def listed_files(catalog: Path) -> set[Path]:
    """The pictures of its entries. A damaged catalog lists none."""
    entries, assets = Probe(catalog).json.get("assets"), _assets_of(catalog.absolute())
    names = (e.get("file") for e in entries if isinstance(e, dict)) if isinstance(entries, list) else ()
    return {assets / _relative(name) for name in names if isinstance(name, str)}


def _assets_of(catalog: Path) -> Path:
    return catalog.parent.parent if catalog.parent.name == FURNITURE else catalog.parent


def _relative(name: str) -> str:
    return name.replace("\\", "/").removeprefix("assets/")


def _picture(assets: Path, name: str) -> Blob:
    relative = _relative(name)
    if relative.startswith("/") or ":" in relative or ".." in relative.split("/") or "\0" in relative:
        raise AssetError(f"{name} lies outside the pack")
    if not (assets / relative).is_file():
        raise AssetError(f"{name} is missing")
    with errors_named(name):
        return read_image(assets / relative).frames[0]


def _items(family: Sequence[tuple[_Entry, Blob]], taken: set[str], notes: list[str]) -> list[Item]:
    first = family[0][0]
    item_id = unique_id(first.group_id or "", lambda name: folded(name) in taken) if family[1:] else first.id
    try:
        item = _item(item_id, family)
    except AssetError as error:
        if not family[1:]:
            notes.append(f"{first.id} is left out: {error}")
            return []
        notes.append(f"The entries of {first.group_id} are separate items. {error}")
        return [item for member in family for item in _items([member], taken, notes)]
    taken.add(folded(item_id))
    return [item]


def _item(item_id: str, family: Sequence[tuple[_Entry, Blob]]) -> Item:
    art, entries = {entry.cell: blob for entry, blob in family}, {blob: entry for entry, blob in family}
    if len(art) < len(family):
        raise AssetError("Two of them have the same view and state.")
    category, on_walls, on_surfaces, background_tiles = family[0][0].placing
    views = [cell.orientation for cell in art]
    item = build_item(
        safe_id(item_id),
        _shared_name([entry.label or name_from_id(entry.id) for entry in entries.values()]),
        category,
        art,
        # A seat faces by its view, so even a lone front keeps that.
        scheme=guess_scheme(views) if any(views) else None,
        on_walls=on_walls,
        on_surfaces=on_surfaces,
        background_tiles=background_tiles,
    )
    assert item.manifest
    root = item.manifest.with_(id=item_id)
    for sprite in item.sprites:
        entry = entries[item.files[sprite.file or ""]]
        stated = {key: getattr(entry, key) for key in ("id", "width", "height", "footprint_w", "footprint_h")}
        node = (sprite.node if sprite.path else root).with_(
            **{k: v for k, v in stated.items() if v is not None}
        )
        root = root.with_at(
            sprite.path, node if f"{entry.id}.png" == sprite.file else node.with_(file=sprite.file)
        )
    return item.with_manifest(root)


def _shared_name(labels: Sequence[str]) -> str:
    """`Chair - Front` and `Chair - Back` are a `Chair`."""
    columns = zip(*(label.split(" ") for label in labels), strict=False)
    shared = " ".join(words[0] for words in itertools.takewhile(lambda words: len(set(words)) == 1, columns))
    return labels[0] if len(set(labels)) == 1 else shared.strip(" -") or labels[0]


def _tiles(assets: Path, notes: list[str]) -> dict[str, Blob]:
    tiles = {}
    try:
        if (assets / "walls.png").is_file():
            tiles["walls/wall_0.png"] = _picture(assets, "walls.png")
        if (assets / "floors.png").is_file():
            row = _picture(assets, "floors.png").image
            for number in range(row.width // TILE):
                pattern = row.crop((number * TILE, 0, (number + 1) * TILE, TILE))
                tiles[f"floors/floor_{number}.png"] = Blob.of_image(pattern)
    except AssetError as error:
        notes.append(f"{error}.")
    return tiles
