import math
from collections import Counter

import pytest

from asset_manager.art.tint import Tint, to_hsl
from asset_manager.generator.colours import RoomColours
from asset_manager.generator.desks import add_desks
from asset_manager.generator.matching import ColourMatcher
from asset_manager.generator.office_colours import OfficeColours
from asset_manager.generator.offices import generate_office
from asset_manager.generator.restyling import restyle_office, restyle_room
from asset_manager.generator.room_kinds import guess_kind
from asset_manager.generator.rooms import furnish_room
from asset_manager.generator.styles import shared_roles, styles
from asset_manager.layout.model import WALL, Carpet, Placement
from asset_manager.office.edits.clipboard import single
from asset_manager.office.edits.furniture import appended
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.ground import ground_look, paint_carpet, paint_ground
from asset_manager.office.edits.rooms import Rooms
from asset_manager.office.templates import one_room
from tests.asset_manager.generator.conftest import LEFT, RIGHT
from tests.builders import office, room

WHITE, RED = (Tint.of(h=0, s=s, b=20, c=0, colorize=True) for s in (0, 60))


def with_tinted(layout, pieces):
    return appended(layout, [Placement.of(uid="", type=t, col=c, row=r, color=k) for t, c, r, k in pieces])


def test_restyling_recolours_one_room_and_moves_nothing(library, two_rooms):
    before = furnish_room(add_desks(two_rooms, library, 2, RIGHT.tiles), library, LEFT.tiles, "lounge")
    before = paint_carpet(before, Region(2, 7, 3, 2).tiles, Carpet.of(variant=0))
    after = restyle_room(before, library, LEFT.tiles, "night")
    assert [p.with_(color=None) for p in after.furniture] == [p.with_(color=None) for p in before.furniture]
    assert {p.col < 12 for p in after.furniture if p.color} == {True}
    assert all(after.tint(*tile) != before.tint(*tile) for tile in LEFT.tiles)
    assert all(after.tint(*tile) == before.tint(*tile) for tile in [*RIGHT.tiles, (0, 0), (21, 0)])
    assert [bool(rug) for rug in after.carpet_tiles] == [bool(rug) for rug in before.carpet_tiles]


@pytest.mark.parametrize("depth", [1, 2, 3])
@pytest.mark.parametrize("width", [1, 2, 3, 4, 5])
def test_restyling_takes_the_whole_threshold_along(library, width, depth):
    doorway = Region(12, 3, depth, width).tiles
    wall = [tile for tile in Region(12, 0, depth, 11).tiles if tile not in doorway]
    after = restyle_room(paint_ground(one_room(library, 22, 11), wall, WALL), library, LEFT.tiles, "night")
    assert {after.tint(*tile) for tile in doorway} == {after.tint(11, 3)} != {after.tint(12 + depth, 3)}


@pytest.mark.parametrize("style", styles())
def test_restyling_the_office_leaves_no_old_floor_or_wall(library, style):
    doorway = Region(10, 4, 3, 2).tiles
    before = paint_ground(one_room(library, 22, 11), Region(10, 0, 3, 11).tiles, WALL, RED)
    before = paint_ground(before, doorway, 4, RED)
    after = restyle_office(before, library, style)
    assert not [t for t in Region.whole(before).tiles if ground_look(after, *t) == ground_look(before, *t)]
    assert Rooms(after).rooms == Rooms(before).rooms


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("style", styles())
def test_the_rooms_of_an_open_plan_stay_apart(library, style, seed):
    before = paint_ground(one_room(library, 23, 11), Region(1, 1, 7, 9).tiles, 9, WHITE)
    before = paint_ground(before, Region(8, 1, 7, 9).tiles, 4, RED)
    rooms, one_by_one = Rooms(before).rooms, before
    assert len(rooms) == 3
    for each in rooms:
        one_by_one = restyle_room(one_by_one, library, each.tiles, style, seed)
    assert Rooms(one_by_one).rooms == Rooms(restyle_office(before, library, style, seed)).rooms == rooms


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("style", ["cosy", "night"])
def test_open_rooms_of_one_kind_get_floors_that_can_be_told_apart(library, style, seed):
    halves = Region(1, 1, 10, 9), Region(11, 1, 11, 9)
    before = paint_ground(one_room(library, 23, 11), halves[0].tiles, 9, WHITE)
    for half in halves:
        before = add_desks(before, library, 2, half.tiles)
    after = restyle_office(before, library, style, seed)
    (one, own), (other, others) = (ground_look(after, *half.corners[1]) for half in halves)
    assert one != other or math.dist(own[:3], others[:3]) >= 15


