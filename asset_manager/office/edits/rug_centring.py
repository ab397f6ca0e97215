"""Keeping tables and seats in the middle of a rug that is stretched on one side only."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import Layout, Tile
from asset_manager.office.edits.along_walls import feet_of, loose_furniture, seated_furniture
from asset_manager.office.edits.fitting import PlacementGroup, tile_of, with_surface_items
from asset_manager.office.edits.furniture import with_shifted
from asset_manager.office.edits.ground import carpet_look, connected, paint_carpet
from asset_manager.office.edits.grouping import touching
from asset_manager.office.edits.growth_sides import faces_back_wall, margins
from asset_manager.office.edits.lines import Line
from asset_manager.office.edits.rooms import Room, touches_wall


class Centred(NamedTuple):
    """The furniture in the middle of a rug, its borders on both sides, and what else stands in the room."""

    indexes: list[int]
    borders: tuple[int, int]
    others: set[int]
    is_in_line: bool
    """Whether a desk on the rug begins in the same column or row as one off it."""


def centred_on_rugs(layout: Layout, catalog: Catalog, rooms: Iterable[Room], line: Line) -> Iterator[Centred]:
    seated, loose = seated_furniture(layout, catalog), set(loose_furniture(layout, catalog))
    for room in rooms:
        if not (left := set(room.rugs(layout))):
            continue
        inside = room.furniture(layout, catalog)
        feet = {
            index: feet_of([layout.furniture[index]], catalog)
            for index in (seated | loose).intersection(inside)
        }
        while left:
            rug = set(connected(layout, min(left), carpet_look))
            left -= rug
            groups = touching(layout, catalog, (index for index in feet if feet[index] <= rug))
            if indexes := [index for group in groups if seated.intersection(group) for index in group]:
                borders = margins(set[Tile]().union(*map(feet.__getitem__, indexes)), rug, line)
                if max(borders) - min(borders) <= 1:
                    rest = set(inside).difference(indexes)
                    own, other = (
                        _desk_places(layout, catalog, each, line) for each in (indexes, rest & seated)
                    )
                    yield Centred(indexes, borders, rest & loose, bool(own & other))


def recentred(layout: Layout, catalog: Catalog, centred: Centred, line: Line) -> Layout:
    """The furniture moves. If it cannot, or would leave its line or its television, the rug is cut."""
    feet = feet_of((layout.furniture[index] for index in centred.indexes), catalog)
    rug = set(connected(layout, min(feet), carpet_look))
    first, last = (now - was for now, was in zip(margins(feet, rug, line), centred.borders, strict=True))
    if not feet <= rug or not layout.carpet(*min(feet)):
        return layout
    if distance := int((last - first) / 2):
        shift, moving = line.swap(distance, 0), with_surface_items(layout, catalog, centred.indexes)
        others = (feet_of([layout.furniture[index]], catalog) for index in centred.others)
        if not (
            centred.is_in_line
            or faces_back_wall(layout, feet, others)
            or PlacementGroup.within(layout, catalog, moving).refusal(*shift)
        ):
            layout = with_shifted(layout, moving, shift)
            first, last = first + distance, last - distance
    # An odd line of rug goes too, unless the borders were uneven before.
    if abs(last - first) <= (centred.borders[0] != centred.borders[1]):
        return layout
    places = sorted({line.swap(*tile)[0] for tile in rug})
    cut = places[: first - last] if first > last else places[first - last :]
    edge, way = [tile for tile in rug if line.swap(*tile)[0] in cut], line.swap(-1 if first > last else 1, 0)
    # A carpet that reaches the wall would leave a strip of bare floor.
    return layout if touches_wall(layout, edge, [way]) else paint_carpet(layout, edge, None)


def _desk_places(layout: Layout, catalog: Catalog, indexes: Iterable[int], line: Line) -> set[int]:
    pieces = (layout.furniture[index] for index in indexes)
    return {line.swap(*tile_of(p))[0] for p in pieces if (entry := catalog.get(p.type)) and entry.is_desk}
