from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from asset_manager.api import open_library
from asset_manager.bundled import bundled
from asset_manager.generator.items import Inventory, ItemPicker
from asset_manager.generator.offices import generate_office
from asset_manager.generator.rooms import furnish_room
from asset_manager.generator.styles import styles
from asset_manager.generator.written_groups import build_group, settled
from asset_manager.layout.model import Placement
from asset_manager.office.edits.furniture import appended
from asset_manager.office.edits.rooms import floor_tiles
from asset_manager.office.templates import one_room
from asset_manager.png import encode_png
from tests.builders import picture, sprite, write_pack
from tests.offices import assert_rules_hold, computer_seats


@pytest.fixture(scope="module")
def with_own(tmp_path_factory):
    """A desk of two rows whose top is in the upper one, and a chair. Each has one view."""
    pack = write_pack(
        tmp_path_factory.mktemp("own"),
        sprite("BUREAU", 48, 32, category="desks"),
        sprite("THRONE", 16, 32, category="chairs", backgroundTiles=1),
    )
    art = picture(48, 32)
    art.paste((0, 0, 0, 0), (4, 14, 44, 32))
    (pack / "assets/furniture/BUREAU/BUREAU.png").write_bytes(encode_png(art))
    return open_library(bundled("assets"), [pack])


def own_group(library, text):
    """The first solid row of each piece."""
    inventory = Inventory(library.catalog, styles()["cosy"])
    inventory.keep_to("THRONE", {"BUREAU"})
    group = build_group(text, ItemPicker(inventory, Random(0)))
    return group and [piece.row + piece.entry.background_tiles for piece in group.pieces]


def test_the_users_items_are_chosen_by_category_and_flags(tmp_path):
    pack = write_pack(
        tmp_path,
        sprite("PENNANT", category="wall", canPlaceOnWalls=True),
        sprite("PEN_CUP", category="misc", canPlaceOnSurfaces=True),
        sprite("SAFE", category="storage"),
        sprite("STATUE", category="decor", footprintW=5, footprintH=5),
    )
    library = open_library(bundled("assets"), [pack])
    used = {placed.type for placed in assert_rules_hold(library, 60, [], "cosy", 1).furniture}
    assert {"PENNANT", "PEN_CUP", "SAFE"} <= used and "STATUE" not in used


@pytest.mark.parametrize(
    ("keys", "is_used"),
    [
        ({"name": "Indoor tiles 12"}, False),
        ({"name": "Gong"}, True),
        ({"name": "Indoor tiles 12", "category": "decor"}, True),
        ({"name": "Indoor tiles 12", "canPlaceOnSurfaces": True}, True),
    ],
)
def test_a_piece_of_a_sheet_is_used_once_something_is_known_of_it(tmp_path, keys, is_used):
    pack = write_pack(tmp_path, sprite("INDOOR_TILES_12", **{"category": "misc"} | keys))
    layout = generate_office(open_library(bundled("assets"), [pack]), 60, [], "cosy", 1)
    assert any(placed.type == "INDOOR_TILES_12" for placed in layout.furniture) == is_used


def test_a_desk_and_a_chair_with_one_view_are_worked_at(with_own):
    layout = generate_office(with_own, 40, [], "corporate", 1)
    assert "BUREAU" in {placed.type for placed in layout.furniture}
    assert "THRONE" in {layout.furniture[s.chair].type for s in computer_seats(layout, with_own.catalog)}


@settings(max_examples=10)
@given(
    agents=st.integers(1, 24) | st.just(100),
    teams=st.integers(0, 4),
    style=st.sampled_from(list(styles())),
    seed=st.integers(0, 10**6),
)
def test_offices_with_such_furniture_hold_the_rules(with_own, agents, teams, style, seed):
    assert_rules_hold(with_own, agents, list("ABCD")[:teams], style, seed)


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("desk 0 0, PC 1 0, chair:back 1 1", [1, 1, 3]),
        ("chair 1 0, desk 0 1, PC:back 1 1", [1, 2, 2]),
        ("desk 0 0, desk 3 0, PC 1 0, PC 4 0, chair:back 1 1, chair:back 4 1", [1, 1, 1, 1, 3, 3]),
        ("chair 1 0, desk 0 1, desk 3 1, PC:back 1 1, PC 4 1, chair:back 4 2", [1, 2, 2, 2, 2, 4]),
        ("chair 1 0, desk 0 1, desk 0 2, PC:back 1 1, PC 1 2, chair:back 1 3", [1, 2, 4, 2, 4, 6]),
        ("desk 0 0, BIN 3 0, PC 1 0, chair:back 1 1", [1, 2, 1, 3]),
    ],
)
def test_a_deep_desk_makes_way_for_its_chair_and_has_the_computer_on_its_top(with_own, text, rows):
    assert own_group(with_own, text) == rows


