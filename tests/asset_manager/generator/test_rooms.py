import math
from contextlib import suppress
from itertools import product
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from asset_manager.art.tint import Tint, shade_of, tinted
from asset_manager.errors import AssetError
from asset_manager.generator.desks import add_desks
from asset_manager.generator.draft import Draft
from asset_manager.generator.office_colours import OfficeColours
from asset_manager.generator.room_kinds import guess_kind
from asset_manager.generator.rooms import FURNISHED_KINDS, draft_of, furnish_room
from asset_manager.generator.tile_sets import tile_set
from asset_manager.layout.model import WALL, Placement
from asset_manager.office.edits.doors import open_door
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.ground import paint_ground
from asset_manager.office.edits.rooms import SIDES, step
from asset_manager.office.edits.tints import typical_colour
from asset_manager.office.placement import Floorplan, footprint, known_placements
from asset_manager.office.seats import find_seats
from asset_manager.office.templates import one_room
from tests.asset_manager.generator.conftest import DOORWAY, LEFT, RIGHT
from tests.builders import office, room
from tests.offices import assert_sound, computer_seats


@pytest.mark.parametrize("kind", FURNISHED_KINDS)
def test_a_room_is_furnished_as_its_kind_and_its_doorway_stays_clear(library, two_rooms, kind):
    layout = furnish_room(two_rooms, library, LEFT.tiles, kind, seed=1)
    assert_sound(layout, library)
    assert guess_kind(layout, library.catalog, LEFT.tiles) == kind
    assert all(placed.col < 12 for placed in layout.furniture)
    assert {(11, 4), (11, 5), *DOORWAY} <= Floorplan(layout, library.catalog).walkable


@pytest.mark.parametrize(
    ("size", "least"), [((9, 9), 3), ((10, 9), 2), ((12, 8), 3), ((11, 11), 5), ((14, 11), 6), ((8, 20), 4)]
)
@pytest.mark.parametrize("seed", range(5))
def test_a_room_for_work_is_filled_with_desks_whatever_the_seed(with_extras, size, least, seed):
    room = one_room(with_extras, *size)
    layout = furnish_room(room, with_extras, Region.whole(room).tiles, "work", seed)
    assert len(computer_seats(layout, with_extras.catalog)) >= least
    assert_sound(layout, with_extras)


@pytest.mark.parametrize("wall", [(6, 11), (0, 5), (13, 5), (6, 0)])
@pytest.mark.parametrize("kind", FURNISHED_KINDS)
def test_an_entrance_stays_clear(with_extras, kind, wall):
    room, door = open_door(one_room(with_extras, 14, 12), with_extras.catalog, wall)
    way_in = {step(tile, way) for tile in door.tiles for way in SIDES} | set(door.tiles)
    for seed in range(4):
        layout = furnish_room(room, with_extras, Region.whole(room).tiles, kind, seed)
        assert way_in.isdisjoint(t for t in Floorplan(layout, with_extras.catalog).solid if room.is_floor(*t))


def test_a_seed_repeats_a_room_and_another_shuffles_it(library, two_rooms):
    rooms = (furnish_room(two_rooms, library, LEFT.tiles, "work", seed) for seed in (1, 1, 2))
    first, again, other = ([(p.type, p.col, p.row) for p in room.furniture] for room in rooms)
    assert first == again != other


@settings(max_examples=25)
@given(
    size=st.tuples(st.integers(3, 26), st.integers(3, 20)),
    corner=st.tuples(st.integers(0, 9), st.integers(0, 9)),
    kinds=st.lists(st.sampled_from(FURNISHED_KINDS), min_size=1, max_size=2),
    seed=st.integers(0, 999),
)
def test_any_shape_of_room_stays_sound_and_keeps_what_it_has(with_extras, size, corner, kinds, seed):
    cut = Region(0, 0, min(corner[0], size[0] - 2), min(corner[1], size[1] - 2))
    layout = paint_ground(one_room(with_extras, *size), cut.tiles, WALL)
    for kind in kinds:
        before = layout.furniture
        with suppress(AssetError):
            layout = furnish_room(layout, with_extras, Region.whole(layout).tiles, kind, seed)
        assert layout.furniture[: len(before)] == before
        assert layout.furniture or min(size) < 12
        assert_sound(layout, with_extras)


