"""Animations as GIF or APNG files."""

import io
from collections.abc import Sequence

from PIL import Image

from asset_manager.art.png import blank

_CLEAR_INDEX = 255


def encode_animation(frames: Sequence[Image.Image], frame_seconds: float, *, gif: bool) -> bytes:
    """Loops for ever. Equal neighbours become one longer frame. GIF has no half-clear pixels."""
    size = max(frame.width for frame in frames), max(frame.height for frame in frames)
    padded = (frame if frame.size == size else _padded(frame, size) for frame in frames)
    first, *rest = map(_indexed, padded) if gif else padded
    options = {"disposal": 2, "transparency": _CLEAR_INDEX, "optimize": False} if gif else {}
    buffer = io.BytesIO()
    first.save(
        buffer,
        "GIF" if gif else "PNG",
        save_all=True,
        append_images=rest,
        duration=round(frame_seconds * 1000),
        loop=0,
        **options,
    )
    return buffer.getvalue()


def _padded(frame: Image.Image, size: tuple[int, int]) -> Image.Image:
    canvas = blank(*size)
    canvas.paste(frame)
    return canvas


def _indexed(frame: Image.Image) -> Image.Image:
    # Maximum coverage keeps every colour exact while there are no more than the palette holds.
    indexed = frame.convert("RGB").quantize(
        _CLEAR_INDEX, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE
    )
    palette = indexed.getpalette() or []
    indexed.putpalette(palette + [0] * (768 - len(palette)))
    indexed.paste(_CLEAR_INDEX, mask=frame.getchannel("A").point(lambda alpha: 255 * (alpha < 128)))
    return indexed
