"""Stamps that bring floor and walls, and how they join an office."""

import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtTest import QTest

from asset_manager.art.tint import Tint
from asset_manager.layout.model import WALL
from asset_manager.office.edits.areas import with_area
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.ground import paint_area, paint_ground
from asset_manager.office.reachability import unreachable
from asset_manager.storage.stamps import save_stamp
from tests.asset_manager.office.edits.conftest import desk
from tests.builders import office, room
from tests.ui import driving
from tests.ui.office.canvas.conftest import naming, take_stamp
from ui.office.canvas.picture import rect_of


def test_a_room_is_kept_and_grows_the_office_where_it_is_stamped(open_tab, dialogs):
    tab = open_tab(("BIN", 1, 1), plan=room(5, 5))
    tab.keys("W")
    tab.drag((2, 2))
    for _ in range(2):
        dialogs.then(naming("Cell"))
    dialogs.click("Replace")
    tab.button("Keep as stamp")
    tab.button("Keep as stamp")
    tab.keys("S")
    tab.drag((6, 2), (10, 2))
    # The last bin makes way for the door.
    assert [col for _, col, _ in tab.pieces] == [1, 5, 11]
    assert tab.plan == "############# " + "#...........# " * 3 + "#############"
    assert tab.layout.cols == 13 and unreachable(tab.layout, tab.state.catalog).floor == set()


@pytest.mark.parametrize(
    ("tile", "onto", "aside"),
    [((5, 11), ", partly onto Desk", ""), ((14, 4), "", " It moves Potted Tulips aside."), ((-3, 4), "", "")],
)
def test_a_stamped_room_that_would_be_cut_off_gets_the_door_that_is_marked(open_tab, tile, onto, aside):
    tab = open_tab()
    take_stamp(tab, "Private office")
    tab.hover(tile)
    feedback = tab.canvas.feedback
    assert feedback.note == f"It opens 1 door{onto}. It closes 1 that would lead nowhere.{aside}"
    tab.drag(tile)
    assert tab.status == f"Done: Place Private office. {feedback.note}"
    (doorway,) = tab.state.rooms.doorways
    assert feedback.bands == [rect_of(doorway).translated(-16 * max(0, 3 - tile[0]), 0)]
    assert unreachable(tab.layout, tab.state.catalog) == ([], set(), [])
    assert tab.steps == ["Place Private office"]


def test_a_stamped_room_with_a_way_in_gets_no_door_and_says_what_it_covers(open_tab):
    tab = open_tab(plan=room(13, 13))
    take_stamp(tab, "Private office")
    tab.hover((6, 6))
    assert (tab.canvas.feedback.note, tab.canvas.feedback.bands) == ("It replaces 49 tiles of floor.", [])


def test_a_room_behind_the_back_wall_leaves_that_wall_its_colour_and_its_picture(open_tab):
    navy = Tint.of(h=214, s=30, b=-90, c=-50)
    walls = [(col, 0) for col in range(12)]
    tab = open_tab(layout=paint_ground(office(room(12, 9), ("CLOCK", 6, -1)), walls, WALL, navy))
    take_stamp(tab, "Private office")
    tab.drag((5, -4))
    layout = tab.layout
    assert (layout.rows, tab.pieces[0], len(tab.state.rooms.doorways)) == (15, ("CLOCK", 6, 5), 1)
    assert {layout.tint(col, 6) for col in range(12) if layout.tile(col, 6) == WALL} == {navy}
    assert unreachable(layout, tab.state.catalog).seats == []


def test_a_row_of_rooms_shares_a_wall_that_its_first_does_not_touch(open_tab):
    tab = open_tab()
    tab.canvas.look_at(QPointF(80, 32), 1)
    take_stamp(tab, "Private office")
    tab.drag((15, -4), (15, 8))
    assert (tab.steps, tab.layout.cols) == (["Place Private office ×3"], 18)
    assert unreachable(tab.layout, tab.state.catalog).seats == []


