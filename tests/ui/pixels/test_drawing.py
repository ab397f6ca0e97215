import os
import random
import subprocess
import sys

import pytest
from PIL import Image
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QColor, QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QSpinBox

from asset_manager.pixels.geometry import Cells
from asset_manager.png import decode_png
from tests.ui.driving import LEFT, NO_KEYS, at, click_button, named, press, type_into
from tests.ui.pixels.drawing import ALT, INK, RED, SHIFT, drawn, on_screen, steps, stroke, use_colour
from ui.pixels.canvas import Ghost
from ui.pixels.tools.base import PixelTool
from ui.state.refs import ItemRef


def noise():
    """Half-clear pixels, and clear ones that hide a colour."""
    chance = random.Random(1)
    pixels = (chance.randbytes(3) + bytes([chance.choice([0, 1, 3, 128, 255])]) for _ in range(256))
    return Image.frombytes("RGBA", (16, 16), b"".join(pixels))


def test_a_fast_stroke_has_no_gaps_and_is_one_step(host):
    stroke(host, (-5, 0), (9, 0), (9, 30))
    assert drawn(host.image) == {(x, 0) for x in range(10)} | {(9, y) for y in range(16)}
    assert steps(host) == ["Pencil"]
    press("Ctrl+Z")
    assert not drawn(host.image)


def test_escape_cancels_a_stroke(host):
    stroke(host, (0, 0), (9, 0), release=False)
    press("Esc")
    QTest.mouseRelease(host.view.viewport(), LEFT, NO_KEYS, at(host.view, 9, 5))
    assert steps(host) == []
    assert host.pixels.surface.draft is None


def test_untouched_pixels_keep_their_exact_rgba_in_the_saved_file(host):
    host.store("Noise", noise())
    use_colour(host, "#0A141E05")
    stroke(host, (3, 4))
    expected = noise()
    expected.putpixel((3, 4), (10, 20, 30, 5))
    assert decode_png(host.target.item.files["CRATE.png"].data) == expected


@pytest.mark.parametrize("zoom", [3, 5, 16, 24])
def test_the_eraser_lands_on_the_pixel_that_is_shown_under_the_pointer(host, zoom):
    coded = (level for y in range(16) for x in range(16) for level in (x, y, 99, 255))
    host.store("Coded", Image.frombytes("RGBA", (16, 16), bytes(coded)))
    view, ratio = host.view, host.devicePixelRatio()
    view.look_at(QPointF(8.3, 7.6), zoom)
    press("E")
    picture = host.window().grab().toImage()
    origin = view.viewport().mapTo(host.window(), QPointF())
    corner = (origin + view.viewportTransform().map(QPointF(4, 6))) * ratio
    for offset in range(-1, zoom + 1):
        x, y = round(corner.x()) + offset, round(corner.y()) + offset
        position = QPointF(x, y) / ratio - origin
        for kind in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonRelease):
            QApplication.sendEvent(
                view.viewport(), QMouseEvent(kind, position, position, LEFT, LEFT, NO_KEYS)
            )
        shown = picture.pixelColor(x, y)
        assert host.image.getpixel((shown.red(), shown.green())) == (0, 0, 0, 0)
        assert len(drawn(host.image)) == 255
        host.workspace.undo()


@pytest.mark.parametrize("scale", ["1.25", "1.5"])
def test_the_eraser_lands_right_on_a_scaled_display(scale, pytestconfig):
    result = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", __file__, "-k", "under_the_pointer"],
        env={**os.environ, "QT_SCALE_FACTOR": scale},
        cwd=pytestconfig.rootpath,
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stdout


def test_shapes_follow_the_drag_and_leave_no_trace_of_it(host):
    press("U")
    stroke(host, (5, 5), (12, 12), (3, 3))
    assert drawn(host.image) == {(x, y) for x in (3, 4, 5) for y in (3, 4, 5)} - {(4, 4)}
    press("Ctrl+Z")
    press("Shift+U")
    stroke(host, (0, 0), (2, 1), modifiers=SHIFT)
    assert len(drawn(host.image)) == 9
    press("Ctrl+Z")
    press("L")
    stroke(host, (0, 8), (4, 15), (9, 9), modifiers=SHIFT)
    assert drawn(host.image) == {(x, 8) for x in range(10)}


