"""The rules of composition that keep a generated office from looking generated."""

import math
from collections import Counter
from itertools import combinations, product
from pathlib import Path
from random import Random

import pytest

from asset_manager.art.characters import Direction
from asset_manager.blobs import Blob
from asset_manager.furniture.item import Item
from asset_manager.generator.colours import ORNATE_RUG, PLAIN_RUG, RoomColours
from asset_manager.generator.decorating import decorate
from asset_manager.generator.doors import choose_doors
from asset_manager.generator.draft import Draft
from asset_manager.generator.furnisher import Furnisher
from asset_manager.generator.groups import Piece
from asset_manager.generator.items import Inventory, ItemPicker
from asset_manager.generator.offices import generate_office
from asset_manager.generator.rooms import furnish_room
from asset_manager.generator.styles import Theme, styles
from asset_manager.generator.tile_sets import DOWN, UP, around, moved, tile_set
from asset_manager.generator.written_groups import build_group, settled
from asset_manager.layout.model import WALL, Placement
from asset_manager.office.edits.fitting import desks_under
from asset_manager.office.edits.furniture import appended
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.ground import ground_look, paint_ground
from asset_manager.office.edits.rooms import SIDES, floor_tiles, step
from asset_manager.office.pathfinding import beside, tiles_in
from asset_manager.office.placement import known_placements, solid_tiles
from asset_manager.office.seats import find_seats
from asset_manager.office.templates import one_room
from asset_manager.packs.pack import Pack
from asset_manager.png import encode_png
from tests import builders
from tests.builders import group, item_files, manifest, picture, sprite


@pytest.fixture(scope="module")
def offices(library):
    cases = [(style, agents) for style in styles() for agents in (6, 13)]
    return [generate_office(library, agents, style=style, seed=n) for n, (style, agents) in enumerate(cases)]


def test_a_seat_on_a_rug_has_rug_before_and_beside_it(library, offices):
    seats = 0
    for office in offices:
        draft = Draft(office, library.catalog)
        seats += (on_rugs := draft.seats & draft.rugs).bit_count()
        assert not around(on_rugs) & draft.floor & ~draft.rugs
    assert seats > 20


def test_things_hang_on_back_walls_and_never_on_the_end_of_a_side_wall(library, offices):
    for office in offices:
        draft = Draft(office, library.catalog)
        known = known_placements(office, library.catalog)
        hung = tile_set((p.col, p.row + entry.footprint_h - 1) for _, p, entry in known if entry.on_walls)
        assert hung and not hung & moved(draft.walls, DOWN) & moved(draft.thresholds, UP)


@pytest.mark.parametrize("item", ["CLOCK", "SMALL_PAINTING", "LARGE_PAINTING", "BIN"])
def test_what_catches_the_eye_is_not_repeated_close_by(offices, item):
    assert any(p.type == item for office in offices for p in office.furniture)
    for office in offices:
        for one, other in combinations((p for p in office.furniture if p.type == item), 2):
            assert abs(one.col - other.col) + abs(one.row - other.row) > 3


def test_no_lone_tile_of_wall_stands_in_the_floor(library):
    for seed in range(8):
        draft = Draft(generate_office(library, 10, style="loft", seed=seed), library.catalog)
        assert not draft.walls & ~beside(draft.walls) & moved(draft.floor, UP)


def test_walls_seldom_miss_one_another_by_a_tile(library):
    def has_jog(office):
        walls = set(tiles_in(Draft(office, library.catalog).walls))
        for (col, row), side, turned in product(walls, (1, -1), (False, True)):
            # A wall comes from one side, steps across by a tile, and runs on.
            steps = [(-side, 0), (0, 1), (side, 1)], [(side, 0), (-side, 1)]
            solid, free = (
                {(col + b, row + a) if turned else (col + a, row + b) for a, b in s} for s in steps
            )
            if solid <= walls and not free & walls:
                return True
        return False

    cases = product(("library", "night", "cosy"), range(8))
    assert sum(has_jog(generate_office(library, 12, ["A", "B"], *case)) for case in cases) <= 6


def test_every_kitchen_has_a_counter_with_a_mug_at_its_back_wall(library, offices):
    for office in offices:
        draft = Draft(office, library.catalog)
        mugs = tile_set((p.col, p.row) for p in office.furniture if p.type == "COFFEE")
        counters = tile_set(
            tile
            for _, p, entry in known_placements(office, library.catalog)
            if entry.item == "SMALL_TABLE"
            for tile in solid_tiles(entry, p.col, p.row)
        )
        assert mugs & counters & moved(draft.walls, DOWN)