@pytest.mark.parametrize(
    "text",
    [
        "desk:right 1 0, PC:right 1 0, chair:right 0 0",
        "desk 0 0, WOODEN_BENCH 1 1",
        "desk 0 0, SMALL_TABLE 3 0, PC 1 0, chair:back 1 1",
    ],
)
def test_a_desk_with_one_view_is_not_turned_or_dined_at_or_joined_to_another_kind(with_own, text):
    assert own_group(with_own, text) is None


@pytest.mark.parametrize("seed", [0, 2, 4, 6])
@pytest.mark.parametrize(("desk", "chair"), [("BUREAU", "THRONE"), ("DESK_FRONT", "CUSHIONED_BENCH")])
def test_a_furnished_room_keeps_to_the_desks_and_chairs_of_its_office(with_own, desk, chair, seed):
    empty, catalog = one_room(with_own, 14, 11), with_own.catalog
    places = {desk: (2, 2), "PC_FRONT_OFF": (3, 2), chair: (3, 4 - catalog.get(chair).background_tiles)}
    model = appended(
        empty, [Placement.of(type=kind, col=col, row=row) for kind, (col, row) in places.items()]
    )
    layout = furnish_room(empty, with_own, floor_tiles(empty), "work", seed, model=model)
    assert {layout.furniture[seat.chair].type for seat in computer_seats(layout, catalog)} == {chair}
    others = {"BUREAU", "DESK_FRONT", "DESK_SIDE"} - {
        each.id for each in catalog.of_item(catalog.get(desk).item).values()
    }
    assert not others & {placed.type for placed in layout.furniture}


def test_some_offices_seat_everyone_at_my_desk_and_chair_and_others_mix_them_in(with_own):
    def is_all_mine(layout):
        seats, types = computer_seats(layout, with_own.catalog), [p.type for p in layout.furniture]
        return types.count("BUREAU") == len(seats) <= types.count("THRONE")

    assert {is_all_mine(generate_office(with_own, 8, seed=seed)) for seed in range(8)} == {True, False}


def test_a_single_view_from_the_side_is_no_desk_chair(tmp_path):
    pack = write_pack(tmp_path, *(sprite(name, category="chairs") for name in ("FRONTAL", "PROFILE")))
    art = picture()
    art.paste((0, 0, 0, 0), (4, 0, 16, 8))
    (pack / "assets/furniture/PROFILE/PROFILE.png").write_bytes(encode_png(art))
    chairs = Inventory(open_library(bundled("assets"), [pack]).catalog, styles()["cosy"]).items_for("chair")
    assert "FRONTAL" in chairs and "PROFILE" not in chairs


def test_decor_is_a_plant_by_its_name(tmp_path):
    names = {"A": "Boston fern 2", "B": "Street lamp"}
    pack = write_pack(tmp_path, *(sprite(key, category="decor", name=name) for key, name in names.items()))
    plants = Inventory(open_library(bundled("assets"), [pack]).catalog, styles()["cosy"]).items_for("plant")
    assert names.keys() & plants == {"A"}


def test_mugs_stand_in_the_row_of_the_computer(with_own):
    inventory = Inventory(with_own.catalog, styles()["cosy"])
    inventory.keep_to("THRONE", {"BUREAU"})
    group = build_group("desk 0 0, PC 1 0, chair:back 1 1, COFFEE? 0 0", ItemPicker(inventory, Random(0)))
    assert group.desk_spots == (("COFFEE", 0, 1),)


def test_an_item_with_the_id_of_an_old_type_is_left_out(tmp_path):
    pack = write_pack(tmp_path, *(sprite(name, category="chairs") for name in ("chair", "chair_2")))
    chairs = Inventory(open_library(bundled("assets"), [pack]).catalog, styles()["cosy"]).items_for("chair")
    assert "chair_2" in chairs and "chair" not in chairs


@pytest.mark.parametrize("name", styles()["cosy"].recipe("work").unturned)
def test_every_group_for_such_a_desk_is_a_place_to_work(with_own, name):
    inventory = Inventory(with_own.catalog, styles()["cosy"])
    inventory.keep_to("THRONE", {"BUREAU"})
    text = settled(inventory.style.recipe("work").groups[name], Random(0))
    assert build_group(text, ItemPicker(inventory, Random(0))).is_workplace
