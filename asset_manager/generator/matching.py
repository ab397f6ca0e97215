"""Giving what is placed in an office the colours that the office already has."""

from functools import cached_property
from statistics import mode

from asset_manager.art.tint import Tint
from asset_manager.generator.colours import OfficeColours, material_of
from asset_manager.generator.styles import WORK
from asset_manager.generator.tile_sets import walls_of
from asset_manager.layout.model import WALL, Layout
from asset_manager.office.edits.furniture import swapped
from asset_manager.office.edits.ground import paint_ground
from asset_manager.office.pathfinding import tiles_in
from asset_manager.office.placement import known_placements
from asset_manager.packs.library import Library


class ColourMatcher:
    """Gives clippings the tints that most of one office's seats, tables and walls have."""

    def __init__(self, layout: Layout, library: Library) -> None:
        self._layout, self._library = layout, library

    def matched(self, clipping: Layout) -> Layout:
        recoloured = {
            index: placed.with_(color=tint)
            for index, placed, entry in known_placements(clipping, self._library.catalog)
            if material_of(entry) and (tint := self._colours.furniture(entry))
        }
        clipping = swapped(clipping, recoloured)
        if (walls := walls_of(clipping)) and self._wall_tints:
            clipping = paint_ground(clipping, tiles_in(walls), WALL, mode(self._wall_tints))
        return clipping

    @cached_property
    def _colours(self) -> OfficeColours:
        return OfficeColours(self._library, self._layout, 0, WORK, 0)

    @cached_property
    def _wall_tints(self) -> list[Tint | None]:
        return [self._layout.tint(*tile) for tile in tiles_in(walls_of(self._layout))]
