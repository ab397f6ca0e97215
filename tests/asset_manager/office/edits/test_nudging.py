from asset_manager.office.edits.room_size import EdgeMove
from asset_manager.office.edits.rooms import LEFT, Rooms
from tests.builders import office


def test_furniture_that_already_seals_another_room_in_is_not_nudged_for_that(library):
    plan = "############ #......#...# #......#...# #..........# #......#...# #......#...# ############"
    layout = office(plan, ("BIN", 6, 3))
    room = Rooms(layout).at((2, 2))
    resized = EdgeMove(layout, library.catalog, room, room.outermost_edge(LEFT)).by(-1)
    assert [(placed.col, placed.row) for placed in resized.layout.furniture] == [(5, 3)]
