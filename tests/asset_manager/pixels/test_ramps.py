from itertools import pairwise

from hypothesis import example, given
from hypothesis import strategies as st

from asset_manager.art.tint import to_hsl
from asset_manager.pixels.ramps import make_ramp, oklab, shaded


@given(st.tuples(*[st.integers(0, 255)] * 3))
@example((0, 0, 0))
@example((255, 255, 255))
@example((255, 255, 0))
@example((0, 0, 255))
def test_any_colour_gives_five_shades_that_can_be_told_apart_and_a_dark_outline(colour):
    ramp = make_ramp(colour)
    levels = [oklab(shade)[0] for shade in ramp]
    assert all(lighter - darker > 0.015 for darker, lighter in pairwise(levels))
    assert levels[0] < 0.33
    assert levels[3] - levels[0] > 0.1


def test_an_ordinary_colour_is_its_own_base():
    assert make_ramp((60, 160, 80)).base == (60, 160, 80)


def test_shadows_turn_cool_and_lights_warm():
    green = (60, 160, 80)
    assert to_hsl(shaded(green, 0.1))[0] < to_hsl(green)[0] < to_hsl(shaded(green, -0.1))[0]
    red, _, blue = shaded((200, 200, 200), -0.2)
    assert blue > red
