"""Animated GIFs, written frame by frame. Pillow's own writer holds every frame in memory."""

import io
import re
import struct
from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import chain, groupby, pairwise

from PIL import GifImagePlugin, Image, ImageChops

from asset_manager import limits
from asset_manager.errors import AssetError
from asset_manager.png import blank, enlarged

_Box = tuple[int, int, int, int]

_CLEAR_INDEX = 0
_COLOURS, _KEPT_EXACT = 255, 128
_KEEP, _CLEAR_AFTERWARDS = 1, 2
_LONGEST_SIDE = 0xFFFF
_LOOP_FOR_EVER = b"!\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
_HALF_OPAQUE = [0] * 128 + [255] * 128
_NOT_ZERO = [0] + [255] * 255


def encode_gif(frames: Iterable[Image.Image], frame_seconds: float, scale: int = 1) -> bytes:
    """Takes RGBA frames of one size, a few at a time, and stores only what changes from each to the next."""
    shots = ((frame, sum(1 for _ in equal)) for frame, equal in groupby(map(_clear_or_opaque, frames)))
    first = next(shots)
    width, height = first[0].width * scale, first[0].height * scale
    if max(width, height) > _LONGEST_SIDE:
        raise AssetError(f"{width}x{height} is more than the {_LONGEST_SIDE:,} pixels a side that GIF allows")
    file = io.BytesIO()
    # A table of two colours that no frame uses: some readers want a background.
    file.write(b"GIF89a" + struct.pack("<HHBBB", width, height, 0xF0, 0, 0) + bytes(6) + _LOOP_FOR_EVER)
    shown = blank(*first[0].size)
    for (frame, count), (following, _) in pairwise(chain([first], shots, [first])):
        changed = reduce(ImageChops.lighter, ImageChops.difference(frame, shown).split()).point(_NOT_ZERO)
        # A pixel can turn clear only by wiping the whole rectangle of the frame before.
        vanishing = ImageChops.subtract(frame.getchannel("A"), following.getchannel("A"))
        wipes = vanishing.getbbox() is not None
        box = ImageChops.lighter(changed, vanishing).getbbox() or (0, 0, 1, 1)
        file.writelines(
            GifImagePlugin.getdata(
                enlarged(_indexed(frame.crop(box), changed.crop(box)), scale),
                (box[0] * scale, box[1] * scale),
                duration=round(count * frame_seconds * 100) * 10,
                disposal=_CLEAR_AFTERWARDS if wipes else _KEEP,
                transparency=_CLEAR_INDEX,
                include_color_table=True,
            )
        )
        if file.tell() > limits.FILE_BYTES:
            raise AssetError(f"the GIF grows past the limit of {limits.FILE_BYTES // limits.MIB} MiB")
        shown = _wiped(frame, box) if wipes else frame
    file.write(b";")
    return file.getvalue()


def _clear_or_opaque(frame: Image.Image) -> Image.Image:
    result = blank(*frame.size)
    result.paste(frame.convert("RGB"), mask=frame.getchannel("A").point(_HALF_OPAQUE))
    return result


def _wiped(frame: Image.Image, box: _Box) -> Image.Image:
    result = frame.copy()
    result.paste(0, box)
    return result


def _indexed(frame: Image.Image, mask: Image.Image) -> Image.Image:
    """Clear outside the mask. Not Pillow's mapping to a palette, which merges similar colours."""
    wanted = blank(*frame.size)
    wanted.paste(frame, mask=mask)
    palette, table = [0, 0, 0], dict[int, int]()
    for index, (shown, colours) in enumerate(_palette(wanted), _CLEAR_INDEX + 1):
        palette += shown[:3]
        table |= dict.fromkeys(memoryview(b"".join(colours)).cast("I"), index)
    pixels, indexes = memoryview(wanted.tobytes()).cast("I"), bytearray(frame.width * frame.height)
    for run in re.finditer(rb"\xff+", mask.tobytes()):
        indexes[run.start() : run.end()] = map(table.__getitem__, pixels[run.start() : run.end()])
    indexed = Image.frombytes("P", frame.size, bytes(indexes))
    indexed.putpalette(palette)
    return indexed


def _palette(image: Image.Image) -> Iterator[tuple[bytes, list[bytes]]]:
    """Each colour to store, with the opaque ones that it stands for. The commonest always stay exact."""
    counted = sorted(image.getcolors(image.width * image.height) or [], reverse=True)
    colours = [bytes(rgba) for _, rgba in counted if isinstance(rgba, tuple) and rgba[3]]
    exact = len(colours) if len(colours) <= _COLOURS else _KEPT_EXACT
    yield from ((colour, [colour]) for colour in colours[:exact])
    if rare := colours[exact:]:
        strip = Image.frombytes("RGBA", (len(rare), 1), b"".join(rare)).convert("RGB")
        near = strip.quantize(_COLOURS - exact, Image.Quantize.MAXCOVERAGE).convert("RGBA").tobytes()
        groups: dict[bytes, list[bytes]] = {}
        for number, colour in enumerate(rare):
            groups.setdefault(near[number * 4 : number * 4 + 4], []).append(colour)
        yield from groups.items()