def test_exactly_so_many_desks_are_added_within_the_room(library, two_rooms):
    layout = add_desks(add_desks(two_rooms, library, 3, LEFT.tiles), library, 2, LEFT.tiles)
    seats = computer_seats(layout, library.catalog)
    assert len(seats) == 5 and all(LEFT.contains(seat.col, seat.row) for seat in seats)
    assert len({seat.facing for seat in seats}) > 1
    assert_sound(layout, library)


def test_too_many_desks_are_refused_with_the_number_that_fits(library, two_rooms):
    with pytest.raises(AssetError, match=r"room for only (\d+) more desks") as refusal:
        add_desks(two_rooms, library, 30, RIGHT.tiles)
    fitting = int(str(refusal.value).split()[5])
    assert (
        len(computer_seats(add_desks(two_rooms, library, fitting, RIGHT.tiles), library.catalog)) == fitting
    )


def test_new_furniture_takes_the_tints_of_the_office(library, two_rooms):
    styled = furnish_room(two_rooms, library, LEFT.tiles, "work", style="corporate")
    tints = {p.color for p in add_desks(styled, library, 2, RIGHT.tiles).furniture if p.type == "DESK_FRONT"}
    assert len(tints) == 1 and None not in tints


def test_tiles_without_floor_are_refused(library, two_rooms):
    with pytest.raises(AssetError, match="no floor"):
        furnish_room(two_rooms, library, [(0, 0), (99, 99)], "work")


def test_a_mug_never_hangs_over_the_right_edge_of_its_desk(library, two_rooms):
    mugs = 0
    for seed in range(12):
        layout = furnish_room(two_rooms, library, LEFT.tiles, "meeting", seed)
        known = list(known_placements(layout, library.catalog))
        desks = {tile for _, p, entry in known if entry.is_desk for tile in footprint(entry, p.col, p.row)}
        table = [p for _, p, _ in known if p.type == "COFFEE" and 3 < p.col < 9]
        mugs += len(table)
        assert all((mug.col + 1, mug.row) in desks for mug in table)
    assert mugs


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("kind", ["kitchen", "work"])
def test_appliances_are_not_taken_for_computers(with_extras, kind, seed):
    room = one_room(with_extras, 10, 8)
    tiles = Region.whole(room).tiles
    assert guess_kind(furnish_room(room, with_extras, tiles, kind, seed), with_extras.catalog, tiles) == kind


@pytest.mark.parametrize(("width", "depth"), [(5, 1), (3, 2), (3, 3), (5, 3)])
def test_furniture_keeps_clear_of_wide_doorways_and_those_in_thick_walls(with_extras, width, depth):
    doorway, tiles = Region(3, 9, width, depth), Region(1, 9 + depth, 10, 11 - depth).tiles
    wall = [tile for tile in Region(0, 9, 12, depth).tiles if not doorway.contains(*tile)]
    empty = paint_ground(one_room(with_extras, 12, 21), wall, WALL)
    entrance = set(Region(3, 9 + depth, width, 1).tiles)
    for kind, seed in product(FURNISHED_KINDS, range(4)):
        furnished = furnish_room(empty, with_extras, tiles, kind, seed)
        assert entrance <= Floorplan(furnished, with_extras.catalog).walkable


def test_a_room_for_work_gives_its_floor_to_desks_rather_than_to_a_rug(with_extras):
    empty = one_room(with_extras, 12, 10)
    furnished = furnish_room(empty, with_extras, Region(1, 1, 10, 8).tiles, "work")
    assert len(computer_seats(furnished, with_extras.catalog)) >= 4


@pytest.mark.parametrize("size", [(9, 6), (8, 7), (11, 6)])
@pytest.mark.parametrize("seed", range(4))
def test_a_small_kitchen_keeps_its_back_wall_for_a_counter(library, size, seed):
    room = one_room(library, *size)
    tiles = Region.whole(room).tiles
    assert (
        guess_kind(furnish_room(room, library, tiles, "kitchen", seed), library.catalog, tiles) == "kitchen"
    )


