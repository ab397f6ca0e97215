"""A small writer of Aseprite files, for tests. Each function gives one chunk."""

import struct
import zlib

from PIL import Image

X_FLIP, Y_FLIP, DIAGONAL_FLIP = 0x80000000, 0x40000000, 0x20000000


def aseprite(size, *frames, depth=32, flags=1, clear_index=0, milliseconds=None, pixel=(1, 1)):
    """Each frame is a list of chunks."""
    body = b""
    for index, chunks in enumerate(frames):
        data, duration = b"".join(chunks), milliseconds[index] if milliseconds else 200
        body += struct.pack("<I3H2xI", 16 + len(data), 0xF1FA, len(chunks), duration, len(chunks)) + data
    fields = 128 + len(body), 0xA5E0, len(frames), *size, depth, flags, 100, clear_index, *pixel
    return struct.pack("<I5HIH8xB5x2B92x", *fields) + body


def animation(images, *chunks, **options):
    """One layer that shows each picture in turn."""
    first, *rest = ([cel(0, image)] for image in images)
    return aseprite(images[0].size, [layer(), *chunks, *first], *rest, **options)


def chunk(kind, data):
    return struct.pack("<IH", 6 + len(data), kind) + data


def text(words):
    return struct.pack("<H", len(words.encode())) + words.encode()


def layer(name="Layer", *, visible=True, flags=0, level=0, mode=0, opacity=255, kind=0, tiles=None):
    kind, tail = (kind, b"") if tiles is None else (2, struct.pack("<I", tiles))
    return chunk(
        0x2004, struct.pack("<3H4xHB3x", flags | visible, kind, level, mode, opacity) + text(name) + tail
    )


def group(name="Group", **options):
    return layer(name, kind=1, **options)


def any_cel(index, kind, data, at=(0, 0), opacity=255, z=0):
    return chunk(0x2005, struct.pack("<H2hBHh5x", index, *at, opacity, kind, z) + data)


def cel(index, image, *, raw=False, **options):
    data = image.tobytes() if raw else zlib.compress(image.tobytes())
    return any_cel(index, 0 if raw else 2, struct.pack("<2H", *image.size) + data, **options)


def linked(index, frame, **options):
    return any_cel(index, 1, struct.pack("<H", frame), **options)


def tilemap(index, rows, **options):
    head = struct.pack("<3H4I10x", len(rows[0]), len(rows), 32, 0x1FFFFFFF, X_FLIP, Y_FLIP, DIAGONAL_FLIP)
    entries = b"".join(struct.pack(f"<{len(row)}I", *row) for row in rows)
    return any_cel(index, 3, head + zlib.compress(entries), **options)


def tileset(number, *tiles, external=False):
    """The empty tile 0 comes before `tiles`."""
    empty = Image.new(tiles[0].mode, tiles[0].size)
    data = zlib.compress(b"".join(tile.tobytes() for tile in (empty, *tiles)))
    head = struct.pack("<3I2H16x", number, 5 if external else 6, len(tiles) + 1, *empty.size) + text("Tiles")
    return chunk(0x2023, head + (bytes(8) if external else struct.pack("<I", len(data)) + data))


def tags(*rows):
    """Each is a name, the first and last frame, and optionally a direction."""
    entries = (
        struct.pack("<2HB12x", first, last, *(way or [0])) + text(name) for name, first, last, *way in rows
    )
    return chunk(0x2018, struct.pack("<H8x", len(rows)) + b"".join(entries))


def slice_of(name, *keys, flags=0):
    """Each key is a frame, x, y, width and height."""
    extra = bytes((16 if flags & 1 else 0) + (8 if flags & 2 else 0))
    entries = b"".join(struct.pack("<I2i2I", *key) + extra for key in keys)
    return chunk(0x2022, struct.pack("<2I4x", len(keys), flags) + text(name) + entries)


def palette(*colours, first=0):
    entries = b"".join(struct.pack("<H4B", 1, *colour) + text("named") for colour in colours)
    return chunk(
        0x2019, struct.pack("<3I8x", first + len(colours), first, first + len(colours) - 1) + entries
    )


def old_palette(*colours, kind=0x0004):
    return chunk(kind, struct.pack("<H2B", 1, 0, len(colours)) + b"".join(map(bytes, colours)))