@pytest.mark.parametrize("style", styles().values(), ids=list(styles()))
def test_no_group_of_desks_seals_in_a_tile_or_a_seat(with_extras, style):
    picker, recipe = ItemPicker(Inventory(with_extras.catalog, style), Random(0)), style.recipe("work")
    room, random = one_room(with_extras, 16, 14), Random(0)
    for name in recipe.main * 3:
        group = build_group(settled(recipe.groups[name], random), picker)
        assert Draft(room, with_extras.catalog).add(group, (3, 3), [None] * len(group.pieces)), name


def test_alternatives_nest_and_may_be_empty_or_part_of_a_term(library):
    random, picker = Random(0), ItemPicker(Inventory(library.catalog, styles()["cosy"]), Random(0))
    texts = {settled("BIN 0 0, (POT (1 0 | 0 1) | )", random) for _ in range(40)}
    assert texts == {"BIN 0 0, POT 1 0", "BIN 0 0, POT 0 1", "BIN 0 0, "}
    assert {len(build_group(text, picker).pieces) for text in texts} == {1, 2}
    assert build_group("BIN, SMALL_TABLE:right#336699", picker).colours == (None, "#336699")
    with pytest.raises(ValueError, match="not closed"):
        settled("(BIN | POT", random)


def test_bare_floor_is_what_is_wider_than_an_aisle(library):
    draft = Draft(one_room(library, 6, 7), library.catalog)
    assert draft.bare_share == 1
    draft.rugs = draft.floor & ~tile_set(Region(1, 0, 1, 7).tiles)
    assert draft.bare_share == 0


def test_no_vine_trails_onto_a_desk_or_a_counter(library, offices):
    vines = 0
    for office in offices:
        ends = tile_set((p.col, p.row + 1) for p in office.furniture if p.type == "HANGING_PLANT")
        vines += ends.bit_count()
        assert not ends & Draft(office, library.catalog).desks
    assert vines > 10


def test_no_door_opens_onto_the_back_of_furniture(library):
    room = one_room(library, 9, 8)
    layout = paint_ground(room, Region(1, 4, 9, 1).tiles, WALL)
    behind, front = Region(1, 2, 9, 1), Region(1, 5, 9, 4)
    inventory, random = Inventory(library.catalog, style := styles()["cosy"]), Random(0)
    colours = RoomColours(library, style.palettes[0], "work", 0)
    furnishers = [Furnisher(inventory, "work", colours, random) for _ in range(2)]
    draft = Draft(layout, library.catalog)
    draft.covered |= tile_set(Region(1, 5, 8, 1).tiles)
    [door] = choose_doors(draft, style, furnishers, [behind, front], random)
    assert (9, 4) in door.gap.tiles
    draft.covered |= tile_set([(9, 5)])
    assert choose_doors(draft, style, furnishers, [behind, front], random) is None


@pytest.mark.parametrize("style", styles().values(), ids=list(styles()))
def test_no_two_computers_of_a_group_merge_into_a_tower(library, style):
    picker, recipe = ItemPicker(Inventory(library.catalog, style), Random(0)), style.recipe("work")
    groups = [build_group(settled(recipe.groups[name], Random(0)), picker) for name in recipe.main]
    for built in filter(None, groups):
        computers = tile_set((col, row) for entry, col, row in built.pieces if entry.item == "PC")
        assert computers and not computers & moved(computers, DOWN), built.text


def test_desks_along_a_side_wall_leave_an_aisle_behind_each_chair(library):
    picker = ItemPicker(Inventory(library.catalog, style := styles()["cosy"]), Random(0))
    column = build_group(settled(style.recipe("work").groups["desk_column"], Random(0)), picker)
    seats = tile_set((seat.col, seat.row) for seat in column.seats)
    assert seats.bit_count() == 2 and not moved(seats, DOWN) & column.covered


def decorated(library, layout, **keys):
    inventory, draft = Inventory(library.catalog, style := styles()["cosy"]), Draft(layout, library.catalog)
    furnisher = Furnisher(inventory, "work", RoomColours(library, style.palettes[0], "work", 0), Random(0))
    furnisher.recipe = furnisher.recipe.with_keys({"casual": 0, "islands": [], **keys})
    decorate(draft, furnisher, draft.floor)
    return draft.layout.furniture


