"""Opening a doorway in a wall, and walling one up."""

from collections.abc import Collection
from functools import partial

from asset_manager.errors import AssetError
from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import VOID, WALL, Layout, Tile
from asset_manager.office.edits.fitting import PlacementGroup, behind_furniture, hung_tiles, nearest_shift
from asset_manager.office.edits.furniture import with_shifted
from asset_manager.office.edits.grid import Region, base_tiles, copy_tiles
from asset_manager.office.edits.ground import ground_look, paint_carpet
from asset_manager.office.edits.rooms import (
    DOWN,
    RIGHT,
    SIDES,
    THICKEST_WALL,
    UP,
    WIDEST_DOORWAY,
    floor_tiles,
    run_from,
    run_through,
    step,
    wall_tiles,
)
from asset_manager.office.pathfinding import (
    STRIDE,
    TileSet,
    bit,
    floor_of,
    nearest_tile,
    stretches,
    tiles_except,
    tiles_in,
)
from asset_manager.office.placement import Position, footprint, known_placements, solid_tiles

_USUAL_WIDTH = {RIGHT: 2, DOWN: 3}
"""By the way that the wall runs. The wall below a doorway hides one tile of it."""
_SLIDE = 8
"""How far along its wall a picture may be moved out of a new doorway."""


def open_door(
    layout: Layout, catalog: Catalog, start: Tile, end: Tile | None = None
) -> tuple[Layout, Region]:
    """Cuts through the wall from `start` to `end`, or as wide as is usual. What hung there moves aside."""
    walls = wall_tiles(layout)
    if start not in walls:
        raise AssetError("Point at a wall to open a door, or at a doorway to close it.")
    cuts = {along: _cut(walls, start, along) for along in (RIGHT, DOWN)}
    along = max(cuts, key=lambda way: (_floor_sides(layout, cuts[way], way), -len(cuts[way])))
    sides = _floor_sides(layout, cuts[along], along)

    def is_alike(distance: int) -> bool:
        cut = _cut(walls, step(start, along, distance), along)
        # Where the cut is longer, a short wall meets this one.
        is_same = (len(cut), _floor_sides(layout, cut, along)) == (len(cuts[along]), sides)
        return is_same and not _is_outer_end(layout, cut, along)

    if not (sides and is_alike(0)):
        if any(layout.is_floor(*tile) for tile in Region(start[0] - 1, start[1] - 1, 3, 3).tiles):
            raise AssetError("A door cannot go where a wall ends or meets another.")
        raise AssetError("A door needs floor beside its wall.")

    width = _USUAL_WIDTH[along]
    if end:
        length = (end[0] - start[0]) * along[0] + (end[1] - start[1]) * along[1]
        distances = list(range(length + 1) if length >= 0 else range(0, length - 1, -1))
        width = len(distances)
    else:
        distances = [0, 1, -1, 2, -2]
    taken = [0]
    for distance in distances[1:]:
        # A drag goes on past a doorway that is there already.
        is_open = bool(end) and layout.is_floor(*step(start, along, distance))
        if (
            len(taken) < width
            and distance in (min(taken) - 1, max(taken) + 1)
            and (is_open or is_alike(distance))
        ):
            taken.append(distance)
    sources = _new_floor(layout, walls, [step(start, along, distance) for distance in taken], along)
    opened = paint_carpet(copy_tiles(layout, sources), sources, None)
    return _clear_walls(opened, catalog, set(sources)), Region.around(sources)


def _new_floor(layout: Layout, walls: set[Tile], tiles: list[Tile], along: Tile) -> dict[Tile, Tile]:
    """The tile whose floor each piece of wall gets. It continues the floor of a doorway beside it."""
    cuts = list(filter(None, (_cut(walls, tile, along) for tile in tiles)))
    beside = (step(tile, along, way) for tile in tiles for way in (-1, 1))
    looks = {ground_look(layout, *tile) for tile in beside if layout.is_floor(*tile)}
    near, far = (any(ground_look(layout, *_ends(cut, along)[end]) in looks for cut in cuts) for end in (0, 1))
    order = -1 if far and not near else 1
    return {
        tile: next(end for end in _ends(cut, along)[::order] if layout.is_floor(*end))
        for cut in cuts
        for tile in cut
    }


def blocked_tiles(layout: Layout, catalog: Catalog, doorway: Region) -> dict[Tile, str]:
    """The tiles on each side of the doorway that has no way into it, with the name of what stands there."""
    tiles = set(doorway.tiles)
    # A counter is named, and not the mug on it.
    known = sorted(known_placements(layout, catalog), key=lambda each: not each[2].on_surfaces)
    name_at = {
        tile: entry.name for _, placed, entry in known for tile in solid_tiles(entry, placed.col, placed.row)
    }
    sides = (
        [t for t in sorted({step(t, way) for t in tiles} - tiles) if layout.is_floor(*t)] for way in SIDES
    )
    return {tile: name_at[tile] for side in sides if all(tile in name_at for tile in side) for tile in side}


