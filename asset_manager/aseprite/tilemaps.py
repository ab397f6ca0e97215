"""A tilemap cel as a picture."""

import numpy as np
from PIL import Image

from asset_manager.aseprite.document import Raster, TileFormat, Tileset
from asset_manager.aseprite.fields import unpacked


def draw_tilemap(grid: Raster, tile_format: TileFormat, tileset: Tileset, tiles: Image.Image) -> Image.Image:
    """`tiles` is the tileset's raster in RGBA."""
    width, height = tileset.tile_width, tileset.tile_height
    entries = np.frombuffer(unpacked(grid, tile_format.bits), f"<u{tile_format.bits // 8}").astype(np.uint32)
    lowest_bit = tile_format.id_mask & -tile_format.id_mask or 1
    ids = (entries & tile_format.id_mask) // lowest_bit
    cells = np.asarray(tiles).reshape(tileset.count, height, width, 4).take(ids, axis=0, mode="clip")
    cells[(ids >= tileset.count) | ((ids == 0) & tileset.first_is_empty)] = 0

    # The diagonal flip comes first. Of a tile that is not square, only the square part can take it.
    side, turned = min(width, height), entries & tile_format.diagonal_flip != 0
    squares = cells[turned, :side, :side].swapaxes(1, 2)
    cells[turned] = 0
    cells[turned, :side, :side] = squares
    for mask, axis in ((tile_format.x_flip, 2), (tile_format.y_flip, 1)):
        flipped = entries & mask != 0
        cells[flipped] = np.flip(cells[flipped], axis)

    rows = cells.reshape(grid.height, grid.width, height, width, 4).swapaxes(1, 2)
    return Image.fromarray(rows.reshape(grid.height * height, grid.width * width, 4))
