from functools import partial
from itertools import pairwise, product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageDraw

from asset_manager.blobs import Blob
from asset_manager.errors import AssetError
from asset_manager.item_edits.images import with_sprites_changed
from asset_manager.pixels.area import Area
from asset_manager.pixels.colours import CLEAR, colour_at, hex_of, parse_hex, replace_colour, swatches_of
from asset_manager.pixels.floating import Floating
from asset_manager.pixels.geometry import Cells, Rect, line
from asset_manager.pixels.paint_scope import PaintScope
from asset_manager.pixels.painting import bounds_of, with_canvas
from tests.builders import group, item, manifest, picture, sprite

RED, HALF, HIDDEN = (255, 0, 0, 255), (10, 200, 30, 3), (9, 8, 7, 0)
points = st.tuples(st.integers(-30, 30), st.integers(-30, 30))


def flooded(image, start, colour, clip):
    result = image.copy()
    PaintScope(bounds_of(image), selection=Area(clip)).fill(result, start, colour_at(image, start), colour)
    return result


def row(*colours):
    return Image.frombytes("RGBA", (len(colours), 1), bytes(level for colour in colours for level in colour))


@given(points, points)
def test_a_line_joins_its_ends_without_gaps_or_doubled_pixels(start, end):
    pixels = line(start, end)
    assert (pixels[0], pixels[-1]) == (start, end)
    assert all(max(abs(a[0] - b[0]), abs(a[1] - b[1])) == 1 for a, b in pairwise(pixels))
    assert len(pixels) == max(abs(start[0] - end[0]), abs(start[1] - end[1])) + 1


def test_a_sloping_line_has_even_runs():
    assert [y for _, y in line((0, 0), (8, 2))] == [0, 0, 0, 1, 1, 1, 2, 2, 2]


@given(st.lists(st.sampled_from([RED, RED, HALF]), min_size=48, max_size=48), st.integers(0, 47))
def test_a_fill_covers_what_pillows_covers(colours, index):
    image, start = Image.frombytes("RGBA", (8, 6), row(*colours).tobytes()), (index % 8, index // 8)
    ours, expected = flooded(image, start, (1, 2, 3, 4), bounds_of(image)), image.copy()
    ImageDraw.floodfill(expected, start, (1, 2, 3, 4))
    assert ours == expected


def test_a_fill_takes_all_clear_pixels_for_one_colour():
    image = row(CLEAR, HIDDEN, HALF, CLEAR)
    assert flooded(image, (0, 0), RED, bounds_of(image)) == row(RED, RED, HALF, CLEAR)
    assert flooded(image, (0, 0), CLEAR, bounds_of(image)) == image


def test_a_fill_stays_within_its_clip():
    assert flooded(row(RED, RED, RED, RED), (2, 0), HALF, Rect(1, 0, 3, 1)) == row(RED, HALF, HALF, RED)


def test_moved_pixels_leave_clear_ones_alone():
    moved = Floating.lifted(row(HALF, HIDDEN, RED, RED), Rect(0, 0, 2, 1)).moved(2, 0)
    assert moved.merged == row(CLEAR, HIDDEN, HALF, RED)


@pytest.mark.parametrize("anchor", list(product(range(3), repeat=2)))
def test_growing_the_canvas_and_shrinking_it_back_changes_nothing(anchor):
    image = row(HALF, HIDDEN, RED)
    assert with_canvas(with_canvas(image, (8, 4), anchor), (3, 1), anchor) == image


def test_a_canvas_past_the_limit_is_refused():
    with pytest.raises(AssetError, match="2,048"):
        with_canvas(picture(), (2049, 16), (0, 0))


@pytest.mark.parametrize(
    ("text", "colour"), [("#f00", RED), (" FF0000 ", RED), ("#0ac81e03", HALF), ("1234", (17, 34, 51, 68))]
)
def test_hex_codes(text, colour):
    assert parse_hex(text) == parse_hex(hex_of(colour)) == colour


def test_swatches_hold_each_visible_colour_once_with_greys_first():
    grey = (90, 90, 90, 255)
    assert swatches_of([row(HALF, RED, HIDDEN), row(RED, grey)]) == [grey, RED, HALF]


def test_a_photograph_gives_a_limited_number_of_swatches():
    across = Image.linear_gradient("L")
    photograph = Image.merge("RGB", (across, across.rotate(90), across)).convert("RGBA")
    assert len(swatches_of([photograph])) == 256


def test_replacing_a_colour_minds_its_alpha():
    faint_red = (255, 0, 0, 128)
    assert replace_colour(row(RED, faint_red, HIDDEN), RED, HALF) == row(HALF, faint_red, HIDDEN)


def test_replacing_across_an_item_touches_only_sprites_with_that_colour():
    frames = (sprite(name, frame=number) for number, name in enumerate("ABCD"))
    fan = item(manifest("FAN", group("animation", *frames)))
    red = Blob.of_image(picture(colour=RED))
    fan = fan.with_files({"A.png": red, "C.png": red, "D.png": Blob(b"broken"), "notes.png": red})
    change = partial(replace_colour, old=RED, new=HALF)
    after = with_sprites_changed(fan, change)
    assert {name for name in fan.files if after.files[name] is not fan.files[name]} == {"A.png", "C.png"}
    assert after.files["C.png"].image == picture(colour=HALF)
    assert with_sprites_changed(after, change) is after


def test_cells_are_named_by_their_labels_or_their_own_names():
    assert Cells(16, 32, ["Walk", "Type"], ["Down", "Up"]).name_at((17, 40), 32) == "Up, Type"
    assert Cells(16, 32, names="abcd").name_at((3, 40), 32) == "c"
    assert Cells(16, 32, ["Walk"]).name_at((17, 40), 32) == ""


def test_wide_cells_count_once_and_the_last_one_is_cut_short():
    class WideFirst(Cells):
        def box_at(self, point):
            return Rect(0, 0, 8, 4) if point[0] < 8 else super().box_at(point)

    assert WideFirst(4, 4).boxes(Rect(0, 0, 10, 4)) == [Rect(0, 0, 8, 4), Rect(8, 0, 10, 4)]
