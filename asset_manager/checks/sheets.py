"""Characters, pets, and the base's floors, walls and carpets."""

import re
from collections.abc import Iterator

from PIL.Image import Image

from asset_manager.art import characters, pets, tiles
from asset_manager.blobs import Blob
from asset_manager.checks.fixes import move_file, scale_back, wrong_encoding
from asset_manager.checks.problem import Findings, Fix, Problem, join_names, sentence
from asset_manager.checks.sprites import drawn_extent
from asset_manager.errors import AssetError
from asset_manager.furniture.item import MANIFEST
from asset_manager.jsontext import is_plain_utf8, parse_json
from asset_manager.packs.library import (
    NUMBERED,
    PET_SHEET,
    numbered_files,
    pet_folders,
    read_pet,
    unread_base_characters,
)
from asset_manager.packs.pack import Pack
from asset_manager.png import as_shown

_SIZES = {
    "characters": characters.SHEET_SIZE,
    "floors": tiles.FLOOR_SIZE,
    "walls": tiles.WALL_SIZE,
    "carpets": tiles.CARPET_SIZE,
}
_PICTURE = re.compile(r"[^./][^/]*\.(png|gif|jpe?g|bmp|webp)", re.IGNORECASE)
_FRAME = characters.FRAME_WIDTH, characters.FRAME_HEIGHT
_ROWS = ("down", "up", "right")


def is_picture(name: str) -> bool:
    """False for a hidden file, and for a path of several parts."""
    return bool(_PICTURE.fullmatch(name))


def check_sheets(pack: Pack, folder: str) -> Findings:
    """`folder` is one of those with numbered files."""
    loaded = [path for _, path in numbered_files(pack, folder)]
    for path in loaded:
        yield from _sheet(path, pack.files[path], folder)
        yield None
    for path in loaded[1:] if folder == "walls" else ():
        cause = f"{_name(path)} is never drawn: Pixel Agents uses only the first wall sheet."
        yield Problem("never-drawn", cause, f"Swap it with {_name(loaded[0])}, or delete it.", path)
    for path in sorted(pack.files.keys() - set(loaded)):
        inner = path.removeprefix(f"{folder}/")
        is_nested = re.fullmatch(rf"[^.].*/{NUMBERED[folder]}_[0-9]+\.png", inner, re.IGNORECASE)
        if inner != path and (is_picture(inner) or is_nested):
            yield _misnamed(path, pack.files[path], folder)


def check_base_characters(base: Pack) -> Iterator[Problem]:
    for path in unread_base_characters(base):
        cause = f"{_name(path)} is skipped: of the base art, Pixel Agents reads only char_0 to char_5."
        yield Problem("sheet-name", cause, "Move it into a pack, which may have any number.", path)


def check_pets(pack: Pack) -> Findings:
    for folder in pet_folders(pack):
        inside = [path for path in pack.files if path.startswith(f"pets/{folder}/")]
        if any(path.lower().endswith((MANIFEST, ".png")) for path in inside):
            yield from _pet(pack, folder)
        yield None
    for path in pack.files:
        name = path.removeprefix("pets/")
        if name != path and (is_picture(name) or name == MANIFEST):
            cause = f"{name} lies directly in pets, where Pixel Agents does not look."
            remedy = f"Give the pet a folder of its own, with {MANIFEST} and {PET_SHEET}."
            yield Problem("pet-invalid", cause, remedy, path)


def _name(path: str) -> str:
    return path.rpartition("/")[2]


def _sheet(path: str, blob: Blob, folder: str) -> Iterator[Problem]:
    name, (width, height) = _name(path), _SIZES[folder]
    if error := blob.image_error:
        yield Problem("png-unreadable", f"{name}: {error}.", "Export the picture again as a PNG.", path)
        return
    image = blob.image
    if folder == "characters" and image.size == characters.WIDE_SHEET_SIZE:
        width = image.width
    sizes = f"{name} is {image.width}x{image.height}, not {width}x{height}"
    extent = drawn_extent(image) or (0, 0)
    is_cut = extent[0] > width or extent[1] > height
    if image.width < width or image.height < height:
        remedy = f"Make it {width}x{height}."
        yield Problem("sheet-size", f"{sizes}: it is drawn as garbage or not at all.", remedy, path)
    elif is_cut and image.width * height == image.height * width:
        cause, remedy = f"{sizes}: only an enlarged corner is shown.", f"Scale it to {width}x{height}."
        yield Problem("sheet-size", cause, remedy, path, fix=scale_back(path, image, (width, height)))
    elif is_cut:
        cause = f"{sizes}: only its top-left part is read."
        yield Problem("art-cropped", cause, f"Keep the art within {width}x{height}.", path)
    elif folder == "characters":
        yield from _empty_frames(path, image, [[_FRAME[0]] * 7] * 3)
    elif folder == "carpets":
        yield from _carpet_colours(path, image)


