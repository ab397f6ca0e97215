import pytest
from hypothesis import given
from hypothesis import strategies as st

from asset_manager.art.tint import Shade, to_hsl
from asset_manager.characters.recolour import Draft, guess_parts, ramp_of, replaced, swatches, with_swaps
from tests.builders import picture
from tests.figures import built_in

RED, DARK_RED, GREEN, GREY = (200, 40, 40), (100, 20, 30), (40, 200, 40), (90, 90, 90)
FOREHEAD, CHEEK = (24, 7), (23, 14)
colours = st.tuples(*[st.integers(0, 255)] * 3)


@pytest.mark.parametrize("number", [0, 2])
@pytest.mark.parametrize("part", ["Hair", "Shirt"])
def test_skin_stays_skin(part, number):
    sheet = built_in(f"characters/char_{number}.png")
    parts = guess_parts(sheet)
    result = with_swaps(sheet, Draft(frozenset(parts[part]), Shade(h=150)).swaps)
    assert sheet.getpixel(CHEEK)[:3] in parts["Skin"]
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
    assert (parts["Hair"], parts["Skin"]) == ({hair}, {skin, shadow})


def test_swatches_list_each_drawn_colour_once():
    sheet = built_in("pets/cat/pet.png")
    assert sorted(swatches(sheet)) == sorted({pixel[:3] for _, pixel in sheet.getcolors() if pixel[3]})


def test_a_ramp_is_the_colours_of_one_hue():
    assert ramp_of(RED, [RED, DARK_RED, GREEN, GREY]) == {RED, DARK_RED}
    assert ramp_of(GREY, [RED, GREY, (10, 10, 12)]) == {GREY, (10, 10, 12)}


@given(st.sets(colours, min_size=1, max_size=6), colours)
def test_replacing_keeps_the_order_of_dark_and_light(ramp, target):
    swaps = replaced(ramp, target)
    lightness = [to_hsl(swaps[colour])[2] for colour in sorted(ramp, key=lambda colour: to_hsl(colour)[2])]
    assert lightness == sorted(lightness)


@given(colours, colours)
def test_a_single_colour_is_replaced_exactly(old, new):
    assert replaced([old], new) == {old: new}


def test_a_draft_keeps_one_part_while_the_next_is_changed():
    draft = Draft(frozenset([RED]), Shade(h=120)).turned_to([GREEN])._replace(target=GREY)
    assert draft.swaps == {RED: GREEN, GREEN: GREY}
    assert draft.refined([]).swaps == {RED: GREEN}


@given(colours)
def test_a_draft_that_changes_nothing_swaps_nothing(colour):
    assert not Draft(frozenset([colour])).swaps
