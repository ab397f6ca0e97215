"""Pixel art that was enlarged by a whole factor: finding the factor, and taking it out."""

import math
from collections.abc import Sequence

from PIL import Image, ImageChops

from asset_manager.art.tiles import TILE
from asset_manager.blobs import Blob

_SMALLEST_SIDE = 8


def enlarged_by(frames: Sequence[Image.Image]) -> int:
    """The whole factor that can be taken out without loss, leaving at least a tile of real detail."""
    common = math.gcd(*map(_square_side, frames))
    factor = next((f for f in range(common, 1, -1) if common % f == 0 and max(frames[0].size) >= f * TILE), 1)
    if factor == 1:
        return 1
    # Flat colours and plain stripes fit every factor, and so prove none.
    small = reduced(frames[0], factor)
    views = (small, small.transpose(Image.Transpose.TRANSPOSE))
    return factor if min(map(_distinct_rows, views)) >= 3 else 1


def reduced(image: Image.Image, factor: int) -> Image.Image:
    return image.resize((image.width // factor, image.height // factor), Image.Resampling.NEAREST)


def shrunk(art: Blob, factor: int) -> Blob:
    return Blob.of_image(reduced(art.image, factor)) if factor > 1 else art


def _square_side(image: Image.Image) -> int:
    """The side of the squares that the picture is made of."""
    edges = list(image.size)
    for axis, step in enumerate(((1, 0), (0, 1))):
        changes = ImageChops.difference(image, ImageChops.offset(image, *step)).getprojection()[axis]
        edges += (at for at, changed in enumerate(changes) if changed)
    common, most = math.gcd(*edges), min(image.size) // _SMALLEST_SIDE
    return next((factor for factor in range(min(common, most), 1, -1) if common % factor == 0), 1)


def _distinct_rows(image: Image.Image) -> int:
    data, stride = image.tobytes(), 4 * image.width
    return len({data[at : at + stride] for at in range(0, len(data), stride)})
