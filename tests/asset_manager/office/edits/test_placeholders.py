"""Furniture of an unknown type stays with its table, and gets nothing built on it."""

import pytest

from asset_manager.generator.desks import add_desks
from asset_manager.office.edits.ground import paint_ground
from asset_manager.office.edits.line_deletion import delete_line
from asset_manager.office.edits.lines import Line, insert_line
from asset_manager.office.edits.rooms import RIGHT, floor_tiles
from asset_manager.office.pathfinding import bit, solids_of
from tests.asset_manager.office.edits.conftest import resized
from tests.builders import office, room


def table(col, row):
    return (
        ("SMALL_TABLE_FRONT", col, row),
        ("MONITOR", col, row),
        ("LAMP", col + 1, row),
        ("SEAT", col, row + 2),
    )


ROW_OF_TABLES = office(room(14, 10), *table(3, 3), *table(5, 3), *table(7, 3))


def arrangement(layout):
    """Where each piece stands, seen from its table."""
    tables = (layout.furniture[index - index % 4] for index in range(len(layout.furniture)))
    return [(p.col - table.col, p.row - table.row) for p, table in zip(layout.furniture, tables, strict=True)]


@pytest.mark.parametrize("line", Line)
@pytest.mark.parametrize("place", range(2, 8))
def test_a_line_through_the_tables_parts_none_from_its_placeholders(catalog, line, place):
    assert arrangement(insert_line(ROW_OF_TABLES, catalog, line, place)) == arrangement(ROW_OF_TABLES)
    assert arrangement(delete_line(ROW_OF_TABLES, catalog, line, place).layout) == arrangement(ROW_OF_TABLES)


def test_nor_does_a_room_that_stretches_with_the_one_before_it(catalog):
    plan = f"{'#' * 12} {'#..........# ' * 4}#..######### {'#....#.....# ' * 4}{'#' * 12}"
    layout = office(plan, *table(1, 2), *table(3, 2), *table(5, 2))
    # Stripes keep the seam straight, so that it runs between the tables.
    layout = paint_ground(layout, [(col, row) for col, row in floor_tiles(layout) if col % 2 and row < 5], 2)
    after = resized(layout, catalog, (1, 7), RIGHT, 3)
    assert (after.distance, arrangement(after.layout)) == (3, arrangement(layout))


def test_new_desks_keep_off_the_row_on_which_a_placeholder_likely_stands(library):
    stands = [(col, row) for col in (2, 5, 8, 11) for row in (1, 4, 7)]
    layout = office(room(14, 11), *(("STAND", *tile) for tile in stands))
    solid = solids_of(add_desks(layout, library, 3, floor_tiles(layout), 0), library.catalog)
    assert solid and not any(solid & bit((col, row + down)) for col, row in stands for down in (0, 1))
