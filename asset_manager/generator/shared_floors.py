"""Furnishing a room that several teams may share."""

from collections.abc import Collection

from asset_manager.errors import AssetError
from asset_manager.generator.rooms import furnish_room
from asset_manager.generator.styles import WORK
from asset_manager.layout.model import Layout, Tile
from asset_manager.office.edits.rooms import Room
from asset_manager.office.seats import computer_seat_tiles
from asset_manager.packs.library import Library


def furnish_by_area(
    layout: Layout, library: Library, tiles: Collection[Tile], kind: str, seed: int, model: Layout
) -> Layout:
    """For work, each team's floor gets desks of its own, or tables would stand across their borders."""
    room = Room(frozenset(tiles))
    # Among desks that are there, each part would only get an odd one squeezed in.
    is_anew = kind == WORK and room.tiles.isdisjoint(computer_seat_tiles(layout, library.catalog))
    parts = list(room.parts(layout).values()) if is_anew and len(room.areas(layout)) > 1 else [room]
    after, failures = layout, []
    for number, part in enumerate(parts):
        try:
            after = furnish_room(after, library, part.tiles, kind, seed * len(parts) + number, model=model)
        except AssetError as error:
            failures.append(error)
    if len(failures) == len(parts):
        raise failures[0]
    return after
