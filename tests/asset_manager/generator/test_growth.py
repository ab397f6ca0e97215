import pytest

from asset_manager.generator.filling import with_gained_floor_filled
from asset_manager.generator.growth import ways_to_grow
from asset_manager.generator.more_desks import more_desks
from asset_manager.generator.offices import generate_office
from asset_manager.generator.styles import styles
from asset_manager.generator.teams import room_for_more_desks
from asset_manager.office.edits.areas import rooms_in
from asset_manager.office.edits.doors import front_doors
from asset_manager.office.edits.rooms import DOWN, RIGHT, Rooms, outline
from tests.asset_manager.office.edits.conftest import NINE_ROOMS, desk, generated, resized
from tests.builders import office, room
from tests.offices import assert_sound, computer_seats

WALLS, DOOR = "#......#......# ", "#.............# "
FOUR_ROOMS = f"{'#' * 15} {WALLS}{DOOR * 3}{WALLS}###..#####..### {WALLS}{DOOR * 3}{WALLS}{'#' * 15}"


@pytest.mark.parametrize("corner", [(1, 1), (8, 1), (1, 7), (8, 7)])
def test_a_room_at_an_outer_wall_is_built_out_and_the_others_keep_their_size(library, corner):
    layout = office(FOUR_ROOMS, *desk(corner[0] + 2, corner[1], 1))
    after = more_desks(layout, library, 3, Rooms(layout).at(corner)).layout
    grown = [each for each in Rooms(after).rooms if len(each.tiles) != 30]
    assert grown == [Rooms(after).at(corner)] and len(computer_seats(after, library.catalog)) == 4
    assert_sound(after, library)


def test_a_room_between_others_stretches_the_office(library):
    layout = office(NINE_ROOMS)
    ways = list(ways_to_grow(layout, library.catalog, Rooms(layout).at((8, 7))))
    assert ways and all(255 not in way.layout.tiles for way in ways)


@pytest.mark.parametrize("style", ["corporate", "cosy", "night"])
def test_a_room_that_grows_again_and_again_keeps_a_good_shape(library, style):
    layout, catalog = generated(library, style), library.catalog
    for _ in range(4):
        layout = more_desks(layout, library, 2, room_for_more_desks(Rooms(layout), catalog, "api")).layout
    assert all(max(each.box[2:]) <= 2.2 * min(each.box[2:]) for each in rooms_in(Rooms(layout), "api"))
    assert_sound(layout, library)


def test_no_wall_is_built_out_by_a_single_tile(library):
    layout = office(FOUR_ROOMS)
    ways = ways_to_grow(layout, library.catalog, Rooms(layout).at((8, 7)))
    assert min(sum(way.growth) for way in ways if 255 in way.layout.tiles) == 2


@pytest.mark.parametrize("seed", range(4))
def test_a_room_with_plants_in_its_corners_gets_no_more_and_no_pictures_for_being_deeper(library, seed):
    plants = [("PLANT", col, row) for col in (1, 8) for row in (0, 4)]
    layout = office(room(10, 8), *desk(3, 2, 1), *plants)
    deeper = resized(layout, library.catalog, (2, 2), DOWN, 6).layout
    added = with_gained_floor_filled(layout, deeper, library, seed).furniture[len(layout.furniture) :]
    assert added == ()


def test_a_room_is_built_out_at_a_corner_sooner_than_in_the_middle_of_a_side(library):
    layout = office(NINE_ROOMS)
    corner, middle = (
        [255 in way.layout.tiles for way in ways_to_grow(layout, library.catalog, Rooms(layout).at(tile))]
        for tile in [(1, 1), (8, 1)]
    )
    assert corner.index(True) < middle.index(True)


@pytest.mark.parametrize("seed", [3, 4, 5, 11])
def test_a_small_office_that_gets_desks_again_and_again_stays_a_rectangle(with_extras, seed):
    layout = generate_office(with_extras, 3 + seed % 4, style=sorted(styles())[seed % 6], seed=seed)
    assert len(outline(layout)) == 4
    for count in (2, 2, 3):
        layout = more_desks(layout, with_extras, count).layout
    assert len(outline(layout)) == 4


def test_an_entrance_does_not_grow_into_a_tunnel(library):
    layout = office(f"{'#' * 15} {WALLS}{DOOR * 3}{WALLS}##..###########")
    ways = list(ways_to_grow(layout, library.catalog, Rooms(layout).at((1, 1))))
    entrances = {front_doors(way.layout).bit_count() for way in ways}
    widths = {way.layout.tiles[-2 * way.layout.cols :].count(1) for way in ways if 255 in way.layout.tiles}
    assert entrances == {2} and min(widths) >= 6 + 2


@pytest.mark.parametrize("seed", range(6))
def test_the_wall_that_a_room_gains_repeats_no_clock_or_picture(library, seed):
    hung = [("CLOCK", 1, -1), ("LARGE_PAINTING", 2, -1), ("WHITEBOARD", 4, -1), ("SMALL_PAINTING", 6, -1)]
    layout = office(room(8, 8), *desk(2, 3, 1), *hung)
    wider = resized(layout, library.catalog, (2, 2), RIGHT, 9).layout
    added = with_gained_floor_filled(layout, wider, library, seed).furniture[len(layout.furniture) :]
    on_walls = {placed.type for placed in added if library.catalog.get(placed.type).on_walls}
    assert on_walls and on_walls.isdisjoint(kind for kind, _, _ in hung)


def test_a_short_wing_grows_though_a_long_one_fills_the_grid(library):
    wings = f"{'#' * 15} {WALLS}{DOOR * 3}{WALLS}#......{'#' * 8} {'#......#_______ ' * 56}{'#' * 8}_______"
    layout = office(wings, *desk(10, 1, 1))
    deeper = resized(layout, library.catalog, (8, 1), DOWN, 3)
    assert (layout.rows, deeper.distance, deeper.refusal, deeper.layout.rows) == (64, 3, None, 64)
    ways = ways_to_grow(layout, library.catalog, Rooms(layout).at((8, 1)))
    assert {rows for _, rows in (way.growth for way in ways)} == {0, *range(2, 9)}
