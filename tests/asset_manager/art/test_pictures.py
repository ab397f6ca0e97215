import struct
import zlib

import pytest

from asset_manager.art.tint import Shade, adjust_colour, colorize_colour, hue_shifted
from asset_manager.errors import AssetError
from asset_manager.png import as_shown, decode_png, encode_png
from tests.builders import picture


def png(width, depth, colour_type, row, clear=None, height=1):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, depth, colour_type, 0, 0, 0))
    body = (chunk(b"tRNS", clear) if clear else b"") + chunk(b"IDAT", zlib.compress(b"\0" + row))
    return b"\x89PNG\r\n\x1a\n" + header + body + chunk(b"IEND", b"")


@pytest.mark.parametrize(
    ("data", "second"),
    [
        (png(2, 1, 0, b"\x40", b"\0\0"), (255, 255, 255, 255)),
        (png(2, 2, 0, b"\x60", b"\0\1"), (170, 170, 170, 255)),
        (png(2, 4, 0, b"\x3a", b"\0\3"), (170, 170, 170, 255)),
        (png(2, 8, 0, b"\x07\x09", b"\0\7"), (9, 9, 9, 255)),
        (png(2, 16, 0, b"\x12\x34\x80\x80", b"\x12\x34"), (128, 128, 128, 255)),
        (
            png(2, 16, 2, b"\xff\xff\0\0\xff\xff" + b"\x10\x10" * 3, b"\xff\xff\0\0\xff\xff"),
            (16, 16, 16, 255),
        ),
        (png(2, 16, 4, b"\0\0\0\0\x40\x40\x80\x80") + b"trailing", (64, 64, 64, 128)),
    ],
    ids=["grey 1", "grey 2", "grey 4", "grey 8", "grey 16", "rgb 16", "grey and alpha 16"],
)
def test_every_bit_depth_loads_with_its_clear_colour(data, second):
    image = decode_png(data)
    assert (image.getpixel((0, 0))[3], image.getpixel((1, 0))) == (0, second)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"GIF89a" * 9, "not a PNG"),
        (encode_png(picture())[:45], "damaged"),
        (png(10**5, 8, 0, b"", height=10**5), "limit"),
    ],
    ids=["other", "cut off", "huge"],
)
def test_a_bad_png_names_its_cause(data, cause):
    with pytest.raises(AssetError, match=cause):
        decode_png(data)


def test_alpha_below_two_is_empty():
    assert [as_shown(picture(1, 1, (9, 9, 9, alpha))).getpixel((0, 0))[3] for alpha in (1, 2)] == [0, 2]


def test_tints():
    assert adjust_colour((255, 0, 0), Shade(h=-120)) == (0, 0, 255)
    assert adjust_colour((255, 0, 0), Shade(s=-100, b=20)) == (153, 153, 153)
    assert colorize_colour((255, 255, 255), Shade(120, 100, 0, -100)) == (0, 255, 0)
    assert hue_shifted(picture(1, 1, (200, 60, 40, 77)), 120).getpixel((0, 0)) == (40, 200, 60, 77)
