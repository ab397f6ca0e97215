"""An item as orientation x state x frame, and the nested manifest that follows from that."""

import math
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from asset_manager import limits
from asset_manager.art.tiles import TILE
from asset_manager.blobs import Blob
from asset_manager.errors import AssetError
from asset_manager.furniture.ids import member_id
from asset_manager.furniture.item import MANIFEST, Item
from asset_manager.furniture.manifest import GROUP_TYPES, ORIENTATIONS, SCHEMES, Node, flatten

MIRRORING = "3-way-mirror"


class Cell(NamedTuple):
    """The view, state and frame that a sprite stands for within its item."""

    orientation: str | None = None
    state: str | None = None
    frame: int | None = None

    def __str__(self) -> str:
        frame = None if self.frame is None else f"frame {self.frame + 1}"
        return ", ".join(filter(None, (self.orientation, self.state, frame)))


def guess_scheme(orientations: Iterable[str | None]) -> str:
    """The smallest scheme that has a place for each."""
    views = set(orientations)
    if "left" in views or views >= {"side", "right"}:
        return "4-way"
    if "back" not in views:
        return "2-way"
    return MIRRORING if views & {"side", "right"} else "4-way"


def view_under(scheme: str | None, orientation: str) -> str:
    """Side and right are one view, which each scheme calls by one of the two names."""
    if orientation not in ("side", "right"):
        return orientation
    return "side" if scheme in ("2-way", MIRRORING) else "right"


def place_of(cell: Cell) -> Cell:
    """Equal for cells that one item cannot both have."""
    return Cell(view_under(None, cell.orientation or "front"), cell.state or "off", cell.frame or 0)


def playable_cells(cells: Collection[Cell]) -> dict[Cell, Cell]:
    """The cells to make, and the given cell that each shows.

    Pixel Agents plays only the `on` half of a pair, so frames without an `off` get their first as one.
    """
    playable = {cell: cell for cell in cells}
    for view in dict.fromkeys(place_of(cell).orientation for cell in cells):
        in_view = [cell for cell in cells if place_of(cell).orientation == view]
        frames = sorted(
            (cell for cell in in_view if cell.frame is not None), key=lambda cell: cell.frame or 0
        )
        if len(frames) > 1 and {cell.state for cell in frames} in ({None}, {"on"}):
            playable |= {cell._replace(state="on"): playable.pop(cell) for cell in frames}
            if len(frames) == len(in_view):
                playable[Cell(frames[0].orientation, "off")] = frames[0]
    return playable


def playable_art(art: Mapping[Cell, Blob]) -> dict[Cell, Blob]:
    """The art of `playable_cells`. An `off` that is made here gets a picture of its own to be drawn on."""
    return {
        cell: Blob.of_image(art[given].image) if cell.frame != given.frame else art[given]
        for cell, given in playable_cells(art).items()
    }


def tiles_for(pixels: int) -> int:
    return min(limits.FOOTPRINT_SIDE, math.ceil(pixels / TILE))


def check_sprite_size(width: int, height: int) -> None:
    if max(width, height) > limits.SPRITE_SIDE:
        raise AssetError(
            f"{width}x{height} is too large: a sprite is at most {limits.SPRITE_SIDE} px a side."
        )


def new_sprite(sprite_id: str, art: Blob) -> Node:
    """A member without roles, as large as its art."""
    width, height = art.image.size
    check_sprite_size(width, height)
    return Node.of(
        type="asset",
        id=sprite_id,
        file=f"{sprite_id}.png",
        width=width,
        height=height,
        footprint_w=tiles_for(width),
        footprint_h=tiles_for(height),
    )


