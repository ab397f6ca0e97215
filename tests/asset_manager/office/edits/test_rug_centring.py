import pytest

from asset_manager.generator.offices import generate_office
from asset_manager.generator.styles import styles
from asset_manager.layout.model import Carpet
from asset_manager.office.edits.grid import Region
from asset_manager.office.edits.ground import paint_carpet
from asset_manager.office.edits.lines import Line, splice, straight
from asset_manager.office.edits.room_size import EdgeMove
from asset_manager.office.edits.rooms import RIGHT, Rooms
from asset_manager.office.edits.rug_centring import centred_on_rugs, recentred
from tests.builders import office, room


def stretched(catalog, at, *others, by=4):
    """The first column of the rug and its width, and the columns of the furniture."""
    layout = office(room(10, 9), ("COFFEE_TABLE", 4, 3), ("COFFEE", 4, 4), ("SOFA_BACK", 4, 5), *others)
    layout = paint_carpet(layout, Region(2, 2, 6, 5).tiles, Carpet.of(variant=1))
    (centred,) = centred_on_rugs(layout, catalog, Rooms(layout).rooms, Line.COLUMN)
    wider = splice(layout, catalog, Line.COLUMN, straight(layout, Line.COLUMN, at), by)
    after = recentred(wider, catalog, centred, Line.COLUMN)
    rug = Region.around([tile for tile in Region.whole(after).tiles if after.carpet(*tile)])
    return rug.col, rug.cols, {placed.col for placed in after.furniture}


@pytest.mark.parametrize("at", [2, 7])
def test_a_table_with_its_sofa_and_mug_moves_to_the_middle_of_a_stretched_rug(catalog, at):
    assert stretched(catalog, at) == (2, 10, {6})


@pytest.mark.parametrize(("at", "expected"), [(2, (6, 6, {8})), (7, (2, 6, {4}))])
def test_the_rug_is_cut_back_rather_than_a_sofa_moved_from_its_television(with_extras, at, expected):
    assert stretched(with_extras.catalog, at, ("EXTRA_TELEVISION_FRONT_OFF", 4, 0)) == expected


@pytest.mark.parametrize(
    ("at", "by", "expected"), [(7, 1, (2, 6, {4})), (2, 1, (3, 6, {5})), (7, 3, (2, 8, {5}))]
)
def test_a_rug_with_even_borders_gives_up_an_odd_column(catalog, at, by, expected):
    assert stretched(catalog, at, by=by) == expected


def test_the_rug_is_cut_back_rather_than_a_table_moved_out_of_line(catalog):
    desk = ("SMALL_TABLE_FRONT", 4, 0), ("WOODEN_BENCH", 3, 1)
    assert stretched(catalog, 7, *desk) == (2, 6, {3, 4})


@pytest.mark.parametrize("style", styles())
def test_widening_any_room_leaves_what_was_centred_on_a_rug_centred(with_extras, style):
    layout, catalog = generate_office(with_extras, 12, ["a", "b"], style, 2), with_extras.catalog

    def groups(each):
        return {min(one.indexes) for one in centred_on_rugs(each, catalog, Rooms(each).rooms, Line.COLUMN)}

    for each in Rooms(layout).rooms:
        assert groups(EdgeMove(layout, catalog, each, each.outermost_edge(RIGHT)).by(4).layout) >= groups(
            layout
        )


def test_a_carpet_from_wall_to_wall_still_reaches_both(catalog):
    layout = office(room(10, 12), ("COFFEE_TABLE", 4, 3), ("SOFA_BACK", 4, 5))
    layout = paint_carpet(layout, Region(1, 2, 8, 5).tiles, Carpet.of(variant=1))
    (only,) = Rooms(layout).rooms
    after = EdgeMove(layout, catalog, only, only.outermost_edge(RIGHT)).by(1).layout
    assert all(after.carpet(col, 2) for col in range(1, 10))