def test_a_worktop_keeps_its_own_colour_and_other_tables_take_the_styles(library, two_rooms):
    pieces = [
        ("SMALL_TABLE_FRONT", 1, 1, WHITE),
        ("SMALL_TABLE_FRONT", 4, 1, RED),
        ("SMALL_TABLE_FRONT", 7, 1, None),
        ("SMALL_TABLE_FRONT", 4, 5, RED),
        ("WOODEN_BENCH", 3, 6, None),
    ]
    before = with_tinted(two_rooms, pieces)
    worktop, *tables, _ = restyle_room(before, library, LEFT.tiles, "corporate").furniture
    assert worktop.color == WHITE
    [wood] = {table.color for table in tables}
    assert wood not in (None, WHITE, RED)


@pytest.mark.parametrize("style", styles())
def test_parts_of_a_room_with_floors_of_their_own_stay_apart(library, two_rooms, style):
    part, slip = Region(1, 1, 6, 9), (9, 8)
    before = paint_ground(paint_ground(two_rooms, part.tiles, 9, WHITE), [slip], 4, RED)
    after = restyle_room(before, library, LEFT.tiles, style)
    [inside] = {ground_look(after, *tile) for tile in part.tiles}
    [outside] = {ground_look(after, *tile) for tile in LEFT.tiles if not part.contains(*tile)}
    assert len({inside, outside, ground_look(before, 1, 1), ground_look(before, 10, 1)}) == 4


TABLE_FOR_TWO = [("WOODEN_CHAIR_SIDE", 3, 5), ("SMALL_TABLE_FRONT", 4, 5), ("WOODEN_CHAIR_SIDE:left", 6, 5)]
TABLE_FOR_FOUR = [*TABLE_FOR_TWO, ("WOODEN_BENCH", 4, 7), ("WOODEN_BENCH", 5, 7)]


@pytest.mark.parametrize(
    ("pieces", "kind"),
    [
        ([*TABLE_FOR_TWO, ("SMALL_TABLE_FRONT", 1, 0), ("BIN", 3, 1)], "kitchen"),
        ([*TABLE_FOR_FOUR, ("SMALL_TABLE_FRONT", 1, 0), ("BIN", 3, 1)], "kitchen"),
        ([*TABLE_FOR_FOUR, ("DESK_SIDE", 1, 0), ("BIN", 2, 1)], "meeting"),
        (TABLE_FOR_TWO, "lounge"),
    ],
)
def test_only_a_counter_along_the_wall_makes_a_kitchen(library, two_rooms, pieces, kind):
    layout = appended(two_rooms, [Placement.of(uid="", type=t, col=c, row=r) for t, c, r in pieces])
    assert guess_kind(layout, library.catalog, LEFT.tiles) == kind


