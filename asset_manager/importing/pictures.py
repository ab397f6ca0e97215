"""Image files as RGBA frames."""

import io
import os
import re
import struct
import warnings
from collections.abc import Iterable
from pathlib import Path

from PIL import Image, ImageSequence, UnidentifiedImageError

from asset_manager import limits
from asset_manager.blobs import Blob, read_bytes
from asset_manager.errors import AssetError
from asset_manager.png import check_image_size

SUFFIXES = (".png", ".apng", ".gif", ".bmp", ".webp", ".jpg", ".jpeg")
PATTERNS = " ".join(f"*{suffix}" for suffix in SUFFIXES)
FILE_FILTER = f"Images ({PATTERNS})"
MOST_FRAMES = 256
MOST_FILES = 5_000
_FORMATS = ("PNG", "GIF", "BMP", "WEBP", "JPEG")
_FOLDER_DEPTH = 4


def image_files(paths: Iterable[Path]) -> list[Path]:
    """The files given, and the images in the folders given, with 2 sorted before 10."""
    found: dict[Path, None] = {}
    for given in paths:
        if not given.is_dir():
            found[given] = None
        for folder, inner, names in os.walk(given):
            is_deep = len(Path(folder).parts) - len(given.parts) >= _FOLDER_DEPTH
            inner[:] = [] if is_deep else [name for name in inner if not name.startswith((".", "__MACOSX"))]
            images = (name for name in names if name.lower().endswith(SUFFIXES) and not name.startswith("."))
            found |= dict.fromkeys(Path(folder, name) for name in images)
            if len(found) > MOST_FILES:
                raise AssetError(f"That is more than {MOST_FILES:,} images; import a part of them at a time.")
    return sorted(found, key=_natural)


def read_frames(path: Path) -> tuple[Blob, ...]:
    """One frame for a still, whose bytes are kept if it is a PNG. An AssetError names the file."""
    try:
        return _frames(read_bytes(path))
    except AssetError as error:
        raise AssetError(f"{path.name}: {error}") from error


def _frames(data: bytes) -> tuple[Blob, ...]:
    still = Blob(data)
    is_png = data.startswith(b"\x89PNG")
    if (is_png or not data) and still.image_error:
        raise AssetError(still.image_error)
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=_FORMATS) as file:
            check_image_size(*file.size)
            count = getattr(file, "n_frames", 1)
            if is_png and count == 1:
                return (still,)
            if count > MOST_FRAMES or count * file.width * file.height > limits.IMAGE_PIXELS:
                raise AssetError(f"{count} frames of {file.width}x{file.height} are too many to import")
            frames = [frame.convert("RGBA") for frame in ImageSequence.Iterator(file)]
    except UnidentifiedImageError as error:
        raise AssetError("not a PNG, GIF, BMP, WebP or JPEG image") from error
    except Image.DecompressionBombError as error:
        raise AssetError(f"more than the limit of {limits.IMAGE_PIXELS:,} pixels") from error
    except (OSError, SyntaxError, ValueError, EOFError, IndexError, struct.error) as error:
        raise AssetError(f"a damaged image ({error})") from error
    for frame in frames:
        frame.info = {}
    return tuple(map(Blob.of_image, frames))


def _natural(path: Path) -> str:
    return re.sub(r"[0-9]+", lambda number: number[0].zfill(12), str(path).casefold())
