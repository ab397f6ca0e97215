import pytest
from PIL import Image

from asset_manager.art.tint import hue_shifted
from asset_manager.png import flipped
from tests.ui.driving import click_button, click_row, named, pick, type_into
from ui.state.refs import FileRef, ItemRef


def entry_pixels(window, entry_id):
    return window.workspace.library.catalog.get(entry_id).image().tobytes()


def test_furniture_plays_switches_and_turns(window):
    preview, clock = window.preview, window.workspace.clock
    click_row(window, ItemRef(window.workspace.base, "PC"))
    for number in (1, 2, 3, 1):
        assert preview.frame.tobytes() == entry_pixels(window, f"PC_FRONT_ON_{number}")
        clock.advance(0.2)
    click_button(preview, "Switch on or off")
    assert preview.frame.tobytes() == entry_pixels(window, "PC_FRONT_OFF")
    assert not clock.running
    click_button(preview, "Turn clockwise")
    side = preview.frame
    click_button(preview, "Turn clockwise")
    click_button(preview, "Turn clockwise")
    assert preview.frame.tobytes() == flipped(side).tobytes()


@pytest.mark.parametrize(
    ("activity", "seconds", "columns"),
    [
        ("Walk", 0.15, [0, 1, 2, 1, 0]),
        ("Typing", 0.3, [3, 4, 3]),
        ("Reading", 0.3, [5, 6, 5]),
        ("Idle", 1, [1, 1]),
    ],
)
def test_a_character_plays_in_the_chosen_palette_and_hue(window, activity, seconds, columns):
    preview = window.preview
    click_row(window, FileRef(window.workspace.base, "characters/char_0.png"))
    pick(named(preview, "Palette"), "Palette 2")
    pick(named(preview, "Activity"), activity)
    pick(named(preview, "Direction"), "Up")
    type_into(preview.characters.hue.number, 90)
    sheet = hue_shifted(window.workspace.library.characters[2].blob.image, 90)
    for column in columns:
        assert preview.frame.tobytes() == sheet.crop((column * 16, 32, column * 16 + 16, 64)).tobytes()
        window.workspace.clock.advance(seconds)
    assert not window.isWindowModified()


def test_pause_step_speed_and_zoom(window):
    preview, clock = window.preview, window.workspace.clock
    click_row(window, FileRef(window.workspace.base, "characters/char_0.png"))
    click_button(preview, "Next frame")
    assert (preview.frame_number, clock.running) == (1, False)
    pick(named(preview, "Speed"), "50%")
    click_button(preview, "Play or pause")
    clock.advance(0.29)
    assert preview.frame_number == 1
    clock.advance(0.02)
    assert preview.frame_number == 2
    zoom = preview.view.zoom
    click_button(preview, "Zoom the preview in")
    assert preview.view.zoom > zoom


def test_a_hidden_preview_leaves_the_clock(window):
    click_row(window, ItemRef(window.workspace.base, "PC"))
    assert window.workspace.clock.running
    window.docks.toggle("Preview")
    assert not window.workspace.clock.running


def test_an_item_is_shown_in_a_room(window):
    click_row(window, ItemRef(window.workspace.base, "CLOCK"))
    click_button(window.preview, "Show in a room")
    assert window.preview.frame.size == (80, 64)
    assert window.workspace.clock.running


@pytest.mark.parametrize("name", ["pet.gif", "pet.png"])
def test_the_preview_is_exported_with_its_timing(window, dialogs, tmp_path, name):
    click_row(window, FileRef(window.workspace.base, "pets/cat/pet.png"))
    dialogs.choose_path(tmp_path / name)
    click_button(window.preview, "Export as GIF or APNG")
    with Image.open(tmp_path / name) as written:
        assert (written.n_frames, written.info["duration"]) == (4, 150)
