import contextlib
import random
import struct
import tracemalloc
import zlib

import pytest
from PIL import Image

from asset_manager.aseprite.document import BlendMode
from asset_manager.aseprite.drawing import draw_frame
from asset_manager.aseprite.parsing import parse_aseprite
from asset_manager.errors import AssetError
from tests import aseprite_files as ase

RED, GREEN, BLUE, CLEAR = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255), (0, 0, 0, 0)


def picture(*rows, mode="RGBA"):
    image = Image.new(mode, (len(rows[0]), len(rows)))
    image.putdata([pixel for row in rows for pixel in row])
    return image


def dot(index, colour, **options):
    return ase.cel(index, picture([colour]), **options)


def drawn(data, frame=0, **options):
    return list(struct.iter_unpack("4B", draw_frame(parse_aseprite(data), frame, **options).tobytes()))


def one_pixel(*chunks, **options):
    return drawn(ase.aseprite((1, 1), chunks, **options))[0]


@pytest.mark.parametrize("raw", [False, True])
def test_a_cel_lies_at_its_place_and_is_cut_at_the_edge(raw):
    cel = ase.cel(0, picture([RED, GREEN], [BLUE, RED]), at=(-1, 1), raw=raw)
    assert drawn(ase.aseprite((2, 2), [ase.layer(), cel])) == [CLEAR, CLEAR, GREEN, CLEAR]


def test_grey_keeps_its_alpha():
    assert one_pixel(ase.layer(), ase.cel(0, picture([(90, 128)], mode="LA")), depth=16) == (90, 90, 90, 128)


@pytest.mark.parametrize(("flags", "second"), [(0, CLEAR), (8, GREEN)])
def test_the_clear_index_is_a_colour_only_in_the_background(flags, second):
    chunks = ase.palette(RED, GREEN, (0, 0, 255, 100)), ase.layer(flags=flags)
    data = ase.aseprite((3, 1), [*chunks, ase.cel(0, picture([0, 1, 2], mode="L"))], depth=8, clear_index=1)
    assert drawn(data) == [RED, second, (0, 0, 255, 100)]


@pytest.mark.parametrize(
    "palettes",
    [
        [ase.old_palette((0, 0, 0), (255, 0, 0))],
        [ase.old_palette((0, 0, 0), (63, 0, 0), kind=0x0011)],
        [ase.palette(CLEAR, RED), ase.old_palette((0, 0, 0), (9, 9, 9))],
    ],
)
def test_an_old_palette_counts_unless_there_is_a_new_one(palettes):
    assert one_pixel(*palettes, ase.layer(), ase.cel(0, picture([1], mode="L")), depth=8) == RED


def test_a_linked_cel_takes_the_palette_of_its_own_frame():
    first = [ase.palette(CLEAR, RED), ase.layer(), ase.cel(0, picture([1], mode="L"))]
    data = ase.aseprite((1, 1), first, [], [ase.palette(BLUE, first=1), ase.linked(0, 0)], depth=8)
    assert [drawn(data, frame)[0] for frame in range(3)] == [RED, CLEAR, BLUE]


def test_hidden_layers_hidden_groups_and_reference_layers_are_not_drawn():
    layers = ase.layer(), ase.group(visible=False), ase.layer(level=1), ase.layer(flags=64)
    data = ase.aseprite((1, 1), [*layers, dot(0, RED), dot(2, GREEN), dot(3, BLUE)])
    assert drawn(data) == [RED]
    assert drawn(data, show=[1]) == [GREEN]
    assert drawn(data, hide=[0]) == [CLEAR]


def test_the_opacities_of_layer_and_cel_multiply():
    chunks = ase.layer(opacity=128), dot(0, RED, opacity=128)
    assert one_pixel(*chunks) == (255, 0, 0, 64)
    assert one_pixel(*chunks, flags=0) == (255, 0, 0, 128)


def test_a_group_fades_as_a_whole_only_where_the_file_says_so():
    layers = ase.group(opacity=128), ase.layer(level=1), ase.group(level=1), ase.layer(level=2)
    assert one_pixel(*layers, dot(1, RED), dot(3, BLUE), flags=3) == (0, 0, 255, 128)
    assert one_pixel(*layers, dot(1, RED), dot(3, BLUE), flags=1) == BLUE


