import pytest

from asset_manager.blobs import Blob
from asset_manager.errors import AssetError
from asset_manager.furniture.catalog import Catalog
from asset_manager.furniture.item import Item
from asset_manager.office.edits.doors import standing_before
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.mirror import mirror_furniture, mirror_region, mirror_room
from asset_manager.office.edits.rehanging import newly_covered
from asset_manager.office.edits.rooms import Rooms
from asset_manager.office.reachability import unreachable
from asset_manager.office.seats import computer_seats
from asset_manager.png import encode_png
from tests.asset_manager.office.edits.conftest import pieces, plan
from tests.builders import group, item_files, manifest, office, picture, room, sprite


def test_mirroring_turns_side_views_and_names_those_that_have_none(catalog):
    layout = office(
        room(), ("WOODEN_CHAIR_SIDE", 2, 2), ("DESK_SIDE", 3, 1), ("PC_SIDE", 3, 2), ("ODD", 5, 1)
    )
    mirrored, without_view = mirror_furniture(layout, catalog, [0, 1, 3])
    assert pieces(mirrored) == [
        ("WOODEN_CHAIR_SIDE:left", 5, 2), ("DESK_SIDE", 4, 1), ("PC_SIDE:left", 4, 2), ("ODD", 2, 1),
    ]  # fmt: skip
    assert without_view == ["Desk", "ODD"]
    assert mirror_furniture(mirrored, catalog, range(4)).layout == layout


def test_a_corner_desk_turns_to_its_other_hand(with_extras):
    layout = office(room(), ("EXTRA_CORNER_DESK_FRONT", 1, 1), ("PC_FRONT_OFF", 3, 1))
    mirrored, without_view = mirror_furniture(layout, with_extras.catalog, [0, 1])
    assert pieces(mirrored) == [("EXTRA_CORNER_DESK_SIDE", 1, 1), ("PC_FRONT_OFF", 1, 1)]
    assert without_view == []
    assert mirror_furniture(mirrored, with_extras.catalog, [0, 1]).layout == layout


@pytest.mark.parametrize(("notch", "named"), [(2, []), (8, ["Bar"])])
def test_a_front_view_is_named_if_its_shape_is_lopsided(notch, named):
    views = sprite("BAR_FRONT", orientation="front"), sprite("BAR_BACK", orientation="back")
    files, front = item_files(manifest("BAR", group("rotation", *views))), picture()
    front.paste((0, 0, 0, 0), (0, 0, notch, notch))
    files["BAR_FRONT.png"] = encode_png(front)
    catalog = Catalog([Item("BAR", {name: Blob(data) for name, data in files.items()})])
    layout = office(room(), ("BAR_FRONT", 2, 2))
    assert mirror_furniture(layout, catalog, [0]) == (layout, named)


def test_a_mirrored_region_takes_its_walls_along(catalog):
    layout = office("#.### #...# #####", ("BIN", 1, 1), wallSets=list(range(15)))
    mirrored = mirror_region(layout, catalog, [0], Region.whole(layout)).layout
    assert (plan(mirrored), pieces(mirrored)) == ("###.# #...# #####", [("BIN", 3, 1)])
    assert mirrored.unknown["wallSets"][:5] == [4, 3, 2, 1, 0]


def test_a_mirrored_room_keeps_its_doorways_free(catalog):
    walls = "####### #.....# ##.#### #.....# #.....# #.....# #######"
    layout = office(walls, ("CLOCK", 4, 1), ("SOFA_FRONT", 4, 3))
    mirrored = mirror_room(layout, catalog, Rooms(layout).at((1, 3))).layout
    assert (plan(mirrored), pieces(mirrored)) == (walls, [("CLOCK", 1, 1), ("SOFA_FRONT", 1, 4)])


def test_each_leg_of_an_l_is_mirrored_within_itself(catalog):
    layout = office("######## #...#___ #...#### #......# #......# ########", ("BIN", 1, 1), ("BIN", 1, 4))
    assert pieces(mirror_room(layout, catalog, Rooms(layout).rooms[0]).layout) == [
        ("BIN", 3, 1),
        ("BIN", 6, 4),
    ]


@pytest.mark.parametrize("gap", [True, False])
def test_mirroring_opens_a_way_to_a_seat_that_it_would_seal_in_or_is_refused(catalog, gap):
    """The doorway stays on the left, and the bins come to lie between it and the bench."""
    plan = "#" * 20 + " #........#.........#" * 2 + " #..................# #........#.........# " + "#" * 20
    bins = [("BIN", 14 + row % 2 * gap, row) for row in range(1, 5)]
    layout = office(plan, ("WOODEN_BENCH", 11, 1), *bins)
    chosen = Rooms(layout).at((12, 3))
    assert not unreachable(layout, catalog).seats
    if gap:
        assert not unreachable(mirror_room(layout, catalog, chosen).layout, catalog).seats
    else:
        with pytest.raises(AssetError, match="could no longer be reached"):
            mirror_room(layout, catalog, chosen)


def test_mirroring_leaves_no_corner_sealed_in(catalog):
    layout = office("###### #....# #....# #....# #...## ######", ("BIN", 1, 2), ("BIN", 2, 3))
    after = mirror_room(layout, catalog, Rooms(layout).at((3, 3))).layout
    assert unreachable(after, catalog).floor == unreachable(layout, catalog).floor == set()


