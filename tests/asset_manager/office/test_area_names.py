import pytest

from asset_manager.layout.model import Area, empty_layout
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


def test_a_name_at_the_front_lies_on_the_last_row_of_the_room_and_not_in_its_doorway():
    tiles = [(col, row) for col in range(1, 8) for row in range(1, 6)] + [(1, 6), (2, 6)]
    ((_, (x, y)),) = name_places({"Web": tiles}, at_front=True)
    assert (x // 16, y // 16) == (4, 5)


def test_a_new_area_avoids_colours_like_those_of_the_others():
    colours = {"red": "#ff0000", "blue": "#248BF9", "broken": "teal?"}
    layout = empty_layout(4, 4).with_(areas=tuple(Area.of(label=k, color=v) for k, v in colours.items()))
    assert add_area(layout).areas[-1].color == "#69db7c"
