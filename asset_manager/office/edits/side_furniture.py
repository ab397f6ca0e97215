"""Making a room shallower past what stands along its side walls, of which as much as fits is put back."""

from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import Layout, Placement
from asset_manager.office.edits.along_walls import drawn_tiles, feet_of, loose_furniture, seated_furniture
from asset_manager.office.edits.fitting import PlacementGroup, desks_among, tile_of, with_surface_items
from asset_manager.office.edits.grid import occupied_tiles, shifted
from asset_manager.office.edits.room_size import EdgeMove
from asset_manager.office.edits.rooms import DOWN, LEFT, RIGHT, SIDES, UP, Room, Rooms, step, touches_wall
from asset_manager.office.edits.taking_down import Stripped, TakenDown
from asset_manager.office.placement import Position, footprint, known_placements
from asset_manager.office.reachability import unreachable


def side_furniture(layout: Layout, catalog: Catalog, room: Room) -> list[list[int]]:
    """Each piece with what stands on it, the oldest first. What is in a corner stays in that corner."""
    found = []
    for index in sorted(set(loose_furniture(layout, catalog)).intersection(room.furniture(layout, catalog))):
        feet = feet_of([layout.furniture[index]], catalog)
        ends = (step(foot, way, far) for foot in feet for way, far in ((UP, 1), (DOWN, 2)))
        if touches_wall(layout, feet, (LEFT, RIGHT)) and room.tiles.issuperset(ends):
            found.append(with_surface_items(layout, catalog, [index]))
    return found


def piles_up(before: Layout, after: Layout, catalog: Catalog, room: Room) -> bool:
    """Whether the pieces along the room's side walls have come to stand behind one another."""
    indexes = [index for group in side_furniture(before, catalog, room) for index in group]
    was, now = (len(drawn_tiles((each.furniture[i] for i in indexes), catalog)) for each in (before, after))
    return now < was


def shrunk_past_side_furniture(move: EdgeMove, catalog: Catalog, distance: int) -> TakenDown | None:
    """The oldest get a place first, since the newest are likely to have come with the room's growth."""
    layout, was = move.layout, move.room.box
    if not (groups := side_furniture(layout, catalog, move.room)):
        return None
    stripped = Stripped(move, set[int]().union(*groups), distance)
    if not (now := Rooms(stripped.layout).at(step(move.fixed_tile, stripped.resized.corner, -1))):
        return None
    for group in groups:
        own = [layout.furniture[index] for index in group]
        row = tile_of(own[0])[1]
        best = now.box.row + round((row - was.row) * now.box.rows / was.rows) - row
        if put := _at_side_wall(stripped.layout, catalog, own, now, best):
            stripped.put_back(dict(zip(group, put, strict=True)))
    return stripped.result()


def _at_side_wall(
    layout: Layout, catalog: Catalog, pieces: list[Placement], room: Room, best: int
) -> list[Placement] | None:
    """At their wall, shifted by about the `best` number of rows. They hide nothing and close no way."""
    taken: set[Position] = {step(tile, way) for tile in Rooms(layout).doorway_tiles for way in SIDES}
    # A sideboard that touched a table would become a part of it.
    is_desk, seated = bool(desks_among(pieces, catalog)), seated_furniture(layout, catalog)
    for index, placed, entry in known_placements(layout, catalog):
        taken.update(footprint(entry, *tile_of(placed)))
        if index in seated and (is_desk or entry.is_chair):
            taken.update(step(tile, way) for tile in occupied_tiles(placed, catalog).tiles for way in SIDES)
    group, lost = PlacementGroup(layout, catalog, pieces), unreachable(layout, catalog)
    for rows in sorted(range(best - room.box.rows, best + room.box.rows), key=lambda rows: abs(rows - best)):
        moved = [shifted(placed, 0, rows) for placed in pieces]
        feet = feet_of(moved, catalog)
        if (
            feet <= room.tiles
            and taken.isdisjoint(drawn_tiles(moved, catalog))
            and not (touches_wall(layout, feet, [DOWN]) or group.refusal(0, rows))
            and not unreachable(layout.with_(furniture=(*layout.furniture, *moved)), catalog).exceeds(lost)
        ):
            return moved
    return None
