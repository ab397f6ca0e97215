"""Strokes, shapes, fills, flips and canvas size. Paint replaces a pixel; it never blends with it."""

from collections.abc import Callable, Iterable, Iterator

from PIL import Image, ImageChops, ImageDraw

from asset_manager import limits
from asset_manager.errors import AssetError
from asset_manager.pixels.area import Area
from asset_manager.pixels.colours import Colour, colour_at
from asset_manager.pixels.geometry import Point, Rect, line
from asset_manager.pixels.masks import drawn_mask, mask_of


def bounds_of(image: Image.Image) -> Rect:
    return Rect(0, 0, *image.size)


def same_pixels(one: Image.Image, other: Image.Image) -> bool:
    return one is other or (one.size == other.size and one.tobytes() == other.tobytes())


def dab(point: Point, size: int) -> Rect:
    """What a square brush covers."""
    return Rect.at((point[0] - (size - 1) // 2, point[1] - (size - 1) // 2), (size, size))


def stroke(start: Point, end: Point, size: int) -> Iterator[Rect]:
    return (dab(point, size) for point in line(start, end))


def outline(box: Rect, thickness: int) -> Iterator[Rect]:
    """The four sides, inside the box."""
    sides = (
        box._replace(bottom=box.top + thickness),
        box._replace(top=box.bottom - thickness),
        box._replace(right=box.left + thickness),
        box._replace(left=box.right - thickness),
    )
    return filter(None, (side.intersection(box) for side in sides))


def ellipse(box: Rect, thickness: int | None, clip: Rect) -> Area | None:
    """The one that touches all sides of the box. Without a thickness, it is filled."""
    if not (shown := box.intersection(clip)):
        return None
    if min(box.size) <= 2:
        return Area(shown)
    mask, (left, top, right, bottom) = Image.new("L", shown.size), box.moved(-shown.left, -shown.top)
    corners = left, top, right - 1, bottom - 1
    ImageDraw.Draw(mask).ellipse(corners, None if thickness else 255, 255, thickness or 1)
    return Area.of_mask(mask, *shown.corner)


def paint(draft: Image.Image, area: Area, colour: Colour) -> None:
    """Draws on `draft` itself. Erasing passes over what is clear already."""
    mask = area.mask
    if not colour[3]:
        mask = ImageChops.darker(area.mask_in(area.box), drawn_mask(draft.crop(area.box)))
    draft.paste(colour, area.box, mask)


def flood_area(
    image: Image.Image,
    start: Point,
    allowed: Area,
    progress: Callable[[int, int], None] | None = None,
    *,
    diagonal: bool = False,
) -> Area | None:
    """The pixels of one colour that are joined to `start` within `allowed`; if `diagonal`, by corners too."""
    if not allowed.contains(*start):
        return None
    clip = allowed.box
    alike = ImageChops.darker(mask_of(image.crop(clip), colour_at(image, start)), allowed.mask_in(clip))
    # A closed border spares every check for an edge, and bytes are searched at C speed.
    width, height = clip.size[0] + 2, clip.size[1] + 2
    mask = alike.crop((-1, -1, width - 1, height - 1))
    unfilled = bytearray(mask.tobytes())
    seeds = [(start[1] - clip.top + 1) * width + start[0] - clip.left + 1]
    done, reported, most = 0, 0, unfilled.count(255)
    while seeds:
        if not unfilled[seed := seeds.pop()]:
            continue
        first, end = unfilled.rfind(0, 0, seed) + 1, unfilled.find(0, seed)
        unfilled[first:end] = bytes(end - first)
        done += end - first
        if progress and done - reported > width:
            progress(reported := done, most)
        for row in (-width, width):
            place = first + row - diagonal
            while (place := unfilled.find(255, place, end + row + diagonal)) >= 0:
                seeds.append(place)
                place = unfilled.find(0, place)
    reached = ImageChops.difference(mask, Image.frombytes("L", mask.size, unfilled))
    return Area.of_mask(reached, clip.left - 1, clip.top - 1)


def transposed_within(image: Image.Image, boxes: Iterable[Rect], way: Image.Transpose) -> Image.Image:
    """Flips or turns each box in its place. Only a square can turn."""
    result = image.copy()
    for box in boxes:
        result.paste(image.crop(box).transpose(way), box)
    return result


def with_canvas(image: Image.Image, size: tuple[int, int], anchor: Point) -> Image.Image:
    """Adds clear pixels or cuts some off. In `anchor`, 0 keeps the left or top, 1 the middle, 2 the end."""
    if not all(1 <= side <= limits.SPRITE_SIDE for side in size):
        raise AssetError(f"A sprite is 1 to {limits.SPRITE_SIDE:,} pixels wide and high.")
    # Rounding towards zero lets growing and shrinking back return to the start.
    left, top = (int((old - new) * end / 2) for old, new, end in zip(image.size, size, anchor, strict=True))
    return image.crop(Rect.at((left, top), size))
