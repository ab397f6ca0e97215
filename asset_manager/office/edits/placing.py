"""Help with placing: a chair that turns to its desk, a room that shares a wall, and a row of copies."""

from collections.abc import Mapping, Sequence

from asset_manager import limits
from asset_manager.errors import AssetError
from asset_manager.furniture.catalog import Catalog
from asset_manager.furniture.entry import Entry
from asset_manager.layout.model import VOID, WALL, Layout, Tile, empty_layout
from asset_manager.office.edits.along_walls import feet_of
from asset_manager.office.edits.clipboard import Paste, walled_sides
from asset_manager.office.edits.fitting import tile_of
from asset_manager.office.edits.grid import TOO_LARGE, Region, ground_region, occupied_tiles, shifted
from asset_manager.office.edits.ground import stamp
from asset_manager.office.edits.lines import Line, desks_of_chairs
from asset_manager.office.edits.rooms import DOWN, UP, step
from asset_manager.office.placement import (
    Floorplan,
    Position,
    footprint,
    ground_refusal,
    known_placements,
    solid_tiles,
)
from asset_manager.office.seats import computer_seats, facing_of, find_seats
from asset_manager.office.table_tops import misses_top

_SHORTEST_SHARED = 3
"""Two walls that touch over fewer tiles only meet at a corner."""


def held_at(plan: Floorplan, catalog: Catalog, entry: Entry, tile: Tile) -> Tile:
    """As in Pixel Agents, a piece is held by its top-left tile, or a wall item by its bottom row.

    At the front of a floor or a desk, a tall one moves back so that it stands on the tile that is pointed at.
    """
    layout = plan.layout
    if entry.on_walls:
        return step(wall_under(layout, tile), UP, entry.footprint_h - 1)
    places = [step(tile, UP, rows) for rows in range(entry.background_tiles + 1)]
    is_for_desk = entry.on_surfaces and tile in plan.desk_tiles
    if is_for_desk and (found := on_desk_tops(plan, catalog, entry, [*places, step(tile, DOWN)])):
        return found[0]
    fitting = [at for at in places if not ground_refusal(layout, entry, *at)]
    in_view = (at for at in fitting if layout.tile(*step(at, DOWN, entry.footprint_h)) != WALL)
    return next(in_view, fitting[0] if fitting else tile)


def settled(paste: Paste, at: Tile) -> Tile:
    """What is dragged comes a row up or down onto a wall's face or a desk's top, if it just misses that."""
    nearby = [step(at, DOWN, rows) for rows in (0, 1, -1)]
    if paste.hangs:
        return next((each for each in nearby if not paste.refusal(each)), at)
    plan, pieces = paste.plan, paste.clipping.furniture
    entry = paste.catalog.get(pieces[0].type) if len(pieces) == 1 and not paste.ground else None
    if entry and entry.on_surfaces and not plan.desk_tiles.isdisjoint(footprint(entry, *at)):
        return next(iter(on_desk_tops(plan, paste.catalog, entry, nearby)), at)
    return at


def wall_under(layout: Layout, tile: Tile) -> Tile:
    """The wall whose face is drawn over this tile, or else the tile itself."""
    below = step(tile, DOWN)
    return below if layout.tile(*tile) != WALL == layout.tile(*below) else tile


def on_desk_tops(plan: Floorplan, catalog: Catalog, entry: Entry, places: list[Tile]) -> list[Tile]:
    """The places at which it would be seen to stand on a free part of a desk."""
    desks = [(each, *tile_of(p)) for _, p, each in known_placements(plan.layout, catalog) if each.is_desk]
    free = plan.desk_tiles - plan.surface_items
    return [
        at
        for at in places
        if free.issuperset(solid_tiles(entry, *at)) and not misses_top((entry, *at), desks)
    ]


def facing_desk(plan: Floorplan, catalog: Catalog, chair: Entry, at: Tile) -> Entry:
    """The view of a chair that fits here and faces a desk, best one with something on it; else itself."""
    views = [chair]
    while chair.is_chair and (view := catalog.rotated(views[-1].id)) and view not in views:
        views.append(view)

    def merit(view: Entry) -> tuple[int, int, int]:
        if plan.refusal(view, *at):
            return 0, 0, 0
        desk = [tile for tile in _ahead(view, at) if tile in plan.desk_tiles]
        return len(desk), sum(tile in plan.solid for tile in desk), sum(s in plan.surface_items for s in desk)

    return max(views, key=merit)


