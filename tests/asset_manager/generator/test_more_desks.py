import pytest

from asset_manager.art.tint import Tint
from asset_manager.generator.desks import add_desks, desk_furnisher
from asset_manager.generator.filling import with_gained_floor_filled
from asset_manager.generator.more_desks import more_desks
from asset_manager.generator.offices import generate_office
from asset_manager.generator.room_kinds import guess_kind
from asset_manager.generator.rooms import draft_of, furnish_room
from asset_manager.generator.spare_places import fill_spare_places
from asset_manager.layout.model import WALL, Carpet, Placement
from asset_manager.office.edits.furniture import appended
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.ground import paint_carpet, paint_ground
from asset_manager.office.edits.room_size import EdgeMove
from asset_manager.office.edits.rooms import DOWN, Rooms
from asset_manager.office.pathfinding import floor_of
from asset_manager.office.placement import known_placements, solid_tiles
from asset_manager.office.seats import find_seats
from asset_manager.office.templates import one_room
from tests.asset_manager.generator.conftest import LEFT, RIGHT
from tests.builders import office, room
from tests.offices import assert_sound, computer_seats


@pytest.mark.parametrize("seed", range(6))
def test_a_generated_office_takes_more_desks_in_its_rooms_for_work(library, seed):
    before, catalog = generate_office(library, 8, seed=seed), library.catalog
    after = more_desks(before, library, 3).layout
    assert [p.uid for p in after.furniture[: len(before.furniture)]] == [p.uid for p in before.furniture]
    new = [seat for seat in computer_seats(after, catalog) if seat.chair >= len(before.furniture)]
    unchanged = after.with_(furniture=after.furniture[: len(before.furniture)])
    rooms = [Rooms(after).at((seat.col, seat.row)) for seat in new]
    assert [guess_kind(unchanged, catalog, room.tiles) for room in rooms] == ["work"] * 3
    assert_sound(after, library)


def test_a_full_room_grows_rather_than_spill_into_the_lounge(library, two_rooms):
    layout = furnish_room(two_rooms, library, LEFT.tiles, "lounge")
    after, growth, _ = more_desks(layout, library, 8, Rooms(layout).at((15, 3)))
    assert (after.cols - layout.cols, after.rows - layout.rows) == growth != (0, 0)
    assert [seat.col >= RIGHT.col for seat in computer_seats(after, library.catalog)] == [True] * 8


def test_a_room_with_space_keeps_its_size(library, two_rooms):
    after, growth, _ = more_desks(two_rooms, library, 2, Rooms(two_rooms).at((15, 3)))
    assert (after.tiles, growth) == (two_rooms.tiles, (0, 0))
    assert [RIGHT.contains(s.col, s.row) for s in computer_seats(after, library.catalog)] == [True] * 2


@pytest.mark.parametrize("chair", ["WOODEN_BENCH", "CUSHIONED_BENCH"])
@pytest.mark.parametrize("seed", range(3))
def test_new_desks_get_the_chairs_that_the_room_has(library, two_rooms, chair, seed):
    pieces = [("DESK_FRONT", 1, 1), ("PC_FRONT_OFF", 2, 1), (chair, 2, 3)]
    layout = appended(two_rooms, [Placement.of(uid="", type=t, col=c, row=r) for t, c, r in pieces])
    after = add_desks(layout, library, 2, LEFT.tiles, seed)
    assert {after.furniture[seat.chair].type for seat in computer_seats(after, library.catalog)} == {chair}


@pytest.mark.parametrize("count", [3, 4, 5, 8])
def test_several_new_seats_share_tables(library, two_rooms, count):
    after = add_desks(two_rooms, library, count, LEFT.tiles)
    tables = [placed for _, placed, entry in known_placements(after, library.catalog) if entry.is_desk]
    assert len(tables) < len(computer_seats(after, library.catalog)) == count
    assert_sound(after, library)


@pytest.mark.parametrize("count", range(1, 9))
def test_a_room_that_takes_eight_desks_takes_fewer_too(library, count):
    layout = add_desks(one_room(library, 12, 9), library, count, Region(0, 0, 12, 9).tiles)
    assert len(computer_seats(layout, library.catalog)) == count


def test_no_new_desk_stands_half_on_a_rug(library, two_rooms):
    rug = Region(3, 3, 5, 4)
    after = add_desks(paint_carpet(two_rooms, rug.tiles, Carpet.of(variant=0)), library, 5, LEFT.tiles)
    for _, placed, entry in known_placements(after, library.catalog):
        assert len({rug.contains(*tile) for tile in solid_tiles(entry, placed.col, placed.row)}) < 2


