import json

import pytest

from asset_manager.art.characters import Direction
from asset_manager.art.tint import Shade, flat_colour
from asset_manager.errors import AssetError
from asset_manager.layout.file import dump_layout, load_layout
from asset_manager.office import drawing
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.ground import paint_area
from asset_manager.office.placement import Floorplan
from asset_manager.office.render import render_still
from asset_manager.office.seats import count_by_area, find_seats
from asset_manager.office.showroom import showroom
from tests.builders import office, office_json, room


def loaded(value):
    return load_layout(json.dumps(value).encode())


def test_a_current_layout_is_saved_as_it_was_read():
    value = {"by": "Zoë", **office_json(room(4, 4), ("PIANO", 1.5, -1), ("BIN", 1, 1)), "areas": None}
    value["furniture"][1] |= {"uid": "f-0", "locked": True, "color": {"c": 1, "h": 500.5, "glow": 2}}
    assert json.dumps(json.loads(dump_layout(loaded(value)))) == json.dumps(value)


def test_an_old_layout_is_upgraded():
    old = office_json("...", ("desk", 0, 0), ("lamp", 1, 0)) | {"tiles": [8, 2, 0]}
    del old["layoutRevision"], old["tileColors"]
    layout = loaded(old)
    assert (layout.layout_revision, layout.tiles) == (1, (255, 2, 0))
    assert [tint and tint.shade for tint in layout.tile_colors] == [None, Shade(25, 45, 5, 10), None]
    assert [placed.type for placed in layout.furniture] == ["DESK_FRONT", "lamp"]
    assert loaded(old | {"layoutRevision": 1}).tiles == (8, 2, 0)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 4}, "version"),
        ({"cols": 65}, "1 to 64"),
        ({"tiles": [1]}, "needs 4"),
        ({"furniture": [{}]}, "type"),
    ],
)
def test_a_layout_that_cannot_be_drawn_is_refused(change, cause):
    with pytest.raises(AssetError, match=cause):
        loaded(office_json(".. ..") | change)


@pytest.mark.parametrize(
    ("entry", "col", "row", "reason"),
    [
        ("BIN", 5, 5, None),
        ("BIN", 0, 3, "must stand on floor"),
        ("BIN", 10, 3, "stick out"),
        ("BIN", 2, 3, "in the way"),
        ("BIN", 2, 2, None),
        ("COFFEE", 2, 3, None),
        ("COFFEE", 7, 3, "in the way"),
        ("PLANT", 5, 0, None),
        ("CLOCK", 5, -1, None),
        ("CLOCK", 5, -2, "stick out"),
        ("HANGING_PLANT", 2, 2, "must hang on a wall"),
        ("BIN", 5, 3, None),
        ("BIN", 8, 6, None),
    ],
)
def test_fitting(library, entry, col, row, reason):
    layout = office(room(), ("DESK_FRONT", 1, 2), ("POT", 7, 3), ("PIANO", 5, 3), ("POT", 7.5, 6))
    refusal = Floorplan(layout, library.catalog).refusal(library.catalog.get(entry), col, row)
    assert refusal is None if reason is None else reason in refusal


def test_seats_face_and_switch_on(library):
    furniture = ("DESK_FRONT", 1, 1), ("PC_FRONT_OFF", 2, 1), ("WOODEN_BENCH", 1, 3), ("SOFA_SIDE:left", 7, 4)
    seats = find_seats(office(room(), *furniture), library.catalog)
    assert [(seat.uid, seat.col, seat.row, seat.facing, seat.switches_on) for seat in seats] == [
        ("f-2", 1, 3, Direction.UP, (1,)),
        ("f-3", 7, 4, Direction.LEFT, ()),
        ("f-3:1", 7, 5, Direction.LEFT, ()),
    ]


def test_depths(library):
    furniture = (
        ("DESK_FRONT", 1, 1),
        ("COFFEE", 1, 1),
        ("WOODEN_CHAIR_FRONT", 5, 1),
        ("WOODEN_CHAIR_BACK", 6, 1),
    )
    things = drawing.furniture(office(room(), *furniture), library.catalog)
    assert [thing.depth for thing in things.values()] == [48, 48.5, 32, 49]


def test_a_picture_is_cropped_and_a_missing_pattern_is_magenta(library):
    picture = render_still(office("___ _._", tiles=[255, 255, 255, 255, 99, 255]), library)
    assert picture.getcolors() == [(256, (255, 0, 255, 255))]
    assert render_still(office("_"), library).size == (1, 1)


def test_a_carpet_takes_its_two_flat_colours(library):
    tint = {"h": 200, "s": 50, "b": 0, "c": 0}
    layout = office(".", carpetTiles=[{"variant": 0, "color": tint}])
    pieces = list(drawing.carpets(layout, library, range(1), range(1)))
    assert [(piece.x, piece.y) for piece in pieces] == [(-8, -8), (8, -8), (-8, 8), (8, 8)]
    colours = {rgba[:3] for piece in pieces for _, rgba in piece.image.getcolors() if rgba[3]}
    assert colours == {(64, 149, 191), flat_colour(Shade(34, 64, 21, 0))}


@pytest.mark.parametrize(
    "entry", ["PC_FRONT_ON_1", "CLOCK", "SOFA_SIDE:left", "LARGE_PLANT", "BIN", "BOOKSHELF"]
)
def test_the_showroom_moves_and_keeps_its_size(library, entry):
    frames = list(showroom(library, library.catalog.source(entry)[0], entry).frames)
    assert len({frame.size for frame in frames}) == 1
    assert len({frame.tobytes() for frame in frames}) > 1


def test_a_seat_between_two_tiles_counts_to_no_area(library):
    layout = office(room(), ("CUSHIONED_BENCH", 2, 2), ("CUSHIONED_BENCH", 4.5, 2))
    layout = paint_area(layout, Region.whole(layout).tiles, "Web")
    assert count_by_area(layout, find_seats(layout, library.catalog)) == {"Web": 1}
