import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from asset_manager.errors import AssetError
from asset_manager.pixels.background import guess_background, without_colour
from asset_manager.pixels.geometry import Rect
from asset_manager.slicing import finding
from asset_manager.slicing.boxes import Grid, found_boxes, grid_cells
from asset_manager.slicing.finding import find_sprites
from asset_manager.slicing.sheets import box_art
from tests.sheets import blocks, built_in_sprites, laid_out, pc_sheet

SPRITES = list(built_in_sprites().values())


@pytest.mark.parametrize("spacing", [1, 2, 3, 5, 8, 16])
def test_every_sprite_is_found_whole_at_any_spacing(spacing):
    sheet, corners = laid_out(SPRITES, spacing)
    wanted = {Rect(*image.getbbox()).moved(*corner) for image, corner in zip(SPRITES, corners, strict=True)}
    assert sorted(find_sprites(sheet)) == sorted(wanted)


@pytest.mark.parametrize(("spacing", "above"), [(3, 2), (8, 4), (16, 5)])
def test_steam_goes_with_its_mug(spacing, above):
    mug = blocks((8, 12 + above), (0, 4 + above, 8, 12 + above), (1, 0, 2, 4), (5, 1, 7, 4))
    sheet, corners = laid_out([mug] * 3, spacing)
    assert find_sprites(sheet) == [Rect(0, 0, *mug.size).moved(*corner) for corner in corners]


def test_a_large_sheet_of_mugs_is_joined_alike_all_the_way_down():
    mug = blocks((8, 16), (0, 7, 8, 16), (1, 0, 2, 4), (5, 1, 7, 4))
    sheet, corners = laid_out([mug] * 2000, 8, 1024)
    assert find_sprites(sheet) == [Rect(0, 0, *mug.size).moved(*corner) for corner in corners]


def test_two_large_parts_are_one_sprite_where_the_others_lie_much_further_apart():
    statue = blocks((16, 32), (0, 0, 16, 15), (2, 17, 14, 32))
    sheet, _ = laid_out([statue, *SPRITES[:6]], 16)
    assert find_sprites(sheet)[0] == Rect(0, 0, 16, 32)
    assert len(find_sprites(sheet)) == 7


def test_a_given_gap_overrules_the_guess():
    sheet = blocks((40, 10), (0, 0, 10, 10), (13, 0, 23, 10))
    assert [len(find_sprites(sheet, gap)) for gap in (None, 2, 3)] == [2, 2, 1]


def test_sprites_that_touch_along_tile_lines_are_parted():
    assert [box.rect for box in found_boxes(pc_sheet())] == [Rect(x, 0, x + 16, 32) for x in range(0, 96, 16)]


def test_two_doors_of_one_cupboard_stay_together():
    cupboard = blocks((32, 32), (0, 0, 32, 32))
    cupboard.paste((10, 10, 10, 255), (15, 0, 17, 32))
    assert find_sprites(cupboard) == [Rect(0, 0, 32, 32)]


@given(st.sets(st.tuples(st.integers(0, 29), st.integers(0, 19)), max_size=60), st.sampled_from([None, 0, 2]))
def test_each_drawn_pixel_lies_in_one_tight_box(pixels, gap):
    sheet = blocks((30, 20), *((x, y, x + 1, y + 1) for x, y in pixels))
    sprites = find_sprites(sheet, gap)
    assert all(sum(sprite.contains(*pixel) for sprite in sprites) == 1 for pixel in pixels)
    assert all(sheet.crop(sprite).getbbox() == (0, 0, sprite.width, sprite.height) for sprite in sprites)


def test_on_a_tiled_sheet_each_sprite_keeps_its_place_in_its_tiles():
    sheet = blocks((64, 32), (8, 2, 16, 10), (34, 10, 62, 30))
    assert [box.rect for box in found_boxes(sheet)] == [Rect(0, 0, 16, 16), Rect(32, 0, 64, 32)]


