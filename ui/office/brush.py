"""What the ground tools paint with."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum

from asset_manager.art.tiles import CARPET_ACCENT, CARPET_SHADE
from asset_manager.art.tint import Shade, shade_of
from asset_manager.errors import AssetError
from asset_manager.layout.model import VOID, WALL, Carpet, Layout, Tile
from asset_manager.office.edits import ground
from asset_manager.office.edits.areas import add_area, labels
from asset_manager.office.edits.tints import tint_of
from asset_manager.packs.library import Library

_WOOD = Shade(35, 30, 15, 0)


class Material(Enum):
    """What a ground tool can paint."""

    FLOOR = "Floor"
    WALL = "Wall"
    VOID = "Void"
    CARPET = "Carpet"
    AREA = "Area"

    @property
    def lies_on_floor(self) -> bool:
        return self in (Material.CARPET, Material.AREA)


@dataclass(frozen=True)
class Brush:
    """The material, pattern and tints that the ground tools paint with."""

    material: Material = Material.FLOOR
    pattern: int = 1
    floor_shade: Shade | None = _WOOD
    wall_shade: Shade | None = None
    variant: int = 0
    carpet_shade: Shade | None = CARPET_SHADE
    accent_shade: Shade | None = CARPET_ACCENT
    area: str | None = None

    def area_in(self, layout: Layout) -> str | None:
        """The present label of the chosen area, or else of the first one."""
        known = labels(layout)
        named = self.area if self.area in known else next(iter(known), None)
        return next((area.label for area in layout.areas or () if area.first_label == self.area), named)

    def paint(self, layout: Layout, tiles: Sequence[Tile]) -> Layout:
        match self.material:
            case Material.FLOOR:
                return ground.paint_ground(
                    layout, tiles, self.pattern, self.floor_shade and tint_of(self.floor_shade)
                )
            case Material.WALL:
                return ground.paint_ground(layout, tiles, WALL, self.wall_shade and tint_of(self.wall_shade))
            case Material.VOID:
                return self.erase(layout, tiles)
            case Material.CARPET:
                main, accent = (shade and tint_of(shade) for shade in (self.carpet_shade, self.accent_shade))
                carpet = Carpet.of(variant=self.variant, color=main, accent_color=accent)
                return ground.paint_carpet(layout, tiles, carpet)
            case Material.AREA:
                if not layout.areas and any(layout.is_floor(*tile) for tile in tiles):
                    layout = add_area(layout)
                return ground.paint_area(layout, tiles, self.area_in(layout))

    def paint_room(self, layout: Layout, tiles: Sequence[Tile]) -> Layout:
        floor, wall = (shade and tint_of(shade) for shade in (self.floor_shade, self.wall_shade))
        return ground.paint_room(layout, tiles, self.pattern, floor, wall)

    def erase(self, layout: Layout, tiles: Sequence[Tile]) -> Layout:
        if self.material is Material.CARPET:
            return ground.paint_carpet(layout, tiles, None)
        if self.material is Material.AREA:
            return ground.paint_area(layout, tiles, None)
        return ground.paint_ground(layout, tiles, VOID)

    def flood(self, layout: Layout, start: Tile) -> list[Tile]:
        looks = {Material.CARPET: ground.carpet_look, Material.AREA: ground.area_look}
        return ground.connected(layout, start, looks.get(self.material, ground.ground_look))

    def picked(self, layout: Layout, tile: Tile) -> "Brush":
        """Takes the tile's carpet or area while painting those, and else its ground."""
        if self.material is Material.AREA:
            if (label := layout.area(*tile)) not in labels(layout):
                raise AssetError("There is no area here to pick.")
            return replace(self, area=label)
        if self.material is Material.CARPET and (carpet := layout.carpet(*tile)):
            return replace(
                self,
                variant=carpet.variant,
                carpet_shade=shade_of(carpet.color),
                accent_shade=shade_of(carpet.accent_color),
            )
        value, shade = layout.tile(*tile), shade_of(layout.tint(*tile))
        if value == VOID:
            return replace(self, material=Material.VOID)
        if value == WALL:
            return replace(self, material=Material.WALL, wall_shade=shade)
        return replace(self, material=Material.FLOOR, pattern=value, floor_shade=shade)

    def matching(self, layout: Layout, library: Library) -> "Brush":
        """With the office's own floor and wall, so that new ground fits in; else the default office's."""
        brush, tiles = self, ground.commonest_floor_and_wall(layout)
        if len(tiles) < 2 and (default := library.default_layout) and default is not layout:
            brush = self.matching(default, library)
        for tile in tiles:
            brush = brush.picked(layout, tile)
        return replace(brush, material=self.material)
