"""A region that is moved or pasted hides the ground beneath it, and takes none of it away."""

import pytest

from asset_manager.layout.model import Carpet
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.ground import paint_carpet, paint_ground
from tests.builders import office, room
from tests.ui.office.canvas.conftest import TWO

PLAN = "######## #......# #..#...# #..#...# #......# ########"


@pytest.mark.parametrize(("away", "back"), [("Left", "Right"), ("Up", "Down"), ("Right", "Left")])
def test_nudging_away_and_back_changes_nothing(open_tab, away, back):
    tab = open_tab(("BIN", 5, 2), plan=PLAN)
    tab.keys("M")
    tab.drag((4, 2), (5, 3))
    tab.keys(*[away] * 5, *[back] * 5)
    assert tab.layout == tab.start


def test_a_region_goes_on_floating_between_drags_until_it_is_put_down(open_tab):
    tab = open_tab(plan=PLAN)
    tab.keys("M")
    tab.drag((5, 2), (5, 3))
    tab.drag((5, 2), (3, 2))
    assert tab.plan.split()[2] == "#......#"
    tab.drag((3, 2), (2, 2))
    assert tab.plan.split()[2] == "#..#...#"
    tab.keys("Right", "Esc")
    tab.drag((3, 2), (3, 3))
    tab.keys("Left")
    assert tab.plan.split()[2] == "#......#"


@pytest.mark.parametrize("key", ["Del", "Ctrl+X"])
@pytest.mark.parametrize("moves", [["Left"] * 2, ["Left"] * 7])
def test_the_ground_beneath_comes_back_when_a_moved_region_is_removed(open_tab, key, moves):
    tab = open_tab(("BIN", 5, 2), plan=PLAN)
    tab.keys("M")
    tab.drag((5, 2), (5, 3))
    tab.keys(*moves, key)
    assert tab.plan == PLAN and tab.pieces == []


def test_a_moved_region_does_not_take_in_the_furniture_beneath_it(open_tab):
    tab = open_tab(("BIN", 2, 2), ("POT", 6, 1))
    tab.keys("M")
    tab.drag((5, 1), (7, 3))
    tab.keys(*["Left"] * 4, "Shift+H", "Del")
    assert tab.pieces == [("BIN", 2, 2)]


def test_a_pasted_region_floats_too(open_tab):
    tab = open_tab(plan=PLAN)
    tab.keys("M")
    tab.drag((3, 2), (3, 2))
    tab.keys("Ctrl+C", "Ctrl+V")
    tab.drag((5, 1))
    tab.keys("Right")
    assert tab.plan.split()[1] == "#.....##"


