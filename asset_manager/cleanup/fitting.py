"""Making a picture smaller so that it still looks like pixel art."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from asset_manager.cleanup.arrays import LUMA, Floats, Mask, dilated, eroded, to_array, to_image
from asset_manager.cleanup.palette import find_palette, nearest
from asset_manager.pixels.geometry import Rect
from asset_manager.pixels.masks import SOLID_ALPHA, drawn_bounds

_VOTING_COLOURS = 24
_DETAIL = 6
"""Source pixels across one of the result's. More than this adds time and nothing else."""
_OUTLINE_LUMA = 48
_OUTLINE_COLOURS = 3


def fitted_frames(
    frames: Sequence[Image.Image], size: tuple[int, int], *, outline: bool = True
) -> list[Image.Image]:
    """The art within this size, centred and on the bottom edge. Art that fits already keeps its pixels."""
    frames = _cropped_alike(frames)
    scale = min(size[0] / frames[0].width, size[1] / frames[0].height)
    if scale < 1:
        frames = _cropped_alike([scaled_down(frame, scale, outline=outline) for frame in frames])
    left, top = (frames[0].width - size[0] + 1) // 2, frames[0].height - size[1]
    return [frame.crop(Rect.at((left, top), size)) for frame in frames]


def _cropped_alike(frames: Sequence[Image.Image]) -> list[Image.Image]:
    box = drawn_bounds(frames)
    return [frame.crop(box) for frame in frames]


def scaled_down(image: Image.Image, scale: float, *, outline: bool = True) -> Image.Image:
    """With hard edges and no blended colours. The old outline would break up, so a new one is drawn."""
    width, height = (max(1, round(length * scale)) for length in image.size)
    if scale < 1 / _DETAIL:
        image = image.resize((width * _DETAIL, height * _DETAIL), Image.Resampling.NEAREST)
    pixels = to_array(image)
    drawn = pixels[..., 3] >= SOLID_ALPHA
    if not drawn.any():
        return Image.new("RGBA", (width, height))
    coverage = _coverage(drawn, width, height)
    shape = coverage >= min(0.45, coverage.max())
    if not outline or min(width, height) < 6:
        return to_image(_voted(pixels, drawn, width, height), shape)
    thickness = max(1, round(image.width / width / 2))
    rim = drawn & ~eroded(drawn, thickness)
    body = drawn & ~(rim & (pixels[..., :3] @ LUMA < _OUTLINE_LUMA))
    body = body if body.any() else drawn
    inner = np.s_[thickness:-thickness, thickness:-thickness]
    colours = np.pad(_voted(pixels[inner], body[inner], width - 2, height - 2), ((1, 1), (1, 1), (0, 0)))
    filled = np.pad(_coverage(body[inner], width - 2, height - 2) >= 0.5, 1)
    colours[~filled] = _outline_colours(pixels, rim, width, height)[~filled]
    return to_image(colours, dilated(filled) | shape)


def _coverage(mask: Mask | Floats, width: int, height: int) -> Floats:
    return to_array(Image.fromarray(mask.astype(np.float32)).resize((width, height), Image.Resampling.BOX))


def _fine_coverage(mask: Mask, width: int, height: int) -> Floats:
    """Whole pixels cannot be shared fairly among new ones, so they are split up, one axis at a time."""
    split = -(-_DETAIL * width // mask.shape[1])
    narrowed = _coverage(mask.repeat(split, axis=1), width, mask.shape[0])
    return _coverage(narrowed.repeat(split, axis=0), width, height)


def _voted(pixels: Floats, drawn: Mask, width: int, height: int) -> Floats:
    """For each new pixel, a colour that covers much of it and is near to its mean."""
    colours = pixels[drawn, :3] if drawn.any() else pixels[0, :1, :3]
    palette = find_palette(colours, _VOTING_COLOURS)
    numbers = np.full(drawn.shape, -1, np.int8)
    numbers[drawn] = nearest(colours, palette)
    votes = np.empty((height, width, len(palette)), np.float32)
    for number in range(len(palette)):
        votes[..., number] = _fine_coverage(numbers == number, width, height)
    mean = votes @ palette / votes.sum(axis=2, keepdims=True).clip(1e-6)
    for number, colour in enumerate(palette):
        votes[..., number] = np.sqrt(votes[..., number]) / (np.linalg.norm(mean - colour, axis=2) + 12)
    chosen: Floats = palette[votes.argmax(axis=2)]
    return chosen


def _outline_colours(pixels: Floats, rim: Mask, width: int, height: int) -> Floats:
    """For each new pixel, the art's own outline nearby, darkened if it is not dark."""
    coarse = max(1, width // 3), max(1, height // 3)
    sums = [_coverage(band * rim, *coarse) for band in (*pixels.transpose(2, 0, 1)[:3], rim)]
    means = np.dstack(sums[:3]) / sums[3][..., None].clip(1e-6)
    means[sums[3] == 0] = pixels[rim, :3].mean(axis=0)
    means *= (_OUTLINE_LUMA * 0.8 / (means @ LUMA).clip(1)).clip(max=1)[..., None]
    palette = find_palette(means[sums[3] > 0], _OUTLINE_COLOURS)
    chosen = palette[nearest(means.reshape(-1, 3), palette)].reshape(means.shape).astype(np.uint8)
    return to_array(Image.fromarray(chosen).resize((width, height), Image.Resampling.NEAREST))
