"""On which side of its furniture a room gains floor when the office is stretched."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import Layout, Tile
from asset_manager.office.edits.along_walls import feet_of, loose_furniture, seated_furniture
from asset_manager.office.edits.lines import Line
from asset_manager.office.edits.rooms import DOWN, UP, Room, Rooms, step, touches_wall


class Growth(NamedTuple):
    """The one or two sides at which a room is to gain floor, and the tiles that are to keep together."""

    sides: Sequence[Tile]
    spared: Sequence[Tile] = ()


def growth_by_room(rooms: Rooms, catalog: Catalog, outward: Tile, to_fill: Tile | None) -> dict[Room, Growth]:
    """At the side that moves, or at both if its furniture is in its middle.

    Seats before a television or a fireplace stay there. The room at `to_fill` gains its floor in one piece.
    """
    layout, line, growth = rooms.layout, Line.across(outward), {}
    seated, loose = seated_furniture(layout, catalog), set(loose_furniture(layout, catalog))
    for room in rooms.rooms:
        inside = room.furniture(layout, catalog)
        seating = feet_of((layout.furniture[index] for index in seated.intersection(inside)), catalog)
        others = [feet_of([layout.furniture[index]], catalog) for index in loose.intersection(inside)]
        # In a room without seats, such as a lab, it is what stands free.
        middle = seating or set[Tile]().union(*(feet for feet in others if not touches_wall(layout, feet)))
        if to_fill in room.tiles:
            growth[room] = Growth([outward])
        elif seating and line is Line.ROW and faces_back_wall(layout, seating, others):
            last = max(row for _, row in seating)
            growth[room] = Growth([DOWN], room.rugs(layout) + [t for t in room.tiles if t[1] < last])
        elif middle and _is_centred(room, middle, line):
            growth[room] = Growth([outward, step((0, 0), outward, -1)])
        else:
            growth[room] = Growth([outward], room.rugs(layout))
    return growth


def faces_back_wall(layout: Layout, seating: set[Tile], others: Iterable[set[Tile]]) -> bool:
    """Whether a wide piece stands at the back wall, straight behind the middle of the seats."""
    middle = (min(seating)[0] + max(seating)[0]) / 2
    wide = (feet for feet in others if len(feet) > 1 and touches_wall(layout, feet, [UP]))
    return any(min(feet)[0] - 1 < middle < max(feet)[0] + 1 for feet in wide)


def _is_centred(room: Room, seating: set[Tile], line: Line) -> bool:
    """Whether they stand free, with about as much floor on either side."""
    gaps = margins(seating, room.tiles, line)
    return min(gaps) > 0 and max(gaps) - min(gaps) <= 1


def margins(inner: Iterable[Tile], outer: Iterable[Tile], line: Line) -> tuple[int, int]:
    """How many columns or rows of the outer tiles lie before the inner ones, and how many after."""
    places, around = ([line.swap(*tile)[0] for tile in tiles] for tiles in (inner, outer))
    return min(places) - min(around), max(around) - max(places)
