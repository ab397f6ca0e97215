from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ImageChops, ImageDraw

from asset_manager.art.characters import SHEET_SIZE, Activity
from asset_manager.builder.compositing import (
    ERASER,
    OWN_KEYS,
    SKIN_KEYS,
    draw_picture,
    draw_sheet,
    picture_box,
)
from asset_manager.builder.parts import part_image, slot_named, slots
from asset_manager.builder.recipe import Choice, Recipe
from asset_manager.bundled import bundled
from asset_manager.pixels.masks import drawn_mask, mask_of
from asset_manager.pixels.ramps import make_ramp, oklab

RED, GREEN = (220, 40, 60), (40, 200, 90)
BOTTOMS = ((31, 31, 31, 32, 32, 32, 32), (31, 31, 31, 26, 26, 26, 26), (31, 31, 31, 30, 30, 30, 30))
"""Where the stock figures end, standing and seated."""
colours = st.tuples(*[st.integers(0, 255)] * 3)
recipes = st.fixed_dictionaries(
    {s.name: st.builds(Choice, st.sampled_from([p.name for p in s.parts]), colours) for s in slots()}
).map(Recipe)


def frame(sheet, row, column):
    return sheet.crop((16 * column, 32 * row, 16 * column + 16, 32 * row + 32))


def is_one_piece(image):
    mask = drawn_mask(image)
    start = mask.tobytes().index(255)
    ImageDraw.floodfill(mask, (start % 16, start // 16), 0)
    return not mask.getbbox()


def assert_sound(sheet):
    assert (sheet.size, sheet.mode) == (SHEET_SIZE, "RGBA")
    assert {alpha for _, alpha in sheet.getchannel("A").getcolors()} == {0, 255}
    for row in range(3):
        frames = [frame(sheet, row, column) for column in range(7)]
        assert tuple(each.getbbox()[3] for each in frames) == BOTTOMS[row]
        assert 1 <= frames[1].getbbox()[1] <= 5
        assert all(is_one_piece(frames[column]) for column in (0, 3, 6))
        for activity in (Activity.WALK, Activity.TYPING, Activity.READING):
            one, other = (frames[column] for column in activity.columns[:2])
            moved = (
                ImageChops.difference(one, other).convert("RGB").convert("L").point(lambda v: 255 * (v > 0))
            )
            assert moved.histogram()[255] >= 4


@settings(max_examples=25)
@given(recipes)
def test_any_recipe_gives_a_sound_sheet_that_moves(recipe):
    assert_sound(draw_sheet(recipe))


@pytest.mark.parametrize("slot", slots(), ids=lambda slot: slot.name)
def test_every_part_is_sound_looks_like_no_other_and_takes_its_colour(slot):
    sheets = set()
    for part in slot.parts:
        recipe = Recipe({slot.name: Choice(part.name, RED)})
        sheet = draw_sheet(recipe)
        assert_sound(sheet)
        sheets.add(sheet.tobytes())
        if part.file:
            assert part_image(part.file).size in ((48, 32), SHEET_SIZE)
            assert draw_sheet(recipe.with_colour(slot.name, GREEN)) != sheet
            assert not any(
                mask_of(sheet, (*key, 255)).getbbox() for key in (*OWN_KEYS, *SKIN_KEYS, ERASER[:3])
            )
    assert len(sheets) == len(slot.parts)


@pytest.mark.parametrize("slot", ["body", "hair", "top"])
def test_a_parts_picture_is_a_piece_of_the_sheet(slot):
    recipe = Recipe({"body": Choice("broad"), "hair": Choice("long"), "top": Choice("suit")})
    assert draw_picture(recipe, slot) == draw_sheet(recipe).crop(picture_box(slot))


def test_every_picture_among_the_parts_is_described():
    folder = bundled("resources") / "parts"
    found = {path.relative_to(folder).with_suffix("").as_posix() for path in folder.rglob("*.png")}
    assert found == {part.file for slot in slots() for part in slot.parts if part.file} | {"book"}


def test_no_hair_floats_beside_a_hat_or_pokes_through_it():
    for hat, hair in product(slot_named("headwear").parts[1:], slot_named("hair").parts):
        bald = Recipe({"headwear": Choice(hat.name)})
        sheet, bare = draw_sheet(bald.with_part("hair", hair.name)), draw_sheet(bald)
        assert all(is_one_piece(frame(sheet, row, 1)) for row in range(3)), (hat.name, hair.name)
        if mask_of(part_image(hat.file), ERASER).getbbox():
            for row in range(3):
                crown = (16, 32 * row, 32, 32 * row + 7)
                assert sheet.crop(crown) == bare.crop(crown), (hat.name, hair.name)


def test_long_hair_hangs_down_the_back_even_under_a_cap():
    sheet = draw_sheet(Recipe({"hair": Choice("long", GREEN), "headwear": Choice("cap", RED)}))
    assert all(frame(sheet, 1, column).getpixel((8, 19))[:3] in make_ramp(GREEN) for column in range(7))


@pytest.mark.parametrize("colour", [(0, 0, 0), (255, 255, 255)])
def test_the_outline_is_dark_all_around(colour):
    recipe = Recipe({slot.name: Choice(slot.parts[-2].name, colour) for slot in slots()})
    figure = frame(draw_sheet(recipe), 0, 1)
    for y in range(*figure.getbbox()[1::2]):
        left = figure.crop((0, y, 16, y + 1)).getbbox()[0]
        assert oklab(figure.getpixel((left, y))[:3])[0] < 0.33
