import pytest
from PIL import Image
from PySide6.QtCore import Qt

from asset_manager.pixels.geometry import Cells
from tests.ui.driving import at, choose_menu, click_button, press
from tests.ui.pixels.drawing import INK, RED, SHIFT, drawn, on_screen, steps, stroke, use_colour
from ui.pixels.editor import PixelEditor
from ui.state.refs import FileRef, ItemRef

PINK = (255, 0, 254, 255)


def dotted(host, colours):
    image = Image.new("RGBA", (16, 16))
    for point, colour in colours.items():
        image.putpixel(point, colour)
    host.store("Dots", image)


def where(image, colour):
    return {point for point in drawn(image) if image.getpixel(point) == colour}


@pytest.fixture
def open_tab(window):
    """The pixel editor of a real tab, on the base art made editable, with pink to draw in."""
    window.workspace.base.locked = False

    def opened(path):
        window.workspace.show((FileRef if "/" in path else ItemRef)(window.workspace.base, path))
        if path.startswith("characters"):
            press("5")
        press("Esc")
        pixels = window.tabs.editor.findChild(PixelEditor)
        use_colour(pixels, "#FF00FE")
        return pixels

    return opened


def sprites(window, folder):
    item = window.workspace.base.value.items[folder]
    return {sprite.node.id: item.picture(sprite) for sprite in item.sprites}


def test_an_ellipse_is_hollow_or_filled_and_shift_makes_a_circle(host):
    press("O")
    stroke(host, (0, 0), (15, 15), (3, 2), modifiers=SHIFT)
    ring = {(1, 0), (2, 0), (0, 1), (3, 1), (0, 2), (3, 2), (1, 3), (2, 3)}
    assert drawn(host.image) == ring
    click_button(host, "Filled")
    stroke(host, (3, 3), (0, 0))
    assert drawn(host.image) == ring | {(1, 1), (2, 1), (1, 2), (2, 2)}
    assert steps(host) == ["Ellipse", "Ellipse"]


def test_mirror_drawing_works_about_the_middle_of_each_frame(host, window):
    press("Shift+M")
    stroke(host, (1, 2))
    assert drawn(host.image) == {(1, 2), (14, 2)}
    press("Ctrl+Z")
    host.pixels.set_cells(Cells(8, 8))
    choose_menu(window, "pixels.mirror_vertical")
    stroke(host, (9, 2))
    assert drawn(host.image) == {(9, 2), (14, 2), (9, 5), (14, 5)}
    press("G")
    stroke(host, (9, 2), button=Qt.MouseButton.RightButton)
    assert not drawn(host.image)


def test_paint_and_delete_stay_within_a_selection_by_colour(host):
    dotted(host, {(0, 0): RED, (4, 0): RED, (2, 0): INK, (3, 0): PINK})
    press("W")
    stroke(host, (0, 0))
    stroke(host, (2, 0), modifiers=SHIFT)
    use_colour(host, "#00FF00")
    press("B")
    stroke(host, (0, 0), (9, 0))
    assert where(host.image, (0, 255, 0, 255)) == {(0, 0), (2, 0), (4, 0)}
    press("Ctrl+Z")
    press("W")
    stroke(host, (4, 0), button=Qt.MouseButton.RightButton)
    press("Del")
    assert drawn(host.image) == {(0, 0), (3, 0), (4, 0)}


def test_touching_selects_only_joined_pixels(host):
    dotted(host, {(0, 0): RED, (1, 0): RED, (4, 0): RED})
    press("W")
    click_button(host, "Touching")
    stroke(host, (0, 0))
    press("Del")
    assert drawn(host.image) == {(4, 0)}


def test_a_selection_by_colour_moves_and_pastes_without_what_lies_between(host):
    dotted(host, {(0, 0): RED, (2, 0): RED, (1, 0): INK})
    press("W")
    stroke(host, (0, 0))
    press("Ctrl+C")
    press("Down")
    assert (where(host.image, RED), where(host.image, INK)) == ({(0, 1), (2, 1)}, {(1, 0)})
    press("Esc")
    press("Ctrl+V")
    assert (len(where(host.image, RED)), where(host.image, INK)) == (4, {(1, 0)})


