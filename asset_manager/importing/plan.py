"""What the files of an import become, before anything is changed."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

from asset_manager import limits
from asset_manager.art.tiles import TILE
from asset_manager.blobs import Blob
from asset_manager.cleanup.cleaning import without_background
from asset_manager.errors import AssetError
from asset_manager.furniture.credits import Credit
from asset_manager.furniture.ids import folded, id_from_name, name_as_written
from asset_manager.furniture.item import LINKS, MANIFEST, Item
from asset_manager.furniture.suggestions import Suggestion, suggest
from asset_manager.furniture.variants import (
    Cell,
    build_item,
    place_of,
    playable_art,
    tiles_for,
)
from asset_manager.importing.shapes import strip_frames
from asset_manager.importing.sources import Source, Use
from asset_manager.importing.updating import linked
from asset_manager.packs.credits import item_path, with_credits
from asset_manager.packs.library import Library
from asset_manager.packs.pack import Pack
from asset_manager.packs.used_names import free_item_id, taken_in
from asset_manager.pixels.enlargement import shrunk
from asset_manager.slicing.replacing import replace_sheet
from asset_manager.slicing.sheets import add_sheet, path_for


@dataclass
class Plan:
    """The items and sheets that an import will add, and the outcome for each file."""

    items: list[Item] = field(default_factory=list)
    sheets: list[tuple[str, Blob]] = field(default_factory=list)
    outcomes: dict[int, str] = field(default_factory=dict)
    """What becomes of each source, by its index."""
    clashes: list[str] = field(default_factory=list)
    """Ids and sheets that the library has already."""
    replaces: bool = False
    has_background: bool = False
    """Whether the art of an item came on a flat colour."""
    faults: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """What is left out or changed, and guesses that may be wrong."""

    def applied_to(self, pack: Pack, credit: Credit | None = None) -> tuple[Pack, dict[str, str]]:
        """The pack with everything added, and the path of each sheet with a warning, if there is one."""
        pack, paths = pack.with_items(*self.items), dict[str, str]()
        for name, sheet in self.sheets:
            path = path_for(name)
            if self.replaces and path in pack.files and path not in paths:
                pack, _, paths[path] = replace_sheet(pack, path, sheet)
            else:
                pack, path = add_sheet(pack, name, sheet)
                paths[path] = ""
        if credit and any(credit):
            added = (*(item_path(item.folder) for item in self.items), *paths)
            pack = with_credits(pack, {path: [credit] for path in added})
        return pack, paths


def make_plan(
    sources: Sequence[Source],
    library: Library,
    *,
    scale_back: bool = True,
    clear_background: bool = True,
    replace_in: Pack | None = None,
) -> Plan:
    """With `replace_in`, the pack that will take them, items keep ids that the library has already."""
    plan = Plan(replaces=replace_in is not None)
    taken: set[str] = set()
    plan.notes += dict.fromkeys(
        f"{source.path.name}: {note}" for source in sources for note in source.all_notes
    )
    for index, source in enumerate(sources):
        if source.use is Use.SHEET:
            plan.sheets.append((source.name, shrunk(source.sheet, source.factor if scale_back else 1)))
            if any(path_for(source.name) in pack.files for pack in library.all_packs):
                plan.clashes.append(path_for(source.name).rpartition("/")[2])
        if source.use in (Use.SHEET, Use.CHARACTER, Use.SKIP):
            plan.outcomes[index] = source.error or source.use.value
    for wanted, members in _families(sources):
        given = [sources[index] for index in members]
        try:
            factor = math.gcd(*(source.factor for source in given)) if scale_back else 1
            pictures = {index: _pictures(sources[index], cell, factor) for index, cell in members.items()}
            for index, cells in pictures.items():
                if cleared := _without_background(sources[index], cells):
                    plan.has_background = True
                    if clear_background:
                        pictures[index] = cleared
                        plan.notes.append(f"{sources[index].title}: The flat colour around it is cleared.")
            old = library.catalog.items_with_id(wanted) if plan.replaces else ()
            if _is_padded(wanted, given, old[-1] if old else None):
                pictures = {
                    i: {c: _down_to_tiles(b) for c, b in cells.items()} for i, cells in pictures.items()
                }
            art = playable_art({cell: blob for cells in pictures.values() for cell, blob in cells.items()})
            if taken_in(library)(wanted):
                plan.clashes.append(wanted)
            replaces = plan.replaces and wanted in plan.clashes and folded(wanted) not in taken
            item_id = wanted if replaces else free_item_id(wanted, library, art, taken)
            taken.add(folded(item_id))
            item = _item(item_id, wanted, art, given)
            item = linked(item, [(sources[index], cell) for index, cell in members.items()], factor)
            item = _in_place_of(item, library, replace_in) if replaces and replace_in else item
        except AssetError as error:
            plan.faults.append(f"{given[0].path.name}: {error}")
            plan.outcomes |= dict.fromkeys(members, str(error))
            continue
        plan.items.append(item)
        plan.outcomes |= {index: _outcome(item, list(cells.values())) for index, cells in pictures.items()}
    return plan


def _families(sources: Sequence[Source]) -> list[tuple[str, dict[int, Cell]]]:
    """The wanted id of each item, and the cells of its sources. A repeated role starts another item."""
    families: list[tuple[str, dict[int, Cell]]] = []
    by_stem: dict[str, list[tuple[dict[int, Cell], set[Cell]]]] = {}
    for index, source in enumerate(sources):
        if source.use is Use.SINGLE:
            families.append((id_from_name(source.name), {index: Cell()}))
        elif source.use in (Use.PART, Use.STRIP, Use.COLUMN):
            stem, cell = source.roles
            if is_animation := source.use is not Use.PART or len(source.frames) > 1:
                stem = (
                    f"{stem}_{cell.frame + 1}"
                    if cell[:2] == (None, None) and cell.frame is not None
                    else stem
                )
                cell = Cell(cell.orientation, cell.state or "on")
            place = place_of(cell)._replace(frame=cell.frame)
            # An animation takes every frame of its view and state.
            frames = range(-1, limits.FRAMES) if is_animation else ()
            places = {place, *(place._replace(frame=frame) for frame in frames)}
            home = next((pair for pair in by_stem.setdefault(stem, []) if places.isdisjoint(pair[1])), None)
            if home is None:
                by_stem[stem].append(home := ({}, set()))
                families.append((stem, home[0]))
            home[0][index] = cell
            home[1].update(places)
    return [_alone(sources, stem, members) for stem, members in families]


def _alone(sources: Sequence[Source], stem: str, members: dict[int, Cell]) -> tuple[str, dict[int, Cell]]:
    """A role tells nothing apart in an item of one file, so it stays in the name: TABLE_FRONT."""
    (index, cell), *others = members.items()
    source = sources[index]
    if others or source.use is Use.SINGLE:
        return stem, members
    if source.use is not Use.PART or len(source.frames) > 1:
        return stem, {index: cell._replace(orientation=None)}
    whole = id_from_name(source.name)
    return whole if whole.startswith(stem) else stem, {index: Cell()}


def _pictures(source: Source, cell: Cell, factor: int) -> dict[Cell, Blob]:
    frames = [shrunk(frame, factor) for frame in source.frames]
    if source.use in (Use.STRIP, Use.COLUMN):
        strips = (strip_frames(f.image, source.count, upright=source.use is Use.COLUMN) for f in frames)
        frames = [Blob.of_image(part) for strip in strips for part in strip]
    if len(frames) == 1:
        return {cell: frames[0]}
    return {cell._replace(frame=number): frame for number, frame in enumerate(frames)}


def _without_background(source: Source, cells: dict[Cell, Blob]) -> dict[Cell, Blob] | None:
    """None unless every frame has a background. A file that is followed stays as its editor shows it."""
    if source.cleanup or (source.artwork and source.artwork.files):
        return None
    images = {cell: image for cell, blob in cells.items() if (image := without_background(blob.image))}
    return {cell: Blob.of_image(images[cell]) for cell in cells} if len(images) == len(cells) else None


def _item(item_id: str, wanted: str, art: dict[Cell, Blob], given: Sequence[Source]) -> Item:
    rows = min(tiles_for(blob.image.height) for blob in art.values())
    suggestion = _suggestion(wanted, rows, given)
    if suggestion.category == "desks" and rows > 1 and all(map(_begins_low, art.values())):
        # As with the stock desk, or whoever sits behind it would be a tile away from its edge.
        suggestion = suggestion._replace(background_tiles=1)
    return build_item(
        item_id,
        name_as_written(wanted, given[0].name),
        suggestion.category,
        art,
        on_walls=suggestion.can_place_on_walls,
        on_surfaces=suggestion.can_place_on_surfaces,
        background_tiles=suggestion.background_tiles,
    )


def _begins_low(blob: Blob) -> bool:
    return (blob.image.getbbox() or (0, 0))[1] > TILE // 3


def _suggestion(wanted: str, rows: int, given: Sequence[Source]) -> Suggestion:
    return suggest(wanted, rows, next((source.category for source in given if source.category), None))


def _is_padded(wanted: str, given: Sequence[Source], replaced: Item | None) -> bool:
    """What hangs on a wall, unless its file is followed and so stays as its editor shows it."""
    is_followed = any(source.artwork and source.artwork.files for source in given)
    placement = replaced.manifest if replaced and replaced.manifest else _suggestion(wanted, 1, given)
    return bool(placement.can_place_on_walls) and not is_followed


def _down_to_tiles(blob: Blob) -> Blob:
    """A wall is drawn over a sprite that ends above the foot of its last tile."""
    width, height = blob.image.size
    return Blob.of_image(blob.image.crop((0, 0, width, height + -height % TILE))) if height % TILE else blob


def _in_place_of(item: Item, library: Library, pack: Pack) -> Item:
    """New art for an item that exists keeps its folder, its name and how it is placed."""
    old = next(reversed(library.catalog.items_with_id(item.id)), None)
    if old is None or old.manifest is None or item.manifest is None:
        raise AssetError(f"{item.id} is no item that could be replaced; change the name.")
    kept = ("name", "category", "can_place_on_walls", "can_place_on_surfaces", "background_tiles")
    item = item.with_manifest(item.manifest.with_(**{key: getattr(old.manifest, key) for key in kept}))
    if pack.items.get(old.folder) is not old:
        if any(folded(folder) == folded(item.folder) for folder in pack.items):
            raise AssetError(f"The folder {item.folder} holds another item; change the name.")
        return item
    used = {MANIFEST, LINKS, *(old.file_key(sprite.file) for sprite in old.sprites)}
    return Item(old.folder, {**{name: f for name, f in old.files.items() if name not in used}, **item.files})


def _outcome(item: Item, pictures: list[Blob]) -> str:
    sprite = next(sprite for sprite in item.sprites if item.art(sprite) is pictures[0])
    cell = Cell(sprite.orientation, sprite.state, sprite.frame if len(pictures) == 1 else None)
    role = ", ".join(filter(None, (str(cell), f"{len(pictures)} frames" if pictures[1:] else "")))
    return f"{item.id}: {role}" if role else item.id