def test_shift_click_a_larger_brush_and_the_right_button(host):
    press("]")
    stroke(host, (0, 0))
    stroke(host, (4, 0), modifiers=SHIFT)
    stroke(host, (0, 0), button=Qt.MouseButton.RightButton)
    assert drawn(host.image) == {(x, y) for x in range(2, 6) for y in (0, 1)}
    assert steps(host) == ["Pencil", "Pencil", "Erase"]


def test_a_fill_stays_within_its_cell(host):
    host.pixels.set_cells(Cells(8, 4, ["a", "b"], ["c"]))
    press("G")
    stroke(host, (9, 5))
    assert drawn(host.image) == {(x, y) for x in range(8, 16) for y in range(4, 8)}


def test_alt_picks_the_exact_colour_and_a_swatch_gives_it_back(host):
    use_colour(host, "0A141E05")
    stroke(host, (0, 0))
    use_colour(host, "f00")
    stroke(host, (0, 0), modifiers=ALT)
    stroke(host, (1, 0))
    use_colour(host, "f00")
    swatches = named(host, "Swatches")
    newest = swatches.item(swatches.count() - 1)
    QTest.mouseClick(swatches.viewport(), LEFT, pos=swatches.visualItemRect(newest).center())
    stroke(host, (2, 0))
    assert [host.image.getpixel((x, 0)) for x in range(3)] == [(10, 20, 30, 5)] * 3


def test_the_chooser_sets_alpha_and_a_bad_code_is_refused(host, dialogs, window):
    dialogs.then(lambda dialog: (dialog.setCurrentColor(QColor(5, 6, 7, 8)), dialog.accept()))
    click_button(host, "Colour")
    use_colour(host, "reddish")
    assert "#RRGGBB" in window.status.message.text()
    stroke(host, (0, 0))
    assert host.image.getpixel((0, 0)) == (5, 6, 7, 8)


def test_drawing_by_keyboard(host):
    for key in ("Down", "Return", "Right", "Right", "Return"):
        press(key)
    assert drawn(host.image) == {(0, 1), (1, 1), (2, 1)}
    assert steps(host) == ["Pencil"]


def test_a_declined_edit_leaves_the_shown_image(open_host, window):
    host = open_host(ItemRef(window.workspace.base, "PC"))
    before = on_screen(host.view)
    stroke(host, (0, 0), (40, 40))
    assert "read-only" in window.status.message.text()
    assert on_screen(host.view) == before


def test_edits_and_undo_disturb_neither_zoom_tool_nor_selection(host):
    host.view.zoom_by(-2)
    transform = host.view.viewportTransform()
    press("V")
    stroke(host, (2, 2), (3, 3))
    press("L")
    stroke(host, (0, 0), (9, 9))
    assert drawn(host.image) == {(2, 2), (3, 3)}
    press("Ctrl+Z")
    stroke(host, (0, 2), (9, 2))
    assert drawn(host.image) == {(2, 2), (3, 2)}
    assert host.view.viewportTransform() == transform


def test_moving_on_gives_back_what_the_selection_passed_over(host):
    stroke(host, (1, 1), (2, 1))
    use_colour(host, "f00")
    stroke(host, (5, 1))
    press("V")
    stroke(host, (0, 0), (2, 2))
    stroke(host, (1, 1), (5, 1))
    stroke(host, (5, 1), (5, 20))
    stroke(host, (5, 20), (5, 8))
    press("Right")
    assert drawn(host.image) == {(5, 1), (6, 8), (7, 8)}
    assert host.image.getpixel((5, 1)) == RED
    press("Del")
    assert drawn(host.image) == {(5, 1)}


def test_undoing_a_move_takes_the_selection_back_too(host):
    stroke(host, (1, 1))
    press("V")
    stroke(host, (0, 0), (2, 2))
    stroke(host, (1, 1), (9, 9))
    press("Ctrl+Z")
    press("Down")
    assert drawn(host.image) == {(1, 2)}


def test_a_frame_is_copied_onto_another_exactly(host):
    host.store("Noise", noise())
    host.pixels.set_cells(Cells(8, 8))
    press("V")
    for point, keys in (((2, 3), "Ctrl+C"), ((12, 13), "Ctrl+V")):
        QTest.mouseDClick(host.view.viewport(), LEFT, pos=at(host.view, *point))
        QTest.mouseRelease(host.view.viewport(), LEFT, pos=at(host.view, *point))
        press(keys)
    expected = noise()
    expected.paste(noise().crop((0, 0, 8, 8)), (8, 8))
    assert host.image == expected


