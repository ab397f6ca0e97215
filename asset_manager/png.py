"""PNG files to RGBA images and back."""

import io
import struct

from PIL import Image, ImageMath, PngImagePlugin

from asset_manager import limits
from asset_manager.errors import AssetError

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BIT_DEPTH_AT = 24
_VISIBLE_ALPHA = [0, 0, *range(2, 256)]


def png_size(data: bytes) -> tuple[int, int]:
    """The size that the header states, without decoding."""
    if not data.startswith(_SIGNATURE) or len(data) <= _BIT_DEPTH_AT:
        raise AssetError("not a PNG file" if data else "the file is empty")
    width, height = struct.unpack(">II", data[16:24])
    return width, height


def check_image_size(width: int, height: int) -> None:
    if width * height > limits.IMAGE_PIXELS:
        raise AssetError(f"{width}x{height} is more than the limit of {limits.IMAGE_PIXELS:,} pixels")


def decode_png(data: bytes) -> Image.Image:
    check_image_size(*png_size(data))
    try:
        with PngImagePlugin.PngImageFile(io.BytesIO(data)) as file:
            image = _to_rgba(file, data[_BIT_DEPTH_AT])
    except (OSError, SyntaxError, ValueError, EOFError, struct.error) as error:
        raise AssetError(f"a damaged PNG file ({error})") from error
    # Pixel Agents ignores gamma and colour profiles, so they must not travel into saved art.
    image.info = {}
    return image


def encode_png(image: Image.Image) -> bytes:
    buffer = io.BytesIO()
    image.save(buffer, "PNG")
    return buffer.getvalue()


def as_shown(image: Image.Image) -> Image.Image:
    """A copy in which alpha below 2 is empty, as Pixel Agents reads it."""
    shown = image.copy()
    if 1 in (alpha := image.getchannel("A")).tobytes():
        shown.putalpha(alpha.point(_VISIBLE_ALPHA))
    return shown


def enlarged(image: Image.Image, scale: int) -> Image.Image:
    check_image_size(image.width * scale, image.height * scale)
    return image.resize((image.width * scale, image.height * scale), Image.Resampling.NEAREST)


def flipped(image: Image.Image) -> Image.Image:
    return image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)


def blank(width: int, height: int) -> Image.Image:
    return Image.new("RGBA", (width, height))


def _to_rgba(image: Image.Image, bit_depth: int) -> Image.Image:
    """Pillow clips 16-bit grey, and leaves a clear colour key at the file's own bit depth."""
    key = image.info.get("transparency")
    if image.mode == "I;16":
        wide = image.convert("I")
        grey = wide.point(lambda level: level / 257 + 0.5).convert("L")
        alpha = ImageMath.lambda_eval(lambda v: (v["wide"] != (-1 if key is None else key)) * 255, wide=wide)
        return Image.merge("RGBA", (grey, grey, grey, alpha.convert("L")))
    if key is not None and image.mode == "RGB" and bit_depth == 16:
        image.info["transparency"] = tuple(level >> 8 for level in key)
    elif key is not None and image.mode == "L" and key < 2**bit_depth:
        image.info["transparency"] = key * 255 // (2**bit_depth - 1)
    return image.convert("RGBA")
