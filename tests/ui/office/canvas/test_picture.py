import random

import pytest
from PIL import Image, ImageChops
from PySide6.QtCore import QPoint, QPointF, QRect, QSize
from PySide6.QtWidgets import QApplication

from asset_manager.office import render
from asset_manager.office.edits.ground import paint_ground
from tests.builders import office, room
from tests.ui.driving import choose_menu, drag
from ui.office.state import Layer
from ui.state.refs import OfficeRef, PlacementRef
from ui.widgets.pixmaps import from_qimage


def grab(tab):
    return from_qimage(tab.canvas.viewport().grab().toImage())


def assert_matches_render(tab):
    canvas, player = tab.canvas, tab.editor.player
    tab.state.select(())
    canvas.leaveEvent(None)
    drawables = render.draw_list(tab.layout, tab.window.workspace.library, player.showing(), player.actors())
    left, top, right, bottom = box = render.bounds(drawables)
    canvas.checkered = False
    canvas.look_at(QPointF((left + right) // 2, (top + bottom) // 2), 1)
    shot = canvas.viewport().grab(QRect(canvas.mapFromScene(left, top), QSize(right - left, bottom - top)))
    expected = Image.new("RGBA", (right - left, bottom - top), grab(tab).getpixel((0, 0)))
    expected.alpha_composite(render.paint(drawables, box))
    assert shot.size().toTuple() == expected.size
    difference = ImageChops.difference(from_qimage(shot.toImage()), expected)
    # Qt blends half-clear pixels in premultiplied form, which rounds differently.
    assert max(high for _, high in difference.getextrema()) <= 2


def test_the_canvas_at_1x_matches_render(open_tab, library):
    assert_matches_render(open_tab(layout=library.default_layout))


def test_equal_depths_and_fractions_match_render(open_tab):
    tab = open_tab(("BIN", 2, 2), ("POT", 2, 2), ("BIN", 2.5, 2), ("CLOCK", 3, -1), ("PLANT", 4.3, 3.7))
    assert_matches_render(tab)
    tab.state.select([0])
    tab.keys("Del", "Ctrl+Z")
    assert_matches_render(tab)


def test_the_canvas_still_matches_render_after_any_edits_while_playing(open_tab, workspace):
    tab = open_tab(
        ("DESK_FRONT", 2, 2), ("PC_FRONT_OFF", 3, 2), ("COFFEE", 4, 3), ("WOODEN_CHAIR_BACK", 3, 3)
    )
    tab.keys("F5")
    chance = random.Random(4)
    for _ in range(40):
        tab.keys(
            *chance.choice(["1 B", "2 L", "4 U", "4 B", "E", "V", "V", "Ctrl+Z", "V Ctrl+A Ctrl+D"]).split()
        )
        tab.drag(*((chance.randint(-1, 9), chance.randint(-1, 7)) for _ in range(2)))
        tab.keys(chance.choice(["R", "T", "Left", "Down", "Del"]))
        workspace.clock.advance(0.25)
        assert_matches_render(tab)
    assert tab.editor.player.actors()
    tab.keys("F5")
    assert_matches_render(tab)


def test_a_lit_pc_that_is_moved_stays_lit_before_the_next_frame(open_tab):
    tab = open_tab(("DESK_FRONT", 2, 2), ("PC_FRONT_OFF", 3, 2), ("WOODEN_CHAIR_BACK", 3, 3))
    tab.keys("F5")
    assert list(tab.editor.player.showing()) == [1]
    tab.state.select([1])
    tab.keys("Left")
    assert tab.pieces[1] == ("PC_FRONT_OFF", 2, 2) and list(tab.editor.player.showing()) == [1]
    assert_matches_render(tab)


def test_agents_go_along_at_once_when_the_grid_grows_to_the_left(open_tab):
    tab = open_tab(("WOODEN_CHAIR_BACK", 3, 3))
    tab.keys("F5", "B")
    tab.drag((-2, 3))
    assert tab.layout.furniture[0].col > 3
    assert_matches_render(tab)


def test_an_agent_follows_a_moved_chair_with_the_next_frame(open_tab, workspace):
    tab = open_tab(("WOODEN_CHAIR_BACK", 3, 3))
    tab.keys("F5")
    tab.state.select([0])
    tab.keys("Right")
    workspace.clock.advance(1 / 60)
    assert tab.editor.player.simulation.agents[0].seat.col == 4
    assert_matches_render(tab)


@pytest.mark.parametrize("what", Layer)
def test_each_layer_and_overlay_comes_and_goes(open_tab, window, what):
    tab = open_tab(
        ("CUSHIONED_BENCH", 1, 1),
        plan="####### #...#.# #...#.# #######",
        carpetTiles=[None] * 10 + [{"variant": 0}] + [None] * 17,
        areas=[{"label": "Team", "color": "#ff0000"}],
        areaTiles=[None] * 9 + ["Team"] + [None] * 18,
    )
    before = grab(tab)
    choose_menu(window, f"office.show.{what.value}")
    assert grab(tab) != before
    choose_menu(window, f"office.show.{what.value}")
    assert grab(tab) == before
    assert tab.layout is tab.start


def test_hidden_furniture_cannot_be_selected(open_tab, window):
    tab = open_tab(("BIN", 2, 2))
    choose_menu(window, "office.show.furniture")
    tab.drag((2, 2))
    tab.drag((1, 1), (4, 4))
    assert tab.state.selected == []


def test_a_click_picks_what_is_visibly_on_top(open_tab, library):
    tab = open_tab(("COFFEE", 3, 3), ("DESK_FRONT", 2, 2))
    alpha = library.catalog.get("COFFEE").image().getchannel("A")
    for drawn, expected in ((True, 0), (False, 1)):
        x, y = next((x, y) for y in range(16) for x in range(16) if bool(alpha.getpixel((x, y))) == drawn)
        drag(tab.canvas, (48.5 + x, 48.5 + y))
        assert tab.state.selected == [expected]


def test_an_unknown_type_shows_as_a_named_placeholder(open_tab, window):
    empty = grab(open_tab())
    tab = open_tab(("LAVA_LAMP", 3, 3))
    assert grab(tab) != empty
    tab.drag((3, 3), (4, 3))
    assert tab.pieces == [("LAVA_LAMP", 4, 3)]
    assert "LAVA_LAMP" in window.status.pointer.text()


def test_revealing_brings_a_place_into_view(open_tab, workspace):
    tab = open_tab(("BIN", 2, 2))
    tab.canvas.look_at(QPointF(2000, 2000), 4)
    workspace.show(PlacementRef(tab.document, 0))
    QApplication.processEvents()
    assert tab.state.selected == [0]
    assert tab.canvas.viewport().rect().contains(tab.position((2, 2)))
    workspace.show(OfficeRef(tab.document, (5, 6)))
    assert tab.state.region == (5, 6, 1, 1)


def on_screen(tab):
    """Unlike `grab`, this paints nothing anew, and so shows what a missed repaint has left."""
    for _ in range(3):
        QApplication.processEvents()
    view = tab.canvas.viewport()
    shot = tab.window.screen().grabWindow(tab.window.winId())
    return from_qimage(shot.copy(QRect(view.mapTo(tab.window, QPoint()), view.size())).toImage())


@pytest.mark.parametrize("with_ground", [False, True])
@pytest.mark.parametrize("after", [(), (("CLOCK", 8, -1),), (("WHITEBOARD", 3, -1),)])
def test_furniture_that_goes_or_moves_leaves_nothing_on_the_screen(open_tab, after, with_ground):
    tab = open_tab()
    bare = paint_ground(tab.layout, [(5, 6)], 2) if with_ground else tab.layout
    tab.state.commit("Hang", office(room(12, 9), ("CLOCK", 3, -1)))
    on_screen(tab)
    tab.state.commit("Change", bare.with_(furniture=office(room(12, 9), *after).furniture))
    assert on_screen(tab).tobytes() == grab(tab).tobytes()


def test_undoing_a_furnished_region_leaves_nothing_on_the_screen(open_tab):
    tab = open_tab(("DESK_FRONT", 1, 1), plan=room(24, 17))
    tab.canvas.fit()
    tab.keys("M")
    tab.drag((12, 1), (21, 8))
    for _ in range(2):
        choose_menu(tab.window, "office.furnish_lounge")
        on_screen(tab)
    tab.keys("Ctrl+Z", "Ctrl+Y")
    on_screen(tab)
    tab.keys("Ctrl+Z")
    assert on_screen(tab).tobytes() == grab(tab).tobytes()


def test_a_paint_that_comes_right_after_an_edit_leaves_no_trace_of_the_old_place(open_tab):
    tab = open_tab(("BIN", 2, 2))
    view = tab.canvas.viewport()
    QApplication.processEvents()
    tab.state.commit("Move", office(room(12, 9), ("BIN", 7, 5)).with_(tiles=tab.layout.tiles))
    # A clicked button has the window painted before the scene has looked at what moved.
    view.repaint(QRect(tab.position((7, 5)), QSize(2, 2)))
    for _ in range(3):
        QApplication.processEvents()
    on_screen = tab.window.screen().grabWindow(tab.window.winId()).toImage()
    old_place = tab.position((2, 2))
    assert on_screen.pixelColor(view.mapTo(tab.window, old_place)) == view.grab().toImage().pixelColor(
        old_place
    )
