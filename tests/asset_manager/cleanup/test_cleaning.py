import tracemalloc
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageDraw, ImageFilter

from asset_manager.cleanup.cleaning import clean, is_pixel_art
from asset_manager.cleanup.fitting import fitted_frames, scaled_down
from asset_manager.cleanup.objects import find_objects
from asset_manager.cleanup.palette import with_fewer_colours, with_palette
from asset_manager.errors import AssetError
from asset_manager.png import blank, enlarged
from tests.figures import built_in
from tests.rough import (
    BLACK,
    MAGENTA,
    WHITE,
    colours_of,
    generated,
    on_ground,
    share_right,
    spoiled,
    sprite,
    unevenly_enlarged,
)

SPOILS = {
    "smoothed": lambda art: unevenly_enlarged(art, 10).resize(
        (round((art.width + 6) * 8.37), round((art.height + 6) * 8.37)), Image.Resampling.BICUBIC
    ),
    "on magenta": generated,
    "on white": lambda art: generated(art, WHITE, 7.6),
    "chequered": lambda art: on_ground(unevenly_enlarged(art, 13.4, 0.05), WHITE, 16).filter(
        ImageFilter.GaussianBlur(0.8)
    ),
    "enlarged exactly": lambda art: enlarged(art, 8),
}


def fitted(image, size):
    return fitted_frames([image], size)[0]


def smooth_vase(ground):
    picture = Image.new("RGBA", (1200, 1200), ground)
    draw = ImageDraw.Draw(picture)
    draw.ellipse((360, 420, 840, 1080), "#d08040")
    draw.ellipse((480, 120, 720, 520), "#50a050")
    draw.ellipse((500, 640, 700, 840), "#f0e0c0")
    return picture.reduce(2)


@pytest.mark.parametrize("name", ["CACTUS/CACTUS", "PC/PC_FRONT_ON_1", "WOODEN_CHAIR/WOODEN_CHAIR_FRONT"])
@pytest.mark.parametrize("spoil", SPOILS)
def test_a_spoiled_sprite_comes_back(spoil, name):
    art = sprite(name)
    assert share_right(clean(SPOILS[spoil](art)).image, art) > 0.95


@pytest.mark.parametrize("name", ["BIN/BIN", "CACTUS/CACTUS", "DESK/DESK_FRONT"])
@pytest.mark.parametrize("scale", [2.25, 2.5, 2.75, 3.5])
def test_art_that_is_enlarged_only_a_little_comes_back(name, scale):
    art = built_in(f"furniture/{name}.png")
    art.putalpha(art.getchannel("A").point(lambda alpha: 255 * (alpha == 255)))
    size = round(art.width * scale), round(art.height * scale)
    assert share_right(clean(art.resize(size, Image.Resampling.NEAREST)).image, sprite(name)) > 0.95
    assert clean(art.resize(size, Image.Resampling.BICUBIC)).image.size == sprite(name).size


def test_a_chequerboard_that_shows_through_a_shadow_gives_no_cells():
    art = blank(44, 24)
    art.paste((0, 0, 0, 60), (0, 16, 44, 24))
    art.alpha_composite(sprite("DESK/DESK_FRONT"))
    picture = on_ground(unevenly_enlarged(art, 13.7), WHITE, 20).filter(ImageFilter.GaussianBlur(1.1))
    assert clean(picture).cell == pytest.approx(13.7, abs=0.4)


def test_white_within_the_art_stays_on_a_white_ground():
    art = sprite("WHITEBOARD/WHITEBOARD")
    art.paste((*WHITE, 255), (8, 6, 14, 10))
    assert clean(generated(art, WHITE)).image.getpixel((10, 8))[3] == 255


def test_a_logo_in_the_corner_goes():
    art = sprite("LARGE_PLANT/LARGE_PLANT")
    picture = on_ground(unevenly_enlarged(art.crop((-8, -8, art.width + 8, art.height + 8)), 9.5), MAGENTA)
    picture.paste("grey", (picture.width - 40, picture.height - 40, picture.width - 15, picture.height - 15))
    assert clean(spoiled(picture)).image.size == art.size


def test_a_fringe_left_by_a_careless_cut_out_goes():
    large = unevenly_enlarged(sprite("CACTUS/CACTUS"), 4.6)
    fringe = Image.new("RGBA", large.size, (160, 10, 160))
    fringe.putalpha(large.getchannel("A").filter(ImageFilter.MaxFilter(3)))
    result = clean(Image.alpha_composite(fringe, large)).image
    assert (160, 10, 160, 255) not in colours_of(result)
    assert result.size == sprite("CACTUS/CACTUS").size


