"""Ordinary image files, still or animated."""

import io
import re
import struct
import warnings
from pathlib import Path

from PIL import Image, UnidentifiedImageError

from asset_manager import limits
from asset_manager.blobs import Blob, read_bytes
from asset_manager.errors import AssetError
from asset_manager.png import check_image_size
from asset_manager.readers.reader import Artwork, Probe, check_frames

SUFFIXES = (".png", ".apng", ".gif", ".bmp", ".webp", ".jpg", ".jpeg")
_FORMATS = ("PNG", "GIF", "BMP", "WEBP", "JPEG")
_SIGNATURE = re.compile(rb"\x89PNG|GIF8[79]a|BM....\0\0\0\0|RIFF....WEBP|\xff\xd8\xff", re.DOTALL)


def is_image(file: Probe) -> bool:
    return bool(_SIGNATURE.match(file.head))


def read_image(path: Path) -> Artwork:
    """A still PNG keeps its bytes."""
    data = read_bytes(path)
    still = Blob(data)
    is_png = data.startswith(b"\x89PNG")
    if (is_png or not data) and still.image_error:
        raise AssetError(still.image_error)
    frames, milliseconds = [], []
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=_FORMATS) as file:
            check_image_size(*file.size)
            # The further pictures in a camera's JPEG are previews and depth maps.
            count = 1 if file.format == "MPO" else getattr(file, "n_frames", 1)
            if is_png and count == 1:
                return Artwork((still,))
            check_frames(count, *file.size)
            # An APNG may begin with a picture that is only for programs that cannot play it.
            for index in range(bool(file.info.get("default_image")), count):
                file.seek(index)
                frames.append(frame := file.convert("RGBA"))
                milliseconds.append(round(file.info.get("duration", 0)))
                frame.info = {}
    except UnidentifiedImageError as error:
        raise AssetError("not a PNG, GIF, BMP, WebP or JPEG image") from error
    except Image.DecompressionBombError as error:
        raise AssetError(f"more than the limit of {limits.IMAGE_PIXELS:,} pixels") from error
    except (OSError, SyntaxError, ValueError, EOFError, IndexError, struct.error) as error:
        raise AssetError(f"a damaged image ({error})") from error
    return Artwork(tuple(map(Blob.of_image, frames)), tuple(milliseconds))