def test_a_room_grows_the_way_that_leaves_its_neighbour_as_it_is(library):
    # Wide, so its own shape has it grow in depth, which would stretch the lounge.
    wall = [tile for tile in Region(8, 0, 1, 8).tiles if tile[1] not in (3, 4)]
    layout = paint_ground(one_room(library, 22, 8), wall, WALL)
    layout = furnish_room(layout, library, Region(1, 1, 7, 6).tiles, "lounge")
    layout = furnish_room(layout, library, Region(9, 1, 12, 6).tiles, "work")
    after, growth, _ = more_desks(layout, library, 2, Rooms(layout).at((15, 3)))
    assert any(growth) and (7, 6) in [each.box[2:] for each in Rooms(after).rooms]


def test_another_seed_stands_new_desks_elsewhere(library, two_rooms):
    offices = (add_desks(two_rooms, library, 1, LEFT.tiles, seed) for seed in range(4))
    assert len({(s.col, s.row) for each in offices for s in computer_seats(each, library.catalog)}) == 4


def test_desks_for_the_whole_office_match_the_room_that_they_land_in(library, two_rooms):
    white = Tint.of(h=0, s=-100, b=40, c=0)
    layout = add_desks(add_desks(two_rooms, library, 3, LEFT.tiles), library, 1, RIGHT.tiles)
    painted = (p.with_(color=white) if p.col >= RIGHT.col else p for p in layout.furniture)
    layout = layout.with_(furniture=tuple(painted))
    added = more_desks(layout, library, 6).layout.furniture[len(layout.furniture) :]
    desks = {(p.col >= RIGHT.col, p.color) for p in added if p.type.startswith(("DESK", "TABLE"))}
    assert desks == {(False, None), (True, white)}


def test_new_desks_take_the_tint_of_those_in_their_own_room(library, two_rooms):
    white = Tint.of(h=0, s=-100, b=40, c=0)
    pieces = [Placement.of(uid="", type="DESK_FRONT", col=col, row=1) for col in (1, 5)]
    pieces.append(Placement.of(uid="", type="SMALL_TABLE_FRONT", col=13, row=1, color=white))
    layout = appended(two_rooms, pieces)
    for side, tint in ((LEFT, None), (RIGHT, white)):
        added = add_desks(layout, library, 1, side.tiles).furniture[len(pieces) :]
        assert [placed.color for placed in added if placed.type.startswith("DESK")] == [tint]


def _side_desk(col, row):
    pieces = [("DESK_SIDE", 1, 0), ("PC_SIDE", 1, 1), ("CUSHIONED_CHAIR_SIDE", 0, 2)]
    return [Placement.of(uid="", type=t, col=col + c, row=row + r) for t, c, r in pieces]


def test_new_desks_are_copies_of_the_rooms_own_in_line_with_them(library, two_rooms):
    own = _side_desk(1, 2)
    mug = Placement.of(uid="", type="COFFEE", col=2, row=5)
    after = add_desks(appended(two_rooms, [*own, mug]), library, 2, LEFT.tiles)
    assert [(p.type, p.row) for p in after.furniture[4:]] == [(p.type, p.row) for p in own] * 2
    assert_sound(after, library)


def test_the_next_seed_brings_other_desks(library, two_rooms):
    own = _side_desk(1, 2)
    added = add_desks(appended(two_rooms, own), library, 1, LEFT.tiles, seed=1).furniture[len(own) :]
    assert "DESK_FRONT" in {placed.type for placed in added}


def test_one_desk_is_copied_out_of_a_row_of_them(library, two_rooms):
    pieces = [("SMALL_TABLE_FRONT", 1, 1), ("PC_FRONT_OFF", 1, 1), ("WOODEN_BENCH", 1, 3)]
    row = [Placement.of(uid="", type=t, col=c + 2 * n, row=r) for n in range(2) for t, c, r in pieces]
    added = add_desks(appended(two_rooms, row), library, 1, LEFT.tiles).furniture[len(row) :]
    assert [placed.type for placed in added] == [name for name, _, _ in pieces]


def test_a_desk_whose_chair_stands_in_it_is_not_copied(library, two_rooms):
    pieces = [("DESK_FRONT", 1, 1), ("PC_FRONT_OFF", 2, 1), ("CUSHIONED_CHAIR_SIDE", 1, 2)]
    layout = appended(two_rooms, [Placement.of(uid="", type=t, col=c, row=r) for t, c, r in pieces])
    after = add_desks(layout, library, 1, LEFT.tiles)
    assert_sound(after.with_(furniture=after.furniture[len(pieces) :]), library)


