"""The sheets of a pack, and the pixels that a box takes from one."""

import hashlib
import math

from PIL.Image import Image

from asset_manager.art.tiles import TILE
from asset_manager.art.tint import Rgb
from asset_manager.blobs import Blob, cached_in_blob
from asset_manager.furniture.ids import folded, id_error, id_from_name, name_from_id, unique_id
from asset_manager.furniture.variants import tiles_for
from asset_manager.packs.pack import Pack
from asset_manager.pixels.background import guess_background, without_colour
from asset_manager.png import blank
from asset_manager.slicing.grid import Grid
from asset_manager.slicing.record import Box, Pixel, read_slicing, record_path, with_slicing
from asset_manager.storage.reading import SLICING

_DESK_TOP, _WALL_MIDDLE = 8, 14
"""In pixels above a sprite's foot: where the stock things stand on a desk, and the middle of its pictures."""


def path_for(name: str) -> str:
    """Where the first sheet of this name lies."""
    return f"{SLICING}/{id_from_name(name).lower() if id_error(name) else name}.png"


def add_sheet(pack: Pack, name: str, sheet: Blob, *, find_background: bool = True) -> tuple[Pack, str]:
    """The pack with the sheet, and the sheet's path. It never takes the place of another."""
    taken = {folded(path.rpartition(".")[0]) for path in pack.files}
    path = unique_id(path_for(name).removesuffix(".png"), lambda stem: folded(stem) in taken) + ".png"
    pack = pack.with_files({path: sheet})
    background = guess_background(sheet.image) if find_background else None
    return with_slicing(pack, path, read_slicing(pack, path).with_background(background)), path


def remove_sheet(pack: Pack, path: str) -> Pack:
    """What was cut from it stays."""
    return pack.with_files({path: None, record_path(path): None})


def sheet_title(path: str) -> str:
    return name_from_id(path.rpartition("/")[2].rpartition(".")[0])


@cached_in_blob
def sheet_art(sheet: Blob, background: Rgb | None) -> Image:
    """The sheet on a clear background. Shared: copy before drawing."""
    return without_colour(sheet.image, background)


def sheet_pixel(box: Box, x: int, y: int) -> Pixel:
    """The pixel of the sheet that lies at this place of the box's sprite."""
    left, top = _art_offset(box)
    columns, rows = (box.grid or Grid()).outside_gaps(box.rect)

    def along(kept: list[int], at: int) -> int:
        nearest = max(0, min(at, len(kept) - 1))
        return kept[nearest] + at - nearest

    return along(columns, x - left), along(rows, y - top)


def _art_offset(box: Box) -> tuple[int, int]:
    """Where the box's corner lies in its sprite."""
    width, height = box.size
    return (-width % TILE // 2, -(height + lift_of(box)) % TILE) if box.pad else (0, 0)


def lift_of(box: Box) -> int:
    """A cut box keeps its own, so that its sprite changes only when the user asks."""
    return box.lift * box.pad if box.was_cut or box.has("lift") else _wanted_lift(box)


def lifted_anew(box: Box) -> Box:
    """After the user has changed where it goes, or whether it is filled out."""
    return box.with_(lift=(box.was_cut and _wanted_lift(box)) or None)


def _wanted_lift(box: Box) -> int:
    """At the foot of its tile, a mug would stand between a desk's legs, and a picture on the floor."""
    if box.pad and box.can_place_on_walls:
        return max(0, _WALL_MIDDLE - math.ceil(box.size[1] / 2))
    return _DESK_TOP if box.pad and box.can_place_on_surfaces else 0


def background_of(box: Box) -> int:
    """A row that the lift adds to a thing on a desk takes up no more of the desk."""
    given = int(box.background_tiles)
    if box.was_cut or box.can_place_on_walls:
        return given
    rows, lifted = (tiles_for(box.size[1] + lift) for lift in (0, lift_of(box)))
    return max(given, min(given + lifted - rows, lifted - 1))


def box_art(art: Image, box: Box) -> Image:
    """The exact pixels. Whatever lies past the sheet is clear."""
    rect = box.rect
    piece = art.crop(rect)
    for x, y in box.erased:
        if rect.contains(x, y):
            piece.putpixel((x - box.x, y - box.y), (0, 0, 0, 0))
    piece = box.grid.without_gaps(piece, rect) if box.grid else piece
    if not box.pad:
        return piece
    padded = blank(*(side + -side % TILE for side in (piece.width, piece.height + lift_of(box))))
    padded.paste(piece, _art_offset(box))
    return padded


def digest_of(*images: Image) -> str:
    pixels = b"".join(b"%d," % image.width + image.tobytes() for image in images)
    return hashlib.blake2b(pixels, digest_size=8).hexdigest()