@pytest.mark.parametrize("size", [(9, 12), (14, 9), (13, 9), (8, 9)])
@pytest.mark.parametrize("seed", range(3))
def test_a_meeting_table_stands_in_the_middle_of_its_room(library, size, seed):
    room = one_room(library, *size)
    layout = furnish_room(room, library, Region.whole(room).tiles, "meeting", seed)
    seats = Region.around([(seat.col, seat.row) for seat in find_seats(layout, library.catalog)])
    assert math.dist(seats.middle, Region(1, 1, size[0] - 2, size[1] - 3).middle) <= 1.2


@pytest.mark.parametrize("size", [(6, 12), (7, 12), (8, 9)])
@pytest.mark.parametrize("seed", range(4))
def test_a_narrow_meeting_room_gets_its_whiteboard_before_its_plants(library, size, seed):
    room = one_room(library, *size)
    layout = furnish_room(room, library, Region.whole(room).tiles, "meeting", seed)
    assert "WHITEBOARD" in {placed.type for placed in layout.furniture}


@pytest.mark.parametrize("seed", range(6))
def test_no_desk_is_drawn_over_the_tile_before_a_door_in_the_back_wall(library, seed):
    whole = one_room(library, 12, 17)
    layout = paint_ground(whole, [(col, 5) for col in range(12) if col not in (5, 6)], WALL)
    furnished = furnish_room(layout, library, Region(1, 6, 10, 10).tiles, "work", seed)
    known = known_placements(furnished, library.catalog)
    desks = {tile for _, p, entry in known if entry.is_desk for tile in footprint(entry, p.col, p.row)}
    assert desks and desks.isdisjoint({(5, 6), (6, 6)})


@pytest.mark.parametrize("tint", [Tint.of(h=94, s=13, b=-28, c=-25), Tint.of(h=-60, s=0, b=10, c=0)])
def test_a_seat_of_other_art_gets_the_colour_and_not_the_shift_of_the_offices_seats(with_extras, tint):
    chair, armchair = (with_extras.catalog.default_variant(i) for i in ("CUSHIONED_CHAIR", "EXTRA_ARMCHAIR"))
    layout = office(room(6, 6)).with_(furniture=(Placement.of(type=chair.id, col=2, row=2, color=tint),))
    colours = OfficeColours(with_extras, layout, 0, "work", 0)
    wanted, given = (
        typical_colour(tinted(entry.image(), shade_of(colours.furniture(entry))))
        for entry in (chair, armchair)
    )
    assert colours.furniture(chair) == tint and math.dist(wanted, given) < 40


@pytest.mark.parametrize("seed", range(3))
def test_a_deep_meeting_room_gets_a_table_along_its_depth(library, seed):
    empty = one_room(library, 11, 14)
    seats = find_seats(
        furnish_room(empty, library, Region.whole(empty).tiles, "meeting", seed), library.catalog
    )
    box = Region.around([(seat.col, seat.row) for seat in seats])
    assert len(seats) >= 8 and box.rows > box.cols


def test_a_large_lounge_is_not_left_half_bare(with_extras):
    rooms = [one_room(with_extras, *size) for size in ((10, 13), (11, 14), (14, 11))]
    done = [furnish_room(r, with_extras, Region.whole(r).tiles, "lounge", s) for r in rooms for s in range(3)]
    assert mean(Draft(layout, with_extras.catalog).bare_share for layout in done) < 0.35


def test_no_sofa_turns_its_back_on_a_television(with_extras):
    empty = one_room(with_extras, 10, 10)
    lounges = (furnish_room(empty, with_extras, Region.whole(empty).tiles, "lounge", s) for s in range(24))
    contents = [{placed.type for placed in lounge.furniture} for lounge in lounges]
    watching = [types for types in contents if any("TELEVISION" in name for name in types)]
    assert watching and not any("SOFA_FRONT" in types for types in watching)


@pytest.mark.parametrize("seed", range(6))
def test_a_kitchen_that_is_furnished_again_gets_no_second_set_of_appliances(with_extras, seed):
    layout = furnish_room(office(room(20, 10)), with_extras, Region(1, 1, 9, 8).tiles, "kitchen", seed)
    again = furnish_room(layout, with_extras, Region(1, 1, 18, 8).tiles, "kitchen", seed)
    added = {with_extras.catalog.get(placed.type).item for placed in again.furniture[len(layout.furniture) :]}
    assert added and not added & {"EXTRA_FRIDGE", "EXTRA_SINK", "EXTRA_STOVE", "EXTRA_COFFEE_MACHINE"}


