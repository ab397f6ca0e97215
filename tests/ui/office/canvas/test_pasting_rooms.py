"""A room that is pasted joins the office as a stamp does, and goes on floating."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from asset_manager.art.tint import Tint
from asset_manager.layout.model import WALL
from asset_manager.office.edits.areas import labels, with_area
from asset_manager.office.edits.grid import Region, with_headroom
from asset_manager.office.edits.ground import paint_area, paint_ground
from asset_manager.office.edits.rooms import wall_tiles
from asset_manager.office.simulation.world import Simulation
from asset_manager.storage.stamps import save_stamp
from tests.asset_manager.office.edits.conftest import desk
from tests.builders import office, room
from tests.ui.driving import LEFT
from tests.ui.office.canvas.conftest import TWO, take_stamp

RED, BLUE = (Tint.of(h=hue, s=50, b=0, c=0) for hue in (0, 220))


def with_walls(layout, tint):
    return paint_ground(layout, wall_tiles(layout), WALL, tint)


@pytest.fixture
def holding(open_tab):
    """An office with red walls, and over it a room whose doorway had its neighbour's floor and area."""
    source = with_walls(
        office(TWO, ("CUSHIONED_BENCH", 2, 3), areas=[{"label": "Next", "color": "#ff0000"}]), BLUE
    )
    next_door = [tile for tile in Region(5, 1, 5, 5).tiles if source.is_floor(*tile)]
    tab = open_tab(layout=paint_area(paint_ground(source, next_door, 3), next_door, "Next"))
    tab.keys("W")
    tab.drag((2, 2))
    tab.keys("Ctrl+C")
    tab = open_tab(layout=with_walls(office(room(8, 7)), RED))
    tab.keys("Ctrl+V")
    return tab


def test_it_gets_a_door_and_loses_the_one_that_leads_nowhere(holding):
    holding.drag((9, 3))
    assert holding.plan.split()[1:6] == ["#......#....#", *["#...........#"] * 3, "#......#....#"]
    assert holding.status == "Done: Paste. It opens 1 door. It closes 1 that would lead nowhere."
    assert holding.steps == ["Paste"]


def test_it_takes_the_colour_of_the_walls_and_brings_nothing_of_its_old_neighbour(holding):
    holding.drag((4, 9))
    layout = holding.layout
    assert {layout.tint(*tile) for tile in wall_tiles(layout)} == {RED}
    assert (3 in layout.tiles, layout.areas) == (False, None)


def test_its_door_moves_on_with_it_and_goes_with_it(holding):
    holding.drag((9, 3))
    holding.keys("Down", "Down")
    assert [row[7] for row in holding.plan.split()[:7]] == list("###...#")
    holding.keys("Delete")
    assert holding.plan == room(8, 7)


def test_a_piece_of_wall_is_still_pasted_tile_for_tile(open_tab):
    tab = open_tab(plan=TWO)
    tab.keys("M")
    tab.drag((5, 1), (5, 5))
    tab.keys("Ctrl+C")
    tab = open_tab(plan=room(8, 7))
    tab.keys("Ctrl+V")
    tab.drag((7, 3))
    assert [row[7] for row in tab.plan.split()] == list("##..###")


def test_a_fitted_view_makes_room_for_it(holding):
    holding.keys("Esc")
    holding.canvas.fit()
    zoom = holding.canvas.zoom
    holding.keys("Ctrl+V")
    assert holding.canvas.zoom < zoom


def test_a_room_that_is_open_at_its_front_and_one_side_gets_a_door_too(open_tab):
    open_tab(plan="#####" + " #...." * 5).keys("M", "Ctrl+A", "Ctrl+C")
    tab = open_tab(plan=room(8, 7))
    tab.keys("Ctrl+V")
    tab.drag((9, 3))
    assert tab.status == "Done: Paste. It opens 1 door."


def test_mirrored_it_keeps_a_door_to_the_office_and_leaves_the_wall_whole(holding):
    holding.drag((9, 3))
    plan = holding.plan
    holding.keys("Shift+H")
    assert (holding.plan, holding.pieces) == (plan, [("CUSHIONED_BENCH", 10, 3)])
    holding.keys("Delete")
    assert holding.layout == holding.start


@pytest.mark.parametrize("between", [(), ("Esc",)])
def test_it_floats_again_after_a_step_is_undone(holding, between):
    holding.drag((9, 3))
    holding.keys("Down", *between, "Ctrl+Z", "Delete")
    assert holding.layout == holding.start


def test_each_step_says_what_is_wrong_with_its_place(holding):
    holding.drag((9, 3))
    holding.keys("Right")
    assert holding.status == "This leaves no way to 1 seat. It doubles a wall."
    holding.keys("Right", "Right")
    assert holding.status == "This leaves no way to 1 seat."