def test_a_part_of_a_frame_keeps_its_place_in_another(host):
    host.pixels.set_cells(Cells(8, 8))
    stroke(host, (3, 2))
    press("V")
    stroke(host, (3, 2), (4, 4))
    press("Ctrl+X")
    stroke(host, (8, 0), (15, 7))
    press("Ctrl+V")
    assert drawn(host.image) == {(11, 2)}


def test_pasting_without_an_image_says_so(host, window):
    QApplication.clipboard().setText("words")
    press("Ctrl+V")
    assert window.status.message.text() == "The clipboard holds no image."


def test_flips_take_the_selection_else_each_cell_else_everything(host):
    stroke(host, (0, 0))
    press("Shift+H")
    assert drawn(host.image) == {(15, 0)}
    host.pixels.set_cells(Cells(8, 8))
    press("Shift+V")
    assert drawn(host.image) == {(15, 7)}
    press("V")
    stroke(host, (12, 6), (15, 7))
    press("Shift+H")
    assert drawn(host.image) == {(12, 7)}


def test_canvas_size_keeps_the_art_at_its_anchor(host, dialogs, window):
    def answer(dialog):
        type_into(named(dialog, "Height", QSpinBox), 32, enter=False)
        click_button(dialog, "Bottom")
        click_button(dialog, "Resize")

    stroke(host, (2, 15))
    dialogs.then(answer)
    press("C")
    assert (host.image.size, drawn(host.image)) == ((16, 32), {(2, 31)})
    host.pixels.resizable = False
    host.workspace.commands_changed.emit()
    assert not window.menus["pixels.size"].isEnabled()


def test_replace_colour_asks_the_host(host, dialogs):
    def answer(dialog):
        type_into(named(dialog, "With code"), "010203", enter=False)
        click_button(dialog, "Replace")

    use_colour(host, "f00")
    stroke(host, (0, 0))
    dialogs.then(answer)
    press("Shift+R")
    assert host.image.getpixel((0, 0)) == INK
    assert steps(host)[-1] == "Replace colour"


def test_onion_skin_and_the_grid_show_only_while_switched_on(host):
    host.store("Grey", Image.new("RGBA", (16, 16), (90, 90, 90, 255)))
    host.pixels.set_ghosts([Ghost(Image.new("RGBA", (2, 2), RED), 6, 6)])
    plain = on_screen(host.view)
    press("F3")
    ghosted = on_screen(host.view)
    inside, outside = (at(host.view, side, side) * host.devicePixelRatio() for side in (7, 5))
    assert ghosted.pixelColor(inside).red() > ghosted.pixelColor(inside).green() + 40
    assert ghosted.pixel(outside) == plain.pixel(outside)
    press("F3")
    press("Ctrl+G")
    assert on_screen(host.view) != plain
    press("Ctrl+G")
    assert on_screen(host.view) == plain
    assert steps(host) == ["Grey"]


def test_a_hosts_own_tool_gets_the_pointer(host):
    heard = []

    class Listening(PixelTool):
        id, name, keys, icon = "listen", "Listen", "F", "eye"

        def release(self, at):
            heard.append(at.pixel)

    host.pixels.add_tool(Listening(host.pixels.surface, host.view))
    press("F")
    stroke(host, (1, 1), (-2, 4))
    assert heard == [(-2, 4)]
    assert steps(host) == []


def test_the_first_colour_is_not_a_shadow(host, open_host, window):
    image = Image.new("RGBA", (16, 16), (0, 0, 0, 50))
    image.putpixel((3, 3), RED)
    host.store("Shadow", image)
    window.tabs.close_tab(0)
    assert open_host(host.target).pixels.surface.colour == RED


def test_a_fill_of_a_large_image_is_one_step(host):
    host.store("Grow", Image.new("RGBA", (600, 600), INK))
    use_colour(host, "#FF0000")
    press("G")
    stroke(host, (300, 300))
    assert host.image.getcolors() == [(600 * 600, RED)]
    assert steps(host) == ["Grow", "Fill"]