def standing_before(layout: Layout, catalog: Catalog, doorway_tiles: Collection[Tile]) -> list[str]:
    """The names of the furniture on the floor that takes a tile of these doorways, or one next to them."""
    near = {step(tile, way) for tile in doorway_tiles for way in ((0, 0), *SIDES)}
    names = (
        entry.name
        for _, placed, entry in known_placements(layout, catalog)
        if not (entry.on_walls or entry.on_surfaces)
        # People can walk behind a desk, but the door looks shut by it.
        and not near.isdisjoint((footprint if entry.is_desk else solid_tiles)(entry, placed.col, placed.row))
    )
    return list(dict.fromkeys(names))


def gap_at(layout: Layout, tile: Tile) -> Region | None:
    """A gap in a wall that need not part two rooms, such as an entrance or a very wide opening."""
    if not layout.is_floor(*tile):
        return None
    floor, walls = floor_tiles(layout), wall_tiles(layout)
    for along in (RIGHT, DOWN):
        run = run_through(tile, along, floor)
        jambs = step(run[0], along, -1), step(run[-1], along)
        # Any floor lies between two walls. At a gap, the wall goes on in line with it.
        in_line = [t for t in jambs if 0 < len(_cut(walls, t, along)) < len(run_through(t, along, walls))]
        if walls.issuperset(jambs) and in_line:
            inwards = 1 if in_line[0] == jambs[0] else -1
            # Where the jamb turns a corner, the floor beside that leg is a part of the room.
            jamb = [t for t in _cut(walls, in_line[0], along) if step(t, along, -inwards) in walls]
            runs = (run_through(step(t, along, inwards), along, floor) for t in jamb)
            return Region.around([t for each in runs if len(each) == len(run) for t in each])
    return None


def front_doors(layout: Layout) -> TileSet:
    """The short gaps in its outer walls that are no part of an open front."""
    ground = tiles_except(layout, (VOID,))
    inner = ground << 1 & ground >> 1 & ground << STRIDE & ground >> STRIDE
    gaps = {gap: Region.around(list(tiles_in(gap))) for gap in stretches(floor_of(layout) & ~inner)}
    open_rows = {box.row for box in gaps.values() if box.cols > WIDEST_DOORWAY}
    return sum(
        gap for gap, box in gaps.items() if max(box[2:]) <= WIDEST_DOORWAY and box.row not in open_rows
    )


def close_door(layout: Layout, catalog: Catalog, doorway: Region) -> Layout:
    """The new wall looks like the one that it joins."""
    return _walled_up(layout, catalog, doorway, doorway)


def _walled_up(layout: Layout, catalog: Catalog, part: Region, doorway: Region) -> Layout:
    """The part itself need not touch a wall, as a doorway at an open front has one on one side only."""
    for _, placed, entry in known_placements(layout, catalog):
        if any(part.contains(*position) for position in solid_tiles(entry, placed.col, placed.row)):
            raise AssetError(f"{entry.name} stands in the doorway.")
    tiles = set(doorway.tiles)
    beside = (step(tile, way, len(run_from(tile, way, tiles))) for tile in sorted(tiles) for way in SIDES)
    wall = next(tile for tile in beside if layout.tile(*tile) == WALL)
    return copy_tiles(layout, dict.fromkeys(part.tiles, wall))


def resize_door(
    layout: Layout, catalog: Catalog, doorway: Region, start: Tile, end: Tile
) -> tuple[Layout, Region]:
    """By a drag from `start`, which lies in it. Its furniture stays, and its floor widens with it."""
    closed = close_door(layout.with_(furniture=()), catalog, doorway)
    _, gap = open_door(closed, catalog, _fixed_end(doorway, axis_of(layout, doorway), start, end), end)
    old = sum(map(bit, doorway.tiles))
    for part in _outside(doorway, gap):
        layout = _walled_up(layout, catalog, part, doorway)
    for part in _outside(gap, doorway):
        layout = open_door(layout, catalog, *part.corners)[0]
        layout = copy_tiles(layout, {tile: nearest_tile(tile, old) for tile in part.tiles})
    return layout, gap


def move_door(layout: Layout, catalog: Catalog, doorway: Region, by: int) -> tuple[Layout, Region]:
    """Along its wall, keeping its width. What hangs at its new place moves aside."""
    way = (RIGHT, DOWN)[axis_of(layout, doorway)]
    first, last = (step(corner, way, by) for corner in doorway.corners)
    closed = close_door(layout, catalog, doorway)
    if all(closed.tile(*tile) == WALL for tile in Region.around([first, last]).tiles):
        moved, gap = open_door(closed, catalog, first, last)
        if gap.corners == [first, last]:
            return moved, gap
    raise AssetError("The wall has no room for the whole doorway there.")


