"""Finding furniture that belongs at a wall a place at another."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from math import dist

from asset_manager.art.characters import Direction
from asset_manager.errors import AssetError
from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import Layout, Placement, Tile
from asset_manager.office.edits.doors import front_doors
from asset_manager.office.edits.fitting import PlacementGroup, desks_under, tile_of, with_surface_items
from asset_manager.office.edits.furniture import swapped
from asset_manager.office.edits.grid import Region, shifted
from asset_manager.office.edits.grouping import tables_with_chairs
from asset_manager.office.edits.nudging import NOOK
from asset_manager.office.edits.rooms import DOWN, LEFT, RIGHT, SIDES, UP, Room, step, touches_wall
from asset_manager.office.edits.turning import turned_pieces
from asset_manager.office.pathfinding import bit, solids_of, stretches, tiles_in
from asset_manager.office.placement import Position, footprint, known_placements, solid_tiles
from asset_manager.office.reachability import unreachable
from asset_manager.office.seats import computer_seats, facing_of

_BACKS = (UP, LEFT, DOWN, RIGHT)
"""The side on which a piece has its back, after each further clockwise turn."""


def seated_furniture(layout: Layout, catalog: Catalog) -> set[int]:
    """Chairs and their tables."""
    return set[int]().union(*tables_with_chairs(layout, catalog))


def loose_furniture(layout: Layout, catalog: Catalog) -> list[int]:
    """All else that stands on the floor."""
    staying = seated_furniture(layout, catalog).union(desks_under(layout, catalog))
    return [i for i, _, entry in known_placements(layout, catalog) if i not in staying and not entry.on_walls]


def feet_of(pieces: Iterable[Placement], catalog: Catalog) -> set[Tile]:
    return {
        (int(col), int(row))
        for placed in pieces
        if (entry := catalog.get(placed.type))
        for col, row in solid_tiles(entry, *tile_of(placed)) or footprint(entry, *tile_of(placed))
    }


def drawn_tiles(pieces: Iterable[Placement], catalog: Catalog) -> set[Position]:
    return {t for p in pieces if (entry := catalog.get(p.type)) for t in footprint(entry, *tile_of(p))}


def back_of(pieces: Iterable[Placement], catalog: Catalog) -> Tile:
    """The side on which they have their back."""
    facings = {facing_of(entry) for p in pieces if (entry := catalog.get(p.type)) and not entry.on_surfaces}
    # A side view that serves both sides counts as facing right, so any other tells more.
    telling = (facing for facing in (Direction.UP, Direction.LEFT, Direction.RIGHT) if facing in facings)
    return step((0, 0), next(telling, Direction.DOWN).step, -1)


def count_parts(layout: Layout, catalog: Catalog, room: Room) -> int:
    """Into how many floors furniture cuts the room. Each may have a door, and so not count as cut off."""
    walkable = sum(map(bit, room.tiles)) & ~solids_of(layout, catalog)
    return sum(part.bit_count() > NOOK for part in stretches(walkable))


def at_another_wall(
    layout: Layout, catalog: Catalog, room: Room, indexes: Collection[int], doors: Collection[Tile]
) -> Layout:
    """They move as one, to stand with their back to a wall and clear of the doors, if there is a place."""
    group = with_surface_items(layout, catalog, indexes)
    doors = [*doors, *tiles_in(front_doors(layout))]
    taken: set[Position] = {step(tile, way, far) for tile in doors for way in SIDES for far in (1, 2)}
    for index, placed, entry in known_placements(layout, catalog):
        if index not in group:
            taken.update(footprint(entry, *tile_of(placed)))
    lost, desks = unreachable(layout, catalog), len(computer_seats(layout, catalog))
    parts, places = count_parts(layout, catalog, room), _places(layout, catalog, room, group, taken)
    tables = feet_of(
        (layout.furniture[i] for i in seated_furniture(layout, catalog).difference(group)), catalog
    )
    aisles = {step(tile, way) for tile in tables for way in SIDES}
    for _, pieces in sorted(places, key=lambda place: (bool(feet_of(place[1], catalog) & aisles), place[0])):
        if not PlacementGroup(layout, catalog, pieces, set(group)).refusal(0, 0):
            after = swapped(layout, dict(zip(group, pieces, strict=True)))
            is_open = (
                not unreachable(after, catalog).exceeds(lost) and count_parts(after, catalog, room) <= parts
            )
            # An agent would go to work on a stool that came to face a coffee machine.
            if is_open and len(computer_seats(after, catalog)) == desks:
                return after
    return layout


def _places(
    layout: Layout, catalog: Catalog, room: Room, group: list[int], taken: set[Position]
) -> Iterator[tuple[tuple[bool, float], list[Placement]]]:
    """Each with its rank. A back wall is best, since furniture shows its front there, and then a near one."""
    own = [layout.furniture[index] for index in group]
    start, carried = min(feet_of(own, catalog)), desks_under(layout, catalog)
    for way, pieces in _views(own, catalog):
        feet = feet_of((p for p, i in zip(pieces, group, strict=True) if i not in carried), catalog)
        backs = [tile for tile in feet if step(tile, way) not in feet]
        drawn = drawn_tiles(pieces, catalog)
        for tile in sorted(room.tiles):
            cols, rows = shift = step(tile, min(feet), -1)
            moved = {step(foot, shift) for foot in feet}
            if (
                moved <= room.tiles
                and all(touches_wall(layout, [step(back, shift)], [way]) for back in backs)
                and not touches_wall(layout, moved, [DOWN])
                and taken.isdisjoint((col + cols, row + rows) for col, row in drawn)
            ):
                yield (way != UP, dist(tile, start)), [shifted(placed, *shift) for placed in pieces]


def _views(pieces: list[Placement], catalog: Catalog) -> Iterator[tuple[Tile, list[Placement]]]:
    """For each wall but the front one, the pieces with their back to it, if they can turn that way."""
    back, box = _BACKS.index(back_of(pieces, catalog)), Region.around(feet_of(pieces, catalog))
    if _BACKS[back] == UP and box.cols == 1 and box.rows == len(pieces) > 1:
        # A row of stools or plants shows no back, but belongs along its wall.
        back = _BACKS.index(LEFT)
    for way in (UP, LEFT, RIGHT):
        turns, view = (_BACKS.index(way) - back) % len(_BACKS), pieces
        with suppress(AssetError):
            turned = pieces
            for _ in range(1 if turns == 3 else turns):
                turned = turned_pieces(turned, catalog, clockwise=turns != 3)
            view = turned
        yield way, view
