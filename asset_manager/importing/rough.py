"""Pictures that must be cleaned up, or made smaller, before they can be furniture."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from statistics import median

from PIL.Image import Image

from asset_manager.art.tiles import TILE
from asset_manager.blobs import Blob
from asset_manager.cleanup.cleaning import (
    MOST_COLOURS,
    TINY_CELL,
    clean,
    is_pixel_art,
    is_slightly_enlarged,
    is_smooth,
)
from asset_manager.cleanup.fitting import fitted_frames
from asset_manager.cleanup.objects import find_objects
from asset_manager.cleanup.palette import with_fewer_colours, with_palette
from asset_manager.errors import AssetError
from asset_manager.furniture.variants import tiles_for
from asset_manager.importing.shapes import LARGEST_ITEM, strip_frames
from asset_manager.packs.library import Library
from asset_manager.packs.reference import desk_picture, person_picture
from asset_manager.pixels.background import guess_background, without_colour
from asset_manager.pixels.colours import Colour
from asset_manager.png import blank
from asset_manager.readers.reader import grid_of

Tiles = tuple[int, int]
_USUAL_SIZES = ((1, 2), (2, 2), (3, 2), (3, 1), (1, 3))
_MOST_KEPT_TILES = 6
"""True pixels that take more tiles than a desk would dwarf the people."""
_FITTED_COLOURS = 24


@dataclass(frozen=True, eq=False)
class Cleanup:
    """A cleaned picture, and the choices that make a sprite of it."""

    originals: tuple[Blob, ...]
    cleaned: tuple[Image, ...]
    cell: float | None
    """The size of the grid's cells in the original; None if it has no grid."""
    tiles: Tiles
    colours: int = MOST_COLOURS
    outline: bool = True
    palette: tuple[Colour, ...] = ()
    """The colours to keep to, if any."""
    is_sheet: bool = False
    """It shows several things."""

    @property
    def true_tiles(self) -> Tiles:
        """The size at which no pixel is lost."""
        return tiles_for(self.cleaned[0].width), tiles_for(self.cleaned[0].height)

    @property
    def shrinks(self) -> bool:
        return any(wanted < true for wanted, true in zip(self.tiles, self.true_tiles, strict=True))

    @cached_property
    def frames(self) -> tuple[Blob, ...]:
        size = self.tiles[0] * TILE, self.tiles[1] * TILE
        # Side by side, the frames get one palette.
        strip = grid_of([fitted_frames(self.cleaned, size, outline=self.outline)])
        if self.shrinks or self.cell != 1 or self.colours < MOST_COLOURS:
            strip = with_fewer_colours(strip, self.colours)
        strip = with_palette(strip, self.palette) if self.palette else strip
        return tuple(map(Blob.of_image, strip_frames(strip, len(self.cleaned), upright=False)))

    @property
    def finding(self) -> str:
        """What was found in the picture, as a sentence."""
        size = "{}×{}".format(*self.cleaned[0].size)
        if self.cell is None:
            return "It has no pixel grid."
        if self.cell == 1:
            return f"It is {size} pixels."
        doubt = " Pixels this small are hard to count, so check the result." if self.cell < TINY_CELL else ""
        return f"It is {size} true pixels, enlarged about {self.cell:.1f} times.{doubt}"

    @property
    def note(self) -> str:
        done = "scaled down" if self.shrinks else "cleaned up"
        return "{} It is {} to {}×{} tiles.".format(self.finding, done, *self.tiles)


def cleanup_of(frames: Sequence[Blob], tiles: Tiles | None = None) -> Cleanup:
    """Without `tiles`, a size that suits an office is chosen."""
    if len(frames) == 1:
        image, cell = clean(frames[0].image)
        images = [image]
    else:
        # Each frame would get a grid of its own, and the animation would shake.
        colour = guess_background(frames[0].image)
        images = [without_colour(frame.image, colour) for frame in frames]
        cell = 1 if is_pixel_art(images[0]) else None
    things = [max(part.size) for part in find_objects(images[0])] if len(frames) == 1 else []
    # A mug beside its computer is one thing.
    is_sheet = (
        not tiles
        and sum(side > max(things) / 3 for side in things) > 1
        and max(things) < 0.7 * max(images[0].size)
    )
    scale = 2 * TILE / median(things) if is_sheet and median(things) > 3 * TILE else 1
    own = tiles_for(math.ceil(images[0].width * scale)), tiles_for(math.ceil(images[0].height * scale))
    is_kept = is_sheet or (cell is not None and math.prod(own) <= _MOST_KEPT_TILES)
    tiles = tiles or (own if is_kept else _usual_size(images[0]))
    cleanup = Cleanup(tuple(frames), tuple(images), cell, tiles, is_sheet=is_sheet)
    return replace(cleanup, colours=_FITTED_COLOURS) if cleanup.shrinks and not is_sheet else cleanup


def guess_cleanup(frames: Sequence[Blob]) -> Cleanup | None:
    """None for art that can go in as it is, or that is a sheet at its true size."""
    picture = frames[0].image
    if not picture.getbbox():
        return None
    if max(picture.size) <= LARGEST_ITEM and not (len(frames) == 1 and is_slightly_enlarged(picture)):
        return None
    is_true = is_pixel_art(picture)
    if is_true and min(picture.size) <= 2 * LARGEST_ITEM:
        return None
    try:
        cleanup = cleanup_of(frames)
    except AssetError:
        return None
    if is_true:
        # Crisp art that fills its picture is a tileset, or a whole room.
        is_lone = len(find_objects(cleanup.cleaned[0])) == 1 and cleanup.cleaned[0].size != picture.size
        return cleanup if is_lone and max(cleanup.true_tiles) > 8 else None
    # Flat boxes fit many a grid, so without blur or noise it takes real detail to prove one.
    if not is_smooth(picture) and len(cleanup.cleaned[0].getcolors() or ()) < 5:
        return None
    return None if cleanup.is_sheet and cleanup.cell is None and not cleanup.shrinks else cleanup


def rough_notes(picture: Image) -> tuple[str, ...]:
    """For a picture of a sprite's size that is not cleaned up."""
    is_rough = TILE < max(picture.size) <= LARGEST_ITEM and is_smooth(picture)
    return ("It is blurred or noisy but shows no grid of larger pixels, so it keeps its size.",) * is_rough


def beside_desk_and_person(library: Library, sprite: Image) -> Image:
    """The three on one line, to judge the size and the colours."""
    things = [thing for thing in (desk_picture(library), sprite, person_picture(library)) if thing]
    gap = TILE // 2
    scene = blank(sum(thing.width + gap for thing in things) + gap, max(t.height for t in things) + 2 * gap)
    scene.paste((186, 170, 148, 255), (0, 0, *scene.size))
    left = gap
    for thing in things:
        scene.alpha_composite(thing, (left, scene.height - gap - thing.height))
        left += thing.width + gap
    return scene


def _usual_size(image: Image) -> Tiles:
    shape = image.width / image.height
    return min(_USUAL_SIZES, key=lambda size: abs(math.log(size[0] / size[1] / shape)))
