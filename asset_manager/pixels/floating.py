"""Pixels that hover over an image, so that moving them on loses nothing that they passed over."""

from dataclasses import dataclass, replace
from functools import cached_property

from PIL.Image import Image, Transpose

from asset_manager.pixels.colours import CLEAR, drawn_mask
from asset_manager.pixels.geometry import Point, Rect
from asset_manager.pixels.painting import paint


@dataclass(frozen=True, eq=False)
class Floating:
    """Lifted pixels that hover over an image until they are put down."""

    under: Image
    pixels: Image
    corner: Point
    solid: bool
    """Whether its clear pixels cover what is under them too, as pasted ones do."""

    @staticmethod
    def lifted(image: Image, box: Rect) -> "Floating":
        under = image.copy()
        paint(under, [box], CLEAR, box)
        return Floating(under, image.crop(box), box.corner, solid=False)

    @property
    def box(self) -> Rect:
        return Rect.at(self.corner, self.pixels.size)

    @cached_property
    def merged(self) -> Image:
        result = self.under.copy()
        result.paste(self.pixels, self.corner, None if self.solid else drawn_mask(self.pixels))
        return result

    def moved(self, across: int, down: int) -> "Floating":
        return replace(self, corner=(self.corner[0] + across, self.corner[1] + down))

    def flipped(self, way: Transpose) -> "Floating":
        return replace(self, pixels=self.pixels.transpose(way))