@pytest.mark.parametrize("path", ["furniture/TABLE_FRONT/TABLE_FRONT.png", "characters/char_0.png"])
def test_true_pixel_art_is_left_as_it_is(path):
    art = built_in(path)
    assert is_pixel_art(art)
    assert clean(art) == (art.crop(art.getbbox()), 1)


@pytest.mark.parametrize("ground", [WHITE, MAGENTA, BLACK])
def test_a_smooth_picture_has_no_grid_and_is_fitted_with_an_outline(ground):
    cleaned = clean(smooth_vase(ground))
    assert cleaned.cell is None
    result = fitted(cleaned.image, (16, 32))
    assert result.getbbox()[1::2] == (0, 32)
    assert all(alpha == 255 and min(red, blue) < green + 40 for red, green, blue, alpha in colours_of(result))
    row = [pixel for x in range(16) if (pixel := result.getpixel((x, 21)))[3]]
    assert max(*row[0][:3], *row[-1][:3]) < 70
    assert row[2][:3] == pytest.approx((0xD0, 0x80, 0x40), abs=8)


def test_art_that_fits_keeps_its_pixels_and_stands_on_the_bottom_edge():
    art = sprite("CACTUS/CACTUS")
    result = fitted(art, (32, 48))
    assert (result.crop(result.getbbox()), result.getbbox()[3]) == (art, 48)


def test_fewer_colours_keep_a_rare_bright_one():
    art = blank(16, 16)
    for x in range(16):
        art.paste((100 + 4 * x, 60 + 3 * x, 30, 255), (x, 0, x + 1, 16))
    art.putpixel((3, 3), (0, 200, 255, 255))
    result = with_fewer_colours(art, 3)
    assert (len(colours_of(result)), result.getpixel((3, 3))) == (3, (0, 200, 255, 255))


def test_a_palette_is_matched():
    palette = {(10, 10, 10, 255), (60, 160, 70, 255), (200, 100, 60, 255)}
    art = sprite("CACTUS/CACTUS")
    result = with_palette(art, sorted(palette))
    assert (colours_of(result), result.getchannel("A")) == (palette, art.getchannel("A"))


def test_an_empty_picture_is_refused():
    with pytest.raises(AssetError, match="all one colour"):
        clean(Image.new("RGBA", (300, 300), "white"))


@settings(max_examples=40)
@given(st.integers(1, 150), st.integers(1, 150), st.integers(20, 90), st.integers(1, 3))
def test_any_piece_of_a_picture_is_fitted_or_refused(width, height, start, tiles):
    picture = generated(sprite("CACTUS/CACTUS")).crop((start, start, start + width, start + height))
    try:
        assert fitted(clean(picture).image, (16 * tiles, 16)).size == (16 * tiles, 16)
    except AssetError as error:
        assert "all one colour" in str(error)


def test_scaling_down_by_a_little_takes_memory_in_proportion():
    noise = Image.frombytes("RGB", (200, 200), Random(0).randbytes(3 * 200 * 200)).convert("RGBA")
    tracemalloc.start()
    try:
        assert scaled_down(noise, 0.95).size == (190, 190)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 400 * 200 * 200


def shadowed_on_squares(name, scale, squares):
    body = sprite(name)
    art = blank(body.width + 2, body.height + 4)
    art.paste((0, 0, 0, 90), (0, body.height - 4, *art.size))
    art.alpha_composite(body)
    picture = on_ground(unevenly_enlarged(art, scale, 0.05), WHITE, squares)
    return picture.filter(ImageFilter.GaussianBlur(scale / 16))


@pytest.mark.parametrize(
    "name", ["PC/PC_BACK", "TABLE_FRONT/TABLE_FRONT", "SOFA/SOFA_FRONT", "DESK/DESK_FRONT"]
)
@pytest.mark.parametrize(("scale", "squares"), [(6.3, 8), (6.8, 15), (19.4, 8), (19.4, 15)])
def test_squares_behind_a_shadow_or_of_the_arts_own_grey_give_no_cells(name, scale, squares):
    assert clean(shadowed_on_squares(name, scale, squares)).cell == pytest.approx(scale, rel=0.05)


def test_slightly_blurred_squares_do_not_pass_for_details_of_one_pixel():
    picture = on_ground(unevenly_enlarged(sprite("DESK/DESK_FRONT"), 10), WHITE, 8)
    assert clean(picture.filter(ImageFilter.GaussianBlur(0.63))).cell == pytest.approx(10, rel=0.05)


def test_finding_things_takes_a_few_bytes_a_pixel():
    sheet, boxes = blank(1024, 1024), [(x, y, x + 200, y + 220) for y in (0, 804) for x in (0, 300, 824)]
    for box in boxes:
        sheet.paste("red", box)
    tracemalloc.start()
    try:
        assert find_objects(sheet) == boxes
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 8 * 1024 * 1024
