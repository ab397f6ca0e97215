"""The ways to make an office ready for another room."""

from collections.abc import Iterator
from functools import cache

from asset_manager.furniture.catalog import Catalog
from asset_manager.generator.corridors import Corridors
from asset_manager.generator.shells import with_walls
from asset_manager.generator.sites import Grounds, Site
from asset_manager.generator.tile_sets import DOWN, RIGHT, around, moved, rectangle
from asset_manager.layout.model import Layout, Tile
from asset_manager.limits import GRID_SIDE
from asset_manager.office.edits.grid import Region, copy_tiles, frame_for, resize_grid
from asset_manager.office.edits.ground import paint_carpet
from asset_manager.office.edits.rooms import step
from asset_manager.office.pathfinding import TileSet, tiles_in

_DEAD_END, _LENGTHENING = 0.6, 0.1
"""On the scale of `Grounds.cost`. A room across a corridor's end keeps it from going on to the next one."""


class Survey:
    """The sites beside an office as it is, with its front closed, or with a corridor made longer."""

    def __init__(self, layout: Layout, catalog: Catalog, near: TileSet) -> None:
        self._catalog, self._near = catalog, near
        corridors = Corridors(layout, catalog)
        self._plain, self._closed = Grounds(layout, catalog, near, corridors.floor), None
        self._corridors = {RIGHT: corridors, DOWN: corridors}
        if closed := _with_front_closed(self._plain):
            self._corridors[DOWN] = Corridors(closed, catalog)
            self._closed = Grounds(closed, catalog, near, self._corridors[DOWN].floor)
        self._ahead = self._corridors[RIGHT].ahead(RIGHT) | self._corridors[DOWN].ahead(DOWN)
        self.gap = self._plain.gap
        self.sites = cache(lambda cols, rows: list(self._sites(cols, rows)))
        """For a floor of this size, each with its cost and the office that it belongs to."""
        self._lengthened = cache(self._with_longer_corridor)

    def _sites(self, cols: int, rows: int) -> Iterator[tuple[float, Grounds, Site]]:
        for site in self._plain.sites(cols, rows):
            yield self._plain.cost(site) + self._blocking(site), self._plain, site
        if closed := self._closed:
            for site in closed.sites(cols, rows):
                # The front is closed only for a room before it.
                if site.floor.row == closed.box.row + closed.box.rows:
                    yield closed.cost(site) + self._blocking(site), closed, site
        # By the room and its wall, which in front also hides a row.
        for axis, (way, length) in enumerate(((RIGHT, cols + 1), (DOWN, rows + 2))):
            for grounds, end in self._lengthened(way, length):
                for site in grounds.sites(cols, rows):
                    if site.outside.corners[1][axis] == end[axis]:
                        yield grounds.cost(site) + _LENGTHENING, grounds, site

    def _blocking(self, site: Site) -> float:
        return _DEAD_END * bool(rectangle(site.inside) & self._ahead)

    def _with_longer_corridor(self, way: Tile, length: int) -> list[tuple[Grounds, Tile]]:
        """Each with a tile of the wall at which that corridor now ends."""
        corridors = self._corridors[way]
        return [
            (
                Grounds(layout, self._catalog, self._near, corridors.floor, rectangle(gained)),
                step(gained.corners[1], way),
            )
            for layout, gained in corridors.lengthened(way, length)
        ]


def _with_front_closed(grounds: Grounds) -> Layout | None:
    """With a front wall that a room could share, if the office has none."""
    layout, bottom = grounds.layout, grounds.box.row + grounds.box.rows
    if not grounds.open_front or bottom + 2 > GRID_SIDE:
        return None
    hidden = moved(grounds.open_front, DOWN)
    sources = {tile: step(tile, DOWN, -1) for tile in tiles_in(hidden)}
    layout = copy_tiles(resize_grid(layout, frame_for(layout, [(0, bottom + 1)])), sources)
    walls = around(hidden) & ~hidden & rectangle(Region(0, bottom, layout.cols, 2))
    return with_walls(paint_carpet(layout, sources, None), walls)
