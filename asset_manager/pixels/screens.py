"""Lighting a marked region of a sprite: a screen, a lamp shade or a row of lights."""

import math
import random
from enum import Enum

from PIL import ImageChops, ImageDraw
from PIL.Image import Image, composite, new

from asset_manager.art.tint import Rgb
from asset_manager.pixels.area import Area
from asset_manager.pixels.colours import CLEAR, colour_at
from asset_manager.pixels.geometry import Point, Rect
from asset_manager.pixels.masks import drawn_mask, mask_of, solid_mask
from asset_manager.pixels.materials import Materials, main_shade, with_colours
from asset_manager.pixels.painting import bounds_of, flood_area
from asset_manager.pixels.ramps import make_ramp, oklab, recolour_ramp, shaded

LIGHT_COLOURS: dict[str, Rgb] = {
    "Screen blue": (110, 200, 250),
    "Terminal green": (110, 230, 130),
    "Lamp yellow": (255, 222, 120),
    "Amber": (255, 170, 60),
    "Red": (250, 84, 76),
    "White": (240, 244, 250),
}
_LARGEST_SEARCHED = 128 * 128
_SMALLEST_SCREEN = 3
_SCREEN_LIGHTNESS = 0.48
_TEXT_LINES = 4


class Light(Enum):
    """What a region does while its item is on."""

    STEADY = "Lit"
    BLINKING = "Blinking"
    TEXT = "Scrolling text"


def region_in(image: Image, box: Rect) -> Image:
    """A mask of the solid pixels within a rectangle."""
    mask = new("L", image.size)
    mask.paste(255, box)
    return ImageChops.darker(mask, solid_mask(image))


def region_at(image: Image, point: Point) -> Image:
    """A mask of the patch of one colour at a pixel, with what lies on it, such as the glare on a screen."""
    if colour_at(image, point) == CLEAR:
        return new("L", image.size)
    patch = _patch_at(image, point)
    box = Rect(*patch.getbbox() or (0, 0, 0, 0))
    # A frame is a patch too, but what it goes around is not part of it.
    return region_in(image, box) if 2 * patch.histogram()[255] > box.area else patch


def guess_screen(image: Image) -> Image | None:
    """The largest dark rectangle that lies within the shape, if there is one."""
    if image.width * image.height > _LARGEST_SEARCHED:
        return None
    outside = ImageChops.invert(solid_mask(image.crop((-1, -1, image.width + 1, image.height + 1))))
    found: list[tuple[int, Rect]] = []
    for colour, _ in Materials([image]).counts.most_common(12):
        left = mask_of(image, (*colour, 255))
        while oklab(colour)[0] < _SCREEN_LIGHTNESS and (at := left.tobytes().find(255)) >= 0:
            patch = _patch_at(image, (at % image.width, at // image.width))
            left = ImageChops.subtract(left, patch)
            box, count = Rect(*patch.getbbox() or (0, 0, 0, 0)), patch.histogram()[255]
            is_within = not outside.crop(box.moved(1, 1).grown(1)).getbbox()
            if is_within and min(box.size) >= _SMALLEST_SCREEN and count > 0.6 * box.area:
                found.append((count, box))
    if not found:
        return None
    # Twin screens are lit together.
    most, largest = max(found)
    mask = new("L", image.size)
    for count, box in found:
        if box.size == largest.size and math.isclose(count, most, rel_tol=0.25):
            mask.paste(255, box)
    return mask


def lit_frames(image: Image, region: Image, colour: Rgb, light: Light) -> list[Image]:
    """The frames of the `on` state. Nothing outside the region changes."""
    if light is Light.TEXT:
        return [_with_text(image, region, colour, scrolled) for scrolled in range(_TEXT_LINES)]
    bright = _lit(image, region, colour)
    # At a fifth of a second a frame, single frames would flicker rather than blink.
    return (
        [bright] if light is Light.STEADY else [bright] * 2 + [_lit(image, region, shaded(colour, -0.3))] * 2
    )


def _lit(image: Image, region: Image, colour: Rgb) -> Image:
    counts = Materials([composite(image, new("RGBA", image.size), region)]).counts
    swaps = recolour_ramp(counts, colour, main_shade(counts, counts)) if counts else {}
    return composite(with_colours(image, swaps), image, region)


def _with_text(image: Image, region: Image, colour: Rgb, scrolled: int) -> Image:
    box, ramp = Rect(*region.getbbox() or (0, 0, 0, 0)), make_ramp(colour)
    screen = new("RGBA", image.size, shaded(colour, 0.3 - oklab(colour)[0]))
    pen, margin = ImageDraw.Draw(screen), int(min(box.size) > 4)
    for number, y in enumerate(range(box.top + margin, box.bottom - margin, 2)):
        words = random.Random((number + scrolled) % _TEXT_LINES)
        x, end = box.left + margin + words.choice((0, 0, 1)), box.right - margin - words.randrange(3)
        while x < end:
            length = words.randint(2, 4)
            pen.line((x, y, min(x + length, end) - 1, y), words.choice((ramp.base, ramp.light)))
            x += length + 1
    return composite(screen, image, ImageChops.darker(region, drawn_mask(image)))


def _patch_at(image: Image, point: Point) -> Image:
    """A mask of the pixels of one colour that are joined to this one, by corners too."""
    area = flood_area(image, point, Area(bounds_of(image)), diagonal=True)
    return area.mask_in(bounds_of(image)) if area else new("L", image.size)
