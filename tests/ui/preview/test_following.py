"""The Preview shows what is being worked on, and nothing else."""

import pytest

from asset_manager.blobs import Blob
from asset_manager.office.showroom import showroom
from asset_manager.slicing.sheets import box_art
from tests.builders import item, manifest, office, room, sprite
from tests.sheets import blocks
from tests.ui.driving import choose_menu, click_button, click_row, drag, named, press, reactivate, type_into
from tests.ui.item.clicks import click_cell, open_item, tv
from ui.state.documents import OfficeDocument
from ui.state.refs import FileRef, ItemRef

RED = (255, 0, 0, 255)


def holds_red(frame):
    return RED in {colour for _, colour in frame.getcolors(frame.width * frame.height)}


def paint_red(editor):
    editor.pixels.surface.set_colour(RED)
    drag(editor.view, (4.5, 4.5))


@pytest.mark.parametrize("in_a_room", [False, True])
def test_paused_it_shows_the_frame_being_painted(window, open_pack, in_a_room):
    preview, editor = window.preview, open_item(window, open_pack(tv()), "TV")
    if in_a_room:
        click_button(preview, "Show in a room")
    click_button(preview, "Play or pause")
    click_cell(editor, "front", "on", 2)
    paint_red(editor)
    assert holds_red(preview.frame)
    click_cell(editor, "front", "on", 1)
    assert not holds_red(preview.frame)


def test_pausing_and_painting_come_back_to_the_frame(window, open_pack):
    preview, editor = window.preview, open_item(window, open_pack(tv()), "TV")
    click_cell(editor, "front", "on", 2)
    window.workspace.clock.advance(0.2)
    click_button(preview, "Play or pause")
    assert preview.frame_number == 2
    click_button(preview, "Next frame")
    click_button(preview, "Turn clockwise")
    paint_red(editor)
    assert holds_red(preview.frame)


def test_it_turns_to_the_frame_of_a_character_that_is_painted(window, open_pack):
    workspace, pack, path = window.workspace, open_pack(), "characters/char_0.png"
    sheet = workspace.base.value.files[path].image.copy()
    workspace.edit("Add", {pack: pack.value.with_files({path: Blob.of_image(sheet.copy())})})
    click_row(window, FileRef(pack, path))
    click_button(window.preview, "Play or pause")
    sheet.putpixel((6 * 16 + 8, 32 + 8), RED)
    workspace.edit("Paint", {pack: pack.value.with_files({path: Blob.of_image(sheet)})})
    assert named(window.preview, "Activity").currentText() == "Reading"
    assert holds_red(window.preview.frame)


def test_beside_an_office_it_shows_the_selected_piece_or_nothing(window):
    workspace = window.workspace
    workspace.add_office(OfficeDocument(office(room(), ("BIN", 2, 2))))
    assert window.preview.clip is None
    drag(window.view, (40, 42))
    assert window.preview.frame == workspace.library.catalog.get("BIN").image()
    press("Esc")
    assert window.preview.clip is None


def test_beside_the_slicer_it_shows_the_box_as_an_item(window, dialogs, tmp_path):
    click_row(window, ItemRef(window.workspace.base, "PC"))
    blocks((80, 48), (0, 0, 15, 16), (32, 0, 64, 31)).save(tmp_path / "things.png")
    dialogs.choose_path(tmp_path / "things.png")
    choose_menu(window, "slice-sheet")
    reactivate(window)
    assert window.preview.clip is None
    dialogs.then(lambda dialog: press("Return"))
    press("F")
    reactivate(window)
    slicer = window.tabs.editor.slicer
    for name in ("lamp 1", "lamp 2"):
        press("]")
        press("F2")
        assert window.preview.frame == box_art(slicer.art, slicer.chosen[0])
        type_into(named(window, "Name"), name.replace(" ", " on "))
    assert len(window.preview.clip.frames) == 2
    window.tabs.close_tab(0)
    assert window.preview.clip is None


@pytest.mark.parametrize("size", [(16, 16), (16, 32), (24, 16), (32, 32), (48, 16), (64, 32)])
def test_the_sitter_hides_no_pixel_of_a_desk_top_item(library, size):
    thing = item(manifest("THING", sprite("THING", *size), canPlaceOnSurfaces=True))
    colour = thing.picture(thing.sprites[0]).getpixel((0, 0))
    frames = list(showroom(library, thing, "THING").frames)
    assert len({frame.tobytes() for frame in frames}) > 1
    for frame in frames:
        assert (size[0] * size[1], colour) in frame.getcolors(frame.width * frame.height)
