"""Pixels that hover over an image, so that moving them on loses nothing that they passed over."""

from dataclasses import dataclass, replace
from functools import cached_property

from PIL.Image import Image, Transpose

from asset_manager.pixels.area import Area
from asset_manager.pixels.colours import CLEAR
from asset_manager.pixels.geometry import Point, Rect
from asset_manager.pixels.masks import drawn_mask
from asset_manager.pixels.painting import paint
from asset_manager.png import blank


@dataclass(frozen=True, eq=False)
class Floating:
    """Lifted pixels that hover over an image until they are put down."""

    under: Image
    pixels: Image
    corner: Point
    solid: bool
    """Whether its clear pixels cover what is under them too, as pasted ones do."""
    mask: Image | None = None
    """The shape that was selected, unless that is the whole rectangle."""

    @staticmethod
    def lifted(image: Image, box: Rect, mask: Image | None = None) -> "Floating":
        under, pixels = image.copy(), blank(*box.size)
        paint(under, Area(box, mask), CLEAR)
        pixels.paste(image.crop(box), mask=mask)
        return Floating(under, pixels, box.corner, solid=False, mask=mask)

    @property
    def area(self) -> Area:
        return Area(self.box, self.mask)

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

    def transposed(self, way: Transpose) -> "Floating":
        """Flipped or turned about its middle. Rounding towards zero lets four turns return to the start."""
        pixels = self.pixels.transpose(way)
        shift = (int((old - new) / 2) for old, new in zip(self.pixels.size, pixels.size, strict=True))
        return replace(self, pixels=pixels, mask=self.mask and self.mask.transpose(way)).moved(*shift)