def axis_of(layout: Layout, doorway: Region) -> int:
    """The coordinate that changes along its wall."""
    ends = doorway.col - 1, doorway.col + doorway.cols
    return 0 if any(layout.tile(col, doorway.row) == WALL for col in ends) else 1


def _fixed_end(doorway: Region, axis: int, start: Tile, end: Tile) -> Tile:
    """A drag out of a doorway widens it. Within it, a drag moves the end that it holds."""
    first, last = doorway.corners
    if end[axis] > last[axis] or (start[axis] == last[axis] and end[axis] >= first[axis]):
        return first
    return last if end[axis] < first[axis] or start[axis] == first[axis] else start


def _outside(region: Region, other: Region) -> list[Region]:
    """The parts of a gap that lie before and after another in the same wall."""
    tiles = [tile for tile in region.tiles if not other.contains(*tile)]
    first = other.corners[0]
    before = [tile for tile in tiles if tile[0] < first[0] or tile[1] < first[1]]
    return [Region.around(part) for part in (before, set(tiles).difference(before)) if part]


def slide_door(layout: Layout, doorway: Region, way: Tile) -> Layout:
    """Moves a doorway one tile along its wall. Furniture is left as it is."""
    moved = {step(tile, way) for tile in doorway.tiles}
    cut = sorted(moved.difference(doorway.tiles))
    ends = _ends(cut, (abs(way[0]), abs(way[1])))
    if any(layout.tile(*tile) != WALL for tile in cut) or not all(layout.is_floor(*tile) for tile in ends):
        raise AssetError("A doorway is in the way.")
    return copy_tiles(layout, {tile: step(tile, way, -1) for tile in moved.union(doorway.tiles)})


def _cut(walls: set[Tile], tile: Tile, along: Tile) -> list[Tile]:
    """The tiles across a wall that runs `along`; none if that is its length rather than its thickness."""
    cut = run_through(tile, (along[1], along[0]), walls)
    return cut if len(cut) <= THICKEST_WALL else []


def _ends(cut: list[Tile], along: Tile) -> list[Tile]:
    across = along[1], along[0]
    return [step(cut[0], across, -1), step(cut[-1], across)] if cut else []


def _floor_sides(layout: Layout, cut: list[Tile], along: Tile) -> int:
    return sum(layout.tile(*tile) != VOID for tile in _ends(cut, along))


def _is_outer_end(layout: Layout, cut: list[Tile], along: Tile) -> bool:
    """A gap there would have no post on one side, and so could not be told from the floor to close it."""
    return any(all(layout.tile(*step(tile, along, way)) == VOID for tile in cut) for way in (-1, 1))


def _clear_walls(layout: Layout, catalog: Catalog, tiles: set[Tile]) -> Layout:
    """Moves what hangs on these tiles along its wall, to the nearest free place in view, best in its room."""
    in_the_way = [
        (index, placed, entry)
        for index, placed, entry in known_placements(layout, catalog)
        if entry.on_walls and not tiles.isdisjoint(base_tiles(placed, catalog))
    ]
    if not in_the_way:
        return layout
    hidden = behind_furniture(layout, catalog)
    for index, placed, entry in in_the_way:
        base, placements = base_tiles(placed, catalog), PlacementGroup.within(layout, catalog, [index])
        elsewhere, hung = _walls_of_other_rooms(layout, base[0]), hung_tiles(layout, catalog, index)
        shifts = (
            nearest_shift(placements, (_SLIDE, 0), partial(_is_in_view, layout, base, avoided | hung))
            for avoided in (hidden | elsewhere, elsewhere, hidden, set[Position]())
        )
        if (shift := next(filter(None, shifts), None)) is None:
            raise AssetError(f"{entry.name} is in the way, and has no other place on its wall.")
        layout = with_shifted(layout, [index], shift)
    return layout


def _walls_of_other_rooms(layout: Layout, wall: Tile) -> set[Position]:
    """Those of its row that a side wall parts from it."""
    before = {tile for tile in Region(0, wall[1] + 1, layout.cols, 1).tiles if layout.is_floor(*tile)}
    return {step(tile, UP) for tile in before.difference(run_through(step(wall, DOWN), RIGHT, before))}


def _is_in_view(layout: Layout, tiles: list[Tile], avoided: set[Position], shift: Tile) -> bool:
    moved = [step(tile, shift) for tile in tiles]
    # What hung indoors does not go round to the outside of the building.
    barred = {WALL, VOID} if all(layout.is_floor(*step(tile, DOWN)) for tile in tiles) else {WALL}
    return avoided.isdisjoint(moved) and barred.isdisjoint(layout.tile(*step(tile, DOWN)) for tile in moved)
