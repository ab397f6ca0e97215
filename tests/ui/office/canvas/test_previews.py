import pytest
from PySide6.QtCore import QEvent, QPointF
from PySide6.QtGui import QEnterEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QListWidget, QSpinBox

from asset_manager.generator import shared_floors
from asset_manager.office.edits.grid import Region, base_tiles, ground_region, resize_grid
from tests.builders import office, room
from tests.ui import driving
from tests.ui.office.canvas.conftest import (
    TWO,
    point_at,
    with_room,
)
from ui.office.canvas.picture import rect_of
from ui.office.state import Layer


@pytest.mark.parametrize("fitted", [False, True])
@pytest.mark.parametrize("grid", [8, 64])
def test_the_view_takes_in_a_preview_that_outgrows_it_and_goes_back(open_tab, fitted, grid):
    tab = open_tab(layout=resize_grid(office(room(8, 8)), Region(0, 0, grid, grid)))
    canvas = tab.canvas
    tab.keys("W")
    driving.type_into(tab.field("Number of desks", QSpinBox), 30)
    if fitted:
        canvas.fit()
    view = canvas.viewportTransform()
    button = point_at(tab, "Add desks")
    grown = rect_of(ground_region(canvas.feedback.preview))
    assert canvas.is_in_view(grown) and canvas.viewportTransform() != view
    QApplication.sendEvent(button, QEvent(QEvent.Type.Leave))
    assert (canvas.viewportTransform(), canvas.fitted) == (view, fitted)
    tab.button("Add desks")
    assert canvas.is_in_view(grown)


def test_a_preview_leaves_the_view_of_a_detail_alone(open_tab):
    tab = with_room(open_tab)
    driving.type_into(tab.field("Number of desks", QSpinBox), 30)
    tab.canvas.look_at(QPointF(40, 40), 12)
    view = tab.canvas.viewportTransform()
    point_at(tab, "Add desks")
    assert tab.canvas.feedback.preview and tab.canvas.viewportTransform() == view


def test_the_view_scrolls_to_a_change_out_of_sight_and_stays_there_after_the_click(open_tab):
    tab = with_room(open_tab)
    canvas = tab.canvas
    canvas.look_at(QPointF(170, 120), 16)
    view = canvas.viewportTransform()
    button = point_at(tab, "Add desks")
    feet = (base_tiles(placed, tab.state.catalog)[0] for placed in canvas.feedback.preview.furniture)
    pieces = [rect_of(Region(*tile, 1, 1)) for tile in feet]
    assert canvas.viewportTransform() != view and any(map(canvas.is_in_view, pieces))
    QApplication.sendEvent(button, QEvent(QEvent.Type.Leave))
    assert canvas.viewportTransform() == view and not any(map(canvas.is_in_view, pieces))
    point_at(tab, "Add desks")
    tab.button("Add desks")
    assert canvas.zoom == 16 and any(map(canvas.is_in_view, pieces))


def test_a_button_that_comes_under_the_resting_pointer_shows_no_preview(open_tab):
    tab = open_tab()
    tab.keys("M")
    tab.drag((1, 2), (9, 6))
    first = point_at(tab, "Add desks")
    at = QPointF(first.mapToGlobal(first.rect().center()))
    QTest.mouseClick(first, driving.LEFT, pos=first.rect().center())
    second = point_at(tab, "Add desks")
    assert second is not first
    QApplication.sendEvent(second, QEvent(QEvent.Type.Leave))
    QApplication.sendEvent(second, QEnterEvent(QPointF(), QPointF(), at))
    assert not tab.canvas.note.isVisible()


@pytest.mark.parametrize("leave", ["preview", "Esc", "W", "Shift+A"])
def test_the_tint_of_a_clicked_area_goes_when_the_user_turns_to_something_else(open_tab, leave):
    tab = open_tab(areas=[{"label": "Web", "color": "#ff0000"}], areaTiles=["Web"] * 108)
    listed = tab.field("Areas", QListWidget)
    QTest.mouseClick(listed.viewport(), driving.LEFT, pos=listed.visualItemRect(listed.item(0)).center())
    assert Layer.AREAS in tab.state.shown
    if leave == "preview":
        point_at(tab, "Add desks")
    else:
        tab.keys(leave)
    assert Layer.AREAS not in tab.state.shown


