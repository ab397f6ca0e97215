"""What is seen of a playing office while the result of an edit is previewed."""

from functools import cached_property

from asset_manager.furniture.catalog import Catalog
from asset_manager.furniture.entry import Entry
from asset_manager.layout.model import Layout
from asset_manager.office.drawing import Drawable
from asset_manager.office.pathfinding import floor_of
from asset_manager.office.placement import Position, known_placements, solid_tiles
from ui.office.play import Player


class PreviewedPlay:
    """Shows in a preview the agents and lit screens of the office as it is, as far as they fit."""

    def __init__(self, office: Layout, layout: Layout, catalog: Catalog) -> None:
        self._layout, self._office, self._catalog = layout, office, catalog

    @cached_property
    def has_other_ground(self) -> bool:
        return floor_of(self._layout) != floor_of(self._office)

    def actors(self, player: Player) -> list[Drawable]:
        """Without those who would stand in a wall or a table, or sit on air."""
        return [] if self.has_other_ground else player.actors(self._refurnished)

    def showing(self, player: Player) -> dict[int, Entry]:
        """What is switched on, by its index in the preview, which may have lost or changed furniture."""
        if self.has_other_ground:
            return {}
        lit = {id(self._office.furniture[index]): entry for index, entry in player.showing().items()}
        return {index: lit[id(p)] for index, p in enumerate(self._layout.furniture) if id(p) in lit}

    @cached_property
    def _refurnished(self) -> set[Position]:
        was, now = (
            {
                (tile, entry.id)
                for _, placed, entry in known_placements(layout, self._catalog)
                for tile in solid_tiles(entry, placed.col, placed.row)
            }
            for layout in (self._office, self._layout)
        )
        return {tile for tile, _ in was ^ now}
