import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from asset_manager.api import open_library
from asset_manager.bundled import bundled
from asset_manager.generator.items import Inventory, stand_ins
from asset_manager.generator.room_kinds import guess_kind
from asset_manager.generator.rooms import draft_of, furnish_room
from asset_manager.generator.spare_places import fill_spare_places
from asset_manager.generator.stand_ins import with_stand_ins
from asset_manager.generator.styles import shared_roles, styles
from asset_manager.layout.model import Placement
from asset_manager.office.edits.furniture import appended
from asset_manager.office.edits.rooms import floor_tiles
from asset_manager.office.pathfinding import bit
from asset_manager.office.templates import one_room
from asset_manager.png import encode_png
from tests.builders import picture, sprite, write_pack
from tests.offices import assert_rules_hold

COOLER = {"name": "Mini fridge", "category": "storage"}


def library_with(folder, *items):
    pack = write_pack(folder, *items)
    for path in pack.glob("**/LIGHT.png"):
        # Lifted to the height of a desk's top.
        path.write_bytes(encode_png(picture(16, 8).crop((0, 0, 16, 16))))
    return open_library(bundled("assets"), [pack], extras=True)


@pytest.fixture(scope="module")
def mine(tmp_path_factory):
    return library_with(
        tmp_path_factory.mktemp("mine"),
        sprite("COOLER", **COOLER),
        sprite("BASKET", name="Trash can", category="decor"),
        sprite("LIGHT", name="Desk lamp", category="electronics", canPlaceOnSurfaces=True),
        sprite("TOWER", name="Server", category="electronics"),
        sprite("FILES", name="Filing cabinet", category="storage"),
        *(sprite(key, 32, 32, name="Window", category="wall", canPlaceOnWalls=True) for key in ("W1", "W2")),
    )


def room_with(library, *furniture):
    placed = [Placement.of(type=kind, col=col, row=row) for kind, col, row in furniture]
    return appended(one_room(library, 14, 11), placed)


def types(layout):
    return [placed.type for placed in layout.furniture]


def test_every_item_of_the_table_exists(mine):
    assert [item for item in shared_roles().stand_ins if not mine.catalog.of_item(item)] == []


@pytest.mark.parametrize(
    ("item", "stands_in"),
    [
        (sprite("A", **COOLER), True),
        (sprite("A", 16, 48, backgroundTiles=2, **COOLER), True),
        (sprite("A", 16, 64, backgroundTiles=3, **COOLER), False),
        (sprite("A", 32, 16, **COOLER), False),
        (sprite("A", canPlaceOnSurfaces=True, **COOLER), False),
        (sprite("A", name="Fridges and more", category="storage"), False),
        (sprite("A", name="Fridge", category="chairs"), False),
    ],
)
def test_a_stand_in_has_the_name_and_the_shape_of_ours(tmp_path, item, stands_in):
    assert stand_ins(library_with(tmp_path, item).catalog) == ({"EXTRA_FRIDGE": ["A"]} if stands_in else {})


def test_my_fridge_is_in_the_kitchen_and_is_no_cabinet(mine):
    used = types(assert_rules_hold(mine, 20, ["a", "b"], "corporate", 1))
    assert used.count("COOLER") == 1 and not any("EXTRA_FRIDGE" in kind for kind in used)
    assert "COOLER" not in Inventory(mine.catalog, styles()["corporate"]).items_for("cabinet")


@settings(max_examples=10)
@given(agents=st.integers(1, 30), style=st.sampled_from(list(styles())), seed=st.integers(0, 10**6))
def test_offices_with_stand_ins_hold_the_rules_and_have_one_kind_of_window(mine, agents, style, seed):
    used = set(types(assert_rules_hold(mine, agents, [], style, seed)))
    assert len(used & {"W1", "W2"}) <= 1 and not used & {"BIN", "EXTRA_WINDOW_DAY"}


def test_furnishing_uses_mine_and_leaves_what_was_there(mine):
    before = room_with(mine, ("BIN", 6, 9))
    after = furnish_room(before, mine, floor_tiles(before), "work")
    assert after.furniture[0] == before.furniture[0] and {"W1", "W2"} & set(types(after))


@pytest.mark.parametrize("window", ["W1", "W2"])
def test_the_kind_that_the_office_has_is_taken(mine, window):
    before = room_with(mine, (window, 2, 0), ("EXTRA_WINDOW_DAY", 6, 0))
    assert types(with_stand_ins(before, mine.catalog, 1)) == [window, window]


def test_a_shorter_one_blocks_the_same_tile(mine):
    fridge = mine.catalog.default_variant("EXTRA_FRIDGE").id
    (placed,) = with_stand_ins(room_with(mine, (fridge, 3, 2)), mine.catalog, 0).furniture
    assert (placed.type, placed.col, placed.row) == ("COOLER", 3, 4)


@pytest.mark.parametrize(("col", "is_mine"), [(6, False), (4, True)])
def test_an_electric_lamp_makes_no_seat_a_place_to_work(mine, col, is_mine):
    lamp = mine.catalog.default_variant("EXTRA_DESK_LAMP").id
    before = room_with(mine, ("DESK_FRONT", 4, 3), ("CUSHIONED_CHAIR_BACK", 6, 5), (lamp, col, 3))
    assert types(with_stand_ins(before, mine.catalog, 0))[-1] == ("LIGHT" if is_mine else lamp)


def test_one_view_does_not_stand_in_for_a_side(mine):
    side = next(
        e.id for e in mine.catalog.of_item("EXTRA_FILING_CABINET").values() if e.orientation == "side"
    )
    assert types(with_stand_ins(room_with(mine, (side, 1, 4)), mine.catalog, 0)) == [side]


def test_a_stand_in_counts_as_what_it_stands_for(mine):
    room = room_with(mine, ("TOWER", 4, 4), ("BASKET", 8, 4))
    assert guess_kind(room, mine.catalog, floor_tiles(room)) == "servers"
    assert draft_of(room, mine.catalog).near("BIN", (8, 4), 9) == 1


def test_a_shorter_one_counts_as_standing_at_the_wall(mine):
    assert draft_of(room_with(mine, ("COOLER", 3, 1)), mine.catalog).has("EXTRA_FRIDGE", bit((3, 1)))


def test_a_lamp_on_a_table_is_not_copied_as_its_computer(mine):
    table = ("TABLE_FRONT", 4, 3), ("CUSHIONED_BENCH", 3, 5), ("PC_SIDE", 4, 4), ("LIGHT", 5, 4)
    before = room_with(mine, *table)
    after, added = fill_spare_places(before, mine, 1, floor_tiles(before))
    assert added == 1 and types(after)[-1].startswith("PC_")