def test_an_area_that_has_only_a_corner_of_it_and_no_desk_stays_behind(open_tab):
    source = office(room(7, 7), areas=[{"label": "Stray", "color": "#ff0000"}])
    open_tab(layout=paint_area(source, Region(1, 1, 2, 2).tiles, "Stray")).keys("M", "Ctrl+A", "Ctrl+C")
    tab = open_tab(plan=room(8, 7))
    tab.keys("Ctrl+V")
    tab.drag((10, 3))
    assert tab.steps[-1] == "Paste" and not tab.layout.areas and not any(tab.layout.area_tiles or ())


@pytest.mark.parametrize("as_stamp", [False, True])
def test_a_lounge_joins_the_shared_rooms_so_that_agents_stay_at_their_desks(open_tab, library, as_stamp):
    lounge = office(room(6, 6), ("SOFA_FRONT", 2, 1))
    open_tab(layout=lounge).keys("M", "Ctrl+A", "Ctrl+C")
    teams = paint_area(
        with_area(office(TWO, *desk(1, 1, 1), ("SOFA_FRONT", 7, 1)), "Web"), Region(1, 1, 4, 5).tiles, "Web"
    )
    tab = open_tab(layout=paint_area(with_area(teams, "Commons"), Region(6, 1, 4, 5).tiles, "Commons"))
    if as_stamp:
        save_stamp("Den", lounge)
        take_stamp(tab, "Den")
    else:
        tab.keys("Ctrl+V")
    tab.drag((13, 3))
    assert tab.status.endswith("It joins the area of Commons.")
    assert labels(tab.layout) == ["Web", "Commons"]
    (agent,) = Simulation(tab.layout, library, 1).agents
    assert (agent.seat.col, agent.seat.row) == (2, 3)


def test_the_grid_grows_for_a_plant_that_is_taller_than_the_back_wall(open_tab):
    tab = open_tab(layout=with_headroom(office(room(8, 7), ("LARGE_PLANT", 1, -1)), 1))
    tab.keys("W")
    tab.drag((4, 4))
    tab.keys("Ctrl+D")
    tab.drag((10, 3))
    assert tab.pieces == [("LARGE_PLANT", 1, 1), ("LARGE_PLANT", 8, 0)]
    tab.keys("Up")
    assert tab.pieces == [("LARGE_PLANT", 1, 2), ("LARGE_PLANT", 8, 0)]


@pytest.mark.parametrize("keys", [["Ctrl+D"], ["Ctrl+C", "Ctrl+V"]])
def test_a_copy_that_does_not_fit_at_the_pointer_starts_in_line_beside_the_office(open_tab, keys):
    tab = open_tab(*desk(2, 1, 1), plan=room(8, 12))
    tab.keys("W")
    tab.drag((3, 5))
    tab.keys(*keys, "Return")
    assert (tab.layout.cols, tab.layout.rows, len(tab.state.rooms.rooms)) == (15, 12, 2)
    assert tab.status == "Done: Paste. It opens 1 door."


@pytest.mark.parametrize(("tile", "steps"), [((3, 5), ["Paste"]), ((4, 5), [])])
def test_a_click_builds_it_there_too_unless_the_mouse_has_moved_away(open_tab, tile, steps):
    tab = open_tab(*desk(2, 1, 1), *desk(2, 5, 1), plan=room(8, 12))
    tab.keys("W")
    tab.drag((3, 5))
    place = tab.position(tile)
    tab.keys("Ctrl+D")
    assert tab.canvas.is_in_view(tab.canvas.feedback.rect)
    QTest.mouseClick(tab.canvas.viewport(), LEFT, pos=place + QPoint(2, 1))
    assert tab.steps == steps


@pytest.mark.parametrize("keys", [["Ctrl+D"], ["Ctrl+C", "Ctrl+V"]])
def test_a_copy_of_a_room_of_an_open_plan_has_a_wall_where_that_lay_open(open_tab, keys):
    tab = open_tab(layout=paint_ground(office(room(12, 7)), Region(6, 1, 5, 5).tiles, 3))
    tab.keys("W")
    tab.drag((8, 3))
    tab.keys(*keys)
    assert [tab.state.held.tile(0, row) for row in range(7)] == [WALL] * 7


@pytest.mark.parametrize(("cols", "said"), [(1, "Its desks"), (3, "Some of its desks")])
def test_a_paste_says_whether_all_or_some_of_its_desks_have_no_team(open_tab, cols, said):
    layout = with_area(office(room(14, 8), *desk(1, 1, 0), *desk(1, 4, 2), *desk(5, 4, 1)), "Web")
    tab = open_tab(layout=paint_area(layout, Region(1, 1, cols, 6).tiles, "Web"))
    tab.keys("M")
    tab.drag((1, 4), (7, 6))
    tab.keys("Ctrl+D")
    tab.drag((9, 2))
    assert tab.status.endswith(f"{said} belong to no team.")
