import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtWidgets import QLabel, QSpinBox

from asset_manager.blobs import Blob
from tests.builders import picture
from tests.ui.driving import click_button, drag, hover, named, press, type_into
from ui.state.refs import FileRef

WALLS, CARPET, FLOOR = "walls/wall_0.png", "carpets/carpet_0.png", "floors/floor_3.png"
RED = (255, 0, 0, 255)


def opened(window, path, *, locked=False, document=None):
    window.workspace.base.locked = locked
    window.workspace.show(FileRef(document or window.workspace.base, path))
    return window.tabs.editor


def texts(editor):
    return " ".join(label.text() for label in editor.findChildren(QLabel) if label.isVisible())


def centre(col, row):
    return col * 16 + 8, row * 16 + 8


@pytest.mark.parametrize(("path", "pieces"), [(WALLS, range(16)), (CARPET, range(1, 16)), (FLOOR, [0])])
def test_the_map_shows_every_piece_that_can_be_drawn(window, path, pieces):
    editor = opened(window, path)
    for _ in ("as it opens", "with the tint switched"):
        assert {number for number, _ in editor.map.trial.pieces} == set(pieces)
        click_button(editor, "Tinted")


def test_a_stroke_shows_on_the_map_while_it_runs_and_is_one_step(window):
    editor = opened(window, WALLS)
    click_button(editor, "Tinted")
    editor.pixels.surface.set_colour(RED)
    lone_wall = 7 * 16 + 5, 9 * 16 + 20
    drag(editor.view, (5.5, 20.5), (6.5, 20.5), release=False)
    assert editor.map.trial.picture.getpixel(lone_wall) == RED and not window.workspace.base.modified
    press("Esc")
    assert editor.map.trial.picture.getpixel(lone_wall) != RED
    drag(editor.view, (5.5, 20.5), (6.5, 20.5))
    assert window.workspace.library.walls[0].blob.image.getpixel((5, 20)) == RED
    press("Ctrl+Z")
    assert editor.map.trial.picture.getpixel(lone_wall) != RED and not window.workspace.base.modified


def test_the_hue_tints_only_the_map(window):
    editor = opened(window, FLOOR)
    type_into(named(editor, "Hue of the trial map", QSpinBox), 120)
    red, green, blue, _ = editor.map.trial.picture.getpixel((20, 40))
    assert green > red == blue and not window.workspace.history.steps


def test_the_map_is_painted_by_mouse_and_keys(window):
    editor = opened(window, WALLS)
    start = editor.map.painted
    click_button(editor, "Clear the map")
    drag(editor.map, centre(1, 2), centre(4, 2))
    assert [number for number, _ in editor.map.trial.pieces] == [2, 10, 10, 8]
    drag(editor.map, centre(4, 2))
    drag(editor.map, centre(0, 2), centre(1, 2), button=Qt.MouseButton.RightButton)
    press("Down")
    press("Return")
    assert editor.map.painted == {(2, 2), (3, 2), (1, 3)}
    click_button(editor, "Show every piece on the map")
    assert editor.map.painted == start and not window.workspace.history.steps


def test_pointing_at_a_piece_marks_it_on_the_other_side(qtbot, window):
    editor = opened(window, WALLS)
    with qtbot.waitSignal(window.workspace.pointer_text) as pointed:
        hover(editor.map, *centre(1, 0))
    assert pointed.args == ["Piece 6: joins walls at E S"]
    assert editor.mark.isVisible() and editor.mark.rect() == QRectF(32, 32, 16, 32)
    hover(editor.view, 20, 70)
    assert editor.map.marked == 9


def test_the_locked_base_says_so_and_can_stay_as_it_is(window, dialogs):
    editor = opened(window, WALLS, locked=True)
    assert "read-only" in texts(editor)
    editor.pixels.surface.set_colour(RED)
    dialogs.click("Cancel")
    drag(editor.view, (5.5, 20.5))
    assert not window.workspace.base.modified and editor.pixels.surface.draft is None


def test_a_stroke_on_the_locked_base_goes_into_its_copy(window, dialogs, tmp_path):
    editor = opened(window, WALLS, locked=True)
    editor.pixels.surface.set_colour(RED)
    dialogs.click("Edit a copy of the base")
    dialogs.choose_path(tmp_path / "copy")
    drag(editor.view, (5.5, 20.5))
    assert window.tabs.editor is editor and "read-only" not in texts(editor)
    assert editor.target.document is window.workspace.base
    assert editor.target.blob.image.getpixel((5, 20)) == RED


def test_a_sheet_that_pixel_agents_would_not_use_says_why(window, open_pack):
    pack = open_pack()
    files = {WALLS: Blob.of_image(picture(20, 20)), FLOOR: Blob(b"junk")}
    window.workspace.edit("Add", {pack: pack.value.with_files(files)})
    editor = opened(window, WALLS, document=pack)
    assert "only from the base" in texts(editor) and "20×20, but should be 64×128" in texts(editor)
    assert window.menus["pixels.size"].isEnabled()
    assert "not a PNG" in opened(window, FLOOR, document=pack).view.note