def test_each_room_of_a_row_opens_on_the_office_and_each_door_is_marked(open_tab):
    tab = open_tab(plan=room(21, 6))
    tab.canvas.look_at(QPointF(160, 96), 1)
    take_stamp(tab, "Private office")
    tab.drag((3, 8), (15, 8), release=False)
    marked = tab.canvas.feedback.bands
    QTest.mouseRelease(tab.canvas.viewport(), driving.LEFT, pos=tab.position((15, 8)))
    doorways = tab.state.rooms.doorways
    assert [(doorway.row, doorway.rows) for doorway in doorways] == [(5, 1)] * 3
    assert sorted(marked, key=QRectF.x) == [rect_of(doorway) for doorway in sorted(doorways)]
    assert tab.plan.split()[-1] == "#" * 19 + "__"


def test_a_room_that_stands_apart_keeps_its_own_doorway(open_tab):
    tab = open_tab(plan=room(5, 9))
    take_stamp(tab, "Private office")
    tab.drag((12, 3))
    assert tab.plan.split()[6] == "#...#____####..#"


def test_a_stamp_names_the_picture_that_its_door_moves(open_tab):
    tab = open_tab(*(("CLOCK", col, -1) for col in (3, 4, 5, 6, 7)))
    take_stamp(tab, "Private office")
    tab.hover((5, -4))
    assert tab.canvas.feedback.note.endswith("It moves Wall Clock aside.")


def test_a_stamps_door_does_not_open_on_the_back_of_a_desk(open_tab):
    tab = open_tab(("DESK_FRONT", 3, 1))
    take_stamp(tab, "Private office")
    tab.drag((5, -4))
    assert tab.plan.split()[6] == "######..####"


def test_a_stamps_door_does_not_open_on_a_tile_that_a_wall_item_blocks(open_tab):
    walled = " ".join(["######", "#....#", "#....#", "##..##", *["#....#"] * 4, "######"])
    tab = open_tab(("HANGING_PLANT", 4, 2), ("BIN", 4, 4), plan=walled)
    take_stamp(tab, "Private office")
    tab.drag((8, 4))
    assert tab.steps == ["Place Private office"]
    assert unreachable(tab.layout, tab.state.catalog).seats == []


@pytest.mark.parametrize("left", ["#...##", "#....#"])
def test_a_stamp_with_a_half_open_or_open_side_gets_a_door_in_the_wall_beside_it(open_tab, left):
    rows = ["#####", *(f"{tile}...#" for tile in left[1:-1]), "#####"]
    save_stamp("Nook", office(" ".join(rows)))
    tab = open_tab()
    take_stamp(tab, "Nook")
    tab.drag((14, 4))
    assert tab.steps == ["Place Nook"] and not unreachable(tab.layout, tab.state.catalog).floor


def test_a_fitted_view_makes_room_for_a_stamped_room_on_every_side_while_it_is_held(open_tab):
    tab = open_tab(plan=room(20, 15))
    tab.canvas.fit()
    zoom, middles = tab.canvas.zoom, rect_of(Region(-3, -3, 26, 21))
    assert not tab.canvas.is_in_view(middles)
    take_stamp(tab, "Private office")
    assert tab.canvas.is_in_view(middles)
    take_stamp(tab, "Workstation")
    assert tab.canvas.zoom == zoom


def test_a_room_stamped_on_the_void_joins_no_area_that_was_left_there(open_tab):
    plan = " ".join(["_" * 9] * 9)
    tab = open_tab(plan=plan, areas=[{"label": "Old", "color": "#ff0000"}], areaTiles=["Old"] * 81)
    take_stamp(tab, "Private office")
    tab.drag((4, 4))
    assert tab.layout.is_floor(4, 4) and tab.layout.area(4, 4) is None


