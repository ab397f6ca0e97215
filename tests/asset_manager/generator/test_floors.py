import pytest

from asset_manager.generator.colours import RoomColours
from asset_manager.generator.floors import with_floor_for
from asset_manager.generator.styles import styles
from asset_manager.generator.tile_sets import walls_of
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.ground import paint_ground
from asset_manager.office.edits.rooms import Rooms
from asset_manager.office.pathfinding import tiles_in
from tests.asset_manager.office.edits.conftest import desk
from tests.builders import office, room

WALL, WALLED, OPEN = "#" * 17 + " ", "#.......#.......# ", f"#{'.' * 15}# "
TWO_ROOMS = WALL + WALLED * 2 + OPEN * 2 + WALLED * 2 + WALL
COUNTER = [("DESK_FRONT", 9, 0), ("DESK_FRONT", 12, 0)]
CHEQUERED = 9


def work_and_kitchen(plan=TWO_ROOMS):
    return paint_ground(office(plan, *desk(2, 2, 1), *COUNTER), Region(9, 1, 7, 6).tiles, CHEQUERED)


def floored(layout, library, tile, kind):
    return with_floor_for(layout, library, Rooms(layout).at(tile), kind)


def floors(layout):
    return {layout.tile(*tile) for tile in Region.whole(layout).tiles if layout.is_floor(*tile)}


def test_a_new_kitchen_and_its_doorway_take_the_floor_of_the_other(library):
    assert floors(floored(work_and_kitchen(), library, (1, 1), "kitchen")) == {CHEQUERED}


def test_a_former_kitchen_takes_the_floor_of_its_new_kind(library):
    before = work_and_kitchen()
    assert floors(floored(before, library, (10, 3), "work")) == {before.tile(1, 1)}


@pytest.mark.parametrize(("tile", "kind"), [((1, 1), "lounge"), ((10, 3), "meeting"), ((10, 3), "kitchen")])
def test_other_changes_and_those_without_a_model_keep_the_floor(library, tile, kind):
    before = work_and_kitchen()
    assert floored(before, library, tile, kind) is before


def test_rooms_that_only_their_floors_part_stay_apart(library):
    before = work_and_kitchen(room(17, 8))
    assert Rooms(floored(before, library, (1, 1), "kitchen")).rooms == Rooms(before).rooms
    assert len(Rooms(before).rooms) == 2


@pytest.mark.parametrize("style", ["night", "garden"])
def test_a_first_kitchen_gets_the_floor_that_goes_with_the_walls(library, style):
    colours = RoomColours(library, styles()[style].palettes[0], "kitchen", 0)
    before = office(TWO_ROOMS, *desk(2, 2, 1))
    before = paint_ground(before, tiles_in(walls_of(before)), 0, colours.wall)
    after = floored(before, library, (10, 3), "kitchen")
    assert (after.tile(10, 3), after.tint(10, 3)) == colours.floor
    assert after.tile(1, 1) == before.tile(1, 1)
