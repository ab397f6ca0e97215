import pytest

from asset_manager.png import enlarged
from tests.builders import pixels_of
from tests.figures import animation_in
from tests.ui.driving import click_button, click_row
from ui.state.refs import ItemRef


def solid_pixels(frame):
    """GIF has no half-clear pixels."""
    return {at: pixel for at, pixel in enumerate(pixels_of(frame)) if pixel[3] == 255}


@pytest.mark.parametrize("ending", ["gif", "png"])
def test_furniture_is_exported_with_its_frames_in_order_at_200_ms(window, dialogs, tmp_path, ending):
    click_row(window, ItemRef(window.workspace.base, "PC"))
    dialogs.choose_path(tmp_path / f"pc.{ending}")
    click_button(window.preview, "Export as GIF or APNG")
    frames, durations = animation_in(tmp_path / f"pc.{ending}")
    assert durations == [200] * 3
    for number, frame in enumerate(frames, 1):
        sprite = window.workspace.library.catalog.get(f"PC_FRONT_ON_{number}").image()
        expected = enlarged(sprite, frame.width // sprite.width)
        assert frame.size == expected.size
        assert solid_pixels(expected).items() <= solid_pixels(frame).items()
