"""A recipe's parts, coloured, laid over one another and outlined, as a character sheet."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from PIL.Image import Image

from asset_manager.art.characters import FRAME_HEIGHT, FRAME_WIDTH, SHEET_SIZE
from asset_manager.art.tint import Rgb, recoloured
from asset_manager.builder.parts import BODY, NONE, part_image
from asset_manager.builder.recipe import Recipe
from asset_manager.pixels.masks import mask_of, opaque_mask
from asset_manager.pixels.ramps import Ramp, make_ramp
from asset_manager.png import blank

OWN_KEYS = Ramp((32, 32, 32), (80, 80, 80), (128, 128, 128), (176, 176, 176), (224, 224, 224))
"""The colours in a part's PNG that stand for the shades of its chosen colour."""
SKIN_KEYS = Ramp((64, 32, 16), (128, 80, 48), (192, 128, 80), (224, 160, 112), (240, 192, 144))
ERASER = (255, 0, 255, 255)
"""Clears what lies under it, which is how hair tucks under a hat."""

_CLOTHES = ("legs", "top", "shoes")
_HEAD = (BODY, "eyes", "beard", "hair", "glasses", "headwear")
_WORN_OVER = {"hair": "headwear", "eyes": "glasses"}
_HEAD_DROP = ((-1, 0, -1, 3, 3, 3, 4), (-1, 0, -1, 0, 0, 0, 1), (1, 0, 1, 1, 1, 1, 2))
"""How far below its standing place the head is in each frame. The seated heights are Pixel Agents' own."""
_BROAD_COLUMNS = ((5, 10), (5, 10), (6,))
"""The columns that a broad body has twice, for each row of the sheet."""


class _Layer(NamedTuple):
    """Coloured art, and the outline colour that belongs to each of its pixels."""

    fill: Image
    outline: Image
    erases: Image


def draw_sheet(recipe: Recipe, size: tuple[int, int] = SHEET_SIZE) -> Image:
    """A smaller `size` draws only the sheet's top-left frames, which is quicker."""
    skin = recipe.colour(BODY)
    fill, outline = _stacked([*_layers(recipe, _CLOTHES, size), _layer("book", skin, skin, size)])
    if recipe.part(BODY).broad:
        fill, outline = _broadened(fill), _broadened(outline)
    rows, columns = size[1] // FRAME_HEIGHT, size[0] // FRAME_WIDTH
    heads = _outlined(*_stacked(_layers(recipe, _HEAD, (rows * FRAME_WIDTH, FRAME_HEIGHT))))
    sheet = _outlined(fill, outline)
    for row, drops in enumerate(_HEAD_DROP[:rows]):
        for column, drop in enumerate(drops[:columns]):
            head = heads.crop((row * FRAME_WIDTH, -drop, (row + 1) * FRAME_WIDTH, FRAME_HEIGHT - drop))
            sheet.alpha_composite(head, (column * FRAME_WIDTH, row * FRAME_HEIGHT))
    return sheet


def picture_box(slot: str) -> tuple[int, int, int, int]:
    """The piece of a sheet that shows a slot: the standing figure's head, its clothes, or all of it."""
    top, bottom = (0, FRAME_HEIGHT) if slot == BODY else (0, 23) if slot in _HEAD else (17, FRAME_HEIGHT)
    return FRAME_WIDTH, top, 2 * FRAME_WIDTH, bottom


def draw_picture(recipe: Recipe, slot: str) -> Image:
    """A slot's part as it is worn, without what is worn over it."""
    if cover := _WORN_OVER.get(slot):
        recipe = recipe.with_part(cover, NONE)
    return draw_sheet(recipe, (2 * FRAME_WIDTH, FRAME_HEIGHT)).crop(picture_box(slot))


def _layers(recipe: Recipe, slots: Iterable[str], size: tuple[int, int]) -> list[_Layer]:
    return [
        _layer(recipe.part(slot).file, recipe.colour(slot), recipe.colour(BODY), size)
        for slot in slots
        if recipe.shows(slot)
    ]


@lru_cache(maxsize=128)
def _layer(file: str, colour: Rgb, skin: Rgb, size: tuple[int, int]) -> _Layer:
    art = part_image(file).crop((0, 0, *size))
    shades: dict[Rgb, Rgb] = {}
    outlines: dict[Rgb, Rgb] = {}
    for keys, ramp in ((OWN_KEYS, make_ramp(colour)), (SKIN_KEYS, make_ramp(skin))):
        shades |= dict(zip(keys, ramp, strict=True))
        outlines |= dict.fromkeys(keys, ramp.outline)
    fill = recoloured(art, lambda rgb: None if rgb == ERASER[:3] else shades.get(rgb, rgb))
    outline = recoloured(art, lambda rgb: outlines.get(rgb) or make_ramp(rgb).outline)
    # What is half clear, such as a lens or stubble, only tints what lies under it.
    outline.putalpha(opaque_mask(fill))
    return _Layer(fill, outline, mask_of(art, ERASER))


def _stacked(layers: list[_Layer]) -> tuple[Image, Image]:
    fill, outline = blank(*layers[0].fill.size), blank(*layers[0].fill.size)
    for layer in layers:
        for stack, art in ((fill, layer.fill), (outline, layer.outline)):
            stack.paste(0, mask=layer.erases)
            stack.alpha_composite(art)
    fill.putalpha(outline.getchannel("A"))
    return fill, outline


def _outlined(fill: Image, outline: Image) -> Image:
    """Outlining last gives every combination a closed line, however its parts overlap."""
    result = blank(*fill.size)
    for offset in ((0, -1), (-1, 0), (1, 0), (0, 1)):
        result.paste(outline, offset, outline)
    result.alpha_composite(fill)
    return result


def _broadened(sheet: Image) -> Image:
    result = blank(*sheet.size)
    for row, twice in enumerate(_BROAD_COLUMNS):
        columns = sorted([*range(FRAME_WIDTH), *twice])[1 : FRAME_WIDTH + 1]
        top = row * FRAME_HEIGHT
        for x in range(result.width):
            source = x - x % FRAME_WIDTH + columns[x % FRAME_WIDTH]
            result.paste(sheet.crop((source, top, source + 1, top + FRAME_HEIGHT)), (x, top))
    return result