@pytest.mark.parametrize("seed", range(3))
def test_a_kitchen_whose_door_parts_its_back_wall_has_a_sink(with_extras, seed):
    layout = office("########## " + "#........# " * 3 + "####..#### " + "#........# " * 8 + "##########")
    after = furnish_room(layout, with_extras, Region(1, 5, 8, 8).tiles, "kitchen", seed)
    assert any("SINK" in placed.type for placed in after.furniture)


@pytest.mark.parametrize("kind", FURNISHED_KINDS)
def test_the_main_seats_and_their_rug_keep_off_a_strip_of_another_floor(library, kind):
    strip = Region(1, 11, 9, 2).tiles
    before = paint_ground(office(room(11, 15)), strip, 3)
    for seed in range(6):
        after = furnish_room(before, library, Region(1, 1, 9, 13).tiles, kind, seed)
        assert not any(after.carpet(*tile) for tile in strip)
        seats = (computer_seats if kind == "work" else find_seats)(after, library.catalog)
        assert max(seat.row for seat in seats) < 11


def test_every_shuffle_of_a_tiny_kitchen_has_seats(with_extras):
    before = office("_________ ######### #........ #........ #........")
    for seed in range(12):
        after = furnish_room(before, with_extras, Region(1, 2, 8, 3).tiles, "kitchen", seed)
        assert find_seats(after, with_extras.catalog), seed


@pytest.mark.parametrize("seed", range(6))
def test_a_kitchen_of_ten_tiles_by_eight_seats_more_than_a_kitchenette(with_extras, seed):
    after = furnish_room(office(room(12, 10)), with_extras, Region(1, 1, 10, 8).tiles, "kitchen", seed)
    assert len(find_seats(after, with_extras.catalog)) >= 4


@pytest.mark.parametrize("kind", FURNISHED_KINDS)
def test_an_entrance_as_wide_as_its_corridor_stays_clear(with_extras, kind):
    room = office(f"{'#' * 12} {'#..........# ' * 8}{'#.....###### ' * 5}")
    for seed in range(4):
        layout = furnish_room(room, with_extras, Region.whole(room).tiles, kind, seed)
        assert set(Region(1, 12, 5, 2).tiles) <= Floorplan(layout, with_extras.catalog).walkable


def test_the_last_row_in_view_stays_clear_before_a_door_in_a_front_wall(library):
    layout = office(f"{'#' * 10} {'#........# ' * 6}####..#### {'#........# ' * 4}{'#' * 10}")
    free = draft_of(layout, library.catalog).free
    assert [bool(free & tile_set([(col, 5)])) for col in range(3, 7)] == [True, False, False, True]


@pytest.mark.parametrize("chair", ["CUSHIONED_CHAIR", "WOODEN_CHAIR"])
@pytest.mark.parametrize("seed", [0, 2, 4])
def test_a_room_for_work_gets_the_desk_chairs_of_the_office(library, two_rooms, chair, seed):
    station = (
        ("DESK_FRONT", 2, 1),
        ("PC_FRONT_OFF", 3, 1),
        (f"{chair}_BACK", 3, 2 + (chair != "WOODEN_CHAIR")),
    )
    before = two_rooms.with_(furniture=office(room(), *station).furniture)
    after = furnish_room(before, library, RIGHT.tiles, "work", seed)
    seats = computer_seats(after, library.catalog)
    assert len(seats) > 2
    assert {library.catalog.get(after.furniture[seat.chair].type).item for seat in seats} == {chair}


@pytest.mark.parametrize("kind", FURNISHED_KINDS)
@pytest.mark.parametrize("cols", [1, 9])
def test_a_room_of_one_row_gets_no_seat_that_cannot_be_reached(library, kind, cols):
    layout = office(f"{'#' * (cols + 2)} #{'.' * cols}# {'#' * (cols + 2)}")
    try:
        after = furnish_room(layout, library, Region(1, 1, cols, 1).tiles, kind)
    except AssetError as error:
        assert str(error).startswith("There is no room")
    else:
        assert after.furniture and not find_seats(after, library.catalog)