def _empty_frames(path: str, image: Image, widths: list[list[int]]) -> Iterator[Problem]:
    shown, height = as_shown(image), _FRAME[1]
    empty = [
        f"{_ROWS[row]} {column + 1}"
        for row, frames in enumerate(widths)
        for column, width in enumerate(frames)
        if not shown.crop((column * width, row * height, (column + 1) * width, (row + 1) * height)).getbbox()
    ]
    if empty:
        cause = f"{_name(path)} has empty frames, on which the figure vanishes: {join_names(empty, most=4)}."
        yield Problem("art-empty", cause, "Draw them, or copy a neighbouring frame.", path)


def _carpet_colours(path: str, image: Image) -> Iterator[Problem]:
    counts = as_shown(image).getcolors(image.width * image.height) or []
    colours = {colour[:3] for _, colour in counts if isinstance(colour, tuple) and colour[3]}
    if len(colours) > 2:
        cause = f"{_name(path)} has {len(colours)} colours; all but the darkest and brightest are dropped."
        yield Problem("carpet-colours", cause, "Draw it in two colours.", path)


def _misnamed(path: str, blob: Blob, folder: str) -> Problem:
    stem = f"{folder}/{NUMBERED[folder]}_"

    def rename(pack: Pack) -> Pack:
        # Last in order, so that no other sheet's number changes.
        free = max((number + 1 for number, _ in numbered_files(pack, folder)), default=0)
        return move_file(pack, {path: f"{stem}{free}.png"})

    is_sheet = not blob.image_error and blob.image.size == _SIZES[folder]
    cause = f"{_name(path)} is skipped: Pixel Agents loads only {stem}<number>.png."
    remedy = f"Rename it so, or move it out of {folder}."
    return Problem("sheet-name", cause, remedy, path, fix=Fix("Rename it", rename) if is_sheet else None)


def _pet(pack: Pack, folder: str) -> Iterator[Problem]:
    manifest, sheet = f"pets/{folder}/{MANIFEST}", f"pets/{folder}/{PET_SHEET}"
    try:
        pet = read_pet(pack, folder)
    except AssetError as error:
        cause = sentence(f"the pet {folder} is skipped: {error}")
        if str(error).startswith(MANIFEST):
            remedy = f'It needs a {MANIFEST} such as {{"id": "cat", "name": "Cat"}}.'
            is_misencoded = manifest in pack.files and _is_misencoded(pack.files[manifest])
            yield (
                wrong_encoding(manifest) if is_misencoded else Problem("pet-invalid", cause, remedy, manifest)
            )
        else:
            yield _bad_pet_sheet(pack, sheet, cause)
    else:
        if why := pets.blank_cause(pet.blob):
            yield _bad_pet_sheet(pack, sheet, f"The pet {folder} keeps its number but is invisible: {why}.")
        else:
            yield from _empty_frames(sheet, pet.blob.image, [[16] * 6, [16] * 6, [32] * 3])


def _bad_pet_sheet(pack: Pack, path: str, cause: str) -> Problem:
    blob, fix = pack.files.get(path), None
    if blob and not blob.image_error and blob.image.size != pets.SHEET_SIZE:
        fix = scale_back(path, blob.image, pets.SHEET_SIZE)
    remedy = f"It needs a {PET_SHEET} of exactly 96x96 and at most 512 KiB."
    return Problem("pet-invalid", cause, remedy, path, fix=fix)


def _is_misencoded(blob: Blob) -> bool:
    try:
        parse_json(blob.data)
    except AssetError:
        return False
    return not is_plain_utf8(blob.data)
