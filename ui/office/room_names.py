"""What rooms and their furniture are called in menus and questions."""

from collections import Counter
from collections.abc import Collection, Iterable

from asset_manager.checks.problem import join_names
from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import Layout, Placement
from asset_manager.office.edits.rooms import Room, Rooms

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
    if kind := _KINDS.get(guess_kind(layout, catalog, room.tiles)):
        return kind
    if len(areas) == 1 and "room" in areas[0].casefold().split():
        return areas[0]
    return f"room of {join_names(areas)}" if areas else "room"


def names_by_room(layout: Layout, catalog: Catalog, indexes: Collection[int], own: Room) -> str:
    """Names these pieces of furniture and their rooms, of which the `own` one comes first."""
    parts = []
    for room in sorted(Rooms(layout).rooms, key=lambda room: room != own):
        if pieces := [layout.furniture[i] for i in room.furniture(layout, catalog) if i in indexes]:
            names = counted_names(pieces, catalog)
            place = "this room" if room == own else f"the {room_name(layout, catalog, room)}"
            parts.append(f"{names} in {'another room' if place == 'the room' else place}")
    return "; ".join(parts)


def counted_names(pieces: Iterable[Placement], catalog: Catalog) -> str:
    counts = Counter(catalog.name_of(placed.type) for placed in pieces)
    return join_names(name if n == 1 else f"{n} × {name}" for name, n in counts.items())