def test_off_the_tiles_a_sprite_is_filled_out_without_its_neighbours():
    sheet = blocks((64, 32), (10, 3, 20, 25), (24, 3, 34, 25))
    art = box_art(sheet, found_boxes(sheet)[0])
    assert (art.size, art.getbbox()) == ((16, 32), (3, 10, 13, 32))


def test_a_flat_background_is_noticed_and_cleared():
    sheet, _ = laid_out(SPRITES[:8], 8, background=(255, 0, 255, 255))
    assert guess_background(sheet) == (255, 0, 255)
    assert len(find_sprites(without_colour(sheet, (255, 0, 255)))) == 8
    assert guess_background(laid_out(SPRITES[:8], 8)[0]) is None


def test_an_empty_sheet_has_no_sprites():
    assert find_sprites(Image.new("RGBA", (33, 1), (9, 9, 9, 1))) == []


def test_noise_is_refused(monkeypatch):
    monkeypatch.setattr(finding, "MOST_PIECES", 5)
    with pytest.raises(AssetError, match="more than 5 pieces"):
        find_sprites(blocks((90, 1), *((x, 0, x + 1, 1) for x in range(0, 90, 9))))


@pytest.mark.parametrize(("partial", "lefts"), [(True, [1, 13, 25]), (False, [1, 13])])
def test_a_grid_has_margin_spacing_and_partial_cells_and_skips_empty_ones(partial, lefts):
    sheet = blocks((30, 22), (0, 0, 30, 9))
    assert grid_cells(sheet, Grid(10, 8, 1, 2, partial)) == [Rect(x, 1, x + 10, 9) for x in lefts]


@pytest.mark.parametrize("spacing", [1, 2, 3])
def test_a_long_thin_sprite_among_close_ones_stays_apart(spacing):
    crate, strip = blocks((12, 12), (0, 0, 12, 12)), blocks((32, 4), (0, 0, 32, 4))
    assert len(find_sprites(laid_out([crate, crate, strip, crate, crate], spacing)[0])) == 5


def test_parts_closer_than_the_spacing_of_a_packed_sheet_are_one_sprite():
    crate, statue = blocks((12, 12), (0, 0, 12, 12)), blocks((16, 32), (0, 0, 16, 15), (2, 17, 14, 32))
    sprites = find_sprites(laid_out([statue, *[crate] * 7], 3)[0])
    assert (len(sprites), sprites[0]) == (8, Rect(0, 0, 16, 32))


def test_on_white_a_highlight_stays_and_a_gap_within_an_outline_is_cleared():
    white, sheet = (255, 255, 255, 255), Image.new("RGBA", (37, 20), "white")
    for colour, rect in (
        ("black", (0, 2, 30, 14)),
        ("#e8e8e8", (2, 4, 12, 12)),
        ("white", (3, 5, 10, 10)),
        ("white", (16, 4, 26, 12)),
        ("#e8e8e8", (30, 2, 31, 14)),
    ):
        sheet.paste(colour, rect)
    art = without_colour(sheet, white[:3])
    assert (art.getbbox(), art.getpixel((6, 7)), art.getpixel((20, 8))) == ((0, 2, 31, 14), white, (0,) * 4)


def test_white_within_faint_grid_lines_is_cleared():
    sheet = Image.new("RGBA", (18, 18), "#e8e8e8")
    sheet.paste("white", (1, 1, 17, 17))
    assert without_colour(sheet, (255, 255, 255)).getpixel((8, 8)) == (0, 0, 0, 0)


def test_without_outlines_a_tall_and_a_low_neighbour_are_parted_but_not_a_table_from_its_legs():
    sheet = blocks((32, 32), (0, 0, 16, 32), (16, 20, 32, 32))
    assert sorted(find_sprites(sheet)) == [Rect(0, 0, 16, 32), Rect(16, 20, 32, 32)]
    table = blocks((32, 32), (0, 4, 32, 16), (2, 16, 5, 32), (27, 16, 30, 32))
    assert find_sprites(table) == [Rect(0, 4, 32, 32)]
