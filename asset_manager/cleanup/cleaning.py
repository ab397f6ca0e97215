"""From a rough picture to the sprite that it shows."""

from typing import NamedTuple

import numpy as np
from PIL import Image

from asset_manager.cleanup.arrays import Floats, Mask, difference, eroded, outside, to_array, to_image
from asset_manager.cleanup.background import Background, find_background, key_fringe, without_marks
from asset_manager.cleanup.even_grid import find_even_grid
from asset_manager.cleanup.grid import PixelGrid, cell_medians, find_grid
from asset_manager.cleanup.palette import with_fewer_colours
from asset_manager.errors import AssetError
from asset_manager.pixels.background import guess_background, unlike, without_colour
from asset_manager.pixels.masks import SOLID_ALPHA

MOST_COLOURS = 48
TINY_CELL = 3.2
"""In pixels. Blur and noise reach the middle of a smaller cell."""
_SMALLEST_ROUGH = 48
_SMALLEST_ENLARGED = 32
"""Any less would leave under a tile."""
_UNEVEN_CELL = 7
"""A grid of cells that seem smaller may be an even one, of which only some lines were followed."""
_SURE_CELL, _ALL_EDGES = 5.5, 0.99
"""Unless it leaves no edge over. A finer grid would then only split its cells."""
_FAINT = 5
_BRIGHT = 240
_RINGING = 48
"""Of 255 levels: how far JPEG moves the background beside a sharp edge."""
_LARGEST = 2048
"""A larger picture is reduced first. Its cells are large enough to bear that."""


class Cleaned(NamedTuple):
    """A picture on a clear background, cropped to its art."""

    image: Image.Image
    cell: float | None
    """How many of the picture's pixels made one of the image's; None if it had no grid and keeps its size."""


def is_pixel_art(picture: Image.Image) -> bool:
    """Whether it is at its true pixels already: it has details of one pixel, and neither blur nor noise."""
    if min(picture.size) <= _SMALLEST_ROUGH:
        return not is_slightly_enlarged(picture)
    return _has_crisp_detail(picture) and _has_thin_lines(picture)


def is_slightly_enlarged(picture: Image.Image) -> bool:
    """Whether a picture that is small enough to be a sprite has a grid of larger cells all the same."""
    if max(picture.size) <= _SMALLEST_ENLARGED or _has_crisp_detail(picture):
        return False
    return find_even_grid(to_array(picture), picture.size) is not None


def is_smooth(picture: Image.Image) -> bool:
    """Whether it is blurred or noisy, which brings faint steps and many colours, each of them rare."""
    rows = _some_rows(picture)
    steps, counts = _steps(rows), _colour_counts(rows)
    faint, rare = ((steps > 0) & (steps <= _FAINT)).sum(), sum(count <= 2 for count in counts)
    alpha = to_array(rows.getchannel(3))
    # A shadow is half-clear too, but it leaves most of the outline hard.
    edges, hard = np.diff(alpha > 0).sum(), (np.abs(np.diff(alpha)) == 255).sum()
    has_soft_edges = bool(len(np.unique(alpha)) > 6 and hard < edges / 3)
    return has_soft_edges or bool(len(counts) > 64 and max(faint / 0.15, 40 * rare) > (steps > 0).sum())