def at_computers(layout: Layout, catalog: Catalog, chairs: Mapping[Tile, Entry]) -> list[Tile]:
    """Of a row of chairs, those right before a computer; all of them if it passes fewer than two."""
    computers = {
        tile
        for _, placed, entry in known_placements(layout, catalog)
        if entry.is_computer
        for tile in solid_tiles(entry, placed.col, placed.row)
    }
    found = [at for at, view in chairs.items() if not computers.isdisjoint(_ahead(view, at))]
    return found if len(found) > 1 else list(chairs)


def _ahead(chair: Entry, at: Tile) -> list[Position]:
    cols, rows = facing_of(chair).step
    return [(col + cols, row + rows) for col, row in solid_tiles(chair, *at)]


def turned_to_desk(paste: Paste, catalog: Catalog, at: Tile) -> Layout:
    """The clipping of a paste, in which a lone chair faces the desk beside it."""
    clipping = paste.clipping
    if paste.ground or len(clipping.furniture) != 1 or not (entry := catalog.get(clipping.furniture[0].type)):
        return clipping
    view = facing_desk(paste.plan, catalog, entry, at)
    return (
        clipping if view is entry else clipping.with_(furniture=(clipping.furniture[0].with_(type=view.id),))
    )


def sharing_walls(paste: Paste, at: Tile) -> Tile:
    """Moves a room's corner so that it doubles no wall, if the room fits there."""
    layout, shifted_at = paste.plan.layout, at
    for way, side in paste.walled_sides.items():
        ahead = [[layout.tile(*step(step(tile, at), way, far)) for far in range(3)] for tile in side]
        if sum(here != WALL == beyond for here, beyond, _ in ahead) >= _SHORTEST_SHARED:
            shifted_at = step(shifted_at, way)
        # A wall is drawn two tiles high, so a room that seems to rest on its top is two rows from it.
        elif way == DOWN and ahead.count([VOID, VOID, WALL]) >= _SHORTEST_SHARED:
            shifted_at = step(shifted_at, way, 2)
    return at if shifted_at == at or paste.refusal(shifted_at) else shifted_at


def row_spacing(clipping: Layout, catalog: Catalog, line: Line) -> int:
    """From one copy to the next, in columns or rows. Rooms share a wall, and seats keep an aisle."""
    if ground := ground_region(clipping):
        size = line.swap(ground.cols, ground.rows)[0]
        return size - (size > 2 and walled_sides(clipping).keys() >= {line.swap(-1, 0), line.swap(1, 0)})
    box = Region.around([tile for p in clipping.furniture for tile in occupied_tiles(p, catalog).corners])
    # Desks for work make one long table, but those of a café or a lounge stand apart.
    gap = len(desks_of_chairs(clipping, catalog)) > 1 and not computer_seats(clipping, catalog)
    return max(line.swap(box.cols, box.rows)[0] + gap, _with_aisle(clipping, catalog, line))


def _with_aisle(clipping: Layout, catalog: Catalog, line: Line) -> int:
    """The length of its solid tiles and one more, if a chair at a table has its back to the next copy."""
    places = [line.swap(*tile)[0] for tile in feet_of(clipping.furniture, catalog)]
    at_desks = desks_of_chairs(clipping, catalog)
    for seat in find_seats(clipping, catalog):
        behind = line.swap(*step((int(seat.col), int(seat.row)), seat.facing.step, -1))[0]
        if seat.chair in at_desks and not min(places) <= behind <= max(places):
            return max(places) - min(places) + 2
    return 0


def repeated(clipping: Layout, offsets: Sequence[Tile]) -> Layout:
    """One clipping with a copy at each offset, none of which may be negative."""
    furniture = tuple(shifted(placed, *offset) for offset in offsets for placed in clipping.furniture)
    if not ground_region(clipping):
        return clipping.with_(furniture=furniture)
    cols, rows = (
        size + max(offset[n] for offset in offsets) for n, size in enumerate((clipping.cols, clipping.rows))
    )
    if max(cols, rows) > limits.GRID_SIDE:
        raise AssetError(TOO_LARGE)
    row = empty_layout(cols, rows).with_(areas=clipping.areas)
    for offset in offsets:
        row = stamp(row, clipping, offset)
    return row.with_(furniture=furniture)