@pytest.mark.parametrize(
    ("pieces", "kind"),
    [
        (
            [
                ("TABLE_FRONT", 3, 3),
                ("SOFA_FRONT", 7, 1),
                *(("WOODEN_BENCH", c, r) for c in (2, 6) for r in (4, 5, 6)),
            ],
            "meeting",
        ),
        (
            [("COFFEE_TABLE", 3, 4), *(("CUSHIONED_CHAIR_SIDE", c, r) for c in (2, 5) for r in (4, 5))],
            "lounge",
        ),
        ([("EXTRA_SERVER_RACK_FRONT_OFF", col, 3) for col in range(3, 7)], "servers"),
        ([("EXTRA_WORKBENCH_FRONT", 3, 3), ("EXTRA_OSCILLOSCOPE_OFF", 3, 3)], "lab"),
        ([("EXTRA_POOL_TABLE_FRONT", 3, 3)], "games"),
        (
            [("EXTRA_FRIDGE_FRONT", 1, 0), ("SMALL_TABLE_FRONT", 2, 0), ("EXTRA_COFFEE_MACHINE_OFF", 2, 0)],
            "kitchen",
        ),
        ([("EXTRA_POOL_TABLE_FRONT", 3, 3), ("SOFA_FRONT", 3, 1)], "lounge"),
        (
            [
                ("EXTRA_SERVER_RACK_FRONT_OFF", 1, 1),
                ("DESK_FRONT", 3, 3),
                ("PC_FRONT_OFF", 4, 3),
                ("CUSHIONED_BENCH", 4, 5),
            ],
            "work",
        ),
        ([("BIN", 3, 3), ("LARGE_PLANT", 1, 1), ("LARGE_PLANT", 7, 1)], "work"),
    ],
)
def test_a_room_is_known_by_its_main_furniture(with_extras, two_rooms, pieces, kind):
    layout = appended(two_rooms, [Placement.of(uid="", type=t, col=c, row=r) for t, c, r in pieces])
    assert guess_kind(layout, with_extras.catalog, LEFT.tiles) == kind


def test_rows_of_desks_with_the_chairs_of_an_unopened_pack_are_for_work(library, two_rooms):
    pieces = [(t, col, row) for col in (2, 4, 6) for t, row in (("SMALL_TABLE_FRONT", 3), ("THRONE", 5))]
    layout = appended(two_rooms, [Placement.of(uid="", type=t, col=c, row=r) for t, c, r in pieces])
    assert guess_kind(layout, library.catalog, LEFT.tiles) == "work"


def test_only_walls_that_no_other_room_shares_take_the_style(library):
    before = office("######_####### #....#_#..#..# #....#_#..#..# ######_#######")
    apart, joined = (
        restyle_room(before, library, Rooms(before).at((col, 1)).tiles, "night") for col in (1, 8)
    )
    walls = [tile for tile in Region.whole(before).tiles if before.tile(*tile) == WALL]
    assert [bool(apart.tint(*tile)) for tile in walls] == [col < 6 for col, _ in walls]
    assert not any(joined.tint(*tile) for tile in walls)


def test_new_tables_take_the_colour_of_one_that_is_sat_at_and_not_of_the_worktops(library, two_rooms):
    pieces = [
        ("SMALL_TABLE_FRONT", 1, 1, WHITE),
        ("SMALL_TABLE_FRONT", 4, 1, WHITE),
        ("COFFEE_TABLE", 4, 5, RED),
        ("WOODEN_BENCH", 3, 6, None),
    ]
    before = with_tinted(two_rooms, pieces)
    (stamped,) = (
        ColourMatcher(before, library).matched(single(library.catalog.get("SMALL_TABLE_FRONT"))).furniture
    )
    added = add_desks(before, library, 2, RIGHT.tiles).furniture[len(pieces) :]
    assert {p.color for p in (stamped, *added) if library.catalog.get(p.type).is_desk} == {RED}


@pytest.mark.parametrize("style", styles())
def test_a_corridor_is_told_from_the_rooms_for_work_in_every_style(library, style):
    wall, floor = "#" * 12, "#" + "." * 10 + "#"
    layout = office(" ".join([wall, *[floor] * 6, "#####..#####", *[floor] * 3, wall]))
    for seed in range(3):
        after = restyle_office(layout, library, style, seed)
        assert ground_look(after, 2, 2) != ground_look(after, 2, 9)


def test_a_stamp_takes_the_chairs_that_the_office_has_at_its_computers(library):
    desk = ("DESK_FRONT", 1, 1), ("PC_FRONT_OFF", 2, 1)
    before = office(room(12, 8), *desk, ("WOODEN_CHAIR_BACK", 2, 2))
    stamp = office(room(12, 8), *desk, ("CUSHIONED_BENCH", 2, 3), ("CUSHIONED_BENCH", 8, 3))
    matched = ColourMatcher(before, library).matched(stamp)
    chairs = [(p.type, p.col, p.row) for p in matched.furniture[2:]]
    assert chairs == [("WOODEN_CHAIR_BACK", 2, 2), ("CUSHIONED_BENCH", 8, 3)]


