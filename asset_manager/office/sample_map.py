"""A small map on which to try a floor, wall or carpet sheet, drawn by the rules of a real office."""

from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from PIL.Image import Image

from asset_manager.art import tiles
from asset_manager.art.tiles import TILE
from asset_manager.art.tint import Shade, shade_of
from asset_manager.blobs import Blob
from asset_manager.layout.model import WALL, Carpet, Tile, empty_layout
from asset_manager.office.drawing import Drawable
from asset_manager.office.edits.ground import paint_carpet, paint_ground
from asset_manager.office.edits.tints import tint_of
from asset_manager.office.render import Box, draw_list, paint
from asset_manager.office.templates import default_style
from asset_manager.packs.library import NUMBERED, Library
from asset_manager.packs.pack import Pack

COLS, ROWS = 9, 10
SHEET_SIZES = {"floors": tiles.FLOOR_SIZE, "walls": tiles.WALL_SIZE, "carpets": tiles.CARPET_SIZE}
PIECE_SIZES = {"floors": (TILE, TILE), "walls": (TILE, 2 * TILE), "carpets": (TILE, TILE)}

_BACKDROP = Shade(200, 12, -45, 0)
_GRID = [(col, row) for row in range(ROWS) for col in range(COLS)]
_PLANS = {
    "floors": "######### " * ROWS,
    "walls": """
        .#####.#.
        .#.#.#.#.
        .#.#.#.#.
        .#####.#.
        .#.#.#.#.
        .#.#.#.#.
        .#####.#.
        .........
        .........
        .#####.#.
    """,
    "carpets": """
        .........
        .#######.
        .#######.
        .###.###.
        .#######.
        .#######.
        .........
        ..#...#..
        ...#.#...
        .........
    """,
}


class SampleMap(NamedTuple):
    """The picture of a small test map, and the sheet piece used at each place."""

    picture: Image
    pieces: list[tuple[int, Drawable]]
    """Each use of a piece, with its number on the sheet, in painting order."""


def map_box(kind: str) -> Box:
    """What is drawn. Walls reach into the row above the grid."""
    return 0, TILE - PIECE_SIZES[kind][1], COLS * TILE, ROWS * TILE


def every_piece(kind: str) -> frozenset[Tile]:
    """Tiles that between them use every piece that can be drawn."""
    plan = _PLANS[kind].split()
    return frozenset((col, row) for col, row in _GRID if plan[row][col] == "#")


def default_shade(kind: str, library: Library) -> Shade:
    """A tint to start from."""
    style = default_style(library)
    tint = {"floors": style.floor_tint, "walls": style.wall_tint or style.floor_tint}.get(kind)
    return shade_of(tint) or tiles.CARPET_SHADE._replace(h=210)


def draw_sample_map(
    kind: str, sheet: Image, painted: Collection[Tile], shade: Shade | None, library: Library
) -> SampleMap:
    """Walls and carpets stand on the library's floor. The sheet is copied, so it may be a running draft."""
    blob, tint = Blob.of_image(sheet.crop((0, 0, *SHEET_SIZES[kind]))), tint_of(shade) if shade else None
    files = {"floors/floor_0.png": library.floors[0].blob} if library.floors else {}
    files[f"{kind}/{NUMBERED[kind]}_0.png"] = blob
    layout = empty_layout(COLS, ROWS)
    floored = paint_ground(layout, _GRID, 1, tint_of(_BACKDROP))
    if kind == "floors":
        layout, art = paint_ground(layout, painted, 1, tint), [tiles.floor_tile(blob, shade)]
    elif kind == "walls":
        layout = paint_ground(floored, painted, WALL, tint)
        art = [tiles.wall_piece(blob, number, shade) for number in range(16)]
    else:
        layout = paint_carpet(floored, painted, Carpet.of(variant=0, color=tint))
        shades = [each._replace(colorize=True) for each in (shade or tiles.CARPET_SHADE, tiles.CARPET_ACCENT)]
        art = [tiles.carpet_piece(blob, number, *shades) for number in range(16)]
    drawn = draw_list(layout, Library(Pack(Path(), files=files)))
    numbers = {id(piece): number for number, piece in enumerate(art)}
    return SampleMap(
        paint(drawn, map_box(kind)), [(numbers[id(d.image)], d) for d in drawn if id(d.image) in numbers]
    )