def normalized_cells(cells: Collection[Cell], scheme: str | None = None) -> dict[Cell, Cell]:
    """Where each cell ends up: roles that tell nothing apart go, missing ones come, frames count from 0."""
    views = {cell.orientation for cell in cells}
    turns = bool(scheme or views - {None, "front"})
    scheme = scheme or guess_scheme(views)
    by_view: dict[str | None, list[Cell]] = {}
    for cell in cells:
        by_view.setdefault(view_under(scheme, cell.orientation or "front") if turns else None, []).append(
            cell
        )
    settled: dict[Cell, Cell] = {}
    for view, in_view in by_view.items():
        if view and view not in SCHEMES.get(scheme, ORIENTATIONS):
            raise AssetError(f"A {scheme} item has no {view} view.")
        switches = len(cells) > 1 and any(cell.state for cell in in_view)
        by_state: dict[str | None, list[Cell]] = {}
        for cell in in_view:
            by_state.setdefault((cell.state or "off") if switches else None, []).append(cell)
        for state, frames in by_state.items():
            if len({cell.frame for cell in frames}) < len(frames):
                raise AssetError(f"Two pictures are both {Cell(view or 'front', state)}.")
            frames.sort(key=lambda cell: -math.inf if cell.frame is None else cell.frame)
            for index, cell in enumerate(frames):
                settled[cell] = Cell(view, state, index if len(frames) > 1 else None)
    return settled


def build_item(
    item_id: str,
    name: str,
    category: str,
    art: Mapping[Cell, Blob],
    *,
    scheme: str | None = None,
    on_walls: bool = False,
    on_surfaces: bool = False,
    background_tiles: int = 0,
) -> Item:
    """Only the order of frames counts. Raises AssetError if two cells are one, or art cannot be used."""
    if not art:
        raise AssetError("An item needs at least one picture.")
    blobs = {cell: art[given] for given, cell in normalized_cells(art, scheme).items()}
    scheme = scheme or guess_scheme(cell.orientation for cell in art)
    sprites = {
        cell: new_sprite(member_id(item_id, *cell), blobs[cell]) for cell in sorted(blobs, key=stock_order)
    }
    body = _nested(sprites)
    root = Node.of(
        id=item_id,
        name=name,
        category=category,
        type=body.type,
        group_type=body.group_type,
        rotation_scheme=scheme if body.group_type == "rotation" else None,
        can_place_on_walls=on_walls,
        can_place_on_surfaces=on_surfaces,
        background_tiles=background_tiles,
        width=body.width,
        height=body.height,
        footprint_w=body.footprint_w,
        footprint_h=body.footprint_h,
        members=body.members or None,
    )
    files = {f"{sprite.id}.png": blobs[cell] for cell, sprite in sprites.items()}
    return Item(item_id, {MANIFEST: Blob.of_json(with_mirror(root, scheme == MIRRORING).to_json()), **files})


def with_mirror(root: Node, mirrors: bool) -> Node:
    """Sets `mirrorSide` on the one side sprite that turns, and clears it on the other side sprites.

    On an `on` sprite it would add a second, unmirrored entry to the palette of Pixel Agents.
    """
    sides = [sprite for sprite in flatten(root) if sprite.orientation == "side"]
    turning = [sprite for sprite in sides if sprite.state != "on"][-1:] if mirrors else []
    for sprite in sides:
        if sprite.mirror_side != (wanted := sprite in turning):
            root = root.with_at(sprite.path, sprite.node.with_(mirror_side=wanted or None))
    return root


def stock_order(cell: Cell) -> tuple[int, bool, int]:
    """The order of the stock manifests."""
    view = ORIENTATIONS.index(cell.orientation) if cell.orientation else 0
    return view, cell.state != "on", cell.frame or 0


def _nested(sprites: Mapping[Cell, Node], level: int = 0, **role: object) -> Node:
    """Takes sprites that agree in the roles before `level`."""
    if level == len(Cell._fields):
        return next(iter(sprites.values())).with_(**role)
    parts: dict[object, dict[Cell, Node]] = {}
    for cell, sprite in sprites.items():
        parts.setdefault(cell[level], {})[cell] = sprite
    if None in parts:
        return _nested(sprites, level + 1, **role)
    members = (_nested(part, level + 1, **{Cell._fields[level]: value}) for value, part in parts.items())
    return Node.of(type="group", group_type=GROUP_TYPES[level], **role, members=tuple(members))
