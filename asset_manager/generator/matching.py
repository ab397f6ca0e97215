"""Giving what is placed in an office the colours that the office already has."""

from collections import Counter
from functools import cached_property
from statistics import mode

from asset_manager.art.characters import Direction
from asset_manager.art.tint import Tint
from asset_manager.furniture.catalog import Catalog
from asset_manager.generator.colours import material_of
from asset_manager.generator.items import view_of
from asset_manager.generator.office_colours import OfficeColours
from asset_manager.generator.styles import WORK
from asset_manager.generator.tile_sets import walls_of
from asset_manager.layout.model import WALL, Layout
from asset_manager.office.edits.furniture import swapped
from asset_manager.office.edits.ground import paint_ground
from asset_manager.office.pathfinding import TileSet, bit, tiles_in
from asset_manager.office.placement import known_placements
from asset_manager.office.seats import computer_seats
from asset_manager.packs.library import Library

_VIEWS = {Direction.DOWN: "front", Direction.UP: "back", Direction.LEFT: "left", Direction.RIGHT: "right"}


class ColourMatcher:
    """Gives clippings the tints of most of one office's seats, tables and walls, and its desk chairs."""

    def __init__(self, layout: Layout, library: Library) -> None:
        self._layout, self._library = layout, library

    def matched(self, clipping: Layout) -> Layout:
        clipping = self._with_usual_chairs(clipping)
        recoloured = {
            index: placed.with_(color=tint)
            for index, placed, entry in known_placements(clipping, self._library.catalog)
            if material_of(entry) and (tint := self._colours.furniture(entry))
        }
        return self.with_usual_walls(swapped(clipping, recoloured))

    def with_usual_walls(self, clipping: Layout) -> Layout:
        if (walls := walls_of(clipping)) and self._wall_tints:
            clipping = paint_ground(clipping, tiles_in(walls), WALL, mode(self._wall_tints))
        return clipping

    def _with_usual_chairs(self, clipping: Layout) -> Layout:
        catalog, chairs = self._library.catalog, {}
        for seat in computer_seats(clipping, catalog):
            placed = clipping.furniture[seat.chair]
            if self._chair and (view := view_of(catalog, self._chair, _VIEWS[seat.facing])):
                chairs[seat.chair] = placed.with_(type=view.id, row=seat.row - view.background_tiles)
        return swapped(clipping, chairs)

    @cached_property
    def _chair(self) -> str | None:
        return usual_chair(self._layout, self._library.catalog, 0)

    @cached_property
    def _colours(self) -> OfficeColours:
        return OfficeColours(self._library, self._layout, 0, WORK, 0)

    @cached_property
    def _wall_tints(self) -> list[Tint | None]:
        return [self._layout.tint(*tile) for tile in tiles_in(walls_of(self._layout))]


def usual_chair(layout: Layout, catalog: Catalog, room: TileSet) -> str | None:
    """The item that most people at computers sit on, in the room or else in the office."""
    chairs = Counter(
        (bool(bit((seat.col, seat.row)) & room), entry.item)
        for seat in computer_seats(layout, catalog)
        if (entry := catalog.get(layout.furniture[seat.chair].type))
        and entry.solid_size == (1, 1)
        and all(view_of(catalog, entry.item, view) for view in ("front", "back", "right"))
    )
    return max(chairs, key=lambda chair: (chair[0], chairs[chair]))[1] if chairs else None
