from hypothesis import given, settings
from hypothesis import strategies as st

from asset_manager.office.edits.room_size import EdgeMove
from asset_manager.office.edits.rooms import LEFT, RIGHT, Rooms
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
