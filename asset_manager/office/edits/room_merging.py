"""Making one room of two."""

from collections import defaultdict
from collections.abc import Iterator
from statistics import mode
from typing import NamedTuple

from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import Layout, Tile
from asset_manager.office.edits import furniture
from asset_manager.office.edits.along_walls import (
    at_another_wall,
    back_of,
    count_parts,
    feet_of,
    loose_furniture,
)
from asset_manager.office.edits.fitting import (
    newly_stranded,
    tile_of,
    with_surface_items,
)
from asset_manager.office.edits.grid import Region, base_tiles
from asset_manager.office.edits.ground import carpet_look, ground_look, paint_area, paint_ground, with_carpet
from asset_manager.office.edits.grouping import touching
from asset_manager.office.edits.rehanging import shift_to_free_wall
from asset_manager.office.edits.rooms import (
    SIDES,
    THICKEST_WALL,
    Room,
    Rooms,
    connected_parts,
    run_from,
    step,
    touches_wall,
    wall_tiles,
)
from asset_manager.office.placement import known_placements
from asset_manager.office.seats import find_seats


class Merger(NamedTuple):
    """A room next to another, the side on which it mostly lies, and the office with one floor for both."""

    neighbour: Room
    side: Tile
    ground: Layout
    room: Room


class Merged(NamedTuple):
    """An office in which two rooms are one, and the names of what found no other wall and of what moved."""

    layout: Layout
    taken: list[str]
    moved: list[str]


def mergers(rooms: Rooms, room: Room) -> Iterator[Merger]:
    """The neighbour takes the floor of the room. It keeps its rugs and its area, so no team loses a seat.

    One that shares no more wall with it than a doorway's width would stay a room, and is left out.
    """
    layout, walls = rooms.layout, wall_tiles(rooms.layout)
    for other, crossings in _crossings(rooms, room, walls).items():
        between = {tile for _, run in crossings for tile in run}
        gained = other.tiles | between | _thresholds(rooms, other)
        gained |= _pillars(walls, room.tiles | gained, between)
        ground = _with_floor_of(layout, room, gained, other.rugs(layout), walls)
        merged = Rooms(ground).at(min(room.tiles))
        if merged and not merged.tiles.isdisjoint(other.tiles):
            yield Merger(other, mode(way for way, _ in crossings), ground, merged)


def merge_rooms(layout: Layout, catalog: Catalog, merger: Merger) -> Merged:
    """What hung between the rooms moves to a back wall of theirs, the widest first.

    What stood along the wall between them moves to another. Chairs and their tables stay.
    """
    after, homeless = merger.ground, newly_stranded(layout, merger.ground, catalog)
    for index in sorted(homeless, key=lambda each: -len(base_tiles(layout.furniture[each], catalog))):
        # Fit is judged by whole tiles, so a picture between two must not keep its fraction.
        col, row = tile_of(placed := layout.furniture[index])
        after = furniture.swapped(after, {index: placed.with_(col=col, row=row)})
        if shift := shift_to_free_wall(after, catalog, index, merger.room.tiles):
            after = furniture.with_shifted(after, [index], shift)
            homeless.remove(index)
    taken = [catalog.name_of(layout.furniture[index].type) for index in homeless]
    # Without them, since a picture that lies on the floor is in the way.
    before, after = (furniture.delete(each, homeless) for each in (layout, after))
    doors = Rooms(after).doorway_tiles
    for group in _left_standing(before, after, catalog):
        after = at_another_wall(after, catalog, merger.room, group, doors)
    after = _with_way_through(after, catalog, merger.room, doors)
    pairs = zip(before.furniture, after.furniture, strict=True)
    return Merged(after, taken, [catalog.name_of(now.type) for was, now in pairs if was != now])


def _with_way_through(layout: Layout, catalog: Catalog, room: Room, doors: set[Tile]) -> Layout:
    """A run of counters from wall to wall would go on parting the two rooms, so one piece of it moves."""
    if (parts := count_parts(layout, catalog, room)) < 2:
        return layout
    for index in sorted(set(room.furniture(layout, catalog)).intersection(loose_furniture(layout, catalog))):
        without = furniture.delete(layout, with_surface_items(layout, catalog, [index]))
        if count_parts(without, catalog, room) < parts:
            after = at_another_wall(layout, catalog, room, [index], doors)
            if count_parts(after, catalog, room) < parts:
                return after
    return layout


def _left_standing(before: Layout, after: Layout, catalog: Catalog) -> list[list[int]]:
    """The loose furniture that has lost its wall, the largest first. A run of counters is one group."""
    decor = {index for index, _, entry in known_placements(before, catalog) if entry.category == "decor"}
    groups: list[list[int]] = []
    for run in touching(before, catalog, loose_furniture(before, catalog)):
        groups += [[index] for index in run] if decor.issuperset(run) else [run]
    # A reading lamp belongs to its chair.
    by_seats = {step((int(s.col), int(s.row)), way) for s in find_seats(before, catalog) for way in SIDES}
    found = []
    for group in groups:
        feet = feet_of(pieces := [before.furniture[index] for index in group], catalog)
        # A plant has no back, so any wall will do for it.
        ways = [SIDES] if decor.issuperset(group) else [SIDES, [back_of(pieces, catalog)]]
        has_lost = any(touches_wall(before, feet, w) and not touches_wall(after, feet, w) for w in ways)
        if has_lost and by_seats.isdisjoint(feet):
            found.append((-len(feet), group))
    return [group for _, group in sorted(found)]


def _crossings(rooms: Rooms, room: Room, walls: set[Tile]) -> dict[Room, list[tuple[Tile, list[Tile]]]]:
    """For each neighbour, the straight ways to it: their direction, and the wall or doorway on them."""
    crossings = defaultdict(list)
    partition = walls | rooms.doorway_tiles
    for edge in room.edges:
        for tile in edge.tiles:
            run = run_from(step(tile, edge.outward), edge.outward, partition)
            other = rooms.at(step(tile, edge.outward, len(run) + 1))
            if other and other != room and len(run) <= THICKEST_WALL:
                crossings[other].append((edge.outward, run))
    return crossings


def _thresholds(rooms: Rooms, room: Room) -> set[Tile]:
    """The tiles of its doorways that continue its floor."""
    own = {ground_look(rooms.layout, *tile) for tile in room.tiles}
    tiles = (tile for doorway in rooms.doorways_of(room) for tile in doorway.tiles)
    return {tile for tile in tiles if ground_look(rooms.layout, *tile) in own}


def _pillars(walls: set[Tile], floor: frozenset[Tile], gone: set[Tile]) -> set[Tile]:
    """The corners of a wall that turned, which would be left standing alone in the room."""
    found: set[Tile] = set()
    for part in connected_parts(walls - gone):
        around = {step(tile, way) for tile in part for way in SIDES}.difference(part)
        if around <= floor and around & gone and max(Region.around(part)[2:]) <= THICKEST_WALL:
            found.update(part)
    return found


def _with_floor_of(
    layout: Layout, room: Room, tiles: frozenset[Tile], rugs: list[Tile], walls: set[Tile]
) -> Layout:
    def look(tile: Tile) -> object:
        return ground_look(layout, *tile), carpet_look(layout, *tile), layout.area(*tile)

    plain = sorted(room.tiles.difference(room.rugs(layout)))
    usual = mode(map(look, plain))
    source = next(tile for tile in plain if look(tile) == usual)
    after = paint_ground(layout, tiles, layout.tile(*source), layout.tint(*source))
    after = paint_area(after, tiles & walls, layout.area(*source))
    return with_carpet(after, tiles.difference(rugs), layout.carpet(*source))
