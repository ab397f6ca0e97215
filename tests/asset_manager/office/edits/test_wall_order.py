from hypothesis import given, settings
from hypothesis import strategies as st

from asset_manager.office.edits.rehanging import newly_covered
from asset_manager.office.edits.room_size import EdgeMove
from asset_manager.office.edits.rooms import DOWN, LEFT, RIGHT, Rooms
from asset_manager.office.edits.taking_down import shrunk_past_wall_items
from tests.asset_manager.office.edits.conftest import problems, resized
from tests.builders import office, room

WIDTHS = {"HANGING_PLANT": 1, "CLOCK": 1, "SMALL_PAINTING": 1, "WHITEBOARD": 2, "DOUBLE_BOOKSHELF": 2}


def from_the_left(layout):
    return sorted(range(len(layout.furniture)), key=lambda index: layout.furniture[index].col)


@settings(max_examples=40)
@given(
    items=st.lists(st.tuples(st.sampled_from(list(WIDTHS)), st.integers(0, 1)), min_size=3, max_size=6),
    way=st.sampled_from([LEFT, RIGHT]),
)
def test_wall_items_keep_their_order_until_the_wall_is_full(catalog, items, way):
    hung, col = [], 1
    for name, gap in items:
        hung.append((name, col + gap, -1))
        col += gap + WIDTHS[name]
    spare = sum(gap for _, gap in items)
    result = resized(office(room(col + 1, 6), *hung), catalog, (1, 2), way, -spare)
    assert result.distance == -spare
    assert from_the_left(result.layout) == list(range(len(items)))
    assert not problems(result.layout, catalog)


def test_a_board_stays_between_its_plants_and_partly_behind_a_screen_rather_than_go(catalog):
    hung = ("HANGING_PLANT", 1, -1), ("WHITEBOARD", 3, -1), ("HANGING_PLANT", 5, -1)
    newer = [("DOUBLE_BOOKSHELF", col, -1) for col in (6, 8)]
    layout = office(room(11, 7), *hung, *newer, ("DESK_FRONT", 2, 0), ("PC_FRONT_OFF", 3, 0))
    whole = Rooms(layout).rooms[0]
    move = EdgeMove(layout, catalog, whole, whole.outermost_edge(RIGHT))
    after, lost = shrunk_past_wall_items(move, catalog, -5)
    assert lost == [3, 4]
    assert [placed.col for placed in after.layout.furniture[:3]] == [1, 2, 4]


def test_wall_items_keep_their_order_when_the_next_room_takes_their_wall(catalog):
    hung = ("CLOCK", 6, -1), ("WHITEBOARD", 7, -1)
    layout = office("############ " + "#....#.....# #..........# " * 2 + "#....#.....# ############", *hung)
    left = Rooms(layout).at((1, 1))
    result = EdgeMove(layout, catalog, left, left.outermost_edge(RIGHT), alone=True).by(2)
    assert result.distance == 2 and from_the_left(result.layout) == [0, 1]


def moved_up(catalog, *furniture):
    """The wall before a room of 7 by 6 tiles goes a tile back. A clock hangs on it, with a desk behind."""
    plan = "######### " + "#.......# " * 6 + "#######.# " + "#.......# " * 4 + "#########"
    layout = office(plan, ("CLOCK", 3, 6), ("DESK_SIDE", 3, 2), *furniture)
    behind = Rooms(layout).at((1, 1))
    after = EdgeMove(layout, catalog, behind, behind.outermost_edge(DOWN), alone=True).by(-1).layout
    assert not newly_covered(layout, after, catalog) and not problems(after, catalog)
    return [(placed.col, placed.row) for placed in after.furniture[:2]]


def test_a_picture_that_slides_keeps_clear_of_furniture_that_follows_its_wall(catalog):
    assert moved_up(catalog, ("PLANT", 2, 7), ("PLANT", 4, 7)) == [(1, 5), (3, 2)]


def test_a_desk_makes_way_for_a_picture_that_has_no_other_place_in_view(catalog):
    clock, desk = moved_up(catalog, *(("PLANT", col, 7) for col in (1, 2, 4, 5, 6)))
    assert clock == (3, 5) and desk != (3, 2)