@pytest.mark.parametrize(("rows", "has_one"), [(9, False), (17, True)])
def test_a_lone_plant_stands_only_at_a_long_side_wall(library, rows, has_one):
    furniture = decorated(library, one_room(library, 10, rows), sides=["CACTUS"], corners=["PLANT"])
    assert any(p.type == "CACTUS" and 2 < p.row < rows - 2 for p in furniture) == has_one


@pytest.mark.parametrize(("desk", "has_one"), [((3, 1), True), ((1, 6), True), ((2, 6), False)])
def test_something_is_put_beside_a_desk_only_if_that_stands_at_a_wall(library, desk, has_one):
    room = appended(one_room(library, 10, 10), [Placement.of(type="DESK_FRONT", col=desk[0], row=desk[1])])
    assert any(p.type == "POT" for p in decorated(library, room, beside_desks=["POT"])) == has_one


def test_nothing_is_put_beside_a_table_that_has_a_chair_behind_it(library):
    pieces = [Placement.of(type="TABLE_FRONT", col=4, row=2), Placement.of(type="WOODEN_BENCH", col=5, row=1)]
    room = appended(one_room(library, 12, 10), pieces)
    assert not any(p.type == "POT" for p in decorated(library, room, beside_desks=["POT"]))


@pytest.mark.parametrize("style", ["corporate", "library"])
def test_no_sofa_turns_its_back_on_a_fire_and_no_lift_has_a_room_behind_it(with_extras, style):
    seen = Counter()
    for seed in range(24):
        office = generate_office(with_extras, 14, style=style, seed=seed)
        seats = find_seats(office, with_extras.catalog)
        for placed in office.furniture:
            if placed.type.startswith("EXTRA_FIREPLACE"):
                before = (s for s in seats if 0 <= s.col - placed.col < 2 and 0 < s.row - placed.row < 5)
                assert all(seat.facing is not Direction.DOWN for seat in before)
                seen["fire"] += 1
            elif placed.type == "EXTRA_ELEVATOR":
                assert not office.is_floor(placed.col, placed.row)
                seen["lift"] += 1
    # Only the library's corridor ends at an outer back wall.
    assert seen["fire"] and bool(seen["lift"]) == (style == "library")


def test_only_plants_come_twice_in_the_corners_of_a_room(with_extras):
    style, layout = styles()["cosy"], one_room(with_extras, 30, 10)
    draft, colours = (
        Draft(layout, with_extras.catalog),
        RoomColours(with_extras, style.palettes[0], "work", 0),
    )
    theme = Theme(recipe={"casual": 99, "filled_corners": [1, 1], "accents": ["EXTRA_ROBOT"]})
    decorate(
        draft,
        Furnisher(Inventory(with_extras.catalog, style), "work", colours, Random(0), theme=theme),
        draft.floor,
    )
    assert sum(placed.type.startswith("EXTRA_ROBOT") for placed in draft.layout.furniture) == 1


@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize("mug", ["COFFEE 0 1", "COFFEE 1 1", "COFFEE? 0 1", "COFFEE? 1 1"])
def test_a_mug_moves_in_from_the_edge_of_its_table(library, mug, mirrored):
    inventory, spots = Inventory(library.catalog, style := styles()["cosy"]), set()
    for seed in range(8):
        draft = Draft(one_room(library, 8, 8), library.catalog)
        colours = RoomColours(library, style.palettes[0], "lounge", 0)
        furnisher = Furnisher(inventory, "lounge", colours, Random(seed))
        assert furnisher.place(draft, furnisher.group(f"COFFEE_TABLE 0 0, {mug}", mirrored=mirrored), (3, 3))
        spots |= {(p.col, p.row) for p in draft.layout.furniture if p.type == "COFFEE"}
    assert spots == {(3, 4)}


def test_no_mug_hangs_between_two_desks(library):
    desks = [Placement.of(type="DESK_FRONT", col=col, row=2) for col in (1, 4)]
    draft = Draft(appended(one_room(library, 8, 8), desks), library.catalog)
    mug = library.catalog.get("COFFEE")
    assert [col for col in range(8) if draft.fits_on_desk(Piece(mug, col, 3))] == [1, 2, 4, 5]