def test_a_region_still_floats_after_undo_and_redo(open_tab):
    tab = open_tab(("BIN", 5, 2), plan=PLAN)
    tab.keys("M")
    tab.drag((4, 2), (5, 3))
    tab.keys("Left", "Left", "Left", "Ctrl+Z", "Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "Ctrl+Y", "Right", "Right")
    assert tab.layout == tab.start


def test_a_region_of_void_is_nudged_off_the_grid(open_tab):
    tab = open_tab(plan="_.. _..")
    tab.keys("M")
    tab.drag((0, 0), (0, 1))
    tab.keys("Left")
    assert (tab.plan, tab.state.region) == ("_.. _..", None)


@pytest.mark.parametrize(("carpet", "is_left"), [(Region(2, 2, 3, 2), False), (Region(1, 1, 10, 7), True)])
def test_a_part_of_a_room_leaves_the_floor_that_lies_around_it(open_tab, carpet, is_left):
    patch = Region(2, 2, 3, 2).tiles
    layout = paint_carpet(paint_ground(office(room(12, 9)), patch, 4), carpet.tiles, Carpet.of(variant=0))
    tab = open_tab(layout=layout)
    tab.keys("M")
    tab.drag((2, 2), (4, 3))
    tab.drag((2, 2), (6, 5))
    assert {(tab.layout.tile(*tile), bool(tab.layout.carpet(*tile))) for tile in patch} == {(1, is_left)}
    assert (tab.layout.tile(6, 5), bool(tab.layout.carpet(8, 6))) == (4, True)


def test_a_whole_room_leaves_void(open_tab):
    tab = open_tab(plan=TWO)
    tab.keys("M")
    tab.drag((0, 0), (4, 5))
    tab.keys(*["Down"] * 6)
    assert {row[:5] for row in tab.plan.split()[:6]} == {"_____"}


@pytest.mark.parametrize("key", ["Del", "Ctrl+X"])
def test_a_bare_region_that_was_not_moved_takes_its_floor_along(open_tab, key):
    tab = open_tab(plan=PLAN)
    tab.keys("M")
    tab.drag((5, 2), (5, 3))
    tab.keys(key)
    assert tab.plan == PLAN.replace("#..#...#", "#..#._.#")


def test_a_drag_shows_the_ground_that_it_leaves(open_tab):
    tab = open_tab(("BIN", 2, 2), plan=TWO)
    tab.keys("M")
    tab.drag((0, 0), (4, 5))
    tab.drag((2, 2), (2, 4), release=False)
    shown = tab.canvas.feedback.preview
    assert not shown.is_floor(1, 1) and shown.is_floor(6, 1) and not shown.furniture
    tab.keys("Esc")
    assert tab.canvas.feedback.preview is None and tab.layout is tab.start


@pytest.mark.parametrize(("key", "done"), [("Del", "Delete"), ("Ctrl+X", "Cut")])
def test_a_furnished_part_of_a_room_keeps_its_floor_and_back_wall(open_tab, key, done):
    tab = open_tab(("PLANT", 5, 0), plan=PLAN)
    tab.keys("M")
    tab.drag((5, 0), (5, 2))
    tab.keys(key)
    assert (tab.plan, tab.pieces, tab.status) == (PLAN, [], f"Done: {done} region. The floor stays.")


def test_a_box_around_tall_furniture_leaves_the_back_wall_where_it_is(open_tab):
    tab = open_tab(("PLANT", 5, 0), plan=PLAN)
    tab.keys("M")
    tab.drag((5, 0), (6, 1))
    tab.drag((5, 1), (5, 3))
    assert (tab.plan, tab.pieces) == (PLAN, [("PLANT", 5, 2)])


def test_a_picture_moves_along_the_back_wall_with_what_stands_below_it(open_tab):
    tab = open_tab(("CLOCK", 5, -1), ("BIN", 5, 1), plan=PLAN)
    tab.keys("M")
    tab.drag((5, 0), (5, 1))
    tab.keys("Left")
    assert (tab.plan, tab.pieces) == (PLAN, [("CLOCK", 4, -1), ("BIN", 4, 1)])


def test_a_move_says_that_it_replaces_a_wall(open_tab):
    tab = open_tab(("BIN", 5, 2), plan=PLAN)
    tab.keys("M")
    tab.drag((4, 2), (5, 3))
    tab.drag((5, 2), (4, 2), release=False)
    assert tab.canvas.note.text() == "It replaces 2 tiles of wall."
    tab.keys("Esc", "Left")
    assert tab.status == "It replaces 2 tiles of wall."


def test_a_move_says_that_its_area_takes_the_desk_of_another_team(open_tab):
    tiles = [
        ("Web" if i % 12 < 4 else "API") if t == "." else None
        for i, t in enumerate(room(12, 9).replace(" ", ""))
    ]
    areas = [{"label": label, "color": "#ff0000"} for label in ("Web", "API")]
    station = ("DESK_FRONT", 5, 1), ("PC_FRONT_OFF", 6, 1), ("CUSHIONED_BENCH", 6, 3)
    tab = open_tab(*station, areas=areas, areaTiles=tiles)
    tab.keys("M")
    tab.drag((2, 3), (3, 4))
    tab.drag((3, 3), (6, 3), release=False)
    assert tab.canvas.note.text() == "This costs API 1 desk."
    tab.keys("Esc", "Right", "Right", "Right")
    assert tab.status == "This costs API 1 desk."


def test_a_move_says_that_it_shuts_a_seat_in(open_tab):
    tab = open_tab(("CUSHIONED_BENCH", 1, 1), ("BIN", 2, 1), ("BIN", 1, 3))
    tab.keys("M")
    tab.drag((1, 3), (2, 3))
    tab.keys("Up")
    assert tab.status == "This leaves no way to 1 seat."


def test_a_mug_stays_on_a_table_that_is_only_partly_in_the_region(open_tab):
    tab = open_tab(("DESK_FRONT", 3, 2), ("COFFEE", 3, 3), ("BIN", 1, 3))
    tab.keys("M")
    tab.drag((1, 2), (3, 4))
    assert tab.state.selected == [2]


def test_a_moved_region_goes_on_floating_when_it_is_mirrored(open_tab):
    tab = open_tab(("BIN", 5, 2), plan=PLAN)
    tab.keys("M")
    tab.drag((4, 2), (5, 3))
    tab.keys("Left", "Shift+H")
    assert tab.pieces == [("BIN", 3, 2)]
    tab.keys("Right")
    assert (tab.plan, tab.pieces) == (PLAN, [("BIN", 4, 2)])
