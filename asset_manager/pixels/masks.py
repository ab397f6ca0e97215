"""Which pixels of an RGBA image are drawn, solid or of one colour. A mask has 255 for those, else 0."""

from collections.abc import Iterable, Sequence
from functools import reduce

from PIL import ImageChops
from PIL.Image import Image

from asset_manager.pixels.geometry import Rect, around

SOLID_ALPHA = 128
"""Fainter pixels are shadows, glows and glass."""


def drawn_mask(image: Image) -> Image:
    """The pixels that are not fully clear."""
    return _alpha_from(image, 1)


def visible_mask(image: Image) -> Image:
    """The pixels that Pixel Agents would draw, at one bit a pixel."""
    return _alpha_from(image, 2, "1")


def solid_mask(image: Image) -> Image:
    return _alpha_from(image, SOLID_ALPHA)


def opaque_mask(image: Image) -> Image:
    return _alpha_from(image, 255)


def mask_of(image: Image, colour: Sequence[int]) -> Image:
    """The pixels of this RGBA colour. Fully clear pixels all count as one colour."""
    matches = (
        image.getchannel(band).point([255 * (level == colour[band]) for level in range(256)])
        for band in (range(4) if colour[3] else [3])
    )
    return reduce(ImageChops.darker, matches)


def count_set(band: Image) -> int:
    """How many pixels of a mask or a single band are not 0."""
    return band.width * band.height - band.histogram()[0]


def drawn_pixels(image: Image) -> int:
    return count_set(image.getchannel("A"))


def drawn_bounds(images: Iterable[Image]) -> Rect | None:
    """Around what is drawn in any of them."""
    boxes = [Rect(*box) for image in images if (box := image.getbbox())]
    return around(boxes) if boxes else None


def brightest(bands: Iterable[Image]) -> Image:
    """For each pixel, its highest level in any of the bands."""
    return reduce(ImageChops.lighter, bands)


def _alpha_from(image: Image, least: int, mode: str = "L") -> Image:
    return image.getchannel("A").point([0] * least + [255] * (256 - least), mode)
