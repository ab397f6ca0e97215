import pytest

from asset_manager.art.tint import Tint
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.ground import paint_ground
from asset_manager.office.edits.rooms import Rooms
from tests.builders import office, room


def lettered(layout):
    """The plan with a letter for each room and + for doorways."""
    rooms = Rooms(layout)

    def mark(tile):
        if not layout.is_floor(*tile):
            return "#" if layout.tile(*tile) == 0 else "_"
        return "+" if rooms.doorway_at(tile) else "abcdefgh"[rooms.rooms.index(rooms.at(tile))]

    return " ".join("".join(mark((c, r)) for c in range(layout.cols)) for r in range(layout.rows))


@pytest.mark.parametrize(
    "plan",
    [
        pytest.param("####### #aa#bb# #aa+bb# #aa+bb# #aa#bb#", id="no wall in front"),
        pytest.param("####### #aa#bb# #aa#bb# #aa+bb# #######", id="a doorway in a corner"),
        pytest.param(
            "###### #aaaa# #aaaa# ##++## _#++#_ ##++## #bbbb# ######",
            id="a passage",
        ),
        pytest.param("######## #aaa#___ #aaa#### #aaaaaa# #aaaaaa# ########", id="an L"),
        pytest.param("######## #aaaaaa# #aaaaaa# ###aa### __####__", id="a niche"),
        pytest.param("aaaa aaaa", id="no walls at all"),
        pytest.param(
            "########## #aa#cc#dd# #aa+cc+dd# #aa#cc#dd# ####cc#### #bb#cc#ee# #bb+cc+ee# ##########",
            id="a corridor with doors on both sides",
        ),
    ],
)
def test_rooms_are_found_from_walls_and_doorways(plan):
    assert lettered(office("".join(mark if mark in "#_ " else "." for mark in plan))) == plan


def test_a_large_floor_of_another_pattern_is_a_room_but_a_patch_is_not():
    layout = paint_ground(office(room(14, 9)), Region(8, 1, 5, 7).tiles, 2)
    layout = paint_ground(layout, [*Region(2, 2, 5, 4).tiles, (1, 7), (2, 7)], 3)
    assert [found.box for found in Rooms(layout).rooms] == [Region(1, 1, 7, 7), Region(8, 1, 5, 7)]


def test_a_long_strip_of_another_floor_is_no_room():
    assert len(Rooms(paint_ground(office(room(20, 9)), Region(1, 6, 18, 2).tiles, 2)).rooms) == 1


def test_a_wall_and_what_hangs_on_it_belong_to_the_room_before_it(library):
    layout = office("#### #..# #..# #### #..# ####", ("CLOCK", 1, 2), ("BIN", 2, 1), ("NO_SUCH", 2, 2))
    rooms = Rooms(layout)
    assert rooms.at((1, 3)) is rooms.at((1, 4)) and rooms.at((9, 9)) is None
    assert [found.furniture(layout, library.catalog) for found in rooms.rooms] == [[1, 2], [0]]


def test_a_strip_goes_whole_to_the_room_that_it_lies_along():
    layout = paint_ground(office(room(14, 9)), Region(8, 3, 5, 5).tiles, 2)
    layout = paint_ground(layout, Region(8, 1, 5, 2).tiles, 3)
    assert [found.box for found in Rooms(layout).rooms] == [Region(1, 1, 7, 7), Region(8, 1, 5, 7)]


def test_a_new_tint_alone_parts_an_open_floor():
    layout = office(room(14, 8))
    assert len(Rooms(layout).rooms) == 1
    tinted = paint_ground(layout, Region(1, 1, 6, 6).tiles, layout.tile(1, 1), Tint.of(h=120, s=50))
    assert (tinted.tiles, len(Rooms(tinted).rooms)) == (layout.tiles, 2)
