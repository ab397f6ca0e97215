"""Giving a stamped room a way into the office."""

from collections.abc import Iterator
from contextlib import suppress
from math import dist
from typing import NamedTuple

from asset_manager.errors import AssetError
from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import Layout
from asset_manager.office.edits.clipboard import FloatingRegion
from asset_manager.office.edits.doors import open_door
from asset_manager.office.edits.grid import Region
from asset_manager.office.pathfinding import TileSet, beside, bit, floor_of, stretches
from asset_manager.office.reachability import unreachable


class Joined(NamedTuple):
    """An office with a new room, and the doorways that were opened for it."""

    layout: Layout
    doorways: list[Region]


def joined(floating: FloatingRegion, catalog: Catalog) -> Joined:
    """Opens doors in the walls that a paste brings, while they part floor that no wall parted before."""
    layout, doorways = floating.layout, list[Region]()
    if not (floating.paste.ground and (region := floating.region)):
        return Joined(layout, doorways)

    def harm(door: tuple[Layout, Region]) -> tuple[int, int, bool, float]:
        opened, doorway = door
        lost = unreachable(opened, catalog)
        moves_pictures = opened.furniture != layout.furniture
        return len(lost.seats), len(lost.floor), moves_pictures, dist(doorway.middle, region.middle)

    allowed = len(_floors(floating.paste.plan.layout))
    while len(floors := _floors(layout)) > allowed and (
        doors := list(_doors(layout, catalog, region, floors))
    ):
        layout, doorway = min(doors, key=harm)
        doorways.append(doorway)
    return Joined(layout, doorways)


def _floors(layout: Layout) -> list[TileSet]:
    return list(stretches(floor_of(layout)))


def _doors(
    layout: Layout, catalog: Catalog, region: Region, floors: list[TileSet]
) -> Iterator[tuple[Layout, Region]]:
    """Each way to join two of the floors through a wall in the region."""
    for wall in region.tiles:
        if sum(bool(floor & beside(bit(wall))) for floor in floors) > 1:
            with suppress(AssetError):
                opened, doorway = open_door(layout, catalog, wall)
                if len(_floors(opened)) < len(floors):
                    yield opened, doorway