def test_a_scene_goes_with_the_scarce_thing_that_it_begins_with(library):
    room = appended(one_room(library, 10, 10), [Placement.of(type="BIN", col=2, row=2)])
    inventory, draft = Inventory(library.catalog, style := styles()["cosy"]), Draft(room, library.catalog)
    furnisher = Furnisher(inventory, "work", RoomColours(library, style.palettes[0], "work", 0), Random(0))
    assert furnisher.group(" ") is None
    assert not furnisher.place(draft, furnisher.group("BIN, POT"), (5, 5))
    assert furnisher.place(draft, furnisher.group("POT, BIN"), (5, 5))
    assert [p.type for p in draft.layout.furniture] == ["BIN", "POT"]


def test_no_pizza_lies_near_another_and_only_a_mug_stands_on_a_coffee_table(with_extras):
    catalog = with_extras.catalog
    for style, seed in product(styles(), range(3)):
        office = generate_office(with_extras, 6, style=style, seed=seed)
        pieces = office.furniture
        on_tables = desks_under(office, catalog).items()
        assert {pieces[i].type for i, desk in on_tables if pieces[desk].type == "COFFEE_TABLE"} <= {"COFFEE"}
        for snack in ("EXTRA_PIZZA", "EXTRA_CAKE", "EXTRA_FRUIT_BOWL"):
            places = [(p.col, p.row) for p in pieces if p.type == snack]
            assert all(math.dist(*pair) > 4 for pair in combinations(places, 2))


def test_some_rugs_are_ornate_but_none_that_touches_a_wall(offices):
    patterns = Counter()
    for office in offices:
        for tile in filter(lambda tile: office.carpet(*tile), Region.whole(office).tiles):
            patterns[variant := office.carpet(*tile).variant] += 1
            is_free = all(office.is_floor(*near) for near in Region(tile[0] - 1, tile[1] - 1, 3, 3).tiles)
            assert is_free or variant == PLAIN_RUG
    assert patterns.keys() == {PLAIN_RUG, ORNATE_RUG}


def test_the_floor_in_place_of_a_pillar_is_no_notch(library):
    # Few offices have a pillar between floors that differ.
    for seed in range(48, 56):
        office = generate_office(library, 20, list("abcd"), "loft", seed)
        for tile in floor_tiles(office):
            sides = Counter(
                ground_look(office, *step(tile, way)) for way in SIDES if office.is_floor(*step(tile, way))
            )
            assert all(count < 3 or look == ground_look(office, *tile) for look, count in sides.items())


@pytest.mark.parametrize(("cols", "runner"), [(5, (1, 3)), (6, (2, 2))])
def test_a_runner_is_wider_than_a_stripe(library, cols, runner):
    draft, style = Draft(builders.office(builders.room(cols, 14)), library.catalog), styles()["library"]
    colours = RoomColours(library, style.palettes[0], "hall", 0)
    decorate(draft, Furnisher(Inventory(library.catalog, style), "hall", colours, Random(0)), draft.floor)
    rug = Region.around(list(tiles_in(draft.rugs)))
    assert (rug.col, rug.cols) == runner


def test_a_stool_is_seldom_hidden_behind_its_computer(library):
    hidden = stools = 0
    for style, seed in product(("garden", "loft"), range(8)):
        furniture = generate_office(library, 12, style=style, seed=seed).furniture
        own = {(p.col, p.row) for p in furniture if p.type == "CUSHIONED_BENCH"}
        stools += len(own)
        hidden += sum((p.col, p.row) in own for p in furniture if p.type.startswith("PC"))
    assert stools > 40 and hidden <= 1


def test_nothing_is_stood_between_the_legs_of_a_table_with_a_high_top(library):
    high = picture(32, 32, (0, 0, 0, 60))
    high.paste((90, 60, 30, 255), (0, 0, 32, 10))
    table = manifest(
        "SMALL_TABLE",
        group("rotation", sprite("SMALL_TABLE_FRONT", 32, 32, orientation="front")),
        "desks",
        backgroundTiles=1,
    )
    files = item_files(table) | {"SMALL_TABLE_FRONT.png": encode_png(high)}
    items = {"SMALL_TABLE": Item("SMALL_TABLE", {name: Blob(data) for name, data in files.items()})}

    def tables_with_things(art):
        for seed in range(8):
            layout = furnish_room(empty := one_room(art, 10, 9), art, floor_tiles(empty), "kitchen", seed)
            yield from (layout.furniture[desk].type for desk in desks_under(layout, art.catalog).values())

    assert "SMALL_TABLE_FRONT" in tables_with_things(library)
    assert "SMALL_TABLE_FRONT" not in tables_with_things(library.with_pack(Pack(Path("assets"), items)))