def test_areas_that_the_user_has_switched_on_stay_in_a_preview(open_tab):
    tab = open_tab(areas=[{"label": "Web", "color": "#ff0000"}], areaTiles=["Web"] * 108)
    tab.keys("Shift+A")
    point_at(tab, "Add desks")
    assert tab.canvas.feedback.preview and Layer.AREAS in tab.state.shown


def test_a_click_applies_the_very_result_that_its_preview_worked_out(open_tab, monkeypatch):
    calls, furnish = [], shared_floors.furnish_by_area
    monkeypatch.setattr(shared_floors, "furnish_by_area", lambda *args: calls.append(args) or furnish(*args))
    tab = with_room(open_tab)
    point_at(tab, "Lounge")
    shown = tab.canvas.feedback.preview
    tab.button("Lounge")
    assert (len(calls), tab.layout) == (1, shown)


def test_the_gap_that_an_empty_room_leaves_is_told_before_the_click(open_tab):
    rows = "#" * 11, *["#....#....#"] * 3, "#######..##", *["#.........#"] * 3, "#" * 11
    tab = with_room(open_tab, plan=" ".join(rows))
    point_at(tab, "Remove")
    assert tab.canvas.note.text() == "Preview: Remove room. It leaves a gap."


def test_a_preview_that_takes_furniture_out_keeps_the_lit_screens_in_their_places(
    open_tab, workspace, monkeypatch
):
    monkeypatch.setattr("ui.office.play.random.getrandbits", lambda bits: 1)
    station = ("DESK_FRONT", 6, 1), ("PC_FRONT_OFF", 7, 1), ("CUSHIONED_CHAIR_BACK", 7, 3)
    tab = with_room(open_tab, ("BIN", 1, 1), *station, plan=TWO)
    tab.keys("F5")
    for _ in range(600):
        workspace.clock.advance(0.1)
        if tab.editor.player.showing():
            break
    point_at(tab, "Clear")
    workspace.clock.advance(0.01)
    shown = tab.canvas.feedback.preview.furniture
    assert [shown[index].type for index in tab.canvas.picture._showing] == ["PC_FRONT_OFF"]


def agent_columns(tab):
    return sorted(sprite.item.x() // 16 for sprite in tab.canvas.picture._actors)


def test_an_agent_leaves_a_chair_that_a_preview_takes_out_and_only_in_the_preview(
    open_tab, workspace, monkeypatch
):
    monkeypatch.setattr("ui.office.play.random.getrandbits", lambda bits: 1)
    workspace.settings.update(agents=2)
    benches = [("CUSHIONED_BENCH", *tile) for tile in ((1, 1), (7, 3))]
    tab = with_room(open_tab, *benches, plan=TWO)
    tab.keys("F5")
    for agent in tab.editor.player.simulation.agents:
        agent.set_working(True)
    tab.state.commit("Add", office(TWO, *benches, ("CUSHIONED_BENCH", 9, 1)))
    button = point_at(tab, "Clear")
    for _ in range(50):
        workspace.clock.advance(0.1)
    assert agent_columns(tab) == [7, 9]
    QApplication.sendEvent(button, QEvent(QEvent.Type.Leave))
    workspace.clock.advance(0.01)
    assert agent_columns(tab) == [1, 7]


def test_agents_go_with_their_chairs_in_a_preview_of_other_walls(open_tab, workspace):
    workspace.settings.update(agents=1)
    station = ("DESK_FRONT", 7, 3), ("PC_FRONT_OFF", 8, 3), ("CUSHIONED_CHAIR_BACK", 8, 5)
    tab = with_room(open_tab, *station, plan=room(14, 10))
    tab.keys("F5")
    point_at(tab, "Fit")
    workspace.clock.advance(0.01)
    assert agent_columns(tab) == [tab.canvas.preview.furniture[2].col] != [8]