@pytest.mark.parametrize(("z", "top"), [((0, 0, 0), BLUE), ((2, 0, 0), RED), ((0, 0, -1), GREEN)])
def test_a_z_index_moves_a_cel_through_the_layers(z, top):
    cels = [dot(index, colour, z=z[index]) for index, colour in enumerate((RED, GREEN, BLUE))]
    assert one_pixel(*[ase.layer()] * 3, *cels) == top


# (60, 200, 130) over (200, 100, 50), by the W3C's formulas.
MIXED = {
    "NORMAL": (60, 200, 130),
    "MULTIPLY": (47, 78, 25),
    "SCREEN": (213, 222, 155),
    "OVERLAY": (171, 157, 51),
    "DARKEN": (60, 100, 50),
    "LIGHTEN": (200, 200, 130),
    "COLOUR_DODGE": (255, 255, 102),
    "COLOUR_BURN": (21, 57, 0),
    "HARD_LIGHT": (94, 188, 54),
    "SOFT_LIGHT": (177, 134, 51),
    "DIFFERENCE": (140, 100, 80),
    "EXCLUSION": (166, 144, 130),
    "HUE": (28, 178, 103),
    "SATURATION": (195, 102, 55),
    "COLOUR": (34, 174, 104),
    "LUMINOSITY": (226, 126, 76),
    "ADDITION": (255, 255, 180),
    "SUBTRACT": (140, 0, 0),
    "DIVIDE": (255, 128, 98),
}


@pytest.mark.parametrize("mode", BlendMode)
def test_each_blend_mode_mixes_with_what_is_below_and_is_normal_over_nothing(mode):
    above = ase.cel(1, picture([(60, 200, 130, 255)] * 2))
    data = ase.aseprite((2, 1), [ase.layer(), ase.layer(mode=mode), dot(0, (200, 100, 50, 255)), above])
    assert drawn(data) == [(*MIXED[mode.name], 255), (60, 200, 130, 255)]


def test_a_colour_that_would_leave_the_range_is_drawn_towards_grey():
    layers = ase.layer(), ase.layer(mode=BlendMode.LUMINOSITY)
    assert one_pixel(*layers, dot(0, RED), dot(1, (200, 200, 200, 255))) == (255, 176, 176, 255)
    assert one_pixel(*layers, dot(0, RED), dot(1, (30, 30, 30, 255))) == (100, 0, 0, 255)


def test_half_clear_colours_cover_in_part():
    assert one_pixel(ase.layer(), ase.layer(), dot(0, RED), dot(1, (0, 0, 255, 51))) == (204, 0, 51, 255)


@pytest.mark.parametrize(
    ("entry", "pixels"),
    [
        (0, [CLEAR] * 4),
        (7, [CLEAR] * 4),
        (1, [RED, GREEN, BLUE, CLEAR]),
        (1 | ase.X_FLIP, [GREEN, RED, CLEAR, BLUE]),
        (1 | ase.Y_FLIP, [BLUE, CLEAR, RED, GREEN]),
        (1 | ase.DIAGONAL_FLIP, [RED, BLUE, GREEN, CLEAR]),
        (1 | ase.DIAGONAL_FLIP | ase.X_FLIP, [BLUE, RED, CLEAR, GREEN]),
    ],
)
def test_a_tilemap_draws_its_tiles_with_their_flips(entry, pixels):
    chunks = ase.tileset(3, picture([RED, GREEN], [BLUE, CLEAR])), ase.layer(tiles=3)
    assert drawn(ase.aseprite((2, 2), [*chunks, ase.tilemap(0, [[1, 1], [entry, 1]], at=(0, -2))])) == pixels


def test_tags_slices_and_durations():
    tags = ase.tags(("tür", 0, 1), ("back", 0, 2, 1), ("swing", 0, 9, 2), ("past the end", 5, 6))
    moving = ase.slice_of("knob", (1, -1, 2, 3, 4), (2, 0, 0, 0, 0), flags=3)
    file = parse_aseprite(ase.aseprite((8, 8), [tags, moving], [], [], milliseconds=[50, 0, 700]))
    assert {tag.name: tag.frames for tag in file.tags} == {
        "tür": [0, 1],
        "back": [2, 1, 0],
        "swing": [0, 1, 2, 1],
    }
    assert [frame.milliseconds for frame in file.frames] == [50, 100, 700]
    (knob,) = file.slices
    assert knob.at(0) is knob.at(2) is None
    assert (knob.at(1).x, knob.at(1).height) == (-1, 4)


