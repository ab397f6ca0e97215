"""Animations as GIF or APNG files."""

import io
from collections.abc import Sequence

from PIL import Image

from asset_manager.art.gif import encode_gif
from asset_manager.png import blank


def encode_animation(frames: Sequence[Image.Image], frame_seconds: float, *, gif: bool) -> bytes:
    """Loops for ever. Equal neighbours become one longer frame. GIF has no half-clear pixels."""
    size = max(frame.width for frame in frames), max(frame.height for frame in frames)
    padded = (frame if frame.size == size else _padded(frame, size) for frame in frames)
    if gif:
        return encode_gif(padded, frame_seconds)
    first, *rest = padded
    buffer = io.BytesIO()
    first.save(buffer, "PNG", save_all=True, append_images=rest, duration=round(frame_seconds * 1000), loop=0)
    return buffer.getvalue()


def _padded(frame: Image.Image, size: tuple[int, int]) -> Image.Image:
    canvas = blank(*size)
    canvas.paste(frame)
    return canvas