def test_a_quarter_turn_takes_the_selection_else_everything(host, window):
    stroke(host, (0, 0))
    press("R")
    assert drawn(host.image) == {(15, 0)}
    choose_menu(window, "pixels.turn_left")
    press("V")
    stroke(host, (0, 0), (3, 0))
    press("R")
    assert not drawn(host.image)
    for _ in range(3):
        press("R")
    assert drawn(host.image) == {(0, 0)}


def test_a_tall_sprite_turns_with_all_frames_of_its_view(open_tab, window):
    open_tab("PC")
    before = sprites(window, "PC")
    press("R")
    for name, image in sprites(window, "PC").items():
        assert image == (before[name].rotate(-90, expand=True) if "FRONT" in name else before[name])
    assert steps(window) == ["Turn right"]


def test_frames_that_are_not_square_say_why_they_cannot_turn(open_tab, window):
    open_tab("walls/wall_0.png")
    press("R")
    assert "not square" in window.status.message.text() and not steps(window)


def test_all_frames_of_an_items_view_are_painted_in_one_step(open_tab, window):
    pixels = open_tab("PC")
    window.workspace.select(ItemRef(window.workspace.base, "PC", (0, 0, 1)))
    stroke(pixels, (1, 30))
    press("Shift+A")
    stroke(pixels, (1, 30))
    assert window.tabs.editor.grid.current.frame == 1
    press("Ctrl+Z")
    press("Ctrl+Z")
    press("Shift+M")
    stroke(pixels, (1, 30), (2, 30))
    for name, image in sprites(window, "PC").items():
        assert where(image, PINK) == ({(x, 30) for x in (1, 2, 13, 14)} if "FRONT" in name else set())
    press("Ctrl+Z")
    assert not any(where(image, PINK) for image in sprites(window, "PC").values())


@pytest.mark.parametrize(
    ("path", "columns", "rows"), [("characters/char_0.png", 7, [1]), ("walls/wall_0.png", 4, range(4))]
)
def test_all_frames_means_a_characters_row_and_all_of_a_tile_sheet(open_tab, window, path, columns, rows):
    pixels = open_tab(path)
    press("Shift+A")
    stroke(pixels, (18, 35))
    image = window.workspace.base.value.files[path].image
    assert where(image, PINK) == {(2 + 16 * x, 3 + 32 * y) for x in range(columns) for y in rows}
    assert len(steps(window)) == 1


def test_a_fill_on_all_frames_skips_a_frame_where_the_shape_is_not(host):
    dotted(host, {(1, 1): RED, (9, 1): RED, (10, 1): RED})
    host.pixels.set_cells(Cells(8, 8))
    use_colour(host, "#010203")
    press("Shift+A")
    press("G")
    stroke(host, (1, 1))
    assert drawn(host.image) == where(host.image, INK) == {(1, 1), (9, 1), (10, 1)}


def test_a_person_and_a_desk_stand_in_view_beside_the_art(host):
    view = host.view
    press("Shift+S")
    picture, ratio = on_screen(view), view.devicePixelRatio()
    empty, person, desk = (picture.pixel(at(view, x, y) * ratio) for x, y in ((18, 8), (28, 4), (70, 0)))
    assert empty not in (person, desk) and view.viewport().rect().contains(at(view, 85, 16))
    press("Shift+S")
    assert not view.viewport().rect().contains(at(view, 85, 16)) and not steps(host)


@pytest.mark.parametrize("path", ["PC", "characters/char_0.png", "walls/wall_0.png"])
def test_the_toolbar_fits_a_small_screen(open_tab, window, path):
    window.resize(1366, 720)
    toolbar = open_tab(path).toolbar
    assert all(toolbar.widgetForAction(action).isVisible() for action in toolbar.actions())
