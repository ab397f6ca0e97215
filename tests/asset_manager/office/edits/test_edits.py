import pytest
from hypothesis import given
from hypothesis import strategies as st

from asset_manager.art.tint import Shade
from asset_manager.errors import AssetError
from asset_manager.layout.model import Carpet, Layout
from asset_manager.office.edits import clipboard, furniture, ground
from asset_manager.office.edits.fitting import with_surface_items
from asset_manager.office.edits.grid import Region, resize_grid, trimmed_frame
from asset_manager.office.edits.replacing import replace_types
from asset_manager.office.edits.tints import nearest_shade, shown_colour
from asset_manager.office.placement import Floorplan
from asset_manager.office.seats import find_seats
from tests.builders import office, office_json, room


def test_the_ghost_refuses_as_the_floorplan_does(library):
    layout, catalog = office(room(7, 6), ("DESK_FRONT", 1, 1), ("BIN", 5, 4)), library.catalog
    plan = Floorplan(layout, catalog)
    for entry in catalog:
        paste = clipboard.Paste(layout, catalog, clipboard.single(entry))
        assert all(paste.refusal(tile) == plan.refusal(entry, *tile) for tile in Region(-1, -2, 9, 9).tiles)


def test_a_turned_desk_keeps_its_load_on_it(library):
    layout = office(room(), ("DESK_FRONT", 2, 2), ("COFFEE", 4, 3), ("PC_FRONT_OFF", 2, 2))
    turned = furniture.rotate(layout, library.catalog, [0])
    assert with_surface_items(turned, library.catalog, [0]) == [0, 1, 2]
    assert turned.furniture[2] is layout.furniture[2]


def test_a_desk_does_not_carry_what_only_leans_over_it(library):
    layout = office(room(), ("DESK_FRONT", 2, 2), ("PC_FRONT_OFF", 2, 3))
    assert with_surface_items(layout, library.catalog, [0]) == [0]


def test_two_that_turn_must_not_collide(library):
    layout = office(room(), ("DESK_FRONT", 2, 1), ("DESK_FRONT", 2, 3))
    with pytest.raises(AssetError, match="Desk is in the way"):
        furniture.rotate(layout, library.catalog, [0, 1])


def test_moving_and_tinting_keep_unknown_keys_and_fractions(library):
    data = office_json(room(), ("BIN", 2.1, 2))
    data["furniture"][0] |= {"color": {"c": 0, "glow": 1, "h": 5, "s": 0, "b": 0}, "note": "mine"}
    layout = Layout.from_json(data)
    edited = furniture.tint(furniture.move(layout, library.catalog, [0], 1, 0), [0], Shade(9))
    restored = furniture.tint(furniture.move(edited, library.catalog, [0], -1, 0), [0], Shade(5))
    assert (edited.furniture[0].col, restored) == (3.1, layout)


def test_a_duplicate_needs_room(library):
    with pytest.raises(AssetError, match="no free place"):
        furniture.duplicate(office(room(3, 3), ("BIN", 1, 1)), library.catalog, [0])


def test_painting_mends_a_short_layer_and_adds_no_empty_one():
    layout = ground.paint_carpet(office("...", carpetTiles=[None]), [(1, 0)], Carpet.of(variant=0))
    assert len(layout.carpet_tiles) == 3
    assert ground.paint_area(layout, [(0, 0)], None) is layout


def test_trimming_keeps_stranded_furniture_in_the_grid(library):
    assert trimmed_frame(office("_.___", ("BIN", 3, 0)), library.catalog) == (1, 0, 3, 1)


def test_growing_never_makes_a_file_that_cannot_be_read():
    with pytest.raises(AssetError, match="limit of 1024"):
        resize_grid(office(".", ("BIN", 1024, 0)), Region(-1, 0, 2, 1))


COLOURS = st.tuples(*[st.integers(0, 255)] * 3)


@given(COLOURS, st.none() | COLOURS, st.integers(-100, 100))
def test_the_nearest_tint_is_near_on_any_art_at_any_contrast(colour, art, contrast):
    shown = shown_colour(nearest_shade(colour, art, contrast), art)
    assert max(abs(a - b) for a, b in zip(shown, colour, strict=True)) <= 3


@pytest.mark.parametrize(
    ("old", "new"), [("CUSHIONED_BENCH", "WOODEN_CHAIR_BACK"), ("WOODEN_CHAIR_BACK", "WOODEN_BENCH")]
)
def test_replacing_a_type_leaves_the_seats_where_they_are(library, old, new):
    layout, catalog = office(room(), (old, 3, 3)), library.catalog
    replaced = replace_types(layout, catalog, {old: catalog.get(new)})
    before, after = ([(s.col, s.row) for s in find_seats(each, catalog)] for each in (layout, replaced))
    assert before == after and len(after) == 1
