"""A sheet with the JSON that Aseprite or TexturePacker writes beside it."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any

from PIL import Image
from pydantic import Field

from asset_manager import limits
from asset_manager.aseprite.document import Direction, Slice, SliceKey, Tag
from asset_manager.blobs import Blob, read_bytes
from asset_manager.errors import AssetError, errors_named
from asset_manager.furniture.ids import folded
from asset_manager.jsontext import parse_json
from asset_manager.models import Flag, JsonModel, Number, Text, Whole
from asset_manager.png import blank
from asset_manager.readers.image import read_image
from asset_manager.readers.reader import Artwork, Probe, file_beside, natural_order

_Length = Annotated[Whole, Field(ge=0)]
_FILE_ENDING = re.compile(r"\.(?:png|gif|jpe?g|bmp|webp|psd|ase|aseprite)$", re.IGNORECASE)


class _Size(JsonModel):
    """A width and a height."""

    w: _Length
    h: _Length


class _Bounds(_Size):
    """A rectangle."""

    x: _Length
    y: _Length


class _Frame(JsonModel):
    """Where a picture lies on the sheet, and where it lay before it was trimmed."""

    filename: Text = ""
    frame: _Bounds
    rotated: Flag = False
    sprite_source_size: _Bounds | None = None
    source_size: _Size | None = None
    duration: Number | None = None

    @property
    def size(self) -> tuple[int, int]:
        whole = self.source_size or self.frame
        return max(1, whole.w), max(1, whole.h)


class _Tag(JsonModel):
    """A named run of frames."""

    name: Text
    first: _Length = Field(alias="from")
    last: _Length = Field(alias="to")
    direction: Text = "forward"


class _SliceBounds(_Size):
    """A rectangle that may begin outside the canvas."""

    x: Whole
    y: Whole


class _SliceKey(JsonModel):
    """Where a slice lies from a frame on."""

    frame: Whole
    bounds: _SliceBounds


class _Slice(JsonModel):
    """A named rectangle of the canvas."""

    name: Text
    keys: tuple[_SliceKey, ...] = ()


class _Meta(JsonModel):
    """What is known of the sheet as a whole."""

    image: Text = ""
    frame_tags: tuple[_Tag, ...] = ()
    slices: tuple[_Slice, ...] = ()


class _Atlas(JsonModel):
    """The file, with its frames as a list."""

    frames: tuple[_Frame, ...]
    meta: _Meta | None = None


def is_atlas(file: Probe) -> bool:
    frames = _listed(file.json).get("frames")
    return isinstance(frames, list) and any(isinstance(each, dict) and "frame" in each for each in frames)


def atlas_of(image: Path) -> Path | None:
    """The JSON of the same name beside a sheet, if it describes that sheet."""
    if not (path := image.with_suffix(".json")).is_file() or not is_atlas(file := Probe(path)):
        return None
    meta = _listed(file.json).get("meta")
    named = meta.get("image") if isinstance(meta, dict) else None
    return path if _sheet_of(path, named if isinstance(named, str) else "") == image else None


def read_atlas(path: Path) -> Artwork:
    atlas = _Atlas.from_json(_listed(parse_json(read_bytes(path))))
    frames, meta = atlas.frames, atlas.meta or _Meta.of()
    pixels = sum(frame.size[0] * frame.size[1] + frame.frame.w * frame.frame.h for frame in frames)
    if len(frames) > limits.PICTURES or pixels > 2 * limits.IMAGE_PIXELS:
        raise AssetError(f"{len(frames):,} frames of {pixels // 2:,} pixels in all are too many to import")
    if (image := _sheet_of(path, meta.image)) is None:
        raise AssetError(f"its sheet {meta.image or path.stem + '.png'} is not beside it")
    with errors_named(f"its sheet {image.name}"):
        sheet = read_image(image).frames[0].image
    names = tuple(_FILE_ENDING.sub("", frame.filename) for frame in frames)
    is_timed = all(frame.duration is not None for frame in frames)
    tags = tuple(_tag(tag) for tag in meta.frame_tags if tag.first <= tag.last < len(frames))
    return Artwork(
        tuple(Blob.of_image(_unpacked(sheet, frame, image.name)) for frame in frames),
        tuple(round(frame.duration or 0) for frame in frames) if is_timed else (),
        names=() if is_timed and (_is_one_run(names) or _are_tagged(tags, len(frames))) else names,
        tags=tags,
        slices=tuple(map(_slice, meta.slices)),
        files=(path, image),
    )


def _listed(value: Any) -> dict[str, Any]:
    """Frames may also be a map by name, and TexturePacker wraps one sheet for Phaser in `textures`."""
    if not isinstance(value, dict):
        return {}
    match value:
        case {"textures": [{"frames": frames, "image": image}]}:
            return {"frames": frames, "meta": {"image": image}}
        case {"frames": dict(frames)} if all(isinstance(frame, dict) for frame in frames.values()):
            # A map keeps no order once a formatter has sorted its keys, but numbered names do.
            names = sorted(frames, key=natural_order) if _is_one_run(frames) else frames
            return {**value, "frames": [{**frames[name], "filename": name} for name in names]}
    return value


def _is_one_run(names: Iterable[str]) -> bool:
    return len({folded(re.sub(r"[0-9]+", "", name)) for name in names}) == 1


def _sheet_of(path: Path, name: str) -> Path | None:
    """People rename the two files together, and leave the old name inside."""
    return (name and file_beside(path, name)) or file_beside(path, f"{path.stem}.png")


def _unpacked(sheet: Image.Image, frame: _Frame, sheet_name: str) -> Image.Image:
    box = frame.frame
    width, height = (box.h, box.w) if frame.rotated else (box.w, box.h)
    if box.x + width > sheet.width or box.y + height > sheet.height:
        raise AssetError(f"the frame “{frame.filename}” lies outside {sheet_name}; export the two again")
    piece = sheet.crop((box.x, box.y, box.x + width, box.y + height))
    whole, place = blank(*frame.size), frame.sprite_source_size if frame.source_size else None
    upright = piece.transpose(Image.Transpose.ROTATE_90) if frame.rotated else piece
    whole.paste(upright, (place.x, place.y) if place else (0, 0))
    return whole


def _are_tagged(tags: tuple[Tag, ...], count: int) -> bool:
    """Split by layer, a sheet holds each frame several times, and its tags reach only the first run."""
    return max((tag.last for tag in tags), default=-1) >= count // 2


def _tag(tag: _Tag) -> Tag:
    direction = Direction.__members__.get(tag.direction.upper(), Direction.FORWARD)
    return Tag(tag.name, tag.first, tag.last, direction)


def _slice(found: _Slice) -> Slice:
    keys = (SliceKey(key.frame, key.bounds.x, key.bounds.y, key.bounds.w, key.bounds.h) for key in found.keys)
    return Slice(found.name, tuple(keys))
