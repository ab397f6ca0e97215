import pytest

from asset_manager.office.area_names import area_tiles, name_places
from asset_manager.office.edits.areas import add_area
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.ground import paint_area
from asset_manager.office.templates import one_room

LEFT, RIGHT, CRUMB = Region(1, 1, 3, 5).tiles, Region(9, 1, 3, 5).tiles, [(6, 7)]


@pytest.mark.parametrize(
    ("tiles", "named"),
    [
        (LEFT + RIGHT + CRUMB, [(2, 3), (10, 3)]),
        (LEFT + RIGHT + Region(4, 1, 5, 1).tiles, [(6, 1)]),
        (CRUMB, CRUMB),
    ],
)
def test_an_area_is_named_on_its_own_floor_in_each_large_part(library, tiles, named):
    layout = paint_area(add_area(one_room(library, 14, 10), "Web"), tiles, "Web")
    assert [(x // 16, y // 16) for _, (x, y) in name_places(area_tiles(layout))] == named
