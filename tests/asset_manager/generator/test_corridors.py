import pytest

from asset_manager.generator.corridors import Corridors
from asset_manager.generator.tile_sets import DOWN, RIGHT
from asset_manager.layout.model import VOID, WALL, Carpet
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.ground import paint_carpet
from tests.builders import office, room

DOWNWARDS = "#### " + "#..# " * 10


def plan_of(layout):
    signs = [{WALL: "#", VOID: "_"}.get(tile, ".") for tile in layout.tiles]
    return ["".join(signs[start : start + layout.cols]) for start in range(0, len(signs), layout.cols)]


def test_a_corridor_gains_floor_and_walls_and_the_plant_at_its_end_moves_along(library):
    before = office(room(14, 5), ("PLANT", 12, 0), ("PLANT", 5, 0), ("UNKNOWN", 12, 2))
    ((after, gained),) = Corridors(before, library.catalog).lengthened(RIGHT, 6)
    assert plan_of(after) == room(20, 5).split() and gained == Region(13, 1, 6, 3)
    assert [placed.col for placed in after.furniture] == [18, 5, 18]


def test_the_entrance_and_its_mat_move_to_the_new_end(library):
    before = paint_carpet(office(DOWNWARDS + "#..#"), [(1, 10), (2, 10)], Carpet.of(variant=0))
    ((after, _),) = Corridors(before, library.catalog).lengthened(DOWN, 5)
    assert plan_of(after) == ["####", *["#..#"] * 16]
    assert [tile for tile in Region.whole(after).tiles if after.carpet(*tile)] == [(1, 15), (2, 15)]


def test_a_runner_is_stretched(library):
    before = paint_carpet(office(room(14, 5)), Region(2, 2, 10, 1).tiles, Carpet.of(variant=0))
    ((after, _),) = Corridors(before, library.catalog).lengthened(RIGHT, 6)
    assert [tile for tile in Region.whole(after).tiles if after.carpet(*tile)] == Region(2, 2, 16, 1).tiles


@pytest.mark.parametrize(
    ("plan", "way"),
    [
        (room(14, 5), DOWN),
        (room(60, 5), RIGHT),
        (
            " ".join(
                row + "__" + other for row, other in zip(*(room(n, 5).split() for n in (14, 4)), strict=True)
            ),
            RIGHT,
        ),
        (room(10, 10), RIGHT),
        ("### #.# #.# #.#", DOWN),
    ],
    ids=["across", "past the limit", "into a room", "no corridor", "all end"],
)
def test_where_no_corridor_can_go_on(library, plan, way):
    assert Corridors(office(plan), library.catalog).lengthened(way, 6) == []
