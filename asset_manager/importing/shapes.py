"""What a picture's pixels say about it: a strip of frames, or a whole sheet."""

from collections.abc import Sequence
from itertools import pairwise

from PIL import Image, ImageChops

from asset_manager import limits
from asset_manager.art.tiles import TILE
from asset_manager.errors import AssetError
from asset_manager.pixels.background import guess_background, without_colour
from asset_manager.pixels.masks import brightest, count_set, drawn_pixels, visible_mask
from asset_manager.slicing.finding import find_sprites

LARGEST_ITEM = 4 * TILE
"""The longest side of the stock furniture."""


def strip_frames(image: Image.Image, count: int, *, upright: bool) -> list[Image.Image]:
    length = image.height if upright else image.width
    if length % count:
        raise AssetError(f"{length} px do not divide into {count} equal frames.")
    starts = range(0, length + 1, length // count)
    return [
        image.crop((0, start, image.width, end) if upright else (start, 0, end, image.height))
        for start, end in pairwise(starts)
    ]


def likeness(frames: Sequence[Image.Image]) -> float:
    """The least share of their drawn pixels that two frames in a row have in common."""
    if len({frame.size for frame in frames}) > 1:
        return 0
    shares = []
    for one, other in pairwise(frame.convert("RGBa").split() for frame in frames):
        differing = brightest(map(ImageChops.difference, one, other))
        drawn = count_set(ImageChops.lighter(one[3], other[3]))
        shares.append(1 - count_set(differing) / drawn if drawn else 0)
    return min(shares, default=0)


def guess_strip(image: Image.Image, *, hinted: bool) -> tuple[int, bool] | None:
    """How many frames lie in a row, and whether the row is upright. A hint in the name needs less proof."""
    guesses = []
    for upright, length, breadth in ((False, *image.size), (True, image.height, image.width)):
        for side in {*range(TILE, LARGEST_ITEM + 1, TILE), breadth}:
            count = length // side
            if length % side or not 2 + upright <= count <= limits.FRAMES or breadth > 2 * LARGEST_ITEM:
                continue
            frames = strip_frames(image, count, upright=upright)
            alike, parted = likeness(frames), _are_parted(frames, upright)
            is_long = length > LARGEST_ITEM
            # A long table repeats too, but it runs on from one tile to the next, or nothing moves in it.
            is_plain = 0.6 <= alike < 1 and (
                (parted and (is_long or not upright)) or (is_long and count > 2 and _is_opaque(image))
            )
            if is_plain or (hinted and not upright and count > 2 and (parted or 0.5 <= alike < 1)):
                guesses.append((alike, count, upright))
    return max(guesses)[1:] if guesses else None


def looks_like_sheet(image: Image.Image) -> bool:
    longest = max(image.size)
    if longest > min(limits.SPRITE_SIDE, 4 * LARGEST_ITEM):
        return True
    if longest <= 2 * TILE:
        return False
    background = guess_background(image)
    sprites = find_sprites(without_colour(image, background))
    return len(sprites) >= (2 if longest > LARGEST_ITEM else 3) or min(image.size) > 2 * LARGEST_ITEM


def _are_parted(frames: Sequence[Image.Image], upright: bool) -> bool:
    """Whether the outline narrows at every seam, as it does between two things and not within one."""
    masks = [
        visible_mask(frame.transpose(Image.Transpose.TRANSPOSE) if upright else frame) for frame in frames
    ]
    width, height = masks[0].size

    def drawn_at(mask: Image.Image, x: int) -> int:
        return count_set(mask.crop((x, 0, x + 1, height)))

    return all(
        min(drawn_at(one, width - 1), drawn_at(other, 0)) < 0.9 * drawn_at(one, width // 2)
        for one, other in pairwise(masks)
    )


def _is_opaque(image: Image.Image) -> bool:
    return drawn_pixels(image) == image.width * image.height