def test_the_whole_office_takes_the_time_of_day_of_its_style_but_one_room_does_not(with_extras):
    day = office(room(), ("EXTRA_WINDOW_DAY", 2, -1))
    night = restyle_office(day, with_extras, "night")
    assert night.furniture == (day.furniture[0].with_(type="EXTRA_WINDOW_NIGHT"),)
    assert restyle_office(night, with_extras, "loft").furniture == day.furniture
    assert restyle_room(day, with_extras, Region.whole(day).tiles, "night").furniture == day.furniture


@pytest.mark.parametrize("style", styles())
def test_swivel_chairs_take_the_colour_of_the_other_seats(with_extras, style):
    chair = with_extras.catalog.default_variant("EXTRA_SWIVEL_CHAIR").id
    layout = office(room(), (chair, 3, 1), ("DESK_FRONT", 2, 2), ("PC_BACK", 3, 2))
    assert all(restyle_office(layout, with_extras, style, seed).furniture[0].color for seed in range(6))


def garden_of(layout, library):
    rooms = Rooms(layout).rooms
    (garden,) = (room for room in rooms if guess_kind(layout, library.catalog, room.tiles) == "garden")
    return garden


@pytest.mark.parametrize("seed", range(4))
def test_a_lawn_stays_unless_the_garden_itself_is_restyled(library, seed):
    before = generate_office(library, 20, style="garden", seed=seed)
    garden = garden_of(before, library)
    lawn, after = ground_look(before, *min(garden.tiles)), restyle_office(before, library, "corporate")
    assert ground_look(after, *min(garden.tiles)) == lawn
    assert not any(
        ground_look(after, *min(room.tiles)) == ground_look(before, *min(room.tiles))
        for room in Rooms(before).rooms
        if room != garden
    )
    assert ground_look(restyle_room(before, library, garden.tiles, "corporate"), *min(garden.tiles)) != lawn
    assert garden_of(restyle_office(after, library, "garden", seed + 1), library) == garden


@pytest.mark.parametrize(
    ("hue", "plants", "kind"), [(100, 3, "garden"), (100, 1, "lounge"), (150, 3, "lounge")]
)
def test_a_garden_takes_both_grass_and_plants(library, two_rooms, hue, plants, kind):
    layout = paint_ground(two_rooms, LEFT.tiles, 1, Tint.of(h=hue, s=30, b=0, c=0))
    pieces = [("WOODEN_BENCH", 3, 5, None), *(("PLANT", 2 + n, 2, None) for n in range(plants))]
    assert guess_kind(with_tinted(layout, pieces), library.catalog, LEFT.tiles) == kind


@pytest.mark.parametrize("style", styles())
def test_a_rug_on_two_floors_stays_one_rug(library, two_rooms, style):
    rug = Region(3, 4, 5, 5).tiles
    before = paint_carpet(paint_ground(two_rooms, Region(1, 8, 11, 2).tiles, 3), rug, Carpet.of(variant=0))
    for seed in range(4):
        after = restyle_room(before, library, LEFT.tiles, style, seed)
        (carpet,) = {after.carpet(*tile) for tile in rug}
        assert carpet != before.carpet(*rug[0])


@pytest.mark.parametrize("by_way_of", styles())
def test_a_sideboard_of_the_desks_wood_follows_them_through_any_style(library, two_rooms, by_way_of):
    pieces = [("TABLE_FRONT", 3, 3), ("WOODEN_BENCH", 2, 5), ("SMALL_TABLE_SIDE", 10, 1)]
    before = with_tinted(two_rooms, [(*piece, None) for piece in pieces])
    for seed in range(5):
        after = restyle_office(restyle_office(before, library, by_way_of, seed), library, "cosy")
        assert after.furniture == restyle_office(before, library, "cosy").furniture


