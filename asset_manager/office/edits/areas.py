"""The named areas of an office."""

import math
from collections.abc import Container
from itertools import count

from PIL.ImageColor import getrgb

from asset_manager.errors import AssetError
from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import Area, Layout
from asset_manager.office.edits.ground import paint_area
from asset_manager.office.edits.rooms import Room, Rooms
from asset_manager.office.seats import computer_seats, count_by_area, find_seats

SHARED_AREA = "Shared rooms"
_COLOURS = (
    "#ff6b6b",
    "#4dabf7",
    "#69db7c",
    "#ffd43b",
    "#b197fc",
    "#ffa94d",
    "#3bc9db",
    "#f783ac",
    "#a9b4bf",
    "#b5835a",
)


def labels(layout: Layout) -> list[str]:
    return [area.label for area in layout.areas or ()]


def add_area(layout: Layout, label: str | None = None) -> Layout:
    """The new area comes last, with the least used colour and, unless one is given, a free name."""
    areas = layout.areas or ()
    taken = {*labels(layout), *(area.first_label for area in areas), *(layout.area_tiles or ())}
    free = next(name for number in count(1) if (name := f"Area {number}") not in taken)
    used = [_nearest_colour(area) for area in areas if area.has_valid_color]
    area = Area.of(label=label or free, color=min(_COLOURS, key=used.count))
    if any(other.first_label == label for other in areas):
        # That label still tells a renamed area from the others.
        area = area.with_(label=free).renamed(area.label)
    return layout.with_(areas=(*areas, area))


def _nearest_colour(area: Area) -> str:
    return min(_COLOURS, key=lambda colour: math.dist(getrgb(colour), getrgb(area.color)))


def with_area(layout: Layout, label: str) -> Layout:
    return layout if label in labels(layout) else add_area(layout, label)


def with_room_in(rooms: Rooms, room: Room, label: str | None) -> Layout:
    """An area of a new name is added. Doorways go along, unless their other room is in their area too."""
    layout, tiles = rooms.layout, set(room.tiles)
    others = [(rooms.doorways_of(each), each.areas(layout)) for each in rooms.rooms if each != room]
    old = {room.area(layout), *room.areas(layout)}
    for doorway in rooms.doorways_of(room):
        own = old.difference(*(areas for doorways, areas in others if doorway in doorways))
        tiles.update(tile for tile in doorway.tiles if layout.area(*tile) in own)
    return paint_area(layout if label is None else with_area(layout, label), tiles, label)


def rooms_in(rooms: Rooms, label: str) -> list[Room]:
    """An area's rooms, and its parts of those that it shares."""
    layout = rooms.layout
    return [room.part_in(layout, label) for room in rooms.rooms if label in room.areas(layout)]


def resting_area(layout: Layout, catalog: Catalog) -> str | None:
    """In an office of teams, the one with the most seats and no desk. Seats of no area would fill first."""
    teams = count_by_area(layout, computer_seats(layout, catalog))
    by_seats = (area for area, _ in count_by_area(layout, find_seats(layout, catalog)).most_common())
    return next((area for area in by_seats if teams and area not in teams and area in labels(layout)), None)


def area_for_rest(layout: Layout, catalog: Catalog) -> str | None:
    """For a new lounge or the like in an office of teams. It may be one that the office lacks so far."""
    teams = count_by_area(layout, computer_seats(layout, catalog))
    return resting_area(layout, catalog) or (shared_label(teams) if teams else None)


def shared_label(teams: Container[str]) -> str:
    label = SHARED_AREA
    while label in teams:
        label += " 2"
    return label


def lost_areas(before: Layout, after: Layout) -> list[str]:
    """Those that had a room, or a part of one, and have none now."""
    was, now = ({area for room in Rooms(each).rooms for area in room.areas(each)} for each in (before, after))
    return [label for label in labels(before) if label in was - now]


def rename_area(layout: Layout, old: str, new: str) -> Layout:
    if not new.strip():
        raise AssetError("An area needs a name.")
    if new != old and new in labels(layout):
        raise AssetError(f'There is already an area named "{new}".')
    areas = tuple(area.renamed(new) if area.label == old else area for area in layout.areas or ())
    return _relabelled(layout, old, new).with_(areas=areas)


def with_renames_from(saved: Layout, later: Layout) -> Layout:
    """A file does not say what was renamed. An area with the place and colour of one that is gone was."""
    areas = list(later.areas or ())
    for number, (old, new) in enumerate(zip(saved.areas or (), areas, strict=False)):
        if old.color == new.color and old.label not in labels(later) and new.label not in labels(saved):
            areas[number] = new.with_(label=old.first_label).renamed(new.label)
    return later.model_copy(update={"areas": tuple(areas)}) if areas else later


def recolour_area(layout: Layout, label: str, colour: str) -> Layout:
    return layout.with_(
        areas=tuple(a.with_(color=colour) if a.label == label else a for a in layout.areas or ())
    )


def delete_area(layout: Layout, label: str) -> Layout:
    return _relabelled(layout, label, None).with_(
        areas=tuple(a for a in layout.areas or () if a.label != label)
    )


def _relabelled(layout: Layout, old: str, new: str | None) -> Layout:
    tiles = layout.area_tiles
    return layout.with_(area_tiles=tiles and tuple(new if label == old else label for label in tiles))