@pytest.mark.parametrize("row", [-3, -4, -5])
def test_a_room_that_touches_the_back_wall_on_the_screen_shares_it(open_tab, row):
    tab = open_tab()
    tab.canvas.look_at(QPointF(80, 0), 1)
    take_stamp(tab, "Private office")
    tab.drag((5, row))
    assert (tab.layout.rows, len(tab.state.rooms.doorways)) == (15, 1)


def test_a_stamp_of_floor_says_how_much_wall_it_replaces(open_tab):
    tab = open_tab()
    save_stamp("Patch", office("... ... ..."))
    take_stamp(tab, "Patch")
    tab.hover((5, 1))
    assert tab.canvas.note.text() == "It replaces 6 tiles of floor and 3 tiles of wall."


def test_a_room_that_can_get_no_door_says_what_to_do(open_tab):
    tab = open_tab(plan=room(5, 9))
    take_stamp(tab, "Private office")
    tab.hover((12, 3))
    assert tab.canvas.note.text().endswith("No door fits here; move it to a free stretch of wall.")


def test_the_view_makes_room_for_a_stamped_room_after_an_edit_of_the_walls_too(open_tab):
    tab = open_tab(plan=room(20, 15))
    tab.canvas.fit()
    tab.keys("D")
    tab.drag((5, 0))
    take_stamp(tab, "Private office")
    assert tab.steps == ["Open door"] and tab.canvas.is_in_view(rect_of(Region(-3, -3, 26, 21)))


@pytest.mark.parametrize("row", [9, 10, 11])
def test_a_room_that_touches_an_open_front_on_the_screen_is_joined_to_it(open_tab, row):
    tab = open_tab(plan="############ " + "#..........# " * 6)
    take_stamp(tab, "Private office")
    tab.drag((5, row))
    assert tab.steps == ["Place Private office"]
    assert unreachable(tab.layout, tab.state.catalog) == ([], set(), [])


@pytest.mark.parametrize("zooms", [False, True])
def test_the_view_comes_back_when_a_room_stamp_is_put_away_unless_the_user_has_zoomed(open_tab, zooms):
    tab = open_tab(plan=room(20, 15))
    tab.canvas.fit()
    fitted = tab.canvas.zoom
    take_stamp(tab, "Private office")
    tab.drag((22, 7))
    assert len(tab.steps) == 1 and tab.canvas.zoom < fitted
    if zooms:
        tab.canvas.zoom_by(-1)
    wanted = tab.canvas.zoom if zooms else fitted
    tab.keys("Ctrl+Z", "Esc")
    assert tab.canvas.zoom == wanted


def test_a_stamp_of_the_user_takes_the_colour_of_the_walls_and_keeps_its_own_floor(open_tab):
    red, blue = Tint(h=10, s=50), Tint(h=220, s=50)

    def tinted(layout, tint):
        return layout.with_(tile_colors=(tint,) * len(layout.tiles))

    save_stamp("Red room", tinted(office(room(6, 6), ("BIN", 1, 1)), red))
    tab = open_tab(layout=tinted(office(room(8, 8)), blue))
    take_stamp(tab, "Red room")
    tab.drag((10, 4))
    tiles = [tile for tile in Region.whole(tab.layout).tiles if tile[0] > 7]
    assert {tab.layout.tint(*tile) for tile in tiles if tab.layout.tile(*tile) == WALL} == {blue}
    assert {tab.layout.tint(*tile) for tile in tiles if tab.layout.is_floor(*tile)} == {red}


def test_a_stamped_room_says_that_it_takes_the_front_door_and_has_no_team(open_tab):
    layout = paint_ground(office(room(10, 8), *desk(1, 1, 1)), [(4, 7), (5, 7)], 1)
    tab = open_tab(layout=paint_area(with_area(layout, "Web"), Region(1, 1, 8, 6).tiles, "Web"))
    take_stamp(tab, "Private office")
    tab.drag((5, 11))
    said = "It builds over the front door. Press D to open another. Its desks belong to no team."
    assert tab.status.endswith(said)