def test_a_mirrored_picture_that_must_leave_a_doorway_does_not_go_behind_a_plant(catalog):
    plan = "########### #.........# #.........# #######..## " + "#.........# " * 4 + "###########"
    layout = office(plan, ("SMALL_PAINTING", 2, 2), ("PLANT", 1, 3))
    after = mirror_room(layout, catalog, Rooms(layout).at((4, 5))).layout
    assert pieces(after) == [("SMALL_PAINTING", 6, 2), ("PLANT", 9, 3)]


def test_mirrored_stools_with_no_place_beside_a_door_stay_in_their_row(catalog):
    walled, opened = "#........#...# ", "#............# "
    ground = f"{'#' * 14} {walled * 4}{opened * 3}{walled * 2}{'#' * 14}"
    layout = office(ground, *(("WOODEN_BENCH", 1, row) for row in (6, 7, 8)))
    rooms = Rooms(layout)
    after = mirror_room(layout, catalog, rooms.at((3, 3))).layout
    assert standing_before(after, catalog, rooms.doorway_tiles) == []
    assert after.furniture == layout.furniture


def test_mirroring_puts_no_chair_behind_a_front_wall_that_only_one_half_has(catalog):
    plan = "############ " + "#..........# " * 7 + "#......#####"
    layout = office(plan, ("DESK_FRONT", 1, 5), ("WOODEN_BENCH", 2, 7))
    after = mirror_room(layout, catalog, Rooms(layout).at((4, 4))).layout
    assert pieces(after) == [("DESK_FRONT", 8, 4), ("WOODEN_BENCH", 9, 6)]


def test_mirrored_stools_go_along_another_wall_if_a_plant_would_cover_them_at_their_old_one(catalog):
    walled, opened = "#........#...# ", "#............# "
    ground = f"{'#' * 14} {walled * 4}{opened * 3}{walled * 2}{'#' * 14}"
    layout = office(ground, *(("WOODEN_BENCH", 1, row) for row in (6, 7, 8)), ("PLANT", 8, 8))
    *stools, plant = pieces(mirror_room(layout, catalog, Rooms(layout).at((3, 3))).layout)
    assert (sorted(stools), plant) == ([("WOODEN_BENCH", col, 1) for col in (6, 7, 8)], ("PLANT", 1, 8))


def test_nothing_comes_to_stand_on_the_last_row_in_view_before_a_front_door(catalog):
    row = "#..........# "
    layout = office(f"{'#' * 12} {row * 6}##..######## {row * 4}{'#' * 12}", ("BIN", 9, 5))
    mirrored = mirror_room(layout, catalog, Rooms(layout).at((5, 3))).layout
    assert pieces(mirrored) == [("BIN", 1, 5)]


def test_a_picture_comes_out_from_behind_a_plant_that_has_left_a_doorway(catalog):
    row = "#.........# "
    layout = office(f"{'#' * 11} {row * 2}#..######## {row * 4}{'#' * 11}", ("PLANT", 9, 3), ("CLOCK", 7, 2))
    plant, clock = pieces(mirror_room(layout, catalog, Rooms(layout).at((5, 5))).layout)
    assert (plant, clock) == (("PLANT", 3, 3), ("CLOCK", 4, 2))


def test_a_table_that_leaves_a_doorway_does_not_turn_a_stool_from_its_computer(catalog):
    walled, opened = "#........#...# ", "#............# "
    ground = f"{'#' * 14} {walled * 5}{opened * 2}{walled * 3}{'#' * 14}"
    at_work = ("DESK_SIDE", 3, 2), ("PC_SIDE:left", 3, 3), ("WOODEN_BENCH", 2, 4)
    layout = office(ground, *at_work, ("SMALL_TABLE_SIDE", 1, 5))
    after = mirror_room(layout, catalog, Rooms(layout).at((5, 3))).layout
    assert len(computer_seats(after, catalog)) == len(computer_seats(layout, catalog)) == 1


def test_a_symmetric_room_stays_so_although_one_of_its_pair_stands_at_a_door(catalog):
    walled, opened = "#........#...# ", "#............# "
    layout = office(
        f"{'#' * 14} {walled * 3}{opened * 3}{walled * 3}{'#' * 14}", ("BIN", 1, 4), ("BIN", 8, 4)
    )
    after = mirror_room(layout, catalog, Rooms(layout).at((3, 3))).layout
    assert sorted(pieces(after)) == pieces(layout)


def test_what_stands_with_an_even_shape_is_not_named_but_a_picture_is(catalog):
    layout = office(room(), ("BIN", 1, 1), ("WOODEN_BENCH", 2, 2), ("LARGE_PAINTING", 3, -1))
    assert mirror_furniture(layout, catalog, range(3)).without_view == [catalog.name_of("LARGE_PAINTING")]


def test_a_picture_that_comes_to_hang_behind_another_counts_as_hidden(catalog):
    before, after = (office(room(), ("WHITEBOARD", 1, -1), ("LARGE_PAINTING", col, -1)) for col in (4, 2))
    assert newly_covered(before, after, catalog) == [0]


def test_a_sideboard_that_can_only_stand_before_the_door_stays_at_its_old_wall(catalog):
    walls, door = "#....#.......# ", "#............# "
    furniture = ("SMALL_TABLE_SIDE", 12, 5), ("COFFEE", 12, 7), ("BIN", 12, 3)
    layout = office(f"{'#' * 14} {walls * 4}{door * 4}{walls}{'#' * 14}", *furniture)
    after = mirror_room(layout, catalog, Rooms(layout).at((8, 3))).layout
    assert pieces(after) == [*furniture[:2], ("BIN", 6, 3)]
