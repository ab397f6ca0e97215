"""Layouts to and from bytes, with the upgrades of old ones."""

import json

from asset_manager import limits
from asset_manager.art.tint import Tint
from asset_manager.errors import AssetError
from asset_manager.jsontext import dump_json, is_plain_utf8, parse_json
from asset_manager.layout.model import REVISION, VOID, WALL, Layout

OLD_VOID = 8
OLD_TYPES = {
    "desk": "DESK_FRONT",
    "chair": "WOODEN_CHAIR_FRONT",
    "bookshelf": "BOOKSHELF",
    "plant": "PLANT",
    "whiteboard": "WHITEBOARD",
    "pc": "PC_FRONT_OFF",
}
_OLD_TINTS = {1: (35, 30, 15, 0), 2: (25, 45, 5, 10), 3: (280, 40, -5, 0), 4: (35, 25, 10, 0)}


def looks_like_layout(value: object) -> bool:
    return isinstance(value, dict) and ("tiles" in value or {"cols", "rows"} <= value.keys())


def parse_layout(data: bytes) -> Layout:
    """The layout as the file has it, not upgraded. Refuses one that cannot be drawn."""
    value = parse_json(data)
    if not looks_like_layout(value):
        raise AssetError('not an office layout: it has no "tiles"')
    if (version := value.get("version", 1)) != 1:
        raise AssetError(f'"version" is {json.dumps(version)[:40]}, but Pixel Agents reads only the number 1')
    layout = Layout.from_json(value)
    size = f"{layout.cols}x{layout.rows}"
    if not (1 <= layout.cols <= limits.GRID_SIDE and 1 <= layout.rows <= limits.GRID_SIDE):
        raise AssetError(f'the grid is {size}, but "cols" and "rows" must be 1 to {limits.GRID_SIDE}')
    if len(layout.tiles) != (needed := layout.cols * layout.rows):
        raise AssetError(f'"tiles" has {len(layout.tiles)} values, but a {size} grid needs {needed}')
    if len(layout.furniture) > limits.PLACEMENTS:
        raise AssetError(f'"furniture" is longer than the limit of {limits.PLACEMENTS:,} placements')
    for placed in layout.furniture:
        if max(abs(placed.col), abs(placed.row)) > limits.POSITION:
            place = f"{placed.type} ({placed.uid}) is at {placed.col}, {placed.row}"
            raise AssetError(f"{place}, further out than the limit of {limits.POSITION} tiles")
    return layout


def upgraded(layout: Layout) -> Layout:
    """The layout as Pixel Agents reads it today; the same object if it is not old."""
    if not layout.layout_revision:
        tiles = tuple(VOID if tile == OLD_VOID else tile for tile in layout.tiles)
        layout = layout.with_(tiles=tiles, layout_revision=REVISION)
    if len(layout.tile_colors or ()) != len(layout.tiles):
        tints = {tile: _old_tint(tile) for tile in set(layout.tiles)}
        layout = layout.with_(tile_colors=tuple(tints[tile] for tile in layout.tiles))
    furniture = (p.with_(type=OLD_TYPES[p.type]) if p.type in OLD_TYPES else p for p in layout.furniture)
    return layout.with_(furniture=tuple(furniture))


def load_layout(data: bytes) -> Layout:
    return upgraded(parse_layout(data))


def is_outdated(data: bytes) -> bool:
    """Whether Pixel Agents would overwrite, change or skip a file that we can read."""
    layout = parse_layout(data)
    has_old_types = any(placed.type in OLD_TYPES for placed in layout.furniture)
    return not layout.layout_revision or has_old_types or not is_plain_utf8(data)


def dump_layout(layout: Layout) -> bytes:
    return dump_json(layout.to_json())


def _old_tint(tile: int) -> Tint | None:
    h, s, b, c = _OLD_TINTS.get(tile, (0, 0, 0, 0))
    return None if tile in (WALL, VOID) else Tint.of(h=h, s=s, b=b, c=c)