def test_unknown_chunks_are_skipped_without_a_word():
    data = ase.aseprite((1, 1), [ase.chunk(0x2FFF, b"later"), ase.layer(), dot(0, RED)])
    assert (drawn(data), parse_aseprite(data).warnings) == ([RED], ())


@pytest.mark.parametrize(
    ("chunks", "words"),
    [
        ([ase.layer("glow", mode=99)], "blend mode"),
        ([ase.layer("glow", kind=9)], "unknown kind"),
        ([ase.layer("glow"), ase.any_cel(0, 9, b"")], "cels of an unknown kind"),
        ([ase.layer("glow"), ase.linked(0, 4)], "linked"),
        (
            [
                ase.tileset(0, picture([RED]), external=True),
                ase.layer("glow", tiles=0),
                ase.tilemap(0, [[1]]),
            ],
            "another file",
        ),
    ],
)
def test_what_cannot_be_drawn_truly_is_named(chunks, words):
    (warning,) = parse_aseprite(ase.aseprite((1, 1), chunks)).warnings
    assert "“glow”" in warning and words in warning


def test_pixels_that_are_not_square_are_named():
    assert "2:1" in parse_aseprite(ase.aseprite((1, 1), [], pixel=(2, 1))).warnings[0]


def huge_cel(side):
    return ase.any_cel(0, 2, struct.pack("<2H", side, side))


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "empty"),
        (b"GIF89a", "not an Aseprite file"),
        (ase.aseprite((1, 1), [ase.layer(), dot(0, RED)])[:-3], "cut short"),
        (ase.aseprite((1, 1), [ase.layer(), huge_cel(4)]), "pixels are missing"),
        (ase.aseprite((1, 1), [], depth=64), "64 bits"),
        (ase.aseprite((65535, 65535), []), "limit"),
        (ase.aseprite((8192, 8192), *[[]] * 5), "limit"),
        (ase.aseprite((1, 1), [ase.layer(), huge_cel(65535)]), "limit"),
        (ase.aseprite((1, 1), [ase.layer(), huge_cel(8000)], *[[ase.linked(0, 0)]] * 9), "limit"),
        (ase.aseprite((1, 1), [ase.group(level=level) for level in range(40)]), "limit"),
        (ase.aseprite((1, 1), [ase.chunk(0x2022, struct.pack("<3IH", 2**32 - 1, 0, 0, 0))]), "limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_says_why(data, words):
    with pytest.raises(AssetError, match=words):
        drawn(data)


def test_no_more_is_unpacked_than_a_cel_states():
    padded = ase.any_cel(0, 2, struct.pack("<2H", 1, 1) + zlib.compress(bytes(RED) + bytes(20_000_000)))
    tracemalloc.start()
    try:
        assert one_pixel(ase.layer(), padded) == RED
        assert tracemalloc.get_traced_memory()[1] < 2_000_000
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(("depth", "mode"), [(32, "RGBA"), (16, "LA"), (8, "L")])
def test_a_mangled_file_is_drawn_or_refused_with_a_message(depth, mode):
    rng = random.Random(depth)
    art = Image.frombytes("RGBA", (4, 3), rng.randbytes(48)).convert(mode)
    first = [
        *(ase.old_palette((1, 2, 3)), ase.palette(RED, GREEN), ase.tileset(0, art)),
        *(ase.layer(), ase.group(), ase.layer(level=1, mode=12), ase.layer(level=1, tiles=0)),
        *(ase.tags(("a", 0, 1, 2)), ase.slice_of("s", (0, 0, 0, 2, 2), flags=3)),
        *(ase.cel(0, art, raw=True), ase.cel(2, art), ase.tilemap(3, [[1, 1 | ase.DIAGONAL_FLIP]])),
    ]
    sound = ase.aseprite((6, 6), first, [ase.linked(2, 0), ase.linked(3, 0)], depth=depth, flags=3)
    whole = 0
    for _ in range(500):
        data = bytearray(sound)
        for _ in range(rng.randint(1, 4)):
            at = rng.randrange(len(data))
            data[at : at + rng.choice((1, 1, 1, 1, 0, 2))] = [
                rng.choice((0, 1, 2, 3, 255, rng.randrange(256)))
            ]
        with contextlib.suppress(AssetError):
            file = parse_aseprite(bytes(data))
            assert all(draw_frame(file, i).size == (file.width, file.height) for i in range(len(file.frames)))
            whole += 1
    assert 0 < whole < 500
