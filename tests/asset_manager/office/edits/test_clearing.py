from contextlib import suppress

import pytest

from asset_manager.errors import AssetError
from asset_manager.generator.offices import generate_office
from asset_manager.generator.styles import styles
from asset_manager.office.edits.along_walls import count_parts
from asset_manager.office.edits.clearing import cleared, with_way_cleared
from asset_manager.office.edits.doors import blocked_tiles, open_door
from asset_manager.office.edits.fitting import count_faults
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.ground import paint_ground
from asset_manager.office.edits.rooms import Rooms, wall_tiles
from asset_manager.office.reachability import unreachable
from asset_manager.office.seats import computer_seats
from tests.builders import office, room


@pytest.mark.parametrize("style", styles())
def test_what_makes_way_for_a_door_fits_and_changes_no_seat(with_extras, style):
    layout, catalog = generate_office(with_extras, 16, ["a", "b"], style), with_extras.catalog
    doors = []
    for wall in sorted(wall_tiles(layout)):
        with suppress(AssetError):
            doors.append(open_door(layout, catalog, wall))
    blocked = [(opened, gap) for opened, gap in doors if blocked_tiles(opened, catalog, gap)]
    cleared = [(with_way_cleared(opened, catalog, gap), gap) for opened, gap in blocked]
    assert any(not blocked_tiles(after, catalog, gap) for after, gap in cleared)
    for after, _ in cleared:
        assert all(
            count_parts(after, catalog, r) <= count_parts(layout, catalog, r) for r in Rooms(layout).rooms
        )
        assert computer_seats(after, catalog) == computer_seats(layout, catalog)
        assert not count_faults(after, catalog) and not unreachable(after, catalog).seats


@pytest.mark.parametrize(("col", "view"), [(2, "SIDE"), (4, "SIDE:left")])
def test_a_fridge_that_must_go_to_a_side_wall_turns_its_back_to_it(with_extras, col, view):
    ground = "####### " + "#.....# " * 3 + "####### " + "#.....# " * 6 + "#######"
    plants = [("PLANT", other, 4) for other in range(1, 6) if other != col]
    layout, catalog = office(ground, ("EXTRA_FRIDGE_FRONT", col, 3), *plants), with_extras.catalog
    opened, gap = open_door(layout, catalog, (col, 4), (col, 4))
    fridge = with_way_cleared(opened, catalog, gap).furniture[0]
    assert (fridge.type, fridge.col) == (f"EXTRA_FRIDGE_{view}", 1 if col == 2 else 5)


def test_a_blocked_door_names_the_table_and_not_the_mug_on_it(library):
    ground = "##### #...# #...# ##.## #...# #...# #####"
    layout = office(ground, ("SMALL_TABLE_FRONT", 1, 3), ("COFFEE", 2, 4))
    names = blocked_tiles(layout, library.catalog, Region(2, 3, 1, 1)).values()
    assert list(names) == [library.catalog.name_of("SMALL_TABLE_FRONT")]


@pytest.mark.parametrize(("table", "moves"), [((), True), ((("COFFEE_TABLE", 3, 6),), False)])
def test_a_sofa_makes_way_for_a_door_unless_it_stands_at_a_table(library, table, moves):
    ground = "########## " + "#........# " * 3 + "########## " + "#........# " * 6 + "##########"
    opened, gap = open_door(office(ground, ("SOFA_FRONT", 3, 5), *table), library.catalog, (3, 4), (4, 4))
    after = with_way_cleared(opened, library.catalog, gap)
    assert bool(blocked_tiles(after, library.catalog, gap)) is not moves


def test_what_makes_way_keeps_out_of_the_aisle_beside_a_table(library):
    ground = "######### " + "#.......# " * 3 + "######### " + "#.......# " * 8 + "#########"
    row = [("BIN", col, 5) for col in (6, 7)]
    table = [("DESK_SIDE", 2, 7), ("CUSHIONED_BENCH", 3, 9)]
    opened, gap = open_door(office(ground, ("PLANT", 1, 4), *row, *table), library.catalog, (1, 4), (5, 4))
    plant = with_way_cleared(opened, library.catalog, gap).furniture[0]
    assert (plant.col, plant.row) not in [(1, row) for row in range(4, 10)]


@pytest.mark.parametrize(
    ("piece", "rows", "stays"),
    [(("DESK_FRONT", 1, 0), 2, False), (("PLANT", 1, 0), 2, True), (("DESK_FRONT", 1, 0), 4, True)],
)
def test_a_strip_of_tiles_goes_with_the_counter_that_stood_on_it(catalog, piece, rows, stays):
    plain = office(room(6, 12), piece)
    tiled = paint_ground(plain, Region(1, 1, 4, rows).tiles, 3)
    after = cleared(tiled, catalog, Rooms(tiled).at((1, 9)))
    assert after.tiles == (tiled if stays else plain).tiles
