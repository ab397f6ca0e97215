from hypothesis import given, settings
from hypothesis import strategies as st

from asset_manager.layout.model import Placement
from asset_manager.office.pathfinding import solids_of
from asset_manager.office.seats import find_seats
from asset_manager.office.simulation.furniture_index import FurnitureIndex
from tests.builders import office, room

TYPES = ("DESK_FRONT", "PC_FRONT_OFF", "WOODEN_BENCH", "WOODEN_CHAIR_BACK", "SOFA_SIDE", "POT", "UNKNOWN")
POSITIONS = st.integers(0, 9) | st.sampled_from([2.5, 3.5])
PLACEMENTS = st.builds(
    Placement.of,
    uid=st.sampled_from("abcdefghijkl"),
    type=st.sampled_from(TYPES),
    col=POSITIONS,
    row=POSITIONS,
)


@settings(max_examples=150)
@given(
    st.lists(PLACEMENTS, min_size=12, max_size=20),
    st.lists(st.tuples(st.integers(0, 22), st.none() | PLACEMENTS)),
)
def test_following_edits_gives_what_a_new_look_gives(library, start, edits):
    catalog, layout = library.catalog, office(room(14, 14)).with_(furniture=tuple(start))
    furnishing = FurnitureIndex.of(layout, catalog)
    for index, placed in edits:
        pieces = list(layout.furniture)
        pieces[index : index + 1] = [placed] if placed else []
        layout = layout.with_(furniture=tuple(pieces))
        furnishing = furnishing.after(layout, catalog)
        assert list(furnishing.seats.values()) == find_seats(layout, catalog)
        assert furnishing.solid == solids_of(layout, catalog)


def test_a_pc_moved_to_the_edge_of_a_seats_reach_is_switched_on(library):
    layout = office(room(14, 14), ("WOODEN_CHAIR_BACK", 5, 8), ("PC_FRONT_OFF", 12, 1))
    chair, pc = layout.furniture
    furnishing = FurnitureIndex.of(layout, library.catalog)
    for row, switched in ((4, ()), (5, (1,)), (4, ())):
        moved = layout.with_(furniture=(chair, pc.with_(col=5, row=row)))
        furnishing = furnishing.after(moved, library.catalog)
        assert furnishing.seats[chair.uid].switches_on == switched
