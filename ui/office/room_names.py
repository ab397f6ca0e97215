"""What a room is called in menus and questions."""

from asset_manager.checks.problem import join_names
from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import Layout
from asset_manager.office.edits.rooms import Room

_KINDS = {
    "kitchen": "kitchen",
    "lounge": "lounge",
    "meeting": "meeting room",
    "games": "games room",
    "garden": "garden",
    "lab": "lab",
    "servers": "server room",
}


def room_name(layout: Layout, catalog: Catalog, room: Room) -> str:
    """As within a sentence: by its use, or else by its teams."""
    from asset_manager.generator.room_kinds import guess_kind, is_corridor

    if is_corridor(layout, catalog, room.tiles):
        return "corridor"
    # As in the Inspector, a few stray tiles of an area do not count.
    areas = room.areas(layout) if room.area(layout) else []
    return _KINDS.get(
        guess_kind(layout, catalog, room.tiles), f"room of {join_names(areas)}" if areas else "room"
    )