def test_a_full_room_grows_enough_for_desks_like_its_own(library):
    own = [*_side_desk(1, 1), *_side_desk(4, 1)]
    layout = appended(one_room(library, 7, 7), own)
    after, growth, _ = more_desks(layout, library, 1, Rooms(layout).at((3, 3)))
    assert growth != (0, 0) and [p.type for p in after.furniture[len(own) :]] == [p.type for p in own[:3]]


@pytest.mark.parametrize("count", [1, 2, 5])
def test_an_empty_room_gets_its_desks_and_decoration_but_no_other_seats(library, count):
    empty = one_room(library, 16, 13)
    after = more_desks(empty, library, count, Rooms(empty).rooms[0]).layout
    assert len(computer_seats(after, library.catalog)) == len(find_seats(after, library.catalog)) == count
    assert any(entry.on_walls for _, _, entry in known_placements(after, library.catalog))
    assert_sound(after, library)


def test_a_room_that_is_stretched_along_is_not_left_bare(library, two_rooms):
    layout, catalog = furnish_room(two_rooms, library, LEFT.tiles, "lounge"), library.catalog
    lounge = Rooms(layout).at(LEFT.tiles[0])
    larger = EdgeMove(layout, catalog, lounge, lounge.outermost_edge(DOWN)).by(7).layout
    after = with_gained_floor_filled(layout, larger, library, 0)
    assert after.furniture[: len(layout.furniture)] == larger.furniture != after.furniture
    assert Rooms(after).at(RIGHT.tiles[0]).furniture(after, catalog) == []
    assert with_gained_floor_filled(layout, layout, library, 0).furniture == layout.furniture
    assert_sound(after, library)


def test_a_full_room_seats_more_at_its_large_table_before_it_grows(library):
    table = ("TABLE_FRONT", 3, 2), ("CUSHIONED_BENCH", 4, 2), ("PC_BACK", 4, 2)
    layout = office(room(9, 10), *table)
    after, growth, _ = more_desks(layout, library, 3, Rooms(layout).rooms[0])
    assert [(seat.col, seat.row) for seat in computer_seats(after, library.catalog)] == [
        (4, 2),
        (4, 6),
        (2, 4),
        (6, 4),
    ]
    assert (growth, len(after.furniture)) == ((0, 0), 9)
    assert fill_spare_places(after, library, 1, Region.whole(after).tiles) == (after, 0)
    assert_sound(after, library)


def test_a_stool_is_not_put_where_it_would_face_the_back_of_another_table(library):
    layout = office(room(14, 12), ("SMALL_TABLE_FRONT", 8, 8))
    furnisher, draft = desk_furnisher(layout, library, floor_of(layout), 0), draft_of(layout, library.catalog)
    group = furnisher.group("TABLE_FRONT 0 0, PC:left 2 2, CUSHIONED_BENCH 3 2")
    assert [furnisher.has_room(draft, group, (5, row)) for row in (3, 4)] == [True, False]


def test_the_selected_room_is_filled_before_rooms_are_built_on(library, two_rooms):
    layout = appended(two_rooms, [Placement.of(uid="", type="BIN", col=1, row=1)])
    after = more_desks(layout, library, 60, Rooms(layout).at((3, 3))).layout
    seats = computer_seats(after, library.catalog)
    assert len(seats) == 60 and sum(LEFT.contains(seat.col, seat.row) for seat in seats) >= 4


def test_a_new_desk_joins_the_others_on_their_rug(library):
    desk = ("DESK_FRONT", 7, 3), ("PC_FRONT_OFF", 8, 3), ("CUSHIONED_BENCH", 8, 5)
    rug = Region(6, 2, 10, 5)
    layout = paint_carpet(office(room(18, 11), *desk), rug.tiles, Carpet.of(variant=0))
    after = add_desks(layout, library, 1, Region.whole(layout).tiles)
    assert [rug.contains(seat.col, seat.row) for seat in computer_seats(after, library.catalog)] == [True] * 2


@pytest.mark.parametrize("seed", range(4))
def test_no_bench_comes_to_face_a_new_computer(library, seed):
    before = office(room(14, 11), *(("WOODEN_BENCH", col, 1) for col in range(2, 12)))
    after = more_desks(before, library, 3, seed=seed).layout
    assert len(computer_seats(after, library.catalog)) == 3


