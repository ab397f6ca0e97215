import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from asset_manager.errors import AssetError
from asset_manager.generator.styles import styles
from asset_manager.layout.model import Carpet
from asset_manager.office.edits.desk_removal import remove_desks
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.ground import paint_area, paint_carpet
from tests.asset_manager.office.edits.conftest import desk, generated, pieces, problems
from tests.builders import office, room
from tests.offices import computer_seats

ALL = set(Region(0, 0, 64, 64).tiles)


def left(library, layout, count, tiles=ALL):
    return pieces(remove_desks(layout, library.catalog, count, tiles))


def test_the_newest_desk_goes_with_its_chair_and_all_that_is_on_it(library):
    kept = [*desk(1, 1, 1), ("BIN", 10, 2)]
    layout = office(room(12, 8), *kept, *desk(6, 1, 1), ("COFFEE", 8, 2))
    assert left(library, layout, 1) == kept


def test_a_whole_desk_goes_before_a_place_at_a_shared_one(library):
    single, shared = desk(1, 1, 1), desk(6, 1, 0, 2)
    layout = office(room(12, 8), *single, *shared)
    assert (left(library, layout, 1), left(library, layout, 2)) == (shared, single)
    assert left(library, office(room(12, 8), *shared), 1) == desk(6, 1, 0)


def test_a_desk_stays_for_a_chair_without_a_computer_or_outside_the_selection(library):
    guest = ("CUSHIONED_BENCH", 3, 3)
    assert left(library, office(room(), *desk(1, 1, 0), guest), 1) == [("DESK_FRONT", 1, 1), guest]
    assert left(library, office(room(), *desk(1, 1, 0, 2)), 1, {(1, 3)}) == desk(1, 1, 2)


def test_a_rug_goes_with_the_last_that_stood_on_it_but_a_fitted_carpet_stays(library):
    layout = office(room(14, 10), *desk(2, 2, 1), *desk(6, 2, 1))

    def carpeted(region, count):
        laid = paint_carpet(layout, region.tiles, Carpet.of(variant=0))
        return any(remove_desks(laid, library.catalog, count, ALL).carpet_tiles)

    rug = Region(2, 2, 8, 4)
    assert [carpeted(rug, 1), carpeted(rug, 2), carpeted(Region.whole(layout), 2)] == [True, False, True]


@pytest.mark.parametrize(
    ("places", "said"), [((), "is no desk"), ((0,), "only one"), ((0, 2), "only 2 desks")]
)
def test_more_than_there_are_is_refused(library, places, said):
    with pytest.raises(AssetError, match=said):
        left(library, office(room(), *desk(1, 1, *places)), 3)


@settings(max_examples=20)
@given(st.sampled_from(sorted(styles())), st.integers(1, 6), st.integers(0, 3))
def test_exactly_so_many_seats_go_and_no_other_seat_or_table_moves(library, style, count, seed):
    layout, catalog = generated(library, style), library.catalog
    after = remove_desks(layout, catalog, count, ALL, seed)
    assert len(computer_seats(layout, catalog)) - len(computer_seats(after, catalog)) == count
    moved = [catalog.get(placed.type) for placed in after.furniture if placed not in layout.furniture]
    assert not any(entry.is_chair or entry.is_desk for entry in moved) and not problems(after, catalog)


@pytest.mark.parametrize(("count", "kept"), [(1, "aaab"), (2, "aab"), (3, "ab"), (4, "a")])
def test_desks_of_no_team_go_first_and_then_those_of_the_largest(library, count, kept):
    layout = office(room(22, 8), *(piece for col in range(1, 20, 4) for piece in desk(col, 1, 1)))
    layout = paint_area(paint_area(layout, Region(5, 1, 12, 6).tiles, "a"), Region(17, 1, 4, 6).tiles, "b")
    after = remove_desks(layout, library.catalog, count, ALL)
    assert [after.area(seat.col, seat.row) for seat in computer_seats(after, library.catalog)] == list(kept)


def test_a_plant_beside_the_desk_goes_to_a_wall_unless_it_stands_by_another(library):
    layout = office(room(14, 9), *desk(2, 3, 1), *desk(6, 3, 1), ("PLANT", 5, 3), ("CACTUS", 9, 3))
    assert left(library, layout, 1) == [*desk(2, 3, 1), ("PLANT", 5, 3), ("CACTUS", 9, 0)]


def test_a_rug_keeps_its_border_around_the_desks_that_are_left(library):
    layout = office(room(14, 9), *desk(3, 3, 1), *desk(8, 3, 1))
    layout = paint_carpet(layout, Region(2, 2, 10, 5).tiles, Carpet.of(variant=1))
    after = remove_desks(layout, library.catalog, 1, ALL)
    assert [tile for tile in Region.whole(after).tiles if after.carpet(*tile)] == Region(2, 2, 5, 5).tiles


@pytest.mark.parametrize(("desk_col", "far_chair_row"), [(1, 4), (1.5, 3)])
def test_a_desk_stays_for_a_chair_that_uses_it_without_touching_it(library, desk_col, far_chair_row):
    kept = [("DESK_FRONT", desk_col, 1), ("PC_FRONT_OFF", 3, 1), ("WOODEN_CHAIR_BACK", 3, far_chair_row - 1)]
    leaving = [("PC_FRONT_OFF", desk_col, 1), ("WOODEN_CHAIR_BACK", desk_col, 2)]
    assert left(library, office(room(), *kept, *leaving), 1) == kept


def test_a_new_desk_that_touches_an_older_one_goes_before_a_lone_old_desk(library):
    old = [*desk(1, 1, 1), *desk(6, 1, 1)]
    assert left(library, office(room(14, 8), *old, *desk(9, 1, 1)), 1) == old


def test_a_place_that_has_joined_an_older_table_goes_before_a_whole_desk(library):
    old = [*desk(6, 1, 0), *desk(1, 1, 1)]
    layout = office(room(12, 8), *old, ("PC_FRONT_OFF", 8, 1), ("CUSHIONED_BENCH", 8, 3))
    assert left(library, layout, 1) == old
