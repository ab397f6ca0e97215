"""Outlines and drop shadows for finished sprites."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple, cast

from PIL import ImageChops
from PIL.Image import Image, composite, new

from asset_manager.art.tint import Rgb, luma, recoloured
from asset_manager.pixels.colours import CLEAR, Colour
from asset_manager.pixels.masks import SOLID_ALPHA, mask_of, solid_mask
from asset_manager.pixels.ramps import make_ramp

_SIDES = ((0, 1), (1, 0), (-1, 0), (0, -1))
_DARK_LUMA = 0.22
_LEG_HEIGHT = 6
_MOST_COUNTED = 4096


class ArtStyle(NamedTuple):
    """How a set of art draws its outlines and shadows."""

    outline: Rgb | None = None
    """None if each material is lined with a dark shade of its own."""
    shadow: Colour = (0, 0, 0, 51)
    casts: bool = False
    """Whether shadows fall to the right, rather than only lying underneath."""


def art_style_of(images: Iterable[Image]) -> ArtStyle:
    rims: Counter[Colour] = Counter()
    shadows: Counter[Colour] = Counter()
    shadowed = casting = 0
    for image in images:
        solid = solid_mask(image)
        rims += _counted(composite(image, new("RGBA", image.size), _rim(solid)))
        faint = {c: n for c, n in _counted(image).items() if c[3] < SOLID_ALPHA and luma(c[:3]) < _DARK_LUMA}
        shadows.update(faint)
        if faint and (body := solid.getbbox()) and (whole := image.getbbox()):
            shadowed += 1
            casting += whole[2] > body[2]
    outline = next((c[:3] for c, count in rims.most_common(1) if 2 * count > rims.total()), None)
    shadow = next((colour for colour, _ in shadows.most_common(1)), ArtStyle().shadow)
    return ArtStyle(outline, shadow, 3 * casting > shadowed)


def outlined(image: Image, colour: Rgb | None, *, inside: bool = False) -> Image:
    """A line of one pixel around the shape, except where its edge is dark already.

    Without a `colour`, each pixel of the line is a dark shade of the one that it borders. Where the shape
    touches the picture's edge, the line takes its outermost pixels, so that the size stays.
    """
    solid = solid_mask(image)
    bare = ImageChops.subtract(solid, _dark_mask(image))
    ink = recoloured(image, lambda own: colour or make_ramp(own).outline)
    ink.putalpha(255)
    result = image.copy()
    if inside:
        result.paste(ink, mask=ImageChops.darker(bare, _rim(solid)))
        return result
    for step in _SIDES:
        result.paste(_moved(ink, *step), mask=ImageChops.subtract(_moved(bare, *step), solid))
    result.paste(ink, mask=ImageChops.darker(bare, _rim(new("L", image.size, 255))))
    return result


def with_shadow(image: Image, art_style: ArtStyle, *, hangs: bool = False) -> Image:
    """Only clear pixels change. What `hangs` shades the wall behind it; all else the floor under it."""
    solid = solid_mask(image)
    if not (box := solid.getbbox()):
        return image
    shade = solid
    if not hangs:
        foot = (0, box[3] - max(1, min(_LEG_HEIGHT, (box[3] - box[1]) // 3)), image.width, box[3])
        for down in range(1, _LEG_HEIGHT + 1):
            shade = ImageChops.lighter(shade, _moved(solid, 0, down))
        floor = new("L", image.size)
        floor.paste(shade.crop(foot), foot)
        shade = floor
    fallen = _moved(shade, int(art_style.casts), 1)
    if art_style.casts and not hangs:
        fallen = ImageChops.lighter(fallen, _moved(shade, 1, 0))
    # Without light from the side, a shadow shows below only if there are no legs to see it between.
    if hangs or art_style.casts or not ImageChops.subtract(shade, solid).getbbox():
        shade = ImageChops.lighter(shade, fallen)
    result = image.copy()
    result.paste(art_style.shadow, mask=ImageChops.darker(shade, mask_of(image, CLEAR)))
    return result


def is_outlined(image: Image) -> bool:
    """Whether most of the shape's edge is dark."""
    rim = _rim(solid_mask(image))
    return 2 * ImageChops.darker(rim, _dark_mask(image)).histogram()[255] > rim.histogram()[255]


def _dark_mask(image: Image) -> Image:
    return image.convert("L").point(lambda level: 255 * (level < 255 * _DARK_LUMA))


def _counted(image: Image) -> Counter[Colour]:
    found = cast("list[tuple[int, Colour]]", image.getcolors(_MOST_COUNTED) or [])
    return Counter({colour: count for count, colour in found if colour[3]})


def _moved(image: Image, across: int, down: int) -> Image:
    return image.crop((-across, -down, image.width - across, image.height - down))


def _rim(mask: Image) -> Image:
    """The outermost pixels of a shape."""
    core = mask
    for step in _SIDES:
        core = ImageChops.darker(core, _moved(mask, *step))
    return ImageChops.subtract(mask, core)