@pytest.mark.parametrize("seed", range(6))
def test_a_stretched_lounge_gets_no_second_table_for_games(with_extras, seed):
    pieces = ("SOFA_FRONT", 2, 2), ("EXTRA_POOL_TABLE_FRONT", 6, 1)
    before, larger = (office(room(12, rows), *pieces) for rows in (7, 16))
    added = with_gained_floor_filled(before, larger, with_extras, seed).furniture[2:]
    assert added and not any("POOL" in placed.type or "TENNIS" in placed.type for placed in added)


@pytest.mark.parametrize(("mug_row", "is_taken"), [(5, False), (4, True)])
def test_no_new_computer_hides_a_mug(library, mug_row, is_taken):
    place = ("PC_SIDE:left", 6, 3), ("CUSHIONED_BENCH", 7, 4)
    before = office(room(12, 12), ("TABLE_FRONT", 4, 3), *place, ("COFFEE", 5, mug_row))
    after, added = fill_spare_places(before, library, 1, Region.whole(before).tiles)
    seats = {(seat.col, seat.row) for seat in computer_seats(after, library.catalog)}
    assert (added, (5, 7) in seats) == (1, is_taken)


_TABLE_WITH_ENDS = (
    ("TABLE_FRONT", 3, 3), ("DESK_FRONT", 3, 6), ("PC_FRONT_OFF", 4, 6), ("WOODEN_CHAIR_BACK", 4, 7),
    ("PC_SIDE", 3, 5), ("WOODEN_CHAIR_SIDE", 2, 5), ("PC_SIDE:left", 5, 5), ("WOODEN_CHAIR_SIDE:left", 6, 5),
    ("PC_SIDE", 3, 3), ("WOODEN_CHAIR_SIDE", 2, 3),
)  # fmt: skip
_SHARED_COMPUTER = (
    ("DESK_FRONT", 3, 3), ("PC_FRONT_OFF", 4, 3), ("CUSHIONED_BENCH", 3, 5), ("CUSHIONED_BENCH", 5, 5),
)  # fmt: skip


@pytest.mark.parametrize("count", [2, 3, 4])
@pytest.mark.parametrize("furniture", [_TABLE_WITH_ENDS, _SHARED_COMPUTER])
def test_every_new_desk_has_a_computer_of_its_own(library, furniture, count):
    before = office(room(24, 13), *furniture)
    added = more_desks(before, library, count).layout.furniture[len(furniture) :]
    entries = [library.catalog.get(placed.type) for placed in added]
    assert sum(entry.is_computer for entry in entries) == sum(entry.is_chair for entry in entries) == count


@pytest.mark.parametrize("hanging", [[], [("CLOCK", 1, -1)]])
def test_an_empty_room_grows_only_as_far_as_its_desks_need_and_is_decorated(library, hanging):
    before = office(room(8, 7), *hanging)
    after, growth, _ = more_desks(before, library, 4)
    assert 0 < sum(growth) <= 2 and len(computer_seats(after, library.catalog)) == 4
    added = (library.catalog.get(placed.type) for placed in after.furniture[len(hanging) :])
    assert any(entry.on_walls for entry in added)


def rooms_with(layout, catalog, has):
    entries = [
        [catalog.get(layout.furniture[i].type) for i in each.furniture(layout, catalog)]
        for each in Rooms(layout).rooms
    ]
    return [any(map(has, own)) for own in entries]


@pytest.mark.parametrize(("count", "used"), [(6, [True, False]), (16, [True, True])])
def test_desks_for_an_empty_office_go_to_its_largest_room_first_and_come_with_decoration(
    library, two_rooms, count, used
):
    after, catalog = more_desks(two_rooms, library, count).layout, library.catalog
    assert rooms_with(after, catalog, lambda entry: entry.is_computer)[:2] == used
    assert rooms_with(after, catalog, lambda entry: entry.on_walls)[:2] == used


def test_the_place_that_a_lopsided_table_lacks_is_filled_first(library):
    back = [(kind, col, 3) for col in (4, 6) for kind in ("CUSHIONED_BENCH", "PC_BACK")]
    before = office(
        room(16, 12), ("TABLE_FRONT", 4, 3), *back, ("CUSHIONED_BENCH", 4, 7), ("PC_FRONT_OFF", 4, 5)
    )
    added = more_desks(before, library, 1).layout.furniture[len(before.furniture) :]
    assert [(p.type, p.col, p.row) for p in added] == [("CUSHIONED_BENCH", 6, 7), ("PC_FRONT_OFF", 6, 5)]