@pytest.mark.parametrize("hue", [-120, 40, 150])
def test_all_views_of_a_new_chair_take_the_same_tint(with_extras, two_rooms, hue):
    shift, catalog = Tint.of(h=hue, s=0, b=-20, c=0), with_extras.catalog
    colours = OfficeColours(
        with_extras, with_tinted(two_rooms, [("CUSHIONED_BENCH", 3, 3, shift)]), 0, "meeting", 0
    )
    for item in shared_roles().materials["fabric"]:
        assert len({colours.furniture(view) for view in catalog.of_item(item).values()}) == 1, item


def test_a_strip_with_a_counter_gets_the_floor_of_a_kitchen(library):
    layout = office(room(10, 10), ("SOFA_FRONT", 3, 2), ("COFFEE_TABLE", 3, 3), ("SMALL_TABLE_FRONT", 6, 7))
    after = restyle_office(paint_ground(layout, Region(1, 7, 8, 2).tiles, 3), library, "cosy")
    assert after.tile(2, 8) == styles()["cosy"].palettes[0].floors["kitchen"][0].pattern


def cupboard_tints(layout, library):
    cupboards = shared_roles().materials["cupboards"]
    return {p.color for p in layout.furniture if library.catalog.get(p.type).item in cupboards}


@pytest.mark.parametrize("style", styles())
def test_a_kitchens_cupboards_have_one_colour_that_follows_the_style(with_extras, style):
    before = generate_office(with_extras, 10, style="cosy", seed=3)
    (old,) = cupboard_tints(before, with_extras)
    restyled = (restyle_office(before, with_extras, style, seed) for seed in range(4))
    tints = [cupboard_tints(after, with_extras) for after in restyled]
    assert old and all(len(own) == 1 for own in tints) and set().union(*tints) - {old}


def test_cupboards_take_the_hue_of_a_rug_or_of_wood_and_keep_their_white_top(with_extras):
    counter = with_extras.catalog.default_variant("EXTRA_COUNTER")
    palette = styles()["cosy"].palettes[0].model_copy(update={"rugs": (("#31486b", "#ffffff"),)})
    hues = set()
    for number in range(2):
        art = counter.image(RoomColours(with_extras, palette, "kitchen", number).furniture(counter).shade)
        colours = Counter({to_hsl(rgba[:3]): count for count, rgba in art.getcolors() if rgba[3]})
        top, *others = (colour for colour, _ in colours.most_common())
        assert top[1] < 0.1 and top[2] > 0.75
        hues.add(next(round(hue / 30) * 30 for hue, strength, light in others if strength > 0.2 < light))
    assert hues == {30, 210}


def test_new_cupboards_match_those_of_the_office(with_extras, two_rooms):
    blue = Tint.of(h=50, s=-6, b=-10, c=0)
    before = with_tinted(two_rooms, [("EXTRA_COUNTER_FRONT", 14, 0, blue)])
    after = furnish_room(before, with_extras, LEFT.tiles, "kitchen")
    assert any(p.type.startswith("EXTRA_SINK") for p in after.furniture)
    assert cupboard_tints(after, with_extras) == {blue}


def test_a_restyled_rug_keeps_its_pattern(library, two_rooms):
    layout = paint_carpet(two_rooms, Region(2, 2, 2, 2).tiles, Carpet.of(variant=1))
    layout = paint_carpet(layout, Region(5, 2, 2, 2).tiles, Carpet.of(variant=0))
    after = restyle_office(layout, library, "night", 0)
    assert [after.carpet(col, 2).variant for col in (2, 5)] == [1, 0]
    assert after.carpet(2, 2).color == after.carpet(5, 2).color != layout.carpet(2, 2).color


def test_restyling_keeps_an_area_that_reaches_under_the_walls(library):
    layout = office(room(10, 8), areas=[{"label": "API", "color": "#ff0000"}], areaTiles=["API"] * 80)
    assert restyle_office(layout, library, "garden").area_tiles == layout.area_tiles
