import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from asset_manager.art.tint import Shade
from asset_manager.builder.compositing import draw_sheet
from asset_manager.builder.recipe import Choice, Recipe
from asset_manager.characters.body_parts import PARTS
from asset_manager.characters.recolour import ColourPick, Draft, guess_parts, ramp_of, swatches
from asset_manager.pixels.ramps import oklab, recolour_ramp
from tests.builders import picture
from tests.figures import built_in

RED, DARK_RED, GREEN, GREY = (200, 40, 40), (100, 20, 30), (40, 200, 40), (90, 90, 90)
FOREHEAD, CHEEK = (24, 7), (23, 14)
colours = st.tuples(*[st.integers(0, 255)] * 3)

# Hair, skin, shirt and legs of the built-in figures, and shoes, on the standing frames.
PLACES = {
    0: ((24, 7), (23, 14), (24, 21), (22, 24), (21, 28)),
    1: ((24, 6), (23, 14), (24, 22), (22, 24), (21, 28)),
    2: ((20, 9), (23, 13), (21, 21), (23, 25), (21, 28)),
    3: ((23, 44), (24, 6), (19, 21), (22, 24), (21, 28)),
    4: ((24, 7), (23, 13), (21, 21), (22, 24), (21, 28)),
    5: ((20, 11), (23, 13), (19, 19), (22, 24), (21, 28)),
}


def pick(*colours):
    return ColourPick(frozenset(colours))


def strip(*colours):
    return Image.frombytes("RGBA", (len(colours), 1), b"".join(bytes((*c, 255)) for c in colours))


def changed(sheet, part, points):
    result = Draft(guess_parts(sheet)[part], Shade(b=25)).applied_to(sheet)
    return [point for point in points if result.getpixel(point) != sheet.getpixel(point)]


@pytest.mark.parametrize("number", PLACES)
def test_each_part_of_each_built_in_character_is_picked_alone(number):
    sheet = built_in(f"characters/char_{number}.png")
    for part, place in zip(PARTS, PLACES[number], strict=False):
        assert changed(sheet, part, PLACES[number]) == [place]


def test_a_colour_that_parts_share_changes_only_in_the_picked_one():
    brown = (111, 69, 40)
    same = {"hair": "short", "top": "sweater", "legs": "jeans"}
    sheet = draw_sheet(Recipe({slot: Choice(part, brown) for slot, part in same.items()}))
    hair, shirt, legs = places = [(24, 40), (24, 55), (22, 58)]
    assert [changed(sheet, part, places) for part in ("Hair", "Shirt", "Legs")] == [[hair], [shirt], [legs]]


def test_an_empty_sheet_has_no_parts():
    assert not any(part.colours for part in guess_parts(picture(112, 96, (0, 0, 0, 0))).values())


@pytest.mark.parametrize("number", [0, 2])
@pytest.mark.parametrize("part", ["Hair", "Shirt"])
def test_skin_stays_skin(part, number):
    sheet = built_in(f"characters/char_{number}.png")
    parts = guess_parts(sheet)
    result = Draft(parts[part], Shade(h=150)).applied_to(sheet)
    assert sheet.getpixel(CHEEK)[:3] in parts["Skin"].colours
    assert result.getpixel(CHEEK) == sheet.getpixel(CHEEK)
    assert (result.getpixel(FOREHEAD) != sheet.getpixel(FOREHEAD)) == (part == "Hair")
    assert result != sheet
    assert result.getchannel("A") == sheet.getchannel("A")


def test_the_shadow_under_a_fringe_is_skin():
    hair, skin, shadow = (223, 107, 82), (253, 224, 194), (240, 194, 154)
    sheet = picture(112, 96, (*GREEN, 255))
    for colour, top, bottom in ((hair, 0, 7), (shadow, 7, 12), (skin, 12, 18), (hair, 32, 50)):
        sheet.paste(colour, (0, top, 112, bottom))
    parts = guess_parts(sheet)
    assert (parts["Hair"].colours, parts["Skin"].colours) == ({hair}, {skin, shadow})


def test_swatches_list_each_drawn_colour_once():
    sheet = built_in("pets/cat/pet.png")
    assert sorted(swatches(sheet)) == sorted({pixel[:3] for _, pixel in sheet.getcolors() if pixel[3]})


def test_a_ramp_is_the_colours_of_one_hue():
    assert ramp_of(RED, [RED, DARK_RED, GREEN, GREY]) == {RED, DARK_RED}
    assert ramp_of(GREY, [RED, GREY, (10, 10, 12)]) == {GREY, (10, 10, 12)}


@given(st.sets(colours, min_size=1, max_size=6), colours)
def test_replacing_keeps_the_order_of_dark_and_light(ramp, target):
    swaps = recolour_ramp(ramp, target)
    lightness = [oklab(swaps[colour])[0] for colour in sorted(ramp, key=oklab)]
    assert lightness == pytest.approx(sorted(lightness), abs=0.01)


@given(colours, colours)
def test_a_single_colour_is_replaced_exactly(old, new):
    assert recolour_ramp([old], new) == {old: new}


def test_a_draft_keeps_one_part_while_the_next_is_changed():
    draft = Draft(pick(RED), Shade(h=120)).turned_to(pick(GREEN))._replace(target=GREY)
    assert draft.applied_to(strip(RED, GREEN)) == strip(GREEN, GREY)
    assert draft.refined([]).applied_to(strip(RED, GREEN)) == strip(GREEN, GREEN)


@given(colours)
def test_a_draft_that_changes_nothing_swaps_nothing(colour):
    assert Draft(pick(colour)).applied_to(strip(colour)) == strip(colour)
