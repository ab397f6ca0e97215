import pytest

from asset_manager.office.edits.clearing import with_way_cleared
from asset_manager.office.edits.clipboard import FloatingRegion, Paste
from asset_manager.office.edits.doors import front_doors
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.joining import joined
from tests.asset_manager.office.edits.conftest import pieces, plan
from tests.builders import office


@pytest.mark.parametrize(
    ("front", "has_one"),
    [("#.#########", True), ("#..########", True), ("#..#......#", False), ("#" * 11, False)],
)
def test_an_entrance_as_wide_as_its_corridor_is_a_front_door_and_an_open_front_is_none(front, has_one):
    assert bool(front_doors(office(f"{'#' * 11} {'#..#......# ' * 4}{front}"))) is has_one


def stamped(layout, catalog, clipping, at):
    paste = Paste(layout, catalog, clipping, keeps_walls=True)
    return joined(FloatingRegion(paste, at, Region.whole(clipping)), catalog)


def test_a_stamp_whose_own_door_joins_it_closes_its_other_one(catalog):
    layout, both_ways = office("##### #...# #.... #.... #...# #####"), "##### #...# ..... ..... #...# #####"
    result = stamped(layout, catalog, office(both_ways), (4, 0))
    assert plan(result.layout) == "######### #...#...# #.......# #.......# #...#...# #########"
    assert (result.doorways, result.closed) == ([], [Region(8, 2, 1, 2)])


def test_a_stamp_that_stands_apart_keeps_its_door(catalog):
    one_way = office("##### #...# #.... #.... #...# #####")
    result = stamped(office("#### #..# ####"), catalog, one_way, (8, 0))
    assert not result.closed and result.layout.is_floor(12, 2)


def test_what_makes_way_for_a_door_does_not_go_into_the_front_door(catalog):
    walls = "######### #...#...# #...#...# ........# ........# #...#...# #...#...# #########"
    layout = office(walls, *(("BIN", col, 1) for col in range(1, 4)), ("BIN", 3, 3))
    *_, (_, col, row) = pieces(with_way_cleared(layout, catalog, Region(4, 3, 1, 2)))
    assert (col, row) not in Region(0, 3, 3, 2).tiles and (col, row) != (3, 3)