def clean(picture: Image.Image) -> Cleaned:
    """One pixel for each cell of the picture's true grid, with the background cleared and the noise gone."""
    if is_pixel_art(picture):
        art = without_colour(picture, guess_background(picture))
        return Cleaned(art.crop(art.getbbox()), 1) if art.getbbox() else Cleaned(picture, 1)
    factor = -(-max(picture.size) // _LARGEST)
    pixels = to_array(picture.reduce(factor))
    background = find_background(pixels)
    drawn = (
        without_marks(background.distance > background.tolerance)
        if background
        else pixels[..., 3] >= SOLID_ALPHA
    )
    if not drawn.any():
        raise AssetError("The picture is all one colour, so there is nothing to keep.")
    box = _around(drawn)
    pixels, drawn = pixels[box], drawn[box]
    if background:
        distance = background.distance[box] * drawn
        # Squares would pass for cells. Flattened within the art too, they would be stamped on its greys.
        ground = ~drawn if background.squares is None else outside(~drawn)
        flat = np.where(ground[..., None], np.append(background.colour, np.float32(255)), pixels)
    else:
        drawn &= ~key_fringe(pixels, drawn)
        pixels[~drawn, 3] = 0
    squares = background.squares[box] if background and background.squares is not None else None
    grid = _best_grid(flat if background else pixels, squares, picture.size)
    if grid:
        cells = cell_medians(pixels, grid)
        kept = _drawn_cells(background, distance, grid) if background else cells[..., 3] >= SOLID_ALPHA
        if kept.any():
            image = with_fewer_colours(_cropped(cells, kept), MOST_COLOURS)
            return Cleaned(image, factor * grid.cell)
    if background:
        drawn = _without_fringe(background.drawn(distance))
    return Cleaned(_cropped(pixels, drawn), None)


def without_background(sprite: Image.Image) -> Image.Image | None:
    """At the same size, with the flat colour around its art cleared. None if it has no such background."""
    if not ((colour := guess_background(sprite)) and (box := unlike(sprite, colour).getbbox())):
        return None
    art = unlike(sprite.crop(box), colour)
    is_rectangle = all(art.getpixel((x, y)) for x in (0, art.width - 1) for y in (0, art.height - 1))
    # Around a rectangle it is the frame of a painting or the border of a rug, unless it is white or a key.
    if is_rectangle and max(colour) < _BRIGHT:
        return None
    if is_smooth(sprite) and (background := find_background(pixels := to_array(sprite))):
        return to_image(pixels, background.drawn(background.distance * (background.distance > _RINGING)))
    return without_colour(sprite, colour)


def _best_grid(pixels: Floats, squares: Floats | None, canvas: tuple[int, int]) -> PixelGrid | None:
    grid = find_grid(pixels, squares)
    if grid and grid.cell > (_SURE_CELL if grid.share > _ALL_EDGES else _UNEVEN_CELL):
        return grid
    return find_even_grid(pixels, canvas, squares) or grid


def _drawn_cells(background: Background, distance: Floats, grid: PixelGrid) -> Mask:
    cells = cell_medians(distance, grid)
    return background.drawn(cells * (cells > _RINGING) if grid.cell < TINY_CELL else cells)


def _has_crisp_detail(picture: Image.Image) -> bool:
    rows = _some_rows(picture)
    changes, counts = _steps(rows) > 0, _colour_counts(rows)
    single = (changes[:, 1:] & changes[:, :-1]).sum()
    is_detailed = single > changes.sum() / 20 and changes.sum() > sum(counts[:-1]) / 24
    return bool(is_detailed) and not is_smooth(picture)


def _has_thin_lines(picture: Image.Image) -> bool:
    """Slight blur changes every pixel of an edge too, but all the same way. A thin line turns back."""
    rows = _some_rows(picture)
    changes, steps = _steps(rows) > 0, np.diff(to_array(rows)[..., :3], axis=1)
    single = changes[:, 1:] & changes[:, :-1]
    turns = single & ((steps[:, 1:] * steps[:, :-1]).sum(axis=2) < 0)
    return bool(turns.sum() > single.sum() / 20)


def _some_rows(picture: Image.Image) -> Image.Image:
    """They tell as much as all of them."""
    return picture.resize((picture.width, min(picture.height, 256)), Image.Resampling.NEAREST).convert("RGBa")


def _steps(rows: Image.Image) -> Floats:
    """From each pixel to the next. The outer edge is left out, since a fringe would pass for detail."""
    pixels = to_array(rows)
    left, right = pixels[:, :-1], pixels[:, 1:]
    return difference(left, right) * (left[..., 3] > 0) * (right[..., 3] > 0)


def _colour_counts(rows: Image.Image) -> list[int]:
    return sorted(count for count, _ in rows.getcolors(rows.width * rows.height) or ())


def _around(drawn: Mask) -> tuple[slice, ...]:
    """The art with a little of its background, so that its outer edges show."""
    used = (np.flatnonzero(drawn.any(axis=axis)) for axis in (1, 0))
    return tuple(slice(max(0, each[0] - 4), each[-1] + 5) for each in used)


def _without_fringe(drawn: Mask) -> Mask:
    """The outermost pixels of a large, smooth picture are mixed with its background."""
    inner = eroded(drawn, min(2, max(drawn.shape) // 130))
    return inner if inner.any() else drawn


def _cropped(colours: Floats, drawn: Mask) -> Image.Image:
    image = to_image(colours, drawn)
    return image.crop(image.getbbox())
