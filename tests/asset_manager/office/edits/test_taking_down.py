from hypothesis import given, settings
from hypothesis import strategies as st

from asset_manager.generator.styles import styles
from asset_manager.office.edits.room_size import EdgeMove
from asset_manager.office.edits.rooms import LEFT, RIGHT, Rooms
from asset_manager.office.edits.taking_down import shrunk_past_wall_items
from tests.asset_manager.office.edits.conftest import generated, pieces, problems
from tests.builders import office


def narrowed(layout, catalog, room, way, distance):
    return shrunk_past_wall_items(
        EdgeMove(layout, catalog, room, room.outermost_edge(way)), catalog, distance
    )


def test_the_full_wall_of_a_room_in_line_gives_way_and_other_rooms_keep_their_pictures(catalog):
    wall, rows = "#" * 13 + " ", "#......#....# " * 4
    shelves = [("DOUBLE_BOOKSHELF", col, 4) for col in (1, 3, 5)]
    layout = office(f"{wall}{rows}{wall}{rows}{wall}", ("CLOCK", 10, -1), *shelves)
    resized, lost = narrowed(layout, catalog, Rooms(layout).at((1, 1)), RIGHT, -2)
    assert (resized.layout.cols, resized.alone, lost) == (11, 0, [3])
    assert pieces(resized.layout) == [("CLOCK", 8, -1), *shelves[:2]]


@settings(max_examples=25)
@given(style=st.sampled_from(list(styles())), number=st.integers(0, 9), way=st.sampled_from([LEFT, RIGHT]))
def test_only_the_named_wall_items_go_and_no_problem_comes(library, style, number, way):
    layout, catalog = generated(library, style), library.catalog
    rooms = Rooms(layout).rooms
    if found := narrowed(layout, catalog, rooms[number % len(rooms)], way, -3):
        kept = {placed.uid for placed in found.resized.layout.furniture}
        gone = {
            i: catalog.get(placed.type) for i, placed in enumerate(layout.furniture) if placed.uid not in kept
        }
        assert list(gone) == found.lost and all(entry.on_walls for entry in gone.values())
        assert not problems(found.resized.layout, catalog)


def test_wall_items_stay_in_their_room_when_its_wall_passes_that_of_the_room_below(catalog):
    wall = "#" * 12 + " "
    layout = office(
        wall + "#..........# " * 4 + wall + "__#........# " * 4 + "__##########",
        ("CLOCK", 9, -1),
        ("SMALL_PAINTING", 9, 4),
    )
    top = Rooms(layout).at((1, 1))
    move = EdgeMove(layout, catalog, top, top.outermost_edge(LEFT), alone=True)
    resized, lost = shrunk_past_wall_items(move, catalog, -4)
    assert (resized.distance, lost) == (-4, [])
    assert [(kind, row) for kind, _, row in pieces(resized.layout)] == [("CLOCK", -1), ("SMALL_PAINTING", 4)]


def test_a_room_that_gains_the_floor_keeps_its_pictures_where_they_hang(catalog):
    wall = "#" * 14 + " "
    hung = [("CLOCK", 10, -1), *(("DOUBLE_BOOKSHELF", col, -1) for col in (1, 3, 5))]
    layout = office(wall + "#......#.....# " * 5 + wall, *hung, ("LARGE_PLANT", 9, -1))
    room = Rooms(layout).at((1, 1))
    move = EdgeMove(layout, catalog, room, room.outermost_edge(RIGHT), alone=True)
    resized, lost = shrunk_past_wall_items(move, catalog, -2)
    assert lost == [3] and pieces(resized.layout)[0] == hung[0]
