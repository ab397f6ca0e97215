"""What a layout can place: one sprite of an item, and its links to the others."""

from dataclasses import dataclass

from PIL.Image import Image

from asset_manager.art.tint import Shade
from asset_manager.blobs import Blob
from asset_manager.furniture.item import sprite_image


@dataclass(slots=True)
class Entry:
    """One placeable sprite of the catalog. Only the catalog sets its links, from `mirrored` on."""

    id: str
    item: str
    name: str
    category: str
    width: int
    height: int
    footprint_w: int
    footprint_h: int
    background_tiles: int
    on_walls: bool
    on_surfaces: bool
    orientation: str | None
    state: str | None
    art: Blob
    mirrored: bool = False
    cw: str | None = None
    ccw: str | None = None
    toggled: str | None = None
    frames: tuple[str, ...] | None = None
    offered: bool = False
    """Whether the palette of Pixel Agents offers it."""

    @property
    def is_desk(self) -> bool:
        return self.category == "desks"

    @property
    def is_chair(self) -> bool:
        return self.category == "chairs"

    @property
    def is_computer(self) -> bool:
        """A guess: a coffee machine is electronics on a desk too."""
        return self.category == "electronics" and self.on_surfaces

    @property
    def solid_size(self) -> tuple[int, int]:
        """The columns and rows that it blocks."""
        return self.footprint_w, self.footprint_h - self.background_tiles

    def image(self, shade: Shade | None = None) -> Image:
        return sprite_image(self.art, self.width, self.height, self.mirrored, shade)

    def to_json(self) -> dict[str, object]:
        return {
            "item": self.item,
            "name": self.name,
            "category": self.category,
            "width": self.width,
            "height": self.height,
            "footprintW": self.footprint_w,
            "footprintH": self.footprint_h,
            "backgroundTiles": self.background_tiles,
            "canPlaceOnWalls": self.on_walls,
            "canPlaceOnSurfaces": self.on_surfaces,
            "orientation": self.orientation,
            "state": self.state,
            "mirrored": self.mirrored,
            "cw": self.cw,
            "ccw": self.ccw,
            "toggled": self.toggled,
            "frames": list(self.frames) if self.frames else None,
        }
