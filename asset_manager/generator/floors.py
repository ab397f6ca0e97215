"""The floor of a room that becomes a kitchen, or is one no longer."""

from asset_manager.art.tint import Tint
from asset_manager.furniture.catalog import Catalog
from asset_manager.generator.room_kinds import guess_kind
from asset_manager.layout.model import Layout, Tile
from asset_manager.office.edits.ground import paint_ground, usual_floor
from asset_manager.office.edits.rooms import SIDES, Room, Rooms, step


def with_floor_for(layout: Layout, catalog: Catalog, room: Room, kind: str) -> Layout:
    """That of another room of the kind, unless only their floors tell the room from the next."""
    rooms, was_for = Rooms(layout), guess_kind(layout, catalog, room.tiles)
    if (was_for == "kitchen") == (kind == "kitchen"):
        return layout
    old = usual_floor(layout, sorted(room.tiles))
    tiles = {tile for tile in room.tiles if _floor(layout, tile) == old}
    for doorway in rooms.doorways_of(room):
        beyond = {step(tile, way) for tile in doorway.tiles for way in SIDES} - {*doorway.tiles, *room.tiles}
        # It would be left as a patch between two other floors.
        if all(_floor(layout, tile) != old for tile in beyond):
            tiles.update(tile for tile in doorway.tiles if _floor(layout, tile) == old)
    for model in sorted(rooms.rooms, key=lambda other: -len(other.tiles)):
        if model.furniture(layout, catalog) and guess_kind(layout, catalog, model.tiles) == kind:
            after = paint_ground(layout, tiles, *usual_floor(layout, sorted(model.tiles)))
            if room in Rooms(after).rooms:
                return after
    return layout


def _floor(layout: Layout, tile: Tile) -> tuple[int, Tint | None]:
    return layout.tile(*tile), layout.tint(*tile)
